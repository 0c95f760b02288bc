//! Builds a worksheet or its answer key, and renders it as HTML.
//!
//! The answers are stored only in a key, so a template cannot leak them onto a worksheet.

mod latex;

use super::figure::{LegendEntry, PageFigure};
use super::prose::Prose;
use super::solution::{IllustratedSolution, Panel};
use super::{html, wording};
use crate::diagnostics::{Code, Diagnostic};
use crate::game::{Colour, Rules};
use crate::i18n::{Language, message};
use crate::lower::Expression;
use crate::position::Graph;
use crate::puzzle::{AnswerType, Puzzle, VerifiedSet};
use crate::render::picture::Annotations;
use crate::render::template::markup;
use crate::support::{BudgetLimits, limits};
use crate::value::Notation;
use askama::Template;
use rayon::prelude::*;

/// The content of a worksheet or an answer key, ready to be rendered as HTML or LaTeX.
pub struct Sheet {
    /// The student whose variant this is. If `None`, a worksheet has a blank line for a name.
    pub student: Option<String>,
    title: String,
    /// The opening paragraph, which gives the rules of the game and the total points.
    summary: String,
    language: Language,
    /// Whether this is the answer key.
    is_key: bool,
    legend: Vec<LegendEntry>,
    puzzles: Vec<SheetPuzzle>,
    /// The instructions for typing answers. Empty in a key.
    typing_instructions: Vec<Prose>,
}

/// One puzzle as the sheet shows it.
struct SheetPuzzle {
    heading: String,
    prompt: Option<Prose>,
    figures: Vec<PageFigure>,
    questions: Vec<SheetQuestion>,
    /// The worked solution. Empty except in a key.
    solution: Vec<Panel>,
}

/// One question as the sheet shows it.
struct SheetQuestion {
    id: String,
    points: String,
    wording: Prose,
    space: AnswerSpace,
}

/// What is printed below a question.
enum AnswerSpace {
    /// This many blank lines to write on.
    Lines(usize),
    /// An empty area with a ground line, for a drawing.
    Canvas,
    /// In a key, the answer and the picture of a model drawing, if there is one.
    Answered(Prose, Vec<PageFigure>),
}

impl Sheet {
    /// Builds the worksheet for a set, or its key if `is_key`. Fails if a position is too large to draw or write out.
    pub fn new(
        verified: &VerifiedSet,
        is_key: bool,
        notation: Notation,
        budget_limits: &BudgetLimits,
    ) -> Result<Self, Diagnostic> {
        let (language, asked) = (verified.set.language, verified.scored_questions());
        let indices: Vec<usize> = (0..asked.len()).collect();
        // Each group holds the indices of one puzzle's scored questions.
        let groups: Vec<&[usize]> = indices.chunk_by(|&a, &b| asked[a].puzzle_name == asked[b].puzzle_name).collect();
        let puzzles = || groups.iter().map(|group| verified.question(group[0]).0);
        let is_too_large = |group: &&&[usize]| {
            let needs_numbers = group.iter().any(|&index| verified.question(index).1.uses_edge_numbers());
            graphs(verified.question(group[0]).0).any(|graph| !can_be_shown(graph, needs_numbers))
        };
        if let Some(group) = groups.iter().find(is_too_large) {
            let message = format!(
                "the puzzle `{}` is too large to draw, or to write out, on a sheet",
                asked[group[0]].puzzle_name
            );
            let help = format!("keep it to {} edges, or give its questions `points = 0`", limits::PICTURE_EDGES);
            return Err(Diagnostic::new(Code::Limit, message, help));
        }
        let first_rules = puzzles().next().map_or(verified.set.rules, |puzzle| puzzle.rules);
        let common_rules = Some(first_rules).filter(|&rules| puzzles().all(|puzzle| puzzle.rules == rules));
        let rules =
            common_rules.map_or_else(|| message!(language, "sheet-mixed-rules"), |rules| rules.statement(language));
        let builder = SheetBuilder {
            verified,
            is_key,
            has_mixed_rules: common_rules.is_none(),
            language,
            notation,
            budget_limits,
        };
        let answer_types: Vec<AnswerType> = asked.iter().map(|asked| asked.kind.answer).collect();
        let may_be_built = |index: usize, colour| {
            answer_types[index] == AnswerType::Drawing
                && verified.question(index).1.build.colours.contains(&colour)
                && !(colour == Colour::Green && verified.takes_infinite(index))
        };
        let is_used = |colour: Colour| {
            puzzles().flat_map(graphs).any(|graph| graph.has_colour(colour))
                || indices.iter().any(|&index| may_be_built(index, colour))
        };
        let title =
            verified.set.title.as_deref().unwrap_or("Hackenbush").split_whitespace().collect::<Vec<_>>().join(" ");
        let total = wording::points(verified.total(), language);
        Ok(Self {
            student: None,
            title: if is_key { message!(language, "sheet-key-title", title) } else { title },
            summary: message!(language, "sheet-rules", rules, total),
            language,
            is_key,
            legend: LegendEntry::list(is_used, language),
            puzzles: groups.par_iter().enumerate().map(|(index, group)| builder.puzzle(index + 1, group)).collect(),
            typing_instructions: if is_key { Vec::new() } else { wording::typing_instructions(verified) },
        })
    }

