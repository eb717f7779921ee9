#include "core/truc/players/evidence.h"

namespace estaminet::truc {
namespace {

/// Every hand that holds the cards that the opponent has shown.
std::vector<Account> possibleHands(const View& view)
{
    const Table& table = view.table;
    const Seat opponent = opponentOf(view.seat);
    std::vector<Account> accounts;
    for (Hand hand : Hand::all(table.cardsHeld(opponent))) {
        CardSet available = view.unseen();
        for (const auto& [seat, action] : table.moves) {
            if (const auto* card = std::get_if<Card>(&action); card && seat == opponent) {
                hand = hand.with(strength(*card));
                available.insert(*card);
            }
        }
        if (const int ways = hand.waysFrom(available); ways > 0)
            accounts.push_back({hand, hand, ways});
    }
    return accounts;
}

} // namespace

float Account::likelihood(const Habits& habits) const
{
    float likely = picks;
    for (const Sign& sign : signs)
        likely *= sign.likelihood(habits[sign.habit]);
    return likely;
}

Evidence::Evidence(const View& view, CardLine& start)
    : line(&start),
      occasion{solver::Standing::of(view.table), solver::solverSeat(view.table, opponentOf(view.seat))},
      accounts(possibleHands(view))
{
    const Table& table = view.table;
    const bool hadChoiceOfRedeal = table.rules.redeal && !table.wasRedealt() && !table.moves.empty();
    const bool wasAsked = !table.moves.empty() && table.moves.front().action == Action(Request::Redeal);
    if (hadChoiceOfRedeal && occasion.opponent == solver::nonDealerSeat)
        note(Habit::WantsRedeal, wasAsked);
    else if (hadChoiceOfRedeal && wasAsked && table.moves.size() > 1)
        note(Habit::WantsRedeal, false);

    std::optional<Request> asked;
    bool hasAsked = false;
    for (const auto& [seat, action] : std::span(table.moves.begin(), table.moves.end())
                                          .subspan(wasAsked ? std::min(2, table.moves.size()) : 0)) {
        if (seat != view.seat)
            noteMove(action, asked, hasAsked);
        if (const auto* card = std::get_if<Card>(&action))
            line = line->after(strength(*card));
        hasAsked = action == Action(Answer::Accept);
        if (hasAsked)
            occasion = occasion.accepted(*asked);
        const auto* const request = std::get_if<Request>(&action);
        asked = request ? std::optional(*request) : std::nullopt;
    }
}

void Evidence::noteMove(const Action& action, std::optional<Request> asked, bool hasAsked)
{
    const bool isToPlay = line->play().turn() == occasion.opponent;
    if (asked && !isToPlay && !occasion.losesGame(occasion.opponent))
        note(occasion.ofAccepting(*asked), action == Action(Answer::Accept));
    if (asked || std::holds_alternative<Fold>(action))
        return;
    if (!hasAsked && occasion.mayAsk(occasion.opponent)) {
        const bool saysRemainder = action == Action(Request::Remainder);
        note(occasion.ofAsking(Request::Remainder, line->play()), saysRemainder);
        if (!saysRemainder)
            note(occasion.ofAsking(Request::Raise, line->play()), action == Action(Request::Raise));
    }
    if (const auto* card = std::get_if<Card>(&action))
        noteCard(strength(*card));
}

void Evidence::note(Habit habit, bool yes)
{
    for (Account& account : accounts)
        account.signs.append({habit, line->grade(occasion.opponent, account.left.index()), yes});
}

void Evidence::noteCard(int played)
{
    for (Account& account : accounts) {
        if (const int others = otherChoices(account.left); others > 0) {
            const int hand = account.left.index();
            const bool isPlain = line->plainStrength(hand) == played;
            account.signs.append(
                {Occasion::ofPlaying(line->play()), line->grade(occasion.opponent, hand), isPlain});
            account.picks /= isPlain ? 1 : static_cast<float>(others);
        }
        account.left = account.left.without(played);
    }
}

} // namespace estaminet::truc
