//! What is particular to each course site. Each site has one file here, which describes it with a [`Site`].

mod blackboard;
mod brightspace;
mod canvas;
mod google_forms;
pub mod gradescope;
mod microsoft_forms;
mod moodle;
mod qualtrics;

use super::formats::{TableRow, html};
use super::header::{ColumnRole, Header};
use super::problem::Problem;
use super::submissions::Progress;
use super::time::Timestamp;
use crate::puzzle::Points;
use std::borrow::Cow;

/// One line for each site. The first that recognises a table or a download is taken.
pub const SITES: &[&Site] = &[
    &moodle::SITE,
    &blackboard::SITE,
    &brightspace::SITE,
    &canvas::SITE,
    &qualtrics::SITE,
    &microsoft_forms::SITE,
    &google_forms::SITE,
];

/// How to read one site's downloads. A site starts from [`NO_SITE`], and replaces what differs.
pub struct Site {
    /// The site's titles for columns, in lower case and with only letters and digits. Any table may use them.
    pub titles: &'static [(ColumnRole, &'static str)],
    /// Whether the site wrote the table with this header.
    pub wrote_table: fn(&Header) -> bool,
    /// Corrects the roles of the columns whose titles mean something else on this site.
    pub adjust_roles: fn(&mut Header),
    /// If the table is one of the site's downloads that hold no answers, says what it is and what to download instead.
    pub wrong_download: fn(&Header) -> Option<(&'static str, &'static str)>,
    /// If a row is not a real student's, such as a teacher's preview, gives the reason for skipping it.
    pub skip_row: fn(&Header, &TableRow) -> Option<&'static str>,
    /// Says how far the attempt in a row got, if the site has its own way to show that.
    pub progress: fn(&Header, &TableRow) -> Option<Progress>,
    /// Turns a cell into the answer that the student typed.
    pub read_answer: for<'a> fn(AnswerCell<'a>) -> CellAnswer<'a>,
    /// Splits a cell that holds the answers to several questions. `None` for an ordinary cell.
    pub split_parts: fn(&str) -> Option<Vec<&str>>,
    /// Whether a question may have several columns, of which each student fills one.
    pub has_question_groups: bool,
    /// Whether the same question number may stand for different questions in different students' rows.
    pub shuffles_questions: bool,
    /// Whether a long table has a row for every question of every attempt, so that a repeat starts a whole new attempt.
    pub lists_whole_attempts: bool,
    /// The columns of marks in the site's gradebook, from its header and one of the rows below it.
    pub grade_columns: fn(&Header, &TableRow) -> Vec<GradeColumn>,
    /// How the site names the files that students hand in, if it has assignments.
    pub downloads: Option<Downloads>,
}

/// How to read a table that no known site wrote.
pub const NO_SITE: Site = Site {
    titles: &[],
    wrote_table: |_| false,
    adjust_roles: |_| {},
    wrong_download: |_| None,
    skip_row: |_, _| None,
    progress: |_, _| None,
    read_answer: |cell| CellAnswer::plain(cell.text),
    split_parts: |_| None,
    has_question_groups: false,
    shuffles_questions: false,
    lists_whole_attempts: false,
    grade_columns: |_, _| Vec::new(),
    downloads: None,
};

/// How a site names the files in the download of an assignment.
pub struct Downloads {
    /// `None` if the site does not name a student's file like this.
    pub read_path: fn(&str) -> Option<SitePath>,
    /// Whether no person would name a file like this. Otherwise, every file of answers must fit the pattern.
    pub is_unmistakable: bool,
    /// Whether the names make sense together as one download. It may also correct them in the light of each other.
    pub check: fn(&mut [&mut SitePath]) -> bool,
    /// Whether the site itself added the file with this path, as it may add an index.
    pub is_own_file: fn(&str) -> bool,
    /// If the file is a receipt, takes the student's details from its text, and returns what the student typed.
    pub read_receipt: fn(&mut SitePath, &str) -> Option<String>,
}

impl Downloads {
    /// For a site whose names cannot be mistaken, and which adds no files of its own.
    const fn named_by(read_path: fn(&str) -> Option<SitePath>) -> Self {
        Self { read_path, is_unmistakable: true, check: |_| true, is_own_file: |_| false, read_receipt: |_, _| None }
    }
}

/// What a course site wrote about a student in the path of their file. What it did not write is empty.
#[derive(Clone, Default)]
pub struct SitePath {
    pub name: String,
    pub username: String,
    pub canvas_id: String,
    /// A code that tells students apart within one assignment.
    pub participant: String,
    /// The site's number for this file.
    pub file_id: String,
    pub time: Option<Timestamp>,
    pub late: bool,
    /// Whether the site wrote the file as a record of the attempt.
    pub is_receipt: bool,
}

/// A cell that holds an answer, with its surroundings.
#[derive(Clone, Copy)]
pub struct AnswerCell<'a> {
    pub text: &'a str,
    pub header: &'a Header,
    pub row: &'a TableRow<'a>,
    /// Whether `text` is one part of a cell that holds several answers.
    pub is_part: bool,
    /// Whether the table was downloaded as HTML.
    pub is_web_page: bool,
}

/// What a cell says that the student answered.
pub enum CellAnswer<'a> {
    Typed(Cow<'a, str>, Option<Problem>),
    /// One of the choices that the student ticked, or one of the blanks that they filled. It has a row of its own.
    Piece(Cow<'a, str>),
    /// A choice that the student did not tick.
    NotChosen,
}

impl<'a> CellAnswer<'a> {
    /// The cell's text, without its tags if it is plainly HTML.
    #[inline]
    fn plain(text: &'a str) -> Self {
        Self::Typed(if text.starts_with('<') && html::is_html(text) { without_tags(text) } else { text.into() }, None)
    }
}

/// The text of a cell from a site that writes HTML for some kinds of question. `G<H` has no tag, and stays as it is.
fn from_possible_html(text: &str) -> Cow<'_, str> {
    let has_markup =
        ["</", "<br", "<img ", "&lt;", "&gt;", "&amp;", "&nbsp;", "&#"].iter().any(|sign| text.contains(sign));
    if has_markup { without_tags(text) } else { text.into() }
}

fn without_tags(text: &str) -> Cow<'_, str> {
    html::to_text(text).trim().to_owned().into()
}

/// A column of marks that exists in a course's gradebook.
#[derive(Clone)]
pub struct GradeColumn {
    /// The column's whole title, such as `Week 3 (1234)`.
    pub title: String,
    /// The assignment's name, such as `Week 3`.
    pub name: String,
    pub max: Option<Points>,
}

/// The site that wrote a table, or else [`NO_SITE`].
pub fn of_table(header: &Header) -> &'static Site {
    SITES.iter().copied().find(|site| (site.wrote_table)(header)).unwrap_or(&NO_SITE)
}

/// The last part of a path.
fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// Reads a maximum as a gradebook writes it, such as `7.00` or `7,00`.
fn parse_max(text: &str) -> Option<Points> {
    Points::parse(&text.replace(',', "."))
}
