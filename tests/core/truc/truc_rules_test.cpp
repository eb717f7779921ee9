#include "tests/support/truc_fixtures.h"

#include <QTest>

using namespace estaminet;
using namespace estaminet::truc;
using namespace estaminet::truc::testing;

namespace {

/// The reason for refusing an action, provided that the refusal changed nothing.
std::optional<Refusal> refusalOf(const State& state, std::string_view action)
{
    State tried = state;
    const auto refusal = tried.apply(Rules::parse(action).value());
    return tried == state ? refusal : std::nullopt;
}

State anyRound(Score score = {}, HouseRules rules = {})
{
    return dealt("KH 7S 9C", "QD AS 9D", score, rules);
}

} // namespace

class TrucRules : public QObject {
    Q_OBJECT

private slots:
    void cardsAreDealtOneAtATimeNonDealerFirst()
    {
        State round({}, dealer);
        dealOn(round, packStarting("7H 8H 9H TH JH QH"));
        QCOMPARE(round.viewFor(nonDealer).hand, cards("7H 9H JH"));
        QCOMPARE(round.viewFor(dealer).hand, cards("8H TH QH"));
        QCOMPARE(round.table().turn(), nonDealer);
    }

    void ranksRunFromNineUpToSevenAndSuitsMeanNothing()
    {
        const auto order = splitWords("9S TH JD QC KS AH 8D 7C");
        for (std::size_t lead = 0; lead < order.size(); ++lead) {
            for (std::size_t reply = lead + 1; reply < order.size(); ++reply) {
                QCOMPARE((Trick{nonDealer, card(order[lead]), card(order[reply])}.winner()), dealer);
                QCOMPARE((Trick{nonDealer, card(order[reply]), card(order[lead])}.winner()), nonDealer);
            }
        }
    }

    void theWinnerOfATrickLeadsAndASpoiledTrickKeepsItsLeader()
    {
        auto taken = anyRound();
        play(taken, "KH AS");
        QCOMPARE(taken.table().turn(), dealer);
        auto spoiled = anyRound();
        play(spoiled, "9C 9D");
        QCOMPARE(spoiled.table().turn(), nonDealer);
    }

    void everySequenceOfTricks_data()
    {
        QTest::addColumn<QString>("expected"); // The winner, then how many tricks are played.
        const auto rows =
            splitWords("NNN N2  NND N2  NN= N2  NDN N3  NDD D3  ND= N3  N=N N2  N=D N2  N== N2 "
                       "DNN N3  DND D3  DN= D3  DDN D2  DDD D2  DD= D2  D=N D2  D=D D2  D== D2 "
                       "=NN N2  =ND N2  =N= N2  =DN D2  =DD D2  =D= D2  ==N N3  ==D D3  === =3");
        QCOMPARE(rows.size(), 2U * 27U);
        for (std::size_t row = 0; row < rows.size(); row += 2)
            QTest::newRow(std::string(rows[row]).c_str())
                << QString::fromStdString(std::string(rows[row + 1]));
    }

    void everySequenceOfTricks()
    {
        const std::string sequence = QTest::currentDataTag();
        const std::array<std::string, 3> own{"QC", "QD", "QH"};
        const std::map<char, std::array<std::string, 3>> replies{
            {'N', {"9C", "9D", "9H"}}, {'D', {"7C", "7D", "7H"}}, {'=', {"JS", "KS", "AS"}}};
        const std::array<std::string, 3> spoilers{"JC", "KC", "AC"};
        PerSeat<std::array<std::string, 3>, seatCount> hands;
        for (int trick = 0; trick < handSize; ++trick) {
            hands[nonDealer][trick] = sequence[trick] == '=' ? spoilers[trick] : own[trick];
            hands[dealer][trick] = replies.at(sequence[trick])[trick];
        }
        const auto spelled = [&](Seat seat) {
            return hands[seat][0] + ' ' + hands[seat][1] + ' ' + hands[seat][2];
        };
        auto round = dealt(spelled(nonDealer), spelled(dealer));
        while (const auto turn = round.table().turn())
            play(round, hands[*turn][round.table().tricks.size()]);

        QFETCH(QString, expected);
        QCOMPARE(round.table().score, (Score{expected[0] == 'N' ? 1 : 0, expected[0] == 'D' ? 1 : 0}));
        QCOMPARE(round.table().tricks.size(), expected[1].digitValue());
    }

    void aVoidRoundPaysNothingWhateverTheStakeAndTheDealStillPasses()
    {
        auto round = dealt("KH 7S 9C", "KD 7D 9D");
        play(round, "remainder accept KH KD  7S 7D  9C 9D");
        QCOMPARE(round.table().outcome->ending, Ending::Void);
        QCOMPARE(round.table().score, Score{});
        dealOn(round, Pack());
        QCOMPARE(round.table().dealer, nonDealer);
        QCOMPARE(round.table().stake, 1);
    }

    void anAgreedRedealGivesTheNextSixCards()
    {
        auto round = dealt("9C 9D 9H 7C 7D 7H", "TC TD TH 8C 8D 8H");
        play(round, "redeal accept");
        QCOMPARE(round.viewFor(nonDealer).hand, cards("7C 7D 7H"));
        QCOMPARE(round.viewFor(dealer).hand, cards("8C 8D 8H"));
        QCOMPARE(round.viewFor(dealer).putAside, cards("TC TD TH"));
        QCOMPARE(refusalOf(round, "redeal"), Refusal::RedealTooLate);
        play(round, "raise");
    }

