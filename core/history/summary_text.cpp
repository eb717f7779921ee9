#include "core/history/summary_text.h"

#include <nlohmann/json.hpp>

template <class T>
struct nlohmann::adl_serializer<std::optional<T>> {
    static void to_json(json& to, const std::optional<T>& value) { to = value ? json(*value) : json(); }
    static void from_json(const json& from, std::optional<T>& value)
    {
        value = from.is_null() ? std::nullopt : std::optional(from.get<T>());
    }
};

template <class Duration>
struct nlohmann::adl_serializer<std::chrono::sys_time<Duration>> {
    using Point = std::chrono::sys_time<Duration>;
    static void to_json(json& to, Point point) { to = point.time_since_epoch().count(); }
    static void from_json(const json& from, Point& point)
    {
        point = Point(Duration(from.get<typename Duration::rep>()));
    }
};

template <>
struct nlohmann::adl_serializer<estaminet::GameNumber> {
    static void to_json(json& to, estaminet::GameNumber number) { to = number.value(); }
    static estaminet::GameNumber from_json(const json& from)
    {
        return estaminet::GameNumber(from.get<std::uint64_t>());
    }
};

namespace estaminet {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Moment, rounds, actions)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Score, values)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(SeatSetup, name, level, character)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GameEnding, score, winner, wasHelped)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MatchScore, bestOf, wins)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Ventures, made, paid)

namespace training {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Quality, decisions, sum, squares, mattered, madeWell)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Mistake, at, leak, points)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Frequency, occasions, shown, advised)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Performance, quality, luck, mistakes, tendencies)
} // namespace training

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CountedPlay, performance, choices)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GameSummary, fileName, size, modified, started, number, seats, score,
                                   winner, firstEnding, match, ventures, help, personActed, daily, deal,
                                   roundsFirstShown, roundsRepeated, plays)

std::string writeSummary(const GameSummary& summary)
{
    nlohmann::json json = summary;
    json["game"] = summary.type->name;
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::optional<GameSummary> readSummary(std::string_view line)
{
    try {
        const auto json = nlohmann::json::parse(line);
        auto summary = json.get<GameSummary>();
        const GameType* const type = summary.type = findGameType(json.at("game").get<std::string>());
        const auto isKnown = [type](const SeatSetup& seat) {
            return !seat.level || type->ratings.contains(*seat.level);
        };
        if (type && std::ssize(summary.seats) == type->seatCount &&
            std::ranges::all_of(summary.seats, isKnown))
            return summary;
        return std::nullopt;
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    }
}

} // namespace estaminet
