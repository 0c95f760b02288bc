//! Where each edge goes.
//!
//! A drawing is a tree of parts: stalks, petals, cycles, and webs for all the rest. From the top
//! down, the parts on each vertex are spread into a fan, and each part grows until its fans are
//! clear of one another. So only a web can hold a crossing.

mod figure;
mod frame;
mod parts;
mod relax;
mod web;

pub use figure::{Figure, Stroke, distance, unit};

use crate::position::{GROUND, Graph};
use crate::puzzle::Pin;
use figure::{UP, lean};
use frame::{OPEN, Shape, Socket};
use kurbo::{Affine, Point};
use parts::Part;
use std::f64::consts::PI;

/// The space between summands.
const SPACING: f64 = 1.0;
/// About the least angle at which two edges meet.
const TAPER: f64 = 0.22;
/// How much a crowded part grows at each try, and how many tries it gets.
const GROWTH: f64 = 1.13;
const TRIES: i32 = 48;
/// A web may have a joint with no room at any size, and a pinned one should keep its size.
const WEB_TRIES: i32 = 7;

/// Lays out a graph whose runs are single edges, with the ground at y = 0.
pub fn lay_out(graph: &Graph, pins: &[Pin], one_foot: bool) -> Figure {
    let parts = parts::split(graph, pins, one_foot);
    let mut on = vec![Vec::new(); graph.vertices as usize];
    parts.iter().for_each(|part| on[part.root as usize].push(part));
    on.iter_mut().for_each(|parts| parts.sort_by_key(|part| part.first_edge));
    let mut fans = Fans(vec![Figure::default(); on.len()]);
    for socket in parts.iter().flat_map(|part| part.shape.frame(1.0).sockets) {
        fans.0[socket.vertex as usize] = fans.spread(&on[socket.vertex as usize], socket.room);
    }
    if one_foot {
        return fans.spread(&on[GROUND as usize], 0.85 * PI);
    }
    let (mut scene, mut left) = (Figure::default(), 0.0);
    for part in &on[GROUND as usize] {
        let summand = fans.grow(&part.shape, 1.0, 0.0);
        let bounds = summand.bounds();
        scene.add(summand.moved(Affine::translate((left - bounds.x0, 0.0))));
        left += bounds.width() + SPACING;
    }
    scene
}

/// For each vertex, all that stands on it, upright at the origin.
struct Fans(Vec<Figure>);

impl Fans {
    /// Spreads parts from left to right within the angle `room`, with the heaviest nearest to upright.
    fn spread(&self, parts: &[&Part], room: f64) -> Figure {
        if parts.is_empty() {
            return Figure::default();
        }
        let weights: Vec<f64> = parts.iter().map(|part| self.weight(&part.shape)).collect();
        let balance = weights.iter().zip(0..).map(|(w, i)| w * f64::from(i)).sum::<f64>() / weights.iter().sum::<f64>();
        let (count, last) = (parts.len() as f64, parts.len() as f64 - 1.0);
        let stalks = parts.iter().filter(|part| matches!(part.shape, Shape::Stalk(_))).count();
        let (usual, sweep): (f64, f64) = match parts.len() - stalks {
            0 => (if stalks == 2 { 0.95 } else { 0.75 }, if stalks > 7 { 3.6 } else { 2.7 }),
            _ if stalks == 0 => (1.4, OPEN),
            _ => (1.15, 3.6),
        };
        let sweep = sweep.min(room * last / count);
        let widest = if parts.len() == 1 { usual } else { sweep / last };
        let mut gaps = [1.0, 1.2, 1.45].map(|factor| (usual * factor).min(widest)).to_vec();
        gaps.dedup();
        let angles = |gap: f64| {
            let first = (balance * gap).clamp((last * gap - sweep / 2.0).min(sweep / 2.0), sweep / 2.0);
            (0..parts.len()).map(move |index| first - gap * index as f64)
        };
        let mut stretches = vec![(0.5 / gaps[0]).max(1.0); parts.len()];
        let mut grown: Vec<Figure> = Vec::new();
        let has_web = room < 0.8 * PI || parts.iter().any(|part| matches!(part.shape, Shape::Web(_)));
        for _ in 0..if has_web { 2 * WEB_TRIES } else { 3 * TRIES } {
            for &gap in &gaps {
                let each = parts.iter().zip(&stretches).zip(angles(gap));
                grown = each.map(|((part, &stretch), angle)| self.grow(&part.shape, stretch, angle)).collect();
                if let Some(fan) = gather(&grown, room, TAPER.min(gap / 3.0)) {
                    return fan;
                }
            }
            // The parts that spread widest from their own axes are the ones in the way.
            let spreads = grown.iter().zip(angles(gaps[gaps.len() - 1]));
            let spreads: Vec<f64> = spreads.map(|(part, angle)| part.moved(Affine::rotate(-angle)).spread()).collect();
            let most = spreads.iter().copied().fold(0.0, f64::max);
            let in_the_way = stretches.iter_mut().zip(spreads).filter(|(_, spread)| spread + 1e-6 >= 0.8 * most);
            in_the_way.for_each(|(stretch, _)| *stretch *= GROWTH);
        }
        Figure { strokes: grown.into_iter().flat_map(|part| part.strokes).collect() }
    }

