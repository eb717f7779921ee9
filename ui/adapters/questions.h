#pragma once

#include "ui/adapters/seat_names.h"

namespace estaminet::ui {

/// What a table asks in any game, around the rounds themselves.
class Questions {
    Q_DECLARE_TR_FUNCTIONS(Questions)

public:
    explicit Questions(const SeatNames& names) : m_names(names.shortened()) {}

    /// The scene must show the squared pack.
    void askForCut(Scene& scene, Seat cutter) const;
    void drawCurtain(Scene& scene, Seat next) const;
    static void offerNextRound(Scene& scene);
    static void offerAnotherGame(Scene& scene);
    static void sayPaused(Scene& scene);

private:
    SeatNames m_names;
};

} // namespace estaminet::ui
