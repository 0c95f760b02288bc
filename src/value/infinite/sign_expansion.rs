//! Converts between an infinite blue-red stalk and its value. The stalk is the value's *sign expansion*, with blue for
//! plus and red for minus. The method follows Gonshor's theorems on the sign expansion of a normal form.
//!
//! A stalk is cut into *blocks*, each as long as the counting numbers, and a finite top. The blocks are read from the
//! ground up, at a *level* `n` that starts at 0:
//!
//! - Blocks of one colour act as the edges of a stalk, whose value is a multiple of ω at level 0, and of `ω^(1/2 - n)`
//!   above that.
//! - A block of both colours adds the limit of its finite truncations, in units of `1/ω^n`, and starts the next level.
//! - If that block ends in one colour for ever, it stops just short of its limit. What follows is then read as if it
//!   began with one more edge of the other colour, which is *carried*.
//! - The top adds its value as a finite stalk, in units of `1/ω^n`.

use super::{OmegaPower, Surreal, bits, cost_of_reducing, to_dyadic, to_rational};
use crate::game::Player;
use crate::support::{Budget, BudgetResult, Exhausted};
use crate::value::dyadic::Dyadic;
use dashu_int::UBig;
use dashu_int::ops::UnsignedAbs;
use dashu_ratio::RBig;
use std::collections::VecDeque;

/// A finite stalk, as the owner and the length of each run from the ground up.
pub type Runs = Vec<(Player, u64)>;

/// The memory that is charged to the budget for each edge of a period while it is being found.
const EDGE_BYTES: usize = 48;

/// A blue-red stalk, finite or infinite.
#[derive(Clone, Debug, Default)]
pub struct SignExpansion {
    pub blocks: Vec<EndlessBlock>,
    pub top: Runs,
}

/// A finite stalk, and above it a path that is repeated for ever.
#[derive(Clone, Debug)]
pub struct EndlessBlock {
    pub prefix: Runs,
    /// The repeated path, which is never empty.
    pub period: Runs,
}

/// Consecutive edges of a stalk that give one term of its value.
#[derive(Debug)]
pub struct StalkPiece {
    pub kind: StalkPieceKind,
    /// The edges, without any that was carried.
    pub edges: SignExpansion,
    /// The stalk or the block that is valued in the usual way, before it is scaled by `unit`.
    pub read_as: SignExpansion,
    /// The value of `read_as`, or the limit of its truncations.
    pub coefficient: Surreal,
    /// The power of ω in which the piece counts.
    pub unit: Surreal,
    /// `coefficient` times `unit`.
    pub term: Surreal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StalkPieceKind {
    /// Blocks of one colour each.
    OneColourBlocks,
    /// A block of both colours, with the owner of the edge that it carries, if it carries one.
    Limit(Option<Player>),
    FiniteTop,
}

impl SignExpansion {
    pub fn finite(top: Runs) -> Self {
        Self { blocks: Vec::new(), top }
    }

    /// Stands another stalk on top of this one.
    pub fn extend(&mut self, mut above: Self) {
        let foot = above.blocks.first_mut().map_or(&mut above.top, |block| &mut block.prefix);
        foot.splice(..0, self.top.drain(..));
        self.blocks.append(&mut above.blocks);
        self.top = above.top;
    }

    pub fn value(&self, budget: &mut Budget) -> BudgetResult<Surreal> {
        let mut value = Surreal::default();
        self.pieces(budget)?.iter().try_for_each(|piece| value.add(&piece.term, budget))?;
        Ok(value)
    }

    /// Splits the stalk into the pieces whose terms add up to its value, from the ground up.
    pub fn pieces(&self, budget: &mut Budget) -> BudgetResult<Vec<StalkPiece>> {
        let (mut pieces, mut level, mut carried) = (Vec::new(), 0, None::<Player>);
        // These are the one-colour blocks since the last block of both colours.
        let mut plain: Vec<EndlessBlock> = Vec::new();
        let with_carried = |runs: &Runs, carried: Option<Player>| -> Runs {
            carried.map(|owner| (owner, 1)).into_iter().chain(runs.iter().copied()).collect()
        };
        for block in &self.blocks {
            budget.charge(16 + (block.prefix.len() + block.period.len()) as u64)?;
            let read_as = EndlessBlock { prefix: with_carried(&block.prefix, carried.take()), ..block.clone() };
            let tail = sole_owner(&read_as.period);
            if tail.is_some() && (read_as.prefix.is_empty() || sole_owner(&read_as.prefix) == tail) {
                plain.push(block.clone());
                continue;
            }
            pieces.extend(one_colour_piece(std::mem::take(&mut plain), level, budget)?);
            carried = tail.map(Player::opponent);
            let (limit, stalks) = (read_as.limit(budget)?, [block.clone(), read_as].map(Self::from));
            pieces.push(StalkPiece::new(StalkPieceKind::Limit(carried), stalks, limit, real_power(level)));
            level += 1;
        }
        pieces.extend(one_colour_piece(plain, level, budget)?);
        let top = with_carried(&self.top, carried);
        if !top.is_empty() {
            let (value, stalks) = (finite_value(&top, budget)?, [self.top.clone(), top].map(Self::finite));
            pieces.push(StalkPiece::new(StalkPieceKind::FiniteTop, stalks, value, real_power(level)));
        }
        Ok(pieces)
    }

