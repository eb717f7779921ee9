#include "app/seating/house_rules_dialog.h"

#include "ui/widgets/press_guard.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace estaminet::app {

HouseRulesDialog::HouseRulesDialog(const ui::GameKind& kind, const RuleValues& rules,
                                   std::optional<GameNumber> number, QWidget* parent)
    : QDialog(parent),
      m_rules(new ui::RulesForm(kind, rules)),
      m_number(new QLineEdit(number ? QString::number(number->value()) : QString()))
{
    setWindowTitle(kind.words().title);
    m_number->setObjectName("number");
    m_number->setValidator(new QRegularExpressionValidator(QRegularExpression(" *[0-9]{0,19} *"), this));
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* const form = new QFormLayout(this);
    form->addRow(m_rules);
    form->addRow(tr("Game &number"), m_number);
    form->addRow(QString(), new QLabel(tr("Any. The same number deals a friend the same cards.")));
    form->addRow(buttons);
    ui::PressGuard::protect(*this); // The Enter that opened the dialog may still be down.
}

std::optional<GameNumber> HouseRulesDialog::number() const
{
    return GameNumber::parse(m_number->text().trimmed().toStdString());
}

} // namespace estaminet::app
