#!/bin/sh
# Times the tournament runner on a bot that answers at once, and `report` on 100,000 games. Needs GNU time.
#   time-tournament.sh [FOLDER]     keeps the results file and the reports there
set -eu
samebot=${SAMEBOT:-$(cd "$(dirname "$0")/.." && pwd)/build/samebot}
folder=${1:-$(mktemp -d)}
[ $# -gt 0 ] || trap 'rm -rf "$folder"' EXIT
cd "$folder"
rm -f instant.jsonl few.jsonl

echo "1,000 games of a bot that answers at once:"
env time -p "$samebot" tournament -q --generate 1000 --bot 'instant=echo "[]"' \
    --results instant.jsonl >/dev/null

# 100 real games, repeated under the names of 50,000 boards. Each copy is read and replayed anew.
"$samebot" compare -q --generate 50 --strategy random --strategy maxmin --work 2000 --threads 1 \
    --results few.jsonl >/dev/null
awk -v boards=50000 '
    NR == 1 {
        printf "%s\"boards\":[", substr($0, 1, index($0, "\"boards\":") - 1)
        for (i = 0; i < boards; i++) printf "%s\"copy-%d\"", i ? "," : "", i
        print "],\"digest\":\"0\"}"
        next
    }
    {
        game = substr($0, length("{\"game\":") + 1) + 0
        rest[game] = substr($0, index($0, ",\"seed\":"))
    }
    END {
        for (game = 0; game < 2 * boards; game++)
            printf "{\"game\":%d,\"entrant\":\"%s\",\"board_name\":\"copy-%d\"%s\n", game,
                game % 2 ? "maxmin" : "random", int(game / 2), rest[game % 100]
    }' few.jsonl >many.jsonl

echo "A report of 100,000 games, as text:"
env time -f '%e s, %M KiB' "$samebot" report many.jsonl >report.txt
echo "The same with CSV and HTML:"
env time -f '%e s, %M KiB' "$samebot" report many.jsonl --csv report.csv --html report.html >report.txt
wc -c many.jsonl report.csv report.html
