eightway_add_tests(cli-rig)
add_dependencies(test_program_play eightway-play)
