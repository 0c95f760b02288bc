//! A set of edge numbers, as ranges.

use std::ops::RangeInclusive;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct EdgeSet {
    /// Ascending, with gaps between them.
    ranges: Vec<RangeInclusive<u64>>,
    /// Whether the set has more edges than are listed.
    pub truncated: bool,
}

impl EdgeSet {
    pub fn new(mut found: Vec<RangeInclusive<u64>>, truncated: bool) -> Self {
        found.sort_unstable_by_key(|range| *range.start());
        found.dedup_by(|next, last| {
            let touches = *next.start() <= last.end() + 1;
            if touches {
                *last = *last.start()..=*last.end().max(next.end());
            }
            touches
        });
        Self { ranges: found, truncated }
    }

    pub fn ranges(&self) -> &[RangeInclusive<u64>] {
        &self.ranges
    }

    pub fn is_empty(&self) -> bool {
        self.ranges.is_empty()
    }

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
        let mut left = Vec::new();
        for range in &self.ranges {
            let mut next = *range.start();
            let first = other.ranges.partition_point(|hole| hole.end() < range.start());
            for hole in other.ranges[first..].iter().take_while(|hole| hole.start() <= range.end()) {
                left.extend((next < *hole.start()).then(|| next..=hole.start() - 1));
                next = hole.end() + 1;
            }
            left.extend((next <= *range.end()).then(|| next..=*range.end()));
        }
        Self { ranges: left, truncated: self.truncated }
    }

    /// `3, 7-9` or `none`, with at most `most` ranges and then an ellipsis.
    pub fn list(&self, most: usize) -> String {
        if self.is_empty() {
            return "none".into();
        }
        let shown = self.ranges.iter().take(most).map(|range| match range.clone().into_inner() {
            (first, last) if first == last => first.to_string(),
            (first, last) if first + 1 == last => format!("{first}, {last}"),
            (first, last) => format!("{first}-{last}"),
        });
        let more = (self.truncated || self.ranges.len() > most).then(|| "…".into());
        shown.chain(more).collect::<Vec<String>>().join(", ")
    }
}
