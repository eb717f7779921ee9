target_sources(estaminet_core PRIVATE
    players/levels.cpp
    players/manners.cpp
    players/master.cpp
    players/novice.cpp
    players/odds.cpp
    players/regular.cpp
    players/safe_action.cpp
    solver/best_response.cpp
    solver/book.cpp
    solver/book_solver.cpp
    solver/card_play.cpp
    solver/cfr.cpp
    solver/decision.cpp
    solver/early_nodes.cpp
    solver/endgame.cpp
    solver/hand.cpp
    solver/last_nodes.cpp
    solver/layout.cpp
    solver/opening.cpp
    solver/position.cpp
    solver/round_tree.cpp
    solver/shipped_book.cpp
    solver/stage.cpp
    solver/strategy.cpp
    state.cpp
    table.cpp
    truc.cpp
    view.cpp)

set(book ${CMAKE_CURRENT_SOURCE_DIR}/solver/book.bin)
set_source_files_properties(solver/shipped_book.cpp TARGET_DIRECTORY estaminet_core PROPERTIES
    COMPILE_DEFINITIONS ESTAMINET_TRUC_BOOK="${book}"
    OBJECT_DEPENDS ${book})
