#pragma once

#include "app/pad/evening_store.h"
#include "app/pages/services.h"
#include "ui/kind/game_kind.h"
#include "ui/widgets/printout.h"

namespace estaminet::app {

class FeltPage;

/// The ways to the score pads and the card evenings with real cards, and between their pages.
class PadRoutes : public QObject {
    Q_OBJECT

public:
    explicit PadRoutes(Services& services);

    /// The pad that was used last.
    void show();
    void show(const ui::GameKind& kind);
    /// The evenings that are kept, or a new one if none had a draw.
    void showEvenings();

signals:
    void sheetMenuWanted();

private:
    using Kept = std::shared_ptr<KeptEvening>;

    void showSheet(const Kept& kept, evening::TableId id, PageStack::Place place);
    void showEvening(const Kept& kept, std::optional<int> game, PageStack::Place place);
    void askForNewEvening(PageStack::Place place);
    std::optional<evening::Evening> lastDrawn();
    Page* connected(FeltPage* page);

    Services& m_services;
    EveningStore m_store;
};

} // namespace estaminet::app
