#include "ui/move_list/move_list.h"

#include "ui/document/paper_style.h"
#include "ui/move_list/move_lines.h"
#include "ui/reasons/figures.h"
#include "ui/widgets/keys.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace estaminet::ui {
namespace {

int roundOf(const QTreeWidgetItem& round)
{
    return round.data(0, MoveLines::ActionsRole).toInt();
}

Moment momentOf(const QTreeWidgetItem& line)
{
    return {roundOf(*line.parent()), line.data(0, MoveLines::ActionsRole).toInt()};
}

} // namespace

MoveList::MoveList(const GameAdapter& game, SeatNames names, const Theme& theme, QWidget* parent)
    : QuietList(parent), m_game(game), m_names(std::move(names)), m_lines(new MoveLines(*this, theme))
{
    setAccessibleName(tr("Move list"));
    paper_style::dressAsPaper(*this);
    setItemDelegate(m_lines);
    setHeaderHidden(true);
    setIndentation(0);
    setSelectionMode(NoSelection);
    setExpandsOnDoubleClick(false);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setCursor(Qt::PointingHandCursor);

    connect(this, &QTreeWidget::itemExpanded, this, &MoveList::fill);
    connect(this, &QTreeWidget::itemClicked, this, &MoveList::pick);
    connect(&theme, &Theme::changed, viewport(), qOverload<>(&QWidget::update));
    QScrollBar* const bar = verticalScrollBar();
    connect(bar, &QScrollBar::actionTriggered, this,
            [this, bar] { m_followsEnd = bar->sliderPosition() == bar->maximum(); });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar] {
        if (m_followsEnd)
            bar->setValue(bar->maximum());
    });
}

void MoveList::follow(const Record& record)
{
    const auto same = std::ranges::mismatch(record.rounds, m_record.rounds).in1 - record.rounds.begin();
    m_record = record;
    while (topLevelItemCount() > std::ssize(record.rounds))
        delete topLevelItem(topLevelItemCount() - 1);
    for (auto at = static_cast<int>(same); at < std::ssize(record.rounds); ++at) {
        if (at == topLevelItemCount()) {
            auto* const round = new QTreeWidgetItem(this, {tr("Round %1").arg(at + 1)});
            round->setData(0, MoveLines::ActionsRole, at + 1);
            round->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
            describe(*round);
        } else if (topLevelItem(at)->isExpanded()) {
            fill(topLevelItem(at));
        }
    }
    if (same < topLevelItemCount())
        topLevelItem(topLevelItemCount() - 1)->setExpanded(true);
}

void MoveList::pointAt(Moment moment)
{
    m_followsEnd = false;
    QTreeWidgetItem* now = nullptr;
    for (int at = 0; at < topLevelItemCount(); ++at) {
        QTreeWidgetItem* const round = topLevelItem(at);
        round->setExpanded(at + 1 == moment.rounds);
        for (int index = 0; index < round->childCount(); ++index) {
            QTreeWidgetItem* const line = round->child(index);
            line->setData(0, MoveLines::IsNowRole, false);
            now = momentOf(*line) == moment ? line : now; // A move comes after all else of its moment.
        }
    }
    if (now) {
        now->setData(0, MoveLines::IsNowRole, true);
        setCurrentItem(now);
        scrollToItem(now, PositionAtCenter);
    }
}

void MoveList::setGrades(Grades grades)
{
    m_grades = std::move(grades);
    for (int at = 0; at < topLevelItemCount(); ++at)
        describe(*topLevelItem(at));
}

void MoveList::setUnit(qreal unit)
{
    m_lines->setUnit(unit);
    scheduleDelayedItemsLayout();
}

void MoveList::keyPressEvent(QKeyEvent* event)
{
    if (isEnterOrSpace(*event)) {
        if (currentItem() && !event->isAutoRepeat())
            pick(currentItem());
        return;
    }
    QTreeWidget::keyPressEvent(event);
    m_followsEnd = m_followsEnd && verticalScrollBar()->value() == verticalScrollBar()->maximum();
}

void MoveList::resizeEvent(QResizeEvent* event)
{
    QTreeWidget::resizeEvent(event);
    scheduleDelayedItemsLayout(); // Sentences wrap anew.
}

/// Lines are reused, so that the person keeps their place while the round goes on.
void MoveList::fill(QTreeWidgetItem* round)
{
    const std::vector<StoryLine> story = m_game.story(m_record, roundOf(*round));
    while (round->childCount() > std::ssize(story))
        delete round->child(round->childCount() - 1);
    for (int at = 0; at < std::ssize(story); ++at) {
        const auto& [moment, text, mover, action] = story[at];
        QTreeWidgetItem* const line =
            at < round->childCount() ? round->child(at) : new QTreeWidgetItem(round);
        line->setText(0, text);
        line->setData(0, MoveLines::ActionsRole, moment.actions);
        line->setData(0, MoveLines::MoverRole, mover ? QVariant(m_names.name(*mover)) : QVariant());
        line->setData(0, MoveLines::ActionRole, QString::fromStdString(action));
    }
    describe(*round);
}

/// Puts the grades on a round and its lines, in marks and in words.
void MoveList::describe(QTreeWidgetItem& round) const
{
    const auto mark = [](QTreeWidgetItem& item, const std::vector<coach::Grade>& grades) {
        QVariantList marks;
        QStringList words{item.text(0)};
        for (const coach::Grade grade : grades) {
            marks.prepend(static_cast<int>(grade));
            words << Figures::grade(grade);
        }
        item.setData(0, MoveLines::GradesRole, marks);
        item.setData(0, Qt::AccessibleTextRole, words.join(item.parent() ? " " : ", "));
    };
    std::vector<coach::Grade> mistakes;
    for (auto entry = m_grades.lower_bound({roundOf(round), 0});
         entry != m_grades.end() && entry->first.rounds == roundOf(round); ++entry) {
        if (entry->second >= coach::Grade::Mistake)
            mistakes.push_back(entry->second);
    }
    mark(round, mistakes);
    for (int at = 0; at < round.childCount(); ++at) {
        QTreeWidgetItem& line = *round.child(at);
        const auto grade = m_grades.find(momentOf(line));
        const bool isGraded = grade != m_grades.end() && line.data(0, MoveLines::MoverRole).isValid();
        mark(line, isGraded ? std::vector{grade->second} : std::vector<coach::Grade>{});
    }
}

void MoveList::pick(QTreeWidgetItem* item)
{
    if (item->parent()) {
        emit picked(momentOf(*item));
    } else {
        m_followsEnd = m_followsEnd && !itemBelow(item);
        item->setExpanded(!item->isExpanded());
    }
}

} // namespace estaminet::ui
