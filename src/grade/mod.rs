//! From attempts to a marked class: who is who, which attempt counts, overrides and statistics.

mod answer_key;
mod attempts;
mod changes;
mod class;
mod mangled;
mod marking;
mod overrides;
mod papers;
mod people;
mod roster;
mod run;
mod statistics;

pub use attempts::Policy;
pub use changes::{Change, Earlier, Score};
pub use class::{Class, Mark, Standing, Student};
pub use mangled::looks_like_date;
pub use papers::{Edition, Papers};
pub use run::{Rules, grade};
pub use statistics::{Doubtful, Statistics, VERDICTS};
