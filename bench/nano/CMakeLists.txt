add_subdirectory(${PROJECT_SOURCE_DIR}/tests/nano/rig rig)
