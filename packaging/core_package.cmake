# The core as a CMake package: find_package(Estaminet) gives Estaminet::Core.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Estaminet)
set_target_properties(estaminet_core PROPERTIES EXPORT_NAME Core)
install(TARGETS estaminet_core EXPORT Estaminet
    ARCHIVE COMPONENT Development
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/estaminet)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/estaminet
    COMPONENT Development FILES_MATCHING PATTERN *.h)
install(EXPORT Estaminet NAMESPACE Estaminet:: FILE EstaminetTargets.cmake DESTINATION ${package_folder}
    COMPONENT Development)

write_basic_package_version_file(EstaminetConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/EstaminetConfig.cmake ${PROJECT_BINARY_DIR}/EstaminetConfigVersion.cmake
    DESTINATION ${package_folder} COMPONENT Development)
