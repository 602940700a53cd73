/* Plays a random game, then backs up through it, following every step from each position. */
#include "search/classic/random.h"

#include "base/numbers.h"
#include "search/classic/judge.h"
#include "search/strategy.h"

typedef struct {
    Judge judge;
    Rng rng;
    bool is_backing_up;
    uint32_t kept; /* moves of the random game that the present one shares */
    uint32_t step;
} RandomSearch;

uint64_t random_seed(uint32_t worker, uint64_t seed) {
    static const uint64_t seeds[] = {0xBADF00D, 0xC0DED00D, 0x1337C0DE, 0x31415927};
    /* rng_mix leaves 0 as it is. */
    return seeds[worker % COUNT_OF(seeds)] ^ rng_mix(seed + rng_mix(worker / COUNT_OF(seeds)));
}

static void *random_open(Worker *worker, uint32_t argument) {
    (void)argument;
    RandomSearch *search = worker_alloc(worker, sizeof *search);
    if (search == NULL || !judge_open(&search->judge, worker)) {
        worker_release(worker, search);
        return NULL;
    }
    search->rng = (Rng){random_seed(worker_index(worker), worker_settings(worker)->seed)};
    search->is_backing_up = false;
    return search;
}

/* Goes to the next step, else one move back, else to a new random game. */
static void random_next_game(RandomSearch *search) {
    if (++search->step == STEP_COUNT) {
        search->step = 0;
        search->is_backing_up = search->kept-- > 0;
    }
    desk_reset(&search->judge.desk);
    judge_by(&search->judge, step_table[search->step].cost);
}

static void random_advance(RandomSearch *search) {
    Desk *desk = &search->judge.desk;
    if (search->is_backing_up) {
        /* Each game overwrites only the moves that the next ones no longer share. */
        if (desk->count < search->kept) {
            desk_play(desk, desk->moves[desk->count]);
        } else if (!judge_follow(&search->judge)) {
            random_next_game(search);
        }
        return;
    }
    const uint32_t moves = desk_list(desk);
    if (moves > 0) {
        desk_play(desk, desk->groups[rng_below(&search->rng, moves)].move);
        return;
    }
    desk_offer(desk);
    search->kept = desk->count;
    search->step = STEP_COUNT - 1;
    random_next_game(search);
}

static bool random_round(Worker *worker, void *state) {
    RandomSearch *search = state;
    do {
        random_advance(search);
    } while (worker_spend(worker, 1));
    desk_offer_if_stopping(&search->judge.desk);
    return true;
}

static void random_close(Worker *worker, void *state) {
    judge_close(&((RandomSearch *)state)->judge);
    worker_release(worker, state);
}

const Strategy random_strategy = {
    .name = "random",
    .summary = "a random game, then every step from each of its positions",
    .open = random_open,
    .round = random_round,
    .close = random_close,
};
