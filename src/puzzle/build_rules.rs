//! The options of a `build` question, which limit what a student may draw.

use crate::game::Colour;
use crate::position::{Blocks, GROUND, Graph};

#[derive(Clone, Debug)]
pub struct BuildRules {
    pub max_edges: Option<u64>,
    pub min_edges: u64,
    pub min_cycles: u64,
    pub colours: Vec<Colour>,
    pub shape: BuildShape,
}

/// Each shape is also of all the later ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BuildShape {
    Stalk,
    Tree,
    Connected,
    Any,
}

impl Default for BuildRules {
    fn default() -> Self {
        Self { max_edges: None, min_edges: 1, min_cycles: 0, colours: Colour::ALL.into(), shape: BuildShape::Any }
    }
}

impl BuildRules {
    pub fn parse_colours(text: &str) -> Option<Vec<Colour>> {
        let colour = |word: &str| match word {
            "blue" | "bleu" | "b" | "l" => Some(Colour::Blue),
            "red" | "rouge" | "r" => Some(Colour::Red),
            "green" | "vert" | "g" | "e" => Some(Colour::Green),
            _ => None,
        };
        let named: Vec<Colour> = text.split_whitespace().map(colour).collect::<Option<_>>()?;
        (!named.is_empty()).then(|| Colour::ALL.into_iter().filter(|colour| named.contains(colour)).collect())
    }

    pub fn parse_shape(text: &str) -> Option<BuildShape> {
        BuildShape::NAMED.into_iter().find(|(name, _)| *name == text).map(|(_, shape)| shape)
    }
}

impl BuildShape {
    pub const NAMED: [(&str, Self); 4] =
        [("stalk", Self::Stalk), ("tree", Self::Tree), ("connected", Self::Connected), ("any", Self::Any)];

    pub fn of(drawing: &Graph) -> Self {
        let blocks = Blocks::of(drawing);
        match cycles(drawing) {
            _ if blocks.on(GROUND).len() > 1 => Self::Any,
            1.. => Self::Connected,
            0 if (0..drawing.vertices).any(|vertex| blocks.on(vertex).len() > 1) => Self::Tree,
            0 => Self::Stalk,
        }
    }
}

/// Independent cycles, those through the ground included.
pub fn cycles(drawing: &Graph) -> u64 {
    let standing = drawing.reachable(|_| true).into_iter().filter(|&standing| standing).count();
    (drawing.runs.len() + 1 - standing) as u64
}
