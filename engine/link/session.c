#include "afterglow/versus.h"

static void confirm(const ag_link *link, const uint32_t inputs[2]) {
    const ag_session *session = (const ag_session *)link;
    session->game->versus->confirm(link->desc.user, link, inputs);
    if (session->recorder) {
        ag_recorder_tick(session->recorder, link->desc.user,
                         link->desc.rules->hash(link->desc.confirmed));
    }
}

void ag_session_open(ag_session *session, const ag_game *game, void *state, ag_link_desc desc) {
    desc.rules = game->versus->rules;
    desc.present = (uint8_t *)state + game->versus->rules_offset;
    desc.confirm = confirm;
    desc.user = state;
    game->versus->introduce(state, &desc);
    ag_link_open(&session->link, &desc);
    session->game = game;
    session->advanced = session->over = false;
}

void ag_session_tick(ag_session *session, const ag_input *input, uint32_t now_ms,
                     ag_recorder *recorder, ag_requests *requests, ag_cues *cues) {
    ag_link *link = &session->link;
    void *state = link->desc.user;
    if (session->over) {
        ag_game_tick(session->game, state, (ag_content){0}, input, recorder, requests, cues);
        return;
    }
    *requests = (ag_requests){0};
    cues->count = cues->dropped = 0;
    session->recorder = recorder;
    uint32_t own = session->game->versus->direct(state, input, link, requests);
    if (recorder && requests->chapter.chars[0]) {
        ag_recorder_chapter(recorder, requests->chapter.chars);
    }
    if (requests->close_wire) {
        ag_link_close(link);
    }
    session->advanced = ag_link_tick(link, own, now_ms);
    session->game->versus->show(state, link, session->advanced, cues);
    session->over = ag_link_ended(link->status);
}
