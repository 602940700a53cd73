/* One step of annealing: a band of a finished game is solved again. */
#ifndef SAMEBOT_SEARCH_ANNEAL_ANNEALER_H
#define SAMEBOT_SEARCH_ANNEAL_ANNEALER_H

#include "search/anneal/cut.h"
#include "search/anneal/recorder.h"

typedef struct {
    uint32_t first, columns; /* the band */
    uint32_t width;
    uint32_t noise; /* in the units of scoring.h */
} BandChoice;

typedef struct {
    Worker *worker;
    Scoring scoring;
    Recorder recorder;
    const BandKernel *kernel;
    uint32_t most_width; /* that its memory allows */
    void *search, *tables;
    Cut cut;
    Band band;
    BandLine line;
} Annealer;

/* NULL if memory is short even for a narrow search. */
Annealer *annealer_open(Worker *worker, uint32_t most_width);
void annealer_close(Annealer *annealer); /* safe on NULL */

/* Keeps one game left of the band and one right of it, and writes the best finished game that it
 * finds between them to `result`. False if it finds none. */
bool annealer_solve(Annealer *annealer, const Script *left, const Script *right, BandChoice choice,
                    Script *result);

/* Books the last solve as the worker's work. False once the round must end. */
bool annealer_spend(const Annealer *annealer);

#endif
