#include "app/play/game_end.h"

#include "app/history/verdict_cache.h"
#include "core/coach/story.h"
#include "core/history/statistics.h"
#include "ui/reasons/figures.h"
#include "ui/review/review_words.h"
#include "ui/widgets/announcer.h"

namespace estaminet::app {

GameEnd::GameEnd(SavedGame game, const ui::Scene& scene, const ui::Sheet& sheet, const ui::Reviewer& reviewer,
                 PastGames past, ui::Millis reaction, const ui::Theme& theme)
    : GameEndView(scene, sheet, theme),
      m_game(std::move(game)),
      m_names(ui::SeatNames(m_game.seats).shortened()),
      m_winner(*m_game.result().winner),
      m_folders(past.folders),
      m_reviewer(reviewer),
      m_tooSoon(reaction)
{
    for (const ui::Choice& choice : scene.choices) {
        buttons().add(choice.label, {}, [this, command = choice.command] {
            if (m_tooSoon.hasExpired())
                emit chosen(command);
        });
    }
    const auto all = buttons().findChildren<ui::TableButton*>();
    for (ui::TableButton* const button : all)
        ui::PressGuard::protect(*button);
    all.front()->setWeight(ui::TableButton::Weight::Main);
    if (headToHead({}, *m_game.type, m_game.seats)) {
        m_history = std::make_unique<HistoryModel>(std::move(past));
        connect(m_history.get(), &HistoryModel::gamesChanged, this, &GameEnd::rewrite);
    }
    connect(&reviewer, &ui::Reviewer::changed, this, &GameEnd::followReviewer);
    followReviewer();
}

/// Waits for the reviewer, whose verdicts are then in the cache.
void GameEnd::followReviewer()
{
    rewrite();
    const auto isJudged = [this](Seat seat) {
        const auto review = m_reviewer.review(seat, {});
        return review && review->pending().empty();
    };
    const std::vector<Seat> people = seatsOfPeople(m_game.seats);
    if (!m_game.type->training || !m_plays.empty() || m_reviewer.isRunning() ||
        !std::ranges::all_of(people, isJudged))
        return;
    m_counting.run([this, people, game = m_game, folders = m_folders](
                       const std::stop_token& stop, const ui::BackgroundJob::Report& report) {
        std::map<Seat, CountedPlay> plays;
        for (const Seat seat : people)
            plays[seat] = judgedPlay(game, seat, folders, stop).value_or(CountedPlay{});
        report([this, plays] {
            m_plays = plays;
            rewrite();
        });
    });
}

void GameEnd::rewrite()
{
    const QStringList before = paper().words().split('\n');
    const ui::Blocks news = match() + oldScores() + judgement();
    paper().write(ui::Blocks{ui::block::text(QString(scene().notice->detail).replace('\n', ' '))} + news);
    for (const ui::Block& block : news) {
        if (isVisible() && !before.contains(block.words))
            ui::announce(*this, block.words);
    }
}

QString GameEnd::scoreLine(const QString& sentence, Score wins) const
{
    const Side first = sideOf(m_names.home());
    return sentence.arg(m_names.teamName(first), QString::number(wins[first]),
                        m_names.teamName(opposing(first)), QString::number(wins[opposing(first)]));
}

ui::Blocks GameEnd::match() const
{
    const MatchScore match = m_game.terms.match.after(m_winner);
    if (match.bestOf == 1)
        return {};
    return {ui::block::strong(scoreLine(match.winner() ? tr("The match is over: %1 %2, %3 %4")
                                                       : tr("The match so far: %1 %2, %3 %4"),
                                        match.wins))};
}

ui::Blocks GameEnd::oldScores() const
{
    if (!m_history || !m_history->isComplete())
        return {};
    const Score wins = *headToHead(m_history->games(), *m_game.type, m_game.seats);
    return {ui::block::text(scoreLine(tr("Head to head: %1 %2, %3 %4"), wins))};
}

ui::Blocks GameEnd::judgement()
{
    using ui::Figures;
    ui::Blocks blocks;
    const auto own = m_reviewer.review(m_names.home(), {});
    if (const auto turn = own ? coach::turningPointOf(*own) : std::nullopt) {
        const auto filled = [&](const QString& text) {
            return text.arg(turn->round).arg(Figures::percent(turn->before), Figures::percent(turn->after));
        };
        const QString words =
            m_names.isYou(m_names.home())
                ? filled(tr("The turning point: between equals, round %1 took your chance from %2 to %3."))
                : filled(
                      tr("The turning point: between equals, round %1 took the chance of %4 from %2 to %3."))
                      .arg(m_names.teamName(sideOf(m_names.home())));
        blocks << ui::block::link(words, [this, round = turn->round] { emit reviewWanted({round}); });
    }
    for (const auto& [seat, play] : m_plays) {
        const coach::Summary summary = m_reviewer.review(seat, {})->summary();
        const auto counted = static_cast<int>(play.performance.mistakes.size());
        if (summary.choices == 0)
            continue;
        const QString mistakes = tr("%n mistake(s)", nullptr, summary.mistakes);
        const training::Quality& quality = play.performance.quality;
        blocks << ui::block::figure(m_names.about(seat, tr("Your accuracy"), tr("Accuracy of %1")),
                                    Figures::percent(quality.accuracy()) + " · " + mistakes);
        if (quality.mattered > 0)
            blocks << ui::block::aside(
                tr("Choices that mattered: %1. Made well: %2.").arg(quality.mattered).arg(quality.madeWell));
        if (counted != summary.mistakes || (m_game.help.spoilsResult() && quality.decisions == 0))
            blocks << ui::block::aside(tr("Only unaided first moves on new cards count for accuracy and "
                                          "progress, also if taken back. Among those: %n mistake(s).",
                                          nullptr, counted));
        if (m_names.isYou(seat))
            blocks << ui::ReviewWords::causes(summary);
    }
    return blocks;
}

} // namespace estaminet::app
