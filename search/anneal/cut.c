/* What a band sees of the game on its two sides. */
#include "search/anneal/cut.h"

#include <string.h>

/* A connected piece of an event, as far as the side's columns have been followed outward. */
typedef struct {
    uint64_t part;  /* its cells in the nearest column, if any */
    uint64_t front; /* and in the last one */
} Cluster;

typedef struct {
    Cluster open[BAND_MAX_ROWS / 2];
    uint32_t open_count;
    uint64_t *parts;
    uint32_t part_count; /* of the clusters that have ended */
} Clusters;

/* Carries the clusters on to the next column, and returns how many of them then have a part. */
static uint32_t clusters_advance(Clusters *clusters, uint64_t cells, bool is_nearest) {
    Cluster *open = clusters->open;
    uint32_t count = 0;
    uint64_t rest = cells;
    for (uint32_t i = 0; i < clusters->open_count; i++) {
        Cluster cluster = {open[i].part, runs_with(cells, open[i].front)};
        for (uint32_t other = count; (cluster.front & ~rest) != 0 && other-- > 0;) {
            if ((open[other].front & cluster.front) != 0) {
                cluster.part |= open[other].part;
                cluster.front |= open[other].front;
                open[other] = open[--count];
            }
        }
        rest &= ~cluster.front;
        if (cluster.front != 0) {
            open[count++] = cluster;
        } else if (cluster.part != 0) {
            clusters->parts[clusters->part_count++] = cluster.part;
        }
    }
    while (rest != 0) {
        const uint64_t run = rest & ~(rest + (rest & -rest));
        open[count++] = (Cluster){is_nearest ? run : 0, run};
        rest ^= run;
    }
    clusters->open_count = count;
    uint32_t with_parts = 0;
    for (uint32_t i = 0; i < count; i++) {
        with_parts += open[i].part != 0;
    }
    return with_parts;
}

/* Splits a piece's cells by what joins them on this side, and returns the number of parts. */
static uint32_t event_parts(const Script *script, const Piece *piece, Side side, uint64_t *parts) {
    const uint64_t bottoms = piece->cells & ~(piece->cells << 1);
    if ((bottoms & (bottoms - 1)) == 0) {
        parts[0] = piece->cells;
        return 1;
    }
    Clusters clusters;
    clusters.open_count = clusters.part_count = 0;
    clusters.parts = parts;
    for (bool is_nearest = true;
         clusters_advance(&clusters, piece->cells, is_nearest) > 1 && piece->links[side].joins;
         is_nearest = false) {
        piece = script_piece(script, piece->links[side]);
    }
    clusters_advance(&clusters, 0, false);
    return clusters.part_count;
}

/* The side's nearest column after the next piece of this one. */
static Link cut_nearest_after(const Script *script, Link at, Side side) {
    for (const Piece *piece = script_piece(script, at); script_closes(script, piece->rest);
         piece = script_piece(script, at)) {
        at = piece->links[side];
        if (!at.joins) {
            return at;
        }
    }
    return (Link){at.column, (uint8_t)(at.played + 1), false};
}

static uint32_t rows_of(uint64_t blocks) {
    return 64 - (uint32_t)__builtin_clzll(blocks | 1);
}

static bool cut_timeline(Cut *cut, Side side, Band *band) {
    const Script *script = cut->script;
    Timeline *timeline = &band->sides[side];
    uint64_t *parts = timeline->parts;
    Link at = {(uint16_t)(side == SIDE_LEFT ? cut->first - 1 : cut->end), 0, false};
    for (timeline->count = 0;; timeline->count++) {
        BandEvent *event = &timeline->events[timeline->count];
        const Piece *piece = script_next(script, at);
        cut->nearest[side][timeline->count] = at;
        *event = (BandEvent){.nearest = &script->columns[at.column].band,
                             .blocks = script_blocks(script, at),
                             .parts = parts};
        band->rows = MAX(band->rows, rows_of(event->blocks));
        if (piece == NULL || timeline->count == BAND_MAX_EVENTS ||
            parts + BAND_MAX_ROWS / 2 > timeline->parts + BAND_MAX_PARTS) {
            return piece == NULL;
        }
        event->cells = piece->cells;
        event->color = piece->color;
        event->size = script_size_toward(script, piece, side);
        event->part_count = (uint8_t)event_parts(script, piece, side, parts);
        parts += event->part_count;
        at = cut_nearest_after(script, at, side);
    }
}

bool cut_band(Cut *cut, const Scoring *scoring, Band *band) {
    const Script *script = cut->script;
    band->columns = cut->end - cut->first;
    band->planes = scoring->planes;
    band->closing = script->closing;
    band->values = scoring->values;
    band->rows = 0;
    memcpy(band->left_outside, script->left,
           (scoring->task->field->colors + 1) * sizeof *script->left);
    for (uint32_t i = 0; i < BAND_MAX_COLUMNS; i++) {
        const uint32_t x = i < band->columns ? cut->first + i : 0;
        band->inside[i] = &script->columns[x].band;
        band->rows = MAX(band->rows, rows_of(band->inside[i]->blocks));
        script_count_blocks(band->inside[i], band->planes, script_leftovers(script, x), -1,
                            band->left_outside);
    }
    return cut_timeline(cut, SIDE_LEFT, band) && cut_timeline(cut, SIDE_RIGHT, band);
}
