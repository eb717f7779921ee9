#include "ui/troeven/troeven_tactics.h"

#include "core/troeven/troeven.h"

namespace estaminet::ui {

Lesson TroevenTactics::make()
{
    LessonWriter write(troeven::Rules::name, Seat{3});
    for (const auto chapter : {drawing, trumping, feeding})
        chapter(write);
    return write.lesson();
}

void TroevenTactics::drawing(LessonWriter& write)
{
    write.topic(tr("Drawing trumps"));
    write.tell(tr("Anybody may trump at any time, so no ace is safe while the others hold trumps. This round "
                  "shows how to make your points safe, and when a trump is well spent."));
    write.deal("JC 7S TC 9C  TD 8C 8H 9D  9H QC KD JH  7H AD JD AC  8S AH KH QD  TH QH 9S KC  TS 7D AS KS  "
               "QS 8D JS 7C");
    write.show("trump C", tr("Three small clubs. In trumps, length counts for more than height: call clubs."),
               tr("Choose clubs."));
    write.show(
        "9C",
        tr("Your ace and king of hearts are tempting, but one trump would take them. Lead a small trump "
           "first: it costs no points, and each opponent must give one up."),
        tr("Draw trumps before you cash your points. Lead the nine of clubs."));
    write.others("8C, QC, 7C, KS, JS");
}

void TroevenTactics::trumping(LessonWriter& write)
{
    write.topic(tr("When to trump"));
    write.show("7S",
               tr("You may trump, but your partner's king is winning, and West could trump higher than you. "
                  "Follow with the seven."),
               tr("Keep your trumps. Play the seven of spades."));
    write.others("KC, 8H, JH, 7H");
    write.quiz(
        "KH",
        tr("West has spent the king of trumps. Now you play last, so nobody can trump after you. Use that."),
        tr("Last in a trick, points are safe. Play the king of hearts, and keep the ace."));
    write.quiz("TC",
               tr("Five trumps have gone, and you hold two. The ace is still out. How do you get rid of it?"),
               tr("Lead the ten of clubs: the ace must fall, and your jack is then the last trump."));
    write.others("9D, 9H, AC, QS");
    write.quiz("8S",
               tr("East's queen is worth 2 points, and your partner is still to play. Is that worth your "
                  "last trump?"),
               tr("Save it for a richer trick. Play the eight of spades."));
    write.others("9S, AS, TS, 8D");
}

void TroevenTactics::feeding(LessonWriter& write)
{
    write.topic(tr("Feeding your partner"));
    write.show(
        "QD",
        tr("North's ten is the last spade, and only you have a trump, so this trick is sure. Feed it the "
           "points that you could not win yourself: the queen."),
        tr("The ace of diamonds would take your queen later. Give it to North now."));
    write.others("TD, KD, AD");
    write.quiz("JC",
               tr("There are 7 points on the table, and East's ace is winning. This is what you waited for."),
               tr("Trump with the jack of clubs."));
    write.others("TH");
    write.show("AH", tr("With no trumps left, your ace is safe at last."));
    write.others("QH, 7D, JD");
    write.tell(
        tr("29 points, from three small trumps. Draw trumps, keep the last for a rich trick, and feed your "
           "partner's sure ones. The puzzles under Progress have more to practise on."));
}

} // namespace estaminet::ui
