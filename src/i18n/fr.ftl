### What students read, in French. en.ftl has the notes on each message.
### Text for pages has a no-break space before `:`, `;`, `?` and `%`.

## Lists, numbers and the words of the game

list-and = { $others } et { $last }
list-or = ou
list-semicolon = { " " };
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
rules-normal = Le joueur qui ne peut plus couper a perdu.
rules-childish = On joue au Hackenbush enfantin (Childish) : on ne peut couper une arête bleue ou rouge que si aucune autre ne tombe. Les arêtes vertes se coupent comme d’habitude, et le joueur qui ne peut plus couper a perdu.
rules-misere = On joue en version misère : le joueur qui ne peut plus couper a gagné, donc celui qui fait la dernière coupe perd.
first-player = Le premier joueur
second-player = Le second joueur
outcome-left = Gauche gagne, quel que soit le joueur qui commence
outcome-right = Droite gagne, quel que soit le joueur qui commence
outcome-next = le premier joueur gagne
outcome-previous = le second joueur gagne

## Questions as a sheet asks them. Each kind of question has `ask-` and its key.

ask-left-move = Gauche commence. Quelle arête faut-il couper pour gagner ?
ask-right-move = Droite commence. Quelle arête faut-il couper pour gagner ?
ask-value = Quelle est la valeur de la position ?
ask-nim = Quel est le nombre de Grundy de la position ?
ask-outcome = Qui gagne : Gauche, Droite, le premier joueur ou le second ?
ask-move = Vous commencez. Quelle arête faut-il couper pour gagner ?
ask-compare = Comparez G à H : `<`, `=`, `>` ou `||` ?
ask-weight = Quel est son poids atomique ?
ask-options = Quelles valeurs chaque joueur peut-il atteindre en un coup ?
ask-birthday = Quel jour naît sa forme canonique ? (0 naît au jour 0.)
ask-left-stop = Quel est son arrêt gauche ?
ask-right-stop = Quel est son arrêt droit ?
ask-mean = Quelle est sa valeur moyenne ?
ask-temperature = Quelle est sa température ? (Pour un nombre, c’est -1 divisé par le dénominateur.)
ask-steps = Calculez la valeur de la position, en détaillant les étapes.
ask-essay = Répondez en quelques phrases.
question-green-outcome = Qui gagne : le premier joueur ou le second ?
question-game-value = Que vaut ce jeu, sous sa forme la plus simple ?
question-game-steps = Simplifiez ce jeu, en détaillant les étapes.
question-best-cut = { $who } commence. Quelle est la meilleure coupe, qu’elle gagne ou non ?
question-best-green-cut = Vous commencez. Quelle est la meilleure coupe, qu’elle gagne ou non ?
question-about-g = Considérez G.
question-after = Coupez l’arête { $edge }, et considérez ce qui reste.
demand-every-best-cut = S’il y en a plusieurs, donnez-les toutes. Écrivez `aucune` s’il n’y a pas de coupe.
demand-one-best-cut = Donnez un numéro d’arête, ou écrivez `aucune` s’il n’y a pas de coupe.
demand-options = Écrivez `{ "{" }Gauche|Droite{ "}" }`, avec des virgules entre les valeurs. Donnez au moins les meilleures.
demand-every-cut = Donnez toutes les arêtes gagnantes, ou écrivez `aucune`.
demand-one-cut = Donnez son numéro, ou écrivez `aucune`.
demand-steps = Montrez au moins { $steps } étapes intermédiaires.
build-outcome = Dessinez une position où { $meaning }.
build-value = Dessinez une position qui vaut `{ $value }`.
build-added-outcome = Dessinez une position à placer à côté de celle-ci, pour que dans leur somme { $meaning }. Ne donnez que ce que vous ajoutez.
build-added-value = Dessinez une position à placer à côté de celle-ci, pour que leur somme vaille `{ $value }`. Ne donnez que ce que vous ajoutez.
build-not-stalk = Le dessin ne doit pas être une simple tige.
build-not-tree = Le dessin ne doit être ni une simple tige, ni un seul arbre.
build-not-connected = Le dessin doit avoir plusieurs parties, qui ne se touchent qu’au sol.
build-required-colours = Il faut utiliser le { $names }.
build-stalk = Le dessin doit être une seule tige.
build-tree = Le dessin doit être un seul arbre.
build-connected = Le dessin doit être d’un seul tenant, sans compter le sol.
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
typing-outcome = Qui gagne : `Gauche`, `Droite`, `le premier joueur` ou `le second joueur`. Les lettres `L`, `R`, `N` et `P` ont le même sens.
typing-cuts = Coupes : le numéro inscrit près de l’arête ; plusieurs s’écrivent `21, 24-26` ; `aucune` si aucune coupe ne gagne.
typing-comparison = Comparaisons : `<`, `=` ou `>`, ou bien `||` si G et H sont incomparables.
typing-drawing = Dessins, en partant du sol : `b`, `r` et `g` sont une arête bleue, rouge et verte ; `g9` fait neuf arêtes vertes ; `r (g, b7)` est une fourche ; `g boucle(r5)` porte un cycle ; `b6 sol` est une arche ; `+` place des dessins côte à côte.
typing-infinite = Tiges infinies : `...` répète sans fin la dernière arête, ou un chemin entre crochets, comme dans `r5 b...` et `[rrrb]...` ; on peut en poser d’autres au-dessus. ω s’écrit `w`, comme dans `5w - 7/9 + 3/w`.
typing-working = Étapes : reliez dessins et valeurs par `=`. Dans une position verte, les entiers sont des hauteurs de tiges et `xor` est la somme de Nim : `g8 (g9, g) = 8 + (9 xor 1) = 16`.
hint-value = Écrivez seulement la valeur : un nombre ou une fraction, des flèches, un nimber ou une forme entre accolades.
hint-options = Écrivez les options de Gauche, une barre, puis celles de Droite, le tout entre accolades.
hint-nim = Écrivez un seul nombre entier.
hint-outcome = Dites qui gagne : Gauche, Droite, le premier joueur ou le second.
hint-cuts = Écrivez des numéros d’arêtes séparés par des virgules, ou `aucune` si aucune coupe ne gagne.
hint-comparison = Écrivez `<`, `=`, `>` ou `||`.
hint-drawing = Écrivez les arêtes depuis le sol avec b, r et g, et les branches entre parenthèses.
hint-working = Écrivez chaque calcul avec `=`, et terminez par la valeur.

## Feedback on one answer. It never states the right answer.

