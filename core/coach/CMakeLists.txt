target_sources(estaminet_core PRIVATE
    judging.cpp
    review.cpp
    troeven/coach.cpp
    troeven/reason.cpp
    troeven/winning_chance.cpp
    truc/coach.cpp
    truc/reason.cpp)
