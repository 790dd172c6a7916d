#!/bin/sh
# The program as a shell sees it: options, scripts, output and exit status.
set -eu

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
export DREAD_CAMPAIGNS="$folder/campaigns"

# expect STATUS TEXT ARGUMENT...: dread exits so, and prints a line that holds TEXT.
expect() {
    wanted=$1 text=$2
    shift 2
    status=0
    "$DREAD" "$@" >output 2>&1 || status=$?
    if [ "$status" -ne "$wanted" ] || ! grep -qF -- "$text" output; then
        echo "dread $*: wanted exit $wanted and \"$text\", but got exit $status and:"
        cat output
        exit 1
    fi
}

expect 0 'dread 0.' --version
expect 0 '--strict-rolls' --help
expect 0 'Random insanity' -c 'random insanity'
expect 2 'dread --help' --colour
expect 2 'no system called' x --new --system gloom
expect 2 'whole number' x --new --seed 1.5
expect 2 'add --new' x --seed 1 -c show
expect 2 'a word too many' x show
expect 2 '--players needs' --players -c show
expect 2 'need -c or -f' x --json
expect 2 'needs a terminal' </dev/null
expect 2 'cannot be read' -f missing.txt

expect 3 '--new' chapel -c show
expect 3 '{"ok":false,"error":' chapel --json -c show
expect 0 'joins the party' chapel --new -c 'add Zoë notes=twin'
test -f campaigns/chapel.dread
expect 3 'chapel.dread' chapel --new -c show
expect 0 'Zoë' campaigns/chapel.dread -c show
expect 0 'Nobody is here' ./elsewhere --new -c show
test -f elsewhere.dread

LC_ALL=C expect 0 'Zoë: dread 0 → 1' chapel -c 'dread zoë +1 for=1h'
expect 1 'is needed' chapel --strict-rolls -c 'roll d6'
expect 1 'only reads' chapel --players -c 'add Bram'
expect 0 'Zoë is disturbed.' chapel --players -c log

# A script as Windows saves it. What comes before the refusal is kept, and nothing after is run.
printf '\357\273\277# party\r\nadd Ana\r\n\r\n  add Bram wis=x\r\nadd Cy\r\n' >script.txt
expect 1 'script.txt, line 4: wis must be' chapel -f script.txt
expect 0 'Ana:' chapel -c show
expect 1 'no character is called Cy' chapel -c 'show Cy'
printf 'add Dee\radd Eve' | expect 0 'Eve: joins' chapel -f -
printf 'add Fa\0y\n' | expect 1 'not UTF-8' chapel -f -

expect 0 '"total":' --json -c 'add Ana' -c 'roll d6'
test "$(wc -l <output)" -eq 2

printf '\357\273\277{\r\n "numbers": {"threshold": 7}\r\n}\r\n' >rules.json
expect 0 'in force' chapel -c 'house rules.json'
rm rules.json
expect 0 '"threshold":7' chapel --json -c show
printf '{\n "numbers": {"threshold": 7,}\n}\n' >rules.json
expect 1 'line 2' chapel -c 'house rules.json'

expect 0 'The Drowned Chapel' --sample -c 'note mine' -c show
expect 0 'mine' --sample -c 'log 1'
