//! `build`: the student draws a position of their own that meets a target.

use super::{AnswerChecker, Judged, Proof, Proved};
use crate::diagnostics::{Code, Diagnostic};
use crate::engine::Engine;
use crate::game::{Colour, Outcome};
use crate::i18n::Language;
use crate::lower::{self, Expression, Scope};
use crate::position::{Blocks, GROUND, Graph};
use crate::puzzle::marking::{Feedback, example, reach};
use crate::puzzle::question::Question;
use crate::puzzle::verdict::{Assessment, Verdict};
use crate::puzzle::{Puzzle, Target};
use crate::support::BudgetResult;
use crate::support::budget::Budgeted;
use crate::syntax::Snippet;

#[derive(Clone, Debug)]
pub struct BuildRules {
    pub max_edges: Option<u64>,
    pub min_edges: u64,
    pub min_cycles: u64,
    pub colours: Vec<Colour>,
    pub shape: BuildShape,
}

/// Each shape is also of all the later ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BuildShape {
    Stalk,
    Tree,
    Connected,
    Any,
}

impl Default for BuildRules {
    fn default() -> Self {
        Self { max_edges: None, min_edges: 1, min_cycles: 0, colours: Colour::ALL.into(), shape: BuildShape::Any }
    }
}

impl BuildRules {
    pub fn parse_colours(text: &str) -> Option<Vec<Colour>> {
        let colour = |word: &str| match word {
            "blue" | "bleu" | "b" | "l" => Some(Colour::Blue),
            "red" | "rouge" | "r" => Some(Colour::Red),
            "green" | "vert" | "g" | "e" => Some(Colour::Green),
            _ => None,
        };
        let named: Vec<Colour> = text.split_whitespace().map(colour).collect::<Option<_>>()?;
        (!named.is_empty()).then(|| Colour::ALL.into_iter().filter(|colour| named.contains(colour)).collect())
    }

    pub fn parse_shape(text: &str) -> Option<BuildShape> {
        BuildShape::NAMED.into_iter().find(|(name, _)| *name == text).map(|(_, shape)| shape)
    }

    fn broken_by(&self, drawing: &Graph) -> Vec<Feedback> {
        let (edges, cycles) = (drawing.edges(), cycles(drawing));
        let colours = Colour::ALL.into_iter().filter(|&colour| drawing.has(colour) && !self.colours.contains(&colour));
        let broken = [
            self.max_edges.filter(|&most| edges > most).map(|most| Feedback::TooManyEdges { edges, most }),
            (edges < self.min_edges).then_some(Feedback::TooFewEdges { edges, least: self.min_edges }),
            (cycles < self.min_cycles).then_some(Feedback::TooFewCycles { cycles, least: self.min_cycles }),
            (BuildShape::of(drawing) > self.shape).then_some(Feedback::WrongShape(self.shape)),
        ];
        broken.into_iter().flatten().chain(colours.map(Feedback::ForbiddenColour)).collect()
    }
}

impl BuildShape {
    pub const NAMED: [(&str, Self); 4] =
        [("stalk", Self::Stalk), ("tree", Self::Tree), ("connected", Self::Connected), ("any", Self::Any)];

    pub fn of(drawing: &Graph) -> Self {
        let blocks = Blocks::of(drawing);
        match cycles(drawing) {
            _ if blocks.on(GROUND).len() > 1 => Self::Any,
            1.. => Self::Connected,
            0 if (0..drawing.vertices).any(|vertex| blocks.on(vertex).len() > 1) => Self::Tree,
            0 => Self::Stalk,
        }
    }
}

/// Independent cycles, those through the ground included.
fn cycles(drawing: &Graph) -> u64 {
    let standing = drawing.reachable(|_| true).into_iter().filter(|&standing| standing).count();
    (drawing.runs.len() + 1 - standing) as u64
}

pub fn read_drawing(answer: Snippet) -> Result<Graph, Vec<Diagnostic>> {
    Ok(lower::read(answer, Scope::of_student().only_drawings())?.expression.graph)
}

