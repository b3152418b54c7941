# What the eightway command and eightway-play share. Include its headers as "common/NAME.h".
find_package(PkgConfig REQUIRED)
pkg_check_modules(cgif REQUIRED IMPORTED_TARGET cgif)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(eightway-common STATIC ${sources})
eightway_configure(eightway-common)
target_compile_definitions(eightway-common PUBLIC _XOPEN_SOURCE=700)
target_include_directories(eightway-common PUBLIC ..)
target_link_libraries(eightway-common PUBLIC eightway-maps PRIVATE PkgConfig::cgif)
