### What students read, in French. en.ftl has the notes on each message.
### Text for pages has a no-break space before `:`, `;`, `?` and `%`.

## Lists, numbers and the words of the game

list-and = { $others } et { $last }
list-or = ou
decimal-separator = ,
points =
    { $count ->
        [one] { $number } point
       *[other] { $number } points
    }
latex-babel = french
colour-blue = bleu
colour-red = rouge
colour-green = vert
player-left = Gauche
player-right = Droite
rules-normal = Qui ne peut plus couper perd.
rules-childish = On joue avec la règle enfantine (Childish) : une arête bleue ou rouge ne se coupe que si aucune autre arête ne tombe. Les arêtes vertes se coupent comme d’habitude, et qui ne peut plus couper perd.
rules-misere = On joue en misère : qui ne peut plus couper gagne, donc qui fait la dernière coupe perd.
first-player = Le premier joueur
outcome-left = Gauche gagne, peu importe qui commence
outcome-right = Droite gagne, peu importe qui commence
outcome-next = le premier joueur gagne
outcome-previous = le second joueur gagne

## Questions as a sheet asks them. Each kind of question has `ask-` and its key.

ask-left-move = Gauche commence. Quelle coupe gagne ?
ask-right-move = Droite commence. Quelle coupe gagne ?
ask-value = Quelle est la valeur de la position ?
ask-nim = Quel est son nombre de Grundy ?
ask-outcome = Qui gagne : L, R, N ou P ?
ask-move = Vous commencez. Quelle coupe gagne ?
ask-compare = Comparez G à H : `<`, `=`, `>` ou `||` ?
ask-weight = Quel est son poids atomique ?
ask-options = Vers quelles valeurs chaque joueur peut-il jouer ?
ask-birthday = Quel jour naît sa forme canonique ? (0 naît au jour 0.)
ask-left-stop = Quel est son arrêt gauche ?
ask-right-stop = Quel est son arrêt droit ?
ask-mean = Quelle est sa valeur moyenne ?
ask-temperature = Quelle est sa température ? (Celle d’un nombre est -1 divisé par son dénominateur.)
ask-steps = Réduisez la position à sa valeur, étape par étape.
ask-essay = Répondez en quelques phrases.
question-game-value = Que vaut ce jeu, sous sa forme la plus simple ?
question-game-steps = Réduisez ce jeu à sa forme la plus simple, étape par étape.
question-best-cut = { $who } commence. Quelle est la meilleure coupe, qu’elle gagne ou non ?
question-best-green-cut = Vous commencez. Quelle est la meilleure coupe, qu’elle gagne ou non ?
question-after = Coupez l’arête { $edge }, et considérez ce qui reste.
demand-every-best-cut = Donnez toutes les arêtes dont la coupe n’est strictement battue par aucune autre, ou écrivez `aucun` s’il n’y a pas de coupe.
demand-one-best-cut = Donnez un numéro d’arête, ou `aucun` s’il n’y a pas de coupe.
demand-options = Écrivez `{ "{" }Gauche|Droite{ "}" }`, avec des virgules entre les valeurs. Donnez au moins les meilleures.
demand-every-cut = Donnez toutes les arêtes gagnantes, ou écrivez `aucun`.
demand-one-cut = Donnez un numéro d’arête, ou `aucun`.
demand-steps = Montrez au moins { $steps } étapes intermédiaires.
build-outcome = Dessinez une position où { $meaning }.
build-value = Dessinez une position qui vaut `{ $value }`.
build-added-outcome = Dessinez une position à placer à côté de celle-ci, pour que dans leur somme { $meaning }. Ne donnez que ce que vous ajoutez.
build-added-value = Dessinez une position à placer à côté de celle-ci, pour que leur somme vaille `{ $value }`. Ne donnez que ce que vous ajoutez.
build-not-stalk = Ce ne doit pas être une seule tige.
build-not-tree = Ce ne doit être ni une seule tige, ni un seul arbre.
build-not-connected = Il faut des parties qui ne se touchent qu’au sol.
build-required-colours = Couleurs obligatoires : { $names }.
build-stalk = Ce doit être une seule tige.
build-tree = Ce doit être un seul arbre.
build-connected = Elle doit être d’un seul tenant, sans compter le sol.
build-least-edges = au moins { $least } arêtes
build-exact-edges =
    { $most ->
        [1] exactement 1 arête
       *[other] exactement { $most } arêtes
    }
build-most-edges =
    { $most ->
        [1] au plus 1 arête
       *[other] au plus { $most } arêtes
    }
build-edge-range = de { $least } à { $most } arêtes
build-least-cycles =
    { $least ->
        [1] au moins 1 cycle
       *[other] au moins { $least } cycles
    }
build-limits = Utilisez { $limits }.
build-colours = Dessinez seulement en { $names }.

## How to type each type of answer: at the foot of a sheet, and after an unreadable answer

