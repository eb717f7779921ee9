#include "core/arena/match.h"
#include "core/troeven/players/entrants.h"
#include "core/truc/players/entrants.h"
#include "core/truc/players/master.h"
#include "core/truc/players/odds.h"
#include "core/truc/players/safe_action.h"
#include "core/truc/solver/book.h"
#include "tests/support/truc_fixtures.h"

#include <QTest>

using namespace estaminet;
using namespace estaminet::truc;
using namespace estaminet::truc::testing;

namespace {

View viewAfter(State state, std::string_view actions)
{
    play(state, actions);
    return state.viewFor(state.table().turn().value());
}

double probabilityOf(const Policy& policy, const Action& action)
{
    const auto* const found = std::ranges::find(policy, action, &Weighted::action);
    return found == policy.end() ? 0 : found->probability;
}

/// How often a level takes an action, over many seeds.
double rateOf(Level level, const View& view, const Action& action, int seeds = 200)
{
    const auto player = Rules::makePlayer(level);
    int taken = 0;
    for (int seed = 0; seed < seeds; ++seed)
        taken += player->choose(view, static_cast<Seed>(seed), {}) == action ? 1 : 0;
    return taken / static_cast<double>(seeds);
}

/// The views met by two players who act at random, at any score and under any house rules.
std::vector<View> strangeViews(int rounds)
{
    std::vector<View> views;
    Random random(Seed{6});
    for (int round = 0; round < rounds; ++round) {
        const HouseRules rules{static_cast<Ladder>(random.below(2)),
                               static_cast<RefusedRemainder>(random.below(2)), random.below(2) == 0};
        State state(rules, seatAt(round % 2), {{random.below(winningScore), random.below(winningScore)}});
        dealOn(state, Pack::shuffled(random));
        while (const auto turn = state.table().turn()) {
            std::vector<Action> actions = views.emplace_back(state.viewFor(*turn)).legalActions();
            actions.pop_back(); // The fold. Without it, and refusing only redeals, rounds go deep.
            if (state.table().request && state.table().request != Request::Redeal)
                actions = {Answer::Accept};
            play(state, Rules::spell(actions[random.below(static_cast<int>(actions.size()))]));
        }
    }
    return views;
}

/// The rule of good sense that an action breaks, if any.
std::string_view faultOf(const View& view, const Action& action)
{
    const Table& table = view.table;
    if (view.check(action))
        return "illegal";
    const bool asks = action == Action(Request::Raise) || action == Action(Request::Remainder);
    if (asks && table.winsGame(view.seat, table.stake))
        return "asks for more than the game";
    const Seat opponent = opponentOf(view.seat);
    if (std::holds_alternative<Fold>(action) && table.winsGame(opponent, table.stake))
        return "folds the game away";
    if (action == Action(Answer::Refuse) && table.request != Request::Redeal &&
        table.winsGame(opponent, table.pointsIfRefused(*table.request)))
        return "refuses the game away";
    return "";
}

arena::Estimate shareOfGames(std::string_view player, std::string_view opponent)
{
    const auto entrants = fieldOf(Rules{}).entrants;
    const auto named = [&](std::string_view name) {
        return *std::ranges::find(entrants, name, &arena::Entrant<Rules>::name);
    };
    return arena::play<Rules>({.players = {named(player), named(opponent)}, .seed = Seed{1}, .pairs = 60})
        .result;
}

} // namespace

class TrucPlayers : public QObject {
    Q_OBJECT

private slots:
    void theDefaultAnswerTakesAHighRaiseOnlyWithCardsThatCannotLose()
    {
        const auto answerAfter = [](const std::string& lead) {
            const State state = dealt("7H 9C " + lead, "KD QD 9D");
            return Rules::spell(safeAction(viewAfter(state, "raise accept 7H 9D " + lead + " raise")));
        };
        QCOMPARE(answerAfter("7S"), "accept");
        QCOMPARE(answerAfter("AS"), "refuse");
    }

