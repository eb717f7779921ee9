#include "ui/troeven/troeven_rules_text.h"

#include "core/troeven/troeven.h"
#include "ui/look/style.h"
#include "ui/troeven/tally_view.h"

namespace estaminet::ui {
namespace {

/// A tally on which the left team has won two rounds, one of them against the callers.
QImage tallyPicture(int lines, const PerSide<QString>& names)
{
    NamedTally sheet{troeven::Tally(lines, {lines, lines}), names};
    for (const Side callers : bothSides)
        sheet.tally.add({.callers = callers, .points = {24, 16}, .winners = Side::Even});
    TallyView view(nullptr);
    view.setTally(sheet);
    view.resize(160, 230);
    constexpr int sharpness = 2;
    return drawn(view.size() * sharpness, sharpness,
                 [&](QPainter& painter) { view.render(&painter, {}, {}, QWidget::DrawChildren); });
}

} // namespace

RulesText TroevenRulesText::make(const RuleValues& chosen)
{
    const troeven::HouseRules rules = troeven::Rules::start(chosen, Seat{0}, std::nullopt)->table().rules;
    QStringList scoring{
        tr("Each team starts with %n bare branch(es), and the first with none left wins the game.", nullptr,
           rules.lines),
        tr("The team with more card points puts a ball on one of its branches. If the caller's team loses, "
           "it also gets a new branch."),
        rules.tie == troeven::Tie::Carry
            ? tr("At 20–20 nobody scores, and the next winners get one more ball.")
            : tr("At 20–20 nobody scores.")};
    if (rules.kapot)
        scoring << tr("Taking all eight tricks is kapot, and wins one more ball.");

    return {
        {tr("Where it comes from"),
         {tr("Troeven is Dutch for “trumps”, and is played in Limburg, in the south of the Netherlands. It "
             "is a form of the Belgian game Couillon, or Kwajongen. A game with the same card points was "
             "recorded in Strasbourg in 1637.")}},
        {tr("The cards"),
         {tr("Four play in two teams, with partners facing each other. The pack holds 40 card points, and "
             "the team that takes 21 wins the round.")},
         {{"AS KS QS JS | TS 9S 8S 7S", tr("From highest to lowest. The ace is worth 4, the king 3, the "
                                           "queen 2, the jack 1, and the others nothing.")}}},
        {tr("Calling trumps"),
         {tr("The player on the dealer's left is the caller, and names any suit as trumps after seeing only "
             "four cards. Then everybody is dealt up to eight. The deal passes to the left.")}},
        {tr("Follow or trump"),
         {tr("A trick is one card from each player. To play the first of them is to lead."),
          tr("The caller leads. If you hold the suit led, you must play that suit or a trump: you may trump "
             "even when you could follow. Without the suit led, play anything. You never have to beat a "
             "card."),
          tr("The highest trump takes the trick, or else the highest card of the suit led. Its player leads "
             "next.")},
         {{"QC KC* AD 9C",
           tr("Hearts are trumps, and clubs are led. The king wins: the ace is of another suit.")},
          {"QC AC 7H* KC", tr("Here the smallest trump beats the ace, and takes 9 points.")}}},
        {tr("The tally"),
         scoring,
         {{.caption = tr("We have won two rounds. They called trumps in one of them, and got a new branch."),
           .picture = tallyPicture(rules.lines, {tr("We"), tr("They")})}}}};
}

} // namespace estaminet::ui
