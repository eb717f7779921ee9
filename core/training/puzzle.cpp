#include "core/training/puzzle.h"

namespace estaminet::training {
namespace {

std::optional<int> takeDigit(Record& record, const std::string& key)
{
    const auto taken = record.extras.extract(key);
    if (!taken || taken.mapped().size() != 1)
        return std::nullopt;
    return taken.mapped().front() - '0';
}

/// An action that has a suit spells it as its last letter, and no other action ends in such a capital.
void changeSuit(std::string& text, const std::array<Suit, allSuits.size()>& changed)
{
    for (const Suit suit : allSuits) {
        if (text.ends_with(toString(suit))) {
            text.back() = toString(changed[static_cast<int>(suit)]).front();
            return;
        }
    }
}

} // namespace

std::string writePuzzle(const Puzzle& puzzle)
{
    Record record = puzzle.record;
    record.extras["leak"] = std::to_string(static_cast<int>(puzzle.leak));
    record.extras["difficulty"] = std::to_string(static_cast<int>(puzzle.difficulty));
    std::string line;
    for (const char letter : writeRecord(record)) {
        if (letter != '\n' && (letter != ' ' || !line.ends_with(' ')))
            line += letter;
    }
    return line;
}

std::optional<Puzzle> readPuzzle(std::string_view line)
{
    auto record = readRecord(line);
    if (!record)
        return std::nullopt;
    const auto leak = takeDigit(*record, "leak");
    const auto difficulty = takeDigit(*record, "difficulty");
    if (!leak || !difficulty)
        return std::nullopt;
    return Puzzle{std::move(*record), static_cast<Leak>(*leak), static_cast<Difficulty>(*difficulty)};
}

Record withSuitsChanged(Record record, Seed seed)
{
    Random random(seed);
    auto changed = allSuits;
    while (std::ranges::any_of(allSuits, [&](Suit suit) { return changed[static_cast<int>(suit)] == suit; }))
        random.shuffle(changed);
    for (RoundRecord& round : record.rounds) {
        std::string pack;
        for (const Card card : round.pack)
            pack += toString(Card(card.rank(), changed[static_cast<int>(card.suit())])) + ' ';
        round.pack = *Pack::parse(pack);
        for (std::string& action : round.actions)
            changeSuit(action, changed);
    }
    return record;
}

} // namespace estaminet::training
