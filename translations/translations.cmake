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
add_custom_target(update_translations ${extractions} COMMAND_EXPAND_LISTS VERBATIM)
