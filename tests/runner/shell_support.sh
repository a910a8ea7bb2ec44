# shellcheck shell=sh
# What the shell tests share. Sourcing it moves to a temporary folder, with the program in $vantage.
# shellcheck disable=SC2034
vantage=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit

fail() {
    echo "FAILED: $*" >&2
    cat out err >&2
    exit 1
}

# gives STATUS COMMAND...: keeps the two streams in `out` and `err`.
gives() {
    wanted=$1
    shift
    "$@" >out 2>err && status=0 || status=$?
    [ "$status" -eq "$wanted" ] || fail "$* gave status $status, not $wanted"
}

holds() {
    grep -qF -- "$2" "$1" || fail "$1 does not hold: $2"
}
