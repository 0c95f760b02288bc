//! Turns the recorded events of a reduction into the steps of a worked solution, and redraws the position after each.

use super::partial_drawing::{PartialDrawing, ReducedPart, ReducedShape};
use super::{BestMove, Rule, Step, StepPicture};
use crate::engine::Engine;
use crate::engine::reduce::{Infinitesimal, LoadedBlock, ReductionEvent, ReductionMethod, SplitValue};
use crate::game::{Colour, Player};
use crate::position::{Block, Blocks, EdgeSet, GROUND, Graph, Vertex};
use crate::support::budget::Budgeted;
use crate::support::{BudgetResult, limits};
use crate::value::{GameId, Options, Value};
use std::collections::BTreeMap;

/// The most stalks on the ground that are nim-added in one step, without equal pairs being cancelled first.
const MOST_NIM_HEAPS: usize = 8;

/// An owned copy of a [`ReductionEvent`], kept until the reduction has finished.
pub enum RecordedEvent {
    /// A vertex, and the sum of the blocks on it.
    Load(Vertex, SplitValue),
    /// A block's index, how it was valued, the block with its loads if it needed a search, and its value.
    Block(usize, ReductionMethod, Option<LoadedBlock>, SplitValue),
}

impl RecordedEvent {
    pub fn of(event: ReductionEvent) -> Self {
        match event {
            ReductionEvent::Load { vertex, split_value } => Self::Load(vertex, split_value.clone()),
            ReductionEvent::Block { index, method, loaded_block, split_value } => {
                let searched = matches!(method, ReductionMethod::Search | ReductionMethod::Mountain { searched: true });
                let searched_block = if searched { loaded_block.cloned() } else { None };
                Self::Block(index, method, searched_block, split_value.clone())
            }
        }
    }
}

/// Builds the steps of a worked solution from recorded events.
pub struct StepBuilder<'a> {
    engine: &'a mut Engine,
    graph: &'a Graph,
    blocks: &'a Blocks,
    /// The number of each run's first edge.
    first_edges: Vec<u64>,
    /// The drawing as the steps so far have left it.
    drawing: PartialDrawing<'a>,
    steps: Vec<Step>,
    /// The picture of the position before the next step, if that step redraws anything.
    before: Option<StepPicture>,
}

impl<'a> StepBuilder<'a> {
    pub fn new(engine: &'a mut Engine, graph: &'a Graph, blocks: &'a Blocks) -> Self {
        let first_edges = graph.numbered().map(|(_, edges)| *edges.start()).collect();
        Self {
            engine,
            graph,
            blocks,
            first_edges,
            drawing: PartialDrawing::new(graph),
            steps: Vec::new(),
            before: None,
        }
    }

    /// Returns the steps, and whether they cover every record. The step limit or the budget can end them early.
    pub fn steps(mut self, records: Vec<RecordedEvent>) -> (Vec<Step>, bool) {
        // A cycle through the ground may not look like a cycle, so a first step explains that it is one.
        let mut grounded = self.blocks.standing_on(GROUND).map(|index| self.blocks.get(index));
        if grounded.any(|block| block.bridge_top(self.graph).is_none() && self.edges(block).count() > 1) {
            self.push_step(Rule::GroundMerge);
        }
        for record in records {
            if self.steps.len() >= limits::TRACE_STEPS || self.explain(record).is_err() {
                return (self.steps, false);
            }
        }
        (self.steps, true)
    }

    /// Adds the steps, if any, that explain one event.
    fn explain(&mut self, record: RecordedEvent) -> BudgetResult<()> {
        match record {
            RecordedEvent::Load(vertex, split_value) => self.explain_sum(vertex, split_value),
            RecordedEvent::Block(index, method, loaded_block, split_value) => {
                self.explain_block(self.blocks.get(index), method, loaded_block, split_value)
            }
        }
    }

    /// Appends a step. `drawing` must already show the step's result.
    fn push_step(&mut self, rule: Rule) {
        let after = self.drawing.snapshot();
        let position = after.as_ref().map(|view| view.graph.clone());
        self.steps.push(Step { rule, position, views: [self.before.take(), after] });
    }

