<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>CardNames</name>
    <message>
        <source>%1 of %2</source>
        <extracomment>%1 is a rank and %2 a suit.</extracomment>
        <translation>%1 de %2</translation>
    </message>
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
</context>
<context>
    <name>Cast</name>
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
        <source>Novice</source>
        <translation>Novice</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Habitué</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maître</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Partenaire</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Donneur</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>It is too large for a game (%1).</source>
        <translation>C’est trop volumineux pour une partie (%1).</translation>
    </message>
    <message>
        <source>It is cut off, damaged, or not a game at all (%1).</source>
        <translation>C’est tronqué, abîmé, ou ce n’est pas une partie (%1).</translation>
    </message>
    <message>
        <source>It needs a newer Estaminet (%1).</source>
        <translation>Il faut un Estaminet plus récent (%1).</translation>
    </message>
    <message>
        <source>It breaks the rules (%1).</source>
        <translation>Les règles n’y sont pas respectées (%1).</translation>
    </message>
    <message>
        <source>It holds a mistake (%1).</source>
        <translation>Il s’y trouve une erreur (%1).</translation>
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
        <source>A card table for Le Truc and Troeven. The computer players never see a hidden card, and nothing leaves this machine.

Free software under the MIT licence. The translations are model-written.</source>
        <translation>Une table de jeu pour le Truc et le Troeven. L’ordinateur ne voit jamais une carte cachée, et rien ne quitte cette machine.

Logiciel libre sous licence MIT. Les traductions sont écrites par un modèle de langage.</translation>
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
        <source>&amp;Export the score sheet…</source>
        <translation>&amp;Exporter la feuille de marque…</translation>
    </message>
    <message>
        <source>&amp;History and statistics</source>
        <translation>&amp;Historique et statistiques</translation>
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
        <extracomment>On a small button.</extracomment>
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
        <source>&amp;Log</source>
        <translation>&amp;Journal</translation>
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
</context>
<context>
    <name>PadFile</name>
    <message>
        <source>It is cut off or damaged (%1).</source>
        <translation>C’est tronqué ou abîmé (%1).</translation>
    </message>
    <message>
        <source>It needs a newer Estaminet.</source>
        <translation>Il faut un Estaminet plus récent.</translation>
    </message>
    <message>
        <source>Its names, dealer or house rules are not those of Troeven.</source>
        <translation>Les noms, le donneur ou les règles maison ne sont pas ceux du Troeven.</translation>
    </message>
    <message>
        <source>Round %1 is not possible.</source>
        <translation>La donne %1 est impossible.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Your cut: click the pack, or press Enter</source>
        <translation>À vous de couper : cliquez sur le paquet, ou faites Entrée</translation>
    </message>
    <message>
        <source>%1 cuts: click the pack, or press Enter</source>
        <translation>%1 coupe : cliquez sur le paquet, ou faites Entrée</translation>
    </message>
    <message>
        <source>Cut the pack</source>
        <translation>Couper le paquet</translation>
    </message>
    <message>
        <source>Over to %1</source>
        <translation>Au tour de %1</translation>
    </message>
    <message>
        <source>The hands are hidden. Everybody else, look away.</source>
        <translation>Les mains sont cachées. Les autres, regardez ailleurs.</translation>
    </message>
    <message>
        <source>I am %1: show my cards</source>
        <translation>Je suis %1 : montrer mes cartes</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Donne suivante</translation>
    </message>
    <message>
        <source>Another game</source>
        <translation>Une autre partie</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Quitter la table</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
</context>
<context>
    <name>SignLayer</name>
    <message>
        <source>%1: “%2”</source>
        <translation>%1 : « %2 »</translation>
    </message>
    <message>
        <source>D</source>
        <extracomment>The letter on the dealer&apos;s token.</extracomment>
        <translation>D</translation>
    </message>
</context>
<context>
    <name>TroevenKind</name>
    <message>
        <source>Trump calls made good</source>
        <translation>Annonces d’atout réussies</translation>
    </message>
    <message>
        <source>Troeven</source>
        <translation>Troeven</translation>
    </message>
    <message>
        <source>Two teams, trumps, and a paper tree.</source>
        <translation>Deux équipes, un atout, un arbre de papier.</translation>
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
        <translation>On demande atout : jouez %1</translation>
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
        <translation>Les points sont à égalité : rien ne change.</translation>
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
            <numerusform>%1 points à %2 : %n boule sur l’arbre.</numerusform>
            <numerusform>%1 points à %2 : %n boules sur l’arbre.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kapot! One of them is for taking all eight tricks.</source>
        <translation>Capot ! L’une d’elles récompense les huit plis.</translation>
    </message>
    <message>
        <source>One of them is for the tie that was carried.</source>
        <translation>L’une d’elles vient de l’égalité reportée.</translation>
    </message>
    <message>
        <source>Your team called trumps and lost: one more branch.</source>
        <translation>Votre équipe a annoncé l’atout et perdu : une branche de plus.</translation>
    </message>
    <message>
        <source>%1 called trumps and lost: one more branch.</source>
        <translation>%1 ont annoncé l’atout et perdu : une branche de plus.</translation>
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
        <translation>Entamez de la carte de votre choix</translation>
    </message>
    <message>
        <source>You have no %1: play any card</source>
        <translation>Vous n’avez pas de %1 : jouez ce que vous voulez</translation>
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
        <translation>%1, carte de %2</translation>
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
        <translation>%1 est atout.</translation>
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
        <translation>C’est joué : terminer</translation>
    </message>
