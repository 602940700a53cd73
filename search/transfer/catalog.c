#include "search/transfer/catalog.h"

#include <string.h>

#include "base/numbers.h"

enum {
    CATALOG_PAGE_WORDS = 1 << 16,
    CATALOG_LEAST_SLOTS = 1 << 10,
    CATALOG_MOST_SLOTS = 1 << 22, /* growing further would keep a worker from stopping in time */
};

void catalog_clear(Catalog *catalog) {
    catalog->count = catalog->slot_count = 0;
    catalog->pages_used = catalog->page_words_left = 0;
}

static uint32_t catalog_hash(const uint32_t *words, uint32_t length) {
    uint64_t sum = length;
    for (uint32_t i = 0; i < length; i++) {
        sum = (sum << 23 | sum >> 41) + words[i] * UINT64_C(0x9E3779B97F4A7C15);
    }
    return (uint32_t)rng_mix(sum);
}

/* A slot holds an entry's number plus one, or 0. */
static uint32_t *catalog_slot(const Catalog *catalog, CatalogEntry wanted) {
    for (uint32_t place = wanted.hash;; place++) {
        uint32_t *slot = (uint32_t *)catalog->slots.data + (place & (catalog->slot_count - 1));
        if (*slot == 0) {
            return slot;
        }
        const CatalogEntry entry = catalog_at(catalog, *slot - 1);
        if (entry.hash == wanted.hash && entry.length == wanted.length &&
            memcmp(entry.words, wanted.words, entry.length * sizeof *entry.words) == 0) {
            return slot;
        }
    }
}

static bool catalog_grow(Catalog *catalog, Worker *worker) {
    const uint32_t slots = MAX(2 * catalog->slot_count, CATALOG_LEAST_SLOTS);
    if (slots > CATALOG_MOST_SLOTS ||
        !vector_reserve(&catalog->entries, worker, slots / 2 * sizeof(CatalogEntry)) ||
        !vector_reserve(&catalog->slots, worker, slots * sizeof(uint32_t))) {
        return false;
    }
    catalog->slot_count = slots;
    memset(catalog->slots.data, 0, slots * sizeof(uint32_t));
    for (uint32_t number = 0; number < catalog->count; number++) {
        *catalog_slot(catalog, catalog_at(catalog, number)) = number + 1;
    }
    return true;
}

static bool catalog_add_page(Catalog *catalog, Worker *worker) {
    Vector page = {0};
    if (!vector_reserve(&catalog->pages, worker, (catalog->page_count + 1) * sizeof page) ||
        !vector_reserve(&page, worker, CATALOG_PAGE_WORDS * sizeof(uint32_t))) {
        return false;
    }
    ((Vector *)catalog->pages.data)[catalog->page_count++] = page;
    return true;
}

/* Room for a list in the pages, or NULL if memory runs out. */
static uint32_t *catalog_room(Catalog *catalog, Worker *worker, uint32_t length) {
    if (length >= catalog->page_words_left) {
        if (length >= CATALOG_PAGE_WORDS ||
            (catalog->pages_used == catalog->page_count && !catalog_add_page(catalog, worker))) {
            return NULL;
        }
        catalog->pages_used++;
        catalog->page_words_left = CATALOG_PAGE_WORDS;
    }
    uint32_t *page = ((Vector *)catalog->pages.data)[catalog->pages_used - 1].data;
    uint32_t *room = page + CATALOG_PAGE_WORDS - catalog->page_words_left;
    catalog->page_words_left -= length;
    return room;
}

uint32_t catalog_add(Catalog *catalog, Worker *worker, const uint32_t *words, uint32_t length) {
    if (catalog->count == catalog->slot_count / 2 && !catalog_grow(catalog, worker)) {
        return CATALOG_FULL;
    }
    CatalogEntry entry = {words, length, catalog_hash(words, length)};
    uint32_t *slot = catalog_slot(catalog, entry);
    if (*slot == 0) {
        uint32_t *room = catalog_room(catalog, worker, length);
        if (room == NULL) {
            return CATALOG_FULL;
        }
        entry.words = memcpy(room, words, length * sizeof *words);
        ((CatalogEntry *)catalog->entries.data)[catalog->count] = entry;
        *slot = ++catalog->count;
    }
    return *slot - 1;
}
