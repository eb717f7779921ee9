#include "core/truc/solver/best_response.h"

#include "core/base/match.h"

#include <numeric>
#include <utility>

namespace estaminet::truc::solver {
namespace {

constexpr double slip = 1e-4;
constexpr std::array<Action, 5> words{Request::Redeal, Request::Raise, Request::Remainder, Answer::Accept,
                                      Answer::Refuse};

/// A hand that a player may have been dealt.
struct Holding {
    int dealt; ///< Its index.
    Hand left;
    double weight; ///< The opponent's reach, or the hero's value.
};
using Holdings = std::vector<Holding>;

Holdings everyHand(double weight)
{
    Holdings holdings;
    for (const Hand& hand : Hand::all(handSize))
        holdings.push_back({hand.index(), hand, weight});
    return holdings;
}

/// The table after a legal action, without the score: State does the same, but needs to know both hands.
Table after(Table table, const Action& action)
{
    const Seat seat = *table.turn();
    table.moves.append({seat, action});
    const auto play = [&](Card card) {
        if (const auto lead = std::exchange(table.lead, card)) {
            table.tricks.append({table.leader(), *lead, card});
            table.lead.reset();
            if (const auto winner = roundWinner(table.tricks); winner || table.tricks.full())
                table.outcome = {winner ? Ending::PlayedOut : Ending::Void, winner, table.stake};
        }
    };
    const auto answer = [&](Answer given) {
        const Request request = *std::exchange(table.request, std::nullopt);
        if (request != Request::Redeal && given == Answer::Accept)
            table.stake = table.stakeIfAccepted(request);
        else if (request != Request::Redeal)
            table.outcome = {Ending::RaiseRefused, opponentOf(seat), table.pointsIfRefused(request)};
    };
    match(
        action, play, answer, [&](Request request) { table.request = request; },
        [&](Fold) { table.outcome = {Ending::Folded, opponentOf(seat), table.stake}; });
    return table;
}

/// An action without its suit: a strength, then the words, then the fold.
using Option = int;
constexpr int optionCount = ranksInSuit + words.size() + 1;

Option optionOf(const Action& action)
{
    if (const auto* card = std::get_if<Card>(&action))
        return strength(*card);
    return ranksInSuit + static_cast<int>(std::ranges::find(words, action) - words.begin());
}

/// A card option must have a card left unplayed.
Action actionOf(Option option, const Table& table)
{
    if (option < ranksInSuit)
        return (CardSet::of(weakestFirst[option]) - table.playedCards()).lowest();
    return option < optionCount - 1 ? words[option - ranksInSuit] : Fold{*table.turn()};
}

bool canTake(const Holding& holding, Option option)
{
    return option >= ranksInSuit || holding.left.holds(option);
}

Holding taking(const Holding& holding, Option option, double weight)
{
    return {holding.dealt, option < ranksInSuit ? holding.left.without(option) : holding.left, weight};
}

class Responder {
public:
    Responder(Seat hero, const PolicyFunction& opponent, const Chances& chances, KnownChance known = {})
        : m_hero(hero), m_opponent(opponent), m_chances(chances), m_known(std::move(known))
    {
    }

    /// Adds to the weight of each of the hero's hands its value against the opponent's.
    void addValues(const Table& table, Holdings& own, const Holdings& others) const
    {
        if (table.outcome || (table.moves.size() == 2 && table.wasRedealt()))
            addPayoff(heroChance(table), own, others);
        else if (const auto chance = m_known && own.size() == 1 ? m_known(table, own[0].left) : std::nullopt)
            addPayoff(*chance, own, others);
        else if (table.turn() == m_hero)
            addBestOption(table, own, others);
        else
            addOpponentsOptions(table, own, others);
    }

    static void addPayoff(double chance, Holdings& own, const Holdings& others)
    {
        static const std::vector<std::vector<double>> odds = dealOdds();
        for (Holding& holding : own) {
            double met = 0;
            for (const Holding& other : others)
                met += odds[holding.dealt][other.dealt] * other.weight;
            holding.weight += chance * met;
        }
    }

