#include "app/progress/progress_page.h"

#include "app/progress/progress_words.h"
#include "ui/games.h"
#include "ui/scene/own_hand.h"
#include "ui/widgets/announcer.h"

#include <QActionGroup>
#include <QShortcut>

#include <set>

namespace estaminet::app {
namespace {

const ui::GameKind* trainedKindAfter(const ui::GameKind* kind)
{
    const std::vector<const ui::GameKind*> kinds = ui::kindsWith(&ui::GameKind::training);
    return kinds[(std::ranges::find(kinds, kind) - kinds.begin() + 1) % kinds.size()];
}

std::vector<ui::Face> handIn(const Drill& drill)
{
    const SavedGame& game = drill.game;
    const auto table = ui::adapterFor(game);
    table->setViewpoint({game.home(), Viewpoint::Hands::Own});
    std::vector<ui::Face> hand;
    std::ranges::transform(ui::ownCardsIn(table->scene(false)), std::back_inserter(hand),
                           &ui::PlacedCard::face);
    return hand;
}

} // namespace

ProgressPage::ProgressPage(Place place, Services& services)
    : PapersPage(tr("Progress"), new ui::TwoPapers(tr("Progress"), services.theme)),
      m_place(std::move(place)),
      m_services(services),
      m_list(new HistoryList(services.theme))
{
    m_list->setParent(&papers());
    m_list->hide();
    for (int at = 0;
         const QString& name : {tr("Rating"), tr("Training"), tr("Leaks and results"), tr("Games")}) {
        const auto tab = static_cast<Tab>(at++);
        m_tabs << papers().addTab(name, [this, tab] { moveTo({tab, m_place.kind, m_place.person}); });
    }
    m_tabs[static_cast<int>(m_place.tab)]->setChecked(true);
    auto* const kinds = new QActionGroup(this);
    for (const ui::GameKind* const kind : ui::kindsWith(&ui::GameKind::training)) {
        m_kinds[kind] = kinds->addAction(papers().foot().add(
            kind->words().title, {}, [this, kind] { moveTo({m_place.tab, kind, m_place.person}); }));
        m_kinds[kind]->setCheckable(true);
    }
    connect(new QShortcut(Qt::Key_G, this), &QShortcut::activated, this,
            [this] { moveTo({m_place.tab, trainedKindAfter(m_place.kind), m_place.person}); });
    m_otherPerson = papers().foot().add({}, Qt::Key_N, [this] {
        const std::vector<Person> all = people();
        moveTo({m_place.tab, m_place.kind,
                all[(std::ranges::find(all, m_place.person) - all.begin() + 1) % all.size()]});
    });
    papers().addClose();
    setTabOrder(papers().focusProxy(), m_list);
    connect(m_list, &HistoryList::replayWanted, this,
            [this](const QString& path) { emit reviewWanted(path, {}); });
    connect(&services.today, &Today::turned, this, &ProgressPage::rewrite);
    connect(m_list, &HistoryList::continueWanted, this, &ProgressPage::continueWanted);
    readHistory();
}

void ProgressPage::takeOver(const Page& old)
{
    m_place = dynamic_cast<const ProgressPage&>(old).m_place;
    m_tabs[static_cast<int>(m_place.tab)]->setChecked(true);
    rewrite();
}

void ProgressPage::setCovered(bool covered)
{
    if (covered)
        m_history->stop();
    else
        readHistory();
}

void ProgressPage::readHistory()
{
    m_schedule = m_services.drills.read();
    auto history = std::make_unique<HistoryModel>(m_services.games.pastGames(), HistoryModel::allGames);
    m_list->setModel(*history);
    m_history = std::move(history);
    connect(m_history.get(), &HistoryModel::gamesChanged, this, &ProgressPage::rewrite);
    connect(m_history.get(), &HistoryModel::deleted, this, [this](const GameSummary& game) {
        m_services.games.forget(QString::fromStdString(game.fileName));
        if (game.daily || !game.winner) // Deleting a try does not make its cards new.
            m_services.games.seenDeals().change([&game](SeenDeals& seen) { seen.see(game); });
    });
    if (papers().words().isEmpty())
        rewrite();
}

void ProgressPage::moveTo(Place place)
{
    m_place = std::move(place);
    rewrite();
    ui::announce(*this, m_place.tab == Tab::Games ? tr("Past games") : papers().words().section('\n', 0, 1));
}

/// In an order that stays while one steps through them.
std::vector<Person> ProgressPage::people() const
{
    const std::vector<Person> played = peopleIn(m_history->games());
    std::set<Person> all{m_place.person, m_services.settings.person()};
    all.insert(played.begin(), played.end());
    return {all.begin(), all.end()};
}

void ProgressPage::rewrite()
{
    const bool isPersonal = m_place.tab != Tab::Games;
    forgetNextStep();
    for (const auto& [kind, action] : m_kinds) {
        action->setChecked(kind == m_place.kind);
        action->setVisible(isPersonal);
    }
    m_otherPerson->setText(
        tr("Player: %1").arg(ui::SeatNames({{m_place.person.name()}}).shortened().name(Seat{0})));
    m_otherPerson->setVisible(isPersonal && people().size() > 1);
    if (!isPersonal) {
        papers().showInstead(*m_list);
        return;
    }

    const Progress progress(m_history->games(), m_place.kind->type, m_place.person);
    const ProgressWords words(*m_place.kind, progress);
    const auto show = [this](const std::string& name, Moment at) {
        emit reviewWanted(m_services.games.pastGames().pathOf(QString::fromStdString(name)), at);
    };
    ui::Blocks left;
    ui::Blocks right;
    switch (m_place.tab) {
    case Tab::Rating:
        left = words.standing() + nextGame(progress) + words.change();
        right = biggestLeak(progress) + words.luckAndSkill();
        break;
    case Tab::Training:
        left = drillsAndLessons(progress);
        right = puzzles();
        break;
    default:
        left = words.leaks(show) + words.tendencies();
        right = words.results(statisticsOf(m_history->games(), m_place.kind->type, m_place.person));
    }
    if (const auto trouble = m_history->trouble())
        left.insert(1, ui::block::strong(*trouble));
    papers().write(left, right);
}

ui::Blocks ProgressPage::nextGame(const Progress& progress)
{
    const GameType& type = m_place.kind->type;
    const auto rating = progress.rating();
    const Level next = rating ? nextOpponent(type, rating->value) : GameOptions::usualOpponent(type);
    return {stepButton(tr("Play your next opponent: %1").arg(ui::SeatNames::levelName(next)),
                       [this, next] { emit gameWanted(next); })};
}

ui::Blocks ProgressPage::biggestLeak(const Progress& progress)
{
    namespace block = ui::block;
    ui::Blocks blocks{block::title(tr("Your biggest leak"))};
    const std::vector<Progress::LeakTotal> leaks = progress.leaks();
    const std::vector<ui::LeakWords> words = m_place.kind->training->words().leaks;
    if (leaks.empty()) {
        ui::Blocks tile;
        for (int leak = 0; tile.empty() && leak < std::ssize(words); ++leak)
            tile = easiestPuzzleTile(tr("Try a puzzle"), static_cast<training::Leak>(leak));
        return blocks
               << block::text(tr(
                      "The kind of mistake that costs you most will show here, with puzzles to practise it."))
               << tile;
    }
    const Progress::LeakTotal& worst = leaks.front();
    return blocks << block::strong(words.at(static_cast<int>(worst.leak)).name)
                  << block::aside(tr("%n mistake(s) of this kind in your latest games.", nullptr,
                                     static_cast<int>(worst.examples.size())))
                  << easiestPuzzleTile(tr("Practise it"), worst.leak);
}

ui::Blocks ProgressPage::easiestPuzzleTile(const QString& text, training::Leak leak)
{
    for (const training::Difficulty difficulty : training::allDifficulties) {
        if (ui::Blocks tile = puzzleTile(text, leak, difficulty); !tile.empty())
            return tile;
    }
    return {};
}

ui::Blocks ProgressPage::puzzleTile(const QString& text, training::Leak leak, training::Difficulty difficulty)
{
    const Sitting sitting = Drills::ofPuzzles(*m_place.kind, leak, difficulty, m_place.person, m_schedule);
    if (sitting.drills.empty())
        return {};
    return {stepTile(text, handIn(sitting.drills.front()), [this, sitting] { emit drillsWanted(sitting); })};
}

ui::Blocks ProgressPage::drillsAndLessons(const Progress& progress)
{
    namespace block = ui::block;
    const ui::GameKind& kind = *m_place.kind;
    const std::vector<DueMistake> due = dueMistakes(progress, m_schedule, m_services.today.day());
    const Sitting sitting = Drills::ofMistakes(due, m_services.games.pastGames(), m_services.today.day());
    ui::Blocks blocks{
        block::title(tr("Training in %1").arg(kind.words().title)),
        block::heading(tr("My mistakes")),
        block::aside(tr("Your costliest mistakes come back with other suits, at growing intervals, until you "
                        "know them.")),
        sitting.drills.empty()
            ? block::text(tr("None is due today."))
            : stepTile(tr("%n drill(s) due", nullptr, static_cast<int>(due.size())),
                       handIn(sitting.drills.front()), [this, sitting] { emit drillsWanted(sitting); }),
        block::heading(tr("Lessons")),
        block::button(tr("Learn to play"), [this, &kind] { emit lessonWanted(kind.coaching.lesson); }),
        block::button(tr("Tactics"), [this, &kind] { emit lessonWanted(kind.training->tactics); })};
    if (kind.training->makeStudy)
        blocks << block::button(kind.training->words().study, [this] { emit studyWanted(); });
    return blocks;
}

ui::Blocks ProgressPage::puzzles()
{
    const std::vector<ui::LeakWords> leaks = m_place.kind->training->words().leaks;
    ui::Blocks blocks{
        ui::block::heading(tr("Puzzles")),
        ui::block::aside(tr("Positions from the masters' games, each with one clearly best move."))};
    for (auto leak = leaks.begin(); leak != leaks.end(); ++leak) {
        if (std::ranges::find(leaks, leak->theme, &ui::LeakWords::theme) != leak)
            continue; // Leaks may share a theme.
        for (const training::Difficulty difficulty : training::allDifficulties) {
            blocks << puzzleTile(tr("%1: %2").arg(leak->theme, Drills::nameOf(difficulty)),
                                 static_cast<training::Leak>(leak - leaks.begin()), difficulty);
        }
    }
    return blocks;
}

} // namespace estaminet::app
