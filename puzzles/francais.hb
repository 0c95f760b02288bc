# Un cours en français : les bambous, les arbres et la fusion, puis les couleurs.
title: "Hackenbush : tiges, arbres et cycles"
introduction: "Ce cours commence par les dessins verts, où les deux joueurs ont les mêmes coups. Chaque dessin vert se ramène à
  une seule tige, dont la hauteur n est son nombre de Grundy. On dit qu’il vaut *n, et le second joueur gagne
  exactement quand n est nul.
  Les couleurs viennent à la fin. Gauche coupe alors le bleu, Droite le rouge, et le vert reste à tous les deux."
language: fr
bare-result: 1/4

# Les bambous

puzzle une-tige {
  title(any-drawing): "Une tige"
  prompt(fill): "Une tige de {edges} arêtes."
  hint(any-drawing): "Que laisser à l’adversaire pour qu’il ne puisse plus jouer ?"
  position: vert 4
  outcome: N
  move: 1
}

puzzle gazon {
  title: "Le gazon"
  prompt: "Six brins d’herbe."
  hint: "Chaque coup enlève exactement une arête."
  vary: no
  position: g + g + g + g + g + g
  outcome: P
}

puzzle jumelles {
  title: "Les jumelles"
  prompt: "Deux tiges de même hauteur."
  vary: no
  position: vert 3 + vert 3
  outcome: P
  essay(prompt = "Décrivez une stratégie gagnante."): "Le second joueur reproduit chaque coupe sur l’autre tige : il a donc toujours une réponse."
}

puzzle inegales {
  title(any-drawing): "Deux tiges"
  prompt(fill): "Des tiges de hauteurs {heights}."
  hint(any-drawing): "Peut-on en faire des jumelles ?"
  position: g6 + g2
  move: 3
}

puzzle paire-et-tige {
  title: "Une paire et une tige"
  hint: "Deux tiges de même hauteur ne changent rien au résultat."
  vary: no
  position: g4 + g2 + g4
  nim: 2
  outcome: N
}

puzzle un-deux-trois {
  title: "Un, deux, trois"
  prompt: "Les trois tiges sont différentes."
  hint: "Essayez chaque première coupe. Le second joueur peut-il toujours laisser des jumelles ?"
  vary: no
  position: g + g2 + g3
  outcome: P
  move: none
}

puzzle somme-de-nim {
  title(any-drawing): "La somme de Nim"
  prompt(fill, any-drawing): "Des tiges de hauteurs {heights}. Le nombre de Grundy de la position est leur somme de Nim."
  hint(any-drawing): "On écrit les hauteurs en binaire, et on additionne sans retenue."
  position: g5 + g3
  nim: 6
}

puzzle bambous {
  title(any-drawing): "Les bambous"
  prompt(fill): "Des tiges de hauteurs {heights}."
  hint(any-drawing): 'La somme de Nim $a \oplus b$ s’obtient en binaire, sans retenue.'
  position: vert 4 + vert 5 + vert 3 + vert 3
  nim: 1
  outcome: N
  move(points = 2): 9, 12, 15
}

puzzle une-seule-coupe {
  title: "Une seule coupe"
  prompt: "Une seule coupe gagne, et elle n’est pas dans la plus haute tige."
  vary: no
  position: g2 + g4 + g5
  nim: 3
  move: 2
}

puzzle toutes-les-coupes {
  title(any-drawing): "Toutes les coupes gagnantes"
  prompt(fill): "Des tiges de hauteurs {heights}."
  hint(any-drawing): "Cherchez les tiges qui ont un 1 au même rang que le premier 1 de la somme de Nim."
  position: g4 + g6 + g7
  nim: 5
  move(all, points = 2): 2, 8, 13
}

puzzle marienbad {
  title: "Le jeu de Marienbad"
  prompt: "La position du film, mais avec la règle normale : celui qui fait la dernière coupe gagne."
  vary: no
  position: g + g3 + g5 + g7
  outcome: P
  steps: g + g3 + g5 + g7 = 1 xor 3 xor 5 xor 7 = 0
}

puzzle meme-jeu {
  title(any-drawing): "Le même jeu ?"
  hint(any-drawing): "Deux positions sont égales quand le second joueur gagne leur différence."
  position: g5 + g6
  versus: g3
  compare: =
}

puzzle completer {
  title(any-drawing): "Compléter une position"
  prompt(fill): "Des tiges de hauteurs {heights}."
  hint(any-drawing): "Quelle hauteur rend la somme de Nim nulle ?"
  position: g3 + g6
  target: P
  build(add, colors = green, shape = stalk): g5
}

# Les arbres

puzzle deux-brindilles {
  title: "Deux brindilles"
  hint: "Deux branches égales sur un même sommet s’annulent."
  vary: no
  position: g2 (g, g)
  nim: 2
  move: 1
}

