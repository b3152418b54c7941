# A game that uses an installed Eightway. It makes one program with each of LIBRARIES.
cmake_minimum_required(VERSION 3.16)
project(game C)

find_package(eightway 1.0 REQUIRED ${COMPONENTS})
foreach(library IN LISTS LIBRARIES)
  add_executable(walk-${library} ../walk.c)
  target_link_libraries(walk-${library} PRIVATE eightway::${library})
  if(library MATCHES maps)
    target_compile_definitions(walk-${library} PRIVATE WITH_MAPS)
  endif()
endforeach()
