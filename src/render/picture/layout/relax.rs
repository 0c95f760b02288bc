//! Places the vertices of a general graph: stress minimisation for its overall shape, then
//! annealing against crossings and near misses. The best of several seeded starts is kept.

use super::figure::{cross, distance, unit};
use kurbo::{Affine, Line, Point, Vec2};
use std::collections::VecDeque;

const CROSSING: f64 = 5.0;
/// How near a vertex may come to an edge that is not its own.
const ELBOW_ROOM: f64 = 0.62;
const SHORTEST: f64 = 0.85;
const SWEEPS: usize = 110;
/// Starts for one graph, times its vertices, times its edges.
const EFFORT: usize = 12_000;

#[derive(Default)]
pub struct Net {
    nodes: Vec<Node>,
    pub links: Vec<[usize; 2]>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Node {
    Free,
    /// Slides along the ground, and has one link.
    Foot,
    Fixed(Point),
}

impl Net {
    pub fn add(&mut self, node: Node) -> usize {
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    pub fn arrange(&self) -> Vec<Point> {
        let mut search = Search::new(self);
        let starts = (EFFORT / (self.nodes.len() * self.links.len())).clamp(2, 40);
        let mut best = (f64::INFINITY, Vec::new());
        let mut tangled = true;
        for start in 0..starts {
            search.unfold();
            search.anneal([0.0, 0.4, 1.5][start % 3], 3.0);
            let cost = (0..self.nodes.len()).map(|node| search.strain(node) + search.clutter(node)).sum();
            if cost < best.0 {
                best = (cost, search.points.clone());
                tangled = search.is_tangled();
            }
            if start >= 7 && !tangled {
                break;
            }
        }
        search.points = best.1;
        search.anneal(0.0, 0.3);
        search.anneal(0.0, 0.05);
        search.points
    }

    /// Stretches what is not pinned straight between the pins, and moves it only if that is
    /// cluttered. Each of `feet` goes to the nearest leg; the other legs drop straight down.
    pub fn arrange_around_pins(&self, feet: &[f64]) -> Vec<Point> {
        let mut search = Search::new(self);
        search.tauten();
        let mut claims: Vec<(usize, usize)> = (0..self.nodes.len())
            .filter(|&node| self.nodes[node] == Node::Foot)
            .flat_map(|node| (0..feet.len()).map(move |foot| (node, foot)))
            .collect();
        let miss = |&(node, foot): &(usize, usize)| (search.points[node].x - feet[foot]).abs();
        claims.sort_by(|a, b| miss(a).total_cmp(&miss(b)));
        while let Some(&(node, foot)) = claims.first() {
            search.nodes[node] = Node::Fixed(Point::new(feet[foot], 0.0));
            claims.retain(|claim| claim.0 != node && claim.1 != foot);
        }
        search.tauten();
        let roomy = |node: usize| matches!(search.nodes[node], Node::Fixed(_)) || search.clutter(node) < 2.0;
        let settled: Vec<usize> = (0..self.nodes.len()).filter(|&node| roomy(node)).collect();
        settled.into_iter().for_each(|node| search.nodes[node] = Node::Fixed(search.points[node]));
        search.anneal(0.4, 3.0);
        search.points
    }
}

struct Search<'a> {
    nodes: Vec<Node>,
    links: &'a [[usize; 2]],
    neighbours: Vec<Vec<usize>>,
    /// Edges between two nodes, not by way of the ground.
    hops: Vec<Vec<f64>>,
    /// Edges between a node and what the graph stands on.
    heights: Vec<f64>,
    points: Vec<Point>,
    seed: u64,
}

impl<'a> Search<'a> {
    fn new(net: &'a Net) -> Self {
        let size = net.nodes.len();
        let mut neighbours = vec![Vec::new(); size];
        for &[a, b] in &net.links {
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        let hops: Vec<Vec<f64>> = (0..size).map(|node| hops_from(node, &neighbours)).collect();
        let is_base = |node: &usize| [Node::Foot, Node::Fixed(Point::ZERO)].contains(&net.nodes[*node]);
        let height = |hops: &Vec<f64>| (0..size).filter(is_base).map(|base| hops[base]).fold(f64::INFINITY, f64::min);
        let heights = hops.iter().map(height).collect();
        let points = vec![Point::ZERO; size];
        Self { nodes: net.nodes.clone(), links: &net.links, neighbours, hops, heights, points, seed: 1 }
    }

    /// Uniform from -1 to 1. The generator is our own so that pictures never change with a library.
    fn random(&mut self) -> f64 {
        self.seed = self.seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.seed >> 11) as f64 / (1u64 << 52) as f64 - 1.0
    }

    fn jitter(&mut self) -> Vec2 {
        Vec2::new(self.random(), self.random())
    }

    /// Moves every free node to the middle of its neighbours.
    fn tauten(&mut self) {
        for node in (0..self.nodes.len()).cycle().take(600 * self.nodes.len()) {
            let sum: Vec2 = self.neighbours[node].iter().map(|&other| self.points[other].to_vec2()).sum();
            self.points[node] = self.allowed(node, (sum / self.neighbours[node].len() as f64).to_point());
        }
    }

