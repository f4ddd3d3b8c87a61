#include "level.h"

#include "afterglow/maths.h"
#include "map_tiles.h"
#include "sewer/content/art.h"
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define USUAL_BACKDROP "#182030"

const char *const level_kind_names[SW_KINDS] = {
    "Start", "End",   "Checkpoint", "Sign", "Coin", "Health", "Key",  "Spring", "Raft",
    "Lift",  "Slime", "Bug",        "Rat",  "Bat",  "Fish",   "Drip", "King"};
static const char *const tune_names[SW_LEVEL_TUNES] = {"drains", "deep", "works", "king"};

typedef struct {
    full_tile tile;
    const char *top_layer;
} stack;

typedef struct {
    const tiled_map *map;
    level *out;
    dk_error *error;
    map_tiles *tiles;
    int left, top, right, bottom; /* in the map's cells; the last two are just outside */
    stack (*stacks)[SW_ROWS];
} baker;

static void warn(baker *job, const char *what, const char *name) {
    dk_error *warning = &job->out->warning;
    char *said = dk_format("%s%s", *warning->text ? warning->text : job->map->path,
                           *warning->text ? ";" : ":");
    dk_fail(warning, *name ? "%s \"%s\" %s" : "%s %s%s", said, name, what);
    free(said);
}

static int place_among(const char *const *names, int count, const char *name) {
    int place = 0;
    while (place < count && strcasecmp(names[place], name) != 0) {
        place++;
    }
    return place;
}

static bool can_show(char c) {
    int ink = c == ' ';
    for (int x = 0; x < SW_GLYPH_PX; x++) {
        ink |= sw_glyph_column(c, (uint8_t)x);
    }
    return ink;
}

static bool spell(const char *text, char *out, dk_error *cause) {
    for (size_t i = 0; text[i]; i++) {
        char letter = (char)toupper((unsigned char)text[i]);
        if (!can_show(letter)) {
            return dk_fail(cause, "\"%s\" has a character other than A-Z 0-9 ! ' + , - . / : < > ?",
                           text);
        }
        if (i == SW_TEXT_CHARS) {
            return dk_fail(cause, "\"%s\" is over %d characters long", text, SW_TEXT_CHARS);
        }
        out[i] = letter;
    }
    return true;
}

/* With no name of its own, a level is called what can be shown of its file's. */
static void name_after_file(const char *path, char *name) {
    char *folder = tiled_path(path, "");
    const char *stem = path + strlen(folder);
    free(folder);
    for (int i = 0; i < SW_TEXT_CHARS && stem[i] && stem + i != strrchr(stem, '.'); i++) {
        char letter = (char)toupper((unsigned char)stem[i]);
        name[i] = (char)(can_show(letter) ? letter : ' ');
    }
}

static bool spell_value(const cJSON *value, char *out, dk_error *cause) {
    char *printed = cJSON_IsString(value) ? NULL : cJSON_PrintUnformatted(value);
    bool spelt = spell(printed ? printed : value->valuestring, out, cause);
    cJSON_free(printed);
    return spelt;
}

static bool read_head(baker *job) {
    const tiled_map *map = job->map;
    sw_level *head = &job->out->head;
    const char *orientation = document_text(map->node, "orientation");
    if (strcmp(orientation, "orthogonal") != 0) {
        return dk_fail(job->error, "%s: the map is %s, and a level must be orthogonal", map->path,
                       *orientation ? orientation : "of no orientation");
    }
    if (map->tile_width_px != SW_TILE_PX || map->tile_height_px != SW_TILE_PX) {
        return dk_fail(job->error, "%s: its tiles are %dx%d pixels, and Sewer's are 8x8", map->path,
                       map->tile_width_px, map->tile_height_px);
    }
    const char *colour = document_text(map->node, "backgroundcolor");
    uint32_t backdrop = 0;
    if (!picture_parse_colour(*colour ? colour : USUAL_BACKDROP, &backdrop)) {
        return dk_fail(job->error, "%s: its background, \"%s\", is not a colour", map->path,
                       colour);
    }
    picture_channels(backdrop, head->backdrop);
    const cJSON *tune = document_property(map->node, "tune");
    const char *tune_name = cJSON_IsString(tune) ? tune->valuestring : "";
    head->tune = (uint8_t)(tune ? place_among(tune_names, SW_LEVEL_TUNES, tune_name) : 0);
    if (head->tune == SW_LEVEL_TUNES) {
        return dk_fail(job->error, "%s: its tune, \"%s\", is not drains, deep, works or king",
                       map->path, tune_name);
    }
    const cJSON *name = document_property(map->node, "name");
    if (!name) {
        name_after_file(map->path, head->name);
    }
    dk_error cause;
    return !name || spell_value(name, head->name, &cause) ||
           dk_fail(job->error, "%s: its name %s", map->path, cause.text);
}

