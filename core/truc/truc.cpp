#include "core/truc/truc.h"

#include "core/base/words.h"

#include <algorithm>

namespace estaminet::truc {
namespace {

struct Spelling {
    std::string_view word;
    Action action;
};

constexpr std::array<Spelling, 7> spellings{{{"redeal", Request::Redeal},
                                             {"raise", Request::Raise},
                                             {"remainder", Request::Remainder},
                                             {"accept", Answer::Accept},
                                             {"refuse", Answer::Refuse},
                                             {"fold 0", Fold{Seat{0}}},
                                             {"fold 1", Fold{Seat{1}}}}};

} // namespace

std::span<const HouseRule> Rules::houseRules()
{
    static const std::array<HouseRule, 3> offered{{{"ladder", {"standard", "even"}},
                                                   {"refused_remainder", {"round", "game"}},
                                                   {"redeal", {true, false}}}};
    return offered;
}

std::optional<State> Rules::start(const RuleValues& chosen, Seat dealer, std::optional<Score> score)
{
    HouseRules rules;
    if (isChosen(chosen, "ladder", "even"))
        rules.ladder = Ladder::Even;
    if (isChosen(chosen, "refused_remainder", "game"))
        rules.refusedRemainder = RefusedRemainder::Game;
    rules.redeal = !isChosen(chosen, "redeal", false);

    const Score from = score.value_or(Score{});
    const auto [low, high] = std::ranges::minmax(from.values);
    if (low < 0 || low >= winningScore || high > winningScore)
        return std::nullopt;
    return State(rules, dealer, from);
}

std::string Rules::spell(const Action& action)
{
    if (const auto* card = std::get_if<Card>(&action))
        return toString(*card);
    if (const auto* fold = std::get_if<Fold>(&action))
        return "fold " + std::to_string(indexOf(fold->seat));
    return std::string(std::ranges::find(spellings, action, &Spelling::action)->word);
}

std::optional<Action> Rules::parse(std::string_view text)
{
    const std::string plain = plainSpelling(text);
    if (const auto found = std::ranges::find(spellings, plain, &Spelling::word); found != spellings.end())
        return found->action;
    return parseCard(plain);
}

std::string Rules::diagnose(Refusal refusal, const State& state, const std::optional<Action>& action)
{
    const std::string seat = "seat " + std::to_string(indexOf(state.table().turn().value_or(Seat{})));
    const std::string tried = action ? spell(*action) : "";
    switch (refusal) {
    case Refusal::GameOver: return "the game is already over";
    case Refusal::NoRoundInPlay: return "the round is already over, so " + tried + " cannot follow";
    case Refusal::RoundInPlay: return "the round before it is not complete";
    case Refusal::NotYourTurn: return "it is the turn of " + seat;
    case Refusal::CardNotHeld: return seat + " does not hold " + tried;
    case Refusal::AnswerFirst: return seat + " must accept or refuse, not " + tried;
    case Refusal::NothingToAnswer: return seat + " has no request to " + tried;
    case Refusal::AlreadyAsked: return seat + " has asked once and must now play a card, not " + tried;
    case Refusal::StakeAtTop: return "the stake is already 12, so " + seat + " cannot ask " + tried;
    case Refusal::RedealNotAllowed: return "the house rules allow no redeal";
    case Refusal::RedealTooLate: break;
    }
    return "only the non-dealer may ask for a redeal, once, before anything else";
}

} // namespace estaminet::truc
