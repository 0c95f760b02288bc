//! Evaluates expressions: values, outcomes, comparisons and winning cuts.

use super::Engine;
use super::undecided::Undecided;
use crate::game::{Outcome, Player};
use crate::lower::{Expression, Term};
use crate::position::Graph;
use crate::support::BudgetResult;
use crate::support::budget::Budgeted;
use crate::value::{Arena, Dyadic, GameId, Options, Simple, Value};

impl Engine {
    /// The value, with its outcome.
    pub fn solve(&mut self, expression: &Expression) -> Result<(Value, Outcome), Undecided> {
        let solved = self.value(expression).and_then(|id| Ok((id, self.arena().compare(id, GameId::ZERO)?)));
        match solved {
            Ok((id, outcome)) => Ok((self.arena().export(id), outcome)),
            Err(reason) => Err(self.undecided(reason, Some(&expression.graph).filter(|_| expression.terms.is_empty()))),
        }
    }

    pub fn value(&mut self, expression: &Expression) -> BudgetResult<GameId> {
        let terms = self.terms(expression)?;
        if expression.graph.runs.is_empty() {
            return Ok(terms);
        }
        let drawn = self.position_value(&expression.graph)?;
        self.arena().add(drawn, terms)
    }

    pub fn outcome(&mut self, graph: &Graph) -> BudgetResult<Outcome> {
        self.outcome_of_sum(graph, GameId::ZERO)
    }

    /// The outcome of `a - b`.
    pub fn compare(&mut self, a: &Expression, b: &Expression) -> BudgetResult<Outcome> {
        let (a_terms, b_terms) = (self.terms(a)?, self.terms(b)?);
        if a.graph == b.graph {
            return self.arena().compare(a_terms, b_terms);
        }
        let mut difference = a.graph.clone();
        difference.add(&b.graph, true);
        let beside = self.arena().subtract(a_terms, b_terms)?;
        self.outcome_of_sum(&difference, beside)
    }

    /// Tries the two values first: a difference of two jungles can be far harder than either.
    pub fn are_equal(&mut self, a: &Expression, b: &Expression) -> BudgetResult<bool> {
        let half = self.budget().remaining() / 2;
        self.within(half, |engine| Ok(engine.value(a)? == engine.value(b)?))
            .or_else(|_| Ok(self.compare(a, b)? == Outcome::Previous))
    }

    /// The sum of everything in the expression but its top-level drawings.
    fn terms(&mut self, expression: &Expression) -> BudgetResult<GameId> {
        let shared = self.shared(expression)?;
        self.sum(&expression.terms, &shared)
    }

    /// The values of the expression's `where` parts, for [`Engine::term`].
    pub fn shared(&mut self, expression: &Expression) -> BudgetResult<Vec<GameId>> {
        let mut shared = Vec::with_capacity(expression.shared.len());
        for term in &expression.shared {
            shared.push(self.term(term, &shared)?);
        }
        Ok(shared)
    }

    fn sum(&mut self, terms: &[Term], shared: &[GameId]) -> BudgetResult<GameId> {
        terms.iter().try_fold(GameId::ZERO, |sum, term| {
            let more = self.term(term, shared)?;
            self.arena().add(sum, more)
        })
    }

    pub fn term(&mut self, term: &Term, shared: &[GameId]) -> BudgetResult<GameId> {
        self.recurse(|engine| match term {
            Term::Drawing(graph) => engine.position_value(graph),
            Term::Number(number) => engine.arena().number(number.clone()),
            Term::Star(star) | Term::Heights(star, _) => engine.arena().nimber(*star),
            Term::Ups(ups) => engine.arena().simple(Simple::infinitesimal(*ups, 0)),
            Term::UpSum(favours, n) => up_sum(engine.arena(), *favours, *n),
            Term::UpPower(favours, n) => {
                let arena = engine.arena();
                let (longer, shorter) = (up_sum(arena, *favours, *n)?, up_sum(arena, *favours, n - 1)?);
                arena.subtract(longer, shorter)
            }
            Term::Switch(size) => {
                let size = engine.term(size, shared)?;
                let opposite = engine.arena().negate(size)?;
                pair(engine.arena(), size, opposite)
            }
            Term::Tiny(favours, size) => {
                let size = engine.term(size, shared)?;
                let arena = engine.arena();
                let threat = arena.negate(size).and_then(|threat| pair(arena, GameId::ZERO, threat))?;
                let tiny = pair(arena, GameId::ZERO, threat)?;
                if *favours == Player::Left { Ok(tiny) } else { arena.negate(tiny) }
            }
            Term::Form(sides) => {
                let [left, right] = sides.each_ref().map(|side| {
                    side.iter().map(|option| engine.term(option, shared)).collect::<BudgetResult<Options>>()
                });
                engine.arena().form([left?, right?])
            }
            Term::Negative(inner) => engine.term(inner, shared).and_then(|inner| engine.arena().negate(inner)),
            Term::Beside(terms) | Term::Sum(terms) => engine.sum(terms, shared),
            Term::Ordinal(parts) => parts.iter().rev().try_fold(GameId::ZERO, |top, base| {
                let base = engine.term(base, shared)?;
                engine.arena().ordinal(base, top)
            }),
            Term::Shared(place) => Ok(shared[*place]),
        })
    }
}

/// `^[n]`, which is `*:n - *`.
fn up_sum(arena: &mut Arena, favours: Player, n: u64) -> BudgetResult<GameId> {
    let flower = arena.on_green_stalk(1, Dyadic::whole(n).seen_by(favours), GameId::ZERO)?;
    let star = arena.nimber(1)?;
    arena.add(flower, star)
}

fn pair(arena: &mut Arena, left: GameId, right: GameId) -> BudgetResult<GameId> {
    arena.form([Options::from_slice(&[left]), Options::from_slice(&[right])])
}
