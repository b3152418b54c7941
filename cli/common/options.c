#include "common/options.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <eightway/base.h>

#include "common/report.h"
#include "common/spelling.h"

enum { MAX_NAME_BYTES = 64, HELP_COLUMN = 18 };

typedef struct parser {
    const usage *syntax;
    char **next, **end;
    uint64_t given; /* a bit for each option */
    bool has_operand;
} parser;

static void print_help(const usage *syntax)
{
    printf("Usage: %s %s\n\n%s\nOptions:\n", syntax->command, syntax->synopsis, syntax->description);
    for (const option *o = syntax->options; o->name; o++) {
        char form[MAX_NAME_BYTES];
        snprintf(form, sizeof form, "%s %s", o->name, o->value ? o->value : "");
        printf("  %-*s %s\n", HELP_COLUMN, form, o->help);
    }
    printf("  %-*s %s\n", HELP_COLUMN, "--help", "Show this text");
}

static int store_number(const option *o, const char *value)
{
    char *end = NULL;
    double number = o->integer ? (double)strtoll(value, &end, 10) : strtod(value, &end);
    if (*end || !(number >= o->min && number <= o->max)) {
        return report_bad_input("%s: expected a %s from %d to %d, not \"%s\"", o->name,
                                o->integer ? "whole number" : "number", o->min, o->max, value);
    }
    if (o->integer) {
        *o->integer = (int)number;
    } else {
        *o->number = (float)number;
    }
    return STATUS_DONE;
}

static int store(const option *o, const char *value)
{
    if (o->text) {
        *o->text = value;
        return STATUS_DONE;
    }
    if (!o->list) {
        return store_number(o, value);
    }
    if (o->list->count == MAX_OPTION_REPEATS) {
        return report_bad_input("%s is given more than %d times", o->name, MAX_OPTION_REPEATS);
    }
    o->list->items[o->list->count++] = value;
    return STATUS_DONE;
}

/* `value` is what followed an equals sign, or null. */
static int read_known_option(parser *p, const option *o, const char *value)
{
    if (o->flag) {
        *o->flag = true;
        return value ? report_bad_input("%s takes no value", o->name) : STATUS_DONE;
    }
    uint64_t bit = UINT64_C(1) << (o - p->syntax->options);
    if ((p->given & bit) && !o->list) {
        return report_bad_input("%s is given twice", o->name);
    }
    p->given |= bit;
    /* `--trace --hash` has lost its file name; it does not ask for a file called --hash. */
    if (!value && p->next < p->end && strncmp(*p->next, "--", 2) != 0) {
        value = *p->next++;
    }
    if (!value || !*value) {
        return report_bad_input("%s needs a value: %s %s", o->name, o->name, o->value);
    }
    return store(o, value);
}

static int read_option(parser *p, const char *argument)
{
    char name[MAX_NAME_BYTES];
    size_t length = strcspn(argument, "=");
    snprintf(name, sizeof name, "%.*s", (int)length, argument);
    spelling guess = spelling_of(name);
    for (const option *o = p->syntax->options; o->name; o++) {
        if (strcmp(name, o->name) == 0) {
            return read_known_option(p, o, argument[length] ? argument + length + 1 : NULL);
        }
        spelling_consider(&guess, o->name);
    }
    if (guess.is_close) {
        return report_bad_input("unknown option %s; did you mean %s?", name, guess.nearest);
    }
    return report_bad_input("unknown option %s; see `%s --help`", name, p->syntax->command);
}

static int read_operand(parser *p, const char *argument)
{
    if (!p->syntax->operand || p->has_operand) {
        return report_bad_input("unexpected argument \"%s\"; usage: %s %s", argument, p->syntax->command,
                                p->syntax->synopsis);
    }
    *p->syntax->operand = argument;
    p->has_operand = true;
    return STATUS_DONE;
}

bool options_parse(const usage *syntax, int argc, char **argv, int *status)
{
    parser p = {.syntax = syntax, .next = argv, .end = argv + argc};
    bool options_ended = false;
    *status = STATUS_DONE;
    while (p.next < p.end && *status == STATUS_DONE) {
        const char *argument = *p.next++;
        if (options_ended || argument[0] != '-' || !argument[1]) {
            *status = read_operand(&p, argument);
        } else if (strcmp(argument, "--") == 0) {
            options_ended = true;
        } else if (strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0) {
            print_help(syntax);
            return false;
        } else if (strcmp(argument, "--version") == 0) {
            printf("%s %s\n", program_name, ew_version());
            return false;
        } else {
            *status = read_option(&p, argument);
        }
    }
    if (*status == STATUS_DONE && syntax->operand && !*syntax->operand) {
        *status =
            report_bad_input("%s is missing; usage: %s %s", syntax->operand_name, syntax->command, syntax->synopsis);
    }
    return *status == STATUS_DONE;
}
