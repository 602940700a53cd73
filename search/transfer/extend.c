/* A state of the last automaton and a pile of the new column make a state of their *product*. The
 * product reads the new column's takes, but is not deterministic. The subset construction makes it
 * so: a *node* is a pile with all the states that its takes so far allow, each with its weight.
 * Merging the nodes that have the same future then leaves some hundred states of some ten
 * thousand. */
#include "search/transfer/extend.h"

#include <string.h>

#include "base/numbers.h"

enum { EXTEND_EDGES_A_POSITION = 24 }; /* so many edges take as long as a position */

#define EXTEND_NONE UINT32_MAX

/* A node's key in the catalog is its pile, and then `state << 8 | weight` in falling order. */
typedef struct {
    uint32_t next; /* the next node that has the same pile */
    uint32_t first_edge, edge_count;
    uint32_t state; /* into which it was merged */
    uint8_t spent;  /* the lightest way here, with its tolls */
    uint8_t rest;   /* the lightest way from here to the end, without tolls */
} SubsetNode;

typedef struct {
    Extender *extender;
    Worker *worker;
    const Automaton *last;
    Automaton *next;
    uint32_t states, mark_words; /* the last automaton's states, and words for a bit each */
    uint32_t toll;
    uint32_t budget; /* the heaviest path that is kept, with its tolls */
    uint32_t least_dropped;
    uint32_t edge_count;
} Product;

/* For each state, the lightest way from it and this pile to the end, with its tolls. */
static uint8_t *extend_rests(const Product *product, uint32_t pile) {
    return (uint8_t *)product->extender->rests.data + (size_t)pile * product->states;
}

static SubsetNode *extend_node(const Product *product, uint32_t node) {
    return (SubsetNode *)product->extender->nodes.data + node;
}

static uint32_t *extend_head(const Product *product, uint32_t pile) {
    return (uint32_t *)product->extender->heads.data + pile;
}

static const Take *extend_takes(const Product *product, uint32_t pile) {
    return column_take(product->next->column, column_pile(product->next->column, pile)->first_take);
}

static ExtendStatus extend_spend(const Product *product, uint64_t edges) {
    return worker_spend(product->worker, 1 + edges / EXTEND_EDGES_A_POSITION) ? EXTEND_DONE
                                                                              : EXTEND_CUT;
}

static ExtendStatus extend_weigh_rests(const Product *product, uint32_t pile) {
    Border *border = &product->extender->border;
    border_face(border, pile);
    const Take *takes = extend_takes(product, pile);
    const uint8_t *all = extend_rests(product, 0);
    for (uint32_t state = 0; state < product->states; state++) {
        uint32_t rest = state == 0 && pile == 0 ? 0 : AUTOMATON_NEVER;
        const Edge *end = automaton_edges(product->last, state + 1);
        for (const Edge *edge = border_edges(border, product->last, state); edge < end; edge++) {
            const BorderRange range = border_range(border, edge->take);
            for (uint32_t i = range.first; i < range.end; i++) {
                const Take *take = &takes[border_mate(border, i)];
                const uint32_t weight = edge->weight + take->gaps * product->toll;
                rest = MIN(rest, weight + all[(size_t)take->to * product->states + edge->to]);
            }
        }
        extend_rests(product, pile)[state] = (uint8_t)rest;
    }
    const Edge *end = automaton_edges(product->last, product->states);
    return extend_spend(product, 2 * (uint64_t)(end - automaton_edges(product->last, 0)));
}

