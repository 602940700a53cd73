#include "tournament/header.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/rng.h"
#include "formats/writer.h"
#include "tournament/record.h"

enum {
    FORMAT,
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
    DIGEST,
    MEMBERS
};

static const char *const member_names[MEMBERS] = {"format",     "version",   "rules",   "time",
                                                  "first_time", "turn_time", "options", "resume",
                                                  "seeds",      "entrants",  "boards",  "digest"};

static void start_member(Text *line, int member) {
    text_printf(line, ",\"%s\":", member_names[member]);
}

/* A label for people; the digest and each game's line hold the rules in full. */
static const char *rules_label(const Tournament *tournament) {
    const bool has_files = tournament->file_count > 0;
    const Rules *first = has_files ? &tournament->files[0].rules : &tournament->generated.rules;
    const Preset *preset = has_files ? tournament->files[0].preset : tournament->generated.preset;
    bool mixed =
        tournament->generated.count > 0 && !rules_equal(first, &tournament->generated.rules);
    for (uint32_t i = 0; i < tournament->file_count; i++) {
        mixed = mixed || !rules_equal(first, &tournament->files[i].rules);
    }
    if (mixed) {
        return "mixed";
    }
    return rules_equal(first, &preset->rules) ? preset->name : "custom";
}

static void add_entrants(const Tournament *tournament, Text *line) {
    for (uint32_t i = 0; i < tournament->layout.entrants; i++) {
        const Entrant *entrant = &tournament->entrants[i];
        text_add(line, i == 0 ? "[{\"name\":" : ",{\"name\":");
        json_add_string(line, text_string(&entrant->name));
        text_add(line, ",\"command\":");
        json_add_string(line, text_string(&entrant->command));
        if (entrant->answer) {
            text_add(line, ",\"answer\":");
            json_add_string(line, entrant->answer);
        }
        text_add(line, entrant->turns ? ",\"turns\":true}" : "}");
    }
    text_add_char(line, ']');
}

static void add_board_names(const Tournament *tournament, Text *line) {
    Text name = {0};
    for (uint32_t i = 0; i < tournament->layout.boards; i++) {
        text_truncate(&name, 0);
        tournament_add_board_name(tournament, i, &name);
        text_add_char(line, i == 0 ? '[' : ',');
        json_add_string(line, text_string(&name));
    }
    text_add_char(line, ']');
    line->failed = line->failed || name.failed;
    text_free(&name);
}

static uint64_t absorb(uint64_t digest, const Text *text) {
    for (size_t i = 0; i < text->length; i++) {
        digest = rng_mix(digest + (uint8_t)text->data[i]);
    }
    return digest;
}

/* Catches a board file that changed under its name. A generated board's name says what it is. */
static bool add_digest(const Tournament *tournament, Text *line, Error *error) {
    Text text = {0};
    uint64_t digest = 0;
    bool written = true;
    if (tournament->generated.count > 0) {
        record_add_rules(&text, &tournament->generated.rules);
        digest = absorb(digest, &text);
    }
    for (uint32_t i = 0; written && i < tournament->file_count; i++) {
        const TournamentBoard *file = &tournament->files[i];
        text_truncate(&text, 0);
        record_add_rules(&text, &file->rules);
        written = board_write(&file->board, &file->rules, BOARD_CONTEST, &text, error);
        digest = absorb(digest, &text);
    }
    written = written && text_check(&text, error);
    text_free(&text);
    text_printf(line, "\"%016" PRIx64 "\"", digest);
    return written;
}

bool header_write(const Tournament *tournament, Text *line, Error *error) {
    const Layout *layout = &tournament->layout;
    const int64_t times[] = {tournament->time, tournament->first_time, tournament->turn_time};
    text_printf(line, HEADER_START ",\"version\":%d", HEADER_VERSION);
    start_member(line, RULES);
    json_add_string(line, rules_label(tournament));
    for (int member = TIME; member <= TURN_TIME; member++) {
        start_member(line, member);
        record_add_seconds(line, times[member - TIME]);
    }
    start_member(line, OPTIONS);
    json_add_string(line, text_string(&tournament->options));
    start_member(line, RESUME);
    text_add(line, tournament->resume ? "true" : "false");
    start_member(line, SEEDS);
    text_printf(line, "[%" PRId64 ",%" PRId64 "]", layout->first_seed,
                layout->first_seed + (layout->seeds - 1));
    start_member(line, ENTRANTS);
    add_entrants(tournament, line);
    start_member(line, BOARDS);
    add_board_names(tournament, line);
    start_member(line, DIGEST);
    if (!add_digest(tournament, line, error)) {
        return false;
    }
    text_add(line, "}\n");
    return text_check(line, error);
}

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
    for (int member = 0; member < MEMBERS; member++) {
        if (values[member].kind == JSON_ABSENT) {
            return error_set(error, "the header lacks \"%s\"", member_names[member]);
        }
    }
    return true;
}

