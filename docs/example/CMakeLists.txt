# A program of your own on the installed core, with no Qt:
#   cmake -S docs/example -B build/example -DCMAKE_PREFIX_PATH=PREFIX && cmake --build build/example
cmake_minimum_required(VERSION 3.25)
project(OwnPlayer LANGUAGES CXX)

if(NOT TARGET Estaminet::Core)
    find_package(Estaminet REQUIRED)
endif()
add_executable(own_player own_player.cpp)
target_link_libraries(own_player PRIVATE Estaminet::Core)
