#!/usr/bin/env bash
# Usage: scripts/fuzz.sh FOLDER.NAME [SECONDS [SEEDS_FOLDER]]
# Runs tests/FOLDER/fuzz_NAME.c under libFuzzer, for ten minutes unless told otherwise.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"
name=fuzz.${1:?name a target, such as engine.save}
need "to fuzz" clang libclang-rt-dev
need_listed "to fuzz" "$root"/scripts/packages.txt "$root"/tools/*/packages.txt \
    "$root"/tools/assets/*/packages.txt "$root"/tests/packages.txt "$root"/tests/*/packages.txt
folder=$root/build/fuzz
cmake -S "$root" -B "$folder" -G Ninja -DCMAKE_C_COMPILER=clang -DAFTERGLOW_TESTS=ON \
    -DAFTERGLOW_SANITIZE=ON -DAFTERGLOW_FUZZ=ON -DCMAKE_C_FLAGS=-fsanitize=fuzzer-no-link >/dev/null
ninja -C "$folder" "$name"
mkdir -p "$folder/$name.corpus"
"$folder/$name" -max_total_time="${2-600}" -timeout=20 -artifact_prefix="$folder/" \
    "$folder/$name.corpus" "${@:3}"
