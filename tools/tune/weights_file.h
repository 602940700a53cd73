/* A network as the C file that the build compiles. */
#ifndef SAMEBOT_TUNE_WEIGHTS_FILE_H
#define SAMEBOT_TUNE_WEIGHTS_FILE_H

#include <stdbool.h>

#include "search/beam/network/network.h"

/* False if the file is missing or holds a network of another size. */
bool weights_read(const char *path, Network *network);

/* Replaces the file whole, or not at all. */
bool weights_write(const char *path, const char *name, const Network *network);

#endif
