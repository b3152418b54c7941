/* eightway-play from a shell. */
#include "cli/harness.h"

#define PLAYGROUND "eightway-play --headless --ticks 30 "

TEST(help_and_version_are_printed)
{
    assert_contains(output_of("eightway-play --help"), "--map FILE");
    assert_contains(output_of("eightway-play --version"), ew_version());
}

TEST(bad_arguments_are_named)
{
    assert_fails("eightway-play footbal", 2, "did you mean \"football\"");
    assert_fails("eightway-play chess", 2, "playground, football, arena and village");
    assert_fails("eightway-play --page nowhere", 2, "feel, race");
    assert_fails("eightway-play --seed soon", 2, "--seed");
    assert_fails("eightway-play --headless", 2, "--ticks");
    assert_fails("eightway-play arena --map a.txt", 2, "for the playground");
    assert_fails("eightway-play --solid shapes", 2, "--map");
    assert_fails(PLAYGROUND "--record-from 5", 2, "--gif");
    assert_fails(PLAYGROUND "--map missing.tmx", 2, "missing.tmx");
    assert_fails(PLAYGROUND "--trace same --png ./same", 2, "both name");
}

TEST(no_display_is_a_failure_that_leaves_the_old_trace)
{
    assert_fails("echo old > t.csv; unset DISPLAY WAYLAND_DISPLAY; XDG_DATA_HOME=$PWD SDL_VIDEODRIVER=x11 "
                 "eightway-play --trace t.csv",
                 1, "no display to open a window on (SDL: x11 not available)");
    assert_string_equal(output_of("cat t.csv; ls -A | grep -c csv"), "old\n1\n");
}

TEST(a_gif_that_would_be_empty_replaces_nothing)
{
    assert_fails("echo old > a.gif; " PLAYGROUND "--gif a.gif --record-from 99", 2, "before tick 99");
    assert_string_equal(output_of("cat a.gif"), "old\n");
}

TEST(the_trace_has_a_row_for_each_tick_and_actor)
{
    const char *trace = output_of(PLAYGROUND "--trace -");
    assert_contains(
        trace,
        "tick,actor,input_x,input_y,x,y,vx,vy,facing,draw_x,draw_y,status\n0,0,0,0,200,200,0,0,S,200,200,idle\n");
    assert_string_equal(output_of(PLAYGROUND "--trace - | awk -F, 'END { print NR, $1, $2, $12 }'"),
                        "63 30 1 moving\n");
}

TEST(a_window_plays_the_same_game_as_a_headless_run)
{
    output_of(
        "for app in playground football arena village; do eightway-play $app --headless --seed 5 --ticks 20 --trace "
        "a.csv &&"
        " XDG_DATA_HOME=$PWD SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy eightway-play $app --cpu --seed 5 --ticks 20 "
        "--trace b.csv &&"
        " cmp a.csv b.csv || exit 1; done");
    output_of(PLAYGROUND "--seed 5 --trace a.csv; " PLAYGROUND "--seed 6 --trace b.csv; ! cmp a.csv b.csv");
}

TEST(pictures_are_written)
{
    assert_string_equal(
        output_of(PLAYGROUND "--png a.png --gif a.gif && head -c 6 a.gif && head -c 4 a.png | tail -c 3"), "GIF89aPNG");
}

/* Prints the player's place at tick 0. */
#define START_IN(rows)                                                                                                 \
    "printf '" rows "' > m.txt; eightway-play --map m.txt --headless --ticks 0 --trace - | sed -n 2p | cut -d, -f5,6"

TEST(the_player_starts_at_the_maps_own_mark)
{
    assert_string_equal(output_of(START_IN("#######\\n#....@#\\n#######\\n")), "88,24\n");
}

TEST(with_no_mark_the_player_starts_in_a_room_and_not_in_a_pocket)
{
    assert_string_equal(output_of(START_IN("#########\\n#..#.####\\n#########\\n")), "40,24\n");
}

TEST(a_map_that_is_all_wall_still_opens) { assert_string_equal(output_of(START_IN("##\\n##\\n")), "16,16\n"); }

#define IN_A_WINDOW "XDG_DATA_HOME=$PWD SDL_VIDEODRIVER=dummy eightway-play --cpu --ticks 10 "

TEST(each_window_has_a_seed_of_its_own)
{
    output_of("for run in a b c; do SDL_AUDIODRIVER=dummy " IN_A_WINDOW "--page wander --trace $run.csv; done;"
              "! (cmp a.csv b.csv && cmp a.csv c.csv)");
}

TEST(a_sound_device_that_fails_is_reported_with_its_cause)
{
    assert_contains(output_of("SDL_AUDIODRIVER=none " IN_A_WINDOW "2>&1"),
                    "no sound: Audio target 'none' not available");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(help_and_version_are_printed),
        IN_SCRATCH(bad_arguments_are_named),
        IN_SCRATCH(no_display_is_a_failure_that_leaves_the_old_trace),
        IN_SCRATCH(a_gif_that_would_be_empty_replaces_nothing),
        IN_SCRATCH(the_trace_has_a_row_for_each_tick_and_actor),
        IN_SCRATCH(a_window_plays_the_same_game_as_a_headless_run),
        IN_SCRATCH(pictures_are_written),
        IN_SCRATCH(the_player_starts_at_the_maps_own_mark),
        IN_SCRATCH(with_no_mark_the_player_starts_in_a_room_and_not_in_a_pocket),
        IN_SCRATCH(a_map_that_is_all_wall_still_opens),
        IN_SCRATCH(each_window_has_a_seed_of_its_own),
        IN_SCRATCH(a_sound_device_that_fails_is_reported_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
