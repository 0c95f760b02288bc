# A game is its options: the values that each player can move to.
title: "8. Options and games in braces"
introduction: 'A game is given by its options: the values that each player can move to. They are written in braces,
  with a bar between those of Left and those of Right, as in $\{0 \mid 1\}$.'

puzzle one-cut {
  title(any-drawing): "After a cut"
  hint(any-drawing): "When an edge is cut, whatever it held up falls too."
  position: brrb
  value(after = 3): 1/2
}

puzzle both-lists {
  title(any-drawing): "Options"
  hint(any-drawing): "Value what each cut leaves. Left likes large numbers, and Right likes small ones."
  position: brr
  options: {0|1/2}
  value: 1/4
}

puzzle least-bad {
  title: "The least bad cut"
  prompt: "Left loses here whatever she does, but one cut costs her least."
  vary: no
  position: brb + br + rr
  left-move(best): 3
}

puzzle simplest {
  title: "The simplest number"
  hint: "The value is the simplest number between the options, which need not be their mean."
  vary: no
  game: {1/4|1}
  value: 1/2
}

puzzle simplify {
  title(any-drawing): "Simplify a game"
  game: {-5|1/2}
  value: 0
  birthday: 0
}

puzzle dominated {
  title: "Dominated options"
  hint: "First drop each option that another of the same player beats."
  vary: no
  game: {0, 5/8, -1|1, 2}
  steps: {0, 5/8, -1|1, 2} = {5/8|1} = 3/4
  birthday: 3
}

puzzle balance {
  title(any-drawing): "Balance a tree"
  hint(any-drawing): "Value the tree first."
  position: b (r, rb)
  target: 0
  build(add, shape = stalk): rbbr
}

puzzle disguise {
  title(any-drawing): "A number in disguise"
  hint(any-drawing): "Parts that cancel each other change nothing."
  target: 3/4
  build(use = green, not-shape = tree): brb + g + g
}

puzzle best-cuts {
  title: "Every best cut"
  hint: "Two options that are confused with each other are both best."
  vary: no
  position: gb
  options: {*, 0|0}
  left-move(best, all): 1, 2
}

puzzle reversible {
  title: "Reversible options"
  hint: "Neither option is dominated, but each is reversible: the opponent has a reply that undoes it."
  vary: no
  game: {^|v}
  value: *
  birthday: 1
}
