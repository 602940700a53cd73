/* A table that is accepted has a score for every board. The input's length picks the column. */
#include <math.h>

#include "commands/tournament/report/scores.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const sources[] = {"-", "-:best", "-:2"};
    const Roster roster = {.layout.boards = 3,
                           .boards = (const char *[]){"1.txt", "2.txt", "3.txt"}};
    Scores scores;
    Error error;
    fuzz_put_on_standard_input(data, size);
    if (scores_load(&scores, sources[size % 3], &roster, &error)) {
        REQUIRE(isfinite(scores.scores[0] + scores.scores[1] + scores.scores[2]));
    }
    scores_free(&scores);
    return 0;
}
