#!/bin/bash
# The way from a game's own recording to a failing check, as docs/own-game.md gives it.
# Usage: own_game.sh VANTAGE OWN_GAME SOURCE
set -euo pipefail
vantage=$(realpath "$1")
own_game=$(realpath "$2")
source=$(realpath "$3")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "own_game.sh: $*" >&2
    exit 1
}

camera_lines=$(sed -n '/---- The camera/,/---- The program/p' "$source" | wc -l)
((camera_lines < 40)) || fail "the camera code has $camera_lines lines"

"$own_game" --record made
mv made 'my captures' # it names its files from where it is
"$vantage" check 'my captures' --limit inside=0
"$vantage" run 'my captures/walk.vcap' --trace again.csv
cmp again.csv 'my captures/walk.csv'

# No sweep of these two was recorded, so only the level can hold the eye in.
printf '[rig.default]\ndistance = 700\n' >far.ini
printf '[rig.default]\ndistance = 700\ncollision = off\n' >through.ini
"$vantage" run 'my captures/walk.vcap' --preset far.ini --limit inside=0
"$vantage" run 'my captures/walk.vcap' --preset through.ini --limit hidden=0 2>hidden.txt &&
    fail "no wall came between the eye and the hero"
grep -q hidden hidden.txt
"$vantage" compare 'my captures/walk.vcap' far.ini through.ini >compared.txt
awk '/[Hh]idden/ { seen = $2 < $4 } END { exit !seen }' compared.txt || fail "$(cat compared.txt)"

sed -i 's/^distance = .*/distance = 450/' 'my captures/feel.ini'
status=0
"$vantage" check 'my captures' >failed.txt || status=$?
((status == 1)) || fail "the edited preset gave status $status"
grep -q 'rig.default.distance: 380 -> 450' failed.txt

"$vantage" check 'my captures' --update
"$vantage" check 'my captures'
