//! The steps that value blocks with blue or red in them: by counting edges, or by trying each cut.

use super::Replay;
use super::sums::drawing_worth;
use crate::engine::reduce::{ReductionMethod, SplitValue};
use crate::engine::trace::step::{Rule, Step, StepPicture};
use crate::engine::trace::values::PartOptions;
use crate::engine::trace::writer::{MOST_TERMS, Writer, bracketed, quotable};
use crate::game::{Colour, Player};
use crate::i18n::{Language, message};
use crate::position::{Block, DrawingKey, EdgeSet, GROUND, Graph, Play, Vertex};
use crate::support::{BudgetResult, limits};
use crate::value::{ClosedForm, Dyadic, Value};
use std::collections::BTreeMap;

/// The most edges of a part with a mountain and a jungle whose cuts are tried. A larger one is split instead.
const MOST_TRIED_MOUNTAIN_EDGES: u64 = 8;

/// Cycles that only one player can cut are valued by counting their edges.
#[derive(Debug)]
struct Count {
    /// For each vertex and owner, the edges of the cycles and of what stands on them, and their value.
    cycles: Vec<(EdgeSet, Player, Value)>,
    /// Whether stalks take the place of any of them.
    redraws: bool,
}

/// A block with what stands on it is valued from its options, or by a theorem if they are too many to list.
#[derive(Debug)]
struct TriedPart {
    edges: EdgeSet,
    kind: PartKind,
    options: Option<PartOptions>,
    value: Value,
    /// The edges of the other parts that have the same shape.
    alike: Vec<EdgeSet>,
    /// The stalk that takes the part's place.
    stalk: Option<Graph>,
    /// Whether the part is the whole position.
    is_whole: bool,
}

#[derive(Debug)]
enum PartKind {
    /// A run with something on it, with the value of each.
    OrdinalSum {
        base: Value,
        load: Value,
    },
    /// A block that is split into its mountain and its jungle, with the value of each.
    Mountain {
        number: Value,
        jungle: Value,
    },
    BlueRed,
    WithGreen,
}

