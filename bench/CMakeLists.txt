enable_language(CXX)
find_package(Threads REQUIRED)
find_path(detour_headers DetourCrowd.h PATH_SUFFIXES recastnavigation)
find_library(detour_crowd_library DetourCrowd)
find_library(detour_library Detour)
find_library(box2d_library box2d)

# Makes the program bench-NAME of NAME.c and any NAME_*.c or NAME_*.cpp. The other arguments are libraries.
function(eightway_add_benchmark name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}.c ${name}_*.c ${name}_*.cpp)
  if(sources)
    add_executable(bench-${name} ${sources})
    eightway_configure(bench-${name})
    target_link_libraries(bench-${name} PRIVATE ${ARGN} eightway)
  endif()
endfunction()

eightway_add_benchmark(routes eightway-maps)
eightway_add_benchmark(rollback)
eightway_add_benchmark(crowds ${detour_crowd_library} ${detour_library} ${box2d_library} Threads::Threads)

# The threads are those of `eightway sim`.
target_sources(bench-crowds PRIVATE ${PROJECT_SOURCE_DIR}/cli/sim/pool.c)
target_include_directories(bench-crowds PRIVATE ${PROJECT_SOURCE_DIR}/cli)
target_include_directories(bench-crowds SYSTEM PRIVATE ${detour_headers})
