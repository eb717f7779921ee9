#include "core/truc/players/master.h"
#include "core/truc/players/novice.h"
#include "core/truc/players/regular.h"

namespace estaminet::truc {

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
    return {{Level::Novice, 1275}, {Level::Regular, regularRating}, {Level::Master, 1578}};
}

} // namespace estaminet::truc
