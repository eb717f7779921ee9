add_library(estaminet_ui STATIC)
estaminet_sources(estaminet_ui TOGETHER "^(adapters|cards|coach|kind|look|pad|progress|scene|table|widgets)/")
add_library(Estaminet::Ui ALIAS estaminet_ui)
set_target_properties(estaminet_ui PROPERTIES AUTOMOC ON)
target_link_libraries(estaminet_ui PUBLIC Estaminet::Core Qt6::Widgets Qt6::Svg)
target_precompile_headers(estaminet_ui PRIVATE ${ESTAMINET_COMMON_HEADERS})
file(GLOB puzzles CONFIGURE_DEPENDS ../resources/puzzles/*.jsonl)
qt_add_resources(estaminet_ui art PREFIX / BASE ../resources
    FILES ../resources/cards/deck.svg ../resources/icons/estaminet.svg ../resources/portraits/regulars.svg
        ${puzzles})
include(../resources/fonts.cmake)
