#include "stage.h"

void *fw_stage_take(fw_stage *stage, size_t bytes) {
    void *memory = ag_pool_take(&stage->internal, bytes);
    return memory ? memory : ag_pool_take(&stage->external, bytes);
}

fw_staging fw_stage_list(fw_stage *stage, fw_display *display, const ag_list_desc *desc) {
    stage->game = NULL;
    if (!fw_display_rest(display)) {
        return FW_STALLED;
    }
    stage->internal.used = stage->external.used = 0;
    if (!fw_display_arrange(display, desc, &stage->internal)) {
        return FW_STALLED;
    }
    void *memory = fw_stage_take(stage, ag_list_bytes(desc));
    if (!memory) {
        return FW_TOO_LARGE;
    }
    ag_list_init(&stage->list, desc, memory);
    stage->list.put_off = fw_display_put_off;
    stage->list.port = display;
    return FW_STAGED;
}

static bool fits(ag_list_desc desc, const fw_board *board) {
    return desc.width_px <= board->width_px && desc.height_px <= board->height_px;
}

int fw_size_on(const fw_board *board, const ag_game *game) {
    int size_px = ag_mini(board->width_px, game->most_size_px);
    while (size_px >= game->least_size_px && !fits(game->screen(size_px), board)) {
        size_px--;
    }
    return size_px < game->least_size_px ? 0 : size_px;
}

fw_staging fw_stage_game(fw_stage *stage, fw_display *display, const ag_game *game) {
    int size_px = fw_size_on(display->board, game);
    if (size_px == 0) {
        return FW_TOO_LARGE;
    }
    ag_list_desc desc = game->screen(size_px);
    fw_staging staging = fw_stage_list(stage, display, &desc);
    if (staging != FW_STAGED) {
        return staging;
    }
    stage->state = fw_stage_take(stage, game->state_bytes);
    stage->art = ag_pool_take(&stage->external, game->art_bytes(desc.width_px));
    if (!stage->state || !stage->art) {
        return FW_TOO_LARGE;
    }
    __builtin_memset(stage->state, 0, game->state_bytes);
    game->art_init(stage->art, desc.width_px);
    stage->game = game;
    stage->size_px = size_px;
    return FW_STAGED;
}
