find_package(fmt 9 REQUIRED)

add_library(locusfit_studies STATIC
  batched.cpp
  claim.cpp
  options.cpp
  reproduce.cpp
  pythagorean.cpp
  space_curves.cpp
  bezier/bezier.cpp
  bezier/chow.cpp
  bezier/defect_claims.cpp
  bezier/defect_figures.cpp
  bezier/defects.cpp
  bezier/implicit.cpp
  bezier/multinomial.cpp
  bezier/scenes.cpp
  report/figure.cpp
  report/files.cpp
  report/gnuplot.cpp
  report/page.cpp
  report/table.cpp)
target_include_directories(locusfit_studies PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
target_link_libraries(locusfit_studies PUBLIC locusfit::locusfit fmt::fmt)
locusfit_warnings(locusfit_studies)
