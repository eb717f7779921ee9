#include "app/history/statistics_page.h"

#include "ui/games.h"
#include "ui/look/style.h"

#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace estaminet::app {

/// The share of recent games won, game by game, in the desktop's own colours.
class FormChart : public QLabel {
public:
    FormChart() { setMinimumHeight(120); }

    void setForm(const QString& title, std::vector<Statistics::Point> form)
    {
        setAccessibleName(title);
        m_form = std::move(form);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        const QColor ink = palette().text().color();
        const qreal line = 1.6 * fontMetrics().height();
        ui::drawLine(painter, {8, 0, width() - 16.0, line}, accessibleName(), ui::plainFont(line / 2), ink);
        if (m_form.empty())
            return;

        const QRectF plot = QRectF(rect()).adjusted(2.2 * line, 1.2 * line, -line, -line);
        for (const int percent : {0, 50, 100}) {
            const qreal y = plot.bottom() - plot.height() * percent / 100;
            painter.setPen(QColor(ink.red(), ink.green(), ink.blue(), 60));
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
            ui::drawLine(painter, {0, y - line / 2, plot.left() - 6, line}, QString::number(percent) + '%',
                         ui::plainFont(line / 2), ink, Qt::AlignRight);
        }
        const auto drawDate = [&](const Statistics::Point& point, Qt::Alignment end) {
            const QDate date = QDateTime::fromSecsSinceEpoch(point.started).date();
            ui::drawLine(painter, {plot.left(), plot.bottom(), plot.width(), line},
                         QLocale::system().toString(date, QLocale::ShortFormat), ui::plainFont(line / 2), ink,
                         end);
        };
        drawDate(m_form.front(), Qt::AlignLeft);
        drawDate(m_form.back(), Qt::AlignRight);

        const QPolygonF curve = curveIn(plot);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(palette().highlight(), 2));
        painter.setBrush(palette().highlight());
        painter.drawPolyline(curve);
        painter.drawEllipse(curve.back(), 3, 3);
    }

private:
    /// With more games than there is room for, a point is the mean of several.
    QPolygonF curveIn(const QRectF& plot) const
    {
        const auto games = std::ssize(m_form);
        const auto points = std::min<qsizetype>(games, qRound(plot.width() / 5));
        QPolygonF curve;
        for (qsizetype point = 0; point < points; ++point) {
            const auto first = point * games / points;
            const auto last = (point + 1) * games / points;
            qreal sum = 0;
            for (auto game = first; game < last; ++game)
                sum += m_form[game].form;
            const qreal along = points > 1 ? static_cast<qreal>(point) / static_cast<qreal>(points - 1) : 1;
            curve << QPointF(plot.left() + plot.width() * along,
                             plot.bottom() - plot.height() * sum / static_cast<qreal>(last - first));
        }
        return curve;
    }

    std::vector<Statistics::Point> m_form;
};

StatisticsPage::StatisticsPage() : m_table(new QTreeWidget), m_risks(new QLabel), m_chart(new FormChart)
{
    m_table->setAccessibleName(tr("Statistics"));
    m_table->setRootIsDecorated(false);
    m_table->setHeaderLabels({tr("Game and level"), tr("Won"), tr("Lost"), tr("Unfinished"), tr("With help"),
                              tr("Streak"), tr("Best", "longest streak"), tr("Risks")});
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(m_table, &QTreeWidget::currentItemChanged, this, &StatisticsPage::showChosen);
    auto* const column = new QVBoxLayout(this);
    column->addWidget(m_table, 2);
    column->addWidget(m_risks);
    column->addWidget(m_chart, 3);
}

void StatisticsPage::setGames(const Summaries& games)
{
    const int chosen = std::max(0, m_table->currentIndex().row());
    m_table->clear();
    m_statistics = gatherStatistics(games);
    for (const auto& [key, totals] : m_statistics) {
        const ui::GameKind& kind = *ui::findGameKind(key.game.toStdString());
        const QString streak = totals.streak < 0 ? tr("%n loss(es)", nullptr, -totals.streak)
                                                 : tr("%n win(s)", nullptr, totals.streak);
        m_table->addTopLevelItem(new QTreeWidgetItem(
            {tr("%1, %2").arg(kind.words().title, ui::SeatNames::levelName(key.level)),
             QString::number(totals.won), QString::number(totals.lost), QString::number(totals.unfinished),
             QString::number(totals.helped), streak, QString::number(totals.bestStreak),
             tr("%1 of %2").arg(totals.ventures.paid).arg(totals.ventures.made)}));
    }
    m_table->setCurrentItem(m_table->topLevelItem(std::min(chosen, m_table->topLevelItemCount() - 1)));
    showChosen();
}

void StatisticsPage::showChosen()
{
    const int row = m_table->currentIndex().row();
    const Statistics* totals = nullptr;
    m_risks->clear();
    if (row >= 0) {
        const auto chosen = std::next(m_statistics.begin(), row);
        totals = &chosen->second;
        m_risks->setText(tr("%1: %2 of %3")
                             .arg(ui::findGameKind(chosen->first.game.toStdString())->words().venturesTitle)
                             .arg(totals->ventures.paid)
                             .arg(totals->ventures.made));
    }
    if (!totals || totals->form.empty()) {
        m_chart->setForm(tr("Finish a game against the computer, and your form shows here."), {});
        return;
    }
    m_chart->setForm(tr("Share won of the latest %1 games, over time: now %2%")
                         .arg(Statistics::gamesInForm)
                         .arg(qRound(100 * totals->form.back().form)),
                     totals->form);
}

} // namespace estaminet::app