feedback-long-number = un très long nombre
preview-reads-as = Réponse lue : { $claim }.
preview-several = Vous proposez { $claims }. Donnez une seule réponse.
preview-working = Calcul lu, avec pour résultat { $result }.
preview-no-result = Nous ne trouvons pas encore de résultat dans ce calcul.
preview-long-working = Ce calcul est trop long pour être lu ici ; il est gardé tel quel.
feedback-correct = C’est juste.
feedback-blank = Pas de réponse.
feedback-essay = Votre professeur corrigera cette réponse.
feedback-too-large = Cette réponse est trop volumineuse pour être corrigée automatiquement : votre professeur la relira.
feedback-too-hard = Cette réponse est trop longue à vérifier automatiquement : votre professeur la relira.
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
feedback-unreadable = Nous n’arrivons pas à lire cette réponse à partir du caractère { $character }{ $place } : { $problem }. { $hint }
feedback-no-answer = Cela ne répond pas à la question. { $hint }
feedback-doubt = { $why } Votre professeur la relira.
feedback-taken-as = Nous avons compris votre réponse ainsi : { $claim }.
feedback-hedge = Vous proposez { $claims }, et tout n’est pas juste. Donnez une seule réponse.
feedback-only-denial = Vous dites ce que la réponse n’est pas. Dites ce qu’elle est.
feedback-no-draws = Il n’y a pas de match nul au Hackenbush : la partie finit quand un joueur ne peut plus couper.
feedback-no-reading-is-right = La réponse peut se lire de plusieurs façons, et aucune n’est juste.
feedback-not-dyadic = Aucune position finie n’a cette valeur : le dénominateur d’une fraction est toujours une puissance de deux.
feedback-drawing-for-value = Vous donnez un dessin, alors que la question demande une valeur.
feedback-unsimplified = La valeur est juste, mais le calcul n’est pas terminé : écrivez-la sous sa forme la plus simple.
feedback-copied-game = Vous avez recopié l’énoncé. Écrivez ce jeu sous sa forme la plus simple.
feedback-value-for-options = Vous donnez une seule valeur, alors que la question demande les options de chaque joueur.
feedback-not-an-option = { $who } n’a aucun coup qui mène à { $value }.
feedback-best-option-missing = Il manque l’une des meilleures options de { $who }.
feedback-unsimplified-options = Ce sont les bonnes options, mais écrivez chacune comme une valeur, sous sa forme la plus simple.
feedback-colours-swapped = Les couleurs semblent inversées : le bleu est la couleur de Gauche et compte en plus, le rouge est celle de Droite et compte en moins.
feedback-star-missing = Il manque une étoile : une arête verte est un coup pour chacun des deux joueurs.
feedback-star-too-many = Vérifiez l’étoile : deux étoiles s’annulent.
feedback-stalks-added = Vous semblez avoir additionné les hauteurs comme des nombres ordinaires. Il faut leur somme de Nim : en binaire, sans retenue.
feedback-edges-counted = C’est le nombre d’arêtes bleues moins le nombre d’arêtes rouges. Or une arête posée sur l’autre couleur peut tomber : elle compte donc moins.
feedback-mean-taken = C’est la moyenne des meilleures options ; la valeur est le nombre le plus simple entre elles.
feedback-next-and-previous-swapped = Le premier joueur gagne (N) si une coupe laisse une position perdante pour l’adversaire. Sinon, c’est le second qui gagne (P).
feedback-sides-swapped = Les côtés ou les couleurs sont peut-être inversés : une position est plus grande quand Gauche, qui coupe le bleu, la préfère.
feedback-equal-is-not-confused = Jouez la différence : les deux sont égales si le second joueur la gagne, et incomparables si c’est le premier.
feedback-value-for-weight = C’est la valeur de la position ; la question demande son poids atomique.
feedback-normal-not-childish = Votre réponse serait juste avec la règle normale. Ici, une arête bleue ou rouge ne se coupe que si rien d’autre ne tombe.
feedback-normal-not-misere = Votre réponse serait juste en jeu normal. En misère, le joueur qui ne peut plus couper gagne.
feedback-winners-swapped = Cela échange les gagnants du jeu normal, mais la misère n’est pas si simple : les deux joueurs changent de stratégie.
feedback-before-the-cut = C’est juste pour la position entière, mais la question porte sur ce qui reste après la coupe.
feedback-fallen-edges-kept = Vous semblez avoir gardé les arêtes qui ne sont plus reliées au sol. Elles tombent avec la coupe.
feedback-option-for-value = C’est l’une des options. Un nombre n’est la valeur que s’il est strictement entre elles.
feedback-number-for-non-number = Ce jeu n’est pas un nombre : aucun nombre ne se place entre ses options.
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
feedback-position-forgotten = Votre dessin conviendrait seul, mais la question porte sur sa somme avec la position donnée.
feedback-truncated = C’est la valeur des premières arêtes, mais la tige continue sans fin.
feedback-infinitesimal-missed = Une limite ne voit pas l’infiniment petit : demandez-vous si la position vaut exactement cela, ou un peu plus, ou un peu moins.
feedback-finite-part-missed = Dans les jeux, un nombre fini compte encore à côté d’un nombre infini.
feedback-no-such-edge = Il n’y a pas d’arête { $edge } : le dessin en compte { $edges }.
feedback-not-their-edge = L’arête { $edge } ne peut être coupée que par { $owner }.
feedback-cut-loses-to-reply = Si vous coupez l’arête { $edge }, votre adversaire gagne en coupant l’arête { $reply }.
feedback-cut-loses = Si vous coupez l’arête { $edge }, vous perdez.
feedback-holds-others-up = L’arête { $edge } en porte d’autres : la règle enfantine interdit de la couper.
feedback-cut-is-beaten = Il y a une meilleure coupe que l’arête { $edge }.
feedback-winning-cut-is-beaten = Couper l’arête { $edge } fait gagner, mais il y a une meilleure coupe.
feedback-some-cut-is-best = Vous répondez qu’il n’y a pas de meilleure coupe, mais il y en a une. Elle n’est pas forcément gagnante.
feedback-one-cut-right = L’arête { $list } convient.
feedback-one-cut-wrong = L’arête { $list } ne convient pas.
feedback-read-best-cuts =
    { $hits ->
        [0] Aucune des coupes que vous donnez ({ $list }) n’est la meilleure.
        [1] Parmi les coupes que vous donnez ({ $list }), 1 sur { $count } fait partie des meilleures.
       *[other] Parmi les coupes que vous donnez ({ $list }), { $hits } sur { $count } font partie des meilleures.
    }
feedback-best-cuts-missing = La question demande toutes les meilleures coupes, et il en manque au moins une.
feedback-some-cut-wins = Vous répondez qu’aucune coupe ne gagne, mais il y a bien une coupe gagnante.
feedback-read-cuts =
    { $hits ->
        [0] Aucune des coupes que vous donnez ({ $list }) ne gagne.
        [1] Parmi les coupes que vous donnez ({ $list }), 1 sur { $count } est gagnante.
       *[other] Parmi les coupes que vous donnez ({ $list }), { $hits } sur { $count } sont gagnantes.
    }
feedback-cuts-missing = La question demande toutes les coupes gagnantes, et il en manque au moins une.
feedback-value-for-drawing = Vous donnez une valeur, alors que la question demande un dessin.
feedback-drawing-value = de valeur { $value }
feedback-drawing-outcome = où { $meaning }
feedback-drawing-edges =
    { $edges ->
        [1] un dessin de 1 arête
       *[other] un dessin de { $edges } arêtes
    }
feedback-drawing-infinite = un dessin infini
feedback-sum-misses-target = Votre réponse est { $drawing }. Sa somme avec la position donnée n’est pas celle qu’on demande.
feedback-misses-target = Votre réponse est { $drawing } : ce n’est pas ce qu’on demande.
feedback-meets-target = Votre dessin atteint l’objectif, mais ne respecte pas toutes les conditions.
feedback-too-many-edges =
    { $edges ->
        [1] Il a 1 arête, alors qu’il en faut au plus { $most }.
       *[other] Il a { $edges } arêtes, alors qu’il en faut au plus { $most }.
    }
