<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nl" sourcelanguage="en">
<context>
    <name>Attempt</name>
    <message>
        <source>Won %1</source>
        <translation>Gewonnen %1</translation>
    </message>
    <message>
        <source>Lost %1</source>
        <translation>Verloren %1</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisie</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Fouten</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Met hulp</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
</context>
<context>
    <name>CardNames</name>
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
    <message>
        <source>%1 of clubs</source>
        <extracomment>A card. %1 is its rank.</extracomment>
        <translation>klaver%1</translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <translation>ruiten%1</translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <translation>harten%1</translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <translation>schoppen%1</translation>
    </message>
    <message>
        <source>%1 of batons</source>
        <extracomment>A card in Spanish suits. %1 is its rank.</extracomment>
        <translation>knuppel%1</translation>
    </message>
    <message>
        <source>%1 of coins</source>
        <translation>munten%1</translation>
    </message>
    <message>
        <source>%1 of cups</source>
        <translation>beker%1</translation>
    </message>
    <message>
        <source>%1 of swords</source>
        <translation>zwaarden%1</translation>
    </message>
    <message>
        <source>page</source>
        <translation>page</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>ridder</translation>
    </message>
    <message>
        <source>batons</source>
        <translation>knuppels</translation>
    </message>
    <message>
        <source>coins</source>
        <translation>munten</translation>
    </message>
    <message>
        <source>cups</source>
        <translation>bekers</translation>
    </message>
    <message>
        <source>swords</source>
        <translation>zwaarden</translation>
    </message>
</context>
<context>
    <name>CommentWords</name>
    <message>
        <source>Best: %1</source>
        <translation>Het best: %1</translation>
    </message>
    <message>
        <source>A close call</source>
        <translation>Een twijfelgeval</translation>
    </message>
    <message>
        <source>Better: %1.</source>
        <translation>Beter: %1.</translation>
    </message>
    <message>
        <source>You played: %1.</source>
        <translation>Jouw zet: %1.</translation>
    </message>
    <message>
        <source>%2 played: %1.</source>
        <translation>De zet van %2: %1.</translation>
    </message>
    <message>
        <source>It hurts this round, but at this score the game hardly turns on it.</source>
        <translation>Het schaadt deze ronde, maar bij deze stand hangt het spel er nauwelijks van af.</translation>
    </message>
    <message>
        <source>About as good: %1.</source>
        <translation>Ongeveer even goed: %1.</translation>
    </message>
    <message>
        <source>A close call. About as good: %1.</source>
        <translation>Een twijfelgeval. Ongeveer even goed: %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Game outlook</source>
        <extracomment>The heading of a narrow column, on up to two lines: the chance to win the game between equals.</extracomment>
        <translation>Kans op winst</translation>
    </message>
    <message>
        <source>Sound play</source>
        <translation>Degelijk gespeeld</translation>
    </message>
    <message>
        <source>A good read</source>
        <translation>Goed doorzien</translation>
    </message>
    <message>
        <source>Better at this table: %1.</source>
        <translation>Beter aan deze tafel: %1.</translation>
    </message>
    <message>
        <source>The coach&apos;s word to that seat:</source>
        <translation>De raad voor die speler:</translation>
    </message>
    <message>
        <source>It lowers the outlook for the game by at least %1.</source>
        <translation>Onder gelijken kost dat minstens %1 winstkans.</translation>
    </message>
    <message>
        <source>The outlook is the chance of winning the game if equals play on after this round.</source>
        <translation>De kans op het spel geldt als na deze ronde even sterke spelers verdergaan.</translation>
    </message>
</context>
<context>
    <name>Confirmation</name>
    <message>
        <source>No, go back</source>
        <translation>Nee, terug</translation>
    </message>
</context>
<context>
    <name>ContestWords</name>
    <message>
        <source>Back Room Cup</source>
        <translation>Achterzaalbeker</translation>
    </message>
    <message>
        <source>Harvest Cup</source>
        <translation>Oogstbeker</translation>
    </message>
    <message>
        <source>Village Cup</source>
        <translation>Dorpsbeker</translation>
    </message>
    <message>
        <source>Fair Cup</source>
        <translation>Kermisbeker</translation>
    </message>
    <message>
        <source>Harbour Cup</source>
        <translation>Havenbeker</translation>
    </message>
    <message>
        <source>Town Cup</source>
        <translation>Stadsbeker</translation>
    </message>
    <message>
        <source>Masters&apos; Cup</source>
        <translation>Meestersbeker</translation>
    </message>
    <message>
        <source>Golden Cup</source>
        <translation>Gouden Beker</translation>
    </message>
    <message>
        <source>Kitchen Cup</source>
        <translation>Keukenbeker</translation>
    </message>
    <message>
        <source>Winner of the %1 in %2</source>
        <translation>%2: winnaar van de %1</translation>
    </message>
    <message>
        <source>You win the %1!</source>
        <translation>Je wint de %1!</translation>
    </message>
    <message>
        <source>Card evening for the %1</source>
        <translation>Kaartavond om de %1</translation>
    </message>
    <message>
        <source>%1: you finish in place %2 of %3</source>
        <translation>%1: je eindigt op plaats %2 van de %3</translation>
    </message>
    <message>
        <source>Game %1 of %2</source>
        <translation>Spel %1 van %2</translation>
    </message>
    <message>
        <source>still playing</source>
        <translation>speelt nog</translation>
    </message>
    <message>
        <source>had won already</source>
        <translation>al gewonnen</translation>
    </message>
    <message>
        <source>had lost already</source>
        <translation>al verloren</translation>
    </message>
    <message>
        <source>%1–%2, game won</source>
        <translation>%1–%2, spel gewonnen</translation>
    </message>
    <message>
        <source>won %1–%2</source>
        <translation>gewonnen %1–%2</translation>
    </message>
    <message>
        <source>%1–%2, game lost</source>
        <translation>%1–%2, spel verloren</translation>
    </message>
    <message>
        <source>lost %1–%2</source>
        <translation>verloren %1–%2</translation>
    </message>
    <message>
        <source>tied %1–%2</source>
        <translation>gelijk %1–%2</translation>
    </message>
    <message>
        <source>won the game</source>
        <translation>spel gewonnen</translation>
    </message>
    <message>
        <source>lost the game</source>
        <translation>spel verloren</translation>
    </message>
    <message>
        <source>no points</source>
        <translation>geen punten</translation>
    </message>
    <message numerus="yes">
        <source>won %n point(s)</source>
        <translation>
            <numerusform>wint %n punt</numerusform>
            <numerusform>wint %n punten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>lost %n point(s)</source>
        <translation>
            <numerusform>verliest %n punt</numerusform>
            <numerusform>verliest %n punten</numerusform>
        </translation>
    </message>
    <message>
        <source>The other tables are still playing.</source>
        <translation>De andere tafels spelen nog.</translation>
    </message>
    <message>
        <source>You had help or had seen the cards, so this evening wins you no cup.</source>
        <translation>Je had hulp of kende de kaarten, dus vanavond win je geen beker.</translation>
    </message>
    <message>
        <source>Game %1 ended %2 for you, and %3 elsewhere. Points: %4 of %5.</source>
        <translation>Spel %1: %2 voor jou, en elders %3. Punten: %4 van de %5.</translation>
    </message>
    <message>
        <source>Final standing</source>
        <translation>Eindstand</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punten</translation>
    </message>
    <message>
        <source>2 points for each table that did worse with the same cards, 1 if level.</source>
        <translation>2 punten per tafel die het met dezelfde kaarten slechter deed, 1 bij gelijk.</translation>
    </message>
    <message>
        <source>Place %1, tied: %4. Points %2, difference %3.</source>
        <translation>Gedeelde plaats %1: %4. Punten %2, verschil %3.</translation>
    </message>
    <message>
        <source>Place %1: %4. Points %2, difference %3.</source>
        <translation>Plaats %1: %4. Punten %2, verschil %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n short game(s), without hints or undo. All tables play the same cards, and the side written first holds yours.</source>
        <translation>
            <numerusform>%n kort spel, zonder tips of terugnemen. Alle tafels spelen dezelfde kaarten, en wie bovenaan staat heeft de jouwe.</numerusform>
            <numerusform>%n korte spellen, zonder tips of terugnemen. Alle tafels spelen dezelfde kaarten, en wie bovenaan staat heeft de jouwe.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cups</source>
        <translation>De bekers</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>cups won</comment>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>No company is stronger than this.</source>
        <translation>Sterker gezelschap is er niet.</translation>
    </message>
    <message>
        <source>Come first to win the cup and go up.</source>
        <translation>Word eerste om de beker te winnen en te stijgen.</translation>
    </message>
    <message>
        <source>The company for the %1 is rated from %2 to %3.</source>
        <translation>Het gezelschap voor de %1 heeft ratings van %2 tot %3.</translation>
    </message>
    <message>
        <source>Your next evening is for the %1.</source>
        <translation>Je volgende avond gaat om de %1.</translation>
    </message>
    <message numerus="yes">
        <source>won %n time(s)</source>
        <translation>
            <numerusform>%n keer gewonnen</numerusform>
            <numerusform>%n keer gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>your next</source>
        <translation>je volgende</translation>
    </message>
</context>
<context>
    <name>Drills</name>
    <message>
        <source>A mistake of yours</source>
        <translation>Een fout van jou</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Makkelijk</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Gemiddeld</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Moeilijk</translation>
    </message>
    <message>
        <source>A position of yours</source>
        <translation>Een situatie van jou</translation>
    </message>
</context>
<context>
    <name>EveningPrints</name>
    <message>
        <source>%1 deals first</source>
        <translation>%1 geeft eerst</translation>
    </message>
</context>
<context>
    <name>EveningWords</name>
    <message>
        <source>Player %1</source>
        <translation>Speler %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Game %1, table %2</source>
        <translation>Spel %1, tafel %2</translation>
    </message>
    <message>
        <source>Card evening</source>
        <translation>Kaartavond</translation>
    </message>
    <message numerus="yes">
        <source>%n deal(s) a game</source>
        <translation>
            <numerusform>%n ronde per spel</numerusform>
            <numerusform>%n rondes per spel</numerusform>
        </translation>
    </message>
    <message>
        <source>Games are played out</source>
        <translation>Elk spel uitspelen</translation>
    </message>
    <message>
        <source>By games won, then by the difference in score.</source>
        <translation>Volgens gewonnen spellen, daarna volgens saldo.</translation>
    </message>
    <message>
        <source>Place %1, tied: %4. Won %2, difference %3.</source>
        <translation>Plaats %1, gedeeld: %4. Gewonnen %2, saldo %3.</translation>
    </message>
    <message>
        <source>Place %1: %4. Won %2, difference %3.</source>
        <translation>Plaats %1: %4. Gewonnen %2, saldo %3.</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>games won</comment>
        <translation>Winst</translation>
    </message>
    <message>
        <source>No game is finished yet.</source>
        <translation>Er is nog geen spel uit.</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) not yet counted.</source>
        <translation>
            <numerusform>%n tafel is nog niet geteld.</numerusform>
            <numerusform>%n tafels zijn nog niet geteld.</numerusform>
        </translation>
    </message>
    <message>
        <source>A level game is half a win.</source>
        <translation>Een gelijkspel telt voor de helft.</translation>
    </message>
    <message>
        <source>A game sat out counts as the average of your own games.</source>
        <translation>Wie stilzit, krijgt het gemiddelde van de eigen spellen.</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>Seizoen</translation>
    </message>
    <message>
        <source>Evenings</source>
        <translation>Avonden</translation>
    </message>
    <message numerus="yes">
        <source>%n evening(s).</source>
        <translation>
            <numerusform>%n avond.</numerusform>
            <numerusform>%n avonden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Thrown away</source>
        <translation>Weggegooid</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Uit</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Gelijk</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>Nog geen uitslag</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>Tables for game %1</source>
        <translation>Tafels voor spel %1</translation>
    </message>
    <message>
        <source>vs</source>
        <comment>against, between two sides</comment>
        <translation>tegen</translation>
    </message>
    <message>
        <source>Table %1: %2 against %3.</source>
        <translation>Tafel %1: %2 tegen %3.</translation>
    </message>
    <message>
        <source>Sitting out: %1</source>
        <translation>Stilzitten: %1</translation>
    </message>
    <message>
        <source>Who sits where in game %1</source>
        <translation>Wie zit waar in spel %1</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tafel</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Plaats</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespeeld</translation>
    </message>
    <message>
        <source>Sat out</source>
        <translation>Stilgezeten</translation>
    </message>
    <message>
        <source>A name is needed.</source>
        <translation>Er moet een naam staan.</translation>
    </message>
    <message>
        <source>Two people are called %1. Add an initial to one of them.</source>
        <translation>Twee mensen heten %1. Zet bij een van hen een letter erbij.</translation>
    </message>
    <message>
        <source>An evening takes %1 people at most.</source>
        <translation>Aan een avond doen hoogstens %1 mensen mee.</translation>
    </message>
    <message>
        <source>%1 has no partner.</source>
        <translation>%1 heeft geen maat.</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 percentage points</source>
        <translation>%1 procentpunt</translation>
    </message>
    <message>
        <source>A good move</source>
        <translation>Een goede zet</translation>
    </message>
    <message>
        <source>An inaccuracy</source>
        <translation>Een slordigheid</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>Een fout</translation>
    </message>
    <message>
        <source>A blunder</source>
        <translation>Een blunder</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>the game has grown past the %L1 rounds that a file can hold</source>
        <translation>het spel is langer dan de %L1 rondes die in een bestand passen</translation>
    </message>
    <message>
        <source>the game has grown past the 1 MiB that a file can hold</source>
        <translation>het spel is groter dan de 1 MiB die in een bestand past</translation>
    </message>
</context>
<context>
    <name>GameLocation</name>
    <message>
        <source>%1 is in the way</source>
        <translation>%1 staat in de weg</translation>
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
        <translation>Werking</translation>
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
        <source>Escape</source>
        <translation>Escape</translation>
    </message>
    <message>
        <source>Close whatever is on top</source>
        <translation>Sluiten wat bovenaan ligt</translation>
    </message>
    <message>
        <source>1 to 8</source>
        <translation>1 t/m 8</translation>
    </message>
    <message>
        <source>Play that card from the left, or name a suit</source>
        <translation>Die kaart van links spelen, of troef maken</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A card table for %1. The computer players never see a hidden card, and nothing leaves this machine.

Free software under the MIT licence. It uses Qt, under the GNU Lesser General Public License. The translations are model-written.</source>
        <translation>Een kaarttafel voor %1. De computerspelers zien nooit een verborgen kaart, en niets verlaat deze computer.

Vrije software onder de MIT-licentie. Het gebruikt Qt, onder de GNU LGPL. De vertalingen zijn door een model geschreven.</translation>
    </message>
    <message>
        <source>Licences…</source>
        <translation>Licenties…</translation>
    </message>
    <message>
        <source>Shift+Left, Shift+Right</source>
        <translation>Shift+Links, Shift+Rechts</translation>
    </message>
    <message>
        <source>Move the ringed card along the hand</source>
        <translation>De omrande kaart in de hand verplaatsen</translation>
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
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Spelregels</translation>
    </message>
    <message>
        <source>Learn to play %1</source>
        <translation>%1 leren spelen</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>On a small button.</extracomment>
        <translation>Verder</translation>
    </message>
    <message>
        <source>Move &amp;list</source>
        <translation>Zetten&amp;lijst</translation>
    </message>
    <message>
        <source>Last trick</source>
        <extracomment>On a small button.</extracomment>
        <translation>Vorige slag</translation>
    </message>
    <message>
        <source>The &amp;deal of the day</source>
        <translation>Het spel van de &amp;dag</translation>
    </message>
    <message>
        <source>Pro&amp;gress and training</source>
        <translation>&amp;Vooruitgang en oefenen</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Geschiedenis</translation>
    </message>
    <message>
        <source>Tactics of %1</source>
        <translation>Tactiek van %1</translation>
    </message>
    <message>
        <source>Scor&amp;e sheet</source>
        <translation>Scor&amp;eblad</translation>
    </message>
    <message>
        <source>&amp;Print the sheet…</source>
        <translation>Het blad af&amp;drukken…</translation>
    </message>
    <message>
        <source>&amp;Save it as PDF…</source>
        <translation>Opslaan als &amp;PDF…</translation>
    </message>
    <message>
        <source>&amp;Export it as SVG…</source>
        <translation>Exporteren als &amp;SVG…</translation>
    </message>
    <message>
        <source>Print &amp;blank sheets…</source>
        <translation>&amp;Lege bladen afdrukken…</translation>
    </message>
    <message>
        <source>Save blank sheets as P&amp;DF…</source>
        <translation>Lege bladen &amp;opslaan als PDF…</translation>
    </message>
    <message>
        <source>Running &amp;points</source>
        <translation>Lopende &amp;punten</translation>
    </message>
    <message>
        <source>Cards that are &amp;gone</source>
        <translation>Kaarten die er&amp;uit zijn</translation>
    </message>
    <message>
        <source>Table tal&amp;k</source>
        <translation>&amp;Tafelpraat</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>&amp;Geluid</translation>
    </message>
    <message>
        <source>&amp;Card evening against the regulars</source>
        <translation>&amp;Kaartavond met de stamgasten</translation>
    </message>
    <message>
        <source>As&amp;k about a position</source>
        <translation>Een si&amp;tuatie voorleggen</translation>
    </message>
    <message>
        <source>Card evening &amp;with real cards</source>
        <translation>Kaartavond &amp;met echte kaarten</translation>
    </message>
</context>
<context>
    <name>MoveNote</name>
    <message>
        <source>Played, best</source>
        <extracomment>On a card or a button, in very little room.</extracomment>
        <translation>Gespeeld, best</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespeeld</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>On a card or a button, in very little room.</extracomment>
        <translation>Best</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Beter</translation>
    </message>
</context>
<context>
    <name>PositionPapers</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (filled in)</source>
        <translation>%1 (ingevuld)</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Stap %1</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Wat er gebeurde</translation>
    </message>
    <message>
        <source>Nothing yet.</source>
        <translation>Nog niets.</translation>
    </message>
    <message>
        <source>Press a step to change it.</source>
        <translation>Klik op een stap om die te wijzigen.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>De coach</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Even denken…</translation>
    </message>
    <message>
        <source>With open hands</source>
        <translation>Met open kaarten</translation>
    </message>
    <message>
        <source>Better: %1.</source>
        <translation>Beter: %1.</translation>
    </message>
    <message>
        <source>Your earlier moves</source>
        <translation>Je eerdere zetten</translation>
    </message>
</context>
<context>
    <name>PositionWords</name>
    <message>
        <source>jqka cdhs</source>
        <extracomment>Jack, queen, king, ace; then clubs, diamonds, hearts, spades. One plain lower-case letter each.</extracomment>
        <translation>bvha krhs</translation>
    </message>
    <message>
        <source>A new position</source>
        <translation>Een nieuwe situatie</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1, stand %2</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Stand: %1</translation>
    </message>
    <message>
        <source>Filled in: %1</source>
        <translation>Ingevuld: %1</translation>
    </message>
    <message>
        <source>Some low club</source>
        <translation>Een kleine klaver</translation>
    </message>
    <message>
        <source>Some low diamond</source>
        <translation>Een kleine ruiten</translation>
    </message>
    <message>
        <source>Some low heart</source>
        <translation>Een kleine harten</translation>
    </message>
    <message>
        <source>Some low spade</source>
        <translation>Een kleine schoppen</translation>
    </message>
    <message>
        <source>Some low card</source>
        <translation>Een kleine kaart</translation>
    </message>
    <message>
        <source>Press a card again to put it back</source>
        <translation>Klik nog eens op een kaart om die terug te leggen</translation>
    </message>
    <message>
        <source>Pick any cards that %1 is known to have had</source>
        <translation>Kies de kaarten waarvan je weet dat %1 ze had</translation>
    </message>
    <message>
        <source>Pick the %1 cards that came first, or all %2</source>
        <translation>Kies je eerste %1 kaarten, of alle %2</translation>
    </message>
    <message>
        <source>Pick your %1 cards from the pack</source>
        <translation>Kies je %1 kaarten uit het spel</translation>
    </message>
    <message numerus="yes">
        <source>Pick %n more card(s)</source>
        <translation>
            <numerusform>Kies nog %n kaart</numerusform>
            <numerusform>Kies nog %n kaarten</numerusform>
        </translation>
    </message>
    <message>
        <source>Step %1: another move takes its place</source>
        <translation>Stap %1: een andere zet komt ervoor in de plaats</translation>
    </message>
    <message>
        <source>What did you say?</source>
        <translation>Wat zei je?</translation>
    </message>
    <message>
        <source>What did %1 say?</source>
        <translation>Wat zei %1?</translation>
    </message>
    <message>
        <source>Which card did you play?</source>
        <translation>Welke kaart speelde je?</translation>
    </message>
    <message>
        <source>Which card did %1 play?</source>
        <translation>Welke kaart speelde %1?</translation>
    </message>
    <message>
        <source>What did you do?</source>
        <translation>Wat deed je?</translation>
    </message>
    <message>
        <source>What did %1 do?</source>
        <translation>Wat deed %1?</translation>
    </message>
    <message>
        <source>Pick your cards, and set the score and the dealer. Then enter what happened, in order. The coach answers as soon as it is your turn.</source>
        <translation>Kies je kaarten, de stand en de gever. Voer daarna op volgorde in wat er gebeurde. De coach antwoordt zodra jij aan de beurt bent.</translation>
    </message>
    <message>
        <source>The round is over.</source>
        <translation>De ronde is afgelopen.</translation>
    </message>
    <message>
        <source>This was the move of %1. The coach judges only yours.</source>
        <translation>Dit was de zet van %1. De coach beoordeelt alleen de jouwe.</translation>
    </message>
    <message>
        <source>It is the turn of %1. The coach answers when it is yours.</source>
        <translation>%1 is aan de beurt. De coach antwoordt zodra jij dat bent.</translation>
    </message>
    <message>
        <source>To judge this, the coach needs just the %1 cards that you held at that moment.</source>
        <translation>Om dit te beoordelen heeft de coach precies de %1 kaarten nodig die je toen had.</translation>
    </message>
    <message numerus="yes">
        <source>Your hand lacks %n card(s). If you do not remember, use “Fill in”.</source>
        <translation>
            <numerusform>Er ontbreekt %n kaart in je hand. Weet je die niet meer, kies dan “Invullen”.</numerusform>
            <numerusform>Er ontbreken %n kaarten in je hand. Weet je die niet meer, kies dan “Invullen”.</numerusform>
        </translation>
    </message>
    <message>
        <source>You cannot have had more than %1 cards</source>
        <translation>Je kunt niet meer dan %1 kaarten hebben gehad</translation>
    </message>
    <message>
        <source>%2 cannot have had more than %1 cards</source>
        <translation>%2 kan niet meer dan %1 kaarten hebben gehad</translation>
    </message>
    <message>
        <source>The %1 is in your own hand</source>
        <translation>Je hebt %1 zelf in je hand</translation>
    </message>
    <message>
        <source>The %1 is in the hand of %2</source>
        <translation>%2 heeft %1 in de hand</translation>
    </message>
    <message>
        <source>The %1 was put aside in the redeal</source>
        <translation>Bij het opnieuw geven is %1 weggelegd</translation>
    </message>
    <message>
        <source>You have already played the %1</source>
        <translation>Je hebt %1 al gespeeld</translation>
    </message>
    <message>
        <source>%2 has already played the %1</source>
        <translation>%2 heeft %1 al gespeeld</translation>
    </message>
    <message>
        <source>The %1 is not one of your cards</source>
        <translation>Je hebt %1 niet</translation>
    </message>
    <message>
        <source>The %1 is not one of the cards of %2</source>
        <translation>%2 heeft %1 niet</translation>
    </message>
    <message>
        <source>You must follow suit or trump while you hold the %1</source>
        <translation>Je moet bekennen of troeven zolang je %1 hebt</translation>
    </message>
    <message>
        <source>%2 must follow suit or trump while holding the %1</source>
        <translation>%2 heeft %1 nog, en moet dus bekennen of troeven</translation>
    </message>
    <message>
        <source>You have none of that suit, as playing the %1 showed</source>
        <translation>Je hebt die kleur niet meer, want je gooide er %1 op</translation>
    </message>
    <message>
        <source>%2 has none of that suit, as playing the %1 showed</source>
        <translation>%2 heeft die kleur niet meer, en gooide er %1 op</translation>
    </message>
    <message>
        <source>No deal fits that: the cards that are left would have to go to players who have none of their suit</source>
        <translation>Daar past geen verdeling bij: de overige kaarten zouden bij spelers zitten die die kleur niet meer hebben</translation>
    </message>
    <message>
        <source>The rules would not allow it</source>
        <translation>Dat zouden de regels niet toelaten</translation>
    </message>
    <message>
        <source>The round is already over</source>
        <translation>De ronde is al afgelopen</translation>
    </message>
    <message>
        <source>pnka bocs</source>
        <extracomment>Page, knight, king, ace; then batons, coins, cups, swords. One plain lower-case letter each.</extracomment>
        <translation>prha kmbz</translation>
    </message>
    <message>
        <source>P, N, K or A</source>
        <translation>P, R, H of A</translation>
    </message>
    <message>
        <source>J, Q, K or A</source>
        <translation>B, V, H of A</translation>
    </message>
    <message>
        <source>B, O (coins), C (cups) or S</source>
        <translation>K, M, B of Z</translation>
    </message>
    <message>
        <source>C, D, H or S</source>
        <translation>K, R, H of S</translation>
    </message>
    <message>
        <source>“%2” can mean two things. A suit is %1</source>
        <translation>“%2” kan twee dingen betekenen. Een kleur is %1</translation>
    </message>
    <message>
        <source>“%3” is no card, call or score. A card is 7 to 10, %1, and then %2</source>
        <translation>“%3” is geen kaart, uitspraak of stand. Een kaart is 7 tot 10, %1, en dan %2</translation>
    </message>
    <message>
        <source>Some low baton</source>
        <translation>Een kleine knuppel</translation>
    </message>
    <message>
        <source>Some low coin</source>
        <translation>Een kleine munt</translation>
    </message>
    <message>
        <source>Some low cup</source>
        <translation>Een kleine beker</translation>
    </message>
    <message>
        <source>Some low sword</source>
        <translation>Een klein zwaard</translation>
    </message>
