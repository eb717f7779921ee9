#pragma once

#include "ui/coach/lesson.h"
#include "ui/coach/rules_text.h"

#include <functional>

namespace estaminet::ui {

/// What the coach has to say about one game.
struct Coaching {
    std::function<Lesson()> lesson;
    std::function<RulesText(const RuleValues&)> rules;
};

/// The name must be that of a GameKind.
const Coaching& coachingFor(std::string_view game);

} // namespace estaminet::ui
