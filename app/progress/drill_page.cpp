#include "app/progress/drill_page.h"

#include "ui/games.h"

#include <QLayout>

namespace estaminet::app {
namespace {

std::unique_ptr<ui::DrillSession> drillSessionFor(const SavedGame& game)
{
    return std::make_unique<ui::DrillSession>(ui::adapterFor(game), ui::SeatNames(game.seats),
                                              ui::kindOf(*game.type).coaching);
}

} // namespace

DrillPage::DrillPage(const Sitting& sitting, std::size_t at, const ui::Theme& theme)
    : TablePageWith(drillSessionFor(sitting.drills[at].game), sitting.drills[at].game, theme),
      m_area(new ui::PlayArea(view(), session().game(), session().names(), theme))
{
    stack(m_area);
    setCaption({tr("%1 of %2").arg(at + 1).arg(sitting.drills.size()), sitting.caption()});
    m_area->setShowsMoves(true);
    m_area->moves()->follow(sitting.drills[at].game.record);
    session().answerOn(*m_area);
    connect(m_area, &ui::PlayArea::showsMoreChosen, this,
            [this](bool shows) { emit switched(&Preferences::showsMore, shows); });
    connect(&session(), &ui::DrillSession::answered, this, &DrillPage::countAnswer);
    connect(&session(), &ui::Session::anotherGameWanted, this, &DrillPage::nextWanted);
}

void DrillPage::apply(const Preferences& preferences)
{
    TablePage::apply(preferences);
    m_area->setShowsMore(preferences.showsMore);
}

void DrillPage::takeOver(const Page& old)
{
    const auto& before = dynamic_cast<const DrillPage&>(old);
    m_isCounted = before.m_isCounted;
    start();
    if (const std::optional<std::string>& move = before.drill().move())
        drill().choose({ui::Command::Kind::Act, *move});
}

void DrillPage::countAnswer()
{
    if (!std::exchange(m_isCounted, true))
        emit answered(drill().wasRight());
}

} // namespace estaminet::app
