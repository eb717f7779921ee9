#pragma once

#include "app/history/statistics.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace estaminet::app {

class FormChart;

/// A line of totals for each game and level, and a chart over time for the chosen line.
class StatisticsPage : public QWidget {
    Q_OBJECT

public:
    StatisticsPage();

    void setGames(const Summaries& games);

private:
    void showChosen();

    QTreeWidget* m_table;
    QLabel* m_risks;
    FormChart* m_chart;
    std::map<StatisticsKey, Statistics> m_statistics;
};

} // namespace estaminet::app
