//! Generates a puzzle file from a description by rejection sampling: it makes random drawings and keeps those that fit.

use super::rng::SeededRng;
use super::shapes::DrawingShape;
use super::{CANDIDATE_WORK, fill_in_answers, write_drawing};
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

/// A description of the puzzles to generate.
pub struct GenerateRequest {
    pub shape: DrawingShape,
    /// The colours to use. Every drawing contains all of them.
    pub colours: Vec<Colour>,
    /// The allowed number of edges in a drawing.
    pub edges: RangeInclusive<u64>,
    /// The questions that each puzzle asks.
    pub questions: Vec<Kind>,
    /// The number of puzzles.
    pub count: usize,
    pub seed: u64,
    pub language: Language,
    /// The outcome that every drawing must have, if any.
    pub outcome: Option<Outcome>,
    /// The value that every drawing must have, if any.
    pub value: Option<Value>,
    /// Whether exactly one edge must be a winning cut, counting the cuts of both players.
    pub one_winning_cut: bool,
    /// Whether the reduction of every drawing must use the fusion principle.
    pub needs_fusion: bool,
}

/// The reason why a candidate drawing was rejected. The variants are in the order in which the tests are applied.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rejection {
    /// The drawing does not have exactly the requested colours.
    Colours,
    /// Solving the drawing exhausted the budget.
    TooHard,
    /// The reduction does not use fusion.
    Fusion,
    /// The outcome is not the requested outcome.
    Outcome,
    /// The value is not the requested value.
    Value,
    /// The number of winning cuts is not exactly one.
    WinningCutCount,
    /// The same drawing has been tried already.
    Duplicate,
    /// The drawing does not suit the requested questions.
    Questions,
}

/// The work to spend on one puzzle before giving up. This takes a second or two.
const MAX_WORK_PER_PUZZLE: u64 = 30_000_000;
/// The work charged for each edge of a candidate, on top of the work of solving it.
const WORK_PER_EDGE: u64 = 100;
/// The longest value in braces that a student is asked to write.
const MAX_VALUE_CHARS: usize = 40;

/// Returns the text of a new puzzle file, or an error that says which condition could not be met.
pub fn generate_puzzles(request: &GenerateRequest) -> Result<String, Diagnostic> {
    request.refuse_contradictions()?;
    let mut generator = PuzzleGenerator { request, rng: SeededRng::new(request.seed, &[]), seen: FxHashSet::default() };
    let name = format!("{:?}", request.shape).to_lowercase();
    let language = match request.language {
        Language::ENGLISH => String::new(),
        other => format!("language: {}\n", other.code()),
    };
    let mut file = format!("title: \"Hackenbush ({})\"\n{language}", request.seed);
    for number in 1..=request.count {
        let puzzle = generator
            .next_puzzle(&format!("{name}-{number}"))
            .map_err(|(rejection, tried)| request.give_up_error(rejection, tried, number - 1))?;
        file.extend(["\n", &puzzle]);
    }
    Ok(file)
}

/// The state that is kept from one generated puzzle to the next.
struct PuzzleGenerator<'a> {
    request: &'a GenerateRequest,
    rng: SeededRng,
    /// The drawings that have met the conditions so far, kept so that no drawing is used twice.
    seen: FxHashSet<DrawingKey>,
}

