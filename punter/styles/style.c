#include "punter/styles/style.h"

#include <pthread.h>

#include "base/numbers.h"

static const Style *const styles[] = {&best_style, &lightning_style, &prototyp_style};

const char *style_name(size_t index) {
    return index < COUNT_OF(styles) ? styles[index]->name : NULL;
}

const Style *style_at(size_t index) {
    return styles[index];
}

uint32_t style_choose(const Style *style, const Turn *turn) {
    const Position *position = turn->position;
    uint32_t river = position->map.river_count > 0 ? style->choose(turn) : MAP_NONE;
    for (uint32_t other = 0; river == MAP_NONE && other < position->map.river_count; other++) {
        river = position_is_free(position, other) ? other : MAP_NONE;
    }
    return river;
}

void style_run_both(void *(*first)(void *), void *first_argument, void *(*second)(void *),
                    void *second_argument) {
    pthread_t thread;
    const bool has_thread = pthread_create(&thread, NULL, second, second_argument) == 0;
    first(first_argument);
    if (has_thread) {
        pthread_join(thread, NULL);
    } else {
        second(second_argument);
    }
}