typing-value = Valeurs : un nombre s’écrit `-13/16` ou `2,25` ; l’étoile `*`, ou `*11` ; ↑ s’écrit `^` et ↓ s’écrit `v` ; une somme `7/8 + *6` ; les autres jeux `{ "{" }5|-2{ "}" }`.
typing-nim = Nombres de Grundy : `11` ou `*11`.
typing-outcome = Issues : `L` si Gauche gagne peu importe qui commence, `R` si c’est Droite, `N` si le premier joueur gagne, `P` si c’est le second.
typing-cuts = Coupes : le numéro inscrit près de l’arête ; plusieurs s’écrivent `21, 24-26` ; `aucun` si aucune coupe ne gagne.
typing-comparison = Comparaisons : `<`, `=` ou `>`, ou bien `||` si G et H sont incomparables.
typing-drawing = Dessins, en partant du sol : `b`, `r` et `g` sont une arête bleue, rouge et verte ; `g9` fait neuf arêtes vertes ; `r (g, b7)` est une fourche ; `g loop(r5)` porte un cycle ; `b6 sol` est une arche ; `+` place des dessins côte à côte.
typing-infinite = Tiges infinies : `...` répète sans fin la dernière arête, ou un chemin entre crochets, comme dans `r5 b...` et `[rrrb]...` ; on peut en poser d’autres au-dessus. ω s’écrit `w`, comme dans `5w - 7/9 + 3/w`.
typing-working = Étapes : reliez dessins et valeurs par `=`. Dans une position verte, les entiers sont des hauteurs de tiges et `xor` est la somme de Nim : `g8 (g9, g) = 8 + (9 xor 1) = 16`.
hint-value = Écrivez seulement la valeur : un nombre ou une fraction, des flèches, un nimber ou une forme entre accolades.
hint-options = Écrivez les options de Gauche, une barre, puis celles de Droite, le tout entre accolades.
hint-nim = Écrivez un seul nombre entier.
hint-outcome = Écrivez L, R, N ou P.
hint-cuts = Écrivez des numéros d’arêtes séparés par des virgules, ou `aucun` si aucun coup ne gagne.
hint-comparison = Écrivez `<`, `=`, `>` ou `||`.
hint-drawing = Écrivez les arêtes depuis le sol avec b, r et g, et les branches entre parenthèses.
hint-working = Écrivez chaque calcul avec `=`, et terminez par la valeur.

## Feedback on one answer. It never states the right answer.

feedback-long-number = un très long nombre
feedback-correct = Correct.
feedback-blank = Pas de réponse.
feedback-essay = Cette réponse est corrigée par une personne.
feedback-too-large = Cette réponse dépasse une limite de taille : une personne l’examinera.
feedback-too-hard = Cette réponse est trop longue à calculer : une personne l’examinera.
feedback-did-you-mean = { $hint }
feedback-problem =
    { $code ->
        [unbalanced-bracket] une parenthèse, un crochet ou une accolade n’a pas son pendant
        [unknown-word] ce mot ne fait pas partie de la notation
        [ambiguous] cela peut se lire de deux façons
        [bad-number] ce nombre n’a pas de sens ici
        [floating-edge] cette arête n’est pas reliée au sol
        [unknown-name] ce nom n’est pas défini
        [circular-name] ce nom n’est pas défini
        [misplaced-drawing] un dessin et une valeur ne se joignent que par + ou -
        [misplaced-value] un dessin et une valeur ne se joignent que par + ou -
       *[other] la réponse n’a pas la forme attendue
    }
