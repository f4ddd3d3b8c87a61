#include "tiled.h"

#include "layer_data.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The first error stands. After it, numbers read as 0 and loops end. */
typedef struct {
    tiled_map *map;
    dk_error *error;
    bool failed;
    size_t cells;
} reader;

#define FAIL(in, ...) ((in)->failed = (in)->failed || !dk_fail((in)->error, __VA_ARGS__))
#define EACH(in, item, node, key)                                                                  \
    for (const cJSON *(item) = first_of(node, key); (item) && !(in)->failed; (item) = (item)->next)

static const cJSON *first_of(const cJSON *node, const char *key) {
    const cJSON *list = cJSON_GetObjectItem(node, key);
    return list ? list->child : NULL;
}

static double number_within(reader *in, const cJSON *node, const char *key, double usual,
                            double least, double most) {
    const cJSON *value = cJSON_GetObjectItem(node, key);
    double number = value ? document_number(value) : usual;
    if (!(number >= least && number <= most)) {
        const char *name = document_text(node, "name");
        FAIL(in, "%s: %s%s%s%s is not a number from %.0f to %.0f", in->map->path,
             *name ? "in \"" : "", name, *name ? "\", " : "", key, least, most);
    }
    return in->failed ? 0 : number;
}

static double number_of(reader *in, const cJSON *node, const char *key, double usual) {
    return number_within(in, node, key, usual, -TILED_MOST_PLACE, TILED_MOST_PLACE);
}

static int size_of(reader *in, const cJSON *node, const char *key) {
    return (int)number_within(in, node, key, 0, 0, TILED_MOST_PLACE);
}

static uint32_t gid_of(reader *in, const cJSON *node, const char *key) {
    return (uint32_t)number_within(in, node, key, 0, 0, UINT32_MAX);
}

char *tiled_path(const char *holder, const char *named) {
    int folder = 0;
    bool absolute = named[0] == '/' || (named[0] && named[1] == ':');
    for (int i = 0; !absolute && holder[i]; i++) {
        folder = holder[i] == '/' || holder[i] == '\\' ? i + 1 : folder;
    }
    return dk_format("%.*s%s", folder, holder, named);
}

/* Reads each file once. `*path` is the holder's, and becomes the file's. */
static const cJSON *open_named(reader *in, const char **path, const char *named, const char *type) {
    tiled_map *map = in->map;
    char *wanted = tiled_path(*path, named);
    int i = 1;
    while (i < map->file_count && strcmp(map->files[i].path, wanted) != 0) {
        i++;
    }
    dk_error cause;
    if (i > TILED_MOST_FILES) {
        FAIL(in, "%s: over %d tilesets and templates", map->path, TILED_MOST_FILES);
    } else if (i == map->file_count) {
        map->files[map->file_count++].path = dk_format("%s", wanted);
        map->files[i].root = document_read(wanted, type, &cause);
        if (!map->files[i].root) {
            FAIL(in, "%s: its %s %s", *path, type, cause.text);
        }
    }
    free(wanted);
    if (in->failed) {
        return NULL;
    }
    *path = map->files[i].path;
    return map->files[i].root;
}

static void read_tileset(reader *in, const cJSON *entry, tiled_tileset *tileset) {
    const char *source = document_text(entry, "source");
    tileset->path = in->map->path;
    tileset->first_gid = gid_of(in, entry, "firstgid");
    const cJSON *node = *source ? open_named(in, &tileset->path, source, "tileset") : entry;
    tileset->node = node;
    tileset->tile_width_px = size_of(in, node, "tilewidth");
    tileset->tile_height_px = size_of(in, node, "tileheight");
    tileset->margin_px = size_of(in, node, "margin");
    tileset->spacing_px = size_of(in, node, "spacing");
    if (cJSON_HasObjectItem(node, "tileproperties")) {
        FAIL(in, "%s: JSON from before Tiled 1.2; open it in Tiled and save it", tileset->path);
    }
    EACH(in, tile, node, "tiles") {
        uint32_t id = (uint32_t)number_within(in, tile, "id", 0, 0, TILED_MOST_TILES - 1);
        if (id >= tileset->tile_room) {
            size_t had_bytes = tileset->tile_room * sizeof(void *);
            tileset->tile_room = 2 * (id + 1);
            tileset->tiles = dk_resized(tileset->tiles, tileset->tile_room * sizeof(void *));
            memset((char *)tileset->tiles + had_bytes, 0,
                   tileset->tile_room * sizeof(void *) - had_bytes);
        }
        tileset->tiles[id] = tile;
    }
}

