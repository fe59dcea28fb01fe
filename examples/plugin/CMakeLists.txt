cmake_minimum_required(VERSION 4.4)
project(locusfit_example_plugin CXX)

find_package(locusfit REQUIRED)
locusfit_add_plugin(extras HEADERS superellipse.hpp huber.hpp MODELS Superellipse ESTIMATORS Huber)

find_package(GTest)
if(GTest_FOUND)
  add_executable(extras_test EXCLUDE_FROM_ALL conformance_test.cpp)
  target_link_libraries(extras_test PRIVATE locusfit::locusfit GTest::gtest_main)
  target_compile_options(extras_test PRIVATE -O1)
endif()
