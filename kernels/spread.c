#include "kernels/spread.h"

#include <string.h>

#include "base/numbers.h"
#include "kernels/kernel.h"

static uint32_t spread_count(uint64_t cells) {
    uint32_t count = 0;
    for (; cells != 0; cells &= cells - 1) {
        count++;
    }
    return count;
}

/* The cells of the vertical runs that hold any of the seeds. */
static uint64_t spread_runs(uint64_t cells, uint64_t seeds) {
    uint64_t runs = (((cells + seeds) ^ cells) & cells) | seeds;
    for (uint64_t below = seeds; below != 0; runs |= below) {
        below = below >> 1 & cells & ~runs;
    }
    return runs;
}

/* Takes out the group with the first of the longest vertical runs, and returns its size. */
static uint32_t spread_take_group(uint64_t *cells, uint32_t columns) {
    uint64_t seeds[KERNEL_MAX_COLUMNS + 1];
    memset(seeds, 0, (columns + 1) * sizeof *seeds);
    uint32_t longest = 0;
    uint32_t x = 0;
    uint64_t seed = 0;
    for (uint32_t column = 0; column < columns; column++) {
        uint32_t length = 0;
        for (uint64_t runs = cells[column]; runs != 0; runs &= runs >> 1) {
            if (++length > longest) {
                longest = length;
                x = column;
                seed = runs & (0 - runs);
            }
        }
    }
    seeds[x] = seed;
    uint32_t size = 0;
    for (uint32_t last = x; x <= last;) {
        const uint64_t taken = spread_runs(cells[x], seeds[x] & cells[x]);
        cells[x] &= ~taken;
        size += spread_count(taken);
        if ((taken & cells[x + 1]) != 0) {
            seeds[x + 1] |= taken;
            last = MAX(last, x + 1);
        }
        if (x > 0 && (taken & cells[x - 1]) != 0) {
            seeds[--x] |= taken;
        } else {
            x++;
        }
    }
    return size;
}

void spread_measure(uint64_t *saved, uint64_t *settled, uint32_t columns, uint32_t blocks,
                    int16_t *inputs) {
    uint32_t before[KERNEL_MAX_COLUMNS];
    uint32_t total = 0;
    for (uint32_t x = 0; x < columns; x++) {
        before[x] = total += spread_count(saved[x]);
    }
    uint32_t sums[NETWORK_SPREAD] = {0};
    for (uint32_t x = 0; x < columns; x++) {
        const uint32_t weight = MIN(before[x], total - before[x]);
        const uint64_t near = saved[x] | saved[x] << 1 | saved[x] >> 1;
        sums[SPREAD_BREAKS] += (saved[x] & saved[x + 1]) == 0 ? weight : 0;
        sums[SPREAD_WIDE_BREAKS] += (near & saved[x + 1]) == 0 ? weight : 0;
        sums[SPREAD_GAPS] += saved[x] == 0 ? weight : 0;
        sums[SPREAD_SETTLED_BREAKS] += (settled[x] & settled[x + 1]) == 0 ? weight : 0;
    }
    if (spread_is_dense(total, blocks)) {
        const uint32_t first = spread_take_group(saved, columns);
        const uint32_t second = spread_take_group(saved, columns);
        sums[SPREAD_DENSE] = total;
        sums[SPREAD_LARGER] = MAX(first, second);
        sums[SPREAD_SMALLER] = MIN(first, second);
        sums[SPREAD_SETTLED_LARGER] = spread_take_group(settled, columns);
    }
    for (size_t i = 0; i < NETWORK_SPREAD; i++) {
        inputs[i] = (int16_t)MIN(sums[i], INT16_MAX);
    }
}
