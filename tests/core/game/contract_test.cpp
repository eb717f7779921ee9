#include "core/game/timeline.h"
#include "core/troeven/tally.h"
#include "core/truc/players/safe_action.h"
#include "tests/support/random_play.h"
#include "tests/support/test_games.h"

#include <QTest>

using namespace estaminet;
using namespace estaminet::testing;

namespace {

/// Another combination of house rules for each number.
template <class Rules>
RuleValues rulesFor(unsigned number)
{
    RuleValues rules;
    for (const HouseRule& rule : Rules::houseRules()) {
        rules[rule.name] = rule.values[number % rule.values.size()];
        number /= static_cast<unsigned>(rule.values.size());
    }
    return rules;
}

template <class Rules>
std::vector<typename Rules::Action> everyAction()
{
    const CardSet all = CardSet::all();
    std::vector<typename Rules::Action> actions(all.begin(), all.end());
    for (const char* const word :
         {"trump C", "trump S", "redeal", "raise", "remainder", "accept", "refuse"}) {
        if (const auto action = Rules::parse(word))
            actions.push_back(*action);
    }
    return actions;
}

template <class Rules>
void checkMoment(const Game<Rules>& game)
{
    const auto& state = game.state();
    CardSet seen = state.table().playedCards();
    for (int seat = 0; seat < Rules::seatCount; ++seat) {
        const auto view = state.viewFor(seatAt(seat));
        QVERIFY((view.hand & seen).empty());
        QCOMPARE(view.hand.size(), state.table().cardsHeld(seatAt(seat)));
        if constexpr (requires { view.asDealt; }) {
            for (const Card card : view.asDealt)
                QVERIFY(view.hand.contains(card) != state.table().playedCards().contains(card));
        }
        seen = seen | view.hand;
    }
    const auto legal = state.viewFor(*state.table().turn()).legalActions();
    for (const auto& action : everyAction<Rules>()) {
        auto tried = state;
        const bool refused = tried.apply(action).has_value();
        QCOMPARE(refused, std::ranges::count(legal, action) == 0);
        QCOMPARE(refused, tried == state);
    }
}

/// The same record, with cards that the seat on turn has not seen moved about in its last pack. Empty if
/// the cards played so far could not have been played from such a pack.
template <class Rules>
std::optional<typename Rules::State> withUnseenSwapped(const Game<Rules>& game, Random& random)
{
    const CardSet unseen = game.state().viewFor(*game.state().table().turn()).unseen();
    Record record = game.record();
    Pack& pack = record.rounds.back().pack;
    for (int attempt = 0; attempt < 200; ++attempt) {
        const int first = random.below(cardsInPack);
        const int second = random.below(cardsInPack);
        if (!unseen.contains(pack[first]) || !unseen.contains(pack[second]))
            continue;
        pack = pack.swapped(first, second);
        if (!replay<Rules>(record))
            pack = pack.swapped(first, second);
    }
    return record == game.record() ? std::nullopt : std::optional(*replay<Rules>(record));
}

template <class Rules>
void checkNoCheating(Level level)
{
    const auto player = Rules::makePlayer(level);
    const auto twin = Rules::makePlayer(level);
    const bool isSlow = placeOf(level) > placeOf(Level::Regular);
    const int stride = isSlow ? 7 : 1;
    const int wanted = isSlow ? 6 : 60;
    Random random(Seed{9});
    int visited = 0;
    int compared = 0;
    constexpr unsigned mostGames = 100;
    for (unsigned number = 0; number < mostGames && compared < wanted; ++number) {
        playAtRandom<Rules>(GameNumber(number), rulesFor<Rules>(number), [&](const Game<Rules>& game) {
            const auto swapped =
                compared < wanted && visited++ % stride == 0 ? withUnseenSwapped(game, random) : std::nullopt;
            if (!swapped)
                return;
            ++compared;
            const Seat seat = *game.state().table().turn();
            const Seed seed{random.next()};
            const auto choice = player->choose(game.state().viewFor(seat), seed, {});
            QVERIFY(!game.state().viewFor(seat).check(choice));
            QCOMPARE(Rules::spell(twin->choose(swapped->viewFor(seat), seed, {})), Rules::spell(choice));
        });
    }
    QCOMPARE(compared, wanted);
}

/// Rules with one part hidden, to show that the concept misses it.
struct WithoutCheck : duel::Rules {
    struct View : duel::View {
        void check() = delete;
    };
    struct State : duel::State {
        // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): hiding is the point.
        View viewFor(Seat seat) const { return {duel::State::viewFor(seat)}; }
    };
    static std::optional<State> start(const RuleValues&, Seat, std::optional<Score>) { return {}; }
    static std::unique_ptr<Player<View, Card>> makePlayer(Level) { return {}; }
};
static_assert(ReplayableRules<WithoutCheck> && !GameRules<WithoutCheck>);
static_assert(coach::CoachedRules<duel::Rules>);

} // namespace

