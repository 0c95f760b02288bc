//! From any options to the canonical form: drop the dominated, bypass the reversible.

use super::{Arena, Id, Options};
use crate::base::budget::Budgeted;
use crate::base::{Player, Work};
use rustc_hash::FxHashMap;

/// A form that is not yet canonical, and how it compares with the values tried so far.
struct Draft {
    sides: [Options; 2],
    known: FxHashMap<(Id, Player), bool>,
}

impl Arena {
    /// The value of `{left | right}`.
    pub fn form(&mut self, [left, right]: [Options; 2]) -> Work<Id> {
        let sides = [self.undominated(Player::Left, left)?, self.undominated(Player::Right, right)?];
        // Each closed form is either canonical or a gap between numbers, which needs no bypassing.
        if let Some(simple) = self.closed_form(&sides[0], &sides[1]) {
            return self.simple(simple);
        }
        let mut draft = Draft { sides, known: FxHashMap::default() };
        let left = self.bypass(&mut draft, Player::Left)?;
        let right = self.bypass(&mut draft, Player::Right)?;
        self.intern([left, right])
    }

    /// The options that no other is at least as good as.
    pub fn undominated(&mut self, player: Player, mut options: Options) -> Work<Options> {
        options.sort_unstable();
        options.dedup();
        let mut best = Options::new();
        'options: for option in options.into_iter().rev() {
            let mut place = 0;
            while let Some(&rival) = best.get(place) {
                if self.at_least_as_good(player, rival, option)? {
                    continue 'options;
                }
                if self.at_least_as_good(player, option, rival)? {
                    best.swap_remove(place);
                } else {
                    place += 1;
                }
            }
            best.push(option);
        }
        Ok(best)
    }

    fn bypass(&mut self, draft: &mut Draft, player: Player) -> Work<Options> {
        let mut pending = draft.sides[player].clone();
        let mut seen = pending.clone();
        let mut kept = Options::new();
        let before = seen.len();
        'options: while let Some(option) = pending.pop() {
            for place in self.places(option)?[player.opponent()].clone() {
                let reply = self.option_at(place);
                if self.draft_is_as_good(draft, player, reply)? {
                    for replacement in self.options(reply, player)? {
                        self.budget.charge(1 + seen.len() as u64 / 64)?;
                        if !seen.contains(&replacement) {
                            seen.push(replacement);
                            pending.push(replacement);
                        }
                    }
                    continue 'options;
                }
            }
            kept.push(option);
        }
        if seen.len() == before { Ok(kept) } else { self.undominated(player, kept) }
    }

    /// Whether `player` likes the draft at least as much as `h`: the opponent, starting in
    /// their difference, has no winning move.
    fn draft_is_as_good(&mut self, draft: &mut Draft, player: Player, h: Id) -> Work<bool> {
        if let Some(&known) = draft.known.get(&(h, player)) {
            return Ok(known);
        }
        let opponent = player.opponent();
        let answer = self.deeper(|arena| {
            for index in 0..draft.sides[opponent].len() {
                if arena.at_least_as_good(opponent, draft.sides[opponent][index], h)? {
                    return Ok(false);
                }
            }
            for place in arena.places(h)?[player].clone() {
                if arena.draft_is_as_good(draft, opponent, arena.option_at(place))? {
                    return Ok(false);
                }
            }
            Ok(true)
        })?;
        self.budget.charge(1)?;
        draft.known.insert((h, player), answer);
        Ok(answer)
    }
}
