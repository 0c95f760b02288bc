# In misère play, a player with no cut wins. Positions have winners, but no values.
title: "11. Misère play"
introduction: "Misère positions have winners, but no values to add. Green forests play like misère Nim. With only
  blue and red, what counts is the number of edges that touch the ground."
rules: misere

puzzle burden {
  title: "A burden"
  hint: "An edge of your own is now a move that you must make."
  vary: no
  position: bb
  outcome: R
}

puzzle single-edges {
  title: "Single edges"
  vary: no
  position: g + g + g
  outcome: P
}

puzzle one-heap {
  title(any-drawing): "One heap"
  prompt(fill): "A stalk of {edges} edges."
  hint(any-drawing): "In normal play you would take it all."
  position: g4
  move: 2
}

puzzle endgame {
  title: "The endgame"
  hint: "Play as in Nim, until your cut would leave no stalk taller than 1."
  vary: no
  position: g3 + g + g
  move: 2
}

puzzle two-heaps {
  title(any-drawing): "Two heaps"
  prompt(fill): "Stalks of heights {heights}."
  hint(any-drawing): "While a stalk of two edges or more is left, think as in Nim."
  position: g2 + g2
  outcome: P
}

puzzle forest {
  title(any-drawing): "A forest"
  hint(any-drawing): "A green tree acts as a Nim heap of its usual size."
  position: g (g, g2) + g (g, g) + g3
  outcome: N
  move(all): 3
}

puzzle count-the-feet {
  title(any-drawing): "Count the feet"
  hint(any-drawing): "With only blue and red, count the edges that touch the ground."
  position: b (r, r) + br + rbbb
  outcome: R
}

puzzle level {
  title(any-drawing): "A race"
  position: brr + r (b, r)
  outcome: N
  left-move(all): 1
}

puzzle spoil-it {
  title(any-drawing): "Add to a position"
  prompt(fill): "The position has stalks of heights {heights}."
  position: g2 + g3
  target: P
  build(add, colors = green): g
}

puzzle three-colours {
  title: "Three colours"
  hint: "No count settles this one. Try each cut."
  vary: no
  position: b + g + gb
  outcome: L
  left-move: 4
}
