#include "app/pad/evenings_page.h"

#include "app/io/dates.h"
#include "app/pad/pad_games.h"
#include "app/pages/dialogs.h"
#include "ui/look/style.h"
#include "ui/pad/evening_prints.h"
#include "ui/pad/evening_words.h"
#include "ui/widgets/quiet_list.h"

#include <QListWidget>
#include <QMenu>

namespace estaminet::app {

EveningsPage::EveningsPage(EveningStore& store, const ui::Theme& theme)
    : FeltPage(theme),
      m_store(store),
      m_list(new ui::QuietList<QListWidget>(this)),
      m_board(new ui::Chalkboard(theme, this)),
      m_foot(new ui::ButtonRow(theme, this))
{
    m_list->setAccessibleName(tr("The evenings that are kept"));
    dressList(*m_list);
    ui::PressGuard::protect(*m_list);
    connect(m_list, &QListWidget::currentRowChanged, this, &EveningsPage::showSeason);
    connect(m_list, &QListWidget::activated, this, &EveningsPage::openChosen);
    m_new = m_foot->add(tr("New evening"), {}, [this] { emit newWanted(); });
    m_open = m_foot->add(tr("Open"), {}, [this] { openChosen(); });
    m_remove = m_foot->add(tr("Remove…"), {}, [this] { askToRemove(); });
    m_year = m_foot->add(tr("By calendar year"), {}, [this] {
        m_firstMonth = m_year->isChecked() ? std::chrono::January : std::chrono::August;
        showSeason();
    });
    m_year->setCheckable(true);
    m_papers = m_foot->add(tr("Print…"), QKeySequence::Print, [this] { showPapers(); });
    m_foot->add(tr("Close"), {}, [this] { emit leaveWanted(); });
    guardButtons();
}

void EveningsPage::showEvent(QShowEvent* event)
{
    if (!event->spontaneous())
        reload();
}

void EveningsPage::takeFocus()
{
    // An evening may go on past midnight.
    const Day yesterday = io::dayOf(QDate::currentDate().addDays(-1));
    if (const auto* const listed = chosen();
        listed && !listed->evening.isPad() && listed->evening.date >= yesterday)
        m_list->setFocus();
    else
        m_foot->giveFocusTo(m_new);
}

const EveningStore::Listed* EveningsPage::chosen() const
{
    return m_list->currentRow() < 0 ? nullptr : &m_listed[m_list->currentRow()];
}

void EveningsPage::openChosen()
{
    if (const auto* const listed = chosen())
        emit openWanted(EveningStore::Listed(*listed));
}

void EveningsPage::askToRemove()
{
    askBefore(*this, tr("Remove the evening"),
              tr("Remove “%1” from the list and from its season?")
                  .arg(ui::EveningWords(chosen()->evening).titleAndDate()),
              [this, path = chosen()->path] {
                  m_store.remove(path);
                  reload();
              });
}

void EveningsPage::showPapers()
{
    const QString title = ui::EveningWords(chosen()->evening).title();
    const ui::Printout printout =
        ui::EveningPrints::listings(title, m_seasonName, {ui::EveningWords::season(m_season)});
    QMenu& menu = menuAt(*m_papers);
    menu.addAction(tr("Print the season…"), this,
                   [this, printout] { emit printWanted(m_seasonName, printout); });
    menu.addAction(tr("Save the season as PDF…"), this,
                   [this, printout] { emit pdfWanted(m_seasonName, ui::pdfOf(printout)); });
    menu.addAction(tr("Save the season for a spreadsheet…"), this, [this] {
        emit csvWanted(m_seasonName, QByteArray::fromStdString(ui::EveningWords::seasonCsv(m_season)));
    });
}

void EveningsPage::reload()
{
    const int row = std::max(0, m_list->currentRow());
    m_list->setCurrentRow(-1);
    m_list->clear();
    m_listed = m_store.list();
    for (const EveningStore::Listed& listed : m_listed) {
        const evening::Evening& evening = listed.evening;
        const QString title = evening.isPad() ? tr("Score pad") : ui::EveningWords(evening).title();
        const QStringList about{kindOf(evening).words().title,
                                tr("%n people", nullptr, static_cast<int>(evening.people.size())),
                                tr("%n game(s)", nullptr, static_cast<int>(evening.games.size()))};
        m_list->addItem((evening.date ? ui::EveningWords::date(*evening.date) + " · " : QString()) + title +
                        '\n' + about.join(" · "));
    }
    m_list->setCurrentRow(std::min(row, m_list->count() - 1));
    showSeason();
}

void EveningsPage::showSeason()
{
    const EveningStore::Listed* const listed = chosen();
    std::vector<evening::Evening> evenings;
    for (const EveningStore::Listed& each : m_listed) {
        if (listed && shareSeason(listed->evening, each.evening, m_firstMonth))
            evenings.push_back(each.evening);
    }
    m_season = seasonOf(evenings);
    ui::Listing listing = ui::EveningWords::season(m_season);
    m_seasonName = listed ? kindOf(listed->evening).words().title : QString();
    if (listed && listed->evening.date) {
        const QDate start = io::dateOf(evening::seasonStart(*listed->evening.date, m_firstMonth));
        m_seasonName += ' ' + QString::number(start.year());
        if (start.month() > 1)
            m_seasonName += "–" + QString::number(start.year() + 1);
    }
    if (listed)
        listing.heading = tr("Season: %1").arg(m_seasonName);
    m_board->present({}, {listing});
    for (QAction* const action : {m_open, m_papers})
        action->setEnabled(listed != nullptr);
    m_remove->setEnabled(listed && !listed->evening.isPad());
}

void EveningsPage::arrange()
{
    const int gap = qRound(4 * unit());
    const QRect room = roomAbove(*m_foot).adjusted(gap, 0, -gap, -gap);
    const int listWidth = room.width() * 42 / 100;
    m_list->setFont(ui::plainFont(12 * unit()));
    m_list->setGeometry({room.topLeft(), QSize(listWidth, room.height())});
    m_board->setGeometry(room.adjusted(listWidth + 2 * gap, 0, 0, 0));
}

} // namespace estaminet::app