impl Replay<'_> {
    pub(super) fn count(&mut self, indices: &[usize]) -> BudgetResult<()> {
        let graph = self.play.graph();
        // The cycles of one colour on one vertex, such as the petals of a flower, are counted together.
        let mut groups: BTreeMap<(Vertex, bool), (Vec<usize>, SplitValue)> = BTreeMap::new();
        for &index in indices {
            let block = self.blocks.get(index);
            let (members, sum) =
                groups.entry((block.root, graph.runs[block.runs[0] as usize].colour == Colour::Red)).or_default();
            members.push(index);
            sum.number = &sum.number + &self.block_values[&index].1.number;
        }
        let before = self.picture_of_blocks(indices);
        let (starts, mut cycles, mut redraws) = (self.blocks.subtree_starts(graph), Vec::new(), false);
        for ((root, is_red), (members, sum)) in groups {
            if cycles.len() <= MOST_TERMS {
                let runs = members.iter().flat_map(|&index| self.blocks.runs_of(starts[index]..=index).iter().copied());
                let owner = if is_red { Player::Right } else { Player::Left };
                cycles.push((self.play.ids_of(&Vec::from_iter(runs)), owner, self.export(&sum)?));
            }
            let blocks = Vec::from_iter(members.iter().map(|&index| self.blocks.get(index)));
            let runs = Vec::from_iter(blocks.iter().flat_map(|block| block.runs.iter().copied()));
            let vertices = Vec::from_iter(blocks.iter().flat_map(|block| block.vertices(graph)));
            redraws |= self.replace(root, &runs, &vertices, sum).is_some();
        }
        match Step::new(Count { cycles, redraws }) {
            step if redraws => self.working.steps.push(step.with_change(before, self.drawing.picture(&[]))),
            step => self.push_unchanged(step.with_picture(before)),
        }
        Ok(())
    }

    /// Values each block from its cuts. Blocks of the same shape share a step.
    pub(super) fn try_cuts(&mut self, indices: &[usize]) -> BudgetResult<()> {
        /// The shape that some blocks share, if it is known, and each of them with its index.
        type Group = (Option<DrawingKey>, Vec<(usize, Play)>);
        let starts = self.blocks.subtree_starts(self.play.graph());
        let mut groups: Vec<Group> = Vec::new();
        for &index in indices {
            let part = self.play.part(self.blocks.runs_of(starts[index]..=index), self.blocks.get(index).root);
            let key = (part.graph().edge_count() <= limits::TABULATED_EDGES).then(|| DrawingKey::of(part.graph()));
            let is_on_ground = |index: usize| self.blocks.get(index).root == GROUND;
            let is_alike = |other: &Option<DrawingKey>, first: usize| {
                key.is_some() && *other == key && is_on_ground(first) == is_on_ground(index)
            };
            match groups.iter_mut().take(limits::TRACE_STEPS).find(|(other, members)| is_alike(other, members[0].0)) {
                Some((_, members)) => members.push((index, part)),
                None => groups.push((key, vec![(index, part)])),
            }
        }
        groups.iter().try_for_each(|(_, members)| self.try_cuts_of_alike(members))
    }

    /// `members` holds the index of each block, and the block with what stands on it as it was first drawn.
    fn try_cuts_of_alike(&mut self, members: &[(usize, Play)]) -> BudgetResult<()> {
        let (index, part) = &members[0];
        let (block, (method, split_value)) = (self.blocks.get(*index), self.block_values[index].clone());
        let kind = self.kind_of_part(block, part, method, &split_value)?;
        let is_shown = self.working.steps.len() < limits::TRACE_STEPS;
        let lists_options = is_shown && !matches!(kind, PartKind::Mountain { .. });
        let options = if lists_options { self.engine.part_options(part) } else { None };
        let before = is_shown.then(|| self.picture_of_blocks(&[*index])).flatten();
        let mut stalk = None;
        for (index, _) in members {
            let block = self.blocks.get(*index);
            stalk = self.replace(block.root, block.runs, &block.vertices(self.play.graph()), split_value.clone());
        }
        if !is_shown {
            self.working.truncated = true;
            return Ok(());
        }
        let is_whole = part.graph().runs.len() == self.play.graph().runs.len();
        self.working.lists_cuts = is_whole && options.is_some();
        let (figures, redraws) = (options.as_ref().map(|options| options.figures(part)), stalk.is_some());
        let alike = members[1..].iter().map(|(_, part)| part.standing()).collect();
        let value = self.export(&split_value)?;
        let mut step = Step::new(TriedPart { edges: part.standing(), kind, options, value, alike, stalk, is_whole });
        let after = self.drawing.picture(&[]);
        let position = after.as_ref().map(|picture| picture.graph.clone());
        step = if redraws { step.with_change(before, after) } else { step.with_picture(before) };
        step.position = position;
        step.figures = figures.unwrap_or(step.figures);
        self.working.steps.push(step);
        Ok(())
    }

    fn kind_of_part(
        &mut self,
        block: Block,
        part: &Play,
        method: ReductionMethod,
        value: &SplitValue,
    ) -> BudgetResult<PartKind> {
        if let Some(top) = block.bridge_top(self.play.graph()) {
            let run = self.play.graph().runs[block.runs[0] as usize];
            let base = match run.colour.owner() {
                Some(owner) => ClosedForm::number(Dyadic::whole(run.length).seen_by(owner)),
                None => ClosedForm::infinitesimal(0, run.length),
            };
            let load = self.loads[&top].clone();
            return Ok(PartKind::OrdinalSum { base: base.into(), load: self.export(&load)? });
        }
        Ok(match method {
            ReductionMethod::Mountain if part.graph().edge_count() > MOST_TRIED_MOUNTAIN_EDGES => PartKind::Mountain {
                number: self.export(&value.number.clone().into())?,
                jungle: self.export(&value.infinitesimal.into())?,
            },
            _ if part.graph().has_colour(Colour::Green) => PartKind::WithGreen,
            _ => PartKind::BlueRed,
        })
    }

    /// A picture that highlights these blocks and what stands on them.
    fn picture_of_blocks(&mut self, indices: &[usize]) -> Option<StepPicture> {
        let mut runs = Vec::new();
        for block in indices.iter().map(|&index| self.blocks.get(index)) {
            self.drawing.mark(&block.vertices(self.play.graph()));
            runs.extend(block.runs);
        }
        self.drawing.picture(&runs)
    }

    /// Makes one part of these runs and of what stands on their `vertices`. Above the ground a stalk takes their place,
    /// if the value has one, and is returned. On the ground nothing stands below, so the part keeps its shape.
    fn replace(&mut self, root: Vertex, runs: &[u32], vertices: &[Vertex], value: SplitValue) -> Option<Graph> {
        let is_cycle = self.play.graph().runs[runs[0] as usize].other_end(root) == root || runs.len() > 1;
        let stalk = drawing_worth(&value).filter(|_| root != GROUND && is_cycle);
        if stalk.is_some() {
            self.drawing.remove(runs, vertices);
            self.drawing.add_stalk(root, runs[0], value);
        } else {
            self.drawing.keep(root, runs, vertices, value);
        }
        stalk
    }
}

