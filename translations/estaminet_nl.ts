<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nl" sourcelanguage="en">
<context>
    <name>CardNames</name>
    <message>
        <source>%1 of %2</source>
        <extracomment>%1 is a rank and %2 a suit.</extracomment>
        <translation>%2%1</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>zeven</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>acht</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>negen</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>tien</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>boer</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>vrouw</translation>
    </message>
    <message>
        <source>king</source>
        <translation>heer</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>aas</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>klaveren</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>ruiten</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>harten</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>schoppen</translation>
    </message>
</context>
<context>
    <name>Cast</name>
    <message>
        <source>You</source>
        <translation>Jij</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Speler %1</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Zuid</translation>
    </message>
    <message>
        <source>West</source>
        <translation>West</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Noord</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Oost</translation>
    </message>
    <message>
        <source>We</source>
        <translation>Wij</translation>
    </message>
    <message>
        <source>They</source>
        <translation>Zij</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Beginner</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Stamgast</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Meester</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Maat</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Gever</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>It is too large for a game (%1).</source>
        <translation>Het is te groot voor een spel (%1).</translation>
    </message>
    <message>
        <source>It is cut off, damaged, or not a game at all (%1).</source>
        <translation>Het is afgebroken, beschadigd of helemaal geen spel (%1).</translation>
    </message>
    <message>
        <source>It needs a newer Estaminet (%1).</source>
        <translation>Er is een nieuwere Estaminet voor nodig (%1).</translation>
    </message>
    <message>
        <source>It breaks the rules (%1).</source>
        <translation>Het gaat tegen de regels in (%1).</translation>
    </message>
    <message>
        <source>It holds a mistake (%1).</source>
        <translation>Er staat een fout in (%1).</translation>
    </message>
</context>
<context>
    <name>HelpPages</name>
    <message>
        <source>Key</source>
        <translation>Toets</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Wat ze doet</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Enter of spatie</translation>
    </message>
    <message>
        <source>Play the ringed card, or press the lit button</source>
        <translation>De omlijnde kaart spelen, of op de verlichte knop drukken</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>Links, Rechts</translation>
    </message>
    <message>
        <source>Go along the hand or the buttons</source>
        <translation>Langs de hand of de knoppen gaan</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>Omhoog, Omlaag</translation>
    </message>
    <message>
        <source>Go from the hand to the buttons, and back</source>
        <translation>Van de hand naar de knoppen gaan, en terug</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Go through everything, the side panel too</source>
        <translation>Alles langsgaan, ook het zijpaneel</translation>
    </message>
    <message>
        <source>Any key</source>
        <translation>Elke toets</translation>
    </message>
    <message>
        <source>Finish an animation</source>
        <translation>Een animatie afmaken</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Toetsenbord</translation>
    </message>
    <message>
        <source>About Estaminet</source>
        <translation>Over Estaminet</translation>
    </message>
    <message>
        <source>A card table for Le Truc and Troeven. The computer players never see a hidden card, and nothing leaves this machine.

Free software under the MIT licence. The translations are model-written.</source>
        <translation>Een kaarttafel voor Le Truc en troeven. De computer ziet nooit een verborgen kaart, en niets verlaat dit toestel.

Vrije software onder de MIT-licentie. De vertalingen zijn door een taalmodel geschreven.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spel</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Nieuw spel…</translation>
    </message>
    <message>
        <source>Play this game &amp;again</source>
        <translation>Dit spel opnie&amp;uw spelen</translation>
    </message>
    <message>
        <source>&amp;Leave the table</source>
        <translation>De tafel &amp;verlaten</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Openen…</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>Op&amp;slaan als…</translation>
    </message>
    <message>
        <source>&amp;Export the score sheet…</source>
        <translation>Het scoreblad &amp;exporteren…</translation>
    </message>
    <message>
        <source>&amp;History and statistics</source>
        <translation>&amp;Geschiedenis en statistieken</translation>
    </message>
    <message>
        <source>Score &amp;pad for real cards</source>
        <translation>Score&amp;blok voor echte kaarten</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Afsluiten</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Zet</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Terug</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Opnieuw</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tip</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>&amp;Nabespreken</translation>
    </message>
    <message>
        <source>&amp;Pause or go on</source>
        <translation>&amp;Pauzeren of verdergaan</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>On a small button.</extracomment>
        <translation>Pauze</translation>
    </message>
    <message>
        <source>&amp;Copy the game as text</source>
        <translation>Het spel als tekst &amp;kopiëren</translation>
    </message>
    <message>
        <source>Paste a &amp;game</source>
        <translation>Een spel p&amp;lakken</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Beeld</translation>
    </message>
    <message>
        <source>Last &amp;trick</source>
        <translation>Laatste &amp;slag</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>&amp;Verslag</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Vo&amp;lledig scherm</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Instellingen</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Snelheid</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Voorkeuren…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Help</translation>
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <translation>&amp;Toetsenbord</translation>
    </message>
    <message>
        <source>&amp;About Estaminet</source>
        <translation>&amp;Over Estaminet</translation>
    </message>
