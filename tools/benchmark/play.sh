#!/bin/sh
# One run of the benchmark: play.sh PART NAME BUDGET PLAYER SEED BOARD OPTIONS
# Prints the first four, then the board's blocks, the score, the blocks left and whether it is proven.
# Under another objective the score is the blocks removed, less the moves if those count.
set -eu

program=$SAMEBOT options=$7 limit=
case $4 in
reference) program=$REFERENCE ;;
sixteen) options="$7 --threads 16" ;;
killed) options="$7 --time none --stream" limit="timeout --foreground -s KILL $3" ;;
*) options="$7 --strategy $4" ;;
esac
# shellcheck disable=SC2086 # the limit and the options are words
answer=$($limit "$program" "$6" --quiet --output json --seed "$5" $options | grep '}$' | tail -n 1)
[ -n "$answer" ]
blocks=$("$SAMEBOT" convert "$6" --to contest 2>/dev/null | tr -cs '0-9' '\n' | grep -c '^[1-9]')
printf '%s\n' "$answer" | awk -F '[:,]' -v OFS='\t' -v blocks="$blocks" -v options="$7" '
    BEGIN { part = ARGV[1]; name = ARGV[2]; budget = ARGV[3]; player = ARGV[4]; ARGC = 1 }
    { score = $2 }
    options ~ /objective.(blocks|moves)/ { score = blocks - $4 }
    options ~ /objective.moves/ { score -= gsub(/[0-9]\]/, "&") }
    { print part, name, budget, player, blocks, score, $4, $6 }' "$1" "$2" "$3" "$4"
