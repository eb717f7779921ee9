#include "core/troeven/coach/contrast.h"

#include "core/troeven/coach/imagined_deals.h"

#include <bit>
#include <cmath>
#include <map>

namespace estaminet::troeven {
namespace {

using Kind = Contrast::Kind;

// A figure may count only the deals in which one seat holds one card, so it needs more than a gap does.
constexpr int batchesCompared = 6;
constexpr int dealtToCompare = 1500;
constexpr int keptToCompare = 200;
/// What two figures must differ by to be told: shares, and mean card points.
constexpr double tellingShare = 0.1;
constexpr double tellingPoints = 0.5;
/// A trick's mean card points, by which a share of tricks is set against card points.
constexpr double pointsInTrick = double{pointsInPack} / handSize;
/// What happens in this trick is easier to see than what happens later, so it counts for more.
constexpr double weightOfThisTrick = 1.5;
/// Points won by trumping often just move from one trick to another, so they count for less.
constexpr double weightOfTrumping = 0.4;
/// An unseen card that a seat holds less often than this is not worth a sentence.
constexpr double leastHeld = 0.15;

/// What follows one move, summed over weighted deals.
struct Sequel {
    double weight = 0;
    double trumped = 0;
    double takesTrick = 0;
    PerSide<double> pointsNow;
    PerSide<double> pointsByTrumping;
    PerCard<double> wins{}; ///< The card takes a trick.
    PerCard<double> lostBySeat{};
    PerCard<double> ofPartner{};
    PerCard<double> ofOpponent{};
    PerCard<double> lostByPartner{};
    PerCard<double> lostByOpponent{};
};

class Follower {
public:
    Follower(Seat seat, const Action& move) : m_seat(seat), m_move(move) {}

    void add(const WeightedWorld& deal)
    {
        m_sequel.weight += deal.weight;
        const int tricksAtFirst = deal.world.position.tricksLeft();
        World world = after(deal.world, m_move);
        for (int tricks = tricksAtFirst;;
             world.play(Policy::fitted().favourite(world.position, world.handOnTurn()))) {
            if (world.position.tricksLeft() == tricks)
                continue;
            addTrick(deal, world.position);
            if (const auto* card = std::get_if<Card>(&m_move); card && tricks == tricksAtFirst)
                addFirstTrick(deal.weight, world.position, *card);
            if (--tricks == 0)
                return;
        }
    }

    const Sequel& sequel() const { return m_sequel; }

private:
    /// A position still describes a trick that has just been taken.
    void addTrick(const WeightedWorld& deal, const Position& taken)
    {
        const SeatCards& hands = deal.world.hands;
        const CardSet opponents = hands[clockwise(m_seat)] | hands[clockwise(m_seat, 3)];
        const bool isOurs = sideOf(taken.winner) == sideOf(m_seat);
        m_sequel.wins[taken.best.index()] += deal.weight;
        if (taken.best.suit() != taken.led)
            m_sequel.pointsByTrumping[sideOf(taken.winner)] += deal.weight * taken.trickPoints;
        for (const Card card : taken.trick) {
            if (hands[m_seat].contains(card)) {
                m_sequel.lostBySeat[card.index()] += isOurs ? 0 : deal.weight;
            } else if (hands[partnerOf(m_seat)].contains(card)) {
                m_sequel.ofPartner[card.index()] += deal.weight;
                m_sequel.lostByPartner[card.index()] += isOurs ? 0 : deal.weight;
            } else if (opponents.contains(card)) {
                m_sequel.ofOpponent[card.index()] += deal.weight;
                m_sequel.lostByOpponent[card.index()] += isOurs ? deal.weight : 0;
            }
        }
    }

    void addFirstTrick(double weight, const Position& taken, Card played)
    {
        const bool isOurs = sideOf(taken.winner) == sideOf(m_seat);
        const auto placeOf = [&](Card card) { return std::ranges::find(taken.trick, card); };
        const bool isTrumpedLater = taken.best.suit() != played.suit() && taken.best.suit() != taken.led &&
                                    placeOf(taken.best) > placeOf(played);
        m_sequel.trumped += !isOurs && isTrumpedLater && played.suit() == taken.led ? weight : 0;
        m_sequel.takesTrick += isOurs ? weight : 0;
        m_sequel.pointsNow[sideOf(taken.winner)] += weight * taken.trickPoints;
    }

    Seat m_seat;
    Action m_move;
    Sequel m_sequel;
};

/// Of each kind, the difference that counts most against one move, with about the card points that it costs.
class Charges {
public:
    struct Charge {
        Contrast contrast;
        double cost = 0;
    };

