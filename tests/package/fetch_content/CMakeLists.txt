# A game that fetches Eightway from the git repository at URL.
cmake_minimum_required(VERSION 3.16)
project(game C)

include(FetchContent)
FetchContent_Declare(eightway GIT_REPOSITORY ${URL} GIT_TAG main)
FetchContent_MakeAvailable(eightway)

add_executable(walk-fetched ../walk.c)
target_link_libraries(walk-fetched PRIVATE eightway::eightway)
