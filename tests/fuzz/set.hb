# One question of each kind, for the target `answers`.
puzzle a {
  position: g (g2, g3) + g4
  versus: *2
  nim: 6
  outcome: N
  move(all): 2, 5, 9
  compare: ||
  steps: g (g2, g3) + g4 = g2 + g4 = *6
  essay: "Text"
}

puzzle b {
  position: g loop(b)
  target: 3/8
  value: ^*
  weight: 1
  left-move: 1
  build(max-edges = 4): brrb
}
