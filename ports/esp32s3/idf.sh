# shellcheck shell=bash
# Finds or installs ESP-IDF, and runs it.
# shellcheck source=scripts/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/../../scripts/common.sh"

idf_release=v5.5.5
idf_home=$HOME/esp/$idf_release/esp-idf

# agree QUESTION   No, unless someone at a terminal says yes.
agree() {
    local answer
    [ -t 0 ] && read -r -p "$1 [y/N] " answer && [[ $answer == [yY]* ]]
}

is_our_idf() {
    [ "$(grep -cE 'IDF_VERSION_(MAJOR|MINOR) 5\)' "$1/tools/cmake/version.cmake" 2>/dev/null)" = 2 ]
}

# The clone takes its final name only once it is whole.
install_idf() {
    need "for ESP-IDF" git python3 python3-venv libusb-1.0-0
    rm -rf "$idf_home.part"
    git clone --branch $idf_release --depth 1 --recursive --shallow-submodules \
        https://github.com/espressif/esp-idf.git "$idf_home.part" >&2 ||
        fail "ESP-IDF could not be downloaded"
    mv "$idf_home.part" "$idf_home"
    "$idf_home/install.sh" esp32s3 >&2 ||
        fail "ESP-IDF's installer failed; to try again, run $idf_home/install.sh esp32s3"
}

# Sets `idf`. False if there is none, and none is wanted.
find_idf() {
    for idf in "${IDF_PATH-}" "$idf_home" "$HOME"/esp/v5.5*/esp-idf "$HOME/esp/esp-idf"; do
        ! is_our_idf "$idf" || return 0
    done
    agree "Download ESP-IDF $idf_release into $idf_home, and run Espressif's installer?" || return
    install_idf
    idf=$idf_home
}

# run_idf BOARD ARGUMENT...   Runs idf.py, which builds in build/esp32s3/BOARD.
run_idf() (
    local folder=$root/build/esp32s3/$1 project=$root/ports/esp32s3 ours=$idf board=$1
    local arguments=("${@:2}")
    mkdir -p "$folder"
    # ESP-IDF reads the defaults only while there are no settings.
    [ ! "$project/sdkconfig.defaults" -nt "$folder/sdkconfig" ] || rm -f "$folder/sdkconfig"
    set +eu --
    export IDF_PATH=$ours
    # shellcheck source=/dev/null
    . "$ours/export.sh" >"$folder/export.log" 2>&1
    [ -n "${IDF_PYTHON_ENV_PATH-}" ] ||
        fail "ESP-IDF's tools are missing; $ours/install.sh esp32s3 installs them"
    idf.py -C "$project" -B "$folder" -D "AFTERGLOW_BOARD=$board" -D "SDKCONFIG=$folder/sdkconfig" \
        "${arguments[@]}" >&2
)
