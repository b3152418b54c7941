if(TARGET eightway-desktop)
  eightway_add_tests(play-rig)
endif()
