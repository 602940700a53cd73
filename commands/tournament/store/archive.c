#include "commands/tournament/store/archive.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/numbers.h"
#include "formats/moves/moves.h"

/* The largest board with the longest game takes about a quarter of this. */
enum { MAX_LINE = 64 << 20, CHUNK = 1 << 16 };

/* One file's reading. Games on one board follow each other, so the last board is kept at hand. */
typedef struct {
    Archive *archive;
    const char *name;
    uint32_t first_section, section;
    bool saw_header;
    uint32_t torn_joints;
    uint32_t board_index;
    Board board;
    Rules rules;
    Game game;
    Text scratch;
} Reading;

/* An entrant of a higher generation ends its games in the sections from `first` on. */
static void note_replays(Archive *archive, uint32_t first, const Header *header) {
    for (uint32_t i = 0; i < header->layout.entrants; i++) {
        const uint32_t generation = header->entrants[i].generation;
        for (uint32_t earlier = first; generation > 0 && earlier < archive->section_count;
             earlier++) {
            Section *section = &archive->sections[earlier];
            for (uint32_t j = 0; j < section->header.layout.entrants; j++) {
                if (section->header.entrants[j].generation < generation &&
                    strcmp(header_entrant(&section->header, j), header_entrant(header, i)) == 0) {
                    section->replayed |= UINT64_C(1) << j;
                }
            }
        }
    }
}

/* NULL on failure. `first` is the first section of the same file. */
static Section *add_section(Archive *archive, uint32_t first, const char *line, size_t length,
                            Error *error) {
    Section section = {0};
    Section *sections = NULL;
    if (header_parse(&section.header, line, length, error)) {
        section.stored = malloc(section.header.layout.boards * sizeof *section.stored);
        sections = section.stored
                       ? realloc(archive->sections, (archive->section_count + 1) * sizeof section)
                       : NULL;
        if (!sections) {
            error_no_memory(error);
        }
    }
    if (!sections) {
        header_free(&section.header);
        free(section.stored);
        return NULL;
    }
    for (uint32_t board = 0; board < section.header.layout.boards; board++) {
        section.stored[board] = BOARD_STORE_NONE;
    }
    archive->sections = sections;
    note_replays(archive, first, &section.header);
    sections[archive->section_count] = section;
    return &sections[archive->section_count++];
}

bool archive_expect(Archive *archive, const Tournament *tournament, Error *error) {
    Text line = {0};
    bool added = true;
    for (uint32_t i = 0; added && i < tournament->budget_count; i++) {
        text_clear(&line);
        Section *section = header_write(tournament, tournament->budgets[i], &line, error)
                               ? add_section(archive, 0, line.data, line.length, error)
                               : NULL;
        added = section != NULL;
        if (added) {
            section->has_rules = true;
            section->rules = tournament->file_count > 0 ? tournament->files[0].rules
                                                        : tournament->generated.rules;
        }
    }
    text_free(&line);
    return added;
}

uint32_t archive_generation(const Archive *archive, const char *entrant) {
    uint32_t generation = 0;
    for (uint32_t i = 0; i < archive->section_count; i++) {
        const Header *header = &archive->sections[i].header;
        for (uint32_t j = 0; j < header->layout.entrants; j++) {
            if (strcmp(header_entrant(header, j), entrant) == 0) {
                generation = MAX(generation, header->entrants[j].generation);
            }
        }
    }
    return generation;
}

static bool read_header(Reading *reading, const char *line, size_t length, Error *error) {
    Archive *archive = reading->archive;
    reading->saw_header = true;
    reading->section = archive->section_count;
    Section *section = add_section(archive, reading->first_section, line, length, error);
    if (section) {
        section->source = reading->name;
    }
    return section != NULL;
}

static bool switch_board(Reading *reading, uint32_t index, Error *error) {
    if (reading->board_index == index) {
        return true;
    }
    board_free(&reading->board);
    reading->board_index = index;
    return board_store_get(&reading->archive->boards, index, &reading->board, &reading->rules,
                           error);
}

