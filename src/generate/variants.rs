//! A different copy of a set for each student.
//!
//! Each puzzle gets a pool of variants that depends only on the set and the seed, and each student
//! draws from the pools by their own id. So nobody's sheet depends on who else is in the class.

use super::mutate::Walk;
use super::rng::SeededRng;
use super::{CANDIDATE_WORK, answered, written};
use crate::diagnostics::{Code, Diagnostic, Span};
use crate::engine::Engine;
use crate::ide;
use crate::position::{DrawingKey, Graph};
use crate::puzzle::{self, AnswerType, Puzzle, Target, VerifiedSet, kind_of_key};
use crate::support::{BudgetLimits, limits};
use crate::syntax::file::{self, PuzzleSyntax};
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use std::collections::BTreeMap;

/// Drawings looked at for each puzzle.
const TRIES: usize = 300;
/// Draws in which to find a drawing that is not on the sheet already.
const REDRAWS: usize = 30;

pub struct Variants<'a> {
    source: &'a str,
    seed: u64,
    pools: Vec<Pool<'a>>,
}

struct Pool<'a> {
    name: &'a str,
    span: Span,
    /// The position as written.
    drawing: Option<DrawingKey>,
    /// Grouped by their answers. Empty if the puzzle stays as written.
    groups: Vec<Vec<Variant>>,
}

struct Variant {
    text: String,
    drawing: Option<DrawingKey>,
}

impl<'a> Variants<'a> {
    /// Also returns a warning for each puzzle that should have varied and cannot.
    pub fn of(source: &'a str, verified: &'a VerifiedSet, seed: u64) -> (Self, Vec<Diagnostic>) {
        let outline = file::outline(source);
        let pool = |(puzzle, syntax): (&'a Puzzle, &PuzzleSyntax)| {
            let original = Original { source, verified, puzzle, syntax };
            let groups = if puzzle.is_fixed {
                Ok(Vec::new())
            } else {
                original.variants(&mut SeededRng::new(seed, &[&puzzle.name]))
            };
            let warning = groups.as_ref().err().map(|why| {
                let message = format!("the puzzle `{}` is the same for every student", puzzle.name);
                Diagnostic::new(Code::NotVaried, message, "add `vary: no` to say that this is meant")
                    .at(puzzle.name_span, *why)
            });
            let drawing = puzzle.position.as_ref().map(DrawingKey::of);
            (Pool { name: &puzzle.name, span: syntax.span, drawing, groups: groups.unwrap_or_default() }, warning)
        };
        let (pools, warnings): (Vec<_>, Vec<_>) =
            verified.set.puzzles.par_iter().zip(&outline.puzzles).map(pool).unzip();
        (Self { source, seed, pools }, warnings.into_iter().flatten().collect())
    }

    pub fn for_student(&self, id: &str) -> String {
        let (fixed, varied): (Vec<_>, Vec<_>) = self.pools.iter().partition(|pool| pool.groups.is_empty());
        let mut on_sheet: FxHashSet<&DrawingKey> = fixed.iter().filter_map(|pool| pool.drawing.as_ref()).collect();
        let drawn = varied.into_iter().map(|pool| {
            let mut rng = SeededRng::new(self.seed, &[pool.name, id]);
            let draws = [(); REDRAWS].map(|()| {
                let group = rng.pick(&pool.groups);
                rng.pick(group)
            });
            let unused = draws
                .into_iter()
                .find(|variant| variant.drawing.as_ref().is_none_or(|drawing| on_sheet.insert(drawing)));
            (pool.span, &unused.unwrap_or(draws[0]).text)
        });
        let mut text = Span::whole(self.source).edited(self.source, drawn);
        // A `let` that only the replaced drawings used goes too, and then any that only it used.
        loop {
            let mut unused = puzzle::check(&text, &BudgetLimits::of(0)).diagnostics;
            unused.retain(|found| found.code == Code::UnusedName);
            if unused.is_empty() {
                return ide::format(&text).unwrap_or(text);
            }
            let lets = file::outline(&text)
                .definitions
                .into_iter()
                .filter(|found| unused.iter().any(|name| name.span() == Some(found.name)));
            let removed = lets.map(|found| (Span { start: found.start, end: found.body.end }, ""));
            text = Span::whole(&text).edited(&text, removed);
        }
    }
}

struct Original<'a> {
    source: &'a str,
    verified: &'a VerifiedSet,
    puzzle: &'a Puzzle,
    syntax: &'a PuzzleSyntax,
}

/// One of a puzzle's drawings, and the field that holds it.
struct Slot {
    key: &'static str,
    walk: Walk,
    /// The original's.
    effort: Effort,
}

/// How much work a drawing is.
#[derive(Clone, Copy)]
struct Effort {
    steps: usize,
    /// Its value is a number, ups and a nimber, and no form in braces.
    is_simple: bool,
}

fn engine() -> Engine {
    Engine::new(&BudgetLimits::of(CANDIDATE_WORK))
}

fn effort(graph: &Graph) -> Option<Effort> {
    let trace = (graph.runs.len() as u64 <= limits::GENERATED_EDGES).then(|| engine().trace(graph).ok())??;
    Some(Effort { steps: trace.steps.len(), is_simple: trace.value.as_simple().is_some() })
}

