#include "core/saved/saved_game.h"

namespace estaminet {

Level GameOptions::usualOpponent(const GameType& type)
{
    return type.ratings.contains(Level::Novice) ? Level::Novice : type.levels.front();
}

GameOptions GameOptions::usual(const GameType& type)
{
    const Level partner = type.ratings.contains(Level::Master) ? Level::Master : type.levels.back();
    GameOptions options{Seating(1), type.customs.usualRules};
    for (int seat = 1; seat < type.seatCount; ++seat)
        options.seats.push_back(
            {{}, sideOf(seatAt(seat)) == sideOf(Seat{0}) ? partner : usualOpponent(type)});
    return options;
}

SavedGame SavedGame::fresh(const GameType& type, const GameOptions& options, GameNumber number)
{
    SavedGame game{
        &type, {type.name, options.rules, number.firstDealer(type.seatCount)}, options.seats, number};
    for (SeatSetup& seat : game.seats)
        seat.name = cleanName(seat.name);
    game.terms = {options.terms.match, options.terms.strict && seatsOfPeople(game.seats).size() > 1};
    return game;
}

std::optional<GameEnding> SavedGame::firstEnding() const
{
    const GameResult end = result();
    if (help.firstEnding || !end.winner)
        return help.firstEnding;
    return GameEnding{end.score, *end.winner, help.spoilsResult()};
}

coach::Company SavedGame::company() const
{
    std::vector<std::optional<Level>> levels(seats.size());
    std::ranges::transform(seats, levels.begin(), &SeatSetup::level);
    return coach::Company(levels);
}

Secrecy SavedGame::secrecy() const
{
    const GameResult end = result();
    return end.winner
               ? Secrecy()
               : Secrecy(seatsOfPeople(seats), end.turn ? std::optional(endOf(record).rounds) : std::nullopt);
}

std::optional<GameNumber> SavedGame::dealingNumber() const
{
    const bool dealsThis = packs.empty() && record.dealer == number.firstDealer(type->seatCount);
    return dealsThis ? std::optional(number) : std::nullopt;
}

int SavedGame::roundsSeen() const
{
    const Moment helpEnd = help.stretches().empty() ? Moment{} : help.stretches().back().to;
    return std::max(endOf(record).rounds, helpEnd.rounds - (helpEnd.actions == 0 ? 1 : 0));
}

bool SavedGame::isWorthKeeping() const
{
    if (seatsOfPeople(seats).empty())
        return false;
    const auto isPersons = [this](const Decision& decision) { return !seats[indexOf(decision.seat)].level; };
    return help.has(Help::Kind::Undo) || help.has(Help::Kind::Hint) || terms.match.gamesPlayed() > 0 ||
           std::ranges::any_of(result().decisions, isPersons);
}

SavedGame SavedGame::restarted() const
{
    return {type, upTo(record, {}), seats, number, packs, {.strict = terms.strict}};
}

std::optional<SavedGame> SavedGame::nextOfMatch() const
{
    const std::optional<Side> winner = terms.match.bestOf > 1 ? result().winner : std::nullopt;
    if (!winner || terms.match.after(*winner).winner())
        return std::nullopt;
    const Time start = started.value_or(Time{});
    Random random(derive(Seed{number.value()}, static_cast<std::uint64_t>(start.time_since_epoch().count())));
    SavedGame next = fresh(*type, {seats, record.rules, {terms.match.after(*winner), terms.strict}},
                           GameNumber(1 + random.below(999'999'999)));
    next.started = start + std::chrono::seconds(1);
    return next;
}

void SavedGame::takeBack(Moment decision)
{
    help.firstEnding = firstEnding();
    remark.clear();
    if (help.counts(decision)) {
        Record before = upTo(record, {decision.rounds, decision.actions + 1});
        const std::vector<std::string> actions = before.rounds.back().actions;
        before.rounds.pop_back();
        help.takenBack.push_back({decision.rounds, type->result(before)->score, actions});
    }
    help.add(Help::Kind::Undo, Help::Stretch::toEndOf(endOf(record).rounds, decision));
    record = upTo(record, decision);
}

Record SavedGame::recordOf(const Help::TakenBack& decision) const
{
    const RoundRecord round{packFor(decision.round - 1), decision.actions};
    if (decision.round <= endOf(record).rounds) {
        Record before = record;
        before.rounds.resize(decision.round - 1);
        if (type->result(before)->score == decision.score) {
            before.rounds.push_back(round);
            return before;
        }
    }
    const Seat dealer = seatAt((indexOf(record.dealer) + decision.round - 1) % type->seatCount);
    return {record.game, record.rules, dealer, decision.score, {round}};
}

std::optional<Record> SavedGame::positionAt(Moment moment) const
{
    if (const auto undone = std::ranges::find(help.takenBack, moment, &Help::TakenBack::at);
        undone != help.takenBack.end()) {
        Record position = recordOf(*undone);
        position.rounds.back().actions.pop_back();
        return position;
    }
    const bool isInRecord = moment.rounds >= 1 && moment < endOf(record) &&
                            moment.actions < std::ssize(record.rounds[moment.rounds - 1].actions);
    return isInRecord ? std::optional(upTo(record, moment)) : std::nullopt;
}

} // namespace estaminet
