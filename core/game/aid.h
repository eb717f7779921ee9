#pragma once

#include "core/game/timeline.h"

namespace estaminet {

/// The stretches of a game in which a person had a hint, or had seen what was to come before an undo.
class Aid {
public:
    /// From one moment up to, and not including, another.
    struct Stretch {
        Moment from;
        Moment to;

        friend bool operator==(const Stretch&, const Stretch&) = default;
    };

    /// Stretches that touch become one.
    void add(Stretch added)
    {
        std::erase_if(m_stretches, [&added](const Stretch& each) {
            const bool touches = each.from <= added.to && added.from <= each.to;
            if (touches)
                added = {std::min(each.from, added.from), std::max(each.to, added.to)};
            return touches;
        });
        m_stretches.insert(std::ranges::upper_bound(m_stretches, added.from, {}, &Stretch::from), added);
    }
    void addMove(Moment before) { add({before, {before.rounds, before.actions + 1}}); }
    void addToEndOfRound(Moment from, int round) { add({from, {round + 1, 0}}); }

    bool covers(Moment moment) const
    {
        return std::ranges::any_of(
            m_stretches, [moment](const Stretch& each) { return each.from <= moment && moment < each.to; });
    }
    const std::vector<Stretch>& stretches() const { return m_stretches; }

    friend bool operator==(const Aid&, const Aid&) = default;

private:
    std::vector<Stretch> m_stretches; ///< In order, and apart.
};

} // namespace estaminet
