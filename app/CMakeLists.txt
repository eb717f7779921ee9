add_subdirectory(cli)

add_library(estaminet_app STATIC)
estaminet_sources(estaminet_app EXCEPT "^(cli/|main.cpp)")
add_library(Estaminet::App ALIAS estaminet_app)
set_target_properties(estaminet_app PROPERTIES AUTOMOC ON)
target_link_libraries(estaminet_app PUBLIC Estaminet::Ui)
target_precompile_headers(estaminet_app REUSE_FROM estaminet_ui)
include(../translations/translations.cmake)

add_executable(estaminet main.cpp)
target_link_libraries(estaminet PRIVATE Estaminet::App)
target_compile_definitions(estaminet PRIVATE ESTAMINET_VERSION="${PROJECT_VERSION}")
