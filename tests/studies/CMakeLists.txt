add_executable(locusfit_studies_tests
  bezier_test.cpp
  circle_test.cpp
  claim_test.cpp
  defects_test.cpp
  report_test.cpp
  reproduce_test.cpp)
target_link_libraries(locusfit_studies_tests
  PRIVATE locusfit_studies GTest::gtest_main GTest::gmock)
target_compile_options(locusfit_studies_tests PRIVATE -O1)
locusfit_warnings(locusfit_studies_tests)
gtest_discover_tests(locusfit_studies_tests TEST_PREFIX studies.)
