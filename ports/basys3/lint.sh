#!/usr/bin/env bash
# Lints the firmware's own C, which no build for this computer compiles.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/../../scripts/common.sh"

need "to lint" clang-tidy
clang-tidy --quiet "$root"/ports/basys3/firmware/*.c -- --target=riscv32 -std=c11 -ffreestanding \
    -fno-caret-diagnostics -I"$root/engine/include" -I"$root/games"
