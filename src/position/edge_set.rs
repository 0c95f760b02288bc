//! A set of edge numbers, stored as ranges so that a very long run takes little room.

use std::ops::RangeInclusive;

/// A set of edge numbers, such as the winning cuts of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct EdgeSet {
    /// The ranges in ascending order. No two of them overlap or touch.
    ranges: Vec<RangeInclusive<u64>>,
    /// Whether the set has more edges than are listed, as when a search for winning cuts stops at its limit. Which
    /// edges those are is unknown, so the methods see only the listed ones.
    pub truncated: bool,
}

impl EdgeSet {
    /// Builds a set from ranges in any order, and merges those that overlap or touch.
    pub fn new(mut ranges: Vec<RangeInclusive<u64>>, truncated: bool) -> Self {
        ranges.sort_unstable_by_key(|range| *range.start());
        // `dedup_by` drops `next` when the closure returns true, by which time `last` has been extended to cover it.
        ranges.dedup_by(|next, last| {
            let touches = *next.start() <= last.end() + 1;
            if touches {
                *last = *last.start()..=*last.end().max(next.end());
            }
            touches
        });
        Self { ranges, truncated }
    }

    pub fn ranges(&self) -> &[RangeInclusive<u64>] {
        &self.ranges
    }

    /// Whether no edge is listed. A truncated set may still have edges that are not listed.
    pub fn is_empty(&self) -> bool {
        self.ranges.is_empty()
    }

    /// The number of edges that are listed.
    pub fn count(&self) -> u64 {
        self.ranges.iter().map(|range| range.end() - range.start() + 1).sum()
    }

    pub fn edges(&self) -> impl DoubleEndedIterator<Item = u64> {
        self.ranges.iter().cloned().flatten()
    }

    /// The listed edge that has as many before it as after it, or one more before it.
    pub fn middle(&self) -> Option<u64> {
        let mut skipped = self.count() / 2;
        self.ranges.iter().find_map(|range| {
            let edge = range.start() + skipped;
            skipped = edge.saturating_sub(range.end() + 1);
            range.contains(&edge).then_some(edge)
        })
    }

    /// Whether the edge is listed. For a truncated set, `false` does not prove that the edge is absent.
    pub fn contains(&self, edge: u64) -> bool {
        self.ranges
            .get(self.ranges.partition_point(|range| *range.end() < edge))
            .is_some_and(|range| range.contains(&edge))
    }

    /// The listed edges of this set that are not listed in `other`. For example, `1-9` without `3-4` is `1, 2, 5-9`.
    ///
    /// The result is exact only if neither set is truncated. If this set is truncated, so is the result, which may list
    /// nothing although edges remain. If `other` is truncated, the result may keep edges that `other` has but does not
    /// list, and nothing in the result shows this.
    pub fn without(&self, other: &Self) -> Self {
        let mut remaining = Vec::new();
        for range in &self.ranges {
            // `next` is the first edge of the range that has been neither kept nor removed.
            let mut next = *range.start();
            let first = other.ranges.partition_point(|removed| removed.end() < range.start());
            for removed in other.ranges[first..].iter().take_while(|removed| removed.start() <= range.end()) {
                if next < *removed.start() {
                    remaining.push(next..=removed.start() - 1);
                }
                next = removed.end() + 1;
            }
            if next <= *range.end() {
                remaining.push(next..=*range.end());
            }
        }
        Self { ranges: remaining, truncated: self.truncated }
    }

    /// The set as text, such as `3, 7-9` or `none`. An ellipsis stands for whatever is truncated or past `max_ranges`.
    pub fn list(&self, max_ranges: usize) -> String {
        if self.is_empty() {
            return "none".into();
        }
        let shown = self.ranges.iter().take(max_ranges).map(|range| match range.clone().into_inner() {
            (first, last) if first == last => first.to_string(),
            (first, last) if first + 1 == last => format!("{first}, {last}"),
            (first, last) => format!("{first}-{last}"),
        });
        let more = (self.truncated || self.ranges.len() > max_ranges).then(|| "…".into());
        shown.chain(more).collect::<Vec<String>>().join(", ")
    }
}
