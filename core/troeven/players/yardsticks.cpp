#include "core/troeven/players/yardsticks.h"

#include "core/troeven/players/card_player.h"
#include "core/troeven/players/payoff.h"
#include "core/troeven/players/world_dealer.h"

#include <cmath>

namespace estaminet::troeven {
namespace {

Card anyOf(CardSet cards, Random& random)
{
    return *std::next(cards.begin(), random.below(cards.size()));
}

class RandomYardstick final : public CardPlayer {
    Card chooseCard(const View& view, Random& random, const std::stop_token& /*stop*/) override
    {
        return anyOf(view.legalCards(), random);
    }
};

class MctsYardstick final : public CardPlayer {
    static constexpr int playouts = 10'000;
    static constexpr double exploration = 2;

    struct Node {
        Card card;
        Side side{}; ///< Who played the card.
        int visits = 0;
        int timesAvailable = 1;
        int lines = 0;
        Node* firstChild = nullptr;
        Node* nextSibling = nullptr;

        double upperBound() const
        {
            return static_cast<double>(lines) / visits +
                   exploration * std::sqrt(std::log(timesAvailable) / visits);
        }
    };

    Card chooseCard(const View& view, Random& random, const std::stop_token& stop) override
    {
        m_nodes.assign(1, {});
        m_nodes.reserve(playouts + 1); // Nodes point at each other, so they must never move.
        const WorldDealer dealer(view);
        do
            simulate(view.table, dealer.deal(random), random);
        while (++m_nodes.front().visits < playouts && !stop.stop_requested());

        const Node* best = m_nodes.front().firstChild;
        for (const Node* child = best; child; child = child->nextSibling) {
            if (child->visits > best->visits)
                best = child;
        }
        return best->card;
    }

    void simulate(const Table& table, World world, Random& random)
    {
        BoundedList<Node*, cardsInPack> path;
        for (Node* node = m_nodes.data(); !world.position.isOver() && (path.empty() || node->visits > 0);) {
            node = &descend(*node, world, random);
            world.play(node->card);
            path.append(node);
        }
        const Position end = playOut(world, [&](const Position& position, CardSet hand) {
            return anyOf(position.legalCards(hand), random);
        });
        const int lines = linesFor(Side::Even, table, end);
        for (Node* node : path) {
            ++node->visits;
            node->lines += node->side == Side::Even ? lines : -lines;
        }
    }

    /// A new child for a legal card that has none, or else the legal child with the best upper bound.
    Node& descend(Node& parent, const World& world, Random& random)
    {
        const CardSet legal = world.legalCards();
        CardSet untried = legal;
        Node* best = nullptr;
        double bestBound = 0;
        for (Node* child = parent.firstChild; child; child = child->nextSibling) {
            if (!legal.contains(child->card))
                continue;
            untried.erase(child->card);
            ++child->timesAvailable;
            if (const double bound = child->upperBound(); !best || bound > bestBound) {
                best = child;
                bestBound = bound;
            }
        }
        if (best && untried.empty())
            return *best;
        m_nodes.push_back({.card = anyOf(untried, random),
                           .side = sideOf(world.position.turn),
                           .nextSibling = parent.firstChild});
        parent.firstChild = &m_nodes.back();
        return m_nodes.back();
    }

    std::vector<Node> m_nodes;
};

} // namespace

std::unique_ptr<Player> makeRandomYardstick()
{
    return std::make_unique<RandomYardstick>();
}

std::unique_ptr<Player> makeMctsYardstick()
{
    return std::make_unique<MctsYardstick>();
}

} // namespace estaminet::troeven
