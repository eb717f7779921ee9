# Writes the headers of installed_headers.txt into the folder OUTPUT.
#
# Whatever is installed must keep its path for ever. So a header that is not on the list gets none: its text is
# put into each listed header that includes it.
cmake_minimum_required(VERSION 3.25)
file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/installed_headers.txt listed REGEX ^core/)

# A header is its text in core/, followed by what released/ keeps for it: old names, or the way to its new home.
function(read_header header result)
    set(text "")
    foreach(folder .. released)
        if(EXISTS ${CMAKE_CURRENT_LIST_DIR}/${folder}/${header})
            file(READ ${CMAKE_CURRENT_LIST_DIR}/${folder}/${header} part)
            string(APPEND text "${part}")
        endif()
    endforeach()
    if(text STREQUAL "")
        message(FATAL_ERROR "${header} must be in core/ or in packaging/released/")
    endif()

    string(REGEX MATCHALL "#include \"[^\"]+\"" directives "${text}")
    foreach(directive IN LISTS directives)
        string(REGEX REPLACE ".*\"(.+)\"" "\\1" included "${directive}")
        if(NOT included IN_LIST listed)
            read_header(${included} inner)
            string(MAKE_C_IDENTIFIER "ESTAMINET_${included}" guard)
            string(REPLACE "#pragma once\n" "" inner "${inner}")
            string(REPLACE "${directive}" "#ifndef ${guard}\n#define ${guard}\n${inner}#endif" text "${text}")
        endif()
    endforeach()
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

file(REMOVE_RECURSE ${OUTPUT})
foreach(header IN LISTS listed)
    read_header(${header} text)
    file(WRITE ${OUTPUT}/${header} "${text}")
endforeach()
