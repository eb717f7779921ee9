#include "app/regulars/contest_table_page.h"

#include "ui/regulars/contest_words.h"
#include "ui/widgets/announcer.h"

namespace estaminet::app {
namespace {

ui::Command watchOthers()
{
    return {ui::Command::Kind::Explain, "other tables"};
}

} // namespace

ContestTablePage::ContestTablePage(const regulars::Contest& contest, const SavedGame& game,
                                   const GameStore::Keeper& keep, ClubFile& club, const Services& services)
    : PlayPage(game, keep, services.folders, services.theme),
      m_contest(contest),
      m_game(*contest.numberOf(game)),
      m_shown(game.record),
      m_round(static_cast<int>(contest.format->roundsOf(game.record).size())),
      m_strip(new ui::TablesStrip(contest.tableCount(), services.theme))
{
    setCaption({ui::ContestWords::name(contest.cup)});
    stack(m_strip, Qt::TopEdge);
    showTables();
    connect(m_strip, &ui::TablesStrip::picked, this, &ContestTablePage::watch);
    connect(&view().queue(), &ui::AnimationQueue::rested, this, &ContestTablePage::followTable);
    connect(&play(), &ui::PlaySession::commanded, this, [this](const ui::Command& command) {
        if (command == watchOthers())
            watch(regulars::ownTable + 1);
    });
    connect(&play(), &ui::PlaySession::changed, this, [this, &club] {
        if (isOver())
            club.handIn(play().saved());
    });
    connect(&club, &ClubFile::changed, this, [this, &club] {
        m_contest = club.contest(m_contest.id()).value_or(m_contest);
        showTables();
    });
}

QString ContestTablePage::title() const
{
    return kind().words().title + ", " + ui::ContestWords::name(m_contest.cup);
}

/// A strict game has no review between rounds, so the other tables take its button.
ui::Scene ContestTablePage::annotate(ui::Scene scene)
{
    for (ui::Choice& choice : scene.choices) {
        if (choice.command.kind == ui::Command::Kind::Review && !isOver())
            choice = {tr("Watch the others"), watchOthers()};
    }
    return PlayPage::annotate(std::move(scene));
}

/// The strip tells nothing before the table has shown it.
void ContestTablePage::followTable()
{
    const Record& record = play().game().record();
    const int complete = endOf(record).rounds - (play().game().turn() ? 1 : 0);
    if (view().queue().isBusy() || std::exchange(m_round, complete) == complete)
        return;
    m_shown = record;
    showTables();
    ui::announce(*this, m_strip->words());
}

void ContestTablePage::showTables()
{
    m_strip->present(m_contest, m_game, m_shown, m_round);
}

void ContestTablePage::watch(int table)
{
    emit watchWanted({m_game, table}, m_round);
}

} // namespace estaminet::app
