//! Makes random drawings. Every drawing is a tree or a cactus graph (no edge lies on two cycles), so it can be pictured
//! without crossings.

use super::games;
use super::rng::SeededRng;
use crate::game::Colour;
use crate::position::{GROUND, Graph, Run, Vertex};

/// The shape of the generated drawings, as chosen by `--shape`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum DrawingShape {
    Bamboo,
    Stalk,
    Tree,
    Graph,
    Flowers,
    /// An infinite blue-red stalk
    Infinite,
    /// A game in braces, with no drawing
    Game,
}

/// Nothing more is attached to a vertex where this many runs meet, because the picture would look crowded.
const MAX_DEGREE: usize = 4;

/// Builds one random drawing, edge by edge.
struct RandomGraphBuilder<'a> {
    graph: Graph,
    colours: &'a [Colour],
    rng: &'a mut SeededRng,
}

impl DrawingShape {
    /// The number of edges in the smallest drawing of this shape.
    pub fn fewest_edges(self) -> u64 {
        match self {
            Self::Stalk | Self::Game => 1,
            Self::Bamboo | Self::Flowers | Self::Infinite => 2,
            Self::Tree | Self::Graph => 3,
        }
    }

    /// Writes a random drawing with exactly `edges` edges, which must be at least [`DrawingShape::fewest_edges`]. A
    /// game has no edges, so its size is always the same.
    pub(super) fn write(self, edges: u64, colours: &[Colour], rng: &mut SeededRng) -> Option<String> {
        let mut builder = RandomGraphBuilder { graph: Graph::default(), colours, rng };
        match self {
            Self::Stalk => drop(builder.add_path(GROUND, edges, None)),
            Self::Bamboo => builder.add_bamboo(edges),
            Self::Tree => builder.add_tree(edges),
            Self::Graph => builder.add_cycles(edges),
            Self::Flowers => builder.add_flowers(edges),
            Self::Infinite => return Some(games::infinite_stalk(edges, builder.rng)),
            Self::Game => return Some(games::game(builder.rng)),
        }
        builder.graph.notation()
    }
}

impl RandomGraphBuilder<'_> {
    /// Adds an edge that ends at `to`, or at a new vertex if `to` is `None`. Returns that end.
    fn add_edge(&mut self, from: Vertex, to: Option<Vertex>, colour: Colour) -> Vertex {
        let to = to.unwrap_or_else(|| self.graph.new_vertex());
        self.graph.runs.push(Run { from, to, colour, length: 1 });
        to
    }

    /// Adds a path of randomly coloured edges that ends at `end`, or at a new vertex if `end` is `None`. Returns that
    /// end.
    fn add_path(&mut self, from: Vertex, edges: u64, end: Option<Vertex>) -> Vertex {
        (1..=edges).fold(from, |from, number| {
            let colour = *self.rng.pick(self.colours);
            let to = if number == edges { end } else { None };
            self.add_edge(from, to, colour)
        })
    }

    /// Picks a random vertex above the ground that has room for another run.
    fn pick_attachment_vertex(&mut self) -> Vertex {
        let incidence = self.graph.incidence();
        let free: Vec<Vertex> =
            (1..self.graph.vertices).filter(|&vertex| incidence.at(vertex).len() < MAX_DEGREE).collect();
        *self.rng.pick(&free)
    }

    /// Shares the edges among two to five stalks.
    fn add_bamboo(&mut self, edges: u64) {
        let mut heights = vec![1; self.rng.between(2..=edges.div_ceil(2).clamp(2, 5)) as usize];
        let mut remaining = edges - heights.len() as u64;
        while remaining > 0 {
            let (stalk, more) = (self.rng.index(heights.len()), self.rng.between(1..=remaining.min(1 + edges / 4)));
            heights[stalk] += more;
            remaining -= more;
        }
        for height in heights {
            self.add_path(GROUND, height, None);
        }
    }

    /// Adds a short trunk that forks, and then random branches until the drawing has `edges` edges.
    fn add_tree(&mut self, edges: u64) {
        let trunk = self.rng.between(1..=(edges - 2).min(2));
        let fork = self.add_path(GROUND, trunk, None);
        self.add_path(fork, 1, None);
        self.add_path(fork, 1, None);
        while let remaining @ 1.. = edges - self.graph.edge_count() {
            let (from, length) = (self.pick_attachment_vertex(), self.rng.between(1..=remaining.min(2)));
            self.add_path(from, length, None);
        }
    }

    /// Adds one cycle, and then random cycles, loops and branches until the drawing has `edges` edges.
    fn add_cycles(&mut self, edges: u64) {
        // The first cycle either stands on a trunk of one edge or passes through the ground.
        let base = if edges > 3 && self.rng.one_in(2) { self.add_path(GROUND, 1, None) } else { GROUND };
        let first = self.rng.between(3..=(edges - self.graph.edge_count()).min(5));
        self.add_path(base, first, Some(base));
        while let remaining @ 1.. = edges - self.graph.edge_count() {
            let from = self.pick_attachment_vertex();
            let (length, end) = match self.rng.between(1..=6) {
                // A cycle of three or four edges.
                1 | 2 if remaining >= 3 => (self.rng.between(3..=remaining.min(4)), Some(from)),
                // A loop, but only at the tip of a branch.
                3 if self.graph.incidence().at(from).len() == 1 => (1, Some(from)),
                // A twig of one or two edges.
                _ => (self.rng.between(1..=remaining.min(2)), None),
            };
            self.add_path(from, length, end);
        }
    }

    /// Adds green stems, each topped with loops (petals) of one colour. If the edges run out, the last stem has no
    /// petals.
    fn add_flowers(&mut self, edges: u64) {
        let petals: Vec<Colour> = self.colours.iter().copied().filter(|&colour| colour != Colour::Green).collect();
        while let remaining @ 1.. = edges - self.graph.edge_count() {
            let stem = self.rng.between(1..=(remaining - 1).clamp(1, 3));
            let top = (0..stem).fold(GROUND, |from, _| self.add_edge(from, None, Colour::Green));
            let (colour, most) = (*self.rng.pick(&petals), (remaining - stem).min(4));
            for _ in 0..self.rng.between(most.min(1)..=most) {
                self.add_edge(top, Some(top), colour);
            }
        }
    }
}
