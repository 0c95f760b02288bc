//! The options of a `build` question, which limit what a student may draw.

use crate::game::Colour;
use crate::i18n::{Language, message};
use crate::position::{Blocks, GROUND, Graph};

/// The conditions that a drawing must meet, besides reaching the target.
#[derive(Clone, Debug)]
pub struct BuildRules {
    pub max_edges: Option<u64>,
    pub min_edges: u64,
    pub min_cycles: u64,
    /// The colours that the drawing may use.
    pub colours: Vec<Colour>,
    /// The colours that the drawing must use.
    pub required_colours: Vec<Colour>,
    pub shape: BuildShape,
    /// A class to which the drawing must not belong.
    pub forbidden_shape: Option<BuildShape>,
    /// Whether the drawing stands beside the puzzle's position, so that their sum must meet the target.
    pub is_added: bool,
}

/// A class of drawings. Each class includes those before it: a stalk is also a tree, and a tree is connected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BuildShape {
    Stalk,
    Tree,
    /// A drawing that stays in one piece when the ground is taken away.
    Connected,
    Any,
}

impl Default for BuildRules {
    fn default() -> Self {
        Self {
            max_edges: None,
            min_edges: 1,
            min_cycles: 0,
            colours: Colour::ALL.into(),
            required_colours: Vec::new(),
            shape: BuildShape::Any,
            forbidden_shape: None,
            is_added: false,
        }
    }
}

impl BuildRules {
    /// Parses a lower-case list such as `blue red`. Returns `None` if the list is empty or has an unknown word.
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
    /// Each shape with its name in the `shape` option.
    pub const NAMED: [(&str, Self); 4] =
        [("stalk", Self::Stalk), ("tree", Self::Tree), ("connected", Self::Connected), ("any", Self::Any)];

    /// The sentence that forbids this shape.
    pub fn prohibition(self, language: Language) -> String {
        match self {
            Self::Stalk => message!(language, "build-not-stalk"),
            Self::Tree => message!(language, "build-not-tree"),
            Self::Connected | Self::Any => message!(language, "build-not-connected"),
        }
    }

    /// The narrowest class that contains the drawing.
    pub fn of(drawing: &Graph) -> Self {
        let blocks = Blocks::of(drawing);
        match cycles(drawing) {
            _ if blocks.standing_on(GROUND).len() > 1 => Self::Any,
            1.. => Self::Connected,
            0 if (0..drawing.vertices).any(|vertex| blocks.standing_on(vertex).len() > 1) => Self::Tree,
            0 => Self::Stalk,
        }
    }
}

/// Counts the independent cycles of a drawing (its cyclomatic number), including cycles through the ground.
pub fn cycles(drawing: &Graph) -> u64 {
    let grounded_vertices = drawing.reachable(|_| true).into_iter().filter(|&is_grounded| is_grounded).count();
    (drawing.runs.len() + 1 - grounded_vertices) as u64
}
