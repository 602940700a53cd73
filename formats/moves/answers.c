#include "formats/moves/answers.h"

#include "base/ascii.h"
#include "formats/text/place.h"

enum {
    ANSWERS_LONGEST_WORD = 20,
    ANSWERS_SLACK_PARTS = 5, /* the text may grow a fifth past `kept` before it is cut */
};

#define ANSWERS_CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define ANSWERS_SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"

void answers_append(Answers *answers, const char *characters, size_t count, size_t kept) {
    Text *text = &answers->text;
    if (text->length >= kept + kept / ANSWERS_SLACK_PARTS) {
        const size_t dropped = text->length - kept;
        answers->dropped_lines += place_count_lines(text->data, dropped);
        memmove(text->data, text->data + dropped, kept);
        text_truncate(text, kept);
    }
    text_append(text, characters, count);
}

static bool is_made_of(const char *text, size_t length, const char *characters) {
    return strspn(text, characters) >= length;
}

static bool spells_game(const char *word, size_t length, const Field *field, const Rules *rules) {
    char capitals[ANSWERS_LONGEST_WORD];
    for (size_t i = 0; i < length; i++) {
        capitals[i] = ascii_upper(word[i]);
    }
    Game game = {0};
    Outcome outcome;
    Error unused;
    Field end = {0};
    Flood flood = {0};
    bool is_game = false;
    if (moves_read(capitals, length, field, rules, &game, &outcome, &unused) == MOVES_LEGAL &&
        field_clone(&end, field) && flood_init(&flood, field)) {
        game_replay(&end, &flood, rules, game.moves, game.count);
        is_game =
            outcome.left < field->blocks / 2 || !field_has_move(&end, &flood, rules->min_group);
    }
    flood_free(&flood);
    field_free(&end);
    game_free(&game);
    return is_game;
}

/* With no field, no word is a game. */
bool answers_is_remark(const char *line, size_t length, const Field *field, const Rules *rules) {
    while (length > 0 && ascii_is_space(line[length - 1])) {
        length--;
    }
    for (; length > 0 && ascii_is_space(*line); length--) {
        line++;
    }
    if (length == 0 || *line == '"' || moves_is_line(line)) {
        return false;
    }
    if (is_made_of(line, length, ANSWERS_CAPITALS) ||
        is_made_of(line, length, ANSWERS_SMALL_LETTERS)) {
        return length <= ANSWERS_LONGEST_WORD &&
               (field == NULL || !spells_game(line, length, field, rules));
    }
    /* A move with a slip of the finger has digits, but no two letters in a row. */
    bool has_digit = false;
    bool has_word = false;
    for (size_t i = 0; i < length; i++) {
        if (ascii_is_one_of(line[i], "()[]{}")) {
            return false;
        }
        has_digit |= ascii_is_digit(line[i]);
        has_word |= i > 0 && ascii_is_letter(line[i - 1]) && ascii_is_letter(line[i]);
    }
    return has_word || !has_digit;
}

static size_t line_start(const char *text, size_t at) {
    while (at > 0 && text[at - 1] != '\n') {
        at--;
    }
    return at;
}

/* The end of the last line before `end` that is not blank or an aside, or 0. */
static size_t skip_asides(const char *text, size_t end) {
    for (;;) {
        while (end > 0 &&
               (ascii_is_space(text[end - 1]) || ascii_is_one_of(text[end - 1], ",;\""))) {
            end--;
        }
        const size_t start = line_start(text, end);
        if (end == 0 || !moves_is_aside(text + start)) {
            return end;
        }
        end = start;
    }
}

/* The end of the last answer. If there are only remarks, it is that of the last of them. */
static size_t answer_end(const Text *whole, const Field *field, const Rules *rules) {
    const char *text = text_string(whole);
    const size_t last = skip_asides(text, whole->length);
    for (size_t end = last; end > 0;) {
        const size_t start = line_start(text, end);
        if (!answers_is_remark(text + start, end - start, field, rules)) {
            return end;
        }
        end = skip_asides(text, start);
    }
    return last;
}

/* The last line, and the lines before it if it closes brackets that they open. */
static size_t answer_start(const char *text, size_t end) {
    int64_t depth = 0;
    for (size_t at = end; at > 0; at--) {
        const char c = text[at - 1];
        if (c == '\n' && depth <= 0) {
            return at;
        }
        depth += (c == ']' || c == ')' || c == '}') - (c == '[' || c == '(' || c == '{');
    }
    return depth <= 0 ? 0 : line_start(text, end);
}

MovesVerdict answers_read_last(Answers *answers, const Field *field, const Rules *rules, Game *game,
                               Outcome *outcome, Error *error) {
    char *text = answers->text.data;
    const size_t end = answer_end(&answers->text, field, rules);
    const size_t start = answer_start(text, end);
    const size_t length = end - start;
    const uint32_t first_line = answers->dropped_lines + 1;
    char *answer = text + start;
    /* An answer with a move on each line is read from the top, so that a spoiled line cannot hide
     * the moves before it. */
    if (length > 0 && moves_is_line(answer)) {
        return moves_read_at(text, end, first_line, MOVES_LINES, field, rules, game, outcome,
                             error);
    }
    if (*answer == '"') { /* a spreadsheet's cell */
        *answer = ' ';
    }
    if (is_made_of(answer, length, " ()" ANSWERS_SMALL_LETTERS) &&
        !answers_is_remark(answer, length, field, rules)) {
        for (size_t i = 0; i < length; i++) {
            answer[i] = ascii_upper(answer[i]);
        }
    }
    return moves_read_at(answer, length, first_line + place_count_lines(text, start), MOVES_CONTEST,
                         field, rules, game, outcome, error);
}

/* Whatever is wrong with the JSON itself comes to light when its moves are read. Another program's
 * answer may have a "rules" of its own kind, which says nothing to us. */
bool answers_read_rules(const Answers *answers, RecordedRules *recorded, bool *is_recorded,
                        Error *error) {
    const char *text = text_string(&answers->text);
    const size_t end = answer_end(&answers->text, NULL, NULL);
    const size_t start = answer_start(text, end);
    const char *const name = "rules";
    Json rules;
    Error unused;
    *is_recorded = json_parse_object(text + start, end - start, &name, 1, &rules, &unused) &&
                   rules.kind == JSON_OBJECT &&
                   json_member(rules, "group_score").kind != JSON_ABSENT;
    return !*is_recorded || rules_json_parse(rules, recorded, error);
}
