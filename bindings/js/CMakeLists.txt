# The flat surface as a WebAssembly module. tools/build.js puts it into the package's JavaScript.
add_executable(eightway-js allocator.c format.c $<TARGET_OBJECTS:eightway-flat>)
target_link_libraries(eightway-js PRIVATE eightway)

# Or the compiler would take calloc's own body for a call of calloc.
set_property(SOURCE allocator.c PROPERTY COMPILE_OPTIONS -fno-builtin -fno-lto)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS exports.txt)
file(STRINGS exports.txt exports)
list(APPEND exports malloc free)
list(TRANSFORM exports PREPEND LINKER:--export=)

# Options of LLVM that each save bytes at little or no cost in speed.
set(code_options
  -disable-lsr # an engine folds an index into an address by itself
  -pre-RA-sched=source # code in its own order packs better
  -inline-threshold=25 # or a hot file takes in copies of the cold code that it calls
  -enable-pre=0 -enable-load-pre=0)
list(TRANSFORM code_options PREPEND LINKER:-mllvm,)

# A reactor has no main(). With the stack first in memory, overflowing it traps. With -O0, clang does not run wasm-opt
# itself, which would drop the names that tools/wasm.js reads.
target_link_options(eightway-js PRIVATE -mexec-model=reactor -O0 ${exports} ${code_options}
  LINKER:--lto-O2,--strip-debug,--stack-first,-z,stack-size=1048576,--max-memory=2147483648)
set_property(TARGET eightway eightway-flat PROPERTY POSITION_INDEPENDENT_CODE OFF)

# Only the kernels may have vector instructions, since the fallback is this module with their functions blanked.
# Optimising them together with the rest would spread those.
set(core ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(eightway PRIVATE EW_HAS_SIMD128)
set_property(SOURCE ${core}/lanes/kernels_simd128.c TARGET_DIRECTORY eightway
  PROPERTY COMPILE_OPTIONS -O3 -msimd128 -fno-lto)

# The download is kept small by optimising for size, but for the files that lead a profile of the benchmarks.
set(hot_sources avoid/score_inputs avoid/steering base/geometry motion/body motion/leg_plan motion/predict
  path/crawl path/ground path/jump path/landmarks path/notes path/output path/reach path/reverse
  pilot/arrive pilot/mover pilot/pursue pilot/travel pilot/watchdog
  world/crowd world/decide world/move world/pairs world/separate world/think)
list(TRANSFORM hot_sources REPLACE ".+" "${core}/\\0.c")
set_property(SOURCE ${hot_sources} TARGET_DIRECTORY eightway PROPERTY COMPILE_OPTIONS -O3)
