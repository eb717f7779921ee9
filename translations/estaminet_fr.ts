<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>CardNames</name>
    <message>
        <source>%1 of %2</source>
        <extracomment>%1 is a rank and %2 a suit.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>eight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>king</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clubs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hearts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spades</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Cast</name>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>West</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>East</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Novice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regular</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>It is too large for a game (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is cut off, damaged, or not a game at all (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a newer Estaminet (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It breaks the rules (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds a mistake (%1).</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HelpPages</name>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the ringed card, or press the lit button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go along the hand or the buttons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go from the hand to the buttons, and back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go through everything, the side panel too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish an animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Estaminet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card table for Le Truc and Troeven. The computer players never see a hidden card, and nothing leaves this machine.

Free software under the MIT licence. The translations are model-written.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play this game &amp;again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Leave the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export the score sheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;History and statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score &amp;pad for real cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause or go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>On a small button.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy the game as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a &amp;game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last &amp;trick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Estaminet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PadFile</name>
    <message>
        <source>It is cut off or damaged (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a newer Estaminet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its names, dealer or house rules are not those of Troeven.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1 is not possible.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Your cut: click the pack, or press Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cuts: click the pack, or press Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut the pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hands are hidden. Everybody else, look away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I am %1: show my cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SignLayer</name>
    <message>
        <source>%1: “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D</source>
        <extracomment>The letter on the dealer&apos;s token.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TroevenKind</name>
    <message>
        <source>Trump calls made good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Troeven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two teams, trumps, and a paper tree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many branches each team starts with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seven branches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five branches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A carried 20–20 gives the next winners one more ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ties count for nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ties are carried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kapot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking all eight tricks can be worth one more ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No reward for kapot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kapot wins one more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TroevenWords</name>
    <message>
        <source>You deal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 deals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You make %1 trumps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 makes %1 trumps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You play the %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 plays the %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow %1, or play a trump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trumps were led: play one of your %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name trumps before you play a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not your turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round is over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not possible now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your team wins the round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 win the round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twenty all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody scores now, and the next winners get one more ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card points are level, so nothing changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your team wins the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 win the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 card points to %2: %n ball(s) on the tally.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Kapot! One of them is for taking all eight tricks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of them is for the tie that was carried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your team called trumps and lost: one more branch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 called trumps and lost: one more branch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You take the trick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes the trick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You take the trick and %n point(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes the trick and %n point(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name trumps from these four cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lead any card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no %1: play any card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a trump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow %1, or trump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 deals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, played by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, played by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you will call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 will call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>called by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>called by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 are trumps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Decided: play it out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TrucKind</name>
    <message>
        <source>Raises that paid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Le Truc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players, three cards, all bluff.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stakes that raises climb through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stakes of 1, 2, 6, 8, 10, 12</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stakes of 1, 2, 4, 6, 8, 10, 12</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“My remainder”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it costs to refuse it. Folding only ever costs the round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A refused remainder costs the round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A refused remainder costs the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redeal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the non-dealer may propose new hands for both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redeals allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No redeals</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TrucWords</name>
    <message>
        <source>You deal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 deals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both hands are put aside, and new ones are dealt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You play the %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 plays the %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You take the trick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes the trick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal ranks: the trick is spoiled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You fold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 folds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You propose a redeal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 proposes a redeal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You ask to play for %1 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 asks to play for %1 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You say “My remainder”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 says “My remainder”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You refuse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refuses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You say it back: this round is for the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 says it back: this round is for the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You accept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 accepts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not your turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept or refuse before you play a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round is over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not possible now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A void round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All three tricks were spoiled, so nobody scores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You score %n point(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 scores %n point(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The game ends %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You refused the raise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refused the raise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You refused “My remainder”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refused “My remainder”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You folded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 folded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You took two tricks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 took two tricks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spoiled trick goes to the first to take one, and that was you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spoiled trick goes to the first to take one, and that was %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I fold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can we make it %1 points?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shall we deal again?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My remainder!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, new cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, I keep mine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, take it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, play on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First trick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second trick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Third trick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You took it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 took it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spoiled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer with any card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lead any card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would like new hands for you both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 raises the stake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wants to play this round for the whole game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 deals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, played by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, played by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for a redeal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My remainder: play for the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold: %1 wins the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold: %2 scores %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept: new hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refuse: keep the hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept: play for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refuse: %1 wins the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refuse: %2 scores %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>estaminet::app::FileDialogs</name>
    <message>
        <source>Open a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estaminet games (*.estaminet)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the score sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG pictures (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be saved: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>estaminet::app::HistoryDialog</name>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Reading… %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete &amp;all…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete games</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Delete %n game(s) for good? The statistics change too.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be deleted.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>estaminet::app::HistoryModel</name>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>estaminet::app::Host</name>
    <message>
        <source>Saving in %1 failed: %2. You can play on, and saving will be tried again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything is saved again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved game %1 cannot be continued, and is kept. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved game %1 cannot be continued, and is kept in %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another window is playing %1, so this game is saved in the history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That text cannot be opened as a game. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>estaminet::app::MainWindow</name>
    <message>
        <source>The deck “%1” is missing or broken, so these are Estaminet&apos;s own cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 – Estaminet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The latest moves are not saved. Use Save As to keep them, or close again to quit without them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>estaminet::app::NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any. The same number deals a friend the same cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game &amp;number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seats, clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat %1, partner of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name, if you like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>estaminet::app::NewSheetDialog</name>
    <message>
        <source>New sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names go clockwise, so 1 and 3 are partners, and so are 2 and 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First dealer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>estaminet::app::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>estaminet::app::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Indices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the language has them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>English: K Q J</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>French: R D V</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dutch: H V B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red damask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue windmill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green hops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black sunburst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A c&amp;olour for each suit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Felt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play a forced card by itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language, from the next start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instant</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>estaminet::app::ReviewPage</name>
    <message>
        <source>Review of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>estaminet::app::RulesForm</name>
    <message>
        <source>House rules</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>estaminet::app::ScorePadPage</name>
    <message>
        <source>The score pad is open in another window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The score pad could not be read, and is kept as %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twenty all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Kapot: the winners took all eight tricks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New sheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All eight tricks hold all 40 card points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card points for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1: %2 deals, and %3 names trumps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 win the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>estaminet::app::StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game and level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ventures</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n loss(es)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish a game against the computer, and your form shows here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share won of the latest %1 games, over time: now %2%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>estaminet::app::TablePage</name>
    <message>
        <source>%1, game %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>estaminet::ui::CardButton</name>
    <message>
        <source>Can be played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be played now</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>estaminet::ui::LastTrickView</name>
    <message>
        <source>The last trick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, which took it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>took it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>estaminet::ui::OpeningScreen</name>
    <message>
        <source>Learn to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue at %1–%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two old café games. Pull up a chair.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>estaminet::ui::ReplaySession</name>
    <message>
        <source>Previous round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>estaminet::ui::SidePanel</name>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>estaminet::ui::TableWidget</name>
    <message>
        <source>Card table</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>estaminet::ui::TallyView</name>
    <message>
        <source>Tally.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%2: %1 to go, %n ball(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New branch. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the sheet from the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1, won by: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1, card points: %2 %3, %4 %5.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>estaminet::ui::TroevenBoard</name>
    <message>
        <source>Trumps: %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card points, 21 wins. %1: %2. %3: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not named yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trumps · a tie is carried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trumps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card points · 21 wins</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>estaminet::ui::TrucBoard</name>
    <message numerus="yes">
        <source>This round is worth %n point(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This round is worth %n point(s), and %1 are asked.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>From strongest to weakest: seven, eight, ace, king, queen, jack, ten, nine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This round is worth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strongest to weakest</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>estaminet::ui::TrucSheet</name>
    <message>
        <source>Score, first to 12. %1: %2. %3: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first to 12</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
