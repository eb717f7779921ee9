#include "app/pad/pad_routes.h"

#include "app/pad/evening_page.h"
#include "app/pad/evenings_page.h"
#include "app/pad/new_evening_page.h"
#include "app/pad/pad_games.h"
#include "app/pad/sheet_page.h"

#include <QRandomGenerator>

namespace estaminet::app {
namespace {

using Place = PageStack::Place;

constexpr auto lastPadKey = "table/last_pad";

EveningStore::Pad storedPadOf(const ui::GameKind& kind)
{
    return {kind.pad->fileName, &kind.pad->scoring};
}

std::vector<EveningStore::Pad> storedPads()
{
    std::vector<EveningStore::Pad> pads;
    for (const ui::GameKind* const kind : ui::kindsWith(&ui::GameKind::pad))
        pads.push_back(storedPadOf(*kind));
    return pads;
}

const ui::GameKind& lastPadIn(const Settings& settings)
{
    const std::vector<const ui::GameKind*> kinds = ui::kindsWith(&ui::GameKind::pad);
    const auto found = std::ranges::find(kinds, settings.value(lastPadKey).toString().toStdString(),
                                         [](const ui::GameKind* kind) { return kind->type.name; });
    return found == kinds.end() ? *kinds.back() : **found;
}

} // namespace

PadRoutes::PadRoutes(Services& services)
    : m_services(services), m_store(services.folders.data, storedPads(), services.writer)
{
    connect(&m_store, &EveningStore::warned, &services, &Services::say);
}

void PadRoutes::show()
{
    show(lastPadIn(m_services.settings));
}

void PadRoutes::show(const ui::GameKind& kind)
{
    if (const Kept pad = m_store.openPad(storedPadOf(kind), kind.type.customs.usualRules))
        showSheet(pad, {static_cast<int>(pad->evening().games.size()) - 1}, Place::OverBottom);
}

void PadRoutes::showEvenings()
{
    const auto make = [this] {
        auto* const page = new EveningsPage(m_store, m_services.theme);
        connect(page, &EveningsPage::newWanted, this, [this] { askForNewEvening(Place::Top); });
        connect(page, &EveningsPage::openWanted, this, [this](const EveningStore::Listed& listed) {
            if (const Kept kept = m_store.open(listed.path))
                showEvening(kept, listed.evening.isPad() ? std::optional(listed.firstSheet) : std::nullopt,
                            Place::Top);
        });
        return connected(page);
    };
    if (lastDrawn())
        m_services.pages.present(make, Place::OverBottom);
    else
        askForNewEvening(Place::OverBottom);
}

void PadRoutes::showSheet(const Kept& kept, evening::TableId id, Place place)
{
    const auto make = [this, kept, id] {
        const ui::GameKind& kind = kindOf(kept->evening());
        std::vector<const ui::GameKind*> others = ui::kindsWith(&ui::GameKind::pad);
        std::erase(others, &kind);
        auto* const page = new SheetPage(kind, kept, id, others, m_services.theme);
        connect(kept.get(), &KeptEvening::changed, &m_services, &Services::noteWork, Qt::UniqueConnection);
        connect(page, &SheetPage::sheetMenuWanted, this, &PadRoutes::sheetMenuWanted);
        connect(page, &SheetPage::eveningsWanted, this, &PadRoutes::showEvenings);
        connect(page, &SheetPage::standingWanted, this,
                [this, kept, page] { showEvening(kept, page->tableId().game, Place::Top); });
        connect(page, &SheetPage::otherPadWanted, this, [this](const ui::GameKind& other) {
            m_services.settings.store({{lastPadKey, QString::fromStdString(other.type.name)}});
            show(other);
        });
        return connected(page);
    };
    m_services.pages.present(make, place);
}

void PadRoutes::showEvening(const Kept& kept, std::optional<int> game, Place place)
{
    const auto make = [this, kept, game] {
        auto* const page = new EveningPage(kindOf(kept->evening()), kept, game, m_services.theme);
        connect(kept.get(), &KeptEvening::changed, &m_services, &Services::noteWork, Qt::UniqueConnection);
        connect(page, &EveningPage::sheetWanted, this, [this, kept](evening::TableId id) {
            showSheet(kept, id, kept->evening().isPad() ? Place::OverBottom : Place::Top);
        });
        return connected(page);
    };
    m_services.pages.present(make, place);
}

void PadRoutes::askForNewEvening(Place place)
{
    const std::optional<evening::Evening> last = lastDrawn();
    const ui::GameKind& kind = lastPadIn(m_services.settings);
    evening::Evening terms =
        last.value_or(evening::Evening{.scoring = &kind.pad->scoring, .rules = kind.type.customs.usualRules});
    terms.date = m_services.today.day();
    terms.seed = Seed{QRandomGenerator::global()->generate()};
    terms.people.clear();
    terms.games.clear();
    const auto make = [this, terms, last] {
        auto* const page = new NewEveningPage(terms, last, m_services.theme);
        connect(page, &NewEveningPage::begun, this, [this](const evening::Evening& evening) {
            m_services.noteWork();
            showEvening(m_store.add(evening), {}, Place::InsteadOfTop);
        });
        return connected(page);
    };
    m_services.pages.present(make, place);
}

std::optional<evening::Evening> PadRoutes::lastDrawn()
{
    for (const EveningStore::Listed& listed : m_store.list()) {
        if (!listed.evening.isPad())
            return listed.evening;
    }
    return std::nullopt;
}

Page* PadRoutes::connected(FeltPage* page)
{
    connect(page, &FeltPage::printWanted, &m_services.files, &FileDialogs::print);
    connect(page, &FeltPage::pdfWanted, &m_services.files, &FileDialogs::savePdf);
    connect(page, &FeltPage::csvWanted, &m_services.files, &FileDialogs::saveCsv);
    return page;
}

} // namespace estaminet::app
