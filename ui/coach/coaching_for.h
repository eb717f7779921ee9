#pragma once

#include "ui/coach/coaching.h"

namespace estaminet::ui {

template <class Rules>
typename Rules::View viewOnTurn(const Record& record)
{
    const auto state = replay<Rules>(record);
    return state->viewFor(state->table().turn().value());
}

template <class Rules, class GameLesson, class GameRulesText, class Words>
Coaching coachingFor()
{
    Coaching coaching{GameLesson::make, GameRulesText::make};
    coaching.hint = [](const Record& record, Seed seed) {
        return [view = viewOnTurn<Rules>(record), seed](const std::stop_token& stop) {
            const auto advice = coachFor(Rules{}).advise(view, seed, stop);
            return Hint{Rules::spell(advice.action), Words::reason(view, advice)};
        };
    };
    coaching.reason = [](const Record& record, const coach::Advice<std::string>& advice) {
        return Words::reason(viewOnTurn<Rules>(record), {Rules::parse(advice.action).value(), advice.share});
    };
    coaching.name = [](const std::string& action) { return Words::name(Rules::parse(action).value()); };
    return coaching;
}

} // namespace estaminet::ui
