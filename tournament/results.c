#include "tournament/results.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/numbers.h"
#include "formats/moves.h"

/* The largest board with the longest game takes about a quarter of this. */
enum { MAX_LINE = 64 << 20, CHUNK = 1 << 16 };

#define NO_BOARD UINT32_MAX

/* One file's reading. Games on one board follow each other, so the last board is kept at hand. */
typedef struct {
    Results *results;
    bool saw_header;
    uint32_t board_index;
    Board board;
    Rules rules;
    Game game;
    Text scratch;
} Reading;

static bool adopt_header(Results *results, const char *line, size_t length, Error *error) {
    if (results->places) {
        return header_agrees(&results->header, line, length, error);
    }
    if (!header_parse(&results->header, line, length, error)) {
        return false;
    }
    const Layout *layout = &results->header.layout;
    results->places = calloc(layout_games(layout), sizeof *results->places);
    return (results->places && board_store_init(&results->boards, layout->boards)) ||
           error_no_memory(error);
}

bool results_expect(Results *results, const Tournament *tournament, Error *error) {
    Text line = {0};
    const bool adopted = header_write(tournament, &line, error) &&
                         adopt_header(results, line.data, line.length, error);
    text_free(&line);
    return adopted;
}

static bool switch_board(Reading *reading, uint32_t index, Error *error) {
    if (reading->board_index == index) {
        return true;
    }
    board_free(&reading->board);
    reading->board_index = index;
    return board_store_get(&reading->results->boards, index, &reading->board, &reading->rules,
                           error);
}

static bool is_named(Reading *reading, Json value, const char *name) {
    text_clear(&reading->scratch);
    return header_add_printable(&reading->scratch, value) &&
           strcmp(text_string(&reading->scratch), name) == 0;
}

static bool check_place(Reading *reading, uint32_t game, const RecordText *text, Error *error) {
    const Header *header = &reading->results->header;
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
    record->outcome = outcome;
    return true;
}

static bool store(Results *results, const Record *record, const Game *game, Json detail,
                  Error *error) {
    if (results->count == results->capacity) {
        const uint32_t capacity = 2 * results->capacity + 64;
        Played *played = realloc(results->played, capacity * sizeof *played);
        if (!played) {
            return error_no_memory(error);
        }
        results->played = played;
        results->capacity = capacity;
    }
    results->played[results->count] =
        (Played){*record, results->moves.count, game->count, results->details.length};
    if (!header_add_printable(&results->details, detail)) {
        text_add_char(&results->details, '\0');
    }
    if (game->count > UINT32_MAX / 4 - results->moves.count ||
        !game_append(&results->moves, game->moves, game->count)) {
        return error_no_memory(error);
    }
    results->places[record->game] = ++results->count;
    return text_check(&results->details, error);
}

static bool read_game(Reading *reading, const char *line, size_t length, Error *error) {
    Results *results = reading->results;
    Record record;
    RecordText text;
    if (!record_parse(line, length, &record, &text, error) ||
        !check_place(reading, record.game, &text, error)) {
        return false;
    }
    const uint32_t board = layout_board(&results->header.layout, record.game);
    if (!board_store_put(&results->boards, board, text.board, text.hues, text.rules, error) ||
        !switch_board(reading, board, error) || !replay(reading, &record, text.moves, error)) {
        return false;
    }
    if (results->places[record.game] == 0) {
        return store(results, &record, &reading->game, text.detail, error);
    }
    results->repeats++;
    return true;
}

static bool starts_like_header(const char *line, size_t length) {
    return memcmp(line, HEADER_START, MIN(length, strlen(HEADER_START))) == 0;
}

/* A header may come again, so that files joined by cat are read as well. */
static bool read_line(Reading *reading, const char *line, size_t length, Error *error) {
    if (length == 0 || (length == 1 && *line == '\r')) {
        return true;
    }
    if (reading->saw_header && !starts_like_header(line, length)) {
        return read_game(reading, line, length, error);
    }
    reading->saw_header = true;
    return adopt_header(reading->results, line, length, error);
}

static bool read_last_line(Reading *reading, const Text *rest, ResultsEnd *end, Error *error) {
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
                       uint64_t *number, ResultsEnd *end, Error *error) {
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
        if (!read_line(reading, text_string(pending), pending->length, error)) {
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

bool results_read(Results *results, int descriptor, const char *name, ResultsEnd *end,
                  Error *error) {
    Reading reading = {.results = results, .board_index = NO_BOARD};
    Text pending = {0};
    char chunk[CHUNK];
    size_t length = 1;
    uint64_t number = 1;
    bool readable = true;
    bool sound = true;
    *end = (ResultsEnd){0};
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
    end->has_header = reading.saw_header;
    text_free(&pending);
    text_free(&reading.scratch);
    game_free(&reading.game);
    board_free(&reading.board);
    return readable && sound;
}

void results_free(Results *results) {
    header_free(&results->header);
    free(results->places);
    board_store_free(&results->boards);
    free(results->played);
    game_free(&results->moves);
    text_free(&results->details);
    *results = (Results){0};
}

const Played *results_game(const Results *results, uint32_t game) {
    const uint32_t place = results->places[game];
    return place > 0 ? &results->played[place - 1] : NULL;
}

const char *results_detail(const Results *results, const Played *played) {
    return results->details.data + played->detail;
}

Game results_moves(const Results *results, const Played *played) {
    if (played->move_count == 0) {
        return (Game){0};
    }
    return (Game){results->moves.moves + played->first_move, played->move_count, 0};
}

bool results_round_is_whole(const Results *results, uint32_t round) {
    const uint32_t entrants = results->header.layout.entrants;
    for (uint32_t entrant = 0; entrant < entrants; entrant++) {
        if (results->places[round * entrants + entrant] == 0) {
            return false;
        }
    }
    return true;
}

const Played *results_best(const Results *results, uint32_t board) {
    const Layout *layout = &results->header.layout;
    const uint32_t games = layout->seeds * layout->entrants;
    const Played *best = NULL;
    for (uint32_t game = board * games; game < (board + 1) * games; game++) {
        const Played *played = results_game(results, game);
        if (played && played->record.verdict == VERDICT_OK &&
            (!best || played->record.outcome.score > best->record.outcome.score)) {
            best = played;
        }
    }
    return best;
}
