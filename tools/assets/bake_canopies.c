/* The build's step from a folder of SHIP.png files to PHANTOM's table of canopies. */
#include "canopy_file.h"
#include "phantom/content/words.h"
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool assign(const char *folder, const char *name, char **paths, dk_error *error) {
    ag_text ships = {0};
    for (int ship = 0; ship < PH_SHIP_KINDS; ship++) {
        if (strcasecmp(name, ag_format("%s.png", ph_ships_words[ship].name).chars) == 0) {
            if (paths[ship]) {
                return dk_fail(error, "%s/%s: %s is a drawing for the same ship", folder, name,
                               paths[ship]);
            }
            paths[ship] = dk_format("%s/%s", folder, name);
            return true;
        }
        ships = ag_format("%s%s%s", ships.chars, ship ? ", " : "", ph_ships_words[ship].name);
    }
    return dk_fail(error, "%s/%s: not named for a ship; the ships are %s", folder, name,
                   ships.chars);
}

/* Hidden files and a paint program's own documents may lie beside the drawings. */
static bool find_drawings(const char *folder, char **paths, dk_error *error) {
    DIR *entries = opendir(folder);
    if (!entries) {
        return dk_fail(error, "%s: %s", folder, strerror(errno));
    }
    bool good = true;
    for (const struct dirent *entry; good && (entry = readdir(entries));) {
        good = entry->d_name[0] == '.' || !dk_ends_with(entry->d_name, ".png") ||
               assign(folder, entry->d_name, paths, error);
    }
    closedir(entries);
    return good;
}

static bool print_table(FILE *out, char *const *paths, dk_error *error) {
    ag_text table = {0};
    fputs(CANOPY_SOURCE_HEAD, out);
    for (int ship = 0; ship < PH_SHIP_KINDS; ship++) {
        ag_text name = ag_format("ph_canopy_%d", ship);
        table = ag_format("%s%s%s, ", table.chars, paths[ship] ? "&" : "",
                          paths[ship] ? name.chars : "NULL");
        if (paths[ship]) {
            ag_glow *glow = canopy_bake(paths[ship], error);
            if (!glow) {
                return false;
            }
            canopy_print_source(out, name.chars, glow);
            free(glow);
        }
    }
    fprintf(out, "\nconst ag_glow *const ph_canopies[] = {%s};\n", table.chars);
    return true;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        dk_warn("usage: bake-canopies FOLDER OUT.c");
        return 2;
    }
    char *paths[PH_SHIP_KINDS] = {0};
    dk_error error;
    dk_output output;
    bool baked = find_drawings(argv[1], paths, &error) &&
                 dk_output_open(&output, argv[2], &error) &&
                 dk_output_close(&output, print_table(output.file, paths, &error), &error);
    if (!baked) {
        dk_warn("%s", error.text);
    }
    for (int ship = 0; ship < PH_SHIP_KINDS; ship++) {
        free(paths[ship]);
    }
    return !baked;
}
