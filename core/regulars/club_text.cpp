#include "core/evening/evening_file.h"
#include "core/game/json_field.h"
#include "core/regulars/club.h"

namespace estaminet::regulars {
namespace {

using Json = nlohmann::json;

constexpr int clubFormat = 1;
constexpr int mostWins = 1'000'000;

Level levelIn(const Field& field)
{
    return field.required(parseLevel(field.text()));
}

const Format& formatIn(const Field& field)
{
    const Format* const format = findFormat(field.text());
    field.require(format != nullptr);
    return *format;
}

/// Every game must seat everybody, at the same number of tables, and the person first.
evening::Evening drawIn(const Field& field, const Format& format)
{
    evening::Evening draw = evening::eveningIn(field, {&format.scoring, 1});
    field.require(draw.partners == evening::Partners::Drawn && !draw.deals && !draw.games.empty());
    for (const evening::EveningGame& game : draw.games) {
        field.require(game.tables.size() > 1 && !game.isBegun() &&
                      std::ssize(game.tables) * format.type->seatCount == std::ssize(draw.people) &&
                      game.tables[ownTable].seats.front() == thePerson);
    }
    return draw;
}

/// A record is stored as each round's actions, since the evening's seed deals the packs.
std::optional<Record> recordIn(const Field& field, const SavedGame& table)
{
    if (!field)
        return std::nullopt;
    Record record = table.record;
    field.require(field.json.size() <= maxRecordRounds);
    for (const Field& actions : field.list())
        record.rounds.push_back({table.packFor(endOf(record).rounds), actions.texts()});
    field.require(field.required(table.type->result(record)).winner.has_value());
    return record;
}

Contest contestIn(const Field& field)
{
    const Format& format = formatIn(field["draw"]["game"]);
    Contest contest{.format = &format,
                    .cup = {levelIn(field["cup"])},
                    .start = field["start"].score(evening::highestScore),
                    .draw = drawIn(field["draw"], format),
                    .people = {{cleanName(field["name"].text())}},
                    .wasHelped = field["helped"].boolean()};
    for (const Field& regular : field["regulars"].list(contest.draw.people.size() - 1)) {
        const Level level = levelIn(regular["level"]);
        regular["level"].require(format.type->ratings.contains(level));
        contest.people.push_back(
            {.level = level, .character = regular["character"].number(0, charactersPerLevel - 1)});
    }
    const auto first = format.type->result(contest.gameAt({}).record);
    field["start"].require(first && !first->winner);
    for (int game = 0; const Field& played : field["played"].list(contest.draw.games.size())) {
        contest.records.emplace_back();
        for (int table = 0; const Field& record : played.list(contest.draw.games[game].tables.size()))
            contest.records.back().push_back(recordIn(record, contest.gameAt({game, table++})));
        ++game;
    }
    return contest;
}

Json jsonOf(const std::optional<Record>& record)
{
    Json rounds;
    if (record) {
        for (const RoundRecord& round : record->rounds)
            rounds.push_back(round.actions);
    }
    return rounds;
}

Json jsonOf(const Contest& contest)
{
    Json json{{"name", contest.people[thePerson].name},
              {"cup", toString(contest.cup.top)},
              {"start", contest.start.values},
              {"helped", contest.wasHelped},
              {"draw", evening::jsonOf(contest.draw)}};
    for (const SeatSetup& regular : std::span(contest.people).subspan(thePerson + 1))
        json["regulars"].push_back({{"level", toString(*regular.level)}, {"character", *regular.character}});
    for (const auto& tables : contest.records) {
        Json& game = json["played"].emplace_back(Json::array());
        for (const std::optional<Record>& record : tables)
            game.push_back(jsonOf(record));
    }
    return json;
}

} // namespace

Result<Club, StoredError> Club::parse(std::string_view text)
{
    return readFields(text, [](const Field& root) {
        root.requireFormat(clubFormat);
        Club club;
        for (const Field& won : root["cups"].list()) {
            const Holder holder{Person(won["name"].text()), formatIn(won["game"]).type->name};
            won.require(club.m_honours[holder]
                            .emplace(Cup{levelIn(won["cup"])}, won["times"].number(1, mostWins))
                            .second);
        }
        for (const Field& each : root["evenings"].list()) {
            Contest contest = contestIn(each);
            each.require(!club.find(contest.id()));
            club.m_contests.push_back(std::move(contest));
        }
        return club;
    });
}

std::string Club::text() const
{
    Json file{{"format", clubFormat}, {"cups", Json::array()}, {"evenings", Json::array()}};
    for (const auto& [holder, honours] : m_honours) {
        for (const auto& [cup, times] : honours) {
            file["cups"].push_back({{"name", holder.first.name()},
                                    {"game", holder.second},
                                    {"cup", toString(cup.top)},
                                    {"times", times}});
        }
    }
    for (const Contest& contest : m_contests)
        file["evenings"].push_back(jsonOf(contest));
    return file.dump() + '\n';
}

} // namespace estaminet::regulars
