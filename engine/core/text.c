#include "afterglow/text.h"

#include <stdarg.h>

typedef struct {
    char *chars;
    int length;
} builder;

static void put(builder *out, char c) {
    if (out->length < AG_TEXT_CHARS) {
        out->chars[out->length++] = c;
    }
}

static void put_number(builder *out, int value, int least_digits) {
    unsigned left = value < 0 ? 0U - (unsigned)value : (unsigned)value;
    char digits[10];
    int count = 0;
    do {
        digits[count++] = (char)('0' + left % 10);
        left /= 10;
    } while (left > 0 || count < least_digits);
    if (value < 0) {
        put(out, '-');
    }
    while (count > 0) {
        put(out, digits[--count]);
    }
}

ag_text ag_format(const char *format, ...) {
    ag_text text;
    builder out = {text.chars, 0};
    va_list values;
    va_start(values, format);
    for (; *format; format++) {
        if (*format != '%') {
            put(&out, *format);
            continue;
        }
        int least_digits = 0;
        while (*++format >= '0' && *format <= '9') {
            least_digits = *format - '0';
        }
        if (*format == 'd') {
            put_number(&out, va_arg(values, int), least_digits);
        } else if (*format == 's') {
            for (const char *c = va_arg(values, const char *); *c; c++) {
                put(&out, *c);
            }
        } else {
            put(&out, (char)(*format == 'c' ? va_arg(values, int) : '%'));
        }
    }
    va_end(values);
    text.chars[out.length] = '\0';
    return text;
}

int ag_text_length(const char *text) {
    int length = 0;
    while (text[length]) {
        length++;
    }
    return length;
}

bool ag_text_equal(const char *a, const char *b) {
    while (*a && *a == *b) {
        a++;
        b++;
    }
    return *a == *b;
}

int ag_text_line(const char *text, int columns) {
    int last_space = columns;
    for (int i = 0; i <= columns; i++) {
        if (text[i] == '\0' || text[i] == '\n') {
            return i;
        }
        if (text[i] == ' ') {
            last_space = i;
        }
    }
    return last_space;
}

bool ag_text_type(ag_text *text, int most_chars, char letter) {
    int length = ag_text_length(text->chars);
    if (length == (letter ? most_chars : 0)) {
        return false;
    }
    text->chars[letter ? length : length - 1] = letter;
    text->chars[length + (letter != 0)] = '\0';
    return true;
}