</context>
<context>
    <name>PadFile</name>
    <message>
        <source>It is cut off or damaged (%1).</source>
        <translation>Het is afgebroken of beschadigd (%1).</translation>
    </message>
    <message>
        <source>It needs a newer Estaminet.</source>
        <translation>Er is een nieuwere Estaminet voor nodig.</translation>
    </message>
    <message>
        <source>Its names, dealer or house rules are not those of Troeven.</source>
        <translation>De namen, de gever of de huisregels horen niet bij troeven.</translation>
    </message>
    <message>
        <source>Round %1 is not possible.</source>
        <translation>Ronde %1 is niet mogelijk.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Your cut: click the pack, or press Enter</source>
        <translation>Jij neemt af: klik op het pak, of druk op Enter</translation>
    </message>
    <message>
        <source>%1 cuts: click the pack, or press Enter</source>
        <translation>%1 neemt af: klik op het pak, of druk op Enter</translation>
    </message>
    <message>
        <source>Cut the pack</source>
        <translation>Het pak afnemen</translation>
    </message>
    <message>
        <source>Over to %1</source>
        <translation>De beurt aan %1</translation>
    </message>
    <message>
        <source>The hands are hidden. Everybody else, look away.</source>
        <translation>De kaarten zijn verborgen. Alle anderen: even wegkijken.</translation>
    </message>
    <message>
        <source>I am %1: show my cards</source>
        <translation>Ik ben %1: toon mijn kaarten</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Volgende ronde</translation>
    </message>
    <message>
        <source>Another game</source>
        <translation>Nog een spel</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>De tafel verlaten</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Gepauzeerd</translation>
    </message>
</context>
<context>
    <name>SignLayer</name>
    <message>
        <source>%1: “%2”</source>
        <translation>%1: “%2”</translation>
    </message>
    <message>
        <source>D</source>
        <extracomment>The letter on the dealer&apos;s token.</extracomment>
        <translation>G</translation>
    </message>
</context>
<context>
    <name>TroevenKind</name>
    <message>
        <source>Trump calls made good</source>
        <translation>Troef gemaakt en gehaald</translation>
    </message>
    <message>
        <source>Troeven</source>
        <translation>Troeven</translation>
    </message>
    <message>
        <source>Two teams, trumps, and a paper tree.</source>
        <translation>Twee ploegen, troef en een boompje.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Lengte</translation>
    </message>
    <message>
        <source>How many branches each team starts with.</source>
        <translation>Met hoeveel takken elke ploeg begint.</translation>
    </message>
    <message>
        <source>Seven branches</source>
        <translation>Zeven takken</translation>
    </message>
    <message>
        <source>Five branches</source>
        <translation>Vijf takken</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Gelijkspel</translation>
    </message>
    <message>
        <source>A carried 20–20 gives the next winners one more ball.</source>
        <translation>Een 20–20 die meetelt, geeft de volgende winnaars een bol extra.</translation>
    </message>
    <message>
        <source>Ties count for nothing</source>
        <translation>Gelijkspel telt niet</translation>
    </message>
    <message>
        <source>Ties are carried</source>
        <translation>Gelijkspel telt mee</translation>
    </message>
    <message>
        <source>Kapot</source>
        <translation>Kapot</translation>
    </message>
    <message>
        <source>Taking all eight tricks can be worth one more ball.</source>
        <translation>Alle acht slagen halen kan een bol extra opleveren.</translation>
    </message>
    <message>
        <source>No reward for kapot</source>
        <translation>Niets extra voor kapot</translation>
    </message>
    <message>
        <source>Kapot wins one more</source>
        <translation>Kapot geeft een bol extra</translation>
    </message>
