//! Builds a worksheet or its answer key, and renders it as HTML.
//!
//! The answers are stored only in a key, so a template cannot leak them onto a worksheet.

mod answer_table;
mod full_rules;
mod latex;
mod puzzle;
mod quiz;
mod screen;

pub use answer_table::AnswerTables;
pub use quiz::{Quiz, QuizSite};
pub use screen::ScreenSheet;

use super::figure::LegendEntry;
use super::prose::Prose;
use super::{html, wording};
use crate::diagnostics::{Code, Diagnostic};
use crate::game::{Colour, Rules};
use crate::i18n::{Language, message};
use crate::position::Graph;
use crate::puzzle::{AnswerType, Puzzle, VerifiedSet};
use crate::render::template::markup;
use crate::support::{BudgetLimits, limits};
use crate::value::Notation;
use askama::Template;
use full_rules::FullRules;
use puzzle::{AnswerSpace, PuzzleBuilder, SheetPuzzle};
use rayon::prelude::*;

/// What a sheet holds besides its puzzles.
#[derive(Clone, Copy, Default)]
pub struct SheetContents {
    /// Whether it is the key, with the answers and the worked solutions.
    pub is_key: bool,
    /// Whether it gives the rules in full, with an example.
    pub has_full_rules: bool,
    pub omits_hints: bool,
}

/// The content of a worksheet or an answer key, ready to be rendered as HTML or LaTeX.
pub struct Sheet {
    /// The student whose variant this is. If `None`, a worksheet has a blank line for a name.
    pub student: Option<String>,
    pub title: String,
    introduction: Option<Prose>,
    /// The paragraph that gives the total points, and the rules of the game in brief unless they are given in full.
    summary: String,
    full_rules: Option<FullRules>,
    language: Language,
    is_key: bool,
    legend: Vec<LegendEntry>,
    /// The puzzles, one or two to a row.
    rows: Vec<Vec<SheetPuzzle>>,
    /// The instructions for typing answers. Empty in a key.
    typing_instructions: Vec<Prose>,
}

impl Sheet {
    /// Builds the worksheet for a set, or its key. Fails if a position is too large to draw or write out.
    pub fn new(
        verified: &VerifiedSet,
        contents: SheetContents,
        notation: Notation,
        budget_limits: &BudgetLimits,
    ) -> Result<Self, Diagnostic> {
        let (language, asked) = (verified.set.language, verified.scored_questions());
        let (groups, is_key) = (questions_by_puzzle(verified), contents.is_key);
        let puzzles = || groups.iter().map(|group| verified.question(group[0]).0);
        let is_too_large = |group: &&Vec<usize>| {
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
        let builder = PuzzleBuilder {
            verified,
            is_key,
            shows_hints: !is_key && !contents.omits_hints,
            has_mixed_rules: common_rules.is_none(),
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
                || (0..asked.len()).any(|index| may_be_built(index, colour))
        };
        let (title, total) = (title_of(verified), wording::points(verified.total(), language));
        let rules_in_use =
            Vec::from_iter(Rules::ALL.into_iter().filter(|&rules| puzzles().any(|puzzle| puzzle.rules == rules)));
        Ok(Self {
            student: None,
            title: if is_key { message!(language, "sheet-key-title", title) } else { title },
            introduction: verified.set.introduction.as_deref().filter(|_| !is_key).map(Prose::with_maths),
            summary: match contents.has_full_rules {
                true => message!(language, "sheet-total", total),
                false if puzzles().all(|puzzle| puzzle.game_text.is_some()) => message!(language, "sheet-total", total),
                false => message!(language, "sheet-rules", rules, total),
            },
            full_rules: contents
                .has_full_rules
                .then(|| FullRules::new(&rules_in_use, Colour::ALL.map(is_used), language)),
            language,
            is_key,
            legend: LegendEntry::list(is_used, language),
            rows: in_rows(
                groups.par_iter().enumerate().map(|(index, group)| builder.puzzle(index + 1, group)).collect(),
            ),
            typing_instructions: if is_key {
                Vec::new()
            } else {
                wording::typing_instructions(verified, &groups.concat())
            },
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

/// The indices of each puzzle's scored questions.
fn questions_by_puzzle(verified: &VerifiedSet) -> Vec<Vec<usize>> {
    let asked = verified.scored_questions();
    let indices: Vec<usize> = (0..asked.len()).collect();
    indices.chunk_by(|&a, &b| asked[a].puzzle_name == asked[b].puzzle_name).map(Vec::from).collect()
}

/// The set's title on one line.
fn title_of(verified: &VerifiedSet) -> String {
    verified.set.title.as_deref().unwrap_or("Hackenbush").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Puts each two small puzzles that follow one another in a row, and every other puzzle in a row of its own.
fn in_rows(puzzles: Vec<SheetPuzzle>) -> Vec<Vec<SheetPuzzle>> {
    let mut rows: Vec<Vec<SheetPuzzle>> = Vec::new();
    for puzzle in puzzles {
        match rows.last_mut() {
            Some(row) if row.len() == 1 && row[0].is_small && puzzle.is_small => row.push(puzzle),
            _ => rows.push(vec![puzzle]),
        }
    }
    rows
}
