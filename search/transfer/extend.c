/* A state of the last automaton and a pile of the new column make a state of their product, which
 * reads the new column's takes but has a choice of ways. The subset construction removes that
 * choice: a *node* is a pile with all the states that its takes so far allow, each with its weight.
 * Merging the nodes that have the same future then leaves some hundred states of some ten thousand.
 */
#include "search/transfer/extend.h"

#include <string.h>

#include "base/numbers.h"

enum { EXTEND_EDGES_A_POSITION = 24 }; /* that take about as long */

#define EXTEND_NONE UINT32_MAX

/* A node's key in the catalog is its pile, and then `state << 8 | weight` in falling order. */
typedef struct {
    uint32_t next; /* with the same pile */
    uint32_t first_edge, edge_count;
    uint32_t state; /* into which it was merged */
    uint8_t spent;  /* the lightest way here, with its tolls */
    uint8_t rest;   /* and from here to the end, without */
} Node;

typedef struct {
    Extender *extender;
    Worker *worker;
    const Automaton *last;
    Automaton *next;
    uint32_t states, mark_words; /* of the last automaton, and for a bit each */
    uint32_t toll;
    uint32_t budget; /* the heaviest path that is kept, with its tolls */
    uint32_t least_dropped;
    uint32_t edge_count;
} Step;

/* For each state, the lightest way from it and this pile to the end, with its tolls. */
static uint8_t *extend_rests(const Step *step, uint32_t pile) {
    return (uint8_t *)step->extender->rests.data + (size_t)pile * step->states;
}

static Node *extend_node(const Step *step, uint32_t node) {
    return (Node *)step->extender->nodes.data + node;
}

static uint32_t *extend_head(const Step *step, uint32_t pile) {
    return (uint32_t *)step->extender->heads.data + pile;
}

static const Take *extend_takes(const Step *step, uint32_t pile) {
    return column_take(step->next->column, column_pile(step->next->column, pile)->first_take);
}

static ExtendStatus extend_spend(const Step *step, uint64_t edges) {
    return worker_spend(step->worker, 1 + edges / EXTEND_EDGES_A_POSITION) ? EXTEND_DONE
                                                                           : EXTEND_CUT;
}

static ExtendStatus extend_weigh_rests(const Step *step, uint32_t pile) {
    Seam *seam = &step->extender->seam;
    seam_face(seam, pile);
    const Take *takes = extend_takes(step, pile);
    const uint8_t *all = extend_rests(step, 0);
    for (uint32_t state = 0; state < step->states; state++) {
        uint32_t rest = state == 0 && pile == 0 ? 0 : AUTOMATON_NEVER;
        const Edge *end = automaton_edges(step->last, state + 1);
        for (const Edge *edge = seam_edges(seam, step->last, state); edge < end; edge++) {
            const SeamRange range = seam_range(seam, edge->take);
            for (uint32_t i = range.first; i < range.end; i++) {
                const Take *take = &takes[seam_mate(seam, i)];
                const uint32_t weight = edge->weight + take->gaps * step->toll;
                rest = MIN(rest, weight + all[(size_t)take->to * step->states + edge->to]);
            }
        }
        extend_rests(step, pile)[state] = (uint8_t)rest;
    }
    const Edge *end = automaton_edges(step->last, step->states);
    return extend_spend(step, 2 * (uint64_t)(end - automaton_edges(step->last, 0)));
}

/* Finds or makes the node whose key is in `words`. EXTEND_NONE if memory runs out. */
static uint32_t extend_reach(const Step *step, uint32_t length, uint32_t spent) {
    Extender *extender = step->extender;
    const uint32_t *words = extender->words.data;
    const uint32_t known = extender->subsets.count;
    const uint32_t node = catalog_add(&extender->subsets, step->worker, words, length);
    if (node == CATALOG_FULL ||
        !vector_reserve(&extender->nodes, step->worker, (known + 1) * sizeof(Node))) {
        return EXTEND_NONE;
    }
    if (node == known) {
        *extend_node(step, node) = (Node){.next = *extend_head(step, words[0]), .spent = UINT8_MAX};
        *extend_head(step, words[0]) = node;
    }
    extend_node(step, node)->spent = (uint8_t)MIN(extend_node(step, node)->spent, spent);
    return node;
}

/* While a node is expanded, each take of its pile gathers the states that it leads to. */
typedef struct {
    uint8_t *weights; /* by state; AUTOMATON_NEVER unless it is marked */
    uint64_t *marks;
} Gathering;

static Gathering extend_gathering(const Step *step, uint32_t take) {
    return (Gathering){(uint8_t *)step->extender->weights.data + (size_t)take * step->states,
                       (uint64_t *)step->extender->marks.data + (size_t)take * step->mark_words};
}

static void extend_gather(Gathering gathering, uint32_t state, uint32_t weight) {
    gathering.weights[state] = (uint8_t)MIN(gathering.weights[state], weight);
    gathering.marks[state / 64] |= UINT64_C(1) << state % 64;
}

