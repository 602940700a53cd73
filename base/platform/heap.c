/* Changes malloc's settings. A program may do that, but the library must not. */
#include "base/platform/system.h"

#ifdef __linux__
#include <malloc.h>
#endif

void platform_tame_malloc(void) {
#ifdef M_ARENA_MAX
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
#endif
}