feedback-unreadable = Lecture impossible au caractère { $character }{ $place } : { $problem }. { $hint }
feedback-no-answer = Il n’y a pas de réponse ici. { $hint }
feedback-doubt = { $why } Une personne l’examinera.
feedback-taken-as = La réponse retenue est { $claim }.
feedback-hedge = La réponse propose { $claims }, et tout n’est pas juste. Donnez une seule réponse.
feedback-only-denial = Vous dites ce que la réponse n’est pas. Dites ce qu’elle est.
feedback-no-draws = Il n’y a pas de match nul à Hackenbush : la partie finit quand un joueur ne peut plus couper.
feedback-no-reading-is-right = La réponse peut se lire de plusieurs façons, et aucune n’est juste.
feedback-not-dyadic = Aucune position finie n’a cette valeur : le dénominateur d’une fraction est toujours une puissance de deux.
feedback-drawing-for-value = Lu comme un dessin, alors que la question demande une valeur.
feedback-unsimplified = La valeur est juste, mais le calcul n’est pas terminé : écrivez-la sous sa forme la plus simple.
feedback-copied-game = Cela ne fait que répéter le jeu. Écrivez-le sous sa forme la plus simple.
feedback-value-for-options = Lu comme une seule valeur, alors que la question demande les valeurs vers lesquelles chaque joueur peut jouer.
feedback-not-an-option = { $who } n’a aucun coup qui mène à { $value }.
feedback-best-option-missing = Il manque l’une des meilleures options de { $who }.
feedback-unsimplified-options = Ce sont les bonnes options, mais écrivez chacune comme une valeur, sous sa forme la plus simple.
feedback-colours-swapped = Les couleurs semblent inversées : le bleu est à Gauche et compte en plus, le rouge est à Droite et compte en moins.
feedback-star-missing = Il manque une étoile : une arête verte est un coup pour chacun des deux joueurs.
feedback-star-too-many = Vérifiez l’étoile : deux étoiles s’annulent.
feedback-stalks-added = Les tiges semblent additionnées comme des nombres ordinaires ; il faut leur somme de Nim, en binaire et sans retenue.
feedback-edges-counted = C’est le nombre d’arêtes bleues moins celui des rouges ; or une arête posée sur l’autre couleur peut tomber, et compte moins.
feedback-mean-taken = C’est la moyenne des meilleures options ; la valeur est le nombre le plus simple entre elles.
feedback-next-and-previous-swapped = N et P sont peut-être inversés : N signifie que le joueur qui commence gagne, P que c’est l’autre.
feedback-sides-swapped = Les côtés ou les couleurs sont peut-être inversés : une position est plus grande quand Gauche, qui coupe le bleu, la préfère.
feedback-equal-is-not-confused = Jouez la différence : les deux sont égales si le second joueur la gagne, et incomparables si c’est le premier.
feedback-value-for-weight = C’est la valeur de la position ; la question demande son poids atomique.
feedback-normal-not-childish = Ce serait juste avec la règle normale. Ici, une arête bleue ou rouge ne se coupe que si rien d’autre ne tombe.
feedback-normal-not-misere = Ce serait juste en jeu normal. En misère, qui ne peut plus couper gagne.
feedback-winners-swapped = Cela échange les gagnants du jeu normal, mais la misère n’est pas si simple : les deux joueurs changent de stratégie.
feedback-before-the-cut = C’est juste pour la position entière, mais la question porte sur ce qui reste après la coupe.
feedback-fallen-edges-kept = Les arêtes qui ne sont plus reliées au sol semblent conservées. Elles tombent avec la coupe.
feedback-option-for-value = C’est l’une des options. Un nombre n’est la valeur que s’il est strictement entre elles.
feedback-number-for-non-number = Vérifiez qu’un nombre tient strictement entre les options : sinon, le jeu n’est pas un nombre.
feedback-not-simplest = Ce nombre est entre les options, mais la valeur est le plus simple de ces nombres.
feedback-other-stop = C’est l’autre arrêt. L’arrêt gauche s’obtient quand Gauche commence, et l’arrêt droit quand c’est Droite.
feedback-moved-twice = Les joueurs alternent jusqu’à atteindre un nombre : l’adversaire répond donc au premier coup.
feedback-midpoint-for-mean = C’est le milieu des deux arrêts, mais la moyenne n’y est pas toujours : refroidissez d’abord les options.
feedback-gap-not-halved = C’est tout l’écart entre les arrêts. Le refroidissement le réduit des deux côtés.
feedback-half-gap-for-temperature = C’est la moitié de l’écart entre les arrêts, ce qui ne suffit que si les options sont des nombres : refroidissez d’abord les options.
feedback-mean-and-temperature-swapped = Moyenne et température sont peut-être inversées : la température est la taxe pour laquelle les arrêts se rejoignent, et la moyenne est le point où ils se rejoignent.
feedback-temperature-of-number = Vérifiez si le jeu est un nombre : la température d’un nombre est -1 divisé par son dénominateur.
feedback-birthday-off-by-one = Recomptez les jours : 0 naît au jour 0, et un jeu naît le lendemain de son option la plus tardive.
feedback-birthday-unsimplified = C’est la durée possible du jeu tel qu’il est donné. La question porte sur sa forme canonique.
feedback-options-swapped = Les côtés semblent inversés : les options de Gauche vont avant la barre, et celles de Droite après.
feedback-position-forgotten = Votre dessin atteint la cible à lui seul, mais c’est sa somme avec la position donnée qui doit l’atteindre.
feedback-truncated = C’est la valeur des premières arêtes, mais la tige continue sans fin.
feedback-infinitesimal-missed = Une limite ne voit pas l’infiniment petit : demandez-vous si la position vaut exactement cela, ou un peu plus, ou un peu moins.
feedback-finite-part-missed = Dans les jeux, un nombre fini compte encore à côté d’un nombre infini.
feedback-no-such-edge = Il n’y a pas d’arête { $edge } : le dessin en compte { $edges }.
feedback-not-their-edge = L’arête { $edge } est à l’autre joueur : elle est réservée à { $owner }.
feedback-cut-loses-to-reply = Couper l’arête { $edge } perd : l’adversaire répond en coupant l’arête { $reply }.
feedback-cut-loses = Couper l’arête { $edge } perd.
feedback-holds-others-up = L’arête { $edge } en porte d’autres : la règle enfantine interdit de la couper.
feedback-cut-is-beaten = Une autre coupe est strictement meilleure que celle de l’arête { $edge }.
feedback-winning-cut-is-beaten = Couper l’arête { $edge } gagne, mais une autre coupe est strictement meilleure.
feedback-some-cut-is-best = Lu comme « aucune coupe », ce qui est faux : une meilleure coupe n’est pas forcément gagnante.
feedback-read-best-cuts = Lu comme les coupes { $list } ; parmi les meilleures : { $hits } sur { $count }.
feedback-best-cuts-missing = La question demande toutes les meilleures coupes, et la liste est incomplète.
feedback-some-cut-wins = Lu comme « aucun coup gagnant », ce qui est faux.
feedback-read-cuts = Lu comme les coupes { $list } ; gagnantes : { $hits } sur { $count }.
feedback-cuts-missing = La question demande tous les coups gagnants, et la liste est incomplète.
feedback-value-for-drawing = Lu comme une valeur, alors que la question demande un dessin.
feedback-drawing-value = de valeur { $value }
feedback-drawing-outcome = d’issue { $letter }
feedback-drawing-edges =
    { $edges ->
        [1] un dessin de 1 arête
       *[other] un dessin de { $edges } arêtes
    }
