//! Explains the reduction of a drawing in normal play, from the results of the [`Reduction`] that computes its value.
//!
//! The engine values one block at a time. A person applies one rule wherever it fits, and then the next. So the work is
//! put in a new order here: each step does every task that is ready and that needs the same rule.

mod blocks;
mod green;
mod partial_drawing;
mod sums;

use super::step::{Step, Working};
use crate::engine::Engine;
use crate::engine::reduce::{OBSERVED_BLOCKS, Reduction, ReductionEvent, ReductionMethod, SplitValue};
use crate::game::Colour;
use crate::position::{Blocks, GROUND, Play, Vertex};
use crate::support::{BudgetResult, limits};
use crate::value::Value;
use partial_drawing::PartialDrawing;
use rustc_hash::FxHashMap;

/// Something to do once everything above it has been valued.
#[derive(Clone, Copy)]
enum Task {
    /// Value the block with this index.
    Block(usize),
    /// Add up the parts on this vertex.
    Vertex(Vertex),
}

/// The rule that a task needs. Of the tasks that are ready, those whose rule comes first here are done first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Method {
    /// The task needs no step, as when a run only makes a stalk longer.
    Silent,
    Count,
    Fusion,
    PairsCancel,
    NimSum,
    Options,
    Stalks,
    Sum,
}

/// The state of explaining one reduction.
struct Replay<'a> {
    engine: &'a mut Engine,
    play: &'a Play,
    blocks: &'a Blocks,
    /// How each block was valued, and its value. A very large drawing has only its first blocks here.
    block_values: FxHashMap<usize, (ReductionMethod, SplitValue)>,
    /// The sum of the parts on each vertex.
    loads: FxHashMap<Vertex, SplitValue>,
    /// The length of the green run under each vertex that is at the top of one.
    green_trunks: FxHashMap<Vertex, u64>,
    /// The drawing as the steps so far have left it.
    drawing: PartialDrawing<'a>,
    working: Working,
}

impl Engine {
    /// The steps that reduce a drawing to its value.
    pub(super) fn reduction_working(&mut self, play: &Play) -> BudgetResult<Working> {
        let blocks = &Blocks::of(play.graph());
        let (mut block_values, mut loads) = (FxHashMap::default(), FxHashMap::default());
        let record = |event: ReductionEvent| match event {
            _ if block_values.len() + loads.len() >= OBSERVED_BLOCKS => {}
            ReductionEvent::Load { vertex, split_value } => drop(loads.insert(vertex, split_value.clone())),
            ReductionEvent::Block { index, method, split_value } => {
                block_values.insert(index, (method, split_value.clone()));
            }
        };
        Reduction::new(play.graph(), blocks, &[], record).finish(self)?;
        let (drawing, working) = (PartialDrawing::new(play), Working::of_value(Vec::new()));
        let green_trunk = |&index: &usize| {
            let (block, graph) = (blocks.get(index), play.graph());
            let run = &graph.runs[block.runs[0] as usize];
            block.bridge_top(graph).filter(|_| run.colour == Colour::Green).map(|top| (top, run.length))
        };
        let green_trunks = block_values.keys().filter_map(green_trunk).collect();
        let mut replay = Replay { engine: self, play, blocks, block_values, loads, green_trunks, drawing, working };
        replay.working.truncated |= replay.run() != Ok(true);
        Ok(replay.working)
    }
}

