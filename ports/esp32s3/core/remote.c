#include "console.h"

enum { IN_CHARGE_WAIT_MS = 100 };

typedef fw_verdict handler(fw_console *console, const fw_message *asked, fw_message *answer);

fw_cost *fw_remote_next_cost(fw_remote *remote) {
    bool room = remote->watched && remote->costs_made - remote->costs_sent < FW_KEPT_COSTS;
    return room ? &remote->costs[remote->costs_made++ % FW_KEPT_COSTS] : NULL;
}

ag_recorder *fw_remote_recorder(fw_remote *remote) {
    return remote->is_recording ? &remote->recorder : NULL;
}

void fw_remote_stop_recording(fw_remote *remote) {
    if (remote->is_recording) {
        ag_recorder_end(&remote->recorder);
    }
    remote->is_recording = false;
}

static bool keep_recorded(void *user, const uint8_t *bytes, size_t count) {
    fw_remote *remote = user;
    if (count > FW_INBOX_BYTES - (remote->bytes_made - remote->bytes_fetched)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        remote->inbox[remote->bytes_made++ % FW_INBOX_BYTES] = bytes[i];
    }
    return true;
}

static fw_verdict tell_about(fw_console *console, const fw_message *asked, fw_message *answer) {
    (void)asked;
    answer->about =
        (fw_about){.protocol = FW_PROTOCOL,
                   .panel_mhz = (uint32_t)console->display.mhz,
                   .fast_mhz = (uint32_t)console->board->fast_mhz,
                   .safe_mhz = (uint32_t)console->board->safe_mhz,
                   .faults = fw_console_faults(console),
                   .battery_percent = console->supply.has_battery ? console->supply.percent : -1,
                   .internal_bytes = (uint32_t)console->stage.internal.used};
    fw_name_set(answer->about.board, console->board->name);
    fw_name_set(answer->about.kernels, console->kernels.name);
    return FW_DONE;
}

static void step_down(fw_remote *remote) {
    remote->in_charge = false;
    remote->job = FW_NO_JOB;
}

static fw_verdict set_clock(fw_console *console, const fw_message *asked, fw_message *answer) {
    (void)answer;
    bool safe = asked->mhz == (uint32_t)console->board->safe_mhz;
    if (!safe && asked->mhz != (uint32_t)console->board->fast_mhz) {
        return FW_MISUNDERSTOOD;
    }
    step_down(&console->annex->remote);
    fw_console_set_clock(console, safe);
    return FW_DONE;
}

static fw_verdict tell_costs(fw_console *console, const fw_message *asked, fw_message *answer) {
    (void)asked;
    fw_remote *remote = &console->annex->remote;
    remote->watched = true;
    while (answer->costs.count < FW_COSTS_AT_ONCE && remote->costs_sent != remote->costs_made) {
        answer->costs.frames[answer->costs.count++] =
            remote->costs[remote->costs_sent++ % FW_KEPT_COSTS];
    }
    return FW_DONE;
}

/* Whatever was running may point into the inbox, so it ends here. */
static fw_remote *take_charge(fw_console *console) {
    fw_remote *remote = &console->annex->remote;
    fw_console_leave(console);
    remote->in_charge = true;
    remote->has_recorded = false;
    remote->job = FW_NO_JOB;
    return remote;
}

static fw_verdict put(fw_console *console, const fw_message *asked, fw_message *answer) {
    (void)answer;
    const fw_chunk *chunk = &asked->chunk;
    if (chunk->count > FW_CHUNK_BYTES || chunk->offset > FW_INBOX_BYTES - chunk->count) {
        return FW_NO_ROOM;
    }
    __builtin_memcpy(take_charge(console)->inbox + chunk->offset, chunk->bytes, chunk->count);
    return FW_DONE;
}

static const ag_game *game_named(ag_text name) {
    const ag_game *const *game = fw_games;
    while (*game && !ag_text_equal((*game)->name, name.chars)) {
        game++;
    }
    return *game;
}

static fw_verdict verdict_on(fw_staging staging) {
    if (staging == FW_STAGED) {
        return FW_DONE;
    }
    return staging == FW_TOO_LARGE ? FW_NO_ROOM : FW_PANEL_STALLED;
}