feedback-too-few-edges =
    { $edges ->
        [0] Il n’a aucune arête, alors qu’il en faut au moins { $least }.
        [1] Il n’a qu’une arête, alors qu’il en faut au moins { $least }.
       *[other] Il n’a que { $edges } arêtes, alors qu’il en faut au moins { $least }.
    }
feedback-too-few-cycles =
    { $cycles ->
        [0] Il n’a aucun cycle, alors qu’il en faut au moins { $least }.
        [1] Il n’a qu’un cycle, alors qu’il en faut au moins { $least }.
       *[other] Il n’a que { $cycles } cycles, alors qu’il en faut au moins { $least }.
    }
feedback-forbidden-colour = Il contient du { $colour }, ce qui n’est pas permis.
feedback-missing-colour = Il doit contenir du { $colour }.
feedback-wrong-shape-stalk = Il faut une seule tige, sans branche ni cycle.
feedback-wrong-shape-tree = Il faut un seul arbre, avec un seul pied et sans cycle.
feedback-wrong-shape-connected = Il doit rester d’un seul tenant quand on retire le sol.
feedback-false-equals = La première erreur est ici : { $before } n’est pas égal à { $after }.
feedback-not-dyadic-link = La première erreur est dans { $link } : aucune position ne vaut une fraction dont le dénominateur n’est pas une puissance de deux.
feedback-wrong-end = Le calcul se termine par { $last }, qui n’est pas la valeur de la position.
feedback-right-end = Le calcul se termine par la bonne valeur.
feedback-only-the-question = Le calcul s’arrête à l’énoncé : réduisez la position jusqu’à sa valeur.
feedback-unfinished-end = Le calcul s’arrête à { $last }, avant la forme la plus simple de la valeur.
feedback-no-middle =
    { $least ->
        [1] Détaillez votre calcul : il n’y a aucune étape entre l’énoncé et le résultat.
       *[other] Détaillez davantage : on demande { $least } étapes entre l’énoncé et le résultat, et vous en donnez { $found }.
    }
feedback-wrong-step = La première étape qui ne correspond pas à la position est { $step }.
feedback-wrong-total = L’erreur est dans la dernière étape : vérifiez comment les parties, et le tronc s’il y en a un, donnent le total.
feedback-followed-through = Le reste de la méthode est correct, et a été noté à partir de vos propres résultats.
feedback-no-method = Aucune étape ne montre comment cette valeur découle de la position : évaluez ses éléments, puis combinez-les.
feedback-parts-missing = Les étapes laissent de côté une partie de la position : montrez le calcul de chaque fourche, cycle et somme.
feedback-too-few-steps = Détaillez davantage : on demande { $least } étapes, et vous en donnez { $found }.
feedback-summary =
    { $steps ->
        [1] se termine par { $result }, avec 1 étape que nous rattachons à la position
       *[other] se termine par { $result }, avec { $steps } étapes que nous rattachons à la position
    }
feedback-read-as = Vous répondez { $reading } : ce n’est pas la bonne réponse.

## Why an answer goes to review

doubt-unknown-word = Nous ne connaissons pas le mot { $word }, qui pourrait changer le sens de la réponse.
doubt-qualified = Avec { $word }, la réponse ne dit peut-être pas ce qu’elle semble dire.
doubt-denial = La réponse nie quelque chose, et ce qu’elle affirme n’est pas clair.
doubt-condition = La réponse dépend d’une condition.
doubt-conflict = La réponse dit plusieurs choses, et on ne sait pas laquelle retenir.
doubt-two-readings = La réponse peut se lire de deux façons.
doubt-winning-position = Une « position gagnante » désigne N dans certains livres et P dans d’autres. Précisez qui gagne : le premier joueur ou le second.
doubt-no-claim = Nous n’avons pas trouvé de réponse nette à la question dans ce texte.
doubt-description = La réponse décrit quelque chose avec des mots, et dit peut-être plus que ce qui a été lu.
doubt-rounded = La réponse est un nombre décimal, peut-être arrondi.
doubt-unknown-form = La réponse est peut-être écrite d’une façon que nous ne savons pas lire.
doubt-whole-sum = Le dessin comprend peut-être la position donnée en plus de la partie à ajouter.
doubt-too-long = La réponse est trop longue pour être corrigée automatiquement.
doubt-unplaced-steps = Nous n’avons pas su à quelle partie de la position se rapporte un passage du calcul.
doubt-several-slips = Le calcul suit une méthode, mais contient plusieurs erreurs.
doubt-slip-or-method = Des branches sont additionnées comme des nombres ordinaires : étourderie ou erreur de méthode.
doubt-suspect-step = L’étape { $step } semble fausse, mais elle a peut-être été mal lue.

## Grading a class

grade-absent = Rien n’a été rendu.
grade-no-variant = Aucune feuille n’est enregistrée pour cet identifiant : les réponses seront relues.
grade-other-version = On ne sait pas avec certitude quelle version de cette question a été posée. La réponse sera relue.
grade-shifted-cells = Cette ligne a trop de cellules : ses réponses sont peut-être décalées. Elle sera relue.
grade-unreadable-file = Aucune réponse n’a pu être lue dans le fichier rendu. Il sera relu.
grade-swallowed-rows = Un guillemet égaré a joint cette ligne à d’autres. Elle sera relue.
grade-unfinished = Cette tentative n’a jamais été envoyée. Elle sera relue.
grade-uncertain-student = On ne sait pas si cette tentative et une autre sont de la même personne. Elle sera relue.
grade-deleted = La plateforme a peut-être effacé cette réponse du fichier téléchargé. Elle sera relue.
grade-uncertain-answer = Le fichier téléchargé ne montre pas avec certitude la réponse donnée ici. Elle sera relue.
grade-attachment = Cette réponse contient une image ou un fichier. Elle sera relue.
grade-altered = La plateforme a peut-être tronqué cette réponse, ou perdu sa mise en forme. Elle sera relue.
grade-footer = Les dernières lignes ne font peut-être pas partie de cette réponse. Elle sera relue.
grade-overridden = Noté par votre professeur.
spreadsheet-error = Un tableur a remplacé cette réponse par { $shown }. Elle sera relue.
spreadsheet-date = Un tableur a fait de cette réponse une date, { $shown } ; elle a été saisie { $typed }.
spreadsheet-date-review = { $story } Elle sera relue.
spreadsheet-date-wrong = { $story } Aucune de ces lectures n’est juste.
answer-any-cut = l’une des arêtes { $list }
answer-no-cut = « aucune coupe »
answer-outcome = « { $meaning } » ({ $letter })
reveal-model = Une réponse possible : { $stated }
reveal-answer = Réponse attendue : { $stated }.
gradescope-your-answer = Votre réponse : { $answer }
gradescope-nothing-found = Aucune réponse n’a été trouvée. Rendez un fichier de texte brut avec une ligne par question, comme `{ $id }: RÉPONSE`.
gradescope-blank = pas de réponse
gradescope-read = lue
gradescope-marks-later = Les notes apparaîtront à leur publication.

## The steps of a reduction