/* Finds or makes the node whose key is in `words`. EXTEND_NONE if memory runs out. */
static uint32_t extend_reach(const Product *product, uint32_t length, uint32_t spent) {
    Extender *extender = product->extender;
    const uint32_t *words = extender->words.data;
    const uint32_t known = extender->subsets.count;
    const uint32_t node = catalog_add(&extender->subsets, product->worker, words, length);
    if (node == CATALOG_FULL ||
        !vector_reserve(&extender->nodes, product->worker, (known + 1) * sizeof(SubsetNode))) {
        return EXTEND_NONE;
    }
    if (node == known) {
        *extend_node(product, node) =
            (SubsetNode){.next = *extend_head(product, words[0]), .spent = UINT8_MAX};
        *extend_head(product, words[0]) = node;
    }
    extend_node(product, node)->spent = (uint8_t)MIN(extend_node(product, node)->spent, spent);
    return node;
}

/* While a node is expanded, each take of its pile gathers the states that it leads to. */
typedef struct {
    uint8_t *weights; /* by state; AUTOMATON_NEVER unless it is marked */
    uint64_t *marks;
} StateSet;

static StateSet extend_set_of(const Product *product, uint32_t take) {
    return (StateSet){(uint8_t *)product->extender->weights.data + (size_t)take * product->states,
                      (uint64_t *)product->extender->marks.data +
                          (size_t)take * product->mark_words};
}

static void extend_include(StateSet set, uint32_t state, uint32_t weight) {
    set.weights[state] = (uint8_t)MIN(set.weights[state], weight);
    set.marks[state / 64] |= UINT64_C(1) << state % 64;
}

/* Removes the highest state that is marked in this word, and returns it as in a node's key. */
static uint32_t extend_pick(StateSet set, uint32_t word) {
    const uint32_t bit = 63 - (uint32_t)__builtin_clzll(set.marks[word]);
    const uint32_t state = word * 64 + bit;
    const uint32_t weight = set.weights[state];
    set.marks[word] ^= UINT64_C(1) << bit;
    set.weights[state] = AUTOMATON_NEVER;
    return state << 8 | weight;
}

/* Follows every edge from the node's states. Clicks that leave the new column alone lead to further
 * states, which the idle take's set collects, and whose edges are followed too. Returns the number
 * of edges. */
static uint64_t extend_scatter(Product *product, uint32_t node) {
    const Product fixed = *product; /* a copy, which no store of a weight can alias */
    Border *border = &fixed.extender->border;
    const CatalogEntry key = catalog_at(&fixed.extender->subsets, node);
    const Take *takes = extend_takes(&fixed, key.words[0]);
    const uint8_t *rests = extend_rests(&fixed, 0);
    const StateSet idle = extend_set_of(&fixed, 0);
    const uint32_t spent = extend_node(&fixed, node)->spent;
    uint32_t least_dropped = fixed.least_dropped;
    uint64_t edges = 0;
    for (uint32_t i = 1; i < key.length; i++) {
        extend_include(idle, key.words[i] >> 8, key.words[i] & 0xFF);
    }
    for (uint32_t word = fixed.mark_words; word-- > 0;) {
        while (idle.marks[word] != 0) {
            const uint32_t picked = extend_pick(idle, word);
            const Edge *edge = border_edges(border, fixed.last, picked >> 8);
            const Edge *end = automaton_edges(fixed.last, (picked >> 8) + 1);
            for (edges += (uint64_t)(end - edge); edge < end; edge++) {
                const BorderRange range = border_range(border, edge->take);
                const uint32_t weight = (picked & 0xFF) + edge->weight;
                const uint32_t to = edge->to;
                for (uint32_t i = range.first; i < range.end; i++) {
                    const uint32_t take = border_mate(border, i);
                    const uint32_t rest = rests[(size_t)takes[take].to * fixed.states + to];
                    const uint32_t whole = spent + weight + takes[take].gaps * fixed.toll + rest;
                    if (whole <= fixed.budget) {
                        const StateSet set = {idle.weights + (size_t)take * fixed.states,
                                              idle.marks + (size_t)take * fixed.mark_words};
                        extend_include(set, to, weight);
                    } else if (rest != AUTOMATON_NEVER) {
                        least_dropped = MIN(least_dropped, whole);
                    }
                }
            }
        }
    }
    product->least_dropped = least_dropped;
    return edges;
}