    /// The stalk that is worth `number`. Returns `None` if no stalk of finitely many blocks is, as for `w/3` and `w^2`.
    pub fn of(number: &Surreal, budget: &mut Budget) -> BudgetResult<Option<Self>> {
        if number.terms.keys().any(|&power| power > 0 && power != one_colour_power(0)) {
            return Ok(None);
        }
        let (mut stalk, mut is_carried) = (Self::default(), false);
        for level in 0.. {
            budget.charge(16)?;
            budget.reserve(8 * EDGE_BYTES)?;
            let Some(multiple) = to_dyadic(&number.coefficient(one_colour_power(level))) else { return Ok(None) };
            for (owner, count) in finite_stalk(&multiple, budget)? {
                budget.reserve(usize::try_from(count).unwrap_or(usize::MAX).saturating_mul(4 * EDGE_BYTES))?;
                let block = EndlessBlock { prefix: Vec::new(), period: vec![(owner, 1)] };
                stalk.blocks.extend(std::iter::repeat_n(block, count as usize));
                is_carried = false;
            }
            let real = number.coefficient(real_power(level));
            let smaller = number.terms.range(..real_power(level)).next_back();
            let leaning = smaller.map(|(_, smaller)| if *smaller > RBig::ZERO { Player::Left } else { Player::Right });
            let dyadic = to_dyadic(&real);
            let mut next = match (&dyadic, leaning) {
                (None, _) => EndlessBlock::of_recurring(&real, budget)?.into(),
                (Some(real), None) => Self::finite(finite_stalk(real, budget)?),
                // One edge towards the smaller terms and endless edges back leave the stalk just on their side.
                (Some(real), Some(owner)) => {
                    let prefix = [finite_stalk(real, budget)?, vec![(owner, 1)]].concat();
                    EndlessBlock { prefix, period: vec![(owner.opponent(), 1)] }.into()
                }
            };
            if is_carried {
                next.remove_first_edge();
            }
            stalk.extend(next);
            is_carried = dyadic.is_some();
            if leaning.is_none() {
                break;
            }
        }
        stalk.blocks.iter_mut().for_each(EndlessBlock::start_period_early);
        Ok(Some(stalk))
    }

    /// Removes the lowest edge, which must not belong to a period.
    fn remove_first_edge(&mut self) {
        let foot = self.blocks.first_mut().map_or(&mut self.top, |block| &mut block.prefix);
        foot[0].1 -= 1;
        foot.retain(|&(_, length)| length > 0);
    }
}

impl From<EndlessBlock> for SignExpansion {
    fn from(block: EndlessBlock) -> Self {
        Self { blocks: vec![block], top: Vec::new() }
    }
}

impl EndlessBlock {
    /// The values of the block's first `count` finite truncations.
    pub fn truncations(&self, count: usize) -> Vec<Dyadic> {
        let runs = self.prefix.iter().chain(self.period.iter().cycle());
        let edges = runs.flat_map(|&(owner, length)| (0..length).map(move |_| (owner, 1)));
        let edges: Runs = edges.take(count).collect();
        (1..=count).filter_map(|length| Dyadic::of_stalk(&edges[..length]).ok()).collect()
    }

    /// The limit of the truncations of a block that has both colours.
    fn limit(&self, budget: &mut Budget) -> BudgetResult<RBig> {
        let period = sole_owner(&self.period).map_or_else(|| self.period.clone(), |owner| vec![(owner, 1)]);
        let once = [&self.prefix[..], &period].concat();
        let [once, twice] = [finite_value(&once, budget)?, finite_value(&[once, period.clone()].concat(), budget)?];
        // The colour has changed by the end of the first period. From there on, each period adds the same amount as the
        // one before, halved once for each of its edges. That is a geometric series.
        let scale = UBig::ONE << period.iter().map(|&(_, length)| length as usize).sum::<usize>();
        let ratio = RBig::from_parts(scale.clone().into(), scale - UBig::ONE);
        Ok((twice - &once) * ratio + once)
    }

