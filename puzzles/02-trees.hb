# The colon principle: branches that meet may be replaced by one stalk, as tall as their nim-sum.
title: "2. Green trees"
bare-result: 1/4

let $crown = (g3, g2, g)

puzzle fork {
  prompt: "Two equal twigs cancel."
  position: g (g, g)
  nim: 1
  move: 1
}

puzzle lopsided {
  prompt: "Replace the two branches by one stalk."
  position: g (g2, g)
  nim: 4
  steps: g (g2, g) = 1 + (2 xor 1) = 4
}

puzzle even-bunch {
  prompt: "A bunch of four twigs."
  position: g2 (g, g, g, g)
  nim: 2
}

puzzle odd-bunch {
  prompt: "A bunch of five twigs."
  position: g2 (g, g, g, g, g)
  nim: 3
}

puzzle trident {
  prompt: "Three branches, all different."
  position: g $crown
  value: *
  steps: g (g3, g2, g) = g (g3, g3) = g = *
}

puzzle tall-tree {
  prompt: "Work from the top down, one fork at a time."
  position: g2 (g, g2 $crown)
  nim: 5
  move: 1
  steps(points = 2): g2 (g, g2 (g3, g2, g)) = g2 (g, g2) = g2 g3 = 5
}

puzzle espalier {
  prompt: "A trunk with a twig at each joint."
  position: g (g, g (g, g (g, g)))
  nim: 1
}

puzzle tree-and-stalk {
  prompt: "Find the stalk that the tree is worth, then play Nim."
  position: g (g2, g3) + g3
  nim: 1
  move: 3, 4, 9
}

puzzle pruning {
  prompt: "Here the winning cut is in the tree."
  position: g (g4, g) + g3
  nim: 5
  move: 5
}

puzzle orchard {
  prompt: "Three trees."
  position: g (g, g2) + g2 (g, g) + g (g (g, g), g3)
  nim: 5
  outcome: N
  move(points = 2): 4
}

puzzle small-but-tall {
  prompt: 'A stalk of six edges is worth $*6$, so this tree needs a fork.'
  target: *4
  build(colors = green, shape = tree, min-edges = 6, max-edges = 6): g2 (g3, g)
}
