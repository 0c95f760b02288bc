//! Random drawings. All of them are trees or stacks of cycles, so they can be drawn without crossings.

use super::rng::SeededRng;
use crate::game::Colour;
use crate::position::{GROUND, Graph, Run, Vertex};

/// What the generated drawings look like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Family {
    Bamboo,
    Stalk,
    Tree,
    Graph,
    Flowers,
}

/// Runs that may meet at one vertex before it looks crowded.
const MOST_AT_A_VERTEX: usize = 4;

struct Artist<'a> {
    graph: Graph,
    colours: &'a [Colour],
    rng: &'a mut SeededRng,
}

impl Family {
    pub fn fewest_edges(self) -> u64 {
        match self {
            Self::Stalk => 1,
            Self::Bamboo | Self::Flowers => 2,
            Self::Tree | Self::Graph => 3,
        }
    }

    /// With exactly `edges` edges, which is at least [`Family::fewest_edges`].
    pub(super) fn draw(self, edges: u64, colours: &[Colour], rng: &mut SeededRng) -> Graph {
        let mut artist = Artist { graph: Graph::default(), colours, rng };
        match self {
            Self::Stalk => drop(artist.path(GROUND, edges, None)),
            Self::Bamboo => artist.bamboo(edges),
            Self::Tree => artist.tree(edges),
            Self::Graph => artist.cycles(edges),
            Self::Flowers => artist.flowers(edges),
        }
        artist.graph
    }
}

impl Artist<'_> {
    fn edge(&mut self, from: Vertex, to: Option<Vertex>, colour: Colour) -> Vertex {
        let to = to.unwrap_or_else(|| self.graph.new_vertex());
        self.graph.runs.push(Run { from, to, colour, length: 1 });
        to
    }

    fn path(&mut self, from: Vertex, edges: u64, end: Option<Vertex>) -> Vertex {
        (1..=edges).fold(from, |from, number| {
            let colour = *self.rng.pick(self.colours);
            self.edge(from, end.filter(|_| number == edges), colour)
        })
    }

    /// A vertex above the ground that has room for more.
    fn perch(&mut self) -> Vertex {
        let incidence = self.graph.incidence();
        let free: Vec<Vertex> =
            (1..self.graph.vertices).filter(|&vertex| incidence.at(vertex).len() < MOST_AT_A_VERTEX).collect();
        *self.rng.pick(&free)
    }

    fn bamboo(&mut self, edges: u64) {
        let mut heights = vec![1; self.rng.between(2..=edges.div_ceil(2).clamp(2, 5)) as usize];
        let mut left = edges - heights.len() as u64;
        while left > 0 {
            let (stalk, more) = (self.rng.place(heights.len()), self.rng.between(1..=left.min(1 + edges / 4)));
            heights[stalk] += more;
            left -= more;
        }
        for height in heights {
            self.path(GROUND, height, None);
        }
    }

    fn tree(&mut self, edges: u64) {
        let trunk = self.rng.between(1..=(edges - 2).min(2));
        let fork = self.path(GROUND, trunk, None);
        self.path(fork, 1, None);
        self.path(fork, 1, None);
        while let left @ 1.. = edges - self.graph.edges() {
            let (from, length) = (self.perch(), self.rng.between(1..=left.min(2)));
            self.path(from, length, None);
        }
    }

    fn cycles(&mut self, edges: u64) {
        // Two legs, or one trunk, under the first cycle.
        let foot = if edges > 3 && self.rng.one_in(2) { self.path(GROUND, 1, None) } else { GROUND };
        let first = self.rng.between(3..=(edges - self.graph.edges()).min(5));
        self.path(foot, first, Some(foot));
        while let left @ 1.. = edges - self.graph.edges() {
            let from = self.perch();
            let (length, end) = match self.rng.between(1..=6) {
                1 | 2 if left >= 3 => (self.rng.between(3..=left.min(4)), Some(from)),
                3 if self.graph.incidence().at(from).len() == 1 => (1, Some(from)),
                _ => (self.rng.between(1..=left.min(2)), None),
            };
            self.path(from, length, end);
        }
    }

    /// Green stems, each with petals of one colour; an edge that is left over stands alone.
    fn flowers(&mut self, edges: u64) {
        let petals: Vec<Colour> = self.colours.iter().copied().filter(|&colour| colour != Colour::Green).collect();
        while let left @ 1.. = edges - self.graph.edges() {
            let stem = self.rng.between(1..=(left - 1).clamp(1, 3));
            let top = (0..stem).fold(GROUND, |from, _| self.edge(from, None, Colour::Green));
            let (colour, most) = (*self.rng.pick(&petals), (left - stem).min(4));
            for _ in 0..self.rng.between(most.min(1)..=most) {
                self.edge(top, Some(top), colour);
            }
        }
    }
}
