#pragma once

#include "core/coach/verdict.h"
#include "ui/coach/lesson.h"
#include "ui/coach/rules_text.h"
#include "ui/scene/hint.h"

#include <functional>
#include <stop_token>

namespace estaminet::ui {

/// Work for another thread. It holds one seat's view and nothing else.
using HintSearch = std::function<Hint(const std::stop_token&)>;

/// What the coach has to say about one game. A record must replay, and end with a seat to act.
struct Coaching {
    std::function<Lesson()> lesson;
    std::function<RulesText(const RuleValues&)> rules;
    std::function<HintSearch(const Record&, Seed)> hint;
    /// Why that seat should take the advice.
    std::function<QString(const Record&, const coach::Advice<std::string>&)> reason;
    /// A few words for an action, which can stand alone.
    std::function<QString(const std::string& action)> name;
};

} // namespace estaminet::ui
