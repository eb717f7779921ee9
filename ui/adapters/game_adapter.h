#pragma once

#include "core/game/timeline.h"
#include "ui/adapters/recall.h"
#include "ui/adapters/visible_cards.h"
#include "ui/scene/scene.h"

#include <QObject>
#include <QStringList>

#include <functional>
#include <stop_token>

namespace estaminet::ui {

/// Work for another thread that ends in an action, in the record's spelling.
using Thought = std::function<std::string(const std::stop_token&)>;

/// One event in words: a move, or what came of it.
struct StoryLine {
    Moment at; ///< For a move the moment before it, and for any other event the moment after.
    QString text;
    std::optional<Seat> mover;
    std::string action;
};

/// A core game of any kind as signals and slots: actions go in by their spelling, and each event comes
/// out as beats seen from the viewpoint.
class GameAdapter : public QObject {
    Q_OBJECT

public:
    virtual const Record& record() const = 0;
    virtual std::optional<Seat> turn() const = 0;
    virtual std::optional<Side> winner() const = 0;
    /// Who cuts for the next round, in a game that has a cut.
    virtual std::optional<Seat> cutter() const = 0;
    /// The card that the seat on turn has no choice but to play.
    virtual std::optional<std::string> forcedAction() const = 0;
    virtual std::vector<Decision> decisionsIn(const Record& record) const = 0;
    /// A computer player's choice for the seat on turn. The player gets only what that seat has seen.
    virtual Thought thought(Level level, Seed seed) = 0;
    virtual void setRecall(Recall recall) = 0;
    /// What a player that learns has noticed so far, in its own spelling. Empty if none sits here.
    virtual std::string noticed() const = 0;
    /// What that player says at the end. Without it, it speaks of this game alone.
    void setRemark(std::string noticed) { m_remark = std::move(noticed); }

    /// The table at rest. With `asking`, it holds the viewer's choices.
    virtual Scene scene(bool asking) const = 0;
    /// The table between rounds, with the pack squared in the middle.
    virtual Scene squaredScene() const = 0;
    /// All that happened in one round of a record that replays, in sentences that any seat may read.
    virtual std::vector<StoryLine> story(const Record& record, int round) const = 0;

    /// Tries an action for the seat on turn, and returns why it is refused. Empty if nobody is on turn, too.
    QString refusalOf(const std::string& action)
    {
        QString reason;
        const QObject listener;
        connect(this, &GameAdapter::refused, &listener, [&reason](const QString& said) { reason = said; });
        if (const std::optional<Seat> seat = turn())
            act(*seat, action);
        return reason;
    }

    Viewpoint viewpoint() const { return m_viewpoint; }

public slots:
    void setViewpoint(estaminet::Viewpoint viewpoint) { m_viewpoint = viewpoint; }
    /// Replaces the game, in silence, by a record that is known to replay.
    virtual void load(const estaminet::Record& record) = 0;
    virtual void shuffle() = 0;
    virtual void deal(const estaminet::Pack& pack) = 0;
    /// Returns false, and emits refused(), if that seat may not take the action.
    virtual bool act(estaminet::Seat seat, const std::string& action) = 0;

signals:
    void staged(const estaminet::ui::Beats& beats);
    void refused(const QString& reason);

protected:
    const std::string& remark() const { return m_remark; }

private:
    Viewpoint m_viewpoint;
    std::string m_remark;
};

} // namespace estaminet::ui
