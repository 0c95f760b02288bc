# Green stalks are the heaps of Nim: a cut leaves any shorter stalk.
title: "1. Bamboo and Nim"
introduction: "A green stalk is a heap in the game of Nim, because one cut can leave any shorter stalk. The
  Grundy number of a stalk is its height. That of several stalks is the nim-sum of their heights: write them in binary,
  and add without carrying. The second player wins exactly when it is 0. A position whose Grundy number is n has the
  value *n, which is called a nimber."
bare-result: 1/4

puzzle one-stalk {
  title(any-drawing): "One stalk"
  prompt(fill): "A stalk of {edges} edges."
  hint(any-drawing): "What does your opponent least want to see?"
  position: g3
  outcome: N
  move: 1
}

puzzle twins {
  title: "Twins"
  prompt: "Two stalks of the same height."
  hint: "Whatever your opponent does in one stalk, the other is still there."
  vary: no
  position: g4 + g4
  outcome: P
  essay(prompt = "Describe a strategy that wins."): "Play second, and copy each cut in the other stalk. The stalks stay equal, so there is always a reply."
}

puzzle uneven-pair {
  title(any-drawing): "An uneven pair"
  prompt(fill): "Stalks of heights {heights}."
  hint(any-drawing): "Can you make them into twins?"
  position: g5 + g2
  nim: 7
  move: 3
}

puzzle one-two-three {
  title: "One, two, three"
  prompt: "No two stalks are alike."
  hint: "Try each first cut. Can the second player always make twins?"
  vary: no
  position: g + g2 + g3
  nim: 0
  move: none
}

puzzle lawn {
  title: "A lawn"
  prompt: "Five blades of grass."
  hint: "Every move takes exactly one edge."
  vary: no
  position: g + g + g + g + g
  nim: 1
  move(all): 1-5
}

puzzle bamboo {
  title(any-drawing): "Bamboo"
  prompt(fill): "Stalks of heights {heights}."
  hint(any-drawing): 'The nim-sum $a \oplus b$ adds in binary, without carrying.'
  position: g4 + g5 + g3 + g3
  nim: 1
  outcome: N
  move(points = 2): 9, 12, 15
  steps: g4 + g5 + g3 + g3 = 4 xor 5 xor 3 xor 3 = 4 xor 5 = 1
}

puzzle three-four-five {
  title: "Three, four, five"
  prompt: "Only one cut wins, and it is not in the tallest stalk."
  vary: no
  position: g3 + g4 + g5
  nim: 2
  move: 2
}

puzzle marienbad {
  title: "Marienbad"
  prompt: "The first four odd numbers. Would you rather start?"
  vary: no
  position: g + g3 + g5 + g7
  outcome: P
}

puzzle three-ways {
  title(any-drawing): "Every cut"
  prompt(fill): "Stalks of heights {heights}."
  hint(any-drawing): "Look at the leading binary digit of the nim-sum."
  position: g5 + g6 + g7
  nim: 4
  move(all, points = 2): 2, 8, 15
}

puzzle same-game {
  title(any-drawing): "The same game?"
  hint(any-drawing): "Two positions are equal when the second player wins $G - H$."
  position: g6 + g3
  versus: g5
  compare: =
}

puzzle three-from-two {
  title(any-drawing): "Build a nimber"
  hint(fill, any-drawing): "Several stalks can be worth {target}, though none is on its own."
  target: *3
  build(colors = green, min-edges = 4, max-edges = 11): g5 + g6
}
