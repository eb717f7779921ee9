#pragma once

#include "ui/kind/rules_form.h"

#include <QDialog>

class QLineEdit;

namespace estaminet::app {

/// The house rules and the number of a new game.
class HouseRulesDialog : public QDialog {
    Q_OBJECT

public:
    HouseRulesDialog(const ui::GameKind& kind, const RuleValues& rules, std::optional<GameNumber> number,
                     QWidget* parent);

    RuleValues rules() const { return m_rules->chosen(); }
    /// Empty when the person leaves it to chance.
    std::optional<GameNumber> number() const;

private:
    ui::RulesForm* m_rules;
    QLineEdit* m_number;
};

} // namespace estaminet::app
