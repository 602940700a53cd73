/* Finds the last answer in a text of them. */
#include "base/ascii.h"
#include "formats/moves.h"
#include "formats/place.h"

static size_t moves_line_start(const char *text, size_t at) {
    while (at > 0 && text[at - 1] != '\n') {
        at--;
    }
    return at;
}

static bool moves_begins(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

bool moves_is_aside(const char *text) {
    return ascii_is_one_of(*text, "#`") || moves_begins(text, "Score = ") ||
           moves_begins(text, "samebot: note: ");
}

bool moves_is_line(const char *text) {
    text += strspn(text, " \t");
    text += ascii_is_one_of(*text, "([");
    const size_t number = strspn(text, "-0123456789.");
    const size_t gap = strspn(text + number, " \t,;");
    return number > 0 && gap > 0 && ascii_is_one_of(text[number + gap], "-0123456789");
}

static size_t moves_answer_end(const char *text, size_t end) {
    for (;;) {
        while (end > 0 &&
               (ascii_is_space(text[end - 1]) || ascii_is_one_of(text[end - 1], ",;\""))) {
            end--;
        }
        const size_t start = moves_line_start(text, end);
        if (end == 0 || !moves_is_aside(text + start)) {
            return end;
        }
        end = start;
    }
}

/* The last line, and the lines before it if it closes brackets that they open. */
static size_t moves_answer_start(const char *text, size_t end) {
    int64_t depth = 0;
    for (size_t at = end; at > 0; at--) {
        const char c = text[at - 1];
        if (c == '\n' && depth <= 0) {
            return at;
        }
        depth += (c == ']' || c == ')' || c == '}') - (c == '[' || c == '(' || c == '{');
    }
    return depth <= 0 ? 0 : moves_line_start(text, end);
}

MovesVerdict moves_read_last(char *text, size_t length, uint32_t line, const Field *field,
                             const Rules *rules, Game *game, Outcome *outcome, Error *error) {
    const size_t end = moves_answer_end(text, length);
    const size_t start = moves_answer_start(text, end);
    char *answer = text + start;
    /* Such an answer is all the lines, so that a spoiled one cannot cut off the moves before it. */
    if (start < end && moves_is_line(answer)) {
        return moves_read_at(text, end, line, MOVES_LINES, field, rules, game, outcome, error);
    }
    line += place_count_lines(text, start);
    if (*answer == '"') { /* a spreadsheet's cell */
        *answer = ' ';
    }
    const MovesVerdict verdict =
        moves_read_at(answer, end - start, line, MOVES_CONTEST, field, rules, game, outcome, error);
    if (verdict != MOVES_UNREADABLE || error->is_failure ||
        strspn(answer, " ()abcdefghijklmnopqrstuvwxyz") < end - start) {
        return verdict;
    }
    /* Any word is small letters, so they count as an answer only if they are a legal one. */
    Error unused;
    for (size_t i = 0; i < end - start; i++) {
        answer[i] = ascii_upper(answer[i]);
    }
    const bool is_legal =
        moves_read(answer, end - start, field, rules, game, outcome, &unused) == MOVES_LEGAL;
    return is_legal ? MOVES_LEGAL : MOVES_UNREADABLE;
}
