//! The use cases: everything that a front end can ask for.
//!
//! Each takes files as names with bytes, and returns its result as data, most often in a [`Response`].
//! Nothing here opens a file or prints, so the same functions can serve a terminal, an editor or a browser.
//!
//! | To | Call |
//! |---|---|
//! | solve or draw one position | [`eval`], [`moves`], [`explain`], [`draw`] |
//! | check, fix or lay out a puzzle file | [`check()`], [`fix`], [`format()`] |
//! | use a set with a class | [`load_set`], then [`grade()`] or [`sheet()`]; [`export_quiz`], [`export_gradescope`], [`HandInPages`] |
//! | draw and play on a screen | [`lay_out`], [`read_diagram`], [`Game`] |
//! | answer on a screen | [`screen_sheet`], [`preview_answer`], [`mark_answer`], [`answer_file`] |
//! | make puzzles | [`generate()`], [`make_variants`], [`STARTER_FILES`] |
//! | serve an editor | [`editor`] |

mod answering;
mod archive;
mod check;
mod diagram;
pub mod editor;
mod export;
mod generate;
mod grade;
mod play;
mod position;
mod response;
mod set;
mod settings;
mod sheet;
mod solve;
mod source;
mod starter;
#[cfg(test)]
mod tests;

pub use crate::render::pages::{QuizSite, SheetContents};
pub use answering::{answer_file, mark_answer, preview_answer, question_solution, question_view, screen_sheet};
pub use archive::Archive;
pub use check::{CheckFormat, check, check_format, check_status, fix, format, unreadable_file, write_check_reports};
pub use diagram::{lay_out, read_diagram};
pub use export::{Binary, HandInPages, export_gradescope, export_quiz};
pub use generate::{
    PuzzleDescription, Recipients, VariantFolder, generate, make_variants, parse_colours, parse_question,
};
pub use grade::{
    FEEDBACK_FOLDER, Fill, GradeRequest, MarksFormat, REVIEW_FILE, Reports, grade, is_untouched_review, overrides_file,
    parse_column_pair,
};
pub use play::Game;
pub use position::{
    ExplainFormat, PictureFormat, PositionInput, TextOrJson, draw, eval, explain, moves, parse_measure,
    unreadable_input,
};
pub use response::{Message, Response};
pub use set::{LoadedSet, MANIFEST_FILE, ORIGINAL_FILE, SetFiles, Warnings, find_set, load_set, variant_files};
pub use settings::Settings;
pub use sheet::{SheetFormat, SheetKind, sheet, sheet_for_each_student};
pub use solve::{Error, Solution, solve};
pub use source::{decode, parse_encoding, source, text_in_any_encoding};
pub use starter::STARTER_FILES;

// These types from lower layers appear in requests and results.
pub use crate::game::{Colour, Outcome, Rules};
pub use crate::generate::{DrawingShape, WantedQuestion};
pub use crate::grade::AttemptPolicy;
pub use crate::ide::Fixes;
pub use crate::import::sites::gradescope::METADATA_FILE as GRADESCOPE_METADATA_FILE;
pub use crate::import::{
    AnswerSource, DateOrder, NamedBytes, TextEncoding, Timestamp, WrittenAnswer, is_hidden_or_temporary,
};
pub use crate::puzzle::AnswerForm;
pub use crate::render::checked::CheckReport;
pub use crate::render::diagnostic::draw as draw_diagnostic;
pub use crate::render::marks::review::Decision;
pub use crate::render::picture::Diagram;
pub use crate::value::{Measure, Notation};