step-title-ground-merge = Le sol est un seul sommet
step-title-fusion = Principe de fusion
step-title-loop-to-edge = Une boucle vaut une arête
step-title-pairs-cancel = Les tiges égales s’annulent
step-title-branches = Somme de Nim des branches
step-title-nim-sum = Somme de Nim des tiges
step-title-bamboo = Tige de bambou
step-title-stalk = Règle des tiges
step-title-sum-on-ground = Somme des composantes
step-title-sum-of-branches = Somme des branches
step-title-ordinal-sum = Somme ordinale
step-title-count = Cycles d’une seule couleur
step-title-mountain = Montagne et jungle
step-title-simplest-number = Règle de simplicité
step-title-search = Valeur d’après les options
step-title-rules = La règle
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
step-title-after-cut = On coupe l’arête { $edge }
step-title-childish-stalks = Les tiges, de bas en haut
step-title-misere-search = On suit le jeu
step-title-mirror = Les opposés s’annulent
step-title-mountain-value = Qui mène sur la montagne
step-title-weight = Poids atomique
step-title-flowers = On compte les fleurs
step-title-two-ahead = Règle des deux longueurs d’avance
step-title-remote-star = L’étoile lointaine
step-title-too-close = Personne n’a deux longueurs d’avance
step-title-cuts = Ce que laisse chaque coupe
step-title-best-cuts = La meilleure coupe
step-title-winning-cut = Trouver la coupe gagnante
step-title-difference = On joue la différence
step-title-comparison = Comparaison
step-title-needed = Ce qu’il faut obtenir
step-title-goal = Ce que demande l’objectif
step-title-plan = Trouver un dessin
step-title-model = Un dessin qui respecte les conditions
step-title-result = Résultat
step-label-whole = position entière
step-label-after-cut = sans l’arête { $edge }
step-label-normal-play = comme en jeu normal
step-label-model = vérification
step-edges =
    { $count ->
        [1] arête { $list }
       *[other] arêtes { $list }
    }
step-item = { $edges } : { $text }
step-ground-merge = Le sol compte comme un seul sommet : un chemin qui part du sol et y revient est donc un cycle.
step-fusion-principle = On peut fusionner les sommets d’un cycle vert sans changer la valeur.
step-fusion = Les arêtes { $list } sont sur des cycles : elles deviennent { $loops } boucles.
step-fusion-carries = Ce qu’elles portaient se retrouve à côté des boucles.
step-loop-to-edge = Une boucle verte vaut une simple arête : on la coupe une seule fois, et elle ne porte rien.
step-loops-leave =
    { $left ->
        [0] { $loops } boucles ne laissent rien
       *[other] { $loops } boucles laissent une arête
    }
step-loops-cancel = Les boucles d’un même sommet s’annulent deux à deux : { $list }.
step-pairs-principle = Deux tiges égales sur un même sommet s’annulent, car toute coupe dans l’une peut être copiée dans l’autre.
step-pairs-of-height =
    { $count ->
        [1] une paire de hauteur { $height }
       *[other] { $count } paires de hauteur { $height }
    }
step-pairs-cancel = On retire { $list }.
step-branches = Les branches d’une fourche se remplacent par une seule tige, dont la hauteur est la somme de Nim des leurs (principe des deux-points). Cette tige prolonge celle du dessous. On commence par le haut :
step-fork-on-trunk = { $sum }, ce qui fait avec le tronc { $trunk } + { $total } = { $height }
step-branches-again =
    { $count ->
        [1] On fait de même à la fourche suivante :
       *[other] On fait de même aux fourches suivantes :
    }
step-nim-sum = Chaque tige est un tas de Nim, et celle de hauteur n vaut *n. Pour les ajouter, on écrit les hauteurs en binaire, et on additionne chaque colonne sans retenue : { $terms } = { $sum }.
step-bamboo = Une tige verte de hauteur { $height } peut être ramenée à toute hauteur plus petite, comme un tas de Nim : elle vaut { $value }.
step-bamboo-left = Il ne reste qu’une tige, de hauteur { $height }, qui vaut { $value }.
step-green-top = Des arêtes vertes posées sur une tige bleue et rouge ajoutent simplement leur propre valeur.
step-one-colour-stalks = Dans une tige d’une seule couleur, chaque arête est un coup d’avance. Le bleu compte en plus, et le rouge en moins :
step-stalks = Le bleu compte en plus, et le rouge en moins. Depuis le pied d’une tige, chaque arête compte 1 jusqu’au premier changement de couleur, puis moitié moins que la précédente :
step-stalks-again = On applique de nouveau la règle des tiges :
step-long-stalk = la tige de { $count } arêtes
step-sum-of-branches = Les branches d’une fourche s’additionnent. Seule leur somme compte pour les arêtes du dessous (principe des deux-points) : on peut les remplacer par tout dessin de même valeur.
step-sum-of-branches-again =
    { $count ->
        [1] On additionne les branches de la fourche suivante :
       *[other] On additionne les branches des fourches suivantes :
    }
step-fork-removed = { $sum } : on retire ces branches
step-fork-replaced = { $sum }, soit la tige `{ $stalk }`
step-count = Si un seul joueur peut couper un cycle et ce qu’il porte, chacune de ces arêtes lui donne un coup d’avance :
step-count-item = { $edges }, pour { $owner } : { $value }
step-count-replaced = Une tige de même valeur peut les remplacer.
step-try-cuts = On essaie chaque coupe, et on évalue ce qui reste :
step-try-cuts-of-part = On isole une partie du dessin ({ $edges }). On essaie chaque coupe, et on évalue ce qui reste :
step-try-cuts-to-win = C’est ensuite à l’adversaire de jouer : une coupe gagne donc si elle laisse 0, ou une valeur favorable à celui qui l’a faite.
step-cut-leaves = { $who } coupe l’arête { $list } : il reste { $leaves }
step-no-cut = { $who } n’a aucune coupe
step-other-cuts-worse = { $who } fait moins bien avec toute autre coupe
step-keep-best = On garde les meilleures options : les plus grandes pour Gauche, les plus petites pour Droite.
step-ordinal-sum = On regarde une partie du dessin ({ $edges }). Son tronc seul vaut { $base }, et ce qu’il porte vaut { $load }. Couper le tronc fait tout tomber : c’est une somme ordinale, { $sum }.
step-mountain-and-jungle = On regarde une partie du dessin ({ $edges }). Sa montagne, faite des arêtes reliées à son pied par un chemin bleu et rouge, vaut { $number }. Les autres arêtes, posées au sol, valent { $jungle }. On additionne : { $sum } = { $value }.
step-searched = Une partie du dessin ({ $edges }) a trop de variantes pour un calcul à la main. Une recherche par ordinateur montre qu’elle vaut { $value }.
step-alike =
    { $count ->
        [1] Une autre partie a la même forme et la même valeur : { $list }.
       *[other] D’autres parties ont la même forme et la même valeur : { $list }.
    }
