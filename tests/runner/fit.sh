#!/bin/sh
# `vantage fit` as a user sees it. Each result is checked by playing it with `vantage run`.
# Usage: fit.sh PATH-TO-VANTAGE
set -eu
# shellcheck source=tests/runner/shell_support.sh
. "$(dirname "$0")/shell_support.sh"

# is_near FILE KEY VALUE: the preset has that value, to within 2 percent.
is_near() {
    awk -v key="$2" -v value="$3" '
        $1 == key && $3 > 0.98 * value && $3 < 1.02 * value { found = 1 }
        END { exit !found }' "$1" || fail "$2 is not near $3 in: $(cat "$1")"
}

cat >walk.vcap <<'END'
vantage 2
map flat
fps 30
0 spawn hero hero 0 0
0 mode hero
0 set rig.default.fov 70
0.5 glide hero 0 400 0
2 glide hero 0 0 0
4 look 40 -10
4.5 glide hero 300 0 0 60
6 glide hero 0 0 0
8 end
END
speed=rig.default.follow_speed

# Three hidden values, from this program's trace.
hidden="--set $speed=5.3 --set rig.default.distance=617 --set rig.default.pivot_height=112"
three="--vary $speed --vary rig.default.distance --vary rig.default.pivot_height"
# shellcheck disable=SC2086
{
    gives 0 "$vantage" run walk.vcap $hidden --trace same.csv
    gives 0 "$vantage" run walk.vcap $hidden --trace other.csv --fps 47
    gives 0 "$vantage" fit walk.vcap $three --match same.csv --out same.ini --report report
    grep -q '^Distance, RMS .* 0\.0[0-9]  cm' out || fail "a distance remains"
    holds report/index.html "From the trace"
    holds report/index.html "Feel figures"

    # And from a log in Unity's terms, at another rate, whose clock began 100 s earlier.
    LC_ALL=C awk -F, 'NR == 1 { print "Time,PosX,PosY,PosZ,EulerX,EulerY" }
        NR > 1 { printf "%f,%f,%f,%f,%f,%f\n", $1 + 100, $4 / 100, $6 / 100, $5 / 100, -$8, $7 }' \
        other.csv >unity.csv
    gives 0 "$vantage" fit walk.vcap $three --match unity.csv --axes unity --match-start 100 \
        --out unity.ini
    gives 0 "$vantage" fit walk.vcap $three --match unity.csv --match-start 100 --out lost.ini
    holds err "the paths stay far apart"
}
for preset in same.ini unity.ini; do
    is_near $preset follow_speed 5.3
    is_near $preset distance 617
    is_near $preset pivot_height 112
    holds $preset "fov = 70"
done

# One part of a vector.
gives 0 "$vantage" run walk.vcap --set "rig.default.target=38 50" --trace left.csv
gives 0 "$vantage" fit walk.vcap --vary rig.default.target.x --match left.csv --out left.ini
is_near left.ini target 38

# A result that the checker doubts gets its warning.
gives 0 "$vantage" run walk.vcap --set "rig.default.target=20 50" --set rig.default.reach=20 \
    --trace short.csv
gives 0 "$vantage" fit walk.vcap --set "rig.default.target=20 50" --vary rig.default.reach \
    --match short.csv --out short.ini
holds err "rig.default.reach"

# A setting that is `auto` stays so if it can. The preset has the command line's bodies, but not
# the script's, nor the controls that its format implies.
sed -e 's/^vantage 2/vantage 1/' -e 's/^0 mode hero/&\n0 set car.length 500/' walk.vcap >old.vcap
gives 0 "$vantage" fit old.vcap --set car.width=150 --vary rig.default.vertical_follow_speed \
    --limit pops=0 --out old.ini
holds old.ini "vertical_follow_speed = auto"
holds old.ini "width = 150"
! grep -E 'length|bind|input|unit' old.ini || fail "the preset has the script's own settings"

