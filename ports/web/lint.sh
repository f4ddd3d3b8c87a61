#!/usr/bin/env bash
# Lints the JavaScript and checks its types, and lints the C that only the browser's build compiles.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/../../scripts/common.sh"
cd "$root/ports/web"

need "to lint" clang-tidy
command -v npm >/dev/null || need "to lint" npm # Debian's would displace a Node from elsewhere
if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    npm ci --silent --no-audit --no-fund --ignore-scripts
fi
node_modules/.bin/eslint --max-warnings 0 .
node_modules/.bin/tsc --checkJs --project .
clang-tidy --quiet module/*.c -- --target=wasm32 -std=c11 -ffreestanding -I"$root/engine/include"
