find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)

add_library(estaminet_core STATIC)
add_library(Estaminet::Core ALIAS estaminet_core)
target_compile_features(estaminet_core PUBLIC cxx_std_20)
target_include_directories(estaminet_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(estaminet_core
    PUBLIC Threads::Threads
    PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
set_target_properties(estaminet_core PROPERTIES POSITION_INDEPENDENT_CODE ON)

target_sources(estaminet_core PRIVATE
    base/words.cpp
    cards/card.cpp
    cards/pack.cpp
    game/game_number.cpp
    game/house_rule.cpp
    game/level.cpp
    game/record_error.cpp
    game/record_json.cpp)

add_subdirectory(arena)
add_subdirectory(coach)
add_subdirectory(troeven)
add_subdirectory(truc)
