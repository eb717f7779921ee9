#include "app/score_pad/new_sheet_dialog.h"

#include "app/dialogs/rules_form.h"
#include "app/storage/game_file.h"
#include "ui/games.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace estaminet::app {

NewSheetDialog::NewSheetDialog(const SavedPad& current, QWidget* parent)
    : QDialog(parent),
      m_dealer(new QComboBox),
      m_rules(new RulesForm(*ui::findGameKind("troeven"), current.rules))
{
    setWindowTitle(tr("New sheet"));
    auto* const form = new QFormLayout(this);
    form->addRow(new QLabel(tr("Names go clockwise, so 1 and 3 are partners, and so are 2 and 4.")));
    for (const ui::SeatSetup& seat : current.seats) {
        const QString label = tr("Player %1").arg(m_names.size() + 1);
        m_names << new QLineEdit(seat.name);
        m_names.back()->setMaxLength(longestName);
        form->addRow(label, m_names.back());
        m_dealer->addItem(label);
    }
    m_dealer->setCurrentIndex(indexOf(current.pad.dealer()));
    form->addRow(tr("First dealer"), m_dealer);
    form->addRow(m_rules);

    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(buttons);
}

SavedPad NewSheetDialog::sheet() const
{
    ui::Seating seats;
    for (const QLineEdit* const name : m_names)
        seats.push_back({name->text().trimmed()});
    return SavedPad::blank(seats, m_rules->chosen(), seatAt(m_dealer->currentIndex()));
}

} // namespace estaminet::app
