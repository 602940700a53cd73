#include "commands/tournament/store/header.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/shell.h"
#include "commands/tournament/store/record.h"
#include "formats/text/rules_json.h"

enum {
    VERSION,
    RULES,
    TIME,
    FIRST_TIME,
    TURN_TIME,
    OPTIONS,
    RESUME,
    SEEDS,
    ENTRANTS,
    BOARDS,
    OBJECTIVE,
    DIGESTS,
    MEMBERS,
    NEEDED_MEMBERS = OBJECTIVE
};

static const char *const member_names[MEMBERS] = {"version",   "rules",   "time",      "first_time",
                                                  "turn_time", "options", "resume",    "seeds",
                                                  "entrants",  "boards",  "objective", "digests"};

static bool split(const char *line, size_t length, Json values[MEMBERS], Error *error) {
    int64_t version = 0;
    if (length < strlen(HEADER_START) || memcmp(line, HEADER_START, strlen(HEADER_START)) != 0) {
        return error_set(error, "not a samebot results file");
    }
    if (!json_parse_object(line, length, member_names, MEMBERS, values, error)) {
        return false;
    }
    if (!json_integer(values[VERSION], &version) || version < 1) {
        return error_set(error, "the header has no version");
    }
    if (version > HEADER_VERSION) {
        return error_set(error, "results of version %" PRId64 " need a newer samebot", version);
    }
    for (int member = 0; member < NEEDED_MEMBERS; member++) {
        if (values[member].kind == JSON_ABSENT) {
            return error_set(error, "the header lacks \"%s\"", member_names[member]);
        }
    }
    return true;
}

static bool parse_seeds(Json range, Header *header) {
    Json item = {0};
    int64_t last = 0;
    if (json_count(range) != 2 || !json_next(range, &item) ||
        !json_integer(item, &header->first_seed) || !json_next(range, &item) ||
        !json_integer(item, &last) || header->first_seed < 0 || last < header->first_seed ||
        last - header->first_seed >= TOURNAMENT_MAX_GAMES) {
        return false;
    }
    header->layout.seeds = (uint32_t)(last - header->first_seed + 1);
    return true;
}

bool header_add_printable(Text *text, Json string) {
    const size_t start = text->length;
    if (!json_string(string, text)) {
        return false;
    }
    for (size_t i = start; i < text->length; i++) {
        if (iscntrl((unsigned char)text->data[i])) {
            text->data[i] = '?';
        }
    }
    text_add_char(text, '\0');
    return true;
}

void header_settle_name(Text *name) {
    Text quoted = {0};
    json_add_string(&quoted, text_string(name));
    name->failed |= quoted.failed;
    if (!name->failed) {
        text_clear(name);
        header_add_printable(name, (Json){JSON_STRING, quoted.data, quoted.length});
        text_truncate(name, strlen(text_string(name)));
    }
    text_free(&quoted);
}

/* Moves `--work N` from the options, which end in a NUL of their own, to the budget. */
static void take_work(Text *options, Budget *budget) {
    char *work = options->failed ? NULL : strstr(options->data, "--work ");
    if (work != NULL) {
        char *rest = NULL;
        budget->work = strtoll(work + strlen("--work "), &rest, 10);
        if (work > options->data) {
            work--;
        } else {
            rest += *rest == ' ';
        }
        memmove(work, rest, strlen(rest) + 1);
    }
}

/* Returns where it starts. The JSON is kept as it stands, so that no difference is lost. */
static size_t add_part(Header *header, bool reaches, Json value) {
    const size_t start = header->strings.length;
    if (reaches && value.kind != JSON_ABSENT) {
        text_append(&header->strings, value.text, value.length);
    }
    text_add_char(&header->strings, '\0');
    return start;
}

