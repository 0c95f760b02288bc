//! Turns the evaluator's events into steps, redrawing the position after each.

use super::rule::{Choice, Rule};
use super::sketch::{Shape, Sketch, Twig};
use super::{Step, View};
use crate::engine::Engine;
use crate::engine::reduce::{Event, Infinitesimal, LoadedBlock, Method, SplitValue};
use crate::game::{Colour, Player};
use crate::position::{Block, Blocks, EdgeSet, GROUND, Graph, Vertex};
use crate::support::budget::Budgeted;
use crate::support::{BudgetResult, limits};
use crate::value::{GameId, Options, Value};
use std::collections::BTreeMap;

pub enum Record {
    Load(Vertex, SplitValue),
    Block(usize, Method, Option<LoadedBlock>, SplitValue),
}

impl Record {
    pub fn of(event: Event) -> Self {
        match event {
            Event::Load { vertex, split_value } => Self::Load(vertex, split_value.clone()),
            Event::Block { index, method, loaded_block, split_value } => {
                let searched = matches!(method, Method::Search | Method::Mountain { searched: true });
                Self::Block(index, method, loaded_block.filter(|_| searched).cloned(), split_value.clone())
            }
        }
    }
}

pub struct Replay<'a> {
    engine: &'a mut Engine,
    graph: &'a Graph,
    blocks: &'a Blocks,
    /// The number of each run's first edge.
    firsts: Vec<u64>,
    sketch: Sketch<'a>,
    steps: Vec<Step>,
    /// What the next step starts from.
    before: Option<View>,
}

impl<'a> Replay<'a> {
    pub fn new(engine: &'a mut Engine, graph: &'a Graph, blocks: &'a Blocks) -> Self {
        let firsts = graph.numbered().map(|(_, edges)| *edges.start()).collect();
        Self { engine, graph, blocks, firsts, sketch: Sketch::new(graph), steps: Vec::new(), before: None }
    }

    /// Also returns whether every record was told.
    pub fn steps(mut self, records: Vec<Record>) -> (Vec<Step>, bool) {
        let mut grounded = self.blocks.on(GROUND).map(|index| self.blocks.get(index));
        if grounded.any(|block| block.bridge_top(self.graph).is_none() && self.edges(block).count() > 1) {
            self.step(Rule::GroundMerge);
        }
        let complete = records.into_iter().all(|record| {
            self.steps.len() < limits::TRACE_STEPS
                && match record {
                    Record::Load(vertex, split_value) => self.load(vertex, split_value).is_ok(),
                    Record::Block(index, method, loaded_block, split_value) => {
                        self.block(self.blocks.get(index), method, loaded_block, split_value).is_ok()
                    }
                }
        });
        (self.steps, complete)
    }

    fn step(&mut self, rule: Rule) {
        let after = self.sketch.snapshot();
        let position = after.as_ref().map(|view| view.graph.clone());
        self.steps.push(Step { rule, position, views: [self.before.take(), after] });
    }

    fn value(&mut self, split_value: &SplitValue) -> BudgetResult<Value> {
        let id = split_value.value(&mut self.engine.arena)?;
        Ok(self.engine.arena.export(id))
    }

    fn edges(&self, block: Block) -> EdgeSet {
        let edges = |run: usize| self.firsts[run]..=self.firsts[run] + self.graph.runs[run].length - 1;
        EdgeSet::new(block.runs.iter().map(|&run| edges(run as usize)).collect(), false)
    }

    fn block(
        &mut self,
        block: Block,
        method: Method,
        loaded_block: Option<LoadedBlock>,
        split_value: SplitValue,
    ) -> BudgetResult<()> {
        match (method, block.bridge_top(self.graph)) {
            (_, Some(top)) => return self.run(block, top, split_value),
            (Method::Fusion, _) => {
                self.fuse(block);
                return Ok(());
            }
            _ => {}
        }
        let vertices = block.vertices(self.graph);
        vertices.iter().try_for_each(|&vertex| self.explain_stalks(vertex))?;
        let (edges, value) = (self.edges(block), self.value(&split_value)?);
        // The best cuts cost more than the value did, and the value stands without them.
        let half = self.engine.budget().remaining() / 2;
        let best = loaded_block
            .and_then(|loaded_block| self.engine.within(half, |engine| engine.best_moves(&loaded_block, &edges)).ok());
        let rule = match method {
            Method::Count => Rule::Count { edges, colour: self.graph.runs[block.runs[0] as usize].colour, value },
            Method::Mountain { searched } => {
                let (number, jungle) =
                    (self.value(&split_value.number.clone().into())?, self.value(&split_value.small.into())?);
                Rule::Mountain { edges, number, jungle, value, searched, best }
            }
            _ if !self.has_green(block) => Rule::SimplestNumber { edges, best, value },
            _ => Rule::Search { edges, best, value },
        };
        self.before = self.sketch.view(block.runs, &vertices);
        vertices.into_iter().for_each(|vertex| drop(self.sketch.take(vertex)));
        self.sketch.erase(block.runs);
        self.sketch.on(block.root).push((block.runs[0], Twig::split_value(split_value)));
        self.step(rule);
        Ok(())
    }

