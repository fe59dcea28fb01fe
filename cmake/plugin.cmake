# locusfit_add_plugin(), and what the library's own build shares with it.

set(LOCUSFIT_TEMPLATES ${CMAKE_CURRENT_LIST_DIR}/templates CACHE INTERNAL "")

# Optimises a target in every build type, and has it call passes that were built for each set.
function(locusfit_optimise target)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_definitions(${target} PRIVATE LOCUSFIT_COMPILED_PASSES)
  # No -ffast-math: the checks rely on NaN.
  target_compile_options(${target} PRIVATE
    -O2 -fno-math-errno -fno-trapping-math -fno-signed-zeros -fno-semantic-interposition)
  # These keep small vectors in registers, which is worth a third of a pass's time.
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    target_compile_options(${target} PRIVATE
      -fpeel-loops --param=sra-max-scalarization-size-Ospeed=2048)
  endif()
endfunction()

# Builds sources that include <locusfit/framework/passes/compile.hpp> into a target, once for each
# instruction set, with the target's own include paths, definitions and options.
function(locusfit_add_passes target)
  set(sets baseline)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    list(APPEND sets avx2 avx512)
  endif()
  # These must match instruction_sets().
  set(avx2_flags -mavx2 -mfma)
  set(avx512_flags ${avx2_flags} -mavx512f -mavx512dq -mavx512cd -mavx512bw -mavx512vl)

  foreach(set IN LISTS sets)
    set(passes ${target}_${set})
    add_library(${passes} OBJECT ${ARGN})
    set_target_properties(${passes} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_features(${passes} PRIVATE cxx_std_23)
    target_link_libraries(${passes} PRIVATE locusfit::headers)
    target_include_directories(${passes} PRIVATE $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
    target_compile_definitions(${passes} PRIVATE
      $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS> LOCUSFIT_SET=InstructionSet::${set})
    target_compile_options(${passes} PRIVATE
      $<TARGET_PROPERTY:${target},COMPILE_OPTIONS> ${${set}_flags} -ffp-contract=fast
      -fno-tree-vectorize)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${passes}>)
  endforeach()
endfunction()

# locusfit_add_plugin(<name> HEADERS <file>… [MODELS <type>…] [ESTIMATORS <type>…]
#                     [PROJECTIONS <type>…])
#
# Builds lib<name>.so for `--plugin`. Its models get every estimator and projection method that
# applies, and its estimators and methods every such model, built-in or its own.
function(locusfit_add_plugin name)
  cmake_parse_arguments(PARSE_ARGV 1 plugin "" "" "HEADERS;MODELS;ESTIMATORS;PROJECTIONS")
  if(plugin_UNPARSED_ARGUMENTS OR NOT plugin_HEADERS)
    message(FATAL_ERROR "locusfit_add_plugin takes HEADERS, then MODELS, ESTIMATORS or PROJECTIONS")
  endif()
  set(includes "")
  foreach(header IN LISTS plugin_HEADERS)
    cmake_path(ABSOLUTE_PATH header)
    string(APPEND includes "#include \"${header}\"\n")
  endforeach()
  list(JOIN plugin_MODELS ", " models)
  list(JOIN plugin_ESTIMATORS ", " estimators)
  list(JOIN plugin_PROJECTIONS ", " projections)
  get_target_property(version locusfit::locusfit LOCUSFIT_VERSION)

  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${name}_sources)
  foreach(file plugin_contents.hpp plugin.cpp plugin_passes.cpp)
    configure_file(${LOCUSFIT_TEMPLATES}/${file}.in ${folder}/${file} @ONLY)
  endforeach()
  add_library(${name} MODULE ${folder}/plugin.cpp)
  target_link_libraries(${name} PRIVATE locusfit::locusfit)
  # A pass missing from an estimator's `Passes` then fails here, not when the plugin is loaded.
  target_link_options(${name} PRIVATE LINKER:--no-undefined LINKER:-Bsymbolic-functions)
  locusfit_optimise(${name})
  locusfit_add_passes(${name} ${folder}/plugin_passes.cpp)
endfunction()