static fw_verdict stage_job(fw_console *console, const ag_game *game, fw_message *answer) {
    fw_remote *remote = &console->annex->remote;
    if (!game) {
        return FW_NO_SUCH_GAME;
    }
    remote->frame = 0;
    remote->head = (ag_playhead){0};
    ag_synth_init(&remote->listener, game->sounds, game->sound_count, AG_LISTENER_RATE_HZ);
    fw_staging staging = fw_stage_game(&console->stage, &console->display, game);
    answer->size_px = (uint32_t)console->stage.size_px;
    return verdict_on(staging);
}

static fw_verdict replay(fw_console *console, const fw_message *asked, fw_message *answer) {
    fw_remote *remote = take_charge(console);
    ag_recording *recording = &remote->recording;
    if (asked->bytes > FW_INBOX_BYTES ||
        ag_recording_open(recording, remote->inbox, asked->bytes) != AG_FILE_OK) {
        return FW_UNREADABLE;
    }
    fw_verdict verdict = stage_job(console, game_named(recording->game), answer);
    if (verdict == FW_DONE &&
        ag_game_bind(console->stage.game, console->stage.state, recording) != AG_FILE_OK) {
        return FW_UNREADABLE;
    }
    remote->job = verdict == FW_DONE ? FW_REPLAY_JOB : FW_NO_JOB;
    return verdict;
}

static fw_verdict use_glow(fw_console *console, uint32_t bytes) {
    fw_remote *remote = &console->annex->remote;
    if (bytes == 0) {
        return FW_DONE;
    }
    if (!console->stage.game->use_glow || bytes > FW_INBOX_BYTES ||
        !fw_glow_unpack(&remote->glow, remote->inbox, bytes)) {
        return FW_UNREADABLE;
    }
    console->stage.game->use_glow(console->stage.art, &remote->glow);
    return FW_DONE;
}

static fw_verdict stage_scene(fw_console *console, const fw_message *asked, fw_message *answer) {
    fw_remote *remote = take_charge(console);
    const ag_game *game = game_named(fw_name_text(asked->start.game));
    fw_verdict verdict = stage_job(console, game, answer);
    if (verdict != FW_DONE) {
        return verdict;
    }
    ag_start start = {.scene = ag_game_scene(game, fw_name_text(asked->start.scene).chars),
                      .seed = asked->start.seed,
                      .bot = true};
    if (start.scene < 0) {
        return FW_NO_SUCH_GAME;
    }
    game->start(console->stage.state, &start);
    remote->job = FW_SCENE_JOB;
    return use_glow(console, asked->start.glow_bytes);
}

static bool step_job(fw_remote *remote, const fw_stage *stage, ag_cues *cues) {
    if (remote->job == FW_REPLAY_JOB) {
        return ag_game_replay(stage->game, stage->state, &remote->recording, &remote->head, cues) !=
               AG_ENDED;
    }
    static const ag_input nobody;
    ag_requests requests;
    ag_game_tick(stage->game, stage->state, (ag_content){0}, &nobody, NULL, &requests, cues);
    return true;
}

static fw_verdict run(fw_console *console, const fw_message *asked, fw_message *answer) {
    fw_remote *remote = &console->annex->remote;
    const fw_stage *stage = &console->stage;
    fw_ran *ran = &answer->ran;
    if (remote->job == FW_NO_JOB) {
        return FW_INTERRUPTED;
    }
    uint64_t began_us = fw_now_us();
    for (; ran->frames < asked->run.frames && ran->frames < FW_MOST_RUN_FRAMES; ran->frames++) {
        ag_cues cues;
        uint32_t began = fw_cycles();
        if (!step_job(remote, stage, &cues)) {
            break;
        }
        console->update_cycles = fw_cycles() - began;
        fw_findings findings = {.timed = asked->run.timed, .hashed = asked->run.hashed};
        ag_content content = remote->job == FW_REPLAY_JOB
                                 ? ag_content_at(&remote->recording, &remote->head)
                                 : (ag_content){0};
        if (!fw_console_show(console, content, &findings, &ran->cost)) {
            return FW_PANEL_STALLED;
        }
        if (findings.hashed) {
            ran->state_hash = stage->game->hash(stage->state);
            ran->sound_hash = ag_listen(&remote->listener, &cues, remote->frame);
            ran->digest = findings.digest;
        }
        remote->frame++;
    }
    bool rested = fw_display_rest(&console->display);
    ran->elapsed_us = (uint32_t)(fw_now_us() - began_us);
    return rested ? FW_DONE : FW_PANEL_STALLED;
}

