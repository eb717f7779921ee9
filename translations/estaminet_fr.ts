<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Attempt</name>
    <message>
        <source>Won %1</source>
        <translation>Gagnée %1</translation>
    </message>
    <message>
        <source>Lost %1</source>
        <translation>Perdue %1</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Donne %1</translation>
    </message>
</context>
<context>
    <name>CardNames</name>
    <message>
        <source>seven</source>
        <translation>le sept</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>le huit</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>le neuf</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>le dix</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>le valet</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>la dame</translation>
    </message>
    <message>
        <source>king</source>
        <translation>le roi</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>l’as</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>trèfle</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>carreau</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>cœur</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>pique</translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <extracomment>A card. %1 is its rank.</extracomment>
        <translation>%1 de trèfle</translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <translation>%1 de carreau</translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <translation>%1 de cœur</translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <translation>%1 de pique</translation>
    </message>
    <message>
        <source>%1 of batons</source>
        <extracomment>A card in Spanish suits. %1 is its rank.</extracomment>
        <translation>%1 de bâton</translation>
    </message>
    <message>
        <source>%1 of coins</source>
        <translation>%1 de denier</translation>
    </message>
    <message>
        <source>%1 of cups</source>
        <translation>%1 de coupe</translation>
    </message>
    <message>
        <source>%1 of swords</source>
        <translation>%1 d’épée</translation>
    </message>
    <message>
        <source>page</source>
        <translation>le valet</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>le cavalier</translation>
    </message>
    <message>
        <source>batons</source>
        <translation>bâtons</translation>
    </message>
    <message>
        <source>coins</source>
        <translation>deniers</translation>
    </message>
    <message>
        <source>cups</source>
        <translation>coupes</translation>
    </message>
    <message>
        <source>swords</source>
        <translation>épées</translation>
    </message>
</context>
<context>
    <name>CommentWords</name>
    <message>
        <source>Best: %1</source>
        <translation>Le mieux&#xa0;: %1</translation>
    </message>
    <message>
        <source>A close call</source>
        <translation>Un choix serré</translation>
    </message>
    <message>
        <source>Better: %1.</source>
        <translation>Mieux&#xa0;: %1.</translation>
    </message>
    <message>
        <source>You played: %1.</source>
        <translation>Votre coup&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%2 played: %1.</source>
        <translation>Coup joué par %2&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It hurts this round, but at this score the game hardly turns on it.</source>
        <translation>La donne en souffre, mais à ce score la partie n’en dépend guère.</translation>
    </message>
    <message>
        <source>About as good: %1.</source>
        <translation>À peu près aussi bon&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A close call. About as good: %1.</source>
        <translation>C’est serré. À peu près aussi bon&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Game outlook</source>
        <extracomment>The heading of a narrow column, on up to two lines: the chance to win the game between equals.</extracomment>
        <translation>Chances de gain</translation>
    </message>
    <message>
        <source>Sound play</source>
        <translation>Un coup solide</translation>
    </message>
    <message>
        <source>A good read</source>
        <translation>Bien vu</translation>
    </message>
    <message>
        <source>Better at this table: %1.</source>
        <translation>Mieux à cette table&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The coach&apos;s word to that seat:</source>
        <translation>Le conseil pour cette place&#xa0;:</translation>
    </message>
    <message>
        <source>It lowers the outlook for the game by at least %1.</source>
        <translation>Entre joueurs de même force, ce coup coûte au moins %1 de chances de gagner.</translation>
    </message>
    <message>
        <source>The outlook is the chance of winning the game if equals play on after this round.</source>
        <translation>Les chances de partie supposent des joueurs de même force après cette donne.</translation>
    </message>
</context>
<context>
    <name>Confirmation</name>
    <message>
        <source>No, go back</source>
        <translation>Non, revenir</translation>
    </message>
</context>
<context>
    <name>ContestWords</name>
    <message>
        <source>Back Room Cup</source>
        <translation>Coupe de l’arrière-salle</translation>
    </message>
    <message>
        <source>Harvest Cup</source>
        <translation>Coupe des moissons</translation>
    </message>
    <message>
        <source>Village Cup</source>
        <translation>Coupe du village</translation>
    </message>
    <message>
        <source>Fair Cup</source>
        <translation>Coupe de la ducasse</translation>
    </message>
    <message>
        <source>Harbour Cup</source>
        <translation>Coupe du port</translation>
    </message>
    <message>
        <source>Town Cup</source>
        <translation>Coupe de la ville</translation>
    </message>
    <message>
        <source>Masters&apos; Cup</source>
        <translation>Coupe des maîtres</translation>
    </message>
    <message>
        <source>Golden Cup</source>
        <translation>Coupe d’or</translation>
    </message>
    <message>
        <source>Kitchen Cup</source>
        <translation>Coupe de la cuisine</translation>
    </message>
    <message>
        <source>Winner of the %1 in %2</source>
        <translation>%2&#xa0;: vainqueur de la %1</translation>
    </message>
    <message>
        <source>You win the %1!</source>
        <translation>Vous gagnez la %1&#xa0;!</translation>
    </message>
    <message>
        <source>Card evening for the %1</source>
        <translation>Concours pour la %1</translation>
    </message>
    <message>
        <source>%1: you finish in place %2 of %3</source>
        <translation>%1&#xa0;: vous finissez au rang %2 sur %3</translation>
    </message>
    <message>
        <source>Game %1 of %2</source>
        <translation>Partie %1 sur %2</translation>
    </message>
    <message>
        <source>still playing</source>
        <translation>joue encore</translation>
    </message>
    <message>
        <source>had won already</source>
        <translation>déjà gagné</translation>
    </message>
    <message>
        <source>had lost already</source>
        <translation>déjà perdu</translation>
    </message>
    <message>
        <source>%1–%2, game won</source>
        <translation>%1–%2, victoire</translation>
    </message>
    <message>
        <source>won %1–%2</source>
        <translation>gagné %1–%2</translation>
    </message>
    <message>
        <source>%1–%2, game lost</source>
        <translation>%1–%2, défaite</translation>
    </message>
    <message>
        <source>lost %1–%2</source>
        <translation>perdu %1–%2</translation>
    </message>
    <message>
        <source>tied %1–%2</source>
        <translation>égalité %1–%2</translation>
    </message>
    <message>
        <source>won the game</source>
        <translation>partie gagnée</translation>
    </message>
    <message>
        <source>lost the game</source>
        <translation>partie perdue</translation>
    </message>
    <message>
        <source>no points</source>
        <translation>donne nulle</translation>
    </message>
    <message numerus="yes">
        <source>won %n point(s)</source>
        <translation>
            <numerusform>gagne %n point</numerusform>
            <numerusform>gagne %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>lost %n point(s)</source>
        <translation>
            <numerusform>cède %n point</numerusform>
            <numerusform>cède %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>The other tables are still playing.</source>
        <translation>Les autres tables jouent encore.</translation>
    </message>
    <message>
        <source>You had help or had seen the cards, so this evening wins you no cup.</source>
        <translation>Vous avez eu de l’aide ou vu les cartes&#xa0;: pas de coupe pour vous ce soir.</translation>
    </message>
    <message>
        <source>Game %1 ended %2 for you, and %3 elsewhere. Points: %4 of %5.</source>
        <translation>Partie %1&#xa0;: %2 pour vous, et %3 ailleurs. Points&#xa0;: %4 sur %5.</translation>
    </message>
    <message>
        <source>Final standing</source>
        <translation>Classement final</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>2 points for each table that did worse with the same cards, 1 if level.</source>
        <translation>2 points par table battue à cartes égales, 1 par égalité.</translation>
    </message>
    <message>
        <source>Place %1, tied: %4. Points %2, difference %3.</source>
        <translation>Rang %1, ex æquo&#xa0;: %4. Points&#xa0;: %2, écart&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Place %1: %4. Points %2, difference %3.</source>
        <translation>Rang %1&#xa0;: %4. Points&#xa0;: %2, écart&#xa0;: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n short game(s), without hints or undo. All tables play the same cards, and the side written first holds yours.</source>
        <translation>
            <numerusform>%n partie courte, sans conseil ni reprise. Mêmes cartes à toutes les tables&#xa0;: le camp écrit en premier a les vôtres.</numerusform>
            <numerusform>%n parties courtes, sans conseil ni reprise. Mêmes cartes à toutes les tables&#xa0;: le camp écrit en premier a les vôtres.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cups</source>
        <translation>Les coupes</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>cups won</comment>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>No company is stronger than this.</source>
        <translation>Il n’y a pas plus forte compagnie.</translation>
    </message>
    <message>
        <source>Come first to win the cup and go up.</source>
        <translation>Finissez en tête pour gagner la coupe et monter.</translation>
    </message>
    <message>
        <source>The company for the %1 is rated from %2 to %3.</source>
        <translation>Les joueurs de la %1 sont classés de %2 à %3.</translation>
    </message>
    <message>
        <source>Your next evening is for the %1.</source>
        <translation>Prochain concours&#xa0;: la %1.</translation>
    </message>
    <message numerus="yes">
        <source>won %n time(s)</source>
        <translation>
            <numerusform>gagnée %n fois</numerusform>
            <numerusform>gagnée %n fois</numerusform>
        </translation>
    </message>
    <message>
        <source>your next</source>
        <translation>votre prochaine</translation>
    </message>
</context>
<context>
    <name>Drills</name>
    <message>
        <source>A mistake of yours</source>
        <translation>Une de vos erreurs</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>A position of yours</source>
        <translation>Une de vos situations</translation>
    </message>
</context>
<context>
    <name>EveningPrints</name>
    <message>
        <source>%1 deals first</source>
        <translation>%1 distribue en premier</translation>
    </message>
</context>
<context>
    <name>EveningWords</name>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>Game %1, table %2</source>
        <translation>Partie %1, table %2</translation>
    </message>
    <message>
        <source>Card evening</source>
        <translation>Soirée cartes</translation>
    </message>
    <message numerus="yes">
        <source>%n deal(s) a game</source>
        <translation>
            <numerusform>%n donne par partie</numerusform>
            <numerusform>%n donnes par partie</numerusform>
        </translation>
    </message>
    <message>
        <source>Games are played out</source>
        <translation>Parties jusqu’au bout</translation>
    </message>
    <message>
        <source>By games won, then by the difference in score.</source>
        <translation>Aux parties gagnées, puis à l’écart de score.</translation>
    </message>
    <message>
        <source>Place %1, tied: %4. Won %2, difference %3.</source>
        <translation>Place %1, ex æquo&#xa0;: %4. Victoires %2, écart %3.</translation>
    </message>
    <message>
        <source>Place %1: %4. Won %2, difference %3.</source>
        <translation>Place %1&#xa0;: %4. Victoires %2, écart %3.</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>games won</comment>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>No game is finished yet.</source>
        <translation>Aucune partie n’est finie.</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) not yet counted.</source>
        <translation>
            <numerusform>Il manque %n table.</numerusform>
            <numerusform>Il manque %n tables.</numerusform>
        </translation>
    </message>
    <message>
        <source>A level game is half a win.</source>
        <translation>Une partie nulle vaut une demi-victoire.</translation>
    </message>
    <message>
        <source>A game sat out counts as the average of your own games.</source>
        <translation>L’exempt marque la moyenne de ses propres parties.</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>Saison</translation>
    </message>
    <message>
        <source>Evenings</source>
        <translation>Soirées</translation>
    </message>
    <message numerus="yes">
        <source>%n evening(s).</source>
        <translation>
            <numerusform>%n soirée.</numerusform>
            <numerusform>%n soirées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Thrown away</source>
        <translation>Jetée</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Finie</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nulle</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>Pas de résultat</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Donne %1</translation>
    </message>
    <message>
        <source>Tables for game %1</source>
        <translation>Tables de la partie %1</translation>
    </message>
    <message>
        <source>vs</source>
        <comment>against, between two sides</comment>
        <translation>contre</translation>
    </message>
    <message>
        <source>Table %1: %2 against %3.</source>
        <translation>Table %1&#xa0;: %2 contre %3.</translation>
    </message>
    <message>
        <source>Sitting out: %1</source>
        <translation>Exempt&#xa0;: %1</translation>
    </message>
    <message>
        <source>Who sits where in game %1</source>
        <translation>Qui joue où à la partie %1</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Place</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jouées</translation>
    </message>
    <message>
        <source>Sat out</source>
        <translation>Exempt</translation>
    </message>
    <message>
        <source>A name is needed.</source>
        <translation>Il faut un nom.</translation>
    </message>
    <message>
        <source>Two people are called %1. Add an initial to one of them.</source>
        <translation>Deux personnes s’appellent %1. Ajoutez une initiale à l’une d’elles.</translation>
    </message>
    <message>
        <source>An evening takes %1 people at most.</source>
        <translation>Une soirée compte au plus %1 personnes.</translation>
    </message>
    <message>
        <source>%1 has no partner.</source>
        <translation>%1 n’a pas de partenaire.</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 percentage points</source>
        <translation>%1 pt de pourcentage</translation>
    </message>
    <message>
        <source>A good move</source>
        <translation>Un bon coup</translation>
    </message>
    <message>
        <source>An inaccuracy</source>
        <translation>Une imprécision</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>Une erreur</translation>
    </message>
    <message>
        <source>A blunder</source>
        <translation>Une gaffe</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>the game has grown past the %L1 rounds that a file can hold</source>
        <translation>la partie dépasse les %L1 donnes que peut contenir un fichier</translation>
    </message>
    <message>
        <source>the game has grown past the 1 MiB that a file can hold</source>
        <translation>la partie dépasse 1 Mio, la taille maximale d’un fichier</translation>
    </message>
</context>
<context>
    <name>GameLocation</name>
    <message>
        <source>%1 is in the way</source>
        <translation>%1 occupe déjà la place</translation>
    </message>
</context>
<context>
    <name>HelpPages</name>
    <message>
        <source>Key</source>
        <translation>Touche</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Entrée ou Espace</translation>
    </message>
    <message>
        <source>Play the ringed card, or press the lit button</source>
        <translation>Jouer la carte entourée, ou presser le bouton allumé</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>Gauche, Droite</translation>
    </message>
    <message>
        <source>Go along the hand or the buttons</source>
        <translation>Parcourir la main ou les boutons</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>Haut, Bas</translation>
    </message>
    <message>
        <source>Go from the hand to the buttons, and back</source>
        <translation>Passer de la main aux boutons, et inversement</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Go through everything, the side panel too</source>
        <translation>Tout parcourir, y compris le panneau latéral</translation>
    </message>
    <message>
        <source>Any key</source>
        <translation>Toute touche</translation>
    </message>
    <message>
        <source>Finish an animation</source>
        <translation>Terminer une animation</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>About Estaminet</source>
        <translation>À propos d’Estaminet</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Close whatever is on top</source>
        <translation>Fermer ce qui est au-dessus</translation>
    </message>
    <message>
        <source>1 to 8</source>
        <translation>1 à 8</translation>
    </message>
    <message>
        <source>Play that card from the left, or name a suit</source>
        <translation>Jouer cette carte en partant de la gauche, ou nommer l’atout</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>A card table for %1. The computer players never see a hidden card, and nothing leaves this machine.

Free software under the MIT licence. It uses Qt, under the GNU Lesser General Public License. The translations are model-written.</source>
        <translation>Une table de jeu pour %1. Les joueurs de l’ordinateur ne voient jamais une carte cachée, et rien ne quitte cette machine.

Logiciel libre sous licence MIT. Il utilise Qt, sous la licence GNU LGPL. Les traductions sont écrites par un modèle.</translation>
    </message>
    <message>
        <source>Licences…</source>
        <translation>Licences…</translation>
    </message>
    <message>
        <source>Shift+Left, Shift+Right</source>
        <translation>Maj+Gauche, Maj+Droite</translation>
    </message>
    <message>
        <source>Move the ringed card along the hand</source>
        <translation>Déplacer la carte entourée dans la main</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Nouvelle partie…</translation>
    </message>
    <message>
        <source>Play this game &amp;again</source>
        <translation>&amp;Rejouer cette partie</translation>
    </message>
    <message>
        <source>&amp;Leave the table</source>
        <translation>Quitter la &amp;table</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Score &amp;pad for real cards</source>
        <translation>&amp;Marque pour de vraies cartes</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Coup</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>Con&amp;seil</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>Ana&amp;lyser</translation>
    </message>
    <message>
        <source>&amp;Pause or go on</source>
        <translation>&amp;Pause ou reprise</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>&amp;Copy the game as text</source>
        <translation>&amp;Copier la partie en texte</translation>
    </message>
    <message>
        <source>Paste a &amp;game</source>
        <translation>C&amp;oller une partie</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Affic&amp;hage</translation>
    </message>
    <message>
        <source>Last &amp;trick</source>
        <translation>Dernier &amp;pli</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Plein &amp;écran</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Réglages</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Vitesse</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Préférences…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <translation>&amp;Clavier</translation>
    </message>
    <message>
        <source>&amp;About Estaminet</source>
        <translation>À propos d’&amp;Estaminet</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Règles</translation>
    </message>
    <message>
        <source>Learn to play %1</source>
        <translation>Apprendre à jouer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>On a small button.</extracomment>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Move &amp;list</source>
        <translation>&amp;Liste des coups</translation>
    </message>
    <message>
        <source>Last trick</source>
        <extracomment>On a small button.</extracomment>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>The &amp;deal of the day</source>
        <translation>La donne du &amp;jour</translation>
    </message>
    <message>
        <source>Pro&amp;gress and training</source>
        <translation>Pro&amp;grès et entraînement</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historique</translation>
    </message>
    <message>
        <source>Tactics of %1</source>
        <translation>%1&#xa0;: la tactique</translation>
    </message>
    <message>
        <source>Scor&amp;e sheet</source>
        <translation>&amp;Feuille de marque</translation>
    </message>
    <message>
        <source>&amp;Print the sheet…</source>
        <translation>&amp;Imprimer la feuille…</translation>
    </message>
    <message>
        <source>&amp;Save it as PDF…</source>
        <translation>L’enregistrer en &amp;PDF…</translation>
    </message>
    <message>
        <source>&amp;Export it as SVG…</source>
        <translation>L’exporter en &amp;SVG…</translation>
    </message>
    <message>
        <source>Print &amp;blank sheets…</source>
        <translation>Imprimer des feuilles &amp;vierges…</translation>
    </message>
    <message>
        <source>Save blank sheets as P&amp;DF…</source>
        <translation>&amp;Enregistrer des feuilles vierges en PDF…</translation>
    </message>
    <message>
        <source>Running &amp;points</source>
        <translation>Points en &amp;cours</translation>
    </message>
    <message>
        <source>Cards that are &amp;gone</source>
        <translation>Cartes &amp;tombées</translation>
    </message>
    <message>
        <source>Table tal&amp;k</source>
        <translation>&amp;Bavardages</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>&amp;Son</translation>
    </message>
    <message>
        <source>&amp;Card evening against the regulars</source>
        <translation>Soirée cartes avec les ha&amp;bitués</translation>
    </message>
    <message>
        <source>As&amp;k about a position</source>
        <translation>Soumettre une s&amp;ituation</translation>
    </message>
    <message>
        <source>Card evening &amp;with real cards</source>
        <translation>Soirée avec de &amp;vraies cartes</translation>
    </message>
</context>
<context>
    <name>MoveNote</name>
    <message>
        <source>Played, best</source>
        <extracomment>On a card or a button, in very little room.</extracomment>
        <translation>Joué, idéal</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Joué</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>On a card or a button, in very little room.</extracomment>
        <translation>Idéal</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Mieux</translation>
    </message>
</context>
<context>
    <name>PositionPapers</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 (filled in)</source>
        <translation>%1 (carte supposée)</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Étape %1</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Ce qui s’est passé</translation>
    </message>
    <message>
        <source>Nothing yet.</source>
        <translation>Rien pour l’instant.</translation>
    </message>
    <message>
        <source>Press a step to change it.</source>
        <translation>Cliquez sur une étape pour la changer.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>Le conseiller</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>With open hands</source>
        <translation>À cartes ouvertes</translation>
    </message>
    <message>
        <source>Better: %1.</source>
        <translation>Mieux&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Your earlier moves</source>
        <translation>Vos coups précédents</translation>
    </message>
</context>
<context>
    <name>PositionWords</name>
    <message>
        <source>jqka cdhs</source>
        <extracomment>Jack, queen, king, ace; then clubs, diamonds, hearts, spades. One plain lower-case letter each.</extracomment>
        <translation>vdra tkcp</translation>
    </message>
    <message>
        <source>A new position</source>
        <translation>Nouvelle situation</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Score&#xa0;: %1</translation>
    </message>
    <message>
        <source>Filled in: %1</source>
        <translation>Carte supposée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Some low club</source>
        <translation>Un petit trèfle</translation>
    </message>
    <message>
        <source>Some low diamond</source>
        <translation>Un petit carreau</translation>
    </message>
    <message>
        <source>Some low heart</source>
        <translation>Un petit cœur</translation>
    </message>
    <message>
        <source>Some low spade</source>
        <translation>Un petit pique</translation>
    </message>
    <message>
        <source>Some low card</source>
        <translation>Une petite carte</translation>
    </message>
    <message>
        <source>Press a card again to put it back</source>
        <translation>Cliquez de nouveau sur une carte pour la remettre</translation>
    </message>
    <message>
        <source>Pick any cards that %1 is known to have had</source>
        <translation>%1&#xa0;: choisissez les cartes que vous lui connaissez</translation>
    </message>
    <message>
        <source>Pick the %1 cards that came first, or all %2</source>
        <translation>Choisissez vos %1 premières cartes, ou les %2</translation>
    </message>
    <message>
        <source>Pick your %1 cards from the pack</source>
        <translation>Choisissez vos %1 cartes dans le jeu</translation>
    </message>
    <message numerus="yes">
        <source>Pick %n more card(s)</source>
        <translation>
            <numerusform>Encore %n carte</numerusform>
            <numerusform>Encore %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Step %1: another move takes its place</source>
        <translation>Étape %1&#xa0;: un autre coup la remplacera</translation>
    </message>
    <message>
        <source>What did you say?</source>
        <translation>Qu’avez-vous dit&#xa0;?</translation>
    </message>
    <message>
        <source>What did %1 say?</source>
        <translation>Qu’a dit %1&#xa0;?</translation>
    </message>
    <message>
        <source>Which card did you play?</source>
        <translation>Quelle carte avez-vous jouée&#xa0;?</translation>
    </message>
    <message>
        <source>Which card did %1 play?</source>
        <translation>Quelle carte a jouée %1&#xa0;?</translation>
    </message>
    <message>
        <source>What did you do?</source>
        <translation>Qu’avez-vous fait&#xa0;?</translation>
    </message>
    <message>
        <source>What did %1 do?</source>
        <translation>Qu’a fait %1&#xa0;?</translation>
    </message>
    <message>
        <source>Pick your cards, and set the score and the dealer. Then enter what happened, in order. The coach answers as soon as it is your turn.</source>
        <translation>Choisissez vos cartes, le score et le donneur. Entrez ensuite ce qui s’est passé, dans l’ordre. Le conseiller répond dès que c’est à vous.</translation>
    </message>
    <message>
        <source>The round is over.</source>
        <translation>La donne est finie.</translation>
    </message>
    <message>
        <source>This was the move of %1. The coach judges only yours.</source>
        <translation>Coup joué par %1. Le conseiller ne juge que les vôtres.</translation>
    </message>
    <message>
        <source>It is the turn of %1. The coach answers when it is yours.</source>
        <translation>%1 doit jouer. Le conseiller répondra quand ce sera à vous.</translation>
    </message>
    <message>
        <source>To judge this, the coach needs just the %1 cards that you held at that moment.</source>
        <translation>Pour en juger, il faut au conseiller les seules %1 cartes que vous aviez alors en main.</translation>
    </message>
    <message numerus="yes">
        <source>Your hand lacks %n card(s). If you do not remember, use “Fill in”.</source>
        <translation>
            <numerusform>Il manque %n carte à votre main. Si vous l’avez oubliée, utilisez «&#xa0;Supposer&#xa0;».</numerusform>
            <numerusform>Il manque %n cartes à votre main. Si vous les avez oubliées, utilisez «&#xa0;Supposer&#xa0;».</numerusform>
        </translation>
    </message>
    <message>
        <source>You cannot have had more than %1 cards</source>
        <translation>Vous ne pouviez pas avoir plus de %1 cartes</translation>
    </message>
    <message>
        <source>%2 cannot have had more than %1 cards</source>
        <translation>%2 ne pouvait pas avoir plus de %1 cartes</translation>
    </message>
    <message>
        <source>The %1 is in your own hand</source>
        <translation>C’est vous qui avez cette carte&#xa0;: %1</translation>
    </message>
    <message>
        <source>The %1 is in the hand of %2</source>
        <translation>C’est %2 qui a cette carte&#xa0;: %1</translation>
    </message>
    <message>
        <source>The %1 was put aside in the redeal</source>
        <translation>Carte écartée à la redonne&#xa0;: %1</translation>
    </message>
    <message>
        <source>You have already played the %1</source>
        <translation>Vous avez déjà joué cette carte&#xa0;: %1</translation>
    </message>
    <message>
        <source>%2 has already played the %1</source>
        <translation>%2 a déjà joué cette carte&#xa0;: %1</translation>
    </message>
    <message>
        <source>The %1 is not one of your cards</source>
        <translation>Vous n’avez pas cette carte&#xa0;: %1</translation>
    </message>
    <message>
        <source>The %1 is not one of the cards of %2</source>
        <translation>%2 n’a pas cette carte&#xa0;: %1</translation>
    </message>
    <message>
        <source>You must follow suit or trump while you hold the %1</source>
        <translation>Vous devez fournir ou couper, car il vous reste&#xa0;: %1</translation>
    </message>
    <message>
        <source>%2 must follow suit or trump while holding the %1</source>
        <translation>%2 doit fournir ou couper, car il lui reste&#xa0;: %1</translation>
    </message>
    <message>
        <source>You have none of that suit, as playing the %1 showed</source>
        <translation>Vous n’avez plus cette couleur, puisque vous n’avez pas fourni (%1)</translation>
    </message>
    <message>
        <source>%2 has none of that suit, as playing the %1 showed</source>
        <translation>%2 n’a plus cette couleur, faute d’avoir fourni (%1)</translation>
    </message>
    <message>
        <source>No deal fits that: the cards that are left would have to go to players who have none of their suit</source>
        <translation>Aucune donne ne le permet&#xa0;: les cartes restantes iraient à des joueurs qui n’ont plus leur couleur</translation>
    </message>
    <message>
        <source>The rules would not allow it</source>
        <translation>Les règles ne le permettraient pas</translation>
    </message>
    <message>
        <source>The round is already over</source>
        <translation>La donne est déjà finie</translation>
    </message>
    <message>
        <source>pnka bocs</source>
        <extracomment>Page, knight, king, ace; then batons, coins, cups, swords. One plain lower-case letter each.</extracomment>
        <translation>vcra bdce</translation>
    </message>
    <message>
        <source>P, N, K or A</source>
        <translation>V, C, R ou A</translation>
    </message>
    <message>
        <source>J, Q, K or A</source>
        <translation>V, D, R ou A</translation>
    </message>
    <message>
        <source>B, O (coins), C (cups) or S</source>
        <translation>B, D, C ou E</translation>
    </message>
    <message>
        <source>C, D, H or S</source>
        <translation>T, K (carreau), C ou P</translation>
    </message>
    <message>
        <source>“%2” can mean two things. A suit is %1</source>
        <translation>«&#xa0;%2&#xa0;» peut se lire de deux façons. Une couleur est %1</translation>
    </message>
    <message>
        <source>“%3” is no card, call or score. A card is 7 to 10, %1, and then %2</source>
        <translation>«&#xa0;%3&#xa0;» n’est ni une carte, ni une annonce, ni un score. Une carte&#xa0;: 7 à 10, %1, puis %2</translation>
    </message>
    <message>
        <source>Some low baton</source>
        <translation>Un petit bâton</translation>
    </message>
    <message>
        <source>Some low coin</source>
        <translation>Un petit denier</translation>
    </message>
    <message>
        <source>Some low cup</source>
        <translation>Une petite coupe</translation>
    </message>
    <message>
        <source>Some low sword</source>
        <translation>Une petite épée</translation>
    </message>