/* Makes an edge of what a take has gathered, if anything. False if memory runs out. */
static bool extend_link(Product *product, uint32_t node, uint32_t pile, uint32_t take) {
    Extender *extender = product->extender;
    const StateSet set = extend_set_of(product, take);
    uint32_t *words = extender->words.data;
    uint32_t length = 1;
    uint32_t least = AUTOMATON_NEVER;
    for (uint32_t word = product->mark_words; word-- > 0;) {
        for (; set.marks[word] != 0; length++) {
            words[length] = extend_pick(set, word);
            least = MIN(least, words[length] & 0xFF);
        }
    }
    if (length == 1) {
        return true;
    }
    const Take *taken = &extend_takes(product, pile)[take];
    words[0] = taken->to;
    for (uint32_t i = 1; i < length; i++) {
        words[i] -= least;
    }
    const uint32_t spent = extend_node(product, node)->spent + least + taken->gaps * product->toll;
    const uint32_t to = extend_reach(product, length, spent);
    if (to == EXTEND_NONE || !vector_reserve(&extender->edges, product->worker,
                                             (product->edge_count + 1) * sizeof(Edge))) {
        return false;
    }
    ((Edge *)extender->edges.data)[product->edge_count++] = (Edge){
        column_pile(product->next->column, pile)->first_take + take, to & 0xFFFFFF, least & 0xFF};
    extend_node(product, node)->edge_count++;
    return true;
}

static ExtendStatus extend_expand_nodes(Product *product, uint32_t pile) {
    uint32_t node = *extend_head(product, pile);
    border_face(&product->extender->border, pile);
    ExtendStatus status = EXTEND_DONE;
    for (; node != EXTEND_NONE && status == EXTEND_DONE; node = extend_node(product, node)->next) {
        status = extend_spend(product, extend_scatter(product, node));
        extend_node(product, node)->first_edge = product->edge_count;
        for (uint32_t take = 1; take < column_pile(product->next->column, pile)->take_count;
             take++) {
            if (!extend_link(product, node, pile, take)) {
                return EXTEND_NO_MEMORY;
            }
        }
    }
    return status;
}

/* The lightest way to the end from a node of the empty pile. */
static uint32_t extend_last_rest(const Product *product, uint32_t node) {
    const CatalogEntry key = catalog_at(&product->extender->subsets, node);
    uint32_t rest = AUTOMATON_NEVER;
    for (uint32_t i = 1; i < key.length; i++) {
        rest = MIN(rest, (key.words[i] & 0xFF) + extend_rests(product, 0)[key.words[i] >> 8]);
    }
    return rest;
}

/* Merges a node into the state that has the same edges, or makes a new state. The nodes that it
 * leads to must have been merged. False if memory runs out. */
static bool extend_merge(const Product *product, uint32_t number, uint32_t pile) {
    Extender *extender = product->extender;
    SubsetNode *node = extend_node(product, number);
    Edge *edges = (Edge *)extender->edges.data + node->first_edge;
    uint32_t rest = pile == 0 ? extend_last_rest(product, number) : AUTOMATON_NEVER;
    for (uint32_t i = 0; i < node->edge_count; i++) {
        rest = MIN(rest, (uint32_t)edges[i].weight + extend_node(product, edges[i].to)->rest);
    }
    uint32_t *words = extender->words.data;
    for (uint32_t i = 0; i < node->edge_count; i++) {
        const SubsetNode *to = extend_node(product, edges[i].to);
        const uint32_t weight = (uint32_t)edges[i].weight + to->rest - rest;
        edges[i] = (Edge){edges[i].take, to->state & 0xFFFFFF, weight & 0xFF};
        words[2 * i] = edges[i].take;
        words[2 * i + 1] = to->state << 8 | weight;
    }
    node->rest = (uint8_t)rest;
    node->state = catalog_add(&extender->states, product->worker, words, 2 * node->edge_count);
    return node->state < product->next->state_count ||
           (node->state != CATALOG_FULL &&
            automaton_add(product->next, product->worker, pile, edges, node->edge_count));
}