    /// The opponent's hands after each option. With a floor, a hand takes every option that it can.
    std::array<Holdings, optionCount> split(const Table& table, const Holdings& others, double floor) const
    {
        std::array<Holdings, optionCount> byOption;
        View view{.table = table, .seat = opponentOf(m_hero)};
        const CardSet unplayed = CardSet::all() - table.playedCards();
        for (const Holding& other : others) {
            const auto cards = other.left.takenFrom(unplayed);
            if (!cards)
                continue;
            view.hand = *cards;
            std::array<double, optionCount> likely{};
            for (const auto& [action, probability] : m_opponent(view))
                likely[optionOf(action)] += probability;
            for (Option option = 0; option < optionCount; ++option) {
                if (likely[option] + floor > 0 && canTake(other, option))
                    byOption[option].push_back(
                        taking(other, option, other.weight * (likely[option] + floor)));
            }
        }
        return byOption;
    }

private:
    /// The probability of each pair of hands.
    static std::vector<std::vector<double>> dealOdds()
    {
        constexpr double deals = 4960.0 * 3654; // Three of 32, then three of 29.
        std::vector<std::vector<double>> odds;
        for (const Hand& first : Hand::all(handSize)) {
            const CardSet rest = CardSet::all() - *first.takenFrom(CardSet::all());
            std::vector<double>& row = odds.emplace_back();
            for (const Hand& second : Hand::all(handSize))
                row.push_back(first.waysFrom(CardSet::all()) * second.waysFrom(rest) / deals);
        }
        return odds;
    }

    double heroChance(const Table& table) const
    {
        const Standing standing = Standing::of(table);
        double chance = m_chances[standing];
        if (const auto outcome = table.outcome) {
            const auto winner =
                outcome->winner ? std::optional(solverSeat(table, *outcome->winner)) : std::nullopt;
            chance = m_chances.after(standing, winner, outcome->points);
        }
        return chanceOf(solverSeat(table, m_hero), chance);
    }

    void addOpponentsOptions(const Table& table, Holdings& own, const Holdings& others) const
    {
        const auto byOption = split(table, others, 0);
        for (Option option = 0; option < optionCount; ++option) {
            if (!byOption[option].empty())
                addValues(after(table, actionOf(option, table)), own, byOption[option]);
        }
    }

    void addBestOption(const Table& table, Holdings& own, const Holdings& others) const
    {
        const View view{.table = table, .seat = m_hero, .hand = CardSet::all() - table.playedCards()};
        std::vector<double> best(own.size());
        Holdings takers;
        for (Option option = 0; option < optionCount; ++option) {
            if (option < ranksInSuit && (view.hand & CardSet::of(weakestFirst[option])).empty())
                continue;
            const Action action = actionOf(option, table);
            if (view.check(action))
                continue;
            takers.clear();
            for (const Holding& holding : own) {
                if (canTake(holding, option))
                    takers.push_back(taking(holding, option, 0));
            }
            if (takers.empty())
                continue;
            addValues(after(table, action), takers, others);
            auto taker = takers.begin();
            for (std::size_t at = 0; at < own.size(); ++at) {
                if (canTake(own[at], option))
                    best[at] = std::max(best[at], taker++->weight);
            }
        }
        for (std::size_t at = 0; at < own.size(); ++at)
            own[at].weight += best[at];
    }

    Seat m_hero;
    const PolicyFunction& m_opponent;
    const Chances& m_chances;
    KnownChance m_known;
};

} // namespace

double bestResponse(const Table& table, Seat hero, const PolicyFunction& opponent, const Chances& chances)
{
    Holdings own = everyHand(0);
    Responder(hero, opponent, chances).addValues(table, own, everyHand(1));
    return std::accumulate(own.begin(), own.end(), 0.0,
                           [](double sum, const Holding& holding) { return sum + holding.weight; });
}

double bestResponseGain(Standing standing, const PolicyFunction& policy, const Chances& chances)
{
    const Table table{.rules = {.ladder = standing.ladder},
                      .score = {{standing.nonDealer, standing.dealer}},
                      .dealer = dealerSeat,
                      .dealt = true};
    return (bestResponse(table, nonDealerSeat, policy, chances) +
            bestResponse(table, dealerSeat, policy, chances) - 1) /
           2;
}

std::vector<Prospect> prospects(const View& view, const PolicyFunction& opponent, const Chances& chances,
                                const KnownChance& known)
{
    const Responder responder(view.seat, opponent, chances, known);
    Table table{
        .rules = view.table.rules, .score = view.table.score, .dealer = view.table.dealer, .dealt = true};
    CardSet dealt = view.hand;
    Holdings others = everyHand(1);
    for (const auto& [seat, action] : view.table.moves) {
        if (seat != view.seat)
            others = responder.split(table, others, slip)[optionOf(action)];
        else if (const auto* card = std::get_if<Card>(&action))
            dealt.insert(*card);
        table = after(table, action);
        if (table.moves.size() == 2 && table.wasRedealt())
            others = everyHand(1);
    }

    const Holding holding{Hand(dealt).index(), Hand(view.hand), 0};
    Holdings whole{holding};
    Responder::addPayoff(1, whole, others);
    std::vector<Prospect> found;
    for (const Action& action : view.legalActions()) {
        Holdings own{taking(holding, optionOf(action), 0)};
        responder.addValues(after(table, action), own, others);
        found.push_back({action, own.front().weight / whole.front().weight});
    }
    return found;
}

} // namespace estaminet::truc::solver