    /// Converts a value to the form that is independent of the engine's arena.
    fn export(&mut self, split_value: &SplitValue) -> BudgetResult<Value> {
        let id = split_value.value(&mut self.engine.arena)?;
        Ok(self.engine.arena.export(id))
    }

    /// The numbers of the block's edges in the original drawing.
    fn edges(&self, block: Block) -> EdgeSet {
        let edges = |run: usize| self.first_edges[run]..=self.first_edges[run] + self.graph.runs[run].length - 1;
        EdgeSet::new(block.runs.iter().map(|&run| edges(run as usize)).collect(), false)
    }

    /// Adds the steps that value one block, and replaces the block in the drawing.
    fn explain_block(
        &mut self,
        block: Block,
        method: ReductionMethod,
        loaded_block: Option<LoadedBlock>,
        split_value: SplitValue,
    ) -> BudgetResult<()> {
        match (method, block.bridge_top(self.graph)) {
            (_, Some(top)) => return self.explain_bridge(block, top, split_value),
            (ReductionMethod::Fusion, _) => {
                self.explain_fusion(block);
                return Ok(());
            }
            _ => {}
        }
        let vertices = block.vertices(self.graph);
        vertices.iter().try_for_each(|&vertex| self.explain_stalks(vertex))?;
        let (edges, value) = (self.edges(block), self.export(&split_value)?);
        // Finding the best moves can cost more than the value did, so the step omits them if the budget is short.
        let half = self.engine.budget().remaining() / 2;
        let best = loaded_block.and_then(|loaded_block| {
            self.engine.with_work_limit(half, |engine| engine.best_moves(&loaded_block, &edges)).ok()
        });
        let rule = match method {
            ReductionMethod::Count => {
                Rule::Count { edges, colour: self.graph.runs[block.runs[0] as usize].colour, value }
            }
            ReductionMethod::Mountain { searched } => {
                let (number, jungle) =
                    (self.export(&split_value.number.clone().into())?, self.export(&split_value.infinitesimal.into())?);
                Rule::Mountain { edges, number, jungle, value, searched, best }
            }
            _ if !self.has_green(block) => Rule::SimplestNumber { edges, best, value },
            _ => Rule::Search { edges, best, value },
        };
        self.before = self.drawing.view(block.runs, &vertices);
        vertices.into_iter().for_each(|vertex| drop(self.drawing.take_parts_on(vertex)));
        self.drawing.erase(block.runs);
        self.drawing.parts_on(block.root).push((block.runs[0], ReducedPart::with_value(split_value)));
        self.push_step(rule);
        Ok(())
    }

    fn has_green(&self, block: Block) -> bool {
        block.runs.iter().any(|&run| self.graph.runs[run as usize].colour == Colour::Green)
    }

    /// Handles a bridge whose upper end is `top`.
    ///
    /// A green run under a nimber, or a blue or red run under a number, only extends a stalk and needs no step. Any
    /// other bridge makes an ordinal sum step.
    fn explain_bridge(&mut self, block: Block, top: Vertex, split_value: SplitValue) -> BudgetResult<()> {
        let run = self.graph.runs[block.runs[0] as usize];
        let is_green = run.colour == Colour::Green;
        // The parts on `top` have already been added up, so there is at most one.
        let load = self.drawing.parts_on(top).first().map(|(_, part)| part.split_value.clone()).unwrap_or_default();
        let extends_stalk = if is_green { load.as_nimber().is_some() } else { load.is_number() };
        if !extends_stalk {
            self.explain_stalks(top)?;
            self.before = self.drawing.view(block.runs, &[top]);
        }
        let mut shape =
            self.drawing.take_parts_on(top).pop().map_or(ReducedShape::Stalk(Vec::new()), |(_, part)| part.shape);
        if let ReducedShape::Stalk(runs) = &mut shape {
            runs.push((run.colour, run.length));
        }
        self.drawing.erase(block.runs);
        let part = ReducedPart {
            shape,
            copies: 1,
            split_value: split_value.clone(),
            explained: !extends_stalk,
            marked: !extends_stalk,
        };
        self.drawing.parts_on(block.root).push((block.runs[0], part));
        if !extends_stalk {
            let (edges, load, value) = (self.edges(block), self.export(&load)?, self.export(&split_value)?);
            self.push_step(Rule::OrdinalSum { edges, colour: run.colour, load, value });
        }
        Ok(())
    }

