# What the command line and the studies share for writing results.
find_package(fmt 9 REQUIRED)

add_library(locusfit_io STATIC gnuplot.cpp whole_file.cpp)
target_include_directories(locusfit_io PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(locusfit_io PUBLIC locusfit::headers PRIVATE fmt::fmt)
locusfit_warnings(locusfit_io)
