#include "app/pages/house_rules_dialog.h"

#include "app/pages/dialogs.h"
#include "ui/widgets/press_guard.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QVBoxLayout>

namespace estaminet::app {

HouseRulesDialog::HouseRulesDialog(const ui::GameKind& kind, const RuleValues& rules, QWidget* parent)
    : QDialog(parent),
      m_rules(new ui::RulesForm(kind, rules)),
      m_numberRows(new QWidget),
      m_number(new QLineEdit)
{
    setWindowTitle(kind.words().title);
    m_number->setObjectName("number");
    m_number->setValidator(new QRegularExpressionValidator(QRegularExpression(" *[0-9]{0,19} *"), this));
    auto* const form = new QFormLayout(m_numberRows);
    form->setContentsMargins({});
    form->addRow(tr("Game &number"), m_number);
    form->addRow(QString(), new QLabel(tr("Any. The same number deals a friend the same cards.")));
    auto* const column = new QVBoxLayout(this);
    column->addWidget(m_rules);
    column->addWidget(m_numberRows);
    column->addWidget(buttonsFor(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    m_numberRows->hide();
    ui::PressGuard::protect(*this); // The Enter that opened the dialog may still be down.
}

void HouseRulesDialog::askForNumber(std::optional<GameNumber> number)
{
    m_number->setText(number ? QString::number(number->value()) : QString());
    m_numberRows->show();
}

std::optional<GameNumber> HouseRulesDialog::number() const
{
    return GameNumber::parse(m_number->text().trimmed().toStdString());
}

} // namespace estaminet::app
