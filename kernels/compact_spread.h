/* The vector twin of spread.c. A part of avx2_compact.c. */

VEC_INLINE uint32_t count_cells(Vec cells) {
    uint64_t words[VEC_WORDS];
    vec_store(words, cells);
    go_through_memory(words);
    return count_words(words);
}

/* In each column, the cells of it and of all columns to its left. */
VEC_INLINE Vec count_leftwards(Vec cells) {
    const Vec table =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const Vec low = _mm256_shuffle_epi8(table, cells & vec_fill(0x0F0F));
    const Vec high = _mm256_shuffle_epi8(table, vec_down(cells, 4) & vec_fill(0x0F0F));
    Vec sums = _mm256_maddubs_epi16(vec_add(low, high), vec_fill(0x0101));
    sums = vec_add(sums, _mm256_slli_si256(sums, 2));
    sums = vec_add(sums, _mm256_slli_si256(sums, 4));
    sums = vec_add(sums, _mm256_slli_si256(sums, 8));
    const Vec left_half = _mm256_permute2x128_si256(sums, sums, 0x08);
    return vec_add(sums, _mm256_shuffle_epi8(left_half, vec_fill(0x0F0E)));
}

VEC_INLINE int16_t weigh_breaks(Vec weights, Vec bridges) {
    return (int16_t)vec_sum_words(_mm256_sad_epu8(weights & vec_where_zero(bridges), vec_fill(0)));
}

/* The first cell of the longest vertical runs; none if there are no cells. */
VEC_INLINE Vec longest_run(Vec cells) {
    for (Vec longer = cells; !is_empty(longer); longer &= vec_down(longer, 1)) {
        cells = longer;
    }
    const Vec numbers =
        _mm256_setr_epi16(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
    const Vec column = _mm256_cmpeq_epi16(numbers, vec_fill(word_lowest(~empty_columns(cells))));
    return cells & ~vec_less_one(cells) & column;
}

VEC_INLINE Vec grow_within(Vec group, Vec cells) {
    const Vec upright = (vec_add(cells, group) ^ cells) | vec_down(group, 1) | group;
    return (upright | from_left(group) | from_right(group)) & cells;
}

/* Two fills at once, since each waits on its own last step. */
VEC_INLINE void fill_within(Vec groups[2], const Vec cells[2]) {
    Vec added;
    do {
        added = vec_fill(0);
        UNROLLED for (size_t i = 0; i < 2; i++) {
            const Vec before = grow_within(grow_within(groups[i], cells[i]), cells[i]);
            groups[i] = grow_within(before, cells[i]);
            added |= groups[i] ^ before;
        }
    } while (!is_empty(added));
}

VEC_INLINE void measure_spread(Vec saved, Vec settled, uint32_t total, int16_t *all_inputs) {
    int16_t *inputs = all_inputs + NETWORK_SPREAD_AT;
    const Vec before = count_leftwards(saved);
    const Vec weights = _mm256_min_epu16(before, _mm256_sub_epi16(vec_fill(total), before));
    const Vec right = from_right(saved);
    inputs[SPREAD_BREAKS] = weigh_breaks(weights, saved & right);
    inputs[SPREAD_WIDE_BREAKS] =
        weigh_breaks(weights, (saved | vec_up(saved, 1) | vec_down(saved, 1)) & right);
    inputs[SPREAD_GAPS] = weigh_breaks(weights, saved);
    inputs[SPREAD_SETTLED_BREAKS] = weigh_breaks(weights, settled & from_right(settled));
    if (!spread_is_dense(total, (uint32_t)all_inputs[NETWORK_PATTERNS + CENSUS_BLOCKS])) {
        return;
    }
    Vec groups[] = {longest_run(saved), longest_run(settled)};
    fill_within(groups, (const Vec[]){saved, settled});
    const Vec rest = saved & ~groups[0];
    const Links links = {rest & vec_down(rest, 1), rest & from_right(rest)};
    const uint32_t first = count_cells(groups[0]);
    const uint32_t second = count_cells(fill_group(longest_run(rest), links));
    inputs[SPREAD_DENSE] = (int16_t)total;
    inputs[SPREAD_LARGER] = (int16_t)MAX(first, second);
    inputs[SPREAD_SMALLER] = (int16_t)MIN(first, second);
    inputs[SPREAD_SETTLED_LARGER] = (int16_t)count_cells(groups[1]);
}