    /// Renders the sheets as one web page, in which each begins a printed page. `sheets` must not be empty.
    pub fn html(sheets: &[Self]) -> String {
        #[derive(Template)]
        #[template(path = "sheet.html", config = "src/render/askama.toml")]
        struct SheetPage<'a> {
            title: &'a str,
            language: Language,
            sheets: &'a [Sheet],
        }
        markup(SheetPage { title: &sheets[0].title, language: sheets[0].language, sheets }).0
    }
}

/// The graphs that a puzzle shows: its position and its `versus`.
fn graphs(puzzle: &Puzzle) -> impl Iterator<Item = &Graph> {
    puzzle.subject.iter().chain(&puzzle.versus).map(|given| &given.graph)
}

/// Whether a position can be drawn, or else written as notation. The notation may list the edges in a different order,
/// so if `needs_numbers`, it must also preserve the edge numbers.
fn can_be_shown(graph: &Graph, needs_numbers: bool) -> bool {
    let keeps_numbers = |text: &str| VerifiedSet::drawing(text, false).is_some_and(|read| read.graph == *graph);
    graph.edge_count() <= limits::PICTURE_EDGES
        || graph.notation().is_some_and(|text| !needs_numbers || keeps_numbers(&text))
}

/// Builds the puzzles of one sheet. Its methods identify a question by its index in [`VerifiedSet::scored_questions`].
struct SheetBuilder<'a> {
    verified: &'a VerifiedSet,
    is_key: bool,
    /// Whether the puzzles differ in their rules, so that any but the normal rules are stated with the puzzle.
    has_mixed_rules: bool,
    language: Language,
    notation: Notation,
    budget_limits: &'a BudgetLimits,
}

impl SheetBuilder<'_> {
    /// Builds the puzzle that has the questions in `group`. `number` is shown in its heading.
    fn puzzle(&self, number: usize, group: &[usize]) -> SheetPuzzle {
        let puzzle = self.verified.question(group[0]).0;
        // Edge numbers are shown only if an answer or a worked solution refers to them.
        let numbers = self.is_key || group.iter().any(|&index| self.verified.question(index).1.uses_edge_numbers());
        SheetPuzzle {
            heading: format!("{number}. {}", puzzle.name),
            prompt: wording::prompt(puzzle, self.has_mixed_rules && puzzle.rules != Rules::Normal, self.language),
            figures: PageFigure::givens(puzzle, numbers, self.language, self.budget_limits),
            questions: group.iter().map(|&index| self.question(index)).collect(),
            solution: match &puzzle.subject {
                Some(subject) if self.is_key => self.solution(puzzle, subject),
                _ => Vec::new(),
            },
        }
    }

    fn question(&self, index: usize) -> SheetQuestion {
        let (puzzle, question) = self.verified.question(index);
        SheetQuestion {
            id: question.id.clone(),
            points: wording::points(question.points, self.language),
            wording: wording::question_text(puzzle, question, self.language),
            space: match question.kind.answer {
                _ if self.is_key => self.answer(index),
                AnswerType::Drawing => AnswerSpace::Canvas,
                AnswerType::Working | AnswerType::Essay => AnswerSpace::Lines(4),
                _ => AnswerSpace::Lines(1),
            },
        }
    }

    /// The answer to a question, as the key shows it.
    fn answer(&self, index: usize) -> AnswerSpace {
        let (language, asked) = (self.language, &self.verified.scored_questions()[index]);
        let stated = match asked.kind.answer {
            AnswerType::Essay => Prose::with_maths(&asked.stated),
            answer_type if answer_type.is_cuts() && asked.stated == "none" => {
                Prose::code(&message!(language, "sheet-no-cut"))
            }
            _ => Prose::code(&asked.stated.lines().map(str::trim).collect::<Vec<_>>().join("\n")),
        };
        let label = match asked.kind.answer {
            AnswerType::Drawing | AnswerType::Working | AnswerType::Essay => message!(language, "sheet-model-answer"),
            _ if self.verified.question(index).1.best_cuts => message!(language, "sheet-best-cuts"),
            answer_type if answer_type.is_cuts() => message!(language, "sheet-winning-cuts"),
            _ => message!(language, "sheet-answer"),
        };
        let model =
            asked.model.as_ref().map(|model| PageFigure::of_drawing(model, &[], &Annotations::default(), language));
        AnswerSpace::Answered(Prose::with_backticks(&label).followed_by(stated), model.into_iter().collect())
    }

    /// The worked solution of a position, or one panel that says that its value could not be found.
    fn solution(&self, puzzle: &Puzzle, subject: &Expression) -> Vec<Panel> {
        let (language, notation, graph) = (self.language, self.notation, &subject.graph);
        match puzzle.engine(self.budget_limits).explain(subject, &puzzle.topics()) {
            Ok(trace) => IllustratedSolution { graph, pins: &puzzle.pins, trace: &trace, language, notation }.panels(),
            // An answer such as an outcome can be proved where the value is out of reach.
            Err(_) => vec![Panel {
                heading: message!(language, "sheet-undecided-title"),
                figures: Vec::new(),
                text: Prose::with_backticks(&message!(language, "sheet-undecided")),
                monospace_lines: Vec::new(),
            }],
        }
    }
}
