#pragma once

#include <string>

namespace estaminet {

enum class Fault {
    TooLarge, ///< Past a limit of size, nesting or rounds.
    NotJson,
    NewerFormat,
    BadField, ///< A key is missing, or has the wrong type or value.
    BadRule,
    BadPack,
    UnknownAction,
    IllegalAction, ///< Also a round that begins when it may not.
};

/// Why a record was refused.
struct RecordError {
    Fault fault;
    std::string cause; ///< In the engine protocol's words.
    int round = 0;     ///< From 1; 0 when no round is at fault.
    int action = 0;    ///< From 1; 0 when no action is at fault.

    /// "round 1, action 4: seat 2 must play a heart, not AS"
    std::string message() const;
};

} // namespace estaminet