static ExtendStatus extend_merge_nodes(const Product *product, uint32_t pile) {
    uint64_t edges = 0;
    for (uint32_t node = *extend_head(product, pile); node != EXTEND_NONE;
         node = extend_node(product, node)->next) {
        if (!extend_merge(product, node, pile)) {
            return EXTEND_NO_MEMORY;
        }
        edges += extend_node(product, node)->edge_count;
    }
    return extend_spend(product, edges);
}

static bool extend_fill(Vector *vector, Worker *worker, size_t bytes, int byte) {
    const bool has_room = vector_reserve(vector, worker, bytes);
    if (has_room) {
        memset(vector->data, byte, bytes);
    }
    return has_room;
}

static bool extend_prepare(const Product *product) {
    Extender *extender = product->extender;
    Worker *worker = product->worker;
    const ColumnGraph *column = product->next->column;
    const size_t takes = column->most_takes;
    catalog_clear(&extender->subsets);
    catalog_clear(&extender->states);
    product->next->state_count = 0;
    return border_init(&extender->border, worker, product->last, column) &&
           vector_reserve(&extender->rests, worker, (size_t)column->pile_count * product->states) &&
           vector_reserve(&extender->words, worker,
                          (1 + product->states + 2 * takes) * sizeof(uint32_t)) &&
           vector_reserve(&extender->edges, worker, sizeof(Edge)) &&
           extend_fill(&extender->heads, worker, column->pile_count * sizeof(uint32_t), 0xFF) &&
           extend_fill(&extender->weights, worker, takes * product->states, AUTOMATON_NEVER) &&
           extend_fill(&extender->marks, worker, takes * product->mark_words * sizeof(uint64_t), 0);
}

ExtendStatus extend(Extender *extender, Worker *worker, const Automaton *last, Automaton *next,
                    ExtendLimits *limits) {
    Product product = {extender,
                       worker,
                       last,
                       next,
                       last->state_count,
                       (last->state_count + 63) / 64,
                       limits->toll,
                       .least_dropped = UINT32_MAX};
    const uint32_t piles = next->column->pile_count;
    ExtendStatus status = extend_prepare(&product) ? EXTEND_DONE : EXTEND_NO_MEMORY;
    for (uint32_t pile = 0; pile < piles && status == EXTEND_DONE; pile++) {
        status = extend_weigh_rests(&product, pile);
    }
    if (status != EXTEND_DONE) {
        return status;
    }
    const uint32_t least = extend_rests(&product, piles - 1)[last->start];
    if (least == AUTOMATON_NEVER || last->clicks + least > limits->most_clicks) {
        return EXTEND_HOPELESS;
    }
    product.budget = MIN(least + limits->slack, limits->most_clicks - last->clicks);
    memcpy(extender->words.data, (uint32_t[]){piles - 1, last->start << 8}, 2 * sizeof(uint32_t));
    status = extend_reach(&product, 2, 0) != EXTEND_NONE ? EXTEND_DONE : EXTEND_NO_MEMORY;
    for (uint32_t pile = piles; pile-- > 1 && status == EXTEND_DONE;) {
        status = extend_expand_nodes(&product, pile);
    }
    for (uint32_t pile = 0; pile < piles && status == EXTEND_DONE; pile++) {
        status = extend_merge_nodes(&product, pile);
    }
    if (status == EXTEND_DONE) {
        next->start = extend_node(&product, 0)->state;
        next->clicks = last->clicks + extend_node(&product, 0)->rest;
        /* A rest that is too heavy for its byte has been dropped as well. */
        const uint32_t dropped = MIN(product.least_dropped, AUTOMATON_NEVER);
        limits->has_dropped = dropped <= limits->most_clicks - last->clicks;
    }
    return status;
}
