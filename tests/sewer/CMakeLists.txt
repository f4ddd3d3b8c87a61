afterglow_tests(afterglow_levels afterglow_desktop sewer)
set_tests_properties(sewer.corpus_cells sewer.corpus PROPERTIES SKIP_RETURN_CODE 77)

file(COPY ${PROJECT_SOURCE_DIR}/assets/sewer/ DESTINATION fuzzing)
target_compile_definitions(fuzz.sewer.map PRIVATE FUZZ_FOLDER="${CMAKE_CURRENT_BINARY_DIR}/fuzzing")
