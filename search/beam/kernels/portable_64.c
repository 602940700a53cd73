#define LANE_BITS 64
#include "search/beam/network/wide.inc.h"
#include "search/beam/packed/wide.inc.h"

const Kernel portable_64_kernel = {wide_list, wide_make, wide_play, wide_evaluate};
