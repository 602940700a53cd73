#!/bin/sh
# Fails if includes go round in a circle, among modules or among folders, or point the wrong way.
# A module is NAME.c with NAME.h. A folder is the first part of a path.
set -eu
cd "$(dirname "$0")/.."

# Each may include only those after it.
order='punter bot commands library formats search steps game field base'

# edges: prints FILE HEADER for each include of the product's, without the endings
edges() {
    # shellcheck disable=SC2086 # a list of names
    for name in $order; do find . -path "./${name}[./]*" -name '*.[ch]' ! -path '*/examples/*'; done |
        xargs grep '^#include "' | sed 's|^\./||; s|\.[ch]:#include "| |; s|\.h".*||'
}

edges | tsort >/dev/null
edges | awk -v order="$order" '
    BEGIN { for (i = split(order, names); i > 0; i--) place[names[i]] = i }
    { split($1, from, "/"); split($2, to, "/") }
    place[from[1]] > place[to[1]] || ($1 ~ /^(formats|commands.tournament)/ && $1 !~ /\/cli\// && $2 ~ /^(search|steps)/) ||
    ($1 ~ /^punter/ && $2 !~ /^(punter|base)/) {
        print $1 " must not include " $2 >"/dev/stderr"
        failed = 1
    }
    END { exit failed }'
