#include "document.h"

#include "desktop/files.h"
#include <expat.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Where an element goes: into its parent's `list`, or, with no list, into the parent itself. Any
 * other element becomes a member. */
static const struct {
    const char *element, *list, *type;
} places[] = {
    {"layer", "layers", "tilelayer"},
    {"objectgroup", "layers", "objectgroup"},
    {"imagelayer", "layers", "imagelayer"},
    {"group", "layers", "group"},
    {"tileset", "tilesets", NULL},
    {"tile", "tiles", NULL},
    {"object", "objects", NULL},
    {"chunk", "chunks", NULL},
    {"property", "properties", NULL},
    {"properties", NULL, NULL},
    {"data", NULL, NULL},
    {"image", NULL, NULL},
};

enum { MOST_ATTRIBUTES = 256 }; /* each child looks through them all */

typedef struct {
    XML_Parser parser;
    cJSON *root, *open[DOCUMENT_MOST_DEPTH];
    int depth;
    char *text; /* since the last tag */
    size_t text_bytes, text_room;
    const char *cause;
} converter;

static void stop(converter *xml, const char *cause) {
    xml->cause = cause;
    XML_StopParser(xml->parser, XML_FALSE);
}

static void set(cJSON *node, const char *key, cJSON *value) {
    cJSON_DeleteItemFromObject(node, key);
    cJSON_AddItemToObject(node, key, value);
}

static cJSON *place(cJSON *parent, const char *element) {
    size_t count = sizeof places / sizeof *places;
    size_t i = 0;
    while (i < count && strcmp(places[i].element, element) != 0) {
        i++;
    }
    if (i < count && !places[i].list) {
        return parent;
    }
    cJSON *node = cJSON_CreateObject();
    if (i == count) {
        bool wanted = strcmp(element, "animation") == 0 || strcmp(element, "tileoffset") == 0;
        set(parent, wanted ? element : "other", node);
        return node;
    }
    cJSON *list = cJSON_GetObjectItem(parent, places[i].list);
    if (!cJSON_IsArray(list)) {
        set(parent, places[i].list, list = cJSON_CreateArray());
    }
    cJSON_AddItemToArray(list, node);
    if (places[i].type) {
        cJSON_AddStringToObject(node, "type", places[i].type);
    }
    return node;
}

static void begin_element(void *data, const char *element, const char **attributes) {
    converter *xml = data;
    if (xml->depth == DOCUMENT_MOST_DEPTH) {
        stop(xml, "elements are nested over 64 deep");
        return;
    }
    cJSON *node = xml->depth ? place(xml->open[xml->depth - 1], element) : xml->root;
    if (!xml->depth) {
        cJSON_AddStringToObject(node, "type", element);
    }
    xml->open[xml->depth++] = node;
    xml->text_bytes = 0;
    for (bool image = strcmp(element, "image") == 0; *attributes; attributes += 2) {
        const char *key = !image                               ? *attributes
                          : strcmp(*attributes, "source") == 0 ? "image"
                          : strcmp(*attributes, "trans") == 0  ? "transparentcolor"
                                                               : NULL;
        if (key) {
            cJSON_AddStringToObject(node, key, attributes[1]);
        }
    }
    if (cJSON_GetArraySize(node) > MOST_ATTRIBUTES) {
        stop(xml, "an element has over 256 attributes");
    }
}

static void take_text(void *data, const char *text, int bytes) {
    converter *xml = data;
    if (xml->text_bytes + (size_t)bytes >= xml->text_room) {
        xml->text_room = 2 * (xml->text_bytes + (size_t)bytes);
        xml->text = dk_resized(xml->text, xml->text_room);
    }
    memcpy(xml->text + xml->text_bytes, text, (size_t)bytes);
    xml->text_bytes += (size_t)bytes;
}