static bool parse_entrant(Header *header, Json object, const Json values[MEMBERS],
                          const char *options, HeaderEntrant *entrant) {
    Text *strings = &header->strings;
    const Json command = json_member(object, "command");
    const Json generation = json_member(object, "generation");
    bool turns = false;
    entrant->name = strings->length;
    if (!header_add_printable(strings, json_member(object, "name")) ||
        (generation.kind != JSON_ABSENT && !json_uint32(generation, &entrant->generation))) {
        return false;
    }
    entrant->parts[PART_COMMAND] = add_part(header, true, command);
    if (strings->failed) {
        return false;
    }
    const char *text = header_string(header, entrant->parts[PART_COMMAND]);
    entrant->takes_options = shell_uses(text, "{options}");
    const bool resumes = entrant->takes_options || shell_uses(text, "{resume}");
    entrant->parts[PART_ANSWER] = add_part(header, true, json_member(object, "answer"));
    entrant->parts[PART_RESUME] = add_part(header, resumes, values[RESUME]);
    entrant->parts[PART_OPTIONS] =
        add_part(header, entrant->takes_options, (Json){JSON_STRING, options, strlen(options)});
    entrant->parts[PART_SAMEBOT] = add_part(header, true, json_member(object, "samebot"));
    entrant->programs = add_part(header, true, json_member(object, "files"));
    entrant->parts[PART_TURNS] = strings->length;
    if (json_boolean(json_member(object, "turns"), &turns) && turns) {
        text_printf(strings, "%.*s s, then %.*s s", (int)values[FIRST_TIME].length,
                    values[FIRST_TIME].text, (int)values[TURN_TIME].length, values[TURN_TIME].text);
    }
    text_add_char(strings, '\0');
    return true;
}

static bool parse_strings(Header *header, const Json values[MEMBERS]) {
    Text options = {0};
    bool sound = header_add_printable(&header->strings, values[RULES]) &&
                 header_add_printable(&options, values[OPTIONS]) &&
                 values[FIRST_TIME].kind == JSON_NUMBER && values[TURN_TIME].kind == JSON_NUMBER &&
                 values[RESUME].kind == JSON_BOOLEAN;
    if (sound) {
        take_work(&options, &header->budget);
    }
    HeaderEntrant *entrant = header->entrants;
    for (Json item = {0}; sound && json_next(values[ENTRANTS], &item); entrant++) {
        sound = item.kind == JSON_OBJECT &&
                parse_entrant(header, item, values, text_string(&options), entrant);
    }
    header->strings.failed |= options.failed;
    text_free(&options);
    HeaderBoard *board = header->boards;
    Json digest = {0};
    bool has_digest = values[DIGESTS].kind == JSON_ARRAY;
    for (Json item = {0}; sound && json_next(values[BOARDS], &item); board++) {
        has_digest =
            has_digest && json_next(values[DIGESTS], &digest) && digest.kind == JSON_STRING;
        *board = (HeaderBoard){header->strings.length,
                               has_digest ? strtoull(digest.text + 1, NULL, 16) : 0};
        sound = header_add_printable(&header->strings, item);
    }
    return sound;
}

bool header_parse(Header *header, const char *line, size_t length, Error *error) {
    Json values[MEMBERS] = {0};
    Layout *layout = &header->layout;
    *header = (Header){0};
    if (!split(line, length, values, error) ||
        !rules_json_parse_objective(values[OBJECTIVE], &header->objective, error)) {
        return false;
    }
    layout->entrants = json_count(values[ENTRANTS]);
    layout->boards = json_count(values[BOARDS]);
    if (layout->entrants == 0 || layout->entrants > TOURNAMENT_MAX_ENTRANTS ||
        layout->boards == 0 || !parse_seeds(values[SEEDS], header) ||
        !record_parse_seconds(values[TIME], &header->budget.time)) {
        return error_set(error, "the header's entrants, boards, seeds or time are out of range");
    }
    if (!layout_check(layout, 1, error)) {
        return false;
    }
    header->entrants = calloc(layout->entrants, sizeof *header->entrants);
    header->boards = calloc(layout->boards, sizeof *header->boards);
    if (!header->entrants || !header->boards) {
        return error_no_memory(error);
    }
    if (!parse_strings(header, values)) {
        return text_check(&header->strings, error) &&
               error_set(error, "a name or a setting in the header has a wrong value");
    }
    text_append(&header->line, line, length);
    return text_check(&header->strings, error) && text_check(&header->line, error);
}

bool header_find_change(const Header *header, uint32_t index, const Header *earlier,
                        uint32_t earlier_index, ProgramFile *file) {
    Programs programs[2];
    header_programs(header, index, &programs[0]);
    header_programs(earlier, earlier_index, &programs[1]);
    const ProgramFile *changed = programs_find_change(&programs[0], &programs[1]);
    if (changed != NULL) {
        *file = *changed;
    }
    return changed != NULL;
}

void header_free(Header *header) {
    text_free(&header->line);
    text_free(&header->strings);
    free(header->entrants);
    free(header->boards);
    *header = (Header){0};
}
