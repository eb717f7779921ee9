#include "app/review/trial_page.h"

#include "ui/widgets/caption_strip.h"

namespace estaminet::app {

TrialPage::TrialPage(const SavedGame& trial, const Folders& folders, const ui::Theme& theme)
    : PlayPage(trial, [](const SavedGame& /*game*/) {}, folders, theme)
{
    auto* const strip = new ui::CaptionStrip(1, tr("Back to the review"), theme);
    strip->say(tr("Try another move"), tr("Play on as long as you like. The stored game stays as it is."));
    stack(strip, Qt::TopEdge);
    connect(strip, &ui::CaptionStrip::leaveWanted, this, &Page::leaveWanted);
}

} // namespace estaminet::app
