enable_language(RC)
set_target_properties(estaminet PROPERTIES WIN32_EXECUTABLE ON)
install(TARGETS estaminet)

function(describe program description)
    configure_file(details.rc.in ${program}.rc @ONLY)
    add_library(${program}_details OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${program}.rc PROPERTIES
        OBJECT_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/estaminet.ico;${CMAKE_CURRENT_SOURCE_DIR}/estaminet.manifest")
    target_link_libraries(${program} PRIVATE ${program}_details)
endfunction()
describe(estaminet Estaminet)
describe(estaminet-cli "Estaminet's command line")

set(output ${PROJECT_BINARY_DIR}/..)
add_custom_target(installer VERBATIM
    COMMAND ${CMAKE_STRIP} $<TARGET_FILE:estaminet> -o ${output}/estaminet.exe
    COMMAND ${CMAKE_STRIP} $<TARGET_FILE:estaminet-cli> -o ${output}/estaminet-cli.exe
    COMMAND makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION=${PROJECT_VERSION} -DPROGRAMS=${output}
        -DLICENCES=${PROJECT_BINARY_DIR}/licences ${CMAKE_CURRENT_SOURCE_DIR}/installer.nsi)
