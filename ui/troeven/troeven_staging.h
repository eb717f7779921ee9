#pragma once

#include "core/troeven/troeven.h"
#include "ui/adapters/visible_cards.h"
#include "ui/troeven/troeven_facts.h"
#include "ui/troeven/troeven_words.h"

namespace estaminet::ui {

/// Turns Troeven's views and events into scenes and beats. See the concept Staging.
class TroevenStaging {
public:
    using Rules = troeven::Rules;
    using Facts = TroevenFacts;
    using Visible = VisibleCards<troeven::View>;

    TroevenStaging(const SeatNames& names, const troeven::Table& start);

    void follow(const troeven::Event& event, const troeven::Table& table);

    Beats beats(const troeven::Event& event, const Visible& visible) const;
    Scene scene(const Visible& visible) const;
    Scene squaredScene(const troeven::View& view) const;
    static void ask(Scene& scene, const troeven::View& view);

    QString narrate(const troeven::Event& event, const troeven::Table& table) const
    {
        return m_log.narrate(event, table);
    }
    static QString explain(troeven::Refusal refusal, const troeven::Table& table)
    {
        return TroevenWords::explain(refusal, table);
    }
    static std::optional<Seat> cutter(const troeven::Table& table) { return table.nextCutter(); }
    static bool isForced(const troeven::View& view) { return view.legalCards().size() == 1; }

private:
    /// How a scene differs from the table at rest, part-way through an event.
    struct Arrangement {
        PerSeat<std::vector<Face>, troeven::seatCount> hands;
        std::optional<int> room;    ///< Places in each hand, while it is being dealt.
        bool lastTrickLies = false; ///< It is taken, but not yet gathered.
    };

    static Arrangement atRest(const Visible& visible);
    Scene bare(const troeven::View& view, bool showsTurn) const;
    Scene arrange(const troeven::View& view, const Arrangement& arrangement) const;
    void addTrick(Scene& scene, const troeven::View& view, const troeven::Trick& trick, bool taken) const;
    void recallLastTrick(Scene& scene, const troeven::Table& table) const;
    void reactToTrick(Scene& scene, const troeven::View& view, const troeven::TrickTaken& taken) const;
    Beats firstPacketBeats(const Visible& visible) const;
    Beats restOfDealBeats(const Visible& visible) const;
    void addTurnUpBeats(Beats& beats, Arrangement now, const Visible& visible) const;

    TroevenWords m_words;
    TroevenWords m_log; ///< The log has room for whole names.
    NamedTally m_sheet;
};

} // namespace estaminet::ui
