//! Derives a winning cut in a green position: from the nim-sum to the part to change, and up that part to the edge.

use crate::engine::Engine;
use crate::engine::trace::step::Rule;
use crate::engine::trace::writer::Writer;
use crate::i18n::{Language, message};
use crate::position::{Blocks, EdgeSet, GROUND, Play, Vertex};
use crate::support::BudgetResult;

/// The most stages of the way up that are explained.
const MOST_STAGES: usize = 12;
/// The most parts in which a cut is derived, when every winning cut is asked for.
const MOST_PARTS: usize = 4;

#[derive(Debug)]
pub struct NimCut {
    nim_sum: u64,
    has_several_parts: bool,
    /// The way to a winning cut in each of some parts. There is at least one.
    ways: Vec<Way>,
}

/// The way up one part to a winning cut.
#[derive(Debug)]
struct Way {
    part: EdgeSet,
    value: u64,
    stages: Vec<Stage>,
    edge: u64,
}

#[derive(Debug)]
enum Stage {
    /// A trunk of this `height` must stay, so that what stands on it must be worth `goal - height`.
    Trunk { edges: EdgeSet, height: u64, goal: u64 },
    /// Branches that are worth `sum` must be worth `goal`, and the one with these edges is changed from `value`.
    Fork { sum: u64, goal: u64, edges: EdgeSet, value: u64, is_on_cycle: bool },
    /// The cut leaves this many edges of a trunk or stalk.
    Keep(u64),
    /// The cut is in a cycle, and leaves it worth this.
    Cycle(u64),
    /// The other stages are too many to explain.
    AndSoOn,
}

/// The state of the search for the way up.
struct Climb<'a> {
    play: &'a Play,
    blocks: &'a Blocks,
    /// The nimber of each block, with what stands on it.
    nimbers: Vec<u64>,
    subtree_starts: Vec<usize>,
    /// The ids of the winning cuts.
    winning: &'a EdgeSet,
}

impl Engine {
    /// Derives one winning cut, or with `all` one in each different part. `winning` holds the ids of the winning cuts.
    pub(in crate::engine::trace) fn nim_cut(
        &mut self,
        play: &Play,
        winning: &EdgeSet,
        all: bool,
    ) -> BudgetResult<Option<NimCut>> {
        let blocks = &Blocks::of(play.graph());
        let nimbers = self.green_nimbers(play.graph(), blocks)?.of_blocks;
        let nim_sum = blocks.standing_on(GROUND).fold(0, |sum, index| sum ^ nimbers[index]);
        let climb = Climb { play, blocks, nimbers, subtree_starts: blocks.subtree_starts(play.graph()), winning };
        let mut parts = climb.with_leading_bit(&[GROUND], nim_sum);
        let mut values = Vec::new();
        parts.retain(|&index| {
            let is_wanted = values.len() < if all { MOST_PARTS } else { 1 } && !values.contains(&climb.nimbers[index]);
            values.extend(is_wanted.then_some(climb.nimbers[index]));
            is_wanted
        });
        let ways: Vec<Way> = parts.into_iter().filter_map(|index| climb.way_up(index, nim_sum)).collect();
        Ok((!ways.is_empty()).then(|| NimCut {
            nim_sum,
            has_several_parts: blocks.standing_on(GROUND).len() > 1,
            ways,
        }))
    }
}

