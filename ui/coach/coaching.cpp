#include "ui/coach/coaching.h"

#include "core/games.h"
#include "ui/coach/troeven/troeven_lesson.h"
#include "ui/coach/troeven/troeven_rules_text.h"
#include "ui/coach/truc/truc_lesson.h"
#include "ui/coach/truc/truc_rules_text.h"

namespace estaminet::ui {

const Coaching& coachingFor(std::string_view game)
{
    static const std::map<std::string_view, Coaching> byGame{
        {truc::Rules::name, {TrucLesson::make, TrucRulesText::make}},
        {troeven::Rules::name, {TroevenLesson::make, TroevenRulesText::make}}};
    return byGame.at(game);
}

} // namespace estaminet::ui