</context>
<context>
    <name>ProgressWords</name>
    <message>
        <source>An empty chart</source>
        <translation>Een lege grafiek</translation>
    </message>
    <message>
        <source>Your rating will be drawn here, game by game.</source>
        <translation>Hier wordt je rating getekend, spel na spel.</translation>
    </message>
    <message>
        <source>Your rating in %1</source>
        <translation>Je rating bij %1</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) still being judged…</source>
        <translation>
            <numerusform>Nog %n spel te beoordelen…</numerusform>
            <numerusform>Nog %n spellen te beoordelen…</numerusform>
        </translation>
    </message>
    <message>
        <source>Your rating over time, from %1 to %2</source>
        <translation>Het verloop van je rating, van %1 naar %2</translation>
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
        <source>W</source>
        <extracomment>One letter for a game that was won.</extracomment>
        <translation>W</translation>
    </message>
    <message>
        <source>L</source>
        <comment>One letter for a game that was lost.</comment>
        <translation>V</translation>
    </message>
    <message>
        <source>%1, %2: luck %3, mistakes %4</source>
        <translation>%1, %2: geluk %3, fouten %4</translation>
    </message>
    <message>
        <source>Luck and skill, game by game</source>
        <translation>Geluk en kunde, per spel</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>De kaarten</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Je fouten</translation>
    </message>
    <message>
        <source>Your leaks in %1</source>
        <translation>Je zwakke plekken bij %1</translation>
    </message>
    <message>
        <source>No mistakes have been found yet.</source>
        <translation>Er zijn nog geen fouten gevonden.</translation>
    </message>
    <message>
        <source>%1, round %2: %3</source>
        <translation>%1, ronde %2: %3</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Jij</translation>
    </message>
    <message numerus="yes">
        <source>The master, in the same %n position(s)</source>
        <translation>
            <numerusform>De meester, in dezelfde situatie</numerusform>
            <numerusform>De meester, in dezelfde %n situaties</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish a game against the computer, and your form shows here.</source>
        <translation>Speel een spel tegen de computer uit, en je vorm verschijnt hier.</translation>
    </message>
    <message>
        <source>Your results in %1</source>
        <translation>Je uitslagen bij %1</translation>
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
        <source>Games won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Games lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Left unfinished</source>
        <translation>Niet uitgespeeld</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Reeks</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Beste reeks</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 van %2</translation>
    </message>
    <message>
        <source>Share won of the latest %1 games, over time: now %2%</source>
        <translation>Gewonnen deel van de laatste %1 spellen, door de tijd heen: nu %2%</translation>
    </message>
    <message>
        <source>A chart of it</source>
        <translation>De grafiek ervan</translation>
    </message>
    <message numerus="yes">
        <source>It needs about %n more game(s).</source>
        <translation>
            <numerusform>Daarvoor is nog ongeveer %n spel nodig.</numerusform>
            <numerusform>Daarvoor zijn nog ongeveer %n spellen nodig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then you take your place among the regulars here.</source>
        <translation>Dan krijg je hier je plaats tussen de stamgasten.</translation>
    </message>
    <message>
        <source>It comes from your decisions, not from winning. Only your own unaided first moves on new cards count.</source>
        <translation>Die hangt af van je beslissingen, niet van winnen. Alleen je eerste keuze telt, zonder hulp en met nieuwe kaarten.</translation>
    </message>
    <message numerus="yes">
        <source>From the quality of %n decision(s) in your latest games, so luck plays no part. Only your own unaided first moves on new cards count.</source>
        <translation>
            <numerusform>Uit de kwaliteit van %n beslissing in je laatste spellen, dus geluk speelt niet mee. Alleen je eerste keuze telt, zonder hulp en met nieuwe kaarten.</numerusform>
            <numerusform>Uit de kwaliteit van %n beslissingen in je laatste spellen, dus geluk speelt niet mee. Alleen je eerste keuze telt, zonder hulp en met nieuwe kaarten.</numerusform>
        </translation>
    </message>
    <message>
        <source>What each did to your outlook, in percentage points.</source>
        <translation>Wat elk deed met je winstkans onder gelijken, in procentpunten.</translation>
    </message>
    <message>
        <source>What each kind of mistake costs you a game, in percentage points of your outlook.</source>
        <translation>Wat elke soort fout je per spel kost, in procentpunten winstkans onder gelijken.</translation>
    </message>
    <message>
        <source>With help, not counted</source>
        <translation>Met hulp, telt niet</translation>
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
        <translation>Aan jou, %1</translation>
    </message>
    <message>
        <source>The hands are hidden. Everybody else, look away.</source>
        <translation>De kaarten liggen dicht. De rest kijkt even weg.</translation>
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
        <source>Leave the table</source>
        <translation>De tafel verlaten</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Gepauzeerd</translation>
    </message>
    <message>
        <source>Review the round</source>
        <translation>Ronde nabespreken</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Spel nabespreken</translation>
    </message>
    <message>
        <source>Does %1 agree?</source>
        <translation>Gaat %1 akkoord?</translation>
    </message>
    <message>
        <source>Undo would take back the last move by %1.</source>
        <translation>%1 wil de laatste zet terugnemen.</translation>
    </message>
    <message>
        <source>No, the move stands</source>
        <translation>Nee, laat staan</translation>
    </message>
    <message>
        <source>I am %1: I agree</source>
        <translation>Ik ben %1: akkoord</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
</context>
<context>
    <name>RecordWords</name>
    <message>
        <source>Round %1 has a mistake. %2</source>
        <translation>In ronde %1 zit een fout. %2</translation>
    </message>
    <message>
        <source>The house rule %1 must be one of these: %2.</source>
        <translation>De huisregel %1 moet een van deze waarden hebben: %2.</translation>
    </message>
    <message>
        <source>Round %1 begins before the round before it has ended, or after the end of the game.</source>
        <translation>Ronde %1 begint voor de vorige voorbij is, of na het einde van het spel.</translation>
    </message>
    <message>
        <source>In round %1, action %2, %3 is not a card or an action of this game.</source>
        <translation>In ronde %1, zet %2, is %3 geen kaart of zet van dit spel.</translation>
    </message>
    <message>
        <source>In round %1, action %2, %3 comes after the end of the round.</source>
        <translation>In ronde %1, zet %2, komt %3 na het einde van de ronde.</translation>
    </message>
    <message>
        <source>In round %1, action %2, %3 breaks the rules. %4.</source>
        <translation>In ronde %1, zet %2, is %3 tegen de regels. %4.</translation>
    </message>
    <message>
        <source>Estaminet has no game called %1, only these: %2.</source>
        <translation>Estaminet kent geen spel %1, alleen deze: %2.</translation>
    </message>
    <message>
        <source>The value of %1 is wrong. %2</source>
        <translation>De waarde van %1 klopt niet. %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>It is larger than 1 MiB, which is too large for a game.</source>
        <translation>De tekst is groter dan 1 MiB, en dat is te groot voor een spel.</translation>
    </message>
    <message>
        <source>It has brackets more than %1 deep.</source>
        <translation>De haakjes gaan meer dan %1 niveaus diep.</translation>
    </message>
    <message>
        <source>It has more than %L1 rounds.</source>
        <translation>Er zijn meer dan %L1 rondes.</translation>
    </message>
    <message>
        <source>Line %1 is not UTF-8. Save the text again as UTF-8.</source>
        <translation>Regel %1 is geen UTF-8. Sla de tekst opnieuw op als UTF-8.</translation>
    </message>
    <message>
        <source>It holds no game, which would begin with {.</source>
        <translation>Er staat geen spel in; dat zou met { beginnen.</translation>
    </message>
    <message>
        <source>It is cut off before the closing }.</source>
        <translation>De tekst breekt af voor de laatste }.</translation>
    </message>
    <message>
        <source>Line %1 has a comma with nothing after it.</source>
        <translation>Op regel %1 staat een komma waar niets op volgt.</translation>
    </message>
    <message>
        <source>A comma, colon or quotation mark is missing in or just before line %1.</source>
        <translation>Op of vlak voor regel %1 ontbreekt een komma, dubbelepunt of aanhalingsteken.</translation>
    </message>
    <message>
        <source>Line %1 has %2 where it does not belong.</source>
        <translation>Op regel %1 staat %2 waar het niet hoort.</translation>
    </message>
    <message>
        <source>Line %1 is outside the game&apos;s braces, or belongs to a second game.</source>
        <translation>Regel %1 valt buiten de accolades van het spel, of hoort bij een tweede spel.</translation>
    </message>
    <message>
        <source>Line %1 has %2 for the second time.</source>
        <translation>Op regel %1 staat %2 voor de tweede keer.</translation>
    </message>
    <message>
        <source>The key %1 is missing. %2</source>
        <translation>De sleutel %1 ontbreekt. %2</translation>
    </message>
    <message>
        <source>This game has no house rule %1.</source>
        <translation>Dit spel kent geen huisregel %1.</translation>
    </message>
    <message>
        <source>The house rule %1 cannot have that value.</source>
        <translation>De huisregel %1 kan die waarde niet hebben.</translation>
    </message>
    <message>
        <source>The pack holds %1, which is not a card.</source>
        <translation>In het pak zit %1, en dat is geen kaart.</translation>
    </message>
    <message>
        <source>The pack holds %1 twice.</source>
        <translation>In het pak zit %1 twee keer.</translation>
    </message>
    <message>
        <source>The pack lacks %1.</source>
        <translation>In het pak ontbreekt %1.</translation>
    </message>
    <message>
        <source>It needs a newer Estaminet.</source>
        <translation>Er is een nieuwere Estaminet voor nodig.</translation>
    </message>
    <message>
        <source>It must be the number 1.</source>
        <translation>Het moet het getal 1 zijn.</translation>
    </message>
    <message>
        <source>It must be a text in quotation marks.</source>
        <translation>Het moet een tekst tussen aanhalingstekens zijn.</translation>
    </message>
    <message>
        <source>It must be keys with their values, between { and }.</source>
        <translation>Het moeten sleutels met hun waarden zijn, tussen { en }.</translation>
    </message>
    <message>
        <source>It must be the number of a seat, counted from 0.</source>
        <translation>Het moet het nummer van een plaats zijn, geteld vanaf 0.</translation>
    </message>
    <message>
        <source>It must be a list of two scores at which the game can stand.</source>
        <translation>Het moet een lijst zijn van twee scores die in dit spel kunnen voorkomen.</translation>
    </message>
    <message>
        <source>It must be a list of rounds, each between { and }.</source>
        <translation>Het moet een lijst van rondes zijn, elk tussen { en }.</translation>
    </message>
    <message>
        <source>It must be the 32 cards, in one pair of quotation marks.</source>
        <translation>Het moeten de 32 kaarten zijn, samen tussen aanhalingstekens.</translation>
    </message>
    <message>
        <source>It must be a list of packs of 32 cards.</source>
        <translation>Het moet een lijst van pakken van 32 kaarten zijn.</translation>
    </message>
    <message>
        <source>It must be a list of actions, each in quotation marks.</source>
        <translation>Het moet een lijst van zetten zijn, elk tussen aanhalingstekens.</translation>
    </message>
    <message>
        <source>It must be a game number, in quotation marks.</source>
        <translation>Het moet een spelnummer zijn, tussen aanhalingstekens.</translation>
    </message>
    <message>
        <source>It must be a list with an entry between { and } for each seat.</source>
        <translation>Het moet een lijst zijn met voor elke plaats een deel tussen { en }.</translation>
    </message>
    <message>
        <source>It must be a date and time such as 2026-12-25T21:48:20Z.</source>
        <translation>Het moet een datum en tijd zijn, zoals 2026-12-25T21:48:20Z.</translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation>Het moet true of false zijn.</translation>
    </message>
    <message>
        <source>This game has no level %1, only these: %2.</source>
        <translation>Dit spel kent geen niveau %1, alleen deze: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation>%1 kan niet worden geopend. %2</translation>
    </message>
    <message>
        <source>The key %1 has no effect. Is it misspelt or out of place?</source>
        <translation>De sleutel %1 doet niets. Is hij verkeerd gespeld of staat hij op de verkeerde plaats?</translation>
    </message>
    <message>
        <source>A hand holds %1, which is not a card.</source>
        <translation>In een hand staat %1, en dat is geen kaart.</translation>
    </message>
    <message>
        <source>%1 is in two hands, or twice in one.</source>
        <translation>%1 staat in twee handen, of twee keer in dezelfde.</translation>
    </message>
    <message>
        <source>It needs a “pack”: only the last round of a position may have “hands”.</source>
        <translation>Er is een “pack” nodig: alleen de laatste ronde van een situatie mag “hands” hebben.</translation>
    </message>
    <message>
        <source>The key %1 under “estaminet” is misspelt, or needs a newer Estaminet.</source>
        <translation>De sleutel %1 onder “estaminet” is verkeerd gespeld, of vraagt een nieuwere Estaminet.</translation>
    </message>
    <message>
        <source>It must list each seat&apos;s cards in quotation marks, and stand in place of “pack”.</source>
        <translation>Die moet de kaarten van elke plaats tussen aanhalingstekens geven, en in de plaats van “pack” staan.</translation>
    </message>
    <message>
        <source>It must list each seat&apos;s cards in quotation marks, and stand beside “hands”.</source>
        <translation>Die moet de kaarten van elke plaats tussen aanhalingstekens geven, en naast “hands” staan.</translation>
    </message>
    <message>
        <source>It must be a date such as 2026-12-25.</source>
        <translation>Het moet een datum zijn, zoals 2026-12-25.</translation>
    </message>
    <message>
        <source>It must hold “best_of”, 3 or 5, and the two sides&apos; “wins” so far.</source>
        <translation>Er moet “best_of” in staan, 3 of 5, en onder “wins” de gewonnen spellen van beide kanten.</translation>
    </message>
    <message>
        <source>It must stay as Estaminet wrote it, or be left out.</source>
        <translation>Ze moet blijven zoals Estaminet ze schreef, of weggelaten worden.</translation>
    </message>
</context>
<context>
    <name>Regular</name>
    <message>
        <source>Apprentice</source>
        <translation>Leerjongen</translation>
    </message>
    <message>
        <source>May I join in?</source>
        <translation>Mag ik meedoen?</translation>
    </message>
    <message>
        <source>Did I do that?</source>
        <translation>Deed ik dat?</translation>
    </message>
    <message>
        <source>Oops.</source>
        <translation>Oei.</translation>
    </message>
    <message>
        <source>Baker</source>
        <translation>Bakker</translation>
    </message>
    <message>
        <source>The oven can wait.</source>
        <translation>De oven kan wachten.</translation>
    </message>
    <message>
        <source>Done to a turn!</source>
        <translation>Mooi gerezen!</translation>
    </message>
    <message>
        <source>Burnt again.</source>
        <translation>Aangebrand.</translation>
    </message>
    <message>
        <source>Postwoman</source>
        <translation>Postbode</translation>
    </message>
    <message>
        <source>Just a quick one.</source>
        <translation>Eentje dan.</translation>
    </message>
    <message>
        <source>Delivered!</source>
        <translation>Bezorgd!</translation>
    </message>
    <message>
        <source>Wrong address.</source>
        <translation>Fout adres.</translation>
    </message>
    <message>
        <source>Butcher</source>
        <translation>Slager</translation>
    </message>
    <message>
        <source>Who is next?</source>
        <translation>Wie volgt?</translation>
    </message>
    <message>
        <source>A prime cut!</source>
        <translation>Dat is spek!</translation>
    </message>
    <message>
        <source>All bone.</source>
        <translation>Niks dan been.</translation>
    </message>
    <message>
        <source>Farmer</source>
        <translation>Boerin</translation>
    </message>
    <message>
        <source>The cows are in.</source>
        <translation>De koeien staan op stal.</translation>
    </message>
    <message>
        <source>A fine crop.</source>
        <translation>Goeie oogst.</translation>
    </message>
    <message>
        <source>A lean year.</source>
        <translation>Mager jaar.</translation>
    </message>
    <message>
        <source>Brewer</source>
        <translation>Brouwer</translation>
    </message>
    <message>
        <source>Your health!</source>
        <translation>Santé!</translation>
    </message>
    <message>
        <source>A round on me!</source>
        <translation>Ik trakteer!</translation>
    </message>
    <message>
        <source>Flat beer.</source>
        <translation>Flauw bier.</translation>
    </message>
    <message>
        <source>Smith</source>
        <translation>Smid</translation>
    </message>
    <message>
        <source>Sleeves up.</source>
        <translation>Mouwen omhoog.</translation>
    </message>
    <message>
        <source>On the nail!</source>
        <translation>Recht erop!</translation>
    </message>
    <message>
        <source>Ouch, my thumb.</source>
        <translation>Au, mijn duim.</translation>
    </message>
    <message>
        <source>Skipper</source>
        <translation>Schipper</translation>
    </message>
    <message>
        <source>Cast off.</source>
        <translation>Trossen los.</translation>
    </message>
    <message>
        <source>Plain sailing.</source>
        <translation>Voor de wind.</translation>
    </message>
    <message>
        <source>Run aground.</source>
        <translation>Aan de grond.</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Juffrouw</translation>
    </message>
    <message>
        <source>Pay attention.</source>
        <translation>Opletten nu.</translation>
    </message>
    <message>
        <source>Full marks.</source>
        <translation>Tien op tien.</translation>
    </message>
    <message>
        <source>Could do better.</source>
        <translation>Kan beter.</translation>
    </message>
    <message>
        <source>Landlady</source>
        <translation>Waardin</translation>
    </message>
    <message>
        <source>Make yourself at home.</source>
        <translation>Zet u erbij.</translation>
    </message>
    <message>
        <source>The house thanks you.</source>
        <translation>Voor het huis!</translation>
    </message>
    <message>
        <source>That one is on me.</source>
        <translation>Van het huis.</translation>
    </message>
    <message>
        <source>Notary</source>
        <translation>Notaris</translation>
    </message>
    <message>
        <source>I shall take notes.</source>
        <translation>Ik noteer alles.</translation>
    </message>
    <message>
        <source>Signed and sealed.</source>
        <translation>Waarvan akte.</translation>
    </message>
    <message>
        <source>Duly noted.</source>
        <translation>Genoteerd.</translation>
    </message>
    <message>
        <source>Good evening, all.</source>
        <translation>Goedenavond samen.</translation>
    </message>
    <message>
        <source>My lucky day.</source>
        <translation>Mijn geluksdag.</translation>
    </message>
    <message>
        <source>Not my day.</source>
        <translation>Niet mijn dag.</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Werkplaats</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>Bakkerij</translation>
    </message>
    <message>
        <source>Post office</source>
        <translation>Postkantoor</translation>
    </message>
    <message>
        <source>Butcher’s shop</source>
        <translation>Slagerij</translation>
    </message>
    <message>
        <source>Farm</source>
        <translation>Boerderij</translation>
    </message>
    <message>
        <source>Brewery</source>
        <translation>Brouwerij</translation>
    </message>
    <message>
        <source>Forge</source>
        <translation>Smidse</translation>
    </message>
    <message>
        <source>Barge</source>
        <translation>Binnenschip</translation>
    </message>
    <message>
        <source>School</source>
        <translation>School</translation>
    </message>
    <message>
        <source>Café</source>
        <translation>Café</translation>
    </message>
    <message>
        <source>Notary’s office</source>
        <translation>Notariaat</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message numerus="yes">
        <source>Judging: %1 of %n choice(s)…</source>
        <translation>
            <numerusform>Beoordelen: %1 van %n keuze…</numerusform>
            <numerusform>Beoordelen: %1 van %n keuzes…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped after %1 of %n choice(s)</source>
        <translation>
            <numerusform>Gestopt na %1 van %n keuze</numerusform>
            <numerusform>Gestopt na %1 van %n keuzes</numerusform>
        </translation>
    </message>
    <message>
        <source>No choices to judge yet</source>
        <translation>Nog geen keuzes te beoordelen</translation>
    </message>
    <message numerus="yes">
        <source>No mistakes in %n choice(s)</source>
        <translation>
            <numerusform>Geen fouten in %n keuze</numerusform>
            <numerusform>Geen fouten in %n keuzes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) out of %1</source>
        <translation>
            <numerusform>%n fout op %1</numerusform>
            <numerusform>%n fouten op %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Fouten</translation>
    </message>
    <message>
        <source>Luck of own cards</source>
        <translation>Geluk met eigen kaarten</translation>
    </message>
    <message>
        <source>Luck of the others&apos; cards</source>
        <translation>Andermans kaarten</translation>
    </message>
    <message>
        <source>The others&apos; play</source>
        <translation>Andermans spel</translation>
    </message>
    <message>
        <source>Between equals, the chance to win went from %1% to %2%. In percentage points:</source>
        <translation>Onder gelijken ging de winstkans van %1% naar %2%. In procentpunten:</translation>
    </message>
</context>
<context>
    <name>SeatNames</name>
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
        <source>Partner</source>
        <translation>Maat</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Gever</translation>
    </message>
    <message>
        <source>Computer player</source>
        <translation>Computerspeler</translation>
    </message>
</context>
<context>
    <name>SeatingWords</name>
    <message>
        <source>This side</source>
        <translation>Deze kant</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Tegenstander</translation>
    </message>
    <message>
        <source>On the left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Maat</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Somebody at this screen. Each name has its own progress.</source>
        <translation>Iemand aan dit scherm. Elke naam heeft zijn eigen vooruitgang.</translation>
    </message>
    <message>
        <source>%1, a computer player (%2). %3</source>
        <translation>%1, een computerspeler (%2). %3</translation>
    </message>
    <message>
        <source>Head to head: %1 %2, %3 %4</source>
        <translation>Onderling: %1 %2, %3 %4</translation>
    </message>
    <message>
        <source>You have not finished a game against this player yet.</source>
        <translation>Jullie hebben nog geen spel tegen elkaar uitgespeeld.</translation>
    </message>
    <message>
        <source>Your record against this player: %1 won, %2 lost</source>
        <translation>Jouw stand tegen deze speler: %1 gewonnen, %2 verloren</translation>
    </message>
    <message>
        <source>%1, a computer player. %2</source>
        <translation>%1, een computerspeler. %2</translation>
    </message>
    <message>
        <source>You have not finished a game against this player without help yet.</source>
        <translation>Jullie hebben nog geen spel zonder hulp tegen elkaar uitgespeeld.</translation>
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
    <name>StoredFile</name>
    <message>
        <source>It is larger than 1 MiB.</source>
        <translation>Het bestand is groter dan 1 MiB.</translation>
    </message>
    <message>
        <source>It is cut off or damaged in line %1.</source>
        <translation>De tekst is afgebroken of beschadigd op regel %1.</translation>
    </message>
    <message>
        <source>It is cut off or damaged.</source>
        <translation>Het is afgebroken of beschadigd.</translation>
    </message>
    <message>
        <source>It needs a newer Estaminet.</source>
        <translation>Er is een nieuwere Estaminet voor nodig.</translation>
    </message>
    <message>
        <source>It has the key “%1”, which does not belong there.</source>
        <translation>Het bevat de sleutel “%1”, die daar niet hoort.</translation>
    </message>
    <message>
        <source>Its “%1” must be a list.</source>
        <translation>“%1” moet een lijst zijn.</translation>
    </message>
    <message>
        <source>Its “%1” is missing or not possible.</source>
        <translation>De waarde “%1” ontbreekt of kan niet.</translation>
    </message>
    <message>
        <source>The date “%1” must be written as year, month and day, such as 2026-12-25.</source>
        <translation>De datum “%1” moet als jaar, maand en dag geschreven zijn, zoals 2026-12-25.</translation>
    </message>
    <message>
        <source>It has more than %L1 rounds.</source>
        <translation>Er zijn meer dan %L1 rondes.</translation>
    </message>
    <message>
        <source>The round is not possible.</source>
        <translation>De ronde kan niet.</translation>
    </message>
    <message>
        <source>game %1</source>
        <translation>spel %1</translation>
    </message>
    <message>
        <source>table %1</source>
        <translation>tafel %1</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>ronde %1</translation>
    </message>
