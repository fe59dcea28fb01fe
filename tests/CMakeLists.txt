find_package(GTest REQUIRED)
include(GoogleTest)

add_subdirectory(cli)
add_subdirectory(studies)

function(add_suite name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE locusfit::locusfit GTest::gtest_main GTest::gmock)
  target_compile_options(${name} PRIVATE -O1)
  locusfit_warnings(${name})
  gtest_discover_tests(${name} NO_PRETTY_TYPES)
endfunction()

add_suite(conformance_test conformance_test.cpp)
