#include "export.h"

#include "encoder.h"
#include "png_file.h"
#include "screen.h"
#include "speaker.h"
#include <SDL.h>
#include <stdlib.h>

enum {
    TICK_SAMPLES = DK_SOUND_RATE_HZ / AG_TICKS_PER_SECOND,
    PROGRESS_MS = 100,
    WAV_HEADER_BYTES = 44
};

#define SOUND_SHARE_OF_VIDEO 0.02F

const char *const dk_export_endings[DK_EXPORT_KINDS] = {".png", ".wav", ".mp4", ".gif"};

typedef struct {
    dk_tape *tape;
    const dk_export_job *job;
    dk_error *error;
    dk_screen *screen;
    float share_from, share_to; /* of the whole job, for this pass */
    Uint64 reported_ms;
} exporter;

/* Plays one tick. False if the export must stop. */
static bool advance(exporter *e) {
    const dk_export_job *job = e->job;
    dk_tape_step(e->tape);
    if (job->progress && SDL_GetTicks64() >= e->reported_ms + PROGRESS_MS) {
        e->reported_ms = SDL_GetTicks64();
        float done = ((float)e->tape->head.tick - (float)job->from_frame) /
                     (float)(job->to_frame - job->from_frame);
        if (!job->progress(job->user, ag_mix(e->share_from, e->share_to, ag_saturate(done)))) {
            return dk_fail(e->error, "Stopped, with nothing saved.");
        }
    }
    return dk_tape_is_true(e->tape, e->error);
}

static void paint(exporter *e) {
    dk_screen_submit(e->screen, e->tape->state, dk_tape_content(e->tape), e->job->view);
    dk_screen_paint(e->screen);
}

static bool write_png(exporter *e) {
    dk_tape_seek(e->tape, e->job->from_frame + 1);
    paint(e);
    return dk_tape_is_true(e->tape, e->error) &&
           dk_write_png(e->job->path, e->screen->pixels, e->screen->width_px, e->screen->height_px,
                        e->error);
}

/* The synthesiser runs from the start, so that a part has the same samples as the whole. */
static bool write_samples(exporter *e, FILE *file) {
    const ag_game *game = e->tape->game;
    ag_synth synth;
    ag_synth_init(&synth, game->sounds, game->sound_count, DK_SOUND_RATE_HZ);
    dk_tape_seek(e->tape, 0);
    while (e->tape->head.tick < e->job->to_frame && !ferror(file)) {
        if (!advance(e)) {
            return false;
        }
        int16_t samples[TICK_SAMPLES];
        ag_synth_play(&synth, &e->tape->cues);
        ag_synth_render(&synth, samples, TICK_SAMPLES);
        if (e->tape->head.tick > e->job->from_frame) {
            fwrite(samples, sizeof samples, 1, file);
        }
    }
    return true;
}

static bool write_wav(exporter *e) {
    uint64_t bytes =
        (uint64_t)(e->job->to_frame - e->job->from_frame) * TICK_SAMPLES * sizeof(int16_t);
    if (bytes > UINT32_MAX - WAV_HEADER_BYTES) {
        return dk_fail(e->error, "%s: a WAV file holds 13 hours at most; use --from and --to",
                       e->job->path);
    }
    const struct {
        char riff[4];
        uint32_t riff_bytes;
        char wave_format[8];
        uint32_t format_bytes;
        uint16_t encoding, channels;
        uint32_t rate_hz, bytes_per_s;
        uint16_t sample_bytes, sample_bits;
        char data[4];
        uint32_t data_bytes;
    } header = {"RIFF",
                (uint32_t)bytes + WAV_HEADER_BYTES - 8,
                "WAVEfmt ",
                16,
                1,
                1,
                DK_SOUND_RATE_HZ,
                DK_SOUND_RATE_HZ * 2,
                2,
                16,
                "data",
                (uint32_t)bytes};
    dk_output output;
    if (!dk_output_open(&output, e->job->path, e->error)) {
        return false;
    }
    fwrite(&header, sizeof header, 1, output.file);
    return dk_output_close(&output, write_samples(e, output.file), e->error);
}

