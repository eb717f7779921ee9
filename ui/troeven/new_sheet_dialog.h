#pragma once

#include "ui/kind/game_kind.h"
#include "ui/troeven/pad_file.h"

#include <QDialog>

class QComboBox;
class QLineEdit;

namespace estaminet::ui {

class RulesForm;

/// The four people, the first dealer and the house rules for a clean sheet.
class NewSheetDialog : public QDialog {
    Q_OBJECT

public:
    NewSheetDialog(const GameKind& kind, const SavedPad& current, QWidget* parent);

    SavedPad sheet() const;

private:
    QList<QLineEdit*> m_names;
    QComboBox* m_dealer;
    RulesForm* m_rules;
};

} // namespace estaminet::ui
