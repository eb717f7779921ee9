#pragma once

#include "core/cards/card_set.h"
#include "ui/document/paper.h"
#include "ui/kind/game_kind.h"
#include "ui/widgets/button_row.h"
#include "ui/widgets/wood_background.h"

namespace estaminet::ui {

/// The games that can be asked about, on the cloth, beside the positions that are kept.
class PositionList : public WoodBackground {
    Q_OBJECT

public:
    struct Entry {
        QString title;
        QString detail;
        std::function<void()> open;
    };

    /// Enter starts a position of the `usual` game.
    PositionList(const std::vector<const GameKind*>& kinds, const GameKind& usual, const Theme& theme);

    void present(const std::vector<Entry>& entries, int drillsDue);

signals:
    void newWanted(const estaminet::ui::GameKind& kind);
    void drillsWanted();
    void closeWanted();

private:
    struct Offer {
        const GameKind* kind;
        PaintedLabel* emblem;
        TableButton* button;
    };

    void arrange() override;

    const Theme& m_theme;
    QWidget* m_cloth;
    PaintedLabel* m_heading;
    std::vector<Offer> m_offers;
    Paper* m_paper;
    ButtonRow* m_buttons;
    QAction* m_drills;
};

} // namespace estaminet::ui
