target_sources(estaminet_core PRIVATE
    players/levels.cpp
    scoring.cpp
    state.cpp
    table.cpp
    tally.cpp
    troeven.cpp
    view.cpp)
