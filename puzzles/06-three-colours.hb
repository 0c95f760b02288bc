# With green beside blue and red, values need not be numbers or nimbers.
title: "6. Three colours"
introduction: 'With green beside blue and red, a value need not be a number. A green edge is worth $*$, which is
  confused with 0: whoever starts wins. The value $\uparrow = \{0 \mid *\}$, called up, is positive, but less than every positive number.'
bare-result: 1/4

puzzle one-star {
  title(any-drawing): "Blue beside green"
  hint(any-drawing): "Either player may cut a green edge."
  position: b + g
  value: 1*
  outcome: L
}

puzzle star-and-zero {
  title: "Star and zero"
  hint: "Some games are neither greater, less nor equal."
  vary: no
  position: g
  versus: 0
  compare: ||
}

puzzle green-tip {
  title: "A green tip"
  hint: "List each player's options."
  vary: no
  position: bg
  value: 1*
}

puzzle green-foot {
  title: "A green foot"
  prompt: "Whoever cuts the green edge ends the game."
  vary: no
  position: gb
  value: ^*
  outcome: N
}

puzzle up {
  title: "A green foot and an edge"
  prompt: "One more green edge changes who wins."
  vary: no
  position: gb + g
  value: ^
  outcome: L
  left-move: 2
}

puzzle smaller-than-numbers {
  title: "Large or small?"
  prompt: "Compare the last position with a small positive number."
  vary: no
  position: gb + g
  versus: brrr
  compare: <
}

puzzle mirror {
  title: "Mirror images"
  prompt: "One stalk is the other with blue and red swapped."
  vary: no
  position: gbr + grb
  value: 0
  essay(prompt = "Describe a strategy that wins."): "Play second. Each cut can be answered by the same cut in the other stalk, where that edge is the other player's or green."
}

puzzle double-up {
  title: "Two buds"
  hint: "Two stars cancel."
  vary: no
  position: gb + gb
  value: ^^
  steps: gb + gb = ^* + ^* = ^^
}

puzzle tricolour-arch {
  title: "An arch of three colours"
  vary: no
  position: bgr ground
  value: *
  outcome: N
}

puzzle down {
  title: "Build an infinitesimal"
  hint(any-drawing): "Stand a blue or a red edge on a green one."
  vary: no
  target: v
  build(max-edges = 3): gr + g
}
