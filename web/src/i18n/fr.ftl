# The words of the web page, in French.

## On every screen

tabs = Écrans
tab-play = Jouer
tab-draw = Dessiner
tab-practise = S’exercer
tab-write = Rédiger
tab-grade = Corriger
language = Langue
theme = Basculer entre clair et sombre
privacy = Cette page fonctionne hors ligne et n’envoie rien.
licences = Licences
cannot-start = Ce navigateur ne peut pas exécuter la page. Ouvrez-la dans une version récente de Chrome, Edge, Firefox ou Safari.
close = Fermer
undo = Annuler
clear = Tout effacer
hint = Indice
why = Pourquoi ?
solution = Solution
previous = Précédent
next = Suivant
working = Calcul en cours…
stop = Arrêter
stopped = Calcul arrêté.
try-again = Réessayer
severity-error = Erreur
severity-warning = Attention
severity-note = Remarque
place-column = au caractère { $column } :
place-line = dans { $file }, ligne { $line } :
not-kept = Ce navigateur ne conserve pas votre travail. Il sera perdu si vous fermez ou rechargez la page.
copy-refused = Le navigateur a refusé la copie. Sélectionnez le texte ci-dessous et copiez-le vous-même.

## Links

link = Lien vers cette position
link-copy = Copier le lien
link-copied = Copié.
link-copied-local = Copié. Cette page est un fichier sur votre appareil : les autres devront coller la partie qui commence par # après l’adresse de leur propre copie.
link-damaged = Ce lien est incomplet, ou vient d’une version plus récente. Redemandez-le.

## Files

files-choose = Choisir un fichier
files-choose-folder = Choisir un dossier
files-folder = { $name } ({ $count ->
    [one] { $count } fichier
   *[other] { $count } fichiers
  })
files-remove = Retirer { $name }
files-none = Il n’y a là aucun fichier. Choisissez autre chose.
files-one-only = Un seul fichier peut aller ici.
files-too-large = Cela dépasse { $mib } Mio, ce qui est trop pour un navigateur. Utilisez la ligne de commande.
files-unreadable = Le navigateur n’a pas pu lire ce fichier. S’il est ouvert dans un autre programme, fermez-le et réessayez.

## Pictures

colour-blue = Bleu
colour-red = Rouge
colour-green = Vert
legend-blue = bleu plein : Gauche
legend-red = rouge en tirets : Droite
legend-green = vert creux : les deux
picker-keys = Les flèches passent d’une arête à l’autre, et Entrée en choisit une.
sketchpad = Zone de dessin
tool = Outil
tool-move = Déplacer
tool-erase = Gommer
sketch-draw = Pour tracer une arête, glissez depuis le sol ou un sommet, ou touchez ses deux extrémités. Touchez deux fois un sommet pour une boucle.
sketch-move = Faites glisser un sommet. Lâchez-le sur un autre pour les réunir.
sketch-erase = Touchez une arête pour la gommer.
sketch-keys = Au clavier, les flèches déplacent le crayon et Entrée le pose.
cursor-joint = Sommet en { $x }, { $y }
cursor-ground = Sol en { $x }
cursor-air = { $x }, { $y }
floating = { $count ->
    [one] Une arête n’est pas reliée au sol : elle ne compte pas.
   *[other] { $count } arêtes ne sont pas reliées au sol : elles ne comptent pas.
  }
notation = Notation
notation-guide =
    `b`, `r` et `g` tracent chacun une arête : bleue, rouge ou verte.
    `brr` est une tige, lue depuis le sol. `g4` vaut `gggg`.
    `b (r, r)` a deux branches.
    `g boucle(b)` a une boucle, et `g4 sol` est une arche.
    `br + g2` place deux dessins côte à côte.
    `b @1 r g @1` nomme un sommet, puis y revient.
