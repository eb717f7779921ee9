#pragma once

#include "core/game/flow.h"
#include "ui/adapters/seat_names.h"

namespace estaminet::ui {

/// What a table asks in any game, around the rounds themselves.
class Questions {
    Q_DECLARE_TR_FUNCTIONS(Questions)

public:
    explicit Questions(const SeatNames& names) : m_names(names.shortened()) {}

    /// Adds the question that the flow waits at, if it is not one for a move.
    void ask(Scene& scene, const Flow& flow) const;
    void sayPaused(Scene& scene) const;

private:
    void askForCut(Scene& scene, Seat cutter) const;
    void drawCurtain(Scene& scene, Seat next) const;
    void askForConsent(Scene& scene, Seat asked, Seat undoer) const;
    void offerNextRound(Scene& scene) const;
    static void offerAnotherGame(Scene& scene);

    SeatNames m_names;
};

} // namespace estaminet::ui
