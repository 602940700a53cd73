#include "tools/tune/weights_file.h"

#include <ctype.h>
#include <stdio.h>

#include "base/numbers.h"

enum {
    WEIGHT_COUNT = NETWORK_INPUTS * NETWORK_FIRST + (NETWORK_FIRST + 1) * NETWORK_SECOND,
    NUMBER_COUNT = WEIGHT_COUNT + NETWORK_FIRST + NETWORK_SECOND + 1,
};

/* The file's only digits are the network's numbers. */
static size_t read_numbers(FILE *file, int32_t *numbers, size_t most) {
    size_t count = 0;
    int32_t sign = 1;
    for (int c = getc(file); c != EOF && count < most;) {
        if (!isdigit(c)) {
            sign = c == '-' ? -1 : 1;
            c = getc(file);
            continue;
        }
        uint32_t number = 0;
        for (; isdigit(c); c = getc(file)) {
            number = number * 10 + (uint32_t)(c - '0');
        }
        numbers[count++] = sign * (int32_t)(number & INT32_MAX);
    }
    return count;
}

bool weights_read(const char *path, Network *network) {
    int32_t numbers[NUMBER_COUNT + 1] = {0};
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        return false;
    }
    const size_t count = read_numbers(file, numbers, COUNT_OF(numbers));
    fclose(file);
    const int32_t *next = numbers;
#define TAKE(array, type)                                                                          \
    for (size_t i = 0; i < COUNT_OF(array); i++) {                                                 \
        (array)[i] = (type)*next++;                                                                \
    }
    TAKE(network->first, int16_t)
    TAKE(network->second, int16_t)
    TAKE(network->last, int16_t)
    TAKE(network->first_bias, int32_t)
    TAKE(network->second_bias, int32_t)
#undef TAKE
    network->last_bias = *next;
    return count == NUMBER_COUNT;
}

static void write_array(FILE *file, const char *member, const void *numbers, size_t bytes,
                        size_t size) {
    fprintf(file, "    .%s = {", member);
    for (size_t i = 0; i < bytes / size; i++) {
        fprintf(file, "%s%d,", i * size % 32 == 0 ? "\n        " : "",
                size == sizeof(int16_t) ? ((const int16_t *)numbers)[i]
                                        : ((const int32_t *)numbers)[i]);
    }
    fputs("\n    },\n", file);
}

bool weights_write(const char *path, const char *name, const Network *network) {
    char draft[4096];
    snprintf(draft, sizeof draft, "%s.new", path);
    FILE *file = fopen(draft, "w");
    if (file == NULL) {
        return false;
    }
    fprintf(file,
            "/* Written by `make tune`. */\n#include \"search/beam/network/network.h\"\n\n"
            "/* clang-format off */\nconst Network %s_network = {\n",
            name);
#define WRITE(member)                                                                              \
    write_array(file, #member, network->member, sizeof network->member, sizeof *network->member)
    WRITE(first);
    WRITE(second);
    WRITE(last);
    WRITE(first_bias);
    WRITE(second_bias);
#undef WRITE
    fprintf(file, "    .last_bias = %d,\n};\n", network->last_bias);
    const bool written = !ferror(file);
    return fclose(file) == 0 && written && rename(draft, path) == 0;
}
