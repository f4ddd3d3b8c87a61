# shellcheck shell=bash
# Installing and building, for ./play and the scripts that it runs. All talk goes to standard error.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

fail() {
    echo "play: $*" >&2
    exit 1
}

system=$(uname -s)
if [ "$system" = Darwin ] && command -v brew >/dev/null; then
    kegs=$(brew --prefix)/opt
    PATH=$kegs/llvm/bin:$PATH # Apple's clang cannot make WebAssembly
fi

# need PURPOSE PACKAGE...   Installs those of the packages, by Debian's names, that are missing.
# On a system with none of these three installers, the build names whatever it cannot find.
need() {
    if [ "$system" = Darwin ]; then
        need_from_homebrew "$@"
    elif [ -n "${MINGW_PACKAGE_PREFIX-}" ]; then
        need_from_msys2 "$@"
    elif command -v apt-get >/dev/null; then
        need_from_debian "$@"
    fi
}

# named_elsewhere COLUMN PURPOSE PACKAGE...   Prints that column of other-systems.txt.
named_elsewhere() {
    awk -v column="$1" -v purpose="$2" -v wanted="${*:3}" '
        { names[$1] = $column }
        END {
            for (i = 1; i <= split(wanted, packages, " "); i++) {
                name = names[packages[i]]
                gsub(",", " ", name)
                if (name == "") unknown = unknown " " packages[i]
                else if (name != "-") print name
            }
            if (unknown) print "Only Debian gets these for you, " purpose ":" unknown >"/dev/stderr"
        }' "$root/scripts/other-systems.txt"
}

need_from_homebrew() {
    local name missing=()
    [ -n "${kegs-}" ] || fail "install Homebrew first, from https://brew.sh"
    for name in $(named_elsewhere 2 "$@"); do
        [ -e "$kegs/$name" ] || missing+=("$name")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing what is needed $1: ${missing[*]}" >&2
    brew install "${missing[@]}" >&2 || fail "could not install ${missing[*]}"
}

need_from_msys2() {
    local name installed missing=()
    installed=$(pacman -Qq)
    for name in $(named_elsewhere 3 "$@"); do
        grep -qx "$MINGW_PACKAGE_PREFIX-$name" <<<"$installed" ||
            missing+=("$MINGW_PACKAGE_PREFIX-$name")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing what is needed $1: ${missing[*]}" >&2
    pacman -Sy --needed --noconfirm "${missing[@]}" >&2 || fail "could not install ${missing[*]}"
}

need_from_debian() {
    local purpose=$1 package installed missing=() as_root=()
    shift
    installed=$(dpkg-query -W -f='${db:Status-Status} ${Package}\n' "$@" 2>/dev/null) || true
    for package; do
        [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing what is needed $purpose: ${missing[*]}" >&2
    if [ "$(id -u)" != 0 ]; then
        command -v sudo >/dev/null || fail "as root, run: apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get -qq update >&2 || true # one dead source need not stop the rest
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -y -o DPkg::Lock::Timeout=300 \
        --no-install-recommends install "${missing[@]}" >/dev/null ||
        fail "could not install ${missing[*]}"
}

# need_listed PURPOSE FILE...   The same, from those of the files that exist. # starts a comment.
need_listed() {
    local purpose=$1 file packages=()
    shift
    for file; do
        # shellcheck disable=SC2207 # the names are plain words
        [ ! -e "$file" ] || packages+=($(sed 's/#.*//' "$file"))
    done
    need "$purpose" "${packages[@]}"
}

# build_into FOLDER [CMAKE OPTION...]   Quiet when there is nothing to do.
build_into() {
    local folder=$root/$1 strict=${AFTERGLOW_STRICT:-OFF}
    shift
    need_listed "to build" "$root"/scripts/packages.txt "$root"/tools/*/packages.txt \
        "$root"/tools/assets/*/packages.txt
    if [ ! -e "$folder/build.ninja" ] ||
        ! grep -q "^AFTERGLOW_STRICT:BOOL=$strict" "$folder/CMakeCache.txt"; then
        echo "Building in ${folder#"$root/"}" >&2
        cmake -S "$root" -B "$folder" -G Ninja -DAFTERGLOW_STRICT="$strict" "$@" >/dev/null ||
            fail "CMake could not set up the build. On Debian it needs:" \
                "$(sed 's/#.*//' "$root/scripts/packages.txt" | xargs)"
    fi
    make_target "${folder#"$root/"}" all
}

# make_target FOLDER TARGET
make_target() {
    local folder=$root/$1
    if [ -t 2 ]; then
        ninja -C "$folder" "$2" >&2
    elif ! ninja -C "$folder" "$2" >"$folder/build.log" 2>&1; then
        grep -v '^\[' "$folder/build.log" >&2
        exit 1
    fi
}

build_afterglow() {
    build_into build
}
