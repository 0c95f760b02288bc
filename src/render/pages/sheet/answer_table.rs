//! The key that has only the answers: tables with a row for each student's variant, and a column for each question.

use super::puzzle::answer_in_notation;
use super::{questions_by_puzzle, title_of};
use crate::i18n::{Language, message};
use crate::puzzle::{AnswerType, VerifiedSet};
use crate::render::pages::prose::Prose;
use crate::render::pages::wording;
use crate::render::template::markup;
use crate::support::BudgetLimits;
use crate::value::Notation;
use askama::Template;

/// About this many characters fit across a page, beside the students' names.
const TABLE_CHARS: usize = 66;
/// A longer answer or name goes on to another line of its cell.
const MOST_CELL_CHARS: usize = 26;
/// The gap between columns, in characters.
const GAP_CHARS: usize = 2;

pub struct AnswerTables {
    title: String,
    language: Language,
    /// The questions whose answer is the same on every sheet.
    common: Vec<CommonAnswer>,
    /// The other questions, as many to a table as fit across a page.
    tables: Vec<Vec<Column>>,
    students: Vec<String>,
}

struct CommonAnswer {
    /// The puzzle's number and heading. It is empty for the puzzle's later questions.
    puzzle: String,
    id: String,
    points: String,
    answer: Prose,
}

/// One question, with its answer on each student's sheet.
struct Column {
    /// The number of the puzzle.
    number: usize,
    /// The question's id within its puzzle, such as `nim`.
    name: String,
    answers: Vec<Prose>,
}

impl Column {
    /// The width in characters.
    fn width(&self) -> usize {
        self.answers
            .iter()
            .map(Prose::length)
            .chain([self.name.chars().count()])
            .max()
            .unwrap_or(0)
            .min(MOST_CELL_CHARS)
            + GAP_CHARS
    }
}

impl AnswerTables {
    /// `sets` holds the variant of each of `students`, or one set and no student. It must not be empty.
    pub fn new(sets: &[&VerifiedSet], students: Vec<String>, notation: Notation, budget_limits: &BudgetLimits) -> Self {
        let (first, language) = (sets[0], sets[0].set.language);
        let (mut common, mut tables) = (Vec::new(), Vec::<Vec<Column>>::new());
        for (number, group) in (1..).zip(questions_by_puzzle(first)) {
            let mut heading = format!("{number}. {}", first.question(group[0]).0.heading());
            for index in group {
                let (asked, answer) = (&first.scored_questions()[index], |set: &&VerifiedSet| {
                    short_answer(set, index, notation, budget_limits)
                });
                let is_same = |set: &&VerifiedSet| {
                    set.scored_questions()[index].stated == asked.stated
                        && set.question(index).0.target_text == first.question(index).0.target_text
                };
                if sets.iter().all(is_same) {
                    let (puzzle, points) = (std::mem::take(&mut heading), wording::decimal(asked.points, language));
                    let answer = match first.answer_in_words(index) {
                        Some(words) => Prose::with_backticks(&words),
                        None if asked.kind.answer == AnswerType::Essay => Prose::with_maths(&asked.stated),
                        None => answer_in_notation(first, index, notation, budget_limits),
                    };
                    common.push(CommonAnswer { puzzle, id: asked.id.clone(), points, answer });
                    continue;
                }
                let name = asked.id[asked.puzzle_name.len() + 1..].to_owned();
                let column = Column { number, name, answers: sets.iter().map(answer).collect() };
                match tables.last_mut() {
                    Some(table) if table.iter().chain([&column]).map(Column::width).sum::<usize>() <= TABLE_CHARS => {
                        table.push(column)
                    }
                    _ => tables.push(vec![column]),
                }
            }
        }
        Self {
            title: message!(language, "sheet-answers-title", title = title_of(first)),
            language,
            common,
            tables,
            students,
        }
    }

    pub fn html(&self) -> String {
        #[derive(Template)]
        #[template(path = "answers.html", config = "src/render/askama.toml")]
        struct AnswersPage<'a> {
            title: &'a str,
            language: Language,
            key: &'a AnswerTables,
        }
        markup(AnswersPage { title: &self.title, language: self.language, key: self }).0
    }

    pub fn latex(&self) -> String {
        #[derive(Template)]
        #[template(path = "answers.tex", config = "src/render/askama.toml", syntax = "latex")]
        struct AnswersLatex<'a> {
            babel: Option<String>,
            language: Language,
            key: &'a AnswerTables,
        }
        markup(AnswersLatex { babel: super::latex::babel(self.language), language: self.language, key: self }).0
    }
}

/// An answer for a cell of a table. A working is given by its result, and a drawing has its target in brackets.
fn short_answer(set: &VerifiedSet, index: usize, notation: Notation, budget_limits: &BudgetLimits) -> Prose {
    let (asked, language) = (&set.scored_questions()[index], set.set.language);
    match asked.kind.answer {
        AnswerType::Cuts(_) if !asked.stated.contains(|c: char| c.is_ascii_digit()) => {
            Prose::code(&message!(language, "sheet-no-cut"))
        }
        AnswerType::Working => {
            let working = set.answer_in(notation, index, budget_limits).unwrap_or_else(|| asked.stated.clone());
            Prose::code(working.rsplit('=').next().unwrap_or_default().trim())
        }
        AnswerType::Drawing if !set.question(index).1.build.is_added => {
            Prose::code(&format!("{} ({})", asked.stated, set.question(index).0.target_text))
        }
        _ => answer_in_notation(set, index, notation, budget_limits),
    }
}
