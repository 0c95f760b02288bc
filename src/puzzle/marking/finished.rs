//! Whether a value is written in its simplest form, however its parts are spelled.

use crate::engine::Engine;
use crate::game::Player;
use crate::lower::{Expression, Term};
use crate::support::BudgetResult;
use crate::value::{GameId, Options};

/// A finished value has at most one number, one group of ups, one nimber and one other part, none
/// of them zero. Its forms are canonical, and at the top they are no number and no nimber.
pub fn is_finished(engine: &mut Engine, expression: &Expression) -> BudgetResult<bool> {
    let shared = engine.shared(expression)?;
    let mut judge = Judge { engine, shared, shared_finished: Vec::new() };
    for term in &expression.shared {
        let finished = judge.sum(std::slice::from_ref(term), false)?;
        judge.shared_finished.push(finished);
    }
    Ok(expression.graph.runs.is_empty() && judge.sum(&expression.terms, true)?)
}

struct Judge<'a> {
    engine: &'a mut Engine,
    shared: Vec<GameId>,
    shared_finished: Vec<bool>,
}

impl Judge<'_> {
    fn sum(&mut self, terms: &[Term], at_top: bool) -> BudgetResult<bool> {
        let mut atoms = Vec::new();
        terms.iter().for_each(|term| flatten(term, &mut atoms));
        // How many atoms bring a number, ups, a nimber, and anything else.
        let mut counts = [0; 4];
        for atom in &atoms {
            let value = self.engine.term(atom, &self.shared)?;
            let simple = self.engine.arena().as_simple(value);
            let is_plain = simple.is_some_and(|simple| simple.is_number() || simple.is_nimber());
            let brings = simple.map_or([false, false, false, true], |simple| {
                [!simple.number.is_zero(), simple.ups != 0, simple.star != 0, false]
            });
            counts.iter_mut().zip(brings).for_each(|(count, brought)| *count += usize::from(brought));
            let finished = match atom {
                Term::Number(_) | Term::Star(_) | Term::Ups(_) | Term::UpSum(..) | Term::UpPower(..) => true,
                Term::Form(sides) => !(at_top && is_plain) && self.is_canonical(sides, value)?,
                Term::Shared(place) => !(at_top && is_plain) && self.shared_finished[*place],
                Term::Switch(inner) | Term::Tiny(_, inner) => {
                    !is_plain && self.sum(std::slice::from_ref(inner), false)?
                }
                _ => false,
            };
            if !finished || value == GameId::ZERO && atoms.len() > 1 {
                return Ok(false);
            }
        }
        Ok(counts.iter().all(|&count| count <= 1))
    }

    fn is_canonical(&mut self, sides: &[Vec<Term>; 2], value: GameId) -> BudgetResult<bool> {
        for player in Player::BOTH {
            let mut written = sides[player]
                .iter()
                .map(|option| self.engine.term(option, &self.shared))
                .collect::<BudgetResult<Options>>()?;
            let mut canonical = self.engine.arena().options(value, player)?;
            written.sort_unstable();
            canonical.sort_unstable();
            if written != canonical {
                return Ok(false);
            }
            for option in &sides[player] {
                if !self.sum(std::slice::from_ref(option), false)? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}

/// The atoms of a sum, signs aside. Arrows side by side are one: `^^` is how double-up is spelled.
fn flatten<'a>(term: &'a Term, atoms: &mut Vec<&'a Term>) {
    let same_arrows = |a: &Term, b: &Term| matches!((a, b), (Term::Ups(a), Term::Ups(b)) if a.signum() == b.signum());
    match term {
        Term::Negative(inner) => flatten(inner, atoms),
        Term::Sum(terms) => terms.iter().for_each(|term| flatten(term, atoms)),
        Term::Beside(terms) => terms.chunk_by(same_arrows).for_each(|same| flatten(&same[0], atoms)),
        _ => atoms.push(term),
    }
}
