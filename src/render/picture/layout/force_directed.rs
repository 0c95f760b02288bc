//! Force-directed layout of a general graph.
//!
//! Stress minimisation finds the overall shape, and simulated annealing then removes crossings and near misses. The
//! best result of several pseudo-random starts is kept. The seed is fixed, so a graph always gets the same layout.
//!
//! Here a *node* is a point to place, and a *link* is a straight line between two nodes, ideally one unit long. A
//! layout costs its *stress* (distances that differ from the graph's) plus its *clutter* (crossings and near misses).
//! The weights in both costs affect only how a picture looks. A *pin* is a point at which the author fixed a vertex.

use super::figure::{direction, distance_to_segment, segments_cross};
use kurbo::{Affine, Line, Point, Vec2};
use std::collections::VecDeque;

/// The cost of one crossing of two links.
const CROSSING_COST: f64 = 5.0;
/// A node is penalised for coming nearer than this to a link that is not its own.
const MIN_LINK_DISTANCE: f64 = 0.62;
/// Two nodes are penalised for coming nearer than this to each other.
const MIN_NODE_DISTANCE: f64 = 0.85;
/// How many times one round of annealing visits each node.
const SWEEPS: usize = 110;
/// The work allowed for one graph, measured as starts × nodes × links.
const WORK_LIMIT: usize = 12_000;
/// After this many starts, the search stops as soon as its best layout has no crossing.
const MIN_STARTS: usize = 8;
/// The annealing temperatures that the starts use in turn. At 0, only improvements are accepted.
const START_TEMPERATURES: [f64; 3] = [0.0, 0.4, 1.5];
/// Among pins, a node with less clutter than this stays at the average of its neighbours. One crossing costs more.
const TOLERATED_CLUTTER: f64 = 2.0;
/// The least height of a free node above the ground.
const MIN_HEIGHT: f64 = 0.55;
/// How many times each node is moved to the average of its neighbours.
const BARYCENTRE_ROUNDS: usize = 600;

/// The graph to lay out. Parallel edges are merged into one link.
#[derive(Default)]
pub struct LayoutGraph {
    nodes: Vec<LayoutNode>,
    /// The two ends of each link, as indices into `nodes`.
    pub links: Vec<[usize; 2]>,
}

/// A node of a [`LayoutGraph`], classified by how it may move.
#[derive(Clone, Copy, PartialEq)]
pub enum LayoutNode {
    /// The node may go anywhere above the ground.
    Free,
    /// The node is where one link meets the ground. It may slide along the ground.
    Foot,
    Fixed(Point),
}

