#include "game/game.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

bool game_reserve(Game *game, uint32_t capacity) {
    if (capacity <= game->capacity) {
        return true;
    }
    capacity = MAX(capacity, game->capacity + game->capacity / 2);
    Move *moves = realloc(game->moves, capacity * sizeof *moves);
    if (moves == NULL) {
        return false;
    }
    game->moves = moves;
    game->capacity = capacity;
    return true;
}

bool game_push(Game *game, Move move) {
    return game_append(game, &move, 1);
}

bool game_append(Game *game, const Move *moves, uint32_t count) {
    if (count == 0) {
        return true;
    }
    if (!game_reserve(game, game->count + count)) {
        return false;
    }
    memcpy(game->moves + game->count, moves, count * sizeof *moves);
    game->count += count;
    return true;
}

void game_free(Game *game) {
    free(game->moves);
    *game = (Game){0};
}

Outcome game_replay(Field *field, Flood *flood, const Rules *rules, const Move *moves,
                    uint32_t count) {
    Outcome outcome = {0};
    for (; outcome.moves < count; outcome.moves++) {
        const uint32_t size = rules_play(rules, field, flood, moves[outcome.moves]);
        if (size == 0) {
            break;
        }
        outcome.score += rules_group(rules, size);
    }
    outcome.score += rules_ending(rules, field->counts, field->colors);
    outcome.left = field->blocks;
    return outcome;
}

int outcome_compare(Objective objective, Outcome a, Outcome b) {
    if (objective != OBJECTIVE_SCORE && a.left != b.left) {
        return a.left < b.left ? 1 : -1;
    }
    if (objective == OBJECTIVE_MOVES && a.moves != b.moves) {
        return a.moves < b.moves ? 1 : -1;
    }
    return (a.score > b.score) - (a.score < b.score);
}
