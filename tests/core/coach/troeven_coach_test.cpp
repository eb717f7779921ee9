#include "core/coach/play_out.h"
#include "core/troeven/coach/coach.h"
#include "core/troeven/coach/open_hands.h"
#include "core/troeven/solver/solver.h"
#include "tests/support/advice_check.h"
#include "tests/support/contrast_check.h"
#include "tests/support/troeven_fixtures.h"

#include <QTest>

#include <numeric>

using namespace estaminet;
using namespace estaminet::troeven;
using namespace estaminet::troeven::testing;

namespace {

using Kind = Contrast::Kind;

/// Seat 1 has no heart, and seat 0 all the high ones.
constexpr Hands spread{"AH KH QH 7D 8S 9S AC 7C", "AS KS 7S AD KD 8C 9C TC", "JH TH QS JS QD 8D KC QC",
                       "9H 8H 7H TS JD TD 9D JC"};

State after(std::string_view actions)
{
    State state = dealt(spread);
    play(state, actions);
    return state;
}

View onTurn(const State& state)
{
    return state.viewFor(state.table().turn().value());
}

bool moreIsWorse(Kind kind)
{
    return kind == Kind::Trumped || kind == Kind::GivesPoints || kind == Kind::LosesOwnHonour ||
           kind == Kind::LosesPartnersHonour || kind == Kind::TheyTrumpMore;
}

bool countsPoints(Kind kind)
{
    return kind == Kind::GivesPoints || kind == Kind::MissesPoints || kind >= Kind::TheyTrumpMore;
}

} // namespace

class TroevenCoach : public QObject {
    Q_OBJECT

private slots:
    void adviceIsSoundInTheGamesOfWeakPlayers()
    {
        Coach coach;
        for (const auto& [view, played] : choicesOfWeakPlayers<Rules>(GameNumber(1), 2))
            QCOMPARE(faultOfAdvice<Rules>(coach, view), "");
    }

    void everyCardHasItsChanceAndItsPoints()
    {
        const Analysis analysis = Coach::analyse(onTurn(after("trump H AH")));
        const Forecast& blank = analysis.detail.of(card("8C"));
        const Forecast& ace = analysis.detail.of(card("AD"));
        QVERIFY(blank.points > ace.points + 2);
        QVERIFY(blank.winsRound > ace.winsRound && ace.winsRound > 0 && blank.winsRound < 1);
        QCOMPARE(analysis.of(card("9C")).group, analysis.of(card("8C")).group);
        QCOMPARE(analysis.of(card("9C")).value, analysis.of(card("8C")).value);
    }

    void unseenCardsLieWhereThePlayAllows()
    {
        const Detail detail = Coach::analyse(onTurn(after("trump H AH 8C TH 7H"))).detail;
        CardSet listed;
        for (const auto& [unseen, chance] : detail.unseen) {
            listed.insert(unseen);
            QVERIFY(std::abs(std::reduce(chance.values.begin(), chance.values.end()) - 1) < 1e-9);
            QCOMPARE(chance[Seat{0}], 0.0);
            QCOMPARE(chance[Seat{1}] == 0, unseen.suit() == Suit::Hearts);
        }
        QCOMPARE(listed, cards("JH 9H 8H AS KS QS JS AD KD QD JD KC QC JC"));
        QVERIFY(detail.unseen.front().card == card("JH"));
        QVERIFY(std::abs(detail.trumpsHeld[Seat{2}] + detail.trumpsHeld[Seat{3}] - 3) < 1e-9);
    }

    void aCallIsComparedByLengthAndThenByRank()
    {
        const Contrast shorter =
            contrast(onTurn(after("")), NameTrumps{Suit::Diamonds}, NameTrumps{Suit::Hearts});
        QCOMPARE(std::tie(shorter.kind, shorter.worse, shorter.better),
                 std::tuple(Kind::ShorterTrumps, 1.0, 3.0));
        View view = onTurn(after(""));
        view.hand = cards("AH 7H AS QS");
        const Contrast weaker = contrast(view, NameTrumps{Suit::Hearts}, NameTrumps{Suit::Spades});
        QVERIFY(weaker.kind == Kind::WeakerTrumps && weaker.card == card("QS"));
    }

