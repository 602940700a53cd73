#include "tournament/record.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/clock.h"
#include "formats/hues.h"
#include "formats/moves.h"
#include "formats/poly.h"
#include "formats/writer.h"

const char *const record_verdict_names[VERDICT_COUNT] = {"ok",         "late",    "illegal",
                                                         "unreadable", "crashed", "unsupported"};

Outcome record_fault_outcome(const Field *field, const Rules *rules) {
    return (Outcome){rules_ending(rules, field->counts, field->colors), field->blocks, 0};
}

void record_add_seconds(Text *text, int64_t nanoseconds) {
    int64_t fraction = nanoseconds % CLOCK_SECOND / 1000;
    text_add_integer(text, nanoseconds / CLOCK_SECOND);
    if (fraction > 0) {
        text_add_char(text, '.');
    }
    for (int64_t place = 100000; fraction > 0; fraction %= place, place /= 10) {
        text_add_integer(text, fraction / place);
    }
}

bool record_parse_seconds(Json value, int64_t *nanoseconds) {
    double seconds = 0;
    if (!json_real(value, &seconds) || seconds < 0 || seconds > 9e9) {
        return false;
    }
    *nanoseconds = llround(seconds * 1e6) * 1000;
    return true;
}

void record_add_rules(Text *text, const Rules *rules) {
    text_add(text, "{\"group_score\":\"");
    poly_print(&rules->group_score, text);
    text_add(text, "\",\"leftover_penalty\":\"");
    poly_print(&rules->leftover_penalty, text);
    text_add(text, "\",\"color_penalty\":\"");
    poly_print(&rules->color_penalty, text);
    text_printf(text, "\",\"clear_bonus\":%" PRId64 ",\"min_group\":%" PRIu32, rules->clear_bonus,
                rules->min_group);
    /* These two are left out where they can be: a results file's digest is made of this text. */
    if (!poly_is_zero(&rules->end_bonus)) {
        text_add(text, ",\"end_bonus\":\"");
        poly_print(&rules->end_bonus, text);
        text_add_char(text, '"');
    }
    if (rules->closing != CLOSING_LEFT) {
        text_printf(text, ",\"columns\":\"%s\"", rules_closing_names[rules->closing]);
    }
    text_add_char(text, '}');
}

static bool parse_count(Json value, uint32_t *count) {
    uint64_t wide = 0;
    if (!json_unsigned(value, &wide) || wide > UINT32_MAX) {
        return false;
    }
    *count = (uint32_t)wide;
    return true;
}

static bool is_sound(bool sound, const char *name, Error *error) {
    return sound || error_set(error, "\"%s\" is missing or has a wrong value", name);
}

static bool parse_poly(Json object, const char *name, Poly *poly, Error *error) {
    Text text = {0};
    const bool parsed = is_sound(json_string(json_member(object, name), &text), name, error) &&
                        text_check(&text, error) && poly_parse(text_string(&text), poly, error);
    text_free(&text);
    return parsed;
}

static bool parse_closing(Json value, Closing *closing, Error *error) {
    Text text = {0};
    const bool parsed =
        value.kind == JSON_ABSENT ||
        (json_string(value, &text) && rules_find_closing(text_string(&text), closing));
    const bool ok = text_check(&text, error) && is_sound(parsed, "columns", error);
    text_free(&text);
    return ok;
}

bool record_parse_rules(Json object, Rules *rules, Error *error) {
    *rules = (Rules){0};
    return parse_poly(object, "group_score", &rules->group_score, error) &&
           parse_poly(object, "leftover_penalty", &rules->leftover_penalty, error) &&
           parse_poly(object, "color_penalty", &rules->color_penalty, error) &&
           (json_member(object, "end_bonus").kind == JSON_ABSENT ||
            parse_poly(object, "end_bonus", &rules->end_bonus, error)) &&
           parse_closing(json_member(object, "columns"), &rules->closing, error) &&
           is_sound(json_integer(json_member(object, "clear_bonus"), &rules->clear_bonus),
                    "clear_bonus", error) &&
           is_sound(parse_count(json_member(object, "min_group"), &rules->min_group) &&
                        rules->min_group > 0,
                    "min_group", error);
}

static void add_seconds_member(Text *line, const char *name, int64_t nanoseconds) {
    text_printf(line, ",\"%s\":", name);
    record_add_seconds(line, nanoseconds);
}

static void add_outcome(Text *line, const Record *record, const Game *game, const char *detail) {
    text_printf(line, ",\"verdict\":\"%s\",\"score\":%" PRId64 ",\"left\":%" PRIu32,
                record_verdict_names[record->verdict], record->outcome.score, record->outcome.left);
    if (record->verdict == VERDICT_ILLEGAL) {
        text_printf(line, ",\"illegal_move\":%" PRIu32, game->count + 1);
    }
    if (record->verdict != VERDICT_OK) {
        text_add(line, ",\"detail\":");
        json_add_string(line, detail);
    }
    add_seconds_member(line, "answer_seconds", record->answer_time);
    add_seconds_member(line, "wall_seconds", record->usage.wall);
    add_seconds_member(line, "cpu_seconds", record->usage.cpu);
    text_printf(line, ",\"peak_bytes\":%" PRId64 ",\"cores\":%" PRIu32, record->usage.memory,
                record->cores);
}