</context>
<context>
    <name>ProgressWords</name>
    <message>
        <source>An empty chart</source>
        <translation>Un graphique vide</translation>
    </message>
    <message>
        <source>Your rating will be drawn here, game by game.</source>
        <translation>Votre classement se dessinera ici, partie après partie.</translation>
    </message>
    <message>
        <source>Your rating in %1</source>
        <translation>%1&#xa0;: votre classement</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) still being judged…</source>
        <translation>
            <numerusform>Encore %n partie à juger…</numerusform>
            <numerusform>Encore %n parties à juger…</numerusform>
        </translation>
    </message>
    <message>
        <source>Your rating over time, from %1 to %2</source>
        <translation>Votre classement au fil du temps, de %1 à %2</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevée</translation>
    </message>
    <message>
        <source>W</source>
        <extracomment>One letter for a game that was won.</extracomment>
        <translation>G</translation>
    </message>
    <message>
        <source>L</source>
        <comment>One letter for a game that was lost.</comment>
        <translation>P</translation>
    </message>
    <message>
        <source>%1, %2: luck %3, mistakes %4</source>
        <translation>%1, %2&#xa0;: chance %3, erreurs %4</translation>
    </message>
    <message>
        <source>Luck and skill, game by game</source>
        <translation>Chance et adresse, partie par partie</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>Les cartes</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Vos erreurs</translation>
    </message>
    <message>
        <source>Your leaks in %1</source>
        <translation>%1&#xa0;: vos points faibles</translation>
    </message>
    <message>
        <source>No mistakes have been found yet.</source>
        <translation>Aucune erreur trouvée pour l’instant.</translation>
    </message>
    <message>
        <source>%1, round %2: %3</source>
        <translation>%1, donne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message numerus="yes">
        <source>The master, in the same %n position(s)</source>
        <translation>
            <numerusform>Le maître, dans la même situation</numerusform>
            <numerusform>Le maître, dans les %n mêmes situations</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish a game against the computer, and your form shows here.</source>
        <translation>Terminez une partie contre l’ordinateur, et votre forme s’affichera ici.</translation>
    </message>
    <message>
        <source>Your results in %1</source>
        <translation>%1&#xa0;: vos résultats</translation>
    </message>
    <message numerus="yes">
        <source>%n loss(es)</source>
        <translation>
            <numerusform>%n défaite</numerusform>
            <numerusform>%n défaites</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoire</numerusform>
            <numerusform>%n victoires</numerusform>
        </translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Games lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Left unfinished</source>
        <translation>Inachevées</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Share won of the latest %1 games, over time: now %2%</source>
        <translation>Part de victoires sur les %1 dernières parties, au fil du temps&#xa0;: %2 % à présent</translation>
    </message>
    <message>
        <source>A chart of it</source>
        <translation>Sa courbe</translation>
    </message>
    <message numerus="yes">
        <source>It needs about %n more game(s).</source>
        <translation>
            <numerusform>Il faut encore environ %n partie.</numerusform>
            <numerusform>Il faut encore environ %n parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then you take your place among the regulars here.</source>
        <translation>Vous prendrez alors place ici, parmi les habitués.</translation>
    </message>
    <message>
        <source>It comes from your decisions, not from winning. Only your own unaided first moves on new cards count.</source>
        <translation>Il dépend de vos décisions, pas de vos victoires. Seuls comptent vos premiers choix, faits sans aide sur des cartes nouvelles.</translation>
    </message>
    <message numerus="yes">
        <source>From the quality of %n decision(s) in your latest games, so luck plays no part. Only your own unaided first moves on new cards count.</source>
        <translation>
            <numerusform>D’après la qualité de %n décision de vos dernières parties&#xa0;: la chance n’y est pour rien. Seuls comptent vos premiers choix, faits sans aide sur des cartes nouvelles.</numerusform>
            <numerusform>D’après la qualité de %n décisions de vos dernières parties&#xa0;: la chance n’y est pour rien. Seuls comptent vos premiers choix, faits sans aide sur des cartes nouvelles.</numerusform>
        </translation>
    </message>
    <message>
        <source>What each did to your outlook, in percentage points.</source>
        <translation>Leur effet sur vos chances à forces égales, en points de pourcentage.</translation>
    </message>
    <message>
        <source>What each kind of mistake costs you a game, in percentage points of your outlook.</source>
        <translation>Ce que chaque type d’erreur vous coûte par partie, en points de pourcentage de vos chances à forces égales.</translation>
    </message>
    <message>
        <source>With help, not counted</source>
        <translation>Avec aide, hors compte</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Your cut: click the pack, or press Enter</source>
        <translation>À vous de couper&#xa0;: cliquez sur le paquet, ou appuyez sur Entrée</translation>
    </message>
    <message>
        <source>%1 cuts: click the pack, or press Enter</source>
        <translation>%1 coupe&#xa0;: cliquez sur le paquet, ou appuyez sur Entrée</translation>
    </message>
    <message>
        <source>Cut the pack</source>
        <translation>Couper le paquet</translation>
    </message>
    <message>
        <source>Over to %1</source>
        <translation>À vous, %1</translation>
    </message>
    <message>
        <source>The hands are hidden. Everybody else, look away.</source>
        <translation>Les jeux sont cachés. Les autres, on ne regarde pas&#xa0;!</translation>
    </message>
    <message>
        <source>I am %1: show my cards</source>
        <translation>Je suis %1&#xa0;: montrer mes cartes</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Donne suivante</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Quitter la table</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Review the round</source>
        <translation>Analyser la donne</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Analyser la partie</translation>
    </message>
    <message>
        <source>Does %1 agree?</source>
        <translation>%1, d’accord&#xa0;?</translation>
    </message>
    <message>
        <source>Undo would take back the last move by %1.</source>
        <translation>%1 voudrait reprendre son dernier coup.</translation>
    </message>
    <message>
        <source>No, the move stands</source>
        <translation>Non, c’est joué</translation>
    </message>
    <message>
        <source>I am %1: I agree</source>
        <translation>Je suis %1&#xa0;: d’accord</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>La revanche</translation>
    </message>
</context>
<context>
    <name>RecordWords</name>
    <message>
        <source>Round %1 has a mistake. %2</source>
        <translation>La donne %1 contient une erreur. %2</translation>
    </message>
    <message>
        <source>The house rule %1 must be one of these: %2.</source>
        <translation>La règle maison %1 doit avoir l’une de ces valeurs&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Round %1 begins before the round before it has ended, or after the end of the game.</source>
        <translation>La donne %1 commence avant la fin de la précédente, ou après la fin de la partie.</translation>
    </message>
    <message>
        <source>In round %1, action %2, %3 is not a card or an action of this game.</source>
        <translation>Donne %1, coup %2&#xa0;: %3 n’est ni une carte ni un coup de ce jeu.</translation>
    </message>
    <message>
        <source>In round %1, action %2, %3 comes after the end of the round.</source>
        <translation>Donne %1, coup %2&#xa0;: %3 vient après la fin de la donne.</translation>
    </message>
    <message>
        <source>In round %1, action %2, %3 breaks the rules. %4.</source>
        <translation>Donne %1, coup %2&#xa0;: %3 est contraire aux règles. %4.</translation>
    </message>
    <message>
        <source>Estaminet has no game called %1, only these: %2.</source>
        <translation>Estaminet n’a pas de jeu nommé %1, seulement ceux-ci&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The value of %1 is wrong. %2</source>
        <translation>La valeur de %1 ne convient pas. %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>It is larger than 1 MiB, which is too large for a game.</source>
        <translation>Le texte dépasse 1 Mio, ce qui est trop pour une partie.</translation>
    </message>
    <message>
        <source>It has brackets more than %1 deep.</source>
        <translation>Les crochets et accolades s’imbriquent sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>It has more than %L1 rounds.</source>
        <translation>Il y a plus de %L1 donnes.</translation>
    </message>
    <message>
        <source>Line %1 is not UTF-8. Save the text again as UTF-8.</source>
        <translation>La ligne %1 n’est pas en UTF-8. Enregistrez de nouveau le texte en UTF-8.</translation>
    </message>
    <message>
        <source>It holds no game, which would begin with {.</source>
        <translation>Il n’y a là aucune partie&#xa0;: elle commencerait par {.</translation>
    </message>
    <message>
        <source>It is cut off before the closing }.</source>
        <translation>Le texte s’arrête avant l’accolade } finale.</translation>
    </message>
    <message>
        <source>Line %1 has a comma with nothing after it.</source>
        <translation>À la ligne %1, une virgule n’est suivie de rien.</translation>
    </message>
    <message>
        <source>A comma, colon or quotation mark is missing in or just before line %1.</source>
        <translation>Il manque une virgule, un deux-points ou un guillemet à la ligne %1 ou juste avant.</translation>
    </message>
    <message>
        <source>Line %1 has %2 where it does not belong.</source>
        <translation>À la ligne %1, %2 n’est pas à sa place.</translation>
    </message>
    <message>
        <source>Line %1 is outside the game&apos;s braces, or belongs to a second game.</source>
        <translation>La ligne %1 est hors des accolades de la partie, ou appartient à une deuxième partie.</translation>
    </message>
    <message>
        <source>Line %1 has %2 for the second time.</source>
        <translation>À la ligne %1, %2 apparaît pour la deuxième fois.</translation>
    </message>
    <message>
        <source>The key %1 is missing. %2</source>
        <translation>Il manque la clé %1. %2</translation>
    </message>
    <message>
        <source>This game has no house rule %1.</source>
        <translation>Ce jeu n’a pas de règle maison %1.</translation>
    </message>
    <message>
        <source>The house rule %1 cannot have that value.</source>
        <translation>La règle maison %1 ne peut pas avoir cette valeur.</translation>
    </message>
    <message>
        <source>The pack holds %1, which is not a card.</source>
        <translation>Le paquet contient %1, qui n’est pas une carte.</translation>
    </message>
    <message>
        <source>The pack holds %1 twice.</source>
        <translation>Le paquet contient deux fois %1.</translation>
    </message>
    <message>
        <source>The pack lacks %1.</source>
        <translation>Il manque %1 dans le paquet.</translation>
    </message>
    <message>
        <source>It needs a newer Estaminet.</source>
        <translation>Il faut un Estaminet plus récent.</translation>
    </message>
    <message>
        <source>It must be the number 1.</source>
        <translation>Il faut le nombre 1.</translation>
    </message>
    <message>
        <source>It must be a text in quotation marks.</source>
        <translation>Il faut un texte entre guillemets.</translation>
    </message>
    <message>
        <source>It must be keys with their values, between { and }.</source>
        <translation>Il faut des clés avec leurs valeurs, entre { et }.</translation>
    </message>
    <message>
        <source>It must be the number of a seat, counted from 0.</source>
        <translation>Il faut le numéro d’une place, en comptant à partir de 0.</translation>
    </message>
    <message>
        <source>It must be a list of two scores at which the game can stand.</source>
        <translation>Il faut une liste de deux scores possibles dans ce jeu.</translation>
    </message>
    <message>
        <source>It must be a list of rounds, each between { and }.</source>
        <translation>Il faut une liste de donnes, chacune entre { et }.</translation>
    </message>
    <message>
        <source>It must be the 32 cards, in one pair of quotation marks.</source>
        <translation>Il faut les 32 cartes, dans une seule paire de guillemets.</translation>
    </message>
    <message>
        <source>It must be a list of packs of 32 cards.</source>
        <translation>Il faut une liste de paquets de 32 cartes.</translation>
    </message>
    <message>
        <source>It must be a list of actions, each in quotation marks.</source>
        <translation>Il faut une liste de coups, chacun entre guillemets.</translation>
    </message>
    <message>
        <source>It must be a game number, in quotation marks.</source>
        <translation>Il faut un numéro de partie, entre guillemets.</translation>
    </message>
    <message>
        <source>It must be a list with an entry between { and } for each seat.</source>
        <translation>Il faut une liste avec une entrée entre { et } pour chaque place.</translation>
    </message>
    <message>
        <source>It must be a date and time such as 2026-12-25T21:48:20Z.</source>
        <translation>Il faut une date et une heure comme 2026-12-25T21:48:20Z.</translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation>Il faut true ou false.</translation>
    </message>
    <message>
        <source>This game has no level %1, only these: %2.</source>
        <translation>Ce jeu n’a pas de niveau %1, seulement ceux-ci&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation>Impossible d’ouvrir %1. %2</translation>
    </message>
    <message>
        <source>The key %1 has no effect. Is it misspelt or out of place?</source>
        <translation>La clé %1 est sans effet. Est-elle mal écrite ou mal placée&#xa0;?</translation>
    </message>
    <message>
        <source>A hand holds %1, which is not a card.</source>
        <translation>Une main contient %1, qui n’est pas une carte.</translation>
    </message>
    <message>
        <source>%1 is in two hands, or twice in one.</source>
        <translation>%1 figure dans deux mains, ou deux fois dans la même.</translation>
    </message>
    <message>
        <source>It needs a “pack”: only the last round of a position may have “hands”.</source>
        <translation>Il lui faut un «&#xa0;pack&#xa0;»&#xa0;: seule la dernière donne d’une situation peut avoir des «&#xa0;hands&#xa0;».</translation>
    </message>
    <message>
        <source>The key %1 under “estaminet” is misspelt, or needs a newer Estaminet.</source>
        <translation>La clé %1 sous «&#xa0;estaminet&#xa0;» est mal écrite, ou demande un Estaminet plus récent.</translation>
    </message>
    <message>
        <source>It must list each seat&apos;s cards in quotation marks, and stand in place of “pack”.</source>
        <translation>Elle doit donner entre guillemets les cartes de chaque place, et remplacer «&#xa0;pack&#xa0;».</translation>
    </message>
    <message>
        <source>It must list each seat&apos;s cards in quotation marks, and stand beside “hands”.</source>
        <translation>Elle doit donner entre guillemets les cartes de chaque place, et accompagner «&#xa0;hands&#xa0;».</translation>
    </message>
    <message>
        <source>It must be a date such as 2026-12-25.</source>
        <translation>Il faut une date telle que 2026-12-25.</translation>
    </message>
    <message>
        <source>It must hold “best_of”, 3 or 5, and the two sides&apos; “wins” so far.</source>
        <translation>Il y faut «&#xa0;best_of&#xa0;», 3 ou 5, et sous «&#xa0;wins&#xa0;» les victoires des deux camps.</translation>
    </message>
    <message>
        <source>It must stay as Estaminet wrote it, or be left out.</source>
        <translation>Elle doit rester telle qu’Estaminet l’a écrite, ou être retirée.</translation>
    </message>
</context>
<context>
    <name>Regular</name>
    <message>
        <source>Apprentice</source>
        <translation>Commis</translation>
    </message>
    <message>
        <source>May I join in?</source>
        <translation>Je peux jouer&#xa0;?</translation>
    </message>
    <message>
        <source>Did I do that?</source>
        <translation>C’est moi, ça&#xa0;?</translation>
    </message>
    <message>
        <source>Oops.</source>
        <translation>Oups.</translation>
    </message>
    <message>
        <source>Baker</source>
        <translation>Boulanger</translation>
    </message>
    <message>
        <source>The oven can wait.</source>
        <translation>Le four attendra.</translation>
    </message>
    <message>
        <source>Done to a turn!</source>
        <translation>Cuit à point&#xa0;!</translation>
    </message>
    <message>
        <source>Burnt again.</source>
        <translation>Encore brûlé.</translation>
    </message>
    <message>
        <source>Postwoman</source>
        <translation>Factrice</translation>
    </message>
    <message>
        <source>Just a quick one.</source>
        <translation>Une petite, alors.</translation>
    </message>
    <message>
        <source>Delivered!</source>
        <translation>Livré&#xa0;!</translation>
    </message>
    <message>
        <source>Wrong address.</source>
        <translation>Fausse adresse.</translation>
    </message>
    <message>
        <source>Butcher</source>
        <translation>Boucher</translation>
    </message>
    <message>
        <source>Who is next?</source>
        <translation>À qui le tour&#xa0;?</translation>
    </message>
    <message>
        <source>A prime cut!</source>
        <translation>Du filet&#xa0;!</translation>
    </message>
    <message>
        <source>All bone.</source>
        <translation>Que de l’os.</translation>
    </message>
    <message>
        <source>Farmer</source>
        <translation>Fermière</translation>
    </message>
    <message>
        <source>The cows are in.</source>
        <translation>Les vaches sont rentrées.</translation>
    </message>
    <message>
        <source>A fine crop.</source>
        <translation>Belle récolte.</translation>
    </message>
    <message>
        <source>A lean year.</source>
        <translation>Année maigre.</translation>
    </message>
    <message>
        <source>Brewer</source>
        <translation>Brasseur</translation>
    </message>
    <message>
        <source>Your health!</source>
        <translation>À la vôtre&#xa0;!</translation>
    </message>
    <message>
        <source>A round on me!</source>
        <translation>Ma tournée&#xa0;!</translation>
    </message>
    <message>
        <source>Flat beer.</source>
        <translation>De la piquette.</translation>
    </message>
    <message>
        <source>Smith</source>
        <translation>Forgeron</translation>
    </message>
    <message>
        <source>Sleeves up.</source>
        <translation>Au boulot.</translation>
    </message>
    <message>
        <source>On the nail!</source>
        <translation>En plein dessus&#xa0;!</translation>
    </message>
    <message>
        <source>Ouch, my thumb.</source>
        <translation>Aïe, mon pouce.</translation>
    </message>
    <message>
        <source>Skipper</source>
        <translation>Batelier</translation>
    </message>
    <message>
        <source>Cast off.</source>
        <translation>On largue.</translation>
    </message>
    <message>
        <source>Plain sailing.</source>
        <translation>Vent en poupe.</translation>
    </message>
    <message>
        <source>Run aground.</source>
        <translation>Échoué.</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Maîtresse</translation>
    </message>
    <message>
        <source>Pay attention.</source>
        <translation>On se concentre.</translation>
    </message>
    <message>
        <source>Full marks.</source>
        <translation>Dix sur dix.</translation>
    </message>
    <message>
        <source>Could do better.</source>
        <translation>Peut mieux faire.</translation>
    </message>
    <message>
        <source>Landlady</source>
        <translation>Patronne</translation>
    </message>
    <message>
        <source>Make yourself at home.</source>
        <translation>Faites comme chez vous.</translation>
    </message>
    <message>
        <source>The house thanks you.</source>
        <translation>Pour la maison&#xa0;!</translation>
    </message>
    <message>
        <source>That one is on me.</source>
        <translation>C’est offert.</translation>
    </message>
    <message>
        <source>Notary</source>
        <translation>Notaire</translation>
    </message>
    <message>
        <source>I shall take notes.</source>
        <translation>Je prends note.</translation>
    </message>
    <message>
        <source>Signed and sealed.</source>
        <translation>Lu et approuvé.</translation>
    </message>
    <message>
        <source>Duly noted.</source>
        <translation>Dont acte.</translation>
    </message>
    <message>
        <source>Good evening, all.</source>
        <translation>Bonsoir à tous.</translation>
    </message>
    <message>
        <source>My lucky day.</source>
        <translation>Jour de chance&#xa0;!</translation>
    </message>
    <message>
        <source>Not my day.</source>
        <translation>Pas mon jour.</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Atelier</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>Boulangerie</translation>
    </message>
    <message>
        <source>Post office</source>
        <translation>Poste</translation>
    </message>
    <message>
        <source>Butcher’s shop</source>
        <translation>Boucherie</translation>
    </message>
    <message>
        <source>Farm</source>
        <translation>Ferme</translation>
    </message>
    <message>
        <source>Brewery</source>
        <translation>Brasserie</translation>
    </message>
    <message>
        <source>Forge</source>
        <translation>Forge</translation>
    </message>
    <message>
        <source>Barge</source>
        <translation>Péniche</translation>
    </message>
    <message>
        <source>School</source>
        <translation>École</translation>
    </message>
    <message>
        <source>Café</source>
        <translation>Café</translation>
    </message>
    <message>
        <source>Notary’s office</source>
        <translation>Étude</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message numerus="yes">
        <source>Judging: %1 of %n choice(s)…</source>
        <translation>
            <numerusform>Analyse&#xa0;: %1 sur %n choix…</numerusform>
            <numerusform>Analyse&#xa0;: %1 sur %n choix…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped after %1 of %n choice(s)</source>
        <translation>
            <numerusform>Arrêtée après %1 sur %n choix</numerusform>
            <numerusform>Arrêtée après %1 sur %n choix</numerusform>
        </translation>
    </message>
    <message>
        <source>No choices to judge yet</source>
        <translation>Pas encore de choix à juger</translation>
    </message>
    <message numerus="yes">
        <source>No mistakes in %n choice(s)</source>
        <translation>
            <numerusform>Aucune erreur sur %n choix</numerusform>
            <numerusform>Aucune erreur sur %n choix</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) out of %1</source>
        <translation>
            <numerusform>%n erreur sur %1</numerusform>
            <numerusform>%n erreurs sur %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Luck of own cards</source>
        <translation>Hasard de la main</translation>
    </message>
    <message>
        <source>Luck of the others&apos; cards</source>
        <translation>Hasard des autres mains</translation>
    </message>
    <message>
        <source>The others&apos; play</source>
        <translation>Jeu des autres</translation>
    </message>
    <message>
        <source>Between equals, the chance to win went from %1% to %2%. In percentage points:</source>
        <translation>À forces égales, les chances de gagner sont passées de %1&#xa0;% à %2&#xa0;%. En points de pourcentage&#xa0;:</translation>
    </message>
</context>
<context>
    <name>SeatNames</name>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sud</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Ouest</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Est</translation>
    </message>
    <message>
        <source>We</source>
        <translation>Nous</translation>
    </message>
    <message>
        <source>They</source>
        <translation>Eux</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Partenaire</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Donneur</translation>
    </message>
    <message>
        <source>Computer player</source>
        <translation>Joué par l’ordinateur</translation>
    </message>
</context>
<context>
    <name>SeatingWords</name>
    <message>
        <source>This side</source>
        <translation>De ce côté</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>On the left</source>
        <translation>À gauche</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Partenaire</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>À droite</translation>
    </message>
    <message>
        <source>Somebody at this screen. Each name has its own progress.</source>
        <translation>Quelqu’un devant cet écran. Chaque nom a ses propres progrès.</translation>
    </message>
    <message>
        <source>%1, a computer player (%2). %3</source>
        <translation>%1, personnage de l’ordinateur (%2). %3</translation>
    </message>
    <message>
        <source>Head to head: %1 %2, %3 %4</source>
        <translation>Face à face&#xa0;: %1 %2, %3 %4</translation>
    </message>
    <message>
        <source>You have not finished a game against this player yet.</source>
        <translation>Vous n’avez pas encore fini de partie l’un contre l’autre.</translation>
    </message>
    <message>
        <source>Your record against this player: %1 won, %2 lost</source>
        <translation>Votre bilan face à ce joueur&#xa0;: %1 pour vous, %2 contre</translation>
    </message>
    <message>
        <source>%1, a computer player. %2</source>
        <translation>%1, personnage de l’ordinateur. %2</translation>
    </message>
    <message>
        <source>You have not finished a game against this player without help yet.</source>
        <translation>Vous n’avez pas encore fini de partie sans aide l’un contre l’autre.</translation>
    </message>
</context>
<context>
    <name>SignLayer</name>
    <message>
        <source>%1: “%2”</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>D</source>
        <extracomment>The letter on the dealer&apos;s token.</extracomment>
        <translation>D</translation>
    </message>
</context>
<context>
    <name>StoredFile</name>
    <message>
        <source>It is larger than 1 MiB.</source>
        <translation>Le fichier dépasse 1 Mio.</translation>
    </message>
    <message>
        <source>It is cut off or damaged in line %1.</source>
        <translation>Le texte est tronqué ou abîmé à la ligne %1.</translation>
    </message>
    <message>
        <source>It is cut off or damaged.</source>
        <translation>Il est tronqué ou abîmé.</translation>
    </message>
    <message>
        <source>It needs a newer Estaminet.</source>
        <translation>Il faut un Estaminet plus récent.</translation>
    </message>
    <message>
        <source>It has the key “%1”, which does not belong there.</source>
        <translation>Il contient la clé «&#xa0;%1&#xa0;», qui n’y a pas sa place.</translation>
    </message>
    <message>
        <source>Its “%1” must be a list.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une liste.</translation>
    </message>
    <message>
        <source>Its “%1” is missing or not possible.</source>
        <translation>Sa valeur «&#xa0;%1&#xa0;» manque ou est impossible.</translation>
    </message>
    <message>
        <source>The date “%1” must be written as year, month and day, such as 2026-12-25.</source>
        <translation>La date «&#xa0;%1&#xa0;» doit s’écrire année, mois, jour, comme 2026-12-25.</translation>
    </message>
    <message>
        <source>It has more than %L1 rounds.</source>
        <translation>Il y a plus de %L1 donnes.</translation>
    </message>
    <message>
        <source>The round is not possible.</source>
        <translation>La donne est impossible.</translation>
    </message>
    <message>
        <source>game %1</source>
        <translation>partie %1</translation>
    </message>
    <message>
        <source>table %1</source>
        <translation>table %1</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>donne %1</translation>
    </message>
</context>
<context>
    <name>StoryWords</name>
    <message>
        <source>The game so far</source>
        <translation>La partie jusqu’ici</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Donne %1</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un instant…</translation>
    </message>
    <message>
        <source>No turning point yet</source>
        <translation>Pas encore de tournant</translation>
    </message>
    <message>
        <source>The coach is going through the game to find its turning points.</source>
        <translation>Le conseiller parcourt la partie pour en trouver les tournants.</translation>
    </message>
    <message>
        <source>Nothing that can be told so far has tipped the game either way.</source>
        <translation>Rien de ce qu’on peut déjà raconter n’a fait pencher la partie.</translation>
    </message>
    <message>
        <source>the %1</source>
        <extracomment>A card inside a sentence: &quot;the king of hearts&quot;.</extracomment>
        <translation>%1</translation>
    </message>
    <message>
        <source>You chose %1, but %2 was better.</source>
        <extracomment>A move is a card or a verb: &quot;the king of hearts&quot;, &quot;refusing&quot;, &quot;hearts as trumps&quot;.</extracomment>
        <translation>Votre choix&#xa0;: %1. Mieux valait %2.</translation>
    </message>
    <message>
        <source>%3 chose %1, but %2 was better.</source>
        <translation>%3 a choisi&#xa0;: %1. Mieux valait %2.</translation>
    </message>
    <message>
        <source>Before this round your chance was %1.</source>
        <translation>Avant cette donne, vos chances étaient de %1.</translation>
    </message>
    <message>
        <source>For %2, the chance before this round was %1.</source>
        <translation>Pour %2, les chances étaient de %1 avant cette donne.</translation>
    </message>
    <message>
        <source>Your chance to win goes from %1 to %2.</source>
        <translation>Vos chances de gagner passent de %1 à %2.</translation>
    </message>
    <message>
        <source>For %3, the chance to win goes from %1 to %2.</source>
        <translation>Pour %3, les chances de gagner passent de %1 à %2.</translation>
    </message>
