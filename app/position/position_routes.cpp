#include "app/position/position_routes.h"

#include "app/io/record_bytes.h"
#include "app/pages/dialogs.h"
#include "app/pages/record_words.h"
#include "app/position/position_list_page.h"
#include "app/position/position_page.h"
#include "app/position/position_trial_page.h"
#include "ui/games.h"
#include "ui/position/position_words.h"

#include <QBuffer>

namespace estaminet::app {

using position::Draft;

PositionRoutes::PositionRoutes(Services& services, ReviewRoutes& reviews, TrainingRoutes& training)
    : m_services(services), m_reviews(reviews), m_training(training)
{
    connect(&services, &Services::renamed, this, [this](const Person& from, const Person& to) {
        m_services.drills.change(
            [&](DrillSchedule& schedule) { m_services.positions.renameInDrills(schedule, from, to); });
    });
}

void PositionRoutes::show()
{
    const auto make = [this] {
        auto* const page = new PositionListPage(m_services);
        connect(page, &PositionListPage::openWanted, this, &PositionRoutes::openStored);
        connect(&page->list(), &ui::PositionList::newWanted, this, [this](const ui::GameKind& kind) {
            edit(Draft::blank(kind.type, m_services.settings.options(kind.type).rules),
                 m_services.positions.newPath(kind.type.name), PageStack::Place::Top);
        });
        connect(&page->list(), &ui::PositionList::drillsWanted, this,
                [this] { m_training.drill(Drills::ofPositions(m_services.duePositions())); });
        return page;
    };
    m_services.pages.present(make, PageStack::Place::OverBottom);
}

void PositionRoutes::openStored(const QString& path)
{
    const auto bytes = GameFile::bytesOf(path);
    const auto record = bytes ? readRecord(io::asUtf8(*bytes).toStdString()) : bytes.error().error;
    if (record && isPosition(*record))
        open(*record, path);
    else
        m_services.say(record ? tr("%1 is a game, and not a position.").arg(path)
                              : RecordWords::cannotOpen(path, {record.error()}));
}

void PositionRoutes::open(const Record& record, const QString& path)
{
    const Draft::Changed draft = Draft::of(record);
    if (!draft) {
        m_services.say(tr("That position cannot be opened. %1").arg(describe(draft.error(), record)));
        return;
    }
    if (const auto doubt = RecordWords::doubt({findGameType(record.game), record}))
        m_services.say(*doubt);
    const std::optional<QString> stored = m_services.positions.pathOf(*draft, path);
    const QString own = stored.value_or(m_services.positions.newPath(record.game));
    if (!stored)
        m_services.positions.keep(own, *draft);
    edit(*draft, own, PageStack::Place::OverPapers);
}

QString PositionRoutes::describe(const position::Misfit& misfit, const Record& record)
{
    const GameType* const type = findGameType(record.game);
    if (!type)
        return RecordWords::describe(flawed(Flaw::UnknownGame, record.game));
    const RecordError& error = misfit.error;
    const bool isAboutCards = misfit.kind != position::Misfit::Kind::BadRecord;
    const bool isForbidden =
        error.fault == Fault::IllegalAction && error.round == std::ssize(record.rounds) && error.action > 0;
    if (!isAboutCards && !isForbidden)
        return RecordWords::describe(GameError{error, type, record});
    Seating seats(type->seatCount);
    for (int seat = 0; seat < type->seatCount; ++seat)
        seats[seat].name = tr("Seat %1").arg(seat).toStdString();
    const QString cause =
        isAboutCards
            ? ui::PositionWords::cause(misfit, ui::SeatNames(seats))
            : ui::PositionWords::refusalOf(record, error.action - 1, ui::kindOf(*type), ui::SeatNames(seats));
    return error.action > 0 ? tr("Action %1: %2.").arg(error.action).arg(cause) : cause + '.';
}

void PositionRoutes::change(const SavedGame& game, Moment moment, Seat seat)
{
    if (ui::kindOf(*game.type).position && moment.rounds > 0)
        edit(Draft::from(game, moment, seat), m_services.positions.newPath(game.type->name),
             PageStack::Place::Top);
}

void PositionRoutes::edit(const Draft& draft, const QString& path, PageStack::Place place)
{
    const auto kept = std::make_shared<Record>(draft.record());
    const auto make = [this, draft, path, kept] {
        auto* const page = new PositionPage(draft, m_services.theme);
        ui::PositionSession& session = page->session();
        connect(&session, &ui::PositionSession::changed, this, [this, &session, path, kept] {
            const Draft& now = session.draft();
            if (std::exchange(*kept, now.record()) == now.record())
                return;
            m_services.noteWork();
            if (now.position().mentioned().empty() && now.title().empty())
                m_services.positions.remove(path);
            else
                m_services.positions.keep(path, now);
        });
        connect(page, &PositionPage::playWanted, this, [this, &session] {
            playOn(session.draft(), session.editor().step(), PageStack::Place::Top);
        });
        connect(page, &PositionPage::pictureWanted, this, [this, &session](ui::PictureOf content) {
            QBuffer png;
            ui::pictureOf(session, content, m_services.theme).save(&png, "PNG");
            m_services.files.savePicture(tr("position"), png.data());
        });
        connect(page, &PositionPage::drillWanted, this, [this, page, path] { addDrill(*page, path); });
        connect(page, &PositionPage::deleteWanted, this, [this, page, path] { askToDelete(*page, path); });
        return page;
    };
    m_services.pages.present(make, place);
}

void PositionRoutes::playOn(const Draft& draft, int step, PageStack::Place place)
{
    const auto make = [this, draft, step, trial = draft.gameAt(step, drawNumber())] {
        auto* const table = new PositionTrialPage(trial, draft.position().knowsAllHands(), m_services.folders,
                                                  m_services.theme);
        connect(table, &PositionTrialPage::dealWanted, this,
                [this, draft, step] { playOn(draft, step, PageStack::Place::InsteadOfTop); });
        connect(table, &PlayPage::reviewWanted, this,
                [this, table](ReviewStart start) { m_reviews.show(*table->game(), start); });
        return table;
    };
    m_services.pages.present(make, place);
}

void PositionRoutes::addDrill(PositionPage& page, const QString& path)
{
    m_services.positions.keep(path, page.session().draft());
    m_services.writer.flush(); // Drills are read from their files.
    const std::string key =
        PositionStore::drillKey(path, page.session().editor().step(), m_services.settings.person());
    // A drill that was missed today is due at once.
    m_services.drills.change(
        [&](DrillSchedule& schedule) { schedule.answer(schedule.ask(key), false, m_services.today.day()); });
    m_services.say(tr("This position is now among your drills."));
}

void PositionRoutes::askToDelete(PositionPage& page, const QString& path)
{
    askBefore(page, tr("Delete the position"), tr("Delete this position for good?"), [this, path] {
        m_services.positions.remove(path);
        m_services.pages.leave();
    });
}

} // namespace estaminet::app
