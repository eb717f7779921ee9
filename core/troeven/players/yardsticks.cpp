#include "core/troeven/players/yardsticks.h"

#include "core/troeven/players/card_player.h"
#include "core/troeven/players/payoff.h"
#include "core/troeven/players/world_dealer.h"
#include "core/troeven/solver/solver.h"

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
            if (const double bound = upperBound(*child); !best || bound > bestBound) {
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

    double upperBound(const Node& node)
    {
        while (std::ssize(m_logarithms) < node.timesAvailable)
            m_logarithms.push_back(std::log(std::ssize(m_logarithms) + 1));
        const double perVisit = 1.0 / node.visits;
        return node.lines * perVisit +
               exploration * std::sqrt(m_logarithms[node.timesAvailable - 1] * perVisit);
    }

    std::vector<Node> m_nodes;
    std::vector<double> m_logarithms; ///< Of 1, 2, 3 and so on.
};

class SolvedWorldsYardstick final : public CardPlayer {
    static constexpr int worlds = 20;

    Card chooseCard(const View& view, Random& random, const std::stop_token& stop) override
    {
        const Side us = sideOf(view.seat);
        const WorldDealer dealer(view);
        const CardSet choices = Position::of(view.table).choices(view.hand);
        std::array<int, cardsInPack> lines{};
        for (int imagined = 0; imagined < worlds && !stop.stop_requested(); ++imagined) {
            const World world = dealer.deal(random);
            for (const Card card : choices)
                lines[card.index()] += linesFor(us, view.table, solvedResult(world.after(card), us));
        }
        return *std::ranges::max_element(choices, {}, [&](Card card) {
            return std::pair(lines[card.index()], -static_cast<int>(card.rank()));
        });
    }

    /// An ending with the same winner as perfect play gives: the margin is dear to find and scores nothing.
    Position solvedResult(const World& world, Side us)
    {
        Position end = world.position;
        end.points[us] = pointsToWin;
        while (end.points[us] >= pointsInPack / 2 && !m_solver.reaches(world, us, end.points[us]))
            --end.points[us];
        end.points[opposing(us)] = pointsInPack - end.points[us];
        return end;
    }

    Solver m_solver;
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

std::unique_ptr<Player> makeSolvedWorldsYardstick()
{
    return std::make_unique<SolvedWorldsYardstick>();
}

} // namespace estaminet::troeven
