#include "core/game/record_error.h"

namespace estaminet {

std::string RecordError::message() const
{
    if (round == 0)
        return cause;
    std::string place = "round " + std::to_string(round);
    if (action > 0)
        place += ", action " + std::to_string(action);
    return place + ": " + cause;
}

} // namespace estaminet
