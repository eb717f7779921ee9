#include "app/regulars/chalkboard_page.h"

#include "app/pages/dialogs.h"
#include "core/history/progress.h"
#include "ui/games.h"
#include "ui/regulars/contest_words.h"
#include "ui/widgets/announcer.h"

#include <QActionGroup>
#include <QRandomGenerator>

namespace estaminet::app {
namespace {

Seed drawSeed()
{
    return Seed{QRandomGenerator::system()->generate64()};
}

} // namespace

ChalkboardPage::ChalkboardPage(Person person, const regulars::Format& format, std::string id, ClubFile& club,
                               Services& services)
    : m_person(std::move(person)),
      m_format(&format),
      m_id(std::move(id)),
      m_seed(drawSeed()),
      m_club(club),
      m_services(services),
      m_history(services.games.pastGames(), Progress::gamesForRating),
      m_head(new ui::ButtonBar(300, services.theme)),
      m_board(new ui::Chalkboard(services.theme, this)),
      m_foot(new ui::ButtonBar(660, services.theme)),
      m_goOn(m_foot->row().add(tr("Sit down"), {}, [this] { goOn(); })),
      m_watch(m_foot->row().add({}, {}, [this] { emit watchWanted(*m_shown, m_shown->gamesPlayed() - 1); })),
      m_last(m_foot->row().add(tr("Last evening"), {},
                               [this] {
                                   m_id = m_lastId;
                                   rewrite();
                                   takeFocus();
                               })),
      m_giveUp(m_foot->row().add(tr("Give up…"), {}, [this] { askToGiveUp(); }))
{
    m_foot->row().add(tr("Close"), {}, [this] { emit leaveWanted(); });
    auto* const main = m_foot->findChild<ui::TableButton*>();
    main->setWeight(ui::TableButton::Weight::Main);
    addTabs();
    m_board->setReader(regulars::thePerson);
    stack(m_head);
    stack(m_board);
    stack(m_foot);
    connect(&club, &ClubFile::changed, this, &ChalkboardPage::rewrite);
    connect(&m_history, &HistoryModel::gamesChanged, this, [this] {
        if (!m_history.isComplete())
            return;
        rewrite();
        if (std::exchange(m_isWaitingToSit, false) && isVisible())
            goOn();
    });
}

void ChalkboardPage::addTabs()
{
    auto* const group = new QActionGroup(this);
    for (int key = Qt::Key_1; const regulars::Format& format : regulars::formats()) {
        QAction* const tab =
            m_head->row().add(ui::kindOf(*format.type).words().title, key++, [this, &format] {
                turnTo(format);
                takeFocus();
            });
        tab->setCheckable(true);
        m_tabs[&format] = group->addAction(tab);
    }
}

void ChalkboardPage::start()
{
    if (m_id.empty()) {
        turnTo(*m_format);
        return;
    }
    m_club.catchUp(m_id);
    rewrite();
    if (m_shown && winsCup(*m_shown))
        emit sounded(ui::Sound::Won);
}

void ChalkboardPage::takeOver(const Page& old)
{
    const auto& before = dynamic_cast<const ChalkboardPage&>(old);
    m_format = before.m_format;
    m_id = before.m_id;
    m_seed = before.m_seed;
    rewrite();
}

void ChalkboardPage::turnTo(const regulars::Format& format)
{
    const regulars::Club club = m_club.read();
    const regulars::Contest* const stored = club.contestOf(m_person, *format.type);
    m_format = &format;
    m_id = stored && !stored->isOver() ? stored->id() : std::string();
    m_club.catchUp(m_id);
    rewrite();
}

void ChalkboardPage::rewrite()
{
    const GameType& type = *m_format->type;
    const regulars::Club club = m_club.read();
    const regulars::Honours won = club.honoursOf(m_person, type);
    const auto rating = Progress(m_history.games(), type, m_person).rating();
    const regulars::Cup next =
        regulars::cupFor(type, rating ? std::optional(rating->value) : std::nullopt, won);
    const regulars::Contest* const last = club.contestOf(m_person, type);
    m_lastId = last ? last->id() : std::string();
    if (const regulars::Contest* const stored = club.find(m_id)) {
        m_shown = *stored;
    } else {
        m_id.clear();
        m_shown.reset();
        if (m_history.isComplete()) // The company depends on the rating.
            m_shown = regulars::Contest::drawn(*m_format, m_person, next,
                                               m_services.settings.options(type).rules, m_seed);
    }
    m_tabs.at(m_format)->setChecked(true);
    writeBoard(won, next);
    offerButtons();
}

void ChalkboardPage::writeBoard(const regulars::Honours& won, regulars::Cup next)
{
    if (!m_shown) {
        m_board->present(title(), {});
        return;
    }
    const ui::ContestWords words(*m_shown);
    const int played = m_shown->gamesPlayed();
    const ui::Listing cups = words.cups(won, played == 0 ? m_shown->cup : next);
    const QString before = m_board->accessibleName();
    m_board->setPortraits(words.portraits());
    m_board->present(words.title(), {played == 0 ? cups : words.standing(),
                                     played < m_shown->gameCount() ? words.draw(played) : cups});
    if (isVisible() && m_board->accessibleName() != before)
        ui::announce(*this, m_board->accessibleName());
}

void ChalkboardPage::offerButtons()
{
    const bool isNew = m_id.empty();
    const int played = isNew ? 0 : m_shown->gamesPlayed();
    if (isNew)
        m_goOn->setText(tr("Sit down"));
    else if (played == m_shown->gameCount())
        m_goOn->setText(tr("Another evening"));
    else
        m_goOn->setText(
            (m_club.storedGame(*m_shown) ? tr("Continue game %1 of %2") : tr("Play game %1 of %2"))
                .arg(played + 1)
                .arg(m_shown->gameCount()));
    m_watch->setText(tr("Watch game %1").arg(played));
    m_watch->setVisible(played > 0);
    m_last->setVisible(isNew && !m_lastId.empty());
    m_giveUp->setVisible(!isNew && played < m_shown->gameCount());
    m_foot->arrange();
}

void ChalkboardPage::goOn()
{
    if (!m_shown) {
        m_isWaitingToSit = true;
    } else if (m_shown->gamesPlayed() < m_shown->gameCount()) {
        emit playWanted(regulars::Contest(*m_shown));
    } else if (m_shown->isOver()) {
        m_seed = drawSeed();
        turnTo(*m_format);
    }
}

void ChalkboardPage::askToGiveUp()
{
    const auto giveUp = [this, id = m_id] {
        m_seed = drawSeed();
        m_club.change([&id](regulars::Club& club) { club.giveUp(id); });
        takeFocus();
    };
    askBefore(*this, title(),
              tr("Give up this evening? Its standing is wiped out. The games that you have played stay in "
                 "your history."),
              giveUp, tr("&Give up"));
}

} // namespace estaminet::app
