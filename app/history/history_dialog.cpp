#include "app/history/history_dialog.h"

#include "app/dialogs/opened.h"
#include "app/history/statistics_page.h"
#include "ui/widgets/announcer.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QTabWidget>
#include <QTreeView>
#include <QVBoxLayout>

#include <numeric>

namespace estaminet::app {

HistoryDialog::HistoryDialog(PastGames past, QWidget* parent)
    : QDialog(parent), m_model(std::move(past)), m_list(new QTreeView), m_status(new QLabel)
{
    setWindowTitle(tr("History"));
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // A long path must not widen it.
    const std::optional<QString> trouble = m_model.trouble();
    if (trouble)
        ui::announce(*this, *trouble);
    auto* const statistics = new StatisticsPage;
    auto* const tabs = new QTabWidget;
    tabs->addTab(makeGamesPage(), tr("&Games"));
    tabs->addTab(statistics, tr("&Statistics"));
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_model, &HistoryModel::gamesChanged, this, [this, statistics, trouble] {
        const int count = m_model.rowCount();
        m_status->setText(trouble.value_or(m_model.isComplete() ? tr("%n game(s)", nullptr, count)
                                                                : tr("Reading… %1").arg(count)));
        statistics->setGames(m_model.games());
        if (!m_list->currentIndex().isValid())
            m_list->setCurrentIndex(m_model.index(0, 0));
    });

    auto* const foot = new QHBoxLayout;
    foot->addWidget(m_status, 1);
    foot->addWidget(buttons);
    auto* const column = new QVBoxLayout(this);
    column->addWidget(tabs);
    column->addLayout(foot);
    resize(QSize(780, 520).boundedTo(parent->size()));
    m_list->setFocus();
}

QWidget* HistoryDialog::makeGamesPage()
{
    m_list->setObjectName("games");
    m_list->setAccessibleName(tr("Past games"));
    m_list->setModel(&m_model);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setAlternatingRowColors(true);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setResizeContentsPrecision(40);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(HistoryModel::Players, QHeaderView::Stretch);

    auto* const replay = new QPushButton(tr("&Review"));
    auto* const resume = new QPushButton(tr("C&ontinue"));
    auto* const deleteChosen = new QPushButton(tr("&Delete…"));
    auto* const deleteAll = new QPushButton(tr("Delete &all…"));
    const auto enable = [=, this] {
        const QList<int> rows = chosenRows();
        const GameSummary* const game = rows.size() == 1 ? &m_model.games()[rows.front()] : nullptr;
        replay->setEnabled(game && game->error.isEmpty());
        resume->setEnabled(replay->isEnabled() && !game->result.winner);
        // Rows move while the list fills, and a confirmation must delete the ones that it was asked about.
        deleteChosen->setEnabled(m_model.isComplete() && !rows.empty());
        deleteAll->setEnabled(m_model.isComplete() && m_model.rowCount() > 0);
    };
    enable();
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, enable);
    connect(&m_model, &HistoryModel::gamesChanged, this, enable);

    const auto closeWith = [this](auto signal) {
        return [this, signal] {
            const QString path = m_model.pathOf(chosenRows().front());
            accept();
            emit(this->*signal)(path);
        };
    };
    connect(replay, &QPushButton::clicked, this, closeWith(&HistoryDialog::replayWanted));
    connect(resume, &QPushButton::clicked, this, closeWith(&HistoryDialog::continueWanted));
    connect(m_list, &QTreeView::doubleClicked, replay, &QPushButton::click);
    connect(deleteChosen, &QPushButton::clicked, this, [this] { confirmDeleting(chosenRows()); });
    connect(deleteAll, &QPushButton::clicked, this, [this] {
        QList<int> rows(m_model.rowCount());
        std::iota(rows.begin(), rows.end(), 0);
        confirmDeleting(rows);
    });

    auto* const row = new QHBoxLayout;
    row->addWidget(replay);
    row->addWidget(resume);
    row->addStretch();
    row->addWidget(deleteChosen);
    row->addWidget(deleteAll);
    auto* const page = new QWidget;
    auto* const column = new QVBoxLayout(page);
    column->addWidget(m_list);
    column->addLayout(row);
    replay->setDefault(true);
    return page;
}

QList<int> HistoryDialog::chosenRows() const
{
    QList<int> rows;
    for (const QModelIndex& index : m_list->selectionModel()->selectedRows())
        rows << index.row();
    return rows;
}

void HistoryDialog::confirmDeleting(const QList<int>& rows)
{
    auto* const question = new QMessageBox(
        QMessageBox::Warning, tr("Delete games"),
        tr("Delete %n game(s) for good? The statistics change too.", nullptr, static_cast<int>(rows.size())),
        QMessageBox::Yes | QMessageBox::Cancel, this);
    question->setDefaultButton(QMessageBox::Cancel);
    connect(question->button(QMessageBox::Yes), &QPushButton::clicked, this, [this, rows] {
        if (const QStringList kept = m_model.deleteGames(rows); !kept.empty())
            m_status->setText(tr("%n file(s) could not be deleted.", nullptr, static_cast<int>(kept.size())));
    });
    opened(question);
}

} // namespace estaminet::app
