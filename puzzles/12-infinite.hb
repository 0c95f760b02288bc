# Three dots repeat the last edge, or the path in square brackets, for ever.
title: "12. Infinite stalks"
introduction: 'Three dots show that a path repeats for ever. The stalk rule still holds, and it now gives numbers
  such as $\frac{2}{3}$, the infinite number $\omega$, and the infinitesimal $1/\omega$.'

puzzle taller-than-all {
  title: "Taller than all"
  hint: "Left can cut down to any whole number that she likes."
  vary: no
  position: b...
  versus: b5
  compare: >
  value: w
}

puzzle just-positive {
  title: "Only just"
  prompt: "Cut short, this stalk is worth 1, 1/2, 1/4 and so on. Is it 0?"
  vary: no
  position: b r...
  outcome: L
  value: 1/w
}

puzzle alternating {
  title: "Alternating colours"
  hint: "Use the stalk rule, and sum the series."
  vary: no
  position: [br]...
  value: 2/3
}

puzzle on-top {
  title: "Beyond infinity"
  prompt(any-drawing): "Edges can stand on top of an infinite stalk."
  position: b... rr
  value: w - 2
}

puzzle thirds {
  title: "A sum of stalks"
  position: br [rb]... + br [rb]... + rb
  value: 1/6
  outcome: L
}

puzzle half-of-infinity {
  title: "One run on another"
  hint: "Two copies of this stalk balance an infinite red one."
  vary: no
  position: b... r...
  value: w/2
}

puzzle not-quite-one {
  title: "Close to one"
  vary: no
  position: br b...
  versus: 1
  compare: <
  value: 1 - 1/w
}

puzzle a-fifth {
  title: "Build a fraction"
  hint(any-drawing): "Write the number in binary."
  target: 1/5
  build(shape = stalk): br [rrbb]...
}

puzzle tree {
  title: "An infinite tree"
  hint(any-drawing): "Add the branches, write their sum as one stalk, and stand it on the trunk."
  position: b (r..., b)
  value: 2/w
}
