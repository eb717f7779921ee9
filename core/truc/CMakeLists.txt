target_sources(estaminet_core PRIVATE
    players/levels.cpp
    players/manners.cpp
    players/novice.cpp
    players/odds.cpp
    players/regular.cpp
    state.cpp
    table.cpp
    truc.cpp
    view.cpp)
