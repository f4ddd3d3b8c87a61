#!/usr/bin/env bash
# Runs the linters over every file in git. With --fix, formats the C first.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"
cd "$root"
need "to lint" git clang-format clang-tidy shellcheck flake8 mypy

files() {
    git ls-files -z --cached --others --exclude-standard -- "$@"
}

if [ "${1-}" = --fix ]; then
    files '*.c' '*.h' | xargs -0 clang-format -i
fi
files '*.c' '*.h' | xargs -0 clang-format --dry-run -Werror
files play .ci/run '*.sh' | xargs -0 shellcheck --external-sources
files '*.py' | xargs -0 /usr/bin/flake8 --max-line-length 100
files '*.py' ':!tests' | xargs -0 /usr/bin/mypy --strict --cache-dir build/mypy --no-error-summary
for script in ports/*/lint.sh; do
    [ ! -e "$script" ] || "$script"
done

# clang-tidy sees what this computer compiles: all but the boards' own glue.
need_listed "to lint" tests/packages.txt tests/*/packages.txt bench/packages.txt bench/*/packages.txt
cmake -S . -B build/lint -G Ninja -DAFTERGLOW_TESTS=ON -DAFTERGLOW_BENCH=ON >/dev/null
files '*.c' | while IFS= read -r -d '' file; do
    if grep -qF "\"$root/$file\"" build/lint/compile_commands.json; then
        printf '%s\0' "$file"
    fi
done | xargs -0 -n 8 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy -p build/lint --quiet 2> >(
    grep -v 'warnings\? generated' >&2
)