questions-guide =
    Un exercice a une `position`, et peut avoir `title`, `prompt`, `hint`, et `rules: childish` ou `rules: misere`.
    Il peut demander `value`, `nim`, `outcome`, `move`, `left-move`, `right-move`, `steps` ou `essay`. Écrivez la réponse, ou `?`.
    `compare` demande une seconde position, `versus`. `build` demande un dessin qui vaut `target`.
    Les options vont entre parenthèses, comme dans `value(points = 2)`. Avec `language: fr` en tête, le sujet est en français.

## Play

player-left = Gauche
player-right = Droite
rules = Règle
rules-normal = Normale
rules-childish = Enfantine
rules-misere = Misère
rules-normal-meaning = Le joueur qui ne peut plus couper a perdu.
rules-childish-meaning = Une arête bleue ou rouge ne se coupe que si rien d’autre ne tombe.
rules-misere-meaning = Le joueur qui ne peut plus couper a gagné.
play-this = Jouer cette position
play-picture = La position.
play-turn = { $who ->
    [you] À vous de jouer
    [computer] À l’ordinateur de jouer
    [left] À Gauche de jouer
   *[right] À Droite de jouer
  }
play-winner = { $who ->
    [you] Vous avez gagné !
    [computer] L’ordinateur a gagné
    [left] Gauche a gagné !
   *[right] Droite a gagné !
  }
play-how = Cliquez sur une arête pour la couper. Ce qui n’est plus relié au sol tombe.
play-may-cut = { $player ->
    [left] Gauche coupe le bleu ou le vert
   *[right] Droite coupe le rouge ou le vert
  }{ $rules ->
    [childish] , mais jamais une arête bleue ou rouge qui en porte d’autres.
    [misere] , et gagne s’il n’y en a plus.
   *[normal] , et perd s’il n’y en a plus.
  }
play-over = { $player ->
    [left] Gauche
   *[right] Droite
  } ne peut plus couper, et a donc { $rules ->
    [misere] gagné.
   *[normal] perdu.
  }
play-refused = Cette arête { $colour ->
    [blue] bleue
    [red] rouge
   *[green] verte
  } ne peut pas être coupée.
play-hint-wins = La coupe surlignée gagne, quoi que joue l’adversaire.
play-hint-loses = Aucune coupe ne gagne contre un jeu parfait. Celle qui est surlignée coûte peu.
play-computer-thinks = L’ordinateur choisit sa coupe.
play-last-cut = { $who ->
    [left] Gauche
   *[right] Droite
  } a coupé l’arête { $edge }. Arêtes restantes : { $standing }.
play-guess = L’ordinateur n’a pas résolu cette position : sa dernière coupe n’est pas forcément la meilleure.
play-restart = Recommencer
play-positions = Positions à jouer
play-as = Vous jouez
play-with-friend = À deux
play-first = Qui commence
play-edit = Modifier le dessin
gallery-cottage = Maison
gallery-stalks = Tiges
gallery-bamboo = Bambous
gallery-dog = Chien
gallery-flowers = Fleurs
gallery-bridge = Pont
value-show = Afficher la valeur
value-outcome = Si chacun joue au mieux, { $outcome }.
value-too-long = La valeur est trop longue pour être affichée.
value-undecided = Cette position est trop difficile pour un calcul immédiat. « Pourquoi ? » cherche plus longtemps.

## Answering

answer-placeholder = { $type ->
    [cuts] ou tapez des numéros
    [outcome] ou tapez la réponse
    [comparison] ou tapez la réponse
    [drawing] Tapez le dessin, par exemple r5 b...
   *[line] Votre réponse
  }
answer-no-cut = Aucune
answer-no-such-edge = Ce dessin n’a que { $count } arêtes.
answer-click-one = Cliquez sur l’arête à couper.
answer-click-many = Cliquez sur chaque arête de votre réponse.
answer-typing = Comment taper les réponses
outcome-l = Gauche
outcome-r = Droite
outcome-n = Premier joueur
outcome-p = Second joueur

## Practise

practise-about = Chaque réponse est corrigée aussitôt. Votre progression reste sur cet appareil.
practise-all = Tous les thèmes
practise-puzzles = Exercices
practise-puzzle = Exercice { $number }{ $solved ->
    [true] , résolu
   *[false] {""}
  }
