/* Checks the sweep's windows against the plain field. This is slow, and only for asserts. */
#ifndef SAMEBOT_SEARCH_SWEEP_AUDIT_H
#define SAMEBOT_SEARCH_SWEEP_AUDIT_H

#include "search/sweep/subboard.h"

/* Whether the subboard has the field's heights and blocks. `removed` blocks have gone since it was
 * loaded, so up to that many in a column may have fallen in from above without its seeing them. */
bool audit_subboard(const SubboardFrame *frame, const Subboard *subboard, const Field *field,
                    uint32_t removed);

/* Whether a line of moves in the job's window has this value, and keeps a subboard in agreement
 * with a copy of the game's field. On a large board only some of the calls check anything. */
bool audit_window(const SweepPlay *play, const SubboardJob *job, const Move *moves, uint32_t count,
                  int32_t value);

#endif
