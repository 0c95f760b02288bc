//! Keeps the drawing as it looks part-way through a worked solution, so that each step can be pictured.

use crate::engine::reduce::{Infinitesimal, SplitValue};
use crate::engine::trace::step::{RunOrigin, StepPicture};
use crate::game::Colour;
use crate::position::{GROUND, Graph, Play, Run, Vertex};
use crate::support::limits;
use std::collections::BTreeMap;

/// A number with this many binary places, or more, is not drawn. Its stalk has an edge for each place.
const UNDRAWN_BINARY_PLACES: usize = 4096;

/// A part of the drawing whose value is known.
pub struct ReducedPart {
    /// The runs that show the part: those that it had, or those of a simpler shape.
    pieces: Vec<Piece>,
    /// The colour and length of each run from the top down, if the part is a stalk.
    stalk: Option<Vec<(Colour, u64)>>,
    /// The index of one of the part's original runs, which keeps the parts in their drawn order.
    pub place: u32,
    pub value: SplitValue,
    /// Whether a step has stated the part's value.
    pub is_explained: bool,
    /// Whether the part is highlighted in the next picture.
    pub is_marked: bool,
}

/// One run of the partial drawing.
#[derive(Clone, Copy)]
struct Piece {
    run: Run,
    /// The run's index in the original drawing. A new run has the `place` of its part.
    index: u32,
    is_new: bool,
}

impl ReducedPart {
    pub fn is_stalk(&self) -> bool {
        self.stalk.is_some()
    }

    /// The part as a drawing of its own, if it is a stalk.
    pub fn as_stalk(&self) -> Option<Graph> {
        self.stalk.as_ref().map(|runs| Graph::stalk(runs.iter().rev().copied()))
    }

    /// The number of edges, if the part is a stalk that is entirely green.
    pub fn green_height(&self) -> Option<u64> {
        self.stalk.as_ref()?.iter().map(|&(colour, length)| (colour == Colour::Green).then_some(length)).sum()
    }

    /// Whether the part is a stalk whose edges all have one colour.
    pub fn has_one_colour(&self) -> bool {
        self.stalk.as_ref().is_some_and(|runs| runs.iter().all(|run| run.0 == runs[0].0))
    }
}

/// The runs of the stalk that has this value, from the top down. A number plus a nimber is the number's stalk with
/// green edges on top, and no other value has a stalk.
pub fn stalk_worth(value: &SplitValue) -> Option<Vec<(Colour, u64)>> {
    let Infinitesimal::Nimber(height) = value.infinitesimal else { return None };
    (value.number.stalk_length() <= limits::EDGES && value.number.exponent() < UNDRAWN_BINARY_PLACES).then(|| {
        let number = value.number.stalk().into_iter().rev().map(|(owner, length)| (owner.colour(), length));
        (height > 0).then_some((Colour::Green, height)).into_iter().chain(number).collect()
    })
}

/// The original drawing, in which reduced parts stand in place of the runs that have been valued.
pub struct PartialDrawing<'a> {
    play: &'a Play,
    /// For each run of the original drawing, whether a reduced part has taken its place.
    is_reduced: Vec<bool>,
    unreduced_runs: usize,
    /// The number of vertices, with those that new runs have added.
    vertices: u32,
    parts: BTreeMap<Vertex, Vec<ReducedPart>>,
}

impl<'a> PartialDrawing<'a> {
    pub fn new(play: &'a Play) -> Self {
        let (runs, vertices) = (play.graph().runs.len(), play.graph().vertices);
        Self { play, is_reduced: vec![false; runs], unreduced_runs: runs, vertices, parts: BTreeMap::new() }
    }

    /// The reduced parts on a vertex.
    pub fn parts_on(&mut self, vertex: Vertex) -> &mut Vec<ReducedPart> {
        self.parts.entry(vertex).or_default()
    }

    /// Removes these runs of the original drawing, and returns the reduced parts on `vertices`, which it removes too.
    pub fn remove(&mut self, runs: &[u32], vertices: &[Vertex]) -> Vec<ReducedPart> {
        runs.iter().for_each(|&run| self.is_reduced[run as usize] = true);
        self.unreduced_runs -= runs.len();
        vertices.iter().flat_map(|vertex| self.parts.remove(vertex).unwrap_or_default()).collect()
    }

    /// Makes one part on `root` of these original runs and of the parts on `vertices`, all as they are drawn.
    pub fn keep(&mut self, root: Vertex, runs: &[u32], vertices: &[Vertex], value: SplitValue) {
        let above = self.remove(runs, vertices);
        let place = runs.iter().copied().chain(above.iter().map(|part| part.place)).min().unwrap_or(0);
        let pieces = runs.iter().map(|&run| self.original(run)).chain(above.into_iter().flat_map(|part| part.pieces));
        let part =
            ReducedPart { pieces: pieces.collect(), stalk: None, place, value, is_explained: true, is_marked: true };
        self.parts_on(root).push(part);
    }

