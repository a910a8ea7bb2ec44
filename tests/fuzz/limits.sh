#!/bin/bash
# Input beyond each documented limit gives status 2 and a message with its place and the limit,
# within 1 GiB of address space and a few seconds of processor time.
# Usage: limits.sh PATH-TO-VANTAGE [--no-caps]      (ASan cannot start under the cap)
set -u
vantage=$(realpath "$1")
caps=${2:-}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit
failures=0

# The message must match the pattern from its start.
refuses() { # PATTERN ARGUMENT...
    local status=0
    (
        [ "$caps" = --no-caps ] || ulimit -v $((1024 * 1024)) -t 5
        exec "$vantage" "${@:2}"
    ) > /dev/null 2> err || status=$?
    if [ "$status" -ne 2 ] || ! grep -qE "^$1" err; then
        echo "FAILED: ${*:2} gave status $status; wanted 2 and: $1"
        head -c 300 err
        failures=$((failures + 1))
    fi
}

# Each writes its standard input to a file and has the game use it.
preset() { # PATTERN
    cat > big.ini
    printf '%s\n' 'vantage 1' 'map flat' '0 end' > plain.vcap
    refuses "big.ini:$1" run plain.vcap --preset big.ini
}
map() { # PATTERN
    { echo '[map]' && cat; } > big.ini
    printf '%s\n' 'vantage 1' 'map big.ini' '0 end' > level.vcap
    refuses "(level.vcap:2: )?big.ini:$1" run level.vcap
}
script() { # PATTERN
    { printf '%s\n' 'vantage 1' 'map flat' && cat; } > big.vcap
    refuses "big.vcap:$1" run big.vcap
}

# Prints the format COUNT times, with each %d counting up.
repeat() { # COUNT FORMAT
    awk -v count="$1" -v format="$2" 'BEGIN { for (i = 1; i <= count; i++) printf format, i, i, i }'
}
letters() { head -c "$1" /dev/zero | tr '\0' a; }
line='[0-9]+: '

preset "1: .*8388608" < <(letters $((8 * 1024 * 1024 + 1)))
preset "$line.*250000" < <(repeat 250001 '#\n')
preset "$line.*32768" < <(repeat 32769 '[bookmark.b%d]\n')
preset "$line" < <(printf '[rig.%s]\n' "$(letters 64)")
preset "$line" < <(printf '[topdown]\nspeed = %s\n' "$(letters 1000000)")
preset "$line.*256" < <(printf '[region.a]\npoints =' && repeat 257 ' %d 0')
preset "$line.*64" < <(printf '[rail.a]\npoints =' && repeat 65 ' %d 0 0')
preset "$line.*16" < <(printf '[rig.a.shift.b]\ncurve =' && repeat 17 ' 0.%02d 0')
preset "$line.*32" < <(repeat 33 '[rig.a.shift.s%d]\n')
preset "$line.*32" < <(printf '[rail.a]\npoints = 0 0 0, 900 0 0\n' && repeat 33 '[rail.a.stop.s%d]\n')
preset "$line.*64" < <(repeat 65 '[region.z%d]\n[zone.z%d]\n')
preset "$line.*64" < <(repeat 65 '[blend.a%d.b]\n')
preset '16: .topdown.c16.: .*at most 15' < <(repeat 16 '[topdown.c%d]\n')
refuses '/dev/zero:1: ' lint /dev/zero

map "2: .*8388608" < <(letters $((8 * 1024 * 1024)))
map "$line.*250000" < <(repeat 250000 '#\n')
map "$line.*1000000" <<< $'[solid.a]\nat = 1000001 0'
map "$line.*100000" <<< 'height = 100001'
map "$line.*512" <<< $'size = 2000000 2000000\ncell = 1'
map "$line.*128" < <(printf 'edge =' && repeat 129 ' %d 0')
map "$line.*64" < <(repeat 65 '[plateau.p%d]\npoints = 0 0, 90 0, 0 90\n')
map "$line.*1024" < <(repeat 9 "[plateau.p%d]\npoints = 0 900$(repeat 127 ' %d 0')\n")
map "$line.*50000" < <(repeat 50001 '[solid.s%d]\n')
map "$line.*50000" < <(repeat 391 "[solid.s%d_]\nat =$(repeat 128 ' %d 0')\n")
map "$line.*20000" < <(repeat 20001 '[body.b%d]\n')
map "$line.*256" < <(repeat 257 '[sign.s%d]\nlabel = a\n')
map "$line.*64" < <(repeat 65 '[road.r%d]\npoints = 0 0, 900 0\n')
map "$line.*59" < <(printf '[solid.%s]\n' "$(letters 60)")
map "$line.*383" < <(printf '[sign.a]\nexplanation = %s\n' "$(letters 384)")

truncate -s 41M heavy.png
map "$line.*41943040" <<< 'heightmap = heavy.png'
# Only the start of a PNG, which claims 4098 by 4098 pixels.
printf '\211PNG\r\n\032\n\0\0\0\rIHDR\0\0\020\002\0\0\020\002\010\0\0\0\0\0\0\0\0\0\0\0\0IDAT' > wide.png
map "$line.*4097" <<< 'heightmap = wide.png'

script "$line.*86400" <<< '86400.1 end'
script "$line.*16" < <(repeat 17 'preset sedan\n')
script "$line.*10000" < <(repeat 10001 '0 shot s%d\n')
script "$line.*1048576" < <(letters $((1024 * 1024 + 1)))
script "$line.*1000" <<< 'fps 1001'
script "$line.*16384" <<< 'size 16385 100'
script "$line.*2" <<< 'players 3'
script "$line.*20000" <<< '0 crowd 20001'
script "$line.*20000" < <(repeat 20001 '0 spawn unit u%d %d 0\n')
script "$line.*50000" < <(repeat 50001 '0 box b%d %d 0 0 1 1 1\n')
truncate -s 5G big.vcap
refuses 'big.vcap: .*4096 MB' run big.vcap
printf '\377\376' > big.vcap && truncate -s 129M big.vcap
refuses 'big.vcap:1: .*134217728' run big.vcap
refuses '/dev/zero:1: .*134217728' run /dev/zero

{ echo t,yaw && repeat 1025 '%d,'; } > plain.csv
refuses 'plain.csv:2: .*1024' check plain.vcap
{ echo t,yaw && letters $((1024 * 1024 + 1)); } > plain.csv
refuses 'plain.csv:2: .*1048576' check plain.vcap

[ "$failures" -eq 0 ]
