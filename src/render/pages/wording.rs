//! The wording of questions and points on a page, and the instructions for typing each type of answer.

use super::prose::Prose;
use crate::game::Colour;
use crate::i18n::{Language, message};
use crate::position::Graph;
use crate::puzzle::{AnswerType, BuildRules, BuildShape, BuildTarget, Points, Puzzle, Question, VerifiedSet};

/// The text above a puzzle's figures: the author's prompt, and before it the rules if `states_rules`.
pub fn prompt(puzzle: &Puzzle, states_rules: bool, language: Language) -> Option<Prose> {
    let rules = states_rules.then(|| Prose::with_backticks(&puzzle.rules.statement(language)));
    rules.into_iter().chain(puzzle.prompt.as_deref().map(Prose::with_maths)).reduce(Prose::followed_by)
}

/// The author's hint, after a word that says that it is one.
pub fn hint(puzzle: &Puzzle, language: Language) -> Option<Prose> {
    let hint = puzzle.hint.as_deref()?;
    Some(Prose::with_backticks(&message!(language, "sheet-hint")).followed_by(Prose::with_maths(hint)))
}

/// The full text of a question: the author's prompt or the default for its kind, and then its requirements.
pub fn question_text(puzzle: &Puzzle, question: &Question, language: Language) -> Prose {
    let requirements = Prose::with_backticks(&requirements(puzzle, question, language).join(" "));
    // A question that asks for a drawing is worded by its target alone.
    let default_prompt = match question.kind.answer {
        AnswerType::Drawing => String::new(),
        AnswerType::Cuts(Some(player)) if question.best_cuts => {
            message!(language, "question-best-cut", who = player.name(language))
        }
        _ if question.best_cuts => message!(language, "question-best-green-cut"),
        // In a green position the players are alike, so only the one who starts or the other can win.
        AnswerType::Outcome if puzzle.position().is_some_and(Graph::is_green) => {
            message!(language, "question-green-outcome")
        }
        AnswerType::Value if puzzle.game_text.is_some() => message!(language, "question-game-value"),
        AnswerType::Working if puzzle.game_text.is_some() => message!(language, "question-game-steps"),
        _ => language.text(&format!("ask-{}", question.kind.key)),
    };
    let prompt = question.prompt.as_deref().map_or_else(|| Prose::with_backticks(&default_prompt), Prose::with_maths);
    // Beside two pictures, "the position" could be either.
    let names_no_picture =
        !matches!(question.kind.answer, AnswerType::Comparison | AnswerType::Essay | AnswerType::Drawing);
    let is_about_g = puzzle.versus.is_some() && question.prompt.is_none() && names_no_picture;
    let text = match question.after {
        Some((edge, _)) => Prose::with_backticks(&message!(language, "question-after", edge)).followed_by(prompt),
        None => prompt,
    }
    .followed_by(requirements);
    if is_about_g { Prose::plain(&message!(language, "question-about-g")).followed_by(text) } else { text }
}

/// The sentences that say what an answer must include, such as every winning cut or a minimum number of steps.
fn requirements(puzzle: &Puzzle, question: &Question, language: Language) -> Vec<String> {
    let steps = question.min_steps;
    match question.kind.answer {
        _ if question.best_cuts && question.all_cuts => vec![message!(language, "demand-every-best-cut")],
        _ if question.best_cuts => vec![message!(language, "demand-one-best-cut")],
        AnswerType::Options => vec![message!(language, "demand-options")],
        _ if question.all_cuts => {
            vec![message!(language, "demand-every-cut")]
        }
        answer_type if answer_type.is_cuts() => {
            vec![message!(language, "demand-one-cut")]
        }
        AnswerType::Working if steps > 1 => vec![message!(language, "demand-steps", steps)],
        AnswerType::Drawing => {
            let (value, is_added) = (&puzzle.target_text, question.build.is_added);
            let goal = match &puzzle.target {
                Some(BuildTarget::Outcome(outcome)) if is_added => {
                    message!(language, "build-added-outcome", meaning = outcome.meaning(language))
                }
                Some(BuildTarget::Outcome(outcome)) => {
                    message!(language, "build-outcome", meaning = outcome.meaning(language))
                }
                _ if is_added => message!(language, "build-added-value", value),
                _ => message!(language, "build-value", value),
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
    let names = |colours: &[Colour]| language.list(&Vec::from_iter(colours.iter().map(|colour| colour.name(language))));
    let colours =
        (rules.colours != Colour::ALL).then(|| message!(language, "build-colours", names = names(&rules.colours)));
    let required = (!rules.required_colours.is_empty())
        .then(|| message!(language, "build-required-colours", names = names(&rules.required_colours)));
    let forbidden = rules.forbidden_shape.map(|shape| shape.prohibition(language));
    [shape, forbidden, limits, colours, required].into_iter().flatten().collect()
}

/// A number of points with its unit, such as `2 points`.
pub fn points(points: Points, language: Language) -> String {
    message!(language, "points", count = points.to_f64(), number = decimal(points, language))
}

/// Formats a number with the language's decimal separator.
pub fn decimal(number: impl ToString, language: Language) -> String {
    number.to_string().replace('.', &message!(language, "decimal-separator"))
}

/// The instructions for typing the answers to some questions of a set. The examples in them are the same on every sheet.
pub fn typing_instructions(verified: &VerifiedSet, questions: &[usize]) -> Vec<Prose> {
    let (language, asked) = (verified.set.language, verified.scored_questions());
    let answer_types: Vec<AnswerType> = questions.iter().map(|&index| asked[index].kind.answer).collect();
    let has_infinite = questions.iter().any(|&index| verified.takes_infinite(index));
    let has = |wanted: &[AnswerType]| answer_types.iter().any(|answer_type| wanted.contains(answer_type));
    let lines = [
        has(&[AnswerType::Value, AnswerType::Measure, AnswerType::Options]).then(|| message!(language, "typing-value")),
        has(&[AnswerType::GrundyNumber]).then(|| message!(language, "typing-nim")),
        has(&[AnswerType::Outcome]).then(|| message!(language, "typing-outcome")),
        answer_types.iter().copied().any(AnswerType::is_cuts).then(|| message!(language, "typing-cuts")),
        has(&[AnswerType::Comparison]).then(|| message!(language, "typing-comparison")),
        has(&[AnswerType::Drawing, AnswerType::Working]).then(|| message!(language, "typing-drawing")),
        has_infinite.then(|| message!(language, "typing-infinite")),
        has(&[AnswerType::Working]).then(|| message!(language, "typing-working")),
    ];
    lines.iter().flatten().map(|line| Prose::with_backticks(line)).collect()
}
