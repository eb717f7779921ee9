#pragma once

#include "app/review/review_page.h"
#include "app/storage/game_file.h"
#include "tests/support/coached_games.h"
#include "tests/support/played_game.h"

#include <QAbstractButton>

namespace estaminet::testing {

inline app::ReviewPage& judgedReview(Rig& rig)
{
    auto& page = dynamic_cast<app::ReviewPage&>(rig.pages().top());
    Rig::waitUntil([&] { return !page.reviewer().isRunning(); });
    rest(rig);
    return page;
}

inline QString commentIn(Rig& rig, const app::ReviewPage& page)
{
    Rig::waitUntil([&] { return page.comment() && !rig.view().queue().isBusy(); });
    return page.area().comment().words();
}

/// The last rounds of a game, with that level playing for seat 0. A letter is a person, a dash the Baker.
inline SavedGame endedGame(const QString& name, const QString& sitters, Level level)
{
    SavedGame game = numberedGame(name.toStdString(), 4);
    game.record.score = game.type->customs.dailyScore;
    std::vector<Level> levels(game.seats.size(), Level::Novice);
    levels.front() = level;
    game.record = game.type->playedByComputers(game.record, game.number, levels, {});
    for (int seat = 0; seat < sitters.size(); ++seat) {
        game.seats[seat] = sitters[seat] == u'-'   ? SeatSetup{{}, Level::Novice}
                           : sitters[seat] == u'y' ? SeatSetup{}
                                                   : SeatSetup{sitters[seat] == u'A' ? "Ann" : "Bob"};
    }
    return *app::GameFile::parse(app::GameFile::text(game));
}

inline QList<QAbstractButton*> buttonsOn(const QWidget& page)
{
    QList<QAbstractButton*> buttons = page.findChildren<QAbstractButton*>();
    buttons.removeIf([](const QWidget* button) { return !button->isVisible(); });
    return buttons;
}

inline std::vector<ui::Tale> talesOn(const app::ReviewPage& page)
{
    std::vector<ui::Tale> tales;
    for (const QAbstractButton* const button : buttonsOn(page)) {
        if (const auto* const tale = qobject_cast<const ui::TaleButton*>(button))
            tales.push_back(tale->tale());
    }
    return tales;
}

} // namespace estaminet::testing
