# A position is worth the simplest number between Left's best option and Right's.
title: "5. Blue-red trees and graphs"
introduction: "In a tree, add the branches at each fork, and replace them by a stalk of that value. In any other
  drawing, find each player's best cut: the value is the simplest number between the two. That is the whole number nearest
  to 0 if one fits, and otherwise the fraction whose denominator is the least power of two."
bare-result: 1/4

puzzle red-fork {
  title(any-drawing): "A fork"
  hint(any-drawing): "Add the branches, then stand their sum on the trunk."
  position: b (r, r)
  value: 1/4
}

puzzle balanced-fork {
  title: "A balanced fork"
  vary: no
  position: b (b, r)
  value: 1
}

puzzle simplest {
  title(any-drawing): "Branches add"
  hint(any-drawing): "Value each branch, and add them up."
  position: b (br, br, r, r)
  value: 1/2
  steps: b (br, br, r, r) = b (r) = 1/2
}

puzzle shrub {
  title(any-drawing): "A shrub"
  prompt(fill): "A tree of {edges} edges."
  hint(any-drawing): "Work from the top down."
  position: r (b (r, r), bb)
  value: -7/32
  outcome: R
}

puzzle two-trees {
  title(any-drawing): "Two trees"
  hint(any-drawing): "Value each tree, and then what each cut leaves."
  position: b (r, rb) + r (b, b)
  value: 1/8
  left-move: 4
}

puzzle tent {
  title: "A tent"
  hint: "Fusion is for green edges only. Here, try every cut."
  vary: no
  position: br ground
  value: 0
}

puzzle lintel {
  title: "A lintel"
  prompt: "A red beam on two blue posts."
  hint: "The simplest number between the options need not be their mean."
  vary: no
  position: b @left r @right b ground
  layout: @left (0, 1.4), @right (1.6, 1.4)
  value: 1
}

puzzle gateway {
  title: "A gateway"
  vary: no
  position: brrb ground
  value: 1
  right-move: none
}

puzzle balloon {
  title: "A balloon"
  prompt: "A red balloon on a blue string."
  vary: no
  position: b2 loop(r3)
  value: 9/8
}

puzzle table {
  title: "A table"
  prompt: "A blue top on three red legs."
  vary: no
  position: rb @middle br ground; @middle r ground
  value: -3/2
  outcome: R
}

puzzle ring-or-fork {
  title(any-drawing): "Ring or fork?"
  position: b loop(r2)
  versus: b (r, r)
  compare: =
}

puzzle cycle-worth-half {
  title(any-drawing): "Build with a cycle"
  hint(fill, any-drawing): "Draw a stalk worth {target}, and then turn its top into a cycle."
  target: 1/2
  build(colors = blue red, shape = connected, min-cycles = 1, max-edges = 5): b loop(r)
}
