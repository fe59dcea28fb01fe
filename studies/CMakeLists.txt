find_package(fmt 9 REQUIRED)

add_library(locusfit_studies STATIC
  batched.cpp
  claim.cpp
  options.cpp
  reproduce.cpp
  circle_error_terms.cpp
  circle_rmse.cpp
  pythagorean.cpp
  singularities.cpp
  space_curves.cpp
  bezier/bezier.cpp
  bezier/chow.cpp
  bezier/defect_claims.cpp
  bezier/defect_figures.cpp
  bezier/defects.cpp
  bezier/implicit.cpp
  bezier/multinomial.cpp
  bezier/scenes.cpp
  circle/algebraic_theorems.cpp
  circle/arcs.cpp
  circle/predictions.cpp
  circle/rmse.cpp
  circle/rmse_claims.cpp
  circle/term_claims.cpp
  report/figure.cpp
  report/page.cpp
  report/table.cpp
  singular/corrections.cpp
  singular/fits.cpp
  singular/residuals.cpp
  singular/specimen.cpp)
target_include_directories(locusfit_studies PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
target_link_libraries(locusfit_studies PUBLIC locusfit::locusfit fmt::fmt PRIVATE locusfit_io)
locusfit_warnings(locusfit_studies)
