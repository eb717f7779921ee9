find_package(nlohmann_json 3.11 REQUIRED)

add_library(estaminet_commands STATIC
    arena_command.cpp
    arena_report.cpp
    engine.cpp
    engine_command.cpp
    options.cpp
    progress_bar.cpp
    review_command.cpp
    review_report.cpp
    troeven/requests.cpp
    troeven/train_command.cpp
    truc/book_file.cpp
    truc/check_command.cpp
    truc/requests.cpp
    truc/solve_command.cpp)
target_link_libraries(estaminet_commands PUBLIC Estaminet::Core Qt6::Core PRIVATE nlohmann_json::nlohmann_json)

add_executable(estaminet-cli main.cpp)
target_link_libraries(estaminet-cli PRIVATE estaminet_commands)
target_compile_definitions(estaminet-cli PRIVATE ESTAMINET_VERSION="${PROJECT_VERSION}")
install(TARGETS estaminet-cli)
