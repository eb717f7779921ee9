#include "ui/scene/pack_moves.h"

#include "ui/scene/layout.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace estaminet::ui {
namespace {

constexpr int half = cardsInPack / 2;

} // namespace

Beats shuffleBeats(const Scene& squared)
{
    const Spot spot = squared.cards.front().spot;
    // Alternate cards go left and right, so that they interleave as they fall back in order.
    Scene split = squared;
    for (PlacedCard& card : split.cards) {
        const qreal side = card.index % 2 == 0 ? -1 : 1;
        card.spot =
            layout::inStack(spot.movedBy(side * 58 * spot.scale, 0).turnedBy(side * -12), card.index / 2);
    }
    return {{.scene = squared, .motion = 380ms, .stagger = 0.3},
            {.scene = split, .motion = 170ms},
            {.scene = squared, .motion = 430ms, .hold = 60ms, .stagger = 0.75, .sound = Sound::Shuffle}};
}

Beats cutBeats(const Scene& squared)
{
    const Spot spot = squared.cards.front().spot;
    const Spot aside = spot.movedBy(125 * spot.scale, 0);
    Scene lifted = squared;
    for (int index = half; index < cardsInPack; ++index)
        lifted.cards[index].spot = layout::inStack(aside, index - half);
    Scene completed = lifted;
    for (int index = 0; index < half; ++index)
        completed.cards[index].spot = layout::inStack(aside, index + half);
    std::ranges::rotate(completed.cards, completed.cards.begin() + half);
    return {{.scene = lifted, .motion = 220ms},
            {.scene = completed, .motion = 220ms},
            {.scene = squared, .motion = 180ms}};
}

} // namespace estaminet::ui
