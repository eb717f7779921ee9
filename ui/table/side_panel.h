#pragma once

#include "ui/scene/scene.h"
#include "ui/table/board.h"
#include "ui/widgets/painted_label.h"
#include "ui/widgets/table_button.h"
#include "ui/widgets/wood_background.h"

namespace estaminet::ui {

/// The wooden edge of the table: a game's board, and under it the buttons that are there all game.
/// Laid out wider than it is tall, it has only the board in brief and the choice beside the table.
class SidePanel : public WoodBackground {
    Q_OBJECT

public:
    /// Takes the board as a child.
    SidePanel(const Theme& theme, Board* board, QWidget* parent);

    Board& board() const { return *m_board; }
    QWidget& asideButton() const { return *m_aside; }
    void present(const Scene& scene);
    /// Adds a button that follows an action, under the action's short text.
    void addButton(QAction* action);

signals:
    void asidePressed(const estaminet::ui::Choice& choice);
    /// One of the buttons has done its work, and the focus belongs on the table again.
    void used();

protected:
    void showEvent(QShowEvent* /*event*/) override { arrange(); }

private:
    TableButton* makeButton(QWidget* parent);
    bool isBrief() const { return width() > 2 * height(); }
    void arrange() override;
    void arrangeBrief();

    const Theme& m_theme;
    Board* m_board;
    PaintedLabel* m_brief;
    TableButton* m_aside;
    QWidget* m_strip; ///< Holds the buttons that follow actions.
    Choice m_asideChoice;
    QList<TableButton*> m_buttons;
};

} // namespace estaminet::ui
