/* Arrays that grow by one item at a time. */
#ifndef SAMEBOT_COMMANDS_TOURNAMENT_ARRAY_H
#define SAMEBOT_COMMANDS_TOURNAMENT_ARRAY_H

#include <stdlib.h>

/* Returns the array with room for one more than its `count` items. If memory runs out it returns
 * NULL, and the array stays as it was. The room doubles when the count is a power of two. */
static inline void *array_grow(void *items, size_t count, size_t size) {
    return (count & (count - 1)) == 0 ? realloc(items, (2 * count + 1) * size) : items;
}

#endif
