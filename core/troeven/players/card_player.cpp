#include "core/troeven/players/card_player.h"

#include "core/troeven/players/rules_of_thumb.h"

namespace estaminet::troeven {

Action CardPlayer::choose(const View& view, Seed seed, const std::stop_token& stop)
{
    if (!view.table.trumps)
        return NameTrumps{longestSuit(view.hand)};
    if (view.legalCards().size() == 1)
        return view.legalCards().lowest();
    Random random(seed);
    return chooseCard(view, random, stop);
}

} // namespace estaminet::troeven
