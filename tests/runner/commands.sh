#!/bin/sh
# `run`, `check`, `diff` and `compare` as a shell or a CI job sees them: statuses, streams and files.
# Usage: commands.sh PATH-TO-VANTAGE
set -eu
# shellcheck source=tests/runner/shell_support.sh
. "$(dirname "$0")/shell_support.sh"

script() {
    name=$1
    shift
    printf '%s\n' 'vantage 1' 'map flat' 'size 161 91' 'fps 10' "$@" >"$name"
}

mkdir set
script set/pan.vcap '0 spawn car car 0 0' '1 move 1 0' '1 shot start' '2 end'

# run
gives 0 "$vantage" run set/pan.vcap
[ ! -s out ] || fail "run printed something that was not asked for"
gives 0 "$vantage" run set/pan.vcap --trace - --fps 20
[ "$(wc -l <out)" -eq 42 ] || fail "a header and 41 rows were expected"
gives 0 "$vantage" run set/pan.vcap --shots new/shots
[ -s new/shots/start.png ] || fail "no shot was written"
gives 2 "$vantage" run set/pan.vcap --trace set/pan.vcap
gives 2 "$vantage" run set/pan.vcap --set topdown.sped=1
holds err "did you mean 'topdown.speed'"
if [ -w /dev/full ]; then
    gives 2 "$vantage" run set/pan.vcap --trace /dev/full
fi

script wrong.vcap '1 expect yaw 5'
gives 1 "$vantage" run wrong.vcap --trace kept.csv
holds err 'wrong.vcap:5: expected yaw'
script late.vcap '1 remove nobody'
cp kept.csv before.csv
gives 2 "$vantage" run late.vcap --trace kept.csv
holds err 'late.vcap:5: '
cmp kept.csv before.csv || fail "a failed run changed the old trace"

# An interrupted run dies by the signal and leaves no file.
mkdir stopped
script long.vcap '0 crowd 500' '80000 end'
"$vantage" run long.vcap --trace stopped/trace.csv >out 2>err &
until [ -n "$(ls stopped)" ]; do sleep 0.1; done
kill -TERM $!
wait $! && fail "an interrupted run gave status 0"
[ -z "$(ls stopped)" ] || fail "an interrupted run left a file"

# What a kill leaves is cleared by the next write of that file.
"$vantage" run long.vcap --trace stopped/trace.csv >out 2>err &
until [ -n "$(ls stopped)" ]; do sleep 0.1; done
kill -KILL $!
wait $! || true
gives 0 "$vantage" run set/pan.vcap --trace stopped/trace.csv
[ "$(ls stopped)" = trace.csv ] || fail "a killed run's file is still there"

# Limits and figures. At 10 frames a second the pan gains its 1500 cm/s in 0.1 s.
gives 0 "$vantage" run set/pan.vcap --figures - --limit peak_acceleration=15000.1
holds out '{"pops": 0, "inside": 0, "hidden": null, '
grep -Eq '"peak_acceleration": (15000|14999.9)' out || fail "the acceleration is not the pan's"
gives 1 "$vantage" run set/pan.vcap --limit peak_acceleration=14000 --figures figures.json
holds err 'over its limit of 14000; the peak is at t = 1.100000'
holds figures.json '"rms_jerk": '
gives 2 "$vantage" run set/pan.vcap --limit pop=0
holds err "did you mean 'pops'"
gives 2 "$vantage" run set/pan.vcap --limit pops
gives 2 "$vantage" run set/pan.vcap --figures - --trace -
gives 2 "$vantage" run set/pan.vcap --figures set/pan.vcap
for line in 'limit pops' 'limit pops -1' 'limit pops 0,5' 'limit jerk 1' '1 limit pops 0' \
    '0 accept set topdown.speed 1'; do
    script bad.vcap "$line"
    gives 2 "$vantage" run bad.vcap
    holds err 'bad.vcap:5: '
done

# diff
gives 0 "$vantage" run set/pan.vcap --trace faster.csv --set topdown.speed=1515
gives 0 "$vantage" diff stopped/trace.csv stopped/trace.csv
gives 1 "$vantage" diff stopped/trace.csv faster.csv --report diff --junit diff/junit.xml
holds out 'worst difference at t = 2.000000: x is 1515.000'
holds diff/index.html '<svg'
holds diff/junit.xml 'failures="1"'
gives 0 "$vantage" diff stopped/trace.csv faster.csv --tolerance 15.1
gives 2 "$vantage" diff stopped/trace.csv missing.csv

# --record, which refuses before it needs a display.
cp set/pan.vcap before.vcap
gives 2 "$vantage" --record set/pan.vcap
holds err 'set/pan.vcap exists; choose another name, or give --overwrite'
cmp set/pan.vcap before.vcap || fail "--record changed a capture"

# video
gives 3 env PATH="$work/nowhere" "$vantage" run set/pan.vcap --video video.mp4
holds err 'needs ffmpeg'
if command -v ffmpeg >/dev/null && command -v ffprobe >/dev/null; then
    script uneven.vcap '0.03 frame' '0.5 frame' '0.5 window 80 80' '1.5 end'
    for video in '-a: b;.mp4' video.gif; do
        gives 0 "$vantage" run uneven.vcap "--video=$video"
        gives 0 ffprobe -v error -count_frames -show_entries stream=nb_read_frames "file:$video"
        holds out 'nb_read_frames=15'
    done
    gives 2 "$vantage" run set/pan.vcap --video video.nonsense
    [ -z "$(find . -name '*.tmp*' -o -name '*.nonsense')" ] || fail "a failed video left a file"
fi

# check
gives 1 "$vantage" check set
gives 0 "$vantage" check set --update
gives 0 "$vantage" check set
holds out '1 passed'
gives 1 "$vantage" check set --set topdown.speed=1515 --report report --junit report/junit.xml
holds out 'first difference at t = 1.100000: x is 151.5000 where the reference has 150.0000'
holds report/index.html '<svg'
holds report/junit.xml 'failures="1"'
gives 0 "$vantage" check set --set topdown.speed=1515 --tolerance 15.1
cp new/shots/start.png set/pan.start.png # with the HUD
gives 1 "$vantage" check set
holds out "shot 'start' at t = 1.000000 differs"
gives 0 "$vantage" check set --no-pictures
gives 2 "$vantage" check late.vcap set --no-pictures
holds out '1 passed, 1 broken'
gives 2 "$vantage" check stopped

# compare
printf '[topdown]\nmovement = smooth\n' >smooth.ini
printf '[topdown]\nmovement = smooth\nacceleration = 3000\n' >gentle.ini
gives 0 "$vantage" compare set/pan.vcap smooth.ini gentle.ini --report two
grep -Eq '^Peak acceleration +6000 +3000 +-50.0%' out || fail "the accelerations are not the settings"
holds two/index.html 'topdown.acceleration: 6000 -&gt; 3000'
gives 2 "$vantage" compare set/pan.vcap smooth.ini missing.ini

# An ordered unit goes round a wall, but not in a script of format 1.
for version in 1 2; do
    printf '%s\n' "vantage $version" 'map flat' '0 spawn unit scout 0 0' '0 track scout 1' \
        '0 box wall 300 0 0 40 800 300' '0 tracking follow' '0 order scout 600 0' \
        "5 expect subject_x $((version == 1 ? 240 : 600)) 5" >order.vcap
    gives 0 "$vantage" run order.vcap
done
