//! Sorts the runs of a green block into rings.
//!
//! Two runs are in one ring when cutting both would split the block. Cutting one turns the others
//! into bridges, and what lies between them still fuses: so the ring opens into two loaded stalks.

use super::Stretch;
use super::ring::Ring;
use crate::position::{GROUND, Graph, Vertex};
use crate::support::{Budget, BudgetResult};

/// The cuts in the block that nim-add `change` to its value.
pub fn cuts(
    block: &Graph,
    loads: &[u64],
    change: u64,
    room: &mut usize,
    budget: &mut Budget,
) -> BudgetResult<Vec<Stretch>> {
    // A cut takes one edge away and drops none, so it always flips the lowest bit.
    if change.is_multiple_of(2) {
        return Ok(Vec::new());
    }
    budget.charge(16 + 8 * block.runs.len() as u64)?;
    let tree = Tree::of(block, loads);
    let mut found = Vec::new();
    let mut solve = |ring: &[Link]| -> BudgetResult<()> {
        let shape = Ring::new(ring.iter().map(|link| (block.runs[link.run].length, link.beyond)));
        let mut places = shape.cuts(change, room, budget)?;
        places.sort_unstable();
        let (mut places, mut start) = (places.into_iter().peekable(), 0);
        for link in ring {
            let end = start + block.runs[link.run].length;
            while let Some(place) = places.next_if(|&place| place < end) {
                found.push(Stretch::from_end(block, link.run, link.start, place - start..place - start + 1));
            }
            start = end;
        }
        Ok(())
    };
    // Two tree runs share a ring when the same back runs span them. Take the back runs from the
    // highest landing down, and give each the tree runs that are not yet taken: of those, two
    // have the same spanners exactly when they have as many.
    let mut untaken: Vec<Vertex> = (0..block.vertices).collect();
    for &(back, top, landing) in &tree.back_runs {
        let mut path = Vec::new();
        let mut vertex = first_untaken(&mut untaken, top);
        while tree.depths[vertex as usize] > tree.depths[landing as usize] {
            path.push(vertex);
            untaken[vertex as usize] = tree.parents[vertex as usize].0;
            vertex = first_untaken(&mut untaken, vertex);
        }
        path.reverse();
        let mut closing = Some(Link { run: back, start: top, beyond: 0 });
        for group in path.chunk_by(|&a, &b| tree.spanners[a as usize] == tree.spanners[b as usize]) {
            let mut ring = tree.links(block, group);
            let last = ring.len() - 1;
            match closing.take_if(|_| tree.spanners[group[0] as usize] == 1) {
                Some(link) => {
                    ring[last].beyond ^= block.runs[back].length % 2;
                    ring.push(link);
                }
                // Beyond the last run lies the root's own part of the ring.
                None => ring[last].beyond = 0,
            }
            solve(&ring)?;
        }
        closing.map_or(Ok(()), |alone| solve(&[alone]))?;
    }
    Ok(found)
}

/// A run of a ring, entered at `start`, and the nimber to which the part after it fuses.
struct Link {
    run: usize,
    start: Vertex,
    beyond: u64,
}

/// A depth-first tree of the block. Everything is by vertex.
struct Tree {
    /// The vertex below, and the run that leads there.
    parents: Vec<(Vertex, usize)>,
    depths: Vec<u32>,
    /// How many back runs lead from here or above to somewhere below.
    spanners: Vec<i32>,
    /// The fused nimber of all that is here or above, with the back runs that start there.
    fused: Vec<u64>,
    /// Each run outside the tree, its upper end and its landing; the highest landing first.
    back_runs: Vec<(usize, Vertex, Vertex)>,
}

impl Tree {
    fn of(block: &Graph, loads: &[u64]) -> Self {
        let size = block.vertices as usize;
        let mut tree = Self {
            parents: vec![(GROUND, usize::MAX); size],
            depths: vec![u32::MAX; size],
            spanners: vec![0; size],
            fused: loads.to_vec(),
            back_runs: Vec::new(),
        };
        tree.depths[GROUND as usize] = 0;
        let incidence = block.incidence();
        let mut path = vec![(GROUND, incidence.at(GROUND).iter())];
        while let Some((vertex, runs)) = path.last_mut() {
            let (vertex, here) = (*vertex, *vertex as usize);
            let (parent, via) = tree.parents[here];
            let Some(run) = runs.next().map(|&run| run as usize) else {
                if path.pop().is_some() && vertex != GROUND {
                    tree.spanners[parent as usize] += tree.spanners[here];
                    tree.fused[parent as usize] ^= tree.fused[here] ^ (block.runs[via].length % 2);
                }
                continue;
            };
            let other = block.runs[run].other_end(vertex);
            if tree.depths[other as usize] == u32::MAX {
                tree.depths[other as usize] = tree.depths[here] + 1;
                tree.parents[other as usize] = (vertex, run);
                path.push((other, incidence.at(other).iter()));
            } else if run != via && tree.depths[other as usize] <= tree.depths[here] {
                tree.back_runs.push((run, vertex, other));
                tree.spanners[here] += 1;
                tree.spanners[other as usize] -= 1;
                tree.fused[here] ^= block.runs[run].length % 2;
            }
        }
        tree.back_runs.sort_by_cached_key(|&(.., landing)| std::cmp::Reverse(tree.depths[landing as usize]));
        tree
    }

    /// The tree runs that lead up to these vertices, which ascend one path.
    fn links(&self, block: &Graph, vertices: &[Vertex]) -> Vec<Link> {
        let link = |(place, &vertex): (usize, &Vertex)| {
            let (start, run) = self.parents[vertex as usize];
            let further = vertices
                .get(place + 1)
                .map_or(0, |&next| self.fused[next as usize] ^ (block.runs[self.parents[next as usize].1].length % 2));
            Link { run, start, beyond: self.fused[vertex as usize] ^ further }
        };
        vertices.iter().enumerate().map(link).collect()
    }
}

/// The first vertex from here down whose tree run is not taken.
fn first_untaken(untaken: &mut [Vertex], mut vertex: Vertex) -> Vertex {
    while untaken[vertex as usize] != vertex {
        untaken[vertex as usize] = untaken[untaken[vertex as usize] as usize];
        vertex = untaken[vertex as usize];
    }
    vertex
}
