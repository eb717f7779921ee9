#pragma once

#include "app/storage/settings.h"

#include <QDialog>

class QLineEdit;
class QTabWidget;

namespace estaminet::app {

/// Seats, house rules and number for a new game. It opens on the last choices, so Enter starts a game.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    NewGameDialog(const Settings& settings, const ui::GameKind& first, QWidget* parent);

    const ui::GameKind& kind() const;
    GameOptions options() const;
    /// Empty when the person leaves it to chance.
    std::optional<GameNumber> number() const;

private:
    QWidget* makePage(const ui::GameKind& kind, const GameOptions& options);

    QTabWidget* m_games;
    QLineEdit* m_number;
    std::vector<std::function<GameOptions()>> m_readers;
};

} // namespace estaminet::app
