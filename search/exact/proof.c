/* A position is *refuted* once no game through it can beat the shared best. Three things refute a
 * move without a search: the bound, the table, and having been refuted before a move that it
 * commutes with, since the other order then led to the same position with the same score. */
#include "search/exact/proof.h"

#include <assert.h>
#include <string.h>

#include "base/numbers.h"
#include "search/exact/bound.h"
#include "search/exact/strip_loss.h"
#include "search/exact/transposition.h"
#include "search/positions/arrays.h"
#include "search/positions/codec.h"

enum {
    PROOF_BATCH = 256, /* edges tried between looks at the clock, the best and the table's size */
    PROOF_BUSY_SLOTS = 2048,
    PROOF_BUSY_DEPTH = 6, /* deeper subtrees are too small to be worth keeping workers out of */
    PROOF_MIDDLING_POSITIONS = 8,
    PROOF_DEAR_POSITIONS = 128,
    PROOF_STRIP_BUDGET = 128, /* new strips that each batch may search */
};

#define PROOF_PUT_OFF INT64_MIN /* the rank of a move that another worker was busy with */

typedef struct {
    TranspositionTable table, strips;
    _Atomic uint64_t busy[PROOF_BUSY_SLOTS]; /* hashes of positions that a worker is inside */
} ProofShared;

/* A move that is still to be refuted. */
typedef struct {
    PackedMove branch;
    int64_t rank;        /* the highest is tried first */
    size_t child;        /* its position, as an index into the words */
    uint64_t hash;       /* of that position */
    TinyCells untouched; /* see tiny_play */
} ProofEdge;

typedef struct {
    ProofEdge arrival;
    Potential potential;
    int64_t score;
    TinyCells refuted;
    size_t first_edge, end_edge, end_word;
    uint64_t positions_before;
} ProofFrame;

struct Proof {
    Worker *worker;
    ProofShared *shared;
    size_t reserve;
    Playout playout;
    Codec codec;
    Bound bound;
    Strips strips;
    StripLoss strip_loss;
    Vector frames, edges, words;
    uint32_t depth; /* of the top frame */
    uint32_t counts[FIELD_MAX_COLORS + 1];
    uint32_t busy_depth;
    uint32_t stored; /* entries added since the last tt_grow */
    uint64_t positions;
    ProofStatus status;
    bool has_begun, has_best;
    Outcome best;
    uint64_t best_version;
};

static void *proof_make_shared(Worker *worker) {
    const Task *task = worker_task(worker);
    ProofShared *shared = worker_alloc(worker, sizeof *shared);
    Tiny tiny;
    if (shared == NULL ||
        !tt_open(&shared->table, worker, codec_words(task, codec_needs_depth(task))) ||
        (tiny_init(&tiny, task) && !tt_open(&shared->strips, worker, tiny.words / 2))) {
        return NULL;
    }
    return shared;
}

static const Shared proof_shared = {proof_make_shared, NULL};

Proof *proof_open(Worker *worker, size_t reserve) {
    Proof *proof = worker_alloc(worker, sizeof *proof);
    if (proof == NULL || (proof->shared = worker_shared(worker, &proof_shared)) == NULL ||
        !worker_alloc_playout(worker, &proof->playout, true) ||
        !bound_open(&proof->bound, worker)) {
        return NULL;
    }
    proof->worker = worker;
    proof->reserve = reserve;
    codec_init(&proof->codec, &proof->playout, codec_needs_depth(worker_task(worker)));
    if (proof->codec.is_tiny && worker_parameters(worker)->exact_strips != 0) {
        strips_init(&proof->strips, &proof->codec.tiny, proof->bound.rules.min_group,
                    &proof->shared->strips);
    }
    if (proof->strips.columns > 0) {
        strip_loss_init(&proof->strip_loss, &proof->bound);
    }
    proof->busy_depth = worker_settings(worker)->threads > 1 ? PROOF_BUSY_DEPTH : 0;
    proof->best_version = UINT64_MAX;
    return proof;
}

static inline ProofFrame *proof_frame(const Proof *proof, uint32_t depth) {
    return (ProofFrame *)proof->frames.data + depth;
}

static inline uint64_t *proof_position(const Proof *proof, const ProofEdge *edge) {
    return (uint64_t *)proof->words.data + edge->child;
}

static void proof_read_best(Proof *proof) {
    const uint64_t version = worker_best_version(proof->worker);
    if (version != proof->best_version) {
        proof->best_version = version;
        proof->has_best = worker_best(proof->worker, NULL, &proof->best);
    }
}

