#!/bin/bash
# Holds today's program and library to what release 1.0 gave. See README.md.
# Usage: check.sh files | settings VANTAGE | flags VANTAGE | example NAME PROGRAM
set -euo pipefail
export LC_ALL=C

subject=$1
[ $# -eq 1 ] || program=$(realpath "${!#}")
cd "$(dirname "$0")/frozen"

# Fails on each line of the files that standard input lacks. Later releases may add more.
still_gives() { # FILE...
    awk 'FILENAME == "-" { given[$0]; next }
        !($0 in given) { print FILENAME ": no longer given: " $0; failed = 1 }
        END { exit failed }' - "$@"
}

# Words must be equal, and numbers within 0.01: another maths library may round differently.
prints() { # FILE
    awk -F '[ ,]+' '
        FILENAME == "-" { got[++lines] = $0; next }
        {
            same = split(got[FNR], word) == NF
            for (i = 1; i <= NF; i++)
                same = same && ($i == word[i] || $i word[i] ~ /^[-.0-9]+$/ &&
                    ($i - word[i]) ^ 2 <= 0.0101 ^ 2)
            if (!same) { print "expected: " $0 "\n     got: " got[FNR]; failed = 1 }
        }
        END { exit failed || lines != FNR }' - "$1"
}

# Each setting as "KEY TYPE VALUE".
list_settings() { # FLAG...
    "$program" settings --json "$@" |
        sed -nE 's/.*"key": "([^"]*)", "type": "([^"]*)".*"value": (.*), "min": .*/\1 \2 \3/p'
}

case $subject in
files)
    find . -type f -print0 | sort -z | xargs -0 sha256sum | diff ../SHA256SUMS -
    ;;
settings)
    list_settings | still_gives expected/defaults.txt
    for file in presets/*.ini maps/*.ini; do
        kind=${file%%s/*}
        list_settings "--$kind" "$file" |
            still_gives "expected/${kind}_$(basename "$file" .ini).txt"
    done
    ;;
flags)
    for command in play run replay check compare lint settings serve; do
        "$program" "$command" --help | sed -nE "s/^  (--[a-z-]+).*/$command \1/p"
    done | still_gives expected/flags.txt
    ;;
example)
    if [ "$2" = follow_path ]; then
        for camera in chase rig topdown; do
            "$program" presets/saved.ini "$camera" < examples/path.txt
        done
    else
        "$program"
    fi | prints "expected/example_$2.txt"
    ;;
*)
    echo "check.sh: there is no check '$subject'" >&2
    exit 2
    ;;
esac