const tiled_tileset *tiled_tileset_of(const tiled_map *map, uint32_t gid) {
    const tiled_tileset *found = NULL;
    for (const tiled_tileset *each = map->tilesets; each < map->tilesets + map->tileset_count;
         each++) {
        if (each->first_gid <= (gid & TILED_NUMBER) &&
            (!found || each->first_gid > found->first_gid)) {
            found = each;
        }
    }
    return found;
}

const cJSON *tiled_tile(const tiled_tileset *tileset, uint32_t id) {
    return id < tileset->tile_room ? tileset->tiles[id] : NULL;
}

static void read_chunk(reader *in, tiled_layer *layer, const cJSON *holder, const cJSON *node) {
    tiled_chunk head = {layer->chunks, (int)number_of(in, node, "x", 0),
                        (int)number_of(in, node, "y", 0), size_of(in, node, "width"),
                        size_of(in, node, "height")};
    if ((double)head.width * head.height > (double)(TILED_MOST_CELLS - in->cells)) {
        FAIL(in, "%s: layer \"%s\": the map's layers have over %d cells", in->map->path,
             layer->name, TILED_MOST_CELLS);
        return;
    }
    size_t count = (size_t)head.width * (size_t)head.height;
    in->cells += count;
    layer->chunks = dk_zeroed(sizeof head + count * sizeof *head.gids);
    *layer->chunks = head;
    dk_error cause;
    if (!layer_data_decode(holder, cJSON_GetObjectItem(node, "data"), layer->chunks->gids, count,
                           &cause)) {
        FAIL(in, "%s: layer \"%s\": %s", in->map->path, layer->name, cause.text);
    }
}

static const cJSON *holder_of(const tiled_object *object, const char *key) {
    return cJSON_HasObjectItem(object->own, key) ? object->own : object->template;
}

const char *tiled_object_text(const tiled_object *object, const char *key) {
    const char *own = document_text(object->own, key);
    return *own ? own : document_text(object->template, key);
}

const cJSON *tiled_object_property(const tiled_object *object, const char *name) {
    const cJSON *value = document_property(object->own, name);
    value = value ? value : document_property(object->template, name);
    return value ? value : document_property(object->tile, name);
}

/* A template has one of each, which XML gives us as a list. */
static const cJSON *only(const cJSON *template, const char *key, const char *list) {
    return cJSON_HasObjectItem(template, key) ? cJSON_GetObjectItem(template, key)
                                              : first_of(template, list);
}

static const cJSON *find_tile(reader *in, const cJSON *tileset, uint32_t id) {
    EACH(in, tile, tileset, "tiles") {
        if (gid_of(in, tile, "id") == id) {
            return tile;
        }
    }
    return NULL;
}

/* A tile object hangs from the point that its tileset says: the bottom left, unless told. */
static void hang_tile(reader *in, tiled_object *object, const cJSON *tileset) {
    if (object->width_px == 0 || object->height_px == 0) {
        object->width_px = size_of(in, tileset, "tilewidth");
        object->height_px = size_of(in, tileset, "tileheight");
    }
    const char *point = document_text(tileset, "objectalignment");
    point = !*point || strcmp(point, "unspecified") == 0 ? "bottomleft" : point;
    object->left_px -= object->width_px * (strstr(point, "left")    ? 0
                                           : strstr(point, "right") ? 1
                                                                    : 0.5);
    object->top_px -= object->height_px * (strstr(point, "top")      ? 0
                                           : strstr(point, "bottom") ? 1
                                                                     : 0.5);
}

static void read_object(reader *in, const tiled_layer *layer, const cJSON *node) {
    tiled_map *map = in->map;
    if (map->object_count == TILED_MOST_OBJECTS) {
        FAIL(in, "%s: layer \"%s\": over %d objects", map->path, layer->name, TILED_MOST_OBJECTS);
        return;
    }
    const char *path = map->path;
    const char *named = document_text(node, "template");
    const cJSON *template = *named ? open_named(in, &path, named, "template") : NULL;
    tiled_object *object = &map->objects[map->object_count++];
    *object = (tiled_object){.layer = layer,
                             .own = node,
                             .template = only(template, "object", "objects"),
                             .id = size_of(in, node, "id"),
                             .left_px = number_of(in, node, "x", 0) + layer->offset_x_px,
                             .top_px = number_of(in, node, "y", 0) + layer->offset_y_px};
    object->width_px = number_of(in, holder_of(object, "width"), "width", 0);
    object->height_px = number_of(in, holder_of(object, "height"), "height", 0);
    object->rotated = fmod(number_of(in, holder_of(object, "rotation"), "rotation", 0), 360) != 0;
    object->hidden = number_of(in, holder_of(object, "visible"), "visible", 1) == 0;
    uint32_t gid = gid_of(in, holder_of(object, "gid"), "gid");
    object->flips = gid & ~TILED_NUMBER;
    gid &= TILED_NUMBER;
    const tiled_tileset *tileset = tiled_tileset_of(map, gid);
    if (gid && holder_of(object, "gid") != node) {
        const cJSON *entry = only(template, "tileset", "tilesets");
        const cJSON *own = open_named(in, &path, document_text(entry, "source"), "tileset");
        object->tile = find_tile(in, own, gid - gid_of(in, entry, "firstgid"));
        hang_tile(in, object, own);
    } else if (gid) {
        object->tile = tileset ? tiled_tile(tileset, gid - tileset->first_gid) : NULL;
        hang_tile(in, object, tileset ? tileset->node : NULL);
    }
}

