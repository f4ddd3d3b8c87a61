/* The sky's kernels, one of which writes every pixel of every frame. Part of kernels_body.h. */

/* `left` and `right` hold two rows each, so that one multiply mixes both. For vectors too. */
#define MIX_ACROSS(left, right, u) (((left) << 8) + ((right) - (left)) * ((u)&255))
#define MIX_DOWN(rows, v) ((((rows)&0xFFFF) * (256 - ((v)&255)) + ((rows) >> 16) * ((v)&255)) >> 10)

enum { MAP_STRIDE = AG_SKY_SPAN + 1 };

typedef struct {
    uint32_t first, second, dim;
} cell_pairs;

typedef struct {
    ag_pixel_pair *first, *second, *dim;
} cell_rows;

static inline cell_pairs pairs_at(const ag_sky_ramp *ramp, int32_t level) {
    const uint32_t *pairs = (const uint32_t *)ramp + level;
    return (cell_pairs){pairs[0], pairs[AG_SKY_LEVELS], pairs[2 * AG_SKY_LEVELS]};
}

static inline void put_rows(cell_rows out, int cell, cell_pairs pairs) {
    put_cell(out.first + 2 * cell, pairs.first);
    put_cell(out.second + 2 * cell, pairs.second);
    put_cell(out.dim + 2 * cell, pairs.dim);
}

/* One look-up serves a cell's three rows, and where the sky is even it serves for many cells. */
AG_KERNEL void sky_by_cells(const ag_sky_cells *from) {
    const ag_sky_cells cells = *from;
    cell_rows out = {cells.out, cells.out + cells.stride_pairs, cells.out + 2 * cells.stride_pairs};
    int32_t level = level_at(&cells, 0);
    cell_pairs pairs = pairs_at(cells.ramp, level >> 10);
    for (int block = 1; block <= cells.blocks; block++) {
        int32_t next = level_at(&cells, block);
        put_rows(out, 0, pairs);
        if ((level ^ next) >> 10 == 0) {
            put_rows(out, 1, pairs);
            put_rows(out, 2, pairs);
            put_rows(out, 3, pairs);
        } else {
            put_rows(out, 1, pairs_at(cells.ramp, SECOND_CELL(level, next)));
            put_rows(out, 2, pairs_at(cells.ramp, THIRD_CELL(level, next)));
            put_rows(out, 3, pairs_at(cells.ramp, FOURTH_CELL(level, next)));
            pairs = pairs_at(cells.ramp, next >> 10);
        }
        level = next;
        out = (cell_rows){out.first + 8, out.second + 8, out.dim + 8};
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
        eight next = eight_levels(&cells, first + 1);
        eight lowest = (eight)_mm256_min_epi32((__m256i)level, (__m256i)next) >> 10;
        level -= lowest << 10;
        next -= lowest << 10;
        /* Each cell's place above the lowest, in a byte. */
        eight places = level >> 10 | SECOND_CELL(level, next) << 8 | THIRD_CELL(level, next) << 16 |
                       FOURTH_CELL(level, next) << 24;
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
typedef uint32_t eight_bits __attribute__((vector_size(32)));

/* Doubles divide these exactly. */
static inline __m128i quotients(__m128i numerators, __m256d denominators) {
    return _mm256_cvttpd_epi32(_mm256_cvtepi32_pd(numerators) / denominators);
}

static inline eight_bits divided(eight numerators, const __m256d denominators[2]) {
    return (eight_bits)_mm256_set_m128i(
        quotients(_mm256_extracti128_si256((__m256i)numerators, 1), denominators[1]),
        quotients(_mm256_castsi256_si128((__m256i)numerators), denominators[0]));
}

/* It writes up to SKY_SPARE_NODES more than it is asked for. */
static void look_up_nodes(uint16_t *out, int count, const uint8_t *texels,
                          const ag_sky_place *start, const ag_sky_place *step) {
    const ag_sky_place at = *start;
    const ag_sky_place by = *step;
    for (int done = 0; done < count; done += 8) {
        eight i = (eight)_mm256_min_epi32((__m256i)((eight){0, 1, 2, 3, 4, 5, 6, 7} + done),
                                          _mm256_set1_epi32(count - 1));
        __m256i size = (__m256i)((at.size + by.size * i) >> SKY_SPARE_BITS);
        const __m256d sizes[] = {_mm256_cvtepi32_pd(_mm256_castsi256_si128(size)),
                                 _mm256_cvtepi32_pd(_mm256_extracti128_si256(size, 1))};
        eight_bits u = divided(at.u + by.u * i, sizes);
        eight_bits v = divided(at.v + by.v * i, sizes);
        __m256i texel = (__m256i)((v >> 8) * MAP_STRIDE + (u >> 8));
        /* The lower row is read from two texels early, so as not to pass the map's end. */
        eight_bits both = (eight_bits)_mm256_blend_epi16(
            _mm256_i32gather_epi32((const int *)texels, texel, 1),
            _mm256_i32gather_epi32((const int *)(texels + MAP_STRIDE - 2), texel, 1), 0xAA);
        eight_bits rows = MIX_ACROSS(both & 0xFF00FF, both >> 8 & 0xFF00FF, u);
        __m256i nodes = (__m256i)MIX_DOWN(rows, v);
        _mm_storeu_si128(
            (__m128i *)(out + done),
            _mm_packus_epi32(_mm256_castsi256_si128(nodes), _mm256_extracti128_si256(nodes, 1)));
    }
}
#else
static void sky(const ag_sky_cells *cells) { sky_by_cells(cells); }

static void look_up_nodes(uint16_t *out, int count, const uint8_t *texels,
                          const ag_sky_place *start, const ag_sky_place *step) {
    const ag_sky_place by = *step;
    uint32_t across = (uint32_t)start->u;
    uint32_t down = (uint32_t)start->v;
    uint32_t size = (uint32_t)start->size;
    for (int i = 0; i < count; i++) {
        uint32_t u = across / (size >> SKY_SPARE_BITS);
        uint32_t v = down / (size >> SKY_SPARE_BITS);
        const uint8_t *texel = texels + ((v >> 8) * MAP_STRIDE + (u >> 8));
        uint32_t left = texel[0] | (uint32_t)texel[MAP_STRIDE] << 16;
        uint32_t right = texel[1] | (uint32_t)texel[MAP_STRIDE + 1] << 16;
        uint32_t rows = MIX_ACROSS(left, right, u);
        out[i] = (uint16_t)MIX_DOWN(rows, v);
        across += (uint32_t)by.u;
        down += (uint32_t)by.v;
        size += (uint32_t)by.size;
    }
}
#endif
