#include "baseline.h"

#include "afterglow/digest.h"
#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    WORD_DIGITS = 8,
    PICTURE_DIGITS = AG_DIGEST_PARTS * AG_DIGEST_PART_DIGITS,
    MOST_IGNORED_BYTES = 4096
};

/* Hashes are ASCII. So leaving out all other bytes reads UTF-8 and UTF-16 alike, with or without a
 * byte-order mark, as editors and shells save them. */
static ag_text read_line(FILE *file) {
    ag_text line = {0};
    int length = 0;
    bool gap = false;
    for (int c, bytes = 0; length < AG_TEXT_CHARS - 1 && (c = getc(file)) != EOF;) {
        if (++bytes > MOST_IGNORED_BYTES) {
            return (ag_text){"?"};
        }
        if ((c == '\n' || c == '\r') && length > 0) {
            break;
        }
        if (c < 128 && isgraph(c)) {
            line.chars[length] = ' ';
            length += gap && length > 0;
            line.chars[length++] = (char)tolower(c);
            gap = false;
        }
        gap |= c == ' ' || c == '\t';
    }
    return line;
}

static bool skip_field(const char **at, size_t digits) {
    bool good = **at == ' ' && strspn(*at + 1, "0123456789abcdef") == digits;
    *at += good ? digits + 1 : 0;
    return good;
}

static bool advance(tool_baseline *baseline, dk_error *error) {
    baseline->line = read_line(baseline->file);
    if (ferror(baseline->file)) {
        return dk_fail(error, "%s: %s", baseline->path, strerror(errno));
    }
    const char *at = baseline->line.chars;
    if (!*at && baseline->frame > 0) {
        return true;
    }
    ag_text number = ag_format("%d", (int)baseline->frame);
    bool good = strncmp(at, number.chars, strlen(number.chars)) == 0;
    at += good ? strlen(number.chars) : 0;
    good = good && skip_field(&at, WORD_DIGITS) && skip_field(&at, PICTURE_DIGITS);
    bool has_sound = good && skip_field(&at, WORD_DIGITS);
    baseline->has_sound = baseline->frame == 0 ? has_sound : baseline->has_sound;
    return (good && !*at && has_sound == baseline->has_sound) ||
           dk_fail(error, "%s: the line for frame %u is not as `afterglow hash` prints it",
                   baseline->path, baseline->frame);
}

bool tool_baseline_open(tool_baseline *baseline, const char *path, dk_error *error) {
    *baseline = (tool_baseline){.path = path, .file = fopen(path, "rb")};
    return baseline->file ? advance(baseline, error)
                          : dk_fail(error, "%s: %s", path, strerror(errno));
}

void tool_baseline_close(tool_baseline *baseline) {
    if (baseline->file) {
        fclose(baseline->file);
    }
}

bool tool_tell_difference(const char *recording, const char *line, const char *other_name,
                          const char *other_line, dk_error *error) {
    size_t state = strcspn(line, " ") + 1;
    size_t picture = state + WORD_DIGITS + 1;
    ag_text bands = {0};
    for (int band = 0; band < AG_DIGEST_PARTS; band++) {
        size_t at = picture + (size_t)band * AG_DIGEST_PART_DIGITS;
        if (strncmp(line + at, other_line + at, AG_DIGEST_PART_DIGITS) != 0) {
            bands = ag_format("%s %d", bands.chars[0] ? bands.chars : ", picture bands", band);
        }
    }
    ag_text parts = ag_format(
        "%s%s%s", strncmp(line + state, other_line + state, WORD_DIGITS) != 0 ? ", state" : "",
        bands.chars,
        strcmp(line + picture + PICTURE_DIGITS, other_line + picture + PICTURE_DIGITS) != 0
            ? ", sound"
            : "");
    return dk_fail(error, "%s: frame %.*s differs from %s: %s", recording, (int)state - 1, line,
                   other_name, parts.chars + 2);
}

bool tool_baseline_matches(tool_baseline *baseline, const char *recording, const char *line,
                           dk_error *error) {
    if (!*line != !baseline->line.chars[0]) {
        return dk_fail(error, "%s: frame %u is %s %s", recording, baseline->frame,
                       *line ? "past the end of" : "missing, though it is in", baseline->path);
    }
    if (strcmp(line, baseline->line.chars) != 0) {
        return tool_tell_difference(recording, line, baseline->path, baseline->line.chars, error);
    }
    baseline->frame++;
    return advance(baseline, error);
}