/// What every game must do.
class Contract : public QObject {
    Q_OBJECT

private slots:
    void randomPlayEndsLosesNoCardAndReplaysToTheSameState()
    {
        TestGames::forEach([]<class Rules>(Rules) {
            for (unsigned number = 0; number < 32; ++number) {
                const auto game =
                    playAtRandom<Rules>(GameNumber(number), rulesFor<Rules>(number), checkMoment<Rules>);
                const auto read = readRecord(writeRecord(game.record()));
                QVERIFY(read);
                QCOMPARE(*read, game.record());
                QCOMPARE(*replay<Rules>(*read), game.state());
            }
        });
    }

    void observersHearEachStepAfterTheWholeActionAndNothingOfARefusal()
    {
        TestGames::forEach([]<class Rules>(Rules) {
            const auto played = playAtRandom<Rules>(GameNumber(5));
            auto game = std::move(*Game<Rules>::from(upTo(played.record(), {})));
            std::size_t heard = 0;
            game.observe([&](const auto& step) {
                QCOMPARE(step.state, played.steps().at(heard++).state);
                QCOMPARE(game.state(), *replay<Rules>(game.record()));
            });
            QVERIFY(!playRounds<Rules>(played.record(), game, game.state()));
            QVERIFY(game.apply(card("7H")));
            QCOMPARE(heard, played.steps().size());
            QCOMPARE(game.record(), played.record());
        });
    }

    void swappingUnseenCardsNeverChangesAComputersChoice()
    {
        TestGames::forEach([]<class Rules>(Rules) {
            for (const RatedLevel& rated : ratedLevels<Rules>())
                checkNoCheating<Rules>(rated.level);
        });
    }

    void theTallysBareBranchesAreTheScore()
    {
        for (unsigned number = 0; number < 24; ++number) {
            const auto game =
                playAtRandom<troeven::Rules>(GameNumber(number), rulesFor<troeven::Rules>(number));
            troeven::Tally tally(game.start().table().rules.lines, game.start().table().score);
            for (const auto& [event, state] : game.steps()) {
                if (const auto* const ended = std::get_if<troeven::RoundEnded>(&event))
                    tally.add(ended->outcome);
                QCOMPARE(tally.score(), state.table().score);
            }
        }
    }

    void theDefaultAnswerNeverLosesTheGameAndStakesItOnlyWhenEveryOtherLoses()
    {
        int forcedToStake = 0;
        const auto check = [&](const Game<truc::Rules>& game) {
            const truc::Table& table = game.state().table();
            if (!table.request)
                return;
            const Seat asker = table.nextToPlay();
            const truc::View view = game.state().viewFor(*table.turn());
            const auto after = [&](const truc::Action& action) {
                truc::State state = game.state();
                return state.apply(action) ? throw std::logic_error("illegal") : state.table();
            };
            const truc::Action safe = truc::safeAction(view);
            QVERIFY(!after(safe).winner());
            if (after(safe).stake == table.stake || !table.winsGame(asker, after(safe).stake))
                return;
            ++forcedToStake;
            for (const truc::Action& other : view.legalActions())
                QVERIFY(other == safe || after(other).winner() == sideOf(asker));
        };
        for (unsigned number = 0; number < 800; ++number)
            playAtRandom<truc::Rules>(GameNumber(number), rulesFor<truc::Rules>(number), check);
        QVERIFY(forcedToStake > 0);
    }
};

QTEST_APPLESS_MAIN(Contract)
#include "contract_test.moc"
