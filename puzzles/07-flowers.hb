# A flower is a green stem with petals of one colour. Atomic weight counts who has more flowers.
title: "7. Flower gardens"
bare-result: 1/4

let $bluebell = g2 [loop(b)]3
let $poppy = g2 [loop(r)]3

puzzle bud {
  prompt: "The smallest flower."
  position: g loop(b)
  value: ^*
  weight: 1
}

puzzle bluebell {
  prompt: "More petals do not make a flower heavier."
  position: $bluebell
  outcome: N
  weight: 1
}

puzzle one-each {
  position: $bluebell + $poppy
  value: 0
}

puzzle flower-and-grass {
  prompt: "Left has the only flower. Can Right win by starting?"
  position: $bluebell + g3
  outcome: L
  right-move: none
}

puzzle two-ahead {
  prompt: "A player who is two flowers ahead wins, whoever starts."
  position: $bluebell + g loop(b) + g3
  weight: 2
  outcome: L
}

puzzle more-petals {
  position: g [loop(b)]2
  versus: g loop(b)
  compare: >
}

puzzle mixed-border {
  prompt: "Count the flowers first."
  position: $poppy + g loop(r) + g3 [loop(b)]2
  weight: -1
  outcome: R
}

puzzle garden-for-left {
  prompt: "Plant a garden for Left."
  target: L
  build(colors = green blue, min-cycles = 2, max-edges = 4): g loop(b) + g loop(b)
}