</context>
<context>
    <name>StoryWords</name>
    <message>
        <source>The game so far</source>
        <translation>Het spel tot nu toe</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Een ogenblik…</translation>
    </message>
    <message>
        <source>No turning point yet</source>
        <translation>Nog geen keerpunt</translation>
    </message>
    <message>
        <source>The coach is going through the game to find its turning points.</source>
        <translation>De coach loopt het spel na om de keerpunten te vinden.</translation>
    </message>
    <message>
        <source>Nothing that can be told so far has tipped the game either way.</source>
        <translation>Niets van wat al verteld mag worden heeft het spel doen kantelen.</translation>
    </message>
    <message>
        <source>the %1</source>
        <extracomment>A card inside a sentence: &quot;the king of hearts&quot;.</extracomment>
        <translation>%1</translation>
    </message>
    <message>
        <source>You chose %1, but %2 was better.</source>
        <extracomment>A move is a card or a verb: &quot;the king of hearts&quot;, &quot;refusing&quot;, &quot;hearts as trumps&quot;.</extracomment>
        <translation>Je koos voor %1, maar %2 was beter.</translation>
    </message>
    <message>
        <source>%3 chose %1, but %2 was better.</source>
        <translation>%3 koos voor %1, maar %2 was beter.</translation>
    </message>
    <message>
        <source>Before this round your chance was %1.</source>
        <translation>Vóór deze ronde was je kans %1.</translation>
    </message>
    <message>
        <source>For %2, the chance before this round was %1.</source>
        <translation>Voor %2 was de kans vóór deze ronde %1.</translation>
    </message>
    <message>
        <source>Your chance to win goes from %1 to %2.</source>
        <translation>Je winstkans gaat van %1 naar %2.</translation>
    </message>
    <message>
        <source>For %3, the chance to win goes from %1 to %2.</source>
        <translation>Voor %3 gaat de winstkans van %1 naar %2.</translation>
    </message>
</context>
<context>
    <name>TableNames</name>
    <message>
        <source>Seat %1</source>
        <translation>Plaats %1</translation>
    </message>
    <message>
        <source>your partner</source>
        <comment>subject</comment>
        <translation>je maat</translation>
    </message>
    <message>
        <source>your opponent</source>
        <comment>subject</comment>
        <translation>je tegenstander</translation>
    </message>
    <message>
        <source>This supposes that %1 plays like a master.</source>
        <translation>Aangenomen dat %1 als een meester speelt.</translation>
    </message>
    <message>
        <source>This supposes that %1 play like masters.</source>
        <translation>Aangenomen dat %1 als meesters spelen.</translation>
    </message>
    <message>
        <source>the Apprentice</source>
        <translation>de Leerjongen</translation>
    </message>
    <message>
        <source>the Baker</source>
        <translation>de Bakker</translation>
    </message>
    <message>
        <source>the Postwoman</source>
        <translation>de Postbode</translation>
    </message>
    <message>
        <source>the Butcher</source>
        <translation>de Slager</translation>
    </message>
    <message>
        <source>the Farmer</source>
        <translation>de Boerin</translation>
    </message>
    <message>
        <source>the Brewer</source>
        <translation>de Brouwer</translation>
    </message>
    <message>
        <source>the Smith</source>
        <translation>de Smid</translation>
    </message>
    <message>
        <source>the Skipper</source>
        <translation>de Schipper</translation>
    </message>
    <message>
        <source>the Teacher</source>
        <translation>de Juffrouw</translation>
    </message>
    <message>
        <source>the Landlady</source>
        <translation>de Waardin</translation>
    </message>
    <message>
        <source>the Notary</source>
        <translation>de Notaris</translation>
    </message>
</context>
<context>
    <name>TableTalk</name>
    <message>
        <source>That will do.</source>
        <translation>Zo mag het.</translation>
    </message>
    <message>
        <source>There we are!</source>
        <translation>Ziezo!</translation>
    </message>
    <message>
        <source>Chalk it up.</source>
        <translation>Schrijf maar op.</translation>
    </message>
    <message>
        <source>Well played.</source>
        <translation>Goed gespeeld.</translation>
    </message>
    <message>
        <source>Oh, come on.</source>
        <translation>Ach, kom nou.</translation>
    </message>
    <message>
        <source>Next time.</source>
        <translation>Volgende keer.</translation>
    </message>
</context>
<context>
    <name>TroevenAdvice</name>
    <message>
        <source>%1 as trumps</source>
        <translation>%1 als troef</translation>
    </message>
    <message>
        <source>%1 are trumps · card points %2 to %3</source>
        <translation>%1 is troef · punten %2 tegen %3</translation>
    </message>
    <message>
        <source>Wins round</source>
        <extracomment>The heading of a narrow column, on up to two lines.</extracomment>
        <translation>Wint ronde</translation>
    </message>
    <message>
        <source>Card points</source>
        <comment>column</comment>
        <translation>Aantal punten</translation>
    </message>
    <message>
        <source>With open hands and perfect play by all four, the team&apos;s card points come to %1 after the move played, and to %2 after the other.</source>
        <translation>Spelen alle vier foutloos met open kaarten, dan komt de ploeg op %1 na de gespeelde zet, en op %2 na de andere.</translation>
    </message>
    <message>
        <source>No other move does better.</source>
        <translation>Geen andere zet doet het beter.</translation>
    </message>
    <message>
        <source>Best of all, with %1: %2.</source>
        <translation>Het allerbest, met %1: %2.</translation>
    </message>
    <message>
        <source>Where the unseen cards may lie</source>
        <translation>Waar de kaarten kunnen zitten</translation>
    </message>
    <message>
        <source>Chances in 100. Trumps to expect: %1.</source>
        <translation>Kansen op 100. Te verwachten troeven: %1.</translation>
    </message>
    <message>
        <source>Chances in 100. The others have no trumps.</source>
        <translation>Kansen op 100. De anderen hebben geen troef meer.</translation>
    </message>
</context>
<context>
    <name>TroevenKind</name>
    <message>
        <source>Troeven</source>
        <translation>Troeven</translation>
    </message>
    <message>
        <source>Two teams, trumps, and a paper tree.</source>
        <translation>Twee ploegen, troef en een boompje.</translation>
    </message>
    <message>
        <source>Trump calls made good</source>
        <translation>Troef gemaakt en gehaald</translation>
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
        <translation>Gelijkspel blijft staan</translation>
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
    <message>
        <source>Plays by rules of thumb, and forgets that a winner can be trumped.</source>
        <translation>Speelt volgens vuistregels en vergeet dat een hoge kaart getroefd kan worden.</translation>
    </message>
    <message>
        <source>Sees only the trick on the table, and trumps at the first chance.</source>
        <translation>Ziet alleen de slag op tafel en troeft bij de eerste kans.</translation>
    </message>
    <message>
        <source>Thinks ahead, but expects everybody to play like a novice.</source>
        <translation>Denkt vooruit, maar verwacht dat iedereen als een beginner speelt.</translation>
    </message>
    <message>
        <source>Forgets nothing and plays from experience, without working anything out.</source>
        <translation>Vergeet niets en speelt op ervaring, zonder iets uit te rekenen.</translation>
    </message>
    <message>
        <source>Opens from experience, then works out the last four tricks.</source>
        <translation>Opent op ervaring en rekent dan de laatste vier slagen uit.</translation>
    </message>
    <message>
        <source>Reads every card you play, thinks the whole round through, and plays to the score.</source>
        <translation>Leest elke kaart die je speelt, denkt de hele ronde door en speelt op de stand.</translation>
    </message>
    <message numerus="yes">
        <source>by %n branch(es)</source>
        <translation>
            <numerusform>met %n tak</numerusform>
            <numerusform>met %n takken</numerusform>
        </translation>
    </message>
    <message>
        <source>%1–%2 to go</source>
        <translation>nog %1–%2</translation>
    </message>
    <message>
        <source>Forgets which cards are gone, and saves trumps for rich tricks.</source>
        <translation>Vergeet welke kaarten eruit zijn en spaart troef voor vette slagen.</translation>
    </message>
    <message>
        <source>Remembers the last few tricks, and hurries to cash aces.</source>
        <translation>Onthoudt de laatste slagen en haalt de azen snel binnen.</translation>
    </message>
    <message>
        <source>Counts every card, but holds on to trumps too long.</source>
        <translation>Telt elke kaart, maar blijft te lang op troef zitten.</translation>
    </message>
    <message>
        <source>Has a good eye for a card, and attacks with trumps too early.</source>
        <translation>Heeft er kijk op, maar valt te vroeg aan met troef.</translation>
    </message>
    <message>
        <source>The call</source>
        <translation>Troef maken</translation>
    </message>
    <message>
        <source>The lead</source>
        <translation>Uitkomen</translation>
    </message>
    <message>
        <source>Trumping</source>
        <translation>Introeven</translation>
    </message>
    <message>
        <source>Giving points</source>
        <translation>Vetten</translation>
    </message>
    <message>
        <source>Discards</source>
        <translation>Afgooien</translation>
    </message>
</context>
<context>
    <name>TroevenLesson</name>
    <message>
        <source>Calling trumps</source>
        <translation>Troef maken</translation>
    </message>
    <message>
        <source>You hold three hearts, with the ace and the king. Choose hearts.</source>
        <translation>Je hebt drie harten, met het aas en de heer. Kies harten.</translation>
    </message>
    <message>
        <source>Now everybody has eight cards, and you lead. When a trump is led, whoever has one must play one. Click your ace of hearts to draw out theirs.</source>
        <translation>Nu heeft iedereen acht kaarten, en jij komt uit. Wordt er troef gevraagd, dan moet wie troef heeft die spelen. Klik op je hartenaas om hun troeven te trekken.</translation>
    </message>
    <message>
        <source>Start with the ace of hearts: nothing can beat the highest trump.</source>
        <translation>Begin met hartenaas: niets wint van de hoogste troef.</translation>
    </message>
    <message>
        <source>Card points</source>
        <translation>Kaartpunten</translation>
    </message>
    <message>
        <source>An ace is worth 4, and is safest early, while everybody still has its suit. Lead the ace of spades.</source>
        <translation>Een aas is 4 waard, en is vroeg het veiligst, zolang iedereen die kleur nog heeft. Kom uit met schoppenaas.</translation>
    </message>
    <message>
        <source>North saw your ace winning and added a king: 7 points in one trick. Now lead your only club. It is worth nothing, and you will be glad to be out of clubs.</source>
        <translation>Noord zag je aas winnen en gaf een heer mee: 7 punten in één slag. Kom nu uit met je enige klaveren. Die is niets waard, en je zult blij zijn dat je die kleur kwijt bent.</translation>
    </message>
    <message>
        <source>Lead the seven of clubs: losing it costs nothing.</source>
        <translation>Kom uit met klaverzeven: die verliezen kost niets.</translation>
    </message>
    <message>
        <source>East took that trick, and leads clubs again. You have none, so you may play anything. Win the queen with your smallest trump.</source>
        <translation>Oost haalde die slag, en komt weer met klaveren. Die heb je niet, dus je mag alles spelen. Pak de vrouw met je kleinste troef.</translation>
    </message>
    <message>
        <source>Hearts are trumps, and the nine is enough to beat any club.</source>
        <translation>Harten is troef, en de negen is genoeg om van elke klaveren te winnen.</translation>
    </message>
    <message>
        <source>Helping your partner</source>
        <translation>Je maat helpen</translation>
    </message>
    <message>
        <source>Keep your kings for better moments. Give up the lead cheaply, with the eight of spades.</source>
        <translation>Bewaar je heren voor een beter moment. Ga goedkoop van slag, met schoppenacht.</translation>
    </message>
    <message>
        <source>A king led now could be lost. Lead the eight of spades.</source>
        <translation>Een heer kun je nu kwijtraken. Kom uit met schoppenacht.</translation>
    </message>
    <message>
        <source>Your partner&apos;s ace is winning, and you play last. Partners share their points, so put as many as you can on this trick, without wasting a trump.</source>
        <translation>Het aas van je maat ligt voor, en jij speelt als laatste. Maten delen hun punten, dus leg er zoveel mogelijk op deze slag, zonder een troef te verspillen.</translation>
    </message>
    <message>
        <source>Give your partner the king of diamonds: 3 safe points for your team.</source>
        <translation>Geef je maat ruitenheer: 3 veilige punten voor jullie ploeg.</translation>
    </message>
    <message>
        <source>Follow or trump</source>
        <translation>Bekennen of troeven</translation>
    </message>
    <message>
        <source>The eight would lose the trick. Trump with the king of hearts, although you have a diamond.</source>
        <translation>Met de acht verlies je de slag. Troef met hartenheer, ook al heb je ruiten.</translation>
    </message>
    <message>
        <source>That makes 26 points, so the round is yours. Play your last card.</source>
        <translation>Dat zijn 26 punten, dus de ronde is voor jullie. Speel je laatste kaart.</translation>
    </message>
    <message>
        <source>Reading the tally</source>
        <translation>Het boompje lezen</translation>
    </message>
    <message>
        <source>Against the caller</source>
        <translation>Tegen de troefmaker</translation>
    </message>
    <message>
        <source>This time West has called spades, and leads the ace. You must play a trump, but you never have to play high. Lose as little as you can.</source>
        <translation>Nu heeft West schoppen troef gemaakt, en komt uit met het aas. Je moet troef spelen, maar hoog hoeft nooit. Verlies zo weinig mogelijk.</translation>
    </message>
    <message>
        <source>The king would give them 3 points. Play the nine of spades.</source>
        <translation>De heer zou hun 3 punten geven. Speel schoppennegen.</translation>
    </message>
    <message>
        <source>With the ace gone, the king that you saved is the highest trump. Take the queen.</source>
        <translation>Nu het aas weg is, is de heer die je bewaarde de hoogste troef. Pak de vrouw.</translation>
    </message>
    <message>
        <source>West may have more trumps, so collect your points early. Which card is best for that?</source>
        <translation>West heeft misschien nog meer troef, dus haal je punten vroeg binnen. Welke kaart is daar het best voor?</translation>
    </message>
    <message>
        <source>Lead the ace of hearts, while West probably still has a heart.</source>
        <translation>Kom uit met hartenaas, nu West waarschijnlijk nog harten heeft.</translation>
    </message>
    <message>
        <source>A second heart might be trumped. Try your nine of diamonds: North may have the ace.</source>
        <translation>Een tweede harten kan getroefd worden. Probeer je ruitennegen: misschien heeft Noord het aas.</translation>
    </message>
    <message>
        <source>Lead the nine of diamonds: it risks no points.</source>
        <translation>Kom uit met ruitennegen: daarmee riskeer je geen punten.</translation>
    </message>
    <message>
        <source>East&apos;s king is winning, and you have neither a diamond nor a trump. Which card can you spare?</source>
        <translation>De heer van Oost ligt voor, en je hebt geen ruiten en geen troef. Welke kaart kun je missen?</translation>
    </message>
    <message>
        <source>That would hand them points. The nine of clubs is worth nothing.</source>
        <translation>Daarmee geef je hun punten. Klavernegen is niets waard.</translation>
    </message>
    <message>
        <source>Clubs are led, and you have only one. The cards that you may not play are dimmed.</source>
        <translation>Er is klaveren gevraagd, en je hebt er maar één. De kaarten die je niet mag spelen zijn gedimd.</translation>
    </message>
    <message>
        <source>Your team has 24 points, so the round is safe. Try the king: the ace of hearts is gone.</source>
        <translation>Jullie hebben 24 punten, dus de ronde is binnen. Probeer de heer: hartenaas is weg.</translation>
    </message>
    <message>
        <source>Nothing is at stake any more. Try the king of hearts.</source>
        <translation>Er staat niets meer op het spel. Probeer hartenheer.</translation>
    </message>
    <message>
        <source>West had no hearts left, and trumped it. Play your last card.</source>
        <translation>West had geen harten meer, en troefde. Speel je laatste kaart.</translation>
    </message>
    <message>
        <source>When the callers lose</source>
        <translation>Als de troefmaker verliest</translation>
    </message>
    <message>
        <source>Calling trumps is a promise. West and East called and lost, so you get a ball and they get a new branch: 5 to go for you, 8 for them. At 20 points each, nobody would have scored.</source>
        <translation>Troef maken is een belofte. West en Oost maakten troef en verloren, dus jullie krijgen een bol en zij een nieuwe tak: nog 5 voor jullie, 8 voor hen. Bij 20 gelijk had niemand gescoord.</translation>
    </message>
    <message>
        <source>That is all of Troeven. In a real game, press H for a hint, R to review your play, and F1 for the rules.</source>
        <translation>Meer is het niet. Druk in een echt spel op H voor een tip, op R om je spel na te bespreken, en op F1 voor de regels.</translation>
    </message>
    <message>
        <source>The first cards</source>
        <translation>De eerste kaarten</translation>
    </message>
    <message>
        <source>Welcome to Troeven. North, across the table, is your “partner”, against West and East. Each “round” begins with a “deal”: one player hands out the cards.</source>
        <translation>Welkom bij Troeven. Noord, tegenover je, is je “maat”, tegen West en Oost. Elke “ronde” begint met “geven”: één speler deelt de kaarten uit.</translation>
    </message>
    <message>
        <source>One player puts down a card, which is to “lead”, and the others each add one. Those four cards are a “trick”. The highest takes it: ace, king, queen, jack, 10, 9, 8, 7.</source>
        <translation>Eén speler legt een kaart, dat heet “uitkomen”, en de anderen leggen er elk een bij. Die vier kaarten zijn een “slag”. De hoogste wint: aas, heer, vrouw, boer, 10, 9, 8, 7.</translation>
    </message>
    <message>
        <source>A card&apos;s symbol is its “suit”. As a rule you must “follow suit”: play a card of the suit that was led. If you have none, play another, which loses however high it is.</source>
        <translation>Het symbool van een kaart is haar “kleur”. In de regel moet je “bekennen”: de kleur van de eerste kaart spelen. Heb je die niet, speel dan een andere; die verliest, hoe hoog ze ook is.</translation>
    </message>
    <message>
        <source>But in each round one suit is “trumps”, and beats all the others. The player on the dealer&apos;s left is the “caller”, who chooses it after seeing only four cards.</source>
        <translation>Maar elke ronde is één kleur “troef”, en die wint van alle andere. Wie links van de gever zit is de “troefmaker”, en kiest die kleur na slechts vier kaarten.</translation>
    </message>
    <message>
        <source>You are the caller. Choose the suit that you have most of: clubs, diamonds, hearts or spades. If you are stuck, press “Hint”.</source>
        <translation>Jij bent de troefmaker. Kies de kleur waar je het meest van hebt: klaveren, ruiten, harten of schoppen. Weet je het niet, druk dan op “Tip”.</translation>
    </message>
    <message>
        <source>The trick is yours, and “Last trick” shows it again. Tricks count only for the “card points” in them: ace 4, king 3, queen 2, jack 1.</source>
        <translation>De slag is voor jou, en “Vorige slag” toont hem opnieuw. Een slag telt alleen voor de “kaartpunten” erin: aas 4, heer 3, vrouw 2, boer 1.</translation>
    </message>
    <message>
        <source>There are 40 card points in all, so 21 win the round. You have 4. Whoever takes a trick leads the next: lead your other card that is worth 4.</source>
        <translation>Er zijn 40 kaartpunten, dus 21 winnen de ronde. Je hebt er 4. Wie een slag haalt, komt daarna uit: speel je andere kaart van 4 punten.</translation>
    </message>
    <message>
        <source>Troeven has a twist: even when you could follow suit, you may play a trump instead. That is called “trumping”.</source>
        <translation>Dat is het eigene van Troeven: ook als je kunt bekennen, mag je een troef spelen. Dat heet “troeven”.</translation>
    </message>
    <message>
        <source>Your team has 20 points, and East&apos;s queen is winning. Take the trick.</source>
        <translation>Jullie hebben 20 punten, en de vrouw van Oost ligt voor. Pak de slag.</translation>
    </message>
    <message>
        <source>The paper on the right is the “tally”. Each team has seven lines on it, its “branches”, and a round won puts a dot, or “ball”, on one. Fill all yours to win the game.</source>
        <translation>Het papier rechts is het “boompje”. Elke ploeg heeft er zeven strepen, haar “takken”, en een gewonnen ronde zet op één ervan een “bol”. Vul al je takken om het spel te winnen.</translation>
    </message>
</context>
<context>
    <name>TroevenPad</name>
    <message>
        <source>Twenty all</source>
        <translation>Twintig gelijk</translation>
    </message>
    <message>
        <source>Kapot</source>
        <translation>Kapot</translation>
    </message>
    <message>
        <source>The winners took all eight tricks</source>
        <translation>De winnaars haalden alle acht slagen</translation>
    </message>
    <message>
        <source>Enter the points</source>
        <translation>Punten noteren</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 winnen</translation>
    </message>
    <message>
        <source>Card points for %1</source>
        <translation>Punten voor %1</translation>
    </message>
    <message>
        <source>All eight tricks hold all 40 card points.</source>
        <translation>In alle acht slagen zitten alle 40 punten.</translation>
    </message>
    <message>
        <source>%1 win the game.</source>
        <translation>%1 winnen het boompje.</translation>
    </message>
    <message>
        <source>Round %1: %2 deals, and %3 names trumps.</source>
        <translation>Ronde %1: %2 geeft, en %3 maakt troef.</translation>
    </message>
    <message>
        <source>A tie is carried: one more ball.</source>
        <translation>Gelijkspel blijft staan: een bol extra.</translation>
    </message>
    <message>
        <source>Twenty all, carried</source>
        <translation>Twintig gelijk, blijft staan</translation>
    </message>
    <message numerus="yes">
        <source>%n ball(s)</source>
        <translation>
            <numerusform>%n bol</numerusform>
            <numerusform>%n bollen</numerusform>
        </translation>
    </message>
    <message>
        <source>a branch for the callers</source>
        <translation>een tak voor de troefmakers</translation>
    </message>
    <message>
        <source>Branches left</source>
        <translation>Takken over</translation>
    </message>
