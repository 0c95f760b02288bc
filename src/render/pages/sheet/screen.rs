//! A worksheet as data, which the web page shows with a field for each answer. It holds no answer.

use super::{Sheet, SheetContents, questions_by_puzzle};
use crate::diagnostics::Diagnostic;
use crate::game::{Colour, Rules};
use crate::import::QuestionCode;
use crate::position::Graph;
use crate::puzzle::{AnswerForm, AnswerType, VerifiedSet};
use crate::render::pages::html;
use crate::render::pages::prose::Prose;
use crate::render::picture::Diagram;
use crate::support::BudgetLimits;
use crate::value::Notation;
use serde::Serialize;

/// The fields whose names end in `_html` are escaped already, and all the others are plain text.
#[derive(Serialize)]
pub struct ScreenSheet {
    pub title: String,
    language: &'static str,
    introduction_html: Option<String>,
    /// The rules in brief, and the total.
    summary: String,
    typing_html: Vec<String>,
    puzzles: Vec<ScreenPuzzle>,
}

#[derive(Serialize)]
struct ScreenPuzzle {
    name: String,
    heading: String,
    prompt_html: Option<String>,
    hint_html: Option<String>,
    figures_html: String,
    rules: Rules,
    /// The position, if it is finite and small enough to draw.
    diagram: Option<Diagram>,
    edge_names: Vec<String>,
    questions: Vec<ScreenQuestion>,
}

#[derive(Serialize)]
struct ScreenQuestion {
    id: String,
    code: String,
    points: String,
    wording_html: String,
    input: Input,
    form: AnswerForm,
}

/// How a question is answered on a screen.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Input {
    Line,
    /// Several lines of text. Those of a working mean something, and those of an essay do not.
    Working,
    Essay,
    /// In a green position only the first player or the second can win.
    Outcome {
        is_green: bool,
    },
    Comparison,
    /// Edges of these colours are clicked, and `many` says whether more than one is wanted.
    Cuts {
        colours: Vec<Colour>,
        many: bool,
    },
    /// The drawing may use these colours.
    Drawing {
        colours: Vec<Colour>,
    },
}

impl ScreenSheet {
    pub fn new(verified: &VerifiedSet, omits_hints: bool, budget_limits: &BudgetLimits) -> Result<Self, Diagnostic> {
        let contents = SheetContents { omits_hints, ..SheetContents::default() };
        let sheet = Sheet::new(verified, contents, Notation::Unicode, budget_limits)?;
        let (language, as_html) = (sheet.language, |prose: &Prose| prose.html().0);
        let puzzles = sheet.rows.iter().flatten().zip(questions_by_puzzle(verified)).map(|(shown, group)| {
            let puzzle = verified.question(group[0]).0;
            let diagram = puzzle.position().and_then(|graph| Diagram::of(graph, &puzzle.pins, true).ok());
            let questions = shown.questions.iter().zip(group).map(|(question, index)| ScreenQuestion {
                id: question.id.clone(),
                code: QuestionCode::of(verified, index).to_string(),
                points: question.points.clone(),
                wording_html: as_html(&question.wording),
                input: Input::of(verified, index),
                form: verified.answer_form(index),
            });
            ScreenPuzzle {
                name: puzzle.name.clone(),
                heading: shown.heading.clone(),
                prompt_html: shown.prompt.as_ref().map(as_html),
                hint_html: shown.hint.as_ref().map(as_html),
                figures_html: html::figures(&shown.figures).0,
                rules: puzzle.rules,
                edge_names: diagram.iter().flat_map(|diagram| diagram.edge_names(language)).flatten().collect(),
                diagram,
                questions: questions.collect(),
            }
        });
        Ok(Self {
            puzzles: puzzles.collect(),
            language: language.code(),
            introduction_html: sheet.introduction.as_ref().map(as_html),
            typing_html: sheet.typing_instructions.iter().map(as_html).collect(),
            title: sheet.title,
            summary: sheet.summary,
        })
    }
}

impl Input {
    fn of(verified: &VerifiedSet, index: usize) -> Self {
        let (puzzle, question) = verified.question(index);
        match question.kind.answer {
            AnswerType::Value | AnswerType::GrundyNumber | AnswerType::Measure | AnswerType::Options => Self::Line,
            AnswerType::Working => Self::Working,
            AnswerType::Essay => Self::Essay,
            AnswerType::Outcome => Self::Outcome { is_green: puzzle.position().is_some_and(Graph::is_green) },
            AnswerType::Comparison => Self::Comparison,
            AnswerType::Cuts(player) => Self::Cuts {
                colours: Colour::ALL
                    .into_iter()
                    .filter(|&colour| player.is_none_or(|who| who.may_cut(colour)))
                    .collect(),
                many: question.all_cuts,
            },
            AnswerType::Drawing => Self::Drawing { colours: question.build.colours.clone() },
        }
    }
}
