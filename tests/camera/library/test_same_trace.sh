#!/bin/bash
# A program that has only the library, given a preset saved from the demo and the same subject
# path, films what the game films. Usage: test_same_trace.sh VANTAGE FOLLOW_PATH
set -euo pipefail
export LC_ALL=C

vantage=$(realpath "$1")
follow_path=$(realpath "$2")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

"$vantage" settings --map demo --set chase.max_follow_rate=2.5 --set rig.default.follow_speed=4 \
    --set rig.default.target=35,55 --set topdown.tracking=auto_frame \
    --set topdown.follow_speed=3 --set boundary.radius=1800 > tuned.ini
: > untuned.ini

# Four seconds round a circle from the origin, at 800 cm/s and 40 degrees a second.
awk 'BEGIN {
    turn = 40 * atan2(0, -1) / 180
    for (frame = 0; frame <= 240; frame++) {
        t = frame / 60
        printf "%.9f %.5f %.5f 0 %.5f %.5f %.5f 0\n", t, 800 / turn * (1 - cos(turn * t)),
            800 / turn * sin(turn * t), 40 * t, 800 * sin(turn * t), 800 * cos(turn * t)
    }
}' > circle

film_in_game() { # BODY MODE
    cat > circle.vcap <<END
vantage 1
map flat
preset tuned.ini
0 spawn $1 subject 0 0
0 track subject 1
0 mode $2
0 glide subject 0 800 0 40
4 end
END
    "$vantage" run circle.vcap --trace game.csv
}

# Compares each column of standard input with the game's column of that name.
matches_game() {
    awk -F, '
        FNR == 1 { for (i = 1; i <= NF; i++) name[i] = $i; next }
        NR == FNR { for (i = 1; i <= NF; i++) game[FNR, name[i]] = $i; rows = FNR; next }
        {
            for (i = 1; i <= NF; i++) {
                gap = $i - game[FNR, name[i]]
                if (!(gap * gap <= 0.01 ^ 2)) {
                    print "at " $1 " s, " name[i] " is " $i " but in the game " game[FNR, name[i]]
                    exit 1
                }
            }
            compared = FNR
        }
        END { if (rows != 242 || compared != rows) exit 1 }' game.csv -
}

check() { # BODY MODE CAMERA
    film_in_game "$1" "$2"
    "$follow_path" tuned.ini "$3" < circle | matches_game
    "$follow_path" untuned.ini "$3" < circle > untuned.csv
    if matches_game < untuned.csv > /dev/null; then
        echo "the preset made no difference to the $3 camera"
        exit 1
    fi
}

check car chase chase
check hero hero rig
check unit topdown topdown
