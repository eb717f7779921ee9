#include "core/truc/solver/best_response.h"

#include "core/base/match.h"

#include <numeric>
#include <utility>

namespace estaminet::truc::solver {
namespace {

/// How likely any hand is taken to make a move that the policy does not make with it.
constexpr double slip = 1e-6;
/// A move that is less likely than this, over all hands, tells little that can be trusted.
constexpr double rareMove = 0.002;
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

/// The hands of the seat on turn after each option. With a floor, a hand takes every option that it can.
std::array<Holdings, optionCount> split(const Table& table, Seat seat, const PolicyFunction& policy,
                                        const Holdings& holdings, double floor)
{
    std::array<Holdings, optionCount> byOption;
    View view{.table = table, .seat = seat};
    const CardSet unplayed = CardSet::all() - table.playedCards();
    for (const Holding& holding : holdings) {
        const auto cards = holding.left.takenFrom(unplayed);
        if (!cards)
            continue;
        view.hand = *cards;
        std::array<double, optionCount> likely{};
        for (const auto& [action, probability] : policy(view))
            likely[optionOf(action)] += probability;
        for (Option option = 0; option < optionCount; ++option) {
            if (likely[option] + floor > 0 && canTake(holding, option))
                byOption[option].push_back(
                    taking(holding, option, holding.weight * (likely[option] + floor)));
        }
    }
    return byOption;
}

CardSet dealtTo(const View& view)
{
    CardSet dealt = view.hand;
    for (const auto& [seat, action] : view.table.moves) {
        if (const auto* card = std::get_if<Card>(&action); card && seat == view.seat)
            dealt.insert(*card);
    }
    return dealt;
}

int waysToDeal(const Holding& holding, CardSet cards)
{
    return Hand::all(handSize)[holding.dealt].waysFrom(cards);
}

double weightAmong(CardSet cards, const Holdings& holdings)
{
    double weight = 0;
    for (const Holding& holding : holdings)
        weight += holding.weight * waysToDeal(holding, cards);
    return weight;
}

struct OpponentsHands {
    Holdings holdings; ///< Weighted by its play and by the cards put aside, but not by the seat's own hand.
    bool hasSlipped = false;
};

OpponentsHands followOpponent(const View& view, const PolicyFunction& opponent)
{
    const CardSet notOwn = CardSet::all() - dealtTo(view);
    Table table{
        .rules = view.table.rules, .score = view.table.score, .dealer = view.table.dealer, .dealt = true};
    OpponentsHands hands{everyHand(1)};
    for (const auto& [seat, action] : view.table.moves) {
        if (seat != view.seat) {
            const double before = weightAmong(notOwn, hands.holdings);
            hands.holdings = split(table, seat, opponent, hands.holdings, slip)[optionOf(action)];
            hands.hasSlipped |= weightAmong(notOwn, hands.holdings) < rareMove * before;
        }
        table = after(table, action);
        if (table.moves.size() == 2 && table.wasRedealt())
            hands = {everyHand(1)};
    }
    for (Holding& holding : hands.holdings)
        holding.weight *=
            waysToDeal(holding, notOwn - view.putAside) / std::max(1.0, 1.0 * waysToDeal(holding, notOwn));
    std::erase_if(hands.holdings, [](const Holding& holding) { return holding.weight == 0; });
    return hands;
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
        if (const auto& outcome = table.outcome)
            return m_chances.after(table, m_hero, outcome->winner, outcome->points);
        return chanceOf<double>(solverSeat(table, m_hero), m_chances[Standing::of(table)]);
    }

    void addOpponentsOptions(const Table& table, Holdings& own, const Holdings& others) const
    {
        const auto byOption = split(table, opponentOf(m_hero), m_opponent, others, 0);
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
    const Holdings others = followOpponent(view, opponent).holdings;
    const Holding holding{Hand(dealtTo(view)).index(), Hand(view.hand), 0};
    Holdings whole{holding};
    Responder::addPayoff(1, whole, others);
    std::vector<Prospect> found;
    for (const Action& action : view.legalActions()) {
        Holdings own{taking(holding, optionOf(action), 0)};
        responder.addValues(after(view.table, action), own, others);
        found.push_back({action, own.front().weight / whole.front().weight});
    }
    return found;
}

Inference infer(const View& view, const PolicyFunction& opponent)
{
    const auto [holdings, hasSlipped] = followOpponent(view, opponent);
    const CardSet notOwn = CardSet::all() - dealtTo(view);
    const double total = weightAmong(notOwn, holdings);
    Inference inference{.hasSlipped = hasSlipped};
    for (const Holding& holding : holdings)
        inference.hands.emplace_back(holding.left, holding.weight * waysToDeal(holding, notOwn) / total);
    return inference;
}

} // namespace estaminet::truc::solver
