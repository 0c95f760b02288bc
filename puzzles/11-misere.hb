# In misère play, a player with no cut wins. Positions have winners, but no values.
title: "11. Misère play"
rules: misere

puzzle burden {
  prompt: "An edge of your own is now a move that you must make."
  vary: no
  position: bb
  outcome: R
}

puzzle single-edges {
  position: g + g + g
  outcome: P
}

puzzle one-heap {
  prompt: "In normal play you would take it all."
  position: g4
  move: 2
}

puzzle endgame {
  prompt: "Play as in Nim, until your cut would leave no stalk taller than 1."
  vary: no
  position: g3 + g + g
  move: 2
}

puzzle two-heaps {
  prompt: "The winners are not simply swapped."
  position: g2 + g2
  outcome: P
}

puzzle forest {
  prompt: "A green tree acts as a Nim heap of its usual size."
  position: g (g, g2) + g (g, g) + g3
  outcome: N
  move(all): 3
}

puzzle count-the-feet {
  prompt: "With only blue and red, count the edges that touch the ground."
  position: b (r, r) + br + rbbb
  outcome: R
}

puzzle level {
  position: brr + r (b, r)
  outcome: N
  left-move(all): 1
}

puzzle spoil-it {
  position: g2 + g3
  target: P
  build(add, colors = green): g
}

puzzle three-colours {
  prompt: "No count settles this one. Try each cut."
  vary: no
  position: b + g + gb
  outcome: L
  left-move: 4
}
