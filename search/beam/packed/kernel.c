#include "search/beam/packed/kernel.h"

#include <string.h>

#include "base/numbers.h"
#include "base/rng.h"

bool kernel_shape(const Field *field, Shape *shape) {
    if (field->columns > KERNEL_MAX_COLUMNS) {
        return false;
    }
    uint32_t rows = 0;
    for (uint32_t x = 0; x < field->columns; x++) {
        rows = MAX(rows, field->heights[x]);
    }
    *shape = (Shape){.planes = planes_for(field->colors), .colors = field->colors};
    const bool is_compact = rows <= 16 && field->columns <= 16 &&
                            shape->planes == KERNEL_MIN_PLANES &&
                            __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__;
    shape->lane_bits = is_compact ? 16 : rows <= 32 ? 32 : 64;
    shape->words = (MAX(field->columns, 1) * shape->lane_bits + 255) / 256 * 4;
    return rows <= KERNEL_MAX_ROWS;
}

void kernel_pack(const Shape *shape, const Field *field, uint64_t *board) {
    memset(board, 0, shape_words(shape) * sizeof *board);
    for (uint32_t x = 0; x < field->columns; x++) {
        for (uint32_t y = 0; y < field->heights[x]; y++) {
            const uint64_t color = field_at(field, x, y);
            const uint32_t bit = x * shape->lane_bits + y;
            for (uint32_t plane = 0; plane < shape->planes; plane++) {
                board[plane * shape->words + bit / 64] |= (color >> plane & 1) << bit % 64;
            }
        }
    }
}

extern const Kernel simd_compact_kernel, simd_32_kernel, simd_64_kernel;
extern const Kernel portable_compact_kernel, portable_32_kernel, portable_64_kernel;

static const Kernel *choose_kernel(Backend backend, const Shape *shape) {
    static const Kernel *const kernels[][3] = {
        {&portable_compact_kernel, &portable_32_kernel, &portable_64_kernel},
#if KERNEL_HAS_SIMD
        {&simd_compact_kernel, &simd_32_kernel, &simd_64_kernel},
#endif
    };
    return kernels[backend][shape->lane_bits / 32];
}

void scan_init(Scan *scan, Backend backend, const Shape *shape, const Rules *rules) {
    scan->backend = KERNEL_HAS_SIMD ? backend : BACKEND_PORTABLE;
    scan->kernel = choose_kernel(scan->backend, shape);
    scan->shape = *shape;
    scan->lists = 0;
    scan->min_group = rules->min_group;
    scan->closing = rules->closing;
    Rng rng = {0};
    for (size_t i = 0; i < shape_words(shape); i++) {
        scan->keys[i] = rng_next(&rng);
    }
    const size_t words = KERNEL_BOARDS * shape_words(shape) + (size_t)2 * KERNEL_MARGIN;
    memset(scan->boards, 0, words * sizeof *scan->boards);
    memset(scan->inside, 0, sizeof scan->inside);
    memset(scan->inside + KERNEL_MARGIN, 0xFF, shape->words * sizeof *scan->inside);
}

uint64_t kernel_hash(const Scan *scan, const uint64_t *board) {
    uint64_t sum = 0;
    for (size_t i = 0; i < shape_words(&scan->shape); i++) {
        const uint64_t key = scan->keys[i];
        sum += (uint64_t)(uint32_t)(board[i] + key) * (uint32_t)((board[i] >> 32) + (key >> 32));
    }
    return rng_mix(sum);
}