</context>
<context>
    <name>TableNames</name>
    <message>
        <source>Seat %1</source>
        <translation>Place %1</translation>
    </message>
    <message>
        <source>your partner</source>
        <comment>subject</comment>
        <translation>votre partenaire</translation>
    </message>
    <message>
        <source>your opponent</source>
        <comment>subject</comment>
        <translation>votre adversaire</translation>
    </message>
    <message>
        <source>This supposes that %1 plays like a master.</source>
        <translation>En supposant que %1 joue en maître.</translation>
    </message>
    <message>
        <source>This supposes that %1 play like masters.</source>
        <translation>En supposant que %1 jouent en maîtres.</translation>
    </message>
    <message>
        <source>the Apprentice</source>
        <translation>le Commis</translation>
    </message>
    <message>
        <source>the Baker</source>
        <translation>le Boulanger</translation>
    </message>
    <message>
        <source>the Postwoman</source>
        <translation>la Factrice</translation>
    </message>
    <message>
        <source>the Butcher</source>
        <translation>le Boucher</translation>
    </message>
    <message>
        <source>the Farmer</source>
        <translation>la Fermière</translation>
    </message>
    <message>
        <source>the Brewer</source>
        <translation>le Brasseur</translation>
    </message>
    <message>
        <source>the Smith</source>
        <translation>le Forgeron</translation>
    </message>
    <message>
        <source>the Skipper</source>
        <translation>le Batelier</translation>
    </message>
    <message>
        <source>the Teacher</source>
        <translation>la Maîtresse</translation>
    </message>
    <message>
        <source>the Landlady</source>
        <translation>la Patronne</translation>
    </message>
    <message>
        <source>the Notary</source>
        <translation>le Notaire</translation>
    </message>
</context>
<context>
    <name>TableTalk</name>
    <message>
        <source>That will do.</source>
        <translation>Ça fera l’affaire.</translation>
    </message>
    <message>
        <source>There we are!</source>
        <translation>Et voilà&#xa0;!</translation>
    </message>
    <message>
        <source>Chalk it up.</source>
        <translation>Marquez-le.</translation>
    </message>
    <message>
        <source>Well played.</source>
        <translation>Bien joué.</translation>
    </message>
    <message>
        <source>Oh, come on.</source>
        <translation>Ah, non&#xa0;!</translation>
    </message>
    <message>
        <source>Next time.</source>
        <translation>Partie remise.</translation>
    </message>
</context>
<context>
    <name>TroevenAdvice</name>
    <message>
        <source>%1 as trumps</source>
        <translation>%1 comme atout</translation>
    </message>
    <message>
        <source>%1 are trumps · card points %2 to %3</source>
        <translation>Atout&#xa0;: %1 · points&#xa0;: %2 à %3</translation>
    </message>
    <message>
        <source>Wins round</source>
        <extracomment>The heading of a narrow column, on up to two lines.</extracomment>
        <translation>Donne gagnée</translation>
    </message>
    <message>
        <source>Card points</source>
        <comment>column</comment>
        <translation>Points prévus</translation>
    </message>
    <message>
        <source>With open hands and perfect play by all four, the team&apos;s card points come to %1 after the move played, and to %2 after the other.</source>
        <translation>À cartes ouvertes, si les quatre jouent à la perfection, l’équipe finit à %1 après le coup joué, et à %2 après l’autre.</translation>
    </message>
    <message>
        <source>No other move does better.</source>
        <translation>Aucun autre coup ne fait mieux.</translation>
    </message>
    <message>
        <source>Best of all, with %1: %2.</source>
        <translation>Le mieux, avec %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Where the unseen cards may lie</source>
        <translation>Où sont sans doute les cartes</translation>
    </message>
    <message>
        <source>Chances in 100. Trumps to expect: %1.</source>
        <translation>Chances sur 100. Atouts à prévoir&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Chances in 100. The others have no trumps.</source>
        <translation>Chances sur 100. Les autres n’ont plus d’atout.</translation>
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
        <translation>Deux équipes, un atout, un arbre de papier.</translation>
    </message>
    <message>
        <source>Trump calls made good</source>
        <translation>Annonces d’atout réussies</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>How many branches each team starts with.</source>
        <translation>Le nombre de branches de chaque équipe au départ.</translation>
    </message>
    <message>
        <source>Seven branches</source>
        <translation>Sept branches</translation>
    </message>
    <message>
        <source>Five branches</source>
        <translation>Cinq branches</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Égalités</translation>
    </message>
    <message>
        <source>A carried 20–20 gives the next winners one more ball.</source>
        <translation>Un 20–20 reporté vaut une boule de plus aux prochains gagnants.</translation>
    </message>
    <message>
        <source>Ties count for nothing</source>
        <translation>Les égalités ne comptent pas</translation>
    </message>
    <message>
        <source>Ties are carried</source>
        <translation>Les égalités sont reportées</translation>
    </message>
    <message>
        <source>Kapot</source>
        <translation>Capot</translation>
    </message>
    <message>
        <source>Taking all eight tricks can be worth one more ball.</source>
        <translation>Faire les huit plis peut valoir une boule de plus.</translation>
    </message>
    <message>
        <source>No reward for kapot</source>
        <translation>Pas de prime au capot</translation>
    </message>
    <message>
        <source>Kapot wins one more</source>
        <translation>Le capot vaut une boule de plus</translation>
    </message>
    <message>
        <source>Plays by rules of thumb, and forgets that a winner can be trumped.</source>
        <translation>Suit quelques règles simples et oublie qu’une carte maîtresse peut être coupée.</translation>
    </message>
    <message>
        <source>Sees only the trick on the table, and trumps at the first chance.</source>
        <translation>Ne voit que le pli en cours et coupe à la première occasion.</translation>
    </message>
    <message>
        <source>Thinks ahead, but expects everybody to play like a novice.</source>
        <translation>Anticipe, mais s’attend à ce que tout le monde joue en novice.</translation>
    </message>
    <message>
        <source>Forgets nothing and plays from experience, without working anything out.</source>
        <translation>N’oublie rien et joue d’expérience, sans rien calculer.</translation>
    </message>
    <message>
        <source>Opens from experience, then works out the last four tricks.</source>
        <translation>Commence d’expérience, puis calcule les quatre derniers plis.</translation>
    </message>
    <message>
        <source>Reads every card you play, thinks the whole round through, and plays to the score.</source>
        <translation>Lit chacune de vos cartes, calcule toute la donne et joue selon la marque.</translation>
    </message>
    <message numerus="yes">
        <source>by %n branch(es)</source>
        <translation>
            <numerusform>de %n branche</numerusform>
            <numerusform>de %n branches</numerusform>
        </translation>
    </message>
    <message>
        <source>%1–%2 to go</source>
        <translation>%1–%2 à faire</translation>
    </message>
    <message>
        <source>Forgets which cards are gone, and saves trumps for rich tricks.</source>
        <translation>Oublie les cartes tombées et garde ses atouts pour les gros plis.</translation>
    </message>
    <message>
        <source>Remembers the last few tricks, and hurries to cash aces.</source>
        <translation>Se souvient des derniers plis et se dépêche de passer ses as.</translation>
    </message>
    <message>
        <source>Counts every card, but holds on to trumps too long.</source>
        <translation>Compte toutes les cartes, mais garde ses atouts trop longtemps.</translation>
    </message>
    <message>
        <source>Has a good eye for a card, and attacks with trumps too early.</source>
        <translation>A l’œil, mais attaque trop tôt à l’atout.</translation>
    </message>
    <message>
        <source>The call</source>
        <translation>Le choix de l’atout</translation>
    </message>
    <message>
        <source>The lead</source>
        <translation>L’entame</translation>
    </message>
    <message>
        <source>Trumping</source>
        <translation>La coupe</translation>
    </message>
    <message>
        <source>Giving points</source>
        <translation>Charger les plis</translation>
    </message>
    <message>
        <source>Discards</source>
        <translation>La défausse</translation>
    </message>
</context>
<context>
    <name>TroevenLesson</name>
    <message>
        <source>Calling trumps</source>
        <translation>Annoncer l’atout</translation>
    </message>
    <message>
        <source>You hold three hearts, with the ace and the king. Choose hearts.</source>
        <translation>Vous avez trois cœurs, dont l’as et le roi. Choisissez cœur.</translation>
    </message>
    <message>
        <source>Now everybody has eight cards, and you lead. When a trump is led, whoever has one must play one. Click your ace of hearts to draw out theirs.</source>
        <translation>Chacun a maintenant huit cartes, et vous entamez. Quand on joue atout, qui en a doit en fournir. Cliquez sur votre as de cœur pour faire tomber les leurs.</translation>
    </message>
    <message>
        <source>Start with the ace of hearts: nothing can beat the highest trump.</source>
        <translation>Commencez par l’as de cœur&#xa0;: rien ne bat le plus haut atout.</translation>
    </message>
    <message>
        <source>Card points</source>
        <translation>Les points des cartes</translation>
    </message>
    <message>
        <source>An ace is worth 4, and is safest early, while everybody still has its suit. Lead the ace of spades.</source>
        <translation>Un as vaut 4, et risque moins au début, quand chacun a encore de sa couleur. Jouez l’as de pique.</translation>
    </message>
    <message>
        <source>North saw your ace winning and added a king: 7 points in one trick. Now lead your only club. It is worth nothing, and you will be glad to be out of clubs.</source>
        <translation>Nord a vu votre as gagner et y a mis un roi&#xa0;: 7 points en un pli. Jouez maintenant votre seul trèfle. Il ne vaut rien, et il vous sera utile de ne plus en avoir.</translation>
    </message>
    <message>
        <source>Lead the seven of clubs: losing it costs nothing.</source>
        <translation>Jouez le sept de trèfle&#xa0;: le perdre ne coûte rien.</translation>
    </message>
    <message>
        <source>East took that trick, and leads clubs again. You have none, so you may play anything. Win the queen with your smallest trump.</source>
        <translation>Est a fait ce pli, et rejoue trèfle. Vous n’en avez plus, donc vous jouez ce que vous voulez. Prenez la dame avec votre plus petit atout.</translation>
    </message>
    <message>
        <source>Hearts are trumps, and the nine is enough to beat any club.</source>
        <translation>Cœur est atout, et le neuf suffit à battre n’importe quel trèfle.</translation>
    </message>
    <message>
        <source>Helping your partner</source>
        <translation>Aider son partenaire</translation>
    </message>
    <message>
        <source>Keep your kings for better moments. Give up the lead cheaply, with the eight of spades.</source>
        <translation>Gardez vos rois pour un meilleur moment. Rendez la main à peu de frais, avec le huit de pique.</translation>
    </message>
    <message>
        <source>A king led now could be lost. Lead the eight of spades.</source>
        <translation>Un roi joué maintenant pourrait être perdu. Jouez le huit de pique.</translation>
    </message>
    <message>
        <source>Your partner&apos;s ace is winning, and you play last. Partners share their points, so put as many as you can on this trick, without wasting a trump.</source>
        <translation>L’as de votre partenaire est maître, et vous jouez en dernier. Les partenaires mettent leurs points en commun&#xa0;: chargez ce pli autant que possible, sans gaspiller d’atout.</translation>
    </message>
    <message>
        <source>Give your partner the king of diamonds: 3 safe points for your team.</source>
        <translation>Donnez le roi de carreau à votre partenaire&#xa0;: 3 points sûrs pour votre équipe.</translation>
    </message>
    <message>
        <source>Follow or trump</source>
        <translation>Fournir ou couper</translation>
    </message>
    <message>
        <source>The eight would lose the trick. Trump with the king of hearts, although you have a diamond.</source>
        <translation>Le huit perdrait le pli. Coupez du roi de cœur, même si vous avez du carreau.</translation>
    </message>
    <message>
        <source>That makes 26 points, so the round is yours. Play your last card.</source>
        <translation>Cela fait 26 points&#xa0;: la donne est à vous. Jouez votre dernière carte.</translation>
    </message>
    <message>
        <source>Reading the tally</source>
        <translation>Lire l’arbre</translation>
    </message>
    <message>
        <source>Against the caller</source>
        <translation>Contre l’annonceur</translation>
    </message>
    <message>
        <source>This time West has called spades, and leads the ace. You must play a trump, but you never have to play high. Lose as little as you can.</source>
        <translation>Cette fois Ouest a annoncé pique, et entame de l’as. Vous devez jouer atout, mais rien n’oblige à monter. Perdez le moins possible.</translation>
    </message>
    <message>
        <source>The king would give them 3 points. Play the nine of spades.</source>
        <translation>Le roi leur donnerait 3 points. Jouez le neuf de pique.</translation>
    </message>
    <message>
        <source>With the ace gone, the king that you saved is the highest trump. Take the queen.</source>
        <translation>L’as est tombé&#xa0;: le roi que vous avez gardé est le plus haut atout. Prenez la dame.</translation>
    </message>
    <message>
        <source>West may have more trumps, so collect your points early. Which card is best for that?</source>
        <translation>Ouest a peut-être d’autres atouts, alors encaissez vos points sans tarder. Quelle carte s’y prête le mieux&#xa0;?</translation>
    </message>
    <message>
        <source>Lead the ace of hearts, while West probably still has a heart.</source>
        <translation>Jouez l’as de cœur, tant qu’Ouest a sans doute encore du cœur.</translation>
    </message>
    <message>
        <source>A second heart might be trumped. Try your nine of diamonds: North may have the ace.</source>
        <translation>Un second cœur pourrait être coupé. Essayez votre neuf de carreau&#xa0;: Nord a peut-être l’as.</translation>
    </message>
    <message>
        <source>Lead the nine of diamonds: it risks no points.</source>
        <translation>Jouez le neuf de carreau&#xa0;: il ne risque aucun point.</translation>
    </message>
    <message>
        <source>East&apos;s king is winning, and you have neither a diamond nor a trump. Which card can you spare?</source>
        <translation>Le roi d’Est est maître, et vous n’avez ni carreau ni atout. De quelle carte pouvez-vous vous passer&#xa0;?</translation>
    </message>
    <message>
        <source>That would hand them points. The nine of clubs is worth nothing.</source>
        <translation>Ce serait leur offrir des points. Le neuf de trèfle ne vaut rien.</translation>
    </message>
    <message>
        <source>Clubs are led, and you have only one. The cards that you may not play are dimmed.</source>
        <translation>On demande trèfle, et vous n’en avez qu’un. Les cartes que vous ne pouvez pas jouer sont assombries.</translation>
    </message>
    <message>
        <source>Your team has 24 points, so the round is safe. Try the king: the ace of hearts is gone.</source>
        <translation>Votre équipe a 24 points&#xa0;: la donne est assurée. Essayez le roi&#xa0;: l’as de cœur est tombé.</translation>
    </message>
    <message>
        <source>Nothing is at stake any more. Try the king of hearts.</source>
        <translation>Il n’y a plus rien en jeu. Essayez le roi de cœur.</translation>
    </message>
    <message>
        <source>West had no hearts left, and trumped it. Play your last card.</source>
        <translation>Ouest n’avait plus de cœur, et a coupé. Jouez votre dernière carte.</translation>
    </message>
    <message>
        <source>When the callers lose</source>
        <translation>Quand l’annonceur perd</translation>
    </message>
    <message>
        <source>Calling trumps is a promise. West and East called and lost, so you get a ball and they get a new branch: 5 to go for you, 8 for them. At 20 points each, nobody would have scored.</source>
        <translation>Annoncer l’atout, c’est promettre. Ouest et Est ont annoncé et perdu&#xa0;: vous recevez une boule, et eux une nouvelle branche. Il vous en reste 5, et à eux 8. À 20 partout, personne n’aurait marqué.</translation>
    </message>
    <message>
        <source>That is all of Troeven. In a real game, press H for a hint, R to review your play, and F1 for the rules.</source>
        <translation>Voilà tout le Troeven. Dans une vraie partie, H donne un conseil, R analyse votre jeu, et F1 montre les règles.</translation>
    </message>
    <message>
        <source>The first cards</source>
        <translation>Les premières cartes</translation>
    </message>
    <message>
        <source>Welcome to Troeven. North, across the table, is your “partner”, against West and East. Each “round” begins with a “deal”: one player hands out the cards.</source>
        <translation>Bienvenue au Troeven. Nord, en face, est votre «&#xa0;partenaire&#xa0;», contre Ouest et Est. La partie se joue en «&#xa0;donnes&#xa0;»&#xa0;: chaque fois, un joueur, le «&#xa0;donneur&#xa0;», distribue les cartes.</translation>
    </message>
    <message>
        <source>One player puts down a card, which is to “lead”, and the others each add one. Those four cards are a “trick”. The highest takes it: ace, king, queen, jack, 10, 9, 8, 7.</source>
        <translation>Un joueur pose une carte, c’est «&#xa0;entamer&#xa0;», et chacun des autres en ajoute une. Ces quatre cartes font un «&#xa0;pli&#xa0;». La plus haute l’emporte&#xa0;: as, roi, dame, valet, 10, 9, 8, 7.</translation>
    </message>
    <message>
        <source>A card&apos;s symbol is its “suit”. As a rule you must “follow suit”: play a card of the suit that was led. If you have none, play another, which loses however high it is.</source>
        <translation>Le symbole d’une carte est sa «&#xa0;couleur&#xa0;». En règle générale il faut «&#xa0;fournir&#xa0;»&#xa0;: jouer la couleur de l’entame. Si vous n’en avez pas, jouez une autre carte, qui perd même si elle est haute.</translation>
    </message>
    <message>
        <source>But in each round one suit is “trumps”, and beats all the others. The player on the dealer&apos;s left is the “caller”, who chooses it after seeing only four cards.</source>
        <translation>Mais à chaque donne une couleur est l’«&#xa0;atout&#xa0;», et bat toutes les autres. Le joueur à gauche du donneur est l’«&#xa0;annonceur&#xa0;»&#xa0;: il la choisit en ne voyant que quatre cartes.</translation>
    </message>
    <message>
        <source>You are the caller. Choose the suit that you have most of: clubs, diamonds, hearts or spades. If you are stuck, press “Hint”.</source>
        <translation>Vous êtes l’annonceur. Choisissez votre couleur la plus longue&#xa0;: trèfle, carreau, cœur ou pique. Si vous hésitez, appuyez sur «&#xa0;Conseil&#xa0;».</translation>
    </message>
    <message>
        <source>The trick is yours, and “Last trick” shows it again. Tricks count only for the “card points” in them: ace 4, king 3, queen 2, jack 1.</source>
        <translation>Le pli est à vous, et «&#xa0;Revoir&#xa0;» le montre à nouveau. Un pli ne vaut que par les «&#xa0;points&#xa0;» de ses cartes&#xa0;: as 4, roi 3, dame 2, valet 1.</translation>
    </message>
    <message>
        <source>There are 40 card points in all, so 21 win the round. You have 4. Whoever takes a trick leads the next: lead your other card that is worth 4.</source>
        <translation>Il y a 40 points en tout, donc 21 gagnent la donne. Vous en avez 4. Qui fait un pli entame le suivant&#xa0;: jouez votre autre carte à 4 points.</translation>
    </message>
    <message>
        <source>Troeven has a twist: even when you could follow suit, you may play a trump instead. That is called “trumping”.</source>
        <translation>C’est le sel du Troeven&#xa0;: même quand vous pouvez fournir, vous avez le droit de jouer atout. Cela s’appelle «&#xa0;couper&#xa0;».</translation>
    </message>
    <message>
        <source>Your team has 20 points, and East&apos;s queen is winning. Take the trick.</source>
        <translation>Votre équipe a 20 points, et la dame d’Est est maîtresse. Prenez le pli.</translation>
    </message>
    <message>
        <source>The paper on the right is the “tally”. Each team has seven lines on it, its “branches”, and a round won puts a dot, or “ball”, on one. Fill all yours to win the game.</source>
        <translation>Le papier à droite est l’«&#xa0;arbre de marque&#xa0;». Chaque équipe y a sept traits, ses «&#xa0;branches&#xa0;», et une donne gagnée met une «&#xa0;boule&#xa0;» sur l’un d’eux. Garnissez toutes les vôtres pour gagner.</translation>
    </message>
</context>
<context>
    <name>TroevenPad</name>
    <message>
        <source>Twenty all</source>
        <translation>Vingt partout</translation>
    </message>
    <message>
        <source>Kapot</source>
        <translation>Capot</translation>
    </message>
    <message>
        <source>The winners took all eight tricks</source>
        <translation>Les gagnants ont fait les huit plis</translation>
    </message>
    <message>
        <source>Enter the points</source>
        <translation>Noter les points</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 gagnent</translation>
    </message>
    <message>
        <source>Card points for %1</source>
        <translation>Points pour %1</translation>
    </message>
    <message>
        <source>All eight tricks hold all 40 card points.</source>
        <translation>Les huit plis contiennent les 40 points.</translation>
    </message>
    <message>
        <source>%1 win the game.</source>
        <translation>%1 gagnent la partie.</translation>
    </message>
    <message>
        <source>Round %1: %2 deals, and %3 names trumps.</source>
        <translation>Donne %1&#xa0;: %2 distribue, et %3 annonce l’atout.</translation>
    </message>
    <message>
        <source>A tie is carried: one more ball.</source>
        <translation>Égalité reportée&#xa0;: une boule de plus.</translation>
    </message>
    <message>
        <source>Twenty all, carried</source>
        <translation>Vingt partout, reporté</translation>
    </message>
    <message numerus="yes">
        <source>%n ball(s)</source>
        <translation>
            <numerusform>%n boule</numerusform>
            <numerusform>%n boules</numerusform>
        </translation>
    </message>
    <message>
        <source>a branch for the callers</source>
        <translation>une branche pour les annonceurs</translation>
    </message>
    <message>
        <source>Branches left</source>
        <translation>Branches restantes</translation>
    </message>
</context>
<context>
    <name>TroevenPosition</name>
    <message>
        <source>Our branches left</source>
        <translation>Nos branches à faire</translation>
    </message>
    <message>
        <source>Their branches left</source>
        <translation>Leurs branches à faire</translation>
    </message>
    <message>
        <source>Type: 7S KS hearts 5-3</source>
        <translation>Tapez&#xa0;: 7P RP pique 5-3</translation>
    </message>
    <message>
        <source>Your team&apos;s card points at the end, if all four see every card and play perfectly:</source>
        <translation>Les points de votre équipe à la fin, si les quatre voient toutes les cartes et jouent à la perfection&#xa0;:</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>TroevenReasons</name>
    <message>
        <source>Why not the %1?</source>
        <translation>Pourquoi pas %1&#xa0;?</translation>
    </message>
    <message>
        <source>Why not %1?</source>
        <translation>Pourquoi pas %1&#xa0;?</translation>
    </message>
    <message>
        <source>Among good players you would call %1.</source>
        <translation>Entre bons joueurs, vous annonceriez %1.</translation>
    </message>
    <message>
        <source>Good players would trump it more often: against them you would play the %1.</source>
        <translation>De bons joueurs couperaient plus souvent&#xa0;: contre eux, vous joueriez %1.</translation>
    </message>
    <message>
        <source>Among good players you would play the %1.</source>
        <translation>Entre bons joueurs, vous joueriez %1.</translation>
    </message>
    <message>
        <source>Call %1: it is your longest suit.</source>
        <translation>Annoncez %1&#xa0;: c’est votre couleur la plus longue.</translation>
    </message>
    <message>
        <source>Call %1: you hold more of them than of %2.</source>
        <translation>Annoncez %1&#xa0;: vous y avez plus de cartes qu’à %2.</translation>
    </message>
    <message>
        <source>Call %1: you hold as many %2, but these are higher.</source>
        <translation>Annoncez %1&#xa0;: vous avez autant de cartes à %2, mais plus basses.</translation>
    </message>
    <message>
        <source>Call %1, though it is close: %2 are about as good.</source>
        <translation>Annoncez %1, mais c’est serré&#xa0;: %2 vaut à peu près autant.</translation>
    </message>
    <message>
        <source>Call %1: with this hand they win the round more often than %2.</source>
        <translation>Annoncez %1&#xa0;: avec cette main, vous gagnez plus souvent qu’à %2.</translation>
    </message>
    <message>
        <source>The %1 is the only card that you may play.</source>
        <translation>Vous ne pouvez jouer que %1.</translation>
    </message>
    <message>
        <source>The round is decided, so any card will do: play the %1.</source>
        <translation>La donne est jouée, toutes les cartes se valent&#xa0;: jouez %1.</translation>
    </message>
    <message>
        <source>Any card will do here: play the %1.</source>
        <translation>Ici, toutes les cartes se valent&#xa0;: jouez %1.</translation>
    </message>
    <message>
        <source>Play the %1, though it is close: the %2 is about as good.</source>
        <translation>Jouez %1, mais c’est serré&#xa0;: %2 vaut à peu près autant.</translation>
    </message>
    <message>
        <source>Play the %1: it should bring more card points than the %2.</source>
        <translation>Jouez %1&#xa0;: cela devrait rapporter plus de points que %2.</translation>
    </message>
    <message>
        <source>Play the %1 and aim for a tie: the %2 loses the round too often.</source>
        <translation>Jouez %1 et visez l’égalité&#xa0;: avec %2, vous perdez trop souvent la donne.</translation>
    </message>
    <message>
        <source>Play the %1: it gives a better chance of taking all eight tricks.</source>
        <translation>Jouez %1&#xa0;: vous aurez plus de chances de faire les huit plis.</translation>
    </message>
    <message>
        <source>Play the %1: it gives a better chance of one trick, and so of escaping kapot.</source>
        <translation>Jouez %1&#xa0;: vous aurez plus de chances de faire un pli, et d’éviter le capot.</translation>
    </message>
    <message>
        <source>Play the %1: with it, this trick wins you the round.</source>
        <translation>Jouez %1&#xa0;: ce pli vous fait alors gagner la donne.</translation>
    </message>
    <message>
        <source>Draw their trumps: lead the %1.</source>
        <translation>Faites tomber leurs atouts&#xa0;: jouez %1.</translation>
    </message>
    <message>
        <source>Draw their trumps with the %1, so that your %3 is safer.</source>
        <translation>Faites tomber leurs atouts avec %1, pour mieux protéger %3.</translation>
    </message>
    <message>
        <source>Draw trumps with the %1: it cannot be beaten, and the %2 can.</source>
        <translation>Faites tomber les atouts avec %1&#xa0;: c’est une carte maîtresse, pas %2.</translation>
    </message>
    <message>
        <source>Draw trumps with the %1, and keep the %2, which a higher trump could catch.</source>
        <translation>Faites tomber les atouts avec %1, et gardez %2, qu’un atout plus fort pourrait prendre.</translation>
    </message>
    <message>
        <source>Lead the %1: a trump lead would probably draw only your partner&apos;s.</source>
        <translation>Jouez %1&#xa0;: à l’atout, vous ne feriez sans doute tomber que ceux de votre partenaire.</translation>
    </message>
    <message>
        <source>Cash the %1 now, while it will probably get through.</source>
        <translation>Encaissez %1 maintenant, tant que cela a de bonnes chances de passer.</translation>
    </message>
    <message>
        <source>Lead the %1: your partner will probably trump it.</source>
        <translation>Jouez %1&#xa0;: votre partenaire va sans doute couper.</translation>
    </message>
    <message>
        <source>Lead the %1 to your partner, who will probably take the trick.</source>
        <translation>Jouez %1 pour votre partenaire, qui fera sans doute le pli.</translation>
    </message>
    <message>
        <source>Lead the %1 to drive out the %3, and set up your %4.</source>
        <translation>Jouez %1 pour faire tomber %3, et affranchir vos cartes à %4.</translation>
    </message>
    <message>
        <source>Lead the %1: a lead in %4 would hand them more points.</source>
        <translation>Jouez %1&#xa0;: attaquer à %4 leur donnerait plus de points.</translation>
    </message>
    <message>
        <source>Bank the %1 now: if you keep it, they may well capture it.</source>
        <translation>Mettez %1 à l’abri maintenant&#xa0;: plus tard, ils risquent de prendre cette carte.</translation>
    </message>
    <message>
        <source>This trick is your partner&apos;s: give it the points of the %1.</source>
        <translation>Le pli est à votre partenaire&#xa0;: chargez avec %1.</translation>
    </message>
    <message>
        <source>Your partner will probably take this trick: give it the points of the %1.</source>
        <translation>Votre partenaire fera sans doute ce pli&#xa0;: chargez avec %1.</translation>
    </message>
    <message>
        <source>Put in the %1: your partner is still to play, and will probably take the trick.</source>
        <translation>Chargez avec %1&#xa0;: votre partenaire doit encore jouer, et fera sans doute le pli.</translation>
    </message>
    <message>
        <source>Take over with the %1: your partner&apos;s card is too easily beaten.</source>
        <translation>Prenez avec %1&#xa0;: la carte de votre partenaire est trop facile à battre.</translation>
    </message>
    <message>
        <source>Go over with the %1: the points in this trick are worth it.</source>
        <translation>Montez avec %1&#xa0;: les points de ce pli en valent la peine.</translation>
    </message>
    <message>
        <source>Trump with the %1: the points in this trick are worth it.</source>
        <translation>Coupez avec %1&#xa0;: les points de ce pli en valent la peine.</translation>
    </message>
    <message>
        <source>Trump low, with the %1: the %2 may well be overtrumped.</source>
        <translation>Coupez petit, avec %1&#xa0;: %2 risque de se faire surcouper.</translation>
    </message>
    <message>
        <source>Play the %1: it should take the trick, and get you the lead.</source>
        <translation>Jouez %1&#xa0;: vous devriez faire le pli, et prendre la main.</translation>
    </message>
    <message>
        <source>Go in with the %1: the %2 is too easily beaten.</source>
        <translation>Prenez avec %1&#xa0;: %2 est trop facile à battre.</translation>
    </message>
    <message>
        <source>Play the %1 and leave the trick to your partner: save the %2.</source>
        <translation>Jouez %1 et laissez le pli à votre partenaire&#xa0;: gardez %2.</translation>
    </message>
    <message>
        <source>The %1 should be enough here: save the %2 for another trick.</source>
        <translation>Ici, %1 devrait suffire&#xa0;: gardez %2 pour un autre pli.</translation>
    </message>
    <message>
        <source>Throw the %1: the trick is theirs, so do not give them the %2.</source>
        <translation>Lâchez %1&#xa0;: le pli est à eux, ne leur donnez pas %2.</translation>
    </message>
    <message>
        <source>Throw the %1: the trick is probably theirs, so do not give them the %2.</source>
        <translation>Lâchez %1&#xa0;: le pli est sans doute à eux, ne leur donnez pas %2.</translation>
    </message>
    <message>
        <source>Play the %1: your partner may yet lose this trick, so do not risk the %2.</source>
        <translation>Jouez %1&#xa0;: votre partenaire peut encore perdre ce pli, ne risquez pas %2.</translation>
    </message>
    <message>
        <source>Play the %1 and hold back the %2, which may well be trumped now.</source>
        <translation>Jouez %1 et gardez %2, qui risque de se faire couper maintenant.</translation>
    </message>
    <message>
        <source>Play the %1 and hold back the %2, which may well be beaten now.</source>
        <translation>Jouez %1 et gardez %2, qui risque de se faire prendre maintenant.</translation>
    </message>
    <message>
        <source>Play the %1: it will probably cost them a trump.</source>
        <translation>Jouez %1&#xa0;: cela leur coûtera sans doute un atout.</translation>
    </message>
    <message>
        <source>Play the %1: it either banks its points, or costs them a trump.</source>
        <translation>Jouez %1&#xa0;: soit vous encaissez ses points, soit cela leur coûte un atout.</translation>
    </message>
    <message>
        <source>Shed the %1, your last of that suit, and keep your trumps.</source>
        <translation>Lâchez %1, votre dernière carte de cette couleur, et gardez vos atouts.</translation>
    </message>
    <message>
        <source>Shed the %1, your last of that suit: then you may throw what you like on %4.</source>
        <translation>Lâchez %1, seule carte de sa couleur&#xa0;: à %4, vous jouerez ensuite ce que vous voudrez.</translation>
    </message>
    <message>
        <source>Play the %1, and keep your trump, the %2, for a better trick.</source>
        <translation>Jouez %1, et gardez votre atout, %2, pour un meilleur pli.</translation>
    </message>
    <message>
        <source>Play the %1 and keep the %2, which should do more in a later trick.</source>
        <translation>Jouez %1 et gardez %2, qui devrait mieux servir plus tard.</translation>
    </message>
    <message>
        <source>Play the %1, and keep the %2 to guard your %3.</source>
        <translation>Jouez %1, et gardez %2 pour protéger %3.</translation>
    </message>
    <message>
        <source>Play the %1 and keep the %2, whose points have a better chance later.</source>
        <translation>Jouez %1 et gardez %2, dont les points auront plus de chances plus tard.</translation>
    </message>
    <message>
        <source>Let the %1 go: you would probably lose it anyway.</source>
        <translation>Lâchez %1&#xa0;: vous perdriez sans doute cette carte de toute façon.</translation>
    </message>
    <message>
        <source>Play the %1 and let the lead go: playing last helps to bring your %3 home.</source>
        <translation>Jouez %1 et laissez la main&#xa0;: jouer en dernier aide à sauver %3.</translation>
    </message>
    <message>
        <source>Lead the %1: it should win, and keep you the lead.</source>
        <translation>Jouez %1&#xa0;: vous devriez faire le pli, et garder la main.</translation>
    </message>
    <message>
        <source>Play the %1: it gives your %3 a better chance to get home.</source>
        <translation>Jouez %1&#xa0;: vous aurez plus de chances de sauver %3.</translation>
    </message>
    <message>
        <source>Play the %1: it gives your %3 a better chance of a trick.</source>
        <translation>Jouez %1&#xa0;: %3 aura plus de chances de faire un pli.</translation>
    </message>
    <message>
        <source>Play the %1, and keep the %2 to catch the %3.</source>
        <translation>Jouez %1, et gardez %2 pour prendre %3.</translation>
    </message>
    <message>
        <source>Play the %1: it does better than the %2 in the likely deals, for no one reason.</source>
        <translation>Jouez %1&#xa0;: cela réussit mieux que %2 dans les donnes probables, sans raison unique.</translation>
    </message>
    <message>
        <source>Cash the %1 now: the other team cannot take it.</source>
        <translation>Encaissez %1 maintenant&#xa0;: l’autre équipe ne peut pas prendre.</translation>
    </message>