    fn weight(&self, shape: &Shape) -> f64 {
        let frame = shape.frame(1.0);
        let above: usize = frame.sockets.iter().map(|socket| self.0[socket.vertex as usize].strokes.len()).sum();
        // Small parts all weigh about the same, so that a small fork is symmetric.
        ((frame.figure.strokes.len() + above) as f64 - 3.0).max(1.0)
    }

    /// A part with all that stands on it, leaning by `angle`, at the least size that leaves room.
    fn grow(&self, shape: &Shape, stretch: f64, angle: f64) -> Figure {
        let frame = shape.frame(stretch);
        let axis = (Affine::rotate(angle) * UP.to_point()).to_vec2();
        let tries = if matches!(shape, Shape::Web(_)) { WEB_TRIES } else { TRIES };
        let build = |growth: i32, insist: bool| {
            let frame = frame.moved(Affine::rotate(angle) * Affine::scale(GROWTH.powi(growth)));
            let mut whole = frame.figure;
            for socket in &frame.sockets {
                let fan = &self.0[socket.vertex as usize];
                let placed = |turn: f64| fan.moved(Affine::translate(socket.at.to_vec2()) * Affine::rotate(turn));
                let floor = (socket.at.to_vec2().dot(axis) / 2.0).min(0.3);
                let clear = |fan: &Figure| {
                    fan.points().all(|point| point.to_vec2().dot(axis) >= floor) && !whole.crowds(fan, socket.at, TAPER)
                };
                let fan = turns(socket).map(placed).find(clear);
                whole.add(fan.or_else(|| insist.then(|| placed(lean(socket.facing))))?);
            }
            Some(whole)
        };
        (0..tries).find_map(|growth| build(growth, false)).or_else(|| build(tries / 2, true)).unwrap_or_default()
    }
}

/// The parts as one fan, if they are clear of one another and inside the angle `room`.
fn gather(parts: &[Figure], room: f64, taper: f64) -> Option<Figure> {
    let mut fan = Figure::default();
    for part in parts {
        if part.spread() > room / 2.0 || fan.crowds(part, Point::ZERO, taper) {
            return None;
        }
        fan.add(part.clone());
    }
    Some(fan)
}

/// The angles at which to try a fan. Like a plant, it would rather turn toward the light.
fn turns(socket: &Socket) -> impl Iterator<Item = f64> {
    let outward = lean(socket.facing);
    let upward = (outward * 0.45).clamp(-socket.room / 5.0, socket.room / 5.0);
    [-upward, 0.0, -2.0 * upward, 0.3, -0.3, 0.6, -0.6, 0.9, -0.9].into_iter().map(move |turn| outward + turn)
}
