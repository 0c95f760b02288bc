//! The mean and the temperature of a value, which are read from its thermograph.
//!
//! Cooling a game by `t` charges each player `t` for a move. The thermograph has a *wall* for each player, which is
//! that player's stop in the cooled game as a function of `t`. The walls meet at the temperature, and from there on
//! they are a vertical *mast* at the mean.

use super::arena::{Arena, GameId};
use super::dyadic::Dyadic;
use crate::game::Player;
use crate::support::BudgetResult;
use crate::support::budget::Budgeted;
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// The memory that is charged to the budget for one segment of a wall.
const SEGMENT_BYTES: usize = 128;

/// The point at which the two walls of a thermograph meet.
#[derive(Clone)]
pub struct MastFoot {
    pub mean: Dyadic,
    pub temperature: Dyadic,
}

struct Thermograph {
    walls: [Wall; 2],
    foot: MastFoot,
}

/// A piecewise linear function of `t >= 0`, as segments in order. Its values are as its own player sees them, so
/// Right's are negated and no wall ever rises.
#[derive(Clone)]
struct Wall(Vec<Segment>);

/// A piece of a wall, which lasts until the next piece starts.
#[derive(Clone)]
struct Segment {
    start: Dyadic,
    /// The wall's value at `start`.
    value: Dyadic,
    /// Whether the slope is -1. Otherwise it is 0.
    falls: bool,
}

impl Arena {
    /// The mean and the temperature. The number `m/2^n` has the temperature `-1/2^n`, as it has in CGSuite.
    pub fn mean_and_temperature(&mut self, g: GameId) -> BudgetResult<MastFoot> {
        match self.as_number(g) {
            Some(number) => Ok(MastFoot { mean: number.clone(), temperature: Dyadic::new(-1, number.exponent()) }),
            None => Ok(self.thermograph(g, &mut FxHashMap::default())?.foot.clone()),
        }
    }

    fn thermograph(
        &mut self,
        g: GameId,
        known: &mut FxHashMap<GameId, Rc<Thermograph>>,
    ) -> BudgetResult<Rc<Thermograph>> {
        if let Some(thermograph) = known.get(&g) {
            return Ok(thermograph.clone());
        }
        let stop = self.stop(g, Player::Left)?;
        let is_hot = stop != self.stop(g, Player::Right)?;
        let mut scaffolds = [Wall(Vec::new()), Wall(Vec::new())];
        let mut foot = MastFoot { mean: stop, temperature: Dyadic::ZERO };
        if is_hot {
            for player in Player::BOTH {
                scaffolds[player] = self.recurse(|arena| arena.scaffold(g, player, known))?;
            }
            foot = meeting_point(&scaffolds);
        }
        let walls = Player::BOTH.map(|player| scaffolds[player].with_mast(&foot, player));
        self.budget.reserve(SEGMENT_BYTES * walls.iter().map(|wall| wall.0.len() + 1).sum::<usize>())?;
        Ok(known.entry(g).or_insert(Rc::new(Thermograph { walls, foot })).clone())
    }

    /// The best that `player` can get by moving first in `g` and paying `t` for the move. In a hot game both players
    /// have a move.
    fn scaffold(
        &mut self,
        g: GameId,
        player: Player,
        known: &mut FxHashMap<GameId, Rc<Thermograph>>,
    ) -> BudgetResult<Wall> {
        let mut best: Option<Wall> = None;
        for option in self.options(g, player)? {
            let taxed = self.thermograph(option, known)?.walls[player.opponent()].taxed_for_opponent();
            let upper = best.map_or_else(|| taxed.clone(), |best| best.upper_envelope(&taxed));
            self.budget.charge(upper.0.iter().map(|segment| 16 * segment.value.cost()).sum())?;
            best = Some(upper);
        }
        Ok(best.expect("a hot game has options for both players"))
    }
}

/// The first point at which Left's scaffold comes down to Right's.
fn meeting_point([left, right]: &[Wall; 2]) -> MastFoot {
    let mut temperature = Dyadic::ZERO;
    for (start, end) in intervals(left, right) {
        let (left, right) = (left.from(&start), right.from(&start));
        // Right's values are negated, so their sum with Left's is the gap between the scaffolds.
        let gap = &left.value + &right.value;
        let time_to_close = match (left.falls, right.falls) {
            (false, false) => continue,
            (true, true) => gap.half(),
            _ => gap,
        };
        temperature = &start + &time_to_close;
        if end.is_none_or(|end| temperature <= end) {
            break;
        }
    }
    MastFoot { mean: left.from(&temperature).value, temperature }
}

/// The intervals in which both walls are straight. The last has no end.
fn intervals(a: &Wall, b: &Wall) -> Vec<(Dyadic, Option<Dyadic>)> {
    let mut starts: Vec<Dyadic> = a.0.iter().chain(&b.0).map(|segment| segment.start.clone()).collect();
    starts.sort_unstable();
    starts.dedup();
    starts.iter().enumerate().map(|(index, start)| (start.clone(), starts.get(index + 1).cloned())).collect()
}

impl Wall {
    /// The segment that holds `t`, shortened to start there.
    fn from(&self, t: &Dyadic) -> Segment {
        let Segment { start, value, falls } = &self.0[self.0.partition_point(|segment| segment.start <= *t) - 1];
        Segment { start: t.clone(), value: if *falls { value - &(t - start) } else { value.clone() }, falls: *falls }
    }

    /// The wall as the other player sees it, after paying `t` for the move that led to it.
    fn taxed_for_opponent(&self) -> Self {
        let taxed = |Segment { start, value, falls }: &Segment| Segment {
            start: start.clone(),
            value: -(value + start),
            falls: !falls,
        };
        Self(self.0.iter().map(taxed).collect())
    }

    /// The greater of two walls at every `t`.
    fn upper_envelope(&self, other: &Self) -> Self {
        let mut segments = Vec::new();
        for (start, end) in intervals(self, other) {
            let mut both = [self.from(&start), other.from(&start)];
            both.sort_by_key(|segment| (segment.value.clone(), !segment.falls));
            let [lower, upper] = both;
            let crossing = &start + &(&upper.value - &lower.value);
            let crosses = upper.falls && !lower.falls && end.is_none_or(|end| crossing < end);
            segments.push(upper);
            segments.extend(crosses.then_some(Segment { start: crossing, ..lower }));
        }
        segments.dedup_by_key(|segment| segment.falls);
        Self(segments)
    }

    /// The wall that follows this scaffold up to the temperature, and then the mast.
    fn with_mast(&self, foot: &MastFoot, player: Player) -> Self {
        let below = self.0.iter().take_while(|segment| segment.start < foot.temperature).cloned();
        let mast = Segment { start: foot.temperature.clone(), value: foot.mean.clone().seen_by(player), falls: false };
        Self(below.chain([mast]).collect())
    }
}
