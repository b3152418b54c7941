/* The commands. Each takes the arguments that follow its name, and returns an exit status. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

int sim_command(int argc, char **argv);
int compare_command(int argc, char **argv);
int map_command(int argc, char **argv);
int path_command(int argc, char **argv);

#endif
