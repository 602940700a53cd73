#!/bin/sh
# shellcheck source=tests/e2e/lib.sh
. "$(dirname "$0")/lib.sh"

# Any change to what the search does changes this. One that only adds speed must not.
test_the_signature_is_pinned() {
    expect 0 samebot bench --kernel auto
    assert_equal "$(tail -n 1 out)" 'signature 70fb5f60c0d3396b'
}

test_every_kernel_is_measured_and_agrees() {
    expect 0 samebot bench --work 5000
    assert_matches out '^portable +15x15x5 +beam +[0-9]+ '
    assert_matches out '^portable +15x15x5 +anneal .* [0-9]+ solves/s +[0-9]+ states/s$'
    both=$(tail -n 1 out)
    expect 0 samebot bench --work 5000 --kernel portable
    assert_lacks out avx2
    assert_equal "$(tail -n 1 out)" "$both"
}

test_several_threads_give_no_signature() {
    expect 0 samebot bench --work 2000 --threads 2 --kernel auto
    assert_lines out 10
    assert_lacks out signature
}

run_tests "$@"
