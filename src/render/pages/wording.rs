//! How each answer_type of question is put to a student, and how to type its answer.

use super::prose::Prose;
use crate::game::Colour;
use crate::i18n::{Language, message};
use crate::puzzle::{AnswerType, BuildRules, BuildShape, Points, Puzzle, Question, Target};

/// The author's prompt or else the usual one, then whatever the options demand.
pub fn ask(puzzle: &Puzzle, question: &Question, language: Language) -> Prose {
    let demands = Prose::ours(&demands(puzzle, question, language).join(" "));
    // A question that asks for a drawing is worded by its target alone.
    let usual = match question.kind.answer {
        AnswerType::Drawing => String::new(),
        _ => language.text(&format!("ask-{}", question.kind.key)),
    };
    match &question.prompt {
        Some(prompt) => Prose::by_author(prompt).and(demands),
        None => Prose::ours(&usual).and(demands),
    }
}

fn demands(puzzle: &Puzzle, question: &Question, language: Language) -> Vec<String> {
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
                Some(Target::Outcome(outcome)) => {
                    let meaning = outcome.meaning(language);
                    message!(language, "build-outcome", meaning)
                }
                _ => {
                    let value = &puzzle.target_text;
                    message!(language, "build-value", value)
                }
            };
            [goal].into_iter().chain(rules(&question.build, language)).collect()
        }
        _ => Vec::new(),
    }
}

fn rules(rules: &BuildRules, language: Language) -> Vec<String> {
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

pub fn points(points: Points, language: Language) -> String {
    message!(language, "points", count = points.to_f64(), number = decimal(points, language))
}

pub fn decimal(number: impl ToString, language: Language) -> String {
    number.to_string().replace('.', &message!(language, "decimal-separator"))
}

/// A key to typing these answer_types of answer. Its examples are the same on every sheet.
pub fn typing(answer_types: &[AnswerType], language: Language) -> Vec<Prose> {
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
    lines.iter().flatten().map(|line| Prose::ours(line)).collect()
}
