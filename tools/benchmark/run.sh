#!/bin/sh
# Plays generated boards with two builds under the `contest` rules, and prints how they compare.
#   run.sh SAMEBOT REFERENCE FOLDER     the boards, and runs.txt with a line for each run, stay there
#
# PARTS     which of: shapes grid goals work threads killed spread proofs boards puzzles
# SHAPES    of `shapes`, each played 20 times for 2 s. 40x40x8p is a picture. `threads` plays them
#           with 16 threads and with one, at equal work. `killed` does not tell the bot its time
# GRID      the shapes of `grid` and `work`
# GOALS     the shapes of `goals`, each with an option, as in 15x15x5:max-moves=20
# TIMES     the seconds of `grid` and `goals`
# MEMBERS   the strategies that play alone in those two
# KILLS     the seconds of `killed`
# PICTURES  the number of boards that `spread` plays with six seeds each
# WORKS     the positions of `work`, each twice the last
# SEEDS     boards of each shape in the parts from `grid` to `killed`
# BOARDS    folders of boards for `boards`, each played 3 times for 2 s on all cores
# SCORES    a file of lines `NAME SCORE`: what to hold BOARDS against, in place of the reference
# PUZZLES   a folder whose .bgf files `puzzles` tries to clear, on all cores
# JOBS      one-thread runs at once
set -eu

: "${PARTS:=shapes grid goals work threads killed spread proofs boards puzzles}"
: "${SHAPES:=25x13x6 100x10x4 60x15x5 12x12x7 30x30x5 20x40x5}"
: "${GRID:=5x5x3 10x10x4 15x15x5 15x15x2 20x20x10 40x8x3 200x6x5 8x60x4 10x200x6 32x32x5 40x40x20
    64x64x3 100x100x2 100x100x8 128x32x40 256x256x5 16x16x6p 50x50x30p 96x48x12p 200x200x8p}"
: "${TIMES:=0.1 2}" "${WORKS:=50000 100000 200000 400000 800000}" "${SEEDS:=16}"
: "${GOALS:=15x15x5:max-moves=5 15x15x5:max-moves=20 30x30x4:max-moves=10 30x30x4:max-moves=100
    60x10x4:max-moves=60 64x64x4:max-moves=200 50x50x30p:max-moves=30 15x15x6:objective=blocks
    15x15x4:objective=moves 15x15x4:min-group=3 30x30x3:min-group=4 15x15x5:min-group=1}"
: "${MEMBERS:=anneal beam sweep exact}" "${KILLS:=1 3 10}" "${PICTURES:=120}"
: "${BOARDS:=}" "${SCORES:=/dev/null}" "${PUZZLES:=}" "${JOBS:=$(getconf _NPROCESSORS_ONLN)}"
first_seed=60001 # tuning uses none from 50001 on

if [ $# -ne 3 ] || [ ! -x "$2" ]; then
    echo "benchmark: REFERENCE must be the path of another build of samebot" >&2
    exit 2
fi
here=$(dirname "$0")
SAMEBOT=$1 REFERENCE=$2 folder=$3
export SAMEBOT REFERENCE
mkdir -p "$folder"
: >"$folder/runs.txt"

# order PART NAME BUDGET PLAYER SEED BOARD OPTIONS: one run, as arguments for play.sh
order() {
    printf '%s\0' "$@"
}

# play JOBS: carries out the orders on standard input
play() {
    xargs -0 -r -n 7 -P "$1" sh "$here/play.sh" >>"$folder/runs.txt"
}

# generate SHAPE SEED: prints the board's path
generate() (
    path=$folder/$1-$2.txt picture=${1##*[0-9]} seed=$2
    IFS=xp
    # shellcheck disable=SC2086 # split into width, height and colors
    set -- $1
    unset IFS
    "$SAMEBOT" generate --width "$1" --height "$2" --colors "$3" --seed "$seed" \
        ${picture:+--picture} >"$path"
    echo "$path"
)

# play_shapes PART SHAPES COUNT OPTION BUDGETS PLAYERS: players take turns, so that a change
# in the machine's speed falls on all alike
play_shapes() {
    for shape in $2; do
        for seed in $(seq "$first_seed" $((first_seed + $3 - 1))); do
            board=$(generate "${shape%:*}" "$seed")
            case $shape in
            *:*) goal=--${shape#*:} ;;
            *) goal= ;;
            esac
            for budget in $5; do
                for player in $6; do
                    order "$1" "$shape" "$budget" "$player" "$seed" "$board" "$4 $budget $goal"
                done
            done
        done
    done >"$folder/orders"
    play "$JOBS" <"$folder/orders"
}

part_shapes() {
    play_shapes shapes "$SHAPES" 20 '--threads 1 --time' 2 'auto reference'
}

part_grid() {
    play_shapes grid "$GRID" "$SEEDS" '--threads 1 --time' "$TIMES" "auto reference $MEMBERS"
}

part_goals() {
    play_shapes goals "$GOALS" "$SEEDS" '--threads 1 --time' "$TIMES" "auto reference $MEMBERS"
}

part_work() {
    play_shapes work "$GRID" "$SEEDS" '--threads 1 --work' "$WORKS" auto
}

part_threads() {
    play_shapes threads "$SHAPES" "$SEEDS" '--threads 1 --work' 6000000 'auto sixteen'
}

part_killed() {
    play_shapes killed "$SHAPES" "$SEEDS" '--threads 1 --time' "$KILLS" 'auto killed'
}

part_spread() {
    for picture in $(seq "$first_seed" $((first_seed + PICTURES - 1))); do
        board=$(generate 50x50x40p "$picture")
        for seed in 1 2 3 4 5 6; do
            order spread "$picture" 200000 auto $seed "$board" '--threads 1 --work 200000'
        done
    done | play "$JOBS"
}

part_proofs() {
    for seed in $(seq 10); do
        for player in auto reference; do
            order proofs 9x9x4 10 $player 1 "$(generate 9x9x4 "$seed")" '--time 10'
        done
    done | play 1
}

part_boards() {
    for boards in $BOARDS; do
        for board in "$boards"/*.txt; do
            name=$(basename "$boards")/$(basename "$board" .txt)
            for seed in 1 2 3; do
                order boards "$name" 2 auto $seed "$board" '--time 2'
                order boards "$name" 2 reference $seed "$board" '--time 2'
            done
        done
    done | play 1
}

# A puzzle that is settled at 0.1 s is not played again.
part_puzzles() {
    [ -n "$PUZZLES" ] || return 0
    find "$PUZZLES" -name '*.bgf' | sort | while IFS= read -r board; do
        for player in auto reference; do
            for time in 0.1 2; do
                order puzzles "${board#"$PUZZLES"/}" $time $player 1 "$board" \
                    "--objective blocks --time $time" | play 1
                tail -n 1 "$folder/runs.txt" | awk -F '\t' '{ exit $7 == 0 || $8 == "true" }' || break
            done
        done
    done
}

for part in $PARTS; do
    echo "benchmark: $part" >&2
    "part_$part"
done
awk -f "$here/table.awk" "$SCORES" FS='\t' is_run=1 "$folder/runs.txt"
