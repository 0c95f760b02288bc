//! Decides whether two graphs are the same drawing, whatever the order in which they were written.
//!
//! Colour refinement gives each vertex a label that any isomorphism must keep. The labels can only show that
//! two drawings differ. To show that they are the same, a backtracking search finds the isomorphism.

use super::graph::{GROUND, Graph, Run, Vertex};
use crate::game::Colour;
use std::hash::{DefaultHasher, Hash, Hasher};

/// Passes of colour refinement. One settles any tree, and more make the search backtrack less on other graphs.
const PASSES: usize = 2;
/// The search gives up after this many steps, plus [`STEPS_PER_RUN`] for each run of edges.
const LEAST_STEPS: usize = 2_000_000;
const STEPS_PER_RUN: usize = 64;
/// Stands for a vertex that has not been reached, or not been matched.
const NONE: Vertex = Vertex::MAX;

/// A drawing as a key for sets and maps. Two keys are equal only if an isomorphism was found between them.
///
/// Large, very regular graphs on which the search gives up count as different.
#[derive(Clone, Debug)]
pub struct DrawingKey {
    hash: u64,
    labels: Vec<u64>,
    /// The runs at each vertex, sorted by the label at their other end.
    links: Vec<Vec<Link>>,
}

/// A run of edges, as seen from one of its ends.
#[derive(Clone, Copy, Debug)]
struct Link {
    to: Vertex,
    colour: Colour,
    length: u64,
}

impl DrawingKey {
    pub fn of(graph: &Graph) -> Self {
        let mut links = vec![Vec::new(); graph.vertices as usize];
        for Run { from, to, colour, length } in graph.longest_runs() {
            links[from as usize].push(Link { to, colour, length });
            links[to as usize].push(Link { to: from, colour, length });
        }
        let labels = refined_labels(&links);
        links.iter_mut().for_each(|links| links.sort_unstable_by_key(|link| labels[link.to as usize]));
        let hash = labels.iter().fold(0u64, |sum, &label| sum.wrapping_add(label));
        Self { hash, labels, links }
    }

    /// The vertices in depth-first order, each with the vertex from which it is reached.
    /// In this order a cycle is closed soon after it is opened, so that a wrong match shows early.
    fn depth_first(&self) -> Vec<(Vertex, Vertex)> {
        let (mut order, mut seen) = (Vec::new(), vec![false; self.links.len()]);
        let mut pending = vec![(GROUND, GROUND)];
        while let Some((vertex, parent)) = pending.pop() {
            if !std::mem::replace(&mut seen[vertex as usize], true) {
                order.push((vertex, parent));
                pending.extend(self.links[vertex as usize].iter().map(|link| (link.to, vertex)));
            }
        }
        order
    }

    /// The runs from a vertex to the vertices that `rename` knows, under their new names and sorted.
    fn renamed_links(&self, vertex: Vertex, rename: impl Fn(Vertex) -> Vertex) -> Vec<(Vertex, u8, u64)> {
        let links = self.links[vertex as usize].iter().map(|link| (rename(link.to), link.colour as u8, link.length));
        let mut links: Vec<_> = links.filter(|&(to, ..)| to != NONE).collect();
        links.sort_unstable();
        links
    }
}

impl Hash for DrawingKey {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.hash.hash(state);
    }
}

impl PartialEq for DrawingKey {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash && Matching::new(self, other).is_possible()
    }
}

impl Eq for DrawingKey {}

/// A partial isomorphism from the vertices of `ours` to those of `theirs`.
struct Matching<'a> {
    ours: &'a DrawingKey,
    theirs: &'a DrawingKey,
    /// For each of our vertices, its match.
    image: Vec<Vertex>,
    /// For each of their vertices, whether it is matched.
    taken: Vec<bool>,
    /// For each of their vertices, where the next search among its neighbours starts. Starting after the
    /// last match keeps a vertex with many equal branches from taking quadratic time.
    next_start: Vec<usize>,
    steps_left: usize,
}

/// The choice of a match for one vertex: where its candidates start, and how many have been tried.
#[derive(Clone, Copy)]
struct Choice {
    start: usize,
    tried: usize,
}

impl<'a> Matching<'a> {
    fn new(ours: &'a DrawingKey, theirs: &'a DrawingKey) -> Self {
        let runs = ours.links.iter().map(Vec::len).sum::<usize>() / 2;
        Self {
            ours,
            theirs,
            image: vec![NONE; ours.links.len()],
            taken: vec![false; theirs.links.len()],
            next_start: vec![0; theirs.links.len()],
            steps_left: LEAST_STEPS + STEPS_PER_RUN * runs,
        }
    }

