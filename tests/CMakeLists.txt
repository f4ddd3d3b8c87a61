# Each folder here registers its own tests, and lists the Debian packages for them in packages.txt.
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET GLOBAL cmocka)
find_program(AFTERGLOW_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH)
find_program(AFTERGLOW_PYTHON python3 REQUIRED)
add_compile_options(-Wno-conversion -Wno-unused-parameter)

# Makes a test of each test_NAME.c and test_NAME.py in this folder, named FOLDER.NAME. The C is
# linked with cmocka and the libraries that are given. A NAME that ends in _long needs --long.
function(afterglow_tests)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
  file(GLOB files CONFIGURE_DEPENDS test_*.c test_*.py)
  foreach(file IN LISTS files)
    string(REGEX REPLACE "^.*/test_([^/]*)\\.(c|py)$" "${folder}.\\1" name ${file})
    if(file MATCHES "\\.c$")
      add_executable(${name} ${file})
      target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
      target_link_libraries(${name} PRIVATE ${ARGN} PkgConfig::CMOCKA)
      add_test(NAME ${name} COMMAND ${name})
    else()
      add_test(NAME ${name} COMMAND ${AFTERGLOW_PYTHON} -B ${file})
    endif()
    set_tests_properties(${name} PROPERTIES ENVIRONMENT
      "AFTERGLOW=$<TARGET_FILE:afterglow>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests:${PROJECT_SOURCE_DIR}/bench")
    if(name MATCHES "_long$")
      set_tests_properties(${name} PROPERTIES LABELS long TIMEOUT 7200)
    else()
      set_tests_properties(${name} PROPERTIES TIMEOUT 600)
    endif()
  endforeach()
endfunction()

afterglow_add_folders(.)