    Charges(const View& view, const Action& move, const Action& rival, const Sequel& worse,
            const Sequel& better)
    {
        const Side us = sideOf(view.seat);
        const Side them = opposing(us);
        const double all = worse.weight;
        const auto* played = std::get_if<Card>(&move);
        if (played && cardPoints(*played) > 0 && worse.takesTrick < better.takesTrick + tellingShare * all)
            addShare({Kind::Trumped, worse.trumped / all, better.trumped / all},
                     weightOfThisTrick * (pointsInTrick + cardPoints(*played)));
        addShare({Kind::LosesTrick, worse.takesTrick / all, better.takesTrick / all},
                 -weightOfThisTrick * pointsInTrick);
        addPoints({Kind::GivesPoints, worse.pointsNow[them] / all, better.pointsNow[them] / all},
                  weightOfThisTrick);
        addPoints({Kind::MissesPoints, worse.pointsNow[us] / all, better.pointsNow[us] / all},
                  -weightOfThisTrick);
        addPoints(
            {Kind::TheyTrumpMore, worse.pointsByTrumping[them] / all, better.pointsByTrumping[them] / all},
            weightOfTrumping);
        addPoints({Kind::WeTrumpLess, worse.pointsByTrumping[us] / all, better.pointsByTrumping[us] / all},
                  -weightOfTrumping);
        for (const Card card : view.hand) {
            const int at = card.index();
            const Kind kind = move == Action(card) ? Kind::SpendsWinner : Kind::WeakensOwnCard;
            if (rival != Action(card))
                addShare({kind, worse.wins[at] / all, better.wins[at] / all, card}, -pointsInTrick);
            addShare({Kind::LosesOwnHonour, worse.lostBySeat[at] / all, better.lostBySeat[at] / all, card},
                     2 * cardPoints(card));
        }
        for (const Card card : view.unseen()) {
            const int at = card.index();
            if (const double held = worse.ofPartner[at]; held >= leastHeld * all)
                addShare({Kind::LosesPartnersHonour, worse.lostByPartner[at] / held,
                          better.lostByPartner[at] / held, card},
                         2 * cardPoints(card) * held / all);
            if (const double held = worse.ofOpponent[at]; held >= leastHeld * all)
                addShare({Kind::FreesTheirHonour, worse.lostByOpponent[at] / held,
                          better.lostByOpponent[at] / held, card},
                         -2 * cardPoints(card) * held / all);
        }
    }

    const std::map<Kind, Charge>& byKind() const { return m_byKind; }
    double costOf(Kind kind) const { return m_byKind.contains(kind) ? m_byKind.at(kind).cost : 0; }

private:
    /// The price is in card points for each unit more of the figure, so it is negative if more is good.
    void addShare(const Contrast& contrast, double price) { add(contrast, price, tellingShare); }
    void addPoints(const Contrast& contrast, double price) { add(contrast, price, tellingPoints); }

    void add(const Contrast& contrast, double price, double telling)
    {
        const double difference = contrast.worse - contrast.better;
        if (std::abs(difference) >= telling && price * difference > costOf(contrast.kind))
            m_byKind[contrast.kind] = {contrast, price * difference};
    }

    std::map<Kind, Charge> m_byKind;
};

Contrast betweenCalls(CardSet hand, Suit worse, Suit better)
{
    const CardSet few = hand.inSuit(worse);
    const CardSet many = hand.inSuit(better);
    const auto with = [&](Kind kind, Card card = {}) {
        return Contrast{kind, static_cast<double>(few.size()), static_cast<double>(many.size()), card};
    };
    if (few.size() < many.size())
        return with(Kind::ShorterTrumps);
    const Holding differing = holdingOf(hand, worse) ^ holdingOf(hand, better);
    if (few.size() == many.size() && holdingOf(hand, better) > holdingOf(hand, worse))
        return with(Kind::WeakerTrumps, {allRanks[std::bit_width(differing) - 1], better});
    return {};
}

} // namespace

Contrast contrast(const View& view, const Action& worse, const Action& better, const std::stop_token& stop)
{
    if (!view.table.trumps) {
        const Contrast plain =
            betweenCalls(view.hand, std::get<NameTrumps>(worse).suit, std::get<NameTrumps>(better).suit);
        if (plain.kind != Kind::None)
            return plain;
    }
    ImaginedDeals deals(view);
    Follower afterWorse(view.seat, worse);
    Follower afterBetter(view.seat, better);
    for (int batch = 0; batch < batchesCompared && !stop.stop_requested(); ++batch) {
        for (const WeightedWorld& deal : deals.nextBatch(dealtToCompare, keptToCompare)) {
            afterWorse.add(deal);
            afterBetter.add(deal);
        }
    }
    if (stop.stop_requested())
        return {};

    // What can be said against the better move in the same way is taken off.
    const Charges against(view, worse, better, afterWorse.sequel(), afterBetter.sequel());
    const Charges inReturn(view, better, worse, afterBetter.sequel(), afterWorse.sequel());
    Charges::Charge gravest;
    for (const auto& [kind, charge] : against.byKind()) {
        if (const double cost = charge.cost - inReturn.costOf(kind); cost > gravest.cost)
            gravest = {charge.contrast, cost};
    }
    return gravest.contrast;
}

} // namespace estaminet::troeven
