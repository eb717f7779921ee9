#include "app/progress/progress_words.h"

#include "app/io/dates.h"
#include "ui/document/paper_style.h"
#include "ui/document/pictures.h"
#include "ui/document/tiles.h"
#include "ui/reasons/figures.h"

#include <ranges>

namespace estaminet::app {
namespace {

namespace block = ui::block;
using ui::Figures;

constexpr qreal ratingChartHeight = 130;

QDate dayOf(Time started)
{
    return io::dateTimeOf(started).date();
}

QString dateOf(const GameSummary& game)
{
    return QLocale::system().toString(dayOf(game.started), QLocale::ShortFormat);
}

} // namespace

ui::Blocks ProgressWords::standing() const
{
    const auto rating = m_progress.rating();
    std::vector<block::Rung> rungs;
    rungs.reserve(m_kind.type.levels.size());
    for (const Level level : m_kind.type.levels)
        rungs.push_back({{level}, ui::SeatNames::levelName(level), m_kind.type.ratings.at(level)});
    ui::Blocks blocks{block::title(tr("Your rating in %1").arg(m_kind.words().title))};
    if (rating) {
        blocks << block::title(QString("%1 ± %2").arg(rating->value).arg(rating->margin));
    } else if (m_progress.unjudged() == 0) {
        blocks << block::strong(tr("It needs about %n more game(s).", nullptr, m_progress.gamesToRating()))
               << block::text(tr("Then you take your place among the regulars here."));
    }
    if (m_progress.unjudged() > 0)
        blocks << block::aside(tr("%n game(s) still being judged…", nullptr, m_progress.unjudged()));
    return blocks << block::ladder(rungs, tr("You"), rating ? std::optional(rating->value) : std::nullopt);
}

ui::Blocks ProgressWords::change() const
{
    const auto rating = m_progress.rating();
    if (!rating) {
        return {block::text(tr("Your rating will be drawn here, game by game.")),
                block::curve(tr("An empty chart"), emptyRatingChart(), ratingChartHeight),
                block::aside(tr("It comes from your decisions, not from winning. Only your own unaided first "
                                "moves on new cards count."))};
    }
    return {ratingChart(),
            block::aside(tr("From the quality of %n decision(s) in your latest games, so luck plays no part. "
                            "Only your own unaided first moves on new cards count.",
                            nullptr, rating->decisions))};
}

block::Curve ProgressWords::emptyRatingChart() const
{
    block::Curve curve;
    for (const Level level : m_kind.type.levels)
        curve.guides.push_back({1.0 * m_kind.type.ratings.at(level), ui::SeatNames::levelName(level)});
    curve.lowest = curve.guides.front().value;
    curve.highest = curve.guides.back().value;
    return curve;
}

ui::Block ProgressWords::ratingChart() const
{
    const int now = m_progress.rating()->value;
    const std::span<const Progress::Game> all = m_progress.games();
    const std::span rated(
        std::ranges::find_if(all, [](const Progress::Game& game) { return game.ratingAfter.has_value(); }),
        all.end());
    block::Curve curve{.guides = emptyRatingChart().guides,
                       .first = dayOf(rated.front().summary->started),
                       .last = dayOf(m_progress.games().back().summary->started),
                       .lowest = now - 220.0,
                       .highest = now + 220.0};
    for (const Progress::Game& game : rated) {
        if (game.ratingAfter)
            curve.points.push_back({1.0 * game.ratingAfter->value, 1.0 * game.ratingAfter->margin});
    }
    return block::curve(
        tr("Your rating over time, from %1 to %2").arg(rated.front().ratingAfter->value).arg(now), curve,
        ratingChartHeight);
}

ui::Blocks ProgressWords::luckAndSkill() const
{
    constexpr std::size_t gamesShown = 20;
    QList<block::LuckAndSkill> columns;
    QStringList lines;
    for (const Progress::Game& game :
         m_progress.recent().last(std::min(gamesShown, m_progress.recent().size()))) {
        const std::optional<Side> winner = game.summary->winner;
        const bool won = winner == sideOf(game.seat);
        const QString result = won ? tr("Won") : winner ? tr("Lost") : tr("Unfinished");
        //: One letter for a game that was won.
        const QString letter = won ? tr("W") : tr("L", "One letter for a game that was lost.");
        columns.append({game.performance->luck, game.performance->pointsLost(), winner ? letter : QString()});
        lines << tr("%1, %2: luck %3, mistakes %4")
                     .arg(dateOf(*game.summary), result)
                     .arg(qRound(game.performance->luck))
                     .arg(-qRound(game.performance->pointsLost()));
    }
    return {block::heading(tr("Luck and skill, game by game")),
            block::luckAndSkill(lines.empty() ? tr("An empty chart") : lines.join('\n'), tr("The cards"),
                                tr("Your mistakes"), columns),
            block::aside(tr("What each did to your outlook, in percentage points."))};
}

ui::Blocks ProgressWords::leaks(const std::function<void(const std::string&, Moment)>& show) const
{
    ui::Blocks blocks{block::title(tr("Your leaks in %1").arg(m_kind.words().title))};
    const std::vector<Progress::LeakTotal> totals = m_progress.leaks();
    blocks << block::aside(
        tr("What each kind of mistake costs you a game, in percentage points of your outlook."));
    const ui::TrainingWords words = m_kind.training->words();
    if (totals.empty()) {
        blocks << block::text(tr("No mistakes have been found yet."));
        for (const ui::LeakWords& leak : words.leaks)
            blocks << block::gauge(leak.name, QString(), 0, ui::colour::redInk);
    }
    for (const Progress::LeakTotal& total : totals) {
        blocks << block::gauge(words.leaks.at(static_cast<int>(total.leak)).name,
                               Figures::tenths(total.pointsPerGame),
                               total.pointsPerGame / totals.front().pointsPerGame, ui::colour::redInk);
        for (const auto& [game, mistake] : total.examples | std::views::take(2)) {
            blocks << block::button(tr("%1, round %2: %3")
                                        .arg(dateOf(*game))
                                        .arg(mistake.at.rounds)
                                        .arg(Figures::points(mistake.points)),
                                    [show, name = game->fileName, at = mistake.at] { show(name, at); });
        }
    }
    return blocks;
}

ui::Blocks ProgressWords::tendencies() const
{
    ui::Blocks blocks;
    for (const auto& [tendency, frequency] : m_progress.tendencies()) {
        blocks << block::heading(m_kind.training->words().tendencies.at(static_cast<int>(tendency)))
               << block::gauge(tr("You"), 1.0 * frequency.shown / frequency.occasions, ui::colour::blueInk)
               << block::gauge(tr("The master, in the same %n position(s)", nullptr, frequency.occasions),
                               frequency.advised / frequency.occasions, ui::paper_style::green);
    }
    return blocks;
}

ui::Blocks ProgressWords::results(const std::vector<Statistics>& statistics) const
{
    ui::Blocks blocks;
    for (const Statistics& totals : statistics)
        blocks << resultsAgainst(totals);
    if (blocks.empty()) {
        blocks << block::text(tr("Finish a game against the computer, and your form shows here."))
               << resultsAgainst({.level = GameOptions::usualOpponent(m_kind.type)});
    }
    blocks.prepend(block::title(tr("Your results in %1").arg(m_kind.words().title)));
    return blocks;
}

ui::Blocks ProgressWords::resultsAgainst(const Statistics& totals) const
{
    const auto count = [](const QString& label, int number) {
        return block::figure(label, QString::number(number));
    };
    const QString streak = totals.streak < 0 ? tr("%n loss(es)", nullptr, -totals.streak)
                                             : tr("%n win(s)", nullptr, totals.streak);
    ui::Blocks blocks{
        block::heading(ui::SeatNames::levelName(totals.level)),
        block::sideBySide({count(tr("Games won"), totals.won), count(tr("Games lost"), totals.lost),
                           count(tr("Left unfinished"), totals.unfinished)},
                          {count(tr("With help, not counted"), totals.helped),
                           block::figure(tr("Streak"), streak), count(tr("Best streak"), totals.bestStreak)}),
        block::figure(m_kind.words().venturesTitle,
                      tr("%1 of %2").arg(totals.ventures.paid).arg(totals.ventures.made))};
    if (totals.form.size() < 2)
        return blocks;
    block::Curve curve{
        .guides = {{0, Figures::percent(0)}, {0.5, Figures::percent(0.5)}, {1, Figures::percent(1)}},
        .first = dayOf(totals.form.front().started),
        .last = dayOf(totals.form.back().started)};
    for (const Statistics::Point& point : totals.form)
        curve.points.push_back({point.form});
    const QString caption = tr("Share won of the latest %1 games, over time: now %2%")
                                .arg(Statistics::gamesInForm)
                                .arg(qRound(100 * totals.form.back().form));
    return blocks << block::aside(caption) << block::curve(tr("A chart of it"), curve, 60);
}

} // namespace estaminet::app
