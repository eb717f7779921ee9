#pragma once

#include "core/truc/solver/regret_table.h"
#include "core/truc/solver/stage.h"

// The nodes of the first two tricks. Each refers to a stage, which must outlive it.
namespace estaminet::truc::solver {

/// Adds `scale` times the product of the hero's matrix and the opponent's reach.
void addProduct(const HandMatrix& matrix, Seat hero, float scale, Reach reach, Values values);

/// The end of a round, worth a matrix times a number for each hero.
class MatrixPayoff final : public Node {
public:
    MatrixPayoff(const HandMatrix& matrix, BySeat<float> scales) : m_matrix(matrix), m_scales(scales) {}
    void addValues(const Pass& pass, Reach reach, Values values) override;

private:
    const HandMatrix& m_matrix;
    BySeat<float> m_scales;
};

/// The choice of a card, with a subtree for each branch of the stage.
class CardChoice final : public Node {
public:
    CardChoice(Stage& stage, std::vector<NodePtr> children);

    RegretTable& decision() { return m_decision; }
    void addValues(const Pass& pass, Reach reach, Values values) override;

private:
    void addBranches(const Pass& pass, Reach reach, Values values);

    const std::vector<Stage::Branch>& m_branches;
    RegretTable m_decision;
    std::vector<NodePtr> m_children;
};

} // namespace estaminet::truc::solver
