find_package(PkgConfig REQUIRED)
pkg_check_modules(maps_needs REQUIRED IMPORTED_TARGET GLOBAL jansson expat zlib libzstd)

file(GLOB maps_sources CONFIGURE_DEPENDS *.c)
add_library(eightway-maps STATIC ${maps_sources})
add_library(eightway::maps ALIAS eightway-maps)
eightway_configure(eightway-maps)
target_include_directories(eightway-maps PRIVATE ..)
target_link_libraries(eightway-maps PUBLIC eightway PRIVATE PkgConfig::maps_needs)
