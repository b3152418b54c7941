find_package(PkgConfig REQUIRED)
pkg_check_modules(sdl2 REQUIRED IMPORTED_TARGET GLOBAL sdl2)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
if(NOT TARGET eightway-common)
  add_subdirectory(${PROJECT_SOURCE_DIR}/cli/common common)
endif()

# All but main() is a library, so that tests can drive the window.
file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(eightway-desktop STATIC ${sources})
eightway_configure(eightway-desktop)
target_link_libraries(eightway-desktop PUBLIC eightway-apps eightway-common eightway-maps PkgConfig::sdl2 PkgConfig::stb)

add_executable(eightway-play main.c)
eightway_configure(eightway-play)
target_link_libraries(eightway-play PRIVATE eightway-desktop)