    fn has_green(&self, block: Block) -> bool {
        block.runs.iter().any(|&run| self.graph.runs[run as usize].colour == Colour::Green)
    }

    /// A run under a stalk of its own game only makes the stalk taller. Any other is a step.
    fn run(&mut self, block: Block, top: Vertex, split_value: SplitValue) -> BudgetResult<()> {
        let run = self.graph.runs[block.runs[0] as usize];
        let is_green = run.colour == Colour::Green;
        let load = self.sketch.on(top).first().map(|(_, twig)| twig.split_value.clone()).unwrap_or_default();
        let taller = if is_green { load.as_nimber().is_some() } else { load.is_number() };
        if !taller {
            self.explain_stalks(top)?;
            self.before = self.sketch.view(block.runs, &[top]);
        }
        let mut shape = self.sketch.take(top).pop().map_or(Shape::Stalk(Vec::new()), |(_, twig)| twig.shape);
        if let Shape::Stalk(runs) = &mut shape {
            runs.push((run.colour, run.length));
        }
        self.sketch.erase(block.runs);
        let twig = Twig { shape, copies: 1, split_value: split_value.clone(), explained: !taller, marked: !taller };
        self.sketch.on(block.root).push((block.runs[0], twig));
        if !taller {
            let (edges, load, value) = (self.edges(block), self.value(&load)?, self.value(&split_value)?);
            self.step(Rule::OrdinalSum { edges, colour: run.colour, load, value });
        }
        Ok(())
    }

    fn fuse(&mut self, block: Block) {
        self.before = self.sketch.view(block.runs, &[]);
        let (edges, mut moved) = (self.edges(block), Vec::new());
        block.vertices(self.graph).into_iter().for_each(|vertex| moved.extend(self.sketch.take(vertex)));
        let (loops, carries) = (edges.count(), !moved.is_empty());
        self.sketch.erase(block.runs);
        let edge = Twig { copies: loops, explained: false, ..Twig::split_value(Infinitesimal::Nimber(1).into()) };
        let twigs = self.sketch.on(block.root);
        twigs.extend(moved);
        twigs.push((block.runs[0], Twig { shape: Shape::GreenLoop, ..edge.clone() }));
        if loops > 1 {
            let looped = self.sketch.view(&[], &[]);
            self.step(Rule::Fusion { edges, carries });
            self.before = looped;
        }
        self.sketch.on(block.root).pop();
        self.sketch.on(block.root).push((block.runs[0], edge));
        self.step(Rule::LoopToEdge { loops });
    }

    /// Says what each blue-red stalk on the vertex is worth. Equal stalks share a step.
    fn explain_stalks(&mut self, vertex: Vertex) -> BudgetResult<()> {
        while self.steps.len() < limits::TRACE_STEPS {
            let mut twigs = self.sketch.on(vertex).iter_mut().map(|(_, twig)| twig);
            let Some(twig) = twigs.find(|twig| !twig.explained && twig.green_height().is_none()) else { break };
            let (stalk, split_value) = (twig.drawing(), twig.split_value.clone());
            for same in std::iter::once(twig).chain(twigs.filter(|other| other.split_value == split_value)) {
                (same.explained, same.marked) = (true, true);
            }
            let value = self.value(&split_value)?;
            self.step(Rule::Stalk { stalk, value });
        }
        Ok(())
    }

