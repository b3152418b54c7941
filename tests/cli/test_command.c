/* Arguments, results and exit status, through the real command. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/harness.h"
#include "progress.h"

static const char walker[] = "{'ticks': 2, 'actors': [{'at': [0, 0.5], 'feel': {'speed': 60}, 'keys': [[1, 'left']]}]}";

TEST(every_command_has_help)
{
    assert_contains(output_of("eightway --help"), "compare");
    assert_contains(output_of("eightway sim --help"), "--trace FILE");
    assert_contains(output_of("eightway help compare"), "--gif FILE");
    assert_contains(output_of("eightway --version"), ew_version());
    assert_int_equal(shell("eightway").status, 2);
}

TEST(bad_arguments_get_one_message)
{
    write_json("s.json", walker);
    assert_fails("eightway smi", 2, "did you mean \"sim\"?");
    assert_fails("eightway sim", 2, "SCENE is missing");
    assert_fails("eightway sim s.json s.json", 2, "unexpected argument \"s.json\"");
    assert_fails("eightway sim s.json --trcae x", 2, "did you mean --trace?");
    assert_fails("eightway sim s.json --trace --hash", 2, "--trace needs a value");
    assert_fails("eightway sim s.json --hash=1", 2, "--hash takes no value");
    assert_fails("eightway sim s.json --svg a --svg b", 2, "--svg is given twice");
    assert_fails("eightway sim s.json --threads 0", 2, "--threads: expected a whole number from 1");
    assert_fails("eightway sim s.json --threads 2x", 2, "not \"2x\"");
    assert_fails("eightway sim s.json --hash --trace -", 2, "--hash prints only the hash");
    assert_fails("eightway compare --trips 0", 2, "--trips");
}

TEST(a_scene_that_cannot_be_run_is_named)
{
    assert_fails("eightway sim nowhere.json", 2, "nowhere.json: cannot read the scene");
    assert_fails("eightway sim .", 2, "cannot read the scene");
    assert_fails("echo '{' | eightway sim -", 2, "standard input: line 2");
    assert_fails("dd if=/dev/null of=big bs=1048576 seek=257 2>/dev/null; eightway sim big", 2,
                 "the limit for a scene is 256 MiB");
    write_json("s.json", "{'ticks': 1, 'actors': [{'at': [0, 0], 'radius': -1}]}");
    assert_fails("eightway sim s.json", 2, "s.json: actors[0].radius must be from 0");
}

TEST(text_from_a_scene_cannot_steer_the_terminal)
{
    write_json("s.json", "{'a\\n\\u001b[2J': 1}");
    assert_fails("eightway sim s.json", 2, "a\\x0a\\x1b[2J");
    write_json("s.json", "{'ticks': 0, 'actors': [{'at': [0, 0], 'name': '\\u001b[2J'}]}");
    assert_contains(output_of("eightway sim s.json"), " ?[2J ");
}

TEST(the_trace_has_a_row_for_each_tick_from_the_start)
{
    write_json("s.json", walker);
    assert_string_equal(output_of("eightway sim - --trace=- <s.json"),
                        "tick,actor,input_x,input_y,x,y,vx,vy,facing,draw_x,draw_y,status\n"
                        "0,0,0,0,0,0.5,0,0,S,0,1,idle\n"
                        "1,0,0,0,0,0.5,0,0,S,0,1,idle\n"
                        "2,0,-1,0,-1,0.5,-60,0,W,-1,1,idle\n");
}

TEST(the_velocity_in_the_trace_includes_the_push)
{
    write_json("s.json", "{'ticks': 1, 'actors': [{'at': [0, 0], 'feel': 'instant', 'pushes': [[0, 300, 0]]}]}");
    assert_between(strtod(output_of("eightway sim s.json --trace - | tail -n 1 | cut -d, -f7"), NULL), 200, 300);
}

TEST(the_summary_counts_each_status)
{
    write_json("s.json",
               "{'ticks': 120, 'actors': [{'at': [0, 0], 'goto': [30, 0]}, {'at': [0, 0], 'goto': [900, 0]}]}");
    assert_contains(output_of("eightway sim s.json"), "2 actors after 120 ticks (2.00 s): 1 moving, 1 arrived\n");
    write_json("s.json", "{'ticks': 1, 'actors': []}");
    assert_contains(output_of("eightway sim s.json --svg a.svg --gif a.gif --trace a.csv"), "0 actors after 1 tick");
}

TEST(the_samples_have_one_hash_however_they_are_run)
{
    const char *hashes =
        output_of("set -e; for s in \"$PROJECT\"/examples/scenes/*.json; do"
                  " eightway sim \"$s\" --hash >plain;"
                  " eightway sim \"$s\" --hash --scalar | cmp - plain;"
                  " eightway sim \"$s\" --hash --threads 7 --trace t.csv | cmp - plain; cat plain; done");
    assert_int_equal(strcspn(hashes, "\n"), 16);
    assert_memory_not_equal(hashes, hashes + 17, 16);
}

TEST(a_scene_of_version_1_still_runs)
{
    ran result = shell("eightway sim \"$PROJECT\"/tests/cli/fixtures/version-1.json");
    assert_string_equal(result.err, "");
    assert_contains(result.out, "13 actors after 240 ticks");
}

TEST(a_snapshot_of_every_version_still_resumes)
{
    for (int version = 1; version <= 2; version++) {
        char command[200];
        snprintf(command, sizeof command,
                 "cd \"$PROJECT\"/tests/cli/fixtures; eightway sim version-1.json --resume version-%d.snapshot "
                 "--trace - | sed -n '2p;$p'",
                 version);
        const char *trace = output_of(command);
        assert_memory_equal(trace, "100,0,", 6);
        assert_contains(trace, "\n240,12,");
    }
}

TEST(utf16_reads_like_utf8)
{
    write_json("s.json", walker);
    assert_string_equal(output_of("eightway sim s.json >plain; iconv -t UTF-16 s.json | eightway sim - | diff - plain"),
                        "");
}

TEST(a_map_is_found_beside_its_scene)
{
    output_of("mkdir -p game/maps; printf '..#\\n' >game/maps/room.txt");
    write_json(
        "game/s.json",
        "{'ticks': 60, 'map': {'file': 'maps\\\\room.txt'}, 'actors': [{'at': [8, 8], 'keys': [[0, 'right']]}]}");
    assert_near(strtod(output_of("eightway sim game/s.json --trace - | tail -n 1 | cut -d, -f5"), NULL), 26, 0.02);
    assert_fails("eightway sim game/s.json --svg game/maps/room.txt", 2, "is an input of this run");
}

TEST(a_start_inside_a_wall_is_run_with_a_warning)
{
    write_json("s.json", "{'ticks': 1, 'map': {'rows': ['#.']}, 'actors': [{'at': [24, 8]}, {'at': [8, 8]}]}");
    ran result = shell("eightway sim s.json");
    assert_int_equal(result.status, 0);
    assert_contains(result.err, "actors[1] starts inside a wall");
}

TEST(an_unknown_character_in_the_rows_is_run_with_a_warning)
{
    write_json("s.json", "{'ticks': 1, 'map': {'rows': ['#.X']}, 'actors': []}");
    ran result = shell("eightway sim s.json");
    assert_int_equal(result.status, 0);
    assert_contains(result.err, "\"X\" taken as free ground");
}

TEST(progress_shows_on_a_terminal_and_nowhere_else)
{
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    const int streams[] = {open(ptsname(terminal), O_WRONLY | O_NOCTTY), open("log", O_WRONLY | O_CREAT, 0600)};
    int standard_error = dup(STDERR_FILENO);
    for (int i = 0; i < COUNT_OF(streams); i++) {
        dup2(streams[i], STDERR_FILENO);
        progress meter = progress_begin("tick", 0, 200, NULL);
        meter.due = 0;
        progress_show(&meter, 50);
    }
    dup2(standard_error, STDERR_FILENO);
    char line[256] = "";
    assert_true(read(terminal, line, sizeof line - 1) > 0);
    assert_contains(line, "tick 50 of 200 (25%)");
    assert_string_equal(output_of("cat log"), "");
}

/* A figure of compare's first table, for coming to rest at a point. */
static double figure(const char *table, const char *row, int column)
{
    char *at = strstr(table, row);
    assert_non_null(at);
    at += strlen(row);
    double value = 0;
    for (int i = 0; i <= column; i++) {
        value = strtod(at + (*at == '%'), &at);
    }
    return value;
}

