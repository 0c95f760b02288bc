//! A table of canonical forms that knows how every two of them compare.
//!
//! Each relation is a matrix of bits, so one machine operation makes 64 comparisons. This is quicker than the arena's
//! comparisons when there are few forms and each has many options.

use crate::game::Player;
use crate::support::bits;

/// A form's place in an [`OrderTable`]. It is greater than the places of the form's options.
pub type Place = u16;

/// A set of places, with one bit for each.
type PlaceSet = Vec<u64>;

/// A list of sets, each with room for every place in the table.
struct BitMatrix {
    words: Vec<u64>,
    /// The number of words in a row.
    stride: usize,
}

impl BitMatrix {
    fn new(size: usize) -> Self {
        let stride = size.div_ceil(64);
        Self { words: vec![0; size * stride], stride }
    }

    #[inline]
    fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.stride..][..self.stride]
    }

    #[inline]
    fn row_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.words[row * self.stride..][..self.stride]
    }
}

/// Canonical forms with their partial order. Every option of a form in the table is in the table too.
pub struct OrderTable {
    len: usize,
    capacity: usize,
    /// For each player and form, the player's options.
    options: [BitMatrix; 2],
    /// For each player and form, the other forms that the player likes less.
    worse: [BitMatrix; 2],
    /// The number of rows that have been read since [`OrderTable::take_work`] was last called.
    rows_read: usize,
}

impl OrderTable {
    /// An empty table with room for this many forms.
    pub fn new(capacity: usize) -> Self {
        let matrices = || Player::BOTH.map(|_| BitMatrix::new(capacity));
        Self { len: 0, capacity, options: matrices(), worse: matrices(), rows_read: 0 }
    }

    /// The memory that a table takes.
    pub fn bytes(capacity: usize) -> usize {
        4 * capacity * capacity.div_ceil(64) * size_of::<u64>()
    }

    /// The player's options in a form, in ascending order.
    pub fn options(&self, form: Place, player: Player) -> impl Iterator<Item = usize> {
        members(&self.options[player].row(form.into())[..=usize::from(form) / 64])
    }

    /// The units of work done since the last call.
    pub fn take_work(&mut self) -> u64 {
        (std::mem::take(&mut self.rows_read) * (16 + self.len / 64) / 64 + self.len / 64) as u64
    }

    /// The place of the canonical form of the game with these options. The form is added if it is new. Returns `None`
    /// if there is no room for it.
    pub fn form(&mut self, sides: [&[Place]; 2]) -> Option<Place> {
        let sides = sides.map(|side| {
            let mut set = vec![0; self.len / 64 + 1];
            side.iter().for_each(|&option| set[usize::from(option) / 64] |= 1 << (option % 64));
            set
        });
        let worse = match self.compare_with_all(&sides) {
            Ok(_) if self.len == self.capacity => return None,
            Ok(worse) => worse,
            Err(equal) => return Some(equal as Place),
        };
        let form = self.len;
        for (player, side) in Player::BOTH.into_iter().zip(sides) {
            let options = self.canonical_options(player, side, &worse[player]);
            unite(self.options[player].row_mut(form), &options);
        }
        for player in Player::BOTH {
            unite(self.worse[player].row_mut(form), &worse[player]);
            let BitMatrix { words, stride } = &mut self.worse[player.opponent()];
            members(&worse[player]).for_each(|other| words[other * *stride + form / 64] |= 1 << (form % 64));
        }
        self.len += 1;
        Some(form as Place)
    }

    /// For each player, the forms that the player likes less than the game g with these options. If a form equals g,
    /// its place is returned as the error.
    ///
    /// Left wins `g - h` by starting if h is at most one of her options, or if Right has an option k in h that is less
    /// than g. Any form that is less than g and not less than h will do for k, even if it is no option of h. So each
    /// form that is found to be less than g settles all that are not greater than it. Options have lower places, so k
    /// is met before h.
    fn compare_with_all(&mut self, sides: &[PlaceSet; 2]) -> Result<[PlaceSet; 2], usize> {
        let words = sides[0].len();
        // For each player, these are the forms h for which the player is known to win `g - h` by starting.
        let mut wins = Player::BOTH.map(|player| self.at_most(player, &sides[player]));
        let mut worse = [vec![0; words], vec![0; words]];
        for word in 0..words {
            let mut pending = if word + 1 < words { u64::MAX } else { (1 << (self.len % 64)) - 1 };
            loop {
                pending &= !(wins[0][word] & wins[1][word] | worse[0][word] | worse[1][word]);
                if pending == 0 {
                    break;
                }
                let (bit, other) = (pending & pending.wrapping_neg(), 64 * word + pending.trailing_zeros() as usize);
                let winner = Player::BOTH.into_iter().find(|&player| wins[player][word] & bit != 0).ok_or(other)?;
                worse[winner][word] |= bit;
                unite(&mut worse[winner], self.worse[winner].row(other));
                let better = &self.worse[winner.opponent()].row(other)[word..];
                wins[winner][word..].iter_mut().zip(better).for_each(|(wins, better)| *wins |= !better);
                self.rows_read += 2;
            }
        }
        Ok(worse)
    }

    /// The forms that the player likes no more than some member of `forms`.
    fn at_most(&mut self, player: Player, forms: &[u64]) -> PlaceSet {
        let mut covered = vec![0; forms.len()];
        for word in (0..forms.len()).rev() {
            // If a form is covered, then by transitivity so is everything worse.
            while let Some(bit) = (forms[word] & !covered[word]).checked_ilog2() {
                covered[word] |= 1 << bit;
                unite(&mut covered, self.worse[player].row(64 * word + bit as usize));
                self.rows_read += 1;
            }
        }
        covered
    }

    /// Bypasses the player's reversible options and removes the dominated ones. `worse` holds the forms that the player
    /// likes less than the game.
    fn canonical_options(&mut self, player: Player, mut options: PlaceSet, worse: &[u64]) -> PlaceSet {
        let (mut kept, mut dominated) = (vec![0; options.len()], vec![0; options.len()]);
        // An option's replacements have lower places, so they are met later.
        for word in (0..options.len()).rev() {
            while let Some(bit) = (options[word] & !dominated[word]).checked_ilog2() {
                options[word] ^= 1 << bit;
                let option = 64 * word + bit as usize;
                let replies = self.options[player.opponent()].row(option).iter().zip(&worse[..=word]);
                match replies.map(|(replies, worse)| replies & worse).enumerate().find(|&(_, replies)| replies != 0) {
                    Some((word, replies)) => {
                        let reply = 64 * word + replies.trailing_zeros() as usize;
                        unite(&mut options[..=word], self.options[player].row(reply));
                    }
                    None => {
                        kept[word] |= 1 << bit;
                        unite(&mut dominated, self.worse[player].row(option));
                    }
                }
                self.rows_read += 2;
            }
        }
        kept.iter_mut().zip(dominated).for_each(|(kept, dominated)| *kept &= !dominated);
        kept
    }
}

/// Adds the members of `other` to `set`. Words past the end of either are ignored.
#[inline]
fn unite(set: &mut [u64], other: &[u64]) {
    set.iter_mut().zip(other).for_each(|(word, other)| *word |= other);
}

/// The members of a set, in ascending order.
#[inline]
fn members(set: &[u64]) -> impl Iterator<Item = usize> {
    set.iter().enumerate().flat_map(|(index, &word)| bits::members(word).map(move |bit| 64 * index + bit))
}
