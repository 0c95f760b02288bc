//! Generates a puzzle file from a description by rejection sampling: it makes random drawings and keeps those that fit.

use super::request::{GenerateRequest, WantedQuestion};
use super::rng::SeededRng;
use super::shapes::DrawingShape;
use super::varied_field::SubjectKey;
use super::{CANDIDATE_WORK, fill_in_answers, read};
use crate::diagnostics::{Code, Diagnostic};
use crate::engine::trace::Step;
use crate::engine::{Engine, draw_stalk};
use crate::game::{Colour, Player, Rules};
use crate::i18n::Language;
use crate::lower::Expression;
use crate::position::{EdgeSet, Graph};
use crate::puzzle::AnswerType;
use crate::support::budget::Budgeted;
use crate::support::text::count;
use crate::support::{Budget, BudgetLimits, BudgetResult};
use crate::value::{ExactValue, SignExpansion};
use rustc_hash::FxHashSet;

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
    let rules = match request.rules {
        Rules::Normal => String::new(),
        other => format!("rules: {}\n", other.name()),
    };
    let mut file = format!("title: \"Hackenbush ({})\"\n{language}{rules}", request.seed);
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
    seen: FxHashSet<SubjectKey>,
}

impl PuzzleGenerator<'_> {
    /// Generates the text of one puzzle. On failure, returns the latest test that rejected any candidate, and the
    /// number of candidates tried.
    fn next_puzzle(&mut self, name: &str) -> Result<String, (Rejection, usize)> {
        let (mut spent, mut tried, mut furthest) = (0, 0, Rejection::Colours);
        while spent < MAX_WORK_PER_PUZZLE {
            let text = self.write_candidate(tried == 0).ok_or((Rejection::TooHard, tried))?;
            let subject = read(&text).ok_or((Rejection::TooHard, tried))?;
            let mut engine = Engine::playing(self.request.rules, &BudgetLimits::of(CANDIDATE_WORK));
            let lines = self.try_candidate(&text, &subject, &mut engine).unwrap_or(Err(Rejection::TooHard));
            let solving_work = CANDIDATE_WORK - engine.budget().remaining();
            // Filling in the answers is parallel work, which must not start while this engine holds memory.
            drop(engine);
            let fill_in = |lines| fill_in_answers(&format!("puzzle {name} {{\n{lines}}}\n"), self.request.rules);
            match lines.and_then(|lines| fill_in(lines).ok_or(Rejection::Questions)) {
                Ok(puzzle) => return Ok(puzzle),
                Err(rejection) => furthest = furthest.max(rejection),
            }
            // Ten extra edges are charged, so that even tiny candidates use up the allowance.
            spent += WORK_PER_EDGE * (10 + subject.graph.edge_count()) + solving_work;
            tried += 1;
        }
        Err((furthest, tried))
    }

    /// Writes a candidate of the requested shape and size.
    fn write_candidate(&mut self, is_first_try: bool) -> Option<String> {
        let GenerateRequest { shape, colours, edges, value, .. } = self.request;
        // Only one blue-red stalk has a given number as its value. Chance would seldom find it, so it is tried first.
        match value.as_ref().filter(|_| is_first_try) {
            Some(ExactValue::Short(value)) if *shape == DrawingShape::Stalk => {
                let number = value.as_closed_form().map(|simple| &simple.number);
                if let Some(number) = number.filter(|number| edges.contains(&number.stalk_length())) {
                    let runs = number.stalk().into_iter().map(|(owner, length)| (owner.colour(), length));
                    return Graph::stalk(runs).notation();
                }
            }
            Some(ExactValue::Long(number)) if *shape == DrawingShape::Infinite => {
                if let Ok(Some(stalk)) = SignExpansion::of(number, &mut Budget::new(&BudgetLimits::of(CANDIDATE_WORK)))
                {
                    return draw_stalk(&stalk).notation();
                }
            }
            _ => {}
        }
        let edges = self.rng.between(shape.fewest_edges().max(*edges.start())..=*edges.end());
        shape.write(edges, colours, &mut self.rng)
    }

    /// Tests a candidate against the request, and returns the puzzle's lines or the reason for rejecting it. The outer
    /// error means that the budget ran out.
    fn try_candidate(
        &mut self,
        text: &str,
        subject: &Expression,
        engine: &mut Engine,
    ) -> BudgetResult<Result<String, Rejection>> {
        let (request, graph) = (self.request, &subject.graph);
        let has_wrong_colours =
            Colour::ALL.into_iter().any(|colour| graph.has_colour(colour) != request.colours.contains(&colour));
        if has_wrong_colours && !subject.has_values() {
            return Ok(Err(Rejection::Colours));
        }
        let (value, outcome) = match engine.has_values() {
            true => engine.exact_value(subject).map(|(value, outcome)| (Some(value), outcome))?,
            false => (None, engine.outcome(graph)?),
        };
        let fuses = |step: &Step| step.id() == "fusion";
        if request.needs_fusion && !engine.trace(graph)?.steps.iter().any(fuses) {
            return Ok(Err(Rejection::Fusion));
        }
        if request.outcome.is_some_and(|wanted| wanted != outcome) {
            return Ok(Err(Rejection::Outcome));
        }
        if request.value.is_some() && request.value != value {
            return Ok(Err(Rejection::Value));
        }
        if request.one_winning_cut {
            let [left, right] = Player::BOTH.map(|player| engine.winning_cuts(graph, player));
            if EdgeSet::new([left?.ranges(), right?.ranges()].concat(), false).count() != 1 {
                return Ok(Err(Rejection::WinningCutCount));
            }
        }
        if !self.seen.insert(SubjectKey::of(subject, text)) {
            return Ok(Err(Rejection::Duplicate));
        }
        // A question that needs the value written out is not set if the value is a long form in braces.
        let writes_value = request.questions.iter().any(|wanted| wanted.kind.answer.writes_value());
        let is_long = |value: &ExactValue| !value.is_simple() && value.to_string().len() > MAX_VALUE_CHARS;
        let is_writable = !writes_value || request.value.is_some() || !value.as_ref().is_some_and(is_long);
        // A game that is already in its simplest form leaves nothing to work out.
        let is_simplest =
            value.as_ref().is_some_and(|value| value.to_string().replace(' ', "") == text.replace(' ', ""));
        // Writing the puzzle runs `check` with budgets of its own, so an estimate of that work is charged here.
        engine.budget().charge(20 * WORK_PER_EDGE * graph.edge_count().max(1))?;
        if !is_writable || writes_value && is_simplest {
            return Ok(Err(Rejection::Questions));
        }
        let target = value.map_or(outcome.letter().into(), |value| value.to_string());
        let lines = match &request.questions[..] {
            [wanted] if wanted.kind.answer == AnswerType::Drawing && wanted.option != "add" => {
                Some(build_lines(wanted, text, subject, &target))
            }
            _ => self.question_lines(text, subject, engine),
        };
        Ok(lines.ok_or(Rejection::Questions))
    }

    /// The lines of a puzzle that gives the subject and asks the questions, with `?` for each answer.
    fn question_lines(&mut self, text: &str, subject: &Expression, engine: &Engine) -> Option<String> {
        let questions = &self.request.questions;
        let mut lines = format!("  {}: {text}\n", if subject.has_values() { "game" } else { "position" });
        if questions.iter().any(|wanted| wanted.kind.needs.contains(&"versus")) {
            lines += &format!("  versus: {}\n", self.write_candidate(false)?);
        }
        if questions.iter().any(|wanted| wanted.option == "add") {
            lines += if engine.has_values() { "  target: 0\n" } else { "  target: P\n" };
        }
        for (index, wanted) in questions.iter().enumerate() {
            let (key, mut option) = (wanted.kind.key, wanted.option.clone());
            if option == "after" {
                let legal = Player::BOTH
                    .map(|player| Vec::from_iter(engine.legal_edges(&subject.graph, player).edges()))
                    .concat();
                option = format!("after = {}", self.rng.pick(Some(&legal).filter(|legal| !legal.is_empty())?));
            }
            let shares_key =
                questions.iter().enumerate().any(|(other, same)| other != index && same.kind == wanted.kind);
            lines += &match wanted.option_name() {
                "" => format!("  {key}: ?\n"),
                name if shares_key => format!("  {key}({option}, id = {key}-{name}): ?\n"),
                _ => format!("  {key}({option}): ?\n"),
            };
        }
        Some(lines)
    }
}

/// The lines of a puzzle that asks for a drawing, with `text` as its model.
fn build_lines(wanted: &WantedQuestion, text: &str, model: &Expression, target: &str) -> String {
    let has_limit = !model.is_infinite() && wanted.option_name() != "max-edges";
    let limit = has_limit.then(|| format!("max-edges = {}", model.graph.edge_count()));
    let options = limit.into_iter().chain(Some(wanted.option.clone()).filter(|option| !option.is_empty()));
    match options.collect::<Vec<_>>().join(", ") {
        options if options.is_empty() => format!("  target: {target}\n  build: {text}\n"),
        options => format!("  target: {target}\n  build({options}): {text}\n"),
    }
}

impl GenerateRequest {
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
