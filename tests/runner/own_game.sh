#!/bin/sh
# The way from a game's own recording to a failing check, as docs/own-game.md gives it.
# Usage: own_game.sh VANTAGE OWN_GAME SOURCE
set -eu
own_game=$(realpath "$2")
camera_lines=$(sed -n '/---- The camera/,/---- The program/p' "$3" | wc -l)
# shellcheck source=tests/runner/shell_support.sh
. "$(dirname "$0")/shell_support.sh"

gives 0 "$own_game" --record made
[ "$camera_lines" -lt 40 ] || fail "the camera code has $camera_lines lines"
mv made 'my captures' # it names its files from where it is
capture='my captures/walk.vcap'
gives 0 "$vantage" check 'my captures' --limit pops=0 --limit inside=0
gives 0 "$vantage" run "$capture" --trace again.csv
gives 0 cmp again.csv 'my captures/walk.csv'

# The game made no sweep of these two, so only the level can show the walls.
printf '[rig.default]\ndistance = 700\n' >far.ini
printf '[rig.default]\ndistance = 700\ncollision = off\n' >through.ini
gives 0 "$vantage" compare "$capture" far.ini through.ini
awk '$1 == "Hidden" { seen = $2 < 1 && $3 > 5 } END { exit !seen }' out ||
    fail "the walls hid the hero from both cameras, or from neither"

sed -i 's/^distance = .*/distance = 700/' 'my captures/feel.ini'
gives 1 "$vantage" check 'my captures'
holds out 'rig.default.distance: 380 -> 700'
gives 0 "$vantage" check 'my captures' --update
gives 0 "$vantage" check 'my captures'
