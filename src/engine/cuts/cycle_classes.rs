//! Finds the cuts in a green block that change its nimber by a given amount.
//!
//! The runs are first grouped into *cycle equivalence* classes: two runs are in one class when cutting both would split
//! the block. Cutting one run turns the rest of its class into bridges, and the parts between them still fuse. So each
//! class behaves as a single cycle with nimbers standing on it, which [`LoadedCycle`] solves.

use super::RunSegment;
use super::loaded_cycle::LoadedCycle;
use crate::position::{GROUND, Graph, Vertex};
use crate::support::{Budget, BudgetResult};

/// The cuts in the block that nim-add `change` to its value.
///
/// `loads` holds the nimber on each vertex. `cuts_allowed` limits the list, as in [`LoadedCycle::cuts`].
pub fn cuts_with_change(
    block: &Graph,
    loads: &[u64],
    change: u64,
    cuts_allowed: &mut usize,
    budget: &mut Budget,
) -> BudgetResult<Vec<RunSegment>> {
    // The lowest bit of a green graph's nimber is the parity of its edge count. A cut in a cycle removes exactly one
    // edge, so it always flips that bit.
    if change.is_multiple_of(2) {
        return Ok(Vec::new());
    }
    budget.charge(16 + 8 * block.runs.len() as u64)?;
    let tree = DepthFirstTree::of(block, loads);
    let mut cuts = Vec::new();
    let mut add_cuts_in = |class: &[ClassMember]| add_class_cuts(block, class, change, &mut cuts, cuts_allowed, budget);
    // Two tree runs are in one class when the same back runs span them. The back runs are handled in order of their
    // lower ends, highest first, and each takes the tree runs that it spans and that are not yet taken. Among those,
    // two have the same spanning runs exactly when they have the same number of them.
    let mut untaken: Vec<Vertex> = (0..block.vertices).collect();
    for &(back_run, upper_end, lower_end) in &tree.back_runs {
        let path = tree.take_path(&mut untaken, upper_end, lower_end);
        // The back run belongs to the class of the tree runs that it alone spans, or else forms a class by itself.
        let mut closing = Some(ClassMember { run: back_run, start: upper_end, load_after: 0 });
        for group in path.chunk_by(|&a, &b| tree.span_counts[a as usize] == tree.span_counts[b as usize]) {
            let mut class = tree.class_members(block, group);
            let last = class.len() - 1;
            let has_one_back_run = tree.span_counts[group[0] as usize] == 1;
            if has_one_back_run && let Some(member) = closing.take() {
                // The back run was fused into the last load. It is now a member of the cycle, so it is taken out again.
                class[last].load_after ^= block.runs[back_run].length % 2;
                class.push(member);
            } else {
                // The part after the last run contains the root, whose load must be 0.
                class[last].load_after = 0;
            }
            add_cuts_in(&class)?;
        }
        if let Some(alone) = closing {
            add_cuts_in(&[alone])?;
        }
    }
    Ok(cuts)
}

/// Adds to `cuts` the edges of one class whose cut nim-adds `change` to the block's value.
fn add_class_cuts(
    block: &Graph,
    class: &[ClassMember],
    change: u64,
    cuts: &mut Vec<RunSegment>,
    cuts_allowed: &mut usize,
    budget: &mut Budget,
) -> BudgetResult<()> {
    let cycle = LoadedCycle::new(class.iter().map(|member| (block.runs[member.run].length, member.load_after)));
    let mut places = cycle.cuts(change, cuts_allowed, budget)?;
    places.sort_unstable();
    // A place is counted round the whole cycle, and is turned here into an offset in one run.
    let (mut places, mut start) = (places.into_iter().peekable(), 0);
    for member in class {
        let end = start + block.runs[member.run].length;
        while let Some(place) = places.next_if(|&place| place < end) {
            cuts.push(RunSegment::from_end(block, member.run, member.start, place - start..place - start + 1));
        }
        start = end;
    }
    Ok(())
}