static fw_verdict play(fw_console *console, const fw_message *asked, fw_message *answer) {
    (void)answer;
    fw_remote *remote = &console->annex->remote;
    const ag_game *game = game_named(fw_name_text(asked->start.game));
    if (!game || (asked->start.recorded && asked->start.glow_bytes)) {
        return game ? FW_MISUNDERSTOOD : FW_NO_SUCH_GAME;
    }
    step_down(remote);
    fw_verdict verdict = verdict_on(fw_console_play(console, game));
    remote->has_recorded = remote->is_recording = verdict == FW_DONE && asked->start.recorded;
    if (remote->is_recording) {
        remote->bytes_made = remote->bytes_fetched = 0;
        ag_recorder_begin(&remote->recorder, game->name, game->rules_version, game->script,
                          keep_recorded, remote);
    }
    return verdict == FW_DONE ? use_glow(console, asked->start.glow_bytes) : verdict;
}

static fw_verdict fetch(fw_console *console, const fw_message *asked, fw_message *answer) {
    fw_remote *remote = &console->annex->remote;
    uint32_t at = asked->chunk.offset;
    if (!remote->has_recorded || at < remote->bytes_fetched || at > remote->bytes_made) {
        return FW_INTERRUPTED;
    }
    remote->bytes_fetched = at;
    fw_chunk *chunk = &answer->chunk;
    chunk->offset = at;
    for (; chunk->count < FW_CHUNK_BYTES && at != remote->bytes_made; at++) {
        chunk->bytes[chunk->count++] = remote->inbox[at % FW_INBOX_BYTES];
    }
    chunk->ended = at == remote->bytes_made && (!remote->is_recording || remote->recorder.failed);
    return FW_DONE;
}

static fw_verdict stop(fw_console *console, const fw_message *asked, fw_message *answer) {
    (void)asked;
    (void)answer;
    fw_remote_stop_recording(&console->annex->remote);
    return FW_DONE;
}

static void release(fw_console *console) {
    fw_remote *remote = &console->annex->remote;
    remote->watched = false;
    remote->costs_sent = remote->costs_made;
    if (remote->in_charge) {
        step_down(remote);
        fw_console_home(console);
    }
}

static fw_verdict let_go(fw_console *console, const fw_message *asked, fw_message *answer) {
    (void)asked;
    (void)answer;
    release(console);
    return FW_DONE;
}

static void answer(fw_console *console, const fw_message *asked) {
    static handler *const handlers[FW_ASKS] = {
        [FW_ASK_ABOUT] = tell_about, [FW_ASK_CLOCK] = set_clock, [FW_ASK_COSTS] = tell_costs,
        [FW_ASK_PUT] = put,          [FW_ASK_REPLAY] = replay,   [FW_ASK_SCENE] = stage_scene,
        [FW_ASK_RUN] = run,          [FW_ASK_PLAY] = play,       [FW_ASK_FETCH] = fetch,
        [FW_ASK_STOP] = stop,        [FW_ASK_RELEASE] = let_go,
    };
    fw_remote *remote = &console->annex->remote;
    fw_message *said = &remote->answer;
    uint16_t ask = asked->head.ask;
    if (said->head.number != asked->head.number || said->head.ask != (ask | FW_ANSWERED)) {
        __builtin_memset(said, 0, sizeof *said);
        fw_verdict verdict = ask < FW_ASKS ? handlers[ask](console, asked, said) : FW_MISUNDERSTOOD;
        said->head = (fw_head){asked->head.number, ask | FW_ANSWERED, (uint16_t)verdict};
    }
    uint8_t frame[AG_FRAME_BYTES];
    fw_usb_write(frame, fw_message_write(frame, said));
    remote->asked_us = fw_now_us();
}

bool fw_remote_serve(fw_console *console, int wait_ms) {
    fw_remote *remote = &console->annex->remote;
    uint8_t bytes[2 * AG_FRAME_BYTES];
    size_t count =
        fw_usb_read(bytes, sizeof bytes, remote->in_charge ? IN_CHARGE_WAIT_MS : wait_ms);
    for (size_t i = 0; i < count; i++) {
        fw_message asked;
        /* A port that echoes would hand back our own answers. */
        if (fw_message_read(&remote->reader, bytes[i], &asked) && asked.head.ask < FW_ANSWERED) {
            answer(console, &asked);
        }
    }
    if (fw_now_us() - remote->asked_us > (uint64_t)FW_PATIENCE_MS * 1000) {
        release(console);
    }
    return remote->in_charge;
}
