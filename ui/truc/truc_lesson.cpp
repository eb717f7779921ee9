#include "ui/truc/truc_lesson.h"

#include "core/truc/truc.h"

// The cards of a pack go to the two players in turn, first to the one who leads.
namespace estaminet::ui {

Lesson TrucLesson::make()
{
    LessonWriter write(truc::Rules::name, Seat{0}, {{"refused_remainder", std::string("game")}});
    write.remark("fold 0", tr("Folding would give North the round."));
    write.remark("raise", tr("A raise asks to play for more points. Not now."));
    write.remark("remainder", tr("That would stake the whole game on this round."));
    write.remark("refuse", tr("Refusing “My remainder” would give North the game."));
    write.remark("redeal", tr("This hand is worth keeping."));
    for (const auto chapter : {ranks, spoiledTricks, raising, refusing, bluffing, folding, remainder})
        chapter(write);
    return write.lesson();
}

void TrucLesson::ranks(LessonWriter& write)
{
    write.topic(tr("The order of the cards"));
    write.tell(tr(
        "Welcome to Le Truc. You and North get three cards each, and play them one against one. The higher "
        "card takes the trick, and two tricks win the round. The first to 12 points wins the game."));
    write.deal("AD 8H TD QC JD 9S");
    write.others("AD");
    write.quiz(
        "8H",
        tr("Suits mean nothing, and the order is odd: the seven is strongest, then the eight, and only then "
           "the ace. The panel on the right shows it. North leads an ace: click the card that beats it."),
        tr("Only a seven or an eight beats an ace. Play your eight."));
    write.quiz(
        "9S",
        tr("Whoever takes a trick leads the next. Keep your better card for the end, and lead your weakest."),
        tr("The nine is the weakest card of all. Lead it, and keep the queen."));
    write.others("TD, JD");
    write.show("QC", tr("One trick each, so the third decides. Your queen beats North's jack."),
               tr("Play your queen."));
    write.tell(tr("Two tricks win the round, and a plain round is worth 1 point. The deal now passes to "
                  "North, so you will lead."));
}

void TrucLesson::spoiledTricks(LessonWriter& write)
{
    write.topic(tr("Spoiled tricks"));
    write.deal("KH KC 7D JS 9C AH");
    write.show("KH", tr("The first trick matters most, as you will see. Open with your king."),
               tr("Lead the king, and keep the seven for later."));
    write.others("KC");
    write.quiz(
        "7D",
        tr("Equal ranks spoil the trick: nobody takes it, and you lead again. A spoiled trick will count for "
           "the first player to take one, so the next trick is worth two. Lead your strongest card."),
        tr("The seven is the strongest card, and there may be no third trick to save it for."));
    write.others("JS");
    write.tell(tr("The spoiled trick is yours too, and the last cards stay hidden. It works both ways: take "
                  "the first trick, and spoiling either of the others wins you the round."));
}

void TrucLesson::raising(LessonWriter& write)
{
    write.topic(tr("Raising"));
    write.deal("QH 7C AC 8D TS JH");
    write.others("QH");
    write.show("raise",
               tr("A seven and an eight: this hand deserves more than 1 point. Just before you play a card, "
                  "you may ask to raise the stake. Raise to 2."),
               tr("Ask first, and play afterwards: press “Raise to 2”."));
    write.others("accept");
    write.quiz("8D",
               tr("North accepts, so the round is worth 2. Now take the trick, with the cheapest card that "
                  "beats the queen."),
               tr("The jack is too low, and the seven is more than you need. Play the eight."));
    write.show("raise",
               tr("You have the first trick and a seven, which nothing beats. You may raise again before "
                  "each card, and the next step is a big one: raise to 6."),
               tr("You cannot lose this round, so ask for more: press “Raise to 6”."));
    write.others("refuse");
    write.tell(tr("North refuses. A refusal ends the round at once, and the asker scores the stake as it "
                  "stood: 2 points for you."));
}

void TrucLesson::refusing(LessonWriter& write)
{
    write.topic(tr("A bad hand"));
    write.deal("9H 7S TC 8S JC KD");
    write.show("redeal",
               tr("A jack, a ten and a nine: it hardly gets worse. Before anything else, the player who "
                  "leads may propose new cards for both. Ask for a redeal."),
               tr("These cards will lose to almost anything. Press “Ask for a redeal”."));
    write.others("refuse");
    write.show("JC", tr("A redeal takes both players, and North likes those cards. Lead your jack."),
               tr("The jack is the best you have. Lead it."));
    write.others("raise");
    write.quiz(
        "refuse",
        tr("Now North raises. Accept, and you play for 2. Refuse, and North scores 1. What is your hand "
           "worth?"),
        tr("With a ten and a nine left you would very likely lose 2 points. Refuse, and lose only 1."));
    write.tell(tr("Losing cheaply is half the game. You may also fold at any moment, which costs the stake "
                  "as it stands."));
}

void TrucLesson::bluffing(LessonWriter& write)
{
    write.topic(tr("Bluffing"));
    write.deal("KD AH QS 9S JD TH");
    write.others("KD");
    write.quiz("AH", tr("You have one good card. Use it to take the first trick."),
               tr("Only your ace beats the king."));
    write.show("raise",
               tr("What you have left is rubbish, but North cannot see that. North only sees that you took "
                  "the first trick and want to play for more. Raise!"),
               tr("Played out, these cards will probably lose. Bluff: press “Raise to 2”."));
    write.others("refuse");
    write.tell(tr("North gave up a queen and a jack, which would have taken both tricks. Bluff now and then, "
                  "not always: then nobody can tell your good hands from your bad ones."));
}

void TrucLesson::folding(LessonWriter& write)
{
    write.topic(tr("Facing “My remainder”"));
    write.deal("KS 7C TD 8D 9H AC");
    write.show("KS", tr("A poor hand again. Lead your king, and see what North does."),
               tr("The king is the best you have. Lead it."));
    write.others("remainder");
    write.quiz("fold 0",
               tr("“My remainder” asks to play this one round for the whole game. Accept, and you play for "
                  "everything. Refuse, and North wins the game at once. Fold, and North scores only 1."),
               tr("These cards are not worth the game. Fold, and lose only 1."));
    write.tell(tr("There are two real answers to “My remainder”: accept or fold. Never refuse it."));
}

void TrucLesson::remainder(LessonWriter& write)
{
    write.topic(tr("“My remainder”"));
    write.deal("AD 7H 8C 7S 8S QD");
    write.others("AD");
    write.show("7H",
               tr("Two sevens! Do not frighten North yet: quietly take the ace with the seven of hearts."),
               tr("Make sure of the first trick: play the seven of hearts."));
    write.show("remainder",
               tr("Your other seven will take the next trick or spoil it, so you cannot lose. Now it is your "
                  "turn to say “My remainder”. The table asks you twice, since it stakes the game."),
               tr("You cannot lose, so go for everything: press “My remainder”."));
    write.others("accept");
    write.quiz("7S", tr("North accepts, by saying it back. Finish the game."),
               tr("The seven wins the game at once."));
    write.others("8C");
    write.tell(tr("That is all of Le Truc. In a real game, press H for a hint, R to review your play, and F1 "
                  "for the rules."));
}

} // namespace estaminet::ui