practise-progress = Bonnes réponses : { $solved } sur { $total }
practise-check = Vérifier
practise-solution = Voir la solution
practise-verdict = { $verdict ->
    [correct] ✓ Juste
    [unsimplified] ≈ Juste, mais non simplifié
    [partial] ≈ En partie juste
    [wrong] ✗ Pas encore
    [blank] Pas encore de réponse
    [unreadable] ? Réponse illisible
   *[review] ? Il faudrait un professeur pour corriger cela
  }
practise-rephrase = La correction automatique n’est pas possible. Essayez de ne donner que votre résultat : voyez « Comment taper les réponses ».
practise-forget = Effacer ma progression
practise-forget-confirm = Effacer de cet appareil toutes vos réponses aux exercices ?
endless = Exercices à volonté
endless-about = Toujours nouveaux, sur le thème de votre choix.
endless-topic = Thème
endless-size = Taille
endless-next = Un autre exercice
endless-solved = Exercices résolus : { $count }
topic-bamboo = Bambous
topic-green-trees = Arbres verts
topic-green-graphs = Graphes verts
topic-stalks = Tiges bleu-rouge
topic-trees = Arbres bleu-rouge
topic-graphs = Graphes bleu-rouge
topic-flowers = Fleurs
size-small = Petit
size-medium = Moyen
size-large = Grand

## Hand in

hand-in = Rendre le devoir
hand-in-name = Votre nom ou votre numéro d’étudiant, selon la consigne
hand-in-name-missing = Tapez ici votre nom ou votre numéro, puis recommencez.
hand-in-owner = Cette page est destinée à { $student }. Si ce n’est pas vous, demandez la vôtre.
hand-in-count = Questions traitées : { $answered } sur { $total }.
hand-in-how = Cette page n’envoie rien. Enregistrez le fichier et remettez-le à votre professeur, ou copiez le texte sur le site du cours.
hand-in-save = Enregistrer mes réponses
hand-in-copy = Copier le texte
hand-in-copied = Copié. Collez-le maintenant à l’endroit demandé.
hand-in-saved = Votre dernier enregistrement ou copie contient toutes vos réponses. N’oubliez pas de le rendre.
hand-in-changed = Vous avez fait des modifications depuis. Enregistrez ou copiez de nouveau.
hand-in-text = Le texte de vos réponses
hand-in-kept = Votre travail reste dans ce navigateur. Sur un ordinateur partagé, effacez-le une fois rendu.
hand-in-erase = Effacer mon travail
hand-in-erase-confirm = Effacer toutes vos réponses de ce navigateur ?

## Write

write-editor = Le fichier d’exercices
write-name = Nom du fichier
write-new = Nouveau
write-open = Ouvrir
write-save = Enregistrer
write-draw = Dessiner une position
write-fill-in = Calculer les réponses
write-format = Mettre en forme
write-print = Imprimer
write-hand-out = Distribuer
write-add-puzzle = Ajouter comme exercice
write-insert = Insérer au curseur
write-line = Aller à la ligne { $line }
write-proved = Réponses démontrées : { $proved } sur { $questions }
write-tips = Écrivez ? à la place d’une réponse, et le solveur pourra la remplir. Ctrl+Espace propose la suite.
write-guide = Comment écrire un exercice
write-nothing-filled = Rien n’a été rempli. Soit aucune réponse n’est un point d’interrogation, soit il faut d’abord corriger un problème de la liste.
write-unsaved = Ce brouillon est conservé dans ce navigateur. Enregistrez-le pour en avoir un fichier.
write-discard-confirm = { $name } a des modifications non enregistrées. Le remplacer ?
with-hints = Avec les indices
roster = Liste de la classe
print = Imprimer
print-what = Document
print-sheet = Énoncé
print-key = Corrigé détaillé
print-answers = Réponses seules
print-rules = Avec les règles complètes
print-save = Enregistrer comme page web
hand-out = Distribuer
hand-out-where = Les élèves répondent
hand-out-on-page = Sur une page web
hand-out-on-moodle = Dans Moodle
hand-out-on-canvas = Dans Canvas
hand-out-who = Qui reçoit quoi
hand-out-same = Le même sujet pour tous
hand-out-varied = Des variantes
hand-out-roster-help = Un tableau avec une ligne par élève.
hand-out-earlier = Variantes déjà créées (facultatif)
hand-out-earlier-help = Pour ajouter des élèves arrivés en retard, donnez les variantes déjà enregistrées.
hand-out-keep = { $count ->
    [one] Il y a { $count } variante.
   *[other] Il y a { $count } variantes.
  } Enregistrez-les d’abord, et gardez-les pour vous : elles contiennent les réponses, et serviront de sujet dans Corriger.
