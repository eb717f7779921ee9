#include "ui/scene/badges.h"

#include "ui/scene/flight.h"

namespace estaminet::ui {
namespace {

/// Moves a badge down until it is clear of the others, or to the right at the foot of the table.
void addClearOfOthers(std::vector<Badge>& badges, Badge badge, QSizeF table)
{
    badge.box.moveRight(std::min(badge.box.right(), table.width() - 1));
    badge.box.moveBottom(std::min(badge.box.bottom(), table.height() - 1));
    const auto touches = [&badge](const Badge& other) { return other.box.intersects(badge.box); };
    for (auto other = std::ranges::find_if(badges, touches); other != badges.end();
         other = std::ranges::find_if(badges, touches)) {
        if (other->box.bottom() + badge.box.height() + 1 < table.height())
            badge.box.moveTop(other->box.bottom() + 1);
        else
            badge.box.moveLeft(other->box.right() + 1);
    }
    badges.push_back(badge);
}

} // namespace

std::vector<Badge> placeBadges(const std::vector<PlacedCard>& cards, const Metrics& metrics)
{
    std::vector<Badge> badges;
    const auto addAll = [&](auto badgeOf, qreal depth) {
        for (const PlacedCard& card : cards) {
            if (card.note == MoveNote{})
                continue;
            Badge badge = badgeOf(card.note, 15 * metrics.unit());
            const QPointF onCard(3 - cardSize.width() / 2, (depth - 0.5) * cardSize.height());
            badge.box.moveTopLeft(poseOf(card.spot, metrics).transform().map(onCard));
            if (!badge.text.isEmpty())
                addClearOfOthers(badges, badge, metrics.size());
        }
    };
    addAll(Badge::figureOf, 0.38);
    addAll(Badge::tagOf, 0.66);
    return badges;
}

} // namespace estaminet::ui
