/* The entry point of the single-file bundle: `samebot turns` with `anneal` and no options.
 *
 *     a.out [FIRST_MILLISECONDS [TURN_MILLISECONDS]] */
#include <stdlib.h>

#include "base/numbers.h"
#include "base/platform.h"
#include "commands/turns/protocol.h"
#include "search/strategy.h"

/* A judge's own limit may be one that the process cannot see. CodinGame's is 768 MB. */
enum { JUDGE_MEMORY_BYTES = 512 << 20, LONGEST_MILLISECONDS = 86400000 };

const Strategy *const strategy_table[] = {&anneal_strategy, NULL};

static bool read_limit(const char *text, int64_t *limit) {
    char *end = NULL;
    const long milliseconds = strtol(text, &end, 10);
    *limit = CLAMP(milliseconds, 0, LONGEST_MILLISECONDS) * CLOCK_MILLISECOND;
    return *end == '\0' && milliseconds > 0;
}

int main(int argc, char **argv) {
    Contest contest = planner_defaults();
    Error error;
    if (argc > 3 || (argc > 1 && !read_limit(argv[1], &contest.first_time)) ||
        (argc > 2 && !read_limit(argv[2], &contest.turn_time))) {
        fprintf(stderr, "usage: %s [FIRST_MILLISECONDS [TURN_MILLISECONDS]]\n", argv[0]);
        return 2;
    }
#ifdef VEC_BMI2
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2")) {
        fputs("samebot: this CPU lacks AVX2; make the bundle with BUNDLE_KERNEL=portable\n",
              stderr);
        return 1;
    }
#endif
    platform_tame_malloc();
    contest.settings.memory = MIN(contest.settings.memory, (size_t)JUDGE_MEMORY_BYTES);
    if (protocol_play(&contest, stdin, stdout, NULL, &error)) {
        return 0;
    }
    fprintf(stderr, "samebot: %s\n", error.message);
    return error.is_failure ? 1 : 2;
}
