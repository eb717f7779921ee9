#include "app/progress/attempt.h"

#include "app/history/verdict_cache.h"
#include "ui/games.h"
#include "ui/reasons/figures.h"

namespace estaminet::app {

std::optional<Attempt> Attempt::judged(const SavedGame& game, const Folders& folders,
                                       const std::stop_token& stop)
{
    const auto play = judgedPlay(game, game.home(), folders, stop);
    return play ? std::optional(Attempt{game, play->performance}) : std::nullopt;
}

QString Attempt::result() const
{
    const GameEnding end = game.firstEnding().value();
    const Side own = sideOf(seat());
    return (end.winner == own ? tr("Won %1") : tr("Lost %1"))
        .arg(ui::kindOf(*game.type).scoreWords(end.score[own], end.score[opposing(own)]));
}

QString Attempt::accuracy() const
{
    return ui::Figures::percent(performance.quality.accuracy());
}

ui::Blocks Attempt::column(const QString& name) const
{
    namespace block = ui::block;
    return {block::strong(name), block::text(result()), block::figure(tr("Accuracy"), accuracy()),
            block::figure(tr("Mistakes"), QString::number(performance.mistakes.size())),
            block::aside(hadHelp() ? tr("With help") : QString())};
}

ui::Blocks Attempt::rounds() const
{
    ui::Blocks blocks;
    const Side own = sideOf(seat());
    for (int round = 1; round <= endOf(game.record).rounds; ++round) {
        const Score score = game.type->result(upTo(game.record, endOfRound(game.record, round)))->score;
        blocks << ui::block::figure(tr("Round %1").arg(round),
                                    ui::kindOf(*game.type).scoreWords(score[own], score[opposing(own)]));
    }
    return blocks;
}

} // namespace estaminet::app
