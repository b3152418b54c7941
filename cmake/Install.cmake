# What `cmake --install` and CPack put in place. Nothing installed names the prefix, so the tree can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# Sets `result` to those of the remaining arguments that are being built.
function(eightway_existing_targets result)
  set(targets "")
  foreach(target IN LISTS ARGN)
    if(TARGET ${target})
      list(APPEND targets ${target})
    endif()
  endforeach()
  set(${result} ${targets} PARENT_SCOPE)
endfunction()

eightway_existing_targets(libraries eightway eightway-shared eightway-maps eightway-maps-shared)
eightway_existing_targets(programs eightway-cli eightway-play)
add_custom_target(eightway-installed)
add_dependencies(eightway-installed ${libraries} ${programs})

if(TARGET eightway-maps-shared AND NOT APPLE)
  set_target_properties(eightway-maps-shared PROPERTIES INSTALL_RPATH $ORIGIN)
endif()
install(TARGETS ${libraries} EXPORT eightway-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
if(programs)
  install(TARGETS ${programs})
endif()
install(DIRECTORY include/eightway TYPE INCLUDE PATTERN maps.h EXCLUDE)
if(EIGHTWAY_MAPS)
  install(FILES include/eightway/maps.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/eightway)
endif()
install(FILES LICENSE TYPE DOC)
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR}/docs)

# ---- find_package ----

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/eightway)
install(EXPORT eightway-targets NAMESPACE eightway:: DESTINATION ${package_dir})
write_basic_package_version_file(eightway-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/eightway-config.cmake ${PROJECT_BINARY_DIR}/eightway-config-version.cmake
  DESTINATION ${package_dir})

# ---- pkg-config ----

file(RELATIVE_PATH pc_includedir ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
# With no shared library to carry them, every user needs what the static one does.
if(EIGHTWAY_SHARED)
  set(pc_maps_private_needs "-ljansson -lexpat -lz -lzstd")
else()
  set(pc_maps_needs "-ljansson -lexpat -lz -lzstd")
endif()
foreach(library IN ITEMS eightway eightway-maps)
  if(TARGET ${library})
    configure_file(cmake/${library}.pc.in ${library}.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/${library}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
  endif()
endforeach()

# ---- CPack ----

if(top_level)
  set(CPACK_GENERATOR TGZ)
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    list(APPEND CPACK_GENERATOR DEB)
  endif()
  set(CPACK_PACKAGE_VENDOR Eightway)
  set(CPACK_PACKAGE_CONTACT "The Eightway project")
  set(CPACK_PACKAGE_DESCRIPTION "A C library in which pilots hold the same pad as the player, and its programs.")
  set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
  set(CPACK_SOURCE_IGNORE_FILES "/\\\\.git/" "/node_modules/" "^${PROJECT_SOURCE_DIR}/build")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ${EIGHTWAY_SHARED})
  if(EIGHTWAY_MAPS)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "pkg-config, libjansson-dev, libexpat1-dev, zlib1g-dev, libzstd-dev")
  endif()
  include(CPack)
endif()