impl Original<'_> {
    fn variants(&self, rng: &mut SeededRng) -> Result<Vec<Vec<Variant>>, &'static str> {
        let puzzle = self.puzzle;
        if puzzle.questions.iter().any(|question| question.kind.answer == AnswerType::Essay) {
            return Err("its essay has a model answer that only you can rewrite");
        }
        let versus = puzzle.versus.as_ref().filter(|versus| versus.terms.is_empty()).map(|versus| &versus.graph);
        let model = self
            .verified
            .asked()
            .iter()
            .find(|asked| asked.puzzle_name == puzzle.name && asked.kind.answer == AnswerType::Drawing);
        let drawings = [
            ("position", puzzle.position.as_ref()),
            ("versus", versus),
            ("build", model.and_then(|asked| asked.model.as_ref())),
        ];
        let drawings = drawings.into_iter().filter_map(|(key, graph)| Some((key, graph?)));
        let slot = |(key, graph)| Some(Slot { key, effort: effort(graph)?, walk: Walk::from(graph) });
        let mut slots: Vec<Slot> =
            drawings.clone().map(slot).collect::<Option<_>>().ok_or("it is too large or too hard to vary")?;
        // Worked out afresh, so that its answers are spelled as a variant's are.
        let afresh = self.rewritten(&drawings.map(|(key, graph)| (key, graph.clone())).collect::<Vec<_>>());
        let own = Answers::of(afresh.as_deref().unwrap_or(self.syntax.span.of(self.source)));
        let needs_value = puzzle.questions.iter().any(|question| question.kind.answer.writes_value());
        let (mut groups, mut seen) = (BTreeMap::<Answers, Vec<Variant>>::new(), FxHashSet::default());
        for _ in 0..TRIES {
            let drawn: Vec<(&str, Graph)> =
                slots.iter_mut().map(|slot| (slot.key, slot.walk.next(rng).clone())).collect();
            let is_as_long = |(Slot { effort: old, .. }, (_, graph)): (&Slot, &(_, Graph))| {
                effort(graph).is_some_and(|new| {
                    old.steps.abs_diff(new.steps) <= (old.steps / 5).max(1)
                        && (!needs_value || old.is_simple == new.is_simple)
                })
            };
            let keys: Vec<DrawingKey> = drawn.iter().map(|(_, graph)| DrawingKey::of(graph)).collect();
            let drawing = puzzle.position.as_ref().and(keys.first().cloned());
            let text = (seen.insert(keys) && slots.iter().zip(&drawn).all(is_as_long)).then(|| self.rewritten(&drawn));
            let answered = text.flatten().map(|text| (Answers::of(&text), text));
            if let Some((answers, text)) = answered.filter(|(answers, _)| answers.is_as_hard_as(&own)) {
                groups.entry(answers).or_default().push(Variant { text, drawing });
            }
        }
        // Leaving out the original's answer must not leave everyone with the same one.
        if groups.len() > 4 {
            groups.remove(&own);
        }
        match groups.values().map(Vec::len).sum() {
            0 | 1 => Err("no other drawing of its kind and size suits its questions"),
            _ => Ok(groups.into_values().collect()),
        }
    }

    /// The puzzle with other drawings, and its answers worked out afresh.
    fn rewritten(&self, drawn: &[(&str, Graph)]) -> Option<String> {
        let drawing = |key: &str| drawn.iter().find(|(slot, _)| *slot == key).map(|(_, graph)| graph);
        let mut edits = Vec::new();
        for field in &self.syntax.fields {
            let key = field.key.of(self.source).to_lowercase();
            edits.push(match (key.as_str(), drawing(&key), drawing("build")) {
                (_, Some(graph), _) => (field.body, written(graph)?.0),
                ("target", _, Some(model)) => {
                    let (value, outcome) = engine().solve(&model.clone().into()).ok()?;
                    let is_outcome = matches!(self.puzzle.target, Some(Target::Outcome(_)));
                    (field.body, if is_outcome { outcome.letter().to_string() } else { value.to_string() })
                }
                ("layout", ..) => (field.span(), String::new()),
                _ if kind_of_key(&key).is_some() => (field.body, "?".into()),
                _ => continue,
            });
        }
        answered(&self.syntax.span.edited(self.source, edits))
    }
}

/// What a student has to find in a puzzle: its answers, or the target that they draw.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Answers {
    /// Values, outcomes, signs and targets.
    results: Vec<String>,
    /// For each move question, whether no cut wins.
    hopeless: Vec<bool>,
}

impl Answers {
    fn of(puzzle: &str) -> Self {
        let mut answers = Self { results: Vec::new(), hopeless: Vec::new() };
        for field in file::outline(puzzle).puzzles.iter().flat_map(|puzzle| &puzzle.fields) {
            let (key, body) = (field.key.of(puzzle), field.body.of(puzzle));
            match kind_of_key(key).map(|kind| kind.answer) {
                Some(kind) if kind.is_cuts() => answers.hopeless.push(!body.contains(|c: char| c.is_ascii_digit())),
                Some(AnswerType::Drawing) => {}
                None if !key.eq_ignore_ascii_case("target") => {}
                _ => answers.results.extend(body.rsplit('=').next().map(|end| end.split_whitespace().collect())),
            }
        }
        answers
    }

    /// `none` is an easier answer than a cut, and a long form a harder one than a short name.
    fn is_as_hard_as(&self, original: &Self) -> bool {
        let sizes = self.results.iter().zip(&original.results);
        self.hopeless == original.hopeless && sizes.into_iter().all(|(new, old)| new.len() <= 2 * old.len() + 4)
    }
}
