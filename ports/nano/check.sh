#!/usr/bin/env bash
# Builds the firmware, for ./play check.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/../../scripts/common.sh"
(need_listed "to build for the Nano" "$root/ports/nano/packages.txt") || true
if ! command -v avr-gcc >/dev/null; then
    echo "nano: avr-gcc is missing" >&2
    exit 3
fi
"$root/ports/nano/build.sh" "$root/build/nano" red
