#define LANE_BITS 16
#include "search/beam/network/compact.inc.h"
#include "search/beam/packed/compact.inc.h"

const Kernel portable_compact_kernel = {compact_list, compact_make, compact_play, compact_evaluate};
