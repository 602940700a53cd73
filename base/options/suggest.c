#include "base/options/suggest.h"

#include "base/ascii.h"
#include "base/numbers.h"

enum { SUGGEST_LONGEST = 32 };

/* The edit distance. Swapping two neighbors counts as one edit, and case is ignored. */
static size_t suggest_distance(const char *a, size_t a_length, const char *b, size_t b_length) {
    size_t cost[SUGGEST_LONGEST + 1][SUGGEST_LONGEST + 1];
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const bool differs = ascii_upper(a[i - 1]) != ascii_upper(b[j - 1]);
            size_t least = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
            least = MIN(least, cost[i - 1][j - 1] + differs);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                least = MIN(least, cost[i - 2][j - 2] + 1);
            }
            cost[i][j] = least;
        }
    }
    return cost[a_length][b_length];
}

void suggest_offer(Suggestion *suggestion, const char *name) {
    const size_t typed = suggestion->length;
    const size_t length = strlen(name);
    if (typed == 0 || typed > SUGGEST_LONGEST || length > SUGGEST_LONGEST) {
        return;
    }
    /* An abbreviation, or a longer form such as `timeout`, ranks just behind a single slip. */
    size_t distance = 2 * suggest_distance(suggestion->typed, typed, name, length);
    if (MIN(typed, length) >= 3 && strncmp(suggestion->typed, name, MIN(typed, length)) == 0) {
        distance = MIN(distance, 3);
    }
    const size_t allowed = MAX(typed, length) < 6 ? 3 : 4;
    if (distance <= allowed && (suggestion->best == NULL || distance < suggestion->distance)) {
        suggestion->best = name;
        suggestion->distance = distance;
    }
}
