#include "core/truc/coach/contrast.h"

#include "core/truc/players/plain_moves.h"

namespace estaminet::truc {
namespace {

using Kind = Contrast::Kind;

/// Two chances to take the round that are nearer than this do not explain a loss.
constexpr double tellingGap = 0.02;
/// An answer that is rarer than this explains nothing.
constexpr double rareAnswer = 0.05;

class Comparison {
public:
    Comparison(const View& view, const Analysis& analysis, const Action& worse, const Action& better)
        : m_view(view),
          m_analysis(analysis),
          m_worse(analysis.detail.of(worse)),
          m_better(analysis.detail.of(better))
    {
    }

    Contrast result() const
    {
        if (givesUp(m_table, m_worse.action))
            return againstGivingUp();
        if (wantsRedeal(m_worse.action))
            return {Kind::GivesUpGoodCards, valueOf(m_better), valueOf(m_worse)};
        if (wantsRedeal(m_better.action))
            return {Kind::KeepsPoorCards, valueOf(m_worse), valueOf(m_better)};
        if (m_worse.action == Action(Answer::Accept))
            return againstAccepting();
        if (asksForMore(m_worse.action))
            return againstAsking();
        if (asksForMore(m_better.action))
            return forAsking();
        const auto* worse = std::get_if<Card>(&m_worse.action);
        const auto* better = std::get_if<Card>(&m_better.action);
        return worse && better ? betweenCards(*worse, *better) : Contrast{};
    }

private:
    double valueOf(const Forecast& forecast) const { return m_analysis.of(forecast.action).value; }

    bool wantsRedeal(const Action& action) const
    {
        return action ==
               (m_table.request == Request::Redeal ? Action(Answer::Accept) : Action(Request::Redeal));
    }

    Contrast againstGivingUp() const
    {
        if (givingUpLosesGame(m_view))
            return {Kind::GivesUpGame};
        if (m_worse.action == Action(Answer::Refuse) && givingUp(m_view) != m_worse.action)
            return {Kind::RefusalForfeits};
        const double wins = m_analysis.detail.chanceAgainstRange;
        const auto needed = m_analysis.detail.chanceNeeded;
        if (needed)
            return {wins > *needed ? Kind::EnoughToAccept : Kind::LaterBettingPays, wins, *needed};
        return asksForMore(m_better.action) && wins < 0.5 && 1 - m_better.accepted > wins
                   ? Contrast{Kind::MissesBluff, 1 - m_better.accepted, 0}
                   : Contrast{Kind::FoldsUnasked, wins};
    }

    Contrast againstAccepting() const
    {
        const double wins = m_analysis.detail.chanceAgainstRange;
        const double needed = m_analysis.detail.chanceNeeded.value_or(0);
        return {wins < needed ? Kind::TooLittleToAccept : Kind::LaterBettingCosts, wins, needed};
    }

    Contrast againstAsking() const
    {
        if (!higherStakeCanGain(m_view))
            return {Kind::AsksForNothing};
        const bool isRaise = m_worse.action == Action(Request::Raise);
        if (isRaise && asksForMore(m_better.action)) {
            if (m_better.accepted >= rareAnswer && m_better.winsIfAccepted >= 0.5)
                return {Kind::AsksTooLittle, m_better.accepted, m_better.winsIfAccepted};
            if (m_worse.accepted - m_better.accepted >= tellingGap)
                return {Kind::PushesTooLittle, 1 - m_worse.accepted, 1 - m_better.accepted};
            return {};
        }
        const bool losesIfAccepted = m_worse.accepted > 0 && m_worse.winsIfAccepted < 0.5;
        if (losesIfAccepted && stakesTheGame(m_worse.action) && !stakesTheGame(m_better.action))
            return {Kind::RisksTheGame, m_worse.accepted * (1 - m_worse.winsIfAccepted)};
        const bool betterDoesToo = m_better.accepted > 0 && m_better.winsIfAccepted < 0.5;
        if (losesIfAccepted && !betterDoesToo)
            return {Kind::BetterHandsAccept, m_worse.accepted, m_worse.winsIfAccepted};
        const double betterScares = asksForMore(m_better.action) ? 1 - m_better.accepted : 0;
        if (m_worse.winsOnCards >= 0.5 && 1 - m_worse.accepted - betterScares >= tellingGap)
            return {Kind::ScaresOff, 1 - m_worse.accepted, m_worse.winsOnCards};
        return {};
    }

    /// Whether losing the round at the stake that the move leads to loses the game.
    bool stakesTheGame(const Action& action) const
    {
        const int stake =
            asksForMore(action) ? m_table.stakeIfAccepted(std::get<Request>(action)) : m_table.stake;
        return m_table.winsGame(opponentOf(m_view.seat), stake);
    }

    Contrast forAsking() const
    {
        if (givingUpLosesGame(m_view))
            return {Kind::RaiseIsFree};
        if (m_better.accepted >= rareAnswer && m_better.winsIfAccepted >= 0.5)
            return {Kind::MissesValue, m_better.accepted, m_better.winsIfAccepted};
        if (takesRound(m_better) - m_worse.winsOnCards >= tellingGap)
            return {Kind::MissesBluff, 1 - m_better.accepted, m_worse.winsOnCards};
        return {};
    }

    /// By the opponent's giving up, or on the cards.
    static double takesRound(const Forecast& request)
    {
        return 1 - request.accepted * (1 - request.winsIfAccepted);
    }

    Contrast betweenCards(Card worse, Card better) const
    {
        const bool betterIsWeaker = strength(better) < strength(worse);
        const auto with = [&](Kind kind) {
            return Contrast{kind, m_worse.winsOnCards, m_better.winsOnCards};
        };
        if (strength(better) == strength(worse))
            return {};
        if (m_better.winsOnCards - m_worse.winsOnCards < tellingGap)
            return with(betterIsWeaker ? Kind::ShowsStrength : Kind::ShowsWeakness);
        if (!m_table.lead)
            return with(betterIsWeaker ? Kind::SpendsTooEarly : Kind::LeadsTooLow);
        const auto result = [&](Card card) { return strength(card) <=> strength(*m_table.lead); };
        if (result(worse) == result(better))
            return betterIsWeaker ? with(Kind::WastesHighCard) : Contrast{};
        return with(betterIsWeaker ? Kind::SpendsTooEarly : Kind::LetsTrickGo);
    }

    const View& m_view;
    const Table& m_table = m_view.table;
    const Analysis& m_analysis;
    const Forecast& m_worse;
    const Forecast& m_better;
};

} // namespace

Contrast contrast(const View& view, const Analysis& analysis, const Action& worse, const Action& better)
{
    return Comparison(view, analysis, worse, better).result();
}

} // namespace estaminet::truc
