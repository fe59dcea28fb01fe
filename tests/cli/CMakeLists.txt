find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_executable(locusfit_cli_tests
  columns_test.cpp
  commands_test.cpp
  file_forms_test.cpp
  fit_options_test.cpp
  fit_output_test.cpp
  properties_test.cpp
  refusals_test.cpp
  scene_test.cpp
  simulate_test.cpp
  ../fuzz/reader.cpp)
target_link_libraries(locusfit_cli_tests
  PRIVATE locusfit_cli_core GTest::gtest_main GTest::gmock rapidcheck)
target_compile_definitions(locusfit_cli_tests PRIVATE DATA="${PROJECT_SOURCE_DIR}/examples/data/")
locusfit_warnings(locusfit_cli_tests)
# RapidCheck uses std::aligned_storage.
set_source_files_properties(properties_test.cpp PROPERTIES
  COMPILE_OPTIONS -Wno-deprecated-declarations)
gtest_discover_tests(locusfit_cli_tests TEST_PREFIX cli. NO_PRETTY_VALUES)

add_test(NAME cli.docs COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/docs $<TARGET_FILE:locusfit_cli>)
