#pragma once

#include "ui/document/paper.h"
#include "ui/move_list/move_list.h"
#include "ui/review/chance_chart.h"
#include "ui/table/game_view.h"
#include "ui/widgets/button_row.h"
#include "ui/widgets/wood_background.h"

class QTabBar;

namespace estaminet::ui {

/// Lays a review's moves out: the table over the chart, and the coach's comment. The tools add a row of
/// buttons, the summary and the move list. In a narrow window the papers then share one column, under tabs.
class ReviewArea : public WoodBackground {
    Q_OBJECT

public:
    /// Takes the view as a child. The adapter must hold the whole game.
    ReviewArea(GameView& view, const GameAdapter& game, const SeatNames& names, const Theme& theme);

    Paper& comment() const { return *m_comment; }
    Paper& summary() const { return *m_summary; }
    MoveList& moves() const { return *m_moves; }
    ChanceChart& chart() const { return *m_chart; }
    ButtonRow& buttons() const { return *m_buttons; }
    ButtonRow& tools() const { return *m_tools; }
    bool showsTools() const { return m_showsTools; }
    void setShowsTools(bool shows);
    /// Makes that one of the buttons gold, and the one that Enter presses.
    void leadWith(const QAction* action);
    void turnToComment();

private:
    void arrange() override;
    void spreadOut(QRect& area);
    void stackUp(QRect& area);

    GameView& m_view;
    ButtonRow* m_buttons;
    ButtonRow* m_tools;
    QTabBar* m_tabs;
    Paper* m_comment;
    Paper* m_summary;
    MoveList* m_moves;
    ChanceChart* m_chart;
    bool m_showsTools = false;
};

} // namespace estaminet::ui