</context>
<context>
    <name>TroevenWords</name>
    <message>
        <source>You deal.</source>
        <translation>Jij geeft.</translation>
    </message>
    <message>
        <source>%1 deals.</source>
        <translation>%1 geeft.</translation>
    </message>
    <message>
        <source>You make %1 trumps.</source>
        <translation>Jij maakt %1 troef.</translation>
    </message>
    <message>
        <source>%2 makes %1 trumps.</source>
        <translation>%2 maakt %1 troef.</translation>
    </message>
    <message>
        <source>You play the %1.</source>
        <translation>Jij speelt %1.</translation>
    </message>
    <message>
        <source>%2 plays the %1.</source>
        <translation>%2 speelt %1.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Follow %1, or play a trump</source>
        <translation>Volg %1, of speel troef</translation>
    </message>
    <message>
        <source>Trumps were led: play one of your %1</source>
        <translation>Er is troef gevraagd: speel een van je %1</translation>
    </message>
    <message>
        <source>Name trumps before you play a card</source>
        <translation>Maak eerst troef, en speel dan een kaart</translation>
    </message>
    <message>
        <source>It is not your turn</source>
        <translation>Je bent niet aan de beurt</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Het spel is uit</translation>
    </message>
    <message>
        <source>The round is over</source>
        <translation>De ronde is voorbij</translation>
    </message>
    <message>
        <source>That is not possible now</source>
        <translation>Dat kan nu niet</translation>
    </message>
    <message>
        <source>Your team wins the round</source>
        <translation>Jullie winnen de ronde</translation>
    </message>
    <message>
        <source>%1 win the round</source>
        <translation>%1 winnen de ronde</translation>
    </message>
    <message>
        <source>Twenty all</source>
        <translation>Twintig gelijk</translation>
    </message>
    <message>
        <source>Nobody scores now, and the next winners get one more ball.</source>
        <translation>Niemand scoort, en de volgende winnaars krijgen een bol extra.</translation>
    </message>
    <message>
        <source>The card points are level, so nothing changes.</source>
        <translation>De punten zijn gelijk, dus er verandert niets.</translation>
    </message>
    <message>
        <source>Your team wins the game</source>
        <translation>Jullie winnen het boompje</translation>
    </message>
    <message>
        <source>%1 win the game</source>
        <translation>%1 winnen het boompje</translation>
    </message>
    <message numerus="yes">
        <source>%1 card points to %2: %n ball(s) on the tally.</source>
        <translation>
            <numerusform>%1 punten tegen %2: %n bol aan het boompje.</numerusform>
            <numerusform>%1 punten tegen %2: %n bollen aan het boompje.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kapot! One of them is for taking all eight tricks.</source>
        <translation>Kapot! Eén ervan is voor alle acht slagen.</translation>
    </message>
    <message>
        <source>One of them is for the tie that was carried.</source>
        <translation>Eén ervan is voor het gelijkspel van daarnet.</translation>
    </message>
    <message>
        <source>Your team called trumps and lost: one more branch.</source>
        <translation>Jullie maakten troef en verloren: een tak erbij.</translation>
    </message>
    <message>
        <source>%1 called trumps and lost: one more branch.</source>
        <translation>%1 maakten troef en verloren: een tak erbij.</translation>
    </message>
    <message>
        <source>You take the trick.</source>
        <translation>Jij haalt de slag.</translation>
    </message>
    <message>
        <source>%1 takes the trick.</source>
        <translation>%1 haalt de slag.</translation>
    </message>
    <message numerus="yes">
        <source>You take the trick and %n point(s).</source>
        <translation>
            <numerusform>Jij haalt de slag en %n punt.</numerusform>
            <numerusform>Jij haalt de slag en %n punten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes the trick and %n point(s).</source>
        <translation>
            <numerusform>%1 haalt de slag en %n punt.</numerusform>
            <numerusform>%1 haalt de slag en %n punten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Jouw beurt</translation>
    </message>
    <message>
        <source>Your call</source>
        <translation>Troefmaker</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>Aan de beurt</translation>
    </message>
    <message>
        <source>To call</source>
        <translation>Troefmaker</translation>
    </message>
    <message>
        <source>Name trumps from these four cards</source>
        <translation>Maak troef op deze vier kaarten</translation>
    </message>
    <message>
        <source>Lead any card</source>
        <translation>Kom uit met een kaart naar keuze</translation>
    </message>
    <message>
        <source>You have no %1: play any card</source>
        <translation>Je hebt geen %1: speel wat je wilt</translation>
    </message>
    <message>
        <source>Play a trump</source>
        <translation>Speel troef</translation>
    </message>
    <message>
        <source>Follow %1</source>
        <translation>Volg %1</translation>
    </message>
    <message>
        <source>Follow %1, or trump</source>
        <translation>Volg %1, of troef</translation>
    </message>
    <message>
        <source>Your deal</source>
        <translation>Jij geeft</translation>
    </message>
    <message>
        <source>%1 deals</source>
        <translation>%1 geeft</translation>
    </message>
    <message>
        <source>%1, played by you</source>
        <translation>%1, door jou gespeeld</translation>
    </message>
    <message>
        <source>%1, played by %2</source>
        <translation>%1, gespeeld door %2</translation>
    </message>
    <message>
        <source>you will call</source>
        <translation>jij bent troefmaker</translation>
    </message>
    <message>
        <source>%1 will call</source>
        <translation>%1 is troefmaker</translation>
    </message>
    <message>
        <source>called by you</source>
        <translation>door jou gemaakt</translation>
    </message>
    <message>
        <source>called by %1</source>
        <translation>gemaakt door %1</translation>
    </message>
    <message>
        <source>%1 are trumps.</source>
        <translation>%1 is troef.</translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s)</source>
        <translation>
            <numerusform>%n slag</numerusform>
            <numerusform>%n slagen</numerusform>
        </translation>
    </message>
    <message>
        <source>Decided: play it out</source>
        <translation>Beslist: uitspelen</translation>
    </message>
