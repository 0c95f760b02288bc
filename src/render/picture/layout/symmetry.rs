//! Makes a layout mirror-symmetric, if its graph allows that.

use super::force_directed::{LayoutGraph, LayoutNode};
use kurbo::Point;

/// A larger graph is left as it is.
const MOST_NODES: usize = 40;
/// The most pairings of nodes that are tried.
const MOST_TRIES: u32 = 20_000;
/// The farthest that a node's mirror image may be from its partner, in edge lengths.
const MOST_MISMATCH: f64 = 2.5;
/// How much more cluttered than the old layout the symmetric one may be. One crossing costs more.
const EXTRA_CLUTTER: f64 = 1.0;

/// Finds a pairing of the nodes that maps links to links, by backtracking.
struct MirrorSearch<'a> {
    graph: &'a LayoutGraph,
    points: &'a [Point],
    axis: f64,
    partners: Vec<Option<usize>>,
    tries_left: u32,
}

/// Moves the first `count` nodes so that each is the mirror image of its partner. Each later node hangs from one of
/// those by a single link, and moves with it.
pub fn symmetrise(graph: &LayoutGraph, points: &mut Vec<Point>, count: usize) {
    let has_root = (0..count).any(|node| matches!(graph.node(node), LayoutNode::Fixed(_)));
    let axis = if has_root { 0.0 } else { points[..count].iter().map(|point| point.x).sum::<f64>() / count as f64 };
    let mut search = MirrorSearch { graph, points, axis, partners: vec![None; count], tries_left: MOST_TRIES };
    if count <= MOST_NODES
        && let Some(symmetric) = search.complete()
    {
        *points = symmetric;
    }
}

impl MirrorSearch<'_> {
    fn image(&self, node: usize) -> Point {
        Point::new(2.0 * self.axis - self.points[node].x, self.points[node].y)
    }

    fn are_linked(&self, a: usize, b: usize) -> bool {
        self.graph.links.contains(&[a.min(b), a.max(b)])
    }

    /// Pairs the remaining nodes, nearest first, and returns the first symmetric layout that is clear enough.
    fn complete(&mut self) -> Option<Vec<Point>> {
        let Some(node) = self.partners.iter().position(Option::is_none) else { return self.layout() };
        let mismatch = |other: &usize| self.image(node).distance(self.points[*other]);
        let is_free =
            |other: &usize| self.partners[*other].is_none() && self.graph.node(*other) == self.graph.node(node);
        let mut others =
            Vec::from_iter((node..self.partners.len()).filter(is_free).filter(|other| mismatch(other) < MOST_MISMATCH));
        others.sort_by(|a, b| mismatch(a).total_cmp(&mismatch(b)));
        for other in others {
            self.tries_left = self.tries_left.checked_sub(1)?;
            (self.partners[node], self.partners[other]) = (Some(other), Some(node));
            let mut paired = self.partners.iter().enumerate().filter_map(|(a, partner)| Some((a, (*partner)?)));
            if paired.all(|(a, b)| self.are_linked(node, a) == self.are_linked(other, b))
                && let Some(layout) = self.complete()
            {
                return Some(layout);
            }
            (self.partners[node], self.partners[other]) = (None, None);
        }
        None
    }

    fn layout(&mut self) -> Option<Vec<Point>> {
        // Measuring clutter costs about as much as one try for each link.
        self.tries_left = self.tries_left.saturating_sub(self.graph.links.len() as u32);
        let mut points = self.points.to_vec();
        for (node, partner) in self.partners.iter().enumerate() {
            points[node] = self.points[node].midpoint(self.image((*partner)?));
        }
        for &[node, hanging] in self.graph.links.iter().filter(|link| link[1] >= self.partners.len()) {
            points[hanging] = self.points[hanging] + (points[node] - self.points[node]);
        }
        (self.graph.clutter(&points) <= self.graph.clutter(self.points) + EXTRA_CLUTTER).then_some(points)
    }
}