</context>
<context>
    <name>TroevenPosition</name>
    <message>
        <source>Our branches left</source>
        <translation>Onze kale takken</translation>
    </message>
    <message>
        <source>Their branches left</source>
        <translation>Hun kale takken</translation>
    </message>
    <message>
        <source>Type: 7S KS hearts 5-3</source>
        <translation>Typ: 7S HS harten 5-3</translation>
    </message>
    <message>
        <source>Your team&apos;s card points at the end, if all four see every card and play perfectly:</source>
        <translation>De punten van je ploeg aan het eind, als alle vier alle kaarten zien en perfect spelen:</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>TroevenReasons</name>
    <message>
        <source>Why not the %1?</source>
        <translation>Waarom niet %1?</translation>
    </message>
    <message>
        <source>Why not %1?</source>
        <translation>Waarom geen %1?</translation>
    </message>
    <message>
        <source>Among good players you would call %1.</source>
        <translation>Onder goede spelers zou je %1 troef maken.</translation>
    </message>
    <message>
        <source>Good players would trump it more often: against them you would play the %1.</source>
        <translation>Goede spelers zouden vaker troeven: tegen hen zou je %1 spelen.</translation>
    </message>
    <message>
        <source>Among good players you would play the %1.</source>
        <translation>Onder goede spelers zou je %1 spelen.</translation>
    </message>
    <message>
        <source>Call %1: it is your longest suit.</source>
        <translation>Maak %1 troef: dat is je langste kleur.</translation>
    </message>
    <message>
        <source>Call %1: you hold more of them than of %2.</source>
        <translation>Maak %1 troef: daar heb je er meer van dan van %2.</translation>
    </message>
    <message>
        <source>Call %1: you hold as many %2, but these are higher.</source>
        <translation>Maak %1 troef: je hebt evenveel %2, maar die zijn lager.</translation>
    </message>
    <message>
        <source>Call %1, though it is close: %2 are about as good.</source>
        <translation>Maak %1 troef, al scheelt het weinig: %2 is ongeveer even goed.</translation>
    </message>
    <message>
        <source>Call %1: with this hand they win the round more often than %2.</source>
        <translation>Maak %1 troef: met deze hand win je dan vaker dan met %2.</translation>
    </message>
    <message>
        <source>The %1 is the only card that you may play.</source>
        <translation>Je mag alleen %1 spelen.</translation>
    </message>
    <message>
        <source>The round is decided, so any card will do: play the %1.</source>
        <translation>De ronde is beslist, dus elke kaart is goed: speel %1.</translation>
    </message>
    <message>
        <source>Any card will do here: play the %1.</source>
        <translation>Hier is elke kaart goed: speel %1.</translation>
    </message>
    <message>
        <source>Play the %1, though it is close: the %2 is about as good.</source>
        <translation>Speel %1, al scheelt het weinig: %2 is ongeveer even goed.</translation>
    </message>
    <message>
        <source>Play the %1: it should bring more card points than the %2.</source>
        <translation>Speel %1: dat levert waarschijnlijk meer punten op dan %2.</translation>
    </message>
    <message>
        <source>Play the %1 and aim for a tie: the %2 loses the round too often.</source>
        <translation>Speel %1 en mik op gelijkspel: met %2 verlies je de ronde te vaak.</translation>
    </message>
    <message>
        <source>Play the %1: it gives a better chance of taking all eight tricks.</source>
        <translation>Speel %1: zo heb je meer kans op alle acht slagen.</translation>
    </message>
    <message>
        <source>Play the %1: it gives a better chance of one trick, and so of escaping kapot.</source>
        <translation>Speel %1: zo heb je meer kans op een slag, en ga je niet kapot.</translation>
    </message>
    <message>
        <source>Play the %1: with it, this trick wins you the round.</source>
        <translation>Speel %1: dan win je met deze slag de ronde.</translation>
    </message>
    <message>
        <source>Draw their trumps: lead the %1.</source>
        <translation>Trek hun troeven: kom uit met %1.</translation>
    </message>
    <message>
        <source>Draw their trumps with the %1, so that your %3 is safer.</source>
        <translation>Trek troef met %1, dan is je %3 veiliger.</translation>
    </message>
    <message>
        <source>Draw trumps with the %1: it cannot be beaten, and the %2 can.</source>
        <translation>Trek troef met %1: daar kan niemand overheen, over %2 wel.</translation>
    </message>
    <message>
        <source>Draw trumps with the %1, and keep the %2, which a higher trump could catch.</source>
        <translation>Trek troef met %1, en houd %2 vast: een hogere troef kan die vangen.</translation>
    </message>
    <message>
        <source>Lead the %1: a trump lead would probably draw only your partner&apos;s.</source>
        <translation>Kom uit met %1: met troef trek je waarschijnlijk alleen die van je maat.</translation>
    </message>
    <message>
        <source>Cash the %1 now, while it will probably get through.</source>
        <translation>Haal %1 nu binnen, nu die waarschijnlijk nog doorkomt.</translation>
    </message>
    <message>
        <source>Lead the %1: your partner will probably trump it.</source>
        <translation>Kom uit met %1: je maat zal waarschijnlijk troeven.</translation>
    </message>
    <message>
        <source>Lead the %1 to your partner, who will probably take the trick.</source>
        <translation>Speel %1 naar je maat: die haalt waarschijnlijk de slag.</translation>
    </message>
    <message>
        <source>Lead the %1 to drive out the %3, and set up your %4.</source>
        <translation>Kom uit met %1 om %3 eruit te halen, en je %4 vrij te spelen.</translation>
    </message>
    <message>
        <source>Lead the %1: a lead in %4 would hand them more points.</source>
        <translation>Kom uit met %1: met %4 geef je hun meer punten.</translation>
    </message>
    <message>
        <source>Bank the %1 now: if you keep it, they may well capture it.</source>
        <translation>Haal %1 nu binnen: later kunnen ze die best vangen.</translation>
    </message>
    <message>
        <source>This trick is your partner&apos;s: give it the points of the %1.</source>
        <translation>Deze slag is voor je maat: smeer %1.</translation>
    </message>
    <message>
        <source>Your partner will probably take this trick: give it the points of the %1.</source>
        <translation>Je maat haalt deze slag waarschijnlijk: smeer %1.</translation>
    </message>
    <message>
        <source>Put in the %1: your partner is still to play, and will probably take the trick.</source>
        <translation>Smeer %1: je maat moet nog spelen, en haalt waarschijnlijk de slag.</translation>
    </message>
    <message>
        <source>Take over with the %1: your partner&apos;s card is too easily beaten.</source>
        <translation>Neem over met %1: de kaart van je maat is te makkelijk te kloppen.</translation>
    </message>
    <message>
        <source>Go over with the %1: the points in this trick are worth it.</source>
        <translation>Ga eroverheen met %1: de punten in deze slag zijn het waard.</translation>
    </message>
    <message>
        <source>Trump with the %1: the points in this trick are worth it.</source>
        <translation>Troef met %1: de punten in deze slag zijn het waard.</translation>
    </message>
    <message>
        <source>Trump low, with the %1: the %2 may well be overtrumped.</source>
        <translation>Troef laag, met %1: %2 kan best overtroefd worden.</translation>
    </message>
    <message>
        <source>Play the %1: it should take the trick, and get you the lead.</source>
        <translation>Speel %1: daarmee haal je waarschijnlijk de slag, en mag je uitkomen.</translation>
    </message>
    <message>
        <source>Go in with the %1: the %2 is too easily beaten.</source>
        <translation>Zet %1 in: %2 is te makkelijk te kloppen.</translation>
    </message>
    <message>
        <source>Play the %1 and leave the trick to your partner: save the %2.</source>
        <translation>Speel %1 en laat de slag aan je maat: bewaar %2.</translation>
    </message>
    <message>
        <source>The %1 should be enough here: save the %2 for another trick.</source>
        <translation>Hier is %1 waarschijnlijk genoeg: bewaar %2 voor een andere slag.</translation>
    </message>
    <message>
        <source>Throw the %1: the trick is theirs, so do not give them the %2.</source>
        <translation>Gooi %1 weg: de slag is voor hen, dus geef %2 niet mee.</translation>
    </message>
    <message>
        <source>Throw the %1: the trick is probably theirs, so do not give them the %2.</source>
        <translation>Gooi %1 weg: de slag is waarschijnlijk voor hen, dus geef %2 niet mee.</translation>
    </message>
    <message>
        <source>Play the %1: your partner may yet lose this trick, so do not risk the %2.</source>
        <translation>Speel %1: je maat kan deze slag nog verliezen, dus waag %2 niet.</translation>
    </message>
    <message>
        <source>Play the %1 and hold back the %2, which may well be trumped now.</source>
        <translation>Speel %1 en houd %2 vast: die kan nu best getroefd worden.</translation>
    </message>
    <message>
        <source>Play the %1 and hold back the %2, which may well be beaten now.</source>
        <translation>Speel %1 en houd %2 vast: daar kan nu best iemand overheen.</translation>
    </message>
    <message>
        <source>Play the %1: it will probably cost them a trump.</source>
        <translation>Speel %1: dat kost hun waarschijnlijk een troef.</translation>
    </message>
    <message>
        <source>Play the %1: it either banks its points, or costs them a trump.</source>
        <translation>Speel %1: je haalt die punten binnen, of het kost hun een troef.</translation>
    </message>
    <message>
        <source>Shed the %1, your last of that suit, and keep your trumps.</source>
        <translation>Gooi %1 weg, je laatste van die kleur, en houd je troeven vast.</translation>
    </message>
    <message>
        <source>Shed the %1, your last of that suit: then you may throw what you like on %4.</source>
        <translation>Speel %1, je laatste van die kleur: daarna mag je op %4 alles bijgooien.</translation>
    </message>
    <message>
        <source>Play the %1, and keep your trump, the %2, for a better trick.</source>
        <translation>Speel %1, en bewaar je troef, %2, voor een betere slag.</translation>
    </message>
    <message>
        <source>Play the %1 and keep the %2, which should do more in a later trick.</source>
        <translation>Speel %1 en bewaar %2: daar heb je later waarschijnlijk meer aan.</translation>
    </message>
    <message>
        <source>Play the %1, and keep the %2 to guard your %3.</source>
        <translation>Speel %1, en houd %2 vast om je %3 te dekken.</translation>
    </message>
    <message>
        <source>Play the %1 and keep the %2, whose points have a better chance later.</source>
        <translation>Speel %1 en bewaar %2: die punten maken later meer kans.</translation>
    </message>
    <message>
        <source>Let the %1 go: you would probably lose it anyway.</source>
        <translation>Laat %1 maar gaan: die raak je waarschijnlijk toch kwijt.</translation>
    </message>
    <message>
        <source>Play the %1 and let the lead go: playing last helps to bring your %3 home.</source>
        <translation>Speel %1 en laat hen uitkomen: in de achterhand krijg je je %3 beter binnen.</translation>
    </message>
    <message>
        <source>Lead the %1: it should win, and keep you the lead.</source>
        <translation>Kom uit met %1: daarmee blijf je waarschijnlijk aan slag.</translation>
    </message>
    <message>
        <source>Play the %1: it gives your %3 a better chance to get home.</source>
        <translation>Speel %1: zo heb je meer kans om je %3 binnen te halen.</translation>
    </message>
    <message>
        <source>Play the %1: it gives your %3 a better chance of a trick.</source>
        <translation>Speel %1: zo maakt je %3 meer kans op een slag.</translation>
    </message>
    <message>
        <source>Play the %1, and keep the %2 to catch the %3.</source>
        <translation>Speel %1, en bewaar %2 om %3 te vangen.</translation>
    </message>
    <message>
        <source>Play the %1: it does better than the %2 in the likely deals, for no one reason.</source>
        <translation>Speel %1: dat loopt meestal beter af dan %2, al zit het niet in één ding.</translation>
    </message>
    <message>
        <source>Cash the %1 now: the other team cannot take it.</source>
        <translation>Haal %1 nu binnen: de andere ploeg kan er niet overheen.</translation>
    </message>
</context>
<context>
    <name>TroevenRulesText</name>
    <message numerus="yes">
        <source>Each team starts with %n bare branch(es), and the first with none left wins the game.</source>
        <translation>
            <numerusform>Elke ploeg begint met %n kale tak, en de eerste die er geen meer heeft wint het spel.</numerusform>
            <numerusform>Elke ploeg begint met %n kale takken, en de eerste die er geen meer heeft wint het spel.</numerusform>
        </translation>
    </message>
    <message>
        <source>The team with more card points puts a ball on one of its branches. If the caller&apos;s team loses, it also gets a new branch.</source>
        <translation>De ploeg met de meeste punten zet een bol op een van haar takken. Verliest de ploeg van de troefmaker, dan krijgt die er ook een tak bij.</translation>
    </message>
    <message>
        <source>At 20–20 nobody scores, and the next winners get one more ball.</source>
        <translation>Bij 20–20 scoort niemand, en krijgen de volgende winnaars een bol extra.</translation>
    </message>
    <message>
        <source>At 20–20 nobody scores.</source>
        <translation>Bij 20–20 scoort niemand.</translation>
    </message>
    <message>
        <source>Taking all eight tricks is kapot, and wins one more ball.</source>
        <translation>Alle acht slagen halen is kapot, en levert een bol extra op.</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>De kaarten</translation>
    </message>
    <message>
        <source>Four play in two teams, with partners facing each other. The pack holds 40 card points, and the team that takes 21 wins the round.</source>
        <translation>Vier spelers vormen twee ploegen, met de maten tegenover elkaar. Er zijn 40 kaartpunten, en de ploeg die er 21 haalt wint de ronde.</translation>
    </message>
    <message>
        <source>From highest to lowest. The ace is worth 4, the king 3, the queen 2, the jack 1, and the others nothing.</source>
        <translation>Van hoog naar laag. Het aas is 4 waard, de heer 3, de vrouw 2, de boer 1, en de andere niets.</translation>
    </message>
    <message>
        <source>Calling trumps</source>
        <translation>Troef maken</translation>
    </message>
    <message>
        <source>The player on the dealer&apos;s left is the caller, and names any suit as trumps after seeing only four cards. Then everybody is dealt up to eight. The deal passes to the left.</source>
        <translation>De speler links van de gever is de troefmaker, en kiest een kleur als troef na maar vier kaarten te hebben gezien. Daarna krijgt iedereen er acht. Het geven schuift door naar links.</translation>
    </message>
    <message>
        <source>Follow or trump</source>
        <translation>Bekennen of troeven</translation>
    </message>
    <message>
        <source>The caller leads. If you hold the suit led, you must play that suit or a trump: you may trump even when you could follow. Without the suit led, play anything. You never have to beat a card.</source>
        <translation>De troefmaker komt uit. Heb je de gevraagde kleur, dan speel je die kleur of een troef: je mag troeven, ook als je kunt bekennen. Heb je die kleur niet, dan speel je wat je wilt. Je hoeft nooit over een kaart heen.</translation>
    </message>
    <message>
        <source>The highest trump takes the trick, or else the highest card of the suit led. Its player leads next.</source>
        <translation>De hoogste troef haalt de slag, of anders de hoogste kaart van de gevraagde kleur. Wie die speelde, komt daarna uit.</translation>
    </message>
    <message>
        <source>Hearts are trumps, and clubs are led. The king wins: the ace is of another suit.</source>
        <translation>Harten is troef, en er is klaveren gevraagd. De heer wint: het aas is van een andere kleur.</translation>
    </message>
    <message>
        <source>Here the smallest trump beats the ace, and takes 9 points.</source>
        <translation>Hier wint de kleinste troef van het aas, en haalt 9 punten.</translation>
    </message>
    <message>
        <source>The tally</source>
        <translation>Het boompje</translation>
    </message>
    <message>
        <source>We have won two rounds. They called trumps in one of them, and got a new branch.</source>
        <translation>Wij hebben twee rondes gewonnen. In een ervan maakten zij troef, en kregen een tak erbij.</translation>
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
        <source>Where it comes from</source>
        <translation>Waar het vandaan komt</translation>
    </message>
    <message>
        <source>Troeven is Dutch for “trumps”, and is played in Limburg, in the south of the Netherlands. It is a form of the Belgian game Couillon, or Kwajongen. A game with the same card points was recorded in Strasbourg in 1637.</source>
        <translation>Troeven wordt gespeeld in Nederlands Limburg. Het is een vorm van het Belgische kwajongen, of couillon. Een spel met dezelfde kaartpunten werd in 1637 in Straatsburg opgetekend.</translation>
    </message>
    <message>
        <source>A trick is one card from each player. To play the first of them is to lead.</source>
        <translation>Een slag is één kaart van elke speler. Wie de eerste speelt, komt uit.</translation>
    </message>
</context>
<context>
    <name>TroevenTactics</name>
    <message>
        <source>Drawing trumps</source>
        <translation>Troef trekken</translation>
    </message>
    <message>
        <source>Anybody may trump at any time, so no ace is safe while the others hold trumps. This round shows how to make your points safe, and when a trump is well spent.</source>
        <translation>Iedereen mag altijd troeven, dus geen aas is veilig zolang de anderen troef hebben. Deze ronde laat zien hoe je punten veiligstelt, en wanneer een troef goed besteed is.</translation>
    </message>
    <message>
        <source>Three small clubs. In trumps, length counts for more than height: call clubs.</source>
        <translation>Drie kleine klaveren. Bij troef telt lengte meer dan hoogte: maak klaveren troef.</translation>
    </message>
    <message>
        <source>Choose clubs.</source>
        <translation>Kies klaveren.</translation>
    </message>
    <message>
        <source>Your ace and king of hearts are tempting, but one trump would take them. Lead a small trump first: it costs no points, and each opponent must give one up.</source>
        <translation>Hartenaas en hartenheer lokken, maar één troef pakt ze af. Kom eerst uit met een kleine troef: dat kost geen punten, en elke tegenstander moet er een inleveren.</translation>
    </message>
    <message>
        <source>Draw trumps before you cash your points. Lead the nine of clubs.</source>
        <translation>Trek troef voor je je punten binnenhaalt. Kom uit met klavernegen.</translation>
    </message>
    <message>
        <source>When to trump</source>
        <translation>Wanneer troeven</translation>
    </message>
    <message>
        <source>You may trump, but your partner&apos;s king is winning, and West could trump higher than you. Follow with the seven.</source>
        <translation>Je mag troeven, maar de heer van je maat ligt voor, en West kan overtroeven. Beken met de zeven.</translation>
    </message>
    <message>
        <source>Keep your trumps. Play the seven of spades.</source>
        <translation>Hou je troeven. Speel schoppenzeven.</translation>
    </message>
    <message>
        <source>West has spent the king of trumps. Now you play last, so nobody can trump after you. Use that.</source>
        <translation>West is troefheer kwijt. Nu zit jij achteraan, dus na jou kan niemand troeven. Maak daar gebruik van.</translation>
    </message>
    <message>
        <source>Last in a trick, points are safe. Play the king of hearts, and keep the ace.</source>
        <translation>Achteraan zijn punten veilig. Speel hartenheer, en hou het aas.</translation>
    </message>
    <message>
        <source>Five trumps have gone, and you hold two. The ace is still out. How do you get rid of it?</source>
        <translation>Vijf troeven zijn eruit, en jij hebt er twee. Het aas zit er nog. Hoe krijg je dat eruit?</translation>
    </message>
    <message>
        <source>Lead the ten of clubs: the ace must fall, and your jack is then the last trump.</source>
        <translation>Kom uit met klavertien: het aas moet vallen, en je boer is dan de laatste troef.</translation>
    </message>
    <message>
        <source>East&apos;s queen is worth 2 points, and your partner is still to play. Is that worth your last trump?</source>
        <translation>De vrouw van Oost is 2 punten waard, en je maat moet nog. Is dat je laatste troef waard?</translation>
    </message>
    <message>
        <source>Save it for a richer trick. Play the eight of spades.</source>
        <translation>Bewaar hem voor een vettere slag. Speel schoppenacht.</translation>
    </message>
    <message>
        <source>Feeding your partner</source>
        <translation>Vetten voor je maat</translation>
    </message>
    <message>
        <source>North&apos;s ten is the last spade, and only you have a trump, so this trick is sure. Feed it the points that you could not win yourself: the queen.</source>
        <translation>De tien van Noord is de laatste schoppen, en alleen jij hebt nog troef: deze slag is binnen. Leg er de punten op die je zelf niet haalt: de vrouw.</translation>
    </message>
    <message>
        <source>The ace of diamonds would take your queen later. Give it to North now.</source>
        <translation>Ruitenaas zou je vrouw later pakken. Geef haar nu aan Noord.</translation>
    </message>
    <message>
        <source>There are 7 points on the table, and East&apos;s ace is winning. This is what you waited for.</source>
        <translation>Er liggen 7 punten, en het aas van Oost ligt voor. Hier heb je op gewacht.</translation>
    </message>
    <message>
        <source>Trump with the jack of clubs.</source>
        <translation>Troef met klaverboer.</translation>
    </message>
    <message>
        <source>With no trumps left, your ace is safe at last.</source>
        <translation>Alle troeven zijn eruit, dus je aas is eindelijk veilig.</translation>
    </message>
    <message>
        <source>29 points, from three small trumps. Draw trumps, keep the last for a rich trick, and feed your partner&apos;s sure ones. The puzzles under Progress have more to practise on.</source>
        <translation>29 punten, met drie kleine troeven. Trek troef, bewaar de laatste voor een vette slag, en vet de zekere slagen van je maat. Oefen verder met de puzzels onder Vooruitgang.</translation>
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
        <translation>Beken %1, of speel troef</translation>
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
        <translation>Maak troef</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>Aan de beurt</translation>
    </message>
    <message>
        <source>To call</source>
        <translation>Maakt troef</translation>
    </message>
    <message>
        <source>Name trumps from these four cards</source>
        <translation>Maak troef op deze vier kaarten</translation>
    </message>
    <message>
        <source>Lead any card</source>
        <translation>Jij komt uit</translation>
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
        <translation>Beken %1</translation>
    </message>
    <message>
        <source>Follow %1, or trump</source>
        <translation>Beken %1, of troef</translation>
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
    <message>
        <source>%1. It is winning the trick.</source>
        <translation>%1. Deze kaart ligt voor in de slag.</translation>
    </message>
</context>
<context>
    <name>TrucAdvice</name>
    <message>
        <source>Folding</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Asking for a redeal</source>
        <translation>Nieuwe kaarten vragen</translation>
    </message>
    <message>
        <source>Raising</source>
        <translation>Verhogen</translation>
    </message>
    <message>
        <source>“My remainder”</source>
        <translation>“Mijn rest”</translation>
    </message>
    <message>
        <source>Accepting</source>
        <translation>Aannemen</translation>
    </message>
    <message>
        <source>Refusing</source>
        <translation>Weigeren</translation>
    </message>
    <message>
        <source>Stake %1</source>
        <translation>Inzet %1</translation>
    </message>
    <message>
        <source>How often</source>
        <extracomment>The heading of a narrow column, on up to two lines.</extracomment>
        <translation>Hoe vaak</translation>
    </message>
    <message>
        <source>same</source>
        <extracomment>In a narrow column: &quot;same&quot; is for a move that comes to the same as the one above.</extracomment>
        <translation>idem</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nooit</translation>
    </message>
    <message>
        <source>A master mixes these moves, so that the hand cannot be read.</source>
        <translation>Een meester wisselt deze zetten af, zodat zijn hand niet te lezen is.</translation>
    </message>
    <message>
        <source>Only a guess: a master would hardly have played this way.</source>
        <translation>Maar een gok: een meester had bijna nooit zo gespeeld.</translation>
    </message>
    <message>
        <source>This request is a bluff</source>
        <translation>Deze vraag is bluf</translation>
    </message>
    <message>
        <source>Chance needed to accept</source>
        <translation>Kans nodig om aan te nemen</translation>
    </message>
    <message>
        <source>Only a guess: %1 hardly ever plays this way.</source>
        <translation>Maar een gok: %1 speelt bijna nooit zo.</translation>
    </message>
    <message>
        <source>The chance of each card, from how %1 has played and bet.</source>
        <translation>De kans op elke kaart, naar hoe %1 heeft gespeeld en geboden.</translation>
    </message>
    <message>
        <source>Your chance on the cards alone</source>
        <translation>Je kans op de kaarten alleen</translation>
    </message>
    <message>
        <source>Your chance with a bluff</source>
        <translation>Je kans met bluf</translation>
    </message>
    <message>
        <source>What %1 may hold</source>
        <translation>Wat %1 kan hebben</translation>
    </message>
</context>
<context>
    <name>TrucKind</name>
    <message>
        <source>Le Truc</source>
        <translation>Le Truc</translation>
    </message>
    <message>
        <source>Two players, three cards, all bluff.</source>
        <translation>Twee spelers, drie kaarten, één en al bluf.</translation>
    </message>
    <message>
        <source>Raises that paid</source>
        <translation>Verhogingen die loonden</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Ladder</translation>
    </message>
    <message>
        <source>The stakes that raises climb through.</source>
        <translation>De stappen waarin de inzet stijgt.</translation>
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
        <translation>Wat weigeren kost. Passen kost altijd alleen de ronde.</translation>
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
    <message>
        <source>Knows the odds, but bluffs too often and seldom believes you.</source>
        <translation>Kent de kansen, maar bluft te vaak en gelooft je zelden.</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Verhogen</translation>
    </message>
    <message>
        <source>Say “My remainder”</source>
        <translation>“Mijn rest” zeggen</translation>
    </message>
    <message>
        <source>Ask for a redeal</source>
        <translation>Nieuwe kaarten vragen</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aannemen</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Weigeren</translation>
    </message>
    <message>
        <source>Fold, where that is an answer</source>
        <translation>Passen, als dat een antwoord is</translation>
    </message>
    <message>
        <source>Saves the high cards for later, and takes almost any raise.</source>
        <translation>Spaart de hoge kaarten voor later en gaat met bijna elke verhoging mee.</translation>
    </message>
    <message>
        <source>Counts the high cards, raises only on a strong hand, and never bluffs.</source>
        <translation>Telt de hoge kaarten, verhoogt alleen met een sterke hand en bluft nooit.</translation>
    </message>
    <message>
        <source>Weighs the odds against the score, and bluffs now and then.</source>
        <translation>Weegt de kansen af tegen de stand en bluft af en toe.</translation>
    </message>
    <message>
        <source>Cannot be beaten in the long run, however you play.</source>
        <translation>Op den duur niet te kloppen, hoe je ook speelt.</translation>
    </message>
    <message>
        <source>A master who learns your habits, from game to game, and leans on them.</source>
        <translation>Een meester die je gewoonten van spel tot spel leert kennen, en erop inspeelt.</translation>
    </message>
    <message>
        <source>Likes to raise a good hand, and gives up too easily, until you ask too often.</source>
        <translation>Verhoogt graag met een goede hand, en past te snel, tot je te vaak vraagt.</translation>
    </message>
    <message>
        <source>Raise or not</source>
        <translation>Verhogen of niet</translation>
    </message>
    <message>
        <source>Accept or not</source>
        <translation>Aannemen of niet</translation>
    </message>
    <message>
        <source>Missed raises</source>
        <translation>Gemiste verhogingen</translation>
    </message>
    <message>
        <source>Wrong raises</source>
        <translation>Onterecht verhoogd</translation>
    </message>
    <message>
        <source>Wrong accepts</source>
        <translation>Onterecht aangenomen</translation>
    </message>
    <message>
        <source>Wrong refusals</source>
        <translation>Onterecht geweigerd</translation>
    </message>
    <message>
        <source>Card order</source>
        <translation>Volgorde van de kaarten</translation>
    </message>
    <message>
        <source>Redeals</source>
        <translation>Opnieuw geven</translation>
    </message>
    <message>
        <source>Bluffing with a weak hand</source>
        <translation>Bluffen met zwakke kaarten</translation>
    </message>
    <message>
        <source>Accepting a request</source>
        <translation>Een verhoging aannemen</translation>
    </message>
    <message>
        <source>What the solution teaches</source>
        <translation>Wat de oplossing leert</translation>
    </message>