static bool is_named(Reading *reading, Json value, const char *name) {
    text_clear(&reading->scratch);
    return header_add_printable(&reading->scratch, value) &&
           strcmp(text_string(&reading->scratch), name) == 0;
}

static bool check_place(Reading *reading, uint32_t game, const RecordText *text, Error *error) {
    const Header *header = &reading->archive->sections[reading->section].header;
    const Layout *layout = &header->layout;
    if (game < layout_games(layout) &&
        is_named(reading, text->entrant, header_entrant(header, layout_entrant(layout, game))) &&
        is_named(reading, text->board_name, header_board(header, layout_board(layout, game)))) {
        return true;
    }
    return text_check(&reading->scratch, error) &&
           error_set(error, "the header has no game %" PRIu32 " of this entrant and board", game);
}

static bool replay(Reading *reading, Record *record, Json moves, Error *error) {
    const Field *field = &reading->board.field;
    Outcome outcome;
    if (moves_read(moves.text + 1, moves.length - 2, field, &reading->rules, &reading->game,
                   &outcome, error) != MOVES_LEGAL) {
        return false;
    }
    if (record->verdict != VERDICT_OK) {
        outcome = record_fault_outcome(field, &reading->rules);
    }
    if (outcome.score != record->outcome.score || outcome.left != record->outcome.left) {
        return error_set(error,
                         "it claims a score of %" PRId64 " with %" PRIu32
                         " left, but replays to %" PRId64 " with %" PRIu32,
                         record->outcome.score, record->outcome.left, outcome.score, outcome.left);
    }
    const Objective objective = reading->archive->sections[reading->section].header.objective;
    record->outcome = outcome;
    record->figure = record_figure(objective, outcome, field->blocks);
    return true;
}

static size_t add_string(Archive *archive, Json string) {
    const size_t start = archive->strings.length;
    if (!header_add_printable(&archive->strings, string)) {
        text_add_char(&archive->strings, '\0');
    }
    return start;
}

static bool store(Reading *reading, const Record *record, const RecordText *text, Error *error) {
    Archive *archive = reading->archive;
    const Game *game = &reading->game;
    if (archive->count == archive->capacity) {
        const uint32_t capacity = 2 * archive->capacity + 64;
        Played *played = realloc(archive->played, capacity * sizeof *played);
        if (!played) {
            return error_no_memory(error);
        }
        archive->played = played;
        archive->capacity = capacity;
    }
    Played played = {*record, reading->section, archive->moves.count, .move_count = game->count};
    played.detail = add_string(archive, text->detail);
    played.version = add_string(archive, text->version);
    if (game->count > UINT32_MAX / 4 - archive->moves.count ||
        !game_append(&archive->moves, game->moves, game->count)) {
        return error_no_memory(error);
    }
    archive->played[archive->count++] = played;
    return text_check(&archive->strings, error);
}

static bool read_game(Reading *reading, const char *line, size_t length, Error *error) {
    Section *section = &reading->archive->sections[reading->section];
    const Layout *layout = &section->header.layout;
    Record record;
    RecordText text;
    if (!record_parse(line, length, &record, &text, error) ||
        !check_place(reading, record.game, &text, error)) {
        return false;
    }
    uint32_t *board = &section->stored[layout_board(layout, record.game)];
    if (!board_store_put(&reading->archive->boards, board, text.board, text.hues, text.rules,
                         error) ||
        !switch_board(reading, *board, error) || !replay(reading, &record, text.moves, error)) {
        return false;
    }
    section->has_rules = true;
    section->rules = reading->rules;
    section->playing |= UINT64_C(1) << layout_entrant(layout, record.game);
    return store(reading, &record, &text, error);
}

static bool starts_like_header(const char *line, size_t length) {
    return memcmp(line, HEADER_START, MIN(length, strlen(HEADER_START))) == 0;
}

static bool read_line(Reading *reading, const char *line, size_t length, Error *error) {
    if (length == 0 || (length == 1 && *line == '\r')) {
        return true;
    }
    if (reading->saw_header && !starts_like_header(line, length)) {
        return read_game(reading, line, length, error);
    }
    return read_header(reading, line, length, error);
}