hand-out-save-variants = Enregistrer les variantes
hand-out-save-page = Enregistrer la page
hand-out-save-pages = Enregistrer les pages
hand-out-save-quiz = Enregistrer le test
hand-out-count = Nombre de variantes, de { $min } à { $max }
hand-out-spread = Écarts entre les variantes
hand-out-next = Ensuite
hand-out-steps-page =
    { $varied ->
        [true] Décompressez les pages, et donnez à chaque élève celle qui porte son nom.
       *[false] Donnez la page à la classe.
    }
    Les élèves l’ouvrent dans un navigateur, répondent, puis enregistrent un fichier à rendre.
    Déposez leurs fichiers dans Corriger, avec { $varied ->
        [true] les variantes comme sujet.
       *[false] ce sujet.
    }
hand-out-steps-moodle =
    Dans la banque de questions du cours, choisissez Importer, au format XML Moodle.
    { $varied ->
        [true] Créez un test, et ajoutez une question aléatoire de chaque catégorie numérotée.
       *[false] Créez un test, et ajoutez-y les questions de la banque.
    }
    Dans ses options de relecture, ne gardez que La tentative, sinon les élèves verront des bonnes réponses.
    Après le test, choisissez Résultats, puis Réponses. Cochez Texte de la question, et téléchargez le rapport en tableau HTML.
    Déposez le rapport dans Corriger, avec { $varied ->
        [true] les variantes comme sujet.
       *[false] ce sujet.
    }
hand-out-steps-canvas =
    Dans les paramètres du cours, choisissez d’importer le contenu d’un fichier .zip QTI.
    Vérifiez que le questionnaire ne montre pas leurs réponses aux élèves, puis publiez-le.
    Après le test, ouvrez ses statistiques, et téléchargez l’analyse des étudiants.
    Déposez-la dans Corriger, avec { $varied ->
        [true] les variantes comme sujet.
       *[false] ce sujet.
    }
hand-out-caution = Les élèves ne voient aucune réponse. Mais tout élève peut utiliser un solveur, y compris celui-ci.
hand-out-print = Ou sur papier

## Grade

