#include "search/beam/network/model.h"

#include <stdlib.h>

extern const Network standard_network, contest_network, blocks_network, moves_network;

const Model model_table[MODEL_COUNT] = {
    [MODEL_STANDARD] = {"standard", &standard_network, "standard", OBJECTIVE_SCORE, 0},
    [MODEL_CONTEST] = {"contest", &contest_network, "contest", OBJECTIVE_SCORE, 0},
    [MODEL_BLOCKS] = {"blocks", &blocks_network, "standard", OBJECTIVE_BLOCKS, 0},
    [MODEL_MOVES] = {"moves", &moves_network, "standard", OBJECTIVE_MOVES, 96 * RANK_POINT},
};

/* A clearing bonus matters once it is this fraction of what the commonest color can bring. */
enum { BONUS_SHARE = 7 };

/* What one group of `count` gains over the same blocks in the smallest groups. */
static int64_t gathering_gain(const Rules *rules, uint32_t count) {
    const uint32_t smallest = MAX(rules->min_group, 1);
    return count < smallest
               ? 0
               : rules_group(rules, count) - count / smallest * rules_group(rules, smallest);
}

bool rules_reward_gathering(const Rules *rules, const Field *field) {
    const uint32_t count = field_commonest_count(field);
    return gathering_gain(rules, count - count % rules->min_group) > 0;
}

ModelId model_for_score(const Rules *rules, const Field *field) {
    const uint32_t most = field_commonest_count(field);
    const bool clearing_pays = rules_leftover(rules, 0) > gathering_gain(rules, most) / BONUS_SHARE;
    return clearing_pays ? MODEL_STANDARD : MODEL_CONTEST;
}

Ranking ranking_make(const Model *model, const Rules *rules, const Field *field) {
    Ranking ranking = {.model = model};
    if (model->objective != OBJECTIVE_SCORE) {
        return ranking;
    }
    const uint32_t count = field_commonest_count(field);
    int64_t trained = gathering_gain(&rules_preset(model->preset)->rules, count);
    int64_t actual = llabs(gathering_gain(rules, count));
    if (trained <= 0 || actual == 0) {
        trained = 1;
        actual = MAX(1, llabs(rules_group(rules, MIN(count, rules->min_group))));
    }
    while (actual >> ranking.shift > trained * 2) {
        ranking.shift++;
    }
    ranking.factor = MIN(trained * RANK_POINT * 256 / (actual >> ranking.shift), 1 << 24);
    return ranking;
}
