#!/bin/sh
# `vantage audit` as a shell or a CI job sees it. Usage: command.sh PATH-TO-VANTAGE
set -eu
# shellcheck source=tests/runner/shell_support.sh
. "$(dirname "$0")/../runner/shell_support.sh"

# audits STATUS FLAG...
audits() {
    audit_status=$1
    shift
    gives "$audit_status" "$vantage" audit --no-pictures "$@"
}

says() {
    grep -qE -- "$2" "$1" || fail "$1 does not hold: $2"
}

# Two halves joined by a door, a thick pillar, and a sealed room that no bot can reach.
map='<yard>.ini'
cat >"$map" <<'END'
[map]
size = 4000 4000
edge = -1000 -1000, 1000 -1000, 1000 1000, -1000 1000
[solid.wall]
at = 0 -550, 0 550
size = 200 900 400
[solid.pillar]
at = 500 -300
size = 200 200 400
[solid.screen]
at = -550 600
size = 900 200 400
[body.hero]
kind = hero
at = 500 300
END

# With a snapping arm it finds pops, and any number of threads gives the same files.
audits 1 --map "$map" --minutes 5 --jobs 1 --report one --junit one.xml --figures one.json
says out 'The eye pops at'
says out 'Reached ([89].|100)\..% of 2[6-9]. square metres'
says one.xml '<testcase classname="vantage.audit" name="finding 1".*<failure'
says one/index.html '&lt;yard&gt;'
! grep -q '<yard>' one/index.html || fail "the map's name became markup"
audits 1 --map "$map" --minutes 5 --jobs 3 --report two --figures two.json
cmp one.json two.json
diff -r -x index.html one two
audits 1 --map "$map" --minutes 5 --seed 2 --figures -
! cmp -s one.json out || fail "the seed changes nothing"
says out '^\{"pops": .*"in_sight": .*"coverage": '

# Each capture fails its own limit, and by nothing else.
for capture in one/*.vcap; do
    gives 1 "$vantage" check "$capture"
    says out 'over its limit of 0'
    ! grep -q 'difference' out || fail "$capture does not match its reference"
done

# Once its preset is mended and the change accepted, a capture passes as a test.
printf '[avoid]\nenabled = off\n' >mine.ini
audits 1 --map "$map" --preset mine.ini --minutes 1 --report kept
printf '[avoid]\nenabled = on\n' >mine.ini
gives 0 "$vantage" check --update kept/finding-001.vcap
gives 0 "$vantage" check kept/finding-001.vcap
says kept/finding-001.vcap '^mark [0-9]'

# Limits alone decide the status, and a later report leaves no old captures.
audits 0 --map "$map" --minutes 1 --limit pops=1000 --junit limits.xml
says limits.xml 'failures="0"'
audits 1 --map "$map" --minutes 1 --limit pops=0
says err 'pops is .* over its limit of 0'
printf '[map]\nsize = 6000 6000\n' >open.ini
audits 0 --map open.ini --minutes 0.5 --mode chase --report one
[ "$(ls one)" = index.html ] || fail "old captures are left"

audits 2 --mode topdown
says err 'hero or chase'
printf 'vantage 2\nmark 1 2\n2 end\n' >mark.vcap
gives 2 "$vantage" run mark.vcap
says err '^mark.vcap:2: mark: it takes a time'
audits 2 --minutes 0
audits 2 --map missing.ini
audits 2 --map open.ini --report "$map/report"
