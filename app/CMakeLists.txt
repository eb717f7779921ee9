add_subdirectory(cli)

add_library(estaminet_app STATIC
    coach/lesson_page.cpp
    coach/rules_dialog.cpp
    coach/trial_page.cpp
    dialogs/help_pages.cpp
    dialogs/new_game_dialog.cpp
    dialogs/preferences_dialog.cpp
    dialogs/rules_form.cpp
    history/game_summary.cpp
    history/history_dialog.cpp
    history/history_index.cpp
    history/history_model.cpp
    history/statistics.cpp
    history/statistics_page.cpp
    language.cpp
    launch.cpp
    score_pad/new_sheet_dialog.cpp
    score_pad/pad_file.cpp
    score_pad/score_pad_page.cpp
    storage/background_writer.cpp
    storage/game_file.cpp
    storage/game_store.cpp
    storage/installed_decks.cpp
    storage/settings.cpp
    window/file_dialogs.cpp
    window/host.cpp
    window/main_window.cpp
    window/menus.cpp
    window/notice_bar.cpp
    window/opening_page.h
    window/page.h
    window/play_page.cpp
    window/review_page.cpp
    window/table_page.cpp)
add_library(Estaminet::App ALIAS estaminet_app)
set_target_properties(estaminet_app PROPERTIES AUTOMOC ON)
target_link_libraries(estaminet_app PUBLIC Estaminet::Ui)
target_precompile_headers(estaminet_app PRIVATE ${ESTAMINET_COMMON_HEADERS})
include(../translations/translations.cmake)

add_executable(estaminet main.cpp)
target_link_libraries(estaminet PRIVATE Estaminet::App)
target_compile_definitions(estaminet PRIVATE ESTAMINET_VERSION="${PROJECT_VERSION}")
