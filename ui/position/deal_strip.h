#pragma once

#include "ui/widgets/caption_strip.h"
#include "ui/widgets/wood_background.h"

namespace estaminet::ui {

/// Stands over a position that is played out, and says that the unknown cards were made up.
class DealStrip : public WoodBackground {
    Q_OBJECT

public:
    DealStrip(bool knowsAllHands, const Theme& theme);

signals:
    void dealWanted();
    void leaveWanted();

private:
    void arrange() override;

    CaptionStrip* m_caption;
    TableButton* m_deal;
};

} // namespace estaminet::ui