feedback-drawing-infinite = un dessin infini
feedback-sum-misses-target = Lu comme { $drawing }. Sa somme avec la position donnée n’atteint pas la cible.
feedback-misses-target = Lu comme { $drawing }, qui n’atteint pas la cible.
feedback-meets-target = Le dessin atteint la cible, mais ne respecte pas une condition.
feedback-too-many-edges = Arêtes : { $edges }, pour un maximum de { $most }.
feedback-too-few-edges = Arêtes : { $edges }, pour un minimum de { $least }.
feedback-too-few-cycles = Cycles : { $cycles }, pour un minimum de { $least }.
feedback-forbidden-colour = Il utilise du { $colour }, ce qui n’est pas permis.
feedback-missing-colour = Il doit utiliser du { $colour }.
feedback-wrong-shape-stalk = Il faut une seule tige, sans branche ni cycle.
feedback-wrong-shape-tree = Il faut un seul arbre, avec un seul pied et sans cycle.
feedback-wrong-shape-connected = Il doit rester d’un seul tenant quand on retire le sol.
feedback-false-equals = Première étape fausse : { $before } n’est pas égal à { $after }.
feedback-not-dyadic-link = La première étape fausse est { $link } : aucune position ne vaut une fraction dont le dénominateur n’est pas une puissance de deux.
feedback-wrong-end = Le calcul se termine par { $last }, qui n’est pas la valeur de la position.
feedback-right-end = Le calcul se termine par la bonne valeur.
feedback-only-the-question = Le calcul s’arrête à l’énoncé : réduisez la position jusqu’à sa valeur.
feedback-unfinished-end = Le calcul s’arrête à { $last }, avant la forme la plus simple de la valeur.
feedback-no-middle = Détaillez davantage. Étapes de la chaîne principale qui diffèrent de l’énoncé et du résultat : { $found }, pour un minimum de { $least }.
feedback-wrong-step = La première étape qui ne correspond pas à la position est { $step }.
feedback-wrong-total = La première étape fausse est la dernière : vérifiez comment les parties, et le tronc s’il y en a un, donnent le total.
feedback-followed-through = Le reste de la méthode est correct, et a été corrigé avec vos propres nombres.
feedback-no-method = Aucune étape ne montre comment cette valeur découle de la position : évaluez ses éléments, puis combinez-les.
feedback-parts-missing = Les étapes laissent de côté une partie de la position : montrez le calcul de chaque fourche, cycle et somme.
feedback-too-few-steps = Détaillez davantage : la question demande { $least } étapes, et le calcul en compte { $found }.
feedback-summary =
    { $steps ->
        [1] se termine par { $result }, avec 1 étape que nous rattachons à la position
       *[other] se termine par { $result }, avec { $steps } étapes que nous rattachons à la position
    }
feedback-read-as = Lu comme { $reading }, ce qui est faux.

## Why an answer goes to review

doubt-unknown-word = Le mot { $word } nous est inconnu, et il pourrait changer le sens.
doubt-qualified = Avec { $word }, la réponse ne dit peut-être pas ce qu’elle semble dire.
doubt-denial = La réponse nie quelque chose, et ce qu’elle affirme n’est pas clair.
doubt-condition = La réponse dépend d’une condition.
doubt-conflict = La réponse dit plusieurs choses, et on ne sait pas laquelle retenir.
doubt-two-readings = La réponse peut se lire de deux façons.
doubt-winning-position = Une « position gagnante » désigne N dans certains livres et P dans d’autres. Précisez qui gagne : le premier joueur ou le second.
doubt-no-claim = Aucune réponse nette à la question n’a été trouvée dans le texte.
doubt-description = La réponse décrit quelque chose avec des mots, et dit peut-être plus que ce qui a été lu.
doubt-rounded = La réponse est un nombre décimal, peut-être arrondi.
doubt-unknown-form = La réponse est peut-être écrite d’une façon que nous ne savons pas lire.
doubt-whole-sum = Le dessin comprend peut-être la position donnée en plus de la partie à ajouter.
doubt-too-long = La réponse est trop longue pour être corrigée automatiquement.
doubt-unplaced-steps = Une partie du calcul n’a pas pu être rattachée aux éléments de la position.
doubt-several-slips = Le calcul suit une méthode, avec plus d’une erreur.
doubt-slip-or-method = Des branches sont additionnées comme des nombres ordinaires : étourderie ou erreur de méthode.
doubt-suspect-step = L’étape { $step } semble fausse, mais elle a peut-être été mal lue.

