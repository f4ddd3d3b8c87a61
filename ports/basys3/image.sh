#!/usr/bin/env bash
# image.sh PROGRAM.elf IMAGE.hex   Writes the whole RAM as $readmemh reads it, a word to a line.
set -euo pipefail
riscv64-unknown-elf-objcopy -O binary --pad-to 0x00110000 "$1" "$2.bin"
od -An -v -tx4 -w4 --endian=little "$2.bin" >"$2"
rm "$2.bin"
