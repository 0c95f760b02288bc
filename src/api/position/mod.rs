//! The commands about one position: `eval`, `moves`, `explain` and `draw`.

mod subject;

pub use subject::PositionInput;
pub(super) use subject::{Accept, Subject};

use super::response::{Response, Stop};
use super::settings::Settings;
use crate::diagnostics::{Code, Diagnostic};
use crate::engine::Undecided;
use crate::engine::trace::Topic;
use crate::game::Rules;
use crate::render::picture::{Annotations, Picture};
use crate::render::{json, pages, text};
use crate::support::text::suggest;
use crate::syntax::Snippet;
use crate::value::Measure;

/// The output format of `eval` and `moves`. With JSON, a failure has a result too: an object that describes the error.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum TextOrJson {
    Text,
    Json,
}

/// The output format of `explain`.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum ExplainFormat {
    Text,
    Json,
    Html,
}

impl ExplainFormat {
    /// The format in which a failure is reported.
    pub fn for_errors(self) -> TextOrJson {
        if self == Self::Json { TextOrJson::Json } else { TextOrJson::Text }
    }
}

/// The output format of `draw`.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum PictureFormat {
    Svg,
    Png,
    Tikz,
}

/// The width and height of the text on a page of LaTeX's `article` class, in points. A TikZ picture shrinks to fit.
const TEXT_BLOCK: (f64, f64) = (325.0, 540.0);

/// The exact value of a position, a value, or a sum of both, with any `measures` of it. In misère play, the outcome.
pub fn eval(input: PositionInput, measures: &[Measure], format: TextOrJson, settings: &Settings) -> Response<String> {
    respond(Subject::read(input, Accept::DrawingsAndValues, settings), format, |subject| {
        check_measurable(subject, measures)?;
        let evaluation = subject.engine(settings).evaluate(&subject.expression, measures)?;
        Ok(match format {
            TextOrJson::Text => text::evaluation(&evaluation, settings.notation)?,
            TextOrJson::Json => json::evaluation(&evaluation, settings.notation)?,
        })
    })
}

/// Reads the name of a measure, such as `temperature`. The error says what to write.
pub fn parse_measure(text: &str) -> Result<Measure, String> {
    Measure::of_key(text.trim()).ok_or_else(|| suggest(text, &Measure::ALL.map(Measure::key)))
}

/// Fails if there are measures to find, and the subject has no canonical form to find them from.
fn check_measurable(subject: &Subject, measures: &[Measure]) -> Result<(), Diagnostic> {
    let Some(key) = measures.first().map(|measure| measure.key()) else { return Ok(()) };
    let (code, reason) = match subject.rules {
        Rules::Misere => (Code::UnfitQuestion, "a value, and misère positions have none"),
        _ if subject.expression.is_infinite() => (Code::Infinite, "a finite position or game"),
        _ => return Ok(()),
    };
    Err(Diagnostic::new(code, format!("`{key}` needs {reason}"), "leave out `--show`").at(subject.span, "this one"))
}

/// Each cut of a position, and whether it wins.
pub fn moves(input: PositionInput, format: TextOrJson, settings: &Settings) -> Response<String> {
    respond(Subject::read(input, Accept::FiniteDrawings, settings), format, |subject| {
        let moves = subject.engine(settings).moves(&subject.expression)?;
        // The winning cuts are still shown if the value is undecided.
        if let Some(Err(undecided)) = &moves.value {
            subject.diagnostics.push(undecided.diagnostic(subject.span));
        }
        Ok(match format {
            TextOrJson::Text => text::moves(&moves, settings.notation)?,
            TextOrJson::Json => json::moves(&moves, settings.notation)?,
        })
    })
}

