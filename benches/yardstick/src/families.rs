//! Generates random positions from a seed, and writes them as edge lists such as `ground b @1; @1 r @2`.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use std::io::{Result, Write};

/// The colour letters from which each edge's colour is picked at random, such as `br`.
pub type Palette = &'static str;

/// A kind of random position, with its size.
#[derive(Clone, Copy)]
pub enum Family {
    /// Columns on the ground, joined at every level.
    Wall { palette: Palette, width: u32, height: u32 },
    /// A wall whose edges on the ground are green, so that all of it is a jungle.
    WallOnGreen { palette: Palette, width: u32, height: u32 },
    /// A tree in which each vertex is attached to one of the `span` before it, plus `extra` edges anywhere.
    Graph { palette: Palette, vertices: u32, span: u32, extra: u32 },
    /// A green graph that carries a few blue and red edges.
    Jungle { vertices: u32, extra: u32, petals: u32 },
    /// Redwood furniture: a red frame on red legs with blue feet.
    Bed { legs: u32, vertices: u32, extra: u32 },
    /// Cycles of three to five edges, each standing on the one before.
    Stack { edges: u32 },
}

/// A span that lets a vertex be attached to any earlier one, which makes a tree bushy.
pub const ANYWHERE: u32 = u32::MAX;

impl Family {
    /// Writes the edge list of the position that this seed generates.
    pub fn write(self, seed: u64, out: &mut impl Write) -> Result<()> {
        let mut pen = EdgeListWriter { random: ChaCha8Rng::seed_from_u64(seed), out, separator: "" };
        match self {
            Self::Wall { palette, width, height } => pen.wall([palette, palette], width, height),
            Self::WallOnGreen { palette, width, height } => pen.wall(["g", palette], width, height),
            Self::Graph { palette, vertices, span, extra } => pen.graph(palette, 0, vertices, span, extra),
            Self::Jungle { vertices, extra, petals } => {
                pen.graph("g", 0, vertices, 4, extra)?;
                (vertices + 1..=vertices + petals).try_for_each(|tip| {
                    let foot = 1 + pen.below(tip - 1);
                    pen.edge(foot, "br", tip)
                })
            }
            Self::Bed { legs, vertices, extra } => {
                for leg in 0..legs {
                    pen.edge(0, "b", vertices + 1 + leg)?;
                    pen.edge(vertices + 1 + leg, "r", 1 + leg * vertices / legs)?;
                }
                pen.graph("r", 1, vertices, 4, extra)
            }
            Self::Stack { edges } => {
                let (mut foot, mut top, mut left) = (0, 0, edges);
                while left > 0 {
                    let length = if left <= 5 { left } else { (3 + pen.below(3)).min(left - 3) };
                    let mut from = foot;
                    for to in (top + 1..top + length).chain([foot]) {
                        pen.edge(std::mem::replace(&mut from, to), "brg", to)?;
                    }
                    (foot, top, left) = (top + 1 + pen.below(length - 1), top + length - 1, left - length);
                }
                Ok(())
            }
        }
    }

    /// The edge list of the position that this seed generates.
    pub fn text(self, seed: u64) -> String {
        let mut bytes = Vec::new();
        self.write(seed, &mut bytes).expect("a vector takes any bytes");
        String::from_utf8(bytes).expect("an edge list is ASCII")
    }
}

/// Writes an edge list and makes its random choices. Vertex 0 is the ground.
struct EdgeListWriter<'a, W> {
    random: ChaCha8Rng,
    out: &'a mut W,
    /// The text to write before the next edge, which is empty for the first.
    separator: &'static str,
}

impl<W: Write> EdgeListWriter<'_, W> {
    /// A random number in `0..bound`.
    fn below(&mut self, bound: u32) -> u32 {
        (self.random.next_u64() % u64::from(bound)) as u32
    }

    /// Writes an edge with a random colour from the palette.
    fn edge(&mut self, from: u32, palette: Palette, to: u32) -> Result<()> {
        let colour = palette.as_bytes()[self.below(palette.len() as u32) as usize] as char;
        let [from, to] = [from, to].map(|vertex| if vertex == 0 { "ground".into() } else { format!("@{vertex}") });
        write!(self.out, "{}{from} {colour} {to}", std::mem::replace(&mut self.separator, "; "))
    }

    /// Writes a wall, with one palette for the edges on the ground and another for the rest.
    fn wall(&mut self, [legs, palette]: [Palette; 2], width: u32, height: u32) -> Result<()> {
        (1..=width * height).try_for_each(|vertex| {
            self.edge(vertex.saturating_sub(width), if vertex <= width { legs } else { palette }, vertex)?;
            if (vertex - 1) % width > 0 { self.edge(vertex - 1, palette, vertex) } else { Ok(()) }
        })
    }

    /// Writes a [`Family::Graph`] on the vertices `first..=last`, rooted at `first`.
    fn graph(&mut self, palette: Palette, first: u32, last: u32, span: u32, extra: u32) -> Result<()> {
        for vertex in first + 1..=last {
            let foot = vertex - 1 - self.below(span.min(vertex - first));
            self.edge(foot, palette, vertex)?;
        }
        (0..extra).try_for_each(|_| {
            let [from, to] = [(); 2].map(|()| first + self.below(last + 1 - first));
            self.edge(from, palette, to)
        })
    }
}