    /// Adds the steps that fuse a green block into loops and then turn the loops into single edges.
    fn explain_fusion(&mut self, block: Block) {
        self.before = self.drawing.view(block.runs, &[]);
        let (edges, mut moved) = (self.edges(block), Vec::new());
        block.vertices(self.graph).into_iter().for_each(|vertex| moved.extend(self.drawing.take_parts_on(vertex)));
        let (loops, has_loads) = (edges.count(), !moved.is_empty());
        self.drawing.erase(block.runs);
        let edge =
            ReducedPart { copies: loops, explained: false, ..ReducedPart::with_value(Infinitesimal::Nimber(1).into()) };
        let reduced_parts = self.drawing.parts_on(block.root);
        reduced_parts.extend(moved);
        reduced_parts.push((block.runs[0], ReducedPart { shape: ReducedShape::GreenLoop, ..edge.clone() }));
        // A block of one edge is already a loop, so it needs no fusion step.
        if loops > 1 {
            let looped = self.drawing.view(&[], &[]);
            self.push_step(Rule::Fusion { edges, has_loads });
            self.before = looped;
        }
        self.drawing.parts_on(block.root).pop();
        self.drawing.parts_on(block.root).push((block.runs[0], edge));
        self.push_step(Rule::LoopToEdge { loops });
    }

    /// Adds a step for each blue-red stalk on the vertex whose value is not yet stated. Equal stalks share a step.
    fn explain_stalks(&mut self, vertex: Vertex) -> BudgetResult<()> {
        while self.steps.len() < limits::TRACE_STEPS {
            let mut reduced_parts = self.drawing.parts_on(vertex).iter_mut().map(|(_, part)| part);
            let Some(part) = reduced_parts.find(|part| !part.explained && part.green_height().is_none()) else { break };
            let (stalk, split_value) = (part.drawing(), part.split_value.clone());
            for same in std::iter::once(part).chain(reduced_parts.filter(|other| other.split_value == split_value)) {
                (same.explained, same.marked) = (true, true);
            }
            let value = self.export(&split_value)?;
            self.push_step(Rule::Stalk { stalk, value });
        }
        Ok(())
    }

    /// Adds the steps that sum the parts on a vertex. `split_value` is their total.
    fn explain_sum(&mut self, vertex: Vertex, split_value: SplitValue) -> BudgetResult<()> {
        let reduced_parts = self.drawing.parts_on(vertex);
        // A part that is worth zero is drawn as an empty stalk, and is left out of the sum.
        reduced_parts.retain(|(_, part)| part.shape != ReducedShape::Stalk(Vec::new()));
        reduced_parts.sort_by_key(|(place, _)| *place);
        if reduced_parts.iter().all(|(_, part)| part.green_height().is_some()) {
            self.explain_nim_sum(vertex, split_value);
            return Ok(());
        }
        if reduced_parts.len() == 1 {
            // A single stalk may be extended by the run below it, so it is explained only when it is complete.
            return if vertex == GROUND { self.explain_stalks(vertex) } else { Ok(()) };
        }
        self.explain_stalks(vertex)?;
        self.before = self.drawing.view(&[], &[vertex]);
        let reduced_parts = self.drawing.take_parts_on(vertex);
        // Fusion leaves several copies of a green edge, and an even number of copies is worth zero.
        let parts = reduced_parts.iter().map(|(_, part)| {
            self.export(&if part.copies % 2 == 1 { part.split_value.clone() } else { SplitValue::default() })
        });
        let (parts, total) = (parts.collect::<BudgetResult<_>>()?, self.export(&split_value)?);
        let part = ReducedPart::with_value(split_value);
        let redrawn = part.shape != ReducedShape::Undrawable;
        let (place, _) = reduced_parts[0];
        self.drawing.parts_on(vertex).push((place, part));
        self.push_step(Rule::Sum { on_ground: vertex == GROUND, parts, total, redrawn });
        Ok(())
    }

