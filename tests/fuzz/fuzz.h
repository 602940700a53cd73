/* What the libFuzzer targets share. Each checks its reader's promises, not only that it survives.
 */
#ifndef SAMEBOT_TESTS_FUZZ_FUZZ_H
#define SAMEBOT_TESTS_FUZZ_FUZZ_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) fuzz_require(condition, #condition)

static inline void fuzz_require(bool holds, const char *condition) {
    if (!holds) {
        fprintf(stderr, "does not hold: %s\n", condition);
        abort();
    }
}

static inline bool fuzz_same(const Text *a, const Text *b) {
    return a->length == b->length && memcmp(text_string(a), text_string(b), a->length) == 0;
}

/* A descriptor that reads the input, which -max_len keeps small enough for a pipe. */
static inline int fuzz_pipe(const uint8_t *data, size_t size) {
    int ends[2];
    REQUIRE(pipe(ends) == 0 && write(ends[1], data, size) == (ssize_t)size);
    close(ends[1]);
    return ends[0];
}

static inline void fuzz_put_on_standard_input(const uint8_t *data, size_t size) {
    const int input = fuzz_pipe(data, size);
    REQUIRE(dup2(input, STDIN_FILENO) == STDIN_FILENO);
    close(input);
}

#endif
