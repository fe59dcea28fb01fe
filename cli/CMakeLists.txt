find_package(CLI11 REQUIRED)
find_package(FastFloat REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)

# Everything but main(), so that tests can run the commands in process.
add_library(locusfit_cli_core STATIC
  arguments.cpp
  run.cpp
  commands/assignments.cpp
  commands/compare.cpp
  commands/fit.cpp
  commands/list.cpp
  commands/project.cpp
  commands/reproduce.cpp
  commands/simulate.cpp
  input/cells.cpp
  input/collector.cpp
  input/columns.cpp
  input/decimal_marks.cpp
  input/headings.cpp
  input/input_file.cpp
  input/line_reader.cpp
  input/numbers.cpp
  input/point_file.cpp
  input/preamble.cpp
  input/rows.cpp
  input/saved_fit.cpp
  input/table.cpp
  input/table_shape.cpp
  output/destination.cpp
  output/fit_columns.cpp
  output/fit_csv.cpp
  output/fit_json.cpp
  output/fit_text.cpp
  output/group_table.cpp
  output/points_csv.cpp
  output/projection_csv.cpp
  output/rounding.cpp
  output/simulation_json.cpp
  output/simulation_text.cpp
  output/text_table.cpp
  output/trials_csv.cpp
  plot/canvas.cpp
  plot/plot.cpp
  plot/scene.cpp)
target_include_directories(locusfit_cli_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(locusfit_cli_core
  PUBLIC locusfit::locusfit fmt::fmt nlohmann_json::nlohmann_json
  PRIVATE locusfit_io locusfit_studies CLI11::CLI11 FastFloat::fast_float TBB::tbb)
locusfit_warnings(locusfit_cli_core)

add_executable(locusfit_cli main.cpp)
target_link_libraries(locusfit_cli PRIVATE locusfit_cli_core)
set_target_properties(locusfit_cli PROPERTIES
  OUTPUT_NAME locusfit
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
locusfit_warnings(locusfit_cli)
install(TARGETS locusfit_cli)