</context>
<context>
    <name>TroevenRulesText</name>
    <message numerus="yes">
        <source>Each team starts with %n bare branch(es), and the first with none left wins the game.</source>
        <translation>
            <numerusform>Chaque équipe part avec %n branche nue, et la première à ne plus en avoir gagne la partie.</numerusform>
            <numerusform>Chaque équipe part avec %n branches nues, et la première à ne plus en avoir gagne la partie.</numerusform>
        </translation>
    </message>
    <message>
        <source>The team with more card points puts a ball on one of its branches. If the caller&apos;s team loses, it also gets a new branch.</source>
        <translation>L’équipe qui a le plus de points met une boule sur une de ses branches. Si l’équipe de l’annonceur perd, elle reçoit en plus une nouvelle branche.</translation>
    </message>
    <message>
        <source>At 20–20 nobody scores, and the next winners get one more ball.</source>
        <translation>À 20–20 personne ne marque, et les prochains gagnants ont une boule de plus.</translation>
    </message>
    <message>
        <source>At 20–20 nobody scores.</source>
        <translation>À 20–20 personne ne marque.</translation>
    </message>
    <message>
        <source>Taking all eight tricks is kapot, and wins one more ball.</source>
        <translation>Faire les huit plis, c’est le capot, qui vaut une boule de plus.</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>Les cartes</translation>
    </message>
    <message>
        <source>Four play in two teams, with partners facing each other. The pack holds 40 card points, and the team that takes 21 wins the round.</source>
        <translation>On joue à quatre, en deux équipes, les partenaires face à face. Le jeu compte 40 points, et l’équipe qui en prend 21 gagne la donne.</translation>
    </message>
    <message>
        <source>From highest to lowest. The ace is worth 4, the king 3, the queen 2, the jack 1, and the others nothing.</source>
        <translation>De la plus haute à la plus basse. L’as vaut 4, le roi 3, la dame 2, le valet 1, et les autres rien.</translation>
    </message>
    <message>
        <source>Calling trumps</source>
        <translation>Annoncer l’atout</translation>
    </message>
    <message>
        <source>The player on the dealer&apos;s left is the caller, and names any suit as trumps after seeing only four cards. Then everybody is dealt up to eight. The deal passes to the left.</source>
        <translation>Le joueur à gauche du donneur est l’annonceur&#xa0;: il choisit l’atout, dans n’importe quelle couleur, en n’ayant vu que quatre cartes. Puis chacun reçoit ses huit cartes. La donne passe à gauche.</translation>
    </message>
    <message>
        <source>Follow or trump</source>
        <translation>Fournir ou couper</translation>
    </message>
    <message>
        <source>The caller leads. If you hold the suit led, you must play that suit or a trump: you may trump even when you could follow. Without the suit led, play anything. You never have to beat a card.</source>
        <translation>L’annonceur entame. Si vous avez la couleur demandée, vous devez fournir ou jouer atout&#xa0;: on peut couper même quand on peut fournir. Sinon, jouez ce que vous voulez. Rien n’oblige jamais à monter.</translation>
    </message>
    <message>
        <source>The highest trump takes the trick, or else the highest card of the suit led. Its player leads next.</source>
        <translation>Le plus haut atout fait le pli, ou à défaut la plus haute carte de la couleur demandée. Qui l’a jouée entame le pli suivant.</translation>
    </message>
    <message>
        <source>Hearts are trumps, and clubs are led. The king wins: the ace is of another suit.</source>
        <translation>Cœur est atout, et l’on demande trèfle. Le roi gagne&#xa0;: l’as est d’une autre couleur.</translation>
    </message>
    <message>
        <source>Here the smallest trump beats the ace, and takes 9 points.</source>
        <translation>Ici le plus petit atout bat l’as, et prend 9 points.</translation>
    </message>
    <message>
        <source>The tally</source>
        <translation>L’arbre de marque</translation>
    </message>
    <message>
        <source>We have won two rounds. They called trumps in one of them, and got a new branch.</source>
        <translation>Nous avons gagné deux donnes. Ils avaient annoncé l’atout dans l’une d’elles, et ont reçu une nouvelle branche.</translation>
    </message>
    <message>
        <source>We</source>
        <translation>Nous</translation>
    </message>
    <message>
        <source>They</source>
        <translation>Eux</translation>
    </message>
    <message>
        <source>Where it comes from</source>
        <translation>D’où il vient</translation>
    </message>
    <message>
        <source>Troeven is Dutch for “trumps”, and is played in Limburg, in the south of the Netherlands. It is a form of the Belgian game Couillon, or Kwajongen. A game with the same card points was recorded in Strasbourg in 1637.</source>
        <translation>Troeven veut dire «&#xa0;atouts&#xa0;» en néerlandais, et se joue dans le Limbourg, au sud des Pays-Bas. C’est une forme du couillon belge, ou kwajongen. Un jeu où les cartes ont les mêmes valeurs est attesté à Strasbourg en 1637.</translation>
    </message>
    <message>
        <source>A trick is one card from each player. To play the first of them is to lead.</source>
        <translation>Un pli est fait d’une carte de chaque joueur. Jouer la première, c’est entamer.</translation>
    </message>
</context>
<context>
    <name>TroevenTactics</name>
    <message>
        <source>Drawing trumps</source>
        <translation>Faire tomber les atouts</translation>
    </message>
    <message>
        <source>Anybody may trump at any time, so no ace is safe while the others hold trumps. This round shows how to make your points safe, and when a trump is well spent.</source>
        <translation>On peut couper à tout moment&#xa0;: aucun as n’est sûr tant que les autres ont de l’atout. Cette donne montre comment assurer vos points, et quand un atout est bien dépensé.</translation>
    </message>
    <message>
        <source>Three small clubs. In trumps, length counts for more than height: call clubs.</source>
        <translation>Trois petits trèfles. À l’atout, la longueur compte plus que la hauteur&#xa0;: annoncez trèfle.</translation>
    </message>
    <message>
        <source>Choose clubs.</source>
        <translation>Choisissez trèfle.</translation>
    </message>
    <message>
        <source>Your ace and king of hearts are tempting, but one trump would take them. Lead a small trump first: it costs no points, and each opponent must give one up.</source>
        <translation>L’as et le roi de cœur vous tentent, mais un seul atout les prendrait. Jouez d’abord un petit atout&#xa0;: il ne coûte aucun point, et chaque adversaire doit en fournir un.</translation>
    </message>
    <message>
        <source>Draw trumps before you cash your points. Lead the nine of clubs.</source>
        <translation>Faites tomber les atouts avant d’encaisser vos points. Jouez le neuf de trèfle.</translation>
    </message>
    <message>
        <source>When to trump</source>
        <translation>Quand couper</translation>
    </message>
    <message>
        <source>You may trump, but your partner&apos;s king is winning, and West could trump higher than you. Follow with the seven.</source>
        <translation>Vous pouvez couper, mais le roi de votre partenaire est maître, et Ouest pourrait surcouper. Fournissez le sept.</translation>
    </message>
    <message>
        <source>Keep your trumps. Play the seven of spades.</source>
        <translation>Gardez vos atouts. Jouez le sept de pique.</translation>
    </message>
    <message>
        <source>West has spent the king of trumps. Now you play last, so nobody can trump after you. Use that.</source>
        <translation>Ouest a dépensé le roi d’atout. Vous jouez en dernier&#xa0;: personne ne peut couper derrière vous. Profitez-en.</translation>
    </message>
    <message>
        <source>Last in a trick, points are safe. Play the king of hearts, and keep the ace.</source>
        <translation>En dernier, les points sont à l’abri. Jouez le roi de cœur, et gardez l’as.</translation>
    </message>
    <message>
        <source>Five trumps have gone, and you hold two. The ace is still out. How do you get rid of it?</source>
        <translation>Cinq atouts sont tombés, et vous en avez deux. L’as est encore dehors. Comment le faire sortir&#xa0;?</translation>
    </message>
    <message>
        <source>Lead the ten of clubs: the ace must fall, and your jack is then the last trump.</source>
        <translation>Jouez le dix de trèfle&#xa0;: l’as doit tomber, et votre valet sera le dernier atout.</translation>
    </message>
    <message>
        <source>East&apos;s queen is worth 2 points, and your partner is still to play. Is that worth your last trump?</source>
        <translation>La dame d’Est vaut 2 points, et votre partenaire doit encore jouer. Cela vaut-il votre dernier atout&#xa0;?</translation>
    </message>
    <message>
        <source>Save it for a richer trick. Play the eight of spades.</source>
        <translation>Gardez-le pour un pli plus riche. Jouez le huit de pique.</translation>
    </message>
    <message>
        <source>Feeding your partner</source>
        <translation>Charger pour son partenaire</translation>
    </message>
    <message>
        <source>North&apos;s ten is the last spade, and only you have a trump, so this trick is sure. Feed it the points that you could not win yourself: the queen.</source>
        <translation>Le dix de Nord est le dernier pique, et il ne reste que votre atout&#xa0;: le pli est sûr. Chargez-le des points que vous ne feriez pas vous-même&#xa0;: la dame.</translation>
    </message>
    <message>
        <source>The ace of diamonds would take your queen later. Give it to North now.</source>
        <translation>L’as de carreau prendrait votre dame plus tard. Donnez-la à Nord maintenant.</translation>
    </message>
    <message>
        <source>There are 7 points on the table, and East&apos;s ace is winning. This is what you waited for.</source>
        <translation>Il y a 7 points sur la table, et l’as d’Est est maître. Voilà ce que vous attendiez.</translation>
    </message>
    <message>
        <source>Trump with the jack of clubs.</source>
        <translation>Coupez du valet de trèfle.</translation>
    </message>
    <message>
        <source>With no trumps left, your ace is safe at last.</source>
        <translation>Plus d’atout dehors&#xa0;: votre as est enfin sûr.</translation>
    </message>
    <message>
        <source>29 points, from three small trumps. Draw trumps, keep the last for a rich trick, and feed your partner&apos;s sure ones. The puzzles under Progress have more to practise on.</source>
        <translation>29 points, avec trois petits atouts. Faites tomber les atouts, gardez le dernier pour un gros pli, et chargez les plis sûrs du partenaire. Les problèmes, sous Progrès, vous feront pratiquer.</translation>
    </message>
</context>
<context>
    <name>TroevenWords</name>
    <message>
        <source>You deal.</source>
        <translation>Vous donnez.</translation>
    </message>
    <message>
        <source>%1 deals.</source>
        <translation>%1 donne.</translation>
    </message>
    <message>
        <source>You make %1 trumps.</source>
        <translation>Vous annoncez atout %1.</translation>
    </message>
    <message>
        <source>%2 makes %1 trumps.</source>
        <translation>%2 annonce atout %1.</translation>
    </message>
    <message>
        <source>You play the %1.</source>
        <translation>Vous jouez %1.</translation>
    </message>
    <message>
        <source>%2 plays the %1.</source>
        <translation>%2 joue %1.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Follow %1, or play a trump</source>
        <translation>Fournissez à %1, ou jouez atout</translation>
    </message>
    <message>
        <source>Trumps were led: play one of your %1</source>
        <translation>On demande atout&#xa0;: jouez %1</translation>
    </message>
    <message>
        <source>Name trumps before you play a card</source>
        <translation>Annoncez l’atout avant de jouer une carte</translation>
    </message>
    <message>
        <source>It is not your turn</source>
        <translation>Ce n’est pas à vous</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>La partie est finie</translation>
    </message>
    <message>
        <source>The round is over</source>
        <translation>La donne est finie</translation>
    </message>
    <message>
        <source>That is not possible now</source>
        <translation>Ce n’est pas possible maintenant</translation>
    </message>
    <message>
        <source>Your team wins the round</source>
        <translation>Votre équipe gagne la donne</translation>
    </message>
    <message>
        <source>%1 win the round</source>
        <translation>%1 gagnent la donne</translation>
    </message>
    <message>
        <source>Twenty all</source>
        <translation>Vingt partout</translation>
    </message>
    <message>
        <source>Nobody scores now, and the next winners get one more ball.</source>
        <translation>Personne ne marque, et les prochains gagnants auront une boule de plus.</translation>
    </message>
    <message>
        <source>The card points are level, so nothing changes.</source>
        <translation>Les points sont à égalité&#xa0;: rien ne change.</translation>
    </message>
    <message>
        <source>Your team wins the game</source>
        <translation>Votre équipe gagne la partie</translation>
    </message>
    <message>
        <source>%1 win the game</source>
        <translation>%1 gagnent la partie</translation>
    </message>
    <message numerus="yes">
        <source>%1 card points to %2: %n ball(s) on the tally.</source>
        <translation>
            <numerusform>%1 points à %2&#xa0;: %n boule sur l’arbre.</numerusform>
            <numerusform>%1 points à %2&#xa0;: %n boules sur l’arbre.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kapot! One of them is for taking all eight tricks.</source>
        <translation>Capot&#xa0;! L’une d’elles récompense les huit plis.</translation>
    </message>
    <message>
        <source>One of them is for the tie that was carried.</source>
        <translation>L’une d’elles vient de l’égalité reportée.</translation>
    </message>
    <message>
        <source>Your team called trumps and lost: one more branch.</source>
        <translation>Votre équipe a annoncé l’atout et perdu&#xa0;: une branche de plus.</translation>
    </message>
    <message>
        <source>%1 called trumps and lost: one more branch.</source>
        <translation>%1 ont annoncé l’atout et perdu&#xa0;: une branche de plus.</translation>
    </message>
    <message>
        <source>You take the trick.</source>
        <translation>Vous faites le pli.</translation>
    </message>
    <message>
        <source>%1 takes the trick.</source>
        <translation>%1 fait le pli.</translation>
    </message>
    <message numerus="yes">
        <source>You take the trick and %n point(s).</source>
        <translation>
            <numerusform>Vous faites le pli et %n point.</numerusform>
            <numerusform>Vous faites le pli et %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes the trick and %n point(s).</source>
        <translation>
            <numerusform>%1 fait le pli et %n point.</numerusform>
            <numerusform>%1 fait le pli et %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À vous</translation>
    </message>
    <message>
        <source>Your call</source>
        <translation>Votre annonce</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>Doit jouer</translation>
    </message>
    <message>
        <source>To call</source>
        <translation>Doit annoncer</translation>
    </message>
    <message>
        <source>Name trumps from these four cards</source>
        <translation>Annoncez l’atout d’après ces quatre cartes</translation>
    </message>
    <message>
        <source>Lead any card</source>
        <translation>À vous d’entamer</translation>
    </message>
    <message>
        <source>You have no %1: play any card</source>
        <translation>Vous n’avez pas de %1&#xa0;: jouez ce que vous voulez</translation>
    </message>
    <message>
        <source>Play a trump</source>
        <translation>Jouez atout</translation>
    </message>
    <message>
        <source>Follow %1</source>
        <translation>Fournissez à %1</translation>
    </message>
    <message>
        <source>Follow %1, or trump</source>
        <translation>Fournissez à %1, ou coupez</translation>
    </message>
    <message>
        <source>Your deal</source>
        <translation>À vous de donner</translation>
    </message>
    <message>
        <source>%1 deals</source>
        <translation>%1 donne</translation>
    </message>
    <message>
        <source>%1, played by you</source>
        <translation>%1, votre carte</translation>
    </message>
    <message>
        <source>%1, played by %2</source>
        <translation>%1, carte jouée par %2</translation>
    </message>
    <message>
        <source>you will call</source>
        <translation>vous l’annoncerez</translation>
    </message>
    <message>
        <source>%1 will call</source>
        <translation>%1 l’annoncera</translation>
    </message>
    <message>
        <source>called by you</source>
        <translation>annoncé par vous</translation>
    </message>
    <message>
        <source>called by %1</source>
        <translation>annoncé par %1</translation>
    </message>
    <message>
        <source>%1 are trumps.</source>
        <translation>%1 atout&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s)</source>
        <translation>
            <numerusform>%n pli</numerusform>
            <numerusform>%n plis</numerusform>
        </translation>
    </message>
    <message>
        <source>Decided: play it out</source>
        <translation>C’est joué&#xa0;: terminer</translation>
    </message>
    <message>
        <source>%1. It is winning the trick.</source>
        <translation>%1. Cette carte est maîtresse du pli.</translation>
    </message>
</context>
<context>
    <name>TrucAdvice</name>
    <message>
        <source>Folding</source>
        <translation>Se coucher</translation>
    </message>
    <message>
        <source>Asking for a redeal</source>
        <translation>Proposer de redonner</translation>
    </message>
    <message>
        <source>Raising</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>“My remainder”</source>
        <translation>«&#xa0;Mon reste&#xa0;»</translation>
    </message>
    <message>
        <source>Accepting</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Refusing</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Stake %1</source>
        <translation>Enjeu %1</translation>
    </message>
    <message>
        <source>How often</source>
        <extracomment>The heading of a narrow column, on up to two lines.</extracomment>
        <translation>À jouer</translation>
    </message>
    <message>
        <source>same</source>
        <extracomment>In a narrow column: &quot;same&quot; is for a move that comes to the same as the one above.</extracomment>
        <translation>idem</translation>
    </message>
    <message>
        <source>never</source>
        <translation>jamais</translation>
    </message>
    <message>
        <source>A master mixes these moves, so that the hand cannot be read.</source>
        <translation>Un maître alterne ces coups, pour qu’on ne puisse pas lire son jeu.</translation>
    </message>
    <message>
        <source>Only a guess: a master would hardly have played this way.</source>
        <translation>Simple supposition&#xa0;: un maître n’aurait guère joué ainsi.</translation>
    </message>
    <message>
        <source>This request is a bluff</source>
        <translation>Cette demande est un bluff</translation>
    </message>
    <message>
        <source>Chance needed to accept</source>
        <translation>Chances qu’il faut pour accepter</translation>
    </message>
    <message>
        <source>Only a guess: %1 hardly ever plays this way.</source>
        <translation>Simple supposition&#xa0;: %1 ne joue presque jamais ainsi.</translation>
    </message>
    <message>
        <source>The chance of each card, from how %1 has played and bet.</source>
        <translation>Les chances de chaque carte, d’après la façon dont %1 a joué et misé.</translation>
    </message>
    <message>
        <source>Your chance on the cards alone</source>
        <translation>Vos chances sur les cartes seules</translation>
    </message>
    <message>
        <source>Your chance with a bluff</source>
        <translation>Vos chances avec un bluff</translation>
    </message>
    <message>
        <source>What %1 may hold</source>
        <translation>Ce que %1 peut avoir</translation>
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
        <translation>Deux joueurs, trois cartes, tout au bluff.</translation>
    </message>
    <message>
        <source>Raises that paid</source>
        <translation>Relances payantes</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>The stakes that raises climb through.</source>
        <translation>Les paliers de relance.</translation>
    </message>
    <message>
        <source>Stakes of 1, 2, 6, 8, 10, 12</source>
        <translation>Enjeux de 1, 2, 6, 8, 10, 12</translation>
    </message>
    <message>
        <source>Stakes of 1, 2, 4, 6, 8, 10, 12</source>
        <translation>Enjeux de 1, 2, 4, 6, 8, 10, 12</translation>
    </message>
    <message>
        <source>“My remainder”</source>
        <translation>«&#xa0;Mon reste&#xa0;»</translation>
    </message>
    <message>
        <source>What it costs to refuse it. Folding only ever costs the round.</source>
        <translation>Ce que coûte un refus. Se coucher ne coûte que la donne.</translation>
    </message>
    <message>
        <source>A refused remainder costs the round</source>
        <translation>Refuser le reste coûte la donne</translation>
    </message>
    <message>
        <source>A refused remainder costs the game</source>
        <translation>Refuser le reste coûte la partie</translation>
    </message>
    <message>
        <source>Redeal</source>
        <translation>Redonne</translation>
    </message>
    <message>
        <source>Whether the non-dealer may propose new hands for both.</source>
        <translation>Si le non-donneur peut proposer de nouvelles mains.</translation>
    </message>
    <message>
        <source>Redeals allowed</source>
        <translation>Redonne permise</translation>
    </message>
    <message>
        <source>No redeals</source>
        <translation>Pas de redonne</translation>
    </message>
    <message>
        <source>Knows the odds, but bluffs too often and seldom believes you.</source>
        <translation>Connaît ses chances, mais bluffe trop souvent et vous croit rarement.</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Say “My remainder”</source>
        <translation>Dire «&#xa0;Mon reste&#xa0;»</translation>
    </message>
    <message>
        <source>Ask for a redeal</source>
        <translation>Proposer de redonner</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Fold, where that is an answer</source>
        <translation>Se coucher, quand c’est une réponse possible</translation>
    </message>
    <message>
        <source>Saves the high cards for later, and takes almost any raise.</source>
        <translation>Garde ses fortes cartes pour plus tard et suit presque toutes les relances.</translation>
    </message>
    <message>
        <source>Counts the high cards, raises only on a strong hand, and never bluffs.</source>
        <translation>Compte ses fortes cartes, ne relance qu’avec du jeu et ne bluffe jamais.</translation>
    </message>
    <message>
        <source>Weighs the odds against the score, and bluffs now and then.</source>
        <translation>Pèse ses chances selon la marque et bluffe de temps en temps.</translation>
    </message>
    <message>
        <source>Cannot be beaten in the long run, however you play.</source>
        <translation>Imbattable à la longue, quoi que vous fassiez.</translation>
    </message>
    <message>
        <source>A master who learns your habits, from game to game, and leans on them.</source>
        <translation>Un maître qui apprend vos habitudes, de partie en partie, et en profite.</translation>
    </message>
    <message>
        <source>Likes to raise a good hand, and gives up too easily, until you ask too often.</source>
        <translation>Aime relancer avec du jeu, et lâche trop vite, sauf si vous en abusez.</translation>
    </message>
    <message>
        <source>Raise or not</source>
        <translation>Relancer ou non</translation>
    </message>
    <message>
        <source>Accept or not</source>
        <translation>Accepter ou non</translation>
    </message>
    <message>
        <source>Missed raises</source>
        <translation>Relances manquées</translation>
    </message>
    <message>
        <source>Wrong raises</source>
        <translation>Relances de trop</translation>
    </message>
    <message>
        <source>Wrong accepts</source>
        <translation>Accepté à tort</translation>
    </message>
    <message>
        <source>Wrong refusals</source>
        <translation>Refusé à tort</translation>
    </message>
    <message>
        <source>Card order</source>
        <translation>Ordre des cartes</translation>
    </message>
    <message>
        <source>Redeals</source>
        <translation>Redonnes</translation>
    </message>
    <message>
        <source>Bluffing with a weak hand</source>
        <translation>Bluffer avec une main faible</translation>
    </message>
    <message>
        <source>Accepting a request</source>
        <translation>Accepter une demande</translation>
    </message>
    <message>
        <source>What the solution teaches</source>
        <translation>Ce qu’enseigne la solution</translation>
    </message>
