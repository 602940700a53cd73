#include "tests/support.h"

#include "game/generate.h"

#include <string.h>

Suite *support_suite(const char *name, const TTest *const *tests, size_t count) {
    Suite *suite = suite_create(name);
    TCase *all = tcase_create(name);
    tcase_set_timeout(all, 300);
    for (size_t i = 0; i < count; i++) {
        tcase_add_test(all, tests[i]);
    }
    suite_add_tcase(suite, all);
    return suite;
}

Field support_field(const char *rows) {
    const uint32_t width = (uint32_t)strcspn(rows, "/");
    const uint32_t height = (uint32_t)(strlen(rows) + 1) / (width + 1);
    Field field;
    ck_assert(field_init(&field, width, height));
    for (uint32_t row = height; row-- > 0;) {
        for (uint32_t x = 0; x < width; x++) {
            const char cell = rows[row * (width + 1) + x];
            if (cell != '.') {
                field_stack(&field, x, (uint8_t)(cell - '0'));
            }
        }
    }
    return field;
}

Field support_random_field(uint32_t width, uint32_t height, uint32_t colors, uint64_t seed) {
    Field field;
    ck_assert(generate_field(&field, width, height, colors, seed));
    return field;
}
