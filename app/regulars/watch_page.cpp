#include "app/regulars/watch_page.h"

#include "ui/games.h"
#include "ui/regulars/contest_words.h"

#include <QAction>
#include <QLayout>

namespace estaminet::app {
namespace {

std::unique_ptr<ui::ReplaySession> replayFor(const WatchPage::Sight& sight)
{
    const SavedGame& game = sight.game;
    return std::make_unique<ui::ReplaySession>(ui::adapterFor(game), Secrecy(), Seat{0},
                                               Moment{std::min(sight.round, endOf(game.record).rounds), 0});
}

} // namespace

WatchPage::WatchPage(const Sight& sight, const ui::Theme& theme)
    : TablePageWith(replayFor(sight), sight.game, theme),
      m_sight(sight),
      m_strip(new ui::TablesStrip(sight.contest.tableCount(), theme)),
      m_bar(new ui::ButtonBar(620, theme))
{
    setCaption({tr("Table %1").arg(sight.table.table + 1)});
    view().table().setTakesFocus(false);
    stack(m_strip, Qt::TopEdge);
    stack(m_bar);
    addControls();
    m_strip->setWatched(sight.table.table);
    connect(m_strip, &ui::TablesStrip::picked, this, [this](int table) { emit tableWanted(table, m_round); });
    connect(&session(), &ui::ReplaySession::moved, this, &WatchPage::followMoment);
    connect(&view().queue(), &ui::AnimationQueue::rested, this, [this] { setPlaying(m_isPlaying); });
    m_pause.setSingleShot(true);
    m_pause.callOnTimeout(this, [this] { session().choose({ui::Command::Kind::StepForward}); });
}

QString WatchPage::title() const
{
    return tr("%1, table %2").arg(ui::ContestWords::name(m_sight.contest.cup)).arg(m_sight.table.table + 1);
}

void WatchPage::addControls()
{
    using enum ui::Command::Kind;
    const auto addStep = [this](const QString& text, Qt::Key key, ui::Command::Kind step,
                                const QString& symbol) {
        const auto effect = [this, step] {
            setPlaying(false);
            view().queue().finish();
            session().choose({step});
            setPlaying(step == NextRound || step == PreviousRound);
        };
        return m_bar->row().add(text, key, effect, symbol);
    };
    addStep(tr("Previous round"), Qt::Key_PageUp, PreviousRound, "«");
    addStep(tr("Back"), Qt::Key_Left, StepBack, {});
    m_play = m_bar->row().add(tr("Pause"), {}, [this] { playOrPause(); });
    addStep(tr("Forward"), Qt::Key_Right, StepForward, {});
    m_next = addStep(tr("Next round"), Qt::Key_PageDown, NextRound, "»");
    const int tables = m_sight.contest.tableCount();
    m_bar->row().add(tr("Next table"), Qt::Key_Down,
                     [this, tables] { emit tableWanted((m_sight.table.table + 1) % tables, m_round); });
    m_close = m_bar->row().add(tr("Close"), {}, [this] { emit leaveWanted(); });
}

void WatchPage::make(Move move)
{
    if (move == Move::Pause)
        playOrPause();
    else
        TablePage::make(move);
}

void WatchPage::takeOver(const Page& old)
{
    session().jumpTo(dynamic_cast<const WatchPage&>(old).replay().now());
    setPlaying(!old.isPaused());
}

void WatchPage::playOrPause()
{
    if (!m_isPlaying && !replay().mover())
        session().jumpTo({m_round, 0});
    setPlaying(!m_isPlaying);
}

void WatchPage::setPlaying(bool isPlaying)
{
    m_isPlaying = isPlaying && replay().mover();
    m_play->setText(m_isPlaying ? tr("Pause") : replay().mover() ? tr("Play on") : tr("Again"));
    m_pause.stop();
    // The open hands need a longer look than a move does.
    if (m_isPlaying && !view().queue().isBusy())
        m_pause.start(view().queue().pace().reaction * (replay().now().actions == 0 ? 12 : 3));
    emit changed();
}

void WatchPage::followMoment()
{
    if (std::exchange(m_round, replay().now().rounds) == replay().now().rounds)
        return;
    m_strip->present(m_sight.contest, m_sight.table.game, m_sight.own, m_round);
    m_next->setEnabled(m_round < endOf(m_sight.game.record).rounds);
    emit shown(m_round);
}

} // namespace estaminet::app
