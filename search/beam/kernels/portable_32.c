#define LANE_BITS 32
#include "search/beam/network/wide.inc.h"
#include "search/beam/packed/wide.inc.h"

const Kernel portable_32_kernel = {wide_list, wide_make, wide_play, wide_evaluate};
