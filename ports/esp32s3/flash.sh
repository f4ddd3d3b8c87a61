#!/usr/bin/env bash
# Usage: flash.sh BOARD [OPTIONS]
set -euo pipefail
# shellcheck source=ports/esp32s3/idf.sh
. "$(dirname "$0")/idf.sh"
board=$1
shift

usage() {
    cat <<END
usage: ./play device $board [--port P] [--yes]

  --port P   the serial port; it is found if not given
  --yes      replace other firmware without asking
END
}

misused() {
    echo "play: $*; see ./play device $board --help" >&2
    exit 2
}

port=auto agreed=false
while [ $# -gt 0 ]; do
    case $1 in
    -h | --help) usage && exit ;;
    --yes) agreed=true ;;
    --port=*) port=${1#*=} ;;
    --port)
        [ $# -gt 1 ] || misused "--port needs a value"
        shift
        port=$1
        ;;
    *) misused "$1 is not an option" ;;
    esac
    shift
done

build_afterglow
port=$("$root/build/afterglow" port --port "$port")
find_idf || fail "ESP-IDF 5.5 was not found: set IDF_PATH, or run this in a terminal to install it"
if ! $agreed && ! "$root/build/afterglow" monitor --port "$port" --seconds 0 >/dev/null 2>&1; then
    echo "Flashing replaces the program that is on $port. docs/board.md says how to keep a copy." >&2
    agree "Replace it?" || fail "nothing was flashed; --yes flashes without asking"
fi
run_idf "$board" build || fail "the firmware does not build"
run_idf "$board" -p "$port" flash ||
    fail "$port: flashing failed. Switch the board off, hold BOOT as you switch it on, and try again"
echo "Flashed. \`build/afterglow trial\` checks its pixels and its speed." >&2