static void end_element(void *data, const char *element) {
    converter *xml = data;
    if (xml->cause) {
        return;
    }
    cJSON *node = xml->open[--xml->depth];
    bool cells = strcmp(element, "data") == 0 || strcmp(element, "chunk") == 0;
    take_text(xml, "", 1);
    if (cells && cJSON_HasObjectItem(node, "tiles")) {
        set(node, "data", cJSON_DetachItemFromObject(node, "tiles"));
    } else if (cells || (strcmp(element, "property") == 0 && !cJSON_HasObjectItem(node, "value"))) {
        set(node, cells ? "data" : "value", cJSON_CreateString(xml->text));
    }
    xml->text_bytes = 0;
}

static void refuse_entities(void *data, const char *name, const char *system, const char *public,
                            int has_subset) {
    (void)name;
    (void)system;
    (void)public;
    if (has_subset) {
        stop(data, "a DOCTYPE with declarations, which Tiled never writes");
    }
}

static cJSON *from_xml(const char *path, dk_bytes file, dk_error *error) {
    converter xml = {.parser = XML_ParserCreate(NULL), .root = cJSON_CreateObject()};
    XML_SetUserData(xml.parser, &xml);
    XML_SetElementHandler(xml.parser, begin_element, end_element);
    XML_SetCharacterDataHandler(xml.parser, take_text);
    XML_SetStartDoctypeDeclHandler(xml.parser, refuse_entities);
    if (XML_Parse(xml.parser, (const char *)file.bytes, (int)file.count, true) != XML_STATUS_OK) {
        dk_fail(error, "%s: line %lu: not Tiled's XML or JSON (%s)", path,
                (unsigned long)XML_GetCurrentLineNumber(xml.parser),
                xml.cause ? xml.cause : XML_ErrorString(XML_GetErrorCode(xml.parser)));
        cJSON_Delete(xml.root);
        xml.root = NULL;
    }
    XML_ParserFree(xml.parser);
    free(xml.text);
    return xml.root;
}

static cJSON *from_json(const char *path, const char *text, dk_error *error) {
    const char *end = text;
    cJSON *root = cJSON_ParseWithOpts(text, &end, true);
    if (!root) {
        int line = 1;
        for (; text < end; text++) {
            line += *text == '\n';
        }
        dk_fail(error, "%s: line %d: not valid JSON in UTF-8", path, line);
    }
    return root;
}

cJSON *document_read(const char *path, const char *type, dk_error *error) {
    dk_bytes file;
    if (!dk_read_file(path, DOCUMENT_MOST_BYTES, &file, error)) {
        return NULL;
    }
    const char *text = (const char *)file.bytes;
    bool json = text[strspn(text, " \t\r\n\xEF\xBB\xBF\xFF\xFE")] == '{';
    cJSON *root = json ? from_json(path, text, error) : from_xml(path, file, error);
    free(file.bytes);
    const char *found = document_text(root, "type");
    if (root && strcmp(found, type) != 0) {
        dk_fail(error, "%s: not a Tiled %s%s%s", path, type, *found ? ", but a " : "", found);
        cJSON_Delete(root);
        return NULL;
    }
    return root;
}

const char *document_text(const cJSON *node, const char *key) {
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(node, key));
    return text ? text : "";
}

double document_number(const cJSON *value) {
    const char *text = cJSON_GetStringValue(value);
    if (!text) {
        return cJSON_IsBool(value) ? (double)cJSON_IsTrue(value) : cJSON_GetNumberValue(value);
    }
    if (strcasecmp(text, "true") == 0 || strcasecmp(text, "false") == 0) {
        return strcasecmp(text, "true") == 0;
    }
    char *end = NULL;
    double number = strtod(text, &end);
    return end == text || end[strspn(end, " ")] ? (double)NAN : number;
}

const cJSON *document_property(const cJSON *node, const char *name) {
    const cJSON *property;
    const cJSON *properties = cJSON_GetObjectItem(node, "properties");
    cJSON_ArrayForEach(property, properties) {
        if (strcasecmp(document_text(property, "name"), name) == 0) {
            return cJSON_GetObjectItem(property, "value");
        }
    }
    return NULL;
}
