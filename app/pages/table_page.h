#pragma once

#include "app/pages/page.h"
#include "ui/kind/game_kind.h"
#include "ui/table/game_view.h"

namespace estaminet::app {

/// A page with a table on it: what playing, reviewing and learning have in common.
class TablePage : public Page {
    Q_OBJECT

public:
    ~TablePage() override;

    const ui::GameKind& kind() const { return m_kind; }
    const RuleValues& houseRules() const { return m_session->game().record().rules; }
    ui::GameView& view() const { return *m_view; }
    /// Has the footnote name each rule that differs from those that the person usually plays.
    void setUsualRules(const RuleValues& rules);

    /// The moves that get a button on the side panel.
    virtual std::vector<Move> panelMoves() const;

    void start() override { m_session->start(); }
    bool can(Move move) const override;
    void make(Move move) override;
    const ui::Sheet* sheet() const override { return &m_view->panel().board().sheet(); }
    void apply(const Preferences& preferences) override;
    bool closeTopmost() override { return m_view->closeTopmost(); }
    void takeFocus() override;

protected:
    TablePage(std::unique_ptr<ui::Session> session, const SavedGame& game, const ui::Theme& theme);

    /// The game's title, with its number if it has one.
    const QString& gameTitle() const { return m_gameTitle; }
    /// In place of the game's number and terms. It shows with the next setUsualRules().
    void setCaption(const QStringList& lines) { m_caption = lines; }

private:
    std::unique_ptr<ui::Session> m_session;
    ui::GameView* m_view;
    QString m_gameTitle;
    QStringList m_caption;
    const ui::GameKind& m_kind;
};

/// A table page that knows its kind of session.
template <std::derived_from<ui::Session> SessionType>
class TablePageWith : public TablePage {
protected:
    TablePageWith(std::unique_ptr<SessionType> session, const SavedGame& game, const ui::Theme& theme)
        : TablePageWith(*session, session, game, theme)
    {
    }

    SessionType& session() const { return m_typedSession; }

private:
    TablePageWith(SessionType& session, std::unique_ptr<SessionType>& owner, const SavedGame& game,
                  const ui::Theme& theme)
        : TablePage(std::move(owner), game, theme), m_typedSession(session)
    {
    }

    SessionType& m_typedSession;
};

} // namespace estaminet::app
