#include "core/coach/play_out.h"
#include "core/truc/coach/coach.h"
#include "core/truc/coach/reason.h"
#include "tests/support/advice_check.h"
#include "tests/support/truc_fixtures.h"

#include <QTest>

#include <numeric>

using namespace estaminet;
using namespace estaminet::truc;
using namespace estaminet::truc::testing;

namespace {

View viewIn(std::string_view nonDealers, std::string_view dealers, Score score, std::string_view actions,
            HouseRules rules = {})
{
    State state = dealt(nonDealers, dealers, score, rules);
    play(state, actions);
    return state.viewFor(state.table().turn().value());
}

Action move(std::string_view text)
{
    return Rules::parse(text).value();
}

bool near(double one, double other, double tolerance = 1e-6)
{
    return std::abs(one - other) < tolerance;
}

coach::Company facing(Level level)
{
    return coach::Company({level, level});
}

} // namespace

class TrucCoach : public QObject {
    Q_OBJECT

private slots:
    void adviceIsSoundInTheGamesOfWeakPlayers()
    {
        for (const auto& [view, played] : m_choices)
            QCOMPARE(faultOfAdvice<Rules>(m_coach, view), "");
    }

    void aMixThatOnlyGuardsAgainstBluffsIsNotAdvised()
    {
        const View view = viewIn("8S 8D AC", "QC 7H 7S", {4, 5}, "raise accept 8D 7H QC AC 8S remainder");
        QVERIFY(m_master.policy(view).front().action == move("accept"));
        const Analysis analysis = m_coach.analyse(view);
        QCOMPARE(analysis.of(move("refuse")).share, 1.0);
        QVERIFY(!analysis.closeRival && *analysis.detail.bluff < 0.01);
        const coach::Verdict verdict = verdictOn(view, "accept");
        QCOMPARE(verdict.grade, coach::Grade::Blunder);
        QVERIFY(near(verdict.pointsLost(), 36.2, 0.2));
    }

    void adviceIsRightOffTheMastersPath()
    {
        const View view = viewIn("AC TS QD", "KS 7C 9D", {3, 6}, "AC raise accept 9D QD raise");
        QCOMPARE(m_coach.analyse(view).of(move("accept")).share, 1.0);
        QVERIFY(near(verdictOn(view, "refuse").loss, 0.489 - 0.276, 0.002));
    }

    /// No master answers an eight as the dealer did, and its endgame would pay off every remainder there.
    void soundValuesGainNothingFromALineThatTheSolverNeverLearnt()
    {
        const View view = viewIn("8D QH AD", "TH KH KS", {{2, 0}}, "8D TH raise accept QH KH KS",
                                 {.refusedRemainder = RefusedRemainder::Game});
        const Analysis analysis = m_coach.analyse(view);
        QVERIFY(analysis.of(move("remainder")).sound < 0.8);
        QVERIFY(analysis.soundLoss(analysis.of(move("raise"))) < Coach::mistakeThreshold);
    }

    void hintAndReviewBothSayThatACallIsClose()
    {
        const View view = viewIn("AC TS QD", "KS 7C 9D", {3, 6}, "AC raise");
        QCOMPARE(m_coach.analyse(view).closeRival, move("accept"));
        QVERIFY(verdictOn(view, "accept").isClose && verdictOn(view, "refuse").isClose);
    }

    void aHintLeadsWithTheMainMoveOfTheWholeMix()
    {
        QStringList mix;
        for (const auto& [action, share] :
             m_coach.analyse(viewIn("KS 9S JD", "8C KD 9C", {}, "redeal refuse 9S")).mix)
            mix << QString("%1 %2").arg(Rules::spell(action).c_str()).arg(qRound(100 * share));
        QCOMPARE(mix.join(", "), "raise 42, remainder 39, 9C 10, 8C 7, KD 2");
    }

