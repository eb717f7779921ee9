#include "core/troeven/players/safe_action.h"

#include "core/troeven/players/rules_of_thumb.h"

namespace estaminet::troeven {

Action safeAction(const View& view)
{
    if (!view.table.trumps)
        return NameTrumps{longestSuit(view.hand)};
    return cardByRulesOfThumb(Position::of(view.table), view.hand);
}

} // namespace estaminet::troeven
