//! Reads the files that students hand in, and works out whose each one is.

mod answer_file;
mod attempts;
mod decoration;
mod download;
mod hand_in;
mod owners;
mod submitted;

pub use answer_file::{AnswerFile, CODES_LABEL, codes_on, is_multiline};
pub use attempts::add_attempts;
pub use decoration::without_emphasis;
pub use download::recognise_download;
pub use hand_in::{WrittenAnswer, write_answer_file};
pub use submitted::SubmittedFile;
