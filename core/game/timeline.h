#pragma once

#include "core/game/replay.h"

#include <algorithm>
#include <compare>
#include <vector>

namespace estaminet {

/// A point in a record: how many rounds have been dealt, and how many actions the last of them has had.
struct Moment {
    int rounds = 0;
    int actions = 0;

    friend auto operator<=>(const Moment&, const Moment&) = default;
};

/// Rounds count from 1.
inline Moment endOfRound(const Record& record, int round)
{
    return {round, static_cast<int>(record.rounds[round - 1].actions.size())};
}

inline Moment endOf(const Record& record)
{
    return record.rounds.empty() ? Moment{} : endOfRound(record, static_cast<int>(record.rounds.size()));
}

/// The record as it stood at one of its moments.
inline Record upTo(Record record, Moment moment)
{
    record.rounds.resize(moment.rounds);
    if (moment.rounds > 0)
        record.rounds.back().actions.resize(moment.actions);
    return record;
}

/// Whether `later` is `earlier`, or `earlier` played on.
inline bool continues(const Record& later, const Record& earlier)
{
    const Moment end = endOf(earlier);
    return end <= endOf(later) && upTo(later, end).rounds == earlier.rounds;
}

/// One action of a record.
struct Decision {
    Moment before;
    Seat seat{};
    bool forced = false; ///< The seat had nothing else to choose.
};

/// Calls `visit(decision, view, action)` for each action of a record that replays.
template <ReplayableRules Rules, class Visitor>
void forEachDecision(const Record& record, Visitor visit)
{
    auto state = *startOf<Rules>(record);
    Moment now;
    for (const RoundRecord& round : record.rounds) {
        now = {now.rounds + 1, 0};
        static_cast<void>(state.deal(round.pack));
        for (const std::string& text : round.actions) {
            const auto action = Rules::parse(text).value();
            // An action out of turn belongs to the one seat that may take it.
            for (int seat = 0; seat < Rules::seatCount; ++seat) {
                const auto view = state.viewFor(seatAt(seat));
                const auto legal = view.legalActions();
                if (std::ranges::find(legal, action) != legal.end())
                    visit(Decision{now, seatAt(seat), legal.size() == 1}, view, action);
            }
            static_cast<void>(state.apply(action));
            ++now.actions;
        }
    }
}

} // namespace estaminet
