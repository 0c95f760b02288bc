//! Finds the values that each player can move to, in a drawing or in a game as it is written.

use super::{Cut, Engine};
use crate::game::Player;
use crate::lower::{Expression, Term};
use crate::position::{EdgeSet, Graph};
use crate::support::BudgetResult;
use crate::support::budget::Budgeted;
use crate::value::{GameId, Options};

impl Engine {
    /// The different values that Left and Right can move to in a finite expression.
    ///
    /// A game in braces has the options that are written, a move in a sum is a move in one of its terms, and any other
    /// value has the options of its canonical form.
    pub fn options_of(&mut self, expression: &Expression) -> BudgetResult<[Options; 2]> {
        let shared = self.binding_values(expression)?;
        let mut summands = vec![(self.position_value(&expression.graph)?, self.drawing_options(&expression.graph)?)];
        for term in &expression.terms {
            summands.push((self.term_value(term, &shared)?, self.term_options(term, &expression.shared, &shared)?));
        }
        self.options_of_sum(summands)
    }

    /// The cuts of `player` that no other cut of that player strictly beats.
    pub fn best_cuts(&mut self, graph: &Graph, player: Player) -> BudgetResult<EdgeSet> {
        let mut cuts = self.legal_cuts(graph)?;
        cuts.retain(|cut| player.may_cut(cut.colour));
        let best = self.arena.undominated(player, cuts.iter().map(|cut| cut.leaves).collect())?;
        let best: rustc_hash::FxHashSet<GameId> = best.into_iter().collect();
        Ok(EdgeSet::new(
            cuts.iter().filter(|cut| best.contains(&cut.leaves)).map(|cut| cut.edge..=cut.edge).collect(),
            false,
        ))
    }

    fn drawing_options(&mut self, graph: &Graph) -> BudgetResult<[Options; 2]> {
        let cuts: Vec<Cut<GameId>> = self.legal_cuts(graph)?;
        Ok(Player::BOTH
            .map(|player| cuts.iter().filter(|cut| player.may_cut(cut.colour)).map(|cut| cut.leaves).collect()))
    }

    /// The options of one term. `named` holds the `where` definitions, and `shared` holds their values.
    fn term_options(&mut self, term: &Term, named: &[Term], shared: &[GameId]) -> BudgetResult<[Options; 2]> {
        self.recurse(|engine| match term {
            Term::Drawing(graph) => engine.drawing_options(graph),
            Term::Shared(index) => engine.term_options(&named[*index], named, shared),
            Term::Form(sides) => engine.values_of_sides(sides, shared),
            Term::Switch(options) => engine.sides_of_switch(options, shared),
            Term::Negative(inner) => {
                let [left, right] = engine.term_options(inner, named, shared)?.map(|side| {
                    side.into_iter().map(|option| engine.arena.negate(option)).collect::<BudgetResult<Options>>()
                });
                Ok([right?, left?])
            }
            Term::Sum(terms) => {
                let summand = |term| Ok((engine.term_value(term, shared)?, engine.term_options(term, named, shared)?));
                let summands = terms.iter().map(summand).collect::<BudgetResult<_>>()?;
                engine.options_of_sum(summands)
            }
            _ => {
                let value = engine.term_value(term, shared)?;
                Ok([engine.arena.options(value, Player::Left)?, engine.arena.options(value, Player::Right)?])
            }
        })
    }

    /// The options of a sum, from the value and the options of each summand.
    fn options_of_sum(&mut self, summands: Vec<(GameId, [Options; 2])>) -> BudgetResult<[Options; 2]> {
        let whole = summands.iter().try_fold(GameId::ZERO, |sum, &(value, _)| self.arena.add(sum, value))?;
        let mut options = [Options::new(), Options::new()];
        for (value, sides) in summands {
            let others = if value == whole { GameId::ZERO } else { self.arena.subtract(whole, value)? };
            for player in Player::BOTH {
                for &option in &sides[player] {
                    self.budget().charge(2)?;
                    options[player].push(self.arena.add(others, option)?);
                }
            }
        }
        for side in &mut options {
            side.sort_unstable();
            side.dedup();
        }
        Ok(options)
    }
}
