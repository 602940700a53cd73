#include "tournament/record.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/clock.h"
#include "formats/moves.h"
#include "formats/poly.h"

const char *const record_verdict_names[VERDICT_COUNT] = {"ok",         "late",    "illegal",
                                                         "unreadable", "crashed", "unsupported"};

const char *const record_figure_names[] = {"score", "blocks left", "moves"};

Outcome record_fault_outcome(const Field *field, const Rules *rules) {
    return (Outcome){rules_ending(rules, field->counts, field->colors), field->blocks, 0};
}

int64_t record_figure(Objective objective, Outcome outcome, uint32_t blocks) {
    if (objective == OBJECTIVE_MOVES) {
        return outcome.left == 0 ? outcome.moves : (int64_t)blocks + outcome.left;
    }
    return objective == OBJECTIVE_BLOCKS ? outcome.left : outcome.score;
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

void record_add_budget(Text *text, Budget budget, bool heeds_work) {
    if (budget.work > 0) {
        text_printf(text, "%" PRId64 " position%s%s", budget.work, budget.work == 1 ? "" : "s",
                    heeds_work ? "" : " or ");
    }
    if (budget.work == 0 || !heeds_work) {
        record_add_seconds(text, budget.time);
        text_add(text, " s");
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

bool record_parse_count(Json value, uint32_t *count) {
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
           is_sound(record_parse_count(json_member(object, "min_group"), &rules->min_group) &&
                        rules->min_group > 0,
                    "min_group", error);
}

void record_add_seconds_member(Text *text, const char *name, int64_t nanoseconds) {
    text_printf(text, ",\"%s\":", name);
    record_add_seconds(text, nanoseconds);
}

static bool is_word(Json value, const char *word) {
    return value.kind == JSON_STRING && value.length == strlen(word) + 2 &&
           memcmp(value.text + 1, word, strlen(word)) == 0;
}

bool record_parse_objective(Json value, Objective *objective, Error *error) {
    *objective = OBJECTIVE_SCORE;
    while (value.kind != JSON_ABSENT && moves_objective_names[*objective] != NULL &&
           !is_word(value, moves_objective_names[*objective])) {
        ++*objective;
    }
    return is_sound(moves_objective_names[*objective] != NULL, "objective", error);
}

static bool parse_verdict(Json value, Verdict *verdict) {
    for (int i = 0; i < VERDICT_COUNT; i++) {
        if (is_word(value, record_verdict_names[i])) {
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
    VERSION,
    ATTEMPT,
    COST,
    SIGNAL,
    EXIT_STATUS,
    MEMBERS
};

bool record_parse(const char *line, size_t length, Record *record, RecordText *text, Error *error) {
    static const char *const names[MEMBERS] = {
        "game",   "entrant",        "board_name",   "verdict",     "score",           "left",
        "detail", "answer_seconds", "wall_seconds", "cpu_seconds", "peak_bytes",      "cores",
        "rules",  "board",          "moves",        "hues",        "samebot_version", "attempt",
        "cost",   "signal",         "exit_status"};
    Json values[MEMBERS];
    *record = (Record){0};
    if (!json_parse_object(line, length, names, MEMBERS, values, error)) {
        return false;
    }
    Usage *usage = &record->usage;
    const bool sound[MEMBERS] = {
        [GAME] = record_parse_count(values[GAME], &record->game),
        [ENTRANT] = values[ENTRANT].kind == JSON_STRING,
        [BOARD_NAME] = values[BOARD_NAME].kind == JSON_STRING,
        [VERDICT] = parse_verdict(values[VERDICT], &record->verdict),
        [SCORE] = json_integer(values[SCORE], &record->outcome.score),
        [LEFT] = record_parse_count(values[LEFT], &record->outcome.left),
        [DETAIL] = values[DETAIL].kind == JSON_STRING || values[DETAIL].kind == JSON_ABSENT,
        [ANSWER_SECONDS] = record_parse_seconds(values[ANSWER_SECONDS], &record->answer_time),
        [WALL_SECONDS] = record_parse_seconds(values[WALL_SECONDS], &usage->wall),
        [CPU_SECONDS] = record_parse_seconds(values[CPU_SECONDS], &usage->cpu),
        [PEAK_BYTES] = json_integer(values[PEAK_BYTES], &usage->memory),
        [CORES] = record_parse_count(values[CORES], &record->cores),
        [RULES] = values[RULES].kind == JSON_OBJECT,
        [BOARD] = values[BOARD].kind == JSON_ARRAY,
        [MOVES] = values[MOVES].kind == JSON_STRING,
        [HUES] = true,
        [VERSION] = values[VERSION].kind == JSON_STRING || values[VERSION].kind == JSON_ABSENT,
        [ATTEMPT] = values[ATTEMPT].kind == JSON_ABSENT ||
                    record_parse_count(values[ATTEMPT], &record->attempt),
        [COST] = values[COST].kind == JSON_ABSENT || json_integer(values[COST], &record->figure),
        [SIGNAL] = true,
        [EXIT_STATUS] = true,
    };
    for (size_t i = 0; i < MEMBERS; i++) {
        if (!is_sound(sound[i], names[i], error)) {
            return false;
        }
    }
    record->figure = values[COST].kind == JSON_ABSENT ? record->outcome.score : record->figure;
    record->has_crashed =
        values[SIGNAL].kind != JSON_ABSENT || values[EXIT_STATUS].kind != JSON_ABSENT;
    *text = (RecordText){values[ENTRANT], values[BOARD_NAME], values[DETAIL], values[RULES],
                         values[BOARD],   values[MOVES],      values[HUES],   values[VERSION]};
    return true;
}
