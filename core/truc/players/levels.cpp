#include "core/truc/truc.h"

namespace estaminet::truc {

std::unique_ptr<Player> Rules::makePlayer(Level /*level*/)
{
    return nullptr;
}

} // namespace estaminet::truc
