# After a change that is meant to alter results: build/tests/bin/golden > tests/golden/expected.txt
add_executable(golden golden.c)
eightway_configure(golden)
set_target_properties(golden PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(golden PRIVATE eightway)
add_test(NAME golden COMMAND golden ${CMAKE_CURRENT_SOURCE_DIR}/expected.txt)
