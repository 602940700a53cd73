#include "search/anneal/annealer.h"

#include <assert.h>
#include <string.h>

#include "base/numbers.h"
#include "search/anneal/audit.h"
#include "search/anneal/price.h"
#include "search/anneal/rebase.h"

enum {
    ANNEALER_LOW_STATES_A_POSITION = 2,
    ANNEALER_POSITIONS_A_MOVE = 1, /* of the band's line: to cut it out and weave it in */
};

/* The tallest column that a script of this field can have. */
static uint32_t annealer_rows(const Annealer *annealer) {
    const Field *field = annealer->scoring.task->field;
    return MIN(field->height, annealer->recorder.most_rows);
}

void annealer_set_phase(Annealer *annealer, Phase phase) {
    Worker *worker = annealer->worker;
    worker_set_clearing(worker, phase == PHASE_CLEARING);
    annealer->scoring =
        scoring_make(worker_task(worker), worker_parameters(worker), phase, annealer->tables);
}

Annealer *annealer_open(Worker *worker, uint32_t most_width) {
    const Task *task = worker_task(worker);
    Annealer *annealer = worker_alloc(worker, sizeof *annealer);
    void *tables = worker_alloc(worker, scoring_bytes(task->field));
    if (annealer == NULL || tables == NULL ||
        !recorder_open(&annealer->recorder, worker, &annealer->scoring)) {
        return NULL;
    }
    annealer->worker = worker;
    annealer->tables = tables;
    annealer_set_phase(annealer, PHASE_SCORING);
    const uint32_t rows = annealer_rows(annealer);
    annealer->most_columns = rows <= BAND_LOW_ROWS ? BAND_MAX_COLUMNS : BAND_TALL_COLUMNS;
    /* The rest is for the searches that make the starts. */
    while (most_width > 1 && band_memory(rows, most_width) > worker_memory_left(worker) / 3) {
        most_width -= most_width / 4 + 1;
    }
    annealer->most_width = MAX(most_width, 1);
    annealer->space.bytes = band_memory(rows, annealer->most_width);
    annealer->space.memory = worker_alloc(worker, annealer->space.bytes);
    return annealer->space.memory != NULL ? annealer : NULL;
}

static bool annealer_cut(Annealer *annealer, Script *script, uint32_t first, uint32_t columns) {
    Cut *cut = &annealer->cut;
    cut->script = script;
    cut->first = first;
    cut->end = first + columns;
    return cut_band(cut, &annealer->scoring, &annealer->band);
}

/* There is one line to follow, or in a crossover one for each side. */
static void annealer_guide(Annealer *annealer, const BandChoice *choice, const BandLine *lines,
                           uint32_t count) {
    const Parameters *parameters = worker_parameters(annealer->worker);
    Rng *rng = worker_rng(annealer->worker);
    Band *band = &annealer->band;
    const bool gathers = annealer->scoring.phase == PHASE_SCORING;
    const Guide guide = {parameters, rng,   gathers ? choice->gathered : (Gathered){.colors = {0}},
                         lines,      count, choice->shaping};
    guide_band(&guide, band);
    band->width = CLAMP(choice->width, 1, annealer->most_width);
    band->shortlist =
        MIN(band->width * (uint32_t)parameters->anneal_shortlist / 100, BAND_MAX_WIDTH / 4 * 3);
    band->noise = choice->noise;
    band->salt = rng_next(rng);
}

static bool annealer_solve(Annealer *annealer) {
    const Settings *settings = worker_settings(annealer->worker);
    const Band *band = &annealer->band;
    annealer->result = band_kernel(settings->backend, settings->has_fast_pext,
                                   band->rows)(band, annealer->space, &annealer->line);
    annealer->states += annealer->result.states;
    assert(!annealer->result.is_found || audit_line(band, &annealer->line));
    assert(!annealer->result.is_found ||
           audit_value(band, &annealer->line, annealer->result.value));
    return annealer->result.is_found;
}

