#include "core/truc/players/leaning.h"

#include "core/truc/players/evidence.h"
#include "core/truc/solver/stage.h"

namespace estaminet::truc {
namespace {

using solver::Bidding, solver::RegretTable, solver::Step;

/// What an onlooker had seen when the first trick ended.
View firstTrickOf(const View& view)
{
    const Table& whole = view.table;
    Table table{.rules = whole.rules, .score = whole.score, .dealer = whole.dealer, .dealt = true};
    table.tricks.append(whole.tricks.front());
    for (const Move& move : whole.moves) {
        table.moves.append(move);
        if (move.action == Action(table.tricks.front().reply))
            break;
    }
    return {table, view.seat};
}

/// Writes habits into the opponent's decisions in the solver's tree.
class Describer {
public:
    Describer(const Habits& habits, Seat opponent, const std::map<solver::Spot, RegretTable*>& decisions)
        : m_habits(habits), m_opponent(opponent), m_decisions(decisions)
    {
    }

    void describeTurn(CardLine& line, const Bidding& bidding) const
    {
        if (line.isOver() || bidding.isAllIn())
            return;
        const Seat asker = line.play().turn();
        const Occasion occasion{bidding.standing(), m_opponent, bidding.stake()};
        if (asker == m_opponent)
            describeAsking(line, bidding, occasion);
        describeCard(line, bidding.after(std::nullopt));
        for (const Request request : bidding.onOffer(asker)) {
            if (asker != m_opponent)
                describeAnswer(line, bidding.after(request), occasion, request);
            describeCard(line, bidding.after(request));
        }
    }

private:
    template <class Weights>
    void describe(const CardLine& line, solver::Spot spot, Weights weightsOf) const
    {
        const auto found = m_decisions.find(spot);
        if (found == m_decisions.end())
            return;
        const CardPlay& play = line.play();
        for (const Hand& hand : line.hands(m_opponent)) {
            found->second->setAverage(solver::situationOf(play, m_opponent, hand),
                                      weightsOf(hand, line.grade(m_opponent, hand.index())));
        }
    }

    void describeAsking(const CardLine& line, const Bidding& bidding, const Occasion& occasion) const
    {
        const Curve& raising = m_habits[occasion.ofAsking(Request::Raise, line.play())];
        const Curve& sayingRemainder = m_habits[occasion.ofAsking(Request::Remainder, line.play())];
        const bool offersBoth = bidding.onOffer(m_opponent).size() == 2;
        describe(line, bidding.spot(Step::Ask), [&](const Hand& /*hand*/, Grade grade) {
            const float remainder = sayingRemainder[grade];
            const float raise = (1 - remainder) * raising[grade];
            return RegretTable::Weights{1 - raise - remainder, offersBoth ? raise : raise + remainder,
                                        remainder};
        });
    }

    void describeAnswer(const CardLine& line, const Bidding& accepted, const Occasion& occasion,
                        Request request) const
    {
        const Curve& accepting = m_habits[occasion.ofAccepting(request)];
        describe(line, accepted.spot(Step::Answer), [&](const Hand& /*hand*/, Grade grade) {
            const float accepts = occasion.losesGame(m_opponent) ? 1 : accepting[grade];
            return RegretTable::Weights{1 - accepts, accepts};
        });
    }

    void describeCard(CardLine& line, const Bidding& bidding) const
    {
        if (line.play().turn() == m_opponent && line.play().cardsHeld(m_opponent) == 2) {
            const Curve& plainly = m_habits[Occasion::ofPlaying(line.play())];
            describe(line, bidding.spot(Step::Card), [&](const Hand& hand, Grade grade) {
                const float lower =
                    hand[0] == line.plainStrength(hand.index()) ? plainly[grade] : 1 - plainly[grade];
                return RegretTable::Weights{lower, 1 - lower};
            });
        }
        const bool endsRound = line.play().lead && line.play().tricks.size() == handSize - 1;
        for (int strength = 0; strength < ranksInSuit && !endsRound; ++strength) {
            if (CardLine* const next = line.after(strength))
                describeTurn(*next, bidding);
        }
    }

    const Habits& m_habits;
    Seat m_opponent;
    const std::map<solver::Spot, RegretTable*>& m_decisions;
};

} // namespace

solver::Leaning leaningOn(const Habits& habits, const View& view, CardLine& start)
{
    const Evidence evidence(firstTrickOf(view), start);
    const solver::Range dealt = solver::wholeRange();
    solver::Leaning leaning{solver::Range(solver::handsOfTwo)};
    for (const Account& account : evidence.accounts)
        leaning.range[account.left.index()] = dealt[account.dealt.index()] * account.likelihood(habits);
    const Bidding bidding = solver::Position(view.table).first.bidding(evidence.occasion.standing);
    leaning.describe = [&habits, bidding, line = evidence.line,
                        opponent = evidence.occasion.opponent](const auto& decisions) {
        Describer(habits, opponent, decisions).describeTurn(*line, bidding);
    };
    return leaning;
}

} // namespace estaminet::truc
