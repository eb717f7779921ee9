#include "core/truc/solver/stage.h"

#include "core/truc/solver/standing.h"

#include <map>

namespace estaminet::truc::solver {
namespace {

/// Lines with the same key share a stage. Each first trick has its own, so that it can be solved alone.
int branchKey(const CardPlay& play)
{
    if (play.lead)
        return 0;
    if (play.tricks.size() == 1)
        return strength(play.tricks[0].lead) * ranksInSuit + strength(play.tricks[0].reply);
    const auto winner = roundWinner(play.tricks);
    return winner ? indexOf(*winner) : seatCount;
}

} // namespace

const std::vector<Stage::Branch>& Stage::branches()
{
    if (!m_branches.empty())
        return m_branches;
    std::map<int, std::vector<std::pair<int, int>>> lanesAndCards;
    for (int lane = 0; lane < lanes(); ++lane) {
        for (int card = 0; card < ranksInSuit; ++card)
            lanesAndCards[branchKey(m_lanes[lane].after(cardOfStrength(card)))].emplace_back(lane, card);
    }
    for (const auto& [key, members] : lanesAndCards) {
        std::vector<CardPlay> plays;
        for (const auto& [lane, card] : members)
            plays.push_back(m_lanes[lane].after(cardOfStrength(card)));
        Branch& branch = m_branches.emplace_back(Branch{.stage = std::make_unique<Stage>(std::move(plays))});
        int laneAfter = 0;
        for (const auto& [lane, card] : members)
            link(branch, lane, card, laneAfter++);
    }
    return m_branches;
}

void Stage::link(Branch& branch, int lane, int card, int laneAfter)
{
    const Seat player = play().turn();
    const auto add = [&](Seat seat, int action, const Hand& before, const Hand& after) {
        branch.links[seat].push_back(
            {static_cast<std::uint16_t>(action * situations(seat) + before.index() * lanes() + lane),
             static_cast<std::uint16_t>(after.index() * branch.stage->lanes() + laneAfter),
             copies()[card * lanes() + lane]});
    };
    for (const Hand& hand : handsOf(player)) {
        for (int position = 0; position < hand.size(); ++position) {
            if (strengthPlayed(m_lanes[lane], hand, position) == card)
                add(player, position, hand, hand.without(card));
        }
    }
    for (const Hand& hand : handsOf(opponentOf(player)))
        add(opponentOf(player), 0, hand, hand);
}

const std::vector<float>& Stage::copies()
{
    if (!m_copies.empty())
        return m_copies;
    m_copies.assign(ranksInSuit * m_lanes.size(), allSuits.size());
    for (int lane = 0; lane < lanes(); ++lane) {
        const auto remove = [&](Card card) { --m_copies[strength(card) * lanes() + lane]; };
        for (const Trick& trick : m_lanes[lane].tricks) {
            remove(trick.lead);
            remove(trick.reply);
        }
        if (m_lanes[lane].lead)
            remove(*m_lanes[lane].lead);
    }
    return m_copies;
}

std::vector<int> Stage::unwinnable(Seat seat)
{
    std::vector<int> situations;
    for (int lane = 0; lane < lanes(); ++lane) {
        CardSet unplayed;
        for (int card = 0; card < ranksInSuit; ++card) {
            for (int copy = 0; copy < static_cast<int>(copies()[card * lanes() + lane]); ++copy)
                unplayed.insert({weakestFirst[card], allSuits[copy]});
        }
        for (const Hand& hand : handsOf(seat)) {
            const auto own = hand.takenFrom(unplayed);
            if (own && bestFate(m_lanes[lane], seat, *own, unplayed - *own) != Fate::Won)
                situations.push_back(hand.index() * lanes() + lane);
        }
    }
    return situations;
}

template <class Payoffs>
HandMatrix Stage::tabulate(Payoffs payoffs)
{
    const auto firsts = handsOf(nonDealerSeat);
    const auto seconds = handsOf(dealerSeat);
    HandMatrix matrix{.lanes = lanes()};
    for (std::vector<float>& entries : matrix.entries.values)
        entries.resize(firsts.size() * seconds.size() * m_lanes.size());
    const std::vector<float>& unplayed = copies();
    for (std::size_t first = 0; first < firsts.size(); ++first) {
        for (std::size_t second = 0; second < seconds.size(); ++second) {
            for (int lane = 0; lane < lanes(); ++lane) {
                std::array<float, ranksInSuit> drawn{};
                float weight = 1;
                for (const Hand& hand : {firsts[first], seconds[second]}) {
                    for (const int card : hand)
                        weight *= unplayed[card * lanes() + lane] - drawn[card]++;
                }
                const auto [ofFirst, ofSecond] = payoffs(m_lanes[lane], firsts[first], seconds[second]);
                matrix.entries[nonDealerSeat][(second * firsts.size() + first) * lanes() + lane] =
                    weight * ofFirst;
                matrix.entries[dealerSeat][(first * seconds.size() + second) * lanes() + lane] =
                    weight * ofSecond;
            }
        }
    }
    return matrix;
}

const HandMatrix& Stage::meetings()
{
    if (!m_meetings)
        m_meetings =
            tabulate([](const CardPlay&, const Hand&, const Hand&) { return std::pair(1.0F, 1.0F); });
    return *m_meetings;
}

const HandMatrix& Stage::showdown(float nonDealersChanceIfVoid)
{
    // After the first trick each player has a way to play that is best against every hand, so hiding the
    // cards changes nothing.
    assert(!play().tricks.empty());
    const auto payoffs = [&](const CardPlay& play, const Hand& first, const Hand& second) {
        const Fate fate = openFate(play, nonDealerSeat, *first.takenFrom(CardSet::all()),
                                   *second.takenFrom(CardSet::all()));
        const std::array byFate{0.0F, nonDealersChanceIfVoid, 1.0F};
        const float chance = byFate[static_cast<int>(fate)];
        return std::pair(chance, 1 - chance);
    };
    if (!m_showdown)
        m_showdown = tabulate(payoffs);
    return *m_showdown;
}

std::vector<float> wholeRange()
{
    std::vector<float> range;
    for (const Hand& hand : Hand::all(handSize)) {
        const bool pair = hand[0] == hand[1] || hand[1] == hand[2];
        range.push_back(hand[0] == hand[2] ? 1.0F / 6 : pair ? 0.5F : 1);
    }
    return range;
}

} // namespace estaminet::truc::solver