</context>
<context>
    <name>TrucLesson</name>
    <message>
        <source>Folding would give North the round.</source>
        <translation>Passen zou Noord de ronde geven.</translation>
    </message>
    <message>
        <source>A raise asks to play for more points. Not now.</source>
        <translation>Verhogen is vragen om voor meer punten te spelen. Nu niet.</translation>
    </message>
    <message>
        <source>That would stake the whole game on this round.</source>
        <translation>Daarmee zet je het hele spel op deze ronde.</translation>
    </message>
    <message>
        <source>The order of the cards</source>
        <translation>De volgorde van de kaarten</translation>
    </message>
    <message>
        <source>Only a seven or an eight beats an ace. Play your eight.</source>
        <translation>Alleen een zeven of een acht wint van een aas. Speel je acht.</translation>
    </message>
    <message>
        <source>Spoiled tricks</source>
        <translation>Bedorven slagen</translation>
    </message>
    <message>
        <source>Lead the king, and keep the seven for later.</source>
        <translation>Speel de heer, en bewaar de zeven voor later.</translation>
    </message>
    <message>
        <source>The seven is the strongest card, and there may be no third trick to save it for.</source>
        <translation>De zeven is de sterkste kaart, en misschien komt er geen derde slag om hem voor te bewaren.</translation>
    </message>
    <message>
        <source>The spoiled trick is yours too, and the last cards stay hidden. It works both ways: take the first trick, and spoiling either of the others wins you the round.</source>
        <translation>De bedorven slag is ook voor jou, en de laatste kaarten blijven dicht. Andersom werkt het ook: haal de eerste slag, en je wint de ronde door een van de andere te bederven.</translation>
    </message>
    <message>
        <source>Raising</source>
        <translation>Verhogen</translation>
    </message>
    <message>
        <source>Ask first, and play afterwards: press “Raise to 2”.</source>
        <translation>Eerst vragen, dan spelen: druk op “Verhogen naar 2”.</translation>
    </message>
    <message>
        <source>You have the first trick and a seven, which nothing beats. You may raise again before each card, and the next step is a big one: raise to 6.</source>
        <translation>Je hebt de eerste slag en een zeven, waar niets van wint. Voor elke kaart mag je weer verhogen, en de volgende stap is groot: verhoog naar 6.</translation>
    </message>
    <message>
        <source>You cannot lose this round, so ask for more: press “Raise to 6”.</source>
        <translation>Je kunt deze ronde niet verliezen, dus vraag meer: druk op “Verhogen naar 6”.</translation>
    </message>
    <message>
        <source>North refuses. A refusal ends the round at once, and the asker scores the stake as it stood: 2 points for you.</source>
        <translation>Noord weigert. Een weigering beëindigt de ronde meteen, en wie vroeg scoort de inzet die er stond: 2 punten voor jou.</translation>
    </message>
    <message>
        <source>A bad hand</source>
        <translation>Slechte kaarten</translation>
    </message>
    <message>
        <source>These cards will lose to almost anything. Press “Ask for a redeal”.</source>
        <translation>Deze kaarten verliezen van bijna alles. Druk op “Nieuwe kaarten vragen”.</translation>
    </message>
    <message>
        <source>Now North raises. Accept, and you play for 2. Refuse, and North scores 1. What is your hand worth?</source>
        <translation>Nu verhoogt Noord. Neem je aan, dan speel je voor 2. Weiger je, dan scoort Noord 1. Wat zijn je kaarten waard?</translation>
    </message>
    <message>
        <source>With a ten and a nine left you would very likely lose 2 points. Refuse, and lose only 1.</source>
        <translation>Met nog een tien en een negen verlies je vrijwel zeker 2 punten. Weiger, en verlies er maar 1.</translation>
    </message>
    <message>
        <source>Bluffing</source>
        <translation>Bluffen</translation>
    </message>
    <message>
        <source>Only your ace beats the king.</source>
        <translation>Alleen je aas wint van de heer.</translation>
    </message>
    <message>
        <source>What you have left is rubbish, but North cannot see that. North only sees that you took the first trick and want to play for more. Raise!</source>
        <translation>Wat je nog hebt is rommel, maar dat ziet Noord niet. Noord ziet alleen dat je de eerste slag haalde en voor meer wilt spelen. Verhoog!</translation>
    </message>
    <message>
        <source>Played out, these cards will probably lose. Bluff: press “Raise to 2”.</source>
        <translation>Uitgespeeld verliezen deze kaarten waarschijnlijk. Bluf: druk op “Verhogen naar 2”.</translation>
    </message>
    <message>
        <source>“My remainder”</source>
        <translation>“Mijn rest”</translation>
    </message>
    <message>
        <source>You cannot lose, so go for everything: press “My remainder”.</source>
        <translation>Je kunt niet verliezen, dus ga voor alles: druk op “Mijn rest”.</translation>
    </message>
    <message>
        <source>The seven wins the game at once.</source>
        <translation>De zeven wint het spel meteen.</translation>
    </message>
    <message>
        <source>That is all of Le Truc. In a real game, press H for a hint, R to review your play, and F1 for the rules.</source>
        <translation>Meer is het niet. Druk in een echt spel op H voor een tip, op R om je spel na te bespreken, en op F1 voor de regels.</translation>
    </message>
    <message>
        <source>Refusing “My remainder” would give North the game.</source>
        <translation>“Mijn rest” weigeren zou Noord het spel geven.</translation>
    </message>
    <message>
        <source>Facing “My remainder”</source>
        <translation>Antwoorden op “Mijn rest”</translation>
    </message>
    <message>
        <source>The king is the best you have. Lead it.</source>
        <translation>De heer is je beste kaart. Kom ermee uit.</translation>
    </message>
    <message>
        <source>These cards are not worth the game. Fold, and lose only 1.</source>
        <translation>Deze kaarten zijn het spel niet waard. Pas, dan verlies je maar 1 punt.</translation>
    </message>
    <message>
        <source>There are two real answers to “My remainder”: accept or fold. Never refuse it.</source>
        <translation>Op “Mijn rest” zijn er twee echte antwoorden: aannemen of passen. Weiger nooit.</translation>
    </message>
    <message>
        <source>North accepts, by saying it back. Finish the game.</source>
        <translation>Noord neemt aan door het terug te zeggen. Maak het spel af.</translation>
    </message>
    <message>
        <source>Play these cards as they are.</source>
        <translation>Speel deze kaarten zoals ze zijn.</translation>
    </message>
    <message>
        <source>The first cards</source>
        <translation>De eerste kaarten</translation>
    </message>
    <message>
        <source>Welcome to Le Truc. You and North play short “rounds”, until one of you has 12 points. Each begins with a “deal”: you both get three cards, your “hand”.</source>
        <translation>Welkom bij Le Truc. Jij en Noord spelen korte “rondes”, tot een van jullie 12 punten heeft. Elke ronde begint met “geven”: jullie krijgen elk drie kaarten, je “hand”.</translation>
    </message>
    <message>
        <source>One player puts down a card, which is to “lead”, and the other answers with a card. Those two cards are a “trick”, and the stronger one takes it.</source>
        <translation>Eén speler legt een kaart, dat heet “uitkomen”, en de ander antwoordt met een kaart. Die twee kaarten zijn een “slag”, en de sterkste haalt hem.</translation>
    </message>
    <message>
        <source>A card&apos;s symbol, its “suit”, means nothing here. Only its number or letter counts: its “rank”. The seven is strongest, then the eight, and only then the ace.</source>
        <translation>Het symbool van een kaart, haar “kleur”, telt hier niet. Alleen het cijfer of de letter telt: haar “rang”. De zeven is het sterkst, dan de acht, en dan pas het aas.</translation>
    </message>
    <message>
        <source>North leads an ace. Click the card that beats it: the panel on the right shows the order. If you are stuck, press “Hint”.</source>
        <translation>Noord komt uit met een aas. Klik op de kaart die ervan wint: het paneel rechts toont de volgorde. Weet je het niet, druk dan op “Tip”.</translation>
    </message>
    <message>
        <source>Whoever takes a trick leads the next. Two tricks win the round, so keep your better card for the end, and lead your weakest.</source>
        <translation>Wie een slag haalt, komt daarna uit. Twee slagen winnen de ronde, dus bewaar je beste kaart voor het eind, en speel je zwakste.</translation>
    </message>
    <message>
        <source>The nine is the weakest card of all. Lead it.</source>
        <translation>De negen is de zwakste kaart van allemaal. Speel die.</translation>
    </message>
    <message>
        <source>One trick each, so the third decides. Your %1 beats North&apos;s %2: play it.</source>
        <translation>Elk één slag, dus de derde beslist. Jouw %1 wint van de %2 van Noord: speel die.</translation>
    </message>
    <message>
        <source>You win the round, and score its “stake”: the points that it is played for, which start at 1. Now North deals, so you will lead.</source>
        <translation>Je wint de ronde en scoort de “inzet”: de punten waarom gespeeld wordt, om te beginnen 1. Nu geeft Noord, dus jij komt uit.</translation>
    </message>
    <message>
        <source>If both cards are of the same rank, the trick is “spoiled”, and nobody takes it. To see what happens then, lead your king.</source>
        <translation>Hebben beide kaarten dezelfde rang, dan is de slag “bedorven”, en haalt niemand hem. Kom uit met je heer om te zien wat er dan gebeurt.</translation>
    </message>
    <message>
        <source>Spoiled, so you lead again. A spoiled trick counts for the first player to take one, so the next trick is worth two. Lead your strongest card.</source>
        <translation>Bedorven, dus jij komt weer uit. Een bedorven slag telt voor wie er als eerste een haalt, dus de volgende telt dubbel. Speel je sterkste kaart.</translation>
    </message>
    <message>
        <source>A seven and an eight deserve more than 1 point. Just before you play a card, you may “raise”: ask to play for a higher stake. Press “Raise to 2”.</source>
        <translation>Een zeven en een acht verdienen meer dan 1 punt. Vlak voor je een kaart speelt, mag je “verhogen”: om een hogere inzet vragen. Druk op “Verhogen naar 2”.</translation>
    </message>
    <message>
        <source>North accepts, so the stake is 2. Now take the trick, with the weakest card that beats the %1.</source>
        <translation>Noord neemt aan, dus de inzet is 2. Pak nu de slag, met de zwakste kaart die van de %1 wint.</translation>
    </message>
    <message>
        <source>The %1 is too low, and the seven is more than you need. Play the eight.</source>
        <translation>De %1 is te laag, en de zeven is meer dan nodig. Speel de acht.</translation>
    </message>
    <message>
        <source>It hardly gets worse than this hand. Before anything else, the player who leads may ask for a “redeal”: new cards for both. Press “Ask for a redeal”.</source>
        <translation>Veel slechter dan deze hand kan het niet. Voor al het andere mag wie uitkomt voorstellen om “opnieuw te geven”, aan allebei. Druk op “Nieuwe kaarten vragen”.</translation>
    </message>
    <message>
        <source>A redeal takes both players, and North likes those cards. Lead your %1.</source>
        <translation>Opnieuw geven kan alleen als allebei het willen, en Noord is tevreden. Kom uit met je %1.</translation>
    </message>
    <message>
        <source>The %1 is the best you have. Lead it.</source>
        <translation>De %1 is het beste wat je hebt. Speel die.</translation>
    </message>
    <message>
        <source>Losing cheaply is half the game.</source>
        <translation>Goedkoop verliezen is het halve spel.</translation>
    </message>
    <message>
        <source>To “bluff” is to raise with bad cards, in the hope that North refuses. Make it believable first: take this trick with your one good card.</source>
        <translation>“Bluffen” is verhogen met slechte kaarten, in de hoop dat Noord weigert. Maak het eerst geloofwaardig: haal deze slag met je ene goede kaart.</translation>
    </message>
    <message>
        <source>North gave up a %1 and a %2, which would have taken both tricks. Bluff only now and then, and nobody can tell your good hands from your bad ones.</source>
        <translation>Noord gaf een %1 en een %2 op, die allebei de slagen hadden gehaald. Bluf maar af en toe, dan kan niemand je goede kaarten van je slechte onderscheiden.</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>At any moment you may “fold”: give up the round, and North scores the stake. Its button is now on the right. But first lead your king, and see what North does.</source>
        <translation>Je mag op elk moment “passen”: je geeft de ronde op, en Noord scoort de inzet. De knop staat nu rechts. Maar kom eerst uit met je heer, en kijk wat Noord doet.</translation>
    </message>
    <message>
        <source>“My remainder” asks to play this round for the whole game. Accept, and you do. Refuse, and North wins the game at once. Fold, and North scores only 1.</source>
        <translation>“Mijn rest” vraagt om deze ronde om het hele spel te spelen. Neem je aan, dan gaat het om alles. Weiger je, dan wint Noord meteen het spel. Pas je, dan scoort Noord maar 1 punt.</translation>
    </message>
    <message>
        <source>Two sevens! Do not frighten North yet: quietly take the ace with the %1.</source>
        <translation>Twee zevens! Schrik Noord nog niet af: neem het aas rustig met %1.</translation>
    </message>
    <message>
        <source>Make sure of the first trick: play the %1.</source>
        <translation>Stel de eerste slag veilig: speel %1.</translation>
    </message>
    <message>
        <source>Your other seven will take the next trick or spoil it, so you cannot lose. Say “My remainder” yourself. It takes a second press, since it stakes the game.</source>
        <translation>Je andere zeven wint of bederft de volgende slag, dus je kunt niet verliezen. Zeg nu zelf “Mijn rest”. Je moet het bevestigen, want het gaat om het spel.</translation>
    </message>
</context>
<context>
    <name>TrucPad</name>
    <message numerus="yes">
        <source>Played for %n point(s)</source>
        <translation>
            <numerusform>Gespeeld om %n punt</numerusform>
            <numerusform>Gespeeld om %n punten</numerusform>
        </translation>
    </message>
    <message>
        <source>A void round</source>
        <translation>Onbeslist</translation>
    </message>
    <message>
        <source>%1 wins the game.</source>
        <translation>%1 wint het spel.</translation>
    </message>
    <message>
        <source>Round %1: %2 deals.</source>
        <translation>Ronde %1: %2 geeft.</translation>
    </message>
    <message>
        <source>%2 scores %1</source>
        <translation>%2 scoort %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punten</translation>
    </message>
</context>
<context>
    <name>TrucPosition</name>
    <message>
        <source>Your score</source>
        <translation>Jouw stand</translation>
    </message>
    <message>
        <source>Their score</source>
        <translation>Stand van de ander</translation>
    </message>
    <message>
        <source>Type: 7S KS raise 8-10</source>
        <translation>Typ: 7S HS verhogen 8-10</translation>
    </message>
    <message>
        <source>redeal</source>
        <translation>nieuwe herdelen</translation>
    </message>
    <message>
        <source>raise</source>
        <translation>verhogen verhoog</translation>
    </message>
    <message>
        <source>remainder</source>
        <translation>rest</translation>
    </message>
    <message>
        <source>accept</source>
        <translation>aannemen</translation>
    </message>
    <message>
        <source>refuse</source>
        <translation>weigeren</translation>
    </message>
    <message>
        <source>fold</source>
        <translation>passen</translation>
    </message>
    <message>
        <source>Type: 7B NB raise 8-10</source>
        <translation>Typ: 7Z RZ verhogen 8-10</translation>
    </message>
</context>
<context>
    <name>TrucReasons</name>
    <message>
        <source>%1: %2.</source>
        <extracomment>What to do, and why: &quot;Accept: you cannot lose this round.&quot;</extracomment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Just play the %1</source>
        <translation>Speel gewoon je %1</translation>
    </message>
    <message>
        <source>Throw the %1</source>
        <translation>Gooi je %1 weg</translation>
    </message>
    <message>
        <source>Play the %1</source>
        <translation>Speel je %1</translation>
    </message>
    <message>
        <source>Lead the %1</source>
        <translation>Kom uit met je %1</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Ask for a redeal</source>
        <translation>Vraag nieuwe kaarten</translation>
    </message>
    <message>
        <source>Say “My remainder”</source>
        <translation>Zeg “Mijn rest”</translation>
    </message>
    <message>
        <source>Raise at most</source>
        <translation>Verhoog hooguit</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Verhoog</translation>
    </message>
    <message>
        <source>Take new cards</source>
        <translation>Neem nieuwe kaarten</translation>
    </message>
    <message>
        <source>Keep your cards</source>
        <translation>Hou je kaarten</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Neem aan</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Weiger</translation>
    </message>
    <message>
        <source>it is a close call</source>
        <translation>het scheelt weinig</translation>
    </message>
    <message>
        <source>it wins the round</source>
        <translation>daarmee win je de ronde</translation>
    </message>
    <message>
        <source>it is your last card</source>
        <translation>het is je laatste kaart</translation>
    </message>
    <message>
        <source>asking for more gains nothing</source>
        <translation>verhogen levert niets op</translation>
    </message>
    <message>
        <source>any card does as well here</source>
        <translation>elke kaart is hier even goed</translation>
    </message>
    <message>
        <source>it does better over the rest of the round</source>
        <translation>dat pakt in de rest van de ronde beter uit</translation>
    </message>
    <message>
        <source>giving up this round would lose the game</source>
        <translation>nu passen kost je het spel</translation>
    </message>
    <message>
        <source>refusing would cost the whole game, and not just this round</source>
        <translation>weigeren kost het hele spel, en niet alleen deze ronde</translation>
    </message>
    <message>
        <source>playing on costs no more than folding</source>
        <translation>doorspelen kost niet meer dan passen</translation>
    </message>
    <message>
        <source>you cannot lose this round</source>
        <translation>je kunt deze ronde niet verliezen</translation>
    </message>
    <message>
        <source>your cards beat %1 of the hands that %2 asks with</source>
        <translation>je kaarten winnen van %1 van de handen waarmee %2 verhoogt</translation>
    </message>
    <message>
        <source>%2 often bluffs here, and a chance of %1 is enough at this score</source>
        <translation>%2 bluft hier vaak, en %1 kans is bij deze stand genoeg</translation>
    </message>
    <message>
        <source>giving up costs too, and a chance of %1 is enough at this score</source>
        <translation>passen kost ook, en %1 kans is bij deze stand genoeg</translation>
    </message>
    <message>
        <source>your cards are behind, but a bluff later on takes the round %1 of the time</source>
        <translation>je kaarten zijn minder, maar later bluffen wint de ronde in %1 van de gevallen</translation>
    </message>
    <message>
        <source>your cards alone fall short, but you can still raise or bluff later on</source>
        <translation>je kaarten alleen zijn te zwak, maar je kunt later nog verhogen of bluffen</translation>
    </message>
    <message>
        <source>your cards cannot win this round</source>
        <translation>je kaarten kunnen deze ronde niet winnen</translation>
    </message>
    <message>
        <source>%2 asks only with cards that beat yours</source>
        <translation>%2 verhoogt alleen met kaarten die van de jouwe winnen</translation>
    </message>
    <message>
        <source>%2 asks only with good cards, and yours then win just %1 of the time</source>
        <translation>%2 verhoogt alleen met goede kaarten, en dan win je maar in %1 van de gevallen</translation>
    </message>
    <message>
        <source>your cards win %1 of the time, too seldom to play for more</source>
        <translation>je kaarten winnen in %1 van de gevallen, te weinig om voor meer te spelen</translation>
    </message>
    <message>
        <source>you lead the game, and a chance of %1 is too little to risk that on</source>
        <translation>je staat voor, en %1 kans is te weinig om dat te wagen</translation>
    </message>
    <message>
        <source>your cards might do at this stake, but not against the raises to come</source>
        <translation>voor deze inzet kunnen je kaarten ermee door, maar niet als er nog verhoogd wordt</translation>
    </message>
    <message>
        <source>these cards win only %1 of the time</source>
        <translation>deze kaarten winnen maar in %1 van de gevallen</translation>
    </message>
    <message>
        <source>the answer tells you whether %2 has good cards</source>
        <translation>aan het antwoord merk je of %2 goede kaarten heeft</translation>
    </message>
    <message>
        <source>this hand wins %1 of the time, too often to throw it in</source>
        <translation>deze hand wint in %1 van de gevallen, te vaak om weg te gooien</translation>
    </message>
    <message>
        <source>%2 wants new cards only with a poor hand, which you can beat or bluff</source>
        <translation>%2 wil alleen nieuwe kaarten met een slechte hand, en die kun je verslaan of wegbluffen</translation>
    </message>
    <message>
        <source>losing this round loses the game anyway, so asking costs nothing</source>
        <translation>verlies je deze ronde, dan verlies je toch het spel, dus verhogen is gratis</translation>
    </message>
    <message>
        <source>you cannot lose this round, and %2 accepts %1 of the time</source>
        <translation>je kunt deze ronde niet verliezen, en %2 neemt in %1 van de gevallen aan</translation>
    </message>
    <message>
        <source>%2 accepts with weaker cards, and you then win %1 of the time</source>
        <translation>%2 neemt aan met zwakkere kaarten, en dan win je in %1 van de gevallen</translation>
    </message>
    <message>
        <source>%2 would have raised with good cards, and gives up to a bluff %1 of the time</source>
        <translation>%2 had met goede kaarten verhoogd, en past op bluf in %1 van de gevallen</translation>
    </message>
    <message>
        <source>it is a bluff, and %2 gives up %1 of the time</source>
        <translation>het is bluf, en %2 past in %1 van de gevallen</translation>
    </message>
    <message>
        <source>%2 gives up %1 of the time, and playing it out is less sure</source>
        <translation>%2 past in %1 van de gevallen, en uitspelen is minder zeker</translation>
    </message>
    <message>
        <source>%2 will accept, and a bluff later on can then take the higher stake</source>
        <translation>%2 neemt aan, en met bluf kun je later de hogere inzet pakken</translation>
    </message>
    <message>
        <source>%2 gives up %1 of the time, and if not, a later bluff can take the higher stake</source>
        <translation>%2 past in %1 van de gevallen, en anders kun je later met bluf de hogere inzet pakken</translation>
    </message>
    <message>
        <source>the stake as it stands already wins you the game</source>
        <translation>met de huidige inzet win je het spel al</translation>
    </message>
    <message>
        <source>asking for more would lose the whole game %1 of the time</source>
        <translation>meer vragen kost in %1 van de gevallen het hele spel</translation>
    </message>
    <message>
        <source>your cards are behind, and %2 would call a bluff %1 of the time</source>
        <translation>je kaarten zijn minder, en %2 gaat in %1 van de gevallen mee met bluf</translation>
    </message>
    <message>
        <source>a bluff works better in a later trick</source>
        <translation>bluffen lukt beter in een latere slag</translation>
    </message>
    <message>
        <source>%2 accepts a raise mostly with cards that beat yours</source>
        <translation>%2 neemt een verhoging vooral aan met kaarten die van de jouwe winnen</translation>
    </message>
    <message>
        <source>asked now, %2 gives up %1 of the time, and your cards can earn more later</source>
        <translation>verhoog je nu, dan past %2 in %1 van de gevallen, en je kaarten kunnen later meer opleveren</translation>
    </message>
    <message>
        <source>a raise can wait until you have seen another card</source>
        <translation>verhogen kan wachten tot je nog een kaart hebt gezien</translation>
    </message>
    <message>
        <source>you lead the game, and a chance of %1 is too little to raise on</source>
        <translation>je staat voor, en %1 kans is te weinig om te verhogen</translation>
    </message>
    <message>
        <source>“My remainder” would lose the whole game %1 of the time</source>
        <translation>“Mijn rest” kost in %1 van de gevallen het hele spel</translation>
    </message>
    <message>
        <source>%2 accepts that %1 of the time, and gives up more often to “My remainder”</source>
        <translation>%2 neemt dat in %1 van de gevallen aan, en past vaker op “Mijn rest”</translation>
    </message>
    <message>
        <source>%2 accepts %1 of the time, and you are then likely to win the whole game</source>
        <translation>%2 neemt in %1 van de gevallen aan, en dan win je waarschijnlijk het hele spel</translation>
    </message>
    <message>
        <source>%2 gives up to that %1 of the time, more often than to a raise</source>
        <translation>%2 past daarop in %1 van de gevallen, vaker dan op een verhoging</translation>
    </message>
    <message>
        <source>the %3 loses this trick too, so keep it for later</source>
        <translation>je %3 verliest deze slag ook, dus bewaar die voor later</translation>
    </message>
    <message>
        <source>it is enough for this trick, and keeps the %3 for later</source>
        <translation>dat is genoeg voor deze slag, en je houdt je %3 over</translation>
    </message>
    <message>
        <source>the first trick settles a tie, so fight for it</source>
        <translation>de eerste slag beslist bij gelijkspel, dus vecht ervoor</translation>
    </message>
    <message>
        <source>if you lose this trick, you lose the round</source>
        <translation>verlies je deze slag, dan verlies je de ronde</translation>
    </message>
    <message>
        <source>it spoils a trick that the %3 would lose</source>
        <translation>daarmee bederf je een slag die je %3 zou verliezen</translation>
    </message>
    <message>
        <source>it is likelier than the %3 to settle the round now</source>
        <translation>daarmee beslis je de ronde eerder dan met je %3</translation>
    </message>
    <message>
        <source>the %3 is worth more in a later trick</source>
        <translation>je %3 is in een latere slag meer waard</translation>
    </message>
    <message>
        <source>you cannot lose, so keep the %3 for last and raise before it</source>
        <translation>je kunt niet verliezen, dus bewaar je %3 tot het laatst en verhoog eerst</translation>
    </message>
    <message>
        <source>with the %3 hidden, %2 is readier to play for more</source>
        <translation>zolang je %3 verborgen blijft, speelt %2 eerder voor meer</translation>
    </message>
    <message>
        <source>the %3 would look weak, which costs in the betting to come</source>
        <translation>je %3 oogt zwak, en dat kost bij het verdere bieden</translation>
    </message>
    <message>
        <source>Against a good player you would want new cards.</source>
        <translation>Tegen een goede speler zou je nieuwe kaarten willen.</translation>
    </message>
    <message>
        <source>Against a good player you would give up.</source>
        <translation>Tegen een goede speler zou je passen.</translation>
    </message>
    <message>
        <source>Against a good player you would play the %1.</source>
        <translation>Tegen een goede speler zou je je %1 spelen.</translation>
    </message>
    <message>
        <source>Against a good player you would just play the %1.</source>
        <translation>Tegen een goede speler zou je gewoon je %1 spelen.</translation>
    </message>
    <message>
        <source>Against a good player you would raise.</source>
        <translation>Tegen een goede speler zou je verhogen.</translation>
    </message>
    <message>
        <source>Against a good player you would say “My remainder”.</source>
        <translation>Tegen een goede speler zou je “Mijn rest” zeggen.</translation>
    </message>
    <message>
        <source>Against a good player you would keep your cards.</source>
        <translation>Tegen een goede speler zou je je kaarten houden.</translation>
    </message>
    <message>
        <source>Against a good player you would accept.</source>
        <translation>Tegen een goede speler zou je aannemen.</translation>
    </message>
    <message>
        <source>Why not the %1?</source>
        <translation>Waarom niet je %1?</translation>
    </message>
    <message>
        <source>Why not accept?</source>
        <translation>Waarom niet aannemen?</translation>
    </message>
    <message>
        <source>Why not refuse?</source>
        <translation>Waarom niet weigeren?</translation>
    </message>
    <message>
        <source>Why not a redeal?</source>
        <translation>Waarom geen nieuwe kaarten?</translation>
    </message>
    <message>
        <source>Why not raise?</source>
        <translation>Waarom niet verhogen?</translation>
    </message>
    <message>
        <source>Why not “My remainder”?</source>
        <translation>Waarom niet “Mijn rest”?</translation>
    </message>
