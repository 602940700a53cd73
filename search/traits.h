/* The parameters suit a board of 15 by 15 in five colors. For any other, each is shifted by how
 * far the board has each of a few traits. */
#ifndef SAMEBOT_SEARCH_TRAITS_H
#define SAMEBOT_SEARCH_TRAITS_H

#include "field.h"
#include "search/parameters.h"

/* A board has a trait in full at 30 rows, 64 rows, 60 columns, and 6.5 equally common colors. It
 * has the last while the goal puts clearing first and no game has cleared it yet. */
typedef enum { TRAIT_TALL, TRAIT_TOWERING, TRAIT_WIDE, TRAIT_MOTLEY, TRAIT_CLEARING, TRAITS } Trait;

/* What each trait adds in full. */
extern const Parameters trait_shifts[TRAITS];

/* The results stay within the parameters' ranges. */
void traits_apply(const Parameters shifts[TRAITS], const Field *field, bool is_clearing,
                  Parameters *parameters);

/* How well a color of so many blocks can be gathered. The lone blocks left in a column grow with
 * the number of colors and hardly with its height, so that goes by the height times the square of
 * the color's share, here in hundredths. */
static inline uint64_t traits_ease(const Field *field, uint64_t count) {
    return count * count * 100 / field->blocks / field->columns;
}

#endif
