//! Cheap proofs that no drawing can meet a `build` target within its options.

use super::BuildTask;
use crate::engine::Engine;
use crate::game::{Colour, Outcome, Player, Rules};
use crate::puzzle::build_rules::BuildShape;
use crate::puzzle::set::BuildTarget;
use crate::value::GameId;

/// A reason why no drawing can meet the target under the rules. `None` proves nothing: the target may still be out of
/// reach.
pub fn why_unreachable(task: BuildTask, engine: &mut Engine) -> Option<String> {
    let (target, rules) = (task.target, task.conditions);
    let max_edges = rules.max_edges.unwrap_or(u64::MAX);
    // Each cycle needs an edge of its own.
    if rules.min_edges.max(rules.min_cycles) > max_edges {
        return Some("`max-edges` is too small for the other options".into());
    }
    if rules.min_cycles > 0 && rules.shape <= BuildShape::Tree {
        return Some("a stalk or a tree has no cycle".into());
    }
    if rules.forbidden_shape.is_some_and(|forbidden| rules.shape <= forbidden) {
        return Some("`not-shape` forbids all that `shape` allows".into());
    }
    if rules.required_colours.iter().any(|colour| !rules.colours.contains(colour)) {
        return Some("`use` names a colour that `colors` does not allow".into());
    }
    // The other reasons are theorems about one drawing under the normal rules.
    if task.rules != Rules::Normal || task.beside.is_some() {
        return None;
    }
    let (value, outcome) = match target {
        BuildTarget::Outcome(outcome) => (None, *outcome),
        BuildTarget::Value(expression) => {
            let value = engine.value(expression).ok()?;
            (Some(value), engine.arena().compare(value, GameId::ZERO).ok()?)
        }
    };
    let allows = |colour| rules.colours.contains(&colour);
    let arena = engine.arena();
    if !allows(Colour::Green) && (outcome == Outcome::Next || value.is_some_and(|value| !arena.is_number(value))) {
        return Some("without green, every drawing is worth a number".into());
    }
    // Only the outcomes L and R differ from their negatives, and no nimber has those outcomes.
    if rules.colours == [Colour::Green]
        && (outcome != outcome.negated() || value.is_some_and(|value| arena.as_nimber(value).is_none()))
    {
        return Some("with only green, every drawing is worth a nimber".into());
    }
    // A player who wins whoever starts must have an edge of their own colour.
    let favoured = Player::BOTH.into_iter().find(|&player| outcome.wins_first(player) && outcome.wins_second(player));
    if let Some(colour) = favoured.map(Player::colour).filter(|&colour| !allows(colour)) {
        return Some(format!("that needs an edge written `{}`", colour.letter()));
    }
    let value = value?;
    if !arena.split(value).ok()?.is_some_and(|(_, rest)| arena.is_all_small(rest)) {
        return Some("every drawing is worth a number plus an all-small value, and this is not one".into());
    }
    // A value whose canonical form can last n moves needs at least n edges.
    let closed_form = arena.as_closed_form(value)?;
    let edges_needed =
        closed_form.number.stalk_length().saturating_add(if closed_form.ups == 0 { closed_form.star } else { 1 });
    (edges_needed > max_edges).then(|| format!("that value needs at least {edges_needed} edges"))
}