impl Climb<'_> {
    /// The blocks on these vertices whose nimbers have the leading bit of `change`, in the order of their edges.
    /// Nim-adding `change` makes such a nimber smaller, and some cut reaches every smaller nimber.
    fn with_leading_bit(&self, vertices: &[Vertex], change: u64) -> Vec<usize> {
        let blocks = vertices.iter().flat_map(|&vertex| self.blocks.standing_on(vertex));
        let mut found = Vec::from_iter(blocks.filter(|&index| self.nimbers[index] ^ change < self.nimbers[index]));
        found.sort_by_key(|&index| self.blocks.get(index).runs[0]);
        found
    }

    /// The edges of a block and of what stands on it.
    fn edges_from(&self, index: usize) -> EdgeSet {
        self.play.ids_of(self.blocks.runs_of(self.subtree_starts[index]..=index))
    }

    fn way_up(&self, part: usize, nim_sum: u64) -> Option<Way> {
        let (graph, mut stages) = (self.play.graph(), Vec::new());
        let (mut index, mut goal) = (part, self.nimbers[part] ^ nim_sum);
        // These are the runs of the unbranched trunk that has been climbed, and their height.
        let (mut trunk, mut height) = (Vec::new(), 0);
        let (edge, last) = loop {
            let block = self.blocks.get(index);
            let (top, run) = (block.bridge_top(graph), block.runs[0]);
            let (vertices, sum) = match top {
                Some(top) => {
                    let (length, ids) = (graph.runs[run as usize].length, self.play.ids(run as usize));
                    if let Some(kept) = Some(goal - height).filter(|&kept| kept < length) {
                        let rises = graph.runs[run as usize].from == block.root;
                        break (if rises { ids.start() + kept } else { ids.end() - kept }, Stage::Keep(goal));
                    }
                    trunk.push(run);
                    height += length;
                    let mut above = self.blocks.standing_on(top);
                    if let (Some(only), None) = (above.next(), above.next())
                        && self.blocks.get(only).bridge_top(graph).is_some()
                    {
                        index = only;
                        continue;
                    }
                    if stages.len() < MOST_STAGES {
                        stages.push(Stage::Trunk { edges: self.play.ids_of(&trunk), height, goal });
                    }
                    (goal, height, trunk) = (goal - height, 0, Vec::new());
                    (vec![top], self.nimbers[index] - length)
                }
                None => (block.vertices(graph), self.nimbers[index]),
            };
            let Some(&next) = self.with_leading_bit(&vertices, sum ^ goal).first() else {
                let in_cycle = self.play.ids_of(block.runs);
                break (in_cycle.without(&in_cycle.without(self.winning)).edges().next()?, Stage::Cycle(goal));
            };
            let value = self.nimbers[next];
            if stages.len() < MOST_STAGES && (top.is_none() || self.blocks.standing_on(vertices[0]).len() > 1) {
                stages.push(Stage::Fork { sum, goal, edges: self.edges_from(next), value, is_on_cycle: top.is_none() });
            }
            (index, goal) = (next, value ^ sum ^ goal);
        };
        stages.push(if stages.len() < MOST_STAGES { last } else { Stage::AndSoOn });
        Some(Way { part: self.edges_from(part), value: self.nimbers[part], stages, edge })
    }
}

impl NimCut {
    /// The cut that is derived first.
    pub fn edge(&self) -> u64 {
        self.ways[0].edge
    }
}

impl Rule for NimCut {
    fn id(&self) -> &'static str {
        "winning-cut"
    }

    fn title(&self, language: Language) -> String {
        message!(language, "step-title-winning-cut")
    }

    fn write(&self, out: &mut Writer) {
        let (language, sum) = (out.language, self.nim_sum);
        out.say(match self.has_several_parts {
            true => message!(language, "step-leading-bit", sum, binary = format!("{sum:b}"), bit = 1u64 << sum.ilog2()),
            false => message!(language, "step-leave-zero"),
        });
        for Way { part, value, stages, edge } in &self.ways {
            if self.has_several_parts {
                let (edges, binary) = (out.edges(part), format!("{value:b}"));
                out.paragraph(message!(language, "step-part-to-change", edges, value, binary, sum, goal = value ^ sum));
            }
            for stage in stages {
                out.say(match stage {
                    Stage::Trunk { edges, height, goal } => {
                        message!(language, "step-trunk", edges = out.edges(edges), height, goal, rest = goal - height)
                    }
                    Stage::Fork { sum, goal, edges, value, is_on_cycle } => {
                        let (change, edges) = (sum ^ goal, out.edges(edges));
                        let fork = match is_on_cycle {
                            true => message!(language, "step-cycle-loads", sum, goal, change),
                            false => message!(language, "step-fork", sum, goal, change),
                        };
                        format!(
                            "{fork} {}",
                            message!(language, "step-branch-to-change", edges, value, change, to = value ^ change)
                        )
                    }
                    Stage::Keep(kept) => message!(language, "step-keep", kept, edge),
                    Stage::Cycle(goal) => message!(language, "step-cut-in-cycle", edge, goal),
                    Stage::AndSoOn => message!(language, "step-and-so-on", edge),
                });
            }
        }
    }
}
