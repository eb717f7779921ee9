#pragma once

#include "app/storage/folders.h"
#include "app/storage/game_file.h"
#include "ui/look/felt.h"
#include "ui/table/pace.h"

#include <QSettings>

namespace estaminet::app {

struct Preferences {
    QString language;                   ///< "en", "fr", "nl"; empty to follow the system.
    std::optional<ui::Indices> indices; ///< Empty to follow the language.
    bool fourColours = false;
    ui::Back back = ui::Back::Red;
    QString deck; ///< The folder name of an installed KDE deck; empty for ours.
    ui::Felt felt = ui::Felt::Green;
    ui::Speed speed = ui::Speed::Normal;
    bool playsForcedCards = false;
    bool showsMoves = false; ///< The move list, during play.
    bool tutor = false;
    bool showsTalk = true;
    bool showsPoints = true;
    bool showsGoneCards = false;
    bool hasSound = true;
    int volume = 60; ///< From 0 to 100.

    ui::DeckStyle deckStyle(const QLocale& locale) const;

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

/// What the program remembers, in one INI file. A value that it does not know reads as the default.
class Settings : public QObject {
    Q_OBJECT

public:
    explicit Settings(const Folders& folders);

    Preferences preferences() const;
    /// Stores only what this window has changed, so that another window's choices stand.
    void setPreferences(const Preferences& preferences);

    /// The choices of the last new game of that kind.
    GameOptions options(const ui::GameKind& kind) const;
    void setOptions(const ui::GameKind& kind, const GameOptions& options);

    /// The name of the kind of game that was last at the table.
    std::string lastGame() const { return m_file.value("table/last_game").toString().toStdString(); }
    void setLastGame(const std::string& name);

    /// The same for the score pads.
    std::string lastPad() const { return m_file.value("table/last_pad").toString().toStdString(); }
    void setLastPad(const std::string& name) { store({{"table/last_pad", QString::fromStdString(name)}}); }
    QByteArray windowGeometry() const { return m_file.value("window/geometry").toByteArray(); }
    void setWindowGeometry(const QByteArray& geometry) { store({{"window/geometry", geometry}}); }

    /// A sentence on why the file could not be read, if so.
    std::optional<QString> trouble() const;

signals:
    /// A change could not be stored. It holds until the window closes.
    void failed(const QString& message);

private:
    QString notKept() const;
    void store(const QVariantMap& values);

    QSettings m_file;
    Preferences m_known; ///< As this window last had them.
};

} // namespace estaminet::app
