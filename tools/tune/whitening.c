#include "tools/tune/whitening.h"

#include <math.h>
#include <string.h>

/* Added to each variance: some inputs are sums of others, and some hardly ever change. */
#define RIDGE 0.5

void whitening_observe(Whitening *whitening, const Inputs *inputs) {
    whitening->count++;
    for (size_t i = 0; i < NETWORK_INPUTS; i++) {
        whitening->mean[i] += inputs->values[i];
        for (size_t j = 0; j <= i; j++) {
            whitening->root[i][j] += inputs->values[i] * inputs->values[j];
        }
    }
}

static void factorize(Whitening *whitening) {
    double(*root)[NETWORK_INPUTS] = whitening->root;
    for (size_t i = 0; i < NETWORK_INPUTS; i++) {
        whitening->mean[i] /= whitening->count;
        for (size_t j = 0; j <= i; j++) {
            double rest = root[i][j] / whitening->count - whitening->mean[i] * whitening->mean[j];
            for (size_t k = 0; k < j; k++) {
                rest -= root[i][k] * root[j][k];
            }
            root[i][j] = i == j ? sqrt(rest + RIDGE) : rest / root[j][j];
        }
    }
}

void whitening_finish(Whitening *whitening) {
    factorize(whitening);
    for (size_t input = 0; input < NETWORK_INPUTS; input++) {
        double column[NETWORK_INPUTS];
        for (size_t i = 0; i < NETWORK_INPUTS; i++) {
            double rest = i == input;
            for (size_t k = 0; k < i; k++) {
                rest -= whitening->root[i][k] * column[k];
            }
            column[i] = rest / whitening->root[i][i];
            whitening->inverse[input][i] = (float)column[i];
        }
    }
}

void whitening_apply(const Whitening *whitening, const Inputs *inputs, float *white) {
    float sums[NETWORK_INPUTS] = {0};
    for (size_t input = 0; input < NETWORK_INPUTS; input++) {
        const float centered = (float)(inputs->values[input] - whitening->mean[input]);
#pragma GCC unroll 10
        for (size_t i = 0; i < NETWORK_INPUTS; i++) {
            sums[i] += centered * whitening->inverse[input][i];
        }
    }
    memcpy(white, sums, sizeof sums);
}

void whitening_weights_in(const Whitening *whitening, const double *raw, double *white) {
    for (size_t i = 0; i < NETWORK_INPUTS; i++) {
        white[i] = 0;
        for (size_t input = i; input < NETWORK_INPUTS; input++) {
            white[i] += raw[input] * whitening->root[input][i];
        }
    }
}

void whitening_weights_out(const Whitening *whitening, const double *white, double *raw) {
    for (size_t input = 0; input < NETWORK_INPUTS; input++) {
        raw[input] = 0;
        for (size_t i = 0; i < NETWORK_INPUTS; i++) {
            raw[input] += white[i] * whitening->inverse[input][i];
        }
    }
}
