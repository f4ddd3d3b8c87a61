#include "pie.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DATA_AT = 0x100, STACK_AT = 0x800, SPAN_AT = 0x1000, BLOCK = 16, LANES = 8 };
enum { MOST_LINES = 256, WORD_BYTES = 24 };

#define OPERATIONS(X)                                                                              \
    X(ENTRY, "entry")                                                                              \
    X(RETW, "retw")                                                                                \
    X(MOV, "mov")                                                                                  \
    X(MOVI, "movi")                                                                                \
    X(ADD, "add")                                                                                  \
    X(SUB, "sub")                                                                                  \
    X(ADDI, "addi")                                                                                \
    X(ADDX2, "addx2")                                                                              \
    X(SLLI, "slli")                                                                                \
    X(SRLI, "srli")                                                                                \
    X(EXTUI, "extui")                                                                              \
    X(S16I, "s16i")                                                                                \
    X(J, "j")                                                                                      \
    X(BNEZ, "bnez")                                                                                \
    X(LOOP, "loop")                                                                                \
    X(LOAD, "ee.vld.128.ip")                                                                       \
    X(STORE, "ee.vst.128.ip")                                                                      \
    X(BROADCAST, "ee.vldbc.16.ip")                                                                 \
    X(ZIP, "ee.vzip.8")                                                                            \
    X(UNZIP, "ee.vunzip.8")                                                                        \
    X(AND, "ee.andq")                                                                              \
    X(OR, "ee.orq") X(XOR, "ee.xorq") X(ADDS, "ee.vadds.s16") X(MIN, "ee.vmin.s16") X(NOP, "nop")
#define AS_ENUM(name, text) name,
#define AS_TEXT(name, text) text,

typedef enum { OPERATIONS(AS_ENUM) } operation;
static const char *const names[] = {OPERATIONS(AS_TEXT)};

typedef struct {
    operation does;
    char words[4][WORD_BYTES];
    int operands[4];
} instruction;

typedef union {
    uint8_t bytes[BLOCK];
    int16_t lanes[LANES];
} vector;

static instruction program[MOST_LINES];
static struct {
    char name[WORD_BYTES];
    int value;
} labels[MOST_LINES];
static int instruction_count, label_count, data_end;
static uint8_t memory[SPAN_AT + 0x8000];
static uint32_t a[16], span_end;
static vector q[8];

static void read_line(char *line) {
    static const char separators[] = " ,\n";
    char *word = strtok(line, separators);
    if (!word || strchr("/*", word[0])) {
        return;
    }
    if (word[strlen(word) - 1] == ':') {
        snprintf(labels[label_count].name, WORD_BYTES, "%.*s", (int)strlen(word) - 1, word);
        labels[label_count++].value = instruction_count ? instruction_count : data_end;
    } else if (strcmp(word, ".short") == 0) {
        for (; (word = strtok(NULL, separators)); data_end += 2) {
            memcpy(memory + data_end, &(int16_t){(int16_t)strtol(word, NULL, 0)}, 2);
        }
    } else if (word[0] != '.') {
        instruction *next = &program[instruction_count++];
        for (*next = (instruction){0}; strcmp(names[next->does], word) != 0; next->does++) {
            assert(next->does < NOP);
        }
        for (int i = 0; (word = strtok(NULL, separators)) && word[0] != '/'; i++) {
            snprintf(next->words[i], WORD_BYTES, "%s", word);
        }
    }
}

static int value_of(const char *word) {
    for (int i = 0; i < label_count; i++) {
        if (strcmp(labels[i].name, word) == 0) {
            return labels[i].value;
        }
    }
    return (int)strtol(word + (word[0] == 'a' || word[0] == 'q'), NULL, 0);
}

const char *pie_load_without(int nth) {
    FILE *file = fopen(SPANS_PATH, "r");
    assert(file);
    instruction_count = label_count = 0;
    data_end = DATA_AT;
    for (char line[256]; fgets(line, sizeof line, file);) {
        read_line(line);
    }
    fclose(file);
    for (instruction *each = program; each < program + instruction_count; each++) {
        for (int i = 0; i < AG_COUNT(each->words); i++) {
            each->operands[i] = value_of(each->words[i]);
        }
    }
    if (nth < 0 || nth >= instruction_count) {
        return NULL;
    }
    const char *name = names[program[nth].does];
    program[nth].does = NOP;
    return name;
}