step-part-removed = On peut donc retirer cette partie.
step-part-replaced = La tige `{ $stalk }` a la même valeur, et peut la remplacer.
step-sum-of-stars = Les étoiles s’ajoutent par la somme de Nim : deux étoiles égales s’annulent.
step-sum-of-games = Pour calculer une telle somme, on fait jouer chaque joueur dans un seul terme à la fois, puis on simplifie.
step-mirror = Deux composantes identiques à l’échange près du bleu et du rouge ont pour somme 0, car le second joueur copie chaque coupe dans l’autre composante. On peut donc retirer :
step-mirror-pair = { $first } et { $second }
step-mountain = Les arêtes reliées au sol par un chemin bleu et rouge forment la montagne ({ $edges }). Le reste est la jungle : elle repose sur des arêtes vertes, et ne vaut qu’un infinitésimal. On évalue donc d’abord la montagne.
step-mountain-decides = La montagne vaut { $number }, et aucune jungle ne peut compenser cela : { $meaning }.
step-mountain-level = La montagne vaut 0 : c’est la jungle qui décide. On aplatit la montagne, et on pose la jungle au sol.
step-flowers = Une fleur est une tige verte portant des pétales bleus ou rouges. Quelle que soit sa taille, une fleur bleue a pour poids atomique 1, et une rouge -1. Ici Gauche en a { $blue }, et Droite { $red } :
step-mixed-flowers = (Une fleur des deux couleurs revient au joueur qui gagnerait sa corolle seule.)
step-weight-of-ups = Le poids atomique compte les flèches vers le haut, moins celles vers le bas. Les étoiles ne pèsent rien.
step-weight-calculus = Pour peser un jeu à partir de ses options, on retire 2 aux poids de celles de Gauche, et on ajoute 2 aux poids de celles de Droite. Si des entiers sont compris entre les résultats, on choisit en comparant le jeu à une étoile lointaine.
step-weight-blue-flower = une fleur bleue, de poids { $weight }
step-weight-red-flower = une fleur rouge, de poids { $weight }
step-weight-green = tout en vert, de valeur { $value }, donc de poids 0
step-weight-ups = la valeur { $value } a pour poids { $weight }
step-weight-options =
    les meilleurs poids sont { $weights }, d’où { $shifted } ; { $star ->
        [L] le jeu dépasse une étoile lointaine, donc on prend le plus grand entier possible, { $weight }
        [R] le jeu est inférieur à une étoile lointaine, donc on prend le plus petit entier possible, { $weight }
        [none] c’est le poids { $weight }
       *[other] le jeu est incomparable à une étoile lointaine, donc le poids est { $weight }
    }
step-weights-add = Les poids atomiques s’additionnent : { $terms } = { $total }.
step-two-ahead = { $who } a au moins deux longueurs d’avance en poids atomique, ce qui suffit pour gagner quel que soit le joueur qui commence.
step-remote-star = Les composantes vertes valent { $star }. Aucune coupe dans les tiges des fleurs ne permet de l’égaler : c’est une étoile lointaine.
step-remote-star-ahead = Avec une étoile lointaine, une seule fleur d’avance suffit : { $who } gagne quel que soit le joueur qui commence.
step-remote-star-level = Avec une étoile lointaine et autant de fleurs de chaque côté, celui qui commence gagne.
step-one-ahead = { $who } a une longueur d’avance en poids atomique, ce qui suffit pour gagner en commençant. Pour savoir ce qui arrive quand { $other } commence, il faut essayer les coupes.
step-nobody-ahead = Aucun joueur n’a une longueur d’avance en poids atomique : il faut essayer les coupes.
step-leading-bit =
    { $sum ->
        [1] Pour gagner, il faut ramener la somme de Nim à 0. Elle vaut 1 : on retire donc 1 à une composante de valeur impaire.
       *[other] Pour gagner, il faut ramener la somme de Nim à 0. Elle vaut { $sum }, soit { $binary } en binaire : son premier chiffre 1 représente { $bit }. On modifie une composante qui a un 1 à ce rang.
    }
step-part-to-change =
    { $sum ->
        [1] On prend la composante qui vaut { $value } ({ $edges }) : il faut la ramener à { $goal }.
       *[other] C’est le cas de la composante qui vaut { $value }, soit { $binary } en binaire ({ $edges }). Il faut la ramener à { $value } ⊕ { $sum } = { $goal }.
    }
step-leave-zero = Pour gagner, il faut laisser une position qui vaut 0.
step-trunk = Son tronc ({ $edges }) compte { $height } : ce qu’il porte doit donc valoir { $goal } - { $height } = { $rest }.
step-fork = Ces branches valent pour l’instant { $sum } : l’écart est { $sum } ⊕ { $goal } = { $change }.
step-cycle-loads = La fusion place ce que porte le cycle à côté de ses boucles, comme les branches d’une fourche. Le tout vaut { $sum } et doit valoir { $goal } : l’écart est { $sum } ⊕ { $goal } = { $change }.
step-branch-to-change = On choisit une branche qui a un 1 au rang du premier 1 de { $change } ({ $edges }) : elle doit passer de { $value } à { $value } ⊕ { $change } = { $to }.
step-keep =
    { $kept ->
        [0] On la coupe donc au pied : c’est l’arête { $edge }.
        [1] On en garde donc une arête, et on coupe l’arête { $edge }.
       *[other] On en garde donc { $kept } arêtes, et on coupe l’arête { $edge }.
    }
step-cut-in-cycle = Il faut couper dans le cycle. La fusion donne la valeur, mais pas la coupe : on essaie donc chaque arête du cycle sur le vrai dessin. Si l’on coupe l’arête { $edge }, il en reste { $goal }.
step-and-so-on = En continuant ainsi vers le haut, on arrive à l’arête { $edge }.
step-sum-on-ground = Les composantes qui ne se touchent qu’au sol s’additionnent : { $terms } = { $total }.

## The steps for other rule sets, infinite stalks, games in braces and further questions

step-childish-stalks = Seule l’arête du haut d’une tige peut être coupée. Celui à qui elle appartient a donc une seule option, la tige du dessous, et l’autre n’en a aucune. La valeur est le nombre le plus simple qui convient :
step-childish-held =
    { $count ->
        [1] L’arête { $list } en porte d’autres : on ne peut pas encore la couper.
       *[other] Les arêtes { $list } en portent d’autres : on ne peut pas encore les couper.
    }
step-ground-count =
    { $green ->
        [0] On compte les arêtes qui touchent le sol : { $blue } en bleu et { $red } en rouge.
       *[other] On compte les arêtes qui touchent le sol : { $blue } en bleu, { $red } en rouge et { $green } en vert.
    }
step-ground-count-fewer =
    { $green ->
        [0] { $who } en a moins,
       *[other] { $who } en a moins, même en comptant les vertes,
    } et en coupe une à chaque tour. Ensuite, tout repose sur des arêtes de { $other }, qui a donc toujours une coupe. C’est { $who } qui se retrouve sans coupe, et qui gagne.
