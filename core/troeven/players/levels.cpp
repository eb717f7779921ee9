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
    case Level::Master: break;
    }
    return std::make_unique<Master>();
}

} // namespace estaminet::troeven
