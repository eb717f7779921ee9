#include "core/troeven/players/master.h"
#include "core/troeven/players/novice.h"
#include "core/troeven/players/regular.h"
#include "core/troeven/troeven.h"

namespace estaminet::troeven {

std::unique_ptr<Player> Rules::makePlayer(Level level)
{
    switch (level) {
    case Level::Novice: return std::make_unique<Novice>();
    case Level::Regular: return std::make_unique<Regular>();
    case Level::Master: return std::make_unique<Master>();
    default: return nullptr;
    }
}

std::vector<RatedLevel> ladderOf(Rules /*rules*/)
{
    return {{Level::Novice, 896}, {Level::Regular, regularRating}, {Level::Master, 1815}};
}

} // namespace estaminet::troeven