    fn is_possible(mut self) -> bool {
        let order = self.ours.depth_first();
        if order.len() != self.theirs.depth_first().len() || !self.try_match(GROUND, GROUND) {
            return false;
        }
        let (mut choices, mut resumed) = (Vec::<Choice>::new(), None);
        while let Some(&(vertex, parent)) = order.get(choices.len() + 1) {
            if let Some(choice) = self.choose(vertex, parent, resumed.take()) {
                choices.push(choice);
                continue;
            }
            let (previous, _) = order[choices.len()];
            resumed = choices.pop();
            if resumed.is_none() || self.steps_left == 0 {
                return false;
            }
            self.unmatch(previous);
        }
        true
    }

    /// Matches a vertex to the next neighbour of its parent's match that fits.
    fn choose(&mut self, vertex: Vertex, parent: Vertex, resumed: Option<Choice>) -> Option<Choice> {
        let (theirs, label, parent) = (self.theirs, self.ours.labels[vertex as usize], self.image[parent as usize]);
        let links = &theirs.links[parent as usize];
        let first = links.partition_point(|link| theirs.labels[link.to as usize] < label);
        let count = links[first..].partition_point(|link| theirs.labels[link.to as usize] == label);
        let Choice { start, tried } = resumed.unwrap_or(Choice { start: self.next_start[parent as usize], tried: 0 });
        for tried in tried..count {
            self.steps_left = self.steps_left.checked_sub(1)?;
            if self.try_match(vertex, links[first + (start + tried) % count].to) {
                self.next_start[parent as usize] = start + tried + 1;
                return Some(Choice { start, tried: tried + 1 });
            }
        }
        None
    }

    /// Matches two vertices if they have the same runs to all the vertices matched so far.
    fn try_match(&mut self, vertex: Vertex, candidate: Vertex) -> bool {
        if std::mem::replace(&mut self.taken[candidate as usize], true) {
            return false;
        }
        self.image[vertex as usize] = candidate;
        self.steps_left = self.steps_left.saturating_sub(self.ours.links[vertex as usize].len());
        let ours = self.ours.renamed_links(vertex, |to| self.image[to as usize]);
        let fits = ours == self.theirs.renamed_links(candidate, |to| if self.taken[to as usize] { to } else { NONE });
        if !fits {
            self.unmatch(vertex);
        }
        fits
    }

    fn unmatch(&mut self, vertex: Vertex) {
        self.taken[std::mem::replace(&mut self.image[vertex as usize], NONE) as usize] = false;
    }
}

/// A label for each vertex that sums up its surroundings. A vertex with no path to the ground gets 0.
///
/// The vertices are relabelled a layer at a time, down to the ground and up again, so that one pass carries
/// news of each edge across the whole drawing, however tall it is.
fn refined_labels(links: &[Vec<Link>]) -> Vec<u64> {
    let (mut order, mut heights) = (vec![GROUND], vec![NONE; links.len()]);
    heights[GROUND as usize] = 0;
    let mut visited = 0;
    while let Some(&vertex) = order.get(visited) {
        visited += 1;
        for link in &links[vertex as usize] {
            if heights[link.to as usize] == NONE {
                heights[link.to as usize] = heights[vertex as usize] + 1;
                order.push(link.to);
            }
        }
    }
    let layers = || order.chunk_by(|&a, &b| heights[a as usize] == heights[b as usize]);
    let (mut labels, mut fresh) = (vec![0; links.len()], Vec::new());
    for layer in (0..PASSES).flat_map(|_| layers().rev().chain(layers())) {
        fresh.extend(layer.iter().map(|&vertex| {
            let seen = |link: &Link| hash((link.colour, link.length, link.to == vertex, labels[link.to as usize]));
            hash((heights[vertex as usize], links[vertex as usize].iter().map(seen).fold(0, u64::wrapping_add)))
        }));
        layer.iter().zip(fresh.drain(..)).for_each(|(&vertex, label)| labels[vertex as usize] = label);
    }
    labels
}

impl Graph {
    /// The runs, joined wherever two of one colour meet and nothing else does.
    fn longest_runs(&self) -> Vec<Run> {
        let incidence = self.incidence();
        let mut used = vec![false; self.runs.len()];
        let mut longest = Vec::new();
        for (index, &run) in self.runs.iter().enumerate() {
            if std::mem::replace(&mut used[index], true) {
                continue;
            }
            let mut length = run.length;
            let [from, to] = [run.from, run.to].map(|mut end| {
                while let &[a, b] = incidence.at(end) {
                    let place = if used[a as usize] { b } else { a } as usize;
                    let plain = |index: u32| self.runs[index as usize].from != self.runs[index as usize].to;
                    if end == GROUND || used[place] || self.runs[place].colour != run.colour || !plain(a) || !plain(b) {
                        break;
                    }
                    used[place] = true;
                    length += self.runs[place].length;
                    end = self.runs[place].other_end(end);
                }
                end
            });
            longest.push(Run { from, to, length, ..run });
        }
        longest
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

#[cfg(test)]
impl DrawingKey {
    /// Makes every label and the hash useless, so that a test sees what the search alone decides.
    pub fn without_labels(self) -> Self {
        Self { hash: 0, labels: vec![0; self.labels.len()], ..self }
    }
}
