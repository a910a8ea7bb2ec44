#!/bin/bash
# Times `vantage fit` on 30 s of the hero's course on the demo map.
# Usage: bench_fit.sh PATH-TO-VANTAGE PATH-TO-hero_course.vcap
set -eu
course=$(realpath "$2")
# shellcheck source=tests/runner/shell_support.sh
. "$(dirname "$0")/shell_support.sh"
TIMEFORMAT='%1R s, and %1U s of processor time'

# measure TITLE STATUS FLAGS...
measure() {
    echo "$1"
    time gives "$2" "$vantage" fit "$course" --out fitted.ini "${@:3}"
    grep -e '->' -e '^Distance' -e trials out
}

four=(--vary=rig.explore.{distance,follow_speed,recovery,reach})
measure "Four settings, two limits and a figure to minimise" 0 "${four[@]}" \
    --limit off_spot=50 --limit pops=0 --minimise rms_jerk
measure "Four settings, and limits that cannot be met" 1 "${four[@]}" \
    --limit off_spot=50 --limit rms_acceleration=1

for hidden in "610 7.3 121" "350 2.6 180" "820 12 95"; do
    read -r distance speed height <<< "$hidden"
    gives 0 "$vantage" run "$course" --trace hidden.csv \
        --set=rig.explore.{"distance=$distance","follow_speed=$speed","pivot_height=$height"}
    measure "Three values from a trace: $hidden" 0 --match hidden.csv \
        --vary=rig.explore.{distance,follow_speed,pivot_height}
done
