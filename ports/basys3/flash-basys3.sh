#!/usr/bin/env bash
# Builds the firmware and the bitstream, and loads them into Basys 3 boards. It needs Vivado.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/../../scripts/common.sh"

usage="usage: ./play device basys3 [--port P]"
port=
case $#:${1-}:${2-} in
0:*) ;;
2:--port:?*) port=$2 ;;
1:--port=?*:) port=${1#*=} ;;
*:--help:* | *:-h:*)
    echo "$usage"
    echo "Loads Tanks into every Basys 3 that is plugged in, or the one whose serial port is P."
    exit
    ;;
*)
    echo "$usage" >&2
    exit 2
    ;;
esac

# One USB device is both the board's serial port and its programmer.
serial=
if [ -n "$port" ]; then
    serial=$(cat "/sys/class/tty/$(basename "$(realpath -m -- "$port")")/device/../../serial" \
        2>/dev/null) || fail "$port: not a USB serial port"
fi
command -v vivado >/dev/null ||
    fail "vivado: not found; install AMD's Vivado with Artix-7 support, and source its settings64.sh"

need_listed "for the Basys 3" "$root/ports/basys3/packages.txt"
make -s -C "$root/ports/basys3" program SERIAL="${serial//[^[:alnum:]]/}" ||
    fail "the board was not programmed"
