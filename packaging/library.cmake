# The libraries and their headers, for find_package and pkg-config.
include(CMakePackageConfigHelpers)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/afterglow)
set(sources ${CMAKE_INSTALL_DATADIR}/afterglow)

function(install_libraries part)
  foreach(name ${ARGN})
    set_target_properties(afterglow_${name} PROPERTIES EXPORT_NAME ${name})
    install(TARGETS afterglow_${name} EXPORT ${part} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  endforeach()
  install(EXPORT ${part} NAMESPACE afterglow:: DESTINATION ${package})
endfunction()

function(install_pkg_config name)
  set(folder ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
  file(RELATIVE_PATH to_libraries ${folder} ${CMAKE_INSTALL_FULL_LIBDIR})
  file(RELATIVE_PATH to_headers ${folder} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(${name}.pc.in ${name}.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

install_libraries(engine engine)
install_pkg_config(afterglow)
install(DIRECTORY ../engine/include/ TYPE INCLUDE)

if(AFTERGLOW_DESKTOP)
  install_libraries(player player desktop files)
  foreach(name player desktop files)
    get_target_property(links afterglow_${name} LINK_LIBRARIES)
    list(FILTER links INCLUDE REGEX "^PkgConfig::")
    list(TRANSFORM links REPLACE "^PkgConfig::" "")
    foreach(prefix IN LISTS links)
      list(APPEND player_modules ${${prefix}_MODULE_NAME})
      list(APPEND player_prefixes ${prefix})
    endforeach()
  endforeach()
  list(JOIN player_modules " " player_requires)
  install_pkg_config(afterglow-player)
endif()

# A site is compiled with its game, so it needs the sources.
install(FILES ../cmake/programs.cmake DESTINATION ${sources}/cmake)
install(DIRECTORY ../engine ../examples DESTINATION ${sources} PATTERN build EXCLUDE)
install(DIRECTORY ../ports/web/module ../ports/web/site DESTINATION ${sources}/ports/web)

configure_package_config_file(afterglow-config.cmake.in afterglow-config.cmake
                              INSTALL_DESTINATION ${package} PATH_VARS sources)
write_basic_package_version_file(afterglow-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/afterglow-config.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/afterglow-config-version.cmake DESTINATION ${package})
