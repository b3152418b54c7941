if(NOT TARGET eightway-desktop)
  return()
endif()

add_library(play-rig STATIC rig.c)
eightway_configure(play-rig)
target_include_directories(play-rig PUBLIC ..)
target_link_libraries(play-rig PUBLIC eightway-desktop PRIVATE PkgConfig::cmocka)

eightway_add_tests(play-rig)

# The program as a whole is run by the same means as the eightway command.
if(TARGET cli-rig)
  add_subdirectory(program)
endif()
