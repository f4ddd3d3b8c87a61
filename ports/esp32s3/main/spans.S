/* fw_vector_span (../core/vector.h), eight pixels at a time on the PIE unit.
 *
 * PIE ignores an address's low four bits, so the span is widened to whole blocks of 16 bytes. The
 * two end blocks are copied first, and the pixels outside the span are put back from the copies.
 * Saturation guards only a whole lane, so each channel is masked out, added and capped alone. Red
 * and blue are whole as pixels are stored; green is whole only with the bytes swapped. */

    .section .dram1.fw_vector_span, "aw"
    .balign 16
/* Row n has its first n lanes set. */
first_lanes:
    .short  0,  0,  0,  0,  0,  0,  0,  0
    .short -1,  0,  0,  0,  0,  0,  0,  0
    .short -1, -1,  0,  0,  0,  0,  0,  0
    .short -1, -1, -1,  0,  0,  0,  0,  0
    .short -1, -1, -1, -1,  0,  0,  0,  0
    .short -1, -1, -1, -1, -1,  0,  0,  0
    .short -1, -1, -1, -1, -1, -1,  0,  0
    .short -1, -1, -1, -1, -1, -1, -1,  0
    .short -1, -1, -1, -1, -1, -1, -1, -1
channels:
    .short 0x00F8, 0x1F00, 0x07E0

    .section .iram1.fw_vector_span, "ax"
    .global fw_vector_span
    .type fw_vector_span, @function
    .literal_position
    .balign 4
/* a2: out, a3: count, a4: ink, a5: adds. The stack holds the two copies, and then the ink. */
fw_vector_span:
    entry a1, 80
    addx2 a3, a3, a2
    addi a3, a3, -2                 /* the last pixel */
    srli a6, a2, 4
    srli a7, a3, 4
    sub a6, a7, a6
    addi a6, a6, 1                  /* blocks */
    mov a7, a1
    ee.vld.128.ip q0, a2, 0
    ee.vld.128.ip q1, a3, 0
    s16i a4, a1, 32
    ee.vst.128.ip q0, a7, 16
    ee.vst.128.ip q1, a7, 16
    ee.vldbc.16.ip q7, a7, 0
    mov a8, a2
    bnez a5, .Ladd

    loop a6, .Lfilled
    ee.vst.128.ip q7, a8, 16
.Lfilled:
    j .Lends

.Ladd:
    movi a9, channels
    ee.vldbc.16.ip q2, a9, 2        /* red's mask, which is its largest value too */
    ee.vldbc.16.ip q3, a9, 2        /* blue's */
    ee.vldbc.16.ip q4, a9, 0        /* green's */
    ee.andq q5, q7, q2              /* the ink's red */
    ee.andq q6, q7, q3              /* its blue */
    ee.orq q0, q7, q7
    ee.vunzip.8 q0, q7
    ee.vzip.8 q7, q0
    ee.andq q7, q7, q4              /* its green */
    loop a6, .Lends
    ee.vld.128.ip q0, a8, 0
    ee.vunzip.8 q0, q1              /* low bytes begin q0, and high ones q1 */
    ee.vzip.8 q1, q0                /* together again, the other way round */
    ee.andq q1, q1, q4
    ee.vadds.s16 q1, q1, q7
    ee.vmin.s16 q1, q1, q4
    ee.vunzip.8 q1, q0
    ee.vzip.8 q0, q1
    ee.vld.128.ip q1, a8, 0
    ee.andq q1, q1, q2
    ee.vadds.s16 q1, q1, q5
    ee.vmin.s16 q1, q1, q2
    ee.orq q0, q0, q1
    ee.vld.128.ip q1, a8, 0
    ee.andq q1, q1, q3
    ee.vadds.s16 q1, q1, q6
    ee.vmin.s16 q1, q1, q3
    ee.orq q0, q0, q1
    ee.vst.128.ip q0, a8, 16

/* a ^ ((a ^ b) & mask) takes b's lanes where the mask is set. */
.Lends:
    movi a9, first_lanes
    mov a7, a1
    extui a10, a2, 1, 3
    slli a10, a10, 4
    add a10, a10, a9
    ee.vld.128.ip q0, a2, 0
    ee.vld.128.ip q1, a7, 16
    ee.vld.128.ip q2, a10, 0
    ee.xorq q1, q1, q0
    ee.andq q1, q1, q2
    ee.xorq q0, q0, q1
    ee.vst.128.ip q0, a2, 0

    extui a10, a3, 1, 3
    addi a10, a10, 1
    slli a10, a10, 4
    add a10, a10, a9
    ee.vld.128.ip q0, a7, 0
    ee.vld.128.ip q1, a3, 0
    ee.vld.128.ip q2, a10, 0
    ee.xorq q1, q1, q0
    ee.andq q1, q1, q2
    ee.xorq q0, q0, q1
    ee.vst.128.ip q0, a3, 0
    retw
    .size fw_vector_span, . - fw_vector_span
