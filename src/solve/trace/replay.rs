//! Turns the evaluator's events into steps, redrawing the position after each.

use super::rule::{Choice, Rule};
use super::sketch::{Shape, Sketch, Twig};
use super::{Step, View};
use crate::base::budget::Budgeted;
use crate::base::{Colour, Player, Work, limits};
use crate::position::{Block, Blocks, GROUND, Graph, Vertex};
use crate::solve::piece::Piece;
use crate::solve::reduce::{Event, Method};
use crate::solve::worth::{Small, Worth};
use crate::solve::{Cuts, Solver};
use crate::value::{Id, Options, Value};
use std::collections::BTreeMap;

pub(super) enum Record {
    Load(Vertex, Worth),
    Block(usize, Method, Option<Piece>, Worth),
}

impl Record {
    pub fn of(event: Event) -> Self {
        match event {
            Event::Load { vertex, worth } => Self::Load(vertex, worth.clone()),
            Event::Block { index, method, piece, worth } => {
                let searched = matches!(method, Method::Search | Method::Mountain { searched: true });
                Self::Block(index, method, piece.filter(|_| searched).cloned(), worth.clone())
            }
        }
    }
}

pub(super) struct Replay<'a> {
    solver: &'a mut Solver,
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
    pub fn new(solver: &'a mut Solver, graph: &'a Graph, blocks: &'a Blocks) -> Self {
        let firsts = graph.numbered().map(|(_, edges)| *edges.start()).collect();
        Self { solver, graph, blocks, firsts, sketch: Sketch::new(graph), steps: Vec::new(), before: None }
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
                    Record::Load(vertex, worth) => self.load(vertex, worth).is_ok(),
                    Record::Block(index, method, piece, worth) => {
                        self.block(self.blocks.get(index), method, piece, worth).is_ok()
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

    fn value(&mut self, worth: &Worth) -> Work<Value> {
        let id = worth.value(&mut self.solver.arena)?;
        Ok(self.solver.arena.export(id))
    }

    fn edges(&self, block: Block) -> Cuts {
        let edges = |run: usize| self.firsts[run]..=self.firsts[run] + self.graph.runs[run].length - 1;
        Cuts::new(block.runs.iter().map(|&run| edges(run as usize)).collect(), false)
    }

    fn block(&mut self, block: Block, method: Method, piece: Option<Piece>, worth: Worth) -> Work<()> {
        match (method, block.bridge_top(self.graph)) {
            (_, Some(top)) => return self.run(block, top, worth),
            (Method::Fusion, _) => {
                self.fuse(block);
                return Ok(());
            }
            _ => {}
        }
        let vertices = block.vertices(self.graph);
        vertices.iter().try_for_each(|&vertex| self.explain_stalks(vertex))?;
        let (edges, value) = (self.edges(block), self.value(&worth)?);
        // The best cuts cost more than the value did, and the value stands without them.
        let half = self.solver.budget().remaining() / 2;
        let best = piece.and_then(|piece| self.solver.within(half, |solver| solver.best_moves(&piece, &edges)).ok());
        let rule = match method {
            Method::Count => Rule::Count { edges, colour: self.graph.runs[block.runs[0] as usize].colour, value },
            Method::Mountain { searched } => {
                let (number, jungle) = (self.value(&worth.number.clone().into())?, self.value(&worth.small.into())?);
                Rule::Mountain { edges, number, jungle, value, searched, best }
            }
            _ if !self.has_green(block) => Rule::SimplestNumber { edges, best, value },
            _ => Rule::Search { edges, best, value },
        };
        self.before = self.sketch.view(block.runs, &vertices);
        vertices.into_iter().for_each(|vertex| drop(self.sketch.take(vertex)));
        self.sketch.erase(block.runs);
        self.sketch.on(block.root).push((block.runs[0], Twig::worth(worth)));
        self.step(rule);
        Ok(())
    }

    fn has_green(&self, block: Block) -> bool {
        block.runs.iter().any(|&run| self.graph.runs[run as usize].colour == Colour::Green)
    }

    /// A run under a stalk of its own game only makes the stalk taller. Any other is a step.
    fn run(&mut self, block: Block, top: Vertex, worth: Worth) -> Work<()> {
        let run = self.graph.runs[block.runs[0] as usize];
        let is_green = run.colour == Colour::Green;
        let load = self.sketch.on(top).first().map(|(_, twig)| twig.worth.clone()).unwrap_or_default();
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
        let twig = Twig { shape, copies: 1, worth: worth.clone(), explained: !taller, marked: !taller };
        self.sketch.on(block.root).push((block.runs[0], twig));
        if !taller {
            let (edges, load, value) = (self.edges(block), self.value(&load)?, self.value(&worth)?);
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
        let edge = Twig { copies: loops, explained: false, ..Twig::worth(Small::Nimber(1).into()) };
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
    fn explain_stalks(&mut self, vertex: Vertex) -> Work<()> {
        while self.steps.len() < limits::TRACE_STEPS {
            let mut twigs = self.sketch.on(vertex).iter_mut().map(|(_, twig)| twig);
            let Some(twig) = twigs.find(|twig| !twig.explained && twig.green_height().is_none()) else { break };
            let (stalk, worth) = (twig.drawing(), twig.worth.clone());
            for same in std::iter::once(twig).chain(twigs.filter(|other| other.worth == worth)) {
                (same.explained, same.marked) = (true, true);
            }
            let value = self.value(&worth)?;
            self.step(Rule::Stalk { stalk, value });
        }
        Ok(())
    }

    fn load(&mut self, vertex: Vertex, worth: Worth) -> Work<()> {
        let twigs = self.sketch.on(vertex);
        twigs.retain(|(_, twig)| twig.shape != Shape::Stalk(Vec::new()));
        twigs.sort_by_key(|(place, _)| *place);
        if twigs.iter().all(|(_, twig)| twig.green_height().is_some()) {
            self.nim_add(vertex, worth);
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
        let parts = twigs
            .iter()
            .map(|(_, twig)| self.value(&if twig.copies % 2 == 1 { twig.worth.clone() } else { Worth::default() }));
        let (parts, total) = (parts.collect::<Work<_>>()?, self.value(&worth)?);
        let twig = Twig::worth(worth);
        let redrawn = twig.shape != Shape::OnlyAValue;
        self.sketch.on(vertex).push((twigs[0].0, twig));
        self.step(Rule::Sum { on_ground: vertex == GROUND, parts, total, redrawn });
        Ok(())
    }

    fn nim_add(&mut self, vertex: Vertex, worth: Worth) {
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
        let sum = worth.as_nimber().unwrap_or(0);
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
                *self.sketch.on(vertex) = vec![(place, Twig::worth(worth))];
                self.step(if vertex == GROUND {
                    Rule::NimSum { heights, sum }
                } else {
                    Rule::Branches { heights, sum }
                });
            }
        }
    }
}

impl Solver {
    /// Each player's undominated moves. `edges` are the block's, in the original drawing.
    fn best_moves(&mut self, piece: &Piece, edges: &Cuts) -> Work<[Vec<Choice>; 2]> {
        let mut best = [Vec::new(), Vec::new()];
        for (player, moves) in Player::BOTH.into_iter().zip(self.moves(piece)?) {
            let ids: Vec<Id> = moves.iter().map(|(_, worth)| worth.value(&mut self.arena)).collect::<Work<_>>()?;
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
