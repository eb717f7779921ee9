# Builds the translations into estaminet_app, and gives the target update_translations, which extracts the
# texts again. English is there for its plurals alone.
set(languages en fr nl)

set(extract Qt6::lupdate -silent -locations none -no-obsolete ${PROJECT_SOURCE_DIR}/app ${PROJECT_SOURCE_DIR}/ui
    -I ${PROJECT_SOURCE_DIR})
foreach(language IN LISTS languages)
    set(source ${CMAKE_CURRENT_LIST_DIR}/estaminet_${language}.ts)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/estaminet_${language}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${source} VERBATIM
        COMMAND Qt6::lrelease -silent ${source} -qm ${compiled})
    list(APPEND compiled_files ${compiled})
    list(APPEND extractions COMMAND ${extract} $<$<STREQUAL:${language},en>:-pluralonly> -ts ${source})
endforeach()

qt_add_resources(estaminet_app translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_files})

# Qt's own words, such as Cancel, are built in too, since the programs also run where no Qt is installed.
find_path(ESTAMINET_QT_TRANSLATIONS qtbase_fr.qm NO_CMAKE_FIND_ROOT_PATH
    PATHS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} /usr/share/qt6/translations)
if(ESTAMINET_QT_TRANSLATIONS)
    list(TRANSFORM languages REPLACE .+ ${ESTAMINET_QT_TRANSLATIONS}/qtbase_\\0.qm OUTPUT_VARIABLE qt_files)
    qt_add_resources(estaminet_app qt_translations PREFIX /qt_i18n BASE ${ESTAMINET_QT_TRANSLATIONS} FILES ${qt_files})
else()
    message(STATUS "Qt's translations were not found: its own words will be in English")
endif()
add_custom_target(update_translations ${extractions} COMMAND_EXPAND_LISTS VERBATIM)
