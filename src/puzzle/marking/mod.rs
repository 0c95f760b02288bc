//! TODO

mod chain;
mod claims;
pub mod example;
mod feedback;
mod finished;
mod method;
pub mod misconceptions;
pub mod reach;
pub mod words;

pub use chain::Chains;
pub use claims::assess_short_answer;
pub use feedback::Feedback;
pub use finished::is_finished;
pub use method::Scheme;
