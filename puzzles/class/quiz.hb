# A short quiz. answers.csv and moodle.csv, beside it, are made-up classes.
title: "Hackenbush quiz"
bare-result: 1/4

puzzle bamboo {
  prompt(fill): "Bamboo stalks of heights {heights}."
  position: g4 + g5 + g3 + g3
  nim: 1
  outcome: N
  move(points = 2): 9, 12, 15
}

puzzle tree {
  prompt(any-drawing): "A green tree."
  position: g (g2, g3)
  steps(points = 2): g (g2, g3) = 1 + (2 xor 3) = 2
}

puzzle fork {
  prompt(any-drawing): "A blue and red tree."
  position: r (b, b)
  value: -1/4
}

puzzle flower {
  prompt: "A flower."
  vary: no
  position: g loop(b)
  value: ^*
}

puzzle three-eighths {
  target: 3/8
  build(points = 2, max-edges = 4): brrb
}
