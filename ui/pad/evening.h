#pragma once

#include "ui/pad/pad_parts.h"

namespace estaminet::ui {

struct EveningWins {
    QString team;
    int games = 0;

    friend bool operator==(const EveningWins&, const EveningWins&) = default;
};

/// The games that each team has won in the last ten hours, the most first. Empty until one is finished.
std::vector<EveningWins> eveningStanding(const PadSheets& sheets, const PadParts& parts,
                                         const QDateTime& now);

} // namespace estaminet::ui
