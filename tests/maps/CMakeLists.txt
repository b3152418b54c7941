if(TARGET eightway-maps)
  eightway_add_tests(eightway-maps)

  # Few machines have a decimal-comma locale installed, so the tests bring their own. localedef
  # complains of the categories that it leaves out, but writes it.
  set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales)
  file(MAKE_DIRECTORY ${locales})
  execute_process(COMMAND localedef -c -i ${CMAKE_CURRENT_SOURCE_DIR}/comma.locale ${locales}/comma
    OUTPUT_QUIET ERROR_QUIET)
  set_tests_properties(maps_files PROPERTIES ENVIRONMENT LOCPATH=${locales})
endif()