TEST(compare_shows_what_sets_the_styles_apart)
{
    enum { ARRIVED, TURNS, LENGTH, DETOUR, TIME };
    const char *table = output_of("eightway compare --trips 20");
    assert_near(figure(table, "ice       planned", ARRIVED), 100, 0);
    assert_at_most(figure(table, "ice       reaim", ARRIVED), 70);
    assert_at_least(figure(table, "instant   naive", TURNS), 20);
    assert_at_most(figure(table, "instant   planned", TURNS), 1);
    assert_near(figure(table, "instant   free", DETOUR), 1, 0.001);
    assert_near(figure(table, "instant   free", TIME), figure(table, "instant   free", LENGTH) / 120, 0.04);
    assert_contains(table, "Meeting a rolling ball");
}

TEST(compare_depends_on_its_seed_alone)
{
    output_of("set -e; eightway compare --trips 2 | tail -n +2 >a; eightway compare --trips 2 --seed 1 | tail -n +2 | "
              "cmp - a;"
              "eightway compare --trips 2 --seed 2 | tail -n +2 >b");
    assert_int_equal(shell("cmp a b").status, 1);
}

TEST(the_events_have_a_row_for_each_actor_and_a_resumed_run_has_the_rest)
{
    write_json("s.json", "{'ticks': 80, 'map': {'rows': ['.....#']}, 'actors': ["
                         "{'at': [8.5, 8], 'radius': 4, 'feel': {'speed': 60}, 'keys': [[0, 'right']]},"
                         "{'at': [32, 8], 'radius': 4, 'blocks': []}]}");
    const char *rows = output_of("eightway sim s.json --events - --save half --save-at 20 | tee all");
    assert_contains(rows, "tick,actor,event,detail\n16,0,touch_began,1\n16,1,touch_began,0\n");
    assert_contains(rows, ",0,touch_ended,1\n");
    assert_contains(rows, ",1,touch_ended,0\n66,0,wall_began,cell 5 0\n");
    output_of("eightway sim s.json --save half --save-at 20 && eightway sim s.json --resume half --events rest");
    output_of("grep -v ^16, all | cmp - rest");
}

