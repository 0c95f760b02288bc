# A position is worth the simplest number between Left's best option and Right's.
title: "5. Blue-red trees and graphs"
bare-result: 1/4

puzzle red-fork {
  prompt: "Add the branches, then stand their sum on the trunk."
  position: b (r, r)
  value: 1/4
}

puzzle balanced-fork {
  position: b (b, r)
  value: 1
}

puzzle simplest {
  prompt: "Find each player's best cut. The value is the simplest number between them, which need not be their mean."
  position: b (br, br, r, r)
  value: 1/2
  steps: b (br, br, r, r) = b (r) = 1/2
}

puzzle shrub {
  prompt: "Work from the top down."
  position: r (b (r, r), bb)
  value: -7/32
  outcome: R
}

puzzle two-trees {
  position: b (r, rb) + r (b, b)
  value: 1/8
  left-move: 4
}

puzzle tent {
  prompt: "Fusion is for green edges only. Here, try every cut."
  position: br ground
  value: 0
}

puzzle lintel {
  prompt: "A red beam on two blue posts."
  position: b @left r @right b ground
  layout: @left (0, 1.4), @right (1.6, 1.4)
  value: 1
}

puzzle gateway {
  position: brrb ground
  value: 1
  right-move: none
}

puzzle balloon {
  prompt: "A red balloon on a blue string."
  position: b2 loop(r3)
  value: 9/8
}

puzzle table {
  prompt: "A blue top on three red legs."
  position: rb @middle br ground; @middle r ground
  value: -3/2
  outcome: R
}

puzzle ring-or-fork {
  position: b loop(r2)
  versus: b (r, r)
  compare: =
}

puzzle cycle-worth-half {
  target: 1/2
  build(colors = blue red, shape = connected, min-cycles = 1, max-edges = 5): b loop(r)
}
