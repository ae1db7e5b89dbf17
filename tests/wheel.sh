#!/usr/bin/env bash
# Builds the wheel, installs it away from the checkout, and has it migrate a database and play the demo.
set -euo pipefail
python=${1:-python3}
checkout=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$python" -m venv "$work/venv"
cd "$work"
venv/bin/pip wheel -q --no-deps -w . "$checkout"
wheel=$(echo kronikarz-*.whl)

venv/bin/pip install -q -c "$checkout/constraints.txt" "$wheel"
env -u DATABASE_URL venv/bin/kronikarz migrate
test -s data/kronikarz.db

venv/bin/pip install -q -c "$checkout/constraints.txt" "$wheel[demo]"
venv/bin/kronikarz demo > demo.txt
test -s demo.txt
echo "The wheel migrates and plays the demo."
