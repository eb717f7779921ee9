# The core as a CMake package: find_package(Estaminet) gives Estaminet::Core.
include(CMakePackageConfigHelpers)

# Functions that the core has outgrown stay in the library, for the programs that call them.
file(GLOB_RECURSE released_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/released/*.cpp)
target_sources(estaminet_core PRIVATE ${released_sources})
set_source_files_properties(${released_sources} TARGET_DIRECTORY estaminet_core PROPERTIES UNITY_GROUP released)

set_target_properties(estaminet_core PROPERTIES EXPORT_NAME Core)
install(TARGETS estaminet_core EXPORT Estaminet
    ARCHIVE COMPONENT Development
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/estaminet)

set(headers ${PROJECT_BINARY_DIR}/installed_headers)
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND [[${CMAKE_COMMAND}]] [[-DOUTPUT=${headers}]]
    -P [[${CMAKE_CURRENT_LIST_DIR}/write_headers.cmake]])" COMPONENT Development)
install(DIRECTORY ${headers}/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/estaminet COMPONENT Development)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Estaminet)
install(EXPORT Estaminet NAMESPACE Estaminet:: FILE EstaminetTargets.cmake DESTINATION ${package_folder}
    COMPONENT Development)
write_basic_package_version_file(EstaminetConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/EstaminetConfig.cmake ${PROJECT_BINARY_DIR}/EstaminetConfigVersion.cmake
    DESTINATION ${package_folder} COMPONENT Development)
