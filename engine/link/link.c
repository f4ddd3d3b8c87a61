/* The link's tick: confirm, compare, correct, and run ahead. */
#include "afterglow/random.h"
#include "parts.h"

/* The faster side gives up a tick when it is this far ahead of the other, but not so often that
 * it shows, or that the news of one is still on the wire at the next. */
enum { YIELD_AT_LEAD = 3, YIELD_EVERY_TICKS = 10, LEAD_SMOOTHING = 8 };

void ag_link_open(ag_link *link, const ag_link_desc *desc) {
    __builtin_memset(link, 0, sizeof *link);
    link->desc = *desc;
    link->nonce = ag_scramble(desc->nonce) | 1;
    link->own_count = AG_LINK_DELAY_TICKS;
}

static void inputs_at(const ag_link *link, uint32_t tick, uint32_t inputs[2]) {
    inputs[link->seat] = link->own[ag_link_slot(tick)];
    inputs[!link->seat] = tick < link->peer_count ? link->peers[ag_link_slot(tick)] : link->guess;
}

static void run_present(ag_link *link, uint32_t tick) {
    uint32_t inputs[2];
    inputs_at(link, tick, inputs);
    link->desc.rules->advance(link->desc.present, inputs, link);
}

static void restore(ag_link *link) {
    __builtin_memcpy(link->desc.present, link->desc.confirmed, link->desc.rules->state_bytes);
}

static void end(ag_link *link, ag_link_status status) {
    link->status = status;
    if (link->met) {
        restore(link);
        link->tick = link->confirmed_tick;
    }
}

void ag_link_close(ag_link *link) {
    if (!ag_link_ended(link->status)) {
        end(link, AG_LINK_CLOSED);
    }
}

static void seek(ag_link *link, uint32_t input, uint32_t now_ms) {
    if (link->peer_knows_us) {
        link->met = link->heard = true;
        link->desc.rules->begin(link->desc.confirmed, link);
        restore(link);
    } else if (link->nonces_tie && link->peer_nonce == 0) {
        /* Twins differ in nothing but their clocks and their players. */
        link->nonce = ag_scramble(ag_scramble(link->nonce + now_ms) + input) | 1;
    }
    link->nonces_tie = false;
}

static void confirm(ag_link *link, uint32_t until_tick) {
    const ag_link_desc *desc = &link->desc;
    while (link->confirmed_tick < until_tick && link->confirmed_tick < link->peer_count &&
           (desc->last_tick == 0 || link->confirmed_tick < desc->last_tick)) {
        uint32_t inputs[2];
        inputs_at(link, link->confirmed_tick, inputs);
        if (desc->confirm) {
            desc->confirm(link, inputs);
        } else {
            desc->rules->advance(desc->confirmed, inputs, link);
        }
        link->hashes[ag_link_slot(++link->confirmed_tick)] = desc->rules->hash(desc->confirmed);
    }
}

static bool has_diverged(ag_link *link) {
    uint32_t tick = link->claim_tick;
    if (tick == 0 || tick > link->confirmed_tick) {
        return false;
    }
    link->claim_tick = 0;
    return link->confirmed_tick - tick < AG_LINK_HISTORY_TICKS &&
           link->hashes[ag_link_slot(tick)] != link->claim_hash;
}

static ag_link_status status_now(ag_link *link, uint32_t now_ms) {
    uint32_t last_tick = link->desc.last_tick;
    uint32_t silent_ms = now_ms - link->heard_ms;
    if (has_diverged(link) || link->peer_ending == AG_LINK_DIVERGED) {
        return AG_LINK_DIVERGED;
    }
    if (last_tick && link->confirmed_tick == last_tick &&
        (link->acknowledged >= last_tick || link->peer_ending || silent_ms >= AG_LINK_LOST_MS)) {
        return AG_LINK_CLOSED;
    }
    if (link->peer_ending) {
        return link->peer_ending;
    }
    if (silent_ms >= AG_LINK_LOST_MS) {
        return AG_LINK_LOST;
    }
    return silent_ms >= AG_LINK_SILENT_MS ? AG_LINK_SILENT : AG_LINK_PLAYING;
}

