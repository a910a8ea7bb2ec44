#!/bin/bash
# Every C snippet of the docs and the public headers compiles as C11 and as C++20, and the README's
# is tools/examples/pipeline.c. Usage: test_snippets.sh SOURCE_ROOT
set -euo pipefail

root=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# A page's snippets are its ```c blocks. #line makes an error name the page.
for page in "$root/README.md" "$root"/docs/*.md; do
    awk -v name="${page##*/}" '
        /^```/ { out = $0 == "```c" ? name "." NR ".c" : "" }
        /^```c$/ { printf "#line %d \"%s\"\n", NR + 1, FILENAME > out; next }
        out { print > out }' "$page"
done
diff <(tail -n +2 README.md.*.c) "$root/tools/examples/pipeline.c"
[ "$(wc -l < "$root/tools/examples/pipeline.c")" -le 60 ]

# A header's is the indented part of its first comment, if that has a brace: the rest are tables.
for header in "$root"/src/camera/include/vantage/*.h; do
    sed -n '1,/\*\//{ s| \*/$||; s/^ \*     //p; }' "$header" > "${header##*/}.c"
    grep -q '[{;]' "${header##*/}.c" || rm "${header##*/}.c"
done

flags=(-Wall -Wextra -Wpedantic -Werror -Wno-missing-field-initializers -fsyntax-only
    "-I$root/src/camera/include" -include vantage/vantage.h -include stdio.h)
[ "$(find . -name '*.c' | wc -l)" -ge 20 ]
"${CC:-cc}" -std=c11 "${flags[@]}" ./*.c
"${CXX:-c++}" -std=c++20 "${flags[@]}" -x c++ ./*.c
