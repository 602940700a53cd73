#include "punter/styles/endgame.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

#define ENDGAME_MARGIN 0.01F /* the worth of the widest lead, beside 1 for a win */

enum {
    ENDGAME_RIVERS = 12,
    ENDGAME_SETS = 1 << ENDGAME_RIVERS,
    ENDGAME_STATES = 531441 /* 3 to the power of the rivers */
};

typedef struct {
    float hope;     /* the mean outcome against a greedy rival, and a little for the lead */
    int8_t outcome; /* of perfect play: -1, 0 or 1 */
    uint8_t choice; /* our river, where it is our move */
} Prospect;

/* A set has a bit for each free river, and a state a ternary digit: free, ours or theirs. */
typedef struct {
    Turn turn;
    uint32_t rivers[ENDGAME_RIVERS];
    uint32_t count, moves;
    int64_t scores[2][ENDGAME_SETS]; /* ours and theirs, by the set that is taken */
    uint32_t digits[ENDGAME_SETS];   /* the set's bits, read as ternary digits */
    Prospect prospects[ENDGAME_STATES];
} Endgame;

static Prospect *prospect_at(Endgame *endgame, uint32_t ours, uint32_t theirs) {
    return &endgame->prospects[endgame->digits[ours] + 2 * endgame->digits[theirs]];
}

/* False if time or memory runs out. */
static bool score_sets(Endgame *endgame) {
    Position position = *endgame->turn.position;
    const size_t bytes = position.map.river_count * sizeof *position.holders;
    uint32_t *sets = calloc(position.map.site_count + 1, sizeof *sets);
    position.holders = malloc(bytes);
    bool ok = sets && position.holders;
    if (ok) {
        memcpy(position.holders, endgame->turn.position->holders, bytes);
    }
    for (uint32_t set = 0; ok && set < 1U << endgame->count; set++) {
        if (count_ones(set) > (endgame->moves + 1) / 2) {
            continue; /* more than either side has moves for */
        }
        for (uint32_t side = 0; ok && side < 2; side++) {
            const uint32_t punter = endgame->turn.me ^ side;
            for (uint32_t i = 0; i < endgame->count; i++) {
                position.holders[endgame->rivers[i]].owner =
                    (uint8_t)((set >> i & 1) != 0 ? punter : POSITION_NOBODY);
            }
            endgame->scores[side][set] = position_score(&position, punter, sets);
            ok = turn_has_time(&endgame->turn);
        }
    }
    free(position.holders);
    free(sets);
    return ok;
}

static Prospect judge_end(int64_t ours, int64_t theirs) {
    const int outcome = (ours > theirs) - (ours < theirs);
    const float lead = (float)(ours - theirs) / (float)(ours + theirs + 1);
    return (Prospect){(float)outcome + ENDGAME_MARGIN * lead, .outcome = (int8_t)outcome};
}

static Prospect judge_our_move(Endgame *endgame, uint32_t ours, uint32_t theirs) {
    Prospect best = {.outcome = INT8_MIN};
    for (uint32_t i = 0; i < endgame->count; i++) {
        if (((ours | theirs) >> i & 1) == 0) {
            const Prospect *next = prospect_at(endgame, ours | 1U << i, theirs);
            if (next->outcome == best.outcome ? next->hope > best.hope
                                              : next->outcome > best.outcome) {
                best = (Prospect){next->hope, next->outcome, (uint8_t)i};
            }
        }
    }
    return best;
}

static Prospect judge_their_move(Endgame *endgame, uint32_t ours, uint32_t theirs) {
    Prospect worst = {.outcome = INT8_MAX};
    int64_t most = -1;
    float ties = 0;
    for (uint32_t i = 0; i < endgame->count; i++) {
        if (((ours | theirs) >> i & 1) == 0) {
            const Prospect *next = prospect_at(endgame, ours, theirs | 1U << i);
            const int64_t score = endgame->scores[1][theirs | 1U << i];
            worst.outcome = (int8_t)MIN(worst.outcome, next->outcome);
            if (score >= most) {
                ties = score > most ? 1 : ties + 1;
                worst.hope += (next->hope - worst.hope) / ties;
                most = score;
            }
        }
    }
    return worst;
}

static Prospect judge_state(Endgame *endgame, uint32_t ours, uint32_t theirs, uint32_t played) {
    if (played == endgame->moves) {
        return judge_end(endgame->scores[0][ours], endgame->scores[1][theirs]);
    }
    return played % 2 == 0 ? judge_our_move(endgame, ours, theirs)
                           : judge_their_move(endgame, ours, theirs);
}

/* Sets fall, so a state comes after all that it leads to. False if time runs out. */
static bool judge_states(Endgame *endgame) {
    const uint32_t all = (1U << endgame->count) - 1;
    for (uint32_t set = 1; set <= all; set++) {
        endgame->digits[set] = 3 * endgame->digits[set / 2] + set % 2;
    }
    for (uint32_t ours = all + 1; ours-- > 0;) {
        uint32_t theirs = 0;
        do {
            theirs = (theirs - 1) & all & ~ours;
            const uint32_t played = count_ones(ours | theirs);
            if (played <= endgame->moves && count_ones(theirs) == played / 2) {
                *prospect_at(endgame, ours, theirs) = judge_state(endgame, ours, theirs, played);
            }
        } while (theirs != 0);
        if (!turn_has_time(&endgame->turn)) {
            return false;
        }
    }
    return true;
}

uint32_t endgame_choose(const Turn *turn) {
    const Position *position = turn->position;
    if (position->punters != 2 || position->extensions.futures || position->extensions.options) {
        return MAP_NONE;
    }
    uint32_t count = 0;
    for (uint32_t river = 0; river < position->map.river_count; river++) {
        count += position_is_free(position, river);
    }
    const uint32_t moves = MIN(count, position->map.river_count - turn->played);
    Endgame *endgame = count <= ENDGAME_RIVERS && moves > 0 ? calloc(1, sizeof *endgame) : NULL;
    if (!endgame) {
        return MAP_NONE;
    }
    endgame->turn = *turn;
    endgame->turn.deadline -= (turn->deadline - clock_now(&turn->clock)) / 2;
    endgame->moves = moves;
    for (uint32_t river = 0; endgame->count < count; river++) {
        if (position_is_free(position, river)) {
            endgame->rivers[endgame->count++] = river;
        }
    }
    const bool is_solved = score_sets(endgame) && judge_states(endgame);
    const uint32_t river = is_solved ? endgame->rivers[endgame->prospects[0].choice] : MAP_NONE;
    free(endgame);
    return river;
}
