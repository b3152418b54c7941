if(TARGET eightway-commands)
  eightway_add_tests(eightway-commands)
endif()
