#include "ui/coach/coaching.h"

#include "core/coach/troeven/coach.h"
#include "core/coach/truc/coach.h"
#include "ui/coach/troeven/troeven_advice.h"
#include "ui/coach/troeven/troeven_lesson.h"
#include "ui/coach/troeven/troeven_rules_text.h"
#include "ui/coach/truc/truc_advice.h"
#include "ui/coach/truc/truc_lesson.h"
#include "ui/coach/truc/truc_rules_text.h"

namespace estaminet::ui {
namespace {

template <class Rules>
typename Rules::View viewOnTurn(const Record& record)
{
    const auto state = replay<Rules>(record);
    return state->viewFor(state->table().turn().value());
}

template <class Rules, class GameLesson, class GameRulesText, class Words>
std::pair<std::string_view, Coaching> entry()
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
    return {Rules::name, coaching};
}

} // namespace

const Coaching& coachingFor(std::string_view game)
{
    static const std::map<std::string_view, Coaching> byGame{
        entry<truc::Rules, TrucLesson, TrucRulesText, TrucAdvice>(),
        entry<troeven::Rules, TroevenLesson, TroevenRulesText, TroevenAdvice>()};
    return byGame.at(game);
}

} // namespace estaminet::ui
