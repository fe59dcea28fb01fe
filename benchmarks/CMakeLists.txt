find_package(benchmark REQUIRED)
find_package(Ceres REQUIRED)
# Debian keeps OpenCV's CMake files in a package that brings all of its modules.
find_path(OPENCV_INCLUDE opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
find_library(OPENCV_CORE opencv_core REQUIRED)
find_library(OPENCV_IMGPROC opencv_imgproc REQUIRED)

add_library(specimens OBJECT specimens.cpp)
target_link_libraries(specimens PUBLIC locusfit::locusfit)
target_compile_definitions(specimens PRIVATE PLUGIN="$<TARGET_FILE:superellipse>")
add_dependencies(specimens superellipse)
locusfit_warnings(specimens)

add_executable(locusfit_sweep sweep.cpp)
target_link_libraries(locusfit_sweep PRIVATE specimens)
locusfit_warnings(locusfit_sweep)

add_executable(locusfit_benchmark main.cpp field.cpp ceres.cpp opencv.cpp textbook.cpp)
set_source_files_properties(textbook.cpp PROPERTIES COMPILE_OPTIONS "-O3;-march=native;-ffast-math")
target_include_directories(locusfit_benchmark SYSTEM PRIVATE ${OPENCV_INCLUDE})
target_link_libraries(locusfit_benchmark PRIVATE
  specimens benchmark::benchmark Ceres::ceres ${OPENCV_CORE} ${OPENCV_IMGPROC})
target_include_directories(locusfit_benchmark PRIVATE ../tests)
locusfit_warnings(locusfit_benchmark)
