#include "core/coach/play_out.h"
#include "core/truc/coach/coach.h"
#include "core/truc/coach/contrast.h"
#include "core/truc/coach/reason.h"
#include "tests/support/advice_check.h"
#include "tests/support/truc_fixtures.h"

#include <QTest>

#include <set>

using namespace estaminet;
using namespace estaminet::truc;
using namespace estaminet::truc::testing;

namespace {

using Kind = Contrast::Kind;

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

bool asks(const Action& action)
{
    return action == move("raise") || action == move("remainder");
}

/// Counts a move's figures again, by putting each hand of the range to the master and to the cards.
Forecast recount(const View& view, const Detail& detail, const Action& action, Master& master)
{
    Forecast found{action};
    const auto* card = std::get_if<Card>(&action);
    const CardPlay play = card ? CardPlay::of(view.table).after(*card) : CardPlay::of(view.table);
    for (const LikelyHand& likely : detail.range) {
        View other{.table = view.table,
                   .seat = opponentOf(view.seat),
                   .hand = *likely.hand.takenFrom(view.unseen())};
        const CardSet own = card ? view.hand - CardSet{*card} : view.hand;
        const double wins = static_cast<int>(openFate(play, view.seat, own, other.hand)) / 2.0;
        found.winsOnCards += likely.probability * wins;
        if (!asks(action))
            continue;
        other.table.moves.append({view.seat, action});
        other.table.request = std::get<Request>(action);
        const Weighted answer = master.policy(other).front();
        const double accepts = answer.action == move("accept") ? likely.probability * answer.probability : 0;
        found.accepted += accepts;
        found.winsIfAccepted += accepts * wins;
    }
    found.winsIfAccepted /= found.accepted;
    return found;
}

bool holdsOfCards(const Contrast& reason, const Table& table, const Forecast& worse, const Forecast& better)
{
    const auto strengthOf = [](const Forecast& each) { return strength(std::get<Card>(each.action)); };
    const auto inTrick = [&](const Forecast& each) {
        return strengthOf(each) <=> strength(table.lead.value());
    };
    const bool saysBoth = near(reason.first, worse.winsOnCards) && near(reason.second, better.winsOnCards);
    const bool takesMore = saysBoth && better.winsOnCards > worse.winsOnCards;
    const bool takesAsMany = saysBoth && better.winsOnCards < worse.winsOnCards + 0.02;

    using enum Contrast::Kind;
    switch (reason.kind) {
    case LetsTrickGo:
        return takesMore && inTrick(better) != inTrick(worse) && strengthOf(better) > strengthOf(worse);
    case WastesHighCard:
        return takesMore && inTrick(better) == inTrick(worse) && strengthOf(better) < strengthOf(worse);
    case SpendsTooEarly: return takesMore && strengthOf(better) < strengthOf(worse);
    case LeadsTooLow: return takesMore && !table.lead && strengthOf(better) > strengthOf(worse);
    case ShowsStrength: return takesAsMany && strengthOf(better) < strengthOf(worse);
    case ShowsWeakness: return takesAsMany && strengthOf(better) > strengthOf(worse);
    default: return false;
    }
}

/// Tests what a reason claims against the table, and against figures that were counted again.
bool holds(const Contrast& reason, const View& view, const Analysis& analysis, const Forecast& worse,
           const Forecast& better)
{
    const Table& table = view.table;
    const auto says = [&](double first, double second) {
        return near(reason.first, first) && near(reason.second, second);
    };
    const auto stakes = [&](const Action& action) {
        return table.winsGame(opponentOf(view.seat),
                              asks(action) ? table.stakeIfAccepted(std::get<Request>(action)) : table.stake);
    };
    const auto valueOf = [&](const Forecast& each) { return analysis.of(each.action).value; };
    const Action wantsRedeal = move(table.request == Request::Redeal ? "accept" : "redeal");
    const bool quits = givesUp(table, worse.action);
    const bool accepts = worse.action == move("accept");
    const double wins = worse.winsOnCards;
    const double needed = analysis.detail.chanceNeeded.value_or(-1);

    using enum Contrast::Kind;
    switch (reason.kind) {
    case None: return true;
    case GivesUpGame: return quits && valueOf(worse) == 0 && valueOf(better) > 0;
    case RefusalForfeits:
        return table.request == Request::Remainder && valueOf(worse) == 0 && !stakes(worse.action);
    case FoldsUnasked: return quits && needed < 0 && says(wins, 0);
    case EnoughToAccept: return quits && says(wins, needed) && wins > needed;
    case LaterBettingPays: return quits && says(wins, needed) && wins <= needed;
    case TooLittleToAccept: return accepts && says(wins, needed) && wins < needed;
    case LaterBettingCosts: return accepts && says(wins, needed) && wins >= needed;
    case KeepsPoorCards: return better.action == wantsRedeal && says(valueOf(worse), valueOf(better));
    case GivesUpGoodCards: return worse.action == wantsRedeal && says(valueOf(better), valueOf(worse));
    case RaiseIsFree: return asks(better.action) && stakes(worse.action);
    case MissesValue:
        return !asks(worse.action) && says(better.accepted, better.winsIfAccepted) && reason.second >= 0.5;
    case MissesBluff:
        return asks(better.action) && says(1 - better.accepted, quits ? 0 : wins) && reason.first > 0;
    case AsksForNothing: return asks(worse.action) && table.winsGame(view.seat, table.stake);
    case BetterHandsAccept: return says(worse.accepted, worse.winsIfAccepted) && reason.second < 0.5;
    case ScaresOff: return asks(worse.action) && says(1 - worse.accepted, wins) && wins >= 0.5;
    case RisksTheGame:
        return stakes(worse.action) && !stakes(better.action) &&
               says(worse.accepted * (1 - worse.winsIfAccepted), 0);
    case AsksTooLittle:
        return better.action == move("remainder") && says(better.accepted, better.winsIfAccepted);
    case PushesTooLittle:
        return says(1 - worse.accepted, 1 - better.accepted) && reason.first < reason.second;
    default: return holdsOfCards(reason, table, worse, better);
    }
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
        const coach::Verdict verdict = m_coach.judge(view, move("accept"));
        QCOMPARE(verdict.grade, coach::Grade::Blunder);
        QVERIFY(near(verdict.pointsLost(), 36.2, 0.2));
    }

