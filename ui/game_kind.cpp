#include "ui/game_kind.h"

#include "ui/troeven/troeven_kind.h"
#include "ui/truc/truc_kind.h"

namespace estaminet::ui {

const std::vector<GameKind>& gameKinds()
{
    static const std::vector<GameKind> kinds{TrucKind::make(), TroevenKind::make()};
    return kinds;
}

const GameKind* findGameKind(std::string_view name)
{
    const auto found = std::ranges::find(gameKinds(), name, &GameKind::name);
    return found == gameKinds().end() ? nullptr : &*found;
}

QStringList GameKind::rulesInForce(const RuleValues& chosen) const
{
    QStringList words;
    for (std::size_t rule = 0; rule < rules.size(); ++rule) {
        for (int value = 1; value < std::ssize(rules[rule].values); ++value) {
            if (isChosen(chosen, rules[rule].name, rules[rule].values[value]))
                words << ruleWords[rule].values[value];
        }
    }
    return words;
}

} // namespace estaminet::ui
