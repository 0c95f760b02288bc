//! The `build` question: the student draws a position of their own that meets a target, alone or beside the
//! puzzle's position.

pub mod example;
pub mod reachability;

use super::KindDescriptor;
use crate::diagnostics::{Code, Diagnostic};
use crate::engine::Engine;
use crate::game::{Colour, Outcome, Rules};
use crate::i18n::Language;
use crate::lower::{self, Expression};
use crate::position::Drawing;
use crate::puzzle::answers::Doubt;
use crate::puzzle::build_rules::{BuildRules, BuildShape, cycles};
use crate::puzzle::kind::{AnswerType, Kind};
use crate::puzzle::marking::misconceptions::Misconception;
use crate::puzzle::marking::{
    AnswerChecker, Assessment, Feedback, JudgeResult, Proof, ProofResult, Summands, read_drawing,
};
use crate::puzzle::question::Question;
use crate::puzzle::set::{BuildTarget, Puzzle};
use crate::puzzle::verdict::Verdict;
use crate::support::BudgetResult;
use crate::support::budget::Budgeted;
use crate::syntax::Snippet;

pub const BUILD: KindDescriptor = KindDescriptor {
    kind: Kind {
        needs: &["target"],
        own_options: &["max-edges", "min-edges", "min-cycles", "colors", "use", "shape", "not-shape", "add"],
        takes_infinite: true,
        ..Kind::new("build", AnswerType::Drawing)
    },
    prove,
};

/// Marks a student's drawing against the puzzle's target and the question's rules.
struct BuildChecker {
    has_infinite_model: bool,
}

/// What a drawing must achieve.
#[derive(Clone, Copy)]
pub struct BuildTask<'a> {
    target: &'a BuildTarget,
    /// The position or game that the drawing is added to, if the question has `add`.
    beside: Option<&'a Expression>,
    conditions: &'a BuildRules,
    rules: Rules,
}

/// Checks that the author's model drawing earns full marks, and returns the checker for students' answers. Also warns
/// if no drawing can meet the target.
fn prove(proof: &mut Proof) -> ProofResult {
    let (task, question) = (BuildTask::of(proof.puzzle, proof.question), proof.question);
    if let Some(reason) = task.and_then(|task| reachability::why_unreachable(task, &mut proof.engine)) {
        let message = format!("no drawing can meet the target of `{}` within its options", question.id);
        let warning = Diagnostic::new(Code::UnreachableTarget, message, "change the `target` or the options");
        proof.warnings.push(warning.at(question.key, reason));
    }
    let model = proof
        .model("build: brrb")
        .map_err(|unanswered| unanswered.with_fix(task.and_then(|task| example::drawing(task, &mut proof.engine))))?;
    let mut lowered = lower::read(model, proof.scope.only_drawings().with_infinite(true))?;
    lower::fit_to_rules(&mut lowered.expression, proof.puzzle.rules, model.span)?;
    proof.warnings.extend(lowered.warnings);
    // A missing given has been reported already, so the list of errors is empty.
    let task = task.ok_or_else(Vec::new)?;
    let assessment = proof.solve(|engine| task.assess(&lowered.expression, engine))?;
    if assessment.verdict == Verdict::Correct {
        return Ok(Box::new(BuildChecker { has_infinite_model: lowered.expression.is_infinite() }));
    }
    let reasons: Vec<String> = assessment.feedback.iter().map(|feedback| feedback.text(Language::ENGLISH)).collect();
    let message = format!("the model drawing for `{}` would not get full marks", question.id);
    let error = Diagnostic::new(Code::WrongAnswer, message, "change the drawing, the `target` or the options");
    Err(error.at(model.span, reasons.join(" ")).into())
}

/// The drawing that a worked solution leads to: the author's if it earns full marks, and otherwise one of our own.
pub fn build_model(
    puzzle: &Puzzle,
    question: &Question,
    stated: Option<&Drawing>,
    engine: &mut Engine,
) -> Option<Expression> {
    let task = BuildTask::of(puzzle, question)?;
    let earns_full_marks =
        |model: &Expression| task.assess(model, engine).is_ok_and(|it| it.verdict == Verdict::Correct);
    stated
        .cloned()
        .map(Expression::from)
        .filter(earns_full_marks)
        .or_else(|| read_drawing(Snippet::of_answer(&example::drawing(task, engine)?), true).ok())
}

impl AnswerChecker for BuildChecker {
    fn judge(&self, answer: Snippet, puzzle: &Puzzle, question: &Question, engine: &mut Engine) -> JudgeResult {
        // The parser gives the same code to broken text such as `3g`, which is unreadable and not a value.
        let is_value = |error: &Diagnostic| error.code == Code::MisplacedValue && crate::syntax::parse(answer).is_ok();
        let drawing = match read_drawing(answer, self.takes_infinite(puzzle)) {
            Err(errors) if errors.iter().any(is_value) => return Ok(Assessment::wrong([Feedback::ValueForDrawing])),
            read => read?,
        };
        let task = BuildTask::of(puzzle, question).ok_or_else(Vec::new)?;
        let assessment = task.assess(&drawing, engine)?;
        let forgets_position =
            |item: &Feedback| matches!(item, Feedback::Misconception(Misconception::PositionForgotten));
        let includes_position =
            || task.beside.is_some_and(|beside| Summands::of(&drawing).contains(&Summands::of(beside)));
        Ok(match assessment.feedback.iter().any(forgets_position) && includes_position() {
            true => Assessment::review(Doubt::WholeSum, None),
            false => assessment,
        })
    }