impl LayoutGraph {
    /// Adds a node and returns its index.
    pub fn add(&mut self, node: LayoutNode) -> usize {
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    pub fn node(&self, index: usize) -> LayoutNode {
        self.nodes[index]
    }

    /// The cost of the crossings and near misses in a layout, and of nodes that are too near each other.
    pub fn clutter(&self, points: &[Point]) -> f64 {
        let search = LayoutSearch { points: points.to_vec(), ..LayoutSearch::new(self) };
        let crowding = |node: usize| {
            points[..node].iter().filter(|other| other.distance(points[node]) < MIN_LINK_DISTANCE).count()
        };
        (0..points.len()).map(|node| search.clutter(node) + CROSSING_COST * crowding(node) as f64).sum()
    }

    /// Lays out a graph that has no pins, and returns the position of each node.
    pub fn arrange(&self) -> Vec<Point> {
        let mut search = LayoutSearch::new(self);
        let starts = (WORK_LIMIT / (self.nodes.len() * self.links.len())).clamp(2, 40);
        let (mut best_cost, mut best_points) = (f64::INFINITY, Vec::new());
        let mut best_has_crossing = true;
        for start in 0..starts {
            search.restart();
            search.anneal(START_TEMPERATURES[start % START_TEMPERATURES.len()], 3.0);
            let cost = (0..self.nodes.len()).map(|node| search.stress(node) + search.clutter(node)).sum();
            if cost < best_cost {
                (best_cost, best_points) = (cost, search.points.clone());
                best_has_crossing = search.has_crossing();
            }
            if start + 1 >= MIN_STARTS && !best_has_crossing {
                break;
            }
        }
        search.points = best_points;
        // Polish the best layout with smaller and smaller moves.
        search.anneal(0.0, 0.3);
        search.anneal(0.0, 0.05);
        search.points
    }

    /// Lays out a graph that has pins, and returns the position of each node.
    ///
    /// Each unpinned node goes to the average of its neighbours, and is annealed only if it is cluttered there. `feet`
    /// holds the x coordinates of the pins on the ground. Each is matched to the nearest foot, and the remaining feet
    /// start directly below their neighbours.
    pub fn arrange_around_pins(&self, feet: &[f64]) -> Vec<Point> {
        let mut search = LayoutSearch::new(self);
        search.move_to_barycentres();
        let mut pairings: Vec<(usize, usize)> = (0..self.nodes.len())
            .filter(|&node| self.nodes[node] == LayoutNode::Foot)
            .flat_map(|node| (0..feet.len()).map(move |foot| (node, foot)))
            .collect();
        let offset = |&(node, foot): &(usize, usize)| (search.points[node].x - feet[foot]).abs();
        pairings.sort_by(|a, b| offset(a).total_cmp(&offset(b)));
        while let Some(&(node, foot)) = pairings.first() {
            search.nodes[node] = LayoutNode::Fixed(Point::new(feet[foot], 0.0));
            pairings.retain(|pairing| pairing.0 != node && pairing.1 != foot);
        }
        search.move_to_barycentres();
        let can_stay = |node: usize| {
            matches!(search.nodes[node], LayoutNode::Fixed(_)) || search.clutter(node) < TOLERATED_CLUTTER
        };
        let settled: Vec<usize> = (0..self.nodes.len()).filter(|&node| can_stay(node)).collect();
        settled.into_iter().for_each(|node| search.nodes[node] = LayoutNode::Fixed(search.points[node]));
        search.anneal(0.4, 3.0);
        search.points
    }
}

/// The state of the search for a good layout of one graph.
struct LayoutSearch<'a> {
    nodes: Vec<LayoutNode>,
    links: &'a [[usize; 2]],
    neighbours: Vec<Vec<usize>>,
    /// The number of links on the shortest path between each pair of nodes. Paths do not run along the ground.
    hops: Vec<Vec<f64>>,
    /// The number of links from each node to the nearest foot, or to the root at the origin.
    heights: Vec<f64>,
    /// The current position of each node.
    points: Vec<Point>,
    /// The state of the random number generator.
    rng_state: u64,
}