# A limit is met, by as small a change as will do, and alike on any number of threads.
for jobs in 1 5; do
    gives 0 "$vantage" fit walk.vcap --set $speed=3 --vary $speed=1:30 --vary rig.default.look_rate \
        --limit settle_time=0.6 --jobs $jobs --out quick.ini
    cat out quick.ini >"jobs$jobs"
done
cmp -s jobs1 jobs5 || fail "the result depends on --jobs"
holds out "Every limit holds"
holds out "look_rate made no difference"
holds quick.ini "look_rate = 120"
gives 0 "$vantage" lint quick.ini
gives 0 "$vantage" run walk.vcap --preset quick.ini --limit settle_time=0.6
nearer=$(LC_ALL=C awk '$1 == "follow_speed" { print 0.97 * $3 }' quick.ini)
gives 1 "$vantage" run walk.vcap --set "$speed=$nearer" --limit settle_time=0.6

# A script's own limit counts, in each of several scripts. A preset that is also the output keeps
# its comments.
sed 's/^fps 30/limit settle_time 0.4/' walk.vcap >strict.vcap
printf '# Mine\n[rig.default]\nfollow_speed = 3 # slow\n' >mine.ini
gives 0 "$vantage" fit walk.vcap strict.vcap --preset mine.ini --vary $speed=1:30 --out mine.ini
holds mine.ini "# slow"
gives 0 "$vantage" run strict.vcap --preset mine.ini

# Minimising goes to the end of the range, unless a limit holds it back.
gives 0 "$vantage" fit walk.vcap --vary $speed=2:20 --minimise settle_time --out fast.ini
gives 0 "$vantage" run walk.vcap --preset fast.ini --limit settle_time=0.2
gives 0 "$vantage" fit walk.vcap --set rig.default.recovery=0 --vary $speed=2:20 \
    --minimise rms_jerk --limit settle_time=0.6 --out calm.ini
gives 0 "$vantage" run walk.vcap --preset calm.ini --limit settle_time=0.6
gives 1 "$vantage" run walk.vcap --preset calm.ini --limit settle_time=0.55

# Limits that conflict are named without the one that does not, and the nearest is still written.
cat >line.vcap <<'END'
vantage 2
map flat
0 spawn hero hero 0 0
0 mode hero
0 set rig.default.recovery 0
0.5 glide hero 0 400 0
2 glide hero 0 0 0
6 end
END
gives 1 "$vantage" fit line.vcap --vary $speed=2:20 --limit settle_time=0.3 \
    --limit peak_acceleration=2000 --limit hidden=0 --out torn.ini
holds out "settle_time=0.3 and peak_acceleration=2000 conflict: each can be met, but not both"
holds out "The nearest leaves"
holds torn.ini follow_speed

# refuses MESSAGE FLAGS...
refuses() {
    message=$1
    shift
    gives 2 "$vantage" fit walk.vcap --out none.ini "$@"
    holds err "$message"
    [ ! -e none.ini ] || fail "a refused fit wrote its preset"
}
refuses "needs --vary"
refuses "did you mean" --vary rig.default.folow_speed
refuses "have no rig.nobody.distance" --vary rig.nobody.distance
refuses "only numbers can vary" --vary rig.default.collision
refuses "moves bodies" --vary car.length
refuses "is not LOW:HIGH" --vary $speed=5
refuses "low end must be below" --vary $speed=9:2
refuses "goes only from 0 to 1000" --vary $speed=-1:2
refuses "has no part z" --vary rig.default.target.z
refuses "given twice" --vary $speed --vary $speed
refuses "'jerk' is not one of" --vary $speed --minimise jerk
refuses "not both" --vary $speed --minimise pops --match same.csv
refuses "once for each script" --vary $speed --match same.csv --match same.csv
refuses "missing.csv" --vary $speed --match missing.csv
refuses "would replace this input" --vary $speed --out walk.vcap
printf '[map]\n' >yard.ini
refuses "would replace this map" --vary $speed --out yard.ini
printf 'map.size = 900 900\n' >dotted.ini
refuses "would replace this map" --vary $speed --out dotted.ini
printf 'v 0 0 0\n' >level.obj
refuses "would replace this map" --vary $speed --out level.obj
