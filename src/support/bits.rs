//! Sets of small numbers, stored as the bits of a word.

/// The members of a set, in ascending order.
#[inline]
pub fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        // This clears the lowest bit that is set.
        set &= set - 1;
        Some(member)
    })
}
