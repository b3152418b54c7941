# find_package(eightway) gives eightway::eightway and eightway::maps, which are static, and the same names with
# -shared. To be told at once if the maps library cannot be used, ask for COMPONENTS maps.
include("${CMAKE_CURRENT_LIST_DIR}/eightway-targets.cmake")

# A game that uses only the core needs none of these.
if(TARGET eightway::maps AND NOT TARGET PkgConfig::eightway_maps_needs)
  find_package(PkgConfig QUIET)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(eightway_maps_needs QUIET IMPORTED_TARGET jansson expat zlib libzstd)
  endif()
endif()
if(TARGET eightway::maps AND TARGET PkgConfig::eightway_maps_needs)
  set(eightway_maps_FOUND TRUE)
endif()

foreach(eightway_component IN LISTS eightway_FIND_COMPONENTS)
  if(eightway_FIND_REQUIRED_${eightway_component} AND NOT eightway_${eightway_component}_FOUND)
    set(eightway_FOUND FALSE)
    string(CONCAT eightway_NOT_FOUND_MESSAGE "The component \"${eightway_component}\" cannot be used. The only one is "
      "\"maps\": it must have been built, and it needs pkg-config, Jansson, Expat, zlib and zstd.")
  endif()
endforeach()
unset(eightway_component)