/// One run of a cycle equivalence class, oriented along the cycle.
struct ClassMember {
    /// The index of the run in the block.
    run: usize,
    /// The end at which the cycle enters the run.
    start: Vertex,
    /// The nimber to which the part between this run and the next one fuses.
    load_after: u64,
}

/// A depth-first spanning tree of the block, growing up from the ground. A *back run* is a run outside the tree.
/// It *spans* the tree runs on the path between its ends. When a run is fused, it counts as `*` if its length is odd.
///
/// Every field except `back_runs` is indexed by vertex.
struct DepthFirstTree {
    /// The parent vertex, and the index of the run that leads to it.
    parents: Vec<(Vertex, usize)>,
    /// The number of tree runs between the vertex and the ground. It is `u32::MAX` until the vertex is reached.
    depths: Vec<u32>,
    /// The number of back runs that lead from the vertex's subtree to a vertex below that subtree.
    span_counts: Vec<i32>,
    /// The nimber to which the vertex's subtree fuses, including its loads and the back runs that start in it.
    subtree_nimbers: Vec<u64>,
    /// The index, upper end and lower end of each back run, sorted with the highest lower end first.
    back_runs: Vec<(usize, Vertex, Vertex)>,
}

impl DepthFirstTree {
    fn of(block: &Graph, loads: &[u64]) -> Self {
        let size = block.vertices as usize;
        let mut tree = Self {
            parents: vec![(GROUND, usize::MAX); size],
            depths: vec![u32::MAX; size],
            span_counts: vec![0; size],
            subtree_nimbers: loads.to_vec(),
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
                    tree.span_counts[parent as usize] += tree.span_counts[here];
                    tree.subtree_nimbers[parent as usize] ^= tree.subtree_nimbers[here] ^ (block.runs[via].length % 2);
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
                // Counts are summed over subtrees, so the -1 cancels the +1 from the lower end downwards.
                tree.span_counts[here] += 1;
                tree.span_counts[other as usize] -= 1;
                tree.subtree_nimbers[here] ^= block.runs[run].length % 2;
            }
        }
        tree.back_runs.sort_by_cached_key(|&(.., lower_end)| std::cmp::Reverse(tree.depths[lower_end as usize]));
        tree
    }

    /// Takes the tree runs between two ends of a back run that are not yet taken. Returns the upper end of each, from
    /// the lowest up. `untaken` is the union-find forest that [`first_untaken`] reads.
    fn take_path(&self, untaken: &mut [Vertex], upper_end: Vertex, lower_end: Vertex) -> Vec<Vertex> {
        let mut path = Vec::new();
        let mut vertex = first_untaken(untaken, upper_end);
        while self.depths[vertex as usize] > self.depths[lower_end as usize] {
            path.push(vertex);
            let (parent, _) = self.parents[vertex as usize];
            untaken[vertex as usize] = parent;
            vertex = first_untaken(untaken, vertex);
        }
        path.reverse();
        path
    }

    /// The tree runs that lead up to `vertices`, as members of one class. The vertices must ascend one path.
    fn class_members(&self, block: &Graph, vertices: &[Vertex]) -> Vec<ClassMember> {
        let member = |(place, &vertex): (usize, &Vertex)| {
            let (start, run) = self.parents[vertex as usize];
            // The load is this vertex's subtree without the next member and its subtree. Nim-adding them removes them.
            let further = vertices.get(place + 1).map_or(0, |&next| {
                let (_, next_run) = self.parents[next as usize];
                self.subtree_nimbers[next as usize] ^ (block.runs[next_run].length % 2)
            });
            ClassMember { run, start, load_after: self.subtree_nimbers[vertex as usize] ^ further }
        };
        vertices.iter().enumerate().map(member).collect()
    }
}

/// The nearest vertex at or below `vertex` whose run to its parent is not yet taken.
///
/// This is the find operation of union-find, with path halving.
fn first_untaken(untaken: &mut [Vertex], mut vertex: Vertex) -> Vertex {
    while untaken[vertex as usize] != vertex {
        untaken[vertex as usize] = untaken[untaken[vertex as usize] as usize];
        vertex = untaken[vertex as usize];
    }
    vertex
}
