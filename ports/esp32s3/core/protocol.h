/* What a computer and a board say over USB. Both ends compile this file.
 *
 * The computer asks and the board answers. Each message has one size and a CRC, and is framed as
 * the link's packets are, so log text between messages, or even within one, is never taken for
 * data. A request that gets no answer is sent again with the same number, and a board that sees a
 * number again repeats its answer without acting twice. Numbers are little-endian. */
#ifndef FIRMWARE_PROTOCOL_H
#define FIRMWARE_PROTOCOL_H

#include "afterglow/digest.h"
#include "afterglow/framing.h"
#include "afterglow/glow.h"

enum {
    /* Raise it on changing anything here but `fw_head` and the start of `fw_about`. */
    FW_PROTOCOL = 1,
    FW_NAME_BYTES = 16, /* padded with zeros, and perhaps with none */
    FW_CHUNK_BYTES = 168,
    FW_INBOX_BYTES = 1 << 20,
    FW_MOST_RUN_FRAMES = 60,
    FW_PATIENCE_MS = 5000, /* after this long unasked, a board goes back to its player */
};

typedef enum {
    FW_ASK_ABOUT,
    FW_ASK_CLOCK, /* sets the panel's, to `mhz` */
    FW_ASK_COSTS, /* of the frames shown since last asked */

    /* These take the board from its player, until FW_ASK_PLAY or FW_ASK_RELEASE. */
    FW_ASK_PUT,    /* writes `chunk` in the inbox */
    FW_ASK_REPLAY, /* stages the recording that is in the inbox's first `bytes` */
    FW_ASK_SCENE,  /* stages `start`, played by the computer */
    FW_ASK_RUN,    /* runs frames of what is staged, as fast as it can */

    FW_ASK_PLAY,  /* starts `start.game` for the player */
    FW_ASK_FETCH, /* a chunk of the recording being made; all before `chunk.offset` has arrived */
    FW_ASK_STOP,  /* ends that recording */
    FW_ASK_RELEASE,
    FW_ASKS,
    FW_ANSWERED = 0x100, /* added in the answer */
} fw_ask;

typedef enum {
    FW_DONE,
    FW_MISUNDERSTOOD,
    FW_NO_SUCH_GAME,
    FW_UNREADABLE,
    FW_NO_ROOM,
    FW_INTERRUPTED, /* there is nothing staged, or no recording, any more */
    FW_PANEL_STALLED,
    FW_VERDICTS
} fw_verdict;

typedef enum {
    FW_FAULT_TOUCH,
    FW_FAULT_TILT,
    FW_FAULT_POWER,
    FW_FAULT_SOUND,
    FW_FAULT_VECTOR,
    FW_FAULT_STORAGE,
    FW_FAULT_PANEL,
    FW_FAULTS
} fw_fault;

extern const char *const fw_fault_words[FW_FAULTS];

typedef struct {
    uint32_t number;
    uint16_t ask, verdict;
} fw_head;

typedef struct {
    uint32_t protocol;
    char board[FW_NAME_BYTES], kernels[FW_NAME_BYTES];
    uint32_t panel_mhz, fast_mhz, safe_mhz;
    uint32_t faults;         /* a bit for each fw_fault */
    int32_t battery_percent; /* -1 for no battery */
    uint32_t internal_bytes; /* that the running program takes, its bands included */
} fw_about;

/* A frame's work: update, submit, and then each stage of painting, on both cores together. */
typedef struct {
    char scene[FW_NAME_BYTES];
    uint32_t spent_ns[2 + AG_STAGE_COUNT];
    uint32_t shown_us; /* when; it wraps */
} fw_cost;

typedef struct {
    uint32_t offset, count;
    uint32_t ended; /* when fetching: no more will follow */
    uint8_t bytes[FW_CHUNK_BYTES];
} fw_chunk;

typedef struct {
    char game[FW_NAME_BYTES], scene[FW_NAME_BYTES];
    uint32_t seed;
    uint32_t glow_bytes; /* if not 0, the inbox holds a canopy to use, as fw_glow_pack makes it */
    uint32_t recorded;
} fw_start;

typedef struct {
    uint32_t frames;
    uint32_t hashed, timed; /* each slows the frames */
} fw_run;

typedef struct {
    uint32_t frames; /* fewer than asked at a recording's end */
    uint32_t elapsed_us;
    /* The rest is of the last frame. */
    uint32_t state_hash, sound_hash;
    _Alignas(4) ag_digest digest;
    fw_cost cost;
} fw_ran;

enum { FW_COSTS_AT_ONCE = FW_CHUNK_BYTES / sizeof(fw_cost) };

typedef struct {
    fw_head head;
    union {
        uint32_t mhz, bytes, size_px; /* the last answers FW_ASK_REPLAY and FW_ASK_SCENE */
        fw_about about;
        fw_chunk chunk;
        fw_start start;
        fw_run run;
        fw_ran ran;
        struct {
            uint32_t count;
            fw_cost frames[FW_COSTS_AT_ONCE];
        } costs;
    };
} fw_message;

/* Returns the frame's size. */
size_t fw_message_write(uint8_t frame[AG_FRAME_BYTES], const fw_message *message);
/* True if this byte completes a message. */
bool fw_message_read(ag_frame_reader *reader, uint8_t byte, fw_message *message);

void fw_name_set(char name[FW_NAME_BYTES], const char *text);
/* With all but printable ASCII replaced. */
ag_text fw_name_text(const char name[FW_NAME_BYTES]);

/* Returns a baked glow's size, having written nothing if that is more than the inbox's. */
size_t fw_glow_pack(uint8_t out[FW_INBOX_BYTES], const ag_glow *glow);
/* Points `glow` into the bytes, which are aligned to 4. False unless all of it is in range. */
bool fw_glow_unpack(ag_glow *glow, const uint8_t *bytes, size_t count);

#endif
