#pragma once

#include "app/history/history_model.h"
#include "app/pages/page.h"
#include "app/seating/portrait_button.h"
#include "ui/kind/game_kind.h"
#include "ui/widgets/button_row.h"
#include "ui/widgets/on_felt.h"
#include "ui/widgets/painted_label.h"

class QButtonGroup;
class QLineEdit;

namespace estaminet::app {

/// New Game: who sits down, and for how long. It opens on the last choices, so Enter starts a game.
class SeatingPage : public ui::OnFelt<Page> {
    Q_OBJECT

public:
    struct Choices {
        const ui::GameKind* kind = nullptr;
        std::map<const ui::GameKind*, GameOptions> options; ///< For every kind.
        std::optional<GameNumber> number;
    };

    SeatingPage(Choices choices, PastGames past, const ui::Theme& theme);

    const Choices& choices() const { return m_choices; }
    const HistoryModel& history() const { return m_history; }
    QString title() const override { return tr("New game"); }
    void takeOver(const Page& old) override;
    void takeFocus() override { m_foot->giveFocusTo(m_deal); }

signals:
    void dealWanted();

private:
    GameOptions& options() { return m_choices.options[m_choices.kind]; }
    /// The seat whose name is typed: the one being filled if a person has it, or else the first person's.
    std::optional<Seat> namedSeat();
    /// The seat that is being filled.
    SeatSetup& seat();
    std::optional<Level> levelAt(int player) const;
    void addGames();
    void addPlayers();
    void addFoot();
    void askForRules();
    void showKind(const ui::GameKind& kind);
    void showSeat();
    void refresh();
    void arrange() override;

    Choices m_choices;
    HistoryModel m_history;
    ui::PaintedLabel* m_heading;
    ui::PaintedLabel* m_caption;
    QString m_about;
    QString m_record;
    ui::ButtonRow* m_games;
    QButtonGroup* m_seatGroup;
    QButtonGroup* m_playerGroup;
    QList<PortraitButton*> m_seats;
    QList<PortraitButton*> m_players; ///< A person, and then the levels.
    QLineEdit* m_name = nullptr;
    ui::ButtonRow* m_foot = nullptr;
    QAction* m_length = nullptr;
    QAction* m_strict = nullptr;
    QAction* m_deal = nullptr;
};

} // namespace estaminet::app
