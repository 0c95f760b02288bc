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
ask-steps = Réduisez la position à sa valeur, étape par étape.
ask-essay = Répondez en quelques phrases.
demand-every-cut = Donnez toutes les arêtes gagnantes, ou écrivez `aucun`.
demand-one-cut = Donnez un numéro d’arête, ou `aucun`.
demand-steps = Montrez au moins { $steps } étapes intermédiaires.
build-outcome = Dessinez une position où { $meaning }.
build-value = Dessinez une position qui vaut `{ $value }`.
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
typing-working = Étapes : reliez dessins et valeurs par `=`. Dans une position verte, les entiers sont des hauteurs de tiges et `xor` est la somme de Nim : `g8 (g9, g) = 8 + (9 xor 1) = 16`.
hint-value = Écrivez seulement la valeur : un nombre ou une fraction, des flèches, un nimber ou une forme entre accolades.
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
feedback-no-draws = Il n’y a pas de match nul à Hackenbush : le joueur qui ne peut plus couper perd.
feedback-no-reading-is-right = La réponse peut se lire de plusieurs façons, et aucune n’est juste.
feedback-not-dyadic = Aucune position finie n’a cette valeur : le dénominateur d’une fraction est toujours une puissance de deux.
feedback-drawing-for-value = Lu comme un dessin, alors que la question demande une valeur.
feedback-unsimplified = La valeur est juste, mais le calcul n’est pas terminé : écrivez-la sous sa forme la plus simple.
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
feedback-no-such-edge = Il n’y a pas d’arête { $edge } : le dessin en compte { $edges }.
feedback-not-their-edge = L’arête { $edge } est à l’autre joueur : elle est réservée à { $owner }.
feedback-cut-loses-to-reply = Couper l’arête { $edge } perd : l’adversaire répond en coupant l’arête { $reply }.
feedback-cut-loses = Couper l’arête { $edge } perd.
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
feedback-misses-target = Lu comme { $drawing }, qui n’atteint pas la cible.
feedback-meets-target = Le dessin atteint la cible, mais ne respecte pas une condition.
feedback-too-many-edges = Arêtes : { $edges }, pour un maximum de { $most }.
feedback-too-few-edges = Arêtes : { $edges }, pour un minimum de { $least }.
feedback-too-few-cycles = Cycles : { $cycles }, pour un minimum de { $least }.
feedback-forbidden-colour = Il utilise du { $colour }, ce qui n’est pas permis.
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

## The start and end of a reduction

trace-truncated = La trace s’arrête ici ; les autres étapes sont du même genre.
trace-result = La valeur est { $value }, donc l’issue est { $letter } : { $meaning }.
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
sheet-rules = Chacun son tour coupe une arête, et tout ce qui n’est plus relié au sol tombe. Qui ne peut plus couper perd. Total : { $total }.
sheet-typing = Comment saisir vos réponses
sheet-no-cut = aucun
sheet-model-answer = Une réponse possible :
sheet-winning-cuts = Coupes gagnantes :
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