## Grading a class

grade-absent = Rien n'a été rendu.
grade-no-variant = Aucune feuille n'est enregistrée pour cet identifiant : les réponses seront relues.
grade-shifted-cells = Cette ligne a trop de cellules : ses réponses sont peut-être décalées. Elle sera relue.
grade-unreadable-file = Aucune réponse n'a pu être lue dans le fichier rendu. Il sera relu.
grade-swallowed-rows = Un guillemet égaré a joint cette ligne à d'autres. Elle sera relue.
grade-unfinished = Cette tentative n'a jamais été envoyée. Elle sera relue.
grade-uncertain-student = On ne sait pas si cette tentative et une autre sont de la même personne. Elle sera relue.
grade-deleted = La plateforme a peut-être effacé cette réponse du fichier téléchargé. Elle sera relue.
grade-uncertain-answer = Le fichier téléchargé ne montre pas avec certitude la réponse donnée ici. Elle sera relue.
grade-attachment = Cette réponse contient une image ou un fichier. Elle sera relue.
grade-altered = La plateforme a peut-être tronqué cette réponse, ou perdu sa mise en forme. Elle sera relue.
grade-footer = Les dernières lignes ne font peut-être pas partie de cette réponse. Elle sera relue.
grade-overridden = Noté à la main.
spreadsheet-error = Un tableur a remplacé cette réponse par { $shown }. Elle sera relue.
spreadsheet-date = Un tableur a fait de cette réponse une date, { $shown } ; elle a été saisie { $typed }.
spreadsheet-date-review = { $story } Elle sera relue.
spreadsheet-date-wrong = { $story } Aucune de ces lectures n'est juste.
reveal-model = Une réponse possible : { $stated }
reveal-answer = La réponse est { $stated }.
gradescope-your-answer = Votre réponse : { $answer }
gradescope-nothing-found = Aucune réponse n'a été trouvée. Rendez un fichier de texte brut avec une ligne par question, comme `{ $id }: RÉPONSE`.
gradescope-blank = pas de réponse
gradescope-read = lue
gradescope-marks-later = Les notes apparaîtront à leur publication.

## The steps of a reduction

step-title-ground-merge = Le sol est un seul sommet
step-title-fusion = Principe de fusion
step-title-loop-to-edge = Une boucle vaut une arête
step-title-pairs-cancel = Les paires s’annulent
step-title-branches = Somme de Nim des branches
step-title-nim-sum = Somme de Nim des tiges
step-title-bamboo = Tige de bambou
step-title-stalk = Règle des tiges
step-title-sum-on-ground = Somme des parties
step-title-sum-of-branches = Somme des branches
step-title-ordinal-sum = Somme ordinale
step-title-count = Une seule couleur
step-title-mountain = Montagne et jungle
step-title-simplest-number = Nombre le plus simple
step-title-search = Recherche
step-title-rules = La règle
step-title-childish-part = Meilleures coupes d’une partie
step-title-ground-count = Arêtes au sol
step-title-misere-nim = Nim misère
step-title-sprigs = Brins
step-title-infinite-stalk = Tige infinie
step-title-form = Forme la plus simple
step-title-terms = Somme des termes
step-title-negative = Opposé
step-title-birthday = Jour de naissance
step-title-stops = Arrêts
step-title-temperature = Moyenne et température
step-title-options = Options
step-title-after-cut = Après la coupe de l’arête { $edge }
step-part-removed = On peut donc la retirer.
step-part-replaced = Une tige de même valeur la remplace.
step-ground-merge = Tous les sommets posés au sol n’en font qu’un : un chemin qui part du sol et y revient est donc un cycle.
step-fusion = Les arêtes { $list } sont sur des cycles verts. Leurs sommets fusionnent, et les { $loops } arêtes deviennent { $loops } boucles.
step-fusion-carries = Ce qu’elles portaient repose sur ce sommet.
step-loop-to-edge =
    { $loops ->
        [1] Une boucle verte permet une seule coupe et ne porte rien, tout comme une arête seule.
       *[other] Une boucle verte permet une seule coupe et ne porte rien : les { $loops } boucles deviennent { $loops } arêtes seules.
    }
step-pairs-of-height =
    { $count ->
        [1] une paire de hauteur { $height }
       *[other] { $count } paires de hauteur { $height }
    }
step-pairs-cancel = Deux brindilles égales sur un même sommet s’annulent, car toute coupe dans l’une se copie dans l’autre. On retire { $list }.
step-branches =
    { $sum ->
        [0] Les branches issues d’un même sommet s’ajoutent par la somme de Nim : { $terms } = { $sum }, on peut donc les retirer.
       *[other] Les branches issues d’un même sommet s’ajoutent par la somme de Nim : { $terms } = { $sum }, une tige de hauteur { $sum } les remplace.
    }