/// The trace of a position: its reduction, step by step, and then how to find any `measures` of it.
pub fn explain(
    input: PositionInput,
    measures: &[Measure],
    format: ExplainFormat,
    settings: &Settings,
) -> Response<String> {
    respond(Subject::read(input, Accept::DrawingsOrValues, settings), format.for_errors(), |subject| {
        check_measurable(subject, measures)?;
        let topics: Vec<Topic> = measures.iter().map(|&measure| Topic::of(measure)).collect();
        let (mut engine, expression) = (subject.engine(settings), &subject.expression);
        let trace = match &subject.puzzle {
            Some((puzzle, models)) => {
                let questions = Vec::from_iter(puzzle.questions.iter().zip(models.iter().map(Option::as_ref)));
                puzzle.solution(&questions, &topics, &mut engine)
            }
            None => engine.explain(expression, None, &[&Topic::OVERVIEW[..], &topics].concat()).map(Some),
        };
        let trace =
            trace.map_err(|reason| engine.undecided(reason, expression.as_finite_drawing()))?.ok_or_else(|| {
                let help = "give it a `position`, or a `build` question with a drawing that meets the target";
                Diagnostic::new(Code::MissingGiven, "this puzzle has nothing to explain", help)
            })?;
        let target = subject.puzzle.as_ref().map(|(puzzle, _)| puzzle).filter(|puzzle| puzzle.subject.is_none());
        let written = match target {
            Some(puzzle) => puzzle.target_text.clone(),
            None => Snippet::by_author(&subject.source.text, subject.span).plain_text(),
        };
        let (pins, language, notation) = (&subject.pins, subject.language, settings.notation);
        Ok(match format {
            ExplainFormat::Text => text::trace(&written, target.is_some(), &trace, language, notation),
            ExplainFormat::Json => json::trace(&trace, language, notation)?,
            ExplainFormat::Html => pages::explanation(
                &written,
                expression,
                pages::IllustratedSolution { graph: &expression.graph, pins, trace: &trace, language, notation },
            ),
        })
    })
}

/// A picture of a position. With `numbers`, each edge has its number beside it.
pub fn draw(input: PositionInput, format: PictureFormat, numbers: bool, settings: &Settings) -> Response<Vec<u8>> {
    Response::collect(|log| {
        let subject = Subject::read(input, Accept::Drawings, settings)?;
        log.report(Some(&subject.source), subject.diagnostics);
        if numbers && subject.expression.is_infinite() {
            let message = "the edges of an infinite drawing have no numbers";
            return Err(Diagnostic::new(Code::Infinite, message, "leave out `--numbers`").into());
        }
        let annotations = Annotations { numbers, ..Annotations::default() };
        let drawing = subject.expression.into_drawing();
        let picture = Picture::of_drawing(&drawing, &subject.pins, &annotations, subject.language)?;
        Ok(match format {
            PictureFormat::Svg => picture.svg().0.into_bytes(),
            PictureFormat::Png => picture.png(),
            PictureFormat::Tikz => picture.tikz(TEXT_BLOCK.0, TEXT_BLOCK.1).into_bytes(),
        })
    })
}

/// The response to give when the front end could not read the input at all.
pub fn unreadable_input(error: Diagnostic, format: TextOrJson) -> Response<String> {
    failure(error.into(), None, format)
}

/// Why an expression that was read has no result.
enum Unsolved {
    Undecided(Box<Undecided>),
    /// The value is too large for the chosen notation, or lacks what was asked for.
    Refused(Diagnostic),
}

impl From<Undecided> for Unsolved {
    fn from(undecided: Undecided) -> Self {
        Self::Undecided(undecided.into())
    }
}

impl From<Diagnostic> for Unsolved {
    fn from(error: Diagnostic) -> Self {
        Self::Refused(error)
    }
}

/// Runs `solve` on the position, if it could be read, and turns its output or its error into a response. `solve` may
/// add to the subject's diagnostics.
fn respond(
    read: Result<Subject, Stop>,
    format: TextOrJson,
    solve: impl FnOnce(&mut Subject) -> Result<String, Unsolved>,
) -> Response<String> {
    let mut subject = match read {
        Ok(subject) => subject,
        Err(stop) => return failure(stop, None, format),
    };
    let (error, undecided) = match solve(&mut subject) {
        Ok(output) => {
            return Response::collect(|log| {
                log.report(Some(&subject.source), subject.diagnostics);
                Ok(output)
            });
        }
        Err(Unsolved::Undecided(undecided)) => (undecided.diagnostic(subject.span), Some(undecided)),
        Err(Unsolved::Refused(error)) => (error, None),
    };
    subject.diagnostics.push(error);
    failure(Stop::within(subject.source, subject.diagnostics), undecided.as_deref(), format)
}

/// The response of a command that failed. In JSON, its result describes the first of the most severe diagnostics.
fn failure(stop: Stop, undecided: Option<&Undecided>, format: TextOrJson) -> Response<String> {
    let worst = stop.diagnostics.iter().rev().max_by_key(|diagnostic| diagnostic.code.severity());
    let result = match format {
        TextOrJson::Json => worst.map(|error| json::error(error, undecided)),
        TextOrJson::Text => None,
    };
    Response { result, ..Response::collect(|_| Err(stop)) }
}