    fn takes_infinite(&self, puzzle: &Puzzle) -> bool {
        self.has_infinite_model || puzzle.is_infinite()
    }
}

impl<'a> BuildTask<'a> {
    /// Returns `None` if a given that the question needs is missing.
    fn of(puzzle: &'a Puzzle, question: &'a Question) -> Option<Self> {
        let beside = if question.build.is_added { Some(puzzle.subject.as_ref()?) } else { None };
        Some(Self { target: puzzle.target.as_ref()?, beside, conditions: &question.build, rules: puzzle.rules })
    }

    /// Marks a drawing. A drawing that meets the target but breaks a condition earns partial credit.
    fn assess(self, drawing: &Expression, engine: &mut Engine) -> BudgetResult<Assessment> {
        let broken = broken_conditions(self.conditions, drawing);
        if self.is_met_by(drawing, engine)? {
            return Ok(if broken.is_empty() {
                Assessment::correct()
            } else {
                Assessment::new(Verdict::Partial, [Feedback::MeetsTarget].into_iter().chain(broken))
            });
        }
        // The verdict is settled and the rest only improves the feedback, so each part gets a quarter of the budget.
        let share = engine.budget().remaining() / 4;
        let value = engine.with_work_limit(share, |engine| engine.exact_value(drawing)).ok().map(|(value, _)| value);
        let shows_outcome = matches!(self.target, BuildTarget::Outcome(_)) && self.beside.is_none();
        let outcome = shows_outcome.then(|| engine.outcome_of(&[drawing]).ok()).flatten();
        let misconception = engine.with_work_limit(share, |engine| self.diagnose(drawing, engine)).ok().flatten();
        let missed =
            Feedback::MissesTarget { edges: edge_count(drawing), value, outcome, is_added: self.beside.is_some() };
        Ok(Assessment::wrong([missed].into_iter().chain(misconception.map(Feedback::Misconception)).chain(broken)))
    }

    fn is_met_by(self, drawing: &Expression, engine: &mut Engine) -> BudgetResult<bool> {
        let sum = Vec::from_iter([drawing].into_iter().chain(self.beside));
        Ok(match (self.target, self.beside) {
            (BuildTarget::Outcome(wanted), _) => engine.outcome_of(&sum)? == *wanted,
            (BuildTarget::Value(value), None) => engine.are_equal(drawing, value)?,
            (BuildTarget::Value(value), Some(_)) => engine.outcome_of_difference(&sum, &[value])? == Outcome::Previous,
        })
    }

    /// The common mistake that would make a wrong drawing right, if there is one.
    fn diagnose(self, drawing: &Expression, engine: &mut Engine) -> BudgetResult<Option<Misconception>> {
        if self.beside.is_some() && (Self { beside: None, ..self }).is_met_by(drawing, engine)? {
            return Ok(Some(Misconception::PositionForgotten));
        }
        if let Some(ignored_rules) = Misconception::of_ignoring(self.rules)
            && engine.under_normal_rules(|engine| self.is_met_by(drawing, engine))?
        {
            return Ok(Some(ignored_rules));
        }
        let mut swapped = Expression::default();
        swapped.add_drawing(&drawing.graph, &drawing.periods, true);
        Ok(self.is_met_by(&swapped, engine)?.then_some(Misconception::ColoursSwapped))
    }
}

/// The number of edges, or `None` if there are infinitely many.
fn edge_count(drawing: &Expression) -> Option<u64> {
    (!drawing.is_infinite()).then(|| drawing.graph.edge_count())
}

/// The feedback for each condition that the drawing breaks.
fn broken_conditions(rules: &BuildRules, drawing: &Expression) -> Vec<Feedback> {
    let graph = &drawing.graph;
    let (edges, cycles, shape) = (edge_count(drawing), cycles(graph), BuildShape::of(graph));
    let forbidden =
        Colour::ALL.into_iter().filter(|&colour| graph.has_colour(colour) && !rules.colours.contains(&colour));
    let missing = rules.required_colours.iter().copied().filter(|&colour| !graph.has_colour(colour));
    let broken = [
        rules
            .max_edges
            .filter(|&most| edges.is_none_or(|edges| edges > most))
            .map(|most| Feedback::TooManyEdges { edges, most }),
        edges
            .filter(|&edges| edges < rules.min_edges)
            .map(|edges| Feedback::TooFewEdges { edges, least: rules.min_edges }),
        (cycles < rules.min_cycles).then_some(Feedback::TooFewCycles { cycles, least: rules.min_cycles }),
        (shape > rules.shape).then_some(Feedback::WrongShape(rules.shape)),
        rules.forbidden_shape.filter(|&forbidden| shape <= forbidden).map(Feedback::ForbiddenShape),
    ];
    let colours = forbidden.map(Feedback::ForbiddenColour).chain(missing.map(Feedback::MissingColour));
    broken.into_iter().flatten().chain(colours).collect()
}
