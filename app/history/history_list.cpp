#include "app/history/history_list.h"

#include "app/pages/dialogs.h"
#include "ui/document/paper_style.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/caption_strip.h"
#include "ui/widgets/quiet_list.h"

#include <QHeaderView>
#include <QLabel>
#include <QTreeView>

#include <numeric>

namespace estaminet::app {

HistoryList::HistoryList(const ui::Theme& theme)
    : m_list(new ui::QuietList<QTreeView>(this)),
      m_status(new QLabel(this)),
      m_buttons(new ui::ButtonRow(theme, this))
{
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    m_status->setStyleSheet("color: " + ui::colour::cream.name());

    m_list->setObjectName("games");
    m_list->setAccessibleName(tr("Past games"));
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setAllColumnsShowFocus(true);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    ui::paper_style::dressAsPaper(*m_list);
    m_list->setFocusPolicy(Qt::StrongFocus);
    m_list->setStyleSheet(m_list->styleSheet() +
                          QString(R"(
        QTreeView::item { color: %1; padding: 3px } QTreeView::item:selected { background: %2 }
        QHeaderView { border: 0 }
        QHeaderView::section { background: %3; color: %4; border: 0; border-bottom: 1px solid %2; padding: 3px 6px })")
                              .arg(ui::colour::black.name(), ui::colour::gold.lighter(125).name(),
                                   ui::colour::paper.name(), ui::colour::blueInk.name()));
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setResizeContentsPrecision(40);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    setFocusProxy(m_list);

    const auto chosenPath = [this] { return m_model->pathOf(chosenRows().front()); };
    m_replay = m_buttons->add(tr("Review"), Qt::Key_V, [=, this] { emit replayWanted(chosenPath()); });
    m_resume = m_buttons->add(tr("Continue"), Qt::Key_C, [=, this] { emit continueWanted(chosenPath()); });
    m_deleteChosen = m_buttons->add(tr("Delete…"), Qt::Key_Delete, [this] { confirmDeleting(chosenRows()); });
    m_deleteAll = m_buttons->add(tr("Delete all…"), {}, [this] {
        QList<int> rows(m_model->rowCount());
        std::iota(rows.begin(), rows.end(), 0);
        confirmDeleting(rows);
    });
    connect(m_list, &QTreeView::activated, m_replay, &QAction::trigger);
}

void HistoryList::setModel(HistoryModel& model)
{
    qDeleteAll(findChildren<QMessageBox*>()); // It would ask about rows of the old model.
    m_model = &model;
    m_trouble = model.trouble();
    const std::unique_ptr<QItemSelectionModel> oldSelection(m_list->selectionModel());
    m_list->setModel(&model);
    m_list->header()->setSectionResizeMode(HistoryModel::Players, QHeaderView::Stretch);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &HistoryList::follow);
    // Newer games can come in above the first row, while the list fills.
    connect(&model, &HistoryModel::rowsInserted, this,
            [this](const QModelIndex& /*parent*/, int first, int last) {
                if (first == 0 && m_list->currentIndex().row() == last + 1)
                    m_list->setCurrentIndex(m_model->index(0, 0));
            });
    connect(&model, &HistoryModel::gamesChanged, this, &HistoryList::follow);
    follow();
}

void HistoryList::follow()
{
    const int count = m_model->rowCount();
    m_status->setText(m_trouble.value_or(m_model->isComplete() ? tr("%n game(s)", nullptr, count)
                                                               : tr("Reading… %1").arg(count)));
    if (!m_list->currentIndex().isValid())
        m_list->setCurrentIndex(m_model->index(0, 0));
    const QList<int> rows = chosenRows();
    const GameSummary* const game = rows.size() == 1 ? &m_model->games()[rows.front()] : nullptr;
    m_replay->setEnabled(game && !game->error);
    m_resume->setEnabled(game && !game->error && !game->winner);
    // Rows move while the list fills, and a confirmation must delete the ones that it was asked about.
    m_deleteChosen->setEnabled(m_model->isComplete() && !rows.empty());
    m_deleteAll->setEnabled(m_model->isComplete() && count > 0);
}

void HistoryList::resizeEvent(QResizeEvent* /*event*/)
{
    const qreal unit = ui::stripUnit(window()->size());
    QRect area = m_buttons->takeFootOf(rect(), unit);
    const int line = qRound((m_trouble ? 48 : 24) * unit);
    area.setHeight(area.height() - line);
    m_status->setGeometry(6, area.bottom() + 1, width() - 12, line);
    m_list->setGeometry(area);
    for (QWidget* const widget : std::initializer_list<QWidget*>{m_status, m_list, m_list->header()})
        widget->setFont(ui::plainFont(14 * unit));
    // The number is in a review's title too, and the names need the room more.
    m_list->setColumnHidden(HistoryModel::Number, width() < 760);
}

QList<int> HistoryList::chosenRows() const
{
    QList<int> rows;
    for (const QModelIndex& index : m_list->selectionModel()->selectedRows())
        rows << index.row();
    return rows;
}

void HistoryList::confirmDeleting(const QList<int>& rows)
{
    constexpr int gamesNamed = 5;
    QStringList lines{
        tr("Delete %n game(s) for good? The statistics change too.", nullptr, static_cast<int>(rows.size())),
        {}};
    for (const int row : rows.mid(0, gamesNamed))
        lines << m_model->describe(row).left(200);
    askBefore(*this, tr("Delete games"), lines.join('\n') + (rows.size() > gamesNamed ? "\n…" : ""),
              [this, rows] {
                  if (const QStringList kept = m_model->deleteGames(rows); !kept.empty()) {
                      m_status->setText(
                          tr("%n file(s) could not be deleted.", nullptr, static_cast<int>(kept.size())));
                      ui::announce(*this, m_status->text());
                  }
              });
}

} // namespace estaminet::app
