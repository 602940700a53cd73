/* A set of lists of words, which numbers them in the order in which they were added. */
#ifndef SAMEBOT_SEARCH_TRANSFER_CATALOG_H
#define SAMEBOT_SEARCH_TRANSFER_CATALOG_H

#include "search/positions/arrays.h"

#define CATALOG_FULL UINT32_MAX

typedef struct {
    const uint32_t *words; /* they never move */
    uint32_t length, hash;
} CatalogEntry;

/* A zeroed catalog is empty. */
typedef struct {
    Vector entries, slots, pages;
    uint32_t count, slot_count;
    uint32_t page_count, pages_used, page_words_left;
} Catalog;

void catalog_clear(Catalog *catalog); /* it keeps its memory */

/* Adds a list unless it is there already, and returns its number. A new list's number is the former
 * count. CATALOG_FULL if memory runs out. */
uint32_t catalog_add(Catalog *catalog, Worker *worker, const uint32_t *words, uint32_t length);

static inline CatalogEntry catalog_at(const Catalog *catalog, uint32_t number) {
    return ((const CatalogEntry *)catalog->entries.data)[number];
}

#endif
