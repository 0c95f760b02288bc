//! Decides whether two graphs are the same drawing, whatever the order in which they were written.
//!
//! Colour refinement gives each vertex a label that any isomorphism must keep, by repeatedly hashing the labels of
//! its neighbours. ("Colour" in that name means the label, not the colour of an edge.) The labels can only show that
//! two drawings differ. To show that they are the same, a backtracking search finds the isomorphism.

use super::graph::{GROUND, Graph, Run, Vertex};
use crate::game::Colour;
use std::hash::{DefaultHasher, Hash, Hasher};

/// Passes of colour refinement. One is enough for any tree, and more reduce backtracking on other graphs.
const REFINEMENT_PASSES: usize = 2;
/// The search gives up after this many steps, plus [`STEPS_PER_RUN`] for each run of edges.
const BASE_STEPS: usize = 2_000_000;
const STEPS_PER_RUN: usize = 64;
/// Stands for a vertex that has not been reached, or not been matched.
const UNSET: Vertex = Vertex::MAX;

/// A drawing as a key for sets and maps. Two keys are equal only if an isomorphism was found between them.
///
/// Large, very regular graphs on which the search gives up count as different.
#[derive(Clone, Debug)]
pub struct DrawingKey {
    /// The sum of the labels, which does not depend on how the vertices are numbered.
    hash: u64,
    /// The label that colour refinement gave to each vertex.
    labels: Vec<u64>,
    /// The runs at each vertex, sorted by the label at their other end.
    incident: Vec<Vec<IncidentRun>>,
}

/// A run of edges, as seen from one of its ends.
#[derive(Clone, Copy, Debug)]
struct IncidentRun {
    to: Vertex,
    colour: Colour,
    length: u64,
}

impl DrawingKey {
    pub fn of(graph: &Graph) -> Self {
        let mut incident = vec![Vec::new(); graph.vertices as usize];
        for Run { from, to, colour, length } in graph.maximal_runs() {
            incident[from as usize].push(IncidentRun { to, colour, length });
            incident[to as usize].push(IncidentRun { to: from, colour, length });
        }
        let labels = refined_labels(&incident);
        incident.iter_mut().for_each(|incident| incident.sort_unstable_by_key(|run| labels[run.to as usize]));
        let hash = labels.iter().fold(0u64, |sum, &label| sum.wrapping_add(label));
        Self { hash, labels, incident }
    }

    /// The `(vertex, parent)` pairs in depth-first order from the ground.
    /// In this order a cycle is closed soon after it is opened, so that a wrong match fails early.
    fn depth_first_order(&self) -> Vec<(Vertex, Vertex)> {
        let (mut order, mut seen) = (Vec::new(), vec![false; self.incident.len()]);
        let mut pending = vec![(GROUND, GROUND)];
        while let Some((vertex, parent)) = pending.pop() {
            if !std::mem::replace(&mut seen[vertex as usize], true) {
                order.push((vertex, parent));
                pending.extend(self.incident[vertex as usize].iter().map(|run| (run.to, vertex)));
            }
        }
        order
    }

    /// The runs at a vertex as sorted `(other end, colour, length)`, with each other end passed through `rename`.
    /// A run is left out if `rename` gives `UNSET`.
    fn renamed_runs(&self, vertex: Vertex, rename: impl Fn(Vertex) -> Vertex) -> Vec<(Vertex, u8, u64)> {
        let incident = self.incident[vertex as usize].iter().map(|run| (rename(run.to), run.colour as u8, run.length));
        let mut incident: Vec<_> = incident.filter(|&(to, ..)| to != UNSET).collect();
        incident.sort_unstable();
        incident
    }
}

impl Hash for DrawingKey {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.hash.hash(state);
    }
}

impl PartialEq for DrawingKey {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash && IsomorphismSearch::new(self, other).find_isomorphism()
    }
}

impl Eq for DrawingKey {}

/// The state of the backtracking search: a partial isomorphism from the vertices of `ours` to those of `theirs`.
struct IsomorphismSearch<'a> {
    ours: &'a DrawingKey,
    theirs: &'a DrawingKey,
    /// For each of our vertices, its match, or [`UNSET`] if it has none yet.
    image: Vec<Vertex>,
    /// For each of their vertices, whether it is matched.
    taken: Vec<bool>,
    /// For each of their vertices, where the next search among its neighbours starts. Starting after the
    /// last match keeps a vertex with many equal branches from taking quadratic time.
    next_start: Vec<usize>,
    steps_left: usize,
}

/// Where to resume the search for one vertex's match: the first candidate tried, and how many have been tried.
#[derive(Clone, Copy)]
struct ChoicePoint {
    start: usize,
    tried: usize,
}

impl<'a> IsomorphismSearch<'a> {
    fn new(ours: &'a DrawingKey, theirs: &'a DrawingKey) -> Self {
        let runs = ours.incident.iter().map(Vec::len).sum::<usize>() / 2;
        Self {
            ours,
            theirs,
            image: vec![UNSET; ours.incident.len()],
            taken: vec![false; theirs.incident.len()],
            next_start: vec![0; theirs.incident.len()],
            steps_left: BASE_STEPS + STEPS_PER_RUN * runs,
        }
    }

    /// Runs the search. Returns false if there is no isomorphism, or if the steps run out first.
    fn find_isomorphism(mut self) -> bool {
        let order = self.ours.depth_first_order();
        if order.len() != self.theirs.depth_first_order().len() || !self.try_match(GROUND, GROUND) {
            return false;
        }
        // `choices[i]` is the choice for `order[i + 1]`, because the ground, which comes first, is already matched.
        let (mut choices, mut resumed) = (Vec::<ChoicePoint>::new(), None);
        while let Some(&(vertex, parent)) = order.get(choices.len() + 1) {
            if let Some(choice) = self.match_next_candidate(vertex, parent, resumed.take()) {
                choices.push(choice);
                continue;
            }
            // No candidate fits, so the search backtracks and tries the previous vertex's next candidate.
            let (previous, _) = order[choices.len()];
            resumed = choices.pop();
            if resumed.is_none() || self.steps_left == 0 {
                return false;
            }
            self.unmatch(previous);
        }
        true
    }

