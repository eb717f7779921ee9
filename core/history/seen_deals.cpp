#include "core/history/seen_deals.h"

#include "core/game/json_field.h"

namespace estaminet {
namespace {

constexpr int seenFormat = 1;
/// Keeps the file under the 1 MiB that is read back, even with the longest names.
constexpr std::size_t mostSights = 300;

} // namespace

Result<SeenDeals, StoredError> SeenDeals::parse(std::string_view text)
{
    return readFields(text, [](const Field& root) {
        root.requireFormat(seenFormat);
        SeenDeals seen;
        for (const Field& each : root["seen"].list())
            seen.see(Person(each["name"].text()), DealId{each["deal"].digits()},
                     each["rounds"].number(0, maxRecordRounds));
        return seen;
    });
}

std::string SeenDeals::text() const
{
    nlohmann::json sights = nlohmann::json::array();
    for (const auto& [person, deal, rounds] : m_sights) {
        sights.push_back({{"name", person.name()},
                          {"deal", std::to_string(static_cast<std::uint64_t>(deal))},
                          {"rounds", rounds}});
    }
    return nlohmann::json{{"format", seenFormat}, {"seen", sights}}.dump() + '\n';
}

void SeenDeals::see(const Person& person, DealId deal, int rounds)
{
    const auto known = std::ranges::find_if(
        m_sights, [&](const Sight& sight) { return sight.deal == deal && sight.person == person; });
    if (known != m_sights.end()) {
        known->rounds = std::max(known->rounds, rounds);
        return;
    }
    if (m_sights.size() == mostSights)
        m_sights.erase(m_sights.begin());
    m_sights.push_back({person, deal, rounds});
}

void SeenDeals::see(const SavedGame& played)
{
    for (const Person& person : peopleAt(played.seats))
        see(person, dealOf(played), played.roundsSeen());
}

void SeenDeals::see(const GameSummary& played)
{
    for (const Person& person : peopleAt(played.seats))
        see(person, played.deal, played.roundsFirstShown.empty() ? 0 : *played.roundsFirstShown.rbegin());
}

void SeenDeals::rename(const Person& from, const Person& to)
{
    for (const Sight& sight : std::exchange(m_sights, {}))
        see(sight.person == from ? to : sight.person, sight.deal, sight.rounds);
}

void SeenDeals::mark(SavedGame& game) const
{
    const DealId deal = dealOf(game);
    for (const Sight& sight : m_sights) {
        if (sight.deal == deal && sight.rounds > 0 && seatOf(sight.person, game.seats))
            game.help.add(Help::Kind::SeenCards, Help::Stretch::toEndOf(sight.rounds, endOf(game.record)));
    }
}

} // namespace estaminet
