#!/bin/sh
# The Python package, as pip installs it: `make test-python`. PYTHON names the interpreter.
# shellcheck source=tests/e2e/lib_tournament.sh
. "$(dirname "$0")/../e2e/lib_tournament.sh"
unset BUILD CC LDFLAGS
export CFLAGS=-O0 PYTHONDONTWRITEBYTECODE=1

# The system's setuptools builds the package, so nothing is downloaded.
pip() {
    [ -d venv ] || "${PYTHON:-python3}" -m venv --system-site-packages --without-pip venv
    verb=$1
    shift
    expect 0 venv/bin/python -m pip "$verb" --no-index --no-build-isolation --no-cache-dir "$@"
}

test_a_wheel_passes_the_tests_and_runs_the_examples() {
    make -s -C "$ROOT" dist BUILD="$PWD/packed" >out
    tar -xzf "$(cat out)"
    # As in a release, the wheel is built from a source distribution, which MANIFEST.in fills.
    (cd samebot-*/ &&
        expect 0 "${PYTHON:-python3}" -c 'from setuptools import build_meta as b; b.build_sdist("..")')
    rm -r samebot-*/
    pip wheel ./samebot-*.tar.gz
    pip install ./samebot-*.whl
    expect 0 venv/bin/python -m unittest discover -s "$ROOT/tests/python"
    expect 0 venv/bin/python -c 'import samebot; print("samebot", samebot.__version__)'
    assert_file out "$(samebot --version)"

    # shellcheck disable=SC2016
    sed -n '/^```python/,/^```$/p' "$ROOT/docs/python.md" | grep -v '```' >example.py
    expect 0 venv/bin/python example.py
    assert_contains example.py "# $(cat out)"
    expect 0 venv/bin/python "$ROOT/library/examples/dataset.py" 3
    assert_matches out '^2,[0-5]{225},[0-9]+,[0-9]+,-?[0-9]+$'
    cp "$ROOT/library/examples/bot.py" .
    play "$PAIRS" --bot 'mine=venv/bin/python bot.py {rules} | { head -n 1; kill 0; }'
    assert_game mine ok 3
}

test_a_git_url_installs() {
    [ -e "$ROOT/.git" ] || skip 'not a git checkout'
    pip install "git+file://$ROOT"
    expect 0 venv/bin/python -c 'import samebot; print(samebot.solve(samebot.Board([[1, 1, 1]])))'
    assert_file out 'Answer(moves=[(0, 0)], score=4, bound=4, proven=True)'
}

run_tests "$@"