    void oddsCountTheUnseenCards()
    {
        // After two spoiled tricks an eight loses to 4 of the 27 unseen cards, and spoils again with 3.
        const View view = viewAfter(dealt("9C TC 8C", "9D TD JD"), "9C 9D TC TD");
        QCOMPARE(roundOdds(view), (20 + 3 / 2.0) / 27);
        QVERIFY(!cannotLose(view) && !cannotWin(view));
        QVERIFY(cannotLose(viewAfter(dealt("KC 7C 9C", "QD TD JD"), "KC QD")));
        QVERIFY(cannotWin(viewAfter(dealt("KC 7C TC", "QD 9D 9H"), "KC QD raise")));
    }

    void noLevelThrowsTheGameAwayOrAsksForNothing()
    {
        for (const Level level : allLevels) {
            const auto player = Rules::makePlayer(level);
            for (const View& view : strangeViews(60))
                QCOMPARE(faultOf(view, player->choose(view, Seed{1}, {})), "");
        }
    }

    void everyLevelFoldsWhereRefusingWouldForfeitTheGame()
    {
        const State round = dealt("7C 7D 8C", "9C 9D 9H", {}, {.refusedRemainder = RefusedRemainder::Game});
        for (const Level level : allLevels)
            QCOMPARE(rateOf(level, viewAfter(round, "remainder"), Fold{dealer}), 1.0);
    }

    void everyLevelWantsARedealOnlyWithAPoorHand()
    {
        for (const Level level : allLevels) {
            QCOMPARE(rateOf(level, viewAfter(dealt("9C 9D TC", "7C 8C AC"), ""), Request::Redeal), 1.0);
            QCOMPARE(rateOf(level, viewAfter(dealt("7C 8C AC", "9C 9D TC"), ""), Request::Redeal), 0.0);
            QCOMPARE(rateOf(level, viewAfter(dealt("7C 8C AC", "9C 9D TC"), "redeal"), Answer::Accept), 1.0);
            QCOMPARE(rateOf(level, viewAfter(dealt("9C 9D TC", "7C 8C AC"), "redeal"), Answer::Accept), 0.0);
        }
    }

    void theMasterDoesNotBluffWithAHandThatItHasGivenAway()
    {
        for (const char* const actions : {"redeal refuse", "redeal refuse TC 9H"}) {
            const View view = viewAfter(dealt("9C 9D TC", "9H QC AC"), actions);
            QCOMPARE(rateOf(Level::Master, view, Request::Raise), 0.0);
            QCOMPARE(rateOf(Level::Master, view, Request::Remainder), 0.0);
        }
    }

    void regularRaisesOnGoodHandsAndBluffsOnSomePoorOnes()
    {
        const HouseRules noRedeal{.redeal = false};
        const View poor = viewAfter(dealt("9C 9D TC", "7C 8C AC", {}, noRedeal), "");
        const double bluffs = rateOf(Level::Regular, poor, Request::Raise);
        QVERIFY(bluffs > 0.05 && bluffs < 0.3);
        QVERIFY(rateOf(Level::Regular, viewAfter(dealt("7C 8C AC", "9C 9D TC"), ""), Request::Raise) > 0.4);
        QCOMPARE(rateOf(Level::Novice, poor, Request::Raise), 0.0);
    }

    void regularBeatsTheNoviceAndTheSimpleTricks()
    {
        for (const char* const opponent : {"novice", "always-raise", "always-remainder"}) {
            const arena::Estimate share = shareOfGames("regular", opponent);
            QVERIFY2(share.mean() - share.margin() > 0.5, opponent);
        }
    }

    void theMastersPolicyIsSoundOffTheBeatenPath()
    {
        Master master;
        int sureWins = 0;
        int sureLosses = 0;
        for (const View& view : strangeViews(150)) {
            const Policy policy = master.policy(view);
            double total = 0;
            for (const auto& [action, probability] : policy) {
                QCOMPARE(faultOf(view, action), "");
                QVERIFY(probability > 0.003);
                total += probability;
            }
            QCOMPARE(total, 1.0);
            if (!view.table.request || view.table.request == Request::Redeal ||
                view.table.winsGame(opponentOf(view.seat), view.table.stake))
                continue;
            const double odds = roundOdds(view);
            if (odds == 0 || odds == 1) {
                QCOMPARE(probabilityOf(policy, Answer::Accept), odds);
                ++(odds == 1 ? sureWins : sureLosses);
            }
        }
        QVERIFY(sureWins > 0 && sureLosses > 0);
    }

