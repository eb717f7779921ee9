#pragma once

#include <cstdint>
#include <string>

namespace estaminet {

/// Why one of the program's own files is not understood.
struct StoredError {
    enum class Cause : std::uint8_t {
        TooLarge,
        Damaged,
        Newer,
        UnknownKey, ///< It would be lost with the next change.
        NotAList,
        WrongValue,
        BadDate,
        TooManyRounds,
        ImpossibleRound,
    };

    Cause cause;
    std::string subject{}; ///< The key at fault, or a bad date as it stands there.
    // Each counts from 1, and is 0 where it does not apply.
    int line = 0;
    int game = 0;
    int table = 0;
    int round = 0;

    friend bool operator==(const StoredError&, const StoredError&) = default;
};

} // namespace estaminet
