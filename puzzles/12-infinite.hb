# Three dots repeat the last edge, or the path in square brackets, for ever.
title: "12. Infinite stalks"
introduction: 'Three dots show that a path repeats for ever. Value the stalk cut short at each height, and see
  where those values lead. That gives new numbers: fractions such as $\frac{1}{3}$, the number $\omega$, which is greater
  than every whole number, and $1/\omega$, which is positive but less than every fraction.'

puzzle endless {
  title: "An endless stalk"
  hint: "Left can cut down to any whole number that she likes."
  vary: no
  position: b...
  versus: b5
  compare: >
  value: w
}

puzzle fading {
  title: "Red for ever"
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
  title(any-drawing): "Beyond infinity"
  prompt(any-drawing): "Edges can stand on top of an infinite stalk."
  position: b... rr
  value: w - 2
}

puzzle sum {
  title(any-drawing): "A sum of stalks"
  position: br [rb]... + br [rb]... + rb
  value: 1/6
  outcome: L
}

puzzle two-runs {
  title: "One run on another"
  hint: "How many copies of this stalk balance an infinite red one?"
  vary: no
  position: b... r...
  value: w/2
}

puzzle close-to-one {
  title: "Close to one"
  vary: no
  position: br b...
  versus: 1
  compare: <
  value: 1 - 1/w
}

puzzle a-fifth {
  title(any-drawing): "Build a fraction"
  hint(any-drawing): "Write the number in binary."
  target: 1/5
  build(shape = stalk): br [rrbb]...
}

puzzle tree {
  title(any-drawing): "An infinite tree"
  hint(any-drawing): "Add the branches, write their sum as one stalk, and stand it on the trunk."
  position: b (r..., b)
  value: 2/w
}
