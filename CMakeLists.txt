cmake_minimum_required(VERSION 3.16)

# The header is the one place that holds the version.
file(STRINGS include/eightway/base.h version_lines REGEX "^#define EW_VERSION_")
string(REGEX MATCHALL "[0-9]+" version_parts "${version_lines}")
list(JOIN version_parts . version)
project(eightway VERSION ${version} DESCRIPTION "Moves the characters of top-down 2D games" LANGUAGES C)

# As a subproject, only the core is built, and it needs nothing else.
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(EIGHTWAY_MAPS "Build libeightway-maps (Jansson, Expat, zlib, zstd)" ${top_level})
option(EIGHTWAY_CLI "Build the eightway command (the maps library, cgif, stb)" ${top_level})
option(EIGHTWAY_PLAY "Build eightway-play (the maps library, SDL2)" ${top_level})
option(EIGHTWAY_EXAMPLES "Build the examples" ${top_level})
option(EIGHTWAY_TESTS "Build the tests (cmocka)" ${top_level})
option(EIGHTWAY_BENCH "Build the benchmarks (DetourCrowd, Box2D)" OFF)
option(EIGHTWAY_FUZZ "Build the fuzzers (clang's libFuzzer)" OFF)
option(EIGHTWAY_SHARED "Build shared libraries as well as static ones" ${top_level})
option(EIGHTWAY_INSTALL "Add the rules to install and to make packages" ${top_level})
option(EIGHTWAY_WERROR "Make warnings errors" OFF)

if((EIGHTWAY_CLI OR (EIGHTWAY_PLAY AND NOT CMAKE_SYSTEM_NAME STREQUAL "WASI")) AND NOT EIGHTWAY_MAPS)
  message(FATAL_ERROR "EIGHTWAY_CLI and EIGHTWAY_PLAY need EIGHTWAY_MAPS: turn it on, or turn them off")
endif()

if(top_level)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()

if(EIGHTWAY_TESTS)
  enable_testing()
endif()

include(cmake/Targets.cmake)
add_subdirectory(src)

foreach(part IN ITEMS src/maps cli play examples bench tests)
  get_filename_component(name ${part} NAME)
  string(TOUPPER ${name} name)
  if(EIGHTWAY_${name} AND EXISTS ${PROJECT_SOURCE_DIR}/${part}/CMakeLists.txt)
    add_subdirectory(${part})
  endif()
endforeach()
if(top_level AND NOT EIGHTWAY_TESTS)
  # It needs only the core, so any build can be asked for `--target golden` to check its bits.
  add_subdirectory(tests/golden EXCLUDE_FROM_ALL)
endif()
if(EIGHTWAY_INSTALL)
  include(cmake/Install.cmake)
endif()
