#pragma once

#include "ui/kind/game_kind.h"

#include <QGroupBox>

class QComboBox;
class QLabel;
class QLineEdit;

namespace estaminet::app {

/// A name and a player for each seat, with a sentence on the computer player that was last looked at.
class SeatsForm : public QGroupBox {
    Q_OBJECT

public:
    SeatsForm(const ui::GameKind& kind, const ui::Seating& seats);

    ui::Seating chosen() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Row {
        QLineEdit* name;
        QComboBox* player;
    };

    QComboBox* makePlayerBox(std::optional<Level> chosen);
    std::optional<Level> levelAt(int item) const;
    void describe(int item);

    const ui::GameKind& m_kind;
    std::map<Level, QString> m_styles;
    std::vector<Row> m_rows;
    QLabel* m_style;
};

} // namespace estaminet::app