/* Adds up a line's moves. False if one is too small. */
static bool annealer_add_up(const Annealer *annealer, const BandLine *line, Totals *totals) {
    const Band *band = &annealer->band;
    uint32_t played[SIDES] = {0, 0};
    bool is_legal = true;
    *totals = (Totals){0};
    for (const BandMove *move = line->moves; move < line->moves + line->count; move++) {
        const uint32_t size = band_move_size(band, move, played);
        is_legal &= size >= band->values.min_group;
        totals_add(totals, &annealer->scoring, size);
    }
    return is_legal;
}

/* Blocks that a line leaves may pair with those that a side leaves. Playing on from there is worth
 * 3% in the shortest runs. While moves have a price, the game is left unfinished. */
static void annealer_finish(Annealer *annealer, Script *script, bool may_go_on) {
    assert(audit_links(script));
    if (may_go_on && annealer->band.move_price == 0) {
        recorder_resume(&annealer->recorder, script);
        recorder_finish(&annealer->recorder);
    } else {
        script_add_up(script, &annealer->scoring);
    }
    assert(audit_replay(&annealer->recorder, script));
}

/* Weaves the line in, if it gains enough on the incumbent. */
static bool annealer_take_line(Annealer *annealer, int32_t price, int32_t least) {
    Band *band = &annealer->band;
    Script *script = annealer->cut.script;
    const BandLine *line = &annealer->line;
    Totals before;
    Totals after;
    annealer_add_up(annealer, annealer->incumbents, &before);
    if (!annealer_add_up(annealer, line, &after)) {
        return false;
    }
    uint32_t *left = band->left_outside;
    for (uint32_t x = 0; x < band->columns; x++) {
        script_count_blocks(band->inside[x], band->planes, band_line_leaves(band, line, x), 1,
                            left);
    }
    const Totals totals = {script->totals.score + after.score - before.score,
                           script->totals.value + after.value - before.value,
                           script->totals.moves + after.moves - before.moves};
    const int32_t gain = totals.value + scoring_ending(&annealer->scoring, left) - script->value +
                         guide_shaping_cost(band, annealer->incumbents, band->shaping) -
                         guide_shaping_cost(band, line, band->shaping);
    if (!price_allows(&annealer->scoring, price, script->totals, totals, gain - least)) {
        return false;
    }
    cut_weave(&annealer->cut, band, line);
    script->totals = totals;
    memcpy(script->left, left, (annealer->scoring.task->field->colors + 1) * sizeof *left);
    annealer_finish(annealer, script, annealer->result.may_go_on);
    return true;
}

static bool annealer_cut_claim(Annealer *annealer, Script *script) {
    const Claim *claim = &annealer->claim;
    const bool is_cut = annealer_cut(annealer, script, claim->first, claim->end - claim->first);
    if (is_cut) {
        cut_read_line(&annealer->cut, annealer->incumbents);
    }
    return is_cut;
}

/* Two bands leave each other's lines valid if a column lies between them. */
static bool chain_has_room(const Chain *chain, uint32_t first, uint32_t end) {
    const Claim *other = chain->claims;
    while (other != NULL && (other->end < first || end < other->first)) {
        other = other->next;
    }
    return other == NULL;
}

/* Takes the first place with room, from the chosen one on and around the board. If none has room,
 * that comes back to the chosen one. */
static void chain_claim(Chain *chain, Claim *claim, const BandChoice *choice) {
    const uint32_t places = chain->script->width + 1 - choice->columns;
    uint32_t first = choice->first;
    for (uint32_t tried = 0;
         tried < places && !chain_has_room(chain, first, first + choice->columns); tried++) {
        first = first % places + 1;
    }
    *claim = (Claim){first, first + choice->columns, chain->claims};
    chain->claims = claim;
}

static void chain_release(Chain *chain, const Claim *claim) {
    Claim **link = &chain->claims;
    while (*link != claim) {
        link = &(*link)->next;
    }
    *link = claim->next;
}

bool annealer_propose(Annealer *annealer, Chain *chain, const BandChoice *choice) {
    annealer->states = annealer->incumbents->count = 0;
    pthread_mutex_lock(&chain->mutex);
    annealer->version = chain->version;
    annealer->band.move_price = chain->price =
        price_adjust(chain->price, &annealer->scoring, chain->script->totals.moves,
                     worker_rng(annealer->worker));
    chain_claim(chain, &annealer->claim, choice);
    const bool is_cut = annealer_cut_claim(annealer, chain->script);
    pthread_mutex_unlock(&chain->mutex);
    if (is_cut) {
        annealer_guide(annealer, choice, annealer->incumbents, 1);
        if (annealer_solve(annealer)) {
            return true;
        }
    }
    pthread_mutex_lock(&chain->mutex);
    chain_release(chain, &annealer->claim);
    pthread_mutex_unlock(&chain->mutex);
    return false;
}