</context>
<context>
    <name>TrucKind</name>
    <message>
        <source>Raises that paid</source>
        <translation>Verhogingen die loonden</translation>
    </message>
    <message>
        <source>Le Truc</source>
        <translation>Le Truc</translation>
    </message>
    <message>
        <source>Two players, three cards, all bluff.</source>
        <translation>Twee spelers, drie kaarten, één en al bluf.</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Ladder</translation>
    </message>
    <message>
        <source>The stakes that raises climb through.</source>
        <translation>De inzetten waarlangs verhogingen klimmen.</translation>
    </message>
    <message>
        <source>Stakes of 1, 2, 6, 8, 10, 12</source>
        <translation>Inzetten van 1, 2, 6, 8, 10, 12</translation>
    </message>
    <message>
        <source>Stakes of 1, 2, 4, 6, 8, 10, 12</source>
        <translation>Inzetten van 1, 2, 4, 6, 8, 10, 12</translation>
    </message>
    <message>
        <source>“My remainder”</source>
        <translation>“Mijn rest”</translation>
    </message>
    <message>
        <source>What it costs to refuse it. Folding only ever costs the round.</source>
        <translation>Wat weigeren kost. Opgeven kost altijd alleen de ronde.</translation>
    </message>
    <message>
        <source>A refused remainder costs the round</source>
        <translation>De rest weigeren kost de ronde</translation>
    </message>
    <message>
        <source>A refused remainder costs the game</source>
        <translation>De rest weigeren kost het spel</translation>
    </message>
    <message>
        <source>Redeal</source>
        <translation>Opnieuw geven</translation>
    </message>
    <message>
        <source>Whether the non-dealer may propose new hands for both.</source>
        <translation>Of wie niet geeft nieuwe kaarten mag voorstellen.</translation>
    </message>
    <message>
        <source>Redeals allowed</source>
        <translation>Opnieuw geven mag</translation>
    </message>
    <message>
        <source>No redeals</source>
        <translation>Niet opnieuw geven</translation>
    </message>
