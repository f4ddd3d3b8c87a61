#!/usr/bin/env bash
# Cross-builds the program, and zips it with its libraries in build/packages.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/../../scripts/common.sh"
libraries=$root/build/windows-libraries

command -v apt-get >/dev/null || fail "the Windows zip is built on Debian or a system like it"
need_listed "to build for Windows" "$root/ports/windows/packages.txt"
build_afterglow
"$root/ports/windows/libraries.sh"
# The tables are baked by this computer's own build of the bakers.
PATH=$root/build:$PATH build_into build/windows --toolchain "$root/ports/windows/mingw.cmake"

name=$("$root/build/afterglow" --version | tr ' ' -)-windows-x86_64
rm -rf "$root/build/windows/zip"
mkdir -p "$root/build/windows/zip/$name" "$root/build/packages"
cd "$root/build/windows/zip"
x86_64-w64-mingw32-strip -o "$name/afterglow.exe" ../afterglow.exe
cp "$libraries"/bin/*.dll /usr/x86_64-w64-mingw32/lib/zlib1.dll "$name"
cp -r "$root/docs" "$libraries/licences" "$name"
cp /usr/share/doc/libz-mingw-w64/copyright "$name/licences/zlib.txt"
cp /usr/share/common-licenses/{GPL-3,LGPL-3} "$name/licences" # which libserialport's refers to
cp "$root/LICENSE" "$name/licences/afterglow.txt"
cmake -E tar cf "$root/build/packages/$name.zip" --format=zip "$name"
echo "$root/build/packages/$name.zip"