</context>
<context>
    <name>TrucKind</name>
    <message>
        <source>Raises that paid</source>
        <translation>Relances payantes</translation>
    </message>
    <message>
        <source>Le Truc</source>
        <translation>Le Truc</translation>
    </message>
    <message>
        <source>Two players, three cards, all bluff.</source>
        <translation>Deux joueurs, trois cartes, tout au bluff.</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>The stakes that raises climb through.</source>
        <translation>Les enjeux que les relances font gravir.</translation>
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
        <translation>« Mon reste »</translation>
    </message>
    <message>
        <source>What it costs to refuse it. Folding only ever costs the round.</source>
        <translation>Ce que coûte un refus. Abandonner ne coûte que la donne.</translation>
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
        <translation>Même rang : le pli est pourri.</translation>
    </message>
    <message>
        <source>You fold.</source>
        <translation>Vous abandonnez.</translation>
    </message>
    <message>
        <source>%1 folds.</source>
        <translation>%1 abandonne.</translation>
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
        <translation>Vous demandez à jouer %1 points.</translation>
    </message>
    <message>
        <source>%2 asks to play for %1 points.</source>
        <translation>%2 demande à jouer %1 points.</translation>
    </message>
    <message>
        <source>You say “My remainder”.</source>
        <translation>Vous dites « Mon reste ».</translation>
    </message>
    <message>
        <source>%1 says “My remainder”.</source>
        <translation>%1 dit « Mon reste ».</translation>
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
        <translation>Vous répondez de même : cette donne vaut la partie.</translation>
    </message>
    <message>
        <source>%1 says it back: this round is for the game.</source>
        <translation>%1 répond de même : cette donne vaut la partie.</translation>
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
        <translation>Les trois plis sont pourris : personne ne marque.</translation>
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
        <translation>Vous avez refusé « Mon reste ».</translation>
    </message>
    <message>
        <source>%1 refused “My remainder”.</source>
        <translation>%1 a refusé « Mon reste ».</translation>
    </message>
    <message>
        <source>You folded.</source>
        <translation>Vous avez abandonné.</translation>
    </message>
    <message>
        <source>%1 folded.</source>
        <translation>%1 a abandonné.</translation>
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
        <translation>J’abandonne.</translation>
    </message>
    <message>
        <source>Can we make it %1 points?</source>
        <translation>On la joue à %1 points ?</translation>
    </message>
    <message>
        <source>Shall we deal again?</source>
        <translation>On redonne ?</translation>
    </message>
    <message>
        <source>My remainder!</source>
        <translation>Mon reste !</translation>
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
        <translation>Oui, je joue.</translation>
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
        <translation>Répondez de la carte de votre choix</translation>
    </message>
    <message>
        <source>Lead any card</source>
        <translation>Entamez de la carte de votre choix</translation>
    </message>
    <message>
        <source>%1 would like new hands for you both</source>
        <translation>%1 voudrait de nouvelles mains pour vous deux</translation>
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
        <translation>%1, carte de %2</translation>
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
        <translation>Mon reste : jouer la partie</translation>
    </message>
    <message>
        <source>Fold: %1 wins the game</source>
        <translation>Abandonner : %1 gagne la partie</translation>
    </message>
    <message>
        <source>Fold: %2 scores %1</source>
        <translation>Abandonner : %2 marque %1</translation>
    </message>
    <message>
        <source>Accept: new hands</source>
        <translation>Accepter : nouvelles mains</translation>
    </message>
    <message>
        <source>Refuse: keep the hands</source>
        <translation>Refuser : garder les mains</translation>
    </message>
    <message>
        <source>Accept: play for %1</source>
        <translation>Accepter : jouer pour %1</translation>
    </message>
    <message>
        <source>Refuse: %1 wins the game</source>
        <translation>Refuser : %1 gagne la partie</translation>
    </message>
    <message>
        <source>Refuse: %2 scores %1</source>
        <translation>Refuser : %2 marque %1</translation>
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
        <translation>Impossible d’enregistrer %1 : %2</translation>
    </message>
