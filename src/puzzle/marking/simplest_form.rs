//! Decides whether a value is written in its simplest form, whatever notation is used for its parts.
//!
//! An atom is a term that is not itself a sum or a negative. A closed form is a number plus ups plus a nimber.

use crate::engine::Engine;
use crate::game::Player;
use crate::lower::{Expression, Term};
use crate::support::BudgetResult;
use crate::value::{GameId, Options};
use rustc_hash::FxHashSet;

/// Whether the expression is fully simplified: `1/2 + *` is, but `1/4 + 1/4` and `{0|1}` are not.
///
/// A simplified sum has at most one number, one group of ups, one nimber and one other term, and no zero beside another
/// term. Each form in braces must be canonical, and a form at the top level must not equal a number or a nimber.
pub fn is_simplified(engine: &mut Engine, expression: &Expression) -> BudgetResult<bool> {
    if expression.is_infinite() {
        return Ok(is_normal_form(expression));
    }
    let shared = engine.binding_values(expression)?;
    let mut checker = SimplestFormChecker { engine, shared, shared_is_simplified: Vec::new() };
    for term in &expression.shared {
        let is_simplified = checker.is_simplified_sum(std::slice::from_ref(term), false)?;
        checker.shared_is_simplified.push(is_simplified);
    }
    Ok(expression.graph.runs.is_empty() && checker.is_simplified_sum(&expression.terms, true)?)
}

/// Whether the expression is a sum in which one term is a game in braces. With `or_switch`, a term such as `±2` counts
/// too.
pub fn adds_to_braces(expression: &Expression, or_switch: bool) -> bool {
    let mut atoms = Vec::new();
    expression.terms.iter().for_each(|term| flatten(term, &mut atoms));
    atoms.len() > 1
        && atoms.iter().any(|atom| matches!(atom, Term::Form(_)) || or_switch && matches!(atom, Term::Switch(_)))
}

/// Whether an infinite number has one term for each power of ω, and none that is zero.
fn is_normal_form(number: &Expression) -> bool {
    let long = number.long_numbers.iter().map(|term| (term.power, term.numerator.is_zero()));
    let mut terms = long.chain(number.terms.iter().map(|term| (0, term.is_zero())));
    let mut powers = FxHashSet::default();
    number.graph.runs.is_empty() && terms.all(|(power, is_zero)| !is_zero && powers.insert(power))
}

/// Checks the terms of one expression recursively.
struct SimplestFormChecker<'a> {
    engine: &'a mut Engine,
    /// The value of each part that the expression names after `where`.
    shared: Vec<GameId>,
    /// Whether each of those named parts is simplified.
    shared_is_simplified: Vec<bool>,
}

impl SimplestFormChecker<'_> {
    /// Whether the sum of these terms is simplified. `at_top` is true for the whole expression, and false for its
    /// parts.
    fn is_simplified_sum(&mut self, terms: &[Term], at_top: bool) -> BudgetResult<bool> {
        let mut atoms = Vec::new();
        terms.iter().for_each(|term| flatten(term, &mut atoms));
        // These count the atoms that contribute a number, ups, a nimber and anything else, in that order.
        let mut counts = [0; 4];
        for atom in &atoms {
            let value = self.engine.term_value(atom, &self.shared)?;
            let closed_form = self.engine.arena().as_closed_form(value);
            let is_number_or_nimber =
                closed_form.is_some_and(|closed_form| closed_form.is_number() || closed_form.is_nimber());
            let contributes = closed_form.map_or([false, false, false, true], |closed_form| {
                [!closed_form.number.is_zero(), closed_form.ups != 0, closed_form.star != 0, false]
            });
            counts.iter_mut().zip(contributes).for_each(|(count, contributed)| *count += usize::from(contributed));
            let is_simplified = match atom {
                Term::UpSum(_, 0) => false,
                Term::Number(_) | Term::Star(_) | Term::Ups(_) | Term::UpSum(..) | Term::UpPower(..) => true,
                Term::Form(sides) => !(at_top && is_number_or_nimber) && self.is_canonical(sides, value)?,
                Term::Shared(index) => !(at_top && is_number_or_nimber) && self.shared_is_simplified[*index],
                Term::Switch(options) if options.len() > 1 => {
                    !is_number_or_nimber && self.is_canonical_side(options, value, Player::Left)?
                }
                Term::Switch(size) => !is_number_or_nimber && self.is_simplified_sum(size, false)?,
                Term::Tiny(_, inner) => {
                    !is_number_or_nimber && self.is_simplified_sum(std::slice::from_ref(inner), false)?
                }
                // A long flower is printed as an ordinal sum, since its canonical form is too long to write.
                Term::Ordinal(parts) if self.engine.arena().as_long_flower(value).is_some() => {
                    matches!(parts[..], [Term::Star(_), _]) && self.is_simplified_sum(&parts[1..], false)?
                }
                _ => false,
            };
            if !is_simplified || value == GameId::ZERO && atoms.len() > 1 {
                return Ok(false);
            }
        }
        Ok(counts.iter().all(|&count| count <= 1))
    }

    /// Whether the written Left and Right options are exactly the canonical options of `value`, each of them
    /// simplified.
    fn is_canonical(&mut self, sides: &[Vec<Term>; 2], value: GameId) -> BudgetResult<bool> {
        Ok(self.is_canonical_side(&sides[Player::Left], value, Player::Left)?
            && self.is_canonical_side(&sides[Player::Right], value, Player::Right)?)
    }

    fn is_canonical_side(&mut self, options: &[Term], value: GameId, player: Player) -> BudgetResult<bool> {
        let mut written = options
            .iter()
            .map(|option| self.engine.term_value(option, &self.shared))
            .collect::<BudgetResult<Options>>()?;
        let mut canonical = self.engine.arena().options(value, player)?;
        written.sort_unstable();
        canonical.sort_unstable();
        if written != canonical {
            return Ok(false);
        }
        for option in options {
            if !self.is_simplified_sum(std::slice::from_ref(option), false)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Collects the atoms of a sum, ignoring signs. Adjacent equal arrows count as one atom, since `^^` means double-up.
fn flatten<'a>(term: &'a Term, atoms: &mut Vec<&'a Term>) {
    let same_arrows = |a: &Term, b: &Term| matches!((a, b), (Term::Ups(a), Term::Ups(b)) if a.signum() == b.signum());
    match term {
        Term::Negative(inner) => flatten(inner, atoms),
        Term::Sum(terms) => terms.iter().for_each(|term| flatten(term, atoms)),
        Term::Juxtaposed(terms) => terms.chunk_by(same_arrows).for_each(|same| flatten(&same[0], atoms)),
        _ => atoms.push(term),
    }
}
