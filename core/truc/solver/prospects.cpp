#include "core/truc/solver/best_response.h"
#include "core/truc/solver/card_play.h"
#include "core/truc/solver/walk.h"

namespace estaminet::truc::solver {
namespace {

/// A move that is less likely than this, over all hands, tells little that can be trusted.
constexpr double rareMove = 0.002;

double weightOf(const Holdings& holdings)
{
    double weight = 0;
    for (const Holding& holding : holdings)
        weight += holding.weight;
    return weight;
}

Holdings dealtFrom(CardSet cards)
{
    Holdings holdings = everyHand(0);
    for (Holding& holding : holdings)
        holding.weight = holding.left.waysFrom(cards);
    std::erase_if(holdings, [](const Holding& holding) { return holding.weight <= 0; });
    return holdings;
}

struct OpponentsHands {
    Holdings holdings; ///< The weights add up to 1.
    bool hasSlipped = false;
};

OpponentsHands followOpponent(const View& view, const PolicyFunction& opponent)
{
    const Table& table = view.table;
    OpponentsHands hands{dealtFrom(CardSet::all() - dealtTo(view) - view.putAside)};
    for (int made = table.wasRedealt() ? 2 : 0; made < table.moves.size(); ++made) {
        if (const auto& [seat, action] = table.moves[made]; seat != view.seat) {
            const double before = weightOf(hands.holdings);
            hands.holdings = split(rewound(table, made), opponent, hands.holdings, slip)[optionOf(action)];
            hands.hasSlipped |= weightOf(hands.holdings) < rareMove * before;
        }
    }
    const double total = weightOf(hands.holdings);
    for (Holding& holding : hands.holdings)
        holding.weight /= total;
    return hands;
}

/// Finds the best play of one hand. Each figure of a result is weighted by the opponent's hands that lead to
/// it.
class LineSearch {
public:
    LineSearch(Seat hero, const PolicyFunction& opponent, const Chances& chances, const KnownChance& known)
        : m_hero(hero), m_opponent(opponent), m_chances(chances), m_known(known)
    {
    }

    Line ofMove(const Table& table, CardSet own, const Action& action, const Holdings& others) const
    {
        const auto* const card = std::get_if<Card>(&action);
        Line found = from(after(table, action), card ? own - CardSet{*card} : own, others);
        found.action = action;
        return found;
    }

private:
    Line from(const Table& table, CardSet own, const Holdings& others) const
    {
        if (table.outcome)
            return ofEnd(table, own, others);
        if (hasJustAgreedRedeal(table)) {
            const auto fresh = chanceOf<double>(solverSeat(table, m_hero), m_chances[Standing::of(table)]);
            return {.chance = fresh * weightOf(others), .takesRound = weightOf(others) / 2};
        }
        if (const auto chance = m_known ? m_known(table, Hand(own)) : std::nullopt)
            return {.chance = *chance * weightOf(others),
                    .takesRound = weightWith(Fate::Won, table, own, others)};
        return table.turn() == m_hero ? ofBestMove(table, own, others) : ofOpponentsMoves(table, own, others);
    }

    Line ofEnd(const Table& table, CardSet own, const Holdings& others) const
    {
        const auto [ending, winner, points] = *table.outcome;
        const double weight = weightOf(others);
        Line end{.chance = weight * m_chances.after(table, m_hero, winner, points)};
        if (winner == m_hero) {
            end.takesRound = weight;
            end.byBluff = ending == Ending::PlayedOut ? 0 : weightWith(Fate::Lost, table, own, others);
            end.points = weight * std::min(points, winningScore - table.score[sideOf(m_hero)]);
        }
        return end;
    }

    /// Of moves worth the same it takes the first, so a card before a request and a raise before the
    /// remainder.
    Line ofBestMove(const Table& table, CardSet own, const Holdings& others) const
    {
        constexpr double roundingError = 1e-9;
        Line best{.chance = -1};
        const auto consider = [&](const Action& action) {
            const Line found = ofMove(table, own, action, others);
            best = found.chance > best.chance * (1 + roundingError) ? found : best;
        };
        if (table.request) {
            // A refusal never costs less than a fold.
            consider(table.request == Request::Redeal ? Action(Answer::Refuse) : Fold{m_hero});
            consider(Answer::Accept);
            return best;
        }
        for (const Card card : own) {
            if (card == (own & CardSet::of(card.rank())).lowest())
                consider(card);
        }
        if (table.stake < winningScore && !table.hasAsked()) {
            consider(Request::Raise);
            consider(Request::Remainder);
        }
        return best;
    }

    Line ofOpponentsMoves(const Table& table, CardSet own, const Holdings& others) const
    {
        Line sum;
        const auto byOption = split(table, m_opponent, others);
        for (Option option = 0; option < optionCount; ++option) {
            if (byOption[option].empty())
                continue;
            const Action action =
                option < ranksInSuit
                    ? (CardSet::of(weakestFirst[option]) - table.playedCards() - own).lowest()
                    : actionOf(option, table);
            const Line part = from(after(table, action), own, byOption[option]);
            sum.chance += part.chance;
            sum.takesRound += part.takesRound;
            sum.byBluff += part.byBluff;
            sum.points += part.points;
        }
        return sum;
    }

    double weightWith(Fate fate, const Table& table, CardSet own, const Holdings& others) const
    {
        const CardPlay play = CardPlay::of(table);
        double weight = 0;
        for (const Holding& other : others)
            weight +=
                openFate(play, m_hero, own, *other.left.takenFrom(CardSet::all())) == fate ? other.weight : 0;
        return weight;
    }

    Seat m_hero;
    const PolicyFunction& m_opponent;
    const Chances& m_chances;
    const KnownChance& m_known;
};

} // namespace

std::vector<Line> linesOf(const View& view, const PolicyFunction& opponent, const Chances& chances,
                          const KnownChance& known)
{
    const LineSearch search(view.seat, opponent, chances, known);
    const Holdings others = followOpponent(view, opponent).holdings;
    std::vector<Line> found;
    for (const Action& action : view.legalActions()) {
        const auto alike = std::ranges::find(found, optionOf(action),
                                             [](const Line& each) { return optionOf(each.action); });
        found.push_back(alike == found.end() ? search.ofMove(view.table, view.hand, action, others) : *alike);
        found.back().action = action;
    }
    return found;
}

Inference infer(const View& view, const PolicyFunction& opponent)
{
    const auto [holdings, hasSlipped] = followOpponent(view, opponent);
    Inference inference{.hasSlipped = hasSlipped};
    for (const Holding& holding : holdings)
        inference.hands.emplace_back(holding.left, holding.weight);
    return inference;
}

} // namespace estaminet::truc::solver
