# Left cuts blue and Right cuts red. Each position is a number: Left's advantage, counted in moves.
title: "4. Blue-red stalks"
introduction: "Left cuts blue edges, and Right cuts red ones. Each position is then a number: Left's advantage,
  counted in moves. A blue edge on its own is worth 1, and a red one is worth -1."
bare-result: 1/4

puzzle spare-moves {
  title(any-drawing): "Spare moves"
  prompt(fill): "Stalks of heights {heights}."
  hint(any-drawing): "Count the moves that each player has."
  position: b3 + r2
  value: 1
  outcome: L
}

puzzle standoff {
  title: "A standoff"
  prompt: "Each player has three moves to make."
  vary: no
  position: b3 + r + r2
  value: 0
  outcome: P
}

puzzle half {
  title: "Less than a move"
  prompt: "Left wins, but by less than a whole move."
  vary: no
  position: br
  value: 1/2
}

puzzle two-halves {
  title: "Two against one"
  prompt: "Do two copies of this blue-footed stalk outweigh one red edge? Play it out."
  vary: no
  position: br + br + r
  outcome: P
  left-move: none
}

puzzle quarter {
  title(any-drawing): "The stalk rule"
  hint(any-drawing): "After the first change of colour, each edge is worth half the one below."
  position: brr
  value: 1/4
}

puzzle red-footed {
  title(any-drawing): "The sign of a stalk"
  hint(any-drawing): "The edge on the ground decides the sign."
  position: rrbr
  value: -7/4
  outcome: R
}

puzzle stripes {
  title(any-drawing): "Show your working"
  prompt(fill): "A stalk of {edges} edges."
  position: [br]3
  value: 21/32
  steps: brbrbr = 1 - 1/2 + 1/4 - 1/8 + 1/16 - 1/32 = 21/32
}

puzzle close-race {
  title: "A close race"
  prompt: "Left is ahead, and has to be careful."
  hint: "Which of Left's cuts costs her least?"
  vary: no
  position: brb + rb
  value: 1/4
  left-move: 3
  right-move: none
}

puzzle taller-or-better {
  title(any-drawing): "Taller, or better?"
  hint(any-drawing): "The taller stalk is not always worth more."
  position: brrbb
  versus: br
  compare: <
}

puzzle three-eighths {
  title(any-drawing): "Build a number"
  hint(any-drawing): "Go up with blue and down with red, in steps that halve."
  target: 3/8
  build(max-edges = 4, colors = blue red, shape = stalk): brrb
}

puzzle below-minus-one {
  title(any-drawing): "Build another number"
  hint(fill, any-drawing): "Start with whole edges, until you have passed {target}."
  target: -11/8
  build(colors = blue red, shape = stalk): rrbbr
}
