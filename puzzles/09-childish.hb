# In Childish Hackenbush, a blue or red edge may be cut only if nothing else falls.
title: "9. Childish Hackenbush"
introduction: "Children do not like to see a drawing fall. Parts that meet only at the ground still add, but the stalk
  rule and the colon principle no longer hold, so work from the options."
rules: childish

puzzle one-colour {
  title(any-drawing): "Plain stalks"
  prompt(fill): "Stalks of heights {heights}."
  hint(any-drawing): "Take the edges from the top, one at a time."
  position: bbb + r
  value: 2
}

puzzle pinned {
  title: "Pinned down"
  prompt: "Left owns an edge. Can she cut it?"
  vary: no
  position: br
  options: {|1}
  value: 0
}

puzzle buried {
  title(any-drawing): "A stalk"
  hint(any-drawing): "Work upwards. Each new edge gives one player one option: the stalk below it."
  position: bbrbb
  value: 2
}

puzzle fork {
  title(any-drawing): "A fork"
  position: b (b, r)
  options: {0|2}
  value: 1
}

puzzle parts-add {
  title(any-drawing): "A sum"
  hint(any-drawing): "Parts that meet only at the ground still add."
  position: rrb + b (b, r) + rr
  steps: rrb + b (b, r) + r2 = (0) + (1) + (-2) = -1
  right-move: 6, 8
}

puzzle small-cycle {
  title: "A small cycle"
  prompt: "Every edge of a cycle can be cut. This is the smallest blue-red position that is not a number."
  vary: no
  position: loop(b2 r2)
  options: {0|0}
  value: *
}

puzzle arch {
  title: "An arch"
  hint: "A cut splits the cycle into two stalks. Value each from the ground up."
  vary: no
  position: loop(b4 r3)
  left-move(best, all): 1-3
  value: {2|-1}
}

puzzle make-a-switch {
  title(any-drawing): "Build a game"
  hint(any-drawing): "Try a cycle made of a blue path and a red path."
  target: {3|-3}
  build(colors = blue red): loop(b5 r5)
}
