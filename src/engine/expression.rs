//! Evaluates expressions, which mix drawings and written values: finds their values and outcomes, and compares them.

use super::Engine;
use super::undecided::Undecided;
use crate::game::{Outcome, Player};
use crate::lower::{Expression, Term};
use crate::position::Graph;
use crate::support::budget::Budgeted;
use crate::support::{BudgetResult, Exhausted};
use crate::value::{Arena, ClosedForm, Dyadic, ExactValue, GameId, Measure, Options, Value};

/// What `eval` reports about an expression.
pub struct Evaluation {
    /// `None` in misère play.
    pub value: Option<ExactValue>,
    pub outcome: Outcome,
    /// The measures that were asked for.
    pub measures: Vec<(Measure, Value)>,
}

impl Engine {
    /// The outcome of an expression, with its value and these measures if the rules give it a value.
    pub fn evaluate(&mut self, expression: &Expression, measures: &[Measure]) -> Result<Evaluation, Undecided> {
        if !self.has_values() {
            let outcome = self.outcome_of(&[expression]).map_err(|reason| self.undecided(reason, None))?;
            return Ok(Evaluation { value: None, outcome, measures: Vec::new() });
        }
        let (value, outcome) = self.solve_exactly(expression)?;
        let measured = measures.iter().map(|&measure| {
            let game = self.arena.import(value.as_short().ok_or(Exhausted::Undefined)?)?;
            Ok((measure, ClosedForm::number(self.arena.measure(game, measure)?).into()))
        });
        let measures = measured.collect::<BudgetResult<_>>().map_err(|reason| self.undecided(reason, None))?;
        Ok(Evaluation { value: Some(value), outcome, measures })
    }

    /// The value and outcome of a finite expression. The error has bounds on the value of a plain drawing.
    pub fn solve(&mut self, expression: &Expression) -> Result<(Value, Outcome), Undecided> {
        let solved = self.value(expression).and_then(|id| Ok((id, self.arena().compare(id, GameId::ZERO)?)));
        match solved {
            Ok((id, outcome)) => Ok((self.arena().export(id), outcome)),
            Err(reason) if expression.terms.is_empty() => Err(self.undecided(reason, Some(&expression.graph))),
            Err(reason) => Err(self.undecided(reason, None)),
        }
    }

    /// Does what [`Engine::solve`] does, for an expression that may be infinite.
    pub fn solve_exactly(&mut self, expression: &Expression) -> Result<(ExactValue, Outcome), Undecided> {
        match expression.is_infinite() {
            true => self.exact_value(expression).map_err(|reason| self.undecided(reason, None)),
            false => self.solve(expression).map(|(value, outcome)| (value.into(), outcome)),
        }
    }

    /// The value and outcome of an expression that may be infinite.
    pub fn exact_value(&mut self, expression: &Expression) -> BudgetResult<(ExactValue, Outcome)> {
        if expression.is_infinite() {
            let number = self.infinite_value(expression)?;
            return Ok((number.clone().into(), Outcome::of_sign(number.sign())));
        }
        let value = self.value(expression)?;
        Ok((self.arena.export(value).into(), self.arena.compare(value, GameId::ZERO)?))
    }

    /// The value of `a - b`. Either may be infinite, if the other is a number.
    pub fn exact_difference(&mut self, a: &Expression, b: &Expression) -> BudgetResult<ExactValue> {
        if !a.is_infinite() && !b.is_infinite() {
            let (a, b) = (self.value(a)?, self.value(b)?);
            return self.arena.subtract(a, b).map(|difference| self.arena.export(difference).into());
        }
        let numbers = self.exact_value(a)?.0.to_number().zip(self.exact_value(b)?.0.to_number());
        let (mut difference, b) = numbers.ok_or(Exhausted::Undefined)?;
        difference.add(&b.negated(), self.budget())?;
        Ok(difference.into())
    }

