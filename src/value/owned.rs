//! [`Value`], a canonical form that needs no arena, and its conversion to and from an [`Arena`].

use super::arena::{Arena, GameId, Options};
use super::closed_form::ClosedForm;
use super::flower::Flower;
use crate::support::BudgetResult;
use rustc_hash::FxHashMap;

/// A canonical form as a flat list of nodes. Options come before the forms that use them, and the root is last.
/// The order depends only on the structure of the form, so equal games have equal lists.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Value {
    nodes: Vec<ValueNode>,
}

/// One subposition of a [`Value`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum ValueNode {
    /// A closed form, whose options are not listed.
    ClosedForm(ClosedForm),
    /// Left's and Right's options, as indices into the value's nodes.
    Form([Vec<usize>; 2]),
    /// A long flower, whose options are not listed.
    Flower(Box<Flower>),
}

impl From<ClosedForm> for Value {
    fn from(closed_form: ClosedForm) -> Self {
        Self { nodes: vec![ValueNode::ClosedForm(closed_form)] }
    }
}

impl Value {
    /// The most bits in a number that a person might read. This is about 1200 decimal digits.
    pub const READABLE_NUMBER_BITS: usize = 4096;

    pub fn nodes(&self) -> &[ValueNode] {
        &self.nodes
    }

    pub fn as_closed_form(&self) -> Option<&ClosedForm> {
        match &self.nodes[..] {
            [ValueNode::ClosedForm(closed_form)] => Some(closed_form),
            _ => None,
        }
    }

    /// Whether the value contains a number with more digits than a person would read. Printing it can take seconds.
    pub fn has_huge_number(&self) -> bool {
        self.nodes.iter().any(|node| match node {
            ValueNode::ClosedForm(closed_form) => closed_form.number.bits() > Self::READABLE_NUMBER_BITS,
            ValueNode::Flower(flower) => flower.number.bits().max(flower.blossom.bits()) > Self::READABLE_NUMBER_BITS,
            ValueNode::Form(_) => false,
        })
    }

    /// The `n` for which the value is `*n`, if it is a nimber.
    pub fn as_nimber(&self) -> Option<u64> {
        self.as_closed_form().filter(|closed_form| closed_form.is_nimber()).map(|closed_form| closed_form.star)
    }
}

impl Arena {
    /// Copies a value out of the arena.
    pub fn export(&self, root: GameId) -> Value {
        if let Some(closed_form) = self.as_closed_form(root) {
            return closed_form.clone().into();
        }
        let mut indices: FxHashMap<GameId, usize> = FxHashMap::default();
        let mut nodes = Vec::new();
        for level in self.levels(root) {
            let node = |id: GameId| match (self.as_closed_form(id), self.as_long_flower(id)) {
                (Some(closed_form), _) => ValueNode::ClosedForm(closed_form.clone()),
                (_, Some(flower)) => ValueNode::Flower(flower.clone().into()),
                _ => ValueNode::Form(self.sides(id).map(|side| {
                    let mut side: Vec<usize> = side.iter().map(|option| indices[option]).collect();
                    side.sort_unstable();
                    side
                })),
            };
            let mut level: Vec<(ValueNode, GameId)> = level.into_iter().map(|id| (node(id), id)).collect();
            // Ids depend on the order in which values were built, so the nodes are sorted by their contents instead.
            level.sort_unstable();
            for (node, id) in level {
                indices.insert(id, nodes.len());
                nodes.push(node);
            }
        }
        Value { nodes }
    }

    /// The subpositions of `root`, itself included, grouped by height. Closed forms and long flowers are the
    /// leaves, at height 0.
    fn levels(&self, root: GameId) -> Vec<Vec<GameId>> {
        let children = |id: GameId| match self.as_closed_form(id).is_some() || self.as_long_flower(id).is_some() {
            true => [&[][..]; 2].into_iter().flatten(),
            false => self.sides(id).into_iter().flatten(),
        };
        // In this first pass, `heights` only records which subpositions have been seen.
        let mut heights = FxHashMap::from_iter([(root, 0)]);
        let mut subpositions = vec![root];
        let mut next = 0;
        while let Some(&id) = subpositions.get(next) {
            subpositions.extend(children(id).filter(|&&child| heights.insert(child, 0).is_none()));
            next += 1;
        }
        // An option has a smaller id than its form, so in this order its height is known before it is needed.
        subpositions.sort_unstable();
        let mut levels: Vec<Vec<GameId>> = Vec::new();
        for id in subpositions {
            let height = children(id).map(|child| heights[child] + 1).max().unwrap_or(0);
            heights.insert(id, height);
            levels.resize_with(levels.len().max(height + 1), Vec::new);
            levels[height].push(id);
        }
        levels
    }

    /// Copies a value into the arena, and returns its id.
    pub fn import(&mut self, value: &Value) -> BudgetResult<GameId> {
        let mut ids: Vec<GameId> = Vec::with_capacity(value.nodes.len());
        for node in &value.nodes {
            ids.push(match node {
                ValueNode::ClosedForm(closed_form) => self.closed_form(closed_form.clone())?,
                ValueNode::Flower(flower) => self.flower(Flower::clone(flower))?,
                ValueNode::Form(sides) => {
                    self.intern(sides.each_ref().map(|side| side.iter().map(|&index| ids[index]).collect::<Options>()))?
                }
            });
        }
        Ok(ids[ids.len() - 1])
    }
}
