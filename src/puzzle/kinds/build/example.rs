//! Candidate drawings that `check --fix` may offer when the model answer to a `build` question is still `?`. The caller
//! marks each candidate before offering it.

use crate::engine::Engine;
use crate::game::{Colour, Outcome};
use crate::lower::Expression;
use crate::position::Graph;
use crate::puzzle::set::BuildTarget;

/// No drawing is offered for a number whose stalk has this many edges or more.
const STALK_LENGTH_LIMIT: u64 = 1000;

/// The simplest drawings that might meet the target. There are none unless the target is an outcome, or a number plus a
/// nimber.
pub fn drawings(target: &BuildTarget, engine: &mut Engine) -> Vec<Expression> {
    use Colour::{Blue, Green, Red};
    let closed_form = match target {
        BuildTarget::Outcome(Outcome::Left) => return vec![stalks(&[&[(Blue, 1)]])],
        BuildTarget::Outcome(Outcome::Right) => return vec![stalks(&[&[(Red, 1)]])],
        BuildTarget::Outcome(Outcome::Next) => return vec![stalks(&[&[(Green, 1)]])],
        // The outcome P means the value zero, which is the default closed form (a number plus ups plus a nimber).
        BuildTarget::Outcome(Outcome::Previous) => Some(Default::default()),
        BuildTarget::Value(value) => {
            engine.value(value).ok().and_then(|value| engine.arena().as_closed_form(value).cloned())
        }
    };
    let Some(closed_form) = closed_form
        .filter(|closed_form| closed_form.ups == 0 && closed_form.number.stalk_length() < STALK_LENGTH_LIMIT)
    else {
        return Vec::new();
    };
    // The stalk of a number with n green edges on top is worth that number plus `*n`.
    let number = closed_form.number.stalk().into_iter().map(|(owner, length)| (owner.colour(), length));
    let runs: Vec<_> = number.chain((closed_form.star > 0).then_some((Green, closed_form.star))).collect();
    // For zero that stalk is empty, which `min-edges` may forbid, so `b + r` and `g + g` are candidates too.
    vec![stalks(&[&runs]), stalks(&[&[(Blue, 1)], &[(Red, 1)]]), stalks(&[&[(Green, 1)], &[(Green, 1)]])]
}

/// A drawing of stalks side by side. Each stalk is given as the colour and length of its runs, from the ground up.
fn stalks(stalks: &[&[(Colour, u64)]]) -> Expression {
    let mut graph = Graph::default();
    stalks.iter().for_each(|runs| graph.add(&Graph::stalk(runs.iter().copied()), false));
    graph.into()
}