</context>
<context>
    <name>TrucRemarks</name>
    <message>
        <source>“You gave up %1 of %2 raises, so I bluffed.”</source>
        <translation>“Je paste bij %1 van de %2 verhogingen, dus blufte ik.”</translation>
    </message>
    <message>
        <source>“You gave up %1 of %2 raises. That invites a bluff.”</source>
        <translation>“Je paste bij %1 van de %2 verhogingen. Dat lokt bluf uit.”</translation>
    </message>
    <message>
        <source>“You took %1 of %2 raises, so I bluff you less.”</source>
        <translation>“Je nam %1 van de %2 verhogingen aan, dus bluf ik minder.”</translation>
    </message>
    <message>
        <source>“You raised on %1 of %2 turns, so I doubt your raises.”</source>
        <translation>“Je verhoogde in %1 van de %2 beurten, dus geloof ik je niet zomaar.”</translation>
    </message>
    <message>
        <source>“You lost %1 of %2 raises played out, so I doubt them.”</source>
        <translation>“Je verloor %1 van je %2 uitgespeelde verhogingen, dus twijfel ik eraan.”</translation>
    </message>
    <message>
        <source>“You won %1 of %2 raises played out, so I believe them.”</source>
        <translation>“Je won %1 van je %2 uitgespeelde verhogingen, dus geloof ik ze.”</translation>
    </message>
    <message>
        <source>“No habit of yours stands out yet.”</source>
        <translation>“Er valt me nog geen gewoonte van je op.”</translation>
    </message>
</context>
<context>
    <name>TrucRulesText</name>
    <message>
        <source>The cards</source>
        <translation>De kaarten</translation>
    </message>
    <message>
        <source>Two players get three cards each, and the first to 12 points wins. Suits mean nothing.</source>
        <translation>Twee spelers krijgen elk drie kaarten, en wie eerst 12 punten heeft wint. Kleuren tellen niet.</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>Het geven</translation>
    </message>
    <message>
        <source>The players deal in turn. Before anything else, the non-dealer may propose a redeal. If the dealer agrees, both get new cards, once.</source>
        <translation>De spelers geven om beurten. Voor al het andere mag wie niet geeft voorstellen opnieuw te geven. Gaat de gever akkoord, dan krijgen beiden nieuwe kaarten, één keer.</translation>
    </message>
    <message>
        <source>The players deal in turn, and must keep the cards that they get.</source>
        <translation>De spelers geven om beurten, en moeten de kaarten houden die ze krijgen.</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Slagen</translation>
    </message>
    <message>
        <source>The non-dealer leads, and any card may answer. The higher card takes the trick and leads the next. Two tricks win the round.</source>
        <translation>Wie niet geeft komt uit, en elke kaart mag antwoorden. De hoogste haalt de slag en komt daarna uit. Twee slagen winnen de ronde.</translation>
    </message>
    <message>
        <source>Equal ranks spoil a trick, and the same player leads again. A spoiled trick counts for the first player to take one. If all three are spoiled, nobody scores.</source>
        <translation>Gelijke kaarten bederven een slag, en dezelfde speler komt weer uit. Een bedorven slag telt voor wie er als eerste een haalt. Zijn ze alle drie bedorven, dan scoort niemand.</translation>
    </message>
    <message>
        <source>The eight takes the first trick and the kings spoil the second, so the player of the eight wins the round.</source>
        <translation>De acht haalt de eerste slag en de heren bederven de tweede, dus wie de acht speelde wint de ronde.</translation>
    </message>
    <message>
        <source>Raising</source>
        <translation>Verhogen</translation>
    </message>
    <message>
        <source>A round is worth 1 point. Just before playing a card, you may ask to raise the stake by one step: %1.</source>
        <translation>Een ronde is 1 punt waard. Vlak voor je een kaart speelt, mag je vragen de inzet een stap te verhogen: %1.</translation>
    </message>
    <message>
        <source>If the other player accepts, you play on for the new stake. A refusal ends the round, and you score the old stake. You need no good cards to ask.</source>
        <translation>Neemt de ander aan, dan speel je door voor de nieuwe inzet. Een weigering beëindigt de ronde, en jij scoort de oude inzet. Om te vragen heb je geen goede kaarten nodig.</translation>
    </message>
    <message>
        <source>Either player may fold at any moment, and the other scores the stake as it stands.</source>
        <translation>Elke speler mag op elk moment passen, en de ander scoort dan de inzet die er staat.</translation>
    </message>
    <message>
        <source>“My remainder”</source>
        <translation>“Mijn rest”</translation>
    </message>
    <message>
        <source>Refusing it costs the stake as it stood, like refusing a raise.</source>
        <translation>Weigeren kost de inzet die er stond, net als bij een verhoging.</translation>
    </message>
    <message>
        <source>Instead of raising you may say “My remainder”, to play this round for the whole game. The other player may accept, which at a café table is done by saying it back.</source>
        <translation>In plaats van te verhogen mag je “Mijn rest” zeggen, om deze ronde om het hele spel te spelen. De ander mag aannemen, in het café door het terug te zeggen.</translation>
    </message>
    <message>
        <source>Refusing it gives the asker the game. So whoever will not accept folds instead, which costs only the stake as it stood.</source>
        <translation>Weigeren geeft de vrager het spel. Wie niet wil aannemen, past dus: dat kost alleen de inzet zoals die stond.</translation>
    </message>
    <message>
        <source>Where it comes from</source>
        <translation>Waar het vandaan komt</translation>
    </message>
    <message>
        <source>Le Truc is Spanish, and probably dates from the 1400s. It is still played around Valencia, with coins, cups, swords and batons. This is the form that it took in France. The English Put and the South American Truco are its relatives.</source>
        <translation>Le Truc is Spaans, en stamt waarschijnlijk uit de vijftiende eeuw. Rond Valencia wordt het nog gespeeld, met munten, bekers, zwaarden en knuppels. Dit is de vorm die het in Frankrijk kreeg. Het Engelse put en het Zuid-Amerikaanse truco zijn eraan verwant.</translation>
    </message>
    <message>
        <source>From strongest to weakest: %1.</source>
        <translation>Van sterk naar zwak: %1.</translation>
    </message>
    <message>
        <source>A trick is one card from each player. To play the first of them is to lead.</source>
        <translation>Een slag is één kaart van elke speler. Wie de eerste speelt, komt uit.</translation>
    </message>
</context>
<context>
    <name>TrucTactics</name>
    <message>
        <source>When to bluff</source>
        <translation>Wanneer bluffen</translation>
    </message>
    <message>
        <source>People lead their best card, so North&apos;s king is probably all there is. You cannot even match it. Is there still a way to win this round?</source>
        <translation>Men komt uit met zijn beste kaart, dus meer dan die heer heeft Noord vast niet. Jij kunt hem niet eens evenaren. Valt deze ronde nog te winnen?</translation>
    </message>
    <message>
        <source>Raise. Your cards lose anyway, and a king is too weak for North to accept gladly.</source>
        <translation>Verhoog. Je kaarten verliezen toch, en met een heer gaat Noord niet graag mee.</translation>
    </message>
    <message>
        <source>Bluff with your worst hands, when the lead is weak. A middling hand can win by itself, and against a seven a bluff only costs you more.</source>
        <translation>Bluf met je slechtste kaarten, als de uitkomst zwak is. Een middelmatige hand kan zelf winnen, en tegen een zeven kost bluffen alleen maar meer.</translation>
    </message>
    <message>
        <source>When to accept</source>
        <translation>Wanneer aannemen</translation>
    </message>
    <message>
        <source>Now you have the king. Lead it.</source>
        <translation>Nu heb jij de heer. Kom ermee uit.</translation>
    </message>
    <message>
        <source>The king is the best you have. Lead it.</source>
        <translation>De heer is je beste kaart. Kom ermee uit.</translation>
    </message>
    <message>
        <source>These cards often lose even to a bluff. Refuse.</source>
        <translation>Deze kaarten verliezen vaak zelfs van een bluf. Weiger.</translation>
    </message>
    <message>
        <source>North raises before the first card. You hold an eight and an ace. One time in four?</source>
        <translation>Noord verhoogt vóór de eerste kaart. Jij hebt een acht en een aas. Eén keer op vier?</translation>
    </message>
    <message>
        <source>A seven cannot be beaten. Give it your weakest card.</source>
        <translation>Een zeven is niet te kloppen. Geef je zwakste kaart.</translation>
    </message>
    <message>
        <source>Throw the nine.</source>
        <translation>Gooi de negen.</translation>
    </message>
    <message>
        <source>Another seven: this was no bluff. Play the ace.</source>
        <translation>Weer een zeven: dit was geen bluf. Speel het aas.</translation>
    </message>
    <message>
        <source>Throw the ace.</source>
        <translation>Gooi het aas.</translation>
    </message>
    <message>
        <source>You lost, and accepting was still right. Whoever never pays to see is bluffed out of every round. Judge a choice by its odds, as the review does.</source>
        <translation>Verloren, en toch was aannemen goed. Wie nooit meegaat, wordt elke ronde weggebluft. Beoordeel een keuze op de kansen, zoals de nabespreking doet.</translation>
    </message>
    <message>
        <source>Playing to the score</source>
        <translation>Op de stand spelen</translation>
    </message>
    <message>
        <source>At 6–9, small gains will not catch North, who has more to lose than you. So the player behind bluffs more, and the one ahead far less. Raise at once.</source>
        <translation>Bij 6–9 haal je Noord niet in met kleine winst, en Noord heeft meer te verliezen. Wie achterstaat bluft dus meer, wie voorstaat veel minder. Verhoog meteen.</translation>
    </message>
    <message>
        <source>Press “Raise to 2”.</source>
        <translation>Druk op “Verhogen naar 2”.</translation>
    </message>
    <message>
        <source>No luck. Throw the ten.</source>
        <translation>Pech. Gooi de tien.</translation>
    </message>
    <message>
        <source>Throw the ten.</source>
        <translation>Gooi de tien.</translation>
    </message>
    <message>
        <source>Now lead your king.</source>
        <translation>Kom nu uit met je heer.</translation>
    </message>
    <message>
        <source>Lead your king.</source>
        <translation>Kom uit met je heer.</translation>
    </message>
    <message>
        <source>Once losing the round would lose the game, higher stakes are free: accept everything, and say “My remainder” yourself. The puzzles under Progress have more to practise on.</source>
        <translation>Zodra een verloren ronde het spel kost, is een hogere inzet gratis: neem alles aan, en zeg zelf “Mijn rest”. Oefen verder met de puzzels onder Vooruitgang.</translation>
    </message>
    <message>
        <source>You join a game at 5–6. This lesson is about when to ask for more, and when to believe.</source>
        <translation>Je schuift aan bij 5–6. Deze les gaat over wanneer je meer vraagt, en wanneer je de ander gelooft.</translation>
    </message>
    <message>
        <source>You have your chances against a bluff, and there are enough of those. Accept.</source>
        <translation>Tegen een bluf maak je kans, en er wordt genoeg gebluft. Neem aan.</translation>
    </message>
    <message>
        <source>Refusing costs 1 point. Accepting wins or loses 2, so it pays if you win one time in four. North may be bluffing, but you have a %1 and a nine left.</source>
        <translation>Weigeren kost 1 punt. Aannemen wint of verliest er 2, dus één keer op vier winnen is genoeg. Noord bluft misschien, maar jij hebt nog een %1 en een negen.</translation>
    </message>
    <message>
        <source>North accepts. Lead your %1.</source>
        <translation>Noord neemt aan. Kom uit met je %1.</translation>
    </message>
    <message>
        <source>Lead your %1.</source>
        <translation>Kom uit met je %1.</translation>
    </message>
    <message>
        <source>North has 11 and says “My remainder”. Your cards are poor. What would giving up cost?</source>
        <translation>Noord staat op 11 en zegt “Mijn rest”. Je kaarten zijn zwak. Wat zou opgeven kosten?</translation>
    </message>
    <message>
        <source>Giving up hands North the game. Accept: any chance is better than none.</source>
        <translation>Opgeven geeft Noord het spel. Neem aan: elke kans is beter dan geen.</translation>
    </message>
    <message>
        <source>Only a %1! Take the trick as cheaply as you can.</source>
        <translation>Maar een %1! Pak de slag zo goedkoop als het kan.</translation>
    </message>
    <message>
        <source>The %1 is enough.</source>
        <translation>De %1 is genoeg.</translation>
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
        <translation>Jij past.</translation>
    </message>
    <message>
        <source>%1 folds.</source>
        <translation>%1 past.</translation>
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
        <translation>Jij verhoogt naar %1 punten.</translation>
    </message>
    <message>
        <source>%2 asks to play for %1 points.</source>
        <translation>%2 verhoogt naar %1 punten.</translation>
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
        <translation>Onbeslist</translation>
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
        <translation>Jij paste.</translation>
    </message>
    <message>
        <source>%1 folded.</source>
        <translation>%1 paste.</translation>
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
        <translation>Ik pas.</translation>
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
        <translation>Ik ga mee.</translation>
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
        <translation>Leg maar bij: elke kaart mag</translation>
    </message>
    <message>
        <source>Lead any card</source>
        <translation>Jij komt uit</translation>
    </message>
    <message>
        <source>%1 would like new hands for you both</source>
        <translation>%1 wil opnieuw geven</translation>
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
        <translation>Passen: %1 wint</translation>
    </message>
    <message>
        <source>Fold: %2 scores %1</source>
        <translation>Passen: %2 +%1</translation>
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
        <translation>Aannemen: om %1 spelen</translation>
    </message>
    <message>
        <source>Refuse: %1 wins the game</source>
        <translation>Weigeren: %1 wint het spel</translation>
    </message>
    <message>
        <source>Refuse: %2 scores %1</source>
        <translation>Weigeren: %2 scoort %1</translation>
    </message>
    <message>
        <source>Play for the whole game? Lose this round, and the game goes to %1.</source>
        <translation>Om het hele spel spelen? Verlies je deze ronde, dan wint %1 het spel.</translation>
    </message>
    <message>
        <source>Yes, stake the game</source>
        <translation>Ja, om het spel</translation>
    </message>
    <message>
        <source>Give up the whole game? %1 would win it at once.</source>
        <translation>Het hele spel opgeven? Dan wint %1 meteen.</translation>
    </message>
    <message>
        <source>Yes, give it up</source>
        <translation>Ja, opgeven</translation>
    </message>
    <message>
        <source>Accept: play for the game</source>
        <translation>Aannemen: om het spel</translation>
    </message>
</context>
<context>
    <name>WhatIfWords</name>
    <message>
        <source>Played: %1</source>
        <translation>Gespeeld: %1</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>Beter: %1</translation>
    </message>
    <message>
        <source>Instead: %1</source>
        <translation>In de plaats: %1</translation>
    </message>
    <message>
        <source>Playing the round out…</source>
        <translation>De ronde wordt uitgespeeld…</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>From that seat the two moves are worth the same, so any difference here is luck.</source>
        <translation>Vanaf die plaats zijn beide zetten evenveel waard, dus elk verschil hier is toeval.</translation>
    </message>
    <message>
        <source>On these cards the better move did worse. It is still right: that seat could not see them, and over all the ways that they could lie it gains %1.</source>
        <translation>Met deze kaarten pakte de betere zet slechter uit. Toch is hij juist: de kaarten waren niet te zien, en gemiddeld levert hij %1 op.</translation>
    </message>
    <message>
        <source>On these cards it makes no difference. Over all the ways that they could lie, the better move gains %1.</source>
        <translation>Met deze kaarten maakt het niets uit. Gemiddeld levert de betere zet %1 op.</translation>
    </message>
    <message>
        <source>On these cards the better move pays. Over all the ways that they could lie, it gains %1.</source>
        <translation>Met deze kaarten loont de betere zet. Gemiddeld levert hij %1 op.</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Het best: %1</translation>
    </message>
    <message>
        <source>The regulars play on as they always do, and the coach plays for the rest. Nobody sees another hand.</source>
        <translation>De stamgasten spelen zoals altijd, en de coach speelt voor de anderen. Ieder ziet alleen de eigen kaarten.</translation>
    </message>
    <message>
        <source>Outlook between equals</source>
        <translation>Winstkans onder gelijken</translation>
    </message>
</context>
<context>
    <name>estaminet::app::BackgroundWriter</name>
    <message>
        <source>there is no room left</source>
        <translation>er is geen plaats meer</translation>
    </message>
</context>
<context>
    <name>estaminet::app::ChalkboardPage</name>
    <message>
        <source>Sit down</source>
        <translation>Aanschuiven</translation>
    </message>
    <message>
        <source>Last evening</source>
        <translation>Vorige avond</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>Opgeven…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>Another evening</source>
        <translation>Nog een avond</translation>
    </message>
    <message>
        <source>Continue game %1 of %2</source>
        <translation>Verder met spel %1 van %2</translation>
    </message>
    <message>
        <source>Play game %1 of %2</source>
        <translation>Speel spel %1 van %2</translation>
    </message>
    <message>
        <source>Watch game %1</source>
        <translation>Bekijk spel %1</translation>
    </message>
    <message>
        <source>Give up this evening? Its standing is wiped out. The games that you have played stay in your history.</source>
        <translation>Deze avond opgeven? De stand wordt uitgeveegd. De gespeelde spellen blijven in je geschiedenis.</translation>
    </message>
    <message>
        <source>&amp;Give up</source>
        <translation>&amp;Opgeven</translation>
    </message>
    <message>
        <source>Card evening</source>
        <translation>Kaartavond</translation>
    </message>
</context>
<context>
    <name>estaminet::app::Commentary</name>
    <message>
        <source>the human</source>
        <translation>de mens</translation>
    </message>
    <message>
        <source>The game has come this far.</source>
        <translation>Zover is het spel gekomen.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>The coach says nothing of this move yet, since that would give the hand away.</source>
        <translation>Over deze zet zegt de coach nog niets, want dat zou de hand verraden.</translation>
    </message>
    <message>
        <source>Show all hands</source>
        <translation>Alle kaarten open</translation>
    </message>
    <message>
        <source>There was no other move.</source>
        <translation>Er was geen andere zet.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::ComparisonPage</name>
    <message>
        <source>The same cards</source>
        <translation>Dezelfde kaarten</translation>
    </message>
    <message>
        <source>Review your game</source>
        <translation>Je spel nabespreken</translation>
    </message>
    <message>
        <source>Review the other</source>
        <translation>Het andere nabespreken</translation>
    </message>
    <message>
        <source>%1, game %2</source>
        <translation>%1, spel %2</translation>
    </message>
    <message>
        <source>Judging both games…</source>
        <translation>Beide spellen worden beoordeeld…</translation>
    </message>
    <message>
        <source>At the table: %1</source>
        <translation>Aan tafel: %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Jij</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>De ander</translation>
    </message>
    <message>
        <source>Round by round</source>
        <translation>Ronde voor ronde</translation>
    </message>
</context>
<context>
    <name>estaminet::app::ContestTablePage</name>
    <message>
        <source>Watch the others</source>
        <translation>Kijk bij de anderen</translation>
    </message>
</context>
<context>
    <name>estaminet::app::DailyPage</name>
    <message>
        <source>The deal of the day</source>
        <translation>Het spel van de dag</translation>
    </message>
    <message>
        <source>Month before</source>
        <translation>Vorige maand</translation>
    </message>
    <message>
        <source>Month after</source>
        <translation>Volgende maand</translation>
    </message>
    <message>
        <source>The deal of %1</source>
        <translation>Het spel van %1</translation>
    </message>
    <message>
        <source>The last few rounds of a game, with the same cards and opponents for everybody.</source>
        <translation>De laatste rondes van een spel, met voor iedereen dezelfde kaarten en tegenstanders.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Jij</translation>
    </message>
    <message>
        <source>The master in your seat</source>
        <translation>De meester op jouw plaats</translation>
    </message>
    <message>
        <source>Copy a line for friends</source>
        <translation>Een regel kopiëren voor vrienden</translation>
    </message>
    <message>
        <source>Review your game</source>
        <translation>Je spel nabespreken</translation>
    </message>
    <message>
        <source>See the master&apos;s game</source>
        <translation>Het spel van de meester bekijken</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Bezig met lezen…</translation>
    </message>
    <message>
        <source>Play today&apos;s %1</source>
        <translation>%1 van vandaag spelen</translation>
    </message>
    <message>
        <source>The master is playing your cards…</source>
        <translation>De meester speelt je kaarten…</translation>
    </message>
    <message>
        <source>Continue today&apos;s %1</source>
        <translation>Verder met %1 van vandaag</translation>
    </message>
    <message>
        <source>Days played: %1</source>
        <translation>Gespeelde dagen: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n dag op rij</numerusform>
            <numerusform>%n dagen op rij</numerusform>
        </translation>
    </message>
    <message>
        <source>Open or paste a friend&apos;s game of the same deal, and it is set beside yours.</source>
        <translation>Open of plak het spel van een vriend met dezelfde kaarten, en het komt naast het jouwe te staan.</translation>
    </message>
    <message>
        <source>accuracy %1, the master&apos;s %2</source>
        <translation>precisie %1, die van de meester %2</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Met hulp</translation>
    </message>
    <message>
        <source>Copied. It gives no card away.</source>
        <translation>Gekopieerd. Het verraadt geen kaart.</translation>
    </message>
    <message>
        <source>You did not play this deal.</source>
        <translation>Dit spel heb je niet gespeeld.</translation>
    </message>
    <message>
        <source>Starts at %1–%2</source>
        <extracomment>In chalk: the score that the game begins at.</extracomment>
        <translation>Begint op %1–%2</translation>
    </message>
    <message>
        <source>When you have played</source>
        <translation>Als je gespeeld hebt</translation>
    </message>
    <message>
        <source>The day is chalked up, and you see what the master made of your cards.</source>
        <translation>De dag wordt met krijt aangestreept, en je ziet wat de meester van je kaarten maakte.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::DrillPage</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 van %2</translation>
    </message>
    <message>
        <source>Training in %1</source>
        <translation>Oefenen met %1</translation>
    </message>
