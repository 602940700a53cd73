#include "search/anneal/annealer.h"

#include <string.h>

#include "base/numbers.h"
#include "search/anneal/guide.h"

enum {
    ANNEALER_STATES_A_POSITION = 2,
    ANNEALER_BLOCKS_A_POSITION = 6, /* in cutting a game and weaving it together */
};

Annealer *annealer_open(Worker *worker, uint32_t most_width) {
    const Task *task = worker_task(worker);
    Annealer *annealer = worker_alloc(worker, sizeof *annealer);
    if (annealer == NULL) {
        return NULL;
    }
    memset(annealer, 0, sizeof *annealer);
    annealer->worker = worker;
    annealer->kernel = band_kernel(worker_settings(worker)->backend);
    const size_t columns = (task->field->columns + 1) * sizeof(Column);
    annealer->tables = worker_alloc(worker, scoring_bytes(task->field) + columns);
    /* The rest is for the beam, which makes the starts. */
    while (most_width > 1 && band_memory(most_width) > worker_memory_left(worker) / 3) {
        most_width -= most_width / 4 + 1;
    }
    annealer->most_width = MAX(most_width, 1);
    annealer->search = worker_alloc(worker, band_memory(annealer->most_width));
    if (annealer->tables == NULL || annealer->search == NULL ||
        !recorder_open(&annealer->recorder, worker)) {
        annealer_close(annealer);
        return NULL;
    }
    memset(annealer->search, 0, BAND_FIXED_BYTES);
    annealer->scoring = scoring_make(task, worker_parameters(worker), annealer->tables);
    annealer->band.values = annealer->scoring.values;
    Column *table = (void *)((char *)annealer->tables + scoring_bytes(task->field));
    cut_read_columns(task->field, table);
    annealer->cut = (Cut){.columns = table, .column_count = task->field->columns};
    return annealer;
}

void annealer_close(Annealer *annealer) {
    if (annealer != NULL) {
        Worker *worker = annealer->worker;
        recorder_close(&annealer->recorder, worker);
        worker_release(worker, annealer->search);
        worker_release(worker, annealer->tables);
        worker_release(worker, annealer);
    }
}

bool annealer_solve(Annealer *annealer, const Script *left, const Script *right, BandChoice choice,
                    Script *result) {
    const Task *task = worker_task(annealer->worker);
    const Parameters *parameters = worker_parameters(annealer->worker);
    Rng *rng = worker_rng(annealer->worker);
    Cut *cut = &annealer->cut;
    Band *band = &annealer->band;
    cut->first = choice.first;
    cut->end = choice.first + choice.columns;
    cut->scripts[SIDE_LEFT] = left;
    cut->scripts[SIDE_RIGHT] = right;
    annealer->line.states = 0;
    if (!cut_band(cut, band)) {
        return false;
    }
    guide_band(cut, parameters, rng, band);
    band->width = CLAMP(choice.width, 1, annealer->most_width);
    band->shortlist =
        MIN(band->width * (uint32_t)parameters->anneal_shortlist / 100, BAND_MAX_WIDTH / 4 * 3);
    band->noise = choice.noise;
    band->salt = rng_next(rng);
    if (!annealer->kernel->solve(band, annealer->search, annealer->most_width, &annealer->line)) {
        return false;
    }
    cut_weave(cut, band, &annealer->line, result);
    if (annealer->line.has_pair || task->rules.min_group == 1) {
        recorder_seek(&annealer->recorder, result);
        recorder_finish(&annealer->recorder, result);
    }
    script_add_up(result, task, &annealer->scoring);
    return true;
}

bool annealer_spend(const Annealer *annealer) {
    Worker *worker = annealer->worker;
    const uint32_t states = annealer->line.states;
    const uint32_t blocks = worker_task(worker)->field->blocks;
    worker_count_solve(worker, states);
    return worker_spend(worker, 1 + states / ANNEALER_STATES_A_POSITION +
                                    blocks / ANNEALER_BLOCKS_A_POSITION);
}
