//! Builds the graph of one drawing.
//!
//! A drawing is a list of instructions to a pen that starts on the ground. `g4` draws a run of four green edges, `@a`
//! names the vertex under the pen (a joint), and `;` starts a new stroke. Vertices that turn out to be the same are
//! merged with a union-find structure.

use super::definitions::{Definitions, as_single_run};
use super::infinite::repeats_last_edge;
use super::typos::is_likely_typo;
use crate::diagnostics::{Code, Diagnostic, Span};
use crate::game::Colour;
use crate::position::{GROUND, Graph, Period, Run, Vertex};
use crate::support::text::quote;
use crate::support::with_stack;
use crate::syntax::ast::{Item, ItemKind, Symbol};
use rustc_hash::FxHashSet;

/// The most joints in one drawing that get a warning for being named only once. Each warning searches all the joints
/// for a similar name.
const MAX_NAMED_ONCE_WARNINGS: usize = 20;
/// The stack that is reserved for drawing the body of one `let`.
const LET_STACK_BYTES: usize = 1 << 20;

/// The graph of one drawing, with the errors and warnings that were found while it was built.
pub(super) struct LoweredDrawing {
    pub graph: Graph,
    /// The paths that repeat for ever, each with the span of its dots.
    pub periods: Vec<(Period, Span)>,
    /// Each joint with its vertex in `graph`, in drawn order.
    pub joints: Vec<(Symbol, Vertex)>,
    pub diagnostics: Vec<Diagnostic>,
}

/// The joints of one drawing, looked up by symbol.
///
/// This is a sparse set, so it can be cleared cheaply and reused for each drawing of a long sum.
#[derive(Default)]
pub(super) struct JointTable {
    /// For each symbol, its index in `entries`. An index may be left over from an earlier drawing, so `find` checks it.
    index_by_symbol: Vec<u32>,
    /// The joints in the order in which they were first named.
    entries: Vec<Joint>,
}

/// A vertex that has been named with `@name`.
struct Joint {
    symbol: Symbol,
    vertex: Vertex,
    /// Where the joint was first named.
    span: Span,
    /// Whether the name has appeared only once so far.
    named_once: bool,
}

impl JointTable {
    fn find(&mut self, symbol: Symbol) -> Option<&mut Joint> {
        let index = *self.index_by_symbol.get(symbol as usize)?;
        self.entries.get_mut(index as usize).filter(|joint| joint.symbol == symbol)
    }

    fn add(&mut self, joint: Joint) {
        let symbol = joint.symbol as usize;
        self.index_by_symbol.resize(self.index_by_symbol.len().max(symbol + 1), 0);
        self.index_by_symbol[symbol] = self.entries.len() as u32;
        self.entries.push(joint);
    }
}

/// Builds the graph of `items`. [`Definitions::measure`] must have accepted them, so that every `$name` is defined.
pub(super) fn draw(
    items: &[Item],
    symbols: &[Box<str>],
    joints: &mut JointTable,
    source: &str,
    definitions: &Definitions,
) -> LoweredDrawing {
    let mut builder = GraphBuilder {
        source,
        definitions,
        graph: Graph::default(),
        periods: Vec::new(),
        run_spans: Vec::new(),
        parents: vec![GROUND],
        pen: GROUND,
        state: PenState::Anchored,
        reported_spans: FxHashSet::default(),
        diagnostics: Vec::new(),
    };
    joints.entries.clear();
    builder.draw_strokes(items, symbols, joints);
    builder.warn_if_joint_opens_edge_list(items);
    builder.finish(joints)
}

/// What is known about the vertex under the pen. This decides whether a run can be extended, and what a joint does.
#[derive(Clone, Copy, PartialEq)]
enum PenState {
    /// The pen is at the end of the run just drawn, and nothing else is attached there, so the run can be extended.
    RunEnd,
    /// The pen is at the end of a path. The vertex has no name, but may carry branches.
    PathEnd,
    /// The pen is on the ground, on a joint or at the start of a branch. Merging this vertex with an earlier joint is
    /// probably a mistake.
    Anchored,
    /// A new stroke has just begun, so a joint moves the pen instead of naming the current vertex.
    StrokeStart,
}