static inline bool proof_wants(const Proof *proof, Outcome outcome) {
    const Goal *goal = &proof->bound.goal;
    if (goal->clearing_only && outcome.left > 0) {
        return false;
    }
    if (goal->objective == OBJECTIVE_SCORE) {
        return !proof->has_best || outcome.score > proof->best.score;
    }
    return !proof->has_best || outcome_compare(goal->objective, outcome, proof->best) > 0;
}

/* The *lead* is what the table holds for a refuted position. Arriving there with no greater lead is
 * hopeless too. Under the score objective, minus the lead is an upper bound on the score still to
 * come. While there is no best game, only a position that cannot be cleared is refuted, and that
 * holds for any score. */
static inline int64_t proof_lead(const Proof *proof, int64_t score) {
    if (!proof->has_best) {
        return INT64_MAX;
    }
    return proof->bound.goal.objective == OBJECTIVE_SCORE ? score - proof->best.score : score;
}

static void proof_write_line(Proof *proof) {
    for (uint32_t depth = 1; depth <= proof->depth; depth++) {
        const PackedMove *branch = &proof_frame(proof, depth)->arrival.branch;
        proof->playout.moves[depth - 1] = codec_cell_of(&proof->codec, branch);
    }
}

#ifndef NDEBUG
/* Whether no position on the stack has a bound, less its strip loss, below this game's outcome.
 * The strips are a copy with no budget, so that the search goes on as if nothing had looked. */
static bool proof_bounds_hold(const Proof *proof, Outcome outcome) {
    Strips strips = proof->strips;
    uint32_t counts[TINY_MAX_COLORS + 1] = {0};
    bool holds = true;
    strips.budget = 0;
    for (uint32_t depth = 0; depth <= proof->depth; depth++) {
        const ProofFrame *frame = proof_frame(proof, depth);
        const uint64_t *position = proof_position(proof, &frame->arrival);
        Outcome ceiling = bound_outcome(&proof->bound, frame->potential, frame->score, depth);
        if (strips.columns > 0) {
            tiny_count(strips.tiny, position, counts);
            ceiling.score -= strip_loss_of(&proof->strip_loss, &strips, position, counts);
        }
        holds &= outcome_compare(proof->bound.goal.objective, ceiling, outcome) >= 0;
    }
    return holds;
}
#endif

static void proof_finish_game(Proof *proof, const ProofFrame *frame) {
    const Task *task = proof->playout.task;
    const int64_t ending = rules_ending(&task->rules, proof->counts, task->field->colors);
    const Outcome outcome = {frame->score + ending, frame->potential.blocks, proof->depth};
    if (proof_wants(proof, outcome)) {
        assert(proof_bounds_hold(proof, outcome));
        proof_write_line(proof);
        worker_offer(proof->worker, proof->playout.moves, proof->depth, outcome);
        proof->has_best = worker_best(proof->worker, NULL, &proof->best);
    }
}

static inline void proof_make_child(Proof *proof, const ProofFrame *frame, ProofEdge *edge) {
    uint64_t *child = proof_position(proof, edge);
    edge->untouched =
        codec_play(&proof->codec, proof_position(proof, &frame->arrival), &edge->branch, child);
    edge->hash = codec_hash(child, proof->codec.words);
    proof->positions++;
}

static inline void proof_refute(ProofFrame *frame, const PackedMove *branch) {
    frame->refuted.even |= branch->cells.even;
    frame->refuted.odd |= branch->cells.odd;
}

/* Strips are looked up only where a lower score would refute the move. */
static inline bool proof_strip_loss_refutes(Proof *proof, const ProofEdge *edge, Outcome ceiling) {
    if (proof->strips.columns == 0 ||
        proof_wants(proof, (Outcome){INT64_MIN, ceiling.left, ceiling.moves})) {
        return false;
    }
    proof->counts[edge->branch.color] -= edge->branch.size;
    ceiling.score -= strip_loss_of(&proof->strip_loss, &proof->strips, proof_position(proof, edge),
                                   proof->counts);
    proof->counts[edge->branch.color] += edge->branch.size;
    return !proof_wants(proof, ceiling);
}

/* Keeps the listed moves that the bound does not refute. On a tiny board all children are made at
 * once, so that their table entries are in the cache when their turn comes. On a larger board each
 * child is made when it is tried, always in the same words. */