    /// The coach drops a move that loses a point, so this fails if the master's own line holds one.
    void noMoveThatTheMasterMixesInIsAMistake()
    {
        int bluffs = 0;
        for (const auto* const hand : {"AH 9S TH", "7H 9S 9H", "8H KS QH", "8H TS TH", "7H JS 9H"}) {
            const View view = viewIn(hand, "KD QD JD", {}, std::string(hand, 2) + " JD");
            const Analysis analysis = m_coach.analyse(view);
            for (const auto& [action, probability] : m_master.policy(view)) {
                QVERIFY(analysis.moves.front().value - analysis.of(action).value < Coach::mistakeThreshold);
                QVERIFY(near(analysis.of(action).share, probability));
                bluffs += reasonFor(view, action) == Reason::Bluffs ? 1 : 0;
            }
        }
        QVERIFY(bluffs > 0);
    }

    /// The book's promise for this endgame would put the loss at 0.007.
    void aPoorReplyToTheFirstLeadIsAMistake()
    {
        const View view = viewIn("QH 8C 9C", "AC AH 7D", {2, 1}, "8C");
        const coach::Verdict verdict = verdictOn(view, "7D");
        QVERIFY2(verdict.mistake, qPrintable(QString::number(verdict.loss)));
        QVERIFY(near(verdict.loss, 0.0145, 0.004));
    }

    void theRangeFollowsFromTheMastersPlayAndTheCardsSeen()
    {
        State state({}, dealer);
        dealOn(state, packStarting("9C 7C 9D 7D TC 7H KC AH QD 8S JD 9H"));
        play(state, "redeal accept KC raise");
        const View view = state.viewFor(nonDealer);
        View other{.table = view.table, .seat = dealer};
        other.table.request.reset();
        other.table.moves = {};
        for (int made = 0; made + 1 < view.table.moves.size(); ++made)
            other.table.moves.append(view.table.moves[made]);

        std::map<int, double> weights;
        double total = 0;
        for (const Hand& hand : Hand::all(handSize)) {
            other.hand = hand.takenFrom(view.unseen()).value_or(CardSet{});
            for (const auto& [action, probability] : other.hand.empty() ? Policy{} : m_master.policy(other))
                total += action == move("raise")
                             ? weights[hand.index()] = probability * hand.waysFrom(view.unseen())
                             : 0;
        }
        const Detail detail = m_coach.analyse(view).detail;
        for (const LikelyHand& likely : detail.range) {
            QVERIFY(likely.hand.takenFrom(view.unseen()));
            QVERIFY(near(likely.probability, weights[likely.hand.index()] / total, 1e-5));
        }
        QVERIFY(!detail.isGuess && *detail.bluff > 0.1 && *detail.bluff < 0.6);
        QVERIFY(m_coach.analyse(viewIn("7C 8C 9C", "KD QD JD", {}, "remainder")).detail.isGuess);
    }

    void acceptingPaysAboveTheChanceNeeded()
    {
        // With the game at stake nobody can raise again, and after a first trick hidden cards change no play.
        const Analysis analysis =
            m_coach.analyse(viewIn("KC AC 9C", "QD TD JD", {5, 3}, "KC QD 9C remainder"));
        QVERIFY(near(analysis.of(move("accept")).value, analysis.detail.chanceAgainstRange));
        QVERIFY(near(analysis.of(move("refuse")).value, analysis.detail.chanceNeeded.value()));
    }

    void theSoundValueIsTheValueAmongMasters()
    {
        for (const auto& [view, played] : std::span(m_choices).first(25)) {
            const Analysis here = m_coach.analyse(view, {}, facing(Level::Casual));
            for (const auto& amongMasters : m_coach.analyse(view).moves) {
                QCOMPARE(amongMasters.sound, amongMasters.value);
                QCOMPARE(here.of(amongMasters.action).sound, amongMasters.value);
            }
            QCOMPARE(here.mix.size(), 1U);
            QVERIFY(here.moves.front().value - here.mainMove().value <= Coach::sameWorth);
        }
    }

