#pragma once

#include "app/history/history_model.h"

#include <QDialog>

class QLabel;
class QTreeView;

namespace estaminet::app {

/// Past games to open or delete, and the statistics that follow from them.
class HistoryDialog : public QDialog {
    Q_OBJECT

public:
    HistoryDialog(PastGames past, QWidget* parent);

    const HistoryModel& model() const { return m_model; }

signals:
    void replayWanted(const QString& path);
    void continueWanted(const QString& path);

private:
    QWidget* makeGamesPage();
    QList<int> chosenRows() const;
    void confirmDeleting(const QList<int>& rows);

    HistoryModel m_model;
    QTreeView* m_list;
    QLabel* m_status;
};

} // namespace estaminet::app
