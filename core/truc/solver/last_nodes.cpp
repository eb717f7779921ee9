#include "core/truc/solver/last_nodes.h"

#include "core/truc/solver/quad.h"

namespace estaminet::truc::solver {
namespace {

enum class Rival : std::uint8_t { Weaker, Stronger };

/// For each card, adds `scale` times the weight of the rival cards, and `tieScale` times that of its equals.
/// Sums only grow here: subtracting from a total would drown the small reaches of unlikely lines.
template <Rival Rivals>
void addRivals(const std::vector<float>& copies, const float* weights, float scale, float tieScale,
               float* sums)
{
    const std::size_t lanes = copies.size() / ranksInSuit;
    const float* const unplayed = copies.data();
    for (std::size_t lane = 0; lane < lanes; lane += Quad::width) {
        Quad passed;
        for (std::size_t step = 0; step < ranksInSuit; ++step) {
            const std::size_t at = (Rivals == Rival::Weaker ? step : ranksInSuit - 1 - step) * lanes + lane;
            const Quad left = Quad::at(unplayed + at);
            const Quad weight = Quad::at(weights + at);
            const Quad equals = (left - Quad::all(1)) * weight;
            (left * (Quad::all(scale) * passed + Quad::all(tieScale) * equals)).addTo(sums + at);
            passed = passed + left * weight;
        }
    }
}

void addScaled(std::size_t count, float scale, const float* source, float* target)
{
    for (std::size_t at = 0; at < count; at += Quad::width)
        (Quad::all(scale) * Quad::at(source + at)).addTo(target + at);
}

} // namespace

void HiddenCardsPayoff::addValues(const Pass& pass, Reach reach, Values values)
{
    const ByComparison payoffs = m_payoffs[pass.hero];
    addRivals<Rival::Weaker>(m_copies, reach.data(), payoffs.higher, payoffs.equal, values.data());
    addRivals<Rival::Stronger>(m_copies, reach.data(), payoffs.lower, 0, values.data());
}

LastLead::LastLead(Stage& stage, NodePtr child)
    : m_copies(stage.copies()),
      m_leader(stage.play().leader),
      m_canBeVoid(canBeVoid(stage.play())),
      m_followersSituations(followersSituations(stage)),
      m_child(std::move(child))
{
}

int LastLead::followersSituations(const Stage& stage)
{
    return (canBeVoid(stage.play()) ? 3 : 2) * ranksInSuit * stage.lanes();
}

void LastLead::addValues(const Pass& pass, Reach reach, Values values)
{
    const Scratch::Buffer buffer(pass.scratch, m_followersSituations);
    const std::span<float> sorted = buffer.cleared();
    const auto part = [&](LastCard kind) { return &sorted[static_cast<std::size_t>(kind) * reach.size()]; };
    const float tieWins = m_canBeVoid ? 0 : 1;
    if (pass.hero == m_leader) {
        addRivals<Rival::Weaker>(m_copies, reach.data(), 1, 0, part(LastCard::Loses));
        addRivals<Rival::Stronger>(m_copies, reach.data(), 1, tieWins, part(LastCard::Wins));
        if (m_canBeVoid)
            addRivals<Rival::Weaker>(m_copies, reach.data(), 0, 1, part(LastCard::Spoils));
        m_child->addValues(pass, sorted, values);
    } else {
        m_child->addValues(pass, reach, sorted);
        addRivals<Rival::Stronger>(m_copies, part(LastCard::Loses), 1, 0, values.data());
        addRivals<Rival::Weaker>(m_copies, part(LastCard::Wins), 1, tieWins, values.data());
        if (m_canBeVoid)
            addRivals<Rival::Weaker>(m_copies, part(LastCard::Spoils), 0, 1, values.data());
    }
}

void ShownLeadPayoff::addValues(const Pass& pass, Reach reach, Values values)
{
    if (pass.hero == m_follower) {
        for (std::size_t kind = 0; kind * reach.size() < values.size(); ++kind)
            addScaled(reach.size(), m_payoffs[kind], reach.data(), &values[kind * reach.size()]);
    } else {
        for (std::size_t kind = 0; kind * values.size() < reach.size(); ++kind)
            addScaled(values.size(), 1 - m_payoffs[kind], &reach[kind * values.size()], values.data());
    }
}

} // namespace estaminet::truc::solver