    void adviceIsRightOffTheMastersPath()
    {
        const View view = viewIn("AC TS QD", "KS 7C 9D", {3, 6}, "AC raise accept 9D QD raise");
        for (const std::uint64_t seed : {1, 2, 3, 4})
            QCOMPARE(m_coach.advise(view, Seed{seed}).action, move("accept"));
        QVERIFY(near(m_coach.judge(view, move("refuse")).loss, 0.489 - 0.276, 0.002));
    }

    void hintAndReviewBothSayThatACallIsClose()
    {
        const View view = viewIn("AC TS QD", "KS 7C 9D", {3, 6}, "AC raise");
        QCOMPARE(m_coach.analyse(view).closeRival, move("accept"));
        QVERIFY(m_coach.judge(view, move("accept")).isClose && m_coach.judge(view, move("refuse")).isClose);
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
        const coach::Verdict verdict = m_coach.judge(view, move("7D"));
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

    void everyKindOfReasonFitsItsPosition()
    {
        std::vector<View> views{
            viewIn("7C 8C 9C", "KD QD JD", {}, "remainder", {.refusedRemainder = RefusedRemainder::Game}),
            viewIn("9C 9S TC", "KD QD JD", {}, "redeal"),
            viewIn("7C 8C AC", "9D 9H TD", {}, "redeal"),
            viewIn("7H 9D JS", "QC AD KD", {3, 1}, "7H QC JS AD raise"),
            viewIn("QH KC QD", "QS 9D QC", {6, 3}, "redeal refuse KC raise"),
            viewIn("7H 8D 7D", "9D KC QC", {7, 10}, "7H 9D")};
        for (const auto& [view, played] : m_choices)
            views.push_back(view);
        std::set<Kind> met;
        for (const View& view : views) {
            const Analysis analysis = m_coach.analyse(view);
            const auto& better = analysis.mainMove();
            const Forecast ofBetter = recount(view, analysis.detail, better.action, m_master);
            for (const auto& worse : analysis.moves) {
                if (better.value - worse.value < Coach::thresholds.inaccuracy)
                    continue;
                const Contrast reason = contrast(view, analysis, worse.action, better.action);
                met.insert(reason.kind);
                QVERIFY2(holds(reason, view, analysis, recount(view, analysis.detail, worse.action, m_master),
                               ofBetter),
                         qPrintable(QString::number(static_cast<int>(reason.kind))));
                QVERIFY(reason.kind == Kind::None ||
                        contrast(view, analysis, better.action, worse.action).kind != reason.kind);
            }
        }
        QList<int> missing;
        for (int kind = 1; kind <= static_cast<int>(Kind::ShowsWeakness); ++kind)
            missing += met.contains(static_cast<Kind>(kind)) ? QList<int>{} : QList{kind};
        QVERIFY2(missing.isEmpty(), qPrintable(QDebug::toString(missing)));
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
    Coach m_coach;
    Master m_master;
    const std::vector<std::pair<View, Action>> m_choices = choicesOfWeakPlayers<Rules>(GameNumber(1), 40);
};

QTEST_APPLESS_MAIN(TrucCoach)
#include "truc_coach_test.moc"
