/* Decides what a line at the top of a grid is, by comparing it with the lines below. */
#ifndef SAMEBOT_FORMATS_BOARD_HEADING_H
#define SAMEBOT_FORMATS_BOARD_HEADING_H

#include "formats/board/row.h"

typedef enum {
    ROLE_ROW,
    ROLE_TITLE,
    ROLE_COUNT,   /* of boards or rows */
    ROLE_HEADER,  /* the size */
    ROLE_HEADING, /* the columns' names */
    ROLE_FRAME,   /* the same, above rows that begin with their numbers */
} Role;

/* A line, the next one, and the last one that is held. A missing line is a row of no cells. */
typedef struct {
    Row row, next, last;
    uint32_t recurring;  /* cells of `row` whose color appears again */
    bool expects_header; /* after a count of boards, or a grid that had one */
} Heading;

Role heading_role(const Heading *heading, const ReaderOptions *options);

bool heading_may_be_size(const Row *row);    /* two or three numbers */
bool heading_counts_columns(const Row *row); /* `0,1,2`, `1,2,3` or `A,B,C` */

#endif
