# A flower is a green stem with petals of one colour. Atomic weight counts who has more flowers.
title: "7. Flower gardens"
introduction: "A flower is a green stem with petals of one colour. Its atomic weight is 1 if the petals are blue, and
  -1 if they are red. Atomic weights add, and a player who is two ahead wins whoever starts."
bare-result: 1/4

let $bluebell = g2 [loop(b)]3
let $poppy = g2 [loop(r)]3

puzzle bud {
  title: "A bud"
  prompt: "The smallest flower."
  vary: no
  position: g loop(b)
  value: ^*
  weight: 1
}

puzzle bluebell {
  title(any-drawing): "A single flower"
  prompt(fill): "A flower of {edges} edges."
  hint(any-drawing): "More petals do not make a flower heavier."
  position: $bluebell
  outcome: N
  weight: 1
}

puzzle one-each {
  title: "One each"
  hint: "Look for a copying strategy."
  vary: no
  position: $bluebell + $poppy
  value: 0
}

puzzle flower-and-grass {
  title: "A flower and grass"
  prompt: "Left has the only flower. Can Right win by starting?"
  hint: "The grass is taller than the stem."
  vary: no
  position: $bluebell + g3
  outcome: L
  right-move: none
}

puzzle two-ahead {
  title(any-drawing): "A garden"
  hint(any-drawing): "A player who is two flowers ahead wins, whoever starts."
  position: $bluebell + g loop(b) + g3
  weight: 2
  outcome: L
}

puzzle more-petals {
  title: "More petals"
  hint: "Play the difference."
  vary: no
  position: g [loop(b)]2
  versus: g loop(b)
  compare: >
}

puzzle mixed-border {
  title(any-drawing): "A mixed border"
  prompt(fill): "A garden of {parts} flowers."
  hint(any-drawing): "Count the flowers first."
  position: $poppy + g loop(r) + g3 [loop(b)]2
  weight: -1
  outcome: R
}

puzzle garden-for-left {
  title: "Build a garden"
  prompt: "Plant a garden for Left."
  vary: no
  target: L
  build(colors = green blue, min-cycles = 2, max-edges = 4): g loop(b) + g loop(b)
}
