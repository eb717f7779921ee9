#include "app/progress/training_routes.h"

#include "app/progress/comparison_page.h"
#include "app/progress/daily_page.h"
#include "app/progress/drill_page.h"
#include "core/history/daily.h"
#include "ui/games.h"

namespace estaminet::app {

using Place = PageStack::Place;

TrainingRoutes::TrainingRoutes(Services& services, PlayRoutes& play, ReviewRoutes& reviews,
                               LessonRoutes& lessons)
    : m_services(services), m_play(play), m_reviews(reviews), m_lessons(lessons)
{
    connect(&services, &Services::renamed, this, [this](const Person& from, const Person& to) {
        m_services.drills.change([&](DrillSchedule& schedule) { Drills::rename(schedule, from, to); });
    });
}

void TrainingRoutes::showProgress(ProgressPage::Tab tab)
{
    const GameType& last = m_services.settings.lastGame();
    const ui::GameKind* const kind =
        last.training ? &ui::kindOf(last) : ui::kindsWith(&ui::GameKind::training).front();
    const auto make = [this, first = ProgressPage::Place{tab, kind, m_services.settings.person()}] {
        auto* const page = new ProgressPage(first, m_services);
        connectProgress(page);
        return page;
    };
    m_services.pages.present(make, Place::OverBottom);
}

void TrainingRoutes::connectProgress(ProgressPage* page)
{
    connect(page, &ProgressPage::reviewWanted, this, [this](const QString& path, std::optional<Moment> at) {
        m_reviews.showFile(path, at ? ReviewStart{at->rounds, at->actions} : ReviewStart());
    });
    connect(page, &ProgressPage::continueWanted, this, &TrainingRoutes::continueWanted);
    connect(page, &ProgressPage::gameWanted, this, [this, page](Level level) {
        const GameType& type = page->place().kind->type;
        const GameOptions options =
            optionsAgainst(level, type, m_services.settings.options(type), page->place().person);
        m_services.settings.setOptions(type, options);
        m_play.start(newGame(type, options));
    });
    connect(page, &ProgressPage::drillsWanted, this, qOverload<const Sitting&>(&TrainingRoutes::drill));
    connect(page, &ProgressPage::lessonWanted, this,
            [this, page](ui::LessonMaker lesson) { m_lessons.teach(*page->place().kind, lesson); });
    connect(page, &ProgressPage::studyWanted, this, [this, page] {
        const auto make = [this, &kind = *page->place().kind] {
            const ui::Pattern pattern = kind.patternIn(m_services.theme);
            ui::usePattern(pattern); // The study names its cards as it is made.
            auto* const study =
                new PapersPage(kind.training->words().study, kind.training->makeStudy(m_services.theme));
            study->setPattern(pattern);
            return study;
        };
        m_services.pages.present(make, Place::Top);
    });
}

void TrainingRoutes::practise(const std::vector<DueMistake>& due)
{
    Sitting sitting = Drills::ofMistakes(due, m_services.games.pastGames(), m_services.today.day());
    if (sitting.drills.empty())
        sitting = Drills::ofPositions(m_services.duePositions());
    if (sitting.drills.empty())
        showProgress(ProgressPage::Tab::Training);
    else
        drill(sitting);
}

void TrainingRoutes::drill(const Sitting& sitting, std::size_t at, int right)
{
    const bool isFirst = at == 0;
    Sitting left = sitting;
    const DrillSchedule schedule = m_services.drills.read();
    // Another window may have answered some since.
    const auto answered =
        std::ranges::remove_if(left.drills.begin() + static_cast<std::ptrdiff_t>(at), left.drills.end(),
                               [&](const Drill& each) { return !schedule.isOpen(each.question); });
    left.drills.erase(answered.begin(), answered.end());
    if (at == left.drills.size()) {
        if (!isFirst)
            m_services.pages.leave();
        m_services.say(isFirst ? tr("None is due today.") : tr("You found %1 of %2.").arg(right).arg(at));
        return;
    }
    const auto make = [=, this] {
        auto* const page = new DrillPage(left, at, m_services.theme);
        connect(page, &DrillPage::answered, this, [this, question = left.drills[at].question](bool isRight) {
            m_services.drills.change(
                [&](DrillSchedule& kept) { kept.answer(question, isRight, m_services.today.day()); });
        });
        connect(page, &DrillPage::nextWanted, this,
                [=, this] { drill(left, at + 1, right + (page->drill().wasRight() ? 1 : 0)); });
        return page;
    };
    m_services.pages.present(make, isFirst ? Place::Top : Place::InsteadOfTop);
}

void TrainingRoutes::showDaily(std::optional<Day> day)
{
    const auto make = [this, day] {
        auto* const page = new DailyPage(day == m_services.today.day() ? std::nullopt : day, m_services);
        connect(page, &DailyPage::gameWanted, &m_play, &PlayRoutes::start);
        connect(page, &DailyPage::continueWanted, this, &TrainingRoutes::continueWanted);
        connect(page, &DailyPage::reviewWanted, this,
                [this](const SavedGame& game) { m_reviews.show(game); });
        return page;
    };
    m_services.pages.present(make, Place::OverBottom);
}

bool TrainingRoutes::compare(const SavedGame& friends)
{
    const auto own = ownGameLike(friends, m_services.games.sameDealAs(friends), m_services.settings.person());
    if (!own)
        return false;
    const auto make = [=, this] {
        auto* const page = new ComparisonPage(*own, friends, m_services.folders, m_services.theme);
        connect(page, &ComparisonPage::reviewWanted, this, [=, this](const SavedGame& game) {
            m_reviews.show(game, {.isFromElsewhere = game.record != own->record || game.seats != own->seats});
        });
        return page;
    };
    m_services.pages.present(make, Place::OverBottom);
    return true;
}

} // namespace estaminet::app