step-ground-count-level = Il y a égalité. Celui qui commence coupe à chaque tour une de ses arêtes au sol : il est le premier à ne plus pouvoir couper, et il gagne.
step-ground-count-empty = Il n’y a rien à couper, donc qui commence gagne.
step-misere-nim = Une composante verte qui a une seule arête au sol se joue comme un tas de Nim, dont la taille est son nombre de Grundy en jeu normal. On obtient ici { $heaps }.
step-misere-nim-single = Le premier joueur gagne en laissant un tas de 1, que l’adversaire devra prendre.
step-misere-nim-small = Aucun tas ne dépasse 1 : chacun en prend un à son tour. Le premier joueur gagne exactement quand le nombre de tas est pair, et il y en a ici { $count }.
step-misere-nim-large = Tant qu’un tas dépasse 1, le premier joueur gagne sauf si la somme de Nim est nulle, comme en jeu normal : { $terms } = { $sum }. Le gagnant laisse une somme de Nim nulle tant qu’il reste plusieurs grands tas. Quand il n’en reste qu’un, il le coupe de façon à laisser un nombre impair de tas de 1.
step-sprigs = Chaque composante est un brin : une tige bleue et rouge sur une seule arête verte. D’après un théorème de McKay, Milley et Nowakowski, l’issue en misère est l’issue normale de la position plus une étoile. Cette somme vaut { $value }.
step-misere-search = En misère, on ne peut pas additionner des valeurs, et aucun théorème ne règle cette position. On suit donc le jeu : un joueur gagne s’il n’a aucune coupe, ou s’il en a une après laquelle l’adversaire perd.
step-infinite-stalk = On lit `{ $stalk }` depuis le sol, un morceau infini à la fois.
step-infinite-omega = Une suite infinie d’une seule couleur donne plus de coups d’avance que tout entier. Elle compte donc { $unit } : en plus pour le bleu, en moins pour le rouge.
step-infinite-between = À cette hauteur, une suite infinie d’une seule couleur compte { $unit }, la grandeur la plus simple entre l’unité précédente et la suivante.
step-infinite-one-run = Donc `{ $edges }` donne { $term }.
step-infinite-runs = Les suites de `{ $edges }` se combinent comme les arêtes de `{ $read_as }`, qui vaut { $value } : elles donnent { $term }.
step-infinite-only-carried = Il n’y a rien au-dessus, donc le dernier morceau est seulement `{ $read_as }`.
step-infinite-carried = Avec cette arête imaginaire en dessous, `{ $edges }` devient `{ $read_as }`.
step-infinite-limit = Tronquée après une arête, deux arêtes et ainsi de suite, `{ $read_as }` vaut { $truncations }, … Ces valeurs tendent vers { $value }.
step-infinite-top = Par la règle des tiges, `{ $read_as }` vaut { $value }.
step-infinite-scaled = Mais à cette hauteur, une arête ne compte que pour { $unit } : le morceau ajoute donc { $term }.
step-infinite-one-side =
    { $side ->
        [above] À partir d’un certain rang elles restent au-dessus de { $value }, donc le morceau vaut un peu plus. Pour en tenir compte, on imagine une arête bleue sous le morceau suivant.
       *[below] À partir d’un certain rang elles restent au-dessous de { $value }, donc le morceau vaut un peu moins. Pour en tenir compte, on imagine une arête rouge sous le morceau suivant.
    }
step-infinite-together = Les morceaux font ensemble { $value }.
step-infinite-total = Les morceaux s’additionnent : { $terms } = { $value }.
step-infinite-finite-parts = Les parties finies valent ensemble { $value }.
step-infinite-replaced = Seule cette valeur compte pour les arêtes du dessous (principe des deux-points), la tige `{ $stalk }` les remplace donc.
step-infinite-branches = Les branches issues d’un même sommet s’additionnent : { $terms } = { $total }. Seule cette valeur compte pour les arêtes du dessous (principe des deux-points), la tige `{ $stalk }` les remplace donc.
step-form-dominated = Dans { $written }, chaque joueur écarte une option s’il en a une autre au moins aussi bonne. Il reste { $best }.
step-form-no-moves = Aucun joueur ne peut jouer, donc { $form } = 0.
step-form-one-sided = Un seul joueur peut jouer : la valeur est l’entier le plus proche de 0 qui soit meilleur pour lui que son option. Donc { $form } = { $value }.
step-form-integer = La valeur est le nombre le plus simple strictement compris entre les options. Si un entier convient, on prend le plus proche de 0 : { $form } = { $value }.
step-form-fraction = La valeur est le nombre le plus simple strictement compris entre les options. Aucun entier ne convient : on essaie les demis, puis les quarts, et ainsi de suite. Donc { $form } = { $value }.
step-form-number-among-games = Un nombre convient s’il est supérieur ou incomparable à chaque option de Gauche, et inférieur ou incomparable à chaque option de Droite. La valeur est le plus simple de ceux qui conviennent : { $form } = { $value }.
step-reversible =
    Le coup de { $who } vers { $option } est réversible : { $other } peut répondre par { $reply }, qui lui est au moins aussi favorable que le jeu de départ. { $count ->
        [0] De là, { $who } n’a aucun coup : l’option disparaît.
       *[other] On remplace donc l’option par les coups de { $who } à partir de là : { $list }.
    }
step-form-reversed = Après ces simplifications, { $form } = { $value }.
step-form-canonical = Aucun nombre ne se place entre les options, et aucune n’est réversible : { $form } est la forme la plus simple.
step-form-named = Aucun nombre ne se place entre les options, et ce jeu a sa propre notation : { $form } = { $value }.
step-terms = Les termes s’additionnent : { $terms } = { $total }.
step-negative = Un signe moins échange les joueurs, donc l’opposé de { $value } est { $negative }.

## The steps for further questions

step-birthday = Le jour de naissance est le plus grand nombre de coups que l’on peut enchaîner depuis la forme canonique { $value }, quels que soient les joueurs.
step-birthday-line = Une suite de coups la plus longue est { $line }.
step-birthday-result = Ce jeu naît donc au jour { $birthday }.
step-stops = Les joueurs jouent à tour de rôle leur meilleur coup, et s’arrêtent dès qu’ils atteignent un nombre :
step-stop =
    { $side ->
        [left] si Gauche commence, { $line } : l’arrêt gauche est { $stop }
       *[right] si Droite commence, { $line } : l’arrêt droit est { $stop }
    }
step-stops-number = On s’arrête dès qu’on atteint un nombre, et { $value } en est déjà un. Les deux arrêts valent donc { $value }.
step-temperature-number = Le nombre { $value } est sa propre moyenne. Jouer dans un nombre ne rapporte rien et coûte toujours : la température est donc négative. C’est -1 divisé par le dénominateur, soit { $temperature }.
step-temperature-tepid = Le jeu { $value } ne diffère du nombre { $mean } que d’un infinitésimal. Sa moyenne est donc { $mean }, et sa température est 0.
step-temperature-hot = Les arrêts de { $value } sont { $left } et { $right } : chacun veut jouer le premier. Pour refroidir le jeu, on taxe chaque coup, et on augmente la taxe jusqu’à ce que les arrêts se rejoignent.
step-cool-options = La taxe frappe aussi les coups suivants. On regarde donc d’abord les options chaudes :
step-hot-option =
    { $who } peut jouer vers { $value }, de moyenne { $mean } et de température { $temperature } ; { $state ->
        [hotter] c’est plus chaud que le jeu, donc l’adversaire répond aussitôt, et les deux taxes se compensent
       *[cooled] quand les arrêts se rejoignent, cette option est refroidie à sa moyenne
    }
step-cooled-options = Avec une taxe de { $temperature } sur les coups suivants, le meilleur coup de Gauche mène à { $gain }, et celui de Droite à { $loss }.
step-temperature-meet = Avec une taxe t sur le premier coup, Gauche obtient { $gain } - t, et Droite { $loss } + t. Les deux se rejoignent quand t vaut ({ $gap })/2 : la température est { $temperature }. Ils valent alors ({ $sum })/2 : la moyenne est { $mean }.
step-options =
    { $count ->
        [0] { $who } n’a aucun coup
       *[other] { $who } peut jouer vers { $list }
    }
