/* Kernels for whole shapes, into which the span kernels are inlined. Part of kernels_body.h. */

static void fill_trapezoid(const ag_painter *painter, const ag_item *item, int top, int bottom) {
    const word inks[2] = {EACH(item->ink), EACH(ag_dimmed(painter->list, item->ink))};
    const uint8_t *is_dim = painter->row_is_dim + top;
    const uint8_t *end = painter->row_is_dim + bottom;
    ag_span span = ag_first_span(painter, item, top);
    do {
        ag_colour *left = span.row + (span.ends.left >> 16);
        ag_colour *right = span.row + (span.ends.right >> 16);
        if (left < right) {
            fill_between(left, right, &inks[*is_dim]);
        }
        ag_next_span(&span);
    } while (++is_dim != end);
}

static void copy(ag_colour *out, const ag_colour *pixels, int count) {
#if WORD_PIXELS == 2
    /* A small C library copies a byte at a time unless both ends are aligned. */
    int i = 0;
    if (LEAD_IN(out) == 0 && LEAD_IN(pixels) == 0) {
        for (; i + 16 <= count; i += 16) {
#pragma GCC unroll 8
            for (int k = 0; k < 16; k += 2) {
                *(word *)(out + i + k) = *(const word *)(pixels + i + k);
            }
        }
    }
    for (; i < count; i++) {
        out[i] = pixels[i];
    }
#else
    __builtin_memcpy(out, pixels, (size_t)count * sizeof *out);
#endif
}

static void copy_down(ag_colour *out, const ag_colour *pixels, int count, int rows, int stride_px) {
    int x = 0;
#if WORD_PIXELS == 2
    /* In columns as wide as the registers can hold, so that each word is loaded only once. */
    for (; LEAD_IN(out) == 0 && LEAD_IN(pixels) == 0 && x + 16 <= count; x += 16) {
        word held[8];
#pragma GCC unroll 8
        for (int k = 0; k < 8; k++) {
            held[k] = ((const word *)(pixels + x))[k];
        }
        ag_colour *row = out + x;
        int left = rows;
        do {
#pragma GCC unroll 8
            for (int k = 0; k < 8; k++) {
                ((word *)row)[k] = held[k];
            }
            row += stride_px;
        } while (--left);
    }
#endif
    for (int y = 0; x < count && y < rows; y++) {
        copy(out + y * stride_px + x, pixels + x, count - x);
    }
}

static void copy_keyed(ag_colour *out, const ag_colour *shown, const ag_colour *pixels, int count,
                       ag_colour key) {
    int i = 0;
#if WORD_PIXELS > 2
    for (; i + WORD_PIXELS <= count; i += WORD_PIXELS) {
        word clear = (word)(*(const word *)(pixels + i) == EACH(key));
        *(word *)(out + i) = (*(word *)(out + i) & clear) | (*(const word *)(shown + i) & ~clear);
    }
#endif
    for (; i < count; i++) {
        if (pixels[i] != key) {
            out[i] = shown[i];
        }
    }
}

static void add_pixels(ag_colour *out, const ag_colour *light, int count) {
    int i = 0;
#if WORD_PIXELS > 2
    for (; i + WORD_PIXELS <= count; i += WORD_PIXELS) {
        *(word *)(out + i) = lit(*(word *)(out + i), unpack(*(const word *)(light + i)));
    }
#endif
    for (; i < count; i++) {
        out[i] = ag_lit(out[i], ag_spread(light[i]));
    }
}
