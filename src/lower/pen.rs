//! Follows the pen through one drawing, and builds its graph.

use super::definitions::{Definitions, as_one_run};
use super::typos::is_likely_typo;
use crate::diagnostics::{Code, Diagnostic, Span};
use crate::game::Colour;
use crate::position::{GROUND, Graph, Run, Vertex};
use crate::support::text::quote;
use crate::support::with_stack;
use crate::syntax::ast::{Item, ItemKind, Symbol};
use rustc_hash::FxHashSet;

pub(super) struct Drawn {
    pub graph: Graph,
    pub joints: Vec<(Symbol, Vertex)>,
    pub diagnostics: Vec<Diagnostic>,
}

/// The joints of one drawing, by symbol. The table is reused, since a sum shares its symbols.
#[derive(Default)]
pub(super) struct Joints {
    places: Vec<u32>,
    named: Vec<Joint>,
}

struct Joint {
    symbol: Symbol,
    vertex: Vertex,
    span: Span,
    /// Named just once, so far.
    lonely: bool,
}

impl Joints {
    fn find(&mut self, symbol: Symbol) -> Option<&mut Joint> {
        let place = *self.places.get(symbol as usize)?;
        self.named.get_mut(place as usize).filter(|joint| joint.symbol == symbol)
    }

    fn add(&mut self, joint: Joint) {
        let symbol = joint.symbol as usize;
        self.places.resize(self.places.len().max(symbol + 1), 0);
        self.places[symbol] = self.named.len() as u32;
        self.named.push(joint);
    }
}

/// The names in `items` must have been measured, so that all of them are defined.
pub(super) fn draw(
    items: &[Item],
    symbols: &[Box<str>],
    joints: &mut Joints,
    source: &str,
    definitions: &Definitions,
) -> Drawn {
    let mut pen = Pen {
        source,
        definitions,
        graph: Graph::default(),
        spans: Vec::new(),
        merged: vec![GROUND],
        at: GROUND,
        tip: Tip::Taken,
        warned: FxHashSet::default(),
        diagnostics: Vec::new(),
    };
    joints.named.clear();
    pen.drawing(items, symbols, joints);
    pen.warn_if_joint_opens_edge_list(items);
    pen.finish(joints)
}

/// What is known of the vertex under the pen.
#[derive(Clone, Copy, PartialEq)]
enum Tip {
    /// The end of the run just drawn, with nothing else on it yet.
    Bare,
    /// The end of a path that has no name, but may carry branches.
    Unnamed,
    /// The ground, a joint, or where a branch starts.
    Taken,
    /// A new stroke starts: a joint moves the pen.
    Lifted,
}

struct Pen<'a> {
    source: &'a str,
    definitions: &'a Definitions,
    graph: Graph,
    /// Where each run was written.
    spans: Vec<Span>,
    /// A union-find forest over the vertices, in which the lowest is the root.
    merged: Vec<Vertex>,
    at: Vertex,
    tip: Tip,
    /// A definition is drawn at each use, and should warn once.
    warned: FxHashSet<Span>,
    diagnostics: Vec<Diagnostic>,
}

