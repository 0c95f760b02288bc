# The fusion principle: the vertices of a green cycle may be merged, and a loop is worth one edge.
title: "3. Fusion"
bare-result: 1/4

puzzle loop {
  prompt: "Cutting a loop is like cutting a twig."
  position: g2 loop(g)
  nim: 3
}

puzzle arch {
  prompt: "The ground is one vertex, so an arch is a cycle."
  position: g8 ground
  nim: 0
  outcome: P
}

puzzle odd-arch {
  prompt: "An arch with a keystone."
  position: g5 ground
  nim: 1
  move: 3
}

puzzle door {
  prompt: "A door on two feet."
  position: g @left g @top g @right g ground
  layout: @left (0, 2), @top (0.7, 2.6), @right (1.4, 2)
  nim: 0
  steps: g4 ground = loop(g) + loop(g) + loop(g) + loop(g) = g + g + g + g = 0
}

puzzle lollipop {
  prompt: "Fuse the cycle, then straighten its loops."
  position: g2 loop(g3)
  nim: 3
  steps: g2 loop(g3) = g2 [loop(g)]3 = g2 (g, g, g) = g3
}

puzzle snowman {
  prompt: "One cycle stands on another."
  position: g @base g3 @neck g3 @base; @neck loop(g3)
  nim: 2
}

puzzle ladder {
  prompt: "Every edge but the top two lies on a cycle."
  position: g @a g @c g; g @b g @d g; @a g @b; @c g @d
  layout: @a (0, 1), @b (1.2, 1), @c (0, 2), @d (1.2, 2)
  nim: 0
}

puzzle aqueduct {
  prompt: "Fusion gives the value, but the winning cut must be found on the real drawing."
  position: g3 @key g3 ground; @key g ground
  nim: 1
  move(all, points = 2): 2, 5, 7
}

puzzle house {
  prompt: "A house with a door and a chimney."
  position: g @left g @ridge g @flue g @right g ground; @left g @right; @flue g2 @smoke;
            g @hinge g @latch g ground
  layout: @left (0, 2.4), @ridge (2, 4), @flue (3, 3.2), @right (4, 2.4), @smoke (3, 5),
          @hinge (1.45, 1.5), @latch (2.55, 1.5)
  nim: 3
  move(points = 2): 8, 9, 11
}

puzzle person {
  prompt: "A person, waving."
  position: g @hip g ground; @hip g @chest (g @elbow g @hand, g @neck loop(g3), g @other g @wave)
  layout: @hip (0, 1.5), @chest (0, 2.9), @neck (0, 3.7), @elbow (-1, 2.6), @hand (-1.5, 1.8),
          @other (1.1, 3), @wave (1.7, 3.9)
  nim: 3
  move(points = 2): 3
}

puzzle dog {
  prompt: "A dog. Who wins, and how?"
  position: g @hip g ground; g @chest g ground; @chest g @hip g @rump g @withers g @chest;
            @rump g2 @tail; @withers g @throat g @brow g @nose g @throat; @brow loop(g)
  layout: @hip (1, 1.3), @chest (3.7, 1.3), @rump (0.8, 2.5), @withers (3.5, 2.5), @tail (-0.4, 4),
          @throat (4.3, 3.2), @brow (4.4, 4.3), @nose (6, 3.3)
  nim: 3
  outcome: N
  move(points = 2): 7, 8, 10, 14, 15
}

puzzle why-even {
  position: g6 ground
  essay(prompt = "Without the fusion principle, explain why the second player wins an arch with an even number of edges."):
    "The first cut leaves two stalks with an odd number of edges in all, so their heights differ. The second player makes them equal, and then copies."
}

puzzle two-cycles {
  target: *2
  build(colors = green, shape = connected, min-cycles = 2, max-edges = 6): g loop(g2) loop(g)
}
