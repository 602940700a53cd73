#include "search/sweep/audit.h"

#include <stdlib.h>

enum { AUDIT_BLOCKS = 4096 }; /* a board with n times as many has every nth window checked */

/* Its memory is not the worker's, so that asserts change none of the search's choices. */
typedef struct {
    SubboardFrame frame;
    Subboard subboards[2];
    Field field;
    Flood flood;
} WindowAudit;

bool audit_subboard(const SubboardFrame *frame, const Subboard *subboard, const Field *field,
                    uint32_t removed) {
    bool agrees = true;
    for (uint32_t at = 0; at < subboard->columns + 2 * SUBBOARD_MARGIN; at++) {
        const uint32_t x = frame->job.x + at - SUBBOARD_MARGIN;
        const uint32_t height = x < field->columns ? field->heights[x] : 0;
        const uint8_t *cells = subboard->cells + (size_t)at * frame->stride + SWEEP_LANES;
        agrees &= subboard->heights[at] == height;
        for (uint32_t y = 0; y < frame->stride - SWEEP_LANES; y++) {
            const uint8_t color =
                frame->base + y < height ? field_at(field, x, frame->base + y) : 0;
            const uint32_t bit = frame->links.below + y;
            agrees &=
                cells[y] == color || (cells[y] == 0 && y + removed >= frame->rows + SWEEP_LANES);
            if (frame->job.links && at >= SUBBOARD_MARGIN && bit + removed < 64) {
                agrees &= (subboard->words[at - SUBBOARD_MARGIN] >> bit & 1) ==
                          (color == frame->job.first);
            }
        }
    }
    return agrees;
}

/* Plays a move on the subboard. False if it has no such move. */
static bool audit_play(SubboardFrame *frame, Subboard *child, const Subboard *subboard,
                       Move wanted) {
    subboard_find_groups(frame, subboard);
    for (SubboardMove move = {0}; subboard_preview(frame, subboard, &move);) {
        const Move found = subboard_move(frame, move.cell);
        if (found.x == wanted.x && found.y == wanted.y) {
            subboard_refine(frame, subboard, &move);
            subboard_play(frame, child, subboard, move);
            return true;
        }
    }
    return false;
}

static bool audit_moves(WindowAudit *audit, const Move *moves, uint32_t count, int32_t value) {
    SubboardFrame *frame = &audit->frame;
    for (uint32_t i = 0, removed = 0;; i++) {
        const Subboard *subboard = &audit->subboards[i % 2];
        if (!audit_subboard(frame, subboard, &audit->field, removed)) {
            return false;
        }
        if (i == count) {
            return subboard->value == value;
        }
        if (!audit_play(frame, &audit->subboards[1 - i % 2], subboard, moves[i])) {
            return false;
        }
        const uint32_t size = field_group(&audit->field, &audit->flood, moves[i]);
        if (size != frame->size) {
            /* The two may part only if the real group has a block that the subboard cannot see. */
            bool is_unseen = false;
            for (uint32_t cell = 0; cell < size; cell++) {
                const uint32_t y = field_cell(&audit->field, audit->flood.cells[cell]).y;
                is_unseen |= y + removed >= frame->base + frame->rows + SWEEP_LANES;
            }
            return is_unseen;
        }
        field_remove(&audit->field, &audit->flood, size, frame->closing);
        removed += size;
    }
}

bool audit_window(const SweepPlay *play, const SubboardJob *job, const Move *moves, uint32_t count,
                  int32_t value) {
    const Field *field = &play->game.field;
    const bool is_due = play->spent % (1 + field->width * field->height / AUDIT_BLOCKS) == 0;
    WindowAudit *audit = is_due ? calloc(1, sizeof *audit) : NULL;
    bool agrees = true;
    if (audit != NULL) {
        if (field_clone(&audit->field, field) && flood_init(&audit->flood, field)) {
            subboard_load(&audit->frame, audit->subboards, play, job);
            agrees = audit_moves(audit, moves, count, value);
        }
        flood_free(&audit->flood);
        field_free(&audit->field);
        free(audit);
    }
    return agrees;
}