    void aRefusedRedealKeepsTheHandsAndUsesUpTheRequest()
    {
        auto round = anyRound();
        play(round, "redeal refuse");
        QCOMPARE(round.viewFor(nonDealer).hand, cards("KH 7S 9C"));
        QCOMPARE(round.table().turn(), nonDealer);
        QCOMPARE(refusalOf(round, "redeal"), Refusal::RedealTooLate);
    }

    void aRedealComesBeforeAnythingElseAndOnlyIfTheHouseAllows()
    {
        for (const char* const before : {"KH", "raise accept"}) {
            auto round = anyRound();
            play(round, before);
            QCOMPARE(refusalOf(round, "redeal"), Refusal::RedealTooLate);
        }
        QCOMPARE(refusalOf(anyRound({}, {.redeal = false}), "redeal"), Refusal::RedealNotAllowed);
    }

    void raisesClimbTheLadder()
    {
        const std::map<Ladder, std::vector<int>> ladders{{Ladder::Standard, {2, 6, 8, 10, 12}},
                                                         {Ladder::Even, {2, 4, 6, 8, 10, 12}}};
        const auto order = splitWords("KH AS  QD 7S  9C 9D");
        for (const auto& [ladder, stakes] : ladders) {
            auto round = anyRound({}, {.ladder = ladder});
            for (std::size_t at = 0; at < stakes.size(); ++at) {
                play(round, "raise accept");
                QCOMPARE(round.table().stake, stakes[at]);
                play(round, order[at]);
            }
        }
    }

    void oneRequestComesBeforeEachCardAndMustBeAnswered()
    {
        auto round = anyRound();
        QCOMPARE(refusalOf(round, "accept"), Refusal::NothingToAnswer);
        play(round, "raise");
        QCOMPARE(round.table().turn(), dealer);
        QCOMPARE(refusalOf(round, "QD"), Refusal::AnswerFirst);
        QCOMPARE(refusalOf(round, "remainder"), Refusal::AnswerFirst);
        play(round, "accept");
        QCOMPARE(round.table().turn(), nonDealer);
        QCOMPARE(refusalOf(round, "raise"), Refusal::AlreadyAsked);
        QCOMPARE(refusalOf(round, "remainder"), Refusal::AlreadyAsked);
        QCOMPARE(refusalOf(round, "QD"), Refusal::CardNotHeld);
    }

    void aRefusalPaysTheStakeAsItStood()
    {
        auto round = anyRound();
        play(round, "raise accept KH raise refuse");
        QCOMPARE(round.table().score, (Score{0, 2}));
        QCOMPARE(refusalOf(round, "QD"), Refusal::NoRoundInPlay);
    }

    void myRemainderPlaysForTheGame()
    {
        auto round = anyRound({5, 3});
        play(round, "remainder accept KH");
        QCOMPARE(refusalOf(round, "raise"), Refusal::StakeAtTop);
        play(round, "QD 7S AS");
        QCOMPARE(round.table().score, (Score{12, 3}));
        QCOMPARE(round.table().winner(), Side::Even);
        QCOMPARE(round.deal(Pack()), Refusal::GameOver);
    }

    void aRefusedRemainderCostsTheRoundOrByHouseRuleTheGame()
    {
        const auto scoreAfter = [](RefusedRemainder rule, std::string_view actions) {
            auto round = anyRound({}, {.refusedRemainder = rule});
            play(round, actions);
            return round.table().score;
        };
        QCOMPARE(scoreAfter(RefusedRemainder::Round, "remainder refuse"), (Score{1, 0}));
        QCOMPARE(scoreAfter(RefusedRemainder::Game, "remainder refuse"), (Score{12, 0}));
        QCOMPARE(scoreAfter(RefusedRemainder::Game, "remainder fold 1"), (Score{1, 0}));
        QCOMPARE(scoreAfter(RefusedRemainder::Game, "raise refuse"), (Score{1, 0}));
    }

    void eitherPlayerMayFoldAtAnyMomentAndAnOpenRequestDoesNotCount()
    {
        const std::map<std::string, Score> cases{{"fold 1", {1, 0}},
                                                 {"redeal fold 0", {0, 1}},
                                                 {"raise fold 0", {0, 1}},
                                                 {"raise accept KH raise fold 0", {0, 2}}};
        for (const auto& [actions, score] : cases) {
            auto round = anyRound();
            play(round, actions);
            QCOMPARE(round.table().score, score);
        }
    }

    void aRoundCannotBeDealtOverAnother() { QCOMPARE(anyRound().deal(Pack()), Refusal::RoundInPlay); }

    void legalActionsIncludeTheSeatsOwnFold()
    {
        auto round = anyRound();
        QCOMPARE(round.viewFor(nonDealer).legalActions().size(), 7U);
        QCOMPARE(round.viewFor(dealer).legalActions(), std::vector<Action>{Fold{dealer}});
        play(round, "raise");
        QCOMPARE(round.viewFor(dealer).legalActions(),
                 (std::vector<Action>{Answer::Accept, Answer::Refuse, Fold{dealer}}));
    }
};

QTEST_APPLESS_MAIN(TrucRules)
#include "truc_rules_test.moc"
