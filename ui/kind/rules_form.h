#pragma once

#include "ui/kind/game_kind.h"

#include <QGroupBox>

class QComboBox;

namespace estaminet::ui {

/// A game's house rules to choose from, each with its line of explanation.
class RulesForm : public QGroupBox {
    Q_OBJECT

public:
    RulesForm(const GameKind& kind, const RuleValues& chosen);

    /// Only those that differ from the defaults.
    RuleValues chosen() const;

private:
    const GameKind& m_kind;
    QList<QComboBox*> m_boxes;
};

} // namespace estaminet::ui
