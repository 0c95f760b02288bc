//! The steps that reduce green edges: fusion, the cancelling of pairs, and nim-sums.

use super::Replay;
use crate::engine::reduce::Infinitesimal;
use crate::engine::trace::step::{Rule, Step};
use crate::engine::trace::writer::{MOST_TERMS, Writer, join, nim_sum};
use crate::i18n::{Language, message};
use crate::position::{Block, EdgeSet, GROUND, Vertex};
use std::collections::{BTreeMap, BTreeSet};

/// The most stalks that are nim-added in one step, without equal pairs being cancelled first.
const MOST_NIM_HEAPS: usize = 8;

#[derive(Debug)]
enum GreenRule {
    /// All vertices on the ground count as one, so a path from the ground back to the ground is a cycle.
    GroundMerge,
    /// The vertices of each green cycle fuse into one, and its edges become loops.
    Fusion { edges: EdgeSet, has_loads: bool },
    /// Green loops become single edges, which cancel in pairs. This holds the numbers of loops that fusion made.
    LoopToEdge(BTreeSet<u64>),
    /// Green stalks of equal height on one vertex cancel. This holds the number of pairs of each height.
    PairsCancel(BTreeMap<u64, u64>),
    /// The colon principle, at each of these forks.
    Branches(Vec<Fork>),
    /// The heights of the stalks on the ground are nim-added.
    NimSum(Vec<u64>),
    /// The position is a single stalk, either from the start or after earlier steps.
    Bamboo { height: u64, is_first_step: bool },
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Fork {
    /// The heights of the branches.
    heights: Vec<u64>,
    /// The length of the green run that the fork stands on, if it stands on one.
    trunk: Option<u64>,
}

/// How many stalks there are of each height.
fn count_by_height(heights: impl IntoIterator<Item = u64>) -> BTreeMap<u64, u64> {
    let mut counts = BTreeMap::new();
    heights.into_iter().for_each(|height| *counts.entry(height).or_default() += 1);
    counts
}

/// Whether to cancel equal stalks on a vertex before any nim-sum: there are many, or that leaves nothing to add.
pub fn cancels_pairs_first(heights: &[u64], vertex: Vertex) -> bool {
    let counts = count_by_height(heights.iter().copied());
    let unpaired = counts.values().filter(|&count| count % 2 == 1).count();
    let leaves_no_sum = unpaired <= 1 && (vertex != GROUND || counts.len() == 1);
    counts.len() < heights.len() && (leaves_no_sum || heights.len() > MOST_NIM_HEAPS)
}

impl Replay<'_> {
    /// Fuses green blocks into loops, and then turns the loops into single edges.
    pub(super) fn fuse(&mut self, indices: &[usize]) {
        let (play, graph) = (self.play, self.play.graph());
        let blocks = indices.iter().map(|&index| self.blocks.get(index));
        // A block of one edge is a loop already.
        let (cycles, loops): (Vec<Block>, Vec<Block>) = blocks.partition(|block| play.ids_of(block.runs).count() > 1);
        let runs_of = |blocks: &[Block]| Vec::from_iter(blocks.iter().flat_map(|block| block.runs.iter().copied()));
        if !cycles.is_empty() {
            let grounded = Vec::from_iter(cycles.iter().copied().filter(|block| block.root == GROUND));
            if !grounded.is_empty() && self.working.steps.iter().all(|step| step.id() != GreenRule::GroundMerge.id()) {
                self.push_unchanged(Step::new(GreenRule::GroundMerge));
            }
            let (before, mut has_loads) = (self.drawing.picture(&runs_of(&cycles)), false);
            for block in &cycles {
                let loads = self.drawing.remove(block.runs, &block.vertices(graph));
                has_loads |= !loads.is_empty();
                self.drawing.add_loops(block.root, block.runs[0], play.ids_of(block.runs).count());
                for load in loads {
                    self.drawing.add_stalk(block.root, block.runs[0], load.value);
                    self.drawing.parts_on(block.root).last_mut().into_iter().for_each(|moved| moved.is_marked = false);
                }
            }
            let rule = GreenRule::Fusion { edges: play.ids_of(&runs_of(&cycles)), has_loads };
            self.working.steps.push(Step::new(rule).with_change(before, self.drawing.picture(&[])));
        }
        // The loops that fusion made are the only parts here that are green but are no stalks.
        let places: BTreeSet<u32> = cycles.iter().map(|block| block.runs[0]).collect();
        let roots: BTreeSet<Vertex> = cycles.iter().map(|block| block.root).collect();
        for &root in &roots {
            let parts = self.drawing.parts_on(root).iter_mut();
            parts.for_each(|part| part.is_marked = !part.is_stalk() && places.contains(&part.place));
        }
        // If all the loops come from fusion, the step before has just drawn them.
        let before = self.drawing.picture(&runs_of(&loops)).filter(|_| !loops.is_empty());
        for &root in &roots {
            self.drawing.parts_on(root).retain(|part| part.is_stalk() || !places.contains(&part.place));
        }
        self.drawing.remove(&runs_of(&loops), &[]);
        let mut counts = BTreeSet::new();
        for block in cycles.iter().chain(&loops) {
            let count = play.ids_of(block.runs).count();
            counts.extend((count > 1).then_some(count));
            self.drawing.add_stalk(block.root, block.runs[0], Infinitesimal::Nimber(count % 2).into());
        }
        self.working
            .steps
            .push(Step::new(GreenRule::LoopToEdge(counts)).with_change(before, self.drawing.picture(&[])));
    }