puzzle petite-fourche {
  title(any-drawing): "Une fourche"
  prompt(any-drawing): "Les branches d’une fourche se remplacent par une tige dont la hauteur est la somme de Nim des leurs."
  position: g (g3, g)
  nim: 3
  steps: g (g3, g) = 1 + (3 xor 1) = 3
}

puzzle bouquet {
  title: "Un bouquet"
  prompt: "Cinq brindilles sur un tronc."
  vary: no
  position: g3 (g, g, g, g, g)
  nim: 4
}

puzzle trident {
  title: "Un trident"
  prompt: "Trois branches, toutes différentes."
  vary: no
  position: g2 (g, g2, g5)
  nim: 8
}

puzzle deux-etages {
  title(any-drawing): "Un arbre"
  prompt(fill): "Un arbre de {edges} arêtes."
  hint(any-drawing): "Commencez par la fourche la plus haute."
  position: g (g2, g (g, g3))
  nim: 2
  steps: g (g2, g (g, g3)) = 1 + (2 xor (1 + (1 xor 3))) = 1 + (2 xor 3) = 2
}

puzzle arbre {
  title(any-drawing): "Un grand arbre"
  prompt(fill): "Réduisez cet arbre de {edges} arêtes en partant du haut."
  position: g2 (g, g2 (g3, g2, g))
  nim: 5
  steps(points = 2): g2 (g, g2 (g3, g2, g)) = g2 (g, g2) = g5
}

puzzle espalier {
  title: "Un espalier"
  prompt: "Un tronc qui porte une brindille à chaque nœud."
  vary: no
  position: g (g, g (g, g (g, g3)))
  nim: 3
}

puzzle arbre-et-tige {
  title(any-drawing): "Un arbre et une tige"
  hint(any-drawing): "Trouvez la tige qui remplace l’arbre, puis jouez au jeu de Nim."
  position: g (g, g3) + g5
  nim: 6
  move: 9
}

puzzle elagage {
  title: "L’élagage"
  prompt: "Ici, la coupe gagnante est dans l’arbre."
  hint: "Quelle valeur l’arbre doit-il prendre ? Et ses branches ?"
  vary: no
  position: g (g4, g2) + g2
  nim: 5
  move(points = 2): 5
}

puzzle verger {
  title(any-drawing): "Le verger"
  prompt(fill): "Il y a {parts} arbres, et {edges} arêtes en tout."
  hint(any-drawing): "Remplacez d’abord chaque arbre par une tige."
  position: g (g, g) + g2 (g, g2) + g (g2, g3)
  nim: 6
  outcome: N
  move(points = 2): 7, 10, 13
}

puzzle apres-la-coupe {
  title(any-drawing): "Après une coupe"
  hint(any-drawing): "Tout ce que portait l’arête coupée tombe avec elle."
  position: g (g2 (g, g2), g3)
  nim(after = 5): 1
}

puzzle planter {
  title(any-drawing): "Planter un arbre"
  hint(any-drawing): "Une fourche peut faire valoir à un arbre moins que son nombre d’arêtes."
  target: *3
  build(colors = green, shape = tree, not-shape = stalk, max-edges = 6): g (g3, g)
}

# La fusion

puzzle boucle {
  title(any-drawing): "Une boucle"
  hint(any-drawing): "Une boucle se coupe une seule fois et ne porte rien, comme une brindille."
  position: g3 boucle(g)
  nim: 4
}

puzzle marguerite {
  title: "Une marguerite"
  prompt: "Quatre boucles sur une tige."
  vary: no
  position: g2 [boucle(g)]4
  nim: 2
}

puzzle sucette {
  title: "La sucette"
  prompt: "On peut fusionner les sommets d’un cycle : ses arêtes deviennent des boucles."
  hint: "Une boucle vaut une arête."
  vary: no
  position: g2 boucle(g3) + g2
  nim: 1
  move: 4
}

puzzle arche-paire {
  title: "Une arche"
  hint: "Le sol compte comme un seul sommet : une arche est donc un cycle."
  vary: no
  position: g6 sol
  nim: 0
  outcome: P
}

puzzle arche-impaire {
  title: "Une autre arche"
  hint: "Quelle coupe laisse deux tiges jumelles ?"
  vary: no
  position: g7 sol
  nim: 1
  move: 4
}

puzzle pourquoi {
  title: "Pourquoi cela marche"
  vary: no
  position: g8 sol
  essay(prompt = "Sans le principe de fusion, expliquez pourquoi le second joueur gagne une arche dont le nombre d’arêtes est pair."):
    "La première coupe laisse deux tiges dont le total est impair : elles sont donc inégales. Le second joueur les égalise, puis il copie chaque coupe."
}