static bool check_layers(baker *job) {
    const tiled_map *map = job->map;
    for (const tiled_layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        bool off_grid = fmod(layer->offset_x_px, SW_TILE_PX) != 0 ||
                        fmod(layer->offset_y_px, SW_TILE_PX) != 0 ||
                        fabs(layer->offset_x_px) + fabs(layer->offset_y_px) > TILED_MOST_PLACE;
        const char *fault = layer->has_image ? "an image"
                            : !layer->chunks ? NULL
                            : off_grid       ? "an offset that is not whole tiles"
                                             : layer->effect;
        if (layer->hidden) {
            warn(job, "is a hidden layer, and is left out", *layer->name ? layer->name : " ");
        } else if (fault) {
            return dk_fail(job->error, "%s: layer \"%s\" has %s, which a level cannot hold",
                           map->path, layer->name, fault);
        }
    }
    return true;
}

/* Visits each cell that shows, from the back layer to the front. */
static bool each_cell(baker *job, bool (*visit)(baker *job, tile_origin at, uint32_t gid)) {
    const tiled_map *map = job->map;
    for (const tiled_layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        for (const tiled_chunk *chunk = layer->chunks; chunk && !layer->hidden;
             chunk = chunk->next) {
            for (int i = 0; i < chunk->width * chunk->height; i++) {
                tile_origin at = {
                    map->path, layer->name,
                    chunk->x + i % chunk->width + (int)layer->offset_x_px / SW_TILE_PX,
                    chunk->y + i / chunk->width + (int)layer->offset_y_px / SW_TILE_PX};
                if (chunk->gids[i] & TILED_NUMBER && !visit(job, at, chunk->gids[i])) {
                    return false;
                }
            }
        }
    }
    return true;
}

/* The cell that holds the middle of the lowest tile's height of its box. */
static tile_origin cell_of(const baker *job, const tiled_object *object) {
    double x_px = object->left_px + object->width_px / 2;
    double y_px = object->top_px + object->height_px - fmin(object->height_px, SW_TILE_PX) / 2;
    return (tile_origin){job->map->path, object->layer->name, (int)floor(x_px / SW_TILE_PX),
                         (int)floor(y_px / SW_TILE_PX)};
}

static bool stretch(baker *job, tile_origin at, uint32_t gid) {
    (void)gid;
    job->left = ag_mini(job->left, at.x);
    job->top = ag_mini(job->top, at.y);
    job->right = ag_maxi(job->right, at.x + 1);
    job->bottom = ag_maxi(job->bottom, at.y + 1);
    return (job->right - job->left <= SW_MAX_COLUMNS && job->bottom - job->top <= SW_ROWS) ||
           tile_fail(job->error, at, "this makes the level %dx%d tiles, and the limit is %dx%d",
                     job->right - job->left, job->bottom - job->top, SW_MAX_COLUMNS, SW_ROWS);
}

/* An infinite map is as large as what is in it. */
static bool measure(baker *job) {
    const tiled_map *map = job->map;
    if (!map->infinite) {
        job->right = map->width;
        job->bottom = map->height;
        return (map->width <= SW_MAX_COLUMNS && map->height <= SW_ROWS) ||
               dk_fail(job->error, "%s: the map is %dx%d tiles, and the limit is %dx%d", map->path,
                       map->width, map->height, SW_MAX_COLUMNS, SW_ROWS);
    }
    job->left = job->top = INT_MAX;
    job->right = job->bottom = INT_MIN;
    bool fits = each_cell(job, stretch);
    for (const tiled_object *object = map->objects; object < map->objects + map->object_count;
         object++) {
        fits = fits &&
               (object->hidden || object->layer->hidden || stretch(job, cell_of(job, object), 0));
    }
    return fits;
}

static bool is_inside(const baker *job, tile_origin at) {
    return (at.x >= job->left && at.x < job->right && at.y >= job->top && at.y < job->bottom) ||
           tile_fail(job->error, at, "this lies outside the map");
}

static uint8_t row_of(const baker *job, int y) { return (uint8_t)(SW_ROWS - (job->bottom - y)); }

/* Layers are flattened: a cell has the front pixels, and all the traits, of the tiles in it. */
static bool stack_tile(baker *job, tile_origin at, uint32_t gid) {
    full_tile tile;
    dk_error cause;
    if (!is_inside(job, at)) {
        return false;
    }
    if (!map_tiles_get(job->tiles, gid, &tile, &cause)) {
        return tile_fail(job->error, at, "%s", cause.text);
    }
    stack *cell = &job->stacks[at.x - job->left][row_of(job, at.y)];
    for (int i = 0; i < TILE_AREA; i++) {
        cell->tile.pixels[i] =
            tile.pixels[i] == PICTURE_CLEAR ? cell->tile.pixels[i] : tile.pixels[i];
    }
    cell->tile.traits |= tile.traits;
    cell->top_layer = at.layer;
    return true;
}