    /// Removes the pairs of equal green stalks on each vertex.
    pub(super) fn cancel_pairs(&mut self, vertices: &[Vertex]) {
        let mut pairs = BTreeMap::new();
        let mut counts: Vec<BTreeMap<u64, u64>> = Vec::new();
        for &vertex in vertices {
            let own = count_by_height(self.heights_on(vertex));
            let parts = self.drawing.parts_on(vertex).iter_mut();
            parts.for_each(|part| part.is_marked = part.green_height().is_some_and(|height| own[&height] > 1));
            for (&height, &count) in own.iter().filter(|(_, count)| **count > 1) {
                *pairs.entry(height).or_default() += count / 2;
            }
            counts.push(own);
        }
        let before = self.drawing.picture(&[]);
        for (&vertex, mut own) in vertices.iter().zip(counts) {
            // The first stalk of each height stays if the count is odd. Removing the count drops the later stalks.
            let mut is_first_of_odd_count = |height: u64| own.remove(&height).is_some_and(|count| count % 2 == 1);
            self.drawing.parts_on(vertex).retain(|part| part.green_height().is_some_and(&mut is_first_of_odd_count));
        }
        self.working
            .steps
            .push(Step::new(GreenRule::PairsCancel(pairs)).with_change(before, self.drawing.picture(&[])));
    }

    /// Replaces the green stalks on each vertex by one.
    pub(super) fn nim_add(&mut self, vertices: &[Vertex]) {
        let fork = |&vertex: &Vertex| Fork {
            heights: self.heights_on(vertex),
            trunk: self.green_trunks.get(&vertex).copied(),
        };
        let mut forks: Vec<Fork> = vertices.iter().map(fork).collect();
        // The ground is ready only when everything else is done, so it comes alone.
        if vertices == [GROUND] {
            let (heights, picture) = (forks.swap_remove(0).heights, self.drawing.picture(&[]));
            // The step before has drawn what is left.
            let picture = picture.filter(|_| self.working.steps.is_empty());
            let rule = if let [height] = heights[..] {
                GreenRule::Bamboo { height, is_first_step: self.working.steps.is_empty() }
            } else {
                GreenRule::NimSum(heights)
            };
            return self.push_unchanged(Step::new(rule).with_picture(picture));
        }
        self.drawing.mark(vertices);
        let before = self.drawing.picture(&[]);
        for &vertex in vertices {
            let place = self.drawing.remove(&[], &[vertex])[0].place;
            self.drawing.add_stalk(vertex, place, self.loads[&vertex].clone());
        }
        let mut seen = BTreeSet::new();
        forks.retain(|fork| seen.insert(fork.clone()));
        self.working.steps.push(Step::new(GreenRule::Branches(forks)).with_change(before, self.drawing.picture(&[])));
    }

