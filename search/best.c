#include "search/best.h"

#include <stdlib.h>
#include <string.h>

static bool best_admits(const Best *best, Outcome outcome) {
    return !best->goal.clearing_only || outcome.left == 0;
}

static void best_raise_bar(Best *best, Outcome outcome) {
    best->bar_version++;
    best->bar_left_and_moves = (uint64_t)outcome.left << 32 | outcome.moves;
    best->bar_score = outcome.score;
    best->bar_version++;
}

bool best_init(Best *best, Goal goal, uint32_t most_moves, BestEntry start) {
    *best = (Best){.goal = goal, .version = 1, .entry = start};
    best->moves = malloc(((size_t)most_moves + 1) * sizeof *best->moves);
    if (best->moves == NULL || pthread_mutex_init(&best->mutex, NULL) != 0) {
        free(best->moves);
        best->moves = NULL;
        return false;
    }
    return true;
}

void best_free(Best *best) {
    if (best->moves != NULL) {
        pthread_mutex_destroy(&best->mutex);
        free(best->moves);
        best->moves = NULL;
    }
}

bool best_has_found(const Best *best) {
    return best->bar_version > 0;
}

bool best_wants(const Best *best, Outcome outcome) {
    if (!best_admits(best, outcome)) {
        return false;
    }
    const uint32_t version = best->bar_version;
    const uint64_t left_and_moves = best->bar_left_and_moves;
    const Outcome bar = {best->bar_score, (uint32_t)(left_and_moves >> 32),
                         (uint32_t)left_and_moves};
    /* A read that met a write may be torn; "yes" is always safe, as best_submit decides. */
    if (version == 0 || version % 2 == 1 || version != best->bar_version) {
        return true;
    }
    return outcome_compare(best->goal.objective, outcome, bar) > 0;
}

static void best_credit(Best *best, BestEntry entry) {
    uint32_t i = 0;
    while (i < best->credit_count && strcmp(best->credits[i].finder, entry.finder) != 0) {
        i++;
    }
    if (i == BEST_MAX_FINDERS) {
        return;
    }
    best->credit_count += i == best->credit_count;
    best->credits[i] = (Credit){entry.finder, best->credits[i].improvements + 1, entry.outcome};
}

static bool best_yields_to(const Best *best, BestEntry entry) {
    if (entry.standing != best->entry.standing) {
        return entry.standing > best->entry.standing;
    }
    return outcome_compare(best->goal.objective, entry.outcome, best->entry.outcome) > 0;
}

bool best_submit(Best *best, const Move *moves, BestEntry entry) {
    if (!best_admits(best, entry.outcome)) {
        return false;
    }
    pthread_mutex_lock(&best->mutex);
    const bool improves = best_yields_to(best, entry);
    if (improves) {
        if (entry.outcome.moves > 0) {
            memcpy(best->moves, moves, entry.outcome.moves * sizeof *moves);
        }
        best->entry = entry;
        best->version++;
        best_credit(best, entry);
        if (entry.standing == STANDING_FOUND) {
            best_raise_bar(best, entry.outcome);
        }
    }
    pthread_mutex_unlock(&best->mutex);
    return improves;
}

uint64_t best_read(Best *best, Move *moves, BestEntry *entry) {
    pthread_mutex_lock(&best->mutex);
    const uint64_t version = best->version;
    *entry = best->entry;
    if (moves != NULL) {
        memcpy(moves, best->moves, entry->outcome.moves * sizeof *moves);
    }
    pthread_mutex_unlock(&best->mutex);
    return version;
}

uint32_t best_credits(Best *best, Credit credits[BEST_MAX_FINDERS]) {
    pthread_mutex_lock(&best->mutex);
    const uint32_t count = best->credit_count;
    memcpy(credits, best->credits, count * sizeof *credits);
    pthread_mutex_unlock(&best->mutex);
    return count;
}
