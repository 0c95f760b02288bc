//! The `build` question: the student draws a position of their own that meets a target.

pub mod example;
pub mod reachability;

use super::KindDescriptor;
use crate::diagnostics::{Code, Diagnostic};
use crate::engine::Engine;
use crate::game::{Colour, Outcome};
use crate::i18n::Language;
use crate::lower::{self, Expression};
use crate::position::Graph;
use crate::puzzle::build_rules::{BuildRules, BuildShape, cycles};
use crate::puzzle::kind::{AnswerType, Kind};
use crate::puzzle::marking::{AnswerChecker, Assessment, Feedback, JudgeResult, Proof, ProofResult, read_drawing};
use crate::puzzle::question::Question;
use crate::puzzle::set::{BuildTarget, Puzzle};
use crate::puzzle::verdict::Verdict;
use crate::support::BudgetResult;
use crate::support::budget::Budgeted;
use crate::syntax::Snippet;

pub const BUILD: KindDescriptor = KindDescriptor {
    kind: Kind {
        needs: &["target"],
        own_options: &["max-edges", "min-edges", "min-cycles", "colors", "shape"],
        ..Kind::new("build", AnswerType::Drawing)
    },
    prove,
};

/// Marks a student's drawing against the puzzle's target and the question's rules.
struct BuildChecker;

/// Checks that the author's model drawing earns full marks, and returns the checker for students' answers. Also warns
/// if no drawing can meet the target.
fn prove(proof: &mut Proof) -> ProofResult {
    let (target, question) = (proof.puzzle.target.as_ref(), proof.question);
    if let Some(reason) =
        target.and_then(|target| reachability::why_unreachable(target, &question.build, &mut proof.engine))
    {
        let message = format!("no drawing can meet the target of `{}` within its options", question.id);
        let warning = Diagnostic::new(Code::UnreachableTarget, message, "change the `target` or the options");
        proof.warnings.push(warning.at(question.key, reason));
    }
    let model = proof.model("build: brrb").map_err(|unanswered| unanswered.with_fix(suggest_drawing(proof)))?;
    let lowered = lower::read(model, proof.scope.only_drawings())?;
    proof.warnings.extend(lowered.warnings);
    // A missing target has been reported already, so the list of errors is empty.
    let target = target.ok_or_else(Vec::new)?;
    let assessment = proof.solve(|engine| assess(&lowered.expression, target, &question.build, engine))?;
    if assessment.verdict == Verdict::Correct {
        return Ok(Box::new(BuildChecker));
    }
    let reasons: Vec<String> = assessment.feedback.iter().map(|feedback| feedback.text(Language::ENGLISH)).collect();
    let message = format!("the model drawing for `{}` would not get full marks", question.id);
    let error = Diagnostic::new(Code::WrongAnswer, message, "change the drawing, the `target` or the options");
    Err(error.at(model.span, reasons.join(" ")).into())
}

/// A simple drawing that earns full marks, for `check --fix` to offer. Returns `None` if no candidate does.
fn suggest_drawing(proof: &mut Proof) -> Option<String> {
    let (target, rules) = (proof.puzzle.target.as_ref()?, &proof.question.build);
    let candidates = example::drawings(target, &mut proof.engine);
    let earns_full_marks = |drawing: &Expression| {
        assess(drawing, target, rules, &mut proof.engine).is_ok_and(|assessment| assessment.verdict == Verdict::Correct)
    };
    candidates.into_iter().find(earns_full_marks)?.graph.notation()
}

impl AnswerChecker for BuildChecker {
    fn judge(&self, answer: Snippet, puzzle: &Puzzle, question: &Question, engine: &mut Engine) -> JudgeResult {
        // The parser gives the same code to broken text such as `3g`, which is unreadable and not a value.
        let is_value = |error: &Diagnostic| error.code == Code::MisplacedValue && crate::syntax::parse(answer).is_ok();
        let drawing = match read_drawing(answer) {
            Err(errors) if errors.iter().any(is_value) => return Ok(Assessment::wrong([Feedback::ValueForDrawing])),
            read => read?,
        };
        let target = puzzle.target.as_ref().ok_or_else(Vec::new)?;
        Ok(assess(&drawing.into(), target, &question.build, engine)?)
    }
}

/// Marks a drawing. A drawing that meets the target but breaks a rule earns partial credit.
fn assess(
    drawing: &Expression,
    target: &BuildTarget,
    rules: &BuildRules,
    engine: &mut Engine,
) -> BudgetResult<Assessment> {
    let (meets_target, outcome) = match target {
        BuildTarget::Value(value) => (engine.are_equal(drawing, value)?, None),
        BuildTarget::Outcome(wanted) => {
            engine.outcome(&drawing.graph).map(|outcome: Outcome| (outcome == *wanted, Some(outcome)))?
        }
    };
    let broken = broken_rules(rules, &drawing.graph);
    if meets_target {
        return Ok(if broken.is_empty() {
            Assessment::correct()
        } else {
            Assessment::new(Verdict::Partial, [Feedback::MeetsTarget].into_iter().chain(broken))
        });
    }
    // The verdict is settled and the value only improves the feedback, so it gets just a quarter of the budget.
    let budget_share = engine.budget().remaining() / 4;
    let value = engine.with_work_limit(budget_share, |engine| engine.value(drawing)).ok();
    let swapped = match (target, value) {
        (BuildTarget::Value(wanted), Some(value)) => {
            engine.value(wanted).and_then(|wanted| engine.arena().negate(wanted)) == Ok(value)
        }
        (BuildTarget::Outcome(wanted), _) => outcome == Some(wanted.negated()),
        _ => false,
    };
    let value = value.map(|value| engine.arena().export(value));
    let missed = Feedback::MissesTarget { edges: drawing.graph.edge_count(), value, outcome };
    Ok(Assessment::wrong([missed].into_iter().chain(swapped.then_some(Feedback::ColoursSwapped)).chain(broken)))
}

/// The feedback for each rule that the drawing breaks.
fn broken_rules(rules: &BuildRules, drawing: &Graph) -> Vec<Feedback> {
    let (edges, cycles) = (drawing.edge_count(), cycles(drawing));
    let colours =
        Colour::ALL.into_iter().filter(|&colour| drawing.has_colour(colour) && !rules.colours.contains(&colour));
    let broken = [
        rules.max_edges.filter(|&most| edges > most).map(|most| Feedback::TooManyEdges { edges, most }),
        (edges < rules.min_edges).then_some(Feedback::TooFewEdges { edges, least: rules.min_edges }),
        (cycles < rules.min_cycles).then_some(Feedback::TooFewCycles { cycles, least: rules.min_cycles }),
        (BuildShape::of(drawing) > rules.shape).then_some(Feedback::WrongShape(rules.shape)),
    ];
    broken.into_iter().flatten().chain(colours.map(Feedback::ForbiddenColour)).collect()
}
