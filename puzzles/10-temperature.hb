# A game is hot when each player gains by moving first.
title: "10. Stops and temperature"
introduction: "A game is hot when each player gains by moving first. Its stops are the numbers that play reaches when
  Left starts and when Right does. If every move is taxed, the stops draw together. The tax at which they meet is the
  temperature, and the number at which they meet is the mean."

puzzle switch {
  title(any-drawing): "A switch"
  hint(any-drawing): "The players move in turn, and stop as soon as they reach a number."
  game: {3|-1}
  left-stop: 3
  right-stop: -1
  outcome: N
}

puzzle halfway {
  title: "Halfway"
  hint: "Tax each move until neither player gains by making it."
  vary: no
  game: {5|2}
  mean: 7/2
  temperature: 3/2
}

puzzle is-it-hot {
  title: "Is it hot?"
  hint: "Simplify first."
  vary: no
  game: {0|1}
  mean: 1/2
  temperature: -1/2
}

puzzle drawing {
  title(any-drawing): "A drawing"
  hint(any-drawing): "Ordinary Hackenbush is never hot: both stops are the value of what stands without the green edges."
  position: brg + gb
  left-stop: 1/2
  temperature: 0
}

puzzle hot-arch {
  title(any-drawing): "A Childish cycle"
  rules: childish
  position: loop(b5 r3)
  value: {3|-1}
  temperature: 2
}

puzzle follow-up {
  title: "A follow-up"
  hint: "Right's option is itself hot, so cool it first. The mean is not midway between the stops."
  vary: no
  game: {4|{2|0}}
  right-stop: 2
  mean: 5/2
  temperature: 3/2
}

puzzle hottest-first {
  title(any-drawing): "A sum of switches"
  hint(any-drawing): "Means add. To find a stop, let each player move in the hottest part."
  game: {4|0} + {1|-1}
  mean: 2
  left-stop: 3
  right-stop: 1
}

puzzle threat {
  title: "A threat"
  prompt: "Left's move makes a threat that Right must answer at once."
  vary: no
  game: {{9|1}|0}
  left-stop: 1
  mean: 1
  temperature: 1
}
