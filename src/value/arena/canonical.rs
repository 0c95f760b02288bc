//! Reduces a form to its canonical form, by removing dominated options and bypassing reversible ones.
//!
//! An option is *dominated* if the same player has another that is at least as good. It is *reversible* if the opponent
//! has a reply that leaves the player no better off than before the move.

use super::{Arena, GameId, GameOperation, Options};
use crate::game::Player;
use crate::support::BudgetResult;
use crate::support::budget::Budgeted;
use crate::value::order_bounds::OrderBounds;

/// The longest list of options in which nimbers are compared with each other like any other values.
const MOST_COMPARED_NIMBERS: usize = 64;

/// A form that has no dominated options but may still have reversible ones. It has no id in the arena.
struct DraftForm {
    sides: [Options; 2],
    order_bounds: OrderBounds,
    /// The operation that produced the form, if any. Comparisons use it to cancel a shared operand.
    origin: Option<GameOperation>,
}

/// A cache of how the current draft compares with values in the arena. Only one draft exists at a time.
#[derive(Default)]
pub(in crate::value) struct DraftComparisons {
    /// Increases by 2 for each new draft, which makes all older entries stale without clearing them.
    generation: u64,
    /// Indexed by id and player: the generation, plus 1 if the player likes the draft at least as much as that value.
    entries: Vec<[u64; 2]>,
}

impl DraftComparisons {
    /// Whether `player` likes the current draft at least as much as the value, or `None` if that is not cached.
    #[inline]
    fn get(&self, id: GameId, player: Player) -> Option<bool> {
        // An entry from an earlier draft is less than `generation`, so the subtraction fails.
        self.entries.get(id.0 as usize)?[player].checked_sub(self.generation).map(|entry| entry == 1)
    }

    #[inline]
    fn insert(&mut self, id: GameId, player: Player, answer: bool) {
        if self.entries.len() <= id.0 as usize {
            self.entries.resize(id.0 as usize + 1, [0; 2]);
        }
        self.entries[id.0 as usize][player] = self.generation + u64::from(answer);
    }
}

impl Arena {
    /// Reduces `{left | right}` to canonical form and interns it.
    pub fn form(&mut self, [left, right]: [Options; 2]) -> BudgetResult<GameId> {
        let sides = [self.undominated(Player::Left, left)?, self.undominated(Player::Right, right)?];
        self.bypass_and_intern(sides, None)
    }

    /// Finishes reducing a form that has no dominated options. `origin` is the operation that produced it, if any.
    pub(in crate::value) fn bypass_and_intern(
        &mut self,
        sides: [Options; 2],
        origin: Option<GameOperation>,
    ) -> BudgetResult<GameId> {
        // A form that is recognised here is either canonical already, or a number given by the simplicity rule.
        if let Some(closed_form) = self.recognise_closed_form(&sides[0], &sides[1]) {
            return self.closed_form(closed_form);
        }
        let order_bounds = self.order_bounds_of_form([&sides[0], &sides[1]]);
        let draft = DraftForm { sides, order_bounds, origin };
        self.draft_comparisons.generation += 2;
        let left = self.bypass_reversible(&draft, Player::Left)?;
        let right = self.bypass_reversible(&draft, Player::Right)?;
        self.intern([left, right])
    }

    /// Removes duplicates from `player`'s options, and every option that another one dominates.
    pub fn undominated(&mut self, player: Player, mut options: Options) -> BudgetResult<Options> {
        options.sort_unstable();
        options.dedup();
        // No nimber dominates another, so a long list of them needs no comparisons among its members.
        let is_long = options.len() > MOST_COMPARED_NIMBERS;
        let (mut best, mut nimbers) = (Options::new(), Options::new());
        for option in options.into_iter().rev() {
            if is_long && self.as_nimber(option).is_some() {
                nimbers.push(option);
            } else if self.survives_domination(player, option, &mut best)? {
                best.push(option);
            }
        }
        self.merge_undominated(player, best, nimbers)
    }

    /// Joins two lists of options and removes the dominated ones. Neither list may have a dominated option by itself.
    pub fn merge_undominated(&mut self, player: Player, mut first: Options, second: Options) -> BudgetResult<Options> {
        let mut kept = Options::new();
        for option in second {
            if self.survives_domination(player, option, &mut first)? {
                kept.push(option);
            }
        }
        first.extend_from_slice(&kept);
        Ok(first)
    }