    /// Adds a step that cancels the pairs of equal green stalks on a vertex, if there are any and the step helps.
    fn explain_equal_pairs(&mut self, vertex: Vertex) {
        let mut count_by_height: BTreeMap<u64, u64> = BTreeMap::new();
        let reduced_parts = self.drawing.parts_on(vertex);
        reduced_parts
            .iter()
            .for_each(|(_, part)| *count_by_height.entry(part.green_height().unwrap_or(0)).or_default() += part.copies);
        let pairs: Vec<(u64, u64)> =
            count_by_height.iter().filter(|(_, n)| **n > 1).map(|(&height, n)| (height, n / 2)).collect();
        // A few stalks on the ground are added in binary columns, as in Nim, without cancelling pairs first.
        let as_in_nim = vertex == GROUND
            && count_by_height.len() > 1
            && reduced_parts.len() <= MOST_NIM_HEAPS
            && reduced_parts.iter().all(|(_, part)| part.copies == 1);
        if !pairs.is_empty() && !as_in_nim {
            reduced_parts
                .iter_mut()
                .for_each(|(_, part)| part.marked = count_by_height[&part.green_height().unwrap_or(0)] > 1);
            self.before = self.drawing.view(&[], &[]);
            // The first stalk of each height stays if the count is odd. Removing the count drops the later stalks.
            self.drawing.parts_on(vertex).retain_mut(|(_, part)| {
                part.copies = 1;
                count_by_height.remove(&part.green_height().unwrap_or(0)).is_some_and(|copies| copies % 2 == 1)
            });
            self.push_step(Rule::PairsCancel { pairs });
        }
    }

    /// Adds the steps that nim-add the green stalks on a vertex. `split_value` is their total.
    fn explain_nim_sum(&mut self, vertex: Vertex, split_value: SplitValue) {
        self.explain_equal_pairs(vertex);
        let reduced_parts = self.drawing.parts_on(vertex);
        let heights: Vec<u64> = reduced_parts.iter().filter_map(|(_, part)| part.green_height()).collect();
        let sum = split_value.as_nimber().unwrap_or(0);
        match heights.len() {
            0 => {}
            // A single stalk above the ground needs no step, because the run below it may extend it.
            1 if vertex != GROUND => {}
            1 => {
                let (_, stalk) = &mut reduced_parts[0];
                stalk.marked = true;
                self.push_step(Rule::Bamboo { height: sum });
            }
            _ => {
                let (place, _) = reduced_parts[0];
                self.before = self.drawing.view(&[], &[vertex]);
                *self.drawing.parts_on(vertex) = vec![(place, ReducedPart::with_value(split_value))];
                self.push_step(if vertex == GROUND {
                    Rule::NimSum { heights, sum }
                } else {
                    Rule::Branches { heights, sum }
                });
            }
        }
    }
}

impl Engine {
    /// Each player's undominated moves in a block. `edges` holds the block's edge numbers in the original drawing.
    fn best_moves(&mut self, loaded_block: &LoadedBlock, edges: &EdgeSet) -> BudgetResult<[Vec<BestMove>; 2]> {
        let mut best = [Vec::new(), Vec::new()];
        for (player, moves) in Player::BOTH.into_iter().zip(self.block_moves(loaded_block)?) {
            let ids: Vec<GameId> =
                moves.iter().map(|(_, split_value)| split_value.value(&mut self.arena)).collect::<BudgetResult<_>>()?;
            let mut undominated = self.arena.undominated(player, Options::from_slice(&ids))?;
            for ((edge, _), id) in moves.iter().zip(ids) {
                // Only the first move to each undominated value is listed.
                if let Some(place) = undominated.iter().position(|&other| other == id) {
                    undominated.swap_remove(place);
                    let edge = edge.and_then(|edge| edges.edges().nth(edge as usize - 1));
                    best[player].push(BestMove { edge, value: self.arena.export(id) });
                }
            }
        }
        Ok(best)
    }
}