struct Build;

pub fn prove(proof: &mut Proof) -> Proved {
    let (target, question) = (proof.puzzle.target.as_ref(), proof.question);
    if let Some(reason) = target.and_then(|target| reach::obstacle(target, &question.build, &mut proof.engine)) {
        let message = format!("no drawing can meet the target of `{}` within its options", question.id);
        let warning = Diagnostic::new(Code::UnreachableTarget, message, "change the `target` or the options");
        proof.warnings.push(warning.at(question.key, reason));
    }
    let model = proof.model("build: brrb").map_err(|open| {
        let earns_full_marks = |engine: &mut Engine, target, drawing: &Expression| {
            assessment(drawing, target, &question.build, engine)
                .is_ok_and(|assessment| assessment.verdict == Verdict::Correct)
        };
        open.fixed_by(target.and_then(|target| {
            let mut drawings = example::drawings(target, &mut proof.engine).into_iter();
            drawings.find(|drawing| earns_full_marks(&mut proof.engine, target, drawing))?.graph.notation()
        }))
    })?;
    let lowered = lower::read(model, proof.scope.only_drawings())?;
    proof.warnings.extend(lowered.warnings);
    let target = target.ok_or_else(Vec::new)?;
    let assessment = proof.solve(|engine| assessment(&lowered.expression, target, &question.build, engine))?;
    if assessment.verdict == Verdict::Correct {
        return Ok(Box::new(Build));
    }
    let reasons: Vec<String> = assessment.feedback.iter().map(|remark| remark.text(Language::English)).collect();
    let message = format!("the model drawing for `{}` would not get full marks", question.id);
    let error = Diagnostic::new(Code::WrongAnswer, message, "change the drawing, the `target` or the options");
    Err(error.at(model.span, reasons.join(" ")).into())
}

impl AnswerChecker for Build {
    fn judge(&self, answer: Snippet, puzzle: &Puzzle, question: &Question, engine: &mut Engine) -> Judged {
        let is_value = |error: &Diagnostic| error.code == Code::MisplacedValue && crate::syntax::parse(answer).is_ok();
        let drawing = match read_drawing(answer) {
            Err(errors) if errors.iter().any(is_value) => return Ok(Assessment::wrong([Feedback::ValueForDrawing])),
            read => read?,
        };
        let target = puzzle.target.as_ref().ok_or_else(Vec::new)?;
        Ok(assessment(&drawing.into(), target, &question.build, engine)?)
    }
}

fn assessment(
    drawing: &Expression,
    target: &Target,
    rules: &BuildRules,
    engine: &mut Engine,
) -> BudgetResult<Assessment> {
    let (meets, outcome) = match target {
        Target::Value(value) => (engine.are_equal(drawing, value)?, None),
        Target::Outcome(wanted) => {
            engine.outcome(&drawing.graph).map(|outcome: Outcome| (outcome == *wanted, Some(outcome)))?
        }
    };
    let broken = rules.broken_by(&drawing.graph);
    if meets {
        return Ok(if broken.is_empty() {
            Assessment::correct()
        } else {
            Assessment::new(Verdict::Partial, [Feedback::MeetsTarget].into_iter().chain(broken))
        });
    }
    // The verdict is settled; the value only improves the feedback.
    let share = engine.budget().remaining() / 4;
    let value = engine.within(share, |engine| engine.value(drawing)).ok();
    let swapped = match (target, value) {
        (Target::Value(wanted), Some(value)) => {
            engine.value(wanted).and_then(|wanted| engine.arena().negate(wanted)) == Ok(value)
        }
        (Target::Outcome(wanted), _) => outcome == Some(wanted.mirrored()),
        _ => false,
    };
    let value = value.map(|value| engine.arena().export(value));
    let missed = Feedback::MissesTarget { edges: drawing.graph.edges(), value, outcome };
    Ok(Assessment::wrong([missed].into_iter().chain(swapped.then_some(Feedback::ColoursSwapped)).chain(broken)))
}