    /// Whether no rival is at least as good for `player` as `option`. Also removes the rivals that `option` dominates.
    #[inline]
    fn survives_domination(&mut self, player: Player, option: GameId, rivals: &mut Options) -> BudgetResult<bool> {
        let mut index = 0;
        while let Some(&rival) = rivals.get(index) {
            if self.at_least_as_good(player, rival, option)? {
                return Ok(false);
            }
            if self.at_least_as_good(player, option, rival)? {
                rivals.swap_remove(index);
            } else {
                index += 1;
            }
        }
        Ok(true)
    }

    /// The player's canonical options. Each reversible option is replaced by the player's options from the reply
    /// that reverses it, and those are examined in turn.
    fn bypass_reversible(&mut self, draft: &DraftForm, player: Player) -> BudgetResult<Options> {
        // `seen` is also the queue of options to examine. The original options come first, and none of them dominates
        // another, so they are kept apart from the replacements.
        let mut seen = draft.sides[player].clone();
        let original_count = seen.len();
        let (mut kept, mut replacements) = (Options::new(), Options::new());
        let mut next = 0;
        while let Some(&option) = seen.get(next) {
            match self.reversing_reply(draft, player, option)? {
                None if next < original_count => kept.push(option),
                None => replacements.push(option),
                Some(reply) => {
                    for replacement in self.options(reply, player)? {
                        self.budget.charge(1 + seen.len() as u64 / 64)?;
                        if !seen.contains(&replacement) {
                            seen.push(replacement);
                        }
                    }
                }
            }
            next += 1;
        }
        let replacements = self.undominated(player, replacements)?;
        self.merge_undominated(player, kept, replacements)
    }

    /// The opponent's reply to `option` that leaves `player` no better off than in the draft.
    /// Returns `None` if there is no such reply, so that the option is not reversible.
    fn reversing_reply(&mut self, draft: &DraftForm, player: Player, option: GameId) -> BudgetResult<Option<GameId>> {
        let replies = self.option_ranges(option)?[player.opponent()].clone();
        self.budget.charge(1 + replies.len() as u64 / 8)?;
        for index in replies {
            let reply = self.option_at(index);
            if self.draft_is_as_good(draft, player, reply)? {
                return Ok(Some(reply));
            }
        }
        Ok(None)
    }

    /// Whether `player` likes the draft at least as much as `h`. The answer is cached.
    #[inline]
    fn draft_is_as_good(&mut self, draft: &DraftForm, player: Player, h: GameId) -> BudgetResult<bool> {
        if let Some(known) = self.draft_comparisons.get(h, player) {
            return Ok(known);
        }
        let answer = self.compare_draft(draft, player, h)?;
        self.draft_comparisons.insert(h, player, answer);
        Ok(answer)
    }

    /// Computes [`Arena::draft_is_as_good`] from the order bounds, by cancellation, or else from the definition:
    /// the opponent must have no winning first move in the difference of the draft and `h`.
    fn compare_draft(&mut self, draft: &DraftForm, player: Player, h: GameId) -> BudgetResult<bool> {
        self.budget.charge(1)?;
        let other = self.order_bounds(h);
        let by_bounds =
            if player == Player::Left { other.leq(draft.order_bounds) } else { draft.order_bounds.leq(other) };
        if let Some(answer) = by_bounds {
            return Ok(answer);
        }
        if let Some((own, other)) = GameOperation::cancel(draft.origin, self.origin(h)) {
            return self.at_least_as_good(player, own, other);
        }
        let opponent = player.opponent();
        self.recurse(|arena| {
            let moves = arena.option_ranges(h)?[player].clone();
            arena.budget.charge(moves.len() as u64 / 8)?;
            // The opponent's moves in `-h` are the player's moves in `h`. The cache may already show that one wins.
            if moves.clone().any(|index| arena.draft_comparisons.get(arena.option_at(index), opponent) == Some(true)) {
                return Ok(false);
            }
            for &option in &draft.sides[opponent] {
                if arena.at_least_as_good(opponent, option, h)? {
                    return Ok(false);
                }
            }
            for index in moves {
                if arena.draft_is_as_good(draft, opponent, arena.option_at(index))? {
                    return Ok(false);
                }
            }
            Ok(true)
        })
    }
}
