#include "core/troeven/troeven.h"

namespace estaminet::troeven {

std::unique_ptr<Player> Rules::makePlayer(Level /*level*/)
{
    return nullptr;
}

} // namespace estaminet::troeven