impl Replay<'_> {
    /// Does the tasks in rounds. Returns whether it reached the ground.
    fn run(&mut self) -> BudgetResult<bool> {
        let (graph, blocks) = (self.play.graph(), self.blocks);
        let mut schedule = Schedule::default();
        for &index in self.block_values.keys() {
            let vertices = blocks.get(index).vertices(graph);
            schedule.block_under.extend(vertices.iter().map(|&vertex| (vertex, index)));
            schedule.vertices_left.insert(index, vertices.len());
        }
        schedule.blocks_left = self.loads.keys().map(|&vertex| (vertex, blocks.standing_on(vertex).len())).collect();
        let mut ready = schedule.first_tasks();
        let mut waiting: Vec<(Method, Task)> = Vec::new();
        loop {
            while let Some(task) = ready.pop() {
                match self.method_for(task) {
                    Method::Silent => {
                        self.do_silently(task);
                        ready.extend(schedule.finish(task, blocks));
                    }
                    method => waiting.push((method, task)),
                }
            }
            let Some(method) = waiting.iter().map(|&(method, _)| method).min() else { return Ok(schedule.is_done) };
            if self.working.steps.len() >= limits::TRACE_STEPS {
                return Ok(false);
            }
            let mut tasks: Vec<Task> =
                waiting.extract_if(.., |(own, _)| *own == method).map(|(_, task)| task).collect();
            tasks.sort_by_cached_key(|&task| self.place_of(task));
            if self.apply(method, &tasks)? {
                ready.extend(tasks.into_iter().filter_map(|task| schedule.finish(task, blocks)));
            } else {
                ready = tasks;
            }
        }
    }

    /// A number that puts tasks in the order in which their edges are written.
    fn place_of(&mut self, task: Task) -> u32 {
        match task {
            Task::Block(index) => self.blocks.get(index).runs[0],
            Task::Vertex(vertex) => self.drawing.parts_on(vertex).first().map_or(0, |part| part.place),
        }
    }

    fn method_for(&mut self, task: Task) -> Method {
        let index = match task {
            Task::Block(index) => index,
            Task::Vertex(vertex) => return self.method_for_vertex(vertex),
        };
        let (block, graph) = (self.blocks.get(index), self.play.graph());
        let Some(top) = block.bridge_top(graph) else {
            return match self.block_values[&index].0 {
                ReductionMethod::Fusion => Method::Fusion,
                ReductionMethod::Count => Method::Count,
                _ => Method::Options,
            };
        };
        // The parts on `top` have been added up, so there is at most one.
        let is_green = graph.runs[block.runs[0] as usize].colour == Colour::Green;
        // The smallest stalk with a green top is valued from its options, to show where the rule for such tops comes
        // from.
        let is_smallest = graph.runs.len() == 2 && graph.edge_count() == 2;
        let extends_stalk = self.drawing.parts_on(top).iter().all(|load| {
            load.is_stalk()
                && if is_green { load.value.as_nimber().is_some() } else { load.value.is_number() || !is_smallest }
        });
        if extends_stalk { Method::Silent } else { Method::Options }
    }

    fn method_for_vertex(&mut self, vertex: Vertex) -> Method {
        let parts = self.drawing.parts_on(vertex);
        parts.sort_by_key(|part| part.place);
        // A single stalk above the ground is not complete, because the run below it may extend it.
        if parts.is_empty() || parts.len() == 1 && vertex != GROUND {
            return Method::Silent;
        }
        if let Some(heights) = parts.iter().map(|part| part.green_height()).collect::<Option<Vec<u64>>>() {
            return if green::cancels_pairs_first(&heights, vertex) { Method::PairsCancel } else { Method::NimSum };
        }
        match parts.len() {
            _ if parts.iter().any(|part| sums::needs_stalk_rule(part, vertex)) => Method::Stalks,
            1 => Method::Silent,
            _ => Method::Sum,
        }
    }

    fn do_silently(&mut self, task: Task) {
        let Task::Block(index) = task else { return };
        let block = self.blocks.get(index);
        if let Some(top) = block.bridge_top(self.play.graph()) {
            self.drawing.extend_stalk(block.root, block.runs[0], top, self.block_values[&index].1.clone());
        }
    }

    /// Adds the steps that apply one rule to the tasks. Returns whether that finishes them.
    fn apply(&mut self, method: Method, tasks: &[Task]) -> BudgetResult<bool> {
        let (mut blocks, mut vertices) = (Vec::new(), Vec::new());
        for &task in tasks {
            match task {
                Task::Block(index) => blocks.push(index),
                Task::Vertex(vertex) => vertices.push(vertex),
            }
        }
        self.working.lists_cuts = false;
        match method {
            Method::Silent => {}
            Method::Count => self.count(&blocks)?,
            Method::Fusion => self.fuse(&blocks),
            Method::PairsCancel => self.cancel_pairs(&vertices),
            Method::NimSum => self.nim_add(&vertices),
            Method::Options => self.try_cuts(&blocks)?,
            Method::Stalks => self.value_stalks(&vertices)?,
            Method::Sum => self.add(&vertices)?,
        }
        Ok(!matches!(method, Method::PairsCancel | Method::Stalks))
    }

    /// Adds a step that leaves the drawing as it is.
    fn push_unchanged(&mut self, mut step: Step) {
        step.position = self.drawing.picture(&[]).map(|picture| picture.graph);
        self.working.steps.push(step);
    }

    /// Converts a value to the form that is independent of the engine's arena.
    fn export(&mut self, value: &SplitValue) -> BudgetResult<Value> {
        let id = value.value(&mut self.engine.arena)?;
        Ok(self.engine.arena.export(id))
    }
}

/// Keeps count of what each task still waits for.
#[derive(Default)]
struct Schedule {
    /// For each vertex, how many of the blocks on it have not been valued.
    blocks_left: FxHashMap<Vertex, usize>,
    /// For each block, how many of its vertices have not had their parts added up.
    vertices_left: FxHashMap<usize, usize>,
    /// The block that holds up each vertex.
    block_under: FxHashMap<Vertex, usize>,
    is_done: bool,
}

impl Schedule {
    fn first_tasks(&self) -> Vec<Task> {
        let tips = self.blocks_left.iter().filter(|(_, left)| **left == 0).map(|(&vertex, _)| Task::Vertex(vertex));
        let loops = self.vertices_left.iter().filter(|(_, left)| **left == 0).map(|(&index, _)| Task::Block(index));
        tips.chain(loops).collect()
    }

    /// Notes that a task is done, and returns the task below it if that is now ready.
    fn finish(&mut self, task: Task, blocks: &Blocks) -> Option<Task> {
        let (left, next) = match task {
            Task::Vertex(GROUND) => {
                self.is_done = true;
                return None;
            }
            Task::Vertex(vertex) => {
                let index = *self.block_under.get(&vertex)?;
                (self.vertices_left.get_mut(&index)?, Task::Block(index))
            }
            Task::Block(index) => {
                let root = blocks.get(index).root;
                (self.blocks_left.get_mut(&root)?, Task::Vertex(root))
            }
        };
        *left -= 1;
        (*left == 0).then_some(next)
    }
}
