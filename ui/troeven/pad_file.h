#pragma once

#include "core/troeven/score_pad.h"
#include "ui/adapters/game_setup.h"

#include <QCoreApplication>

namespace estaminet::ui {

/// A score pad with the people around it.
struct SavedPad {
    Seating seats = Seating(troeven::seatCount);
    RuleValues rules;
    troeven::ScorePad pad{{}, Seat{0}};

    /// A clean sheet. The rules must be ones that Troeven offers.
    static SavedPad blank(Seating seats, RuleValues rules, Seat firstDealer);
};

class PadFile {
    Q_DECLARE_TR_FUNCTIONS(PadFile)

public:
    static Result<SavedPad, QString> parse(const QByteArray& text);
    static QByteArray text(const SavedPad& saved);
};

} // namespace estaminet::ui