</context>
<context>
    <name>TrucWords</name>
    <message>
        <source>You deal.</source>
        <translation>Jij geeft.</translation>
    </message>
    <message>
        <source>%1 deals.</source>
        <translation>%1 geeft.</translation>
    </message>
    <message>
        <source>Both hands are put aside, and new ones are dealt.</source>
        <translation>Beide handen gaan opzij, en er wordt opnieuw gegeven.</translation>
    </message>
    <message>
        <source>You play the %1.</source>
        <translation>Jij speelt %1.</translation>
    </message>
    <message>
        <source>%2 plays the %1.</source>
        <translation>%2 speelt %1.</translation>
    </message>
    <message>
        <source>You take the trick.</source>
        <translation>Jij haalt de slag.</translation>
    </message>
    <message>
        <source>%1 takes the trick.</source>
        <translation>%1 haalt de slag.</translation>
    </message>
    <message>
        <source>Equal ranks: the trick is spoiled.</source>
        <translation>Gelijke kaarten: de slag is bedorven.</translation>
    </message>
    <message>
        <source>You fold.</source>
        <translation>Jij geeft op.</translation>
    </message>
    <message>
        <source>%1 folds.</source>
        <translation>%1 geeft op.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>You propose a redeal.</source>
        <translation>Jij stelt voor opnieuw te geven.</translation>
    </message>
    <message>
        <source>%1 proposes a redeal.</source>
        <translation>%1 stelt voor opnieuw te geven.</translation>
    </message>
    <message>
        <source>You ask to play for %1 points.</source>
        <translation>Jij vraagt om voor %1 punten te spelen.</translation>
    </message>
    <message>
        <source>%2 asks to play for %1 points.</source>
        <translation>%2 vraagt om voor %1 punten te spelen.</translation>
    </message>
    <message>
        <source>You say “My remainder”.</source>
        <translation>Jij zegt “Mijn rest”.</translation>
    </message>
    <message>
        <source>%1 says “My remainder”.</source>
        <translation>%1 zegt “Mijn rest”.</translation>
    </message>
    <message>
        <source>You refuse.</source>
        <translation>Jij weigert.</translation>
    </message>
    <message>
        <source>%1 refuses.</source>
        <translation>%1 weigert.</translation>
    </message>
    <message>
        <source>You say it back: this round is for the game.</source>
        <translation>Jij zegt het terug: deze ronde gaat om het spel.</translation>
    </message>
    <message>
        <source>%1 says it back: this round is for the game.</source>
        <translation>%1 zegt het terug: deze ronde gaat om het spel.</translation>
    </message>
    <message>
        <source>You accept.</source>
        <translation>Jij neemt aan.</translation>
    </message>
    <message>
        <source>%1 accepts.</source>
        <translation>%1 neemt aan.</translation>
    </message>
    <message>
        <source>It is not your turn</source>
        <translation>Je bent niet aan de beurt</translation>
    </message>
    <message>
        <source>Accept or refuse before you play a card</source>
        <translation>Neem aan of weiger voor je een kaart speelt</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Het spel is uit</translation>
    </message>
    <message>
        <source>The round is over</source>
        <translation>De ronde is voorbij</translation>
    </message>
    <message>
        <source>That is not possible now</source>
        <translation>Dat kan nu niet</translation>
    </message>
    <message>
        <source>A void round</source>
        <translation>Een ongeldige ronde</translation>
    </message>
    <message>
        <source>All three tricks were spoiled, so nobody scores.</source>
        <translation>Alle drie de slagen waren bedorven, dus niemand scoort.</translation>
    </message>
    <message numerus="yes">
        <source>You score %n point(s)</source>
        <translation>
            <numerusform>Jij scoort %n punt</numerusform>
            <numerusform>Jij scoort %n punten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 scores %n point(s)</source>
        <translation>
            <numerusform>%1 scoort %n punt</numerusform>
            <numerusform>%1 scoort %n punten</numerusform>
        </translation>
    </message>
    <message>
        <source>The game ends %1 to %2.</source>
        <translation>Het spel eindigt op %1 tegen %2.</translation>
    </message>
    <message>
        <source>You win the game</source>
        <translation>Jij wint het spel</translation>
    </message>
    <message>
        <source>%1 wins the game</source>
        <translation>%1 wint het spel</translation>
    </message>
    <message>
        <source>You refused the raise.</source>
        <translation>Jij weigerde de verhoging.</translation>
    </message>
    <message>
        <source>%1 refused the raise.</source>
        <translation>%1 weigerde de verhoging.</translation>
    </message>
    <message>
        <source>You refused “My remainder”.</source>
        <translation>Jij weigerde “Mijn rest”.</translation>
    </message>
    <message>
        <source>%1 refused “My remainder”.</source>
        <translation>%1 weigerde “Mijn rest”.</translation>
    </message>
    <message>
        <source>You folded.</source>
        <translation>Jij gaf op.</translation>
    </message>
    <message>
        <source>%1 folded.</source>
        <translation>%1 gaf op.</translation>
    </message>
    <message>
        <source>You took two tricks.</source>
        <translation>Jij haalde twee slagen.</translation>
    </message>
    <message>
        <source>%1 took two tricks.</source>
        <translation>%1 haalde twee slagen.</translation>
    </message>
    <message>
        <source>A spoiled trick goes to the first to take one, and that was you.</source>
        <translation>Een bedorven slag is voor wie er als eerste een haalt, en dat was jij.</translation>
    </message>
    <message>
        <source>A spoiled trick goes to the first to take one, and that was %1.</source>
        <translation>Een bedorven slag is voor wie er als eerste een haalt, en dat was %1.</translation>
    </message>
    <message>
        <source>I fold.</source>
        <translation>Ik geef op.</translation>
    </message>
    <message>
        <source>Can we make it %1 points?</source>
        <translation>Maken we er %1 punten van?</translation>
    </message>
    <message>
        <source>Shall we deal again?</source>
        <translation>Zullen we opnieuw geven?</translation>
    </message>
    <message>
        <source>My remainder!</source>
        <translation>Mijn rest!</translation>
    </message>
    <message>
        <source>Yes, new cards.</source>
        <translation>Ja, nieuwe kaarten.</translation>
    </message>
    <message>
        <source>No, I keep mine.</source>
        <translation>Nee, ik hou de mijne.</translation>
    </message>
    <message>
        <source>No, take it.</source>
        <translation>Nee, neem maar.</translation>
    </message>
    <message>
        <source>Yes, play on.</source>
        <translation>Ja, speel maar.</translation>
    </message>
    <message>
        <source>First trick</source>
        <translation>Eerste slag</translation>
    </message>
    <message>
        <source>Second trick</source>
        <translation>Tweede slag</translation>
    </message>
    <message>
        <source>Third trick</source>
        <translation>Derde slag</translation>
    </message>
    <message>
        <source>You took it</source>
        <translation>Voor jou</translation>
    </message>
    <message>
        <source>%1 took it</source>
        <translation>Voor %1</translation>
    </message>
    <message>
        <source>Spoiled</source>
        <translation>Bedorven</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Jouw antwoord</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Jouw beurt</translation>
    </message>
    <message>
        <source>To answer</source>
        <translation>Moet antwoorden</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>Aan de beurt</translation>
    </message>
    <message>
        <source>Answer with any card</source>
        <translation>Antwoord met een kaart naar keuze</translation>
    </message>
    <message>
        <source>Lead any card</source>
        <translation>Kom uit met een kaart naar keuze</translation>
    </message>
    <message>
        <source>%1 would like new hands for you both</source>
        <translation>%1 wil nieuwe kaarten voor jullie allebei</translation>
    </message>
    <message>
        <source>%1 raises the stake</source>
        <translation>%1 verhoogt de inzet</translation>
    </message>
    <message>
        <source>%1 wants to play this round for the whole game</source>
        <translation>%1 wil deze ronde om het hele spel spelen</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 denkt na…</translation>
    </message>
    <message>
        <source>Your deal</source>
        <translation>Jij geeft</translation>
    </message>
    <message>
        <source>%1 deals</source>
        <translation>%1 geeft</translation>
    </message>
    <message>
        <source>%1, played by you</source>
        <translation>%1, door jou gespeeld</translation>
    </message>
    <message>
        <source>%1, played by %2</source>
        <translation>%1, gespeeld door %2</translation>
    </message>
    <message>
        <source>Raise to %1</source>
        <translation>Verhogen naar %1</translation>
    </message>
    <message>
        <source>Ask for a redeal</source>
        <translation>Nieuwe kaarten vragen</translation>
    </message>
    <message>
        <source>My remainder: play for the game</source>
        <translation>Mijn rest: om het spel</translation>
    </message>
    <message>
        <source>Fold: %1 wins the game</source>
        <translation>Opgeven: %1 wint het spel</translation>
    </message>
    <message>
        <source>Fold: %2 scores %1</source>
        <translation>Opgeven: %2 scoort %1</translation>
    </message>
    <message>
        <source>Accept: new hands</source>
        <translation>Aannemen: nieuwe kaarten</translation>
    </message>
    <message>
        <source>Refuse: keep the hands</source>
        <translation>Weigeren: kaarten houden</translation>
    </message>
    <message>
        <source>Accept: play for %1</source>
        <translation>Aannemen: spelen voor %1</translation>
    </message>
    <message>
        <source>Refuse: %1 wins the game</source>
        <translation>Weigeren: %1 wint het spel</translation>
    </message>
    <message>
        <source>Refuse: %2 scores %1</source>
        <translation>Weigeren: %2 scoort %1</translation>
    </message>
