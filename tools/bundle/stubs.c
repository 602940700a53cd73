/* Stands in for the parts that CodinGame's boards do not need, or that do not fit its limit. */
#include "search/anneal/openers.h"
#include "search/tile.h"
#include "search/traits.h"

/* Without the beam and the sweep, chains start from random playouts. */
Openers *openers_open(Worker *worker) {
    (void)worker;
    return NULL;
}

uint32_t openers_kinds(const Openers *openers) {
    (void)openers;
    return 1;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the real one writes the moves */
uint32_t openers_play(Openers *openers, StartOrder order, Plan plan, Move *moves) {
    (void)openers, (void)order, (void)plan, (void)moves;
    return 0;
}

Tile tile_of(const Field *field) {
    (void)field;
    return (Tile){1, 1};
}

bool tile_shrink(Tile tile, Field *field, Rules *rules) {
    (void)tile, (void)field, (void)rules;
    return true;
}

/* The parameters suit these boards as they are. */
Parameters traits_apply(const Settings *settings, const Field *field, const Rules *rules,
                        bool is_clearing) {
    (void)field, (void)rules, (void)is_clearing;
    return settings->parameters;
}
