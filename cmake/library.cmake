# The library's targets, and how the lists of built-in models and estimators become its code.

# Headers lie beside their sources, and are included as <locusfit/…>.
set(LOCUSFIT_INCLUDE ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${LOCUSFIT_INCLUDE}/locusfit)
foreach(entry framework models estimators conformance locusfit.hpp)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${entry} ${LOCUSFIT_INCLUDE}/locusfit/${entry} SYMBOLIC)
endforeach()
set(LOCUSFIT_GENERATED ${PROJECT_BINARY_DIR}/generated)

add_library(locusfit_headers INTERFACE)
add_library(locusfit::headers ALIAS locusfit_headers)
target_compile_features(locusfit_headers INTERFACE cxx_std_23)
target_include_directories(locusfit_headers INTERFACE
  $<BUILD_INTERFACE:${LOCUSFIT_INCLUDE}> $<BUILD_INTERFACE:${LOCUSFIT_GENERATED}>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(locusfit_headers INTERFACE Eigen3::Eigen Boost::headers xsimd)

function(locusfit_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic
    $<$<CXX_COMPILER_ID:Clang>:-Wno-missing-braces -Wno-gnu-zero-variadic-macro-arguments>
    $<$<BOOL:${LOCUSFIT_WERROR}>:-Werror>)
endfunction()

function(locusfit_part target)
  target_link_libraries(${target} PUBLIC locusfit::headers)
  target_compile_definitions(${target} PRIVATE NDEBUG)
  locusfit_optimise(${target})
  locusfit_warnings(${target})
endfunction()

add_library(locusfit SHARED)
add_library(locusfit::locusfit ALIAS locusfit)
locusfit_part(locusfit)
target_link_options(locusfit PRIVATE LINKER:--no-undefined LINKER:-Bsymbolic-functions)
set_target_properties(locusfit PROPERTIES
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
  LOCUSFIT_VERSION ${PROJECT_VERSION}
  EXPORT_PROPERTIES LOCUSFIT_VERSION)

# Takes pairs of a header and a type, and writes <locusfit/FOLDER/builtin.hpp>.
function(locusfit_builtin folder)
  set(headers "")
  set(types "")
  while(ARGN)
    list(POP_FRONT ARGN header type)
    if(folder STREQUAL "models" AND LOCUSFIT_MODELS AND NOT type IN_LIST LOCUSFIT_MODELS)
      continue()
    endif()
    list(APPEND headers ${header})
    list(APPEND types ${type})
  endwhile()
  set_target_properties(locusfit PROPERTIES ${folder}_headers "${headers}" ${folder} "${types}")

  list(REMOVE_DUPLICATES headers)
  list(TRANSFORM headers REPLACE ".+" "#include <locusfit/${folder}/\\0>\n" OUTPUT_VARIABLE includes)
  list(TRANSFORM types REPLACE ".+" "LOCUSFIT_BUILTIN(\\0)\n" OUTPUT_VARIABLE declarations)
  list(JOIN includes "" includes)
  list(JOIN declarations "" declarations)
  list(JOIN types ", " types)
  configure_file(${LOCUSFIT_TEMPLATES}/${folder}.hpp.in
    ${LOCUSFIT_GENERATED}/locusfit/${folder}/builtin.hpp @ONLY)
endfunction()

# Each model has files of its own, so an edit to one rebuilds little else.
function(locusfit_add_builtins)
  get_target_property(headers locusfit models_headers)
  get_target_property(models locusfit models)
  set(folder ${PROJECT_BINARY_DIR}/builtin)
  foreach(header model IN ZIP_LISTS headers models)
    configure_file(${LOCUSFIT_TEMPLATES}/model.cpp.in ${folder}/${model}.cpp @ONLY)
    configure_file(${LOCUSFIT_TEMPLATES}/model_passes.cpp.in ${folder}/${model}Passes.cpp @ONLY)
    target_sources(locusfit PRIVATE ${folder}/${model}.cpp)
    list(APPEND passes ${folder}/${model}Passes.cpp)
  endforeach()
  locusfit_add_passes(locusfit ${passes})
  target_sources(locusfit PRIVATE ${PROJECT_SOURCE_DIR}/locusfit.cpp)
endfunction()