</context>
<context>
    <name>TrucLesson</name>
    <message>
        <source>Folding would give North the round.</source>
        <translation>Vous coucher offrirait la donne à Nord.</translation>
    </message>
    <message>
        <source>A raise asks to play for more points. Not now.</source>
        <translation>Relancer, c’est demander à jouer plus de points. Pas maintenant.</translation>
    </message>
    <message>
        <source>That would stake the whole game on this round.</source>
        <translation>Ce serait jouer toute la partie sur cette donne.</translation>
    </message>
    <message>
        <source>The order of the cards</source>
        <translation>L’ordre des cartes</translation>
    </message>
    <message>
        <source>Only a seven or an eight beats an ace. Play your eight.</source>
        <translation>Seuls un sept ou un huit battent un as. Jouez votre huit.</translation>
    </message>
    <message>
        <source>Spoiled tricks</source>
        <translation>Les plis pourris</translation>
    </message>
    <message>
        <source>Lead the king, and keep the seven for later.</source>
        <translation>Jouez le roi, et gardez le sept pour plus tard.</translation>
    </message>
    <message>
        <source>The seven is the strongest card, and there may be no third trick to save it for.</source>
        <translation>Le sept est la carte la plus forte, et il n’y aura peut-être pas de troisième pli pour lequel le garder.</translation>
    </message>
    <message>
        <source>The spoiled trick is yours too, and the last cards stay hidden. It works both ways: take the first trick, and spoiling either of the others wins you the round.</source>
        <translation>Le pli pourri vous revient aussi, et les dernières cartes restent cachées. Cela vaut dans les deux sens&#xa0;: faites le premier pli, et pourrir l’un des deux autres vous fait gagner la donne.</translation>
    </message>
    <message>
        <source>Raising</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Ask first, and play afterwards: press “Raise to 2”.</source>
        <translation>Demandez d’abord, jouez ensuite&#xa0;: appuyez sur «&#xa0;Relancer à 2&#xa0;».</translation>
    </message>
    <message>
        <source>You have the first trick and a seven, which nothing beats. You may raise again before each card, and the next step is a big one: raise to 6.</source>
        <translation>Vous avez le premier pli et un sept, que rien ne bat. Vous pouvez relancer avant chaque carte, et le palier suivant est haut&#xa0;: relancez à 6.</translation>
    </message>
    <message>
        <source>You cannot lose this round, so ask for more: press “Raise to 6”.</source>
        <translation>Vous ne pouvez pas perdre cette donne, alors demandez plus&#xa0;: appuyez sur «&#xa0;Relancer à 6&#xa0;».</translation>
    </message>
    <message>
        <source>North refuses. A refusal ends the round at once, and the asker scores the stake as it stood: 2 points for you.</source>
        <translation>Nord refuse. Un refus termine aussitôt la donne, et qui a relancé marque l’enjeu d’avant&#xa0;: 2 points pour vous.</translation>
    </message>
    <message>
        <source>A bad hand</source>
        <translation>Une mauvaise main</translation>
    </message>
    <message>
        <source>These cards will lose to almost anything. Press “Ask for a redeal”.</source>
        <translation>Ces cartes perdront contre presque tout. Appuyez sur «&#xa0;Proposer de redonner&#xa0;».</translation>
    </message>
    <message>
        <source>Now North raises. Accept, and you play for 2. Refuse, and North scores 1. What is your hand worth?</source>
        <translation>Voilà que Nord relance. Acceptez, et vous jouez pour 2. Refusez, et Nord marque 1. Que vaut votre main&#xa0;?</translation>
    </message>
    <message>
        <source>With a ten and a nine left you would very likely lose 2 points. Refuse, and lose only 1.</source>
        <translation>Avec un dix et un neuf, vous perdriez très probablement 2 points. Refusez, et n’en perdez qu’un.</translation>
    </message>
    <message>
        <source>Bluffing</source>
        <translation>Le bluff</translation>
    </message>
    <message>
        <source>Only your ace beats the king.</source>
        <translation>Seul votre as bat le roi.</translation>
    </message>
    <message>
        <source>What you have left is rubbish, but North cannot see that. North only sees that you took the first trick and want to play for more. Raise!</source>
        <translation>Ce qui vous reste ne vaut rien, mais Nord ne le voit pas. Nord voit seulement que vous avez fait le premier pli et voulez jouer plus gros. Relancez&#xa0;!</translation>
    </message>
    <message>
        <source>Played out, these cards will probably lose. Bluff: press “Raise to 2”.</source>
        <translation>Jouées jusqu’au bout, ces cartes perdront sans doute. Bluffez&#xa0;: appuyez sur «&#xa0;Relancer à 2&#xa0;».</translation>
    </message>
    <message>
        <source>“My remainder”</source>
        <translation>«&#xa0;Mon reste&#xa0;»</translation>
    </message>
    <message>
        <source>You cannot lose, so go for everything: press “My remainder”.</source>
        <translation>Vous ne pouvez pas perdre, alors jouez le tout&#xa0;: appuyez sur «&#xa0;Mon reste&#xa0;».</translation>
    </message>
    <message>
        <source>The seven wins the game at once.</source>
        <translation>Le sept gagne la partie sur-le-champ.</translation>
    </message>
    <message>
        <source>That is all of Le Truc. In a real game, press H for a hint, R to review your play, and F1 for the rules.</source>
        <translation>Voilà tout le Truc. Dans une vraie partie, H donne un conseil, R analyse votre jeu, et F1 montre les règles.</translation>
    </message>
    <message>
        <source>Refusing “My remainder” would give North the game.</source>
        <translation>Refuser «&#xa0;Mon reste&#xa0;» donnerait la partie à Nord.</translation>
    </message>
    <message>
        <source>Facing “My remainder”</source>
        <translation>Face à «&#xa0;Mon reste&#xa0;»</translation>
    </message>
    <message>
        <source>The king is the best you have. Lead it.</source>
        <translation>Le roi est votre meilleure carte. Jouez-le.</translation>
    </message>
    <message>
        <source>These cards are not worth the game. Fold, and lose only 1.</source>
        <translation>Ces cartes ne valent pas la partie. Couchez-vous, pour ne perdre qu’un point.</translation>
    </message>
    <message>
        <source>There are two real answers to “My remainder”: accept or fold. Never refuse it.</source>
        <translation>Il n’y a que deux vraies réponses à «&#xa0;Mon reste&#xa0;»&#xa0;: accepter ou se coucher. Ne le refusez jamais.</translation>
    </message>
    <message>
        <source>North accepts, by saying it back. Finish the game.</source>
        <translation>Nord accepte en le répétant. Terminez la partie.</translation>
    </message>
    <message>
        <source>Play these cards as they are.</source>
        <translation>Jouez ces cartes telles qu’elles sont.</translation>
    </message>
    <message>
        <source>The first cards</source>
        <translation>Les premières cartes</translation>
    </message>
    <message>
        <source>Welcome to Le Truc. You and North play short “rounds”, until one of you has 12 points. Each begins with a “deal”: you both get three cards, your “hand”.</source>
        <translation>Bienvenue au Truc. Nord et vous jouez de courtes «&#xa0;donnes&#xa0;», jusqu’à ce que l’un ait 12 points. À chacune, vous recevez tous deux trois cartes&#xa0;: votre «&#xa0;main&#xa0;».</translation>
    </message>
    <message>
        <source>One player puts down a card, which is to “lead”, and the other answers with a card. Those two cards are a “trick”, and the stronger one takes it.</source>
        <translation>Un joueur pose une carte, c’est «&#xa0;entamer&#xa0;», et l’autre répond par une carte. Ces deux cartes font un «&#xa0;pli&#xa0;», et la plus forte l’emporte.</translation>
    </message>
    <message>
        <source>A card&apos;s symbol, its “suit”, means nothing here. Only its number or letter counts: its “rank”. The seven is strongest, then the eight, and only then the ace.</source>
        <translation>Le symbole d’une carte, sa «&#xa0;couleur&#xa0;», ne compte pas ici. Seul compte son chiffre ou sa lettre&#xa0;: son «&#xa0;rang&#xa0;». Le sept est le plus fort, puis le huit, et seulement ensuite l’as.</translation>
    </message>
    <message>
        <source>North leads an ace. Click the card that beats it: the panel on the right shows the order. If you are stuck, press “Hint”.</source>
        <translation>Nord entame d’un as. Cliquez sur la carte qui le bat&#xa0;: le panneau de droite rappelle l’ordre. Si vous hésitez, appuyez sur «&#xa0;Conseil&#xa0;».</translation>
    </message>
    <message>
        <source>Whoever takes a trick leads the next. Two tricks win the round, so keep your better card for the end, and lead your weakest.</source>
        <translation>Qui fait un pli entame le suivant. Deux plis gagnent la donne&#xa0;: gardez donc votre meilleure carte pour la fin, et jouez la plus faible.</translation>
    </message>
    <message>
        <source>The nine is the weakest card of all. Lead it.</source>
        <translation>Le neuf est la plus faible de toutes les cartes. Jouez-le.</translation>
    </message>
    <message>
        <source>One trick each, so the third decides. Your %1 beats North&apos;s %2: play it.</source>
        <translation>Un pli chacun&#xa0;: le troisième décide. Jouez %1, qui bat %2 de Nord.</translation>
    </message>
    <message>
        <source>You win the round, and score its “stake”: the points that it is played for, which start at 1. Now North deals, so you will lead.</source>
        <translation>Vous gagnez la donne, et marquez son «&#xa0;enjeu&#xa0;»&#xa0;: les points pour lesquels on la joue, 1 au départ. C’est à Nord de donner, donc à vous d’entamer.</translation>
    </message>
    <message>
        <source>If both cards are of the same rank, the trick is “spoiled”, and nobody takes it. To see what happens then, lead your king.</source>
        <translation>Si les deux cartes sont de même rang, le pli est «&#xa0;pourri&#xa0;», et personne ne le fait. Pour voir ce qui arrive alors, entamez de votre roi.</translation>
    </message>
    <message>
        <source>Spoiled, so you lead again. A spoiled trick counts for the first player to take one, so the next trick is worth two. Lead your strongest card.</source>
        <translation>Pourri&#xa0;: vous entamez de nouveau. Un pli pourri revient au premier qui en fait un, donc le prochain compte double. Jouez votre carte la plus forte.</translation>
    </message>
    <message>
        <source>A seven and an eight deserve more than 1 point. Just before you play a card, you may “raise”: ask to play for a higher stake. Press “Raise to 2”.</source>
        <translation>Un sept et un huit méritent plus d’un point. Juste avant de jouer une carte, vous pouvez «&#xa0;relancer&#xa0;»&#xa0;: demander un enjeu plus haut. Appuyez sur «&#xa0;Relancer à 2&#xa0;».</translation>
    </message>
    <message>
        <source>North accepts, so the stake is 2. Now take the trick, with the weakest card that beats the %1.</source>
        <translation>Nord accepte&#xa0;: l’enjeu est de 2. Faites maintenant le pli, avec la plus petite carte qui bat %1.</translation>
    </message>
    <message>
        <source>The %1 is too low, and the seven is more than you need. Play the eight.</source>
        <translation>Vous perdriez avec %1, et le sept est plus qu’il n’en faut. Jouez le huit.</translation>
    </message>
    <message>
        <source>It hardly gets worse than this hand. Before anything else, the player who leads may ask for a “redeal”: new cards for both. Press “Ask for a redeal”.</source>
        <translation>On ne fait guère pire que cette main. Avant toute chose, celui qui entame peut proposer de «&#xa0;redonner&#xa0;»&#xa0;: de nouvelles cartes pour les deux. Appuyez sur «&#xa0;Proposer de redonner&#xa0;».</translation>
    </message>
    <message>
        <source>A redeal takes both players, and North likes those cards. Lead your %1.</source>
        <translation>Pour redonner il faut l’accord des deux, et Nord aime ses cartes. Jouez %1.</translation>
    </message>
    <message>
        <source>The %1 is the best you have. Lead it.</source>
        <translation>Vous n’avez pas mieux. Jouez %1.</translation>
    </message>
    <message>
        <source>Losing cheaply is half the game.</source>
        <translation>Perdre à peu de frais, c’est la moitié du jeu.</translation>
    </message>
    <message>
        <source>To “bluff” is to raise with bad cards, in the hope that North refuses. Make it believable first: take this trick with your one good card.</source>
        <translation>«&#xa0;Bluffer&#xa0;», c’est relancer avec de mauvaises cartes, en espérant que Nord refuse. Rendez-le d’abord crédible&#xa0;: faites ce pli avec votre seule bonne carte.</translation>
    </message>
    <message>
        <source>North gave up a %1 and a %2, which would have taken both tricks. Bluff only now and then, and nobody can tell your good hands from your bad ones.</source>
        <translation>Nord a lâché %1 et %2, qui auraient fait les deux plis. Ne bluffez que de temps en temps, et personne ne distinguera vos bonnes mains des mauvaises.</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>Se coucher</translation>
    </message>
    <message>
        <source>At any moment you may “fold”: give up the round, and North scores the stake. Its button is now on the right. But first lead your king, and see what North does.</source>
        <translation>À tout moment vous pouvez «&#xa0;vous coucher&#xa0;»&#xa0;: abandonner la donne, et Nord marque l’enjeu. Le bouton est maintenant à droite. Mais entamez d’abord du roi, et voyez ce que fait Nord.</translation>
    </message>
    <message>
        <source>“My remainder” asks to play this round for the whole game. Accept, and you do. Refuse, and North wins the game at once. Fold, and North scores only 1.</source>
        <translation>«&#xa0;Mon reste&#xa0;» propose de jouer toute la partie sur cette donne. Acceptez, et tout est en jeu. Refusez, et Nord gagne aussitôt la partie. Couchez-vous, et Nord ne marque qu’un point.</translation>
    </message>
    <message>
        <source>Two sevens! Do not frighten North yet: quietly take the ace with the %1.</source>
        <translation>Deux sept&#xa0;! N’effrayez pas encore Nord&#xa0;: prenez tranquillement l’as avec %1.</translation>
    </message>
    <message>
        <source>Make sure of the first trick: play the %1.</source>
        <translation>Assurez le premier pli&#xa0;: jouez %1.</translation>
    </message>
    <message>
        <source>Your other seven will take the next trick or spoil it, so you cannot lose. Say “My remainder” yourself. It takes a second press, since it stakes the game.</source>
        <translation>Votre autre sept prendra ou pourrira le pli suivant&#xa0;: vous ne pouvez pas perdre. À vous de dire «&#xa0;Mon reste&#xa0;». Il faut confirmer, car la partie est en jeu.</translation>
    </message>
</context>
<context>
    <name>TrucPad</name>
    <message numerus="yes">
        <source>Played for %n point(s)</source>
        <translation>
            <numerusform>Jouée à %n point</numerusform>
            <numerusform>Jouée à %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>A void round</source>
        <translation>Donne nulle</translation>
    </message>
    <message>
        <source>%1 wins the game.</source>
        <translation>%1 gagne la partie.</translation>
    </message>
    <message>
        <source>Round %1: %2 deals.</source>
        <translation>Donne %1&#xa0;: %2 distribue.</translation>
    </message>
    <message>
        <source>%2 scores %1</source>
        <translation>%2 marque %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
</context>
<context>
    <name>TrucPosition</name>
    <message>
        <source>Your score</source>
        <translation>Votre score</translation>
    </message>
    <message>
        <source>Their score</source>
        <translation>Son score</translation>
    </message>
    <message>
        <source>Type: 7S KS raise 8-10</source>
        <translation>Tapez&#xa0;: 7P RP relance 8-10</translation>
    </message>
    <message>
        <source>redeal</source>
        <translation>redonne redonner</translation>
    </message>
    <message>
        <source>raise</source>
        <translation>relance relancer</translation>
    </message>
    <message>
        <source>remainder</source>
        <translation>reste</translation>
    </message>
    <message>
        <source>accept</source>
        <translation>accepte accepter</translation>
    </message>
    <message>
        <source>refuse</source>
        <translation>refuse refuser</translation>
    </message>
    <message>
        <source>fold</source>
        <translation>couche coucher passe</translation>
    </message>
    <message>
        <source>Type: 7B NB raise 8-10</source>
        <translation>Tapez&#xa0;: 7B CB relance 8-10</translation>
    </message>
</context>
<context>
    <name>TrucReasons</name>
    <message>
        <source>%1: %2.</source>
        <extracomment>What to do, and why: &quot;Accept: you cannot lose this round.&quot;</extracomment>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Just play the %1</source>
        <translation>Jouez simplement %1</translation>
    </message>
    <message>
        <source>Throw the %1</source>
        <translation>Lâchez %1</translation>
    </message>
    <message>
        <source>Play the %1</source>
        <translation>Jouez %1</translation>
    </message>
    <message>
        <source>Lead the %1</source>
        <translation>Entamez avec %1</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Couchez-vous</translation>
    </message>
    <message>
        <source>Ask for a redeal</source>
        <translation>Proposez de redonner</translation>
    </message>
    <message>
        <source>Say “My remainder”</source>
        <translation>Dites «&#xa0;Mon reste&#xa0;»</translation>
    </message>
    <message>
        <source>Raise at most</source>
        <translation>Relancez, tout au plus</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Relancez</translation>
    </message>
    <message>
        <source>Take new cards</source>
        <translation>Prenez de nouvelles cartes</translation>
    </message>
    <message>
        <source>Keep your cards</source>
        <translation>Gardez vos cartes</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Acceptez</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Refusez</translation>
    </message>
    <message>
        <source>it is a close call</source>
        <translation>cela se joue à peu</translation>
    </message>
    <message>
        <source>it wins the round</source>
        <translation>cette carte gagne la donne</translation>
    </message>
    <message>
        <source>it is your last card</source>
        <translation>c’est votre dernière carte</translation>
    </message>
    <message>
        <source>asking for more gains nothing</source>
        <translation>relancer ne rapporte rien</translation>
    </message>
    <message>
        <source>any card does as well here</source>
        <translation>ici, toutes les cartes se valent</translation>
    </message>
    <message>
        <source>it does better over the rest of the round</source>
        <translation>cela vaut mieux pour la suite de la donne</translation>
    </message>
    <message>
        <source>giving up this round would lose the game</source>
        <translation>céder cette donne vous ferait perdre la partie</translation>
    </message>
    <message>
        <source>refusing would cost the whole game, and not just this round</source>
        <translation>refuser coûterait toute la partie, et pas seulement la donne</translation>
    </message>
    <message>
        <source>playing on costs no more than folding</source>
        <translation>continuer ne coûte pas plus que se coucher</translation>
    </message>
    <message>
        <source>you cannot lose this round</source>
        <translation>vous ne pouvez pas perdre cette donne</translation>
    </message>
    <message>
        <source>your cards beat %1 of the hands that %2 asks with</source>
        <translation>vos cartes battent %1 des mains avec lesquelles %2 relance</translation>
    </message>
    <message>
        <source>%2 often bluffs here, and a chance of %1 is enough at this score</source>
        <translation>%2 bluffe souvent ici, et %1 de chances suffisent à ce score</translation>
    </message>
    <message>
        <source>giving up costs too, and a chance of %1 is enough at this score</source>
        <translation>lâcher coûte aussi, et %1 de chances suffisent à ce score</translation>
    </message>
    <message>
        <source>your cards are behind, but a bluff later on takes the round %1 of the time</source>
        <translation>vos cartes sont moins bonnes, mais un bluff plus tard gagne la donne dans %1 des cas</translation>
    </message>
    <message>
        <source>your cards alone fall short, but you can still raise or bluff later on</source>
        <translation>vos cartes seules ne suffisent pas, mais vous pourrez encore relancer ou bluffer</translation>
    </message>
    <message>
        <source>your cards cannot win this round</source>
        <translation>vos cartes ne peuvent pas gagner cette donne</translation>
    </message>
    <message>
        <source>%2 asks only with cards that beat yours</source>
        <translation>%2 ne relance qu’avec des cartes qui battent les vôtres</translation>
    </message>
    <message>
        <source>%2 asks only with good cards, and yours then win just %1 of the time</source>
        <translation>%2 ne relance qu’avec du jeu, et vous ne gagnez alors que dans %1 des cas</translation>
    </message>
    <message>
        <source>your cards win %1 of the time, too seldom to play for more</source>
        <translation>vos cartes gagnent dans %1 des cas, trop peu pour jouer plus gros</translation>
    </message>
    <message>
        <source>you lead the game, and a chance of %1 is too little to risk that on</source>
        <translation>vous menez, et %1 de chances ne valent pas de risquer cette avance</translation>
    </message>
    <message>
        <source>your cards might do at this stake, but not against the raises to come</source>
        <translation>vos cartes suffiraient à cet enjeu, mais pas face aux relances à venir</translation>
    </message>
    <message>
        <source>these cards win only %1 of the time</source>
        <translation>ces cartes ne gagnent que dans %1 des cas</translation>
    </message>
    <message>
        <source>the answer tells you whether %2 has good cards</source>
        <translation>la réponse vous dira si %2 a du jeu</translation>
    </message>
    <message>
        <source>this hand wins %1 of the time, too often to throw it in</source>
        <translation>cette main gagne dans %1 des cas, trop souvent pour la jeter</translation>
    </message>
    <message>
        <source>%2 wants new cards only with a poor hand, which you can beat or bluff</source>
        <translation>%2 ne veut redonner qu’avec une mauvaise main, que vous pouvez battre ou bluffer</translation>
    </message>
    <message>
        <source>losing this round loses the game anyway, so asking costs nothing</source>
        <translation>perdre cette donne, c’est de toute façon perdre la partie, donc relancer ne coûte rien</translation>
    </message>
    <message>
        <source>you cannot lose this round, and %2 accepts %1 of the time</source>
        <translation>vous ne pouvez pas perdre cette donne, et %2 accepte dans %1 des cas</translation>
    </message>
    <message>
        <source>%2 accepts with weaker cards, and you then win %1 of the time</source>
        <translation>%2 accepte avec moins bien, et vous gagnez alors dans %1 des cas</translation>
    </message>
    <message>
        <source>%2 would have raised with good cards, and gives up to a bluff %1 of the time</source>
        <translation>%2 aurait relancé avec du jeu, et lâche sur un bluff dans %1 des cas</translation>
    </message>
    <message>
        <source>it is a bluff, and %2 gives up %1 of the time</source>
        <translation>c’est un bluff, et %2 lâche dans %1 des cas</translation>
    </message>
    <message>
        <source>%2 gives up %1 of the time, and playing it out is less sure</source>
        <translation>%2 lâche dans %1 des cas, et aller au bout est moins sûr</translation>
    </message>
    <message>
        <source>%2 will accept, and a bluff later on can then take the higher stake</source>
        <translation>%2 acceptera, et un bluff plus tard pourra rafler l’enjeu plus élevé</translation>
    </message>
    <message>
        <source>%2 gives up %1 of the time, and if not, a later bluff can take the higher stake</source>
        <translation>%2 lâche dans %1 des cas, et sinon un bluff plus tard peut rafler l’enjeu</translation>
    </message>
    <message>
        <source>the stake as it stands already wins you the game</source>
        <translation>l’enjeu actuel suffit à gagner la partie</translation>
    </message>
    <message>
        <source>asking for more would lose the whole game %1 of the time</source>
        <translation>demander plus ferait perdre toute la partie dans %1 des cas</translation>
    </message>
    <message>
        <source>your cards are behind, and %2 would call a bluff %1 of the time</source>
        <translation>vos cartes sont moins bonnes, et %2 suivrait un bluff dans %1 des cas</translation>
    </message>
    <message>
        <source>a bluff works better in a later trick</source>
        <translation>un bluff marchera mieux à un autre pli</translation>
    </message>
    <message>
        <source>%2 accepts a raise mostly with cards that beat yours</source>
        <translation>%2 accepte une relance surtout avec des cartes qui battent les vôtres</translation>
    </message>
    <message>
        <source>asked now, %2 gives up %1 of the time, and your cards can earn more later</source>
        <translation>si vous relancez déjà, %2 lâche dans %1 des cas, et vos cartes peuvent rapporter plus</translation>
    </message>
    <message>
        <source>a raise can wait until you have seen another card</source>
        <translation>la relance peut attendre que vous ayez vu une autre carte</translation>
    </message>
    <message>
        <source>you lead the game, and a chance of %1 is too little to raise on</source>
        <translation>vous menez, et %1 de chances ne suffisent pas pour relancer</translation>
    </message>
    <message>
        <source>“My remainder” would lose the whole game %1 of the time</source>
        <translation>«&#xa0;Mon reste&#xa0;» ferait perdre toute la partie dans %1 des cas</translation>
    </message>
    <message>
        <source>%2 accepts that %1 of the time, and gives up more often to “My remainder”</source>
        <translation>%2 accepte dans %1 des cas, et lâche plus souvent sur «&#xa0;Mon reste&#xa0;»</translation>
    </message>
    <message>
        <source>%2 accepts %1 of the time, and you are then likely to win the whole game</source>
        <translation>%2 accepte dans %1 des cas, et vous gagnez alors sans doute toute la partie</translation>
    </message>
    <message>
        <source>%2 gives up to that %1 of the time, more often than to a raise</source>
        <translation>%2 lâche alors dans %1 des cas, plus souvent que sur une relance</translation>
    </message>
    <message>
        <source>the %3 loses this trick too, so keep it for later</source>
        <translation>%3 perd aussi ce pli, alors gardez cette carte pour plus tard</translation>
    </message>
    <message>
        <source>it is enough for this trick, and keeps the %3 for later</source>
        <translation>cela suffit pour ce pli, et vous gardez %3 pour plus tard</translation>
    </message>
    <message>
        <source>the first trick settles a tie, so fight for it</source>
        <translation>le premier pli départage, alors disputez-le</translation>
    </message>
    <message>
        <source>if you lose this trick, you lose the round</source>
        <translation>si vous perdez ce pli, vous perdez la donne</translation>
    </message>
    <message>
        <source>it spoils a trick that the %3 would lose</source>
        <translation>vous pourrissez un pli que %3 perdrait</translation>
    </message>
    <message>
        <source>it is likelier than the %3 to settle the round now</source>
        <translation>cette carte a plus de chances que %3 de finir la donne tout de suite</translation>
    </message>
    <message>
        <source>the %3 is worth more in a later trick</source>
        <translation>%3 servira mieux à un autre pli</translation>
    </message>
    <message>
        <source>you cannot lose, so keep the %3 for last and raise before it</source>
        <translation>vous ne pouvez pas perdre, alors gardez %3 pour la fin et relancez avant</translation>
    </message>
    <message>
        <source>with the %3 hidden, %2 is readier to play for more</source>
        <translation>si vous cachez %3, %2 jouera plus volontiers plus gros</translation>
    </message>
    <message>
        <source>the %3 would look weak, which costs in the betting to come</source>
        <translation>jouer %3 paraîtrait faible, ce qui coûte dans les relances à venir</translation>
    </message>
    <message>
        <source>Against a good player you would want new cards.</source>
        <translation>Contre un bon joueur, vous voudriez de nouvelles cartes.</translation>
    </message>
    <message>
        <source>Against a good player you would give up.</source>
        <translation>Contre un bon joueur, vous lâcheriez.</translation>
    </message>
    <message>
        <source>Against a good player you would play the %1.</source>
        <translation>Contre un bon joueur, vous joueriez %1.</translation>
    </message>
    <message>
        <source>Against a good player you would just play the %1.</source>
        <translation>Contre un bon joueur, vous joueriez simplement %1.</translation>
    </message>
    <message>
        <source>Against a good player you would raise.</source>
        <translation>Contre un bon joueur, vous relanceriez.</translation>
    </message>
    <message>
        <source>Against a good player you would say “My remainder”.</source>
        <translation>Contre un bon joueur, vous diriez «&#xa0;Mon reste&#xa0;».</translation>
    </message>
    <message>
        <source>Against a good player you would keep your cards.</source>
        <translation>Contre un bon joueur, vous garderiez vos cartes.</translation>
    </message>
    <message>
        <source>Against a good player you would accept.</source>
        <translation>Contre un bon joueur, vous accepteriez.</translation>
    </message>
    <message>
        <source>Why not the %1?</source>
        <translation>Pourquoi pas %1&#xa0;?</translation>
    </message>
    <message>
        <source>Why not accept?</source>
        <translation>Pourquoi ne pas accepter&#xa0;?</translation>
    </message>
    <message>
        <source>Why not refuse?</source>
        <translation>Pourquoi ne pas refuser&#xa0;?</translation>
    </message>
    <message>
        <source>Why not a redeal?</source>
        <translation>Pourquoi ne pas redonner&#xa0;?</translation>
    </message>
    <message>
        <source>Why not raise?</source>
        <translation>Pourquoi ne pas relancer&#xa0;?</translation>
    </message>
    <message>
        <source>Why not “My remainder”?</source>
        <translation>Pourquoi pas «&#xa0;Mon reste&#xa0;»&#xa0;?</translation>
    </message>
