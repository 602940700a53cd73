/* A linear map that decorrelates the inputs. Counts of cells all shrink together as a game goes
 * on, which would otherwise drown the small differences that tell positions apart. */
#ifndef SAMEBOT_TUNE_WHITENING_H
#define SAMEBOT_TUNE_WHITENING_H

#include <stddef.h>

#include "search/beam/network/network.h"

/* All zero is ready for whitening_observe. */
typedef struct {
    double count;
    double mean[NETWORK_INPUTS];
    double root[NETWORK_INPUTS][NETWORK_INPUTS];   /* the Cholesky factor of the covariance */
    float inverse[NETWORK_INPUTS][NETWORK_INPUTS]; /* of the root: [input][whitened input] */
} Whitening;

void whitening_observe(Whitening *whitening, const Inputs *inputs);
void whitening_finish(Whitening *whitening);

void whitening_apply(const Whitening *whitening, const Inputs *inputs, float *white);

/* One unit's weights on the raw inputs, to and from its weights on the whitened ones. */
void whitening_weights_in(const Whitening *whitening, const double *raw, double *white);
void whitening_weights_out(const Whitening *whitening, const double *white, double *raw);

#endif
