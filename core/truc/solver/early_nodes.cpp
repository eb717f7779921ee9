#include "core/truc/solver/early_nodes.h"

#include "core/truc/solver/quad.h"

namespace estaminet::truc::solver {
namespace {

/// Works through the values a few quads at a time, so that the sums stay in registers.
template <std::size_t Lanes, std::size_t Quads>
void multiply(const float* entries, float scale, Reach reach, Values values)
{
    assert(values.size() % (Quads * Quad::width) == 0);
    for (std::size_t start = 0; start < values.size(); start += Quads * Quad::width) {
        std::array<Quad, Quads> sums{};
        const float* row = entries + start;
        for (const float* hand = reach.data(); hand != reach.data() + reach.size(); hand += Lanes) {
            for (std::size_t quad = 0; quad < Quads; ++quad) {
                const std::size_t at = quad * Quad::width;
                const Quad weights = Lanes == 1 ? Quad::all(*hand) : Quad::at(hand + at % Lanes);
                sums[quad] = sums[quad] + Quad::at(row + at) * weights;
            }
            row += values.size();
        }
        for (std::size_t quad = 0; quad < Quads; ++quad)
            (Quad::all(scale) * sums[quad]).addTo(&values[start + quad * Quad::width]);
    }
}

} // namespace

void addProduct(const HandMatrix& matrix, Seat hero, float scale, Reach reach, Values values)
{
    assert(matrix.lanes == 1 || matrix.lanes == ranksInSuit);
    const float* const entries = matrix.entries[hero].data();
    if (matrix.lanes == 1)
        multiply<1, 3>(entries, scale, reach, values);
    else
        multiply<ranksInSuit, 4>(entries, scale, reach, values);
}

void MatrixPayoff::addValues(const Pass& pass, Reach reach, Values values)
{
    addProduct(m_matrix, pass.hero, m_scales[pass.hero], reach, values);
}

CardChoice::CardChoice(Stage& stage, std::vector<NodePtr> children)
    : m_branches(stage.branches()),
      m_decision(stage.play().turn(), stage.situations(stage.play().turn()),
                 stage.play().cardsHeld(stage.play().turn())),
      m_children(std::move(children))
{
}

void CardChoice::addValues(const Pass& pass, Reach reach, Values values)
{
    const Scratch::Buffer buffer(pass.scratch, m_decision.size());
    if (pass.hero == m_decision.seat()) {
        const Values byAction = buffer.cleared();
        addBranches(pass, reach, byAction);
        m_decision.merge(pass, byAction, values);
    } else {
        const std::span<float> byAction = buffer.dirty();
        m_decision.split(pass, reach, byAction);
        addBranches(pass, byAction, values);
    }
}

void CardChoice::addBranches(const Pass& pass, Reach reach, Values values)
{
    const Seat opponent = opponentOf(pass.hero);
    for (std::size_t at = 0; at < m_branches.size(); ++at) {
        const Stage::Branch& branch = m_branches[at];
        const Scratch::Buffer reachBuffer(pass.scratch, branch.stage->situations(opponent));
        const Scratch::Buffer valueBuffer(pass.scratch, branch.stage->situations(pass.hero));
        const std::span<float> reachAfter = reachBuffer.cleared();
        for (const Link& link : branch.links[opponent])
            reachAfter[link.to] += link.copies * reach[link.from];
        if (isUnreached(reachAfter))
            continue;
        const Values valuesAfter = valueBuffer.cleared();
        m_children[at]->addValues(pass, reachAfter, valuesAfter);
        for (const Link& link : branch.links[pass.hero])
            values[link.from] += valuesAfter[link.to];
    }
}

} // namespace estaminet::truc::solver
