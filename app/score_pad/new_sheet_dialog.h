#pragma once

#include "app/score_pad/pad_file.h"

#include <QDialog>

class QComboBox;
class QLineEdit;

namespace estaminet::app {

class RulesForm;

/// The four people, the first dealer and the house rules for a clean sheet.
class NewSheetDialog : public QDialog {
    Q_OBJECT

public:
    NewSheetDialog(const SavedPad& current, QWidget* parent);

    SavedPad sheet() const;

private:
    QList<QLineEdit*> m_names;
    QComboBox* m_dealer;
    RulesForm* m_rules;
};

} // namespace estaminet::app