</context>
<context>
    <name>estaminet::app::FileDialogs</name>
    <message>
        <source>Open a game</source>
        <translation>Een spel openen</translation>
    </message>
    <message>
        <source>Estaminet games (*.estaminet)</source>
        <translation>Estaminet-spellen (*.estaminet)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle bestanden (*)</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Het spel opslaan</translation>
    </message>
    <message>
        <source>Export the score sheet</source>
        <translation>Het scoreblad exporteren</translation>
    </message>
    <message>
        <source>SVG pictures (*.svg)</source>
        <translation>SVG-afbeeldingen (*.svg)</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2</source>
        <translation>%1 kon niet worden opgeslagen: %2</translation>
    </message>
</context>
<context>
    <name>estaminet::app::HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Geschiedenis</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>S&amp;pellen</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistieken</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n spel</numerusform>
            <numerusform>%n spellen</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading… %1</source>
        <translation>Bezig met lezen… %1</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Eerdere spellen</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Nabespreken</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>&amp;Verderspelen</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Wissen…</translation>
    </message>
    <message>
        <source>Delete &amp;all…</source>
        <translation>&amp;Alles wissen…</translation>
    </message>
    <message>
        <source>Delete games</source>
        <translation>Spellen wissen</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n game(s) for good? The statistics change too.</source>
        <translation>
            <numerusform>%n spel voorgoed wissen? De statistieken veranderen mee.</numerusform>
            <numerusform>%n spellen voorgoed wissen? De statistieken veranderen mee.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be deleted.</source>
        <translation>
            <numerusform>%n bestand kon niet worden gewist.</numerusform>
            <numerusform>%n bestanden konden niet worden gewist.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>estaminet::app::HistoryModel</name>
    <message>
        <source>When</source>
        <translation>Wanneer</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spel</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spelers</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Uitslag</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hulp</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>teruggenomen</translation>
    </message>
    <message>
        <source>hints</source>
        <translation>tips</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Onleesbaar</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Niet uit</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Uitgespeeld</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
</context>
<context>
    <name>estaminet::app::Host</name>
    <message>
        <source>Saving in %1 failed: %2. You can play on, and saving will be tried again.</source>
        <translation>Opslaan in %1 is mislukt: %2. Je kunt verderspelen, en het wordt opnieuw geprobeerd.</translation>
    </message>
    <message>
        <source>Everything is saved again.</source>
        <translation>Alles is weer opgeslagen.</translation>
    </message>
    <message>
        <source>The saved game %1 cannot be continued, and is kept. %2</source>
        <translation>Het opgeslagen spel %1 kan niet verder, en blijft bewaard. %2</translation>
    </message>
    <message>
        <source>The saved game %1 cannot be continued, and is kept in %2. %3</source>
        <translation>Het opgeslagen spel %1 kan niet verder, en blijft bewaard in %2. %3</translation>
    </message>
    <message>
        <source>Another window is playing %1, so this game is saved in the history.</source>
        <translation>Een ander venster speelt %1, dus dit spel wordt in de geschiedenis opgeslagen.</translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation>%1 kan niet worden geopend. %2</translation>
    </message>
    <message>
        <source>That text cannot be opened as a game. %1</source>
        <translation>Die tekst kan niet als spel worden geopend. %1</translation>
    </message>
</context>
<context>
    <name>estaminet::app::MainWindow</name>
    <message>
        <source>The deck “%1” is missing or broken, so these are Estaminet&apos;s own cards.</source>
        <translation>Het pak “%1” ontbreekt of is kapot, dus dit zijn de kaarten van Estaminet zelf.</translation>
    </message>
    <message>
        <source>%1 – Estaminet</source>
        <translation>%1 – Estaminet</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Verslag</translation>
    </message>
    <message>
        <source>The latest moves are not saved. Use Save As to keep them, or close again to quit without them.</source>
        <translation>De laatste zetten zijn niet opgeslagen. Bewaar ze met Opslaan als, of sluit nog eens om zonder te stoppen.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation>Nieuw spel</translation>
    </message>
    <message>
        <source>Any. The same number deals a friend the same cards.</source>
        <translation>Willekeurig. Zelfde nummer, zelfde kaarten.</translation>
    </message>
    <message>
        <source>&amp;Deal</source>
        <translation>&amp;Geven</translation>
    </message>
    <message>
        <source>Game &amp;number</source>
        <translation>Spel&amp;nummer</translation>
    </message>
    <message>
        <source>Seats, clockwise</source>
        <translation>Plaatsen, met de klok mee</translation>
    </message>
    <message>
        <source>Seat %1, partner of %2</source>
        <translation>Plaats %1, maat van %2</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>Plaats %1</translation>
    </message>
    <message>
        <source>Name, if you like</source>
        <translation>Naam, als je wilt</translation>
    </message>
    <message>
        <source>%1: name</source>
        <translation>%1: naam</translation>
    </message>
    <message>
        <source>%1: player</source>
        <translation>%1: speler</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Een mens</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Computer: %1</translation>
    </message>
