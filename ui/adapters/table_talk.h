#pragma once

#include "ui/adapters/seat_names.h"

namespace estaminet::ui {

/// The faces and few words of the computer players. It is told only what everybody saw, so it can give no
/// card away. An `occasion` is a number from such facts, which decides whether somebody speaks, and who.
class TableTalk {
    Q_DECLARE_TR_FUNCTIONS(TableTalk)

public:
    TableTalk(const SeatNames& names, Seat viewer) : m_names(names), m_viewer(viewer) {}

    void greet(Scene& scene) const;
    /// One side is glad, and the other sour.
    void react(Scene& scene, Side gainers, int occasion) const;
    static void startle(Scene& scene, Seat seat);

private:
    void say(Scene& scene, Seat seat, const QString& words) const;

    const SeatNames& m_names;
    Seat m_viewer;
};

} // namespace estaminet::ui
