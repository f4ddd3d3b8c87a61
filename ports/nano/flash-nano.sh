#!/usr/bin/env bash
# Flashes Sewer, and then loads its levels into the EEPROM.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/../../scripts/common.sh"
# shellcheck source=ports/nano/panels.sh
. "$root/ports/nano/panels.sh"

usage() {
    cat <<'END'
usage: ./play device nano [--port P] [--panel WORDS] [--levels MAP...]

  --port P         the serial port; needed only if there are several
  --panel WORDS    with commas between them; 160x128,red unless told
                     160x128, 128x128          the glass
                     red, black, green         the tab on its film
                     rgb, bgr                  the order of its colours
                     lines=160, lines=162      its memory
                     column=N, row=N           where the glass lies in that memory
  --levels MAP...  Tiled maps, or one baked image, in place of the game's own
END
}

misused() {
    echo "play: $*; see ./play device nano --help" >&2
    exit 2
}

port='' panel=red maps=()
while [ $# -gt 0 ]; do
    case $1 in
    -h | --help) usage && exit ;;
    --*=*) set -- "${1%%=*}" "${1#*=}" "${@:2}" && continue ;;
    --port | --panel | --levels) [ -n "${2-}" ] || misused "$1 needs a value" ;;
    *) misused "$1 is not an option" ;;
    esac
    case $1 in
    --port) port=$2 ;;
    --panel) panel=$2 ;;
    --levels)
        maps+=("$2")
        while [ $# -gt 2 ] && [ "${3#-}" = "$3" ]; do
            maps+=("$3")
            shift
        done
        ;;
    esac
    shift 2
done
read_panel "$panel"

if [ -z "$port" ]; then
    shopt -s nullglob
    found=(/dev/ttyUSB* /dev/ttyACM* /dev/cu.usbserial* /dev/cu.wchusbserial*)
    [ ${#found[@]} -gt 0 ] || fail "no board is plugged in, or name its port with --port"
    [ ${#found[@]} = 1 ] || fail "choose with --port among ${found[*]}"
    port=${found[0]}
fi
[ -c "$port" ] || fail "$port: no such serial port"
[ -w "$port" ] || fail "$port: permission denied (serial ports usually belong to the group dialout)"

need_listed "to build for the Nano" "$root/ports/nano/packages.txt"
need "to flash the Nano" avrdude
build_afterglow
folder=$root/build/nano
"$root/ports/nano/build.sh" "$folder" "$panel" "${maps[@]}"

# Nothing tells the two bootloaders apart but the speed at which they answer.
for baud in 115200 57600 none; do
    [ $baud != none ] || fail "$port: neither bootloader took the firmware; see $folder/avrdude.log"
    echo "Flashing through $port at $baud baud" >&2
    if avrdude -p atmega328p -c arduino -x attempts=3 -P "$port" -b $baud -D \
        -U "flash:w:$folder/sewer.hex:i" >"$folder/avrdude.log" 2>&1; then
        break
    fi
done
echo "Loading the levels" >&2
"$root/build/afterglow" levels "$folder/levels.bin" --port "$port"
