# Three dots repeat the last edge, or the path in square brackets, for ever.
title: "12. Infinite stalks"

puzzle taller-than-all {
  prompt: "Left can cut down to any whole number that she likes."
  vary: no
  position: b...
  versus: b5
  compare: >
  value: w
}

puzzle just-positive {
  prompt: "Cut short, this stalk is worth 1, 1/2, 1/4 and so on. Is it 0?"
  vary: no
  position: b r...
  outcome: L
  value: 1/w
}

puzzle alternating {
  prompt: "Use the stalk rule, and sum the series."
  vary: no
  position: [br]...
  value: 2/3
}

puzzle on-top {
  prompt: "Edges can stand on top of an infinite stalk."
  position: b... rr
  value: w - 2
}

puzzle thirds {
  position: br [rb]... + br [rb]... + rb
  value: 1/6
  outcome: L
}

puzzle half-of-infinity {
  prompt: "Two copies of this stalk balance an infinite red one."
  vary: no
  position: b... r...
  value: w/2
}

puzzle not-quite-one {
  position: br b...
  versus: 1
  compare: <
  value: 1 - 1/w
}

puzzle a-fifth {
  prompt: "Write the number in binary."
  target: 1/5
  build(shape = stalk): br [rrbb]...
}

puzzle tree {
  prompt: "Add the branches, write their sum as one stalk, and stand it on the trunk."
  position: b (r..., b)
  value: 2/w
}
