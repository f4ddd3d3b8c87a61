# shellcheck shell=bash disable=SC2034
# read_panel NAME[,CHANGE...]   Sets panel_width, _lines, _column, _row and _bgr, or exits with 2.
read_panel() {
    local word words
    IFS=', ' read -ra words <<<"$(tr '[:upper:]' '[:lower:]' <<<"$1")"
    panel_width=160 panel_lines=160 panel_column=0 panel_row=0 panel_bgr=1
    for word in "${words[@]}"; do
        case $word in
        red | 160x128) ;;
        black) panel_bgr=0 ;;
        green) panel_lines=162 panel_column=2 panel_row=1 ;;
        128x128) panel_width=128 ;;
        rgb) panel_bgr=0 ;;
        bgr) panel_bgr=1 ;;
        lines=16[02]) panel_lines=${word#*=} ;;
        column=[0-4]) panel_column=${word#*=} ;;
        row=[0-2]) panel_row=${word#*=} ;;
        *)
            echo "play: \"$word\" is not one of a panel's words: 160x128, 128x128, red, black," \
                "green, rgb, bgr, lines=160, lines=162, column=0 to 4, row=0 to 2" >&2
            exit 2
            ;;
        esac
    done
    if [ "$panel_lines" = 160 ] && [ $((panel_column + panel_row)) != 0 ]; then
        echo "play: a panel with an offset has the larger memory; add lines=162" >&2
        exit 2
    fi
}
