#include "ui/pad/evening_words.h"

#include "core/evening/csv.h"
#include "ui/reasons/figures.h"

#include <QCollator>
#include <QDate>
#include <QLocale>

#include <algorithm>

namespace estaminet::ui {
namespace {

QString figure(double value)
{
    return QLocale().toString(value, 'g', 8);
}

evening::CsvRow csvHeadings(const QStringList& headings)
{
    evening::CsvRow row;
    for (const QString& heading : headings)
        row.emplace_back(heading.toStdString());
    return row;
}

evening::CsvRow csvRowOf(const evening::Ranked& line, const QString& names)
{
    return {1.0 * line.place, names.toStdString(), line.wins,
            line.difference,  1.0 * line.played,   1.0 * line.satOut};
}

} // namespace

QString EveningWords::name(evening::Who who) const
{
    if (!m_evening.people[who].name.empty())
        return QString::fromStdString(m_evening.people[who].name);
    for (const evening::EveningGame& game : m_evening.games) {
        for (const evening::Table& table : game.tables) {
            if (const auto seat = std::ranges::find(table.seats, who); seat != table.seats.end())
                return tr("Player %1").arg(seat - table.seats.begin() + 1);
        }
    }
    return tr("Player %1").arg(who + 1);
}

QString EveningWords::names(const std::vector<evening::Who>& people) const
{
    QStringList all;
    for (const evening::Who who : people)
        all << name(who);
    const QString last = all.takeLast();
    return all.empty() ? last : tr("%1 and %2").arg(all.join(", "), last);
}

Seating EveningWords::seatingAt(const evening::Table& table) const
{
    Seating seats;
    for (const evening::Who who : table.seats)
        seats.push_back({m_evening.people[who].name});
    return seats;
}

QString EveningWords::tableName(evening::TableId id)
{
    return tr("Game %1, table %2").arg(id.game + 1).arg(id.table + 1);
}

QString EveningWords::title() const
{
    return m_evening.title.empty() ? tr("Card evening") : QString::fromStdString(m_evening.title);
}

QString EveningWords::titleAndDate() const
{
    return m_evening.date ? title() + " · " + date(*m_evening.date) : title();
}

QString EveningWords::length() const
{
    return m_evening.deals ? tr("%n deal(s) a game", nullptr, *m_evening.deals) : tr("Games are played out");
}

QString EveningWords::date(Day day)
{
    return QLocale().toString(QDate(1970, 1, 1).addDays(day.time_since_epoch().count()), u"d MMMM yyyy");
}

QString EveningWords::rule()
{
    return tr("By games won, then by the difference in score.");
}

Listing::Row EveningWords::rowOf(const evening::Ranked& line, const QString& names)
{
    const QString place = QString::number(line.place);
    const QString spoken = line.isTied ? tr("Place %1, tied: %4. Won %2, difference %3.")
                                       : tr("Place %1: %4. Won %2, difference %3.");
    return {line.isTied ? place + '=' : place,
            names,
            {figure(line.wins), Figures::withSign(line.difference)},
            line.people,
            spoken.arg(place, figure(line.wins), Figures::withSign(line.difference), names)};
}

Listing EveningWords::standing() const
{
    const evening::Standing ranked = standingOf(m_evening);
    const auto any = [&](auto holds) { return std::ranges::any_of(ranked, holds); };
    Listing listing{tr("Standing"), {tr("Won", "games won"), "+/−"}, {}, 1, {}, rule()};
    const bool isBegun = any([](const evening::Ranked& line) { return line.played > 0; });
    for (const evening::Ranked& line : ranked) {
        const QString who = names(line.people);
        listing.rows.push_back(isBegun ? rowOf(line, who) : Listing::Row{{}, who, {}, line.people, who});
    }
    if (!isBegun) {
        listing.columns.clear();
        listing.note = tr("No game is finished yet.");
    }
    if (const int missing = tablesNotCounted(m_evening); isBegun && missing > 0)
        listing.note = tr("%n table(s) not yet counted.", nullptr, missing);
    if (m_evening.deals || any([](const evening::Ranked& line) { return line.level > 0; }))
        listing.smallPrint += ' ' + tr("A level game is half a win.");
    if (any([](const evening::Ranked& line) { return line.satOut > 0; }))
        listing.smallPrint += ' ' + tr("A game sat out counts as the average of your own games.");
    return listing;
}

Listing EveningWords::season(const evening::Standing& season)
{
    Listing listing{tr("Season"), {tr("Evenings"), tr("Won", "games won"), "+/−"}, {}, 1, {}, rule()};
    for (const evening::Ranked& line : season) {
        Listing::Row& row =
            listing.rows.emplace_back(rowOf(line, QString::fromStdString(line.names.front())));
        row.figures.prepend(QString::number(line.evenings));
        row.spoken += ' ' + tr("%n evening(s).", nullptr, line.evenings);
    }
    if (season.empty())
        listing.note = tr("No game is finished yet.");
    return listing;
}

QString EveningWords::scoreOf(const evening::ScoreSheet& sheet, Side side) const
{
    if (sheet.isBlank())
        return {};
    const QString score = QString::number(resultOf(m_evening, sheet).score[side]);
    // A penalty is written the way that it moves the score.
    const int forfeit = m_evening.scoring->countsDown() ? sheet.penalty[side] : -sheet.penalty[side];
    return forfeit == 0 ? score : score + Figures::withSign(forfeit);
}

QString EveningWords::progressOf(const evening::ScoreSheet& sheet) const
{
    const evening::TableResult result = resultOf(m_evening, sheet);
    if (sheet.isThrownAway)
        return tr("Thrown away");
    if (result.isOver)
        return result.winner() ? tr("Finished") : tr("Level");
    return result.rounds == 0 ? tr("No result yet") : tr("Round %1").arg(result.rounds + 1);
}

Listing EveningWords::draw(int game) const
{
    const evening::EveningGame& drawn = m_evening.games[game];
    Listing listing{.heading = tr("Tables for game %1").arg(game + 1),
                    .rowsPerEntry = 2,
                    .between = tr("vs", "against, between two sides")};
    for (int number = 1; const evening::Table& table : drawn.tables) {
        for (const Side side : bothSides) {
            Listing::Row& row = listing.rows.emplace_back();
            row.people = table.peopleOn(side);
            row.names = names(row.people);
            if (drawn.isBegun())
                row.figures << scoreOf(table.sheet, side);
        }
        Listing::Row& first = listing.rows[listing.rows.size() - 2];
        first.mark = QString::number(number++);
        first.spoken = tr("Table %1: %2 against %3.").arg(first.mark, first.names, listing.rows.back().names);
    }
    if (drawn.isBegun())
        listing.columns << QString();
    if (!drawn.out.empty())
        listing.note = tr("Sitting out: %1").arg(names(drawn.out));
    return listing;
}

Listing EveningWords::whoSitsWhere(int game) const
{
    Listing listing{tr("Who sits where in game %1").arg(game + 1), {tr("Table")}};
    for (int number = 1; const evening::Table& table : m_evening.games[game].tables) {
        for (const evening::Who who : table.seats)
            listing.rows.push_back({{}, name(who), {QString::number(number)}});
        ++number;
    }
    for (const evening::Who who : m_evening.games[game].out)
        listing.rows.push_back({{}, name(who), {"–"}});
    std::ranges::sort(listing.rows, QCollator(), &Listing::Row::names);
    return listing;
}

std::string EveningWords::standingCsv() const
{
    std::vector<evening::CsvRow> rows{csvHeadings(
        {tr("Place"), tr("Name"), tr("Won", "games won"), tr("Difference"), tr("Played"), tr("Sat out")})};
    for (const evening::Ranked& line : standingOf(m_evening))
        rows.push_back(csvRowOf(line, names(line.people)));
    return evening::csvOf(rows);
}

std::string EveningWords::seasonCsv(const evening::Standing& season)
{
    std::vector<evening::CsvRow> rows{
        csvHeadings({tr("Place"), tr("Name"), tr("Won", "games won"), tr("Difference"), tr("Played"),
                     tr("Sat out"), tr("Evenings")})};
    for (const evening::Ranked& line : season)
        rows.emplace_back(csvRowOf(line, QString::fromStdString(line.names.front())))
            .emplace_back(1.0 * line.evenings);
    return evening::csvOf(rows);
}

QString EveningWords::refusal(const evening::PeopleError& error)
{
    using enum evening::PeopleError::Cause;
    const QString name = QString::fromStdString(error.name);
    switch (error.cause) {
    case NoName: return tr("A name is needed.");
    case SameName: return tr("Two people are called %1. Add an initial to one of them.").arg(name);
    case TooMany: return tr("An evening takes %1 people at most.").arg(evening::mostPeople);
    case NoPartner: return tr("%1 has no partner.").arg(name);
    }
    return {};
}

} // namespace estaminet::ui
