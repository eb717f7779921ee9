#pragma once

#include "ui/games.h"
#include "ui/kind/game_kind.h"
#include "ui/widgets/on_felt.h"
#include "ui/widgets/painted_label.h"
#include "ui/widgets/table_button.h"

namespace estaminet::ui {

class GameTile;

/// The first thing that a person sees: the games, each one click from its first deal.
class OpeningScreen : public OnFelt<> {
    Q_OBJECT

public:
    explicit OpeningScreen(const Theme& theme);

    /// The words on a game's button, in place of "Play".
    void setOffer(const GameKind& kind, const QString& offer);
    void setRating(const GameKind& kind, int rating);
    /// In place of the rating. With 0 it says nothing of one.
    void setGamesToRating(const GameKind& kind, int games);
    void setPerson(const Person& person);
    /// What the person has won. Without any, the motto shows.
    void setHonours(const QString& honours);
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
    void eveningWanted();
    void positionWanted();
    void scorePadWanted();
    void personWanted();

private:
    struct Column {
        GameTile* tile;
        TableButton* lesson;
        TableButton* newGame;
    };

    void arrange() override;
    const Column& columnOf(const GameKind& kind) const { return m_columns[&kind - gameKinds().data()]; }

    PaintedLabel* m_heading;
    QString m_honours;
    TableButton* m_person = nullptr;
    std::vector<Column> m_columns;
    std::vector<TableButton*> m_ways; ///< The day's deal and the drills come first.
};

} // namespace estaminet::ui
