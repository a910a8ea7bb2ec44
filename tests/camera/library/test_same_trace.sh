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

"$vantage" settings --map demo --set chase.max_follow_rate=2.5 --set rig.explore.follow_speed=4 \
    --set rig.explore.target=35,55 --set topdown.tracking=follow \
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

check() { # BODY MODE
    film_in_game "$1" "$2"
    "$follow_path" tuned.ini "$2" < circle | matches_game
    "$follow_path" untuned.ini "$2" < circle > untuned.csv
    if matches_game < untuned.csv > /dev/null; then
        echo "the preset made no difference to the $2 camera"
        exit 1
    fi
}

check car chase
check hero hero
check unit topdown

# The whole hero camera. He runs north through a zone, aims, locks on, is shaken, and the view then
# blends to the top-down camera. The program gives that camera a subject and the game does not, which
# makes no difference to the arc.
"$vantage" settings --map demo --set softlock.enabled=on --set region.doorway.position=0,400,0 \
    --set region.doorway.size=400,300 --set softlock.max_distance=1000 \
    --set boundary.shape=none --set topdown.tracking=manual > whole.ini
cat > whole.vcap <<END
vantage 1
map flat
preset whole.ini
0 spawn hero h 0 0
0 spawn target foe 100 1750
0 mode hero
0 glide h 0 400 0
1.5 aim on
2 aim off
3.25 shake 0 1300 0 1
3.5 mode topdown
4 end
END
"$vantage" run whole.vcap --trace game.csv
for event in zone_entered zone_left lock_acquired mode_activated; do
    grep -q "$event" game.csv || { echo "the game's trace has no $event"; exit 1; }
done
awk 'BEGIN {
    print "target 100 1750 150"
    for (frame = 0; frame <= 240; frame++) {
        printf "%.9f 0 %.5f 0 0 0 400 0\n", frame / 60, 400 * frame / 60
        if (frame == 90) print "aim 1"
        if (frame == 120) print "aim 0"
        if (frame == 195) print "shake 0 1300 0 1"
        if (frame == 210) print "camera topdown"
    }
}' > run
"$follow_path" whole.ini hero < run | matches_game

# Each part is needed for the match.
for change in '/^aim/d' '/^target/d' '/^shake/d' '/^camera/d'; do
    sed "$change" run | "$follow_path" whole.ini hero > partial.csv
    if matches_game < partial.csv > /dev/null; then
        echo "the traces match even after $change"
        exit 1
    fi
done
