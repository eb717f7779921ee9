#pragma once

#include "ui/coach/button_row.h"
#include "ui/coach/chance_chart.h"
#include "ui/coach/desk.h"
#include "ui/coach/move_list.h"
#include "ui/coach/paper.h"
#include "ui/table/game_view.h"

class QTabBar;

namespace estaminet::ui {

/// Lays a review out: the summary and the move list, the table over the chart, and the coach's comment. In a
/// narrow window the papers share one column, under tabs.
class ReviewDesk : public Desk {
    Q_OBJECT

public:
    /// Takes the view as a child. The adapter must hold the whole game.
    ReviewDesk(GameView& view, const GameAdapter& game, const SeatNames& names, const Theme& theme);

    Paper& comment() const { return *m_comment; }
    Paper& summary() const { return *m_summary; }
    MoveList& moves() const { return *m_moves; }
    ChanceChart& chart() const { return *m_chart; }
    ButtonRow& buttons() const { return *m_buttons; }
    void turnToComment();

private:
    void arrange() override;
    void spreadOut(QRect& area);
    void stackUp(QRect& area);

    GameView& m_view;
    ButtonRow* m_buttons;
    QTabBar* m_tabs;
    Paper* m_comment;
    Paper* m_summary;
    MoveList* m_moves;
    ChanceChart* m_chart;
};

} // namespace estaminet::ui