</context>
<context>
    <name>TrucRemarks</name>
    <message>
        <source>“You gave up %1 of %2 raises, so I bluffed.”</source>
        <translation>«&#xa0;Sur %2 relances, vous en avez refusé %1, alors j’ai bluffé.&#xa0;»</translation>
    </message>
    <message>
        <source>“You gave up %1 of %2 raises. That invites a bluff.”</source>
        <translation>«&#xa0;Sur %2 relances, vous en avez refusé %1. Cela invite au bluff.&#xa0;»</translation>
    </message>
    <message>
        <source>“You took %1 of %2 raises, so I bluff you less.”</source>
        <translation>«&#xa0;Sur %2 relances, vous en avez accepté %1, alors je bluffe moins.&#xa0;»</translation>
    </message>
    <message>
        <source>“You raised on %1 of %2 turns, so I doubt your raises.”</source>
        <translation>«&#xa0;Vous avez relancé %1 fois sur %2, alors je doute de vos relances.&#xa0;»</translation>
    </message>
    <message>
        <source>“You lost %1 of %2 raises played out, so I doubt them.”</source>
        <translation>«&#xa0;Sur %2 relances menées à terme, vous en avez perdu %1, alors j’en doute.&#xa0;»</translation>
    </message>
    <message>
        <source>“You won %1 of %2 raises played out, so I believe them.”</source>
        <translation>«&#xa0;Sur %2 relances menées à terme, vous en avez gagné %1, alors j’y crois.&#xa0;»</translation>
    </message>
    <message>
        <source>“No habit of yours stands out yet.”</source>
        <translation>«&#xa0;Aucune de vos habitudes ne ressort encore.&#xa0;»</translation>
    </message>
</context>
<context>
    <name>TrucRulesText</name>
    <message>
        <source>The cards</source>
        <translation>Les cartes</translation>
    </message>
    <message>
        <source>Two players get three cards each, and the first to 12 points wins. Suits mean nothing.</source>
        <translation>Deux joueurs reçoivent trois cartes chacun, et le premier à 12 points gagne. Les couleurs ne comptent pas.</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>La donne</translation>
    </message>
    <message>
        <source>The players deal in turn. Before anything else, the non-dealer may propose a redeal. If the dealer agrees, both get new cards, once.</source>
        <translation>Les joueurs donnent à tour de rôle. Avant toute chose, le non-donneur peut proposer de redonner. Si le donneur accepte, tous deux reçoivent de nouvelles cartes, une seule fois.</translation>
    </message>
    <message>
        <source>The players deal in turn, and must keep the cards that they get.</source>
        <translation>Les joueurs donnent à tour de rôle, et gardent les cartes qu’ils reçoivent.</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Les plis</translation>
    </message>
    <message>
        <source>The non-dealer leads, and any card may answer. The higher card takes the trick and leads the next. Two tricks win the round.</source>
        <translation>Le non-donneur entame, et l’on répond de n’importe quelle carte. La plus forte fait le pli et entame le suivant. Deux plis gagnent la donne.</translation>
    </message>
    <message>
        <source>Equal ranks spoil a trick, and the same player leads again. A spoiled trick counts for the first player to take one. If all three are spoiled, nobody scores.</source>
        <translation>Deux cartes de même rang pourrissent le pli, et le même joueur rejoue. Un pli pourri revient au premier qui en fait un. Si les trois sont pourris, personne ne marque.</translation>
    </message>
    <message>
        <source>The eight takes the first trick and the kings spoil the second, so the player of the eight wins the round.</source>
        <translation>Le huit fait le premier pli et les rois pourrissent le deuxième&#xa0;: le joueur du huit gagne donc la donne.</translation>
    </message>
    <message>
        <source>Raising</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>A round is worth 1 point. Just before playing a card, you may ask to raise the stake by one step: %1.</source>
        <translation>Une donne vaut 1 point. Juste avant de jouer une carte, vous pouvez demander à monter l’enjeu d’un cran&#xa0;: %1.</translation>
    </message>
    <message>
        <source>If the other player accepts, you play on for the new stake. A refusal ends the round, and you score the old stake. You need no good cards to ask.</source>
        <translation>Si l’autre accepte, on continue pour le nouvel enjeu. Un refus termine la donne, et vous marquez l’ancien enjeu. Nul besoin de bonnes cartes pour demander.</translation>
    </message>
    <message>
        <source>Either player may fold at any moment, and the other scores the stake as it stands.</source>
        <translation>Chacun peut se coucher à tout moment, et l’autre marque l’enjeu en cours.</translation>
    </message>
    <message>
        <source>“My remainder”</source>
        <translation>«&#xa0;Mon reste&#xa0;»</translation>
    </message>
    <message>
        <source>Refusing it costs the stake as it stood, like refusing a raise.</source>
        <translation>Le refuser coûte l’enjeu d’avant, comme pour une relance.</translation>
    </message>
    <message>
        <source>Instead of raising you may say “My remainder”, to play this round for the whole game. The other player may accept, which at a café table is done by saying it back.</source>
        <translation>Au lieu de relancer, vous pouvez dire «&#xa0;Mon reste&#xa0;», pour jouer toute la partie sur cette donne. L’autre joueur peut accepter, ce qui se fait au café en le répétant.</translation>
    </message>
    <message>
        <source>Refusing it gives the asker the game. So whoever will not accept folds instead, which costs only the stake as it stood.</source>
        <translation>Le refuser donne la partie au demandeur. Qui ne veut pas accepter se couche donc, ce qui ne coûte que l’enjeu en cours.</translation>
    </message>
    <message>
        <source>Where it comes from</source>
        <translation>D’où il vient</translation>
    </message>
    <message>
        <source>Le Truc is Spanish, and probably dates from the 1400s. It is still played around Valencia, with coins, cups, swords and batons. This is the form that it took in France. The English Put and the South American Truco are its relatives.</source>
        <translation>Le Truc est espagnol, et date sans doute du XVe siècle. On y joue encore autour de Valence, avec deniers, coupes, épées et bâtons. Voici la forme qu’il a prise en France. Le put anglais et le truco d’Amérique du Sud sont de sa famille.</translation>
    </message>
    <message>
        <source>From strongest to weakest: %1.</source>
        <translation>Du plus fort au plus faible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A trick is one card from each player. To play the first of them is to lead.</source>
        <translation>Un pli est fait d’une carte de chaque joueur. Jouer la première, c’est entamer.</translation>
    </message>
</context>
<context>
    <name>TrucTactics</name>
    <message>
        <source>When to bluff</source>
        <translation>Quand bluffer</translation>
    </message>
    <message>
        <source>People lead their best card, so North&apos;s king is probably all there is. You cannot even match it. Is there still a way to win this round?</source>
        <translation>On entame de sa meilleure carte&#xa0;: Nord n’a sans doute pas mieux que ce roi. Vous ne pouvez même pas l’égaler. Peut-on encore gagner cette donne&#xa0;?</translation>
    </message>
    <message>
        <source>Raise. Your cards lose anyway, and a king is too weak for North to accept gladly.</source>
        <translation>Relancez. Vos cartes perdent de toute façon, et avec un roi Nord n’a guère envie de suivre.</translation>
    </message>
    <message>
        <source>Bluff with your worst hands, when the lead is weak. A middling hand can win by itself, and against a seven a bluff only costs you more.</source>
        <translation>Bluffez avec vos pires mains, quand l’entame est faible. Une main moyenne peut gagner seule, et contre un sept le bluff ne fait que coûter plus cher.</translation>
    </message>
    <message>
        <source>When to accept</source>
        <translation>Quand accepter</translation>
    </message>
    <message>
        <source>Now you have the king. Lead it.</source>
        <translation>Cette fois, le roi est à vous. Jouez-le.</translation>
    </message>
    <message>
        <source>The king is the best you have. Lead it.</source>
        <translation>Le roi est votre meilleure carte. Jouez-le.</translation>
    </message>
    <message>
        <source>These cards often lose even to a bluff. Refuse.</source>
        <translation>Ces cartes perdent souvent même contre un bluff. Refusez.</translation>
    </message>
    <message>
        <source>North raises before the first card. You hold an eight and an ace. One time in four?</source>
        <translation>Nord relance avant la première carte. Vous avez un huit et un as. Une fois sur quatre&#xa0;?</translation>
    </message>
    <message>
        <source>A seven cannot be beaten. Give it your weakest card.</source>
        <translation>On ne bat pas un sept. Donnez-lui votre plus faible carte.</translation>
    </message>
    <message>
        <source>Throw the nine.</source>
        <translation>Jetez le neuf.</translation>
    </message>
    <message>
        <source>Another seven: this was no bluff. Play the ace.</source>
        <translation>Encore un sept&#xa0;: ce n’était pas du bluff. Jouez l’as.</translation>
    </message>
    <message>
        <source>Throw the ace.</source>
        <translation>Jetez l’as.</translation>
    </message>
    <message>
        <source>You lost, and accepting was still right. Whoever never pays to see is bluffed out of every round. Judge a choice by its odds, as the review does.</source>
        <translation>Vous avez perdu, et il fallait pourtant accepter. Qui ne paie jamais pour voir se fait bluffer à chaque donne. Jugez un choix sur ses chances, comme le fait l’analyse.</translation>
    </message>
    <message>
        <source>Playing to the score</source>
        <translation>Jouer selon la marque</translation>
    </message>
    <message>
        <source>At 6–9, small gains will not catch North, who has more to lose than you. So the player behind bluffs more, and the one ahead far less. Raise at once.</source>
        <translation>À 6–9, de petits gains ne suffiront pas, et Nord a plus à perdre que vous. Celui qui est mené bluffe donc davantage, celui qui mène bien moins. Relancez d’entrée.</translation>
    </message>
    <message>
        <source>Press “Raise to 2”.</source>
        <translation>Appuyez sur «&#xa0;Relancer à 2&#xa0;».</translation>
    </message>
    <message>
        <source>No luck. Throw the ten.</source>
        <translation>Pas de chance. Jetez le dix.</translation>
    </message>
    <message>
        <source>Throw the ten.</source>
        <translation>Jetez le dix.</translation>
    </message>
    <message>
        <source>Now lead your king.</source>
        <translation>Jouez maintenant votre roi.</translation>
    </message>
    <message>
        <source>Lead your king.</source>
        <translation>Jouez votre roi.</translation>
    </message>
    <message>
        <source>Once losing the round would lose the game, higher stakes are free: accept everything, and say “My remainder” yourself. The puzzles under Progress have more to practise on.</source>
        <translation>Dès que perdre la donne fait perdre la partie, monter l’enjeu ne coûte rien&#xa0;: acceptez tout, et dites vous-même «&#xa0;Mon reste&#xa0;». Les problèmes, sous Progrès, vous feront pratiquer.</translation>
    </message>
    <message>
        <source>You join a game at 5–6. This lesson is about when to ask for more, and when to believe.</source>
        <translation>Vous reprenez une partie à 5–6. Cette leçon montre quand demander plus, et quand croire l’adversaire.</translation>
    </message>
    <message>
        <source>You have your chances against a bluff, and there are enough of those. Accept.</source>
        <translation>Vous avez vos chances contre les bluffs, et il y en a assez. Acceptez.</translation>
    </message>
    <message>
        <source>Refusing costs 1 point. Accepting wins or loses 2, so it pays if you win one time in four. North may be bluffing, but you have a %1 and a nine left.</source>
        <translation>Refuser coûte 1 point. Accepter en gagne ou en perd 2&#xa0;: il suffit de gagner une fois sur quatre. Nord bluffe peut-être, mais il vous reste %1 et le neuf.</translation>
    </message>
    <message>
        <source>North accepts. Lead your %1.</source>
        <translation>Nord accepte. Jouez %1.</translation>
    </message>
    <message>
        <source>Lead your %1.</source>
        <translation>Jouez %1.</translation>
    </message>
    <message>
        <source>North has 11 and says “My remainder”. Your cards are poor. What would giving up cost?</source>
        <translation>Nord a 11 points et dit «&#xa0;Mon reste&#xa0;». Vos cartes sont faibles. Que coûterait d’abandonner&#xa0;?</translation>
    </message>
    <message>
        <source>Giving up hands North the game. Accept: any chance is better than none.</source>
        <translation>Abandonner donne la partie à Nord. Acceptez&#xa0;: une petite chance vaut mieux que rien.</translation>
    </message>
    <message>
        <source>Only a %1! Take the trick as cheaply as you can.</source>
        <translation>Ce n’est que %1&#xa0;! Prenez le pli au plus juste.</translation>
    </message>
    <message>
        <source>The %1 is enough.</source>
        <translation>Il suffit de jouer %1.</translation>
    </message>
</context>
<context>
    <name>TrucWords</name>
    <message>
        <source>You deal.</source>
        <translation>Vous donnez.</translation>
    </message>
    <message>
        <source>%1 deals.</source>
        <translation>%1 donne.</translation>
    </message>
    <message>
        <source>Both hands are put aside, and new ones are dealt.</source>
        <translation>Les deux mains sont écartées, et l’on redonne du talon.</translation>
    </message>
    <message>
        <source>You play the %1.</source>
        <translation>Vous jouez %1.</translation>
    </message>
    <message>
        <source>%2 plays the %1.</source>
        <translation>%2 joue %1.</translation>
    </message>
    <message>
        <source>You take the trick.</source>
        <translation>Vous faites le pli.</translation>
    </message>
    <message>
        <source>%1 takes the trick.</source>
        <translation>%1 fait le pli.</translation>
    </message>
    <message>
        <source>Equal ranks: the trick is spoiled.</source>
        <translation>Même rang&#xa0;: le pli est pourri.</translation>
    </message>
    <message>
        <source>You fold.</source>
        <translation>Vous vous couchez.</translation>
    </message>
    <message>
        <source>%1 folds.</source>
        <translation>%1 se couche.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>You propose a redeal.</source>
        <translation>Vous proposez de redonner.</translation>
    </message>
    <message>
        <source>%1 proposes a redeal.</source>
        <translation>%1 propose de redonner.</translation>
    </message>
    <message>
        <source>You ask to play for %1 points.</source>
        <translation>Vous relancez à %1 points.</translation>
    </message>
    <message>
        <source>%2 asks to play for %1 points.</source>
        <translation>%2 relance à %1 points.</translation>
    </message>
    <message>
        <source>You say “My remainder”.</source>
        <translation>Vous dites «&#xa0;Mon reste&#xa0;».</translation>
    </message>
    <message>
        <source>%1 says “My remainder”.</source>
        <translation>%1 dit «&#xa0;Mon reste&#xa0;».</translation>
    </message>
    <message>
        <source>You refuse.</source>
        <translation>Vous refusez.</translation>
    </message>
    <message>
        <source>%1 refuses.</source>
        <translation>%1 refuse.</translation>
    </message>
    <message>
        <source>You say it back: this round is for the game.</source>
        <translation>Vous répondez de même&#xa0;: cette donne vaut la partie.</translation>
    </message>
    <message>
        <source>%1 says it back: this round is for the game.</source>
        <translation>%1 répond de même&#xa0;: cette donne vaut la partie.</translation>
    </message>
    <message>
        <source>You accept.</source>
        <translation>Vous acceptez.</translation>
    </message>
    <message>
        <source>%1 accepts.</source>
        <translation>%1 accepte.</translation>
    </message>
    <message>
        <source>It is not your turn</source>
        <translation>Ce n’est pas à vous</translation>
    </message>
    <message>
        <source>Accept or refuse before you play a card</source>
        <translation>Acceptez ou refusez avant de jouer une carte</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>La partie est finie</translation>
    </message>
    <message>
        <source>The round is over</source>
        <translation>La donne est finie</translation>
    </message>
    <message>
        <source>That is not possible now</source>
        <translation>Ce n’est pas possible maintenant</translation>
    </message>
    <message>
        <source>A void round</source>
        <translation>Donne nulle</translation>
    </message>
    <message>
        <source>All three tricks were spoiled, so nobody scores.</source>
        <translation>Les trois plis sont pourris&#xa0;: personne ne marque.</translation>
    </message>
    <message numerus="yes">
        <source>You score %n point(s)</source>
        <translation>
            <numerusform>Vous marquez %n point</numerusform>
            <numerusform>Vous marquez %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 scores %n point(s)</source>
        <translation>
            <numerusform>%1 marque %n point</numerusform>
            <numerusform>%1 marque %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>The game ends %1 to %2.</source>
        <translation>La partie finit %1 à %2.</translation>
    </message>
    <message>
        <source>You win the game</source>
        <translation>Vous gagnez la partie</translation>
    </message>
    <message>
        <source>%1 wins the game</source>
        <translation>%1 gagne la partie</translation>
    </message>
    <message>
        <source>You refused the raise.</source>
        <translation>Vous avez refusé la relance.</translation>
    </message>
    <message>
        <source>%1 refused the raise.</source>
        <translation>%1 a refusé la relance.</translation>
    </message>
    <message>
        <source>You refused “My remainder”.</source>
        <translation>Vous avez refusé «&#xa0;Mon reste&#xa0;».</translation>
    </message>
    <message>
        <source>%1 refused “My remainder”.</source>
        <translation>%1 a refusé «&#xa0;Mon reste&#xa0;».</translation>
    </message>
    <message>
        <source>You folded.</source>
        <translation>Vous avez jeté vos cartes.</translation>
    </message>
    <message>
        <source>%1 folded.</source>
        <translation>%1 a jeté ses cartes.</translation>
    </message>
    <message>
        <source>You took two tricks.</source>
        <translation>Vous avez fait deux plis.</translation>
    </message>
    <message>
        <source>%1 took two tricks.</source>
        <translation>%1 a fait deux plis.</translation>
    </message>
    <message>
        <source>A spoiled trick goes to the first to take one, and that was you.</source>
        <translation>Un pli pourri revient au premier qui en fait un, et c’était vous.</translation>
    </message>
    <message>
        <source>A spoiled trick goes to the first to take one, and that was %1.</source>
        <translation>Un pli pourri revient au premier qui en fait un, et c’était %1.</translation>
    </message>
    <message>
        <source>I fold.</source>
        <translation>Je me couche.</translation>
    </message>
    <message>
        <source>Can we make it %1 points?</source>
        <translation>On la joue à %1 points&#xa0;?</translation>
    </message>
    <message>
        <source>Shall we deal again?</source>
        <translation>On redonne&#xa0;?</translation>
    </message>
    <message>
        <source>My remainder!</source>
        <translation>Mon reste&#xa0;!</translation>
    </message>
    <message>
        <source>Yes, new cards.</source>
        <translation>Oui, on redonne.</translation>
    </message>
    <message>
        <source>No, I keep mine.</source>
        <translation>Non, je joue.</translation>
    </message>
    <message>
        <source>No, take it.</source>
        <translation>Non, prenez.</translation>
    </message>
    <message>
        <source>Yes, play on.</source>
        <translation>Je suis.</translation>
    </message>
    <message>
        <source>First trick</source>
        <translation>Premier pli</translation>
    </message>
    <message>
        <source>Second trick</source>
        <translation>Deuxième pli</translation>
    </message>
    <message>
        <source>Third trick</source>
        <translation>Troisième pli</translation>
    </message>
    <message>
        <source>You took it</source>
        <translation>Pour vous</translation>
    </message>
    <message>
        <source>%1 took it</source>
        <translation>Pour %1</translation>
    </message>
    <message>
        <source>Spoiled</source>
        <translation>Pourri</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Votre réponse</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À vous</translation>
    </message>
    <message>
        <source>To answer</source>
        <translation>Doit répondre</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>Doit jouer</translation>
    </message>
    <message>
        <source>Answer with any card</source>
        <translation>Jouez n’importe quelle carte</translation>
    </message>
    <message>
        <source>Lead any card</source>
        <translation>À vous d’entamer</translation>
    </message>
    <message>
        <source>%1 would like new hands for you both</source>
        <translation>%1 propose de redonner</translation>
    </message>
    <message>
        <source>%1 raises the stake</source>
        <translation>%1 relance</translation>
    </message>
    <message>
        <source>%1 wants to play this round for the whole game</source>
        <translation>%1 veut jouer toute la partie sur cette donne</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 réfléchit…</translation>
    </message>
    <message>
        <source>Your deal</source>
        <translation>À vous de donner</translation>
    </message>
    <message>
        <source>%1 deals</source>
        <translation>%1 donne</translation>
    </message>
    <message>
        <source>%1, played by you</source>
        <translation>%1, votre carte</translation>
    </message>
    <message>
        <source>%1, played by %2</source>
        <translation>%1, carte jouée par %2</translation>
    </message>
    <message>
        <source>Raise to %1</source>
        <translation>Relancer à %1</translation>
    </message>
    <message>
        <source>Ask for a redeal</source>
        <translation>Proposer de redonner</translation>
    </message>
    <message>
        <source>My remainder: play for the game</source>
        <translation>Mon reste&#xa0;: jouer la partie</translation>
    </message>
    <message>
        <source>Fold: %1 wins the game</source>
        <translation>Se coucher&#xa0;: %1 gagne</translation>
    </message>
    <message>
        <source>Fold: %2 scores %1</source>
        <translation>Se coucher&#xa0;: %2 +%1</translation>
    </message>
    <message>
        <source>Accept: new hands</source>
        <translation>Accepter&#xa0;: on redonne</translation>
    </message>
    <message>
        <source>Refuse: keep the hands</source>
        <translation>Refuser&#xa0;: on garde</translation>
    </message>
    <message>
        <source>Accept: play for %1</source>
        <translation>Accepter&#xa0;: la jouer à %1</translation>
    </message>
    <message>
        <source>Refuse: %1 wins the game</source>
        <translation>Refuser&#xa0;: %1 gagne la partie</translation>
    </message>
    <message>
        <source>Refuse: %2 scores %1</source>
        <translation>Refuser&#xa0;: %2 marque %1</translation>
    </message>
    <message>
        <source>Play for the whole game? Lose this round, and the game goes to %1.</source>
        <translation>Jouer toute la partie&#xa0;? Si vous perdez cette donne, %1 gagne la partie.</translation>
    </message>
    <message>
        <source>Yes, stake the game</source>
        <translation>Oui, jouer la partie</translation>
    </message>
    <message>
        <source>Give up the whole game? %1 would win it at once.</source>
        <translation>Abandonner toute la partie&#xa0;? %1 la gagnerait aussitôt.</translation>
    </message>
    <message>
        <source>Yes, give it up</source>
        <translation>Oui, abandonner</translation>
    </message>
    <message>
        <source>Accept: play for the game</source>
        <translation>Accepter&#xa0;: jouer la partie</translation>
    </message>
</context>
<context>
    <name>WhatIfWords</name>
    <message>
        <source>Played: %1</source>
        <translation>Joué&#xa0;: %1</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>Mieux&#xa0;: %1</translation>
    </message>
    <message>
        <source>Instead: %1</source>
        <translation>À la place&#xa0;: %1</translation>
    </message>
    <message>
        <source>Playing the round out…</source>
        <translation>La donne se joue…</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>From that seat the two moves are worth the same, so any difference here is luck.</source>
        <translation>Vus de cette place, les deux coups se valent&#xa0;: tout écart ici tient au hasard.</translation>
    </message>
    <message>
        <source>On these cards the better move did worse. It is still right: that seat could not see them, and over all the ways that they could lie it gains %1.</source>
        <translation>Sur ces cartes, le meilleur coup a fait moins bien. Il reste le bon&#xa0;: on ne pouvait pas les voir, et en moyenne il rapporte %1.</translation>
    </message>
    <message>
        <source>On these cards it makes no difference. Over all the ways that they could lie, the better move gains %1.</source>
        <translation>Sur ces cartes, cela revient au même. En moyenne, le meilleur coup rapporte %1.</translation>
    </message>
    <message>
        <source>On these cards the better move pays. Over all the ways that they could lie, it gains %1.</source>
        <translation>Sur ces cartes, le meilleur coup paie. En moyenne, il rapporte %1.</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Le mieux&#xa0;: %1</translation>
    </message>
    <message>
        <source>The regulars play on as they always do, and the coach plays for the rest. Nobody sees another hand.</source>
        <translation>Les habitués jouent comme toujours, et le conseiller joue pour les autres. Chacun ne voit que sa main.</translation>
    </message>
    <message>
        <source>Outlook between equals</source>
        <translation>Chances à forces égales</translation>
    </message>
</context>
<context>
    <name>estaminet::app::BackgroundWriter</name>
    <message>
        <source>there is no room left</source>
        <translation>il n’y a plus de place</translation>
    </message>
</context>
<context>
    <name>estaminet::app::ChalkboardPage</name>
    <message>
        <source>Sit down</source>
        <translation>Prendre place</translation>
    </message>
    <message>
        <source>Last evening</source>
        <translation>Dernier concours</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>Abandonner…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Another evening</source>
        <translation>Un autre concours</translation>
    </message>
    <message>
        <source>Continue game %1 of %2</source>
        <translation>Reprendre la partie %1 sur %2</translation>
    </message>
    <message>
        <source>Play game %1 of %2</source>
        <translation>Jouer la partie %1 sur %2</translation>
    </message>
    <message>
        <source>Watch game %1</source>
        <translation>Revoir la partie %1</translation>
    </message>
    <message>
        <source>Give up this evening? Its standing is wiped out. The games that you have played stay in your history.</source>
        <translation>Abandonner ce concours&#xa0;? Son classement sera effacé. Les parties jouées restent dans votre historique.</translation>
    </message>
    <message>
        <source>&amp;Give up</source>
        <translation>&amp;Abandonner</translation>
    </message>
    <message>
        <source>Card evening</source>
        <translation>Soirée cartes</translation>
    </message>
