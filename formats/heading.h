/* Which lines above a grid are no rows of it. A wrong guess either way loses or gains a row, so
 * each asks for several signs. */
#ifndef SAMEBOT_FORMATS_HEADING_H
#define SAMEBOT_FORMATS_HEADING_H

#include "formats/row.h"

bool heading_may_be_size(const Row *row);    /* two or three numbers */
bool heading_is_word(const Row *row);        /* `Puzzle` rather than `rrgb` */
bool heading_counts_columns(const Row *row); /* `0,1,2`, `1,2,3` or `A,B,C` */
bool heading_is_damaged_row(const Row *row); /* it failed to parse, but is mostly cells */
bool heading_is_stranger(const Row *row, uint32_t other_letters); /* has letters all its own */

/* Both lines could be rows. */
bool heading_is_title(const Row *row, const Row *next);
bool heading_is_size(const Row *row, const Row *next, FirstRow first_row);

/* The number on a line that holds only one, and cannot be a row above `next`; else 0. */
uint32_t heading_count(const Row *row, const Row *next);

#endif
