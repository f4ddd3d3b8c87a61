/* Fills the cells between a sky's nodes. This writes every pixel of every frame. */
#include "sky_nodes.h"

AG_KERNEL void one_row(ag_pixel_pair *out, int first_block, int blocks, const ag_sky_cells *from,
                       const uint32_t *pairs) {
    const ag_sky_cells cells = *from;
    int32_t next = level_at(&cells, first_block);
    for (int block = first_block + 1; block <= first_block + blocks; block++, out += 8) {
        int32_t level = next;
        next = level_at(&cells, block);

        put_cell(out, pairs[level >> 10]);
        put_cell(out + 2, pairs[SECOND_CELL(level, next)]);
        put_cell(out + 4, pairs[THIRD_CELL(level, next)]);
        put_cell(out + 6, pairs[FOURTH_CELL(level, next)]);
    }
}

/* Any rows of one row of cells, at any width. A row like one already painted is copied. */
AG_KERNEL void any_rows(const ag_painter *painter, const sky_nodes *sky, const ag_sky_cells *cells,
                        int cell_top, int top, int bottom) {
    const ag_colour *painted[3] = {NULL, NULL, NULL};
    int blocks = sky->width_px / BLOCK_PX;
    for (int y = top; y < bottom; y++) {
        int kind = painter->list->row_is_dim[y] ? 2 : (y - cell_top) & 1;
        ag_colour *row = ag_painter_row(painter, y) + sky->left;
        if (painted[kind]) {
            __builtin_memcpy(row, painted[kind], (size_t)sky->width_px * sizeof *row);
            continue;
        }
        painted[kind] = row;
        one_row((ag_pixel_pair *)row, 0, blocks, cells, sky->ramp->pairs[kind]);
        if (sky->width_px % BLOCK_PX) {
            ag_pixel_pair last[BLOCK_PX / 2];
            one_row(last, blocks, 1, cells, sky->ramp->pairs[kind]);
            __builtin_memcpy(row + blocks * BLOCK_PX, last,
                             (size_t)(sky->width_px % BLOCK_PX) * sizeof *row);
        }
    }
}

void ag_paint_sky(const ag_painter *painter, const ag_item *item, int top, int bottom) {
    const sky_nodes *sky = item->data;
    bool usual = painter->list->dim_pitch_px == 3 && painter->list->dim_rows_px == 1 &&
                 sky->width_px % BLOCK_PX == 0;
    uint32_t row = (uint32_t)((top - sky->top) / sky->cell_px);
    const uint16_t *above = sky->levels + (int)(row / CELLS_PER_NODE) * sky->columns;
    ag_sky_cells cells = {above,
                          above + sky->columns,
                          row % CELLS_PER_NODE,
                          sky->ramp,
                          (ag_pixel_pair *)(ag_painter_row(painter, top) + sky->left),
                          painter->stride_px / 2,
                          sky->width_px / BLOCK_PX};
    for (int cell_top = sky->top + (int)row * sky->cell_px; top < bottom; cell_top = top) {
        int end = ag_mini(cell_top + sky->cell_px, bottom);
        if (usual && end - top == 3) {
            painter->kernels->sky(&cells);
        } else {
            any_rows(painter, sky, &cells, cell_top, top, end);
        }
        cells.out += (end - top) * cells.stride_pairs;
        if (++cells.down == CELLS_PER_NODE) {
            cells.down = 0;
            cells.above = cells.below;
            cells.below += sky->columns;
        }
        top = end;
    }
}