    /// Who wins the sum of these expressions, which may be infinite.
    pub fn outcome_of(&mut self, summands: &[&Expression]) -> BudgetResult<Outcome> {
        self.outcome_of_difference(summands, &[])
    }

    /// Who wins the sum of the expressions `added`, less those `subtracted`.
    pub fn outcome_of_difference(
        &mut self,
        added: &[&Expression],
        subtracted: &[&Expression],
    ) -> BudgetResult<Outcome> {
        if added.iter().chain(subtracted).any(|expression| expression.is_infinite()) {
            return self.outcome_with_infinite(added, subtracted);
        }
        let (mut graph, mut beside) = (Graph::default(), GameId::ZERO);
        for (expressions, is_negated) in [(added, false), (subtracted, true)] {
            for expression in expressions {
                graph.add(&expression.graph, is_negated);
                let terms = self.value_of_terms(expression)?;
                beside = if is_negated { self.arena.subtract(beside, terms) } else { self.arena.add(beside, terms) }?;
            }
        }
        self.outcome_of_sum(&graph, beside)
    }

    /// The canonical value of a finite expression: the sum of its drawings and its other terms.
    pub fn value(&mut self, expression: &Expression) -> BudgetResult<GameId> {
        if expression.is_infinite() || !self.has_values() {
            return Err(Exhausted::Undefined);
        }
        let terms = self.value_of_terms(expression)?;
        if expression.graph.runs.is_empty() {
            return Ok(terms);
        }
        let drawn = self.position_value(&expression.graph)?;
        self.arena().add(drawn, terms)
    }

    /// Who wins a drawing.
    pub fn outcome(&mut self, graph: &Graph) -> BudgetResult<Outcome> {
        self.outcome_of_sum(graph, GameId::ZERO)
    }

    /// The outcome of `a - b`.
    pub fn compare(&mut self, a: &Expression, b: &Expression) -> BudgetResult<Outcome> {
        // Identical drawings cancel, so they need not be valued.
        if a.graph == b.graph && !a.is_infinite() && !b.is_infinite() {
            let (a_terms, b_terms) = (self.value_of_terms(a)?, self.value_of_terms(b)?);
            return self.arena().compare(a_terms, b_terms);
        }
        self.outcome_of_difference(&[a], &[b])
    }

    /// Whether two expressions have the same value.
    ///
    /// Half of the budget goes to valuing each side separately, because the difference of two jungles can be far harder
    /// than either jungle. If that fails, the outcome of the difference decides.
    pub fn are_equal(&mut self, a: &Expression, b: &Expression) -> BudgetResult<bool> {
        let half = self.budget().remaining() / 2;
        self.with_work_limit(half, |engine| Ok(engine.value(a)? == engine.value(b)?))
            .or_else(|_| Ok(self.compare(a, b)? == Outcome::Previous))
    }

    /// The sum of the expression's finite values, without its top-level drawings.
    pub(super) fn value_of_terms(&mut self, expression: &Expression) -> BudgetResult<GameId> {
        let shared = self.binding_values(expression)?;
        self.sum_of_terms(&expression.terms, &shared)
    }

    /// The values of the expression's `where` definitions, in order. [`Engine::term_value`] takes them as `shared`.
    pub fn binding_values(&mut self, expression: &Expression) -> BudgetResult<Vec<GameId>> {
        let mut shared = Vec::with_capacity(expression.shared.len());
        for term in &expression.shared {
            shared.push(self.term_value(term, &shared)?);
        }
        Ok(shared)
    }

    fn sum_of_terms(&mut self, terms: &[Term], shared: &[GameId]) -> BudgetResult<GameId> {
        terms.iter().try_fold(GameId::ZERO, |sum, term| {
            let term_value = self.term_value(term, shared)?;
            self.arena().add(sum, term_value)
        })
    }

