#pragma once

#include "app/pages/preferences.h"
#include "ui/reasons/pattern.h"
#include "ui/widgets/sheet.h"

#include <QVBoxLayout>

namespace estaminet::app {

/// Whatever fills the window. The menus ask it what they may offer, and tell it what was chosen.
class Page : public QWidget {
    Q_OBJECT

public:
    /// What only some pages can do.
    enum class Move { Undo, Redo, Hint, Review, Pause, LastTrick };

    explicit Page(ui::Pattern pattern = ui::Pattern::French) { setPattern(pattern); }

    ui::Pattern pattern() const { return m_pattern; }
    /// It is in use at once, since a page names cards before it shows.
    void setPattern(ui::Pattern pattern) { ui::usePattern(m_pattern = pattern); }

    /// Goes before the program's name in the title bar.
    virtual QString title() const = 0;
    /// Whether the move has a button, a key and a menu entry at all.
    virtual bool shows(Move /*move*/) const { return true; }
    virtual bool can(Move /*move*/) const { return false; }
    virtual void make(Move /*move*/) {}
    virtual bool isPaused() const { return false; }
    virtual const ui::Sheet* sheet() const { return nullptr; }
    /// Whether it has a game that may be saved, copied or dealt again. All of those show hands.
    virtual bool mayDiscloseGame() const { return false; }
    virtual std::optional<SavedGame> game() const { return std::nullopt; }
    /// What Save As and Copy write on a page that has a position and no game.
    virtual std::optional<Record> position() const { return std::nullopt; }
    /// Whether a review or a lesson that is opened from here leads back here.
    virtual bool isPapers() const { return false; }
    virtual void apply(const Preferences& /*preferences*/) {}
    /// Nothing may happen on a page while it is out of sight.
    virtual void setCovered(bool /*covered*/) {}
    /// Escape. Returns false if nothing lay over the page, so that the page itself is the topmost thing.
    virtual bool closeTopmost() { return false; }
    /// Called once it shows and has its preferences.
    virtual void start() {}
    /// In place of start(): goes on where the page was that this one replaces, for the sake of a new
    /// language. That was made in the same way, so it is of the same class.
    virtual void takeOver(const Page& /*old*/) { start(); }
    virtual void takeFocus() { setFocus(); }

signals:
    /// The answer of can(), isPaused() or title() may be different.
    void changed();
    void leaveWanted();
    /// The person has changed a preference on the page itself.
    void switched(estaminet::app::Preferences::Switch preference, bool value);
    void sounded(estaminet::ui::Sound sound);

protected:
    /// Puts a widget across the page, at its foot or its head. The first stands in for the page's focus.
    void stack(QWidget* widget, Qt::Edge edge = Qt::BottomEdge)
    {
        if (!m_column) {
            m_column = new QVBoxLayout(this);
            m_column->setContentsMargins({});
            m_column->setSpacing(0);
            setFocusProxy(widget);
        }
        m_column->insertWidget(edge == Qt::TopEdge ? 0 : -1, widget);
    }

private:
    QVBoxLayout* m_column = nullptr;
    ui::Pattern m_pattern{};
};

} // namespace estaminet::app
