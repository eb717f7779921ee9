#pragma once

#include "app/play/play_page.h"
#include "ui/position/deal_strip.h"

namespace estaminet::app {

/// A position played on, with the unknown cards dealt to fit. Nothing of it is saved.
class PositionTrialPage : public PlayPage {
    Q_OBJECT

public:
    PositionTrialPage(const SavedGame& trial, bool knowsAllHands, const Folders& folders,
                      const ui::Theme& theme)
        : PlayPage(trial, [](const SavedGame& /*game*/) {}, folders, theme)
    {
        auto* const strip = new ui::DealStrip(knowsAllHands, theme);
        stack(strip, Qt::TopEdge);
        connect(strip, &ui::DealStrip::leaveWanted, this, &Page::leaveWanted);
        connect(strip, &ui::DealStrip::dealWanted, this, &PositionTrialPage::dealWanted);
        connect(this, &PlayPage::anotherGameWanted, this, &Page::leaveWanted);
    }

    QString title() const override
    {
        return tr("Playing on from a position of %1").arg(kind().words().title);
    }

signals:
    void dealWanted();
};

} // namespace estaminet::app