impl PuzzleGenerator<'_> {
    /// Generates the text of one puzzle. On failure, returns the latest test that rejected any candidate, and the
    /// number of candidates tried.
    fn next_puzzle(&mut self, name: &str) -> Result<String, (Rejection, usize)> {
        let (mut spent, mut tried, mut furthest) = (0, 0, Rejection::Colours);
        while spent < MAX_WORK_PER_PUZZLE {
            let graph = self.draw(tried == 0);
            let mut engine = Engine::new(&BudgetLimits::of(CANDIDATE_WORK));
            match self.try_candidate(name, &graph, &mut engine).unwrap_or(Err(Rejection::TooHard)) {
                Ok(puzzle) => return Ok(puzzle),
                Err(rejection) => furthest = furthest.max(rejection),
            }
            // Ten extra edges are charged, so that even tiny candidates use up the allowance.
            let solving_work = CANDIDATE_WORK - engine.budget().remaining();
            spent += WORK_PER_EDGE * (10 + graph.edge_count()) + solving_work;
            tried += 1;
        }
        Err((furthest, tried))
    }

    /// Makes a candidate drawing of the requested shape and size.
    fn draw(&mut self, is_first_try: bool) -> Graph {
        let GenerateRequest { shape, colours, edges, value, .. } = self.request;
        // Only one blue-red stalk has a given number as its value. Chance would seldom find it, so it is tried first.
        let number = value.as_ref().and_then(Value::as_closed_form).map(|simple| &simple.number);
        if is_first_try
            && *shape == DrawingShape::Stalk
            && let Some(number) = number
            && edges.contains(&number.stalk_length())
        {
            return Graph::stalk(number.stalk().into_iter().map(|(owner, length)| (owner.colour(), length)));
        }
        let edges = self.rng.between(shape.fewest_edges().max(*edges.start())..=*edges.end());
        shape.draw(edges, colours, &mut self.rng)
    }

    /// Tests a candidate against the request, and returns the puzzle's text or the reason for rejecting it. The outer
    /// error means that the budget ran out.
    fn try_candidate(
        &mut self,
        name: &str,
        graph: &Graph,
        engine: &mut Engine,
    ) -> BudgetResult<Result<String, Rejection>> {
        let request = self.request;
        if Colour::ALL.into_iter().any(|colour| graph.has_colour(colour) != request.colours.contains(&colour)) {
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
                return Ok(Err(Rejection::WinningCutCount));
            }
        }
        if !self.seen.insert(DrawingKey::of(graph)) {
            return Ok(Err(Rejection::Duplicate));
        }
        // A question that needs the value written out is not set if the value is a long form in braces.
        let writes_value = request.questions.iter().any(|kind| kind.answer.writes_value());
        let is_writable = !writes_value
            || request.value.is_some()
            || value.as_closed_form().is_some()
            || value.to_string().len() <= MAX_VALUE_CHARS;
        // Writing the puzzle runs `check` with budgets of its own, so an estimate of that work is charged here.
        engine.budget().charge(20 * WORK_PER_EDGE * graph.edge_count())?;
        if !is_writable {
            return Ok(Err(Rejection::Questions));
        }
        Ok(self.write_puzzle(name, graph, &value).ok_or(Rejection::Questions))
    }

    /// Writes the puzzle with its answers filled in. Returns `None` if it would not pass `check`.
    fn write_puzzle(&mut self, name: &str, graph: &Graph, value: &Value) -> Option<String> {
        let (questions, drawing) = (&self.request.questions, write_drawing(graph)?.0);
        if questions.iter().any(|kind| kind.answer == AnswerType::Drawing) {
            let edges = graph.edge_count();
            return fill_in_answers(&format!(
                "puzzle {name} {{\n  target: {value}\n  build(max-edges = {edges}): {drawing}\n}}\n"
            ));
        }
        let mut text = format!("puzzle {name} {{\n  position: {drawing}\n");
        if questions.iter().any(|kind| kind.needs.contains(&"versus")) {
            text += &format!("  versus: {}\n", write_drawing(&self.draw(false))?.0);
        }
        text.extend(questions.iter().map(|kind| format!("  {}: ?\n", kind.key)));
        fill_in_answers(&(text + "}\n"))
    }
}

impl GenerateRequest {
    /// Fails if the options contradict each other or exceed a limit, so that no search could succeed.
    fn refuse_contradictions(&self) -> Result<(), Diagnostic> {
        let has = |colour| self.colours.contains(&colour);
        let asks_for_drawing = self.questions.iter().any(|kind| kind.answer == AnswerType::Drawing);
        let needs_green = self.questions.iter().any(|kind| kind.instead_if_not_green.is_some());
        let (fewest, most) = (self.shape.fewest_edges().max(self.colours.len() as u64), limits::GENERATED_EDGES);
        let (message, help) = if *self.edges.end() < fewest {
            (format!("that shape in those colours needs at least {fewest} edges"), "raise `--edges`")
        } else if *self.edges.end() > most {
            (format!("a generated drawing has at most {most} edges"), "lower `--edges`")
        } else if self.shape == DrawingShape::Flowers && (!has(Colour::Green) || self.colours.len() == 1) {
            ("flowers need green stems, and blue or red petals".into(), "give `--colors green,blue,red`")
        } else if needs_green && self.colours != [Colour::Green] {
            let keys: Vec<String> =
                all_kinds().filter(|kind| kind.instead_if_not_green.is_some()).map(|kind| quote(kind.key)).collect();
            (
                format!("{} need all-green drawings", Language::ENGLISH.list(&keys)),
                "ask `value` and `left-move`, or draw in green alone",
            )
        } else if asks_for_drawing && self.questions.len() > 1 {
            (
                "`build` is asked alone, since the drawing of another question would answer it".into(),
                "give `--ask build`",
            )
        } else if self.needs_fusion && (self.shape != DrawingShape::Graph || !has(Colour::Green)) {
            ("`--needs-fusion` needs green cycles".into(), "give `--shape graph`, with green among the colours")
        } else {
            return Ok(());
        };
        Err(Diagnostic::new(Code::Unmet, message, help))
    }

    /// The error for a search that made `made` puzzles, and then gave up after `tried` more candidates.
    fn give_up_error(&self, rejection: Rejection, tried: usize, made: usize) -> Diagnostic {
        let (condition, help) = match rejection {
            Rejection::Colours => ("none had all of `--colors`", "allow more edges"),
            Rejection::TooHard => ("all were too hard to solve", "lower `--edges`"),
            Rejection::Fusion => ("none met `--needs-fusion`", "give `--colors green`"),
            Rejection::Outcome => ("none had the `--outcome`", "change it, or the shape or the colours"),
            Rejection::Value => ("none had the `--value`", "change it, or the shape, the colours or the edges"),
            Rejection::WinningCutCount => {
                ("none met `--one-winning-cut`", "leave it out, or change the other conditions")
            }
            Rejection::Duplicate => ("all that fitted had been used already", "lower `--count`, or widen `--edges`"),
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