static int kind_of(const tiled_object *object) {
    const char *names[] = {tiled_object_text(object, "class"), tiled_object_text(object, "type"),
                           document_text(object->tile, "class"),
                           document_text(object->tile, "type"), tiled_object_text(object, "name")};
    int kind = SW_KINDS;
    for (int i = 0; kind == SW_KINDS && i < AG_COUNT(names); i++) {
        kind = place_among(level_kind_names, SW_KINDS, names[i]);
    }
    return kind;
}

static bool no_kind(const baker *job, const tiled_object *object) {
    dk_error kinds = {""};
    for (int kind = 0; kind < SW_KINDS; kind++) {
        dk_error before = kinds;
        dk_fail(&kinds, "%s%s%s", before.text, kind ? ", " : "", level_kind_names[kind]);
    }
    return tile_fail(job->error, cell_of(job, object),
                     "object %d, \"%s\", has no class, type or name that is one of %s", object->id,
                     tiled_object_text(object, "name"), kinds.text);
}

static int count_of(const level *out, int kind) {
    int count = 0;
    for (int i = 0; i < out->head.thing_count; i++) {
        count += (out->things[i].kind & SW_NUMBER) == kind;
    }
    return count;
}

static bool add_thing(baker *job, const tiled_object *object) {
    level *out = job->out;
    tile_origin at = cell_of(job, object);
    int kind = kind_of(object);
    const cJSON *left = tiled_object_property(object, "left");
    const cJSON *text = tiled_object_property(object, "text");
    const char *fault = object->rotated || object->flips & TILED_FLIP_DIAGONAL
                            ? "is rotated, and can only be flipped"
                        : kind == SW_START && count_of(out, SW_START) ? "is a second Start"
                        : out->head.thing_count == SW_MAX_THINGS
                            ? "is one more than a level's 64 objects"
                        : kind == SW_SIGN && !text ? "is a Sign with no property \"text\""
                        : left && __builtin_isnan(document_number(left))
                            ? "has a \"left\" that is neither true nor false"
                            : NULL;
    if (kind == SW_KINDS) {
        return no_kind(job, object);
    }
    if (fault) {
        return tile_fail(job->error, at, "object %d %s", object->id, fault);
    }
    if (!is_inside(job, at)) {
        return false;
    }
    int flips = map_flips(object->flips) | (left && document_number(left) != 0 ? SW_FLIP_X : 0);
    out->things[out->head.thing_count++] =
        (sw_thing){(uint8_t)(kind | flips), (uint8_t)(at.x - job->left), row_of(job, at.y),
                   kind == SW_SIGN ? out->head.text_count : 0};
    dk_error cause;
    return kind != SW_SIGN || spell_value(text, out->texts[out->head.text_count++], &cause) ||
           tile_fail(job->error, at, "the text %s", cause.text);
}

static bool add_things(baker *job) {
    const tiled_map *map = job->map;
    for (const tiled_object *object = map->objects; object < map->objects + map->object_count;
         object++) {
        if (object->hidden) {
            int kind = kind_of(object);
            warn(job, "is a hidden object, and is left out",
                 kind < SW_KINDS ? level_kind_names[kind] : "unknown");
        } else if (!object->layer->hidden && !add_thing(job, object)) {
            return false;
        }
    }
    if (!count_of(job->out, SW_START)) {
        return dk_fail(job->error,
                       "%s: no visible layer has an object whose class or name is Start",
                       map->path);
    }
    if (!count_of(job->out, SW_END)) {
        warn(job, "it has no End, so it cannot be finished", "");
    }
    return true;
}

static void add_cells(baker *job, tile_bank *bank) {
    level *out = job->out;
    uint32_t traits = 0;
    out->head.columns = (uint8_t)(job->right - job->left);
    out->rows = job->bottom - job->top;
    for (int column = 0; column < out->head.columns; column++) {
        for (int row = 0; row < SW_ROWS; row++) {
            int y = ag_maxi(job->top, job->bottom - SW_ROWS + row);
            const stack *cell = &job->stacks[column][row_of(job, y)];
            tile_origin at = {job->map->path,
                              cell->top_layer ? cell->top_layer : job->map->layers[0].name,
                              job->left + column, y};
            out->cells[column][row] = tile_bank_add(bank, &cell->tile, at);
            traits |= cell->tile.traits;
        }
    }
    if (!(traits & (SW_SOLID | SW_LEDGE))) {
        warn(job, "nothing can be stood on; in Tiled, give tiles the bool property \"solid\"", "");
    }
}

bool level_from_map(const tiled_map *map, tile_bank *bank, level *out, dk_error *error) {
    baker job = {map, out, error, map_tiles_new(map, bank),
                 .stacks = dk_zeroed(SW_MAX_COLUMNS * sizeof *job.stacks)};
    bool baked = read_head(&job) && check_layers(&job) && measure(&job) &&
                 each_cell(&job, stack_tile) && add_things(&job);
    if (baked) {
        add_cells(&job, bank);
    }
    map_tiles_free(job.tiles);
    free(job.stacks);
    return baked;
}