    /// The values of Left's and Right's options in a game in braces.
    pub fn values_of_sides(&mut self, sides: &[Vec<Term>; 2], shared: &[GameId]) -> BudgetResult<[Options; 2]> {
        let [left, right] = sides
            .each_ref()
            .map(|side| side.iter().map(|option| self.term_value(option, shared)).collect::<BudgetResult<Options>>());
        Ok([left?, right?])
    }

    /// The values of Left's options, and their negatives, which are Right's.
    pub fn sides_of_switch(&mut self, options: &[Term], shared: &[GameId]) -> BudgetResult<[Options; 2]> {
        let left: Options =
            options.iter().map(|option| self.term_value(option, shared)).collect::<BudgetResult<_>>()?;
        let right = left.iter().map(|&option| self.arena().negate(option)).collect::<BudgetResult<_>>()?;
        Ok([left, right])
    }

    /// The value of one term. `shared` holds the values of the `where` definitions that the term may refer to.
    pub fn term_value(&mut self, term: &Term, shared: &[GameId]) -> BudgetResult<GameId> {
        self.recurse(|engine| match term {
            Term::Drawing(graph) => engine.position_value(graph),
            Term::Number(number) => engine.arena().number(number.clone()),
            Term::Star(star) | Term::Heights(star, _) => engine.arena().nimber(*star),
            Term::Ups(ups) => engine.arena().closed_form(ClosedForm::infinitesimal(*ups, 0)),
            Term::UpSum(favours, n) => up_sum(engine.arena(), *favours, *n),
            // `^<n>` is `^[n] - ^[n-1]`, whose canonical form is `{0 | v[n-1]*}`.
            Term::UpPower(favours, n) => {
                let arena = engine.arena();
                let downs = arena.on_green_stalk(1, -Dyadic::whole(n - 1), GameId::ZERO)?;
                let power = game_with_options(arena, GameId::ZERO, downs)?;
                if *favours == Player::Left { Ok(power) } else { arena.negate(power) }
            }
            Term::Switch(options) => {
                let sides = engine.sides_of_switch(options, shared)?;
                engine.arena().form(sides)
            }
            // `tiny(x)` is `{0 | {0 | -x}}`, and `miny(x)` is its negative.
            Term::Tiny(favours, size) => {
                let size = engine.term_value(size, shared)?;
                let arena = engine.arena();
                let threat = arena.negate(size).and_then(|threat| game_with_options(arena, GameId::ZERO, threat))?;
                let tiny = game_with_options(arena, GameId::ZERO, threat)?;
                if *favours == Player::Left { Ok(tiny) } else { arena.negate(tiny) }
            }
            Term::Form(sides) => {
                let options = engine.values_of_sides(sides, shared)?;
                engine.arena().form(options)
            }
            Term::Negative(inner) => engine.term_value(inner, shared).and_then(|inner| engine.arena().negate(inner)),
            Term::Juxtaposed(terms) | Term::Sum(terms) => engine.sum_of_terms(terms, shared),
            // `a:b:c` is valued from the top down, as `a:(b:c)`.
            Term::Ordinal(parts) => parts.iter().rev().try_fold(GameId::ZERO, |top, base| {
                let base = engine.term_value(base, shared)?;
                engine.arena().ordinal_sum(base, top)
            }),
            Term::Shared(index) => Ok(shared[*index]),
        })
    }
}

/// The game `^[n]`, which is `*:n - *`, or its negative if it favours Right.
fn up_sum(arena: &mut Arena, favours: Player, n: u64) -> BudgetResult<GameId> {
    let flower = arena.on_green_stalk(1, Dyadic::whole(n).seen_by(favours), GameId::ZERO)?;
    let star = arena.nimber(1)?;
    arena.add(flower, star)
}

/// The game `{left | right}`.
fn game_with_options(arena: &mut Arena, left: GameId, right: GameId) -> BudgetResult<GameId> {
    arena.form([Options::from_slice(&[left]), Options::from_slice(&[right])])
}
