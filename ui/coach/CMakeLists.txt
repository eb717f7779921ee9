target_sources(estaminet_ui PRIVATE
    caption_strip.cpp
    coaching.cpp
    lesson.cpp
    lesson_session.cpp
    prospect_chart.cpp
    review_strip.cpp
    review_words.cpp
    reviewer.cpp
    rules_view.cpp
    troeven/troeven_advice.cpp
    troeven/troeven_lesson.cpp
    troeven/troeven_rules_text.cpp
    truc/truc_advice.cpp
    truc/truc_lesson.cpp
    truc/truc_rules_text.cpp)