TEST(a_key_that_can_do_nothing_gets_a_warning)
{
    write_json("s.json", "{'ticks': 0, 'actors': [{'at': [0, 0], 'shape': 'box'}]}");
    assert_contains(shell("eightway sim s.json").err, "actors[0] is a box with no radius");
    write_json("s.json", "{'ticks': 0, 'actors': [{'at': [0, 0], 'feel': {'turn_time': 0.1}}]}");
    assert_contains(shell("eightway sim s.json").err, "actors[0] has a turn_time");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_command_has_help),
        IN_SCRATCH(bad_arguments_get_one_message),
        IN_SCRATCH(a_scene_that_cannot_be_run_is_named),
        IN_SCRATCH(text_from_a_scene_cannot_steer_the_terminal),
        IN_SCRATCH(the_trace_has_a_row_for_each_tick_from_the_start),
        IN_SCRATCH(the_velocity_in_the_trace_includes_the_push),
        IN_SCRATCH(the_summary_counts_each_status),
        IN_SCRATCH(the_samples_have_one_hash_however_they_are_run),
        IN_SCRATCH(a_scene_of_version_1_still_runs),
        IN_SCRATCH(a_snapshot_of_every_version_still_resumes),
        IN_SCRATCH(utf16_reads_like_utf8),
        IN_SCRATCH(a_map_is_found_beside_its_scene),
        IN_SCRATCH(a_start_inside_a_wall_is_run_with_a_warning),
        IN_SCRATCH(an_unknown_character_in_the_rows_is_run_with_a_warning),
        IN_SCRATCH(progress_shows_on_a_terminal_and_nowhere_else),
        IN_SCRATCH(compare_shows_what_sets_the_styles_apart),
        IN_SCRATCH(compare_depends_on_its_seed_alone),
        IN_SCRATCH(the_events_have_a_row_for_each_actor_and_a_resumed_run_has_the_rest),
        IN_SCRATCH(a_key_that_can_do_nothing_gets_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
