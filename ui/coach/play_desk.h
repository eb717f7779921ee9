#pragma once

#include "ui/coach/button_row.h"
#include "ui/coach/desk.h"
#include "ui/coach/move_list.h"
#include "ui/coach/paper.h"
#include "ui/table/game_view.h"

namespace estaminet::ui {

/// A game in play, with the move list at its left. The coach's paper takes the side panel's place, so that
/// the cards stay where they are.
class PlayDesk : public Desk {
    Q_OBJECT

public:
    /// Takes the view as a child.
    PlayDesk(GameView& view, const GameAdapter& game, const SeatNames& names, const Theme& theme);

    MoveList& moves() const { return *m_moves; }
    const Paper& paper() const { return *m_paper; }
    void setShowsMoves(bool shows);
    void showPaper(const Blocks& blocks);
    /// Returns false if it was not on show.
    bool closePaper();

private:
    void arrange() override;

    GameView& m_view;
    MoveList* m_moves;
    Paper* m_paper;
    ButtonRow* m_close;
    bool m_showsMoves = false;
};

} // namespace estaminet::ui
