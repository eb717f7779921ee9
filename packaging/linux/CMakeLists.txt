install(TARGETS estaminet)
install(FILES estaminet.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES estaminet-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME estaminet.xml)
install(FILES games.estaminet.Estaminet.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/estaminet.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/estaminet RENAME copyright)
install(FILES ${ESTAMINET_LICENCE_FILES} DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/estaminet/licences)
# A component of its own, since a package's manager does this itself.
install(CODE "set(programs ${CMAKE_INSTALL_BINDIR})\nset(shared ${CMAKE_INSTALL_DATADIR})" COMPONENT Desktop)
install(SCRIPT tell_desktop.cmake COMPONENT Desktop)

# Debian wants these compressed, with no date inside.
function(install_compressed file folder)
    set(compressed ${CMAKE_CURRENT_BINARY_DIR}/${file}.gz)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    execute_process(COMMAND gzip -9n INPUT_FILE ${CMAKE_CURRENT_SOURCE_DIR}/${file} OUTPUT_FILE ${compressed}
        COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${compressed} DESTINATION ${folder})
endfunction()
install_compressed(estaminet.6 ${CMAKE_INSTALL_MANDIR}/man6)
install_compressed(estaminet-cli.6 ${CMAKE_INSTALL_MANDIR}/man6)
install_compressed(changelog ${CMAKE_INSTALL_DATADIR}/doc/estaminet)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME estaminet)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/..)
set(CPACK_PACKAGE_CONTACT "The Estaminet authors <maintainers@estaminet.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "card table for Le Truc and Troeven")
set(CPACK_PACKAGE_DESCRIPTION [[
Two old cafe games against the computer: Le Truc, a bluffing game for two,
and Troeven, a game of trumps for two teams. It has lessons, hints and
reviews, saves every move, and uses no network.]])
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} Estaminet Unspecified /) # All but the core's headers.
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc) # The section games demands /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plugins are loaded at run time, where no scan of the programs finds them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, fontconfig")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libsdl2-2.0-0)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "kdegames-card-data | kdegames-card-data-kf5")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
