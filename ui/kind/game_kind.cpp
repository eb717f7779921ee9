#include "ui/kind/game_kind.h"

namespace estaminet::ui {

QStringList GameKind::rulesInForce(const RuleValues& chosen) const
{
    QStringList inForce;
    for (std::size_t rule = 0; rule < rules.size(); ++rule) {
        for (int value = 1; value < std::ssize(rules[rule].values); ++value) {
            if (isChosen(chosen, rules[rule].name, rules[rule].values[value]))
                inForce << words().rules[rule].values[value];
        }
    }
    return inForce;
}

} // namespace estaminet::ui
