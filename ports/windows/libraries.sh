#!/usr/bin/env bash
# Builds for Windows, from Debian's source packages, the libraries that Debian has only for Linux.
# They go in build/windows-libraries. The system's own apt sources are left alone.
set -euo pipefail
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/../../scripts/common.sh"
prefix=$root/build/windows-libraries
host=x86_64-w64-mingw32

# Unpacks a source package and enters it.
unpack() {
    apt_apart source "$1"
    cd "$1"-*/
    cp debian/copyright "$prefix/licences/$1.txt"
}

apt_apart() {
    apt-get -qq -o Dir::Etc::SourceList="$prefix/work/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$prefix/work/lists" -o Dir::Cache="$prefix/work" "$@"
}

with_cmake() {
    cmake -S "$1" -B made -G Ninja --toolchain "$root/ports/windows/mingw.cmake" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE=-O2 -DCMAKE_INSTALL_PREFIX="$prefix" "${@:2}"
    cmake --build made
    cmake --install made --strip
}

with_configure() {
    autoreconf --install --force
    ./configure --host=$host --prefix="$prefix" --disable-static "$@"
    make install-strip
}

build() {
    unpack "$1"
    case $1 in
    libsdl2) with_cmake . -DSDL_STATIC=OFF -DSDL_TEST=OFF ;;
    libpng1.6) with_cmake . -DPNG_STATIC=OFF -DPNG_TESTS=OFF -DPNG_EXECUTABLES=OFF ;;
    cjson) with_cmake . -DENABLE_CJSON_TEST=OFF -DENABLE_CUSTOM_COMPILER_FLAGS=OFF ;;
    expat)
        cd expat
        with_configure --without-{docbook,examples,tests,xmlwf}
        ;;
    libzstd) with_cmake build/cmake -DZSTD_{BUILD_PROGRAMS,BUILD_STATIC,LEGACY_SUPPORT}=OFF ;;
    enet) with_configure LIBS='-lws2_32 -lwinmm' --enable-static --disable-shared ;;
    libserialport) with_configure ;;
    esac
}

# Each package is built by a run of its own, so that any failure in it stops that run.
if [ $# -gt 0 ]; then
    cd "$prefix/work"
    build "$1"
    exit
fi
for package in libpng1.6 cjson expat enet libserialport libzstd libsdl2; do
    [ ! -e "$prefix/built/$package" ] || continue
    echo "Building $package for Windows" >&2
    if [ ! -e "$prefix/work/lists" ]; then
        mkdir -p "$prefix"/{built,licences,work/lists/partial}
        # shellcheck disable=SC2016 # they are apt's own variables
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' \
            'Component: main' | sort -u >"$prefix/work/sources.list"
        apt_apart update 2>/dev/null || fail "could not fetch the list of Debian's source packages"
    fi
    rm -rf "$prefix/work/$package"-*/
    "$root/ports/windows/libraries.sh" "$package" >"$prefix/build.log" 2>&1 ||
        fail "$package does not build for Windows; see $prefix/build.log"
    touch "$prefix/built/$package"
done
rm -rf "$prefix/work"