    fn heights_on(&mut self, vertex: Vertex) -> Vec<u64> {
        self.drawing.parts_on(vertex).iter().filter_map(|part| part.green_height()).collect()
    }
}

fn total(heights: &[u64]) -> u64 {
    heights.iter().fold(0, |sum, height| sum ^ height)
}

impl Rule for GreenRule {
    fn id(&self) -> &'static str {
        match self {
            Self::GroundMerge => "ground-merge",
            Self::Fusion { .. } => "fusion",
            Self::LoopToEdge(_) => "loop-to-edge",
            Self::PairsCancel(_) => "pairs-cancel",
            Self::Branches(_) => "branches",
            Self::NimSum(_) => "nim-sum",
            Self::Bamboo { .. } => "bamboo",
        }
    }

    fn title(&self, language: Language) -> String {
        match self {
            Self::GroundMerge => message!(language, "step-title-ground-merge"),
            Self::Fusion { .. } => message!(language, "step-title-fusion"),
            Self::LoopToEdge(_) => message!(language, "step-title-loop-to-edge"),
            Self::PairsCancel(_) => message!(language, "step-title-pairs-cancel"),
            Self::Branches(_) => message!(language, "step-title-branches"),
            Self::NimSum(_) => message!(language, "step-title-nim-sum"),
            Self::Bamboo { .. } => message!(language, "step-title-bamboo"),
        }
    }

    fn write(&self, out: &mut Writer) {
        let language = out.language;
        match self {
            Self::GroundMerge => out.say(message!(language, "step-ground-merge")),
            Self::Fusion { edges, has_loads } => {
                if !out.is_repeat {
                    out.say(message!(language, "step-fusion-principle"));
                }
                out.say(message!(language, "step-fusion", list = edges.list(MOST_TERMS), loops = edges.count()));
                if *has_loads {
                    out.say(message!(language, "step-fusion-carries"));
                }
            }
            Self::LoopToEdge(counts) => {
                if !out.is_repeat || counts.is_empty() {
                    out.say(message!(language, "step-loop-to-edge"));
                }
                let leaves = |&loops: &u64| message!(language, "step-loops-leave", loops, left = loops % 2);
                let list = language.list(&Vec::from_iter(counts.iter().take(MOST_TERMS).map(leaves)));
                if !counts.is_empty() {
                    out.say(message!(language, "step-loops-cancel", list));
                }
            }
            Self::PairsCancel(pairs) => {
                if !out.is_repeat {
                    out.say(message!(language, "step-pairs-principle"));
                }
                let each =
                    pairs.iter().map(|(height, count)| message!(language, "step-pairs-of-height", count, height));
                out.say(message!(language, "step-pairs-cancel", list = join(each, ", ")));
            }
            Self::Branches(forks) => {
                out.say(match out.is_repeat {
                    true => message!(language, "step-branches-again", count = forks.len()),
                    false => message!(language, "step-branches"),
                });
                let sum = |Fork { heights, trunk }: &Fork| {
                    let (sum, total) = (format!("{} = {}", nim_sum(heights), total(heights)), total(heights));
                    match *trunk {
                        Some(trunk) => {
                            message!(language, "step-fork-on-trunk", sum, trunk, total, height = trunk + total)
                        }
                        None => sum,
                    }
                };
                out.list(forks.iter().take(MOST_TERMS + 1).map(sum).collect());
                // A sum of ones, twos and threes is done in the head.
                if let [Fork { heights, .. }] = &forks[..]
                    && heights.iter().any(|&height| height > 3)
                {
                    out.columns(heights, total(heights));
                }
            }
            Self::NimSum(heights) => {
                out.say(message!(language, "step-nim-sum", terms = nim_sum(heights), sum = total(heights)));
                out.columns(heights, total(heights));
            }
            Self::Bamboo { height, is_first_step } => out.say(match is_first_step {
                true => message!(language, "step-bamboo", height, value = out.nimber(*height)),
                false => message!(language, "step-bamboo-left", height, value = out.nimber(*height)),
            }),
        }
    }

    fn link(&self) -> Option<String> {
        let Self::NimSum(heights) = self else { return None };
        Some(heights.iter().map(u64::to_string).collect::<Vec<_>>().join(" xor "))
    }
}