static bool encode(exporter *e, const char *const *arguments, uint32_t ticks_per_frame) {
    dk_process encoder;
    if (!dk_encoder_start(&encoder, arguments, e->error)) {
        return false;
    }
    dk_tape_seek(e->tape, e->job->from_frame);
    bool going = true;
    for (uint32_t frame = e->job->from_frame;
         going && frame < e->job->to_frame && !ferror(encoder.input); frame++) {
        going = advance(e);
        if ((frame - e->job->from_frame) % ticks_per_frame == 0) {
            paint(e);
            fwrite(e->screen->pixels, (size_t)e->screen->width_px * sizeof(uint16_t),
                   (size_t)e->screen->height_px, encoder.input);
        }
    }
    dk_error ignored;
    return dk_encoder_finish(&encoder, e->job->path, going ? e->error : &ignored) && going;
}

/* The prefix stops ffmpeg from reading a name as an option or a protocol. */
static char *for_ffmpeg(const dk_output *output) {
    return dk_format("file:%s", output->draft ? output->draft : output->path);
}

#define FRAMES_IN(size, rate)                                                                      \
    "ffmpeg", "-v", "error", "-y", "-f", "rawvideo", "-pixel_format", "rgb565le", "-video_size",   \
        size, "-framerate", rate, "-i", "pipe:0"

/* A GIF counts hundredths of a second and cannot show 60 frames in one. A palette for each frame
 * spares ffmpeg from holding them all. */
static bool encode_gif(exporter *e, const char *size, const char *target) {
    const char *const arguments[] = {
        FRAMES_IN(size, "30"),
        "-vf",
        "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=none",
        "-f",
        "gif",
        target,
        NULL};
    return encode(e, arguments, 2);
}

static bool encode_mp4(exporter *e, const char *size, const char *target) {
    static const char filters[] = "format=rgb24,pad=ceil(iw/2)*2:ceil(ih/2)*2,"
                                  "scale=out_color_matrix=bt709,format=yuv420p";
    dk_output sound;
    char *sound_path = dk_format("%s.sound", e->job->path);
    bool done = dk_output_open(&sound, sound_path, e->error);
    if (done) {
        char *source = for_ffmpeg(&sound);
        const char *const arguments[] = {FRAMES_IN(size, "60"),
                                         "-f",
                                         "s16le",
                                         "-ar",
                                         "44100",
                                         "-ac",
                                         "1",
                                         "-i",
                                         source,
                                         "-vf",
                                         filters,
                                         "-colorspace",
                                         "bt709",
                                         "-color_primaries",
                                         "bt709",
                                         "-color_trc",
                                         "bt709",
                                         "-c:v",
                                         "libx264",
                                         "-preset",
                                         "veryfast",
                                         "-crf",
                                         "19",
                                         "-c:a",
                                         "aac",
                                         "-b:a",
                                         "128k",
                                         "-movflags",
                                         "+faststart",
                                         "-f",
                                         "mp4",
                                         target,
                                         NULL};
        e->share_to = SOUND_SHARE_OF_VIDEO;
        done = write_samples(e, sound.file) &&
               ((fflush(sound.file) == 0 && !ferror(sound.file)) ||
                dk_fail(e->error, "%s: no room for the sound", e->job->path));
        e->share_from = SOUND_SHARE_OF_VIDEO;
        e->share_to = 1;
        done = done && encode(e, arguments, 1);
        free(source);
        dk_output_close(&sound, false, e->error);
    }
    free(sound_path);
    return done;
}

static bool write_video(exporter *e, dk_export_kind kind) {
    dk_output output;
    if (!dk_output_open(&output, e->job->path, e->error)) {
        return false;
    }
    char *target = for_ffmpeg(&output);
    ag_text size = ag_format("%dx%d", e->screen->width_px, e->screen->height_px);
    bool done = (kind == DK_GIF ? encode_gif : encode_mp4)(e, size.chars, target);
    free(target);
    return dk_output_close(&output, done, e->error);
}

bool dk_export(dk_tape *tape, dk_export_kind kind, const dk_export_job *job, dk_error *error) {
    exporter e = {
        .tape = tape, .job = job, .error = error, .share_to = 1, .reported_ms = SDL_GetTicks64()};
    if (kind == DK_WAV) {
        return write_wav(&e);
    }
    e.screen = dk_screen_new(tape->game,
                             (dk_screen_options){.size_px = job->size_px, .keep_pixels = true});
    bool done = kind == DK_PNG ? write_png(&e) : write_video(&e, kind);
    dk_screen_free(e.screen);
    return done;
}
