#pragma once

#include "app/pages/page.h"
#include "app/storage/stored_file.h"
#include "ui/kind/score_pad.h"

namespace estaminet::app {

/// A game's score pad, saved after every change.
class ScorePadPage : public Page {
    Q_OBJECT

public:
    /// Takes ownership of the pad.
    ScorePadPage(ui::ScorePad* pad, std::shared_ptr<StoredFile> file);

    /// Fills the pad from its file. A file that cannot be read is set aside, and `warning` says so.
    /// Returns whether the file may be written.
    bool load(QString& warning);

    QString title() const override { return tr("Score pad"); }
    bool can(Move move) const override { return move == Move::Undo && m_pad->canUndo(); }
    void make(Move move) override;
    const ui::Sheet* sheet() const override { return &m_pad->sheet(); }
    void apply(const Preferences& preferences) override { m_pad->setPace(ui::paceAt(preferences.speed)); }
    void takeOver(const Page& old) override;

signals:
    void written();

private:
    ui::ScorePad* m_pad;
    std::shared_ptr<StoredFile> m_file;
};

} // namespace estaminet::app
