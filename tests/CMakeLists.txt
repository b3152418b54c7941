find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

# Makes a test program of each test_*.c in the current folder. The arguments are further libraries.
function(eightway_add_tests)
  get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  file(GLOB sources CONFIGURE_DEPENDS test_*.c)
  foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    string(REGEX REPLACE "^test_" "${folder}_" name ${name})
    add_executable(test_${name} ${source})
    eightway_configure(test_${name})
    # A test's own code takes longer to optimise fully than to run.
    target_compile_options(test_${name} PRIVATE $<$<AND:$<CONFIG:Release>,$<C_COMPILER_ID:GNU>>:-O1>)
    set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(test_${name} PRIVATE ${ARGN} eightway PkgConfig::cmocka)
    add_test(NAME ${name} COMMAND test_${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  endforeach()
endfunction()

# The suite for a part that is switched off is left out.
set(suite_maps_is_on ${EIGHTWAY_MAPS})
set(suite_cli_is_on ${EIGHTWAY_CLI})
set(suite_play_is_on ${EIGHTWAY_PLAY})
set(suite_games_is_on ${EIGHTWAY_PLAY})

file(GLOB suites RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  get_filename_component(folder ${suite} DIRECTORY)
  if(NOT DEFINED suite_${folder}_is_on OR suite_${folder}_is_on)
    add_subdirectory(${folder})
  endif()
endforeach()