</context>
<context>
    <name>estaminet::app::EveningPage</name>
    <message>
        <source>The tables. Choose one to enter or correct its score.</source>
        <translation>De tafels. Kies er een om de uitslag te noteren of te verbeteren.</translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation>Opnieuw loten</translation>
    </message>
    <message>
        <source>People…</source>
        <translation>Spelers…</translation>
    </message>
    <message>
        <source>This draw…</source>
        <translation>Deze loting…</translation>
    </message>
    <message>
        <source>Swap two people…</source>
        <translation>Twee spelers wisselen…</translation>
    </message>
    <message>
        <source>Withdraw it</source>
        <translation>Intrekken</translation>
    </message>
    <message>
        <source>On the wall (F5)</source>
        <translation>Op de muur (F5)</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Afdrukken…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>The evening before</source>
        <translation>Vorige avond</translation>
    </message>
    <message>
        <source>The game before</source>
        <translation>Vorig spel</translation>
    </message>
    <message>
        <source>The evening after</source>
        <translation>Volgende avond</translation>
    </message>
    <message>
        <source>The game after</source>
        <translation>Volgend spel</translation>
    </message>
    <message>
        <source>Print the draw of game %1…</source>
        <translation>De loting van spel %1 afdrukken…</translation>
    </message>
    <message>
        <source>Print its table slips…</source>
        <translation>De tafelbriefjes ervan afdrukken…</translation>
    </message>
    <message>
        <source>Slips for game %1</source>
        <translation>Tafelbriefjes voor spel %1</translation>
    </message>
    <message>
        <source>Print the standing…</source>
        <translation>De stand afdrukken…</translation>
    </message>
    <message>
        <source>Save the standing as PDF…</source>
        <translation>De stand opslaan als pdf…</translation>
    </message>
    <message>
        <source>Save the standing for a spreadsheet…</source>
        <translation>De stand opslaan voor een rekenblad…</translation>
    </message>
    <message>
        <source>The wall. Escape closes it.</source>
        <translation>Het bord. Escape sluit het.</translation>
    </message>
    <message>
        <source>Too few people are left for a table.</source>
        <translation>Er zijn te weinig spelers over voor een tafel.</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Spel %1</translation>
    </message>
    <message>
        <source>Draw game %1</source>
        <translation>Spel %1 loten</translation>
    </message>
    <message>
        <source>On to game %1</source>
        <translation>Naar spel %1</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>Blad %1</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tafel %1</translation>
    </message>
    <message>
        <source>Press a sheet to go on with it or to correct it.</source>
        <translation>Druk op een blad om verder te gaan of het te verbeteren.</translation>
    </message>
    <message>
        <source>Press a table to enter its result or keep its sheet.</source>
        <translation>Druk op een tafel om de uitslag te noteren of het blad bij te houden.</translation>
    </message>
    <message>
        <source>People have come or gone. Draw again if this game has not begun.</source>
        <translation>Er zijn spelers gekomen of vertrokken. Loot opnieuw als dit spel nog niet begonnen is.</translation>
    </message>
    <message>
        <source>Game %1 still lacks results.</source>
        <translation>Van spel %1 ontbreken nog uitslagen.</translation>
    </message>
    <message>
        <source>All results are in.</source>
        <translation>Alle uitslagen zijn binnen.</translation>
    </message>
    <message>
        <source>All results are in, and no further game can be drawn.</source>
        <translation>Alle uitslagen zijn binnen, en er kan geen spel meer geloot worden.</translation>
    </message>
    <message>
        <source>Sitting out: %1</source>
        <translation>Stilzitten: %1</translation>
    </message>
</context>
<context>
    <name>estaminet::app::EveningStore</name>
    <message>
        <source>The score pad is open in another window.</source>
        <translation>Het scoreblok is open in een ander venster.</translation>
    </message>
    <message>
        <source>The score pad could not be read, and is kept as %1. %2</source>
        <translation>Het scoreblok kon niet worden gelezen, en blijft bewaard als %1. %2</translation>
    </message>
    <message>
        <source>That evening is open in another window.</source>
        <translation>Die avond staat open in een ander venster.</translation>
    </message>
    <message>
        <source>%1 could not be read, and is left as it is. %2</source>
        <translation>%1 kon niet gelezen worden, en blijft zoals het is. %2</translation>
    </message>
    <message>
        <source>%1 could not be removed.</source>
        <translation>%1 kon niet verwijderd worden.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::EveningsPage</name>
    <message>
        <source>The evenings that are kept</source>
        <translation>De bewaarde avonden</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>Nieuwe avond</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Openen</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Verwijderen…</translation>
    </message>
    <message>
        <source>By calendar year</source>
        <translation>Per kalenderjaar</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Afdrukken…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>Remove the evening</source>
        <translation>De avond verwijderen</translation>
    </message>
    <message>
        <source>Remove “%1” from the list and from its season?</source>
        <translation>“%1” uit de lijst en uit het seizoen verwijderen?</translation>
    </message>
    <message>
        <source>Print the season…</source>
        <translation>Het seizoen afdrukken…</translation>
    </message>
    <message>
        <source>Save the season as PDF…</source>
        <translation>Het seizoen opslaan als pdf…</translation>
    </message>
    <message>
        <source>Save the season for a spreadsheet…</source>
        <translation>Het seizoen opslaan voor een rekenblad…</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Scoreblok</translation>
    </message>
    <message numerus="yes">
        <source>%n people</source>
        <translation>
            <numerusform>%n speler</numerusform>
            <numerusform>%n spelers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n spel</numerusform>
            <numerusform>%n spellen</numerusform>
        </translation>
    </message>
    <message>
        <source>Season: %1</source>
        <translation>Seizoen: %1</translation>
    </message>
    <message>
        <source>Card evenings</source>
        <translation>Kaartavonden</translation>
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
    <message>
        <source>Replace the file</source>
        <translation>Bestand vervangen</translation>
    </message>
    <message>
        <source>“%1” exists already. Replace it?</source>
        <translation>“%1” bestaat al. Wil je het vervangen?</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-documenten (*.pdf)</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>De afbeelding opslaan</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-afbeeldingen (*.png)</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Opslaan als pdf</translation>
    </message>
    <message>
        <source>Save for a spreadsheet</source>
        <translation>Opslaan voor een rekenblad</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-bestanden (*.csv)</translation>
    </message>
    <message>
        <source>Printing has failed. Check the printer, or save the pages as PDF.</source>
        <translation>Het afdrukken is mislukt. Kijk de printer na, of sla de pagina’s op als pdf.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::GameEnd</name>
    <message>
        <source>The match is over: %1 %2, %3 %4</source>
        <translation>De match is uit: %1 %2, %3 %4</translation>
    </message>
    <message>
        <source>The match so far: %1 %2, %3 %4</source>
        <translation>De stand van de match: %1 %2, %3 %4</translation>
    </message>
    <message>
        <source>Head to head: %1 %2, %3 %4</source>
        <translation>Onderling: %1 %2, %3 %4</translation>
    </message>
    <message>
        <source>Your accuracy</source>
        <translation>Je precisie</translation>
    </message>
    <message>
        <source>Accuracy of %1</source>
        <translation>Precisie van %1</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n fout</numerusform>
            <numerusform>%n fouten</numerusform>
        </translation>
    </message>
    <message>
        <source>The turning point: between equals, round %1 took your chance from %2 to %3.</source>
        <translation>Het keerpunt: onder gelijken bracht ronde %1 je kans van %2 naar %3.</translation>
    </message>
    <message>
        <source>The turning point: between equals, round %1 took the chance of %4 from %2 to %3.</source>
        <translation>Het keerpunt: onder gelijken bracht ronde %1 de kans van %4 van %2 naar %3.</translation>
    </message>
    <message numerus="yes">
        <source>Only unaided first moves on new cards count for accuracy and progress, also if taken back. Among those: %n mistake(s).</source>
        <translation>
            <numerusform>Voor precisie en vooruitgang telt alleen een eerste keuze, zonder hulp en met nieuwe kaarten, ook als je ze terugnam. Daarbij: %n fout.</numerusform>
            <numerusform>Voor precisie en vooruitgang telt alleen een eerste keuze, zonder hulp en met nieuwe kaarten, ook als je ze terugnam. Daarbij: %n fouten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choices that mattered: %1. Made well: %2.</source>
        <translation>Keuzes die ertoe deden: %1. Goed gemaakt: %2.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::HistoryList</name>
    <message>
        <source>Past games</source>
        <translation>Eerdere spellen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Nabespreken</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Verder spelen</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Verwijderen…</translation>
    </message>
    <message>
        <source>Delete all…</source>
        <translation>Alles verwijderen…</translation>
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
        <source>Delete games</source>
        <translation>Spellen verwijderen</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n game(s) for good? The statistics change too.</source>
        <translation>
            <numerusform>%n spel voorgoed verwijderen? De statistieken veranderen mee.</numerusform>
            <numerusform>%n spellen voorgoed verwijderen? De statistieken veranderen mee.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be deleted.</source>
        <translation>
            <numerusform>%n bestand kon niet worden verwijderd.</numerusform>
            <numerusform>%n bestanden konden niet worden verwijderd.</numerusform>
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
    <message>
        <source>The folder %1 cannot be read, so past games are missing here.</source>
        <translation>De map %1 is niet te lezen, dus hier ontbreken eerdere spellen.</translation>
    </message>
    <message>
        <source>tutor</source>
        <translation>leraar</translation>
    </message>
    <message>
        <source>cards seen before</source>
        <translation>kaarten al gezien</translation>
    </message>
    <message>
        <source>begun elsewhere</source>
        <translation>elders begonnen</translation>
    </message>
    <message>
        <source>Match at %1–%2</source>
        <translation>Match op %1–%2</translation>
    </message>
</context>
<context>
    <name>estaminet::app::HouseRulesDialog</name>
    <message>
        <source>Game &amp;number</source>
        <translation>Spel&amp;nummer</translation>
    </message>
    <message>
        <source>Any. The same number deals a friend the same cards.</source>
        <translation>Willekeurig. Zelfde nummer, zelfde kaarten.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::KeptEvening</name>
    <message>
        <source>The pad is full. Throw some old sheets away, and then erase them.</source>
        <translation>Het blok is vol. Gooi wat oude bladen weg, en wis ze daarna.</translation>
    </message>
    <message>
        <source>This evening&apos;s file is full. Go on in a new evening.</source>
        <translation>Het bestand van deze avond is vol. Ga verder in een nieuwe avond.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::LessonPage</name>
    <message>
        <source>Leave the lesson</source>
        <translation>Les verlaten</translation>
    </message>
    <message>
        <source>Learning %1</source>
        <translation>%1 leren</translation>
    </message>
</context>
<context>
    <name>estaminet::app::LicencesDialog</name>
    <message>
        <source>Licences</source>
        <translation>Licenties</translation>
    </message>
    <message>
        <source>Part of the program</source>
        <translation>Onderdeel van het programma</translation>
    </message>
    <message>
        <source>Its licence</source>
        <translation>De licentie ervan</translation>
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
        <source>This game cannot be written down: %1.</source>
        <translation>Dit spel kan niet worden uitgeschreven: %1.</translation>
    </message>
    <message>
        <source>The game is copied.</source>
        <translation>Het spel is gekopieerd.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::Navigator</name>
    <message>
        <source>That text cannot be opened as a game. %1</source>
        <translation>Die tekst kan niet als spel worden geopend. %1</translation>
    </message>
    <message>
        <source>You have finished this game since, so here is its review.</source>
        <translation>Je hebt dit spel intussen uitgespeeld, dus hier is de nabespreking.</translation>
    </message>
    <message>
        <source>The deal of the day</source>
        <translation>Het spel van de dag</translation>
    </message>
    <message>
        <source>This game shows the cards of a deal of the day that you have not finished. If you look now, your own try is marked and does not count.</source>
        <translation>Dit spel toont de kaarten van een spel van de dag dat je nog niet uit hebt. Als je nu kijkt, wordt je eigen poging gemerkt en telt ze niet.</translation>
    </message>
    <message>
        <source>&amp;Look anyway</source>
        <translation>&amp;Toch kijken</translation>
    </message>
</context>
<context>
    <name>estaminet::app::NewEveningPage</name>
    <message>
        <source>Who takes part</source>
        <translation>Wie doet mee</translation>
    </message>
    <message>
        <source>Type the names here, one to a line, or paste them from a spreadsheet or a mail.</source>
        <translation>Typ hier de namen, één per regel, of plak ze uit een rekenblad of een mail.</translation>
    </message>
    <message>
        <source>Draw the tables</source>
        <translation>De tafels loten</translation>
    </message>
    <message numerus="yes">
        <source>Last time&apos;s %n name(s)</source>
        <translation>
            <numerusform>De naam van vorige keer</numerusform>
            <numerusform>De %n namen van vorige keer</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Partners drawn</source>
        <translation>Maten loten</translation>
    </message>
    <message>
        <source>Fixed pairs</source>
        <translation>Vaste koppels</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>Huisregels…</translation>
    </message>
    <message>
        <source>Title, if you like</source>
        <translation>Titel, als je wilt</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Games are played out</source>
        <translation>Elk spel uitspelen</translation>
    </message>
    <message>
        <source>Deals a game:</source>
        <translation>Rondes per spel:</translation>
    </message>
    <message>
        <source>Deals in a game, or 0 to play it out</source>
        <translation>Rondes per spel, of 0 om het uit te spelen</translation>
    </message>
    <message>
        <source>At least %1 people are needed.</source>
        <translation>Er zijn minstens %1 spelers nodig.</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s).</source>
        <translation>
            <numerusform>%n tafel.</numerusform>
            <numerusform>%n tafels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In each game, %n sit(s) out.</source>
        <translation>
            <numerusform>Per spel zit er %n stil.</numerusform>
            <numerusform>Per spel zitten er %n stil.</numerusform>
        </translation>
    </message>
    <message>
        <source>New card evening</source>
        <translation>Nieuwe kaartavond</translation>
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
    <name>estaminet::app::OpeningPage</name>
    <message>
        <source>The saved game %1 cannot be continued, and is kept. %2</source>
        <translation>Het opgeslagen spel %1 kan niet verder, en blijft bewaard. %2</translation>
    </message>
    <message>
        <source>Continue the match at %1–%2</source>
        <translation>Verder met de match: %1–%2</translation>
    </message>
    <message>
        <source>Continue at %1</source>
        <translation>Verder: %1</translation>
    </message>
</context>
<context>
    <name>estaminet::app::PeopleDialog</name>
    <message>
        <source>People</source>
        <translation>Spelers</translation>
    </message>
    <message>
        <source>Double-click a name, or press F2, to mend it on every sheet.</source>
        <translation>Dubbelklik op een naam, of druk op F2, om hem op alle bladen te verbeteren.</translation>
    </message>
    <message>
        <source>Untick whoever has left. Double-click a name, or press F2, to mend it.</source>
        <translation>Vink uit wie vertrokken is. Dubbelklik op een naam, of druk op F2, om hem te verbeteren.</translation>
    </message>
    <message>
        <source>Just &amp;arrived</source>
        <translation>&amp;Net aangekomen</translation>
    </message>
    <message>
        <source>Names, with commas between them</source>
        <translation>Namen, met komma’s ertussen</translation>
    </message>
    <message>
        <source>The evening&apos;s &amp;title</source>
        <translation>&amp;Titel van de avond</translation>
    </message>
</context>
<context>
    <name>estaminet::app::PersonDialog</name>
    <message>
        <source>Who is playing?</source>
        <translation>Wie speelt er?</translation>
    </message>
    <message>
        <source>Each person has their own rating, drills and deal of the day. Choose a name, or type one.</source>
        <translation>Iedereen heeft een eigen rating, oefeningen en spel van de dag. Kies een naam, of typ er een.</translation>
    </message>
    <message>
        <source>&amp;Play as this person</source>
        <translation>Onder deze naam &amp;spelen</translation>
    </message>
    <message>
        <source>&amp;Rename me</source>
        <translation>Mij &amp;hernoemen</translation>
    </message>
    <message>
        <source>This person has played here. “Rename me” would join your games to theirs, for good.</source>
        <translation>Deze persoon heeft hier al gespeeld. Met “Mij hernoemen” komen jouw spellen er voorgoed bij.</translation>
    </message>
    <message>
        <source>“Rename me” takes your games so far along to the new name.</source>
        <translation>Met “Mij hernoemen” gaan je spellen mee naar de nieuwe naam.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::PlayPage</name>
    <message>
        <source>How did the master do?</source>
        <translation>En de meester?</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Volgend spel</translation>
    </message>
    <message>
        <source>To the chalkboard</source>
        <translation>Naar het krijtbord</translation>
    </message>
</context>
<context>
    <name>estaminet::app::PlayRoutes</name>
    <message>
        <source>The saved game %1 cannot be continued, and is kept in %2. %3</source>
        <translation>Het opgeslagen spel %1 kan niet verder, en blijft bewaard in %2. %3</translation>
    </message>
    <message>
        <source>That game is being played in another window.</source>
        <translation>Dat spel wordt in een ander venster gespeeld.</translation>
    </message>
    <message>
        <source>You have played on in this game, so it continues where you left it. Undo goes back.</source>
        <translation>Je hebt in dit spel al verder gespeeld, dus het gaat door waar je gebleven was. Met Terug neem je zetten terug.</translation>
    </message>
    <message>
        <source>Another window is playing %1, so this game is saved in the history.</source>
        <translation>Een ander venster speelt %1, dus dit spel wordt in de geschiedenis opgeslagen.</translation>
    </message>
    <message>
        <source>Your match is put aside. You can continue it from Game &gt; History.</source>
        <translation>Je match is opzijgelegd. Je kunt ermee verder via Spel &gt; Geschiedenis.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::PositionListPage</name>
    <message>
        <source>Cannot be read</source>
        <translation>Onleesbaar</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Situaties</translation>
    </message>
</context>
<context>
    <name>estaminet::app::PositionPage</name>
    <message>
        <source>What if?</source>
        <translation>Wat als?</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Verder spelen</translation>
    </message>
    <message>
        <source>Keep and send…</source>
        <translation>Bewaren, delen…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Give it a &amp;title…</source>
        <translation>Een &amp;titel geven…</translation>
    </message>
    <message>
        <source>Save a picture of the &amp;question…</source>
        <translation>Een afbeelding van de &amp;vraag opslaan…</translation>
    </message>
    <message>
        <source>Save a picture with the &amp;answer…</source>
        <translation>Een afbeelding met het &amp;antwoord opslaan…</translation>
    </message>
    <message>
        <source>Add it to my &amp;drills</source>
        <translation>Aan mijn &amp;oefeningen toevoegen</translation>
    </message>
    <message>
        <source>D&amp;elete it…</source>
        <translation>Ver&amp;wijderen…</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>Back to the position</source>
        <translation>Terug naar de situatie</translation>
    </message>
</context>
<context>
    <name>estaminet::app::PositionRoutes</name>
    <message>
        <source>%1 is a game, and not a position.</source>
        <translation>%1 is een spel, geen situatie.</translation>
    </message>
    <message>
        <source>That position cannot be opened. %1</source>
        <translation>Die situatie kan niet worden geopend. %1</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>Plaats %1</translation>
    </message>
    <message>
        <source>Action %1: %2.</source>
        <translation>Actie %1: %2.</translation>
    </message>
    <message>
        <source>position</source>
        <translation>situatie</translation>
    </message>
    <message>
        <source>This position is now among your drills.</source>
        <translation>Deze situatie hoort nu bij je oefeningen.</translation>
    </message>
    <message>
        <source>Delete the position</source>
        <translation>De situatie verwijderen</translation>
    </message>
    <message>
        <source>Delete this position for good?</source>
        <translation>Deze situatie voorgoed verwijderen?</translation>
    </message>
</context>
<context>
    <name>estaminet::app::PositionTrialPage</name>
    <message>
        <source>Playing on from a position of %1</source>
        <translation>%1: verder spelen vanuit een situatie</translation>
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
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Taal</translation>
    </message>
    <message>
        <source>Let the &amp;tutor stop me after a mistake</source>
        <translation>Laat de le&amp;raar me na een fout onderbreken</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>Volu&amp;me</translation>
    </message>
    <message>
        <source>&amp;Hand</source>
        <translation>&amp;Hand</translation>
    </message>
    <message>
        <source>Strongest on the left</source>
        <translation>Sterkste links</translation>
    </message>
    <message>
        <source>Strongest on the right</source>
        <translation>Sterkste rechts</translation>
    </message>
    <message>
        <source>By rank, not by suit</source>
        <translation>Alleen op waarde</translation>
    </message>
    <message>
        <source>As dealt</source>
        <translation>Zoals gegeven</translation>
    </message>
    <message>
        <source>Spa&amp;nish suits for %1: coins, cups, swords and batons</source>
        <translation>S&amp;paanse kaarten voor %1: munten, bekers, zwaarden en knuppels</translation>
    </message>
    <message>
        <source>Te&amp;xt size</source>
        <translation>Te&amp;kstgrootte</translation>
    </message>
</context>
<context>
    <name>estaminet::app::ProgressPage</name>
    <message>
        <source>Try a puzzle</source>
        <translation>Probeer een puzzel</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Vooruitgang</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Rating</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Oefenen</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spellen</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Eerdere spellen</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>Speler: %1</translation>
    </message>
    <message>
        <source>Training in %1</source>
        <translation>Oefenen met %1</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Mijn fouten</translation>
    </message>
    <message>
        <source>Your costliest mistakes come back with other suits, at growing intervals, until you know them.</source>
        <translation>Je duurste fouten komen terug in andere kleuren, met steeds meer tijd ertussen, tot je ze kent.</translation>
    </message>
    <message>
        <source>None is due today.</source>
        <translation>Vandaag staat er niets klaar.</translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s) due</source>
        <translation>
            <numerusform>%n oefening</numerusform>
            <numerusform>%n oefeningen</numerusform>
        </translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lessen</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Leren spelen</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Tactiek</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzzels</translation>
    </message>
    <message>
        <source>Positions from the masters&apos; games, each with one clearly best move.</source>
        <translation>Situaties uit spellen van de meesters, elk met één duidelijk beste zet.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Leaks and results</source>
        <translation>Zwakke plekken en resultaten</translation>
    </message>
    <message>
        <source>Play your next opponent: %1</source>
        <translation>Speel tegen je volgende tegenstander: %1</translation>
    </message>
    <message>
        <source>Your biggest leak</source>
        <translation>Je zwakste plek</translation>
    </message>
    <message>
        <source>The kind of mistake that costs you most will show here, with puzzles to practise it.</source>
        <translation>De soort fout die je het meest kost komt hier te staan, met puzzels om erop te oefenen.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) of this kind in your latest games.</source>
        <translation>
            <numerusform>%n fout van deze soort in je laatste spellen.</numerusform>
            <numerusform>%n fouten van deze soort in je laatste spellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Practise it</source>
        <translation>Erop oefenen</translation>
    </message>
