#pragma once

#include "app/storage/settings.h"
#include "ui/widgets/sheet.h"

namespace estaminet::app {

/// Whatever fills the window. The menus ask it what they may offer, and tell it what was chosen.
class Page : public QWidget {
    Q_OBJECT

public:
    /// What only some pages can do.
    enum class Move { Undo, Redo, Hint, Review, Pause, LastTrick };

    /// Goes before the program's name in the title bar.
    virtual QString title() const = 0;
    virtual bool can(Move /*move*/) const { return false; }
    virtual void make(Move /*move*/) {}
    virtual bool isPaused() const { return false; }
    virtual const ui::Sheet* sheet() const { return nullptr; }
    virtual bool hasGame() const { return false; }
    virtual std::optional<SavedGame> game() const { return std::nullopt; }
    virtual void apply(const Preferences& /*preferences*/) {}
    /// Nothing may happen on a page while it is out of sight.
    virtual void setCovered(bool /*covered*/) {}
    /// Escape. Returns false if nothing lay over the page, so that the page itself is the topmost thing.
    virtual bool closeTopmost() { return false; }
    /// Goes on where a page of the same class was, which this one replaces for the sake of a new language.
    virtual void takeOver(const Page& /*old*/) {}
    virtual void takeFocus() { setFocus(); }

signals:
    /// The answer of can(), isPaused() or title() may be different.
    void changed();
    void leaveWanted();
    void sounded(estaminet::ui::Sound sound);
};

} // namespace estaminet::app
