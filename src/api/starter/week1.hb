# Write `?` for an answer, and `hackenbush check --fix` works it out.
title: "Week 1"
bare-result: 1/4  # the credit for a `steps` answer that shows no method

puzzle bamboo {
  prompt: "Three bamboo stalks."
  position: g2 + g3 + g5  # g is a green edge, and g5 a stalk of five
  nim: 4
  outcome: N
  move(points = 2): 7  # edges are numbered in the order drawn
}

puzzle fork {
  prompt: "A blue and red tree."
  position: b (r, r)
  value: 1/4
}

puzzle three-quarters {
  target: 3/4
  build(max-edges = 3): brb
}