/* Removes the highest state that is marked in this word, and returns it as in a node's key. */
static uint32_t extend_pick(Gathering gathering, uint32_t word) {
    const uint32_t bit = 63 - (uint32_t)__builtin_clzll(gathering.marks[word]);
    const uint32_t state = word * 64 + bit;
    const uint32_t weight = gathering.weights[state];
    gathering.marks[word] ^= UINT64_C(1) << bit;
    gathering.weights[state] = AUTOMATON_NEVER;
    return state << 8 | weight;
}

/* Follows every edge from the node's states, also from those that clicks on the left lead to: the
 * idle take gathers these. Returns how many edges that was. */
static uint64_t extend_scatter(Step *step, uint32_t node) {
    const Step fixed = *step; /* which no store of a weight can change */
    Seam *seam = &fixed.extender->seam;
    const CatalogEntry key = catalog_at(&fixed.extender->subsets, node);
    const Take *takes = extend_takes(&fixed, key.words[0]);
    const uint8_t *rests = extend_rests(&fixed, 0);
    const Gathering idle = extend_gathering(&fixed, 0);
    const uint32_t spent = extend_node(&fixed, node)->spent;
    uint32_t least_dropped = fixed.least_dropped;
    uint64_t edges = 0;
    for (uint32_t i = 1; i < key.length; i++) {
        extend_gather(idle, key.words[i] >> 8, key.words[i] & 0xFF);
    }
    for (uint32_t word = fixed.mark_words; word-- > 0;) {
        while (idle.marks[word] != 0) {
            const uint32_t picked = extend_pick(idle, word);
            const Edge *edge = seam_edges(seam, fixed.last, picked >> 8);
            const Edge *end = automaton_edges(fixed.last, (picked >> 8) + 1);
            for (edges += (uint64_t)(end - edge); edge < end; edge++) {
                const SeamRange range = seam_range(seam, edge->take);
                const uint32_t weight = (picked & 0xFF) + edge->weight;
                const uint32_t to = edge->to;
                for (uint32_t i = range.first; i < range.end; i++) {
                    const uint32_t take = seam_mate(seam, i);
                    const uint32_t rest = rests[(size_t)takes[take].to * fixed.states + to];
                    const uint32_t whole = spent + weight + takes[take].gaps * fixed.toll + rest;
                    if (whole <= fixed.budget) {
                        const Gathering gathering = {idle.weights + (size_t)take * fixed.states,
                                                     idle.marks + (size_t)take * fixed.mark_words};
                        extend_gather(gathering, to, weight);
                    } else if (rest != AUTOMATON_NEVER) {
                        least_dropped = MIN(least_dropped, whole);
                    }
                }
            }
        }
    }
    step->least_dropped = least_dropped;
    return edges;
}

/* Makes an edge of what a take has gathered, if anything. False if memory runs out. */
static bool extend_link(Step *step, uint32_t node, uint32_t pile, uint32_t take) {
    Extender *extender = step->extender;
    const Gathering gathering = extend_gathering(step, take);
    uint32_t *words = extender->words.data;
    uint32_t length = 1;
    uint32_t least = AUTOMATON_NEVER;
    for (uint32_t word = step->mark_words; word-- > 0;) {
        for (; gathering.marks[word] != 0; length++) {
            words[length] = extend_pick(gathering, word);
            least = MIN(least, words[length] & 0xFF);
        }
    }
    if (length == 1) {
        return true;
    }
    const Take *taken = &extend_takes(step, pile)[take];
    words[0] = taken->to;
    for (uint32_t i = 1; i < length; i++) {
        words[i] -= least;
    }
    const uint32_t spent = extend_node(step, node)->spent + least + taken->gaps * step->toll;
    const uint32_t to = extend_reach(step, length, spent);
    if (to == EXTEND_NONE ||
        !vector_reserve(&extender->edges, step->worker, (step->edge_count + 1) * sizeof(Edge))) {
        return false;
    }
    ((Edge *)extender->edges.data)[step->edge_count++] = (Edge){
        column_pile(step->next->column, pile)->first_take + take, to & 0xFFFFFF, least & 0xFF};
    extend_node(step, node)->edge_count++;
    return true;
}

static ExtendStatus extend_expand_nodes(Step *step, uint32_t pile) {
    uint32_t node = *extend_head(step, pile);
    seam_face(&step->extender->seam, pile);
    ExtendStatus status = EXTEND_DONE;
    for (; node != EXTEND_NONE && status == EXTEND_DONE; node = extend_node(step, node)->next) {
        status = extend_spend(step, extend_scatter(step, node));
        extend_node(step, node)->first_edge = step->edge_count;
        for (uint32_t take = 1; take < column_pile(step->next->column, pile)->take_count; take++) {
            if (!extend_link(step, node, pile, take)) {
                return EXTEND_NO_MEMORY;
            }
        }
    }
    return status;
}

/* Of a node of the empty pile. */
static uint32_t extend_last_rest(const Step *step, uint32_t node) {
    const CatalogEntry key = catalog_at(&step->extender->subsets, node);
    uint32_t rest = AUTOMATON_NEVER;
    for (uint32_t i = 1; i < key.length; i++) {
        rest = MIN(rest, (key.words[i] & 0xFF) + extend_rests(step, 0)[key.words[i] >> 8]);
    }
    return rest;
}

