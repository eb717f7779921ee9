#include "app/dialogs/seats_form.h"

#include "core/game/ladder.h"

#include <QComboBox>
#include <QEvent>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace estaminet::app {

SeatsForm::SeatsForm(const ui::GameKind& kind, const ui::Seating& seats)
    : QGroupBox(tr("Seats, clockwise")), m_kind(kind), m_styles(kind.words().styles), m_style(new QLabel)
{
    auto* const form = new QFormLayout(this);
    for (const ui::SeatSetup& seat : seats) {
        const auto place = static_cast<int>(m_rows.size()) + 1;
        const QString label =
            place > 2 ? tr("Seat %1, partner of %2").arg(place).arg(place - 2) : tr("Seat %1").arg(place);
        auto* const name = new QLineEdit(seat.name);
        name->setMaxLength(ui::longestName);
        name->setPlaceholderText(tr("Name, if you like"));
        name->setAccessibleName(tr("%1: name").arg(label));
        QComboBox* const player = makePlayerBox(seat.level);
        player->setAccessibleName(tr("%1: player").arg(label));
        auto* const row = new QHBoxLayout;
        row->addWidget(name, 1);
        row->addWidget(player);
        form->addRow(label, row);
        m_rows.push_back({name, player});
    }
    m_style->setObjectName("style");
    m_style->setTextFormat(Qt::PlainText);
    m_style->setWordWrap(true);
    m_style->setAlignment(Qt::AlignTop);
    // Room for the longest sentence keeps the dialog still while the person browses.
    m_style->setFixedHeight(2 * m_style->fontMetrics().lineSpacing());
    form->addRow(m_style);
    const auto computer =
        std::ranges::find_if(m_rows, [](const Row& row) { return row.player->currentIndex() > 0; });
    describe(computer == m_rows.end() ? 0 : computer->player->currentIndex());
}

ui::Seating SeatsForm::chosen() const
{
    ui::Seating seats;
    for (const auto& [name, player] : m_rows)
        seats.push_back({name->text().trimmed(), levelAt(player->currentIndex())});
    return seats;
}

bool SeatsForm::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusIn)
        describe(qobject_cast<QComboBox*>(watched)->currentIndex());
    return false;
}

QComboBox* SeatsForm::makePlayerBox(std::optional<Level> chosen)
{
    auto* const box = new QComboBox;
    const auto describeChoice = [box] {
        box->setAccessibleDescription(box->currentData(Qt::ToolTipRole).toString());
    };
    box->addItem(tr("A person"));
    for (const Level level : m_kind.levels) {
        const QString name = ui::SeatNames::levelName(level);
        const int rating = m_kind.ratings.at(level);
        box->addItem(rating == unrated ? tr("Computer: %1").arg(name)
                                       : tr("Computer: %2 (%1)").arg(rating).arg(name));
        const int item = box->count() - 1;
        for (const Qt::ItemDataRole role : {Qt::ToolTipRole, Qt::AccessibleDescriptionRole})
            box->setItemData(item, m_styles[level], role);
        if (level == chosen)
            box->setCurrentIndex(item);
    }
    box->setMaxVisibleItems(box->count());
    describeChoice();
    box->installEventFilter(this);
    connect(box, &QComboBox::currentIndexChanged, this, describeChoice);
    connect(box, &QComboBox::currentIndexChanged, this, &SeatsForm::describe);
    connect(box, &QComboBox::highlighted, this, &SeatsForm::describe);
    return box;
}

std::optional<Level> SeatsForm::levelAt(int item) const
{
    return item > 0 ? std::optional(m_kind.levels[item - 1]) : std::nullopt;
}

void SeatsForm::describe(int item)
{
    const auto level = levelAt(item);
    m_style->setText(
        level
            ? tr("%1: %2", "a level and how it plays").arg(ui::SeatNames::levelName(*level), m_styles[*level])
            : tr("Each computer player has a rating. One that is 100 higher wins about two games in three."));
}

} // namespace estaminet::app
