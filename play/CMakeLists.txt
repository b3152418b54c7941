# The engine, the playground and the games need only the core, so they also build for the browser.
file(GLOB sources CONFIGURE_DEPENDS apps.c engine/*.c playground/*.c football/*.c arena/*.c village/*.c)
add_library(eightway-apps STATIC ${sources})
eightway_configure(eightway-apps)
target_include_directories(eightway-apps PUBLIC .)
target_link_libraries(eightway-apps PUBLIC eightway-graphics)

add_subdirectory(web)
if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL "wasm32")
  add_subdirectory(desktop)
  add_subdirectory(village/map)
endif()
