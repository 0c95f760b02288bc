//! The ways to value a position or find its winner, apart from the reduction of a drawing in normal play.

mod childish;
mod cut_list;
mod form;
mod infinite;
mod misere;
mod normal;
mod simplest_form;
mod sum;
mod weight;

pub use cut_list::{CutList, PartOptions};
pub use misere::misere_heaps_left;
pub use sum::Sum;
pub use weight::is_garden;

use super::step::{RULES_ID, Rule, Step};
use super::writer::Writer;
use crate::game::Rules;
use crate::i18n::{Language, message};

/// The step that states the rules, for when they are not the normal ones.
pub fn rules_step(rules: Rules) -> Step {
    Step::new(rules)
}

impl Rule for Rules {
    fn id(&self) -> &'static str {
        RULES_ID
    }

    fn title(&self, language: Language) -> String {
        message!(language, "step-title-rules")
    }

    fn write(&self, out: &mut Writer) {
        out.say(self.statement(out.language));
    }
}