grade-title = Corriger une classe
grade-about = Les fichiers restent sur cet appareil, et rien n’est conservé sur les élèves.
grade-sample = Essayer avec une classe fictive
grade-use-draft = Prendre le sujet de Rédiger
grade-restart = Recommencer
grade-discard-confirm = Vos décisions ne sont pas enregistrées. Les abandonner ?
grade-options = Options
for-example = par exemple { $example }
grade-notes = Comment les fichiers ont été lus
input-set = Sujet
input-set-help = Déposez ici un fichier .hb, ou les variantes enregistrées.
input-answers = Réponses
input-answers-help = Déposez ici l’export du site du cours, ou les fichiers des élèves.
input-roster = Liste de la classe (facultatif)
input-roster-help = Elle indique les absents. Certains sites demandent ici l’export de leur carnet de notes.
input-overrides = Décisions antérieures (facultatif)
input-overrides-help = Les fichiers de décisions déjà enregistrés.
choice-attempt = Tentative retenue
choice-dates = Ordre des dates
choice-deadline = Date limite
choice-student-column = Colonne qui désigne l’élève
choice-encoding = Encodage du texte
choice-only = Seulement ces questions
choice-map = Colonnes et leurs questions
choice-reveal = Joindre les solutions aux commentaires
attempt-last = La dernière
attempt-first = La première
attempt-best = La meilleure
dates-unknown = À déduire
dates-day-first = Jour en premier
dates-month-first = Mois en premier
figure-students = Élèves
figure-mean = Moyenne
figure-median = Médiane
figure-pending = Réponses à revoir
points-out-of = { NUMBER($points, maximumFractionDigits: 2) } / { $max }
view = Affichage
view-review = À revoir ({ $count })
view-students = Élèves
view-questions = Questions
view-ledger = Registre
table-more = Afficher la suite (encore { $count })
column-student = Élève
column-points = Points
column-status = État
column-question = Question
column-verdicts = Verdicts
column-wrong = Erreur la plus fréquente
column-source = Fichier
column-row = Ligne
column-fate = Traitement
column-reason = Motif
student-status = { $status ->
    [absent] absent
    [unknown] hors liste
    [review] { $pending } à revoir
   *[graded] corrigé
  }
student-late = en retard
verdict-count = { $verdict ->
    [correct] juste
    [unsimplified] non simplifié
    [partial] en partie juste
    [wrong] faux
    [blank] vide
    [unreadable] illisible
   *[review] à revoir
  } : { $count }
ledger-about = Chaque ligne et chaque fichier lus figurent ici, avec leur traitement.
ledger-filter = Seulement ce qui n’a pas compté
ledger-counts = { $input ->
    [roster] Lignes de la liste
    [overrides] Lignes de décisions
   *[answers] Lignes et fichiers de réponses
  } : { $total } en tout. Comptées : { $counted }. Autres tentatives : { $earlier }. À revoir : { $review }. Ignorées : { $skipped } (en-têtes : { $headers }).
ledger-fate = { $fate ->
    [counted] comptée
    [earlier] autre tentative
    [review] à vérifier
   *[skipped] ignorée
  }
review-none = Aucune réponse n’est à revoir.
review-done = Vous avez tranché toutes les réponses. Enregistrez vos décisions ci-dessous.
review-place = Réponse { $place } sur { $total }
review-no-variant = On ne sait pas quelle version de cette question l’élève a reçue : aucun dessin n’est donc affiché.
review-students = { $count ->
    [one] Écrite par { $names }
   *[other] Écrite par { $count } élèves : { $names }
  }
review-blank = (vide)
review-unreadable = Tant que vous n’avez pas tranché, cette réponse ne rapporte aucun point.
review-reading = La lecture la plus probable est
review-would-earn = Elle vaudrait { $points } sur { $max }.
review-comment = Commentaire pour l’élève (facultatif)
review-full = Tous les points
review-give = Donner { $points }
review-zero = Aucun point
review-points = Ou, sur { $max }
review-set = Attribuer
review-decided = Vous avez donné { $points } sur { $max }.
review-feedback = L’élève lirait :
review-last = Points donnés à la réponse { $place } : { $points }.
review-change = Modifier
output-title = Enregistrer les résultats
output-format = Notes pour
output-marks = Enregistrer les notes
output-reports = Enregistrer commentaires et rapports
output-overrides = Enregistrer mes décisions
output-overrides-unsaved = Décisions non enregistrées : { $count }. Enregistrez-les pour recorriger cette classe plus tard.
output-overrides-saved = Décisions enregistrées : { $count }.
output-overrides-earlier = Ce fichier ne reprend pas vos décisions antérieures : gardez aussi les fichiers précédents.
output-pending = Un élève qui a une réponse à revoir n’a pas de total, et ne figure pas dans le fichier destiné au site du cours.
format-csv = Un tableur (CSV)
format-moodle = Moodle
format-canvas = Canvas
format-blackboard = Blackboard
format-brightspace = Brightspace
format-json = Un programme (JSON)
