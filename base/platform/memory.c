/* Memory straight from the system. */
#include "base/platform/system.h"

#include <stdlib.h>
#include <sys/mman.h>

/* AddressSanitizer sees overruns only in memory that came from malloc. */
#if defined(__SANITIZE_ADDRESS__) || !defined(MAP_ANONYMOUS)
#define MAP_BY_MALLOC
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define MAP_BY_MALLOC
#endif
#endif

enum { HUGE_PAGE_BYTES = 2 << 20 };

#ifdef MAP_BY_MALLOC

/* calloc touches no page. The byte before the memory tells how far it was moved to be aligned. */
void *platform_map(size_t bytes) {
    uint8_t *block = calloc(1, bytes + 64);
    if (block == NULL) {
        return NULL;
    }
    const uint8_t skipped = (uint8_t)(64 - (uintptr_t)block % 64);
    block[skipped - 1] = skipped;
    return block + skipped;
}

void platform_unmap(void *memory, size_t bytes) {
    (void)bytes;
    free((uint8_t *)memory - ((uint8_t *)memory)[-1]);
}

#else

void *platform_map(size_t bytes) {
    void *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) {
        return NULL;
    }
#ifdef MADV_HUGEPAGE
    /* Huge pages spare the TLB, and the kernel frees them far faster at exit. */
    if (bytes >= (size_t)2 * HUGE_PAGE_BYTES) {
        madvise(memory, bytes, MADV_HUGEPAGE);
    }
#endif
    return memory;
}

void platform_unmap(void *memory, size_t bytes) {
    munmap(memory, bytes);
}

#endif