static uint32_t count_items(Json array) {
    uint32_t count = 0;
    for (Json item = {0}; array.kind == JSON_ARRAY && json_next(array, &item);) {
        count++;
    }
    return count;
}

static bool parse_seeds(Json range, Layout *layout) {
    Json item = {0};
    int64_t last = 0;
    if (count_items(range) != 2 || !json_next(range, &item) ||
        !json_integer(item, &layout->first_seed) || !json_next(range, &item) ||
        !json_integer(item, &last) || layout->first_seed < 0 || last < layout->first_seed ||
        last - layout->first_seed >= TOURNAMENT_MAX_GAMES) {
        return false;
    }
    layout->seeds = (uint32_t)(last - layout->first_seed + 1);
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

static bool parse_names(Header *header, const Json values[MEMBERS]) {
    size_t *start = header->starts;
    *start++ = 0;
    bool sound = header_add_printable(&header->names, values[RULES]);
    for (Json item = {0}; sound && json_next(values[ENTRANTS], &item);) {
        *start++ = header->names.length;
        sound = item.kind == JSON_OBJECT &&
                header_add_printable(&header->names, json_member(item, "name"));
    }
    for (Json item = {0}; sound && json_next(values[BOARDS], &item);) {
        *start++ = header->names.length;
        sound = header_add_printable(&header->names, item);
    }
    return sound;
}

bool header_parse(Header *header, const char *line, size_t length, Error *error) {
    Json values[MEMBERS] = {0};
    Layout *layout = &header->layout;
    *header = (Header){0};
    if (!split(line, length, values, error)) {
        return false;
    }
    layout->entrants = count_items(values[ENTRANTS]);
    layout->boards = count_items(values[BOARDS]);
    if (layout->entrants == 0 || layout->entrants > TOURNAMENT_MAX_ENTRANTS ||
        layout->boards == 0 || !parse_seeds(values[SEEDS], layout) ||
        !record_parse_seconds(values[TIME], &header->time)) {
        return error_set(error, "the header's entrants, boards, seeds or time are out of range");
    }
    if (!layout_check(layout, error)) {
        return false;
    }
    header->starts = malloc((1 + (size_t)layout->entrants + layout->boards) * sizeof(size_t));
    if (!header->starts) {
        return error_no_memory(error);
    }
    if (!parse_names(header, values)) {
        return text_check(&header->names, error) &&
               error_set(error, "a name in the header is not a string");
    }
    text_append(&header->line, line, length);
    return text_check(&header->names, error) && text_check(&header->line, error);
}

void header_free(Header *header) {
    text_free(&header->line);
    text_free(&header->names);
    free(header->starts);
    *header = (Header){0};
}

static bool same_text(Json a, Json b) {
    return a.text && b.text && a.length == b.length && memcmp(a.text, b.text, a.length) == 0;
}

/* Quotes both values from a little before where they part. */
static bool name_difference(int member, Json ours, Json theirs, Error *error) {
    enum { BEFORE = 30, SHOWN = 70 };
    if (member == DIGEST) {
        return error_set(error, "other settings: a board or the scoring differs");
    }
    size_t same = 0;
    while (same < MIN(ours.length, theirs.length) && ours.text[same] == theirs.text[same]) {
        same++;
    }
    const size_t from = same > BEFORE ? same - BEFORE : 0;
    const char *gap = from > 0 ? "..." : "";
    return error_set(error, "other settings: \"%s\" is %s%.*s here, not %s%.*s",
                     member_names[member], gap, (int)MIN(theirs.length - from, (size_t)SHOWN),
                     theirs.text + from, gap, (int)MIN(ours.length - from, (size_t)SHOWN),
                     ours.text + from);
}

bool header_agrees(const Header *header, const char *line, size_t length, Error *error) {
    Json ours[MEMBERS] = {0};
    Json theirs[MEMBERS] = {0};
    if (!split(text_string(&header->line), header->line.length, ours, error) ||
        !split(line, length, theirs, error)) {
        return false;
    }
    for (int member = RULES; member < MEMBERS; member++) {
        if (!same_text(ours[member], theirs[member])) {
            return name_difference(member, ours[member], theirs[member], error);
        }
    }
    return true;
}

const char *header_rules(const Header *header) {
    return header->names.data;
}

const char *header_entrant(const Header *header, uint32_t index) {
    return header->names.data + header->starts[1 + index];
}

const char *header_board(const Header *header, uint32_t index) {
    return header->names.data + header->starts[1 + header->layout.entrants + index];
}
