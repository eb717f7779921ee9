// How a draft comes from a record or a game, and becomes one.

#include "core/position/draft.h"
#include "core/saved/game_keys.h"
#include "core/saved/game_text.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace estaminet::position {
namespace {

using Json = nlohmann::json;

constexpr auto ownKey = "position";

struct OwnKeys {
    std::string title;
    CardSet filledIn;
};

std::optional<OwnKeys> ownKeysIn(const Record& record)
{
    const Json own = record.extras.contains(ownKey) ? Json::parse(record.extras.at(ownKey), nullptr, false)
                                                    : Json::object();
    const auto isText = [&own](const char* key) { return !own.contains(key) || own[key].is_string(); };
    if (!own.is_object() || !isText("title") || !isText("filled_in"))
        return std::nullopt;
    OwnKeys keys{cleanName(own.value("title", "")), {}};
    const std::string filledIn = own.value("filled_in", "");
    for (const std::string_view word : splitWords(filledIn)) {
        const auto card = parseCard(word);
        if (!card)
            return std::nullopt;
        keys.filledIn.insert(*card);
    }
    return keys;
}

Seating seatsIn(const SavedGame& game, const coach::Company& company)
{
    Seating seats = game.seats;
    for (int seat = 0; seat < std::ssize(seats); ++seat)
        seats[seat].level = company.at(seatAt(seat));
    return seats;
}

} // namespace

Draft::Draft(Position position, Seat asker, Seating seats)
    : m_position(std::move(position)), m_asker(asker), m_seats(std::move(seats))
{
    m_seats[indexOf(asker)].level.reset();
}

Draft Draft::blank(const GameType& type, const RuleValues& rules)
{
    const Record record{type.name, rules, Seat{1}, {}, {{.hands = std::vector<CardSet>(type.seatCount)}}};
    return {*Position::of(record), Seat{0}, Seating(type.seatCount, {{}, Level::Master})};
}

Draft::Changed Draft::of(const Record& record)
{
    const auto position = Position::of(record, Position::Unfinished::Allowed);
    if (!position)
        return position.error();
    const auto game = savedGameFrom(position->dealt(Seed{0}), GameNumber(0));
    if (!game)
        return Misfit{.error = game.error().error};
    const auto own = ownKeysIn(record);
    if (!own)
        return Misfit{.error =
                          wrongValue(ownKey, R"(must be an object with a "title" and cards "filled_in")")};

    // A game without `players` has regulars where a position has masters, and then any seat may be the asker.
    const Seating seats = seatsIn(*game, *companyIn(record));
    const auto claim = [&](Seat seat) {
        return std::tuple(game->seats[indexOf(seat)] != seats[indexOf(seat)],
                          position->course().turn == seat && position->knowsHand(seat),
                          position->stated(seat).size());
    };
    Seat asker{0};
    for (int seat = 1; seat < position->seatCount(); ++seat)
        asker = claim(seatAt(seat)) > claim(asker) ? seatAt(seat) : asker;

    Draft draft(*position, asker, seats);
    draft.m_title = own->title;
    draft.m_filledIn = own->filledIn;
    Record plain = record;
    plain.rounds.back().actions = game->record.rounds.back().actions;
    plain.extras = game->record.extras;
    plain.extras.erase(ownKey);
    return draft.as(plain);
}

Draft Draft::from(const SavedGame& game, Moment moment, Seat seat)
{
    Record record = seenBy(estaminet::upTo(game.record, moment), seat);
    record.extras.clear();
    return {*Position::of(record), seat, seatsIn(game, game.company())};
}

Record Draft::record() const
{
    Record record = m_position.record();
    RoundRecord& last = record.rounds.back();
    if (std::ranges::all_of(last.first, &CardSet::empty))
        last.first.clear();

    record.extras[game_keys::own] = Json{{"players", game_keys::playersOf(m_seats)}}.dump();
    Json own;
    if (!m_title.empty())
        own["title"] = m_title;
    for (std::string cards; const Card card : m_filledIn)
        own["filled_in"] = cards.append(cards.empty() ? "" : " ").append(toString(card));
    if (!own.empty())
        record.extras[ownKey] = own.dump();
    return record;
}

SavedGame Draft::gameAt(int step, GameNumber number) const
{
    const Record dealt = m_position.dealt(Seed{number.value()});
    SavedGame game{findGameType(dealt.game), estaminet::upTo(dealt, {endOf(dealt).rounds, step}), m_seats,
                   number};
    for (const RoundRecord& each : dealt.rounds)
        game.packs.push_back(each.pack);
    return game;
}

} // namespace estaminet::position