static void inherit(reader *in, tiled_layer *layer, const cJSON *node) {
    const char *tint = document_text(node, "tintcolor");
    const char *mode = document_text(node, "mode");
    layer->name = document_text(node, "name");
    layer->hidden |= number_of(in, node, "visible", 1) == 0;
    layer->offset_x_px += number_of(in, node, "offsetx", 0);
    layer->offset_y_px += number_of(in, node, "offsety", 0);
    if (number_of(in, node, "opacity", 1) != 1) {
        layer->effect = "an opacity";
    } else if (tint[strspn(tint, "#fF")]) {
        layer->effect = "a tint";
    } else if (*mode && strcmp(mode, "normal") != 0) {
        layer->effect = "a blend mode";
    } else if (number_of(in, node, "parallaxx", 1) != 1 ||
               number_of(in, node, "parallaxy", 1) != 1) {
        layer->effect = "a parallax factor";
    }
}

static void read_layers(reader *in, const cJSON *holder, const tiled_layer *group) {
    tiled_map *map = in->map;
    EACH(in, node, holder, "layers") {
        if (map->layer_count == TILED_MOST_LAYERS) {
            FAIL(in, "%s: over %d layers and groups", map->path, TILED_MOST_LAYERS);
            return;
        }
        tiled_layer *layer = &map->layers[map->layer_count++];
        *layer = *group;
        inherit(in, layer, node);
        const char *type = document_text(node, "type");
        if (strcmp(type, "group") == 0) {
            read_layers(in, node, layer);
        } else if (strcmp(type, "objectgroup") == 0) {
            EACH(in, object, node, "objects") { read_object(in, layer, object); }
        } else if (strcmp(type, "imagelayer") == 0) {
            layer->has_image = *document_text(node, "image");
        } else if (strcmp(type, "tilelayer") != 0) {
            FAIL(in, "%s: layer \"%s\": \"%s\" is not a type of layer", map->path, layer->name,
                 type);
        } else if (map->infinite) {
            EACH(in, chunk, node, "chunks") { read_chunk(in, layer, node, chunk); }
        } else {
            read_chunk(in, layer, node, node);
        }
    }
}

tiled_map *tiled_read(const char *path, dk_error *error) {
    cJSON *node = document_read(path, "map", error);
    if (!node) {
        return NULL;
    }
    tiled_map *map = dk_zeroed(sizeof *map);
    reader in = {.map = map, .error = error};
    map->path = path;
    map->node = map->files[map->file_count++].root = node;
    map->infinite = number_of(&in, node, "infinite", 0) != 0;
    map->width = size_of(&in, node, "width");
    map->height = size_of(&in, node, "height");
    map->tile_width_px = size_of(&in, node, "tilewidth");
    map->tile_height_px = size_of(&in, node, "tileheight");
    EACH(&in, entry, node, "tilesets") {
        if (map->tileset_count == TILED_MOST_FILES) {
            FAIL(&in, "%s: over %d tilesets", path, TILED_MOST_FILES);
        } else {
            read_tileset(&in, entry, &map->tilesets[map->tileset_count++]);
        }
    }
    read_layers(&in, node, &(tiled_layer){0});
    if (in.failed) {
        tiled_free(map);
        return NULL;
    }
    return map;
}

void tiled_free(tiled_map *map) {
    if (!map) {
        return;
    }
    for (int i = 0; i < map->tileset_count; i++) {
        free(map->tilesets[i].tiles);
    }
    for (int i = 0; i < map->layer_count; i++) {
        for (tiled_chunk *chunk; (chunk = map->layers[i].chunks); free(chunk)) {
            map->layers[i].chunks = chunk->next;
        }
    }
    for (int i = 0; i < map->file_count; i++) {
        free(map->files[i].path);
        cJSON_Delete(map->files[i].root);
    }
    free(map);
}
