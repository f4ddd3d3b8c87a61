#!/usr/bin/env bash
# Builds the firmware and lints the Verilog, and makes the bitstream if Vivado is here.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

for tool in make riscv64-unknown-elf-gcc verilator; do
    if ! command -v $tool >/dev/null; then
        echo "basys3: $tool is missing; install $(xargs <packages.txt) verilator" >&2
        exit 3
    fi
done
make -s firmware lint
if command -v vivado >/dev/null; then
    make -s bitstream
else
    echo "basys3: Vivado is not on the PATH, so the firmware is built but not the bitstream" >&2
fi
