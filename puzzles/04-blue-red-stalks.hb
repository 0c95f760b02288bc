# Left cuts blue and Right cuts red. Each position is a number: Left's advantage, counted in moves.
title: "4. Blue-red stalks"
bare-result: 1/4

puzzle spare-moves {
  prompt: "Left cuts blue edges and Right cuts red ones. A blue edge on its own is worth 1."
  position: b3 + r2
  value: 1
  outcome: L
}

puzzle standoff {
  prompt: "Each player has three moves to make."
  position: b3 + r + r2
  value: 0
  outcome: P
}

puzzle half {
  prompt: "Left wins, but by less than a whole move."
  position: br
  value: 1/2
}

puzzle two-halves {
  prompt: 'Play this out to test whether $\frac{1}{2} + \frac{1}{2} = 1$.'
  position: br + br + r
  outcome: P
  left-move: none
}

puzzle quarter {
  prompt: "After the first change of colour, each edge is worth half the one below."
  position: brr
  value: 1/4
}

puzzle red-footed {
  prompt: "The edge on the ground decides the sign."
  position: rrbr
  value: -7/4
  outcome: R
}

puzzle stripes {
  position: [br]3
  value: 21/32
  steps: brbrbr = 1 - 1/2 + 1/4 - 1/8 + 1/16 - 1/32 = 21/32
}

puzzle close-race {
  prompt: "Left is ahead, and has to be careful."
  position: brb + rb
  value: 1/4
  left-move: 3
  right-move: none
}

puzzle taller-or-better {
  prompt: "The taller stalk is not always worth more."
  position: brrbb
  versus: br
  compare: <
}

puzzle three-eighths {
  target: 3/8
  build(max-edges = 4, colors = blue red, shape = stalk): brrb
}

puzzle below-minus-one {
  target: -11/8
  build(colors = blue red, shape = stalk): rrbbr
}
