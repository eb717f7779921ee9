#include "app/opening/opening_page.h"

#include "app/opening/person_dialog.h"
#include "app/pages/dialogs.h"
#include "app/pages/record_words.h"
#include "core/history/daily.h"

namespace estaminet::app {

OpeningPage::OpeningPage(Services& services, bool offersSavedGames)
    : m_services(services),
      m_offersSavedGames(offersSavedGames),
      m_screen(new ui::OpeningScreen(services.theme))
{
    stack(m_screen);
    m_screen->focusOn(ui::kindOf(services.settings.lastGame()));
    m_screen->setPerson(services.settings.person());
    offerSavedGames();
    connect(m_screen, &ui::OpeningScreen::personWanted, this, &OpeningPage::askWhoIsPlaying);
    connect(&services.today, &Today::turned, this, [this] {
        if (m_history)
            refresh();
    });
    m_delay.setSingleShot(true);
    m_delay.callOnTimeout(this, &OpeningPage::refresh);
    m_delay.start(std::chrono::milliseconds(250)); // The first frame comes first.
}

void OpeningPage::setCovered(bool covered)
{
    m_delay.stop();
    m_history.reset();
    if (!covered)
        refresh();
}

void OpeningPage::offerSavedGames()
{
    for (const ui::GameKind& kind : ui::gameKinds()) {
        const auto saved = m_services.games.current(kind.type);
        if (saved && !*saved) {
            m_services.say(
                tr("The saved game %1 cannot be continued, and is kept. %2")
                    .arg(m_services.games.pathOf(kind.type), RecordWords::describe(saved->error())));
        } else if (saved && m_offersSavedGames) {
            const SavedGame& game = **saved;
            const Side own = sideOf(game.home());
            const Score wins = game.terms.match.wins;
            const Score score = game.result().score;
            m_screen->setOffer(
                kind, game.terms.match.gamesPlayed() > 0
                          ? tr("Continue the match at %1–%2").arg(wins[own]).arg(wins[opposing(own)])
                          : tr("Continue at %1").arg(kind.scoreWords(score[own], score[opposing(own)])));
        }
    }
}

void OpeningPage::refresh()
{
    // Games just played have their verdicts ready. Older ones wait for the progress page.
    constexpr std::size_t gamesToJudge = Progress::gamesForRating;
    m_delay.stop();
    m_screen->setPerson(m_services.settings.person());
    m_history = std::make_unique<HistoryModel>(m_services.games.pastGames(), gamesToJudge);
    connect(m_history.get(), &HistoryModel::gamesChanged, this, [this] {
        if (m_history->isComplete())
            showProgress();
    });
    emit refreshed();
}

void OpeningPage::showProgress()
{
    const Day today = m_services.today.day();
    const Person person = m_services.settings.person();
    const DrillSchedule schedule = m_services.drills.read();
    bool dealIsPlayed = false;
    m_due.clear();
    for (const ui::GameKind* const kind : ui::kindsWith(&ui::GameKind::training)) {
        const Progress progress(m_history->games(), kind->type, person);
        if (const auto rating = progress.rating())
            m_screen->setRating(*kind, rating->value);
        else
            m_screen->setGamesToRating(
                *kind, progress.games().empty() || progress.unjudged() > 0 ? 0 : progress.gamesToRating());
        std::ranges::copy(dueMistakes(progress, schedule, today), std::back_inserter(m_due));
        const GameSummary* const daily = dailyIn(m_history->games(), kind->type, today, person);
        dealIsPlayed = dealIsPlayed || (daily && daily->winner);
    }
    m_screen->setToday(dealIsPlayed, static_cast<int>(m_due.size() + m_services.duePositions().size()));
}

void OpeningPage::askWhoIsPlaying()
{
    if (!m_history)
        refresh();
    if (!m_history->isComplete()) { // The dialog must know who has played.
        connect(m_history.get(), &HistoryModel::completed, this, &OpeningPage::askWhoIsPlaying,
                Qt::UniqueConnection);
        return;
    }
    auto* const dialog = opened(new PersonDialog(m_services.settings.person(), m_history->games(), this));
    connect(dialog, &PersonDialog::chosen, this, [this](const Person& person) {
        m_services.settings.setPerson(person);
        refresh();
    });
    connect(dialog, &PersonDialog::renamed, this, [this](const Person& to) {
        m_services.renamePerson(to);
        refresh();
    });
}

} // namespace estaminet::app
