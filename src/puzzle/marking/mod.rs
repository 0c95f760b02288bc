//! What the kinds of question share, to prove an author's answer and to mark a student's.

mod assessment;
mod checker;
mod claims;
mod feedback;
mod finished;
pub mod misconceptions;
mod notation;
mod proof;
mod values;
mod winners;
pub mod words;

pub use assessment::Assessment;
pub use checker::{AnswerChecker, Judged, assess_failure, makes_unreadable};
pub use claims::assess_short_answer;
pub use feedback::Feedback;
pub use finished::is_finished;
pub use notation::{read_drawing, read_value, reads};
pub use proof::{Proof, Proved};
pub use values::{ValueQuestion, prove_value};
pub use winners::ExpectedOutcome;
