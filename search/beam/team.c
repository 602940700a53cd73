#include "search/beam/team.h"

#include <string.h>

#include "base/clock.h"
#include "base/platform.h"

enum {
    TEAM_CHUNK = 64, /* positions taken at once; neighbors are relatives, and share their boards */
    TEAM_HELPER_BYTES = 24 << 20,
};

/* A leader that is stopped before its first round dismisses nobody. */
#define TEAM_LONGEST_WAIT (2 * CLOCK_MILLISECOND)

/* What a worker has to itself, the leader too. */
typedef struct {
    PassTables tables; /* the pass's, but that its layers only tell their floors */
    Layer floors[KERNEL_MAX_BLOCKS + 1];
    Outbox outbox;
} Teammate;

typedef struct {
    Teammate member;
    Ranker ranker;
    Expander expander;
    Move moves[KERNEL_MAX_BLOCKS];
} Helper;

struct Team {
    Teammate leader;
    size_t helper_bytes;   /* for its boards and its history */
    pthread_mutex_t mutex; /* guards the rest, and the pass's coming layers */
    pthread_cond_t has_work, is_idle;
    bool is_dismissed, is_cut;
    Expander *model; /* the leader's; its settings stand still while a layer is open */
    PassTables *tables;
    const Layer *layer;
    uint32_t first, next, end; /* the layer's first node, and its positions still to be taken */
    uint32_t busy;
    uint64_t positions;
    Ending ending; /* the best of the helpers' */
    Move moves[KERNEL_MAX_BLOCKS];
};

static void *team_make(Worker *worker) {
    Team *team = worker_alloc(worker, sizeof *team);
    if (team == NULL || pthread_mutex_init(&team->mutex, NULL) != 0 ||
        pthread_cond_init(&team->is_idle, NULL) != 0 || !platform_cond_init(&team->has_work)) {
        return NULL;
    }
    team->ending.moves = team->moves;
    team->helper_bytes = MIN(worker_memory_left(worker) / 4, (size_t)TEAM_HELPER_BYTES);
    return team;
}

static void team_finish(void *shared) {
    Team *team = shared;
    pthread_cond_destroy(&team->has_work);
    pthread_cond_destroy(&team->is_idle);
    pthread_mutex_destroy(&team->mutex);
}

Team *team_join(Worker *worker) {
    static const Shared kind = {team_make, team_finish};
    return worker_settings(worker)->threads > 1 ? worker_shared(worker, &kind) : NULL;
}

size_t team_spare_memory(const Team *team, const Worker *worker) {
    const size_t left = worker_memory_left(worker);
    const size_t kept = MIN(team->helper_bytes + sizeof(Helper) + sizeof(ChildScan), left);
    return (worker_settings(worker)->threads - 1) * (left - kept);
}

static void ending_take(Ending *ending, const Ending *other, const Playout *start) {
    if (other->exists &&
        (!ending->exists ||
         outcome_compare(goal_guide(&start->task->goal), other->outcome, ending->outcome) > 0)) {
        ending->exists = true;
        ending->outcome = other->outcome;
        memcpy(ending->moves, other->moves, (other->outcome.moves - start->count) * sizeof(Move));
    }
}

/* With the lock. */
static void team_hand_in(Team *team, Teammate *member, uint32_t from) {
    Layers *layers = &team->tables->layers;
    Outbox *outbox = &member->outbox;
    for (uint32_t i = 0; i < outbox->count; i++) {
        Layer *layer = &layers->all[outbox->layers[i]];
        if (outbox->candidates[i].rank > layer->floor) {
            layers_add(layers, layer, &outbox->candidates[i]);
        }
    }
    outbox->count = 0;
    for (uint32_t i = from; i < layers->count; i++) {
        member->floors[i].floor = layers->all[i].floor;
    }
}

