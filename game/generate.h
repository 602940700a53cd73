/* Random boards. */
#ifndef SAMEBOT_GAME_GENERATE_H
#define SAMEBOT_GAME_GENERATE_H

#include "field.h"

/* Makes a full field of uniformly drawn colors; false when memory runs out. Users name boards by
 * their seed, so a seed's board never changes. */
bool generate_field(Field *field, uint32_t width, uint32_t height, uint32_t colors, uint64_t seed);

/* The same for a board like a small picture: stripes of background, and strokes over them. */
bool generate_picture(Field *field, uint32_t width, uint32_t height, uint32_t colors,
                      uint64_t seed);

#endif