</context>
<context>
    <name>estaminet::app::Commentary</name>
    <message>
        <source>the human</source>
        <translation>l’humain</translation>
    </message>
    <message>
        <source>The game has come this far.</source>
        <translation>La partie en est là.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Donne %1</translation>
    </message>
    <message>
        <source>The coach says nothing of this move yet, since that would give the hand away.</source>
        <translation>Pas encore d’avis sur ce coup&#xa0;: il trahirait la main.</translation>
    </message>
    <message>
        <source>Show all hands</source>
        <translation>Montrer les mains</translation>
    </message>
    <message>
        <source>There was no other move.</source>
        <translation>Il n’y avait pas d’autre coup.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::ComparisonPage</name>
    <message>
        <source>The same cards</source>
        <translation>Les mêmes cartes</translation>
    </message>
    <message>
        <source>Review your game</source>
        <translation>Analyser votre partie</translation>
    </message>
    <message>
        <source>Review the other</source>
        <translation>Analyser l’autre</translation>
    </message>
    <message>
        <source>%1, game %2</source>
        <translation>%1, partie %2</translation>
    </message>
    <message>
        <source>Judging both games…</source>
        <translation>Analyse des deux parties…</translation>
    </message>
    <message>
        <source>At the table: %1</source>
        <translation>À la table&#xa0;: %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>L’autre joueur</translation>
    </message>
    <message>
        <source>Round by round</source>
        <translation>Donne par donne</translation>
    </message>
</context>
<context>
    <name>estaminet::app::ContestTablePage</name>
    <message>
        <source>Watch the others</source>
        <translation>Voir les autres tables</translation>
    </message>
</context>
<context>
    <name>estaminet::app::DailyPage</name>
    <message>
        <source>The deal of the day</source>
        <translation>La donne du jour</translation>
    </message>
    <message>
        <source>Month before</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Month after</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>The deal of %1</source>
        <translation>La donne du %1</translation>
    </message>
    <message>
        <source>The last few rounds of a game, with the same cards and opponents for everybody.</source>
        <translation>Une fin de partie, avec les mêmes cartes et les mêmes adversaires pour tout le monde.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>The master in your seat</source>
        <translation>Le maître à votre place</translation>
    </message>
    <message>
        <source>Copy a line for friends</source>
        <translation>Copier une ligne pour les amis</translation>
    </message>
    <message>
        <source>Review your game</source>
        <translation>Analyser votre partie</translation>
    </message>
    <message>
        <source>See the master&apos;s game</source>
        <translation>Voir la partie du maître</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Play today&apos;s %1</source>
        <translation>%1&#xa0;: jouer la donne du jour</translation>
    </message>
    <message>
        <source>The master is playing your cards…</source>
        <translation>Le maître joue vos cartes…</translation>
    </message>
    <message>
        <source>Continue today&apos;s %1</source>
        <translation>%1&#xa0;: reprendre la donne du jour</translation>
    </message>
    <message>
        <source>Days played: %1</source>
        <translation>Jours joués&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n jour de suite</numerusform>
            <numerusform>%n jours de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>Open or paste a friend&apos;s game of the same deal, and it is set beside yours.</source>
        <translation>Ouvrez ou collez la partie d’un ami sur la même donne&#xa0;: elle s’affiche à côté de la vôtre.</translation>
    </message>
    <message>
        <source>accuracy %1, the master&apos;s %2</source>
        <translation>précision %1, celle du maître %2</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>Copied. It gives no card away.</source>
        <translation>C’est copié. Aucune carte n’y figure.</translation>
    </message>
    <message>
        <source>You did not play this deal.</source>
        <translation>Vous n’avez pas joué cette donne.</translation>
    </message>
    <message>
        <source>Starts at %1–%2</source>
        <extracomment>In chalk: the score that the game begins at.</extracomment>
        <translation>Départ à %1–%2</translation>
    </message>
    <message>
        <source>When you have played</source>
        <translation>Quand vous aurez joué</translation>
    </message>
    <message>
        <source>The day is chalked up, and you see what the master made of your cards.</source>
        <translation>Le jour est marqué à la craie, et vous voyez ce que le maître a fait de vos cartes.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::DrillPage</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Training in %1</source>
        <translation>%1&#xa0;: entraînement</translation>
    </message>
</context>
<context>
    <name>estaminet::app::EveningPage</name>
    <message>
        <source>The tables. Choose one to enter or correct its score.</source>
        <translation>Les tables. Choisissez-en une pour noter ou corriger son score.</translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation>Refaire le tirage</translation>
    </message>
    <message>
        <source>People…</source>
        <translation>Joueurs…</translation>
    </message>
    <message>
        <source>This draw…</source>
        <translation>Ce tirage…</translation>
    </message>
    <message>
        <source>Swap two people…</source>
        <translation>Permuter deux joueurs…</translation>
    </message>
    <message>
        <source>Withdraw it</source>
        <translation>Le supprimer</translation>
    </message>
    <message>
        <source>On the wall (F5)</source>
        <translation>Au mur (F5)</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The evening before</source>
        <translation>Soirée précédente</translation>
    </message>
    <message>
        <source>The game before</source>
        <translation>Partie précédente</translation>
    </message>
    <message>
        <source>The evening after</source>
        <translation>Soirée suivante</translation>
    </message>
    <message>
        <source>The game after</source>
        <translation>Partie suivante</translation>
    </message>
    <message>
        <source>Print the draw of game %1…</source>
        <translation>Imprimer le tirage de la partie %1…</translation>
    </message>
    <message>
        <source>Print its table slips…</source>
        <translation>Imprimer ses fiches de table…</translation>
    </message>
    <message>
        <source>Slips for game %1</source>
        <translation>Fiches de la partie %1</translation>
    </message>
    <message>
        <source>Print the standing…</source>
        <translation>Imprimer le classement…</translation>
    </message>
    <message>
        <source>Save the standing as PDF…</source>
        <translation>Enregistrer le classement en PDF…</translation>
    </message>
    <message>
        <source>Save the standing for a spreadsheet…</source>
        <translation>Enregistrer le classement pour un tableur…</translation>
    </message>
    <message>
        <source>The wall. Escape closes it.</source>
        <translation>Le tableau. Échap le ferme.</translation>
    </message>
    <message>
        <source>Too few people are left for a table.</source>
        <translation>Il ne reste pas assez de joueurs pour une table.</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>Draw game %1</source>
        <translation>Tirage n°&#xa0;%1</translation>
    </message>
    <message>
        <source>On to game %1</source>
        <translation>Passer à la partie %1</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>Feuille %1</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Table %1</translation>
    </message>
    <message>
        <source>Press a sheet to go on with it or to correct it.</source>
        <translation>Appuyez sur une feuille pour la continuer ou la corriger.</translation>
    </message>
    <message>
        <source>Press a table to enter its result or keep its sheet.</source>
        <translation>Appuyez sur une table pour noter son résultat ou tenir sa feuille.</translation>
    </message>
    <message>
        <source>People have come or gone. Draw again if this game has not begun.</source>
        <translation>Des joueurs sont arrivés ou partis. Refaites le tirage si cette partie n’a pas commencé.</translation>
    </message>
    <message>
        <source>Game %1 still lacks results.</source>
        <translation>Il manque encore des résultats de la partie %1.</translation>
    </message>
    <message>
        <source>All results are in.</source>
        <translation>Tous les résultats sont rentrés.</translation>
    </message>
    <message>
        <source>All results are in, and no further game can be drawn.</source>
        <translation>Tous les résultats sont rentrés, et on ne peut plus tirer de partie.</translation>
    </message>
    <message>
        <source>Sitting out: %1</source>
        <translation>Exempt&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>estaminet::app::EveningStore</name>
    <message>
        <source>The score pad is open in another window.</source>
        <translation>La marque est ouverte dans une autre fenêtre.</translation>
    </message>
    <message>
        <source>The score pad could not be read, and is kept as %1. %2</source>
        <translation>La marque est illisible&#xa0;; elle est conservée sous %1. %2</translation>
    </message>
    <message>
        <source>That evening is open in another window.</source>
        <translation>Cette soirée est ouverte dans une autre fenêtre.</translation>
    </message>
    <message>
        <source>%1 could not be read, and is left as it is. %2</source>
        <translation>Le fichier %1 est illisible, et reste tel quel. %2</translation>
    </message>
    <message>
        <source>%1 could not be removed.</source>
        <translation>Impossible de retirer %1.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::EveningsPage</name>
    <message>
        <source>The evenings that are kept</source>
        <translation>Les soirées conservées</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>Nouvelle soirée</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>By calendar year</source>
        <translation>Par année civile</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Remove the evening</source>
        <translation>Retirer la soirée</translation>
    </message>
    <message>
        <source>Remove “%1” from the list and from its season?</source>
        <translation>Retirer «&#xa0;%1&#xa0;» de la liste et de sa saison&#xa0;?</translation>
    </message>
    <message>
        <source>Print the season…</source>
        <translation>Imprimer la saison…</translation>
    </message>
    <message>
        <source>Save the season as PDF…</source>
        <translation>Enregistrer la saison en PDF…</translation>
    </message>
    <message>
        <source>Save the season for a spreadsheet…</source>
        <translation>Enregistrer la saison pour un tableur…</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Marque</translation>
    </message>
    <message numerus="yes">
        <source>%n people</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Season: %1</source>
        <translation>Saison&#xa0;: %1</translation>
    </message>
    <message>
        <source>Card evenings</source>
        <translation>Soirées cartes</translation>
    </message>
</context>
<context>
    <name>estaminet::app::FileDialogs</name>
    <message>
        <source>Open a game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>Estaminet games (*.estaminet)</source>
        <translation>Parties d’Estaminet (*.estaminet)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Enregistrer la partie</translation>
    </message>
    <message>
        <source>Export the score sheet</source>
        <translation>Exporter la feuille de marque</translation>
    </message>
    <message>
        <source>SVG pictures (*.svg)</source>
        <translation>Images SVG (*.svg)</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2</source>
        <translation>Impossible d’enregistrer %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Replace the file</source>
        <translation>Remplacer le fichier</translation>
    </message>
    <message>
        <source>“%1” exists already. Replace it?</source>
        <translation>«&#xa0;%1&#xa0;» existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documents PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Enregistrer l’image</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Images PNG (*.png)</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>Save for a spreadsheet</source>
        <translation>Enregistrer pour un tableur</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
        <source>Printing has failed. Check the printer, or save the pages as PDF.</source>
        <translation>L’impression a échoué. Vérifiez l’imprimante, ou enregistrez les pages en PDF.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::GameEnd</name>
    <message>
        <source>The match is over: %1 %2, %3 %4</source>
        <translation>Le match est fini&#xa0;: %1 %2, %3 %4</translation>
    </message>
    <message>
        <source>The match so far: %1 %2, %3 %4</source>
        <translation>Score du match&#xa0;: %1 %2, %3 %4</translation>
    </message>
    <message>
        <source>Head to head: %1 %2, %3 %4</source>
        <translation>Face à face&#xa0;: %1 %2, %3 %4</translation>
    </message>
    <message>
        <source>Your accuracy</source>
        <translation>Votre précision</translation>
    </message>
    <message>
        <source>Accuracy of %1</source>
        <translation>%1&#xa0;: précision</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n erreur</numerusform>
            <numerusform>%n erreurs</numerusform>
        </translation>
    </message>
    <message>
        <source>The turning point: between equals, round %1 took your chance from %2 to %3.</source>
        <translation>Le tournant&#xa0;: à forces égales, la donne %1 a fait passer vos chances de %2 à %3.</translation>
    </message>
    <message>
        <source>The turning point: between equals, round %1 took the chance of %4 from %2 to %3.</source>
        <translation>Le tournant pour %4&#xa0;: à forces égales, la donne %1 a fait passer les chances de %2 à %3.</translation>
    </message>
    <message numerus="yes">
        <source>Only unaided first moves on new cards count for accuracy and progress, also if taken back. Among those: %n mistake(s).</source>
        <translation>
            <numerusform>Pour la précision et les progrès, seuls comptent les premiers choix faits sans aide sur des cartes nouvelles, même repris. Parmi eux&#xa0;: %n erreur.</numerusform>
            <numerusform>Pour la précision et les progrès, seuls comptent les premiers choix faits sans aide sur des cartes nouvelles, même repris. Parmi eux&#xa0;: %n erreurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choices that mattered: %1. Made well: %2.</source>
        <translation>Choix qui comptaient&#xa0;: %1. Bien joués&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::HistoryList</name>
    <message>
        <source>Past games</source>
        <translation>Parties passées</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Delete all…</source>
        <translation>Tout supprimer…</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading… %1</source>
        <translation>Lecture… %1</translation>
    </message>
    <message>
        <source>Delete games</source>
        <translation>Supprimer des parties</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n game(s) for good? The statistics change too.</source>
        <translation>
            <numerusform>Supprimer %n partie pour de bon&#xa0;? Les statistiques changeront aussi.</numerusform>
            <numerusform>Supprimer %n parties pour de bon&#xa0;? Les statistiques changeront aussi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be deleted.</source>
        <translation>
            <numerusform>%n fichier n’a pas pu être supprimé.</numerusform>
            <numerusform>%n fichiers n’ont pas pu être supprimés.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>estaminet::app::HistoryModel</name>
    <message>
        <source>When</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numéro</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>annulation</translation>
    </message>
    <message>
        <source>hints</source>
        <translation>conseils</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Illisible</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevée</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminée</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read, so past games are missing here.</source>
        <translation>Le dossier %1 est illisible&#xa0;: des parties passées manquent donc ici.</translation>
    </message>
    <message>
        <source>tutor</source>
        <translation>tuteur</translation>
    </message>
    <message>
        <source>cards seen before</source>
        <translation>cartes déjà vues</translation>
    </message>
    <message>
        <source>begun elsewhere</source>
        <translation>commencée ailleurs</translation>
    </message>
    <message>
        <source>Match at %1–%2</source>
        <translation>Match à %1–%2</translation>
    </message>
</context>
<context>
    <name>estaminet::app::HouseRulesDialog</name>
    <message>
        <source>Game &amp;number</source>
        <translation>&amp;Numéro de partie</translation>
    </message>
    <message>
        <source>Any. The same number deals a friend the same cards.</source>
        <translation>Au hasard. Même numéro, mêmes cartes.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::KeptEvening</name>
    <message>
        <source>The pad is full. Throw some old sheets away, and then erase them.</source>
        <translation>Le carnet est plein. Jetez de vieilles feuilles, puis effacez-les.</translation>
    </message>
    <message>
        <source>This evening&apos;s file is full. Go on in a new evening.</source>
        <translation>Le fichier de cette soirée est plein. Continuez dans une nouvelle soirée.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::LessonPage</name>
    <message>
        <source>Leave the lesson</source>
        <translation>Quitter la leçon</translation>
    </message>
    <message>
        <source>Learning %1</source>
        <translation>Leçon&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>estaminet::app::LicencesDialog</name>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
    <message>
        <source>Part of the program</source>
        <translation>Partie du programme</translation>
    </message>
    <message>
        <source>Its licence</source>
        <translation>Sa licence</translation>
    </message>
</context>
<context>
    <name>estaminet::app::MainWindow</name>
    <message>
        <source>The deck “%1” is missing or broken, so these are Estaminet&apos;s own cards.</source>
        <translation>Le jeu de cartes «&#xa0;%1&#xa0;» est absent ou abîmé&#xa0;: voici les cartes d’Estaminet.</translation>
    </message>
    <message>
        <source>%1 – Estaminet</source>
        <translation>%1 – Estaminet</translation>
    </message>
    <message>
        <source>This game cannot be written down: %1.</source>
        <translation>Cette partie ne peut pas être transcrite&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The game is copied.</source>
        <translation>La partie est copiée.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::Navigator</name>
    <message>
        <source>That text cannot be opened as a game. %1</source>
        <translation>Impossible d’ouvrir ce texte comme une partie. %1</translation>
    </message>
    <message>
        <source>You have finished this game since, so here is its review.</source>
        <translation>Vous avez terminé cette partie depuis&#xa0;: en voici l’analyse.</translation>
    </message>
    <message>
        <source>The deal of the day</source>
        <translation>La donne du jour</translation>
    </message>
    <message>
        <source>This game shows the cards of a deal of the day that you have not finished. If you look now, your own try is marked and does not count.</source>
        <translation>Cette partie montre les cartes d’une donne du jour que vous n’avez pas terminée. Si vous regardez maintenant, votre essai sera signalé et ne comptera pas.</translation>
    </message>
    <message>
        <source>&amp;Look anyway</source>
        <translation>&amp;Regarder quand même</translation>
    </message>
</context>
<context>
    <name>estaminet::app::NewEveningPage</name>
    <message>
        <source>Who takes part</source>
        <translation>Les participants</translation>
    </message>
    <message>
        <source>Type the names here, one to a line, or paste them from a spreadsheet or a mail.</source>
        <translation>Tapez les noms ici, un par ligne, ou collez-les depuis un tableur ou un courriel.</translation>
    </message>
    <message>
        <source>Draw the tables</source>
        <translation>Faire le tirage</translation>
    </message>
    <message numerus="yes">
        <source>Last time&apos;s %n name(s)</source>
        <translation>
            <numerusform>Le nom de la dernière fois</numerusform>
            <numerusform>Les %n noms de la dernière fois</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Partners drawn</source>
        <translation>À la mêlée</translation>
    </message>
    <message>
        <source>Fixed pairs</source>
        <translation>Équipes fixes</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>Règles maison…</translation>
    </message>
    <message>
        <source>Title, if you like</source>
        <translation>Titre, si vous voulez</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Games are played out</source>
        <translation>Parties jusqu’au bout</translation>
    </message>
    <message>
        <source>Deals a game:</source>
        <translation>Donnes par partie&#xa0;:</translation>
    </message>
    <message>
        <source>Deals in a game, or 0 to play it out</source>
        <translation>Donnes par partie, ou 0 pour la jouer jusqu’au bout</translation>
    </message>
    <message>
        <source>At least %1 people are needed.</source>
        <translation>Il faut au moins %1 joueurs.</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s).</source>
        <translation>
            <numerusform>%n table.</numerusform>
            <numerusform>%n tables.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In each game, %n sit(s) out.</source>
        <translation>
            <numerusform>%n exempt par partie.</numerusform>
            <numerusform>%n exempts par partie.</numerusform>
        </translation>
    </message>
    <message>
        <source>New card evening</source>
        <translation>Nouvelle soirée cartes</translation>
    </message>
</context>
<context>
    <name>estaminet::app::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>estaminet::app::OpeningPage</name>
    <message>
        <source>The saved game %1 cannot be continued, and is kept. %2</source>
        <translation>La partie enregistrée %1 ne peut pas être reprise&#xa0;; elle est conservée. %2</translation>
    </message>
    <message>
        <source>Continue the match at %1–%2</source>
        <translation>Reprendre le match&#xa0;: %1–%2</translation>
    </message>
    <message>
        <source>Continue at %1</source>
        <translation>Reprendre&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>estaminet::app::PeopleDialog</name>
    <message>
        <source>People</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Double-click a name, or press F2, to mend it on every sheet.</source>
        <translation>Double-cliquez sur un nom, ou appuyez sur F2, pour le corriger sur toutes les feuilles.</translation>
    </message>
    <message>
        <source>Untick whoever has left. Double-click a name, or press F2, to mend it.</source>
        <translation>Décochez ceux qui sont partis. Double-cliquez sur un nom, ou appuyez sur F2, pour le corriger.</translation>
    </message>
    <message>
        <source>Just &amp;arrived</source>
        <translation>&amp;Nouveaux venus</translation>
    </message>
    <message>
        <source>Names, with commas between them</source>
        <translation>Des noms, séparés par des virgules</translation>
    </message>
    <message>
        <source>The evening&apos;s &amp;title</source>
        <translation>&amp;Titre de la soirée</translation>
    </message>
</context>
<context>
    <name>estaminet::app::PersonDialog</name>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Each person has their own rating, drills and deal of the day. Choose a name, or type one.</source>
        <translation>Chacun a son classement, ses exercices et sa donne du jour. Choisissez un nom, ou tapez-en un.</translation>
    </message>
    <message>
        <source>&amp;Play as this person</source>
        <translation>&amp;Jouer sous ce nom</translation>
    </message>
    <message>
        <source>&amp;Rename me</source>
        <translation>Me &amp;renommer</translation>
    </message>
    <message>
        <source>This person has played here. “Rename me” would join your games to theirs, for good.</source>
        <translation>Cette personne a déjà joué ici. «&#xa0;Me renommer&#xa0;» joindrait vos parties aux siennes, pour de bon.</translation>
    </message>
    <message>
        <source>“Rename me” takes your games so far along to the new name.</source>
        <translation>Avec «&#xa0;Me renommer&#xa0;», vos parties vous suivent sous le nouveau nom.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::PlayPage</name>
    <message>
        <source>How did the master do?</source>
        <translation>Et le maître&#xa0;?</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Partie suivante</translation>
    </message>
    <message>
        <source>To the chalkboard</source>
        <translation>Voir l’ardoise</translation>
    </message>
</context>
<context>
    <name>estaminet::app::PlayRoutes</name>
    <message>
        <source>The saved game %1 cannot be continued, and is kept in %2. %3</source>
        <translation>La partie enregistrée %1 ne peut pas être reprise&#xa0;; elle est conservée dans %2. %3</translation>
    </message>
    <message>
        <source>That game is being played in another window.</source>
        <translation>Cette partie est en cours dans une autre fenêtre.</translation>
    </message>
    <message>
        <source>You have played on in this game, so it continues where you left it. Undo goes back.</source>
        <translation>Vous avez déjà avancé dans cette partie&#xa0;: elle reprend là où vous l’avez laissée. Annuler permet de revenir en arrière.</translation>
    </message>
    <message>
        <source>Another window is playing %1, so this game is saved in the history.</source>
        <translation>Une autre fenêtre joue déjà (%1)&#xa0;: cette partie est donc enregistrée dans l’historique.</translation>
    </message>
    <message>
        <source>Your match is put aside. You can continue it from Game &gt; History.</source>
        <translation>Votre match est mis de côté. Vous pouvez le reprendre dans Partie &gt; Historique.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::PositionListPage</name>
    <message>
        <source>Cannot be read</source>
        <translation>Illisible</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Situations</translation>
    </message>
</context>
<context>
    <name>estaminet::app::PositionPage</name>
    <message>
        <source>What if?</source>
        <translation>Et si&#xa0;?</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Keep and send…</source>
        <translation>Garder, envoyer…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Give it a &amp;title…</source>
        <translation>Lui donner un &amp;titre…</translation>
    </message>
    <message>
        <source>Save a picture of the &amp;question…</source>
        <translation>Enregistrer une image de la &amp;question…</translation>
    </message>
    <message>
        <source>Save a picture with the &amp;answer…</source>
        <translation>Enregistrer une image avec la &amp;réponse…</translation>
    </message>
    <message>
        <source>Add it to my &amp;drills</source>
        <translation>L’ajouter à mes &amp;exercices</translation>
    </message>
    <message>
        <source>D&amp;elete it…</source>
        <translation>La &amp;supprimer…</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titre</translation>
    </message>
    <message>
        <source>Back to the position</source>
        <translation>Retour à la situation</translation>
    </message>
</context>
<context>
    <name>estaminet::app::PositionRoutes</name>
    <message>
        <source>%1 is a game, and not a position.</source>
        <translation>%1 est une partie, pas une situation.</translation>
    </message>
    <message>
        <source>That position cannot be opened. %1</source>
        <translation>Impossible d’ouvrir cette situation. %1</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>Place %1</translation>
    </message>
    <message>
        <source>Action %1: %2.</source>
        <translation>Action %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>position</source>
        <translation>situation</translation>
    </message>
    <message>
        <source>This position is now among your drills.</source>
        <translation>Cette situation fait maintenant partie de vos exercices.</translation>
    </message>
    <message>
        <source>Delete the position</source>
        <translation>Supprimer la situation</translation>
    </message>
    <message>
        <source>Delete this position for good?</source>
        <translation>Supprimer cette situation pour de bon&#xa0;?</translation>
    </message>
</context>
<context>
    <name>estaminet::app::PositionTrialPage</name>
    <message>
        <source>Playing on from a position of %1</source>
        <translation>%1&#xa0;: la suite d’une situation</translation>
    </message>
</context>
<context>
    <name>estaminet::app::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>&amp;Deck</source>
        <translation>&amp;Cartes</translation>
    </message>
    <message>
        <source>&amp;Indices</source>
        <translation>Lettres des f&amp;igures</translation>
    </message>
    <message>
        <source>As the language has them</source>
        <translation>Selon la langue</translation>
    </message>
    <message>
        <source>English: K Q J</source>
        <translation>Anglais&#xa0;: K Q J</translation>
    </message>
    <message>
        <source>French: R D V</source>
        <translation>Français&#xa0;: R D V</translation>
    </message>
    <message>
        <source>Dutch: H V B</source>
        <translation>Néerlandais&#xa0;: H V B</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Dos</translation>
    </message>
    <message>
        <source>Red damask</source>
        <translation>Damas rouge</translation>
    </message>
    <message>
        <source>Blue windmill</source>
        <translation>Moulin bleu</translation>
    </message>
    <message>
        <source>Green hops</source>
        <translation>Houblon vert</translation>
    </message>
    <message>
        <source>Black sunburst</source>
        <translation>Soleil noir</translation>
    </message>
    <message>
        <source>A c&amp;olour for each suit</source>
        <translation>&amp;Une teinte par couleur</translation>
    </message>
    <message>
        <source>&amp;Felt</source>
        <translation>&amp;Tapis</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>Lie-de-vin</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Ardoise</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Vitesse</translation>
    </message>
    <message>
        <source>&amp;Play a forced card by itself</source>
        <translation>&amp;Jouer d’office une carte forcée</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Selon le système</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Instantanée</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>Let the &amp;tutor stop me after a mistake</source>
        <translation>Laisser le &amp;tuteur m’arrêter après une erreur</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>Volum&amp;e</translation>
    </message>
    <message>
        <source>&amp;Hand</source>
        <translation>&amp;Main</translation>
    </message>
    <message>
        <source>Strongest on the left</source>
        <translation>Les fortes à gauche</translation>
    </message>
    <message>
        <source>Strongest on the right</source>
        <translation>Les fortes à droite</translation>
    </message>
    <message>
        <source>By rank, not by suit</source>
        <translation>Par valeur seulement</translation>
    </message>
    <message>
        <source>As dealt</source>
        <translation>Comme distribuées</translation>
    </message>
    <message>
        <source>Spa&amp;nish suits for %1: coins, cups, swords and batons</source>
        <translation>%1 en cartes es&amp;pagnoles&#xa0;: deniers, coupes, épées et bâtons</translation>
    </message>
    <message>
        <source>Te&amp;xt size</source>
        <translation>Taille du te&amp;xte</translation>
    </message>
</context>
<context>
    <name>estaminet::app::ProgressPage</name>
    <message>
        <source>Try a puzzle</source>
        <translation>Essayer un problème</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Parties passées</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>Joueur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Training in %1</source>
        <translation>%1&#xa0;: entraînement</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Mes erreurs</translation>
    </message>
    <message>
        <source>Your costliest mistakes come back with other suits, at growing intervals, until you know them.</source>
        <translation>Vos erreurs les plus coûteuses reviennent dans d’autres couleurs, de plus en plus espacées, jusqu’à ce que vous les connaissiez.</translation>
    </message>
    <message>
        <source>None is due today.</source>
        <translation>Rien à revoir aujourd’hui.</translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s) due</source>
        <translation>
            <numerusform>%n exercice</numerusform>
            <numerusform>%n exercices</numerusform>
        </translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Tactique</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Positions from the masters&apos; games, each with one clearly best move.</source>
        <translation>Des situations tirées des parties des maîtres, où un coup est nettement le meilleur.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Leaks and results</source>
        <translation>Points faibles et résultats</translation>
    </message>
    <message>
        <source>Play your next opponent: %1</source>
        <translation>Jouer contre l’adversaire suivant&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your biggest leak</source>
        <translation>Votre principal point faible</translation>
    </message>
    <message>
        <source>The kind of mistake that costs you most will show here, with puzzles to practise it.</source>
        <translation>Le type d’erreur qui vous coûte le plus s’affichera ici, avec des problèmes pour le travailler.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) of this kind in your latest games.</source>
        <translation>
            <numerusform>%n erreur de ce type dans vos dernières parties.</numerusform>
            <numerusform>%n erreurs de ce type dans vos dernières parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>Practise it</source>
        <translation>S’y exercer</translation>
    </message>
