# Une feuille d’exercices en français, des tiges de bambou aux fleurs.
title: "Hackenbush : tiges, arbres et cycles"
language: fr
bare-result: 1/4

puzzle bambous {
  prompt: 'Quatre tiges de bambou. La somme de Nim $a \oplus b$ s’obtient en binaire, sans retenue.'
  position: vert 4 + vert 5 + vert 3 + vert 3
  nim: 1
  outcome: N
  move(points = 2): 9, 12, 15
}

puzzle jumelles {
  prompt: "Deux tiges de même hauteur."
  position: vert 3 + vert 3
  outcome: P
  essay(prompt = "Décrivez une stratégie gagnante."): "Le second joueur reproduit chaque coupe sur l’autre tige : il a donc toujours une réponse."
}

puzzle arbre {
  prompt: "Réduisez cet arbre en partant du sommet."
  position: g2 (g, g2 (g3, g2, g))
  nim: 5
  steps(points = 2): g2 (g, g2 (g3, g2, g)) = g2 (g, g2) = g5
}

puzzle porte {
  prompt: "Une porte posée sur le sol. Appliquez le principe de fusion."
  position: g @gauche g @haut g @droite g sol
  layout: @gauche (0, 2), @haut (0.7, 2.6), @droite (1.4, 2)
  nim: 0
}

puzzle sucette {
  prompt: "Une boucle vaut une arête."
  position: g2 loop(g3) + g2
  nim: 1
  move: 4
}

puzzle tige-bicolore {
  prompt: "Gauche coupe les arêtes bleues, et Droite les rouges."
  position: bleu rouge bleu + rouge bleu
  value: 1/4
  left-move: 3
}

puzzle fourche {
  position: bleu (rouge, rouge)
  versus: bleu rouge
  compare: <
}

puzzle cinq-huitiemes {
  target: 5/8
  build(shape = stalk, colors = blue red): brbr
}

puzzle fleur {
  prompt: "Une fleur à un seul pétale."
  position: vert loop(bleu)
  value: ^*
  weight: 1
}
