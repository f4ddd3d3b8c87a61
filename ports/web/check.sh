#!/usr/bin/env bash
# Builds the site in build/site.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/../../scripts/common.sh"

if ! command -v "$(clang -print-prog-name=wasm-ld 2>/dev/null)" >/dev/null; then
    echo "web: clang or wasm-ld is missing; ./play web installs them" >&2
    exit 3
fi
build_afterglow
make_target build site
