target_sources(estaminet_core PRIVATE
    players/levels.cpp
    state.cpp
    table.cpp
    truc.cpp
    view.cpp)