/* Gives a node its state, after those that it leads to. False if memory runs out. */
static bool extend_merge(const Step *step, uint32_t number, uint32_t pile) {
    Extender *extender = step->extender;
    Node *node = extend_node(step, number);
    Edge *edges = (Edge *)extender->edges.data + node->first_edge;
    uint32_t rest = pile == 0 ? extend_last_rest(step, number) : AUTOMATON_NEVER;
    for (uint32_t i = 0; i < node->edge_count; i++) {
        rest = MIN(rest, (uint32_t)edges[i].weight + extend_node(step, edges[i].to)->rest);
    }
    uint32_t *words = extender->words.data;
    for (uint32_t i = 0; i < node->edge_count; i++) {
        const Node *to = extend_node(step, edges[i].to);
        const uint32_t weight = (uint32_t)edges[i].weight + to->rest - rest;
        edges[i] = (Edge){edges[i].take, to->state & 0xFFFFFF, weight & 0xFF};
        words[2 * i] = edges[i].take;
        words[2 * i + 1] = to->state << 8 | weight;
    }
    node->rest = (uint8_t)rest;
    node->state = catalog_add(&extender->states, step->worker, words, 2 * node->edge_count);
    return node->state < step->next->state_count ||
           (node->state != CATALOG_FULL &&
            automaton_add(step->next, step->worker, pile, edges, node->edge_count));
}

static ExtendStatus extend_merge_nodes(const Step *step, uint32_t pile) {
    uint64_t edges = 0;
    for (uint32_t node = *extend_head(step, pile); node != EXTEND_NONE;
         node = extend_node(step, node)->next) {
        if (!extend_merge(step, node, pile)) {
            return EXTEND_NO_MEMORY;
        }
        edges += extend_node(step, node)->edge_count;
    }
    return extend_spend(step, edges);
}

static bool extend_fill(Vector *vector, Worker *worker, size_t bytes, int byte) {
    const bool has_room = vector_reserve(vector, worker, bytes);
    if (has_room) {
        memset(vector->data, byte, bytes);
    }
    return has_room;
}

static bool extend_prepare(const Step *step) {
    Extender *extender = step->extender;
    Worker *worker = step->worker;
    const Column *column = step->next->column;
    const size_t takes = column->most_takes;
    catalog_clear(&extender->subsets);
    catalog_clear(&extender->states);
    step->next->state_count = 0;
    return seam_init(&extender->seam, worker, step->last, column) &&
           vector_reserve(&extender->rests, worker, (size_t)column->pile_count * step->states) &&
           vector_reserve(&extender->words, worker,
                          (1 + step->states + 2 * takes) * sizeof(uint32_t)) &&
           vector_reserve(&extender->edges, worker, sizeof(Edge)) &&
           extend_fill(&extender->heads, worker, column->pile_count * sizeof(uint32_t), 0xFF) &&
           extend_fill(&extender->weights, worker, takes * step->states, AUTOMATON_NEVER) &&
           extend_fill(&extender->marks, worker, takes * step->mark_words * sizeof(uint64_t), 0);
}

ExtendStatus extend(Extender *extender, Worker *worker, const Automaton *last, Automaton *next,
                    ExtendLimits *limits) {
    Step step = {extender,
                 worker,
                 last,
                 next,
                 last->state_count,
                 (last->state_count + 63) / 64,
                 limits->toll,
                 .least_dropped = UINT32_MAX};
    const uint32_t piles = next->column->pile_count;
    ExtendStatus status = extend_prepare(&step) ? EXTEND_DONE : EXTEND_NO_MEMORY;
    for (uint32_t pile = 0; pile < piles && status == EXTEND_DONE; pile++) {
        status = extend_weigh_rests(&step, pile);
    }
    if (status != EXTEND_DONE) {
        return status;
    }
    const uint32_t least = extend_rests(&step, piles - 1)[last->start];
    if (least == AUTOMATON_NEVER || last->clicks + least > limits->most_clicks) {
        return EXTEND_HOPELESS;
    }
    step.budget = MIN(least + limits->slack, limits->most_clicks - last->clicks);
    memcpy(extender->words.data, (uint32_t[]){piles - 1, last->start << 8}, 2 * sizeof(uint32_t));
    status = extend_reach(&step, 2, 0) != EXTEND_NONE ? EXTEND_DONE : EXTEND_NO_MEMORY;
    for (uint32_t pile = piles; pile-- > 1 && status == EXTEND_DONE;) {
        status = extend_expand_nodes(&step, pile);
    }
    for (uint32_t pile = 0; pile < piles && status == EXTEND_DONE; pile++) {
        status = extend_merge_nodes(&step, pile);
    }
    if (status == EXTEND_DONE) {
        next->start = extend_node(&step, 0)->state;
        next->clicks = last->clicks + extend_node(&step, 0)->rest;
        /* A rest that is too heavy for its byte has been dropped as well. */
        const uint32_t dropped = MIN(step.least_dropped, AUTOMATON_NEVER);
        limits->has_dropped = dropped <= limits->most_clicks - last->clicks;
    }
    return status;
}