step-best-options = Les options de Gauche s’écrivent avant la barre, et celles de Droite après. Les meilleures donnent { $form }.
step-best-cuts =
    { $side ->
        [left] Gauche veut la plus grande valeur.
        [right] Droite veut la plus petite valeur.
       *[either] Aucun nimber n’est meilleur qu’un autre.
    } { $count ->
        [1] La meilleure coupe est donc l’arête { $list }.
       *[other] Les meilleures coupes sont donc les arêtes { $list }.
    }
step-no-best-cut = { $who } n’a aucune coupe, donc pas de meilleure coupe.
step-confused-options = Des options incomparables comptent toutes parmi les meilleures, car aucune ne l’emporte sur une autre.
step-after-cut =
    { $count ->
        [0] On coupe l’arête { $edge }. Rien d’autre ne tombe.
        [1] On coupe l’arête { $edge }. L’arête { $list } n’est plus reliée au sol, et tombe aussi.
       *[other] On coupe l’arête { $edge }. Les arêtes { $list } ne sont plus reliées au sol, et tombent aussi.
    }
step-after-cut-leaves = Il reste `{ $drawing }`.
step-difference = Pour comparer G et H, on joue G - H. Pour le dessiner, on échange le bleu et le rouge dans H, et on le pose à côté de G :
step-compare-values = G vaut { $g }, et H vaut { $h }.
step-compare-difference = Leur différence est { $g } - { $h } = { $value }.
step-compare-sign =
    { $letter ->
        [L] G - H est donc strictement positif : G > H.
        [R] G - H est donc strictement négatif : G < H.
        [P] Le second joueur gagne donc G - H : G = H.
       *[N] Le premier joueur gagne donc G - H, et les deux jeux sont incomparables : G || H.
    }
step-needed = La position donnée vaut { $beside }. Les valeurs s’additionnent : votre dessin doit donc valoir { $difference }.
step-needed-sign =
    { $letter ->
        [L] Gauche gagne, quel que soit le joueur qui commence, exactement quand la valeur est strictement positive. Il faut donc lui donner de l’avance : des coups bleus en réserve, ou deux fleurs de plus que Droite.
        [R] Droite gagne, quel que soit le joueur qui commence, exactement quand la valeur est strictement négative. Il faut donc lui donner de l’avance : des coups rouges en réserve, ou deux fleurs de plus que Gauche.
        [P] Le second joueur gagne exactement quand la valeur est 0.
       *[N] Le premier joueur gagne exactement quand la valeur est incomparable à 0. Il faut donc ne donner d’avance à personne, et laisser un coup que chacun veut jouer, comme une arête verte.
    }
step-needed-misere = En misère, il n’y a pas de valeurs à additionner. On essaie donc les plus petits dessins, en cherchant chaque fois qui gagne.
step-plan-zero = Tout dessin s’annule avec le même dessin où le bleu et le rouge sont échangés.
step-plan-integer = Pour un entier, on donne autant de coups d’avance à un joueur : des arêtes bleues s’il est positif, rouges s’il est négatif.
step-plan-nimber = Le dessin le plus simple d’un nimber est une tige verte. Tout dessin vert qui se réduit à cette tige convient aussi.
step-plan-ups = La tige `gb` vaut une flèche vers le haut et une étoile, et `gr` une flèche vers le bas et une étoile. On en prend une par flèche. Si leurs étoiles ne donnent pas celle qu’on veut, on complète par une tige verte.
step-plan-switch = Avec cette règle, un cycle fait d’un chemin bleu et d’un chemin rouge, d’au moins deux arêtes chacun, est un jeu chaud. L’option de chaque joueur est la longueur de son chemin moins 2, en sa faveur.
step-plan-infinite = On dessine { $value } terme à terme, du plus grand au plus petit. Une suite infinie d’une seule couleur donne un nombre infini au pied d’une tige, et un infinitésimal au-dessus de l’autre couleur.
step-plan-stalk = On fait pousser une tige depuis le sol. On garde la même couleur jusqu’à atteindre ou dépasser le nombre. Ensuite, chaque arête compte moitié moins que la précédente : on ajoute du rouge si l’on est trop haut, du bleu si l’on est trop bas.
step-plan-for-ever = On n’atteint jamais { $value }, mais les couleurs finissent par se répéter sans fin.
step-plan-green-top = Une tige verte de hauteur { $green } posée dessus ajoute { $star }.
step-plan-result = Ainsi `{ $drawing }` vaut { $value }.
step-model-varies = Pour respecter les conditions de l’énoncé, on change le dessin sans changer sa valeur. On peut ajouter des composantes qui s’annulent, partager une tige en composantes de même somme, ou remplacer son sommet par des branches ou des cycles de même valeur.
step-model = Une réponse possible est `{ $drawing }`. Vérifions-la.

## The start and end of a solution

trace-truncated = Les autres étapes sont du même genre, et ne sont pas détaillées.
trace-long-values = À partir d’ici, les valeurs sont trop longues pour être écrites.
trace-value = La valeur est { $value }.
trace-grundy-number = La valeur est { $value } : le nombre de Grundy est donc { $number }.
trace-stops = Si chacun joue au mieux, le premier nombre atteint est { $left } quand Gauche commence, et { $right } quand c’est Droite.
trace-number-decides = Les étoiles et les flèches sont plus petites que tout nombre strictement positif : c’est le nombre qui décide.
trace-up-star = Une seule flèche ne suffit pas à l’emporter sur une étoile simple.
trace-ups-decide = Les flèches vers le haut favorisent Gauche, celles vers le bas Droite, et aucune étoile ne l’emporte ici sur elles.
trace-sign =
    { $letter ->
        [L] C’est strictement positif, donc { $meaning } (issue L).
        [R] C’est strictement négatif, donc { $meaning } (issue R).
        [P] Donc { $meaning } (issue P).
       *[N] C’est incomparable à 0, donc { $meaning } (issue N).
    }
trace-sign-nimber = Un nimber non nul permet toujours de jouer vers 0, donc { $meaning } (issue N).
trace-outcome = Conclusion : { $meaning } (issue { $letter }).
trace-wins-without-cut = { $who } n’a aucune coupe, et gagne donc en commençant.
trace-no-winning-cut = { $who } n’a aucune coupe gagnante : quelle que soit sa coupe, l’adversaire a une réponse gagnante.
trace-no-winning-green-cut = Aucune coupe ne gagne. Toute coupe change la valeur d’une seule composante : la somme de Nim n’est plus nulle, et l’adversaire peut la ramener à 0.
trace-cut-not-found = { $who } gagne en commençant, mais le calcul s’est arrêté avant de trouver une coupe gagnante.
trace-option = { $who } gagne en commençant, grâce au coup vers { $option }.
trace-cut-leaving =
    { $rank ->
        [best] Le mieux pour { $who } est de couper l’arête { $edge }, ce qui laisse `{ $drawing }`.
       *[any] { $who } gagne en coupant l’arête { $edge }, ce qui laisse `{ $drawing }`.
    }