static inline void proof_add_edges(Proof *proof, ProofFrame *frame, uint32_t count) {
    const Bound *bound = &proof->bound;
    const bool is_tiny = proof->codec.is_tiny;
    for (uint32_t i = 0; i < count; i++) {
        const PackedMove branch = codec_move_at(&proof->codec, i);
        const uint32_t blocks = proof->counts[branch.color];
        const Potential potential = bound_remove(bound, frame->potential, blocks, branch.size);
        const int64_t score = frame->score + bound->rows[branch.size].group;
        const Outcome ceiling = bound_outcome(bound, potential, score, proof->depth + 1);
        if (!proof_wants(proof, ceiling)) {
            proof_refute(frame, &branch);
            continue;
        }
        ProofEdge *edge = (ProofEdge *)proof->edges.data + frame->end_edge++;
        edge->branch = branch;
        edge->rank = ceiling.score;
        edge->child = frame->end_word;
        if (is_tiny) {
            proof_make_child(proof, frame, edge);
            if (proof_strip_loss_refutes(proof, edge, ceiling)) {
                proof_refute(frame, &branch);
                frame->end_edge--;
                continue;
            }
            frame->end_word += proof->codec.words;
            tt_prefetch_bucket(&proof->shared->table, edge->hash);
        }
    }
    frame->end_word += is_tiny ? 0 : proof->codec.words;
}

static inline bool proof_reserve(Proof *proof, const ProofFrame *frame, size_t moves) {
    const size_t words = frame->end_word + (proof->codec.is_tiny ? moves : 1) * proof->codec.words;
    Worker *worker = proof->worker;
    return vector_reserve(&proof->edges, worker, (frame->end_edge + moves) * sizeof(ProofEdge)) &&
           vector_reserve(&proof->words, worker, words * sizeof(uint64_t));
}

static inline void proof_expand(Proof *proof, ProofFrame *frame) {
    if (proof->depth == proof->bound.goal.max_moves) {
        proof_finish_game(proof, frame);
        return;
    }
    const uint32_t count =
        codec_list(&proof->codec, proof_position(proof, &frame->arrival), &frame->refuted);
    if (count == 0 && (frame->refuted.even | frame->refuted.odd) == 0) {
        proof_finish_game(proof, frame);
    } else if (proof_reserve(proof, frame, count)) {
        proof_add_edges(proof, frame, count);
        const ProofEdge *edges = proof->edges.data;
        for (size_t i = frame->first_edge; proof->codec.is_tiny && i < frame->end_edge; i++) {
            tt_prefetch_entry(&proof->shared->table, edges[i].hash);
        }
    } else {
        proof->status = PROOF_FAILED;
    }
}

static inline _Atomic uint64_t *proof_busy_slot(const Proof *proof, uint64_t hash) {
    return &proof->shared->busy[hash % PROOF_BUSY_SLOTS];
}

static inline void proof_descend(Proof *proof, const ProofEdge *edge, int64_t score) {
    if (!vector_reserve(&proof->frames, proof->worker,
                        (proof->depth + (size_t)2) * sizeof(ProofFrame))) {
        proof->status = PROOF_FAILED;
        return;
    }
    const ProofFrame *parent = proof_frame(proof, proof->depth++);
    ProofFrame *frame = proof_frame(proof, proof->depth);
    uint32_t *count = &proof->counts[edge->branch.color];
    frame->arrival = *edge;
    frame->potential = bound_remove(&proof->bound, parent->potential, *count, edge->branch.size);
    frame->score = score;
    frame->refuted.even = parent->refuted.even & edge->untouched.even;
    frame->refuted.odd = parent->refuted.odd & edge->untouched.odd;
    frame->first_edge = frame->end_edge = parent->end_edge;
    frame->end_word = parent->end_word;
    frame->positions_before = proof->positions;
    *count -= edge->branch.size;
    if (proof->depth <= proof->busy_depth) {
        atomic_store_explicit(proof_busy_slot(proof, edge->hash), edge->hash, memory_order_relaxed);
    }
    proof_expand(proof, frame);
}

