file(GLOB files CONFIGURE_DEPENDS test_*.py)
foreach(file IN LISTS files)
  cmake_path(GET file STEM name)
  add_test(NAME python.${name} COMMAND ${Python_EXECUTABLE} -m pytest --quiet ${file})
  set_property(TEST python.${name} PROPERTY ENVIRONMENT
    PYTHONPATH=${PROJECT_BINARY_DIR}/python
    LOCUSFIT_TEST_PLUGIN=$<TARGET_FILE:superellipse>
    LOCUSFIT_TEST_EXAMPLE=$<TARGET_FILE:fit_circle>)
endforeach()
