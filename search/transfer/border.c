#include "search/transfer/border.h"

#include <string.h>

#include "base/numbers.h"

/* The most mates of one left take: any choice of runs of either of two colors. */
enum { BORDER_MOST_MATES = 2 << COLUMN_MAX_PARTS };

bool border_init(Border *border, Worker *worker, const Automaton *left, const ColumnGraph *right) {
    const ColumnGraph *column = left->column;
    const size_t takes = column->take_count;
    const size_t mates = takes * MIN(right->most_takes, BORDER_MOST_MATES);
    if (!vector_reserve(&border->used, worker, takes * sizeof(uint32_t)) ||
        !vector_reserve(&border->piles, worker, column->pile_count * sizeof(BorderPile)) ||
        !vector_reserve(&border->ranges, worker, takes * sizeof(BorderRange)) ||
        !vector_reserve(&border->mates, worker, mates * sizeof(uint16_t))) {
        return false;
    }
    border->left = column;
    border->right = right;
    border->facing = 0;
    uint32_t *used = memset(border->used.data, 0, takes * sizeof *used);
    const Edge *end = automaton_edges(left, left->state_count);
    for (const Edge *edge = automaton_edges(left, 0); edge < end; edge++) {
        used[edge->take] = 1;
    }
    for (uint32_t number = 0, count = 0; number < column->pile_count; number++) {
        const Pile *pile = column_pile(column, number);
        const uint32_t first = count;
        for (uint32_t take = pile->first_take + 1; take < pile->first_take + pile->take_count;
             take++) {
            if (used[take] != 0) {
                used[count++] = take;
            }
        }
        ((BorderPile *)border->piles.data)[number] = (BorderPile){first, count, 0};
    }
    return true;
}

void border_face(Border *border, uint32_t right_pile) {
    const Pile *pile = border->pile = column_pile(border->right, right_pile);
    /* Of the takes with the same cells, the loosest comes last. */
    for (uint32_t mate = 0; mate < pile->take_count; mate++) {
        border->loosest[column_take(border->right, pile->first_take + mate)->cells] =
            (uint16_t)mate;
    }
    border->mate_count = 0;
    border->facing++;
}

/* The *bonds* of two piles are the heights at which they have the same color. */
static uint32_t border_bonds(const Pile *left, const Pile *right) {
    uint32_t bonds = 0;
    for (uint32_t y = 0; y < COLUMN_MAX_HEIGHT; y++) {
        bonds |= (uint32_t)(left->colors[y] == right->colors[y]) << y;
    }
    return bonds & ((1U << left->height) - 1);
}

/* The whole runs of these cells. */
static uint32_t border_runs(const Pile *pile, uint32_t cells) {
    uint32_t runs = 0;
    for (; cells != 0; cells &= ~runs) {
        runs |= pile->runs[cells_lowest(cells)];
    }
    return runs;
}

/* Adds a part, and merges into it those that it overlaps. */
static Parts border_merge(const Parts *parts, uint32_t added) {
    Parts merged = {0};
    uint32_t count = 0;
    for (const Cells *part = parts->cells; *part != 0; part++) {
        if ((*part & added) != 0) {
            added |= *part;
        } else {
            merged.cells[count++] = *part;
        }
    }
    for (; count > 0 && cells_lowest(merged.cells[count - 1]) > cells_lowest(added); count--) {
        merged.cells[count] = merged.cells[count - 1];
    }
    merged.cells[count] = (Cells)added;
    return merged;
}

static void border_add(Border *border, uint32_t mate) {
    ((uint16_t *)border->mates.data)[border->mate_count++] = (uint16_t)mate;
}

/* Adds as mates these cells together with each choice of runs among `spare`. No two runs of these
 * takes are joined yet. */
static void border_add_loose(Border *border, const Pile *pile, uint32_t cells, uint32_t spare) {
    if (cells != 0) {
        border_add(border, border->loosest[cells]);
    }
    while (spare != 0) {
        const uint32_t run = pile->runs[cells_lowest(spare)];
        spare ^= run;
        border_add_loose(border, pile, cells | run, spare);
    }
}

/* The same for a take in which runs may be joined. */
static void border_add_parts(Border *border, const Pile *pile, const Parts *parts, uint32_t spare) {
    const Take *takes = column_take(border->right, pile->first_take);
    uint32_t mate = 1;
    while (memcmp(&takes[mate].parts, parts, sizeof *parts) != 0) {
        mate++;
    }
    border_add(border, mate);
    while (spare != 0) {
        const uint32_t run = pile->runs[cells_lowest(spare)];
        const Parts more = border_merge(parts, run);
        spare ^= run;
        border_add_parts(border, pile, &more, spare);
    }
}

/* Adds the mates of a left take that has a bond with the pile. Runs of its color that are not
 * `bound` to the left may go too, since the columns beyond may join them. */
static void border_add_shared(Border *border, const Pile *pile, const Take *take, uint32_t bonds,
                              uint32_t bound) {
    const uint32_t lowest = cells_lowest(take->cells & bonds);
    const uint32_t cells = border_runs(pile, take->cells & bonds);
    const uint32_t spare = pile->alikes[lowest] & ~bound;
    if ((cells & bonds & ~(uint32_t)take->cells) != 0) {
        return; /* the group has more on the left than this take */
    }
    for (const Cells *part = take->parts.cells; *part != 0; part++) {
        if ((*part & bonds) == 0) {
            return; /* nothing can join this part any more */
        }
    }
    if (cells == pile->runs[lowest]) {
        border_add_loose(border, pile, cells, spare);
        return;
    }
    Parts parts = {0};
    for (const Cells *part = take->parts.cells; *part != 0; part++) {
        parts = border_merge(&parts, border_runs(pile, *part & bonds));
    }
    border_add_parts(border, pile, &parts, spare);
}

void border_find_ranges(Border *border, uint32_t left_pile) {
    const Pile *pile = border->pile;
    const Pile *left = column_pile(border->left, left_pile);
    BorderPile *known = (BorderPile *)border->piles.data + left_pile;
    BorderRange *ranges = border->ranges.data;
    const uint32_t bonds = border_bonds(left, pile);
    const uint32_t bound = border_runs(pile, bonds);
    known->facing = border->facing;
    ranges[left->first_take].first = border->mate_count;
    for (uint32_t rest = ((1U << pile->height) - 1) & ~bound; rest != 0;) {
        const uint32_t spare = rest & pile->alikes[cells_lowest(rest)];
        border_add_loose(border, pile, 0, spare);
        rest ^= spare;
    }
    ranges[left->first_take].end = border->mate_count;
    for (uint32_t i = known->first_used; i < known->end_used; i++) {
        const uint32_t number = ((const uint32_t *)border->used.data)[i];
        const Take *take = column_take(border->left, number);
        ranges[number].first = border->mate_count;
        if ((take->cells & bonds) != 0) {
            border_add_shared(border, pile, take, bonds, bound);
        } else if (take->gaps == 0) {
            border_add(border, 0);
        }
        ranges[number].end = border->mate_count;
    }
}