    fn allowed(&self, node: usize, point: Point) -> Point {
        match self.nodes[node] {
            Node::Free => Point::new(point.x, point.y.max(0.55)),
            Node::Foot => Point::new(point.x, 0.0),
            Node::Fixed(at) => at,
        }
    }

    /// A fresh start in which distances follow the graph's, turned so that it stands on its base.
    fn unfold(&mut self) {
        let size = self.nodes.len();
        self.points = (0..size).map(|_| self.jitter().to_point()).collect();
        let body: Vec<usize> = (0..size).filter(|&node| self.nodes[node] != Node::Foot).collect();
        for round in 0..40 {
            let rate = size as f64 * (0.05 / size as f64).powf(f64::from(round) / 39.0);
            for (&a, &b) in body.iter().flat_map(|a| body.iter().filter(move |&b| b < a).map(move |b| (a, b))) {
                let (apart, hops) = (self.points[a] - self.points[b], self.hops[a][b]);
                let pull = unit(apart) * (apart.length() - hops) / 2.0 * (rate / (hops * hops)).min(1.0);
                self.points[a] -= pull;
                self.points[b] += pull;
            }
        }
        let mean = body.iter().map(|&node| self.heights[node]).sum::<f64>() / body.len() as f64;
        let rise: Vec2 = body.iter().map(|&node| self.points[node].to_vec2() * (self.heights[node] - mean)).sum();
        let turn = Affine::rotate(-super::figure::lean(rise));
        self.points.iter_mut().for_each(|point| *point = turn * *point);
        let lowest = body.iter().map(|&node| self.points[node].y).fold(f64::INFINITY, f64::min);
        let root = body.iter().find(|&&node| self.nodes[node] != Node::Free);
        let origin = root.map_or(Vec2::new(0.0, lowest - 1.0), |&root| self.points[root].to_vec2());
        for &node in &body {
            self.points[node] = self.allowed(node, self.points[node] - origin);
        }
        for foot in (0..size).filter(|&node| self.nodes[node] == Node::Foot) {
            self.points[foot] = Point::new(self.points[self.neighbours[foot][0]].x, 0.0);
        }
    }

    /// `heat` is the rise in cost that is at first put up with, and `leap` the longest move.
    fn anneal(&mut self, heat: f64, leap: f64) {
        for sweep in 0..SWEEPS {
            let left = 1.0 - sweep as f64 / SWEEPS as f64;
            for node in 0..self.nodes.len() {
                if matches!(self.nodes[node], Node::Fixed(_)) {
                    continue;
                }
                let mut cost = self.strain(node) + self.clutter(node);
                for reach in [leap * left, 0.02 + leap / 6.0 * left * left] {
                    let (before, step) = (self.points[node], self.jitter() * reach);
                    let bearable = cost - heat * left.powi(4) * self.random().abs().ln();
                    self.points[node] = self.allowed(node, before + step);
                    let strain = self.strain(node);
                    match (strain < bearable).then(|| strain + self.clutter(node)) {
                        Some(after) if after < bearable => cost = after,
                        _ => self.points[node] = before,
                    }
                }
            }
        }
    }

    /// How far a node is from where the graph's distances would put it.
    fn strain(&self, node: usize) -> f64 {
        let (at, is_foot) = (self.points[node], self.nodes[node] == Node::Foot);
        let mut strain = 0.25 * (at.y - 1.2 * self.heights[node] + 0.2).powi(2) / self.heights[node].max(1.0);
        for (other, &hops) in self.hops[node].iter().enumerate().filter(|&(other, _)| other != node) {
            let (dx, dy) = (at.x - self.points[other].x, at.y - self.points[other].y);
            let apart = (dx * dx + dy * dy).sqrt();
            strain += 30.0 * (SHORTEST - apart).max(0.0).powi(2);
            if is_foot || self.nodes[other] == Node::Foot {
                strain += if hops == 1.0 { 0.5 * dx * dx + 0.3 * dx.abs() } else { 0.0 };
            } else if hops.is_finite() {
                strain += (apart / hops - 1.0).powi(2);
            }
        }
        strain
    }

    /// The crossings and near misses in which a node or its edges take part.
    fn clutter(&self, node: usize) -> f64 {
        let near = |point: Point, line: Line| 25.0 * (ELBOW_ROOM - distance(point, line)).max(0.0).powi(2);
        let mut clutter = 0.0;
        for &link in self.links.iter().filter(|link| link[0] != node && link[1] != node) {
            let line = self.line(link);
            clutter += near(self.points[node], line);
            for &end in &self.neighbours[node] {
                clutter += if cross(self.line([node, end]), line) { CROSSING } else { 0.0 };
            }
        }
        for &end in &self.neighbours[node] {
            let line = self.line([node, end]);
            for (other, &point) in self.points.iter().enumerate() {
                clutter += if other == node || other == end { 0.0 } else { near(point, line) };
            }
        }
        clutter
    }

    fn is_tangled(&self) -> bool {
        self.links.iter().any(|&a| self.links.iter().any(|&b| cross(self.line(a), self.line(b))))
    }

    fn line(&self, [from, to]: [usize; 2]) -> Line {
        Line { p0: self.points[from], p1: self.points[to] }
    }
}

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
