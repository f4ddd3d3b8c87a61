/* Recordings: the history of a game's script (game.h), with its values named.
 * docs/formats.md gives the bytes. */
#ifndef AFTERGLOW_RECORDING_H
#define AFTERGLOW_RECORDING_H

#include "afterglow/fields.h"
#include "afterglow/text.h"

AG_BEGIN_C

enum {
    AG_RECORDING_FORMAT = 1,
    AG_SCRIPT_MAX_VALUES = 768,
    AG_RECORDING_MAX_TICKS = 24 * 60 * 60 * 60,
    AG_RECORDING_MAX_CONTENT_BYTES = (1 << 24) - 1,
};

/* Stores the bytes at once. False when it cannot. */
typedef bool ag_sink(void *user, const uint8_t *bytes, size_t count);

typedef struct {
    const ag_schema *schema;
    ag_sink *sink;
    void *user;
    bool failed; /* the sink refused something; all before that still plays */
    uint32_t ticks, state_hash;
    int block_ticks;
    size_t block_bits;
    uint32_t last[AG_SCRIPT_MAX_VALUES];
    uint8_t block[1024 + AG_SCRIPT_MAX_VALUES * 11]; /* 11 bytes hold the largest change */
} ag_recorder;

void ag_recorder_begin(ag_recorder *recorder, const char *game, int rules_version,
                       const ag_schema *schema, ag_sink *sink, void *user);
/* Keeps a file that the game was given, in force from the next tick. */
void ag_recorder_content(ag_recorder *recorder, const uint8_t *bytes, size_t count);
/* Starts a chapter at the next tick. */
void ag_recorder_chapter(ag_recorder *recorder, const char *title);
/* Takes the script that a tick ran with, and the state's hash after it. */
void ag_recorder_tick(ag_recorder *recorder, const void *script, uint32_t state_hash);
void ag_recorder_end(ag_recorder *recorder);

/* An open recording. It points into the bytes, and playing does not change it. */
typedef struct {
    const uint8_t *bytes;
    size_t count; /* of those that are whole */
    ag_text game;
    int rules_version;
    uint32_t ticks;
    bool cut_off, has_content;

    const ag_schema *schema;
    int slot_count;
    struct {
        const ag_field *field; /* NULL for a name that the game no longer has */
        int index;
    } slots[AG_SCRIPT_MAX_VALUES];
} ag_recording;

/* A place in a recording, before a tick. It starts zeroed, and may be copied. */
typedef struct {
    uint32_t tick;
    size_t block, next_block, bit;
    int ticks_left;
    size_t content, content_bytes; /* where the content in force lies, if any */
    int chapter;                   /* how many have begun */
    size_t title, title_bytes;
} ag_playhead;

/* Checks every block. Then find the game that it names, and bind it. */
ag_file_status ag_recording_open(ag_recording *recording, const uint8_t *bytes, size_t count);
/* Matches names to fields and checks every value, so that playing cannot fail.
 * `scratch` has room for a script. */
ag_file_status ag_recording_bind(ag_recording *recording, const ag_schema *schema,
                                 int rules_version, void *scratch);

/* Brings a script that began zeroed up to the next tick. False at the end. */
bool ag_recording_next(const ag_recording *recording, ag_playhead *head, void *script);
/* Whether the recording holds the state's hash after the tick just read. */
bool ag_recording_checksum(const ag_recording *recording, const ag_playhead *head, uint32_t *hash);
ag_text ag_recording_title(const ag_recording *recording, const ag_playhead *head);

AG_END_C

#endif
