#pragma once

#include "app/language/language.h"
#include "app/shell/menus.h"
#include "app/shell/navigator.h"
#include "app/shell/notice_bar.h"

#include <QMainWindow>

namespace estaminet::app {

class PreferencesDialog;

/// Joins the menus, the dialogs and the settings to whichever page shows. Give its navigator a page before
/// events are processed.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Folders& folders);
    ~MainWindow() override;

    Navigator& navigator() { return m_navigator; }
    Services& services() { return m_services; }
    const Menus& menus() const { return m_menus; }
    const NoticeBar& notices() const { return *m_notices; }

public slots:
    void setPreferences(const estaminet::app::Preferences& preferences);

signals:
    /// `volume` is from 0 to 1.
    void sounded(estaminet::ui::Sound sound, double volume);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void connectMenus();
    void connectGameMenu();
    void connectSheetMenu();
    void connectOtherMenus();
    void setSwitch(Preferences::Switch preference, bool value);
    PreferencesDialog& showPreferences();
    void changeLanguage();
    void closeTopmost();
    void loadDeck();
    void applyPreferences();
    void followNewPage();
    void followPage();
    void furnish(Page& page);
    void play(ui::Sound sound);
    /// Empty, with a notice, for a game that no file can hold.
    std::optional<QByteArray> gameText();
    QString suggestedFileName() const;

    Settings m_settings;
    Preferences m_preferences;
    std::optional<Language> m_language; ///< Before all that has words.
    ui::Theme m_theme;
    Menus m_menus;
    NoticeBar* m_notices;
    PageStack* m_pages;
    Services m_services;
    Navigator m_navigator;
    std::unique_ptr<QObject> m_pageListener;
    QTimer m_afterShrinking;
};

} // namespace estaminet::app
