#!/bin/sh
# Builds the bot with other compilers and runs it on other CPUs. Each must give the bench signature
# and the fixed-work answers of BUILD/samebot. On Debian it needs the packages clang, musl-tools,
# gcc-aarch64-linux-gnu, libc6-dev-arm64-cross and qemu-user.
set -eu

build=${1:-build}
failed=0

# fingerprint COMMAND...: bench gives a signature only if all kernels of the CPU agree.
fingerprint() {
    "$@" bench --work 20000 | grep '^signature '
    for size in 15 40; do
        "$@" generate --width $size --height $size --colors 5 --seed 1 |
            "$@" --threads 1 --work 30000 --memory 64M --quiet | cksum
    done
}

# compare NAME COMMAND...
compare() {
    name=$1
    shift
    if found=$(fingerprint "$@") && [ "$found" = "$expected" ]; then
        printf 'ok      %s\n' "$name"
    else
        printf 'FAILED  %s gives\n%s\n' "$name" "$found"
        failed=1
    fi
}

# port FOLDER CC LDFLAGS CFLAGS [TARGET...]
port() {
    folder=$1 compiler=$2 linking=$3 flags=$4
    shift 4
    ${MAKE:-make} -s BUILD="$build/$folder" CC="$compiler" CFLAGS="-O2 -Werror $flags" \
        LDFLAGS="$linking" all "$@"
}

for tool in clang musl-gcc aarch64-linux-gnu-gcc qemu-aarch64 qemu-x86_64; do
    command -v $tool >/dev/null || {
        echo "$0: $tool is missing" >&2
        exit 1
    }
done

expected=$(fingerprint "$build/samebot")
echo "$expected" | grep '^signature '

port clang clang '' ''
compare clang "$build/clang/samebot"
port musl musl-gcc -static '-O1 -Wno-sign-conversion' # musl's own FD_SET macros warn
compare musl "$build/musl/samebot"
port aarch64 aarch64-linux-gnu-gcc -static -O1
compare aarch64 qemu-aarch64 "$build/aarch64/samebot"

# The kernels' own tests compare NEON with the portable code and the plain field.
suites="$build/aarch64/tests/search/test_kernel $build/aarch64/tests/search/test_band"
# shellcheck disable=SC2086 # a list of paths
CHECK_ARCHITECTURE=arm64 port aarch64 aarch64-linux-gnu-gcc -static -O1 $suites
for suite in $suites; do
    CK_FORK=no qemu-aarch64 "$suite" || failed=1
done
compare 'x86-64 without AVX2' qemu-x86_64 -cpu qemu64 "$build/samebot"
exit $failed
