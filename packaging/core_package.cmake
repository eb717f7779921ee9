# The core as a CMake package: find_package(Estaminet) gives Estaminet::Core.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Estaminet)
set_target_properties(estaminet_core PROPERTIES EXPORT_NAME Core)
install(TARGETS estaminet_core EXPORT Estaminet
    ARCHIVE COMPONENT Development
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/estaminet)

# What the core has outgrown lives on under released/, at its old path. A header there is installed by itself, or
# after the text of the core's header with the same path.
set(released ${CMAKE_CURRENT_LIST_DIR}/released)
set(installed ${PROJECT_BINARY_DIR}/installed)
file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/installed_headers.txt headers REGEX ^core/)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/installed_headers.txt)
file(GLOB_RECURSE released_files CONFIGURE_DEPENDS ${released}/*.h ${released}/*.cpp)
foreach(header IN LISTS headers)
    set(parts)
    foreach(folder ${PROJECT_SOURCE_DIR} ${released})
        if(EXISTS ${folder}/${header})
            list(APPEND parts ${folder}/${header})
        endif()
    endforeach()
    if(NOT parts)
        message(FATAL_ERROR "${header} is released, so it must stay in core/ or in packaging/released/")
    endif()
    cmake_path(GET header PARENT_PATH folder)
    file(MAKE_DIRECTORY ${installed}/${folder})
    add_custom_command(OUTPUT ${installed}/${header} DEPENDS ${parts}
        COMMAND ${CMAKE_COMMAND} -E cat ${parts} > ${installed}/${header})
    list(APPEND installed_headers ${installed}/${header})
    install(FILES ${installed}/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/estaminet/${folder}
        COMPONENT Development)
endforeach()
add_custom_target(installed_headers ALL DEPENDS ${installed_headers})

install(EXPORT Estaminet NAMESPACE Estaminet:: FILE EstaminetTargets.cmake DESTINATION ${package_folder}
    COMPONENT Development)

write_basic_package_version_file(EstaminetConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/EstaminetConfig.cmake ${PROJECT_BINARY_DIR}/EstaminetConfigVersion.cmake
    DESTINATION ${package_folder} COMPONENT Development)
