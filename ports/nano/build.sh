#!/usr/bin/env bash
# Usage: ports/nano/build.sh FOLDER PANEL [MAP...]
# Leaves sewer.elf, sewer.hex and levels.bin in FOLDER. It needs build/afterglow and avr-gcc.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/../../scripts/common.sh"
# shellcheck source=ports/nano/panels.sh
. "$root/ports/nano/panels.sh"
folder=$1
read_panel "$2"
shift 2
[ $# -gt 0 ] || set -- "$root"/assets/sewer/levels/*.tmx

mkdir -p "$folder"
"$root/build/afterglow" levels -o "$folder/levels.bin" -- "$@" >/dev/null
game=$root/games/sewer
strict=()
[ "${AFTERGLOW_STRICT-}" != ON ] || strict=(-Werror)
avr-gcc -mmcu=atmega328p -std=gnu11 -Os -flto -mrelax -mstrict-X -fshort-enums \
    -ffunction-sections -fdata-sections -Wl,--gc-sections \
    -Wall -Wextra "${strict[@]}" \
    -DF_CPU=16000000UL -DSW_ROM=__flash -DPANEL_WIDTH_PX="$panel_width" \
    -DPANEL_LINES="$panel_lines" -DPANEL_COLUMN_OFFSET="$panel_column" \
    -DPANEL_ROW_OFFSET="$panel_row" -DPANEL_BGR="$panel_bgr" \
    -I"$root/games" -isystem "$root/engine/include" -Wa,-I"$folder" \
    "$root"/ports/nano/*.[cS] "$game"/rules/{body,flow,foes,hero,things}.c \
    "$game"/content/{art,pack,tunes}.c "$game"/view/{cast,scene}.c "$root/engine/core/hash.c" \
    "$root/build/baked/sewer_sprites.c" -o "$folder/sewer.elf"
avr-objcopy -O ihex -j .text -j .data "$folder/sewer.elf" "$folder/sewer.hex"
