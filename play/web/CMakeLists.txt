# These are compiled on every platform, so that the usual warnings and checks cover them.
add_library(eightway-web-exports OBJECT exports.c exports_playground.c)
eightway_configure(eightway-web-exports)
target_link_libraries(eightway-web-exports PUBLIC eightway-apps)
if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL "wasm32")
  return()
endif()

set(site ${PROJECT_BINARY_DIR}/site)
add_executable(eightway-web)
target_link_libraries(eightway-web PRIVATE eightway-web-exports)
set_target_properties(eightway-web PROPERTIES OUTPUT_NAME eightway SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${site})

# A reactor has no main(). With the stack first in memory, overflowing it traps.
target_link_options(eightway-web PRIVATE -mexec-model=reactor LINKER:--stack-first,-z,stack-size=1048576,--strip-debug)

add_custom_target(eightway-site ALL ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_SOURCE_DIR}/site ${site})
