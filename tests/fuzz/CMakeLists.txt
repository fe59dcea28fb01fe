# A project of its own, for Clang: the reader needs so little of the library that the rest, which is
# slow to build under sanitizers, is left out.
cmake_minimum_required(VERSION 4.4)
project(locusfit_fuzz LANGUAGES CXX)

find_package(FastFloat REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(TBB REQUIRED)

cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include/locusfit ${PROJECT_BINARY_DIR}/corpus)
file(CREATE_LINK ${root}/framework ${PROJECT_BINARY_DIR}/include/locusfit/framework SYMBOLIC)
file(GLOB reader CONFIGURE_DEPENDS ${root}/cli/input/*.cpp)

add_executable(fuzz_reader
  reader.cpp ${reader} ${root}/framework/points.cpp ${root}/framework/threads.cpp)
target_compile_features(fuzz_reader PRIVATE cxx_std_23)
target_include_directories(fuzz_reader PRIVATE ${root}/cli ${PROJECT_BINARY_DIR}/include)
target_link_libraries(fuzz_reader PRIVATE FastFloat::fast_float fmt::fmt TBB::tbb)

set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(fuzz_reader PRIVATE -O1 -g ${sanitizers})
target_compile_definitions(fuzz_reader PRIVATE _GLIBCXX_ASSERTIONS)
target_link_options(fuzz_reader PRIVATE ${sanitizers})
