/* What the annealer relies on, checked from scratch. These are slow, and only for asserts. */
#ifndef SAMEBOT_SEARCH_ANNEAL_AUDIT_H
#define SAMEBOT_SEARCH_ANNEAL_AUDIT_H

#include "search/anneal/recorder.h"

/* Whether the pieces of each move link to each other, in one color. */
bool audit_links(const Script *script);

/* Whether the script is a finished game on the plain field, with the totals, the blocks left and
 * the value that it records. This overwrites the recorder's field. */
bool audit_replay(Recorder *recorder, const Script *script);

/* Whether the line plays each event of both sides, and takes no block twice. */
bool audit_line(const Band *band, const BandLine *line);

/* Whether the line has the value that the kernel gave for it. */
bool audit_value(const Band *band, const BandLine *line, int32_t value);

#endif
