#include "core/truc/view.h"

namespace estaminet::truc {
namespace {

std::optional<Refusal> checkRequest(const Table& table, Request request)
{
    if (request == Request::Redeal) {
        if (!table.rules.redeal)
            return Refusal::RedealNotAllowed;
        return table.moves.empty() ? std::nullopt : std::optional(Refusal::RedealTooLate);
    }
    if (table.stake >= winningScore)
        return Refusal::StakeAtTop;
    return table.hasAsked() ? std::optional(Refusal::AlreadyAsked) : std::nullopt;
}

} // namespace

std::optional<Refusal> View::check(const Action& action) const
{
    if (!table.inPlay())
        return table.winner() ? Refusal::GameOver : Refusal::NoRoundInPlay;
    if (const auto* fold = std::get_if<Fold>(&action))
        return fold->seat == seat ? std::nullopt : std::optional(Refusal::NotYourTurn);
    if (table.turn() != seat)
        return Refusal::NotYourTurn;
    if (std::holds_alternative<Answer>(action))
        return table.request ? std::nullopt : std::optional(Refusal::NothingToAnswer);
    if (table.request)
        return Refusal::AnswerFirst;
    if (const auto* request = std::get_if<Request>(&action))
        return checkRequest(table, *request);
    return hand.contains(std::get<Card>(action)) ? std::nullopt : std::optional(Refusal::CardNotHeld);
}

std::vector<Action> View::legalActions() const
{
    std::vector<Action> actions(hand.begin(), hand.end());
    for (const Request request : {Request::Redeal, Request::Raise, Request::Remainder})
        actions.emplace_back(request);
    for (const Answer answer : {Answer::Accept, Answer::Refuse})
        actions.emplace_back(answer);
    actions.emplace_back(Fold{seat});
    std::erase_if(actions, [this](const Action& action) { return check(action).has_value(); });
    return actions;
}

} // namespace estaminet::truc
