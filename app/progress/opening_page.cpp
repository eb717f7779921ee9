#include "app/progress/opening_page.h"

#include "app/progress/daily.h"

#include <QHBoxLayout>

namespace estaminet::app {

OpeningPage::OpeningPage(QString person, GameStore& games, DrillStore& drills, const ui::Theme& theme)
    : m_person(std::move(person)), m_games(games), m_drills(drills), m_screen(new ui::OpeningScreen(theme))
{
    auto* const layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_screen);
    setFocusProxy(m_screen);
    m_delay.setSingleShot(true);
    m_delay.callOnTimeout(this, &OpeningPage::readHistory);
    m_delay.start(std::chrono::milliseconds(250)); // The first frame comes first.
}

void OpeningPage::setCovered(bool covered)
{
    m_delay.stop();
    m_history.reset();
    if (!covered)
        readHistory();
}

void OpeningPage::readHistory()
{
    // Games just played have their verdicts ready. Older ones wait for the progress page.
    constexpr std::size_t gamesToJudge = 3;
    m_history = std::make_unique<HistoryModel>(m_games.pastGames(), gamesToJudge);
    connect(m_history.get(), &HistoryModel::gamesChanged, this, [this] {
        if (m_history->isComplete())
            showProgress();
        if (!m_history->isAtWork())
            m_history.release()->deleteLater();
    });
}

void OpeningPage::showProgress()
{
    const QDate today = QDate::currentDate();
    const DrillSchedule schedule = m_drills.schedule();
    bool dealIsPlayed = false;
    m_due.clear();
    for (const ui::GameKind* const kind : ui::trainedKinds()) {
        const Progress progress(m_history->games(), *kind, m_person);
        if (const auto rating = progress.rating())
            m_screen->setRating(*kind, rating->value);
        std::ranges::copy(Drills::due(progress, schedule, today), std::back_inserter(m_due));
        const GameSummary* const daily = dailyIn(m_history->games(), *kind, today, m_person);
        dealIsPlayed = dealIsPlayed || (daily && daily->result.winner);
    }
    m_screen->setToday(dealIsPlayed, static_cast<int>(m_due.size()));
}

} // namespace estaminet::app