puzzle porte {
  title(any-drawing): "La porte"
  prompt(any-drawing): "Une porte posée sur le sol."
  hint(any-drawing): "Appliquez le principe de fusion."
  position: g @gauche g @haut g @droite g sol
  layout: @gauche (0, 2), @haut (0.7, 2.6), @droite (1.4, 2)
  nim: 0
}

puzzle echelle {
  title(any-drawing): "L’échelle"
  hint(any-drawing): "Quelles arêtes sont sur un cycle ?"
  position: g @a g @c g; g @b g @d g2; @a g @b; @c g @d
  layout: @a (0, 1), @b (1.2, 1), @c (0, 2), @d (1.2, 2)
  nim: 3
  steps: [loop(g)]6 + g + g2 = 1 xor 2 = 3
}

puzzle bonhomme-de-neige {
  title: "Le bonhomme de neige"
  prompt: "Un cycle en porte un autre."
  hint: "Fusionnez d’abord la tête."
  vary: no
  position: g @pied g2 @cou g3 @pied; @cou boucle(g3)
  nim: 1
}

puzzle pont {
  title: "Le pont"
  hint: "La fusion donne la valeur, mais la coupe gagnante se cherche sur le vrai dessin."
  vary: no
  position: g2 @pile g2 sol; @pile g sol
  nim: 1
  move(all, points = 2): 1-5
}

puzzle maison {
  title(any-drawing): "La maison"
  prompt(fill): "Une maison de {edges} arêtes."
  hint(any-drawing): "Fusionnez les cycles, puis faites la somme de Nim des boucles et de ce qu’ils portaient."
  position: g @a g @faite g @b g sol; @a g @b; @faite g2
  layout: @a (0, 1.6), @faite (1, 2.6), @b (2, 1.6)
  nim: 3
  move(points = 2): 7
}

puzzle girafe {
  title(any-drawing): "La girafe"
  prompt(any-drawing): "Qui gagne, et comment ?"
  hint(any-drawing): "Réduisez la tête, puis le cou, et enfin les pattes."
  position: g @croupe g @garrot g sol; @croupe g @queue; @garrot g3 @tete boucle(g3)
  layout: @croupe (0, 1.4), @garrot (1.8, 1.6), @queue (-0.9, 1), @tete (2.8, 4.4)
  nim: 4
  outcome: N
  move(points = 2): 5
}

puzzle deux-cycles {
  title(any-drawing): "Dessiner avec des cycles"
  hint(any-drawing): "Un cycle vaut une arête, ou rien."
  target: *3
  build(colors = green, shape = connected, min-cycles = 2, max-edges = 7): g2 boucle(g2) boucle(g)
}

# Les couleurs

puzzle coups-d-avance {
  title(any-drawing): "Des coups d’avance"
  prompt(any-drawing): "Gauche coupe les arêtes bleues, et Droite les rouges. Une arête bleue seule vaut 1, et une rouge vaut -1."
  position: bleu 2 + rouge 3
  value: -1
  outcome: R
}

puzzle un-demi {
  title: "Moins qu’un coup"
  hint: "Essayez chaque première coupe, pour Gauche puis pour Droite."
  vary: no
  position: br + br + r
  outcome: P
}

puzzle regle-des-tiges {
  title(any-drawing): "La règle des tiges"
  hint(any-drawing): "À partir du premier changement de couleur, chaque arête compte moitié moins que la précédente."
  position: bbrb
  value: 7/4
  steps: bbrb = 2 - 1/2 + 1/4 = 7/4
}

puzzle tige-bicolore {
  title(any-drawing): "Deux tiges bicolores"
  hint(any-drawing): "Évaluez ce que laisse chaque coupe."
  position: bleu rouge bleu + rouge bleu
  value: 1/4
  left-move: 3
}

puzzle fourche {
  title(any-drawing): "Une fourche bicolore"
  hint(any-drawing): "Remplacez les branches par une tige qui vaut leur somme, puis appliquez la règle des tiges."
  position: bleu (rouge, rouge)
  versus: bleu rouge
  compare: <
}

puzzle portique {
  title: "Le portique"
  prompt: "La fusion ne vaut que pour le vert."
  hint: "La valeur est le nombre le plus simple entre les meilleures options des deux joueurs."
  vary: no
  position: brb sol
  options: {1/2|2}
  value: 1
}

puzzle cinq-huitiemes {
  title(any-drawing): "Dessiner un nombre"
  hint(any-drawing): "Le bleu fait monter et le rouge fait descendre, par pas de plus en plus petits."
  target: 5/8
  build(shape = stalk, colors = blue red): brbr
}

puzzle fleur {
  title: "Une fleur"
  prompt: 'Une fleur à un seul pétale. On note $\uparrow$ le jeu $\{0 \mid *\}$. Le poids atomique compte les fleurs : 1 pour
    une bleue, et -1 pour une rouge.'
  vary: no
  position: vert boucle(bleu)
  value: ^*
  weight: 1
}