    /// It goes on until it has met every kind, and some are rare.
    void everyKindOfReasonHoldsInOtherDeals()
    {
        std::map<Kind, int> checked;
        const auto kinds =
            static_cast<std::size_t>(Kind::WeTrumpLess) - static_cast<std::size_t>(Kind::WeakerTrumps);
        int mistakes = 0;
        int explained = 0;
        for (const auto& [view, played] : choicesOfWeakPlayers<Rules>(GameNumber(2), 60)) {
            if (!view.table.trumps || checked.size() == kinds)
                continue;
            const Analysis analysis = Coach::analyse(view);
            const Action worse = analysis.moves.back().action;
            const Action better = analysis.mainMove().action;
            if (!coach::verdictOn<Rules>(worse, analysis, Coach::thresholds).mistake)
                continue;
            const Contrast found = contrast(view, worse, better);
            ++mistakes;
            explained += found.kind != Kind::None ? 1 : 0;
            if (found.kind == Kind::None || ++checked[found.kind] > 2)
                continue;
            const double afterWorse = recount(view, found, std::get<Card>(worse));
            const double afterBetter = recount(view, found, std::get<Card>(better));
            const double noise = countsPoints(found.kind) ? 1.2 : 0.15;
            QVERIFY2(std::abs(afterWorse - found.worse) < noise &&
                         std::abs(afterBetter - found.better) < noise,
                     qPrintable(QString("kind %1: %2 and %3, counted again as %4 and %5")
                                    .arg(static_cast<int>(found.kind))
                                    .arg(found.worse)
                                    .arg(found.better)
                                    .arg(afterWorse)
                                    .arg(afterBetter)));
            QCOMPARE(afterWorse > afterBetter, moreIsWorse(found.kind));
            QVERIFY(contrast(view, better, worse).kind != found.kind);
        }
        QCOMPARE(checked.size(), kinds);
        QVERIFY(10 * explained >= 9 * mistakes);
    }

    void theOpenHandBestIsTheSolversValue()
    {
        const State state = after("trump H AH 8C TH 7H KH 9C JH 8H 7D AD 8D 9D");
        const std::vector<OpenHandMove> moves = openHandMoves(state);
        QCOMPARE(moves.size(), onTurn(state).legalActions().size());
        QCOMPARE(moves.front().points, Solver().solve(worldOf(state))[Side::Odd]);
        QVERIFY(moves.back().points < moves.front().points);
    }

    void aStoppedSolverSearchesNothing()
    {
        const std::stop_source stopper;
        stopper.request_stop();
        Solver solver(stopper.get_token());
        solver.solve(worldOf(after("trump C")));
        QCOMPARE(solver.nodes(), 0);
    }

    void aRoundIsPlayedOutFromEitherMove()
    {
        const Record record{.game = "troeven", .dealer = Seat{3}, .rounds = {{packFor(spread), {}}}};
        const coach::PlayOut hearts = coach::playOutBy<Rules>(record, NameTrumps{Suit::Hearts});
        const coach::PlayOut diamonds = coach::playOutBy<Rules>(record, NameTrumps{Suit::Diamonds});
        QCOMPARE(hearts.record.rounds[0].actions.front(), "trump H");
        QCOMPARE(replay<Rules>(hearts.record)->table().score, hearts.score);
        QCOMPARE(hearts.score, (Score{6, 7}));
        QCOMPARE(diamonds.score, (Score{8, 6}));
        QVERIFY(hearts.chance > 0.5 && diamonds.chance < 0.5);
    }
};

QTEST_APPLESS_MAIN(TroevenCoach)
#include "troeven_coach_test.moc"
