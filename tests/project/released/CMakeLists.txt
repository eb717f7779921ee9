# A program written against 0.1, built on the installed package alone.
cmake_minimum_required(VERSION 3.25)
project(Released LANGUAGES CXX)
find_package(Estaminet 0.1 REQUIRED)

get_target_property(links Estaminet::Core INTERFACE_LINK_LIBRARIES)
if(NOT nlohmann_json::nlohmann_json IN_LIST links)
    message(FATAL_ERROR "The package does not declare nlohmann_json, which record_json.h needs")
endif()

file(STRINGS ../../../packaging/installed_headers.txt headers REGEX ^core/)
get_target_property(folder Estaminet::Core INTERFACE_INCLUDE_DIRECTORIES)
file(GLOB_RECURSE installed RELATIVE ${folder} ${folder}/*)
list(REMOVE_ITEM installed ${headers})
if(installed)
    message(FATAL_ERROR "These are installed, but not listed: ${installed}")
endif()

# One file includes every header and uses every name.
list(TRANSFORM headers REPLACE ".+" "#include <\\0>\n")
string(JOIN "" text ${headers})
file(STRINGS names.txt lines REGEX "^[^#]")
string(REGEX MATCHALL "[A-Za-z0-9_:]+" words "${lines}")
foreach(word IN LISTS words)
    if(word MATCHES "(.+):$")
        set(space ${CMAKE_MATCH_1})
    else()
        string(APPEND text "namespace used_${word}::${space} { using ::${space}::${word}; }\n")
    endif()
endforeach()
file(WRITE ${PROJECT_BINARY_DIR}/names.cpp "${text}")

add_executable(old_program old_program.cpp ${PROJECT_BINARY_DIR}/names.cpp)
target_link_libraries(old_program PRIVATE Estaminet::Core)
