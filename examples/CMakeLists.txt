find_package(Ceres REQUIRED)

# Each example is also a test of what it prints.
function(add_example name output)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE locusfit::locusfit ${ARGN})
  locusfit_warnings(${name})
  add_test(NAME example.${name} COMMAND ${name})
  set_tests_properties(example.${name} PROPERTIES PASS_REGULAR_EXPRESSION "${output}")
endfunction()

add_example(fit_circle "^radius (9\\.99|10\\.0)[0-9]* ± 0\\.0")
add_example(own_model "^ok: a 4, b 2, n 3\n")
add_example(stream "^5000 points, radius 5\n75 inliers\n")
add_example(concentric_circles "^centre 3 1, radii 5 8\n" Ceres::ceres)
