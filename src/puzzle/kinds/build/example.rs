//! Candidate drawings that `check --fix` may offer when the model answer to a `build` question is still `?`. The caller
//! marks each candidate before offering it.

use crate::engine::Engine;
use crate::game::{Colour, Outcome};
use crate::lower::Expression;
use crate::position::Graph;
use crate::puzzle::set::BuildTarget;

/// The simplest drawings that might meet the target. There are none unless the target is an outcome, or a number plus a
/// nimber.
pub fn drawings(target: &BuildTarget, engine: &mut Engine) -> Vec<Expression> {
    use Colour::{Blue, Green, Red};
    let simple = match target {
        BuildTarget::Outcome(Outcome::Left) => return vec![stalks(&[&[(Blue, 1)]])],
        BuildTarget::Outcome(Outcome::Right) => return vec![stalks(&[&[(Red, 1)]])],
        BuildTarget::Outcome(Outcome::Next) => return vec![stalks(&[&[(Green, 1)]])],
        BuildTarget::Outcome(Outcome::Previous) => Some(Default::default()),
        BuildTarget::Value(value) => {
            engine.value(value).ok().and_then(|value| engine.arena().as_closed_form(value).cloned())
        }
    };
    let Some(simple) = simple.filter(|simple| simple.ups == 0 && simple.number.stalk_length() < 1000) else {
        return Vec::new();
    };
    let number = simple.number.stalk().into_iter().map(|(owner, length)| (owner.colour(), length));
    let runs: Vec<_> = number.chain((simple.star > 0).then_some((Green, simple.star))).collect();
    vec![stalks(&[&runs]), stalks(&[&[(Blue, 1)], &[(Red, 1)]]), stalks(&[&[(Green, 1)], &[(Green, 1)]])]
}

/// A drawing of stalks side by side. Each stalk is given as the colour and length of its runs, from the ground up.
fn stalks(stalks: &[&[(Colour, u64)]]) -> Expression {
    let mut graph = Graph::default();
    stalks.iter().for_each(|runs| graph.add(&Graph::stalk(runs.iter().copied()), false));
    graph.into()
}