trace-cut =
    { $rank ->
        [best] Le mieux pour { $who } est de couper l’arête { $edge }.
       *[any] { $who } gagne en coupant l’arête { $edge }.
    }
trace-cut-changes-part = Cette composante passe de { $before } à { $after }. Le reste vaut { $others } : la valeur devient { $sum }.
trace-cut-mountain = Les arêtes reliées au sol par un chemin bleu et rouge valent alors { $number }, ce qui l’emporte sur tout le reste. { $who } gagne donc.
trace-cut-weight = Le poids atomique vaut alors { $weight } : { $who } gagne grâce à ses deux longueurs d’avance.
trace-misere-odd-heaps = Il ne reste que des tas de 1, en nombre impair ({ $count }) : l’adversaire devra prendre le dernier.
trace-misere-zero-heaps = Il reste de grands tas, et { $terms } = 0 : l’adversaire perd.
trace-loses-by-starting =
    { $count ->
        [0] { $who } perd en commençant, faute de coupe.
       *[other] { $who } perd en commençant, car chaque coupe a une réponse gagnante :
    }
trace-replies =
    { $count ->
        [0] L’adversaire n’a alors aucune coupe.
       *[other] Chaque coupe de l’adversaire a ensuite une réponse gagnante :
    }
trace-loses-by-search = { $who } perd en commençant : une recherche par ordinateur trouve une réponse gagnante à chaque coupe.
trace-replies-searched = Une recherche par ordinateur trouve ensuite une réponse gagnante à chaque coupe de l’adversaire.
trace-replies-go-on = Chaque position qui reste se traite de la même façon.
trace-misere-fewer-feet = L’adversaire a alors davantage d’arêtes au sol, et perd.
trace-reply = à l’arête { $list }, on répond par l’arête { $edge }
trace-reply-leaving = à l’arête { $list }, on répond par l’arête { $edge } : il reste { $leaves }
trace-reply-none = après l’arête { $list }, l’autre joueur n’a plus de coupe, et c’est lui qui gagne
trace-all-cuts =
    { $count ->
        [1] Aucune autre coupe ne gagne.
       *[other] Les coupes gagnantes sont les arêtes { $list }.
    }
trace-cut-leaves-value = Ce qui reste vaut { $leaves }.
trace-positive = C’est strictement positif, donc Gauche gagne quoi que fasse Droite.
trace-negative = C’est strictement négatif, donc Droite gagne quoi que fasse Gauche.
trace-zero = L’adversaire doit alors jouer à partir de 0, et perd.
trace-position = Position : { $written }
trace-target = Objectif : { $written }
explain-note = La partie traitée à chaque étape est surlignée. Les numéros d’arêtes sont ceux du dessin ci-dessus.
explain-title = Hackenbush, pas à pas
explain-cut-caption = { $who } coupe l’arête { $edge }
explain-who-wins = Qui gagne

## Worksheets and keys

sheet-solution = Corrigé
sheet-name = Nom :
sheet-key-title = { $title } (corrigé)
sheet-rules = À tour de rôle, chaque joueur coupe une arête, et tout ce qui n’est plus relié au sol tombe. { $rules } Total : { $total }.
sheet-answers-title = { $title } (réponses)
sheet-total = Total : { $total }.
sheet-hint = Indication :
sheet-student = Élève
sheet-puzzle = Exercice
sheet-answer-column = Réponse
sheet-common-answers = Réponses communes à toutes les feuilles
rules-full-title = Règle du jeu
rules-full-drawing = Le Hackenbush se joue sur un dessin fait d’arêtes et posé sur le sol.
rules-full-green = Deux joueurs jouent à tour de rôle. À son tour, chacun coupe une arête de son choix.
rules-full-blue-red = Deux joueurs, Gauche et Droite, coupent chacun une arête à tour de rôle. Gauche ne peut couper que les bleues, et Droite que les rouges.
rules-full-three-colours = Deux joueurs, Gauche et Droite, coupent chacun une arête à tour de rôle. Gauche peut couper les bleues, Droite les rouges, et tous deux les vertes.
rules-full-falling = L’arête coupée disparaît, ainsi que tout ce qui n’est plus relié au sol. On ne peut pas passer son tour, et il n’y a pas de match nul.
rules-full-example = Voilà une partie possible, pas forcément bien jouée. { $winner } l’a gagnée.
rules-full-two-outcomes = Quand un exercice demande qui gagne, on suppose que chacun joue au mieux. C’est alors soit le premier joueur qui gagne, soit le second. Une coupe gagnante est une première coupe après laquelle on peut gagner quoi que fasse l’adversaire.
rules-full-four-outcomes = Quand un exercice demande qui gagne, on suppose que chacun joue au mieux. Il y a alors quatre réponses possibles : Gauche gagne quel que soit le joueur qui commence, Droite gagne de même, le premier joueur gagne, ou c’est le second. Une coupe gagnante est une première coupe après laquelle on peut gagner quoi que fasse l’adversaire.
sheet-mixed-rules = Le joueur qui ne peut plus couper a perdu, sauf si l’exercice donne une autre règle.
sheet-typing = Comment saisir vos réponses
sheet-no-cut = aucune
sheet-model-answer = Une réponse possible :
sheet-answer = Réponse :
sheet-undecided-title = Pas de corrigé détaillé
sheet-undecided = Les réponses sont démontrées, mais un corrigé complet serait trop long à calculer.
figure-too-large = Trop grand pour être dessiné ici ({ $edges } arêtes).
figure-versus-plus = H est ce dessin plus { $value }
legend-blue = bleu : pour Gauche
legend-red = rouge : pour Droite
legend-green = vert : pour les deux joueurs
legend-solid = Un trait plein
legend-dashed = Un trait en tirets
legend-hollow = Un trait creux

## A student’s page of feedback

page-absent = Rien n’a été rendu.
page-late = Rendu après la date limite.
page-pending = Ce total peut encore augmenter. Réponses qui restent à corriger : { $pending }.
page-your-answer = Votre réponse :
page-your-drawing = Votre dessin
page-target-of-sum = Objectif pour la somme
page-target = L’objectif
page-model = Une réponse possible
verdict-overridden = Noté par votre professeur
verdict-correct = Tous les points
verdict-unsimplified = Non simplifié
verdict-partial = En partie juste
verdict-wrong = Aucun point
verdict-blank = Sans réponse
verdict-unreadable = Illisible
verdict-review = En attente de correction

## The class report

report-points = Points
report-question = Question
report-title = { $title } — bilan de la classe
report-handed-in = Copies rendues : { $students }.
report-averages = Sur { $max } : moyenne { $mean } ; médiane { $median } ; minimum { $lowest } ; maximum { $highest }.
report-absent = Absents, non comptés dans ces chiffres : { $absent }.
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

## A quiz on a course site

quiz-legend = { $line } est { $meaning }.
quiz-labels = Répondez à toutes les questions dans le cadre. Commencez chaque réponse sur une nouvelle ligne par son étiquette, par exemple `{ $label }`.
quiz-typed = Tapez votre réponse en texte simple, avec des mots ou avec la notation.
quiz-less-than = Écrivez « inférieur à » en toutes lettres, car ce site peut perdre le signe.
quiz-greater = G est supérieur à H
quiz-less = G est inférieur à H
quiz-equal = G est égal à H
quiz-confused = G est incomparable avec H
