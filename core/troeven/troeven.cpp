#include "core/troeven/troeven.h"

#include "core/base/match.h"
#include "core/base/words.h"

#include <algorithm>

namespace estaminet::troeven {
namespace {

constexpr std::string_view callPrefix = "trump ";
// Far above any real game, and low enough for a tally to hold.
constexpr int highestStartingScore = 9999;

std::string aCardOf(Suit suit)
{
    constexpr std::array names{"a club", "a diamond", "a heart", "a spade"};
    return names[static_cast<int>(suit)];
}

} // namespace

std::span<const HouseRule> Rules::houseRules()
{
    static const std::array<HouseRule, 3> offered{
        {{"lines", {7, 5}}, {"tie", {"nothing", "carry"}}, {"kapot", {false, true}}}};
    return offered;
}

std::optional<State> Rules::start(const RuleValues& chosen, Seat dealer, std::optional<Score> score)
{
    HouseRules rules;
    if (isChosen(chosen, "lines", 5))
        rules.lines = 5;
    if (isChosen(chosen, "tie", "carry"))
        rules.tie = Tie::Carry;
    rules.kapot = isChosen(chosen, "kapot", true);

    if (score) {
        const auto [low, high] = std::ranges::minmax(score->values);
        if (low < 0 || high == 0 || high > highestStartingScore)
            return std::nullopt;
    }
    return State(rules, dealer, score);
}

std::string Rules::spell(const Action& action)
{
    return match(
        action, [](Card card) { return toString(card); },
        [](NameTrumps call) { return std::string(callPrefix) + toString(call.suit); });
}

std::optional<Action> Rules::parse(std::string_view text)
{
    const std::string plain = plainSpelling(text);
    if (!plain.starts_with(callPrefix))
        return parseCard(plain);
    if (const auto suit = parseSuit(plain.substr(callPrefix.size())))
        return NameTrumps{*suit};
    return std::nullopt;
}

std::string Rules::diagnose(Refusal refusal, const State& state, const std::optional<Action>& action)
{
    const Table& table = state.table();
    const std::string seat = "seat " + std::to_string(indexOf(table.turn().value_or(Seat{})));
    const std::string tried = action ? spell(*action) : "";
    switch (refusal) {
    case Refusal::GameOver: return "the game is already over";
    case Refusal::NoRoundInPlay: return "the round is already over, so " + tried + " cannot follow";
    case Refusal::RoundInPlay: return "the round before it is not complete";
    case Refusal::NotYourTurn: return "it is the turn of " + seat;
    case Refusal::NameTrumpsFirst: return seat + " must name trumps, not play " + tried;
    case Refusal::TrumpsAlreadyNamed: return "trumps are already named";
    case Refusal::CardNotHeld: return seat + " does not hold " + tried;
    case Refusal::MustFollowOrTrump:
        return seat + " must play " + aCardOf(table.trick.led()) + " or a trump, not " + tried;
    case Refusal::MustPlayTrump: break;
    }
    return seat + " must play " + aCardOf(table.trick.led()) + ", not " + tried;
}

} // namespace estaminet::troeven
