# Green stalks are the heaps of Nim: a cut leaves any shorter stalk.
title: "1. Bamboo and Nim"
bare-result: 1/4

puzzle one-stalk {
  prompt: "Players take turns to cut an edge. Whatever loses its path to the ground falls. Whoever cannot cut loses."
  position: g3
  outcome: N
  move: 1
}

puzzle twins {
  prompt: "Two stalks of the same height."
  position: g4 + g4
  outcome: P
  essay(prompt = "Describe a strategy that wins."): "Play second, and copy each cut in the other stalk. The stalks stay equal, so there is always a reply."
}

puzzle uneven-pair {
  prompt: "Can you make these two into twins?"
  position: g5 + g2
  nim: 7
  move: 3
}

puzzle one-two-three {
  prompt: "No two stalks are alike."
  position: g + g2 + g3
  nim: 0
  move: none
}

puzzle lawn {
  prompt: "Five blades of grass."
  position: g + g + g + g + g
  nim: 1
  move(all): 1-5
}

puzzle bamboo {
  prompt: 'Four bamboo stalks. The nim-sum $a \oplus b$ adds in binary, without carrying.'
  position: g4 + g5 + g3 + g3
  nim: 1
  outcome: N
  move(points = 2): 9, 12, 15
  steps: g4 + g5 + g3 + g3 = 4 xor 5 xor 3 xor 3 = 4 xor 5 = 1
}

puzzle three-four-five {
  prompt: "Only one cut wins, and it is not in the tallest stalk."
  position: g3 + g4 + g5
  nim: 2
  move: 2
}

puzzle marienbad {
  prompt: "The first four odd numbers. Would you rather start?"
  position: g + g3 + g5 + g7
  outcome: P
}

puzzle three-ways {
  prompt: "Look at the highest binary digit of the nim-sum."
  position: g5 + g6 + g7
  nim: 4
  move(all, points = 2): 2, 8, 15
}

puzzle same-game {
  prompt: 'Two positions are equal when the second player wins $G - H$.'
  position: g6 + g3
  versus: g5
  compare: =
}

puzzle three-from-two {
  prompt: 'Two stalks can be worth $*3$ though neither has height 3.'
  target: *3
  build(colors = green, min-edges = 4, max-edges = 11): g5 + g6
}