/* Fits the line to a game that others have changed. If most of it is still legal, the rest is
 * solved again, which is quick. */
static bool annealer_rebase(Annealer *annealer, Script *script, const BandChoice *choice) {
    Band *band = &annealer->band;
    BandLine *rebased = &annealer->incumbents[1];
    Fingerprints seen;
    rebase_remember(&seen, &annealer->cut, band);
    if (!annealer_cut_claim(annealer, script)) {
        return false;
    }
    const uint32_t kept = rebase_line(&seen, &annealer->cut, band, &annealer->line, rebased);
    if (2 * kept < annealer->line.count) {
        return false;
    }
    if (kept == annealer->line.count && kept == rebased->count) {
        return true;
    }
    annealer_guide(annealer, choice, rebased, 1);
    band->settled = kept;
    return annealer_solve(annealer);
}

bool annealer_commit(Annealer *annealer, Chain *chain, const BandChoice *choice) {
    pthread_mutex_lock(&chain->mutex);
    chain_release(chain, &annealer->claim);
    bool is_good =
        chain->version == annealer->version || annealer_rebase(annealer, chain->script, choice);
    is_good = is_good && annealer_take_line(annealer, chain->price, choice->least);
    chain->version += is_good;
    pthread_mutex_unlock(&chain->mutex);
    return is_good;
}

bool annealer_cross(Annealer *annealer, Chain *chain, const BandChoice *choice, Script *mate,
                    Side side) {
    const Scoring *scoring = &annealer->scoring;
    const uint32_t inside = (choice->columns + rng_below(worker_rng(annealer->worker), 2)) / 2;
    const uint32_t seam = choice->first + inside;
    annealer->states = annealer->incumbents->count = 0;
    pthread_mutex_lock(&chain->mutex);
    annealer->band.move_price = chain->price;
    script_splice(mate, chain->script, side == SIDE_LEFT ? seam : 0,
                  side == SIDE_LEFT ? mate->width + 1 : seam);
    pthread_mutex_unlock(&chain->mutex);
    script_count_left(mate, scoring);
    if (!annealer_cut(annealer, mate, choice->first, choice->columns)) {
        return false;
    }
    for (Side half = SIDE_LEFT; half < SIDES; half++) {
        cut_read_half_line(&annealer->cut, half, seam, &annealer->incumbents[half]);
    }
    annealer_guide(annealer, choice, annealer->incumbents, SIDES);
    if (!annealer_solve(annealer)) {
        return false;
    }
    cut_weave(&annealer->cut, &annealer->band, &annealer->line);
    script_count_left(mate, scoring);
    script_count_moves(mate, scoring);
    if (mate->totals.moves > scoring->task->goal.max_moves) {
        return false;
    }
    annealer_finish(annealer, mate, mate->left[0] > 0);
    pthread_mutex_lock(&chain->mutex);
    const bool is_good = price_allows(scoring, chain->price, chain->script->totals, mate->totals,
                                      mate->value - chain->script->value - choice->least);
    if (is_good) {
        memcpy(chain->script, mate, offsetof(Script, width));
        script_splice(chain->script, mate, 0, mate->width + 1);
        chain->version++;
        assert(audit_replay(&annealer->recorder, chain->script));
    }
    pthread_mutex_unlock(&chain->mutex);
    return is_good;
}

bool annealer_spend(const Annealer *annealer) {
    const uint32_t states = annealer->states;
    worker_count_solve(annealer->worker, states);
    return worker_spend(annealer->worker,
                        1 + annealer->incumbents->count * ANNEALER_POSITIONS_A_MOVE +
                            (annealer->band.rows <= BAND_LOW_ROWS
                                 ? states / ANNEALER_LOW_STATES_A_POSITION
                                 : states));
}