</context>
<context>
    <name>estaminet::app::HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>&amp;Parties</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistiques</translation>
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
        <source>Past games</source>
        <translation>Parties passées</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Analyser</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>&amp;Continuer</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>S&amp;upprimer…</translation>
    </message>
    <message>
        <source>Delete &amp;all…</source>
        <translation>&amp;Tout supprimer…</translation>
    </message>
    <message>
        <source>Delete games</source>
        <translation>Supprimer des parties</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n game(s) for good? The statistics change too.</source>
        <translation>
            <numerusform>Supprimer %n partie pour de bon ? Les statistiques changeront aussi.</numerusform>
            <numerusform>Supprimer %n parties pour de bon ? Les statistiques changeront aussi.</numerusform>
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
        <translation>%1 : %2</translation>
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
        <translation>Gagné</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdu</translation>
    </message>
</context>
<context>
    <name>estaminet::app::Host</name>
    <message>
        <source>Saving in %1 failed: %2. You can play on, and saving will be tried again.</source>
        <translation>L’enregistrement dans %1 a échoué : %2. Vous pouvez continuer à jouer, il sera retenté.</translation>
    </message>
    <message>
        <source>Everything is saved again.</source>
        <translation>Tout est de nouveau enregistré.</translation>
    </message>
    <message>
        <source>The saved game %1 cannot be continued, and is kept. %2</source>
        <translation>La partie enregistrée %1 ne peut pas être reprise ; elle est conservée. %2</translation>
    </message>
    <message>
        <source>The saved game %1 cannot be continued, and is kept in %2. %3</source>
        <translation>La partie enregistrée %1 ne peut pas être reprise ; elle est conservée dans %2. %3</translation>
    </message>
    <message>
        <source>Another window is playing %1, so this game is saved in the history.</source>
        <translation>Une autre fenêtre joue déjà (%1) : cette partie est donc enregistrée dans l’historique.</translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation>Impossible d’ouvrir %1. %2</translation>
    </message>
    <message>
        <source>That text cannot be opened as a game. %1</source>
        <translation>Impossible d’ouvrir ce texte comme une partie. %1</translation>
    </message>
</context>
<context>
    <name>estaminet::app::MainWindow</name>
    <message>
        <source>The deck “%1” is missing or broken, so these are Estaminet&apos;s own cards.</source>
        <translation>Le jeu de cartes « %1 » est absent ou abîmé : voici les cartes d’Estaminet.</translation>
    </message>
    <message>
        <source>%1 – Estaminet</source>
        <translation>%1 – Estaminet</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>The latest moves are not saved. Use Save As to keep them, or close again to quit without them.</source>
        <translation>Les derniers coups ne sont pas enregistrés. Utilisez « Enregistrer sous » pour les garder, ou fermez de nouveau pour quitter sans eux.</translation>
    </message>
</context>
<context>
    <name>estaminet::app::NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Any. The same number deals a friend the same cards.</source>
        <translation>Au hasard. Même numéro, mêmes cartes.</translation>
    </message>
    <message>
        <source>&amp;Deal</source>
        <translation>&amp;Donner</translation>
    </message>
    <message>
        <source>Game &amp;number</source>
        <translation>&amp;Numéro de partie</translation>
    </message>
    <message>
        <source>Seats, clockwise</source>
        <translation>Places, dans le sens horaire</translation>
    </message>
    <message>
        <source>Seat %1, partner of %2</source>
        <translation>Place %1, avec la %2</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>Place %1</translation>
    </message>
    <message>
        <source>Name, if you like</source>
        <translation>Nom, si vous voulez</translation>
    </message>
    <message>
        <source>%1: name</source>
        <translation>%1 : nom</translation>
    </message>
    <message>
        <source>%1: player</source>
        <translation>%1 : joueur</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Une personne</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Ordinateur : %1</translation>
    </message>
</context>
<context>
    <name>estaminet::app::NewSheetDialog</name>
    <message>
        <source>New sheet</source>
        <translation>Nouvelle feuille</translation>
    </message>
    <message>
        <source>Names go clockwise, so 1 and 3 are partners, and so are 2 and 4.</source>
        <translation>Les noms vont dans le sens horaire : 1 joue avec 3, et 2 avec 4.</translation>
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
    <name>estaminet::app::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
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
        <translation>&amp;Indices</translation>
    </message>
    <message>
        <source>As the language has them</source>
        <translation>Selon la langue</translation>
    </message>
    <message>
        <source>English: K Q J</source>
        <translation>Anglais : K Q J</translation>
    </message>
    <message>
        <source>French: R D V</source>
        <translation>Français : R D V</translation>
    </message>
    <message>
        <source>Dutch: H V B</source>
        <translation>Néerlandais : H V B</translation>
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
        <source>&amp;Language, from the next start</source>
        <translation>&amp;Langue, au prochain lancement</translation>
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
</context>
<context>
    <name>estaminet::app::ReviewPage</name>
    <message>
        <source>Review of %1</source>
        <translation>Analyse : %1</translation>
    </message>
