#pragma once

#include "app/pages/page.h"
#include "ui/position/position_area.h"
#include "ui/position/position_picture.h"
#include "ui/review/what_if_area.h"

namespace estaminet::app {

/// A position to enter, to change and to hear the coach on.
class PositionPage : public Page {
    Q_OBJECT

public:
    PositionPage(const position::Draft& draft, const ui::Theme& theme);
    ~PositionPage() override;

    ui::PositionSession& session() { return m_session; }
    ui::PositionArea& area() const { return *m_area; }

    QString title() const override;
    bool can(Move move) const override;
    void make(Move move) override;
    std::optional<Record> position() const override { return m_session.draft().record(); }
    void apply(const Preferences& preferences) override;
    bool closeTopmost() override;
    void takeOver(const Page& old) override;
    void takeFocus() override;

signals:
    /// These two are about the step on show.
    void playWanted();
    void drillWanted();
    void pictureWanted(estaminet::ui::PictureOf content);
    void deleteWanted();

private:
    bool hasChoice() const;
    void follow();
    void offerMore();
    void askForTitle();
    void askForRules();
    void showWhatIf();
    bool closeWhatIf();

    const ui::Theme& m_theme;
    ui::PositionSession m_session;
    ui::Coaching m_coaching; ///< For What if.
    ui::Pace m_pace;
    ui::PositionArea* m_area;
    QWidget* m_dealStrip = nullptr;
    ui::WhatIfArea* m_whatIfArea = nullptr;
    QAction* m_whatIf;
    QAction* m_playOn;
};

} // namespace estaminet::app
