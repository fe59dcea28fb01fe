# A project of a user's, with no compiler flags of its own.
cmake_minimum_required(VERSION 4.4)
project(consumer CXX)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(locusfit GIT_REPOSITORY ${REPOSITORY} GIT_TAG ${COMMIT})
  FetchContent_MakeAvailable(locusfit)
else()
  find_package(locusfit 0.1 REQUIRED)
endif()

add_executable(fit_circle fit_circle.cpp)
target_link_libraries(fit_circle PRIVATE locusfit::locusfit)

# This must fail, and say why.
file(WRITE ${PROJECT_BINARY_DIR}/misuse.cpp "#include <locusfit/locusfit.hpp>
  int main() { locusfit::fit<locusfit::Cylinder>({nullptr, 0, 3}, locusfit::Taubin{}); }")
add_executable(misuse EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/misuse.cpp)
target_link_libraries(misuse PRIVATE locusfit::locusfit)
