include(CMakePackageConfigHelpers)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/locusfit)
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/locusfit)

set_target_properties(locusfit_headers PROPERTIES EXPORT_NAME headers)
install(TARGETS locusfit locusfit_headers EXPORT locusfitTargets)
install(EXPORT locusfitTargets NAMESPACE locusfit:: DESTINATION ${package})

install(FILES locusfit.hpp DESTINATION ${headers})
install(DIRECTORY framework models estimators conformance ${LOCUSFIT_GENERATED}/locusfit/
  DESTINATION ${headers} FILES_MATCHING PATTERN *.hpp)

write_basic_package_version_file(locusfitConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/locusfitConfig.cmake cmake/dependencies.cmake cmake/plugin.cmake
  ${PROJECT_BINARY_DIR}/locusfitConfigVersion.cmake DESTINATION ${package})
install(DIRECTORY cmake/templates DESTINATION ${package} FILES_MATCHING PATTERN plugin*)
install(FILES LICENSE TYPE DOC)
