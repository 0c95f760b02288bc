//! A drawing as joints and edges in the plane, which a front end can draw, animate and edit by itself.

use super::layout::{self, Figure, PlacedEdge};
use super::{Annotations, EDGE_LENGTH, OriginalLayout, check_size, describe, expand_runs, in_order, in_pixels, labels};
use crate::diagnostics::{Code, Diagnostic};
use crate::game::Colour;
use crate::i18n::Language;
use crate::position::{GROUND, Graph, Run};
use crate::puzzle::Pin;
use kurbo::{Affine, CubicBez, Point, Vec2};
use serde::{Deserialize, Serialize};

/// No coordinate is further from the origin than this.
const MAX_COORDINATE: f64 = 1e6;

/// Lengths are in pixels, and y points up from the ground. Links and saved work hold this type as JSON, so fields may
/// be added but never renamed or removed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Diagram {
    pub joints: Vec<Joint>,
    /// The edges in the order of their numbers.
    pub edges: Vec<DiagramEdge>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Joint {
    pub x: f64,
    pub y: f64,
    /// Whether the joint is a point of the ground.
    pub ground: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DiagramEdge {
    /// The indices of the two joints.
    pub from: usize,
    pub to: usize,
    pub colour: Colour,
    /// How far each control point of the edge's Bézier curve lies from where a straight edge would have it.
    pub bends: [[f64; 2]; 2],
    /// Where the edge's number is written, if it is shown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub label: Option<[f64; 2]>,
}

impl Diagram {
    /// Lays out a position as its picture does. With `numbers`, each edge has a place for its number.
    pub fn of(graph: &Graph, pins: &[Pin], numbers: bool) -> Result<Self, Diagnostic> {
        check_size(graph.edge_count())?;
        let graph = expand_runs(graph);
        let mut figure = in_pixels(layout::lay_out(&graph, pins));
        let labels = if numbers { labels::place(&mut figure, &Annotations::default()) } else { Vec::new() };
        let points = layout::vertex_points(&graph, &figure).ok_or_else(damaged)?;
        let (mut diagram, mut joint_of) = (Self::default(), vec![None; points.len()]);
        for (index, (run, placed)) in graph.runs.iter().zip(&figure.edges).enumerate() {
            let fits =
                |vertex: u32, end: Point| points[vertex as usize].map_or(end.y.abs(), |point| point.distance(end));
            let CubicBez { p0, p1, p2, p3 } = placed.curve;
            let is_reversed = fits(run.from, p3) + fits(run.to, p0) < fits(run.from, p0) + fits(run.to, p3);
            let [p0, p1, p2, p3] = if is_reversed { [p3, p2, p1, p0] } else { [p0, p1, p2, p3] };
            let [from, to] = [(run.from, p0), (run.to, p3)].map(|(vertex, at)| match vertex {
                GROUND => diagram.ground_joint(at.x),
                _ => *joint_of[vertex as usize].get_or_insert_with(|| diagram.add_joint(at, false)),
            });
            let bends = [p1 - p0.lerp(p3, 1.0 / 3.0), p2 - p0.lerp(p3, 2.0 / 3.0)].map(rounded);
            let label = labels.get(index).map(|label| rounded(label.area.center().to_vec2()));
            diagram.edges.push(DiagramEdge { from, to, colour: run.colour, bends, label });
        }
        Ok(diagram)
    }

    /// The graph, with the same edge numbers. It includes any edges that have no path to the ground.
    pub fn graph(&self) -> Result<Graph, Diagnostic> {
        self.check()?;
        let vertex = |joint: usize| if self.joints[joint].ground { GROUND } else { joint as u32 + 1 };
        let mut degrees = vec![0; self.joints.len() + 1];
        self.edges.iter().flat_map(|edge| [edge.from, edge.to]).for_each(|end| degrees[vertex(end) as usize] += 1);
        let mut graph = Graph { vertices: degrees.len() as u32, runs: Vec::new() };
        for edge in &self.edges {
            let (from, to, colour) = (vertex(edge.from), vertex(edge.to), edge.colour);
            let is_plain_joint = from != GROUND && degrees[from as usize] == 2;
            match graph.runs.last_mut().filter(|run| is_plain_joint && run.to == from && run.colour == colour) {
                Some(run) => (run.to, run.length) = (to, run.length + 1),
                None => graph.runs.push(Run { from, to, colour, length: 1 }),
            }
        }
        Ok(graph.extract(&Vec::from_iter(0..graph.runs.len() as u32), GROUND).0)
    }

    /// A sentence for each edge, which says its number, its colour and what it joins.
    pub fn edge_names(&self, language: Language) -> Result<Vec<String>, Diagnostic> {
        Ok(describe::describe_runs(&expand_runs(&self.graph()?), &Annotations::default(), language))
    }

    /// The layout of the edges with these numbers alone, in which they are numbered from 1 again.
    pub fn layout_of(&self, numbers: impl Iterator<Item = u64>) -> OriginalLayout {
        let placed = |(edge, number): (u32, u64)| {
            let DiagramEdge { from, to, bends, .. } = self.edges[number as usize - 1];
            let [p0, p3] = [from, to].map(|joint| Point::new(self.joints[joint].x, self.joints[joint].y));
            let [first, second] = bends.map(|[x, y]| Vec2::new(x, y));
            let curve = CubicBez::new(p0, p0.lerp(p3, 1.0 / 3.0) + first, p0.lerp(p3, 2.0 / 3.0) + second, p3);
            PlacedEdge { edge, curve }
        };
        let figure = Figure { edges: (0..).zip(numbers).map(placed).collect() };
        OriginalLayout(in_order(figure.transformed(Affine::scale(1.0 / EDGE_LENGTH))))
    }

    /// A diagram may come from a link, so nothing in it is trusted.
    fn check(&self) -> Result<(), Diagnostic> {
        check_size(self.edges.len() as u64)?;
        let is_near = |length: &f64| length.abs() <= MAX_COORDINATE;
        let is_sound = |edge: &DiagramEdge| {
            edge.from.max(edge.to) < self.joints.len() && edge.bends.as_flattened().iter().all(is_near)
        };
        let is_placed = |joint: &Joint| [joint.x, joint.y].iter().all(is_near) && (joint.y == 0.0 || !joint.ground);
        let has_few_joints = self.joints.len() <= 2 * self.edges.len() + 2;
        if has_few_joints && self.edges.iter().all(is_sound) && self.joints.iter().all(is_placed) {
            Ok(())
        } else {
            Err(damaged())
        }
    }

    /// The joint on the ground at `x`, which is added if there is none yet.
    fn ground_joint(&mut self, x: f64) -> usize {
        let existing = self.joints.iter().position(|joint| joint.ground && (joint.x - x).abs() < 0.5);
        existing.unwrap_or_else(|| self.add_joint(Point::new(x, 0.0), true))
    }

    fn add_joint(&mut self, at: Point, ground: bool) -> usize {
        let [x, y] = rounded(at.to_vec2());
        self.joints.push(Joint { x, y, ground });
        self.joints.len() - 1
    }
}

fn rounded(vector: Vec2) -> [f64; 2] {
    [vector.x, vector.y].map(super::primitive::round_to_tenth)
}

fn damaged() -> Diagnostic {
    Diagnostic::new(Code::WrongFile, "this drawing is damaged", "draw it again, or type its notation")
}