step-nim-sum = Chaque tige est un tas de Nim. On écrit les hauteurs en binaire et on additionne chaque colonne sans retenue : { $terms } = { $sum }.
step-bamboo = Une tige verte de hauteur { $height } se réduit à toute hauteur plus petite, comme un tas de Nim de { $height } : elle vaut { $value }.
step-sum-on-ground = Les parties qui ne se touchent qu’au sol s’additionnent : { $terms } = { $total }.
step-sum-of-branches =
    Les branches issues d’un même sommet s’additionnent : { $terms } = { $total }. { $effect ->
        [removed] Seule cette valeur compte pour les arêtes du dessous (principe des deux-points), on peut donc retirer ces branches.
        [replaced] Seule cette valeur compte pour les arêtes du dessous (principe des deux-points), une tige de même valeur les remplace donc.
       *[kept] Seule cette valeur compte pour les arêtes du dessous (principe des deux-points).
    }
step-ordinal-sum =
    { $count ->
        [1] L’arête { $list } seule vaut { $base }, et elle porte une partie qui vaut { $load }.
       *[other] Les arêtes { $list } seules valent { $base }, et elles portent une partie qui vaut { $load }.
    } Une coupe en dessous fait tomber toute cette partie : l’ensemble est la somme ordinale { $base } : ({ $load }) = { $value }.
step-count = Dans { $part }, seul le joueur { $owner } peut couper, et peut retirer les arêtes une à une depuis le haut. Avec ce qu’elle porte, elle vaut { $value }.
step-mountain = Dans { $part } et ce qu’elle porte, les arêtes reliées à son pied par un chemin bleu et rouge (la montagne) valent { $number }. Les autres (la jungle) valent { $jungle } une fois la montagne aplatie. Leur somme est { $value }.
step-mountain-searched = Il a fallu explorer leurs cycles.
step-search-result = Une fois les options réversibles contournées, elle vaut { $value }.
step-simplest-number = Elle vaut le nombre le plus simple entre les meilleures options : { $value }.
step-search = Aucun raccourci ne s’applique à { $part } et à ce qu’elle porte : il a fallu explorer ses coupes. { $options } { $end }
step-long-value = (une valeur longue de { $length } caractères)
step-part =
    { $count ->
        [1] la boucle formée par l’arête { $list }
       *[other] la partie formée des arêtes { $list }
    }
step-named-stalk = la tige `{ $drawing }`
step-unnamed-stalk = la tige
step-one-colour-stalk = Chaque arête de { $name } est un coup d’avance pour { $owner } : elle vaut { $value }.
step-stalk = Dans { $name }, le bleu compte en plus et le rouge en moins. Chaque arête compte 1 jusqu’au premier changement de couleur, puis moitié moins que la précédente : { $sum }{ $value }.
step-no-best-cuts = Le budget de calcul ne suffit pas pour énumérer les meilleures coupes.
step-option-by-edge = { $value } (arête { $edge })
step-option-above = { $value } (une coupe dans ce qu’elle porte)
step-no-cut = { $who } n’a aucune coupe.
step-best-cuts = Au mieux, { $who } laisse { $list }.

## The steps for other rule sets, infinite stalks, games in braces and further questions

step-childish-part =
    { $count ->
        [1] L’arête { $list } est seule.
       *[other] Les arêtes { $list } forment une partie.
    }
step-childish-held =
    { $count ->
        [1] L’arête { $list } en porte d’autres : on ne peut pas encore la couper.
       *[other] Les arêtes { $list } en portent d’autres : on ne peut pas encore les couper.
    }
step-ground-count = On compte les arêtes qui touchent le sol : { $blue } en bleu, { $red } en rouge et { $green } en vert.
step-ground-count-fewer = { $other } en a plus que { $who }, même en comptant les vertes pour { $who }. { $who } coupe donc une arête au sol dès que possible. Ensuite, tout ce qui tient repose sur des arêtes de { $other }, qui a donc toujours une coupe. { $who } se trouve ainsi en premier sans coupe, et gagne.
step-ground-count-level = Les comptes sont égaux. Qui commence en coupe une des siennes à chaque tour, se trouve en premier sans coupe, et gagne.
step-ground-count-empty = Il n’y a rien à couper, donc qui commence gagne.
step-misere-nim = Une partie verte qui a une seule arête au sol se joue comme un tas de Nim, dont la taille est son nombre de Grundy en jeu normal. Tailles des tas : { $heaps }.
step-misere-nim-small = Aucun tas ne dépasse 1, donc chacun en prend un à son tour. Le premier joueur gagne exactement quand leur nombre est pair, et ce nombre est { $count }.
step-misere-nim-large = Un tas dépasse 1, donc comme en jeu normal le premier joueur gagne sauf si la somme de Nim est nulle : { $terms } = { $sum }. Le gagnant joue comme d’habitude, mais laisse un nombre impair de tas de 1 quand il coupe le dernier tas plus grand.
step-sprigs = Chaque partie est un brin : une tige bleue et rouge sur une seule arête verte. D’après un théorème de McKay, Milley et Nowakowski, l’issue en misère est l’issue normale de la position plus une étoile. Cette somme vaut { $value }.
step-misere-search = Aucun théorème ne règle cette position, et en misère les parties n’ont pas de valeurs à additionner. Il a donc fallu explorer les coups : un joueur gagne s’il n’a aucune coupe, ou s’il en a une après laquelle l’adversaire perd.
step-infinite-stalk = On lit `{ $stalk }` depuis le sol, un morceau infini à la fois.
step-infinite-omega = Une suite infinie d’une seule couleur donne plus de coups d’avance que tout entier. Elle compte donc { $unit } : en plus pour le bleu, en moins pour le rouge.
step-infinite-between = À cette hauteur, une suite infinie d’une seule couleur compte { $unit }, la grandeur la plus simple entre l’unité précédente et la suivante.
step-infinite-one-run = Donc `{ $edges }` donne { $term }.
step-infinite-runs = Les suites de `{ $edges }` se combinent comme les arêtes de `{ $read_as }`, qui vaut { $value } : elles donnent { $term }.
step-infinite-only-carried = Il n’y a rien au-dessus, donc le dernier morceau est seulement `{ $read_as }`.
step-infinite-carried = Précédé de cette arête, `{ $edges }` se lit `{ $read_as }`.
step-infinite-limit = Tronquée après une arête, deux arêtes et ainsi de suite, `{ $read_as }` vaut { $truncations }, … Ces valeurs tendent vers { $value }.
step-infinite-top = Par la règle des tiges, `{ $read_as }` vaut { $value }.
step-infinite-scaled = À cette hauteur l’unité est { $unit }, ce qui donne { $term }.
step-infinite-one-side =
    { $side ->
        [above] À partir d’un certain rang elles restent au-dessus de { $value }, donc la tige vaut un infinitésimal de plus. Cela compte comme une arête bleue devant le morceau suivant.
       *[below] À partir d’un certain rang elles restent au-dessous de { $value }, donc la tige vaut un infinitésimal de moins. Cela compte comme une arête rouge devant le morceau suivant.
    }
