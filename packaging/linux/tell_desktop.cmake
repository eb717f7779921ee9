# Makes the menu entry and the file type work after an install into a prefix such as ~/.local.
if(NOT "$ENV{DESTDIR}" STREQUAL "")
    return()
endif()
cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX OUTPUT_VARIABLE prefix)
cmake_path(ABSOLUTE_PATH programs BASE_DIRECTORY ${prefix})
cmake_path(ABSOLUTE_PATH shared BASE_DIRECTORY ${prefix})

# The desktop's PATH seldom has the prefix.
file(READ ${CMAKE_CURRENT_LIST_DIR}/estaminet.desktop entry)
string(REPLACE "Exec=estaminet" "Exec=\"${programs}/estaminet\"" entry "${entry}")
file(WRITE ${shared}/applications/estaminet.desktop "${entry}")

# A machine without these has no desktop to tell.
execute_process(COMMAND update-mime-database ${shared}/mime)
execute_process(COMMAND update-desktop-database ${shared}/applications)
