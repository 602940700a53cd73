/* The tables of a pass, in one arena that is kept from pass to pass. */
#ifndef SAMEBOT_SEARCH_BEAM_TABLES_H
#define SAMEBOT_SEARCH_BEAM_TABLES_H

#include <stdatomic.h>

#include "search/beam/history.h"
#include "search/beam/tree.h"
#include "search/worker.h"

/* A position that has been added to a layer. The upper 32 bits are from its hash. The lower 32 say
 * how good the way to it was, by its score and perhaps its number of moves. */
typedef _Atomic uint64_t Seen;

/* All zero is ready for tables_lay_out. */
typedef struct {
    Layers layers;
    BeamTree tree;
    History history;
    Seen *seen;
    uint32_t seen_count;
    bool by_blocks; /* there is a layer for each number of blocks removed, not of moves */
    void *arena;
    size_t arena_bytes;
    size_t lent_bytes; /* memory that the team's other workers leave to this one */
} PassTables;

/* Empties them for a beam from this field, as wide as memory allows up to `width`. False if no
 * width fits. */
bool tables_lay_out(PassTables *tables, Worker *worker, const Field *field, bool by_blocks,
                    uint32_t width);

/* Tables for a helper of that pass, with boards and a history of its own in at most `bytes`. */
bool tables_borrow(PassTables *tables, const PassTables *pass, Worker *worker, const Field *field,
                   size_t bytes);

#endif