step-infinite-total = Les morceaux s’additionnent : { $terms } = { $value }.
step-infinite-finite-parts = Les parties finies valent ensemble { $value }.
step-infinite-replaced = Seule cette valeur compte pour les arêtes du dessous (principe des deux-points), la tige `{ $stalk }` les remplace donc.
step-infinite-branches = Les branches issues d’un même sommet s’additionnent : { $terms } = { $total }. Seule cette valeur compte pour les arêtes du dessous (principe des deux-points), la tige `{ $stalk }` les remplace donc.
step-form-undominated = Dans `{ $form }`, aucune option n’est dominée.
step-form-dominated = Dans `{ $form }`, chaque joueur écarte une option s’il en a une autre au moins aussi bonne pour lui, ce qui laisse `{ $best }`.
step-form-number = La valeur est donc { $value }, le nombre le plus simple qui n’est ni inférieur ou égal à une option de Gauche, ni supérieur ou égal à une option de Droite.
step-form-canonical = Aucun nombre ne tient entre les options, et la forme la plus simple est { $value }.
step-terms = Les termes s’additionnent : { $terms } = { $total }.
step-negative = Un signe moins échange les joueurs, donc l’opposé de { $value } est { $negative }.
step-birthday = Le jour de naissance est le plus grand nombre de coups que l’on peut enchaîner, peu importe qui joue, depuis la forme canonique { $value }. C’est { $birthday }.
step-birthday-line = L’une des plus longues suites est { $line }.
step-stops = Les joueurs jouent tour à tour depuis { $value }, et s’arrêtent dès qu’ils atteignent un nombre. Si Gauche commence, un meilleur coup mène à { $left_option }, et l’arrêt gauche est { $left }. Si Droite commence, un meilleur coup mène à { $right_option }, et l’arrêt droit est { $right }.
step-stops-number = Le jeu s’arrête dès qu’il atteint un nombre, et { $value } en est déjà un. C’est donc ses deux arrêts.
step-temperature-number = Le nombre { $value } est sa propre moyenne. Jouer dans un nombre ne fait que coûter, donc la température est négative : -1 divisé par le dénominateur, soit { $temperature }.
step-temperature-tepid = Le jeu { $value } ne diffère du nombre { $mean } que d’un infinitésimal. Sa moyenne est donc { $mean }, et sa température est 0.
step-temperature-hot = Les arrêts de { $value } sont { $left } et { $right } : chaque joueur veut jouer le premier. Pour refroidir le jeu, on taxe chaque coup. Quand la taxe monte, les arrêts se rapprochent, et ils se rejoignent quand elle vaut { $temperature } : c’est la température. Les coups suivants étant taxés aussi, le meilleur coup de Gauche mène alors à { $gain } et celui de Droite à { $loss }. La taxe les ramène tous deux à { $mean } : c’est la moyenne.
step-options =
    { $who } peut jouer vers { $list }. { $count ->
        [1] La meilleure option est { $best }.
       *[other] Les meilleures options sont { $best }, et aucune ne l’emporte sur une autre.
    }
step-options-none = { $who } n’a aucun coup.
step-after-cut = Couper l’arête { $edge } laisse `{ $drawing }`.
step-after-cut-value = Ce qui reste vaut { $value }, donc son issue est { $letter } : { $meaning }.
step-after-cut-outcome = L’issue de ce qui reste est { $letter } : { $meaning }.

## The start and end of a reduction

