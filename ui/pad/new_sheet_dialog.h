#pragma once

#include "ui/kind/game_kind.h"
#include "ui/pad/pad_sheet.h"

#include <QDialog>

class QComboBox;
class QLineEdit;

namespace estaminet::ui {

class RulesForm;

/// The people, the first dealer and the house rules for a clean sheet.
class NewSheetDialog : public QDialog {
    Q_OBJECT

public:
    NewSheetDialog(const GameKind& kind, const PadSheet& proposed, QWidget* parent);

    PadSheet sheet() const;

private:
    void nameDealers();

    QList<QLineEdit*> m_names;
    QComboBox* m_dealer;
    RulesForm* m_rules;
};

} // namespace estaminet::ui
