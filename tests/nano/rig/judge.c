#include "judge.h"

#include "afterglow/hash.h"
#include "nano/marks.h"
#include "sewer/sewer.h"
#include "sewer/view/scene.h"
#include <avr_ioport.h>
#include <math.h>
#include <string.h>

enum { GPIOR0 = 0x3E, BUZZER_PIN = 6 };
enum { HANDLER_CYCLES = 3000 }; /* in which the last note may still sound */

static const sw_state *state_of(const judge *self) { return self->tape->state; }

static void give_buttons(judge *self) {
    if (self->ticks == 0) {
        self->interrupts = 1;
        self->first_interrupt = self->last_interrupt;
    }
    self->done = !dk_tape_step(self->tape) && !monkey_step(&self->monkey, self->tape);
    if (!self->done) {
        self->nano->buttons = state_of(self)->script.buttons;
        self->nano->panel.frame = ++self->ticks;
        self->play_ticks += state_of(self)->game.mode == SW_MODE_PLAY;
        self->deaths +=
            state_of(self)->game.mode == SW_MODE_DEAD && state_of(self)->game.mode_ticks == 0;
        self->began =
            self->last_interrupt > self->began ? self->last_interrupt : self->nano->avr->cycle;
        self->bytes_before = self->nano->panel.bytes;
    }
}

static void compare(judge *self) {
    static _Alignas(4) uint16_t shown[SW_WIDE_PX * GLASS_HEIGHT_PX];
    int area = self->nano->panel.width_px * GLASS_HEIGHT_PX;
    st7735_look(&self->nano->panel, shown);
    dk_screen_submit(self->desktop, self->tape->state, dk_tape_content(self->tape), 0);
    dk_screen_paint(self->desktop);
    if (memcmp(shown, self->desktop->pixels, area * sizeof *shown) != 0 && !self->frames_wrong++) {
        self->first_wrong = self->ticks - 1;
    }
    self->checksum = ag_hash_halfwords(self->checksum, shown, area);
    self->frames++;
}

static void time_frame(judge *self) {
    long long cycles = (long long)(self->nano->avr->cycle - self->began);
    if (state_of(self)->game.mode != SW_MODE_PLAY) {
        self->longest_load_cycles =
            cycles > self->longest_load_cycles ? cycles : self->longest_load_cycles;
        return;
    }
    self->play_frames_on_time += self->interrupts == self->ticks;
    self->play_cycles += cycles;
    self->play_bytes += self->nano->panel.bytes - self->bytes_before;
    if (cycles > self->worst_cycles) {
        self->worst_cycles = cycles;
        self->worst_tick = self->ticks - 1;
    }
}

static void marked(avr_t *avr, avr_io_addr_t address, uint8_t mark, void *user) {
    judge *self = user;
    self->complained |= mark == MARK_COMPLAINED;
    if (!self->tape) {
        self->frames += mark == MARK_SHOWN;
    } else if (mark == MARK_WANTS_BUTTONS) {
        give_buttons(self);
    } else if (mark == MARK_TICKED) {
        self->tune = state_of(self)->game.tune;
        self->sound = ag_maxi(self->sound, state_of(self)->game.sound);
    } else if (mark == MARK_SHOWN) {
        compare(self);
        time_frame(self);
    }
}

static void buzzer_moved(avr_irq_t *pin, uint32_t level, void *user) {
    judge *self = user;
    bool moved = self->buzzer_high != (level & 1); /* simavr reports a timer's edge twice */
    self->buzzer_high = level & 1;
    if (moved && self->nano->avr->cycle > self->last_interrupt + HANDLER_CYCLES) {
        self->last_edge = self->nano->avr->cycle;
        self->first_edge = self->edges++ ? self->first_edge : self->last_edge;
    }
}

/* Against equal temperament from A = 440 Hz, and not against the game's own table. */
void judge_interrupt(judge *self) {
    int note = sw_band_solo(&self->band);
    if (note && self->edges > 1) {
        double hz =
            (self->edges - 1) * 0.5 * BOARD_HZ / (double)(self->last_edge - self->first_edge);
        double error = fabs(hz / (440 * exp2((note - 69) / 12.0)) - 1);
        self->worst_pitch_error = fmax(self->worst_pitch_error, error);
        self->notes_measured++;
    } else {
        self->notes_wrong += note || self->edges;
    }
    sw_band_tick(&self->band, self->tune, self->sound);
    self->sound = self->edges = 0;
    self->last_interrupt = self->nano->avr->cycle;
    self->interrupts++;
}

void judge_begin(judge *self, board *nano, dk_tape *tape) {
    *self = (judge){.nano = nano, .tape = tape, .first_wrong = -1};
    self->desktop = dk_screen_new(
        &sw_sewer,
        (dk_screen_options){.size_px = nano->panel.width_px, .threads = 1, .keep_pixels = true});
    board_hook(nano->avr, GPIOR0, NULL, marked, self);
    avr_irq_register_notify(avr_io_getirq(nano->avr, AVR_IOCTL_IOPORT_GETIRQ('D'), BUZZER_PIN),
                            buzzer_moved, self);
}

void judge_print(const judge *self) {
    int play_ticks = ag_maxi(self->play_ticks, 1);
    double span_s = (double)(self->last_interrupt - self->first_interrupt + 1) / BOARD_HZ;
    printf("\"checksum\": \"%08x\", \"complained\": %d, \"frames\": %d, \"frames_wrong\": %d, "
           "\"first_wrong\": %d, \"play_ticks\": %d, \"frames_missed\": %d, \"ticks_per_s\": %.2f, "
           "\"cycles_mean\": %lld, \"cycles_worst\": %lld, \"worst_tick\": %d, "
           "\"longest_load_cycles\": %lld, \"panel_bytes_mean\": %lld, \"notes_measured\": %d, "
           "\"notes_wrong\": %d, \"pitch_error\": %.5f, \"deaths\": %d, \"levels_cleared\": %d, ",
           self->checksum, self->complained, self->frames, self->frames_wrong, self->first_wrong,
           self->play_ticks, self->play_ticks - self->play_frames_on_time,
           (self->interrupts - 1) / span_s, self->play_cycles / play_ticks, self->worst_cycles,
           self->worst_tick, self->longest_load_cycles, self->play_bytes / play_ticks,
           self->notes_measured, self->notes_wrong, self->worst_pitch_error, self->deaths,
           self->tape ? state_of(self)->game.progress.cleared : 0);
}
