#!/bin/sh
# What `make test` runs its tests with.
#   run.sh one LOG COMMAND...   runs one Check suite or script into LOG, and shows it if it failed
#   run.sh total LOG...         prints the sum of the logs, and fails if any test did
set -u

one() {
    log=$1
    shift
    mkdir -p "${log%/*}"
    "$@" >"$log" 2>&1 </dev/null
    status=$?
    # Check prints its own counts; a program that dies without any counts as one failure.
    awk -v status="$status" '
        /^[0-9]+%: Checks: / { gsub(",", ""); bad = $5 + $7; good = $3 - bad }
        /^ok / { good++ }
        /^FAILED / { bad++ }
        /^skipped / { skipped++ }
        END { print good + 0, (bad == 0 && status != 0) ? 1 : bad + 0, skipped + 0 }
    ' "$log" >"$log.counts"
    read -r good bad skipped <"$log.counts"
    name=${log##*tests/}
    if [ "$bad" -eq 0 ]; then
        printf 'ok      %s (%s)\n' "${name%.log}" "$good"
        [ "$skipped" -eq 0 ] || grep '^skipped ' "$log"
    else
        printf 'FAILED  %s\n' "${name%.log}"
        grep -v '^ok ' "$log" | sed 's/^/        /'
    fi
}

total() {
    for log; do
        cat "$log.counts"
    done | awk '
        { good += $1; bad += $2; skipped += $3 }
        END {
            printf "%d passed, %d failed, %d skipped\n", good, bad, skipped
            exit bad > 0 || good == 0
        }'
}

"$@"
