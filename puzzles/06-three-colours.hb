# With green beside blue and red, values need not be numbers or nimbers.
title: "6. Three colours"
bare-result: 1/4

puzzle one-star {
  prompt: "Either player may cut a green edge."
  position: b + g
  value: 1*
  outcome: L
}

puzzle star-and-zero {
  prompt: "Some games are neither greater, less nor equal."
  position: g
  versus: 0
  compare: ||
}

puzzle green-tip {
  position: bg
  value: 1*
}

puzzle green-foot {
  prompt: "Whoever cuts the green edge ends the game."
  position: gb
  value: ^*
  outcome: N
}

puzzle up {
  prompt: "One more green edge changes who wins."
  position: gb + g
  value: ^
  outcome: L
  left-move: 2
}

puzzle smaller-than-numbers {
  prompt: 'Compare $\uparrow$ with a small positive number.'
  position: gb + g
  versus: brrr
  compare: <
}

puzzle mirror {
  prompt: "One stalk is the other with blue and red swapped."
  position: gbr + grb
  value: 0
  essay(prompt = "Why does the second player win?"): "Each cut can be answered by the same cut in the other stalk, where that edge is the other player's or green."
}

puzzle double-up {
  position: gb + gb
  value: ^^
  steps: gb + gb = ^* + ^* = ^^
}

puzzle tricolour-arch {
  position: bgr ground
  value: *
  outcome: N
}

puzzle down {
  target: v
  build(max-edges = 3): gr + g
}
