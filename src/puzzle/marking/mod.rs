//! Code that the kinds of question share for proving an author's stated answer and marking a student's answer.

mod assessment;
mod checker;
mod feedback;
pub mod misconceptions;
mod notation;
mod outcomes;
mod preview;
mod proof;
mod short_answer;
mod simplest_form;
mod suitability;
mod summands;
mod values;
pub mod words;

pub use assessment::Assessment;
pub use checker::{AnswerChecker, JudgeResult, assess_failure, makes_unreadable};
pub use feedback::Feedback;
pub use notation::{read_drawing, read_options, read_value, reads};
pub use outcomes::ExpectedOutcome;
pub use preview::{AnswerForm, Preview};
pub use proof::{Proof, ProofResult, subject_of};
pub use short_answer::assess_short_answer;
pub use simplest_form::is_simplified;
pub use summands::Summands;
pub use values::{ValueQuestion, prove_value};
