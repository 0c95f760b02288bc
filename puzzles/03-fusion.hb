# The fusion principle: the vertices of a green cycle may be merged, and a loop is worth one edge.
title: "3. Fusion"
introduction: "The vertices of a green cycle can be merged into one, which turns its edges into loops. This is the
  fusion principle. A loop is worth a single edge, and the whole of the ground counts as one vertex."
bare-result: 1/4

puzzle loop {
  title(any-drawing): "A loop"
  hint(any-drawing): "Cutting a loop is like cutting a twig."
  position: g2 loop(g)
  nim: 3
}

puzzle arch {
  title: "An arch"
  hint: "The ground is one vertex, so an arch is a cycle."
  vary: no
  position: g8 ground
  nim: 0
  outcome: P
}

puzzle odd-arch {
  title: "An odd arch"
  prompt: "An arch with a keystone."
  hint: "Which cut leaves twins?"
  vary: no
  position: g5 ground
  nim: 1
  move: 3
}

puzzle door {
  title(any-drawing): "A door"
  hint(any-drawing): "The ground is one vertex, so the door is a cycle."
  position: g @left g @top g @right g ground
  layout: @left (0, 2), @top (0.7, 2.6), @right (1.4, 2)
  nim: 0
  steps: g4 ground = loop(g) + loop(g) + loop(g) + loop(g) = g + g + g + g = 0
}

puzzle lollipop {
  title: "A lollipop"
  hint: "Fuse the cycle, then straighten its loops."
  vary: no
  position: g2 loop(g3)
  nim: 3
  steps: g2 loop(g3) = g2 [loop(g)]3 = g2 (g, g, g) = g3
}

puzzle snowman {
  title: "A snowman"
  prompt: "One cycle stands on another."
  hint: "Fuse the head first."
  vary: no
  position: g @base g3 @neck g3 @base; @neck loop(g3)
  nim: 2
}

puzzle ladder {
  title(any-drawing): "A ladder"
  hint(any-drawing): "Which edges lie on a cycle?"
  position: g @a g @c g; g @b g @d g; @a g @b; @c g @d
  layout: @a (0, 1), @b (1.2, 1), @c (0, 2), @d (1.2, 2)
  nim: 0
}

puzzle aqueduct {
  title: "An aqueduct"
  hint: "Fusion gives the value, but the winning cut must be found on the real drawing."
  vary: no
  position: g3 @key g3 ground; @key g ground
  nim: 1
  move(all, points = 2): 2, 5, 7
}

puzzle house {
  title(any-drawing): "A house"
  prompt(fill): "A house of {edges} edges, with a door and a chimney."
  hint(any-drawing): "Find the value of the house and of the door separately."
  position: g @left g @ridge g @flue g @right g ground; @left g @right; @flue g2 @smoke;
            g @hinge g @latch g ground
  layout: @left (0, 2.4), @ridge (2, 4), @flue (3, 3.2), @right (4, 2.4), @smoke (3, 5),
          @hinge (1.45, 1.5), @latch (2.55, 1.5)
  nim: 3
  move(points = 2): 8, 9, 11
}

puzzle person {
  title(any-drawing): "A person"
  prompt(any-drawing): "A person, waving."
  hint(any-drawing): "Fuse the head, then work down to the legs."
  position: g @hip g ground; @hip g @chest (g @elbow g @hand, g @neck loop(g3), g @other g @wave)
  layout: @hip (0, 1.5), @chest (0, 2.9), @neck (0, 3.7), @elbow (-1, 2.6), @hand (-1.5, 1.8),
          @other (1.1, 3), @wave (1.7, 3.9)
  nim: 3
  move(points = 2): 3
}

puzzle dog {
  title(any-drawing): "A dog"
  prompt(any-drawing): "Who wins, and how?"
  hint(any-drawing): "Count the edges that lie on cycles."
  position: g @hip g ground; g @chest g ground; @chest g @hip g @rump g @withers g @chest;
            @rump g2 @tail; @withers g @throat g @brow g @nose g @throat; @brow loop(g)
  layout: @hip (1, 1.3), @chest (3.7, 1.3), @rump (0.8, 2.5), @withers (3.5, 2.5), @tail (-0.4, 4),
          @throat (4.3, 3.2), @brow (4.4, 4.3), @nose (6, 3.3)
  nim: 3
  outcome: N
  move(points = 2): 7, 8, 10, 14, 15
}

puzzle why-even {
  title: "Why does it work?"
  vary: no
  position: g6 ground
  essay(prompt = "Without the fusion principle, explain why the second player wins an arch with an even number of edges."):
    "The first cut leaves two stalks with an odd number of edges in all, so their heights differ. The second player makes them equal, and then copies."
}

puzzle two-cycles {
  title(any-drawing): "Build with cycles"
  hint(any-drawing): "A cycle is worth one edge or none."
  target: *2
  build(colors = green, shape = connected, min-cycles = 2, max-edges = 6): g loop(g2) loop(g)
}