static void correct(ag_link *link) {
    link->guess = link->peers[ag_link_slot(link->peer_count - 1)];
    if (link->guessed_wrong || link->desc.always_rolls_back) {
        link->guessed_wrong = false;
        link->rollbacks++;
        restore(link);
        for (uint32_t tick = link->confirmed_tick; tick < link->tick; tick++) {
            run_present(link, tick);
            link->ticks_rerun++;
        }
    }
}

static bool is_at_limit(const ag_link *link) {
    return link->tick >= link->peer_count + AG_LINK_ROLLBACK_TICKS ||
           link->own_count - link->acknowledged >= AG_LINK_WINDOW_TICKS ||
           (link->desc.last_tick && link->tick == link->desc.last_tick);
}

/* Each side's lead includes the wire's delay, so only their difference tells who is ahead. */
static bool yields(ag_link *link) {
    link->lead_sum += ag_link_lead(link) - link->peer_lead - link->lead_sum / LEAD_SMOOTHING;
    link->ticks_since_yield += link->ticks_since_yield < YIELD_EVERY_TICKS;
    if (link->lead_sum < YIELD_AT_LEAD * LEAD_SMOOTHING ||
        link->ticks_since_yield < YIELD_EVERY_TICKS) {
        return false;
    }
    link->ticks_since_yield = 0;
    return true;
}

static bool run_ahead(ag_link *link, uint32_t input) {
    const ag_link_rules *rules = link->desc.rules;
    if (is_at_limit(link) || yields(link)) {
        link->kept_presses |= input & rules->press_bits;
        link->ticks_waited++;
        return false;
    }
    input = (input | link->kept_presses) & UINT32_MAX >> (32 - 8 * rules->input_bytes);
    link->kept_presses = 0;
    link->own[ag_link_slot(link->own_count++)] = input;
    run_present(link, link->tick++);
    return true;
}

bool ag_link_tick(ag_link *link, uint32_t input, uint32_t now_ms) {
    if (link->status == AG_LINK_SEEKING) {
        seek(link, input, now_ms);
    }
    if (!link->met || ag_link_ended(link->status)) {
        return false;
    }
    link->heard_ms = link->heard ? now_ms : link->heard_ms;
    link->heard = false;
    /* A peer that has left may have confirmed inputs of ours that are still being delayed. */
    confirm(link, link->peer_ending ? link->own_count : link->tick);
    link->status = status_now(link, now_ms);
    if (ag_link_ended(link->status)) {
        end(link, link->status);
        return false;
    }
    correct(link);
    return run_ahead(link, input);
}

const char *ag_link_words(ag_link_status status) {
    static const char *const words[AG_LINK_STATUSES] = {
        [AG_LINK_SEEKING] = "looking for the other player",
        [AG_LINK_PLAYING] = "linked",
        [AG_LINK_SILENT] = "the other side is silent",
        [AG_LINK_CLOSED] = "the link is closed",
        [AG_LINK_PEER_LEFT] = "the other player left",
        [AG_LINK_LOST] = "the link was lost",
        [AG_LINK_DIVERGED] = "the two games came to differ",
        [AG_LINK_OTHER_VERSION] = "the other side has another version of the link",
        [AG_LINK_OTHER_GAME] = "the other side is playing another game",
        [AG_LINK_OTHER_RULES] = "the other side has another version of the rules",
    };
    return words[status];
}

bool ag_once_due(ag_once *once, uint8_t count) {
    uint8_t gained = (uint8_t)(count - once->noticed);
    bool undone = gained > INT8_MAX;
    once->undone_ticks = undone ? (uint8_t)(once->undone_ticks + 1) : 0;
    /* What stays undone for longer than any rollback never happened, and the next one is new. */
    if (!undone || once->undone_ticks > AG_LINK_ROLLBACK_TICKS) {
        once->noticed = count;
    }
    return gained > 0 && !undone;
}
