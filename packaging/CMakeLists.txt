if(WIN32)
    add_subdirectory(windows)
elseif(APPLE)
    # Untried: nobody has built on macOS yet.
    set_target_properties(estaminet PROPERTIES MACOSX_BUNDLE ON MACOSX_BUNDLE_BUNDLE_NAME Estaminet
        MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION} MACOSX_BUNDLE_ICON_FILE estaminet.icns)
    target_sources(estaminet PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/estaminet.icns)
    set_source_files_properties(estaminet.icns TARGET_DIRECTORY estaminet PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    install(TARGETS estaminet BUNDLE DESTINATION .)
    qt_generate_deploy_app_script(TARGET estaminet FILENAME_VARIABLE deploy NO_UNSUPPORTED_PLATFORM_ERROR)
    install(SCRIPT ${deploy})
else()
    add_subdirectory(linux)
endif()