    /// Matches a vertex to the next suitable neighbour of its parent's match, continuing from `resumed` if given.
    /// Returns `None` when the candidates or the steps run out.
    fn match_next_candidate(
        &mut self,
        vertex: Vertex,
        parent: Vertex,
        resumed: Option<ChoicePoint>,
    ) -> Option<ChoicePoint> {
        let (theirs, label, parent) = (self.theirs, self.ours.labels[vertex as usize], self.image[parent as usize]);
        let incident = &theirs.incident[parent as usize];
        // The candidates are the neighbours with the vertex's label, which are next to each other in the sorted list.
        let first = incident.partition_point(|run| theirs.labels[run.to as usize] < label);
        let count = incident[first..].partition_point(|run| theirs.labels[run.to as usize] == label);
        let ChoicePoint { start, tried } =
            resumed.unwrap_or(ChoicePoint { start: self.next_start[parent as usize], tried: 0 });
        for tried in tried..count {
            self.steps_left = self.steps_left.checked_sub(1)?;
            if self.try_match(vertex, incident[first + (start + tried) % count].to) {
                self.next_start[parent as usize] = start + tried + 1;
                return Some(ChoicePoint { start, tried: tried + 1 });
            }
        }
        None
    }

    /// Matches two vertices if they have the same runs to all the vertices matched so far. Returns whether it did.
    fn try_match(&mut self, vertex: Vertex, candidate: Vertex) -> bool {
        if std::mem::replace(&mut self.taken[candidate as usize], true) {
            return false;
        }
        self.image[vertex as usize] = candidate;
        self.steps_left = self.steps_left.saturating_sub(self.ours.incident[vertex as usize].len());
        let ours = self.ours.renamed_runs(vertex, |to| self.image[to as usize]);
        let fits = ours == self.theirs.renamed_runs(candidate, |to| if self.taken[to as usize] { to } else { UNSET });
        if !fits {
            self.unmatch(vertex);
        }
        fits
    }

    fn unmatch(&mut self, vertex: Vertex) {
        self.taken[std::mem::replace(&mut self.image[vertex as usize], UNSET) as usize] = false;
    }
}

/// A label for each vertex that hashes its surroundings. A vertex with no path to the ground gets 0.
///
/// The vertices are relabelled a layer at a time, down to the ground and up again, so that one pass carries
/// information about each edge across the whole drawing, however tall it is.
fn refined_labels(incident: &[Vec<IncidentRun>]) -> Vec<u64> {
    // A breadth-first search finds each vertex's height. A layer is the vertices of one height.
    let (mut order, mut heights) = (vec![GROUND], vec![UNSET; incident.len()]);
    heights[GROUND as usize] = 0;
    let mut visited = 0;
    while let Some(&vertex) = order.get(visited) {
        visited += 1;
        for run in &incident[vertex as usize] {
            if heights[run.to as usize] == UNSET {
                heights[run.to as usize] = heights[vertex as usize] + 1;
                order.push(run.to);
            }
        }
    }
    let layers = || order.chunk_by(|&a, &b| heights[a as usize] == heights[b as usize]);
    let (mut labels, mut new_labels) = (vec![0; incident.len()], Vec::new());
    for layer in (0..REFINEMENT_PASSES).flat_map(|_| layers().rev().chain(layers())) {
        new_labels.extend(layer.iter().map(|&vertex| {
            let hash_run =
                |run: &IncidentRun| hash((run.colour, run.length, run.to == vertex, labels[run.to as usize]));
            hash((heights[vertex as usize], incident[vertex as usize].iter().map(hash_run).fold(0, u64::wrapping_add)))
        }));
        layer.iter().zip(new_labels.drain(..)).for_each(|(&vertex, label)| labels[vertex as usize] = label);
    }
    labels
}

impl Graph {
    /// The runs, merged wherever exactly two of the same colour meet at a vertex other than the ground.
    fn maximal_runs(&self) -> Vec<Run> {
        let incidence = self.incidence();
        let mut used = vec![false; self.runs.len()];
        let mut maximal = Vec::new();
        for (index, &run) in self.runs.iter().enumerate() {
            if std::mem::replace(&mut used[index], true) {
                continue;
            }
            let mut length = run.length;
            // Each end moves outwards for as long as it meets exactly one other run, of the same colour.
            let [from, to] = [run.from, run.to].map(|mut end| {
                while let &[a, b] = incidence.at(end) {
                    let next_run = if used[a as usize] { b } else { a } as usize;
                    let is_not_loop = |index: u32| self.runs[index as usize].from != self.runs[index as usize].to;
                    if end == GROUND
                        || used[next_run]
                        || self.runs[next_run].colour != run.colour
                        || !is_not_loop(a)
                        || !is_not_loop(b)
                    {
                        break;
                    }
                    used[next_run] = true;
                    length += self.runs[next_run].length;
                    end = self.runs[next_run].other_end(end);
                }
                end
            });
            maximal.push(Run { from, to, length, ..run });
        }
        maximal
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

#[cfg(test)]
impl DrawingKey {
    /// Sets every label and the hash to zero, so that a test can exercise the backtracking search alone.
    pub fn without_labels(self) -> Self {
        Self { hash: 0, labels: vec![0; self.labels.len()], ..self }
    }
}
