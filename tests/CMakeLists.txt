find_package(GTest REQUIRED)
include(GoogleTest)

add_subdirectory(cli)
add_subdirectory(studies)

function(add_suite name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE locusfit::locusfit GTest::gtest_main GTest::gmock)
  target_include_directories(${name} PRIVATE .)
  target_compile_options(${name} PRIVATE -O1)
  locusfit_warnings(${name})
  gtest_discover_tests(${name} NO_PRETTY_TYPES NO_PRETTY_VALUES)
endfunction()

add_suite(conformance_test conformance_test.cpp)
add_suite(framework_test
  framework/extension_test.cpp framework/noise_test.cpp framework/passes_test.cpp
  framework/points_test.cpp framework/projection_test.cpp framework/simulation_test.cpp
  framework/outline_test.cpp framework/status_test.cpp)
add_suite(field_test
  framework/known_test.cpp framework/pattern_test.cpp framework/robust_test.cpp
  framework/scale_test.cpp)
add_suite(estimators_test
  estimators/bias_test.cpp estimators/circle_accuracy_test.cpp estimators/minimum_test.cpp)
add_suite(models_test models/conventions_test.cpp)

add_executable(stress stress/main.cpp stress/cases.cpp)
target_link_libraries(stress PRIVATE locusfit::locusfit)
locusfit_warnings(stress)
add_test(NAME stress COMMAND stress 1500)

find_package(Ceres REQUIRED)
target_link_libraries(framework_test PRIVATE Ceres::ceres)

add_library(stale_plugin MODULE package/stale_plugin.cpp)
target_link_libraries(stale_plugin PRIVATE locusfit::headers)
add_test(NAME package.installed
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package/installed ${PROJECT_BINARY_DIR})

add_test(NAME package.quoted_files COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package/quoted_files)

if(TARGET locusfit_avx2)
  add_test(NAME package.wide_symbols COMMAND_EXPAND_LISTS
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package/wide_symbols
      $<TARGET_OBJECTS:locusfit_avx2> $<TARGET_OBJECTS:locusfit_avx512>)
endif()
