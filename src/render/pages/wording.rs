//! The wording of questions and points on a page, and the instructions for typing each type of answer.

use super::prose::Prose;
use crate::game::Colour;
use crate::i18n::{Language, message};
use crate::puzzle::{AnswerType, BuildRules, BuildShape, BuildTarget, Points, Puzzle, Question};

/// The full text of a question: the author's prompt or the default for its kind, and then its requirements.
pub fn question_text(puzzle: &Puzzle, question: &Question, language: Language) -> Prose {
    let requirements = Prose::with_backticks(&requirements(puzzle, question, language).join(" "));
    // A question that asks for a drawing is worded by its target alone.
    let default_prompt = match question.kind.answer {
        AnswerType::Drawing => String::new(),
        _ => language.text(&format!("ask-{}", question.kind.key)),
    };
    match &question.prompt {
        Some(prompt) => Prose::with_maths(prompt).followed_by(requirements),
        None => Prose::with_backticks(&default_prompt).followed_by(requirements),
    }
}

/// The sentences that say what an answer must include, such as every winning cut or a minimum number of steps.
fn requirements(puzzle: &Puzzle, question: &Question, language: Language) -> Vec<String> {
    let steps = question.min_steps;
    match question.kind.answer {
        _ if question.all_cuts => {
            vec![message!(language, "demand-every-cut")]
        }
        answer_type if answer_type.is_cuts() => {
            vec![message!(language, "demand-one-cut")]
        }
        AnswerType::Working if steps > 1 => vec![message!(language, "demand-steps", steps)],
        AnswerType::Drawing => {
            let goal = match &puzzle.target {
                Some(BuildTarget::Outcome(outcome)) => {
                    let meaning = outcome.meaning(language);
                    message!(language, "build-outcome", meaning)
                }
                _ => {
                    let value = &puzzle.target_text;
                    message!(language, "build-value", value)
                }
            };
            [goal].into_iter().chain(drawing_requirements(&question.build, language)).collect()
        }
        _ => Vec::new(),
    }
}

/// The sentences that state the limits on a student's drawing: its shape, its size and its colours.
fn drawing_requirements(rules: &BuildRules, language: Language) -> Vec<String> {
    let shape = match rules.shape {
        BuildShape::Stalk => Some(message!(language, "build-stalk")),
        BuildShape::Tree => Some(message!(language, "build-tree")),
        BuildShape::Connected => Some(message!(language, "build-connected")),
        BuildShape::Any => None,
    };
    let edges = match (rules.min_edges, rules.max_edges) {
        (..=1, None) => None,
        (least, None) => Some(message!(language, "build-least-edges", least)),
        (least, Some(most)) if least == most => Some(message!(language, "build-exact-edges", most)),
        (..=1, Some(most)) => Some(message!(language, "build-most-edges", most)),
        (least, Some(most)) => Some(message!(language, "build-edge-range", least, most)),
    };
    let cycles = (rules.min_cycles > 0).then(|| message!(language, "build-least-cycles", least = rules.min_cycles));
    let limits = language.list(&edges.into_iter().chain(cycles).collect::<Vec<_>>());
    let limits = (!limits.is_empty()).then(|| message!(language, "build-limits", limits));
    let names = language.list(&rules.colours.iter().map(|colour| colour.name(language)).collect::<Vec<_>>());
    let colours = (rules.colours != Colour::ALL).then(|| message!(language, "build-colours", names));
    [shape, limits, colours].into_iter().flatten().collect()
}

/// A number of points with its unit, such as `2 points`.
pub fn points(points: Points, language: Language) -> String {
    message!(language, "points", count = points.to_f64(), number = decimal(points, language))
}

/// Formats a number with the language's decimal separator.
pub fn decimal(number: impl ToString, language: Language) -> String {
    number.to_string().replace('.', &message!(language, "decimal-separator"))
}

/// The instructions for typing answers of these types. The examples in them are the same on every sheet.
pub fn typing_instructions(answer_types: &[AnswerType], language: Language) -> Vec<Prose> {
    let has = |wanted: &[AnswerType]| answer_types.iter().any(|answer_type| wanted.contains(answer_type));
    let lines = [
        has(&[AnswerType::Value, AnswerType::Measure]).then(|| message!(language, "typing-value")),
        has(&[AnswerType::GrundyNumber]).then(|| message!(language, "typing-nim")),
        has(&[AnswerType::Outcome]).then(|| message!(language, "typing-outcome")),
        answer_types.iter().copied().any(AnswerType::is_cuts).then(|| message!(language, "typing-cuts")),
        has(&[AnswerType::Comparison]).then(|| message!(language, "typing-comparison")),
        has(&[AnswerType::Drawing, AnswerType::Working]).then(|| message!(language, "typing-drawing")),
        has(&[AnswerType::Working]).then(|| message!(language, "typing-working")),
    ];
    lines.iter().flatten().map(|line| Prose::with_backticks(line)).collect()
}
