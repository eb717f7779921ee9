#include "ui/regulars/contest_words.h"

#include "ui/games.h"
#include "ui/pad/evening_words.h"
#include "ui/reasons/figures.h"

#include <QLocale>

#include <ranges>

namespace estaminet::ui {

using regulars::Compared;
using regulars::Cup;
using regulars::ownSide;
using regulars::thePerson;

ContestWords::ContestWords(const regulars::Contest& contest) : m_contest(contest), m_named(resultsOf(contest))
{
    for (std::size_t who = 0; who < contest.people.size(); ++who)
        m_named.people[who].name = SeatNames({contest.people[who]}).shortened().name(Seat{0}).toStdString();
}

QString ContestWords::name(Cup cup)
{
    switch (cup.top) {
    case Level::Amateur: return tr("Back Room Cup");
    case Level::Steady: return tr("Harvest Cup");
    case Level::Regular: return tr("Village Cup");
    case Level::Keen: return tr("Fair Cup");
    case Level::Veteran: return tr("Harbour Cup");
    case Level::Expert: return tr("Town Cup");
    case Level::Master: return tr("Masters' Cup");
    case Level::Reader: return tr("Golden Cup");
    default: return tr("Kitchen Cup");
    }
}

QString ContestWords::honours(const GameType& type, const regulars::Honours& won)
{
    const std::optional<Cup> best = regulars::bestOf(type, won);
    if (!best)
        return {};
    const QString words = tr("Winner of the %1 in %2").arg(name(*best), kindOf(type).words().title);
    return won.at(*best) > 1 ? words + QString(" (×%1)").arg(won.at(*best)) : words;
}

QString ContestWords::title() const
{
    const QString cup = name(m_contest.cup);
    if (winsCup(m_contest))
        return tr("You win the %1!").arg(cup);
    if (!m_contest.isOver())
        return tr("Card evening for the %1").arg(cup);
    const evening::Standing standing = standingOf(m_contest);
    const auto own = std::ranges::find(standing, std::vector{thePerson}, &evening::Ranked::people);
    return tr("%1: you finish in place %2 of %3").arg(cup).arg(own->place).arg(standing.size());
}

QString ContestWords::gameOf(int game) const
{
    return tr("Game %1 of %2").arg(game + 1).arg(m_contest.gameCount());
}

QString ContestWords::holders(regulars::TableId id) const
{
    return EveningWords(m_named).names(m_named[id].peopleOn(ownSide));
}

QString ContestWords::outcome(const Compared& table)
{
    const auto& [winners, gain, cardPoints] = table.result;
    const bool wonGame = table.gameWinners == ownSide;
    if (table.stage == Compared::Stage::Unknown)
        return tr("still playing");
    if (table.stage == Compared::Stage::EndedBefore)
        return wonGame ? tr("had won already") : tr("had lost already");
    if (cardPoints) {
        const QString won = table.gameWinners ? tr("%1–%2, game won") : tr("won %1–%2");
        const QString lost = table.gameWinners ? tr("%1–%2, game lost") : tr("lost %1–%2");
        const QString words = winners == ownSide ? won : winners ? lost : tr("tied %1–%2");
        return words.arg((*cardPoints)[ownSide]).arg((*cardPoints)[opposing(ownSide)]);
    }
    if (table.gameWinners)
        return wonGame ? tr("won the game") : tr("lost the game");
    if (!winners)
        return tr("no points");
    return winners == ownSide ? tr("won %n point(s)", nullptr, gain) : tr("lost %n point(s)", nullptr, gain);
}

evening::Who ContestWords::hostOf(Cup cup) const
{
    return static_cast<int>(m_contest.people.size()) + placeOf(cup.top);
}

std::map<evening::Who, Portrait> ContestWords::portraits() const
{
    std::map<evening::Who, Portrait> faces;
    for (evening::Who who = thePerson + 1; who < std::ssize(m_contest.people); ++who)
        faces[who] = *SeatNames({m_contest.people[who]}).portrait(Seat{0});
    for (const Cup cup : regulars::cupsOf(*m_contest.format->type))
        faces[hostOf(cup)] = {cup.top};
    return faces;
}

QString ContestWords::caveat() const
{
    if (m_contest.gamesCounted() < m_contest.gamesPlayed())
        return tr("The other tables are still playing.");
    if (m_contest.wasHelped)
        return tr("You had help or had seen the cards, so this evening wins you no cup.");
    return {};
}

QString ContestWords::latestGame() const
{
    const int game = m_contest.gamesCounted() - 1;
    if (game < 0)
        return {};
    QStringList leads;
    for (const evening::Table& table : m_named.games[game].tables)
        leads << Figures::withSign(resultOf(m_named, table.sheet).differenceOf(ownSide), 0);
    const QString own = leads.takeAt(regulars::ownTable);
    return tr("Game %1 ended %2 for you, and %3 elsewhere. Points: %4 of %5.")
        .arg(game + 1)
        .arg(own, leads.join(", "))
        .arg(regulars::earnedBy(m_named, {game, regulars::ownTable}, ownSide).points)
        .arg(regulars::pointsForBetter * (m_contest.tableCount() - 1));
}

Listing ContestWords::standing() const
{
    const evening::Standing ranked = standingOf(m_contest);
    Listing listing{.heading = m_contest.isOver() ? tr("Final standing") : tr("Standing"),
                    .columns = {tr("Points"), "+/−"},
                    .note = caveat(),
                    .smallPrint =
                        tr("2 points for each table that did worse with the same cards, 1 if level.")};
    for (const evening::Ranked& line : ranked) {
        const QString place = QString::number(line.place);
        const QString who = EveningWords(m_named).names(line.people);
        const QString points = QString::number(line.wins);
        const QString difference = Figures::withSign(line.difference, 1);
        const QString spoken = line.isTied ? tr("Place %1, tied: %4. Points %2, difference %3.")
                                           : tr("Place %1: %4. Points %2, difference %3.");
        listing.rows.push_back({line.isTied ? place + '=' : place,
                                who,
                                {points, difference},
                                line.people,
                                spoken.arg(place, points, difference, who)});
    }
    return listing;
}

Listing ContestWords::draw(int game) const
{
    Listing listing = EveningWords(m_named).draw(game);
    listing.note = latestGame();
    if (game == 0)
        listing.smallPrint =
            tr("%n short game(s), without hints or undo. All tables play the same cards, and the "
               "side written first holds yours.",
               nullptr, m_contest.gameCount());
    return listing;
}

Listing ContestWords::cups(const regulars::Honours& won, Cup next) const
{
    const GameType& type = *m_contest.format->type;
    const std::vector<Cup> all = regulars::cupsOf(type);
    const std::vector<Level> levels = regulars::levelsOf(type, next);
    Listing listing{.heading = tr("The cups"),
                    .columns = {won.empty() ? QString() : tr("Won", "cups won")},
                    .note = next == all.back() ? tr("No company is stronger than this.")
                                               : tr("Come first to win the cup and go up."),
                    .smallPrint = tr("The company for the %1 is rated from %2 to %3.")
                                      .arg(name(next))
                                      .arg(type.ratings.at(levels.back()))
                                      .arg(type.ratings.at(levels.front()))};
    if (m_contest.isOver())
        listing.note = latestGame() + '\n' + tr("Your next evening is for the %1.").arg(name(next));
    for (const Cup cup : std::views::reverse(all)) {
        const int times = won.contains(cup) ? won.at(cup) : 0;
        QStringList spoken{name(cup)};
        if (times > 0)
            spoken << tr("won %n time(s)", nullptr, times);
        if (cup == next)
            spoken << tr("your next");
        listing.rows.push_back({cup == next ? "›" : "",
                                name(cup),
                                {times > 0 ? QString("×%1").arg(times) : ""},
                                {cup == next ? thePerson : hostOf(cup)},
                                spoken.join(", ")});
    }
    return listing;
}

} // namespace estaminet::ui