impl<'a> LayoutSearch<'a> {
    fn new(graph: &'a LayoutGraph) -> Self {
        let size = graph.nodes.len();
        let mut neighbours = vec![Vec::new(); size];
        for &[a, b] in &graph.links {
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        let hops: Vec<Vec<f64>> = (0..size).map(|node| hops_from(node, &neighbours)).collect();
        let is_base = |node: &usize| [LayoutNode::Foot, LayoutNode::Fixed(Point::ZERO)].contains(&graph.nodes[*node]);
        let height = |hops: &Vec<f64>| (0..size).filter(is_base).map(|base| hops[base]).fold(f64::INFINITY, f64::min);
        let heights = hops.iter().map(height).collect();
        let points = vec![Point::ZERO; size];
        Self { nodes: graph.nodes.clone(), links: &graph.links, neighbours, hops, heights, points, rng_state: 1 }
    }

    /// Returns a uniform random number from -1 to 1. The linear congruential generator is written out here so that
    /// updating a library can never change a picture.
    fn random(&mut self) -> f64 {
        self.rng_state = self.rng_state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        // The constants are Knuth's, from MMIX. The top 53 bits, divided by 2^52, give a number from 0 to 2.
        (self.rng_state >> 11) as f64 / (1u64 << 52) as f64 - 1.0
    }

    fn random_vector(&mut self) -> Vec2 {
        Vec2::new(self.random(), self.random())
    }

    /// Repeatedly moves every node that is not fixed to the average of its neighbours, as in a Tutte embedding.
    fn move_to_barycentres(&mut self) {
        for node in (0..self.nodes.len()).cycle().take(BARYCENTRE_ROUNDS * self.nodes.len()) {
            let sum: Vec2 = self.neighbours[node].iter().map(|&other| self.points[other].to_vec2()).sum();
            self.points[node] = self.constrain(node, (sum / self.neighbours[node].len() as f64).to_point());
        }
    }

    /// The position nearest to `point` that the node is allowed to have.
    fn constrain(&self, node: usize, point: Point) -> Point {
        match self.nodes[node] {
            LayoutNode::Free => Point::new(point.x, point.y.max(MIN_HEIGHT)),
            LayoutNode::Foot => Point::new(point.x, 0.0),
            LayoutNode::Fixed(at) => at,
        }
    }

    /// Starts again from random positions, and finds a rough layout for annealing to improve.
    fn restart(&mut self) {
        let size = self.nodes.len();
        self.points = (0..size).map(|_| self.random_vector().to_point()).collect();
        let body: Vec<usize> = (0..size).filter(|&node| self.nodes[node] != LayoutNode::Foot).collect();
        self.minimise_stress(&body);
        self.stand_upright(&body);
    }

    /// Moves the `body` (every node but the feet) by stochastic gradient descent, so that distances in the plane match
    /// those in the graph.
    fn minimise_stress(&mut self, body: &[usize]) {
        let size = self.nodes.len();
        for round in 0..40 {
            // The learning rate falls geometrically, from `size` in the first round to 0.05 in the last.
            let rate = size as f64 * (0.05 / size as f64).powf(f64::from(round) / 39.0);
            for (&a, &b) in body.iter().flat_map(|a| body.iter().filter(move |&b| b < a).map(move |b| (a, b))) {
                let (apart, hops) = (self.points[a] - self.points[b], self.hops[a][b]);
                // Each node corrects up to half of the error. Pairs that are far apart in the graph matter less.
                let pull = direction(apart) * (apart.length() - hops) / 2.0 * (rate / (hops * hops)).min(1.0);
                self.points[a] -= pull;
                self.points[b] += pull;
            }
        }
    }

    /// Rotates and shifts the `body` to stand on its root or above the ground, and puts each foot below its neighbour.
    fn stand_upright(&mut self, body: &[usize]) {
        let size = self.nodes.len();
        let mean = body.iter().map(|&node| self.heights[node]).sum::<f64>() / body.len() as f64;
        // `rise` is the direction in which the nodes get further from the base. It is turned to point up.
        let rise: Vec2 = body.iter().map(|&node| self.points[node].to_vec2() * (self.heights[node] - mean)).sum();
        let turn = Affine::rotate(-super::figure::tilt(rise));
        self.points.iter_mut().for_each(|point| *point = turn * *point);
        let lowest = body.iter().map(|&node| self.points[node].y).fold(f64::INFINITY, f64::min);
        let root = body.iter().find(|&&node| self.nodes[node] != LayoutNode::Free);
        let origin = root.map_or(Vec2::new(0.0, lowest - 1.0), |&root| self.points[root].to_vec2());
        for &node in body {
            self.points[node] = self.constrain(node, self.points[node] - origin);
        }
        for foot in (0..size).filter(|&node| self.nodes[node] == LayoutNode::Foot) {
            self.points[foot] = Point::new(self.points[self.neighbours[foot][0]].x, 0.0);
        }
    }

    /// Runs simulated annealing. `temperature` scales the rise in cost that is accepted at first, and `max_step` is the
    /// longest move along each axis. Both fall as the sweeps go by.
    fn anneal(&mut self, temperature: f64, max_step: f64) {
        for sweep in 0..SWEEPS {
            let remaining = 1.0 - sweep as f64 / SWEEPS as f64;
            for node in 0..self.nodes.len() {
                if matches!(self.nodes[node], LayoutNode::Fixed(_)) {
                    continue;
                }
                let mut cost = self.stress(node) + self.clutter(node);
                // Try one long move and one short move.
                for reach in [max_step * remaining, 0.02 + max_step / 6.0 * remaining * remaining] {
                    let (before, step) = (self.points[node], self.random_vector() * reach);
                    // This is the Metropolis rule. The logarithm is negative, so a random rise in cost is allowed.
                    let acceptable_cost = cost - temperature * remaining.powi(4) * self.random().abs().ln();
                    self.points[node] = self.constrain(node, before + step);
                    let stress = self.stress(node);
                    // Clutter is slow to compute, so it is skipped if stress alone rules the move out.
                    match (stress < acceptable_cost).then(|| stress + self.clutter(node)) {
                        Some(after) if after < acceptable_cost => cost = after,
                        _ => self.points[node] = before,
                    }
                }
            }
        }
    }

    /// The cost of a node's height and its distances to other nodes differing from those in the graph, and of its being
    /// too near another node.
    fn stress(&self, node: usize) -> f64 {
        let (at, is_foot) = (self.points[node], self.nodes[node] == LayoutNode::Foot);
        // The ideal height is 1 for a node one link from the base, and 1.2 more for each further link.
        let mut stress = 0.25 * (at.y - 1.2 * self.heights[node] + 0.2).powi(2) / self.heights[node].max(1.0);
        for (other, &hops) in self.hops[node].iter().enumerate().filter(|&(other, _)| other != node) {
            let (dx, dy) = (at.x - self.points[other].x, at.y - self.points[other].y);
            let apart = (dx * dx + dy * dy).sqrt();
            stress += 30.0 * (MIN_NODE_DISTANCE - apart).max(0.0).powi(2);
            if is_foot || self.nodes[other] == LayoutNode::Foot {
                // A foot is pulled only towards the spot below its neighbour.
                stress += if hops == 1.0 { 0.5 * dx * dx + 0.3 * dx.abs() } else { 0.0 };
            } else if hops.is_finite() {
                stress += (apart / hops - 1.0).powi(2);
            }
        }
        stress
    }

    /// The cost of the crossings and near misses that involve a node or its links.
    fn clutter(&self, node: usize) -> f64 {
        let near_miss_cost =
            |point: Point, line: Line| 25.0 * (MIN_LINK_DISTANCE - distance_to_segment(point, line)).max(0.0).powi(2);
        let mut clutter = 0.0;
        for &link in self.links.iter().filter(|link| link[0] != node && link[1] != node) {
            let line = self.line(link);
            clutter += near_miss_cost(self.points[node], line);
            for &end in &self.neighbours[node] {
                clutter += if segments_cross(self.line([node, end]), line) { CROSSING_COST } else { 0.0 };
            }
        }
        for &end in &self.neighbours[node] {
            let line = self.line([node, end]);
            for (other, &point) in self.points.iter().enumerate() {
                clutter += if other == node || other == end { 0.0 } else { near_miss_cost(point, line) };
            }
        }
        clutter
    }

    fn has_crossing(&self) -> bool {
        self.links.iter().any(|&a| self.links.iter().any(|&b| segments_cross(self.line(a), self.line(b))))
    }

    fn line(&self, [from, to]: [usize; 2]) -> Line {
        Line { p0: self.points[from], p1: self.points[to] }
    }
}

/// The number of links from `start` to each node, by breadth-first search. It is infinite for an unreachable node.
fn hops_from(start: usize, neighbours: &[Vec<usize>]) -> Vec<f64> {
    let mut hops = vec![f64::INFINITY; neighbours.len()];
    hops[start] = 0.0;
    let mut pending = VecDeque::from([start]);
    while let Some(node) = pending.pop_front() {
        for &next in &neighbours[node] {
            if hops[next].is_infinite() {
                hops[next] = hops[node] + 1.0;
                pending.push_back(next);
            }
        }
    }
    hops
}