</context>
<context>
    <name>estaminet::app::NewSheetDialog</name>
    <message>
        <source>New sheet</source>
        <translation>Nieuw blad</translation>
    </message>
    <message>
        <source>Names go clockwise, so 1 and 3 are partners, and so are 2 and 4.</source>
        <translation>De namen gaan met de klok mee: 1 speelt met 3, en 2 met 4.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Speler %1</translation>
    </message>
    <message>
        <source>First dealer</source>
        <translation>Eerste gever</translation>
    </message>
</context>
<context>
    <name>estaminet::app::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Sluiten</translation>
    </message>
</context>
<context>
    <name>estaminet::app::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Voorkeuren</translation>
    </message>
    <message>
        <source>&amp;Deck</source>
        <translation>&amp;Kaarten</translation>
    </message>
    <message>
        <source>&amp;Indices</source>
        <translation>&amp;Letters</translation>
    </message>
    <message>
        <source>As the language has them</source>
        <translation>Volgens de taal</translation>
    </message>
    <message>
        <source>English: K Q J</source>
        <translation>Engels: K Q J</translation>
    </message>
    <message>
        <source>French: R D V</source>
        <translation>Frans: R D V</translation>
    </message>
    <message>
        <source>Dutch: H V B</source>
        <translation>Nederlands: H V B</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Rug</translation>
    </message>
    <message>
        <source>Red damask</source>
        <translation>Rood damast</translation>
    </message>
    <message>
        <source>Blue windmill</source>
        <translation>Blauwe molen</translation>
    </message>
    <message>
        <source>Green hops</source>
        <translation>Groene hop</translation>
    </message>
    <message>
        <source>Black sunburst</source>
        <translation>Zwarte zon</translation>
    </message>
    <message>
        <source>A c&amp;olour for each suit</source>
        <translation>&amp;Vier verschillende kleuren</translation>
    </message>
    <message>
        <source>&amp;Felt</source>
        <translation>L&amp;aken</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Groen</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blauw</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>Wijnrood</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Leisteen</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Snelheid</translation>
    </message>
    <message>
        <source>&amp;Play a forced card by itself</source>
        <translation>Een verplichte kaart van&amp;zelf spelen</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Volgens het systeem</translation>
    </message>
    <message>
        <source>&amp;Language, from the next start</source>
        <translation>&amp;Taal, vanaf de volgende start</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Traag</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normaal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Snel</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Meteen</translation>
    </message>
</context>
<context>
    <name>estaminet::app::ReviewPage</name>
    <message>
        <source>Review of %1</source>
        <translation>Nabespreking van %1</translation>
    </message>
</context>
<context>
    <name>estaminet::app::RulesForm</name>
    <message>
        <source>House rules</source>
        <translation>Huisregels</translation>
    </message>
</context>
<context>
    <name>estaminet::app::ScorePadPage</name>
    <message>
        <source>The score pad is open in another window.</source>
        <translation>Het scoreblok is open in een ander venster.</translation>
    </message>
    <message>
        <source>The score pad could not be read, and is kept as %1. %2</source>
        <translation>Het scoreblok kon niet worden gelezen, en blijft bewaard als %1. %2</translation>
    </message>
    <message>
        <source>Twenty all</source>
        <translation>Twintig gelijk</translation>
    </message>
    <message>
        <source>&amp;Kapot: the winners took all eight tricks</source>
        <translation>&amp;Kapot: de winnaars haalden alle acht slagen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>New sheet…</source>
        <translation>Nieuw blad…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>All eight tricks hold all 40 card points.</source>
        <translation>In alle acht slagen zitten alle 40 punten.</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 wonnen</translation>
    </message>
    <message>
        <source>Card points for %1</source>
        <translation>Punten voor %1</translation>
    </message>
    <message>
        <source>Round %1: %2 deals, and %3 names trumps.</source>
        <translation>Ronde %1: %2 geeft, en %3 maakt troef.</translation>
    </message>
    <message>
        <source>%1 win the game.</source>
        <translation>%1 winnen het boompje.</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Scoreblok</translation>
    </message>
</context>
<context>
    <name>estaminet::app::StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Statistieken</translation>
    </message>
    <message>
        <source>Game and level</source>
        <translation>Spel en niveau</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Niet uit</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Met hulp</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Reeks</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Beste</translation>
    </message>
    <message numerus="yes">
        <source>%n loss(es)</source>
        <translation>
            <numerusform>%n keer verloren</numerusform>
            <numerusform>%n keer verloren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n keer gewonnen</numerusform>
            <numerusform>%n keer gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 van %3</translation>
    </message>
    <message>
        <source>Finish a game against the computer, and your form shows here.</source>
        <translation>Speel een spel tegen de computer uit, en je vorm verschijnt hier.</translation>
    </message>
    <message>
        <source>Share won of the latest %1 games, over time: now %2%</source>
        <translation>Gewonnen deel van de laatste %1 spellen, door de tijd heen: nu %2%</translation>
    </message>
    <message>
        <source>Risks</source>
        <translation>Waagstukken</translation>
    </message>
