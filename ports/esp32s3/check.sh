#!/usr/bin/env bash
# Builds the firmware for each board, for ./play check.
set -euo pipefail
# shellcheck source=ports/esp32s3/idf.sh
. "$(dirname "$0")/idf.sh"
if ! find_idf; then
    echo "esp32s3: ESP-IDF 5.5 is missing; ./play device offers to install it" >&2
    exit 3
fi
for script in "$root"/ports/esp32s3/flash-*.sh; do
    run_idf "$(basename "${script##*/flash-}" .sh)" build
done
