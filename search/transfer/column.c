#include "search/transfer/column.h"

#include "base/numbers.h"

typedef struct {
    ColumnGraph *column;
    Worker *worker;
    uint16_t pile_of[1 << COLUMN_MAX_HEIGHT]; /* indexed by the cells that are left */
    uint32_t left; /* the cells of the whole column that the present pile has */
} ColumnMaker;

/* What is left of the whole column after taking these cells of the pile at hand. */
static uint32_t column_left_after(const ColumnMaker *maker, uint32_t cells) {
    uint32_t left = maker->left;
    for (uint32_t rest = left; cells != 0; rest &= rest - 1, cells >>= 1) {
        left ^= (cells & 1) << cells_lowest(rest);
    }
    return left;
}

static bool column_add_take(ColumnMaker *maker, Take take) {
    ColumnGraph *column = maker->column;
    if (!vector_reserve(&column->takes, maker->worker, (column->take_count + 1) * sizeof take)) {
        return false;
    }
    take.to = maker->pile_of[column_left_after(maker, take.cells)];
    ((Take *)column->takes.data)[column->take_count++] = take;
    return true;
}

/* Adds `take` with every choice of further runs from `rest`. Each such run joins one of the take's
 * parts, or begins a new part. */
static bool column_extend_take(ColumnMaker *maker, const Pile *pile, Take take, uint32_t rest) {
    if (rest == 0) {
        return take.cells == 0 || column_add_take(maker, take);
    }
    const Cells run = pile->runs[cells_lowest(rest)];
    rest ^= run;
    bool has_room = column_extend_take(maker, pile, take, rest);
    for (uint32_t part = 0; has_room && (part == 0 || take.parts.cells[part - 1] != 0); part++) {
        Take larger = take;
        larger.gaps = (uint16_t)(take.gaps + (part > 0 && take.parts.cells[part] == 0));
        larger.cells |= run;
        larger.parts.cells[part] |= run;
        has_room = column_extend_take(maker, pile, larger, rest);
    }
    return has_room;
}

static void column_find_runs(Pile *pile) {
    for (uint32_t y = 0; y < pile->height; y++) {
        uint32_t alike = 0;
        for (uint32_t other = 0; other < pile->height; other++) {
            alike |= (uint32_t)(pile->colors[other] == pile->colors[y]) << other;
        }
        pile->alikes[y] = (Cells)alike;
        const bool goes_on = y > 0 && pile->colors[y - 1] == pile->colors[y];
        const uint32_t upward = alike & ~(alike + (1U << y)) & -(1U << y);
        pile->runs[y] = (Cells)(goes_on ? pile->runs[y - 1] : upward);
    }
}

static bool column_add_pile(ColumnMaker *maker, Pile pile) {
    ColumnGraph *column = maker->column;
    const Take idle = {.from = column->pile_count};
    column_find_runs(&pile);
    pile.first_take = column->take_count;
    bool has_room =
        vector_reserve(&column->piles, maker->worker, (column->pile_count + 1) * sizeof pile) &&
        column_add_take(maker, idle);
    for (uint32_t y = 0; has_room && y < pile.height; y++) {
        has_room = cells_lowest(pile.alikes[y]) < y ||
                   column_extend_take(maker, &pile, idle, pile.alikes[y]);
    }
    if (has_room) {
        pile.take_count = column->take_count - pile.first_take;
        column->most_takes = MAX(column->most_takes, pile.take_count);
        ((Pile *)column->piles.data)[column->pile_count++] = pile;
    }
    return has_room;
}

bool column_init(ColumnGraph *column, Worker *worker, Catalog *scratch, uint32_t x) {
    const Field *field = worker_task(worker)->field;
    const uint32_t height = x < field->columns ? field->heights[x] : 0;
    uint32_t joined = 0; /* the cells that always go with the one above */
    for (uint32_t y = 0; y + 1 < height; y++) {
        joined |= (uint32_t)(field_at(field, x, y) == field_at(field, x, y + 1)) << y;
    }
    ColumnMaker maker = {.column = column, .worker = worker};
    catalog_clear(scratch);
    for (; maker.left < 1U << height; maker.left++) {
        if (((maker.left ^ maker.left >> 1) & joined) != 0) {
            continue;
        }
        Pile pile = {0};
        for (uint32_t rest = maker.left; rest != 0; rest &= rest - 1) {
            pile.colors[pile.height++] = field_at(field, x, cells_lowest(rest));
        }
        const uint32_t number = catalog_add(scratch, worker, pile.colors, pile.height);
        maker.pile_of[maker.left] = (uint16_t)number;
        if (number == CATALOG_FULL ||
            (number == column->pile_count && !column_add_pile(&maker, pile))) {
            return false;
        }
    }
    return true;
}
