add_library(estaminet_ui STATIC
    adapters/cast.cpp
    adapters/game_adapter.h
    adapters/play_session.cpp
    adapters/questions.cpp
    adapters/replay_session.cpp
    adapters/session.h
    cards/card_names.cpp
    cards/card_painter.cpp
    cards/deck.cpp
    coach/caption_strip.cpp
    coach/coaching.cpp
    coach/lesson.cpp
    coach/lesson_session.cpp
    coach/prospect_chart.cpp
    coach/review_strip.cpp
    coach/review_words.cpp
    coach/reviewer.cpp
    coach/rules_view.cpp
    coach/troeven/troeven_advice.cpp
    coach/troeven/troeven_lesson.cpp
    coach/troeven/troeven_rules_text.cpp
    coach/truc/truc_advice.cpp
    coach/truc/truc_lesson.cpp
    coach/truc/truc_rules_text.cpp
    game_kind.cpp
    look/ink.cpp
    look/style.cpp
    look/surfaces.cpp
    look/theme.h
    opening_screen.cpp
    scene/flight.cpp
    scene/hint.cpp
    scene/layout.cpp
    scene/pack_moves.cpp
    table/animation_queue.cpp
    table/board.cpp
    table/card_button.cpp
    table/card_layer.cpp
    table/game_view.cpp
    table/input_gate.cpp
    table/last_trick_view.cpp
    table/side_panel.cpp
    table/sign_layer.cpp
    table/table_widget.cpp
    troeven/tally_view.cpp
    troeven/troeven_board.cpp
    troeven/troeven_kind.cpp
    troeven/troeven_staging.cpp
    troeven/troeven_words.cpp
    truc/truc_board.cpp
    truc/truc_kind.cpp
    truc/truc_sheet.cpp
    truc/truc_staging.cpp
    truc/truc_words.cpp
    widgets/enter_button.h
    widgets/plaque.cpp
    widgets/sheet.cpp
    widgets/table_button.cpp)
add_library(Estaminet::Ui ALIAS estaminet_ui)
set_target_properties(estaminet_ui PROPERTIES AUTOMOC ON)
target_link_libraries(estaminet_ui PUBLIC Estaminet::Core Qt6::Widgets PRIVATE Qt6::Svg)
target_precompile_headers(estaminet_ui PRIVATE ${ESTAMINET_COMMON_HEADERS})
qt_add_resources(estaminet_ui art PREFIX / BASE ../resources
    FILES ../resources/cards/deck.svg ../resources/icons/estaminet.svg)