    /// Makes a longer stalk of the original run from `root` to `top`, and of the stalk on `top` if there is one.
    pub fn extend_stalk(&mut self, root: Vertex, run: u32, top: Vertex, value: SplitValue) {
        let above = self.remove(&[run], &[top]).pop();
        let (mut pieces, mut stalk) =
            above.map(|part| (part.pieces, part.stalk.unwrap_or_default())).unwrap_or_default();
        let piece = self.original(run);
        pieces.push(piece);
        stalk.push((piece.run.colour, piece.run.length));
        let part = ReducedPart { pieces, stalk: Some(stalk), place: run, value, is_explained: false, is_marked: false };
        self.parts_on(root).push(part);
    }

    /// Stands a new stalk with this value on `root`. Nothing is added if the value is 0, or has no stalk.
    pub fn add_stalk(&mut self, root: Vertex, place: u32, value: SplitValue) {
        let Some(stalk) = stalk_worth(&value).filter(|runs| !runs.is_empty()) else { return };
        let (mut pieces, mut from) = (Vec::new(), root);
        for &(colour, length) in stalk.iter().rev() {
            pieces.push(Piece { run: Run { from, to: self.vertices, colour, length }, index: place, is_new: true });
            (from, self.vertices) = (self.vertices, self.vertices + 1);
        }
        let part = ReducedPart { pieces, stalk: Some(stalk), place, value, is_explained: true, is_marked: true };
        self.parts_on(root).push(part);
    }

    /// Stands green loops on `root`.
    pub fn add_loops(&mut self, root: Vertex, place: u32, count: u64) {
        let piece =
            Piece { run: Run { from: root, to: root, colour: Colour::Green, length: 1 }, index: place, is_new: true };
        // One run past the limit is enough to keep the drawing from being pictured.
        let pieces = vec![piece; count.min(limits::TRACE_RUNS as u64 + 1) as usize];
        let value = Infinitesimal::Nimber(count % 2).into();
        self.parts_on(root).push(ReducedPart {
            pieces,
            stalk: None,
            place,
            value,
            is_explained: true,
            is_marked: true,
        });
    }

    fn original(&self, index: u32) -> Piece {
        Piece { run: self.play.graph().runs[index as usize], index, is_new: false }
    }

    /// Highlights the parts on these vertices in the next picture.
    pub fn mark(&mut self, vertices: &[Vertex]) {
        for &vertex in vertices {
            self.parts_on(vertex).iter_mut().for_each(|part| part.is_marked = true);
        }
    }

    /// A picture of the whole position, which highlights `marked_runs` and the marked parts. It then clears the marks.
    /// Returns `None` if the position is too large.
    pub fn picture(&mut self, marked_runs: &[u32]) -> Option<StepPicture> {
        let picture = self.picture_with_marks(marked_runs);
        self.parts.values_mut().flatten().for_each(|part| part.is_marked = false);
        picture
    }

    fn picture_with_marks(&self, marked_runs: &[u32]) -> Option<StepPicture> {
        let parts = || self.parts.values().flatten();
        if self.unreduced_runs + parts().map(|part| part.pieces.len()).sum::<usize>() > limits::TRACE_RUNS {
            return None;
        }
        let unreduced = (0..).zip(&self.is_reduced).filter(|(_, is_reduced)| !**is_reduced);
        let unreduced = unreduced.map(|(run, _)| (self.original(run), marked_runs.contains(&run)));
        let reduced = parts().flat_map(|part| part.pieces.iter().map(|&piece| (piece, part.is_marked)));
        let mut pieces: Vec<(Piece, bool)> = unreduced.chain(reduced).collect();
        pieces.sort_by_key(|(piece, _)| piece.index);
        let origin = |(piece, _): &(Piece, bool)| {
            let edge = *self.play.ids(piece.index as usize).start();
            if piece.is_new { RunOrigin::Replaces(edge) } else { RunOrigin::Kept(edge) }
        };
        let graph = Graph { vertices: self.vertices, runs: pieces.iter().map(|(piece, _)| piece.run).collect() };
        Some(StepPicture {
            // Extracting every run drops the vertices that are no longer used.
            graph: graph.extract(&Vec::from_iter(0..pieces.len() as u32), GROUND).0,
            origins: pieces.iter().map(origin).collect(),
            highlighted_runs: (0..pieces.len()).filter(|&index| pieces[index].1).collect(),
            numbers: false,
            cut: None,
            caption: None,
        })
    }
}
