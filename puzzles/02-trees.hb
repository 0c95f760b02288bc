# The colon principle: branches that meet may be replaced by one stalk, as tall as their nim-sum.
title: "2. Green trees"
introduction: "Branches that meet at a fork can be replaced by one stalk, whose height is the nim-sum of theirs. This
  is the colon principle. Work from the top down until each tree is a stalk, and then play Nim."
bare-result: 1/4

let $crown = (g3, g2, g)

puzzle fork {
  title: "A fork"
  hint: "Two equal twigs cancel."
  vary: no
  position: g (g, g)
  nim: 1
  move: 1
}

puzzle lopsided {
  title(any-drawing): "Another fork"
  hint(any-drawing): "Replace the branches by one stalk."
  position: g (g2, g)
  nim: 4
  steps: g (g2, g) = 1 + (2 xor 1) = 4
}

puzzle even-bunch {
  title: "An even bunch"
  prompt: "A bunch of four twigs."
  vary: no
  position: g2 (g, g, g, g)
  nim: 2
}

puzzle odd-bunch {
  title: "An odd bunch"
  prompt: "A bunch of five twigs."
  vary: no
  position: g2 (g, g, g, g, g)
  nim: 3
}

puzzle trident {
  title: "A trident"
  prompt: "Three branches, all different."
  vary: no
  position: g $crown
  value: *
  steps: g (g3, g2, g) = g (g3, g3) = g = *
}

puzzle tall-tree {
  title(any-drawing): "A tall tree"
  prompt(fill): "A tree of {edges} edges."
  hint(any-drawing): "Work from the top down, one fork at a time."
  position: g2 (g, g2 $crown)
  nim: 5
  move: 1
  steps(points = 2): g2 (g, g2 (g3, g2, g)) = g2 (g, g2) = g2 g3 = 5
}

puzzle espalier {
  title: "An espalier"
  prompt: "A trunk with a twig at each joint."
  vary: no
  position: g (g, g (g, g (g, g)))
  nim: 1
}

puzzle tree-and-stalk {
  title(any-drawing): "A tree and a stalk"
  hint(any-drawing): "Find the stalk that the tree is worth, then play Nim."
  position: g (g2, g3) + g3
  nim: 1
  move: 3, 4, 9
}

puzzle pruning {
  title: "Pruning"
  hint: "Here the winning cut is in the tree."
  vary: no
  position: g (g4, g) + g3
  nim: 5
  move: 5
}

puzzle orchard {
  title(any-drawing): "An orchard"
  prompt(fill): "There are {parts} trees, with {edges} edges in all."
  hint(any-drawing): "Turn each tree into a stalk first."
  position: g (g, g2) + g2 (g, g) + g (g (g, g), g3)
  nim: 5
  outcome: N
  move(points = 2): 4
}

puzzle small-but-tall {
  title(any-drawing): "Build a tree"
  hint(any-drawing): "A stalk of six edges is worth $*6$. A fork can make a tree worth less."
  target: *4
  build(colors = green, shape = tree, min-edges = 6, max-edges = 6): g2 (g3, g)
}
