/* Options from a table, which also gives --help. */
#include "tool.h"

#include <errno.h>
#include <getopt.h>
#include <stdarg.h>
#include <stdlib.h>

enum { MOST_OPTIONS = 32, FIRST_LONG = 256 };

int tool_misused(const tool_command *command, const char *format, ...) {
    dk_error cause;
    va_list values;
    va_start(values, format);
    vsnprintf(cause.text, sizeof cause.text, format, values);
    va_end(values);
    dk_warn("%s; see %s %s%s--help", cause.text, ag_program_name, command ? command->name : "",
            command ? " " : "");
    return TOOL_MISUSED;
}

static void print_help(const tool_command *command, const tool_option *options, int count) {
    printf("usage: %s %s %s [OPTIONS]\n\n%s\n\n", ag_program_name, command->name, command->operands,
           command->summary);
    for (const tool_option *option = options; option < options + count; option++) {
        ag_text letter = option->letter ? ag_format("-%c, ", option->letter) : (ag_text){0};
        ag_text form = ag_format("%s--%s %s", letter.chars, option->name,
                                 option->argument ? option->argument : "");
        printf("  %-22s %s\n", form.chars, option->help);
    }
}

static void take(const tool_command *command, const tool_option *option, const char *value) {
    if (option->flag) {
        *option->flag = true;
    } else if (option->text && *value) {
        *option->text = value;
    } else if (option->text) {
        exit(tool_misused(command, "--%s needs a value", option->name));
    } else {
        char *end = NULL;
        errno = 0;
        *option->number = strtoll(value, &end, 10);
        if (errno || end == value || *end || *option->number < option->least ||
            *option->number > option->most) {
            exit(tool_misused(command, "--%s takes a whole number from %lld to %lld, not \"%s\"",
                              option->name, option->least, option->most, value));
        }
    }
}

char **tool_parse(const tool_command *command, int argc, char **argv, const tool_option *options,
                  int count) {
    struct option longs[MOST_OPTIONS + 2] = {{"help", no_argument, NULL, 'h'}};
    ag_text letters = {":h"};
    for (int i = 0; i < ag_mini(count, MOST_OPTIONS); i++) {
        longs[i + 1] =
            (struct option){options[i].name, options[i].flag ? no_argument : required_argument,
                            NULL, FIRST_LONG + i};
        letters = options[i].letter ? ag_format("%s%c%s", letters.chars, options[i].letter,
                                                options[i].flag ? "" : ":")
                                    : letters;
    }
    for (int found; (found = getopt_long(argc, argv, letters.chars, longs, NULL)) != -1;) {
        if (found == 'h') {
            print_help(command, options, count);
            exit(TOOL_DONE);
        }
        if (found == ':' || found == '?') {
            exit(tool_misused(
                command,
                found == ':'
                    ? "%s needs a value"
                    : "%s is not an option (write -- before a name that starts with a dash)",
                found == '?' && optopt > 0 && optopt < FIRST_LONG ? ag_format("-%c", optopt).chars
                                                                  : argv[optind - 1]));
        }
        for (int i = 0; i < count; i++) {
            if (found == FIRST_LONG + i || found == options[i].letter) {
                take(command, &options[i], optarg ? optarg : "");
            }
        }
    }
    if (argc - optind < command->least_operands) {
        exit(tool_misused(command, "%s needs %s", command->name, command->operands));
    }
    if (argc - optind > command->most_operands) {
        exit(tool_misused(command, "\"%s\" is one argument too many",
                          argv[optind + command->most_operands]));
    }
    return argv + optind;
}
