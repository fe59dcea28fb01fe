find_package(Ceres 2.0 REQUIRED)
find_package(fmt REQUIRED)
find_package(TBB REQUIRED)

add_library(locusfit_framework OBJECT
  instruction_set.cpp minimise.cpp plugin.cpp points.cpp registry.cpp settings.cpp solver.cpp
  status.cpp survey.cpp threads.cpp verdict.cpp)
locusfit_part(locusfit_framework)
target_link_libraries(locusfit_framework PRIVATE fmt::fmt TBB::tbb ${CMAKE_DL_LIBS})
set_source_files_properties(plugin.cpp PROPERTIES
  COMPILE_DEFINITIONS LOCUSFIT_VERSION="${PROJECT_VERSION}")

# TinySolver is a header alone. Linking Ceres would load SuiteSparse and BLAS at every start.
target_include_directories(locusfit_framework SYSTEM PRIVATE
  $<TARGET_PROPERTY:Ceres::ceres,INTERFACE_INCLUDE_DIRECTORIES>)

target_link_libraries(locusfit PRIVATE locusfit_framework)