    /// The block that is worth a fraction which is not dyadic. By Berlekamp's rule, its edges after the first change of
    /// colour are the fraction's binary digits, which are found by long division.
    fn of_recurring(number: &RBig, budget: &mut Budget) -> BudgetResult<Self> {
        let first = if *number > RBig::ZERO { Player::Left } else { Player::Right };
        let (size, denominator) = (number.numerator().unsigned_abs(), number.denominator());
        let whole = u64::try_from(&size / denominator + UBig::ONE).map_err(|_| Exhausted::Memory)?;
        let mut remainder = size % denominator;
        let mut next_edge = |remainder: &mut UBig| {
            budget.charge(2 + bits(number) as u64 / 512)?;
            budget.reserve(EDGE_BYTES)?;
            *remainder <<= 1;
            let is_one = *remainder >= *denominator;
            if is_one {
                *remainder -= denominator;
            }
            BudgetResult::Ok((if is_one { first } else { first.opponent() }, 1))
        };
        let mut block = Self { prefix: vec![(first, whole), (first.opponent(), 1)], period: Vec::new() };
        // The digits start to recur after one digit for each factor 2 of the denominator.
        for _ in 0..denominator.trailing_zeros().unwrap_or(0) {
            block.prefix.push(next_edge(&mut remainder)?);
        }
        let start = remainder.clone();
        while block.period.is_empty() || remainder != start {
            block.period.push(next_edge(&mut remainder)?);
        }
        Ok(block)
    }

    /// Shortens the prefix as far as possible, so that `br [br]...` becomes `[br]...`. Each run of the period must be
    /// one edge.
    fn start_period_early(&mut self) {
        let mut period = VecDeque::from(std::mem::take(&mut self.period));
        while let Some((owner, length)) = self.prefix.last_mut()
            && period.back() == Some(&(*owner, 1))
        {
            *length -= if period.len() == 1 { *length } else { 1 };
            period.rotate_right(1);
            self.prefix.pop_if(|(_, length)| *length == 0);
        }
        self.period = period.into();
    }
}

impl StalkPiece {
    fn new(kind: StalkPieceKind, [edges, read_as]: [SignExpansion; 2], coefficient: RBig, power: OmegaPower) -> Self {
        let (unit, term) = (Surreal::term(RBig::ONE, power), Surreal::term(coefficient.clone(), power));
        Self { kind, edges, read_as, coefficient: Surreal::term(coefficient, 0), unit, term }
    }
}

/// The piece that consecutive one-colour blocks make at this level, if there are any.
fn one_colour_piece(blocks: Vec<EndlessBlock>, level: i64, budget: &mut Budget) -> BudgetResult<Option<StalkPiece>> {
    if blocks.is_empty() {
        return Ok(None);
    }
    let one_edge_each: Runs = blocks.iter().map(|block| (block.period[0].0, 1)).collect();
    let multiple = finite_value(&one_edge_each, budget)?;
    let stalks = [SignExpansion { blocks, top: Vec::new() }, SignExpansion::finite(one_edge_each)];
    Ok(Some(StalkPiece::new(StalkPieceKind::OneColourBlocks, stalks, multiple, one_colour_power(level))))
}

/// The power of ω in which limits and finite stalks count at this level.
fn real_power(level: i64) -> OmegaPower {
    -2 * level
}

/// The power of ω in which one-colour blocks count at this level.
fn one_colour_power(level: i64) -> OmegaPower {
    if level == 0 { 2 } else { real_power(level) + 1 }
}

/// The player who owns every one of these runs, if there is one.
fn sole_owner(runs: &Runs) -> Option<Player> {
    runs.first().map(|&(first, _)| first).filter(|&first| runs.iter().all(|&(owner, _)| owner == first))
}

fn finite_value(runs: &Runs, budget: &mut Budget) -> BudgetResult<RBig> {
    let value = Dyadic::of_stalk(runs)?;
    budget.charge(runs.len() as u64 + value.bits() as u64 / 8 + cost_of_reducing(value.bits()))?;
    Ok(to_rational(&value))
}

fn finite_stalk(number: &Dyadic, budget: &mut Budget) -> BudgetResult<Runs> {
    budget.charge(number.bits() as u64)?;
    if number.stalk_length() == u64::MAX { Err(Exhausted::Memory) } else { Ok(number.stalk()) }
}
