/* Listing a position's moves. A part of avx2_compact.c. */

VEC_INLINE void count_colors(Scan *scan, const Vec planes[PLANES]) {
    for (uint32_t color = 1; color <= scan->shape.colors; color++) {
        scan->counts[color] = count_cells(~planes_without(planes, PLANES, color));
    }
    scan->counts[0] = 0;
}

/* The links by column, with room to read a word from any column on. */
typedef struct {
    uint16_t up[COLUMNS + 4], right[COLUMNS + 4];
} ColumnLinks;

VEC_INLINE uint64_t four_columns(const uint16_t *columns) {
    uint64_t word;
    memcpy(&word, columns, sizeof word);
    return word;
}

VEC_INLINE uint64_t grow_in_word(uint64_t group, uint64_t up, uint64_t right) {
    return group | (group & up) << 1 | (group >> 1 & up) | (group & right) << LANE_BITS |
           (group >> LANE_BITS & right);
}

/* Nearly every group fits in the four columns from its first, where a fill is a few scalar steps.
 * Returns it in those columns, or 0 if it reaches past them. */
VEC_INLINE uint64_t fill_in_word(const ColumnLinks *links, uint32_t x, uint32_t y) {
    const uint64_t up = four_columns(links->up + x);
    const uint64_t right = four_columns(links->right + x);
    uint64_t group = UINT64_C(1) << y;
    uint64_t before;
    do {
        UNROLLED for (int step = 0; step < 2; step++) {
            group = grow_in_word(group, up, right);
        }
        before = group;
        group = grow_in_word(group, up, right);
    } while (group != before);
    return (group & right) >> 3 * LANE_BITS == 0 ? group : 0;
}

/* A group's first cell has no link to the left or down, and few other cells are like that. */
VEC_INLINE uint32_t find_corners(const Scan *scan, Vec blocks, Adjacency links, uint8_t *corners) {
    if (scan->min_group > 1) {
        blocks = links.up | links.right;
    }
    uint64_t words[VEC_WORDS];
    vec_store(words, blocks & ~(vec_up(links.up, 1) | from_left(links.right)));
    uint32_t count = 0;
    UNROLLED for (uint32_t word = 0; word < VEC_WORDS; word++) {
        /* Eight at a time, to spare the loop a mispredicted end. */
        uint64_t bits = words[word];
        uint8_t *next = corners + count;
        count += word_count(bits);
        do {
            UNROLLED for (int i = 0; i < 8; i++, bits &= bits - 1) {
                *next++ = (uint8_t)(word * 64 + word_lowest(bits));
            }
        } while (bits != 0);
    }
    return count;
}

VEC_TARGET static uint32_t compact_list(Scan *scan, const uint64_t *board, Child *children) {
    Vec planes[PLANES];
    load_planes(planes, board);
    const Adjacency links = find_links(planes);
    ColumnLinks column_links = {0};
    vec_store(column_links.up, links.up);
    vec_store(column_links.right, links.right);
    memcpy(scan_parent(scan), planes, sizeof planes);
    count_colors(scan, planes);
    uint16_t columns[PLANES][COLUMNS];
    memcpy(columns, planes, sizeof planes);
    uint8_t corners[COLUMNS * LANE_BITS + 8];
    const uint32_t corner_count = find_corners(scan, planes_blocks(planes, PLANES), links, corners);

    const uint32_t min_group = scan->min_group;
    uint16_t covered_widely[COLUMNS] = {0};
    uint64_t covered = 0; /* in the four columns from the last corner's */
    uint32_t last_x = 0;
    uint32_t count = 0;
    for (uint32_t i = 0; i < corner_count; i++) {
        const uint32_t x = corners[i] / LANE_BITS;
        const uint32_t y = corners[i] % LANE_BITS;
        covered =
            (x - last_x < 4 ? covered >> (x - last_x) % 4 * LANE_BITS : 0) | covered_widely[x];
        last_x = x;
        const uint32_t is_new = ~covered >> y & 1;
        const uint64_t group = fill_in_word(&column_links, x, y);
        uint32_t size = word_count(group);
        covered |= group;
        if (group == 0 && is_new) {
            const Vec wide = fill_group(single_cell(corners[i]), links);
            vec_store(covered_widely, vec_load(covered_widely) | wide);
            size = count_cells(wide);
        }
        const uint64_t column =
            columns[0][x] | (uint64_t)columns[1][x] << 16 | (uint64_t)columns[2][x] << 32;
        const uint64_t bits = column >> y;
        Child *child = &children[count];
        child->x = (uint8_t)x;
        child->y = (uint8_t)y;
        child->size = (uint16_t)size;
        child->color = (uint8_t)((bits & 1) | (bits >> 15 & 2) | (bits >> 30 & 4));
        child->context = kernel_context(x, y, size, column);
        count += is_new & (size >= min_group);
    }
    return count;
}
