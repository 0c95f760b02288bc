//! A puzzle file from a description, by drawing at random and keeping what fits.

use super::rng::SeededRng;
use super::shapes::Family;
use super::{CANDIDATE_WORK, answered, written};
use crate::diagnostics::{Code, Diagnostic};
use crate::engine::Engine;
use crate::engine::trace::Rule;
use crate::game::{Colour, Outcome, Player};
use crate::i18n::Language;
use crate::position::{DrawingKey, EdgeSet, Graph};
use crate::puzzle::{AnswerType, Kind, all_kinds};
use crate::support::budget::Budgeted;
use crate::support::text::{count, quote};
use crate::support::{BudgetLimits, BudgetResult, limits};
use crate::value::Value;
use rustc_hash::FxHashSet;
use std::ops::RangeInclusive;

pub struct Request {
    pub shape: Family,
    /// Each of them appears in each drawing.
    pub colours: Vec<Colour>,
    pub edges: RangeInclusive<u64>,
    pub questions: Vec<Kind>,
    pub count: usize,
    pub seed: u64,
    pub language: Language,
    pub outcome: Option<Outcome>,
    pub value: Option<Value>,
    pub one_winning_cut: bool,
    pub needs_fusion: bool,
}

/// What a drawing has to pass, in the order that it is put to them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rejection {
    Colours,
    Solving,
    Fusion,
    Outcome,
    Value,
    OneCut,
    New,
    Questions,
}

/// The work to spend on one puzzle before giving up: a second or two.
const PATIENCE: u64 = 30_000_000;
/// What a drawing counts for, for each edge, besides its solving.
const WORK_PER_EDGE: u64 = 100;

pub fn fresh(request: &Request) -> Result<String, Diagnostic> {
    request.refuse_contradictions()?;
    let mut search = Search { request, rng: SeededRng::new(request.seed, &[]), seen: FxHashSet::default() };
    let name = format!("{:?}", request.shape).to_lowercase();
    let language = match request.language {
        Language::ENGLISH => String::new(),
        other => format!("language: {}\n", other.code()),
    };
    let mut file = format!("title: \"Hackenbush ({})\"\n{language}", request.seed);
    for number in 1..=request.count {
        let puzzle = search
            .next(&format!("{name}-{number}"))
            .map_err(|(rejection, tried)| request.unmet(rejection, tried, number - 1))?;
        file.extend(["\n", &puzzle]);
    }
    Ok(file)
}

struct Search<'a> {
    request: &'a Request,
    rng: SeededRng,
    seen: FxHashSet<DrawingKey>,
}

impl Search<'_> {
    /// On failure, the furthest hurdle at which a drawing fell, and how many were tried.
    fn next(&mut self, name: &str) -> Result<String, (Rejection, usize)> {
        let (mut spent, mut tried, mut furthest) = (0, 0, Rejection::Colours);
        while spent < PATIENCE {
            let graph = self.draw(tried == 0);
            let mut engine = Engine::new(&BudgetLimits::of(CANDIDATE_WORK));
            match self.puzzle(name, &graph, &mut engine).unwrap_or(Err(Rejection::Solving)) {
                Ok(puzzle) => return Ok(puzzle),
                Err(rejection) => furthest = furthest.max(rejection),
            }
            spent += WORK_PER_EDGE * (10 + graph.edges()) + CANDIDATE_WORK - engine.budget().remaining();
            tried += 1;
        }
        Err((furthest, tried))
    }

    fn draw(&mut self, is_first_try: bool) -> Graph {
        let Request { shape, colours, edges, value, .. } = self.request;
        // A number has one stalk, which chance would seldom find.
        let number = value.as_ref().and_then(Value::as_simple).map(|simple| &simple.number);
        if let Some(number) =
            number.filter(|number| is_first_try && *shape == Family::Stalk && edges.contains(&number.stalk_length()))
        {
            return Graph::stalk(number.stalk().into_iter().map(|(owner, length)| (owner.colour(), length)));
        }
        let edges = self.rng.between(shape.fewest_edges().max(*edges.start())..=*edges.end());
        shape.draw(edges, colours, &mut self.rng)
    }

    fn puzzle(&mut self, name: &str, graph: &Graph, engine: &mut Engine) -> BudgetResult<Result<String, Rejection>> {
        let request = self.request;
        if Colour::ALL.into_iter().any(|colour| graph.has(colour) != request.colours.contains(&colour)) {
            return Ok(Err(Rejection::Colours));
        }
        let id = engine.position_value(graph)?;
        let fuses = |step: &crate::engine::trace::Step| matches!(step.rule, Rule::Fusion { .. });
        if request.needs_fusion && !engine.trace(graph)?.steps.iter().any(fuses) {
            return Ok(Err(Rejection::Fusion));
        }
        if request.outcome.is_some() && request.outcome != Some(engine.outcome(graph)?) {
            return Ok(Err(Rejection::Outcome));
        }
        let value = engine.arena().export(id);
        if request.value.as_ref().is_some_and(|wanted| *wanted != value) {
            return Ok(Err(Rejection::Value));
        }
        if request.one_winning_cut {
            let [left, right] = Player::BOTH.map(|player| engine.winning_cuts(graph, player));
            if EdgeSet::new([left?.ranges(), right?.ranges()].concat(), false).count() != 1 {
                return Ok(Err(Rejection::OneCut));
            }
        }
        if !self.seen.insert(DrawingKey::of(graph)) {
            return Ok(Err(Rejection::New));
        }
        // A value that nobody would write down is no answer to set.
        let writes_value = request.questions.iter().any(|kind| kind.answer.writes_value());
        let is_writable =
            !writes_value || request.value.is_some() || value.as_simple().is_some() || value.to_string().len() <= 40;
        engine.budget().charge(20 * WORK_PER_EDGE * graph.edges())?;
        Ok(is_writable.then(|| self.write(name, graph, &value)).flatten().ok_or(Rejection::Questions))
    }

    fn write(&mut self, name: &str, graph: &Graph, value: &Value) -> Option<String> {
        let (questions, drawing) = (&self.request.questions, written(graph)?.0);
        if questions.iter().any(|kind| kind.answer == AnswerType::Drawing) {
            let edges = graph.edges();
            return answered(&format!(
                "puzzle {name} {{\n  target: {value}\n  build(max-edges = {edges}): {drawing}\n}}\n"
            ));
        }
        let mut text = format!("puzzle {name} {{\n  position: {drawing}\n");
        if questions.iter().any(|kind| kind.needs.contains(&"versus")) {
            text += &format!("  versus: {}\n", written(&self.draw(false))?.0);
        }
        text.extend(questions.iter().map(|kind| format!("  {}: ?\n", kind.key)));
        answered(&(text + "}\n"))
    }
}