trace-truncated = La trace s’arrête ici ; les autres étapes sont du même genre.
trace-result = La valeur est { $value }, donc l’issue est { $letter } : { $meaning }.
trace-outcome = L’issue est { $letter } : { $meaning }.
trace-wins-without-cut = { $who } n’a aucune coupe, et gagne donc en commençant.
trace-misere-cut = L’adversaire doit alors couper, et perd quelle que soit sa coupe.
trace-no-winning-cut = Il n’y a pas de coup gagnant : quoi que coupe le premier joueur, le second a une réponse gagnante.
trace-cut-not-found = Le budget de calcul s’est épuisé avant de trouver un coup gagnant.
trace-cut-leaving = { $who } gagne en coupant l’arête { $edge }, ce qui laisse `{ $drawing }`.
trace-cut = { $who } gagne en coupant l’arête { $edge }.
trace-cut-changes-part = Cette partie passe de { $before } à { $after } et les autres valent ensemble { $others }, donc le tout vaut { $leaves }.
trace-cut-leaves-value = Ce qui reste vaut { $leaves }.
trace-positive = C’est positif, donc Gauche gagne quoi que fasse Droite.
trace-negative = C’est négatif, donc Droite gagne quoi que fasse Gauche.
trace-zero = L’adversaire doit alors jouer à partir de 0, et perd.
trace-position = Position : { $written }
explain-note = La partie traitée à chaque étape est surlignée. Les numéros d’arêtes sont ceux du dessin ci-dessus.
explain-title = Hackenbush, pas à pas
explain-cut-caption = { $who } coupe l’arête { $edge }
explain-who-wins = Qui gagne

## Worksheets and keys

sheet-solution = Solution
sheet-name = Nom :
sheet-key-title = { $title } (corrigé)
sheet-rules = Chacun son tour coupe une arête, et tout ce qui n’est plus relié au sol tombe. { $rules } Total : { $total }.
sheet-mixed-rules = Qui ne peut plus couper perd, sauf si l’exercice donne une autre règle.
sheet-typing = Comment saisir vos réponses
sheet-no-cut = aucun
sheet-model-answer = Une réponse possible :
sheet-winning-cuts = Coupes gagnantes :
sheet-best-cuts = Meilleures coupes :
sheet-answer = Réponse :
sheet-undecided-title = Non résolu
sheet-undecided = Les réponses sont prouvées, mais le budget de calcul s’est épuisé avant la fin de la réduction.
figure-too-large = Trop grand pour être dessiné ici ({ $edges } arêtes).
figure-versus-plus = H est ce dessin plus { $value }
legend-blue = bleu : Gauche coupe
legend-red = rouge : Droite coupe
legend-green = vert : chacun peut couper
legend-solid = Un trait plein
legend-dashed = Un trait en tirets
legend-hollow = Un trait creux

## A student's page of feedback

page-absent = Rien n’a été rendu.
page-late = Rendu après la date limite.
page-pending = Ce total peut encore monter. Réponses à corriger à la main : { $pending }.
page-your-answer = Votre réponse :
page-your-drawing = Votre dessin
page-target = L’objectif
page-model = Une réponse possible
verdict-overridden = Corrigé à la main
verdict-correct = Tous les points
verdict-unsimplified = Non simplifié
verdict-partial = En partie juste
verdict-wrong = Faux
verdict-blank = Vide
verdict-unreadable = Illisible
verdict-review = À corriger

## The class report

report-points = Points
report-question = Question
report-title = { $title } — bilan de la classe
report-handed-in = Copies rendues : { $students }.
report-averages = Sur { $max } : moyenne { $mean } ; médiane { $median } ; minimum { $lowest } ; maximum { $highest }.
report-absent = Absents, hors de ces chiffres : { $absent }.
report-pending = Réponses à relire, qui ne comptent pas encore : { $pending }.
report-band = de { $from } à moins de { $to }
report-students = Copies
report-scores = Notes
report-percent = { $percent } %
report-correct = Réponses justes
report-success = Réussite par question
report-no-wrong-answers = Aucune réponse fausse.
report-wrong-answers = Erreurs les plus fréquentes

## The alternative text of a picture

picture-empty = Le sol nu, sans arête.
picture-summary = Un dessin de Hackenbush avec { $counts }.
picture-infinite = Un dessin de Hackenbush infini, qui s’écrit { $drawing }. Trois points marquent un chemin qui se répète sans fin.
picture-highlighted = En surbrillance : { $edges }.
picture-cut = L’arête { $edge } est coupée.
picture-edge-count =
    { $count ->
        [1] 1 arête { $colour }
       *[other] { $count } arêtes { $colour }
    }
picture-blue =
    { $count ->
        [1] bleue
       *[other] bleues
    }
picture-red =
    { $count ->
        [1] rouge
       *[other] rouges
    }
picture-green =
    { $count ->
        [1] verte
       *[other] vertes
    }
picture-from-ground = du sol
picture-from = de { $at }
picture-to-ground = au sol
picture-to = à { $at }
picture-edge = L’arête { $first }, { $colour }, va { $from } { $to }.
picture-path = Les arêtes { $first } à { $last }, { $colour }, forment un chemin { $from } { $to }.
