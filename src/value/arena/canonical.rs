//! From any options to the canonical form: drop the dominated, bypass the reversible.

use super::{Arena, GameId, Operation, Options};
use crate::game::Player;
use crate::support::BudgetResult;
use crate::support::budget::Budgeted;
use crate::value::order_bounds::OrderBounds;

/// A form that is not yet canonical.
struct Draft {
    sides: [Options; 2],
    order_bounds: OrderBounds,
    origin: Option<Operation>,
}

/// How the current draft compares with the values tried so far. Only one draft is open at a time.
#[derive(Default)]
pub(in crate::value) struct Verdicts {
    /// Even, and new for each draft.
    stamp: u64,
    /// By id and player: the stamp, plus one if the draft is as good as that value.
    marks: Vec<[u64; 2]>,
}

impl Verdicts {
    #[inline]
    fn get(&self, id: GameId, player: Player) -> Option<bool> {
        self.marks.get(id.0 as usize)?[player].checked_sub(self.stamp).map(|mark| mark == 1)
    }

    #[inline]
    fn insert(&mut self, id: GameId, player: Player, answer: bool) {
        if self.marks.len() <= id.0 as usize {
            self.marks.resize(id.0 as usize + 1, [0; 2]);
        }
        self.marks[id.0 as usize][player] = self.stamp + u64::from(answer);
    }
}

impl Arena {
    /// The value of `{left | right}`.
    pub fn form(&mut self, [left, right]: [Options; 2]) -> BudgetResult<GameId> {
        let sides = [self.undominated(Player::Left, left)?, self.undominated(Player::Right, right)?];
        self.without_reversible(sides, None)
    }

    /// The value of a form with no dominated option. `origin` is the operation that it results from.
    pub(in crate::value) fn without_reversible(
        &mut self,
        sides: [Options; 2],
        origin: Option<Operation>,
    ) -> BudgetResult<GameId> {
        // Each closed form is either canonical or a gap between numbers, which needs no bypassing.
        if let Some(simple) = self.closed_form(&sides[0], &sides[1]) {
            return self.simple(simple);
        }
        let order_bounds = self.bearings_of([&sides[0], &sides[1]]);
        let draft = Draft { sides, order_bounds, origin };
        self.verdicts.stamp += 2;
        let left = self.bypass(&draft, Player::Left)?;
        let right = self.bypass(&draft, Player::Right)?;
        self.intern([left, right])
    }

    /// The options that no other is at least as good as.
    pub fn undominated(&mut self, player: Player, mut options: Options) -> BudgetResult<Options> {
        options.sort_unstable();
        options.dedup();
        let mut best = Options::new();
        for option in options.into_iter().rev() {
            if self.outlasts(player, option, &mut best)? {
                best.push(option);
            }
        }
        Ok(best)
    }

    /// [`Arena::undominated`] for two lists, each with no dominated option of its own.
    pub(in crate::value) fn merged(
        &mut self,
        player: Player,
        mut first: Options,
        second: Options,
    ) -> BudgetResult<Options> {
        let mut kept = Options::new();
        for option in second {
            if self.outlasts(player, option, &mut first)? {
                kept.push(option);
            }
        }
        first.extend_from_slice(&kept);
        Ok(first)
    }

    /// Whether no rival is as good as `option`. Drops the rivals that it beats.
    #[inline]
    fn outlasts(&mut self, player: Player, option: GameId, rivals: &mut Options) -> BudgetResult<bool> {
        let mut place = 0;
        while let Some(&rival) = rivals.get(place) {
            if self.at_least_as_good(player, rival, option)? {
                return Ok(false);
            }
            if self.at_least_as_good(player, option, rival)? {
                rivals.swap_remove(place);
            } else {
                place += 1;
            }
        }
        Ok(true)
    }

    fn bypass(&mut self, draft: &Draft, player: Player) -> BudgetResult<Options> {
        let mut seen = draft.sides[player].clone();
        let drafted = seen.len();
        let (mut kept, mut replacements) = (Options::new(), Options::new());
        let mut next = 0;
        while let Some(&option) = seen.get(next) {
            match self.reversal(draft, player, option)? {
                None if next < drafted => kept.push(option),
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
        self.merged(player, kept, replacements)
    }

    /// A reply to `option` that leaves `player` no better off than before it.
    fn reversal(&mut self, draft: &Draft, player: Player, option: GameId) -> BudgetResult<Option<GameId>> {
        let replies = self.places(option)?[player.opponent()].clone();
        self.budget.charge(1 + replies.len() as u64 / 8)?;
        for place in replies {
            let reply = self.option_at(place);
            if self.draft_is_as_good(draft, player, reply)? {
                return Ok(Some(reply));
            }
        }
        Ok(None)
    }

    /// Whether `player` likes the draft at least as much as `h`: the opponent, starting in
    /// their difference, has no winning move.
    #[inline]
    fn draft_is_as_good(&mut self, draft: &Draft, player: Player, h: GameId) -> BudgetResult<bool> {
        if let Some(known) = self.verdicts.get(h, player) {
            return Ok(known);
        }
        let answer = self.judge_draft(draft, player, h)?;
        self.verdicts.insert(h, player, answer);
        Ok(answer)
    }

    fn judge_draft(&mut self, draft: &Draft, player: Player, h: GameId) -> BudgetResult<bool> {
        self.budget.charge(1)?;
        let other = self.order_bounds(h);
        let by_bearings =
            if player == Player::Left { other.leq(draft.order_bounds) } else { draft.order_bounds.leq(other) };
        if let Some(answer) = by_bearings {
            return Ok(answer);
        }
        if let Some((own, other)) = Operation::cancel(draft.origin, self.origin(h)) {
            return self.at_least_as_good(player, own, other);
        }
        let opponent = player.opponent();
        self.recurse(|arena| {
            let moves = arena.places(h)?[player].clone();
            arena.budget.charge(moves.len() as u64 / 8)?;
            if moves.clone().any(|place| arena.verdicts.get(arena.option_at(place), opponent) == Some(true)) {
                return Ok(false);
            }
            for &option in &draft.sides[opponent] {
                if arena.at_least_as_good(opponent, option, h)? {
                    return Ok(false);
                }
            }
            for place in moves {
                if arena.draft_is_as_good(draft, opponent, arena.option_at(place))? {
                    return Ok(false);
                }
            }
            Ok(true)
        })
    }
}
