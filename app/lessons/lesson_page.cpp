#include "app/lessons/lesson_page.h"

#include "ui/advice/coaching.h"
#include "ui/games.h"
#include "ui/widgets/caption_strip.h"

namespace estaminet::app {
namespace {

SavedGame gameOf(const ui::GameKind& kind, const ui::Lesson& lesson)
{
    SavedGame game{&kind.type, lesson.record, ui::SeatNames(GameOptions::usual(kind.type).seats).byCompass()};
    for (const RoundRecord& round : lesson.record.rounds)
        game.packs.push_back(round.pack);
    return game;
}

} // namespace

LessonPage::LessonPage(const ui::GameKind& kind, const ui::Lesson& lesson, const ui::Theme& theme)
    : TablePageWith(std::make_unique<ui::LessonSession>(ui::adapterFor(gameOf(kind, lesson)), lesson),
                    gameOf(kind, lesson), theme)
{
    auto* const strip = new ui::CaptionStrip(3, tr("Leave the lesson"), theme);
    stack(strip, Qt::TopEdge);
    connect(&teacher(), &ui::LessonSession::cued, strip, &ui::CaptionStrip::say);
    connect(&teacher(), &ui::Session::anotherGameWanted, this, &LessonPage::gameWanted);
    connect(strip, &ui::CaptionStrip::leaveWanted, this, &Page::leaveWanted);
}

std::vector<Page::Move> LessonPage::panelMoves() const
{
    std::vector<Move> moves = TablePage::panelMoves();
    moves.insert(moves.begin(), Move::Hint);
    return moves;
}

bool LessonPage::shows(Move move) const
{
    return (move != Move::Hint || teacher().hasTaught(ui::Aid::Hint)) &&
           (move != Move::LastTrick || teacher().hasTaught(ui::Aid::LastTrick));
}

bool LessonPage::can(Move move) const
{
    return move == Move::Hint ? teacher().awaitsMove() : TablePage::can(move);
}

void LessonPage::make(Move move)
{
    if (move == Move::Hint)
        teacher().showMove();
    else
        TablePage::make(move);
}

} // namespace estaminet::app