</context>
<context>
    <name>estaminet::app::RulesForm</name>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
</context>
<context>
    <name>estaminet::app::ScorePadPage</name>
    <message>
        <source>The score pad is open in another window.</source>
        <translation>La marque est ouverte dans une autre fenêtre.</translation>
    </message>
    <message>
        <source>The score pad could not be read, and is kept as %1. %2</source>
        <translation>La marque est illisible ; elle est conservée sous %1. %2</translation>
    </message>
    <message>
        <source>Twenty all</source>
        <translation>Vingt partout</translation>
    </message>
    <message>
        <source>&amp;Kapot: the winners took all eight tricks</source>
        <translation>Cap&amp;ot : les gagnants ont fait les huit plis</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>New sheet…</source>
        <translation>Nouvelle feuille…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>All eight tricks hold all 40 card points.</source>
        <translation>Les huit plis contiennent les 40 points.</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 ont gagné</translation>
    </message>
    <message>
        <source>Card points for %1</source>
        <translation>Points pour %1</translation>
    </message>
    <message>
        <source>Round %1: %2 deals, and %3 names trumps.</source>
        <translation>Donne %1 : %2 donne, et %3 annonce l’atout.</translation>
    </message>
    <message>
        <source>%1 win the game.</source>
        <translation>%1 gagnent la partie.</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Marque</translation>
    </message>
</context>
<context>
    <name>estaminet::app::StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Game and level</source>
        <translation>Jeu et niveau</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagné</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdu</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevée</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Record</translation>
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
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1 : %2 sur %3</translation>
    </message>
    <message>
        <source>Finish a game against the computer, and your form shows here.</source>
        <translation>Terminez une partie contre l’ordinateur, et votre forme s’affichera ici.</translation>
    </message>
    <message>
        <source>Share won of the latest %1 games, over time: now %2%</source>
        <translation>Part de victoires sur les %1 dernières parties, au fil du temps : %2 % à présent</translation>
    </message>
    <message>
        <source>Risks</source>
        <translation>Risques</translation>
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
</context>
<context>
    <name>estaminet::ui::LastTrickView</name>
    <message>
        <source>The last trick</source>
        <translation>Le dernier pli</translation>
    </message>
    <message>
        <source>%1: %2, which took it</source>
        <translation>%1 : %2, qui l’emporte</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>took it</source>
        <translation>l’emporte</translation>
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
        <source>Continue at %1–%2</source>
        <translation>Reprendre à %1–%2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Two old café games. Pull up a chair.</source>
        <translation>Deux vieux jeux de café. Prenez une chaise.</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::ReplaySession</name>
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
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Close the replay</source>
        <translation>Fermer l’analyse</translation>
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
            <numerusform>%2 : encore %1, %n boule.</numerusform>
            <numerusform>%2 : encore %1, %n boules.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>encore %1</translation>
    </message>
    <message>
        <source>out!</source>
        <translation>gagné !</translation>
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
        <translation>Donne %1, gagnée par : %2.</translation>
    </message>
    <message>
        <source>Round %1, card points: %2 %3, %4 %5.</source>
        <translation>Donne %1, points : %2 %3, %4 %5.</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::TroevenBoard</name>
    <message>
        <source>Trumps: %1, %2</source>
        <translation>Atout : %1, %2</translation>
    </message>
    <message>
        <source>Card points, 21 wins. %1: %2. %3: %4.</source>
        <translation>Points, 21 pour gagner. %1 : %2. %3 : %4.</translation>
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
        <translation>Points · 21 pour gagner</translation>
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
        <source>From strongest to weakest: seven, eight, ace, king, queen, jack, ten, nine.</source>
        <translation>Du plus fort au plus faible : sept, huit, as, roi, dame, valet, dix, neuf.</translation>
    </message>
    <message>
        <source>This round is worth</source>
        <translation>Cette donne vaut</translation>
    </message>
    <message>
        <source>Strongest to weakest</source>
        <translation>Du plus fort au plus faible</translation>
    </message>
</context>
<context>
    <name>estaminet::ui::TrucSheet</name>
    <message>
        <source>Score, first to 12. %1: %2. %3: %4.</source>
        <translation>Score, le premier à 12. %1 : %2. %3 : %4.</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Donne %1 : %2</translation>
    </message>
    <message>
        <source>first to 12</source>
        <translation>le premier à 12</translation>
    </message>
</context>
</TS>