/* Takes chunks until none is left. It holds the lock between them. */
static void team_work(Team *team, Worker *worker, Teammate *member, Expander *expander) {
    const Candidate *items = team->layer->items;
    const uint32_t first = team->first;
    member->tables.layers.all = member->floors;
    expander->tables = &member->tables;
    expander->outbox = &member->outbox;
    team_hand_in(team, member, expander->layer);
    for (uint32_t i = 0, end = 0; !team->is_cut && (i < end || team->next < team->end);) {
        if (i == end) {
            i = team->next;
            end = team->next = MIN(i + TEAM_CHUNK, team->end);
        }
        pthread_mutex_unlock(&team->mutex);
        uint64_t positions = 0;
        bool goes_on = true;
        for (; goes_on && i < end && member->outbox.count <= OUTBOX_ROOM - KERNEL_MAX_BLOCKS; i++) {
            const uint64_t *board =
                tree_board(&member->tables.tree, &expander->ranker->scan, first + i);
            const uint32_t made = expand_node(expander, &items[i], first + i, board);
            positions += made;
            goes_on = worker_spend(worker, made);
        }
        pthread_mutex_lock(&team->mutex);
        team->positions += positions;
        team->is_cut |= !goes_on;
        team_hand_in(team, member, expander->layer);
    }
    team->next = team->end;
}

bool team_expand(Team *team, Worker *worker, Expander *expander, const Layer *layer, uint32_t first,
                 uint64_t *positions) {
    pthread_mutex_lock(&team->mutex);
    team->model = expander;
    team->tables = expander->tables;
    team->leader.tables = *expander->tables;
    team->layer = layer;
    team->first = first;
    team->next = 0;
    team->end = layer->count;
    team->positions = 0;
    pthread_cond_broadcast(&team->has_work);
    team_work(team, worker, &team->leader, expander);
    while (team->busy > 0) {
        pthread_cond_wait(&team->is_idle, &team->mutex);
    }
    expander->tables = team->tables;
    expander->outbox = NULL;
    ending_take(&expander->ending, &team->ending, expander->start);
    *positions += team->positions;
    const bool goes_on = !team->is_cut;
    pthread_mutex_unlock(&team->mutex);
    return goes_on;
}

void team_dismiss(Team *team) {
    if (team != NULL) {
        pthread_mutex_lock(&team->mutex);
        team->is_dismissed = true;
        pthread_cond_broadcast(&team->has_work);
        pthread_mutex_unlock(&team->mutex);
    }
}

/* NULL if memory is short. */
static Helper *helper_open(Worker *worker, const Expander *model, const PassTables *tables,
                           size_t bytes) {
    const Field *field = &model->start->field;
    Helper *helper = worker_alloc(worker, sizeof *helper);
    if (helper == NULL ||
        !ranker_prepare(&helper->ranker, worker, field, model->ranker->evaluator,
                        model->ranker->plan, 0) ||
        !tables_borrow(&helper->member.tables, tables, worker, field, bytes)) {
        return NULL;
    }
    helper->expander.ranker = &helper->ranker;
    helper->expander.start = model->start;
    helper->expander.few_moves = model->few_moves;
    helper->expander.ending.moves = helper->moves;
    return helper;
}

void team_help(Team *team, Worker *worker) {
    Helper *helper = NULL;
    pthread_mutex_lock(&team->mutex);
    while (!team->is_dismissed && !worker_stopping(worker)) {
        if (team->next == team->end) {
            platform_cond_wait(&team->has_work, &team->mutex, TEAM_LONGEST_WAIT);
            continue;
        }
        if (helper == NULL &&
            (helper = helper_open(worker, team->model, team->tables, team->helper_bytes)) == NULL) {
            break;
        }
        tree_follow(&helper->member.tables.tree, &team->tables->tree);
        helper->expander.layer = team->model->layer;
        helper->expander.cutoff = team->model->cutoff;
        team->busy++;
        team_work(team, worker, &helper->member, &helper->expander);
        ending_take(&team->ending, &helper->expander.ending, helper->expander.start);
        if (--team->busy == 0) {
            pthread_cond_signal(&team->is_idle);
        }
    }
    pthread_mutex_unlock(&team->mutex);
}