impl Pen<'_> {
    /// Leaves the pen where the first stroke ends.
    fn drawing(&mut self, items: &[Item], symbols: &[Box<str>], joints: &mut Joints) {
        let mut strokes = items.split(|item| matches!(item.kind, ItemKind::NewStroke));
        self.path(strokes.next().unwrap_or_default(), symbols, joints);
        let end = self.at;
        for stroke in strokes {
            (self.at, self.tip) = (GROUND, Tip::Lifted);
            self.path(stroke, symbols, joints);
            (self.at, self.tip) = (end, Tip::Unnamed);
        }
        self.warn_of_lonely_joints(symbols, joints);
    }

    fn path(&mut self, items: &[Item], symbols: &[Box<str>], joints: &mut Joints) {
        self.warn_of_near_words(items);
        for item in items {
            if self.tip == Tip::Lifted && !matches!(item.kind, ItemKind::Joint(_)) {
                self.tip = Tip::Taken;
            }
            match &item.kind {
                ItemKind::Edges(colour, length) => self.edges(*colour, *length, item.span),
                ItemKind::Joint(symbol) => self.joint(*symbol, item.span, joints),
                ItemKind::Ground | ItemKind::NewStroke => {
                    self.merge(self.at, GROUND);
                    self.tip = Tip::Taken;
                }
                ItemKind::Repeat(path, times) => match as_one_run(path) {
                    Some((colour, length)) => self.edges(colour, length * times, item.span),
                    None => (0..*times).for_each(|_| self.path(path, symbols, joints)),
                },
                ItemKind::Branches(paths) => paths.iter().for_each(|path| self.branch(path, false, symbols, joints)),
                ItemKind::Loop(path) => self.branch(path, true, symbols, joints),
                ItemKind::Name(symbol) => {
                    if let Some(named) =
                        self.definitions.get(&symbols[*symbol as usize]).and_then(|d| d.drawing.as_ref())
                    {
                        // Definitions can use each other to any depth.
                        with_stack(1 << 20, || {
                            self.drawing(&named.items, &named.symbols, &mut Joints::default());
                        });
                    }
                }
            }
        }
    }

    fn branch(&mut self, path: &[Item], closed: bool, symbols: &[Box<str>], joints: &mut Joints) {
        let (start, tip) = (self.at, std::mem::replace(&mut self.tip, Tip::Taken));
        self.path(path, symbols, joints);
        if closed {
            self.merge(self.at, start);
        }
        (self.at, self.tip) = (start, if tip == Tip::Taken { Tip::Taken } else { Tip::Unnamed });
    }

    fn edges(&mut self, colour: Colour, length: u64, span: Span) {
        match self.graph.runs.last_mut() {
            Some(run) if self.tip == Tip::Bare && run.colour == colour => run.length += length,
            _ => {
                let (from, to) = (self.at, self.new_vertex());
                self.graph.runs.push(Run { from, to, colour, length });
                self.spans.push(span);
                (self.at, self.tip) = (to, Tip::Bare);
            }
        }
    }

    fn joint(&mut self, symbol: Symbol, span: Span, joints: &mut Joints) {
        let tip = std::mem::replace(&mut self.tip, Tip::Taken);
        let Some(joint) = joints.find(symbol) else {
            if tip == Tip::Lifted {
                self.at = self.new_vertex();
            }
            return joints.add(Joint { symbol, vertex: self.at, span, lonely: true });
        };
        joint.lonely = false;
        if tip == Tip::Lifted {
            self.at = joint.vertex;
        } else if self.merge(self.at, joint.vertex) && tip == Tip::Taken {
            let name = span.of(self.source);
            let message = format!("{} fuses two vertices that are already drawn", quote(name));
            let help =
                format!("to go on from that vertex, make the joint the very first thing in a stroke: `; {name} …`");
            let warning = Diagnostic::new(Code::FusingJoint, message, help).at(span, "the pen is elsewhere");
            self.warn(warning.at(joint.span, "first named here"));
        }
    }

    fn new_vertex(&mut self) -> Vertex {
        self.merged.push(self.graph.vertices);
        self.graph.new_vertex()
    }

    fn root(&mut self, mut vertex: Vertex) -> Vertex {
        while self.merged[vertex as usize] != vertex {
            let grandparent = self.merged[self.merged[vertex as usize] as usize];
            self.merged[vertex as usize] = grandparent;
            vertex = grandparent;
        }
        vertex
    }

    /// Returns whether the two were distinct.
    fn merge(&mut self, a: Vertex, b: Vertex) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.merged[a.max(b) as usize] = a.min(b);
        a != b
    }

    fn warn(&mut self, warning: Diagnostic) {
        if warning.span().is_some_and(|span| self.warned.insert(span)) {
            self.diagnostics.push(warning);
        }
    }

    fn warn_of_lonely_joints(&mut self, symbols: &[Box<str>], joints: &Joints) {
        let name = |joint: &Joint| &*symbols[joint.symbol as usize];
        // The leaves of an edge list are named once by design, and their names are numbers.
        let lonely =
            joints.named.iter().filter(|joint| joint.lonely && !name(joint).bytes().all(|b| b.is_ascii_digit()));
        for joint in lonely.take(20) {
            if self.warned.contains(&joint.span) {
                continue;
            }
            let mut others = joints.named.iter().filter(|other| other.symbol != joint.symbol).map(name);
            let help = match others.find(|other| is_likely_typo(name(joint), other)) {
                Some(other) => format!("did you mean `@{other}`?"),
                None => "name it again where the drawing comes back to this vertex, or delete it".into(),
            };
            let message = format!("the joint {} is named only once", quote(joint.span.of(self.source)));
            self.warn(Diagnostic::new(Code::LonelyJoint, message, help).at(joint.span, "joins nothing"));
        }
    }

    fn warn_of_near_words(&mut self, items: &[Item]) {
        const WORDS: [&str; 5] = ["green", "blue", "bleu", "red", "vert"];
        let is_letter = |item: &Item| matches!(item.kind, ItemKind::Edges(..)) && item.span.range().len() == 1;
        for stalk in items.chunk_by(|a, b| is_letter(a) && is_letter(b) && a.span.end == b.span.start) {
            let span = stalk[0].span.to(stalk[stalk.len() - 1].span);
            let text = span.of(self.source);
            // Two letters would be near too many words.
            let near = |word: &&&str| strsim::osa_distance(&text.to_lowercase(), word) == 1;
            if let Some(word) = WORDS.iter().filter(|_| (3..=6).contains(&stalk.len())).find(near) {
                let message = format!("{} is read as a stalk of {} edges", quote(text), stalk.len());
                let help = format!("did you mean `{word}`? If you meant the stalk, put spaces between its letters");
                self.warn(Diagnostic::new(Code::NearWord, message, help).at(span, "one edge for each letter"));
            }
        }
    }

    /// `@1 r @2; ground b @1` is an edge list whose first line was not meant to be on the ground.
    fn warn_if_joint_opens_edge_list(&mut self, items: &[Item]) {
        let from_ground =
            |pair: &[Item]| matches!((&pair[0].kind, &pair[1].kind), (ItemKind::NewStroke, ItemKind::Ground));
        if let Some(first @ Item { kind: ItemKind::Joint(_), .. }) =
            items.first().filter(|_| items.windows(2).any(from_ground))
        {
            let message =
                format!("{} names the ground, where the first stroke starts", quote(first.span.of(self.source)));
            let help = "if it is not on the ground, put a stroke that starts with `ground` first";
            self.warn(Diagnostic::new(Code::FusingJoint, message, help).at(first.span, "on the ground"));
        }
    }

    fn finish(mut self, joints: &Joints) -> Drawn {
        // A root is lower than the rest of its set, so it is renumbered before them.
        let mut numbers: Vec<Vertex> = Vec::with_capacity(self.merged.len());
        self.graph.vertices = 0;
        for (vertex, &parent) in self.merged.iter().enumerate() {
            numbers.push(if parent as usize == vertex { self.graph.new_vertex() } else { numbers[parent as usize] });
        }
        for run in &mut self.graph.runs {
            (run.from, run.to) = (numbers[run.from as usize], numbers[run.to as usize]);
        }
        self.refuse_floating_edges();
        let joints = joints.named.iter().map(|joint| (joint.symbol, numbers[joint.vertex as usize])).collect();
        Drawn { graph: self.graph, joints, diagnostics: self.diagnostics }
    }

    /// One error for each piece that has no path to the ground.
    fn refuse_floating_edges(&mut self) {
        self.merged = (0..self.graph.vertices).collect();
        for index in 0..self.graph.runs.len() {
            self.merge(self.graph.runs[index].from, self.graph.runs[index].to);
        }
        for index in 0..self.graph.runs.len() {
            if self.merge(self.graph.runs[index].from, GROUND) && self.warned.insert(self.spans[index]) {
                let help = "join it to a joint that stands on the ground, or check the spelling of its joints";
                let error = Diagnostic::new(Code::FloatingEdge, "this edge has no path to the ground", help);
                self.diagnostics.push(error.at(self.spans[index], "it would fall"));
            }
        }
    }
}
