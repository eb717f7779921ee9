#include "app/position/position_list_page.h"

#include "ui/games.h"
#include "ui/position/position_words.h"

#include <QFileInfo>

namespace estaminet::app {
PositionListPage::PositionListPage(Services& services)
    : m_services(services),
      m_list(new ui::PositionList(ui::kindsWith(&ui::GameKind::position),
                                  ui::kindOf(services.settings.lastGame()), services.theme))
{
    stack(m_list);
    connect(m_list, &ui::PositionList::closeWanted, this, &Page::leaveWanted);
}

void PositionListPage::start()
{
    std::vector<ui::PositionList::Entry> entries;
    for (const PositionStore::Stored& stored : m_services.positions.all()) {
        const auto open = [this, path = stored.path] { emit openWanted(path); };
        if (!stored.draft) {
            entries.push_back({QFileInfo(stored.path).fileName(), tr("Cannot be read"), open});
            continue;
        }
        const ui::GameKind& kind = ui::kindOf(*findGameType(stored.draft->position().record().game));
        const QString date = QLocale::system().toString(stored.changed.date(), QLocale::ShortFormat);
        entries.push_back({ui::PositionWords::title(*stored.draft, kind, kind.patternIn(m_services.theme)),
                           kind.words().title + " · " + date, open});
    }
    m_list->present(entries, static_cast<int>(m_services.duePositions().size()));
}

void PositionListPage::setCovered(bool covered)
{
    if (!covered)
        start();
}

} // namespace estaminet::app
