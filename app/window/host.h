#pragma once

#include "app/storage/game_store.h"
#include "app/window/play_page.h"

#include <QStackedWidget>

namespace estaminet::app {

/// Shows one page at a time, and knows the ways between them. Under it all is the opening screen or a
/// game in play. A review, a lesson or the score pad covers that, and leaves it as it was.
class Host : public QStackedWidget {
    Q_OBJECT

public:
    Host(const Folders& folders, Settings& settings, const ui::Theme& theme);
    ~Host() override;

    Page& page() const { return *(m_cover ? m_cover : m_base); }
    /// The kind of game that was last at the table.
    const ui::GameKind& kind() const { return *m_kind; }
    void apply(const Preferences& preferences);
    /// The next game that is picked is the one with this number.
    void setNextNumber(std::optional<GameNumber> number) { m_nextNumber = number; }
    /// Waits until everything is saved, or has failed to be.
    bool flush() { return m_writer.flush(); }

public slots:
    void showOpening();
    /// Continues that kind's unfinished game, or else starts one with the last choices.
    void play(const estaminet::ui::GameKind& kind);
    void startGame(const estaminet::app::SavedGame& game);
    void review(const estaminet::app::SavedGame& game);
    void learn(const estaminet::ui::GameKind& kind);
    void reviewFile(const QString& path);
    /// An unfinished game is taken up, and a finished one reviewed. One that does not replay changes nothing.
    void openFile(const QString& path);
    void openText(const QByteArray& text);
    void showScorePad();
    /// Closes what covers the table, or else goes to the opening screen.
    void leave();

signals:
    /// Another page shows.
    void turned();
    /// Lets the window put its actions on a table's side panel.
    void tableMade(estaminet::app::TablePage& page);
    void newGameWanted(const estaminet::ui::GameKind& kind);
    void warned(const QString& message);

private:
    void sitDown(const SavedGame& game, GameStore::Keeper keep);
    void tryOut(const SavedGame& trial);
    void open(const SavedGame& game);
    void setBase(Page* page);
    void setCover(Page* page);
    void present(Page* page);

    Folders m_folders;
    Settings& m_settings;
    const ui::Theme& m_theme;
    Preferences m_preferences;
    BackgroundWriter m_writer;
    GameStore m_store;
    const ui::GameKind* m_kind = &ui::gameKinds().front();
    std::optional<GameNumber> m_nextNumber;
    Page* m_base = nullptr;
    Page* m_cover = nullptr;
    std::unique_ptr<Page> m_waitingReview; ///< Under the cover, while a move from it is tried out.
};

} // namespace estaminet::app
