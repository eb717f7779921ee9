#include "app/progress/daily_page.h"

#include "core/history/daily.h"
#include "ui/document/charts.h"
#include "ui/games.h"

#include <QClipboard>
#include <QGuiApplication>

namespace estaminet::app {
namespace {

ui::block::LaidTable laidTableOf(const SavedGame& deal, const ui::GameKind& kind, const QString& score)
{
    ui::block::LaidTable table{kind.words().title, {}, static_cast<int>(kind.emblem.size()), score};
    const ui::SeatNames names(deal.seats);
    for (int seat = 0; seat < names.seatCount(); ++seat) {
        if (const auto face = names.portrait(seatAt(seat)))
            table.others.emplace_back(*face, names.name(seatAt(seat)));
    }
    return table;
}

} // namespace

DailyPage::DailyPage(std::optional<Day> day, Services& services)
    : PapersPage(tr("The deal of the day"), new ui::TwoPapers(tr("The deal of the day"), services.theme)),
      m_fixedDay(day),
      m_services(services),
      m_month(io::dateOf(this->day())),
      m_person(services.settings.person())
{
    const auto addStep = [this](const QString& text, Qt::Key key, int months) {
        papers().foot().add(text, key, [this, months] {
            m_month = m_month.addMonths(months);
            rewrite();
        });
    };
    addStep(tr("Month before"), Qt::Key_Left, -1);
    addStep(tr("Month after"), Qt::Key_Right, 1);
    papers().addClose();
    connect(&services.today, &Today::turned, this, [this] {
        m_month = io::dateOf(this->day());
        m_comparisons.clear();
        readHistory();
        rewrite();
    });
    readHistory();
    rewrite();
}

void DailyPage::takeOver(const Page& old)
{
    m_month = dynamic_cast<const DailyPage&>(old).m_month;
    rewrite();
}

void DailyPage::setCovered(bool covered)
{
    if (covered) {
        m_history->stop();
        m_comparing.abandon();
    } else {
        readHistory();
    }
}

void DailyPage::readHistory()
{
    m_history = std::make_unique<HistoryModel>(m_services.games.pastGames());
    connect(m_history.get(), &HistoryModel::gamesChanged, this, [this] {
        if (!m_history->isAtWork()) {
            compare();
            rewrite();
        }
    });
}

void DailyPage::compare()
{
    QStringList names;
    for (const ui::GameKind* const kind : ui::kindsWith(&ui::GameKind::training)) {
        const GameSummary* const game = dailyIn(m_history->games(), kind->type, day(), m_person);
        if (game && game->winner && !m_comparisons.contains(&kind->type))
            names << QString::fromStdString(game->fileName);
    }
    m_comparing.run([this, names, past = m_services.games.pastGames()](
                        const std::stop_token& stop, const ui::BackgroundJob::Report& report) {
        for (const QString& name : names) {
            const auto game = past.read(name);
            const auto own = game ? Attempt::judged(*game, past.folders, stop) : std::nullopt;
            const auto masters =
                own ? Attempt::judged(playedByMaster(*game, stop), past.folders, stop) : std::nullopt;
            if (!masters)
                continue;
            report([this, both = Comparison{*own, *masters}] {
                m_comparisons.insert({both.own.game.type, both});
                rewrite();
            });
        }
    });
}

void DailyPage::rewrite()
{
    forgetNextStep();
    ui::Blocks blocks{
        ui::block::title(
            tr("The deal of %1").arg(QLocale::system().toString(io::dateOf(day()), QLocale::ShortFormat))),
        ui::block::aside(
            tr("The last few rounds of a game, with the same cards and opponents for everybody."))};
    for (const ui::GameKind* const kind : ui::kindsWith(&ui::GameKind::training))
        blocks << blocksOf(*kind);
    offerNextStep([this] {
        if (!m_history->isAtWork())
            emit leaveWanted();
    });
    papers().write(blocks, calendar());
}

ui::Blocks DailyPage::blocksOf(const ui::GameKind& kind)
{
    namespace block = ui::block;
    const ui::Block heading = block::heading(kind.words().title);
    if (const auto found = m_comparisons.find(&kind.type); found != m_comparisons.end()) {
        const Comparison& both = found->second;
        return {
            heading,
            block::sideBySide(both.own.column(tr("You")), both.masters.column(tr("The master in your seat"))),
            block::button(tr("Copy a line for friends"),
                          [this, &both] {
                              QGuiApplication::clipboard()->setText(lineForFriends(both));
                              m_services.say(tr("Copied. It gives no card away."));
                          }),
            block::button(tr("Review your game"), [this, &both] { emit reviewWanted(both.own.game); }),
            block::button(tr("See the master's game"),
                          [this, &both] { emit reviewWanted(both.masters.game); })};
    }
    if (m_history->isAtWork())
        return {heading, block::aside(tr("Reading…"))};
    const GameSummary* const game = dailyIn(m_history->games(), kind.type, day(), m_person);
    if (!game && m_fixedDay)
        return {heading, block::aside(tr("You did not play this deal."))};
    if (game && game->winner)
        return {heading, block::aside(tr("The master is playing your cards…"))};
    const SavedGame deal = dealOfTheDay(kind.type, day(), m_person);
    const Score start = kind.type.customs.dailyScore;
    //: In chalk: the score that the game begins at.
    const QString score = tr("Starts at %1–%2").arg(start[Side::Even]).arg(start[Side::Odd]);
    const auto table = [&](const QString& text, const std::function<void()>& step) {
        return ui::Blocks{block::table(text, laidTableOf(deal, kind, score), step, offerNextStep(step))};
    };
    if (!game)
        return table(tr("Play today's %1").arg(kind.words().title), [this, deal] { emit gameWanted(deal); });
    return table(tr("Continue today's %1").arg(kind.words().title),
                 [this, path = m_services.games.pastGames().pathOf(QString::fromStdString(game->fileName))] {
                     emit continueWanted(path);
                 });
}

ui::Blocks DailyPage::calendar() const
{
    const std::set<Day> all = daysPlayed(m_history->games(), m_person);
    std::set<QDate> played;
    QStringList days;
    for (const QDate date : all | std::views::transform(io::dateOf)) {
        played.insert(date);
        if (date.year() == m_month.year() && date.month() == m_month.month())
            days << QString::number(date.day());
    }
    const int streak = streakOf(all, day());
    return {
        ui::block::calendar(tr("Days played: %1").arg(days.empty() ? "0" : days.join(", ")), m_month,
                            io::dateOf(day()), played),
        ui::block::strong(streak > 1 ? tr("%n day(s) in a row", nullptr, streak) : QString()),
        ui::block::heading(tr("When you have played")),
        ui::block::text(tr("The day is chalked up, and you see what the master made of your cards.")),
        ui::block::text(tr("Open or paste a friend's game of the same deal, and it is set beside yours."))};
}

QString DailyPage::lineForFriends(const Comparison& comparison) const
{
    const Attempt& own = comparison.own;
    QStringList parts{"Estaminet", ui::kindOf(*own.game.type).words().title,
                      QString::fromStdString(toString(day())), own.result(),
                      tr("accuracy %1, the master's %2").arg(own.accuracy(), comparison.masters.accuracy())};
    if (own.hadHelp())
        parts << tr("With help");
    return parts.join(" · ");
}

} // namespace estaminet::app