</context>
<context>
    <name>estaminet::app::TablePage</name>
    <message>
        <source>%1, game %2</source>
        <translation>%1, spel %2</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Spel %1</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::CardButton</name>
    <message>
        <source>Can be played</source>
        <translation>Mag gespeeld worden</translation>
    </message>
    <message>
        <source>Cannot be played now</source>
        <translation>Mag nu niet gespeeld worden</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::LastTrickView</name>
    <message>
        <source>The last trick</source>
        <translation>De laatste slag</translation>
    </message>
    <message>
        <source>%1: %2, which took it</source>
        <translation>%1: %2, die de slag haalde</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>took it</source>
        <translation>haalde hem</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::OpeningScreen</name>
    <message>
        <source>Learn to play</source>
        <translation>Leren spelen</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nieuw spel…</translation>
    </message>
    <message>
        <source>Continue at %1–%2</source>
        <translation>Verder bij %1–%2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spelen</translation>
    </message>
    <message>
        <source>Two old café games. Pull up a chair.</source>
        <translation>Twee oude caféspelen. Schuif maar aan.</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::ReplaySession</name>
    <message>
        <source>Previous round</source>
        <translation>Vorige ronde</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Verder</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Volgende ronde</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>De nabespreking sluiten</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::SidePanel</name>
    <message>
        <source>Score</source>
        <translation>Stand</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::TableWidget</name>
    <message>
        <source>Card table</source>
        <translation>Kaarttafel</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::TallyView</name>
    <message>
        <source>Tally.</source>
        <translation>Boompje.</translation>
    </message>
    <message numerus="yes">
        <source>%2: %1 to go, %n ball(s).</source>
        <translation>
            <numerusform>%2: nog %1, %n bol.</numerusform>
            <numerusform>%2: nog %1, %n bollen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>nog %1</translation>
    </message>
    <message>
        <source>out!</source>
        <translation>uit!</translation>
    </message>
    <message>
        <source>New branch. %1</source>
        <translation>Nieuwe tak. %1</translation>
    </message>
    <message>
        <source>Ball. %1</source>
        <translation>Bol. %1</translation>
    </message>
    <message>
        <source>On the sheet from the start.</source>
        <translation>Staat er sinds het begin.</translation>
    </message>
    <message>
        <source>Round %1, won by: %2.</source>
        <translation>Ronde %1, gewonnen door: %2.</translation>
    </message>
    <message>
        <source>Round %1, card points: %2 %3, %4 %5.</source>
        <translation>Ronde %1, punten: %2 %3, %4 %5.</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::TroevenBoard</name>
    <message>
        <source>Trumps: %1, %2</source>
        <translation>Troef: %1, %2</translation>
    </message>
    <message>
        <source>Card points, 21 wins. %1: %2. %3: %4.</source>
        <translation>Punten, 21 wint. %1: %2. %3: %4.</translation>
    </message>
    <message>
        <source>Not named yet</source>
        <translation>Nog niet gemaakt</translation>
    </message>
    <message>
        <source>Trumps · a tie is carried</source>
        <translation>Troef · gelijkspel telt mee</translation>
    </message>
    <message>
        <source>Trumps</source>
        <translation>Troef</translation>
    </message>
    <message>
        <source>Card points · 21 wins</source>
        <translation>Punten · 21 wint</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::TrucBoard</name>
    <message numerus="yes">
        <source>This round is worth %n point(s).</source>
        <translation>
            <numerusform>Deze ronde is %n punt waard.</numerusform>
            <numerusform>Deze ronde is %n punten waard.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This round is worth %n point(s), and %1 are asked.</source>
        <translation>
            <numerusform>Deze ronde is %n punt waard, en er worden er %1 gevraagd.</numerusform>
            <numerusform>Deze ronde is %n punten waard, en er worden er %1 gevraagd.</numerusform>
        </translation>
    </message>
    <message>
        <source>From strongest to weakest: seven, eight, ace, king, queen, jack, ten, nine.</source>
        <translation>Van sterk naar zwak: zeven, acht, aas, heer, vrouw, boer, tien, negen.</translation>
    </message>
    <message>
        <source>This round is worth</source>
        <translation>Deze ronde is waard</translation>
    </message>
    <message>
        <source>Strongest to weakest</source>
        <translation>Van sterk naar zwak</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::TrucSheet</name>
    <message>
        <source>Score, first to 12. %1: %2. %3: %4.</source>
        <translation>Stand, wie eerst 12 heeft. %1: %2. %3: %4.</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Ronde %1: %2</translation>
    </message>
    <message>
        <source>first to 12</source>
        <translation>wie eerst 12 heeft</translation>
    </message>
</context>
</TS>