    fn load(&mut self, vertex: Vertex, split_value: SplitValue) -> BudgetResult<()> {
        let twigs = self.sketch.on(vertex);
        twigs.retain(|(_, twig)| twig.shape != Shape::Stalk(Vec::new()));
        twigs.sort_by_key(|(place, _)| *place);
        if twigs.iter().all(|(_, twig)| twig.green_height().is_some()) {
            self.nim_add(vertex, split_value);
            return Ok(());
        }
        if twigs.len() == 1 {
            // A lone stalk goes on growing downward, and is explained when it is whole.
            return if vertex == GROUND { self.explain_stalks(vertex) } else { Ok(()) };
        }
        self.explain_stalks(vertex)?;
        self.before = self.sketch.view(&[], &[vertex]);
        let twigs = self.sketch.take(vertex);
        // Green edges come in bunches, and an even bunch is worth nothing.
        let parts = twigs.iter().map(|(_, twig)| {
            self.value(&if twig.copies % 2 == 1 { twig.split_value.clone() } else { SplitValue::default() })
        });
        let (parts, total) = (parts.collect::<BudgetResult<_>>()?, self.value(&split_value)?);
        let twig = Twig::split_value(split_value);
        let redrawn = twig.shape != Shape::OnlyAValue;
        self.sketch.on(vertex).push((twigs[0].0, twig));
        self.step(Rule::Sum { on_ground: vertex == GROUND, parts, total, redrawn });
        Ok(())
    }

    fn nim_add(&mut self, vertex: Vertex, split_value: SplitValue) {
        let mut bunches: BTreeMap<u64, u64> = BTreeMap::new();
        let twigs = self.sketch.on(vertex);
        twigs.iter().for_each(|(_, twig)| *bunches.entry(twig.green_height().unwrap_or(0)).or_default() += twig.copies);
        let pairs: Vec<(u64, u64)> =
            bunches.iter().filter(|(_, n)| **n > 1).map(|(&height, n)| (height, n / 2)).collect();
        // On the ground, a few stalks go straight into the columns, as in Nim.
        let as_in_nim =
            vertex == GROUND && bunches.len() > 1 && twigs.len() <= 8 && twigs.iter().all(|(_, twig)| twig.copies == 1);
        if !pairs.is_empty() && !as_in_nim {
            twigs.iter_mut().for_each(|(_, twig)| twig.marked = bunches[&twig.green_height().unwrap_or(0)] > 1);
            self.before = self.sketch.view(&[], &[]);
            self.sketch.on(vertex).retain_mut(|(_, twig)| {
                twig.copies = 1;
                bunches.remove(&twig.green_height().unwrap_or(0)).is_some_and(|copies| copies % 2 == 1)
            });
            self.step(Rule::PairsCancel { pairs });
        }
        let twigs = self.sketch.on(vertex);
        let heights: Vec<u64> = twigs.iter().filter_map(|(_, twig)| twig.green_height()).collect();
        let sum = split_value.as_nimber().unwrap_or(0);
        match heights.len() {
            0 => {}
            1 if vertex != GROUND => {}
            1 => {
                twigs[0].1.marked = true;
                self.step(Rule::Bamboo { height: sum });
            }
            _ => {
                let place = twigs[0].0;
                self.before = self.sketch.view(&[], &[vertex]);
                *self.sketch.on(vertex) = vec![(place, Twig::split_value(split_value))];
                self.step(if vertex == GROUND {
                    Rule::NimSum { heights, sum }
                } else {
                    Rule::Branches { heights, sum }
                });
            }
        }
    }
}

impl Engine {
    /// Each player's undominated moves. `edges` are the block's, in the original drawing.
    fn best_moves(&mut self, loaded_block: &LoadedBlock, edges: &EdgeSet) -> BudgetResult<[Vec<Choice>; 2]> {
        let mut best = [Vec::new(), Vec::new()];
        for (player, moves) in Player::BOTH.into_iter().zip(self.block_moves(loaded_block)?) {
            let ids: Vec<GameId> =
                moves.iter().map(|(_, split_value)| split_value.value(&mut self.arena)).collect::<BudgetResult<_>>()?;
            let mut kept = self.arena.undominated(player, Options::from_slice(&ids))?;
            for ((edge, _), id) in moves.iter().zip(ids) {
                if let Some(place) = kept.iter().position(|&other| other == id) {
                    kept.swap_remove(place);
                    let edge = edge.and_then(|edge| edges.edges().nth(edge as usize - 1));
                    best[player].push(Choice { edge, value: self.arena.export(id) });
                }
            }
        }
        Ok(best)
    }
}
