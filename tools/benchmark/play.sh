#!/bin/sh
# One run of the benchmark: play.sh PART NAME BUDGET PLAYER SEED BOARD OPTIONS
# Prints the first four, then the board's blocks, the score, the blocks left and whether it is proven.
set -eu

case $4 in
reference) program=$REFERENCE strategy=auto ;;
*) program=$SAMEBOT strategy=$4 ;;
esac
# shellcheck disable=SC2086 # the options are words
answer=$("$program" "$6" --quiet --output json --strategy "$strategy" --seed "$5" $7)
blocks=$("$SAMEBOT" convert "$6" --to contest 2>/dev/null | tr -cs '0-9' '\n' | grep -c '^[1-9]')
printf '%s\n' "$answer" | awk -F '[:,]' -v OFS='\t' -v blocks="$blocks" \
    'BEGIN { part = ARGV[1]; name = ARGV[2]; budget = ARGV[3]; player = ARGV[4]; ARGC = 1 }
    { print part, name, budget, player, blocks, $2, $4, $6 }' "$1" "$2" "$3" "$4"