</context>
<context>
    <name>estaminet::app::RegularsRoutes</name>
    <message>
        <source>Your card evening is waiting</source>
        <translation>Je kaartavond wacht op je</translation>
    </message>
    <message>
        <source>That table is still playing.</source>
        <translation>Die tafel speelt nog.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::ResultDialog</name>
    <message>
        <source>Result</source>
        <translation>Uitslag</translation>
    </message>
    <message>
        <source>Leave the score empty to go by the rounds on the sheet.</source>
        <translation>Laat de uitslag leeg om de rondes op het blad te laten tellen.</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Straf</translation>
    </message>
    <message>
        <source>A penalty, as for a revoke, counts against that side in the result.</source>
        <translation>Een straf, bijvoorbeeld voor verzaken, telt in de uitslag tegen die partij.</translation>
    </message>
    <message>
        <source>Keep the &amp;sheet round by round</source>
        <translation>Het &amp;blad per ronde bijhouden</translation>
    </message>
    <message>
        <source>Enter the score of both sides.</source>
        <translation>Noteer de score van beide partijen.</translation>
    </message>
    <message>
        <source>No game ends at that score: the winners stop at %1.</source>
        <translation>Zo kan een spel niet eindigen: de winnaars stoppen op %1.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::ReviewPage</name>
    <message>
        <source>Review of %1</source>
        <translation>Nabespreking van %1</translation>
    </message>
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
        <translation>Vooruit</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Volgende ronde</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Volgende fout</translation>
    </message>
    <message>
        <source>Show all hands</source>
        <translation>Alle kaarten open</translation>
    </message>
    <message>
        <source>Next player</source>
        <translation>Volgende speler</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Vanaf hier spelen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>Hide other hands</source>
        <translation>Kaarten dicht</translation>
    </message>
    <message>
        <source>What if?</source>
        <translation>Wat als?</translation>
    </message>
    <message>
        <source>With several people at the table, the hands and the coach&apos;s verdicts stay hidden until the game is over.</source>
        <translation>Met meer spelers aan tafel blijven de handen en de oordelen verborgen tot het spel uit is.</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Jouw spel</translation>
    </message>
    <message>
        <source>%1&apos;s game</source>
        <translation>Het spel van %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Judge the rest</source>
        <translation>De rest beoordelen</translation>
    </message>
    <message>
        <source>Change this position</source>
        <translation>Situatie wijzigen</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Minder</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Meer</translation>
    </message>
    <message>
        <source>Move by move</source>
        <translation>Zet voor zet</translation>
    </message>
    <message>
        <source>The story</source>
        <translation>Het verhaal</translation>
    </message>
    <message>
        <source>All tools</source>
        <translation>Alle functies</translation>
    </message>
    <message>
        <source>On to round %1</source>
        <translation>Naar ronde %1</translation>
    </message>
    <message>
        <source>Hands and mistakes stay hidden until the game is over.</source>
        <translation>Handen en fouten blijven verborgen tot het spel voorbij is.</translation>
    </message>
    <message>
        <source>How round %1 ends</source>
        <translation>Hoe ronde %1 afloopt</translation>
    </message>
    <message>
        <source>How it began</source>
        <translation>Hoe ze begon</translation>
    </message>
</context>
<context>
    <name>estaminet::app::ReviewRoutes</name>
    <message>
        <source>A strict game cannot be reviewed until it ends.</source>
        <translation>Een streng spel kun je pas nabespreken als het uit is.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::RulesDialog</name>
    <message>
        <source>Rules</source>
        <translation>Spelregels</translation>
    </message>
</context>
<context>
    <name>estaminet::app::SeatingPage</name>
    <message>
        <source>Strict</source>
        <translation>Streng</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>Huisregels…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Geven</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Speler</translation>
    </message>
    <message>
        <source>%1: name</source>
        <translation>%1: naam</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Eén spel</translation>
    </message>
    <message>
        <source>Best of %1</source>
        <translation>Beste van %1</translation>
    </message>
    <message>
        <source>A strict game: no hints, no undo, and no review until it ends.</source>
        <translation>Een streng spel: geen tips, gespeeld is gespeeld, en nabespreken pas achteraf.</translation>
    </message>
    <message>
        <source>Who sits down?</source>
        <translation>Wie schuift aan?</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Spel %1</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nieuw spel</translation>
    </message>
    <message>
        <source>Your name, if you like</source>
        <translation>Je naam, als je wilt</translation>
    </message>
    <message>
        <source>Their name, if you like</source>
        <translation>Naam, als je wilt</translation>
    </message>
</context>
<context>
    <name>estaminet::app::Services</name>
    <message>
        <source>Saving in %1 failed: %2. You can play on, and saving will be tried again.</source>
        <translation>Opslaan in %1 is mislukt: %2. Je kunt verderspelen, en het wordt opnieuw geprobeerd.</translation>
    </message>
    <message>
        <source>Everything is saved again.</source>
        <translation>Alles is weer opgeslagen.</translation>
    </message>
    <message>
        <source>The latest moves are not saved. Use Save As to keep them, or close again to quit without them.</source>
        <translation>De laatste zetten zijn niet opgeslagen. Bewaar ze met Opslaan als, of sluit nog eens af: dan gaan ze verloren.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::Settings</name>
    <message>
        <source>Your settings cannot be kept in %1, so changes last only until you quit.</source>
        <translation>Je instellingen kunnen niet worden bewaard in %1, dus wijzigingen gelden alleen tot je afsluit.</translation>
    </message>
    <message>
        <source>Some lines of your settings are not understood. The file is kept as %1.</source>
        <translation>Sommige regels van je instellingen zijn onbegrijpelijk. Het bestand blijft bewaard als %1.</translation>
    </message>
    <message>
        <source>Your settings are not saved as UTF-8, so the usual ones apply. The file is kept as %1.</source>
        <translation>Je instellingen zijn niet als UTF-8 opgeslagen, dus gelden de gewone. Het bestand blijft bewaard als %1.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::SharedFile</name>
    <message>
        <source>Another window is saving %1, so this change is not kept.</source>
        <translation>Een ander venster slaat %1 op, dus deze wijziging blijft niet bewaard.</translation>
    </message>
    <message>
        <source>%1 could not be read, and is kept as %2. %3</source>
        <translation>%1 kon niet worden gelezen, en blijft bewaard als %2. %3</translation>
    </message>
</context>
<context>
    <name>estaminet::app::SheetDialog</name>
    <message>
        <source>This sheet</source>
        <translation>Dit blad</translation>
    </message>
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
    <name>estaminet::app::SheetPage</name>
    <message>
        <source>The rounds. Choose one to correct it.</source>
        <translation>De rondes. Kies er een om die te verbeteren.</translation>
    </message>
    <message>
        <source>Back to the tables</source>
        <translation>Terug naar de tafels</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>Terugleggen</translation>
    </message>
    <message>
        <source>Erase it for good…</source>
        <translation>Voorgoed wissen…</translation>
    </message>
    <message>
        <source>Leave it as it is</source>
        <translation>Zo laten</translation>
    </message>
    <message>
        <source>Strike it out</source>
        <translation>Doorstrepen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Opnieuw</translation>
    </message>
    <message>
        <source>The sheet before</source>
        <translation>Vorig blad</translation>
    </message>
    <message>
        <source>The sheet after</source>
        <translation>Volgend blad</translation>
    </message>
    <message>
        <source>Result or penalty…</source>
        <translation>Uitslag of straf…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Afdrukken…</translation>
    </message>
    <message>
        <source>All tables</source>
        <translation>Alle tafels</translation>
    </message>
    <message>
        <source>New sheet…</source>
        <translation>Nieuw blad…</translation>
    </message>
    <message>
        <source>This sheet…</source>
        <translation>Dit blad…</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Evening with a draw…</source>
        <translation>Avond met loting…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>Names, dealer and house rules…</source>
        <translation>Namen, gever en huisregels…</translation>
    </message>
    <message>
        <source>Throw this sheet away</source>
        <translation>Dit blad weggooien</translation>
    </message>
    <message>
        <source>Score pad for %1</source>
        <translation>Scoreblok voor %1</translation>
    </message>
    <message>
        <source>A sheet holds %L1 rounds at most. Start a new one.</source>
        <translation>Op een blad passen hoogstens %L1 rondes. Begin een nieuw blad.</translation>
    </message>
    <message>
        <source>Erase the sheet</source>
        <translation>Het blad wissen</translation>
    </message>
    <message numerus="yes">
        <source>Erase this sheet and its %n round(s) for good?</source>
        <translation>
            <numerusform>Dit blad met %n ronde voorgoed wissen?</numerusform>
            <numerusform>Dit blad met %n rondes voorgoed wissen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Rematch: %1 deals</source>
        <translation>Revanche: %1 geeft</translation>
    </message>
    <message>
        <source>Round %1: enter how it really went.</source>
        <translation>Ronde %1: noteer hoe het echt afliep.</translation>
    </message>
    <message>
        <source>This sheet is thrown away, and does not count.</source>
        <translation>Dit blad is weggegooid, en telt niet mee.</translation>
    </message>
    <message>
        <source>The game ends level.</source>
        <translation>Het spel eindigt gelijk.</translation>
    </message>
    <message>
        <source>Handed in: %1–%2.</source>
        <translation>Ingeleverd: %1–%2.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>After the end of the game, so it does not count.</source>
        <translation>Na het einde van het spel: telt niet.</translation>
    </message>
    <message>
        <source>The rounds are listed here. Press one to correct it.</source>
        <translation>Hier komen de rondes. Druk op een ronde om die te verbeteren.</translation>
    </message>
    <message>
        <source>A penalty of %1 for %2</source>
        <translation>Een straf van %1 voor %2</translation>
    </message>
    <message>
        <source>Sheet %1 of %2</source>
        <translation>Blad %1 van %2</translation>
    </message>
</context>
<context>
    <name>estaminet::app::SwapDialog</name>
    <message>
        <source>Swap in game %1</source>
        <translation>Wisselen in spel %1</translation>
    </message>
    <message>
        <source>This person</source>
        <translation>Deze speler</translation>
    </message>
    <message>
        <source>changes places with</source>
        <translation>wisselt van plaats met</translation>
    </message>
    <message>
        <source>Their partners move with them.</source>
        <translation>Hun maten verhuizen mee.</translation>
    </message>
    <message>
        <source>Sheets and results stay on their tables.</source>
        <translation>Bladen en uitslagen blijven op hun tafel.</translation>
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
    <message>
        <source>Best of %1, at %2–%3</source>
        <translation>Beste van %1: %2–%3</translation>
    </message>
    <message>
        <source>A strict game</source>
        <translation>Streng spel</translation>
    </message>
</context>
<context>
    <name>estaminet::app::TrainingRoutes</name>
    <message>
        <source>You found %1 of %2.</source>
        <translation>Je had er %1 van de %2 goed.</translation>
    </message>
    <message>
        <source>None is due today.</source>
        <translation>Vandaag staat er niets klaar.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::TrialPage</name>
    <message>
        <source>Back to the review</source>
        <translation>Terug naar de nabespreking</translation>
    </message>
    <message>
        <source>Try another move</source>
        <translation>Probeer een andere zet</translation>
    </message>
    <message>
        <source>Play on as long as you like. The stored game stays as it is.</source>
        <translation>Speel door zolang je wilt. Het bewaarde spel blijft zoals het is.</translation>
    </message>
    <message>
        <source>Trying another move in %1</source>
        <translation>Een andere zet proberen in %1</translation>
    </message>
</context>
<context>
    <name>estaminet::app::WatchPage</name>
    <message>
        <source>Table %1</source>
        <translation>Tafel %1</translation>
    </message>
    <message>
        <source>%1, table %2</source>
        <translation>%1, tafel %2</translation>
    </message>
    <message>
        <source>Previous round</source>
        <translation>Vorige ronde</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauze</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vooruit</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Volgende ronde</translation>
    </message>
    <message>
        <source>Next table</source>
        <translation>Volgende tafel</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Verder</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Opnieuw</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::ButtonRow</name>
    <message>
        <source>Key: %1</source>
        <translation>Toets: %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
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
    <message>
        <source>A trump. %1</source>
        <translation>Troef. %1</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::ChanceChart</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>The outlook: the chance to win the game between equals, round by round. Red dots are mistakes. Click to go to a moment.</source>
        <translation>De winstkans onder gelijken, ronde per ronde. Rode stippen zijn fouten. Klik om naar een moment te gaan.</translation>
    </message>
    <message>
        <source>Round %1 · outlook %2%</source>
        <translation>Ronde %1 · onder gelijken %2%</translation>
    </message>
    <message>
        <source>The chance to win between equals, round by round</source>
        <translation>De winstkans tussen gelijken, ronde voor ronde</translation>
    </message>
    <message>
        <source>The chance to win between equals, with the mistakes in red</source>
        <translation>De winstkans tussen gelijken, met de fouten in het rood</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::DealStrip</name>
    <message>
        <source>Back</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>All hands are known</source>
        <translation>Alle handen zijn bekend</translation>
    </message>
    <message>
        <source>The position stays as you entered it.</source>
        <translation>De situatie blijft zoals je die hebt ingevoerd.</translation>
    </message>
    <message>
        <source>The unknown cards are made up</source>
        <translation>De onbekende kaarten zijn verzonnen</translation>
    </message>
    <message>
        <source>This is one of the deals that fit.</source>
        <translation>Dit is een van de verdelingen die passen.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Opnieuw geven</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::DrillSession</name>
    <message>
        <source>Next</source>
        <translation>Volgende</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::GameEndView</name>
    <message>
        <source>The game in short</source>
        <translation>Het spel in het kort</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::LaidOutPack</name>
    <message>
        <source>The pack</source>
        <translation>Het kaartspel</translation>
    </message>
    <message>
        <source>Picked</source>
        <translation>Gekozen</translation>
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
        <translation>wint de slag</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::LessonSession</name>
    <message>
        <source>Go on</source>
        <translation>Verder</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Een echt spel spelen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>%1 of %2 · %3</source>
        <translation>%1 van %2 · %3</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::MoveList</name>
    <message>
        <source>Move list</source>
        <translation>Zettenlijst</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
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
        <source>Play</source>
        <translation>Spelen</translation>
    </message>
    <message>
        <source>Two old café games. Pull up a chair.</source>
        <translation>Twee oude caféspelen. Schuif maar aan.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Vooruitgang</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Scoreblok</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Je rating: %1</translation>
    </message>
    <message>
        <source>Today&apos;s deal: done</source>
        <translation>Dagspel klaar</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>Dagspel</translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s) due</source>
        <translation>
            <numerusform>%n oefening</numerusform>
            <numerusform>%n oefeningen</numerusform>
        </translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Oefenen</translation>
    </message>
    <message>
        <source>Card evening</source>
        <translation>Kaartavond</translation>
    </message>
    <message>
        <source>Ask about a position</source>
        <translation>Een situatie voorleggen</translation>
    </message>
    <message numerus="yes">
        <source>Your rating needs about %n more game(s)</source>
        <translation>
            <numerusform>Je rating komt na ongeveer %n spel</numerusform>
            <numerusform>Je rating komt na ongeveer %n spellen</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing: %1</source>
        <translation>Aan tafel: %1</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wie speelt er?</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::PlayArea</name>
    <message>
        <source>The coach</source>
        <translation>De coach</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Minder</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Meer</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::PositionArea</name>
    <message>
        <source>What happened</source>
        <translation>Wat er gebeurde</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>De coach</translation>
    </message>
    <message>
        <source>Cards, calls and the score</source>
        <translation>Kaarten, uitspraken en de stand</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Opzet</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Stappen</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwoord</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klaar</translation>
    </message>
    <message>
        <source>Fill in…</source>
        <translation>Invullen…</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Terugnemen</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::PositionList</name>
    <message>
        <source>Your positions</source>
        <translation>Je situaties</translation>
    </message>
    <message>
        <source>A new position of %1</source>
        <translation>Een nieuwe situatie: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>What you ask about is kept here. It never counts in anybody&apos;s progress.</source>
        <translation>Wat je vraagt, wordt hier bewaard. Het telt voor niemands vooruitgang mee.</translation>
    </message>
    <message numerus="yes">
        <source>Practise %n position(s)</source>
        <translation>
            <numerusform>%n situatie oefenen</numerusform>
            <numerusform>%n situaties oefenen</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask about a position</source>
        <translation>Een situatie voorleggen</translation>
    </message>
    <message>
        <source>Show the coach your cards and what was played, and hear what it would have done. Which game was it?</source>
        <translation>Laat de coach je kaarten zien en wat er gespeeld is, en hoor wat hij had gedaan. Welk spel was het?</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::PositionSession</name>
    <message>
        <source>%1, filled in</source>
        <translation>%1, ingevuld</translation>
    </message>
    <message>
        <source>A game that is still going cannot stand at that score</source>
        <translation>Een spel dat nog bezig is, kan niet op die stand staan</translation>
    </message>
    <message>
        <source>Step %1 would be impossible. %2</source>
        <translation>Stap %1 zou dan niet kunnen. %2</translation>
    </message>
    <message>
        <source>%1 picked</source>
        <translation>%1 gekozen</translation>
    </message>
    <message>
        <source>%1 put back</source>
        <translation>%1 teruggelegd</translation>
    </message>
    <message>
        <source>No such low card is left</source>
        <translation>Zo’n kleine kaart is er niet meer</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::ReviewArea</name>
    <message>
        <source>This move</source>
        <translation>Deze zet</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Balans</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Zetten</translation>
    </message>
    <message>
        <source>Next tab (S)</source>
        <translation>Volgend tabblad (S)</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::RulesForm</name>
    <message>
        <source>House rules</source>
        <translation>Huisregels</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::RulesView</name>
    <message>
        <source>The rules of %1</source>
        <translation>De regels van %1</translation>
    </message>
    <message>
        <source>House rules in force</source>
        <translation>Huisregels die nu gelden</translation>
    </message>
    <message>
        <source>You can choose others when you start a new game.</source>
        <translation>Je kunt andere kiezen als je een nieuw spel begint.</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::SetupPanel</name>
    <message>
        <source>Set-up</source>
        <translation>Opzet</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Gever</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>Huisregels…</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kaarten</translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>Mijn hand</translation>
    </message>
    <message>
        <source>%2 plays like: %1</source>
        <translation>%2 speelt als: %1</translation>
    </message>
    <message>
        <source>Known cards of %1</source>
        <translation>Bekende kaarten van %1</translation>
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
    <message>
        <source>Moved to place %1 of %2</source>
        <translation>Verplaatst naar plaats %1 van %2</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::TablesStrip</name>
    <message>
        <source>Your cards in round %1</source>
        <translation>Jouw kaarten, ronde %1</translation>
    </message>
    <message>
        <source>Who holds your cards</source>
        <translation>Wie jouw kaarten heeft</translation>
    </message>
    <message>
        <source>Table %1: %2.</source>
        <translation>Tafel %1: %2.</translation>
    </message>
    <message>
        <source>Watch table %1</source>
        <translation>Kijk mee aan tafel %1</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::TaleButton</name>
    <message>
        <source>Show me</source>
        <translation>Laat zien</translation>
    </message>
    <message>
        <source>Move by move</source>
        <translation>Zet voor zet</translation>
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
        <translation>Troef · gelijkspel blijft staan</translation>
    </message>
    <message>
        <source>Trumps</source>
        <translation>Troef</translation>
    </message>
    <message>
        <source>Card points · 21 wins</source>
        <translation>Punten · 21 wint</translation>
    </message>
    <message>
        <source>No trump or honour is gone.</source>
        <translation>Er is nog geen troef of plaatje uit.</translation>
    </message>
    <message>
        <source>Gone: %1.</source>
        <translation>Eruit: %1.</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Al eruit</translation>
    </message>
    <message>
        <source>%1–%2 to go</source>
        <translation>nog %1–%2</translation>
    </message>
    <message>
        <source>Trumps: %1</source>
        <translation>Troef: %1</translation>
    </message>
    <message>
        <source>Points: %1–%2</source>
        <translation>Punten: %1–%2</translation>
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
        <source>This round is worth</source>
        <translation>Inzet van deze ronde</translation>
    </message>
    <message>
        <source>Strongest to weakest</source>
        <translation>Van sterk naar zwak</translation>
    </message>
    <message>
        <source>From strongest to weakest: %1.</source>
        <translation>Van sterk naar zwak: %1.</translation>
    </message>
    <message>
        <source>%1–%2 · Worth %3 · %4</source>
        <extracomment>The score, the stake, and the ranks from strongest to weakest, in very little room.</extracomment>
        <translation>%1–%2 · Inzet %3 · %4</translation>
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
<context>
    <name>estaminet::ui::TrucStudy</name>
    <message>
        <source>What the solution teaches</source>
        <translation>Wat de oplossing leert</translation>
    </message>
    <message>
        <source>Leading</source>
        <translation>Bij het uitkomen</translation>
    </message>
    <message>
        <source>Facing a raise</source>
        <translation>Bij een verhoging</translation>
    </message>
    <message>
        <source>Facing “My remainder”</source>
        <translation>Antwoorden op “Mijn rest”</translation>
    </message>
    <message>
        <source>You −1</source>
        <translation>Jij −1</translation>
    </message>
    <message>
        <source>You +1</source>
        <translation>Jij +1</translation>
    </message>
    <message>
        <source>Opponent −1</source>
        <translation>Ander −1</translation>
    </message>
    <message>
        <source>Opponent +1</source>
        <translation>Ander +1</translation>
    </message>
    <message>
        <source>You %1, your opponent %2</source>
        <translation>Jij %1, de ander %2</translation>
    </message>
    <message>
        <source>Before the first card, the master asks for more with %1 of its hands.</source>
        <translation>Vóór de eerste kaart vraagt de meester meer met %1 van zijn handen.</translation>
    </message>
    <message>
        <source>Before the first card, the master accepts with %1 of its hands.</source>
        <translation>Vóór de eerste kaart neemt de meester aan met %1 van zijn handen.</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Verhogen</translation>
    </message>
    <message>
        <source>“My remainder”</source>
        <translation>“Mijn rest”</translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>Een kaart spelen</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aannemen</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Dealing is the better seat.</source>
        <translation>De gever zit het best.</translation>
    </message>
    <message>
        <source>The dealer sees the first card before choosing. That counts most near the end of a game.</source>
        <translation>De gever ziet de eerste kaart voor hij kiest. Dat telt het zwaarst aan het eind van een spel.</translation>
    </message>
    <message>
        <source>When you lead, lead high and keep quiet.</source>
        <translation>Kom hoog uit en zwijg.</translation>
    </message>
    <message>
        <source>Of three different cards, the master leads its highest seven times in ten, and it seldom raises before the first card.</source>
        <translation>Van drie verschillende kaarten speelt de meester zeven op de tien keer eerst de hoogste, en vóór de eerste kaart verhoogt hij zelden.</translation>
    </message>
    <message>
        <source>As dealer, raise once you have seen the lead.</source>
        <translation>Verhoog als gever zodra je de uitkomst ziet.</translation>
    </message>
    <message>
        <source>If you can beat a king, an ace or an eight, raise four times in five. If you cannot even match a king or an ace, bluff.</source>
        <translation>Kun je over een heer, aas of acht, verhoog dan vier op de vijf keer. Kun je een heer of aas niet eens evenaren, bluf dan.</translation>
    </message>
    <message>
        <source>Let one raise in three be a bluff.</source>
        <translation>Laat één op de drie verhogingen bluf zijn.</translation>
    </message>
    <message>
        <source>Fewer, and your opponent can always refuse. More, and they can always accept.</source>
        <translation>Minder, en de ander kan altijd weigeren. Meer, en hij kan altijd aannemen.</translation>
    </message>
    <message>
        <source>Accept an early raise with six hands in ten.</source>
        <translation>Neem een vroege verhoging aan met zes op de tien handen.</translation>
    </message>
    <message>
        <source>That is any seven, an eight with a king or better, or two aces.</source>
        <translation>Dat is elke zeven, een acht met minstens een heer, of twee azen.</translation>
    </message>
    <message>
        <source>Say “My remainder” late.</source>
        <translation>Zeg “Mijn rest” pas laat.</translation>
    </message>
    <message>
        <source>The master says it most often in the third trick.</source>
        <translation>De meester zegt het meestal in de derde slag.</translation>
    </message>
    <message>
        <source>Push when you are behind.</source>
        <translation>Zet druk als je achterstaat.</translation>
    </message>
    <message>
        <source>Once the stake would give your opponent the game, “My remainder” costs you nothing.</source>
        <translation>Zodra de inzet de ander het spel zou geven, kost “Mijn rest” je niets.</translation>
    </message>
    <message>
        <source>Every hand, the strongest first; suits do not matter. The width of a colour is how often the master does that, with the usual stakes and no redeal.</source>
        <translation>Alle handen, de sterkste eerst; alleen de rang telt. De breedte van een kleur is hoe vaak de meester dat doet, met de gewone inzetten en zonder opnieuw geven.</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::Tutor</name>
    <message>
        <source>Take it back</source>
        <translation>Neem terug</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Speel door</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::TwoPapers</name>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::WhatIfArea</name>
    <message>
        <source>What would have happened</source>
        <translation>Wat er gebeurd zou zijn</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Nog eens</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vooruit</translation>
    </message>
    <message>
        <source>Other table</source>
        <translation>Andere tafel</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Terug naar de nabespreking</translation>
    </message>
</context>
</TS>