    void theMasterDrawsFromItsPolicy()
    {
        const View view = viewAfter(dealt("KC 7C 7D", "QD 8D JD"), "KC QD");
        const Policy policy = Master().policy(view);
        QVERIFY(policy.size() > 1);
        for (const Action& action : view.legalActions())
            QVERIFY(std::abs(rateOf(Level::Master, view, action, 4000) - probabilityOf(policy, action)) <
                    0.03);
    }

    void theMasterShowsNoFavouriteSuit()
    {
        const Policy policy = Master().policy(viewAfter(dealt("KC KD KH", "QD 8D JD", {{11, 11}}), ""));
        for (const Card king : cards("KC KD KH"))
            QCOMPARE(probabilityOf(policy, king), 1.0 / 3);
    }

    void whatTheMasterWasAskedBeforeChangesNothing()
    {
        const std::vector<View> views = strangeViews(12);
        std::stop_source stopped;
        stopped.request_stop();
        Master used;
        for (const View& view : views)
            QVERIFY(!view.check(used.choose(view, Seed{1}, stopped.get_token())));
        for (const View& view : views)
            QVERIFY(used.policy(view) == Master().policy(view));
    }

    void whatTheRegularWasAskedBeforeChangesNothing()
    {
        const auto used = playerAt(Level::Regular);
        for (const View& view : strangeViews(600))
            QVERIFY(used->policy(view) == playerAt(Level::Regular)->policy(view));
    }

    void prospectsPriceEachLegalAction()
    {
        // With the first trick and a seven the round is safe, so accepting wins the game.
        Master master;
        const View view = viewAfter(dealt("KC 7C 9C", "QD TD JD", {{9, 10}}), "KC QD 9C remainder");
        const auto prospects = master.prospects(view);
        const double givingUp = 1 - master.winningChance({Ladder::Standard, 11, 9});
        QCOMPARE(prospects.size(), view.legalActions().size());
        for (const auto& [action, chance] : prospects)
            QVERIFY(std::abs(chance - (action == Action(Answer::Accept) ? 1 : givingUp)) < 1e-6);
    }

    void theMastersOwnMovesHaveTheBestProspects()
    {
        Master master;
        const View view = viewAfter(dealt("7C 8C KC", "QD TD JD", {{10, 10}}), "");
        const auto prospects = master.prospects(view);
        const double best = std::ranges::max(prospects, {}, &solver::Prospect::chance).chance;
        double loss = 0;
        for (const auto& [action, chance] : prospects)
            loss += probabilityOf(master.policy(view), action) * (best - chance);
        QVERIFY(loss < 0.003);
        QVERIFY(best - prospects.back().chance > 0.1); // The fold.
    }

    void prospectsFromTheBookAgreeWithAFullSearch()
    {
        Master master;
        const PolicyFunction policy = [&](const View& view) { return master.policy(view); };
        int fromTheBook = 0;
        for (const char* const actions :
             {"", "KC", "9D", "raise", "KC raise", "redeal refuse", "redeal refuse 9D"}) {
            const View view = viewAfter(dealt("7C KC 9D", "AD QD TD", {{8, 9}}), actions);
            const auto quick = master.prospects(view);
            const auto searched = solver::linesOf(view, policy, solver::Book::shipped().chances());
            for (std::size_t option = 0; option < quick.size(); ++option) {
                const double excess = quick[option].chance - searched[option].chance;
                // A redeal is priced by an estimate that errs both ways, and not by a promise; see
                // docs/engineering/coach.md.
                const bool isRedeal = quick[option].action == Action(Request::Redeal);
                QVERIFY2(isRedeal ? std::abs(excess) < 0.005 : excess > -0.002 && excess < 0.02,
                         qPrintable(QString("%1: %2").arg(actions).arg(excess)));
                fromTheBook += excess != 0 ? 1 : 0;
            }
        }
        QVERIFY(fromTheBook > 10);
    }
};

QTEST_APPLESS_MAIN(TrucPlayers)
#include "truc_players_test.moc"
