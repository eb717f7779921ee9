#include "app/shell/navigator.h"

#include "app/io/record_bytes.h"
#include "app/opening/opening_page.h"
#include "app/pages/dialogs.h"
#include "app/pages/record_words.h"
#include "core/history/daily.h"

namespace estaminet::app {

Navigator::Navigator(Services& services)
    : games(services),
      reviews(services),
      lessons(services, games),
      seating(services, games),
      training(services, games, reviews, lessons),
      positions(services, reviews, training),
      regulars(services, games),
      pads(services),
      m_services(services)
{
    connect(&services.pages, &PageStack::emptied, this, &Navigator::showOpening);
    connect(&games, &PlayRoutes::reviewWanted, &reviews, &ReviewRoutes::show);
    connect(&reviews, &ReviewRoutes::changeWanted, &positions, &PositionRoutes::change);
    connect(&training, &TrainingRoutes::continueWanted, this, &Navigator::openFile);
    connect(&games, &PlayRoutes::finishedAside, this, [this](const SavedGame& game) {
        showOpening();
        if (game.daily)
            training.showDaily(game.daily);
        else
            regulars.goOnFrom(game);
    });
}

void Navigator::showOpening()
{
    m_services.pages.present([this] { return makeOpening(); }, PageStack::Place::Bottom);
}

Page* Navigator::makeOpening()
{
    auto* const opening = new OpeningPage(m_services, !m_nextNumber);
    using Screen = ui::OpeningScreen;
    Screen* const screen = &opening->choices();
    connect(screen, &Screen::playWanted, this, [this](const ui::GameKind& kind) { play(kind.type); });
    connect(screen, &Screen::newGameWanted, this,
            [this](const ui::GameKind& kind) { askForNewGame(kind.type); });
    connect(screen, &Screen::lessonWanted, &lessons, &LessonRoutes::learn);
    connect(screen, &Screen::dailyWanted, this, [this] { training.showDaily(); });
    connect(screen, &Screen::drillsWanted, this, [this, opening] { training.practise(opening->due()); });
    connect(screen, &Screen::progressWanted, this, [this] { training.showProgress(); });
    connect(screen, &Screen::eveningWanted, this, [this] { regulars.show(); });
    connect(screen, &Screen::positionWanted, this, [this] { positions.show(); });
    connect(screen, &Screen::scorePadWanted, this, [this] { pads.show(); });
    connect(opening, &OpeningPage::refreshed, this,
            [this, screen] { screen->setHonours(regulars.honours()); });
    return opening;
}

void Navigator::openFile(const QString& path)
{
    if (const auto game = m_services.games.read(path))
        open(*game, path);
    else if (const auto bytes = GameFile::bytesOf(path); !bytes || !openPosition(*bytes, path))
        m_services.say(RecordWords::cannotOpen(path, game.error()));
}

void Navigator::openText(const QByteArray& text)
{
    if (const auto game = GameFile::parse(text))
        open(*game, {});
    else if (!openPosition(text, {}))
        m_services.say(
            tr("That text cannot be opened as a game. %1").arg(RecordWords::describe(game.error())));
}

bool Navigator::openPosition(const QByteArray& text, const QString& path)
{
    const auto record = readRecord(io::asUtf8(text).toStdString());
    if (!record || !isPosition(*record) || !findGameType(record->game))
        return false;
    positions.open(*record, path);
    return true;
}

void Navigator::open(const SavedGame& game, const QString& path)
{
    if (const auto doubt = RecordWords::doubt(game))
        m_services.say(*doubt);
    const std::optional<SavedGame> own = m_services.games.originalOf(game, path);
    if (own && own->result().winner) {
        reviews.show(*own);
        if (!game.result().winner)
            m_services.say(tr("You have finished this game since, so here is its review."));
    } else if (own && !game.result().winner && !own->evening.empty()) {
        regulars.goOnFrom(*own);
    } else if (own && !game.result().winner) {
        games.takeUp(game, path);
    } else if (!spoilsDaily(game, m_services.games.sameDealAs(game), m_services.today.day(),
                            m_services.settings.person())) {
        openOthers(game);
    } else {
        askBefore(
            m_services.pages, tr("The deal of the day"),
            tr("This game shows the cards of a deal of the day that you have not finished. "
               "If you look now, your own try is marked and does not count."),
            [this, game] { openOthers(game); }, tr("&Look anyway"));
    }
}

void Navigator::openOthers(const SavedGame& game)
{
    if (!game.result().winner) {
        games.takeUp(game);
        return;
    }
    m_services.games.seenDeals().change(
        [&](SeenDeals& seen) { seen.see(m_services.settings.person(), dealOf(game), game.roundsSeen()); });
    if (!training.compare(game))
        reviews.show(game, {.isFromElsewhere = true});
}

} // namespace estaminet::app
