# Builds the table's fonts into estaminet_ui if the machine has them, so that it looks the same everywhere.
find_path(ESTAMINET_FONTS NotoSerif-Italic.ttf PATHS /usr/share/fonts/truetype/noto /usr/share/fonts/noto
    NO_CMAKE_FIND_ROOT_PATH DOC "The folder with Noto Sans and Noto Serif")
if(NOT ESTAMINET_FONTS)
    message(STATUS "The Noto fonts were not found: the table will use the system's")
    return()
endif()

set(files)
foreach(font NotoSans-Regular NotoSans-Bold NotoSerif-Bold NotoSerif-Italic)
    # Uncompressed, only the pages that are used take memory.
    string(APPEND files "<file alias='${font}.ttf' compression-algorithm='none'>${ESTAMINET_FONTS}/${font}.ttf</file>")
endforeach()
file(CONFIGURE OUTPUT fonts.qrc CONTENT "<RCC><qresource prefix='/fonts'>${files}</qresource></RCC>")
qt_add_resources(font_source ${CMAKE_CURRENT_BINARY_DIR}/fonts.qrc)
add_library(estaminet_fonts OBJECT ${font_source})
target_link_libraries(estaminet_ui INTERFACE $<TARGET_OBJECTS:estaminet_fonts>)
add_dependencies(estaminet_ui estaminet_fonts)
