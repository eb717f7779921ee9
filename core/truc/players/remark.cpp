#include "core/truc/players/remark.h"

#include "core/truc/players/odds.h"
#include "core/truc/players/plain_moves.h"
#include "core/truc/solver/card_play.h"

#include <cmath>

namespace estaminet::truc {
namespace {

// The master's own rates, which a habit has to stand out from.
constexpr double usualGivingUp = 0.7;
constexpr double usualAsking = 0.3;
constexpr double usualLosingAfterRaise = 0.5;
/// In standard errors.
constexpr double leastSurprise = 1.2;
constexpr int leastChances = 4;

struct Count {
    int times = 0;
    int chances = 0;

    void add(bool happened)
    {
        times += happened ? 1 : 0;
        ++chances;
    }
    Count others() const { return {chances - times, chances}; }
    double surprise(double usual) const
    {
        return chances < leastChances ? 0
                                      : (times - usual * chances) / std::sqrt(usual * (1 - usual) * chances);
    }
};

struct Counts {
    Count givingUp;
    Count asking;
    Count losingAfterRaise;
    bool readerBluffed = false;
};

/// The reader's cards and the cards played, as they were before a move.
View cardsBefore(const View& round, const Move* move)
{
    View view{{.dealer = round.table.dealer, .dealt = true}, round.seat, {}, round.putAside};
    for (const Card card : round.asDealt)
        view.hand.insert(card);
    for (const Move& earlier : std::span(round.table.moves.begin(), move)) {
        if (const auto* card = std::get_if<Card>(&earlier.action)) {
            const CardPlay play = CardPlay::of(view.table).after(*card);
            view.table.tricks = play.tricks;
            view.table.lead = play.lead;
            view.hand.erase(*card);
        }
    }
    return view;
}

void count(const View& round, Counts& counts)
{
    bool opponentAsked = false;
    const Move* previous = nullptr;
    for (const Move& move : round.table.moves) {
        const bool asks = asksForMore(move.action);
        const bool hasAsked =
            previous && previous->seat == round.seat && previous->action == Action(Answer::Accept);
        const bool isSilent = std::holds_alternative<Card>(move.action) && !hasAsked;
        if (move.seat == round.seat)
            counts.readerBluffed =
                counts.readerBluffed || (asks && roundOdds(cardsBefore(round, &move)) < 0.5);
        else if (previous && previous->seat == round.seat && asksForMore(previous->action))
            counts.givingUp.add(move.action != Action(Answer::Accept));
        else if (asks || isSilent)
            counts.asking.add(asks);
        opponentAsked = opponentAsked || (asks && move.seat != round.seat);
        previous = &move;
    }
    if (opponentAsked && round.table.outcome && round.table.outcome->ending == Ending::PlayedOut)
        counts.losingAfterRaise.add(round.table.outcome->winner == round.seat);
}

} // namespace

Remark remarkOn(std::span<const View> rounds)
{
    Counts counts;
    for (const View& round : rounds)
        count(round, counts);

    Remark remark{.hasBluffed = counts.readerBluffed};
    double most = leastSurprise;
    const auto consider = [&](Remark::Kind kind, Count seen, double usual) {
        if (seen.surprise(usual) > most) {
            most = seen.surprise(usual);
            remark = {kind, seen.times, seen.chances, counts.readerBluffed};
        }
    };
    consider(Remark::Kind::GivesUp, counts.givingUp, usualGivingUp);
    consider(Remark::Kind::TakesAll, counts.givingUp.others(), 1 - usualGivingUp);
    consider(Remark::Kind::AsksAlways, counts.asking, usualAsking);
    consider(Remark::Kind::Bluffs, counts.losingAfterRaise, usualLosingAfterRaise);
    consider(Remark::Kind::NeverBluffs, counts.losingAfterRaise.others(), 1 - usualLosingAfterRaise);
    return remark;
}

} // namespace estaminet::truc