    void theRangeFollowsFromThePolicyOfTheLevelOpposite()
    {
        const View view = viewIn("7C 8C 9C", "KD QD JD", {}, "raise", {.redeal = false});
        for (const Level level : {Level::Novice, Level::Casual, Level::Amateur}) {
            View other = viewIn("7C 8C 9C", "KD QD JD", {}, "", {.redeal = false});
            const Detail detail = m_coach.analyse(view, {}, facing(level)).detail;
            std::vector<double> weights;
            for (const LikelyHand& likely : detail.range) {
                other.hand = likely.hand.takenFrom(view.unseen()).value();
                const Policy policy = playerAt(level)->policy(other);
                const auto* const raise = std::ranges::find(policy, move("raise"), &Weighted::action);
                weights.push_back(
                    raise == policy.end() ? 0 : raise->probability * likely.hand.waysFrom(view.unseen()));
            }
            const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
            for (std::size_t at = 0; at < weights.size(); ++at)
                QVERIFY(near(detail.range[at].probability, weights[at] / total, 1e-4));
        }
    }

    /// The seat follows the hints to the end of the round, on every hand that the Baker may hold.
    void aValueIsWhatFollowingTheHintsEarns()
    {
        const auto baker = playerAt(Level::Novice);
        const std::function<double(State, const Action&)> earned = [&](State state, const Action& action) {
            play(state, Rules::spell(action));
            const auto turn = state.table().turn();
            if (!turn)
                return m_coach.chanceBetweenRounds(state.table(), sideOf(nonDealer));
            const View view = state.viewFor(*turn);
            if (turn == nonDealer)
                return earned(state, m_coach.analyse(view, {}, facing(Level::Novice)).moves.front().action);
            double sum = 0;
            for (const auto& [next, probability] : baker->policy(view))
                sum += probability * earned(state, next);
            return sum;
        };
        const View view = viewIn("KC AC 9C", "QD TD JD", {3, 5}, "KC QD");
        const Analysis analysis = m_coach.analyse(view, {}, facing(Level::Novice));
        double sum = 0;
        for (const LikelyHand& likely : analysis.detail.range) {
            if (likely.probability < 1e-4)
                continue;
            std::string hand = "QD";
            const CardSet cards = likely.hand.takenFrom(view.unseen()).value();
            for (const Card card : cards)
                hand += ' ' + toString(card);
            State state = dealt("KC AC 9C", hand, {3, 5});
            play(state, "KC QD");
            sum += likely.probability * earned(state, move("raise"));
        }
        QVERIFY(near(sum, analysis.of(move("raise")).value, 1e-3));
    }

    void theCoachKnowsWhenALevelHasGrownSuspicious()
    {
        View view = viewIn("KC 9C TC", "9D 9H TD", {}, "KC", {.redeal = false});
        const auto accepted = [&] {
            return m_coach.analyse(view, {}, facing(Level::Casual)).detail.of(move("raise")).accepted;
        };
        const double trusting = accepted();
        view.table.reputations[dealer] = {.asked = 3};
        QVERIFY(accepted() > trusting + 0.1);
    }

    void theBetterMoveCanDoWorseOnTheRealCards()
    {
        const Record record{
            .game = "truc", .dealer = dealer, .rounds = {{packFor("7C 8C AC", "7D 7H 7S"), {"7C", "raise"}}}};
        QCOMPARE(m_coach.analyse(replay<Rules>(record)->viewFor(nonDealer)).mainMove().action,
                 move("accept"));
        const coach::PlayOut refused = coach::playOutBy<Rules>(record, move("refuse"));
        const coach::PlayOut accepted = coach::playOutBy<Rules>(record, move("accept"));
        QCOMPARE(refused.score, (Score{0, 1}));
        QCOMPARE(replay<Rules>(accepted.record)->table().score, accepted.score);
        QVERIFY(accepted.score[Side::Odd] > 1 && accepted.chance < refused.chance);
    }

private:
    coach::Verdict verdictOn(const View& view, const char* played)
    {
        return coach::verdictOn<Rules>(move(played), m_coach.analyse(view), Coach::thresholds);
    }

    Coach m_coach;
    Master m_master;
    const std::vector<std::pair<View, Action>> m_choices = choicesOfWeakPlayers<Rules>(GameNumber(1), 40);
};

QTEST_APPLESS_MAIN(TrucCoach)
#include "truc_coach_test.moc"
