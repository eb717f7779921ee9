#pragma once

#include "ui/games.h"
#include "ui/kind/game_kind.h"
#include "ui/widgets/painted_label.h"
#include "ui/widgets/table_button.h"

namespace estaminet::ui {

class GameTile;

/// The first thing that a person sees: the games, each one click from its first deal.
class OpeningScreen : public QWidget {
    Q_OBJECT

public:
    explicit OpeningScreen(const Theme& theme, QWidget* parent = nullptr);

    /// The words on a game's button, in place of "Play".
    void setOffer(const GameKind& kind, const QString& offer);
    void setRating(const GameKind& kind, int rating);
    void setToday(bool dealIsPlayed, int drillsDue);
    void focusOn(const GameKind& kind);

signals:
    /// Continue the unfinished game, or else start one.
    void playWanted(const estaminet::ui::GameKind& kind);
    void newGameWanted(const estaminet::ui::GameKind& kind);
    void lessonWanted(const estaminet::ui::GameKind& kind);
    void dailyWanted();
    void drillsWanted();
    void progressWanted();
    void scorePadWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Column {
        GameTile* tile;
        TableButton* lesson;
        TableButton* newGame;
    };

    const Column& columnOf(const GameKind& kind) const { return m_columns[&kind - gameKinds().data()]; }

    const Theme& m_theme;
    PaintedLabel* m_heading;
    std::vector<Column> m_columns;
    std::vector<TableButton*> m_ways; ///< The day's deal and the drills come first.
};

} // namespace estaminet::ui