/* The low bits of an address are ignored. */
static uint8_t *reach(uint32_t address, uint32_t bytes) {
    address &= ~(bytes - 1);
    assert((address >= DATA_AT && address < (uint32_t)data_end) ||
           (address >= a[1] && address < STACK_AT - 2 * BLOCK) || /* the rest is for spills */
           (address >= SPAN_AT && address < span_end));
    return memory + address;
}

static int16_t lane_result(operation does, int x, int y) {
    if (does == ADDS || does == MIN) {
        return (int16_t)(does == MIN ? ag_mini(x, y) : ag_clampi(x + y, INT16_MIN, INT16_MAX));
    }
    return (int16_t)(does == AND ? x & y : does == OR ? x | y : x ^ y);
}

static void run_on_vectors(operation does, const int *o) {
    vector *out = &q[o[0]];
    if (does == LOAD || does == STORE || does == BROADCAST) {
        uint32_t size = does == BROADCAST ? 2 : BLOCK;
        uint8_t *at = reach(a[o[1]], size);
        for (uint32_t i = 0; i < BLOCK; i++) {
            *(does == STORE ? &at[i] : &out->bytes[i]) =
                does == STORE ? out->bytes[i] : at[i % size];
        }
        a[o[1]] += o[2];
    } else if (does == ZIP || does == UNZIP) {
        const vector was[] = {*out, q[o[1]]};
        for (int i = 0; i < 2 * BLOCK; i++) {
            int from = does == ZIP ? i % 2 * BLOCK + i / 2 : i % BLOCK * 2 + i / BLOCK;
            q[o[i / BLOCK]].bytes[i % BLOCK] = was[from / BLOCK].bytes[from % BLOCK];
        }
    } else {
        for (int i = 0; i < LANES; i++) {
            out->lanes[i] = lane_result(does, q[o[1]].lanes[i], q[o[2]].lanes[i]);
        }
    }
}

static uint32_t scalar_result(operation does, const int *o) {
    uint32_t x = a[o[1] & 15];
    uint32_t y = a[o[2] & 15];
    const uint32_t results[] = {[ENTRY] = STACK_AT - o[1],
                                [MOV] = x,
                                [MOVI] = o[1],
                                [ADD] = x + y,
                                [SUB] = x - y,
                                [ADDI] = x + o[2],
                                [ADDX2] = 2 * x + y,
                                [SLLI] = x << (o[2] & 31),
                                [SRLI] = x >> (o[2] & 31),
                                [EXTUI] = x >> (o[2] & 31) & ((1U << o[3]) - 1)};
    return results[does];
}

static void run(void) {
    int loop_begin = 0;
    int loop_end = 0;
    uint32_t repeats = 0;
    for (int next = 0; program[next].does != RETW;) {
        operation does = program[next].does;
        const int *o = program[next++].operands;
        if (does == J || (does == BNEZ && a[o[0]])) {
            next = o[does == BNEZ];
            continue;
        }
        if (does == LOOP) {
            loop_begin = next;
            loop_end = o[1];
            repeats = a[o[0]] - 1;
        } else if (does == S16I) {
            memcpy(reach(a[o[1]] + o[2], 2), &a[o[0]], 2);
        } else if (does < S16I) {
            a[o[0]] = scalar_result(does, o);
        } else if (does >= LOAD && does != NOP) {
            run_on_vectors(does, o);
        }
        if (next == loop_end && repeats > 0) {
            repeats--;
            next = loop_begin;
        }
    }
}

void fw_vector_span(ag_colour *out, int count, ag_colour ink, bool adds) {
    if (instruction_count == 0) {
        pie_load_without(-1);
    }
    uint32_t lead = (uintptr_t)out % BLOCK;
    uint32_t bytes = (lead + 2 * count + BLOCK - 1) / BLOCK * BLOCK;
    span_end = SPAN_AT + bytes;
    memcpy(memory + SPAN_AT, (uint8_t *)out - lead, bytes);
    memset(q, 0x5A, sizeof q);
    memset(memory + data_end, 0xA5, STACK_AT - data_end);
    memcpy(a + 2, (const uint32_t[]){SPAN_AT + lead, count, ink, adds}, 4 * sizeof *a);
    run();
    memcpy((uint8_t *)out - lead, memory + SPAN_AT, bytes);
}
