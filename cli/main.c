/* The `eightway` command: picks a command by its name. */
#include <stdio.h>
#include <string.h>

#include <eightway/base.h>

#include "commands.h"
#include "common/output.h"
#include "common/report.h"
#include "common/spelling.h"

static const struct command {
    const char *name;
    int (*run)(int argc, char **argv);
    const char *summary;
} commands[] = {
    {"sim", sim_command, "Run a scene, and trace, draw or hash it"},
    {"compare", compare_command, "Race the four styles of pilot on the same trips"},
    {"map", map_command, "Show what is wall in a Tiled, LDtk, Moving AI or text map"},
    {"path", path_command, "Find shortest routes between the cells of a map"},
    {NULL, NULL, NULL},
};

static void print_help(FILE *file)
{
    fputs("Usage: eightway COMMAND [options]\n\n"
          "Eightway moves the characters of top-down 2D games.\n\n"
          "Commands:\n",
          file);
    for (const struct command *command = commands; command->name; command++) {
        fprintf(file, "  %-9s %s\n", command->name, command->summary);
    }
    fputs("\nOptions:\n"
          "  --help    Show this text; `eightway COMMAND --help` describes one command\n"
          "  --version Show the version\n\n"
          "Exit status: 0 done; 2 bad arguments or input; 1 any other failure.\n",
          file);
}

static int run_command(const char *name, int argc, char **argv)
{
    spelling guess = spelling_of(name);
    for (const struct command *command = commands; command->name; command++) {
        if (strcmp(name, command->name) == 0) {
            return command->run(argc, argv);
        }
        spelling_consider(&guess, command->name);
    }
    if (guess.is_close) {
        return report_bad_input("unknown command \"%s\"; did you mean \"%s\"?", name, guess.nearest);
    }
    return report_bad_input("unknown %s \"%s\"; see `eightway --help`", name[0] == '-' ? "option" : "command", name);
}

static int run(int argc, char **argv)
{
    if (argc < 2) {
        print_help(stderr);
        return STATUS_BAD_INPUT;
    }
    const char *first = argv[1];
    if (strcmp(first, "--version") == 0) {
        printf("eightway %s\n", ew_version());
        return STATUS_DONE;
    }
    if (strcmp(first, "help") == 0 && argc > 2) {
        return run_command(argv[2], 1, (char *[]){"--help", NULL});
    }
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0) {
        print_help(stdout);
        return STATUS_DONE;
    }
    return run_command(first, argc - 2, argv + 2);
}

int main(int argc, char **argv)
{
    output_handle_signals();
    int status = run(argc, argv);
    return status == STATUS_DONE ? output_flush_standard() : status;
}
