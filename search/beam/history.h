/* Move history: how much a move changed the rank when it was last tried in the same column. Most
 * moves are also open in a position's many relatives, and do about as well in each. */
#ifndef SAMEBOT_SEARCH_BEAM_HISTORY_H
#define SAMEBOT_SEARCH_BEAM_HISTORY_H

#include "search/beam/packed/kernel.h"

enum { HISTORY_LAYERS = 6 }; /* an entry is trusted for so many layers */

typedef struct {
    uint16_t check, layer;
    int32_t change;
} HistoryEntry;

typedef struct {
    HistoryEntry *entries;
    uint32_t mask;
} History;

/* Moves share entries, so ask history_knows whether this one is the child's own. */
static inline HistoryEntry *history_of(const History *history, const Child *child) {
    return &history->entries[child->context & history->mask];
}

static inline bool history_knows(const History *history, const Child *child, uint32_t layer) {
    const HistoryEntry *entry = history_of(history, child);
    return (entry->check == child->context >> 16) & (layer - entry->layer <= HISTORY_LAYERS);
}

static inline void history_note(History *history, const Child *child, uint32_t layer,
                                int32_t change) {
    *history_of(history, child) =
        (HistoryEntry){(uint16_t)(child->context >> 16), (uint16_t)layer, change};
}

#endif
