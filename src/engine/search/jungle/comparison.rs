//! Compares a position with a known value, without finding the position's own value.

use super::JungleSearch;
use super::table::{Fact, NodeId, Shape, Term};
use crate::engine::Engine;
use crate::game::Player;
use crate::support::BudgetResult;
use crate::support::budget::Budgeted;
use crate::value::{Dyadic, GameId};

/// A position that has needed this many searches is valued, which settles all later comparisons.
const MOST_FACTS: usize = 32;

impl JungleSearch<'_> {
    /// Whether `player` likes the term, which must be all-small, at least as much as `game`.
    pub(super) fn term_is_as_good(&mut self, term: Term, player: Player, game: GameId) -> BudgetResult<bool> {
        // The search needs the game minus the known part of the term. That is cheap only for a closed form.
        let is_worth_search =
            !self.engine.jungles.is_easy(term) && self.engine.arena.as_closed_form(term.known.infinitesimal).is_some();
        match term.node.filter(|_| is_worth_search) {
            Some(node) => {
                let rest = self.engine.arena.subtract(game, term.known.infinitesimal)?;
                self.is_as_good(node, player, rest)
            }
            None => {
                let value = self.term_value(term)?.infinitesimal;
                self.engine.arena.at_least_as_good(player, value, game)
            }
        }
    }

    fn is_as_good(&mut self, node: NodeId, player: Player, game: GameId) -> BudgetResult<bool> {
        if let Some(answer) = self.known_answer(node, player, game)? {
            return Ok(answer);
        }
        if self.engine.jungles[node].facts.len() >= MOST_FACTS || self.engine.jungles.is_easy(node.into()) {
            let value = self.value(node)?.infinitesimal;
            return self.engine.arena.at_least_as_good(player, value, game);
        }
        let holds = match self.answer_by_number(node, player, game)? {
            Some(holds) => holds,
            None => !self.recurse(|search| search.opponent_wins(node, player, game))?,
        };
        self.engine.jungles.add_fact(node, Fact { game, player, holds }, &mut self.engine.arena.budget)?;
        Ok(holds)
    }

    /// The answer, if it follows from the position's value, or by transitivity from an earlier comparison.
    fn known_answer(&mut self, node: NodeId, player: Player, game: GameId) -> BudgetResult<Option<bool>> {
        let Engine { jungles, arena, .. } = &mut *self.engine;
        if let Some(value) = jungles[node].value {
            return arena.at_least_as_good(player, value.infinitesimal, game).map(Some);
        }
        let facts = &jungles[node].facts;
        arena.budget.charge(2)?;
        if let Some(fact) = facts.iter().find(|fact| fact.game == game && fact.player == player) {
            return Ok(Some(fact.holds));
        }
        for fact in facts {
            // The comments take Left as the player, with P for the position and F for the game of the fact.
            match (fact.player == player, fact.holds) {
                // P >= F >= game.
                (true, true) if arena.at_least_as_good(player, fact.game, game)? => return Ok(Some(true)),
                // P >= game >= F would give P >= F.
                (true, false) if arena.at_least_as_good(player, game, fact.game)? => return Ok(Some(false)),
                // F >= P >= game would give F >= game.
                (false, true) if !arena.at_least_as_good(player, fact.game, game)? => return Ok(Some(false)),
                _ => {}
            }
        }
        Ok(None)
    }

    /// The answer for a stalk, if the number on top of it is enough to tell.
    ///
    /// What stands on the stalk lies between any lesser number and any greater one. By the colon principle, the stalk
    /// lies between the two stalks that carry those numbers.
    fn answer_by_number(&mut self, node: NodeId, player: Player, game: GameId) -> BudgetResult<Option<bool>> {
        let Shape::Stalk { height, top } = self.engine.jungles[node].shape else { return Ok(None) };
        let arena = &mut self.engine.arena;
        let number = arena.as_number(top.known.number).cloned().unwrap_or_default();
        let step = Dyadic::new(1, number.exponent() + 3).seen_by(player);
        let worse = arena.on_green_stalk(height.into(), &number - &step, GameId::ZERO)?;
        if arena.at_least_as_good(player, worse, game)? {
            return Ok(Some(true));
        }
        let better = arena.on_green_stalk(height.into(), &number + &step, GameId::ZERO)?;
        Ok((!arena.at_least_as_good(player, better, game)?).then_some(false))
    }

    /// Whether the player's opponent wins `position - game` by starting. Moves that need no search are tried first.
    fn opponent_wins(&mut self, node: NodeId, player: Player, game: GameId) -> BudgetResult<bool> {
        let opponent = player.opponent();
        // The opponent's moves in `-game` are the player's moves in the game.
        let game_options = self.engine.arena.options(game, player)?;
        for &option in &game_options {
            if self.known_answer(node, opponent, option)? == Some(true) {
                return Ok(true);
            }
        }
        let options = self.options(node, opponent)?;
        for &option in &options {
            let known = match option.node {
                _ if self.engine.jungles.is_easy(option) => Some(self.term_is_as_good(option, opponent, game)?),
                Some(child) if option == child.into() => self.known_answer(child, opponent, game)?,
                _ => None,
            };
            if known == Some(true) {
                return Ok(true);
            }
        }
        for option in options.into_iter().filter(|option| option.node.is_some()) {
            if self.term_is_as_good(option, opponent, game)? {
                return Ok(true);
            }
        }
        for option in game_options {
            if self.is_as_good(node, opponent, option)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
