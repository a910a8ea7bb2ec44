#!/bin/sh
# Records five minutes of the demo map under gcc -O0 and checks them under clang -O2, with the
# reference captures. It builds the game twice, so `meson test` leaves it out.
# Usage, from the project's root: tests/runner/compilers.sh
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

CC=gcc meson setup "$work/gcc" -Doptimization=0 >/dev/null
CC=clang meson setup "$work/clang" -Doptimization=2 >/dev/null
meson compile -C "$work/gcc" bench_replay >/dev/null
meson compile -C "$work/clang" vantage:executable >/dev/null

"$work/gcc/tests/runner/bench_replay" "$work/five.vcap"
[ "$(wc -c <"$work/five.vcap")" -lt 5000000 ] || {
    echo "The recording is over 5 MB." >&2
    exit 1
}
"$(find "$work/clang" -type f -name vantage)" check "$work/five.vcap" tests/captures
