/* Sets of cells in one register, and groups in them. Include planes.h first. */

enum { PLANES = KERNEL_MIN_PLANES, COLUMNS = 16 };

/* The cells that have their own color above them, and to their right. */
typedef struct {
    Vec up, right;
} Adjacency;

/* Each column gets what the column to its right holds. */
VEC_INLINE Vec from_right(Vec v) {
    return _mm256_alignr_epi8(_mm256_permute2x128_si256(v, v, 0x81), v, 2);
}

VEC_INLINE Vec from_left(Vec v) {
    return _mm256_alignr_epi8(v, _mm256_permute2x128_si256(v, v, 0x08), 14);
}

VEC_INLINE bool is_empty(Vec v) {
    return _mm256_testz_si256(v, v);
}

VEC_INLINE uint32_t count_words(const uint64_t *words) {
    return word_count(words[0]) + word_count(words[1]) + word_count(words[2]) +
           word_count(words[3]);
}

/* Keeps the compiler from taking stored vectors apart in registers, which is slower than loads. */
VEC_INLINE void go_through_memory(const void *memory) {
    __asm__ volatile("" : : "r"(memory) : "memory");
}

VEC_INLINE uint32_t count_cells(Vec cells) {
    uint64_t words[VEC_WORDS];
    vec_store(words, cells);
    go_through_memory(words);
    return count_words(words);
}

VEC_INLINE void load_planes(Vec planes[PLANES], const uint64_t *board) {
    UNROLLED for (size_t p = 0; p < PLANES; p++) {
        planes[p] = vec_load(board + p * VEC_WORDS);
    }
}

VEC_INLINE Adjacency find_links(const Vec planes[PLANES]) {
    const Vec right[] = {from_right(planes[0]), from_right(planes[1]), from_right(planes[2])};
    const Vec blocks = planes_blocks(planes, PLANES);
    return (Adjacency){blocks & ~planes_differ(planes, planes, PLANES, -1),
                       blocks & ~planes_differ(planes, right, PLANES, 0)};
}

/* The cell at 16 x + y: a shift by a count outside 0 to 63 gives zero. */
VEC_INLINE Vec single_cell(uint32_t bit) {
    const Vec shifts =
        _mm256_sub_epi64(_mm256_set1_epi64x(bit), _mm256_set_epi64x(192, 128, 64, 0));
    return _mm256_sllv_epi64(_mm256_set1_epi64x(1), shifts);
}

VEC_INLINE Vec grow(Vec group, Adjacency links) {
    return group | vec_up(group & links.up, 1) | (vec_down(group, 1) & links.up) |
           from_left(group & links.right) | (from_right(group) & links.right);
}

VEC_INLINE Vec fill_group(Vec group, Adjacency links) {
    Vec grown = grow(group, links);
    do {
        group = grow(grown, links);
        grown = grow(group, links);
    } while (!_mm256_testc_si256(group, grown));
    return group;
}

/* Two bits a column, set where it is empty. */
VEC_INLINE uint32_t empty_columns(Vec v) {
    return (uint32_t)_mm256_movemask_epi8(vec_where_zero(v));
}
