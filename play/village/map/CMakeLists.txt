# baked.inc is kept in the tree, since the browser's build cannot run this tool. A test fails if it is out of date.
find_package(PkgConfig REQUIRED)
pkg_check_modules(bake REQUIRED IMPORTED_TARGET jansson stb)
add_executable(village-bake bake.c)
eightway_configure(village-bake)
target_include_directories(village-bake PRIVATE ../..)
target_link_libraries(village-bake PRIVATE eightway-maps eightway-graphics PkgConfig::bake)

set(baked ${CMAKE_CURRENT_BINARY_DIR}/baked.inc)
add_custom_target(village-map
  COMMAND village-bake > ${baked}
  COMMAND ${CMAKE_COMMAND} -E copy_if_different ${baked} baked.inc
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