/* `cat` puts the next file's header on the last line of a file that has no final newline. No string
 * can hold a header's start, since its quotes would be escaped. */
static bool read_joined_lines(Reading *reading, const char *line, size_t length, Error *error) {
    for (const char *next = NULL; length > 0 && (next = strstr(line + 1, HEADER_START)) != NULL &&
                                  (reading->saw_header || *line == '{');
         line = next) {
        Json whole;
        const size_t part = (size_t)(next - line);
        if (!json_parse(line, part, &whole, error)) {
            reading->torn_joints++;
        } else if (!read_line(reading, line, part, error)) {
            return false;
        }
        length -= part;
    }
    return read_line(reading, line, length, error);
}

static bool read_last_line(Reading *reading, const Text *rest, ArchiveEnd *end, Error *error) {
    Json whole;
    if (rest->length == 0) {
        return true;
    }
    if (!json_parse(rest->data, rest->length, &whole, error) &&
        (reading->saw_header || starts_like_header(rest->data, rest->length))) {
        end->torn = true;
        return true;
    }
    end->unended = true;
    end->sound_bytes += (int64_t)rest->length;
    return read_line(reading, rest->data, rest->length, error);
}

/* Takes the lines that end in this chunk, and leaves the rest in `pending`. */
static bool read_chunk(Reading *reading, const char *bytes, size_t length, Text *pending,
                       uint64_t *number, ArchiveEnd *end, Error *error) {
    while (length > 0) {
        const char *newline = memchr(bytes, '\n', length);
        const size_t piece = newline ? (size_t)(newline - bytes) : length;
        if (pending->length + piece > MAX_LINE) {
            return error_set(error, "the line is longer than %d MiB", MAX_LINE >> 20);
        }
        text_append(pending, bytes, piece);
        if (!text_check(pending, error)) {
            return false;
        }
        if (!newline) {
            break;
        }
        if (!read_joined_lines(reading, text_string(pending), pending->length, error)) {
            return false;
        }
        end->sound_bytes += (int64_t)pending->length + 1;
        ++*number;
        text_truncate(pending, 0);
        bytes += piece + 1;
        length -= piece + 1;
    }
    if (!reading->saw_header && !starts_like_header(text_string(pending), pending->length)) {
        return error_set(error, "not a samebot results file");
    }
    return true;
}

bool archive_read(Archive *archive, int descriptor, const char *name, ArchiveEnd *end,
                  Error *error) {
    Reading reading = {archive, name, archive->section_count, .board_index = BOARD_STORE_NONE};
    Text pending = {0};
    char chunk[CHUNK];
    size_t length = 1;
    uint64_t number = 1;
    bool readable = true;
    bool sound = true;
    *end = (ArchiveEnd){0};
    while (readable && sound && length > 0) {
        readable = file_read_some(descriptor, name, chunk, sizeof chunk, &length, error);
        if (readable) {
            sound = length > 0 ? read_chunk(&reading, chunk, length, &pending, &number, end, error)
                               : read_last_line(&reading, &pending, end, error);
        }
    }
    if (!sound && !error->is_failure) {
        const Error cause = *error;
        error_set(error, "%s: line %" PRIu64 ": %s", name, number, cause.message);
    }
    end->torn_joints = reading.torn_joints;
    end->has_header = reading.saw_header;
    end->last_section = reading.section;
    text_free(&pending);
    text_free(&reading.scratch);
    game_free(&reading.game);
    board_free(&reading.board);
    return readable && sound;
}

void archive_free(Archive *archive) {
    for (uint32_t i = 0; i < archive->section_count; i++) {
        header_free(&archive->sections[i].header);
        free(archive->sections[i].stored);
    }
    free(archive->sections);
    board_store_free(&archive->boards);
    free(archive->played);
    game_free(&archive->moves);
    text_free(&archive->strings);
    *archive = (Archive){0};
}

Game archive_moves(const Archive *archive, const Played *played) {
    if (played->move_count == 0) {
        return (Game){0};
    }
    return (Game){archive->moves.moves + played->first_move, played->move_count, 0};
}
