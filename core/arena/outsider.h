#pragma once

#include "core/arena/report.h"
#include "core/game/record.h"

#include <stdexcept>

namespace estaminet::arena {

/// Ends a match in which a player broke the rules or gave no answer.
class PlayerFault : public std::logic_error {
public:
    using std::logic_error::logic_error;
};

/// A player that is handed a record instead of a view, as another program is.
class Outsider {
public:
    struct Choice {
        std::string action; ///< In the record's spelling.
        Duration spent{};
    };

    virtual ~Outsider() = default;

    /// The action of the seat on turn. Throws PlayerFault with what went wrong: "stopped with exit code 3".
    virtual Choice choose(const Record& record, Seed seed) = 0;
};

} // namespace estaminet::arena
