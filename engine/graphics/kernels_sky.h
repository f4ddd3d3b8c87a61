/* The sky's kernel, which writes every pixel of every frame. Part of kernels_body.h. */

/* One look-up serves a cell's three rows. */
AG_KERNEL void sky_by_cells(const ag_sky_cells *from) {
    const ag_sky_cells cells = *from;
    const uint32_t *ramp = (const uint32_t *)cells.ramp;
    ag_pixel_pair *first = cells.out;
    ag_pixel_pair *second = first + cells.stride_pairs;
    ag_pixel_pair *third = second + cells.stride_pairs;
    int32_t next = level_at(&cells, 0);
    for (int block = 1; block <= cells.blocks; block++, first += 8, second += 8, third += 8) {
        int32_t level = next;
        next = level_at(&cells, block);
        int32_t step = (next - level) >> 2;
#pragma GCC unroll 4
        for (int cell = 0; cell < 4; cell++, level += step) {
            const uint32_t *pairs = ramp + (level >> 10);
            put_cell(first + 2 * cell, pairs[0]);
            put_cell(second + 2 * cell, pairs[AG_SKY_LEVELS]);
            put_cell(third + 2 * cell, pairs[2 * AG_SKY_LEVELS]);
        }
    }
}

#ifdef __AVX2__
/* A soft sky's block spans fewer than eight levels, so one shuffle of the ramp makes a row of it.
 */
typedef int32_t eight __attribute__((vector_size(32), aligned(4), may_alias));

static inline eight eight_nodes(const uint16_t *nodes) {
    return (eight)_mm256_cvtepu16_epi32(_mm_loadu_si128((const __m128i *)nodes));
}

static inline eight eight_levels(const ag_sky_cells *cells, int node) {
    int32_t down = (int32_t)cells->down;
    return eight_nodes(cells->above + node) * (CELLS_PER_NODE - down) +
           eight_nodes(cells->below + node) * down;
}

static inline void put_row(ag_pixel_pair *out, const uint32_t *pairs, eight places) {
    *(eight *)out =
        (eight)_mm256_permutevar8x32_epi32((__m256i) * (const eight *)pairs, (__m256i)places);
}

static void sky(const ag_sky_cells *from) {
    if (from->blocks < 8) {
        sky_by_cells(from);
        return;
    }
    const ag_sky_cells cells = *from;
    const ptrdiff_t stride = cells.stride_pairs;
    for (int done = 0; done < cells.blocks; done += 8) {
        /* The last eight may overlap those before. */
        int first = ag_mini(done, cells.blocks - 8);
        ag_pixel_pair *out = cells.out + first * 8;
        eight level = eight_levels(&cells, first);
        eight step = (eight_levels(&cells, first + 1) - level) >> 2;
        eight lowest = (eight)_mm256_min_epi32((__m256i)level, (__m256i)(level + 3 * step)) >> 10;
        level -= lowest << 10;
        /* Each cell's place above the lowest, in a byte. */
        eight places = level >> 10 | (level + step) >> 10 << 8 | (level + 2 * step) >> 10 << 16 |
                       (level + 3 * step) >> 10 << 24;
        if (!_mm256_testz_si256((__m256i)places, _mm256_set1_epi8(~7))) {
            sky_by_cells(&(ag_sky_cells){cells.above + first, cells.below + first, cells.down,
                                         cells.ramp, out, cells.stride_pairs, 8});
            continue;
        }
        eight plan[2] = {lowest, places};
        __asm__("" : "+m"(plan)); /* memory is the quick way to single lanes */
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++) {
            const uint32_t *pairs = (const uint32_t *)cells.ramp + ((const uint32_t *)plan)[i];
            eight own = ((const int32_t *)plan)[8 + i] >> (eight){0, 0, 8, 8, 16, 16, 24, 24};
            put_row(out + 8 * i, pairs, own);
            put_row(out + 8 * i + stride, pairs + AG_SKY_LEVELS, own);
            put_row(out + 8 * i + 2 * stride, pairs + 2 * AG_SKY_LEVELS, own);
        }
    }
}
#else
static void sky(const ag_sky_cells *cells) { sky_by_cells(cells); }
#endif
