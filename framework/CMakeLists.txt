find_package(Ceres 2.1 REQUIRED)
find_package(fmt REQUIRED)
find_package(TBB REQUIRED)
find_path(RANDOM123_INCLUDE Random123/philox.h REQUIRED)

add_library(locusfit_framework OBJECT
  instruction_set.cpp minimise.cpp plugin.cpp points.cpp random.cpp registry.cpp settings.cpp solver.cpp
  outline.cpp outline/band.cpp outline/tracing.cpp status.cpp survey.cpp threads.cpp verdict.cpp
  accumulator.cpp chunks.cpp correlation.cpp fitter.cpp many.cpp subset.cpp known/priors.cpp
  remote/remote.cpp robust/candidates.cpp robust/mixture.cpp robust/scene.cpp robust/search.cpp
  robust/selection.cpp robust/support.cpp robust/trimming.cpp robust/wall.cpp
  simulation/comparison.cpp simulation/defect.cpp simulation/error_terms.cpp
  simulation/simulate.cpp simulation/trials.cpp)
locusfit_part(locusfit_framework)
target_link_libraries(locusfit_framework PRIVATE fmt::fmt TBB::tbb ${CMAKE_DL_LIBS})
set_source_files_properties(plugin.cpp PROPERTIES
  COMPILE_DEFINITIONS LOCUSFIT_VERSION="${PROJECT_VERSION}")

# TinySolver is a header alone. Linking Ceres would load SuiteSparse and BLAS at every start.
target_include_directories(locusfit_framework SYSTEM PRIVATE
  $<TARGET_PROPERTY:Ceres::ceres,INTERFACE_INCLUDE_DIRECTORIES> ${RANDOM123_INCLUDE})

target_link_libraries(locusfit PRIVATE locusfit_framework)
