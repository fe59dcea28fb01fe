find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_core NB_SUPPRESS_WARNINGS
  bindings/fitting.cpp bindings/geometry.cpp bindings/module.cpp bindings/registry.cpp
  bindings/report.cpp bindings/simulation.cpp)
locusfit_warnings(_core)
# Results print as they do on the command line.
target_link_libraries(_core PRIVATE locusfit_cli_core)
set_target_properties(locusfit_cli_core PROPERTIES POSITION_INDEPENDENT_CODE ON)

# The build folder holds the package as a wheel lays it out, for the tests and for mypy.
set(package ${CMAKE_CURRENT_BINARY_DIR}/locusfit)
file(MAKE_DIRECTORY ${package}/bin)
file(CREATE_LINK ${PROJECT_BINARY_DIR}/locusfit ${package}/bin/locusfit SYMBOLIC)
file(GLOB sources CONFIGURE_DEPENDS locusfit/*.py locusfit/py.typed)
foreach(source IN LISTS sources)
  cmake_path(GET source FILENAME name)
  file(CREATE_LINK ${source} ${package}/${name} SYMBOLIC)
endforeach()
set_target_properties(_core PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${package})
nanobind_add_stub(_core_stub MODULE _core PYTHON_PATH ${package} OUTPUT ${package}/_core.pyi
  DEPENDS _core)

# A wheel's package is also an install prefix, so a plugin can be built against it.
if(SKBUILD)
  set_target_properties(_core PROPERTIES INSTALL_RPATH $ORIGIN/${CMAKE_INSTALL_LIBDIR})
  install(TARGETS _core DESTINATION .)
  install(FILES ${package}/_core.pyi DESTINATION .)
  # A wheel can't hold links, and each would become a copy of the library.
  get_target_property(soversion locusfit SOVERSION)
  set_target_properties(locusfit PROPERTIES VERSION ${soversion})
endif()

if(LOCUSFIT_TESTS)
  add_subdirectory(tests)
endif()
