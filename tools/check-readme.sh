#!/bin/sh
# Runs the README's examples, but for the tests, in a scratch folder that has run.sh and fixtures/.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
ln -s "$root/run.sh" "$root/fixtures" .
sed -n '/^    make test/d; s/^    //p' "$root/README.md" >examples.sh
grep -q run.sh examples.sh
sh -e examples.sh >log 2>&1 || {
    cat log >&2
    exit 1
}
