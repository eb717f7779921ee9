target_sources(estaminet_core PRIVATE
    players/card_player.cpp
    players/levels.cpp
    players/payoff.cpp
    players/regular.cpp
    players/rules_of_thumb.cpp
    players/world_dealer.cpp
    players/yardsticks.cpp
    scoring.cpp
    solver/position.cpp
    state.cpp
    table.cpp
    tally.cpp
    troeven.cpp
    view.cpp)