/// Follows the items of a drawing and adds their edges to a graph.
struct GraphBuilder<'a> {
    source: &'a str,
    definitions: &'a Definitions,
    graph: Graph,
    periods: Vec<(Period, Span)>,
    /// The span of each run in `graph.runs`.
    run_spans: Vec<Span>,
    /// The parent of each vertex in a union-find forest. The lowest vertex of each set is its root.
    parents: Vec<Vertex>,
    /// The vertex under the pen.
    pen: Vertex,
    state: PenState,
    /// The spans that already have a diagnostic. A `let` is drawn again at each use, but should be reported only once.
    reported_spans: FxHashSet<Span>,
    diagnostics: Vec<Diagnostic>,
}

impl GraphBuilder<'_> {
    /// Draws every stroke of a drawing, and warns about joints that are named only once. The pen is left where the
    /// first stroke ends, which is where a path goes on after a `$name`.
    fn draw_strokes(&mut self, items: &[Item], symbols: &[Box<str>], joints: &mut JointTable) {
        let mut strokes = items.split(|item| matches!(item.kind, ItemKind::NewStroke));
        self.draw_path(strokes.next().unwrap_or_default(), symbols, joints);
        let end = self.pen;
        for stroke in strokes {
            (self.pen, self.state) = (GROUND, PenState::StrokeStart);
            self.draw_path(stroke, symbols, joints);
            (self.pen, self.state) = (end, PenState::PathEnd);
        }
        self.warn_of_joints_named_once(symbols, joints);
    }

    /// Draws `items` one after another, starting at the vertex under the pen.
    fn draw_path(&mut self, items: &[Item], symbols: &[Box<str>], joints: &mut JointTable) {
        self.warn_of_misspelt_colours(items);
        repeats_last_edge(items, self.source).into_iter().for_each(|warning| self.warn(warning));
        for item in items {
            if self.state == PenState::StrokeStart && !matches!(item.kind, ItemKind::Joint(_)) {
                self.state = PenState::Anchored;
            }
            match &item.kind {
                ItemKind::Edges(colour, length) => self.draw_edges(*colour, *length, item.span),
                ItemKind::Joint(symbol) => self.visit_joint(*symbol, item.span, joints),
                ItemKind::Ground | ItemKind::NewStroke => {
                    self.merge(self.pen, GROUND);
                    self.state = PenState::Anchored;
                }
                ItemKind::Repeat(repeat) => match as_single_run(&repeat.path) {
                    Some((colour, length)) => self.draw_edges(colour, length * repeat.times, item.span),
                    None => (0..repeat.times).for_each(|_| self.draw_path(&repeat.path, symbols, joints)),
                },
                ItemKind::Forever(path) => self.draw_period(path, item.span, symbols, joints),
                ItemKind::Branches(paths) => {
                    paths.iter().for_each(|path| self.draw_branch(path, false, symbols, joints))
                }
                ItemKind::Loop(path) => self.draw_branch(path, true, symbols, joints),
                ItemKind::Name(symbol) => {
                    if let Some(named) = self
                        .definitions
                        .get(&symbols[*symbol as usize])
                        .and_then(|definition| definition.drawing.as_ref())
                    {
                        // Definitions can refer to each other to any depth, so the stack may have to grow.
                        with_stack(LET_STACK_BYTES, || {
                            self.draw_strokes(&named.items, &named.symbols, &mut JointTable::default());
                        });
                    }
                }
            }
        }
    }

    /// Draws `path` and moves the pen back to where it began. If `is_loop` is true, the path also ends at that vertex.
    fn draw_branch(&mut self, path: &[Item], is_loop: bool, symbols: &[Box<str>], joints: &mut JointTable) {
        let (start, state) = (self.pen, std::mem::replace(&mut self.state, PenState::Anchored));
        self.draw_path(path, symbols, joints);
        if is_loop {
            self.merge(self.pen, start);
        }
        (self.pen, self.state) =
            (start, if state == PenState::Anchored { PenState::Anchored } else { PenState::PathEnd });
    }

    /// Draws one copy of a path that repeats for ever, in runs of its own.
    fn draw_period(&mut self, path: &[Item], span: Span, symbols: &[Box<str>], joints: &mut JointTable) {
        let start = self.graph.runs.len();
        self.state = PenState::PathEnd;
        self.draw_path(path, symbols, joints);
        self.state = PenState::PathEnd;
        // If the pen has come back from a branch, this is no plain path. An empty period is refused later.
        let end = self.graph.runs.len();
        let is_at_end = self.graph.runs.last().is_some_and(|last| last.to == self.pen);
        self.periods.push((start..if is_at_end { end } else { start }, span));
    }

    /// Draws `length` edges, by extending the last run if possible and otherwise as a new run.
    fn draw_edges(&mut self, colour: Colour, length: u64, span: Span) {
        match self.graph.runs.last_mut() {
            Some(run) if self.state == PenState::RunEnd && run.colour == colour => run.length += length,
            _ => {
                let (from, to) = (self.pen, self.new_vertex());
                self.graph.runs.push(Run { from, to, colour, length });
                self.run_spans.push(span);
                (self.pen, self.state) = (to, PenState::RunEnd);
            }
        }
    }

    /// Handles `@name`. A new name labels the current vertex, and a known name merges the current vertex with the named
    /// one. At the start of a stroke, the pen moves to the joint instead.
    fn visit_joint(&mut self, symbol: Symbol, span: Span, joints: &mut JointTable) {
        let state = std::mem::replace(&mut self.state, PenState::Anchored);
        let Some(joint) = joints.find(symbol) else {
            if state == PenState::StrokeStart {
                self.pen = self.new_vertex();
            }
            return joints.add(Joint { symbol, vertex: self.pen, span, named_once: true });
        };
        joint.named_once = false;
        if state == PenState::StrokeStart {
            self.pen = joint.vertex;
        } else if self.merge(self.pen, joint.vertex) && state == PenState::Anchored {
            let name = span.of(self.source);
            let message = format!("{} fuses two vertices that are already drawn", quote(name));
            let help =
                format!("to go on from that vertex, make the joint the very first thing in a stroke: `; {name} …`");
            let warning = Diagnostic::new(Code::FusingJoint, message, help).at(span, "the pen is elsewhere");
            self.warn(warning.at(joint.span, "first named here"));
        }
    }

    fn new_vertex(&mut self) -> Vertex {
        self.parents.push(self.graph.vertices);
        self.graph.new_vertex()
    }

    /// The union-find root of `vertex`, found with path halving.
    fn find_root(&mut self, mut vertex: Vertex) -> Vertex {
        while self.parents[vertex as usize] != vertex {
            let grandparent = self.parents[self.parents[vertex as usize] as usize];
            self.parents[vertex as usize] = grandparent;
            vertex = grandparent;
        }
        vertex
    }

    /// Unites the sets of `a` and `b`, and returns whether they were different sets.
    fn merge(&mut self, a: Vertex, b: Vertex) -> bool {
        let (a, b) = (self.find_root(a), self.find_root(b));
        self.parents[a.max(b) as usize] = a.min(b);
        a != b
    }

    /// Records `warning`, unless its span already has a diagnostic.
    fn warn(&mut self, warning: Diagnostic) {
        if warning.span().is_some_and(|span| self.reported_spans.insert(span)) {
            self.diagnostics.push(warning);
        }
    }

    /// Warns about joints that are named only once. Such a joint joins nothing, and is often a typo.
    fn warn_of_joints_named_once(&mut self, symbols: &[Box<str>], joints: &JointTable) {
        let name = |joint: &Joint| &*symbols[joint.symbol as usize];
        // Numeric names are exempt, because an edge list such as `ground b @1; @1 r @2` names each leaf only once.
        let named_once =
            joints.entries.iter().filter(|joint| joint.named_once && !name(joint).bytes().all(|b| b.is_ascii_digit()));
        for joint in named_once.take(MAX_NAMED_ONCE_WARNINGS) {
            if self.reported_spans.contains(&joint.span) {
                continue;
            }
            let mut others = joints.entries.iter().filter(|other| other.symbol != joint.symbol).map(name);
            let help = match others.find(|other| is_likely_typo(name(joint), other)) {
                Some(other) => format!("did you mean `@{other}`?"),
                None => "name it again where the drawing comes back to this vertex, or delete it".into(),
            };
            let message = format!("the joint {} is named only once", quote(joint.span.of(self.source)));
            self.warn(Diagnostic::new(Code::LonelyJoint, message, help).at(joint.span, "joins nothing"));
        }
    }

    /// Warns about a stalk that is probably a misspelt colour, such as `gree`, whose letters are all valid edges.
    fn warn_of_misspelt_colours(&mut self, items: &[Item]) {
        const COLOUR_WORDS: [&str; 5] = ["green", "blue", "bleu", "red", "vert"];
        let is_letter = |item: &Item| matches!(item.kind, ItemKind::Edges(..)) && item.span.range().len() == 1;
        for stalk in items.chunk_by(|a, b| is_letter(a) && is_letter(b) && a.span.end == b.span.start) {
            // A shorter stalk would match too easily, and a longer one is more than one edit from every word.
            if !(3..=6).contains(&stalk.len()) {
                continue;
            }
            let span = stalk[0].span.to(stalk[stalk.len() - 1].span);
            let text = span.of(self.source);
            let is_one_edit_away = |word: &&str| strsim::osa_distance(&text.to_lowercase(), word) == 1;
            if let Some(word) = COLOUR_WORDS.into_iter().find(is_one_edit_away) {
                let message = format!("{} is read as a stalk of {} edges", quote(text), stalk.len());
                let help = format!("did you mean `{word}`? If you meant the stalk, put spaces between its letters");
                self.warn(Diagnostic::new(Code::NearWord, message, help).at(span, "one edge for each letter"));
            }
        }
    }

    /// Warns about an edge list that opens with a joint, such as `@1 r @2; ground b @1`. The first stroke always starts
    /// on the ground, so `@1` names the ground, which the author probably did not intend.
    fn warn_if_joint_opens_edge_list(&mut self, items: &[Item]) {
        let from_ground =
            |pair: &[Item]| matches!((&pair[0].kind, &pair[1].kind), (ItemKind::NewStroke, ItemKind::Ground));
        if let Some(first @ Item { kind: ItemKind::Joint(_), .. }) = items.first()
            && items.windows(2).any(from_ground)
        {
            let message =
                format!("{} names the ground, where the first stroke starts", quote(first.span.of(self.source)));
            let help = "if it is not on the ground, put a stroke that starts with `ground` first";
            self.warn(Diagnostic::new(Code::FusingJoint, message, help).at(first.span, "on the ground"));
        }
    }

    /// Renumbers the vertices so that each merged set becomes one vertex, and checks that every edge is connected to
    /// the ground.
    fn finish(mut self, joints: &JointTable) -> LoweredDrawing {
        // A parent is lower than its children, so it already has its new number when they need it.
        let mut renumbered: Vec<Vertex> = Vec::with_capacity(self.parents.len());
        self.graph.vertices = 0;
        for (vertex, &parent) in self.parents.iter().enumerate() {
            renumbered.push(if parent as usize == vertex {
                self.graph.new_vertex()
            } else {
                renumbered[parent as usize]
            });
        }
        for run in &mut self.graph.runs {
            (run.from, run.to) = (renumbered[run.from as usize], renumbered[run.to as usize]);
        }
        self.reject_floating_edges();
        let joints = joints.entries.iter().map(|joint| (joint.symbol, renumbered[joint.vertex as usize])).collect();
        LoweredDrawing { graph: self.graph, periods: self.periods, joints, diagnostics: self.diagnostics }
    }

    /// Reports one error for each connected component that has no path to the ground.
    fn reject_floating_edges(&mut self) {
        // The union-find forest is reused, this time with one set for each connected component.
        self.parents = (0..self.graph.vertices).collect();
        for index in 0..self.graph.runs.len() {
            self.merge(self.graph.runs[index].from, self.graph.runs[index].to);
        }
        for index in 0..self.graph.runs.len() {
            // Only the first run of a floating component is reported, because this merge puts the rest on the ground.
            if self.merge(self.graph.runs[index].from, GROUND) && self.reported_spans.insert(self.run_spans[index]) {
                let help = "join it to a joint that stands on the ground, or check the spelling of its joints";
                let error = Diagnostic::new(Code::FloatingEdge, "this edge has no path to the ground", help);
                self.diagnostics.push(error.at(self.run_spans[index], "it would fall"));
            }
        }
    }
}
