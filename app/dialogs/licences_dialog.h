#pragma once

#include <QDialog>

namespace estaminet::app {

/// The licences of all that is built into the program.
class LicencesDialog : public QDialog {
    Q_OBJECT

public:
    explicit LicencesDialog(QWidget* parent);
};

} // namespace estaminet::app
