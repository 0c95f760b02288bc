//! The positions that are timed: the rows of `bench.tsv`, and random positions from the same families.

use crate::families::{ANYWHERE, Family, Palette};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Rules {
    Normal,
    Childish,
    Misere,
}

impl Rules {
    /// The word that both solvers take after `--rules`.
    pub fn name(self) -> &'static str {
        ["normal", "childish", "misere"][self as usize]
    }
}

/// A position to time.
pub struct Case {
    pub name: String,
    pub position: String,
    /// The expected value, which most rows of `bench.tsv` have.
    pub value: Option<&'static str>,
}

/// The rows of one suite of `bench.tsv`.
pub fn listed(suite: &str) -> Vec<Case> {
    let rows = include_str!("../bench.tsv").lines().map(|line| Vec::from_iter(line.split('\t')));
    let case =
        |row: Vec<&'static str>| Case { name: row[1].into(), position: row[2].into(), value: row.get(3).copied() };
    rows.filter(|row| row[0] == suite).map(case).collect()
}

/// Generates a case from each named family for each seed.
pub fn fresh(families: &[(&str, Family)], seeds: std::ops::Range<u64>) -> Vec<Case> {
    let cases = families.iter().flat_map(|&(name, family)| {
        seeds.clone().map(move |seed| Case {
            name: format!("{name} #{seed}"),
            position: family.text(seed),
            value: None,
        })
    });
    cases.collect()
}

const fn wall(palette: Palette, width: u32, height: u32) -> Family {
    Family::Wall { palette, width, height }
}

/// A tall graph, in which each vertex is attached to one of the four before it.
pub const fn graph(palette: Palette, vertices: u32, extra: u32) -> Family {
    Family::Graph { palette, vertices, span: 4, extra }
}

/// A bushy graph, in which each vertex is attached to any earlier one.
pub const fn bushy(palette: Palette, vertices: u32, extra: u32) -> Family {
    Family::Graph { palette, vertices, span: ANYWHERE, extra }
}

/// Families on which the product is compared with the baseline.
pub const RATIO: &[(&str, Family)] = &[
    ("blue-red wall 20", wall("br", 3, 4)),
    ("blue-red wall 21", wall("br", 4, 3)),
    ("blue-red sparse 26", graph("br", 21, 5)),
    ("blue-red dense 21", graph("br", 10, 11)),
    ("three-colour wall 15", wall("brg", 3, 3)),
    ("three-colour sparse 19", graph("brg", 15, 4)),
    ("three-colour dense 16", graph("brg", 9, 7)),
    ("jungle 17", Family::Jungle { vertices: 9, extra: 3, petals: 5 }),
];

/// Families of 20 edges on which the product is compared with the baseline under the Childish and misère rules.
pub const OTHER_RULES: &[(&str, Family)] = &[
    ("blue-red wall 20", wall("br", 3, 4)),
    ("blue-red sparse 20", graph("br", 15, 5)),
    ("blue-red dense 20", graph("br", 10, 10)),
    ("three-colour wall 20", wall("brg", 3, 4)),
    ("three-colour sparse 20", graph("brg", 15, 5)),
    ("three-colour dense 20", graph("brg", 10, 10)),
    ("green wall 20", wall("g", 3, 4)),
    ("green dense 20", graph("g", 10, 10)),
];

/// Redwood beds, on which the product is also compared with the baseline.
pub const BEDS: &[(&str, Family)] = &[("redwood bed 30", Family::Bed { legs: 7, vertices: 13, extra: 4 })];

/// Families that are too large for the baseline, so that only the product is timed.
pub const REACH: &[(&str, Family)] = &[
    ("blue-red wall 28", wall("br", 4, 4)),
    ("blue-red wall 30", wall("br", 3, 6)),
    ("blue-red dense 30", graph("br", 15, 15)),
    ("blue-red sparse 36", graph("br", 29, 7)),
    ("three-colour wall 20", wall("brg", 3, 4)),
    ("three-colour tall tree 200", graph("brg", 200, 0)),
    ("three-colour bushy tree 200", bushy("brg", 200, 0)),
    ("three-colour stack 100", Family::Stack { edges: 100 }),
];

/// Still larger families, which are timed only on request.
pub const STRETCH: &[(&str, Family)] = &[
    ("blue-red wall 35", wall("br", 4, 5)),
    ("blue-red wall 40", wall("br", 3, 8)),
    ("three-colour tall tree 1000", graph("brg", 1000, 0)),
    ("three-colour bushy tree 1000", bushy("brg", 1000, 0)),
];

/// A family at any scale, with the scale at which it is compared with the yardstick release and the step to the next.
pub struct Scalable {
    pub name: &'static str,
    pub at: fn(u32) -> Family,
    pub scale: u32,
    pub step: u32,
}

/// The families that are at the limit of what can be solved.
pub const FRONTIER: &[Scalable] = &[
    Scalable { name: "blue-red wall", at: |height| wall("br", 4, height), scale: 5, step: 1 },
    Scalable { name: "blue-red ladder", at: |height| wall("br", 2, height), scale: 14, step: 4 },
    Scalable { name: "blue-red sparse", at: |extra| graph("br", 4 * extra, extra), scale: 8, step: 1 },
    Scalable {
        name: "jungle",
        at: |vertices| Family::Jungle { vertices, extra: 2 * vertices / 5, petals: vertices - 2 * vertices / 5 },
        scale: 13,
        step: 2,
    },
    Scalable {
        name: "three-colour wall",
        at: |height| Family::WallOnGreen { palette: "brg", width: 3, height },
        scale: 5,
        step: 1,
    },
    Scalable { name: "three-colour tall tree", at: |edges| graph("brg", edges, 0), scale: 700, step: 300 },
];