impl Rule for Count {
    fn id(&self) -> &'static str {
        "count"
    }

    fn title(&self, language: Language) -> String {
        message!(language, "step-title-count")
    }

    fn write(&self, out: &mut Writer) {
        let language = out.language;
        out.say(message!(language, "step-count"));
        let line = |(edges, owner, value): &(EdgeSet, Player, Value)| {
            let (edges, owner, value) = (out.edges(edges), owner.name(language), out.value(value));
            message!(language, "step-count-item", edges, owner, value)
        };
        out.list(self.cycles.iter().map(line).collect());
        if self.redraws {
            out.say(message!(language, "step-count-replaced"));
        }
    }
}

impl Rule for TriedPart {
    fn id(&self) -> &'static str {
        match self.kind {
            PartKind::OrdinalSum { .. } => "ordinal-sum",
            PartKind::Mountain { .. } => "mountain",
            PartKind::BlueRed => "simplest-number",
            PartKind::WithGreen => "search",
        }
    }

    fn title(&self, language: Language) -> String {
        match self.kind {
            PartKind::OrdinalSum { .. } if self.options.is_none() => message!(language, "step-title-ordinal-sum"),
            PartKind::Mountain { .. } => message!(language, "step-title-mountain"),
            PartKind::BlueRed => message!(language, "step-title-simplest-number"),
            _ => message!(language, "step-title-search"),
        }
    }

    fn write(&self, out: &mut Writer) {
        let (language, edges, value) = (out.language, out.edges(&self.edges), out.value(&self.value));
        match (&self.options, &self.kind) {
            (Some(options), _) => {
                out.say(match self.is_whole {
                    true => message!(language, "step-try-cuts"),
                    false => message!(language, "step-try-cuts-of-part", edges),
                });
                options.write(out);
            }
            (None, PartKind::OrdinalSum { base, load }) => {
                let (base, load) = (out.value(base), out.value(load));
                let sum = format!("{} : {} = {value}", bracketed(base.clone()), bracketed(load.clone()));
                out.say(message!(language, "step-ordinal-sum", edges, base, load, sum));
            }
            (None, PartKind::Mountain { number, jungle }) => {
                let sum = out.sum(&[number.clone(), jungle.clone()]);
                let (number, jungle) = (out.value(number), out.value(jungle));
                out.say(message!(language, "step-mountain-and-jungle", edges, number, jungle, sum, value));
            }
            (None, _) => out.say(message!(language, "step-searched", edges, value)),
        }
        if !self.alike.is_empty() {
            let others = self.alike.iter().take(MOST_TERMS).map(|edges| out.edges(edges));
            let list = language.list(&others.collect::<Vec<_>>());
            out.say(message!(language, "step-alike", count = self.alike.len(), list));
        }
        match self.stalk.as_ref().map(|stalk| (stalk.runs.is_empty(), quotable(stalk))) {
            Some((true, _)) => out.say(message!(language, "step-part-removed")),
            Some((false, Some(stalk))) => out.say(message!(language, "step-part-replaced", stalk)),
            _ => {}
        }
    }

    fn link(&self) -> Option<String> {
        self.options.as_ref().filter(|_| self.is_whole).map(PartOptions::in_braces)
    }
}
