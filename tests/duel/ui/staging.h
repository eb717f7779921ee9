#pragma once

#include "tests/duel/core/rules.h"
#include "ui/adapters/staging.h"
#include "ui/scene/layout.h"

namespace estaminet::duel {

struct Facts : ui::BoardFacts {
    Score points;

    Score score() const override { return points; }
    friend bool operator==(const Facts&, const Facts&) = default;
};

class Staging {
public:
    using Rules = duel::Rules;
    using Facts = duel::Facts;
    using Visible = ui::VisibleCards<View>;

    Staging(ui::SeatNames names, const Table& /*start*/) : m_names(std::move(names)) {}

    static void follow(Event /*event*/, const Table& /*table*/) {}
    static std::optional<Seat> cutter(const Table& /*table*/) { return std::nullopt; }
    static bool isForced(const View& view) { return view.hand.size() == 1; }
    static QString explain(Refusal /*refusal*/, const Table& /*table*/) { return "Not now."; }

    ui::Beats beats(Event /*event*/, const Visible& visible) const
    {
        return {{scene(visible), ui::Millis(300)}};
    }

    ui::Scene squaredScene(const View& view) const { return withPack(view, cardsInPack); }

    ui::Scene scene(const Visible& visible) const
    {
        const Table& table = visible.view.table;
        if (!table.dealt)
            return squaredScene(visible.view);
        ui::Scene scene = withPack(visible.view, cardsInPack - (seatCount * handSize));
        for (int at = 0; const Card card : table.played) {
            const ui::Pile pile{ui::Pile::Kind::Played,
                                m_names.compassOf(table.playerOf(at), visible.view.seat)};
            scene.cards.push_back({card, pile, at / 2, middle.movedBy((at - 1.5) * 120, 0)});
            ++at;
        }
        for (const Seat seat : {opponentOf(visible.view.seat), visible.view.seat}) {
            const CardSet hand = visible.hands[indexOf(seat)];
            std::vector<ui::Face> faces(hand.begin(), hand.end());
            faces.resize(table.cardsHeld(seat));
            ui::layout::addHand(scene, m_names.compassOf(seat, visible.view.seat), faces, handSize);
        }
        if (table.outcome)
            scene.notice = {narrate(Event::RoundEnded, table), {}};
        return scene;
    }

    static void ask(ui::Scene& scene, const View& view)
    {
        for (ui::PlacedCard& card : scene.cards) {
            if (card.control && !view.check(*card.face))
                card.control = {card.control->command, ui::CardControl::Use::Playable,
                                card.face == view.hand.lowest()};
        }
    }

    QString narrate(Event event, const Table& table) const
    {
        return event == Event::RoundEnded ? m_names.about(*table.outcome, "You score.", "%1 scores.")
                                          : QString();
    }

private:
    static constexpr ui::Spot middle{{0.5, 0.5}, {0, -60}, 0, 0.8};

    ui::Scene withPack(const View& view, int cards) const
    {
        ui::Scene scene{.promptSpot = middle.movedBy(0, 120),
                        .choicesSpot = middle.movedBy(0, 160),
                        .noticeSpot = middle.movedBy(0, 200)};
        for (const Seat seat : {view.seat, opponentOf(view.seat)})
            scene.plates.push_back(m_names.plate(seat, view.seat, {}, seat == view.table.dealer));
        ui::layout::addStack(scene, {}, middle.movedBy(-330, 0), cards);
        const auto facts = std::make_shared<Facts>();
        facts->points = view.table.score;
        scene.board = facts;
        return scene;
    }

    ui::SeatNames m_names;
};

} // namespace estaminet::duel