/* Leaves the top frame, all of whose moves are refuted. */
static inline void proof_ascend(Proof *proof, const ProofFrame *frame) {
    if (proof->depth == 0) {
        proof->status = PROOF_COMPLETE;
        return;
    }
    const ProofEdge *edge = &frame->arrival;
    const uint64_t cost = proof->positions - frame->positions_before;
    const TtWorth worth =
        TT_CHEAP + (cost >= PROOF_MIDDLING_POSITIONS) + (cost >= PROOF_DEAR_POSITIONS);
    assert(edge->hash == codec_hash(proof_position(proof, edge), proof->codec.words));
    if (cost > 0) {
        proof->stored += tt_store(&proof->shared->table, edge->hash, proof_position(proof, edge),
                                  proof_lead(proof, frame->score), worth);
    }
    if (proof->depth <= proof->busy_depth) {
        atomic_store_explicit(proof_busy_slot(proof, edge->hash), 0, memory_order_relaxed);
    }
    proof->counts[edge->branch.color] += edge->branch.size;
    proof_refute(proof_frame(proof, --proof->depth), &edge->branch);
}

static inline void proof_try_best_edge(Proof *proof, ProofFrame *frame) {
    ProofEdge *edges = proof->edges.data;
    ProofEdge *best = &edges[frame->first_edge];
    for (ProofEdge *edge = best + 1; edge < edges + frame->end_edge; edge++) {
        best = edge->rank > best->rank ? edge : best;
    }
    if (!proof->codec.is_tiny) {
        proof_make_child(proof, frame, best);
    }
    if (proof->depth < proof->busy_depth && best->rank != PROOF_PUT_OFF &&
        atomic_load_explicit(proof_busy_slot(proof, best->hash), memory_order_relaxed) ==
            best->hash) {
        best->rank = PROOF_PUT_OFF;
        return;
    }
    const ProofEdge edge = *best;
    const int64_t score = frame->score + proof->bound.rows[edge.branch.size].group;
    *best = edges[--frame->end_edge];
    assert(edge.hash == codec_hash(proof_position(proof, &edge), proof->codec.words));
    if (tt_covers(&proof->shared->table, edge.hash, proof_position(proof, &edge),
                  proof_lead(proof, score))) {
        proof_refute(frame, &edge.branch);
    } else {
        proof_descend(proof, &edge, score);
    }
}

static void proof_begin(Proof *proof) {
    const Field *field = proof->playout.task->field;
    const uint32_t words = proof->codec.words;
    proof->has_begun = true;
    if (!vector_reserve(&proof->frames, proof->worker, sizeof(ProofFrame)) ||
        !vector_reserve(&proof->words, proof->worker, words * sizeof(uint64_t))) {
        proof->status = PROOF_FAILED;
        return;
    }
    ProofFrame *root = proof_frame(proof, 0);
    *root = (ProofFrame){.potential = bound_potential(&proof->bound, field->counts, field->colors),
                         .end_word = words};
    memcpy(proof->counts, field->counts, sizeof proof->counts);
    codec_pack(&proof->codec, field, 0, proof->words.data);
    proof_expand(proof, root);
}

static void proof_run_batch(Proof *proof) {
    const uint64_t left = worker_round_left(proof->worker);
    const uint64_t turns = proof->codec.is_tiny ? CLAMP(left, 1, PROOF_BATCH) : 1;
    for (uint64_t i = 0; i < turns && proof->status == PROOF_PAUSED; i++) {
        ProofFrame *frame = proof_frame(proof, proof->depth);
        if (frame->first_edge == frame->end_edge) {
            proof_ascend(proof, frame);
        } else {
            proof_try_best_edge(proof, frame);
        }
    }
}

ProofStatus proof_run(Proof *proof) {
    bool goes_on = true;
    while (goes_on && proof->status == PROOF_PAUSED) {
        const uint64_t before = proof->positions + proof->strips.moves;
        proof_read_best(proof);
        if (!proof->has_begun) {
            proof_begin(proof);
        }
        tt_grow(&proof->shared->table, proof->worker, proof->stored, proof->reserve);
        proof->stored = 0;
        if (proof->strips.columns > 0) {
            tt_grow(&proof->shared->strips, proof->worker, proof->strips.stored, proof->reserve);
            proof->strips.stored = 0;
            proof->strips.budget = PROOF_STRIP_BUDGET;
        }
        proof_run_batch(proof);
        goes_on = worker_spend(proof->worker, proof->positions + proof->strips.moves - before);
    }
    if (proof->status == PROOF_FAILED ||
        (proof->status == PROOF_PAUSED && worker_stopping(proof->worker))) {
        proof_write_line(proof);
        worker_offer_start(proof->worker, &proof->playout, proof->depth);
    }
    return proof->status;
}
