//! A set of edge numbers, stored as ranges so that a very long run takes little room.

use std::ops::RangeInclusive;

/// A set of edge numbers, such as the winning cuts of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct EdgeSet {
    /// The ranges in ascending order. No two of them overlap or touch.
    ranges: Vec<RangeInclusive<u64>>,
    /// Whether the set has more edges than are listed.
    pub truncated: bool,
}

impl EdgeSet {
    /// Builds a set from ranges in any order, and merges those that overlap or touch.
    pub fn new(mut ranges: Vec<RangeInclusive<u64>>, truncated: bool) -> Self {
        ranges.sort_unstable_by_key(|range| *range.start());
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

    pub fn contains(&self, edge: u64) -> bool {
        self.ranges
            .get(self.ranges.partition_point(|range| *range.end() < edge))
            .is_some_and(|range| range.contains(&edge))
    }

    /// The edges of this set that are not in `other`.
    pub fn without(&self, other: &Self) -> Self {
        let mut remaining = Vec::new();
        for range in &self.ranges {
            let mut next = *range.start();
            let first = other.ranges.partition_point(|removed| removed.end() < range.start());
            for removed in other.ranges[first..].iter().take_while(|removed| removed.start() <= range.end()) {
                remaining.extend((next < *removed.start()).then(|| next..=removed.start() - 1));
                next = removed.end() + 1;
            }
            remaining.extend((next <= *range.end()).then(|| next..=*range.end()));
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
