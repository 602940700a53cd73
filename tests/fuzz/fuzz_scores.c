/* A table that is accepted has a score for every board. The input's length picks the column. */
#include <math.h>

#include "tests/fuzz/fuzz.h"
#include "tournament/report/scores.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const sources[] = {"-", "-:best", "-:2"};
    Tournament tournament = {.layout = {.boards = 3, .seeds = 1},
                             .time = 1000000,
                             .first_time = 1000000,
                             .turn_time = 1000000};
    Text line = {0};
    Header header = {0};
    Scores scores;
    Error error;
    REQUIRE(tournament_add_entrant(&tournament, "a", 1, &error) != NULL);
    for (int i = 1; i <= 3; i++) {
        TournamentBoard *file = tournament_add_file(&tournament, &error);
        text_printf(&file->name, "%d.txt", i);
        file->preset = rules_presets;
        file->rules = rules_presets->rules;
        REQUIRE(field_init(&file->board.field, 1, 1));
    }
    REQUIRE(header_write(&tournament, &line, &error) &&
            header_parse(&header, line.data, line.length - 1, &error));
    fuzz_put_on_standard_input(data, size);
    if (scores_load(&scores, sources[size % 3], &header, &error)) {
        REQUIRE(isfinite(scores.scores[0] + scores.scores[1] + scores.scores[2]));
    }
    scores_free(&scores);
    header_free(&header);
    text_free(&line);
    tournament_free(&tournament);
    return 0;
}