</context>
<context>
    <name>estaminet::app::RegularsRoutes</name>
    <message>
        <source>Your card evening is waiting</source>
        <translation>Votre soirée cartes vous attend</translation>
    </message>
    <message>
        <source>That table is still playing.</source>
        <translation>Cette table joue encore.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::ResultDialog</name>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Leave the score empty to go by the rounds on the sheet.</source>
        <translation>Laissez le score vide pour compter les donnes de la feuille.</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Pénalité</translation>
    </message>
    <message>
        <source>A penalty, as for a revoke, counts against that side in the result.</source>
        <translation>Une pénalité, pour une renonce par exemple, compte contre ce camp dans le résultat.</translation>
    </message>
    <message>
        <source>Keep the &amp;sheet round by round</source>
        <translation>Tenir la &amp;feuille donne par donne</translation>
    </message>
    <message>
        <source>Enter the score of both sides.</source>
        <translation>Notez le score des deux camps.</translation>
    </message>
    <message>
        <source>No game ends at that score: the winners stop at %1.</source>
        <translation>Aucune partie ne finit sur ce score&#xa0;: les gagnants s’arrêtent à %1.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::ReviewPage</name>
    <message>
        <source>Review of %1</source>
        <translation>Analyse&#xa0;: %1</translation>
    </message>
    <message>
        <source>Previous round</source>
        <translation>Donne précédente</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Reculer</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Donne suivante</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Erreur suivante</translation>
    </message>
    <message>
        <source>Show all hands</source>
        <translation>Montrer les mains</translation>
    </message>
    <message>
        <source>Next player</source>
        <translation>Joueur suivant</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Rejouer d’ici</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Hide other hands</source>
        <translation>Cacher les mains</translation>
    </message>
    <message>
        <source>What if?</source>
        <translation>Et si&#xa0;?</translation>
    </message>
    <message>
        <source>With several people at the table, the hands and the coach&apos;s verdicts stay hidden until the game is over.</source>
        <translation>À plusieurs, les mains et les avis restent cachés jusqu’à la fin de la partie.</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Votre partie</translation>
    </message>
    <message>
        <source>%1&apos;s game</source>
        <translation>%1&#xa0;: sa partie</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Judge the rest</source>
        <translation>Juger la suite</translation>
    </message>
    <message>
        <source>Change this position</source>
        <translation>Modifier la situation</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>En bref</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Move by move</source>
        <translation>Coup par coup</translation>
    </message>
    <message>
        <source>The story</source>
        <translation>Le récit</translation>
    </message>
    <message>
        <source>All tools</source>
        <translation>Tous les outils</translation>
    </message>
    <message>
        <source>On to round %1</source>
        <translation>Vers la donne %1</translation>
    </message>
    <message>
        <source>Hands and mistakes stay hidden until the game is over.</source>
        <translation>Les mains et les erreurs restent cachées jusqu’à la fin de la partie.</translation>
    </message>
    <message>
        <source>How round %1 ends</source>
        <translation>La fin de la donne %1</translation>
    </message>
    <message>
        <source>How it began</source>
        <translation>Comment elle a commencé</translation>
    </message>
</context>
<context>
    <name>estaminet::app::ReviewRoutes</name>
    <message>
        <source>A strict game cannot be reviewed until it ends.</source>
        <translation>Une partie sérieuse ne s’analyse qu’une fois finie.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::RulesDialog</name>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
</context>
<context>
    <name>estaminet::app::SeatingPage</name>
    <message>
        <source>Strict</source>
        <translation>Sérieuse</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>Règles maison…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Distribuer</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Une personne</translation>
    </message>
    <message>
        <source>%1: name</source>
        <translation>%1&#xa0;: nom</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Partie sèche</translation>
    </message>
    <message>
        <source>Best of %1</source>
        <translation>Au meilleur de %1</translation>
    </message>
    <message>
        <source>A strict game: no hints, no undo, and no review until it ends.</source>
        <translation>Une partie sérieuse&#xa0;: pas de conseil, carte jouée ne se reprend pas, et l’analyse attend la fin.</translation>
    </message>
    <message>
        <source>Who sits down?</source>
        <translation>Qui s’assied&#xa0;?</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Your name, if you like</source>
        <translation>Votre nom (facultatif)</translation>
    </message>
    <message>
        <source>Their name, if you like</source>
        <translation>Son nom (facultatif)</translation>
    </message>
</context>
<context>
    <name>estaminet::app::Services</name>
    <message>
        <source>Saving in %1 failed: %2. You can play on, and saving will be tried again.</source>
        <translation>L’enregistrement dans %1 a échoué&#xa0;: %2. Vous pouvez continuer à jouer&#xa0;: l’enregistrement sera retenté.</translation>
    </message>
    <message>
        <source>Everything is saved again.</source>
        <translation>Tout est de nouveau enregistré.</translation>
    </message>
    <message>
        <source>The latest moves are not saved. Use Save As to keep them, or close again to quit without them.</source>
        <translation>Les derniers coups ne sont pas enregistrés. Utilisez «&#xa0;Enregistrer sous&#xa0;» pour les garder, ou fermez de nouveau pour quitter sans eux.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::Settings</name>
    <message>
        <source>Your settings cannot be kept in %1, so changes last only until you quit.</source>
        <translation>Vos réglages ne peuvent pas être conservés dans %1&#xa0;: les changements seront perdus en quittant.</translation>
    </message>
    <message>
        <source>Some lines of your settings are not understood. The file is kept as %1.</source>
        <translation>Certaines lignes de vos réglages ne sont pas comprises. Le fichier est conservé sous %1.</translation>
    </message>
    <message>
        <source>Your settings are not saved as UTF-8, so the usual ones apply. The file is kept as %1.</source>
        <translation>Vos réglages ne sont pas enregistrés en UTF-8&#xa0;: ceux d’origine s’appliquent. Le fichier est conservé sous %1.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::SharedFile</name>
    <message>
        <source>Another window is saving %1, so this change is not kept.</source>
        <translation>Une autre fenêtre enregistre %1&#xa0;: ce changement n’est donc pas gardé.</translation>
    </message>
    <message>
        <source>%1 could not be read, and is kept as %2. %3</source>
        <translation>%1 n’a pas pu être lu, et est conservé sous %2. %3</translation>
    </message>
</context>
<context>
    <name>estaminet::app::SheetDialog</name>
    <message>
        <source>This sheet</source>
        <translation>Cette feuille</translation>
    </message>
    <message>
        <source>New sheet</source>
        <translation>Nouvelle feuille</translation>
    </message>
    <message>
        <source>Names go clockwise, so 1 and 3 are partners, and so are 2 and 4.</source>
        <translation>Les noms vont dans le sens horaire&#xa0;: 1 joue avec 3, et 2 avec 4.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>First dealer</source>
        <translation>Premier donneur</translation>
    </message>
</context>
<context>
    <name>estaminet::app::SheetPage</name>
    <message>
        <source>The rounds. Choose one to correct it.</source>
        <translation>Les donnes. Choisissez-en une pour la corriger.</translation>
    </message>
    <message>
        <source>Back to the tables</source>
        <translation>Retour aux tables</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>La remettre</translation>
    </message>
    <message>
        <source>Erase it for good…</source>
        <translation>L’effacer pour de bon…</translation>
    </message>
    <message>
        <source>Leave it as it is</source>
        <translation>Laisser ainsi</translation>
    </message>
    <message>
        <source>Strike it out</source>
        <translation>La barrer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>The sheet before</source>
        <translation>Feuille précédente</translation>
    </message>
    <message>
        <source>The sheet after</source>
        <translation>Feuille suivante</translation>
    </message>
    <message>
        <source>Result or penalty…</source>
        <translation>Résultat ou pénalité…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>All tables</source>
        <translation>Les tables</translation>
    </message>
    <message>
        <source>New sheet…</source>
        <translation>Nouvelle feuille…</translation>
    </message>
    <message>
        <source>This sheet…</source>
        <translation>Cette feuille…</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Evening with a draw…</source>
        <translation>Soirée avec tirage…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Names, dealer and house rules…</source>
        <translation>Noms, donneur et règles maison…</translation>
    </message>
    <message>
        <source>Throw this sheet away</source>
        <translation>Jeter cette feuille</translation>
    </message>
    <message>
        <source>Score pad for %1</source>
        <translation>%1&#xa0;: la marque</translation>
    </message>
    <message>
        <source>A sheet holds %L1 rounds at most. Start a new one.</source>
        <translation>Une feuille contient au plus %L1 donnes. Prenez-en une nouvelle.</translation>
    </message>
    <message>
        <source>Erase the sheet</source>
        <translation>Effacer la feuille</translation>
    </message>
    <message numerus="yes">
        <source>Erase this sheet and its %n round(s) for good?</source>
        <translation>
            <numerusform>Effacer pour de bon cette feuille de %n donne&#xa0;?</numerusform>
            <numerusform>Effacer pour de bon cette feuille de %n donnes&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Rematch: %1 deals</source>
        <translation>La revanche&#xa0;: %1 donne</translation>
    </message>
    <message>
        <source>Round %1: enter how it really went.</source>
        <translation>Donne %1&#xa0;: notez le vrai résultat.</translation>
    </message>
    <message>
        <source>This sheet is thrown away, and does not count.</source>
        <translation>Cette feuille est jetée, et ne compte pas.</translation>
    </message>
    <message>
        <source>The game ends level.</source>
        <translation>La partie est nulle.</translation>
    </message>
    <message>
        <source>Handed in: %1–%2.</source>
        <translation>Résultat remis&#xa0;: %1–%2.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>After the end of the game, so it does not count.</source>
        <translation>Après la fin de la partie&#xa0;: ne compte pas.</translation>
    </message>
    <message>
        <source>The rounds are listed here. Press one to correct it.</source>
        <translation>Les donnes s’inscrivent ici. Choisissez-en une pour la corriger.</translation>
    </message>
    <message>
        <source>A penalty of %1 for %2</source>
        <translation>Pénalité de %1 pour %2</translation>
    </message>
    <message>
        <source>Sheet %1 of %2</source>
        <translation>Feuille %1 sur %2</translation>
    </message>
</context>
<context>
    <name>estaminet::app::SwapDialog</name>
    <message>
        <source>Swap in game %1</source>
        <translation>Permuter dans la partie %1</translation>
    </message>
    <message>
        <source>This person</source>
        <translation>Ce joueur</translation>
    </message>
    <message>
        <source>changes places with</source>
        <translation>change de place avec</translation>
    </message>
    <message>
        <source>Their partners move with them.</source>
        <translation>Leurs partenaires les suivent.</translation>
    </message>
    <message>
        <source>Sheets and results stay on their tables.</source>
        <translation>Les feuilles et les résultats restent sur leurs tables.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::TablePage</name>
    <message>
        <source>%1, game %2</source>
        <translation>%1, partie %2</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>Best of %1, at %2–%3</source>
        <translation>Au meilleur de %1&#xa0;: %2–%3</translation>
    </message>
    <message>
        <source>A strict game</source>
        <translation>Partie sérieuse</translation>
    </message>
</context>
<context>
    <name>estaminet::app::TrainingRoutes</name>
    <message>
        <source>You found %1 of %2.</source>
        <translation>Vous en avez trouvé %1 sur %2.</translation>
    </message>
    <message>
        <source>None is due today.</source>
        <translation>Rien à revoir aujourd’hui.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::TrialPage</name>
    <message>
        <source>Back to the review</source>
        <translation>Retour à l’analyse</translation>
    </message>
    <message>
        <source>Try another move</source>
        <translation>Essayez un autre coup</translation>
    </message>
    <message>
        <source>Play on as long as you like. The stored game stays as it is.</source>
        <translation>Continuez autant que vous voulez. La partie enregistrée reste telle quelle.</translation>
    </message>
    <message>
        <source>Trying another move in %1</source>
        <translation>Essai d’un autre coup&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>estaminet::app::WatchPage</name>
    <message>
        <source>Table %1</source>
        <translation>Table %1</translation>
    </message>
    <message>
        <source>%1, table %2</source>
        <translation>%1, table %2</translation>
    </message>
    <message>
        <source>Previous round</source>
        <translation>Donne précédente</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Reculer</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Donne suivante</translation>
    </message>
    <message>
        <source>Next table</source>
        <translation>Table suivante</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Revoir</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::ButtonRow</name>
    <message>
        <source>Key: %1</source>
        <translation>Touche&#xa0;: %1</translation>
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
        <translation>Peut être jouée</translation>
    </message>
    <message>
        <source>Cannot be played now</source>
        <translation>Ne peut pas être jouée maintenant</translation>
    </message>
    <message>
        <source>A trump. %1</source>
        <translation>Atout. %1</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::ChanceChart</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>The outlook: the chance to win the game between equals, round by round. Red dots are mistakes. Click to go to a moment.</source>
        <translation>Les chances de gagner la partie à forces égales, donne par donne. Les points rouges sont des erreurs. Cliquez pour aller à un moment.</translation>
    </message>
    <message>
        <source>Round %1 · outlook %2%</source>
        <translation>Donne %1 · à forces égales, %2&#xa0;%</translation>
    </message>
    <message>
        <source>The chance to win between equals, round by round</source>
        <translation>Les chances de gagner entre égaux, donne par donne</translation>
    </message>
    <message>
        <source>The chance to win between equals, with the mistakes in red</source>
        <translation>Les chances de gagner entre égaux, avec les erreurs en rouge</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::DealStrip</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>All hands are known</source>
        <translation>Toutes les mains sont connues</translation>
    </message>
    <message>
        <source>The position stays as you entered it.</source>
        <translation>La situation reste telle que vous l’avez entrée.</translation>
    </message>
    <message>
        <source>The unknown cards are made up</source>
        <translation>Les cartes inconnues sont inventées</translation>
    </message>
    <message>
        <source>This is one of the deals that fit.</source>
        <translation>Voici l’une des donnes possibles.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Autre donne</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::DrillSession</name>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::GameEndView</name>
    <message>
        <source>The game in short</source>
        <translation>La partie en bref</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::LaidOutPack</name>
    <message>
        <source>The pack</source>
        <translation>Le jeu de cartes</translation>
    </message>
    <message>
        <source>Picked</source>
        <translation>Choisie</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::LastTrickView</name>
    <message>
        <source>The last trick</source>
        <translation>Le dernier pli</translation>
    </message>
    <message>
        <source>%1: %2, which took it</source>
        <translation>%1&#xa0;: %2, qui l’emporte</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>took it</source>
        <translation>l’emporte</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::LessonSession</name>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Jouer une vraie partie</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>%1 of %2 · %3</source>
        <translation>%1 sur %2 · %3</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::MoveList</name>
    <message>
        <source>Move list</source>
        <translation>Liste des coups</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Donne %1</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::OpeningScreen</name>
    <message>
        <source>Learn to play</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nouvelle partie…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Two old café games. Pull up a chair.</source>
        <translation>Deux vieux jeux de café. Prenez une chaise.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Marque</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Votre classement&#xa0;: %1</translation>
    </message>
    <message>
        <source>Today&apos;s deal: done</source>
        <translation>Donne jouée</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>Donne du jour</translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s) due</source>
        <translation>
            <numerusform>%n exercice</numerusform>
            <numerusform>%n exercices</numerusform>
        </translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Card evening</source>
        <translation>Soirée cartes</translation>
    </message>
    <message>
        <source>Ask about a position</source>
        <translation>Soumettre une situation</translation>
    </message>
    <message numerus="yes">
        <source>Your rating needs about %n more game(s)</source>
        <translation>
            <numerusform>Classement dans environ %n partie</numerusform>
            <numerusform>Classement dans environ %n parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing: %1</source>
        <translation>À table&#xa0;: %1</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::PlayArea</name>
    <message>
        <source>The coach</source>
        <translation>Le conseiller</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>En bref</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Détails</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::PositionArea</name>
    <message>
        <source>What happened</source>
        <translation>Ce qui s’est passé</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>Le conseiller</translation>
    </message>
    <message>
        <source>Cards, calls and the score</source>
        <translation>Cartes, annonces et score</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fini</translation>
    </message>
    <message>
        <source>Fill in…</source>
        <translation>Supposer…</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Reprendre</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::PositionList</name>
    <message>
        <source>Your positions</source>
        <translation>Vos situations</translation>
    </message>
    <message>
        <source>A new position of %1</source>
        <translation>Nouvelle situation&#xa0;: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>What you ask about is kept here. It never counts in anybody&apos;s progress.</source>
        <translation>Vos questions sont gardées ici. Elles ne comptent dans les progrès de personne.</translation>
    </message>
    <message numerus="yes">
        <source>Practise %n position(s)</source>
        <translation>
            <numerusform>Réviser %n situation</numerusform>
            <numerusform>Réviser %n situations</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask about a position</source>
        <translation>Soumettre une situation</translation>
    </message>
    <message>
        <source>Show the coach your cards and what was played, and hear what it would have done. Which game was it?</source>
        <translation>Montrez au conseiller vos cartes et ce qui a été joué&#xa0;: il vous dira ce qu’il aurait fait. À quoi jouiez-vous&#xa0;?</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::PositionSession</name>
    <message>
        <source>%1, filled in</source>
        <translation>%1, carte supposée</translation>
    </message>
    <message>
        <source>A game that is still going cannot stand at that score</source>
        <translation>Une partie en cours ne peut pas en être à ce score</translation>
    </message>
    <message>
        <source>Step %1 would be impossible. %2</source>
        <translation>L’étape %1 serait impossible. %2</translation>
    </message>
    <message>
        <source>%1 picked</source>
        <translation>Carte choisie&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 put back</source>
        <translation>Carte remise&#xa0;: %1</translation>
    </message>
    <message>
        <source>No such low card is left</source>
        <translation>Il ne reste aucune petite carte de ce genre</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::ReviewArea</name>
    <message>
        <source>This move</source>
        <translation>Ce coup</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Next tab (S)</source>
        <translation>Onglet suivant (S)</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::RulesForm</name>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::RulesView</name>
    <message>
        <source>The rules of %1</source>
        <translation>%1&#xa0;: les règles</translation>
    </message>
    <message>
        <source>House rules in force</source>
        <translation>Règles maison en vigueur</translation>
    </message>
    <message>
        <source>You can choose others when you start a new game.</source>
        <translation>Vous pouvez en choisir d’autres en commençant une nouvelle partie.</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::SetupPanel</name>
    <message>
        <source>Set-up</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Donneur</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>Règles maison…</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>Ma main</translation>
    </message>
    <message>
        <source>%2 plays like: %1</source>
        <translation>%2 joue comme&#xa0;: %1</translation>
    </message>
    <message>
        <source>Known cards of %1</source>
        <translation>%1&#xa0;: cartes connues</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::SidePanel</name>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::TableWidget</name>
    <message>
        <source>Card table</source>
        <translation>Table de jeu</translation>
    </message>
    <message>
        <source>Moved to place %1 of %2</source>
        <translation>Déplacée en position %1 sur %2</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::TablesStrip</name>
    <message>
        <source>Your cards in round %1</source>
        <translation>Vos cartes, donne %1</translation>
    </message>
    <message>
        <source>Who holds your cards</source>
        <translation>Qui a vos cartes</translation>
    </message>
    <message>
        <source>Table %1: %2.</source>
        <translation>Table %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Watch table %1</source>
        <translation>Regarder la table %1</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::TaleButton</name>
    <message>
        <source>Show me</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Move by move</source>
        <translation>Coup par coup</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::TallyView</name>
    <message>
        <source>Tally.</source>
        <translation>Arbre de marque.</translation>
    </message>
    <message numerus="yes">
        <source>%2: %1 to go, %n ball(s).</source>
        <translation>
            <numerusform>%2&#xa0;: encore %1, %n boule.</numerusform>
            <numerusform>%2&#xa0;: encore %1, %n boules.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>encore %1</translation>
    </message>
    <message>
        <source>out!</source>
        <translation>gagné&#xa0;!</translation>
    </message>
    <message>
        <source>New branch. %1</source>
        <translation>Nouvelle branche. %1</translation>
    </message>
    <message>
        <source>Ball. %1</source>
        <translation>Boule. %1</translation>
    </message>
    <message>
        <source>On the sheet from the start.</source>
        <translation>Sur la feuille depuis le début.</translation>
    </message>
    <message>
        <source>Round %1, won by: %2.</source>
        <translation>Donne %1, gagnée par&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Round %1, card points: %2 %3, %4 %5.</source>
        <translation>Donne %1, points&#xa0;: %2 %3, %4 %5.</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::TroevenBoard</name>
    <message>
        <source>Trumps: %1, %2</source>
        <translation>Atout&#xa0;: %1, %2</translation>
    </message>
    <message>
        <source>Card points, 21 wins. %1: %2. %3: %4.</source>
        <translation>Points, 21 pour gagner. %1&#xa0;: %2. %3&#xa0;: %4.</translation>
    </message>
    <message>
        <source>Not named yet</source>
        <translation>Pas encore annoncé</translation>
    </message>
    <message>
        <source>Trumps · a tie is carried</source>
        <translation>Atout · égalité reportée</translation>
    </message>
    <message>
        <source>Trumps</source>
        <translation>Atout</translation>
    </message>
    <message>
        <source>Card points · 21 wins</source>
        <translation>Points · 21 gagne</translation>
    </message>
    <message>
        <source>No trump or honour is gone.</source>
        <translation>Aucun atout ni honneur n’est tombé.</translation>
    </message>
    <message>
        <source>Gone: %1.</source>
        <translation>Cartes tombées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Déjà tombées</translation>
    </message>
    <message>
        <source>%1–%2 to go</source>
        <translation>%1–%2 à faire</translation>
    </message>
    <message>
        <source>Trumps: %1</source>
        <translation>Atout&#xa0;: %1</translation>
    </message>
    <message>
        <source>Points: %1–%2</source>
        <translation>Points&#xa0;: %1–%2</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::TrucBoard</name>
    <message numerus="yes">
        <source>This round is worth %n point(s).</source>
        <translation>
            <numerusform>Cette donne vaut %n point.</numerusform>
            <numerusform>Cette donne vaut %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This round is worth %n point(s), and %1 are asked.</source>
        <translation>
            <numerusform>Cette donne vaut %n point, et l’on en demande %1.</numerusform>
            <numerusform>Cette donne vaut %n points, et l’on en demande %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This round is worth</source>
        <translation>Cette donne vaut</translation>
    </message>
    <message>
        <source>Strongest to weakest</source>
        <translation>Du fort au faible</translation>
    </message>
    <message>
        <source>From strongest to weakest: %1.</source>
        <translation>Du plus fort au plus faible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1–%2 · Worth %3 · %4</source>
        <extracomment>The score, the stake, and the ranks from strongest to weakest, in very little room.</extracomment>
        <translation>%1–%2 · Enjeu %3 · %4</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::TrucSheet</name>
    <message>
        <source>Score, first to 12. %1: %2. %3: %4.</source>
        <translation>Score, le premier à 12. %1&#xa0;: %2. %3&#xa0;: %4.</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Donne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>first to 12</source>
        <translation>le premier à 12</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::TrucStudy</name>
    <message>
        <source>What the solution teaches</source>
        <translation>Ce qu’enseigne la solution</translation>
    </message>
    <message>
        <source>Leading</source>
        <translation>À l’entame</translation>
    </message>
    <message>
        <source>Facing a raise</source>
        <translation>Face à une relance</translation>
    </message>
    <message>
        <source>Facing “My remainder”</source>
        <translation>Face à «&#xa0;Mon reste&#xa0;»</translation>
    </message>
    <message>
        <source>You −1</source>
        <translation>Vous −1</translation>
    </message>
    <message>
        <source>You +1</source>
        <translation>Vous +1</translation>
    </message>
    <message>
        <source>Opponent −1</source>
        <translation>Adversaire −1</translation>
    </message>
    <message>
        <source>Opponent +1</source>
        <translation>Adversaire +1</translation>
    </message>
    <message>
        <source>You %1, your opponent %2</source>
        <translation>Vous %1, l’adversaire %2</translation>
    </message>
    <message>
        <source>Before the first card, the master asks for more with %1 of its hands.</source>
        <translation>Avant la première carte, le maître demande plus avec %1 de ses mains.</translation>
    </message>
    <message>
        <source>Before the first card, the master accepts with %1 of its hands.</source>
        <translation>Avant la première carte, le maître accepte avec %1 de ses mains.</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>“My remainder”</source>
        <translation>«&#xa0;Mon reste&#xa0;»</translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>Jouer une carte</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Se coucher</translation>
    </message>
    <message>
        <source>Dealing is the better seat.</source>
        <translation>Mieux vaut être le donneur.</translation>
    </message>
    <message>
        <source>The dealer sees the first card before choosing. That counts most near the end of a game.</source>
        <translation>Le donneur voit la première carte avant de choisir. C’est en fin de partie que cela compte le plus.</translation>
    </message>
    <message>
        <source>When you lead, lead high and keep quiet.</source>
        <translation>À l’entame, jouez haut et ne dites rien.</translation>
    </message>
    <message>
        <source>Of three different cards, the master leads its highest seven times in ten, and it seldom raises before the first card.</source>
        <translation>Sur trois cartes différentes, le maître entame de la plus haute sept fois sur dix, et il relance rarement avant la première carte.</translation>
    </message>
    <message>
        <source>As dealer, raise once you have seen the lead.</source>
        <translation>Donneur, relancez après avoir vu l’entame.</translation>
    </message>
    <message>
        <source>If you can beat a king, an ace or an eight, raise four times in five. If you cannot even match a king or an ace, bluff.</source>
        <translation>Si vous battez un roi, un as ou un huit, relancez quatre fois sur cinq. Si vous n’égalez même pas un roi ou un as, bluffez.</translation>
    </message>
    <message>
        <source>Let one raise in three be a bluff.</source>
        <translation>Bluffez une relance sur trois.</translation>
    </message>
    <message>
        <source>Fewer, and your opponent can always refuse. More, and they can always accept.</source>
        <translation>Moins, et l’adversaire peut toujours refuser. Plus, et il peut toujours accepter.</translation>
    </message>
    <message>
        <source>Accept an early raise with six hands in ten.</source>
        <translation>Acceptez une relance d’entrée avec six mains sur dix.</translation>
    </message>
    <message>
        <source>That is any seven, an eight with a king or better, or two aces.</source>
        <translation>Soit n’importe quel sept, un huit avec au moins un roi, ou deux as.</translation>
    </message>
    <message>
        <source>Say “My remainder” late.</source>
        <translation>Dites «&#xa0;Mon reste&#xa0;» tard.</translation>
    </message>
    <message>
        <source>The master says it most often in the third trick.</source>
        <translation>Le maître le dit surtout au troisième pli.</translation>
    </message>
    <message>
        <source>Push when you are behind.</source>
        <translation>Forcez quand vous êtes mené.</translation>
    </message>
    <message>
        <source>Once the stake would give your opponent the game, “My remainder” costs you nothing.</source>
        <translation>Dès que l’enjeu suffit à l’adversaire pour gagner, «&#xa0;Mon reste&#xa0;» ne vous coûte rien.</translation>
    </message>
    <message>
        <source>Every hand, the strongest first; suits do not matter. The width of a colour is how often the master does that, with the usual stakes and no redeal.</source>
        <translation>Toutes les mains, de la plus forte à la plus faible&#xa0;; seul le rang compte. La largeur d’une couleur dit combien de fois le maître joue ainsi, avec les enjeux habituels et sans redonne.</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::Tutor</name>
    <message>
        <source>Take it back</source>
        <translation>Reprendre le coup</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::TwoPapers</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::WhatIfArea</name>
    <message>
        <source>What would have happened</source>
        <translation>Ce qui serait arrivé</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Reculer</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Other table</source>
        <translation>Autre table</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Retour à l’analyse</translation>
    </message>
</context>
</TS>