/* The contest format has only numbers, so a board that names its colors keeps the names beside it.
 */
static void add_hues(Text *line, const Board *board) {
    const char *words[FIELD_MAX_COLORS + 1] = {0};
    uint32_t numbers[FIELD_MAX_COLORS + 1];
    board_numbers(board, BOARD_MAX_LABEL, numbers);
    for (uint32_t color = 1; color <= board->field.colors; color++) {
        const Hue hue = hues_of(board->labels[color]);
        if (hue.shade == 0 || numbers[color] > FIELD_MAX_COLORS) {
            return;
        }
        words[numbers[color]] = hue.word;
    }
    for (uint32_t number = 1; number <= board->field.colors; number++) {
        text_printf(line, "%s\"%s\"%s", number == 1 ? ",\"hues\":[" : ",", words[number],
                    number == board->field.colors ? "]" : "");
    }
}

bool record_write(const Tournament *tournament, const TournamentBoard *board, const Record *record,
                  const Game *game, const char *detail, Text *line, Error *error) {
    const Entrant *entrant =
        &tournament->entrants[layout_entrant(&tournament->layout, record->game)];
    text_printf(line, "{\"game\":%" PRIu32 ",\"entrant\":", record->game);
    json_add_string(line, text_string(&entrant->name));
    text_add(line, ",\"board_name\":");
    json_add_string(line, text_string(&board->name));
    text_printf(line, ",\"seed\":%" PRId64, layout_seed(&tournament->layout, record->game));
    add_outcome(line, record, game, detail);
    add_seconds_member(line, "time", entrant->turns ? tournament->first_time : tournament->time);
    text_add(line, ",\"rules\":");
    record_add_rules(line, &board->rules);
    text_add(line, ",\"board\":");
    if (!board_write(&board->board, &board->rules, BOARD_CONTEST, line, error)) {
        return false;
    }
    text_truncate(line, line->length - 1);
    add_hues(line, &board->board);
    text_add(line, ",\"moves\":\"");
    moves_add_list(line, MOVES_CONTEST, game);
    text_add(line, "\"}\n");
    return text_check(line, error);
}

static bool parse_verdict(Json value, Verdict *verdict) {
    for (int i = 0; i < VERDICT_COUNT && value.kind == JSON_STRING; i++) {
        const char *name = record_verdict_names[i];
        if (value.length == strlen(name) + 2 && memcmp(value.text + 1, name, strlen(name)) == 0) {
            *verdict = (Verdict)i;
            return true;
        }
    }
    return false;
}

enum {
    GAME,
    ENTRANT,
    BOARD_NAME,
    VERDICT,
    SCORE,
    LEFT,
    DETAIL,
    ANSWER_SECONDS,
    WALL_SECONDS,
    CPU_SECONDS,
    PEAK_BYTES,
    CORES,
    RULES,
    BOARD,
    MOVES,
    HUES,
    MEMBERS
};

bool record_parse(const char *line, size_t length, Record *record, RecordText *text, Error *error) {
    static const char *const names[MEMBERS] = {
        "game",   "entrant",        "board_name",   "verdict",     "score",      "left",
        "detail", "answer_seconds", "wall_seconds", "cpu_seconds", "peak_bytes", "cores",
        "rules",  "board",          "moves",        "hues"};
    Json values[MEMBERS];
    *record = (Record){0};
    if (!json_parse_object(line, length, names, MEMBERS, values, error)) {
        return false;
    }
    Usage *usage = &record->usage;
    const bool sound[MEMBERS] = {
        [GAME] = parse_count(values[GAME], &record->game),
        [ENTRANT] = values[ENTRANT].kind == JSON_STRING,
        [BOARD_NAME] = values[BOARD_NAME].kind == JSON_STRING,
        [VERDICT] = parse_verdict(values[VERDICT], &record->verdict),
        [SCORE] = json_integer(values[SCORE], &record->outcome.score),
        [LEFT] = parse_count(values[LEFT], &record->outcome.left),
        [DETAIL] = values[DETAIL].kind == JSON_STRING || values[DETAIL].kind == JSON_ABSENT,
        [ANSWER_SECONDS] = record_parse_seconds(values[ANSWER_SECONDS], &record->answer_time),
        [WALL_SECONDS] = record_parse_seconds(values[WALL_SECONDS], &usage->wall),
        [CPU_SECONDS] = record_parse_seconds(values[CPU_SECONDS], &usage->cpu),
        [PEAK_BYTES] = json_integer(values[PEAK_BYTES], &usage->memory),
        [CORES] = parse_count(values[CORES], &record->cores),
        [RULES] = values[RULES].kind == JSON_OBJECT,
        [BOARD] = values[BOARD].kind == JSON_ARRAY,
        [MOVES] = values[MOVES].kind == JSON_STRING,
        [HUES] = true,
    };
    for (size_t i = 0; i < MEMBERS; i++) {
        if (!is_sound(sound[i], names[i], error)) {
            return false;
        }
    }
    *text = (RecordText){values[ENTRANT], values[BOARD_NAME], values[DETAIL], values[RULES],
                         values[BOARD],   values[MOVES],      values[HUES]};
    return true;
}
