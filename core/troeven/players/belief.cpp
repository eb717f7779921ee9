#include "core/troeven/players/belief.h"

namespace estaminet::troeven {
namespace {

// How often a seat is taken to act at random. Nobody plays just like the policy, least of all a person, and
// one odd card must not rule out the real deal.
constexpr double whimOfPartner = 0.1;
constexpr double whimOfOpponent = 0.25;
constexpr double whimOnceDecided = 0.7;
constexpr double whimInCalling = 0.05;

constexpr unsigned bitsOfASlot = 14;

/// Fibonacci hashing.
constexpr std::uint32_t slotOf(CardSet hand)
{
    return hand.bits() * 0x9E3779B1U >> (32 - bitsOfASlot);
}

/// Every way to take the first packet out of a hand, as places in the hand.
constexpr auto firstPackets = [] {
    BoundedList<std::array<std::uint8_t, packetSize>, 70> packets;
    for (unsigned places = 0; places < 1U << handSize; ++places) {
        if (std::popcount(places) != packetSize)
            continue;
        std::array<std::uint8_t, packetSize> packet{};
        std::ranges::transform(CardSet::fromBits(places), packet.begin(),
                               [](Card place) { return static_cast<std::uint8_t>(place.index()); });
        packets.append(packet);
    }
    return packets;
}();

/// The odds of naming a suit, by the holding in it. People settle close calls less surely than the policy.
std::array<double, holdingCount> oddsOfCalls(const Policy& policy)
{
    constexpr int softening = 4;
    const Liking best = policy.likingForCall(holdingOf(CardSet::all() - blanks, Suit::Clubs));
    std::array<double, holdingCount> odds{};
    for (int holding = 0; holding < holdingCount; ++holding)
        odds[holding] =
            oddsBehind(std::max(0, best - policy.likingForCall(static_cast<Holding>(holding))) / softening);
    return odds;
}

} // namespace

Belief::Belief(const View& view)
    : m_seat(view.seat),
      m_dealer(view),
      m_caller(view.table.caller()),
      m_trumps(*view.table.trumps),
      m_oddsOfCall(oddsOfCalls(m_policy))
{
    Position position = Position::opening(m_caller, m_trumps);
    for (const Card card : cardsInOrder(view.table)) {
        m_latestFirst[position.turn].push_back({position, card});
        position.play(card);
    }
    for (int places = 1; places < seatCount; ++places) {
        std::ranges::reverse(m_latestFirst[clockwise(m_seat, places)]);
        m_weighed[clockwise(m_seat, places)].resize(1U << bitsOfASlot);
    }
}

double Belief::likelihood(const World& world) const
{
    double likelihood = 1;
    for (int places = 1; places < seatCount; ++places) {
        const Seat seat = clockwise(m_seat, places);
        const CardSet hand = world.hands[seat];
        Weighed& slot = m_weighed[seat][slotOf(hand)];
        if (slot.likelihood == 0 || slot.hand != hand)
            slot = {hand, static_cast<float>(likelihoodOf(seat, hand))};
        likelihood *= slot.likelihood;
    }
    return likelihood;
}

double Belief::likelihoodOf(Seat seat, CardSet hand) const
{
    double likelihood = 1;
    for (const Clue& clue : m_latestFirst[seat]) {
        hand.insert(clue.card);
        likelihood *= chanceOf(clue, hand);
    }
    return seat == m_caller ? likelihood * chanceOfCall(hand, m_trumps) : likelihood;
}

std::vector<WeightedWorld> Belief::imagine(int dealt, int kept, Random& random) const
{
    std::vector<WeightedWorld> worlds(dealt);
    double total = 0;
    for (auto& [world, weight] : worlds) {
        world = m_dealer.deal(random);
        weight = likelihood(world);
        total += weight;
    }
    // Systematic resampling: a deal is worth the evenly spaced marks that fall within its likelihood.
    const double spacing = total / kept;
    double marks = random.fraction();
    for (WeightedWorld& each : worlds) {
        marks += each.weight / spacing;
        const int passed = static_cast<int>(marks);
        marks -= passed;
        each.weight = passed * spacing;
    }
    std::erase_if(worlds, [](const WeightedWorld& each) { return each.weight == 0; });
    return worlds;
}

double Belief::chanceOf(const Clue& clue, CardSet hand) const
{
    const Position& at = clue.position;
    double whim = at.turn == partnerOf(m_seat) ? whimOfPartner : whimOfOpponent;
    if (std::ranges::max(at.points.values) >= pointsToWin)
        whim = whimOnceDecided;
    const CardSet choices = at.choices(hand);
    const double byPolicy = m_policy.chances(at, hand)[at.choiceFor(clue.card, hand).index()];
    return (1 - whim) * byPolicy + whim / choices.size();
}

double Belief::chanceOfCall(CardSet callersHand, Suit trumps) const
{
    std::array<Card, handSize> cards;
    std::ranges::copy(callersHand, cards.begin());
    double sum = 0;
    for (const auto& places : firstPackets) {
        const CardSet packet{cards[places[0]], cards[places[1]], cards[places[2]], cards[places[3]]};
        double allOdds = 0;
        for (const Suit suit : allSuits)
            allOdds += m_oddsOfCall[holdingOf(packet, suit)];
        sum += m_oddsOfCall[holdingOf(packet, trumps)] / allOdds;
    }
    return (1 - whimInCalling) * sum / firstPackets.size() + whimInCalling / allSuits.size();
}

} // namespace estaminet::troeven