impl Request {
    fn refuse_contradictions(&self) -> Result<(), Diagnostic> {
        let has = |colour| self.colours.contains(&colour);
        let asks_for_drawing = self.questions.iter().any(|kind| kind.answer == AnswerType::Drawing);
        let needs_green = self.questions.iter().any(|kind| kind.only_green.is_some());
        let (fewest, most) = (self.shape.fewest_edges().max(self.colours.len() as u64), limits::GENERATED_EDGES);
        let (message, help) = if *self.edges.end() < fewest {
            (format!("that shape in those colours needs at least {fewest} edges"), "raise `--edges`")
        } else if *self.edges.end() > most {
            (format!("a generated drawing has at most {most} edges"), "lower `--edges`")
        } else if self.shape == Family::Flowers && (!has(Colour::Green) || self.colours.len() == 1) {
            ("flowers need green stems, and blue or red petals".into(), "give `--colors green,blue,red`")
        } else if needs_green && self.colours != [Colour::Green] {
            let keys: Vec<String> =
                all_kinds().filter(|kind| kind.only_green.is_some()).map(|kind| quote(kind.key)).collect();
            (
                format!("{} need all-green drawings", Language::ENGLISH.list(&keys)),
                "ask `value` and `left-move`, or draw in green alone",
            )
        } else if asks_for_drawing && self.questions.len() > 1 {
            (
                "`build` is asked alone, since the drawing of another question would answer it".into(),
                "give `--ask build`",
            )
        } else if self.needs_fusion && (self.shape != Family::Graph || !has(Colour::Green)) {
            ("`--needs-fusion` needs green cycles".into(), "give `--shape graph`, with green among the colours")
        } else {
            return Ok(());
        };
        Err(Diagnostic::new(Code::Unmet, message, help))
    }

    fn unmet(&self, rejection: Rejection, tried: usize, made: usize) -> Diagnostic {
        let (condition, help) = match rejection {
            Rejection::Colours => ("none had all of `--colors`", "allow more edges"),
            Rejection::Solving => ("all were too hard to solve", "lower `--edges`"),
            Rejection::Fusion => ("none met `--needs-fusion`", "give `--colors green`"),
            Rejection::Outcome => ("none had the `--outcome`", "change it, or the shape or the colours"),
            Rejection::Value => ("none had the `--value`", "change it, or the shape, the colours or the edges"),
            Rejection::OneCut => ("none met `--one-winning-cut`", "leave it out, or change the other conditions"),
            Rejection::New => ("all that fitted had been used already", "lower `--count`, or widen `--edges`"),
            Rejection::Questions => ("none suited the questions of `--ask`", "ask other questions, or lower `--edges`"),
        };
        let message = format!(
            "made {made} of {}; of the next {} tried, {condition}",
            count(self.count, "puzzle"),
            count(tried, "drawing")
        );
        Diagnostic::new(Code::Unmet, message, help)
    }
}
