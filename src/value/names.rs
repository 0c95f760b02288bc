//! Recognises the canonical forms that have a standard name, such as `^[2]`, `tiny(1)` and `+-1`.

use super::closed_form::ClosedForm;
use super::dyadic::Dyadic;
use super::flower::Flower;
use super::owned::ValueNode;
use crate::game::Player;

/// A form with a standard name: the number `base` plus a named infinitesimal, or a switch.
/// The field `favours` chooses between the infinitesimal (Left) and its negative (Right).
#[derive(Clone, Debug)]
pub enum NamedForm {
    /// `^[n]`, with or without a star; `v[n]` if it favours Right.
    UpSum { base: Dyadic, favours: Player, n: u64, star: bool },
    /// `^<n>` or `v<n>`.
    UpPower { base: Dyadic, favours: Player, n: u64 },
    /// `tiny(size)` or `miny(size)`.
    Tiny { base: Dyadic, favours: Player, size: Dyadic },
    /// `+-x`, which is `{x | -x}`.
    Switch(ClosedForm),
    /// A long flower that has no other name, such as `*2:1000`.
    Flower(Flower),
}

/// For each node of a value, its standard name. A closed form, or a form with no name, gets `None`.
pub fn find_names(nodes: &[ValueNode]) -> Vec<Option<NamedForm>> {
    let mut finder = NameFinder { nodes, names: Vec::with_capacity(nodes.len()) };
    for node in nodes {
        let name = match node {
            ValueNode::ClosedForm(_) => None,
            ValueNode::Flower(flower) => Some(match flower.as_up_sum() {
                Some((favours, n)) => {
                    NamedForm::UpSum { base: flower.number.clone(), favours, n, star: !flower.plus_star }
                }
                None => NamedForm::Flower(Flower::clone(flower)),
            }),
            ValueNode::Form(sides) => Player::BOTH.into_iter().find_map(|player| finder.name_form(sides, player)),
        };
        finder.names.push(name);
    }
    finder.names
}

/// Names the nodes of a value in order, so that a form's options are named before the form.
struct NameFinder<'a> {
    nodes: &'a [ValueNode],
    /// The result for each node that has been examined so far.
    names: Vec<Option<NamedForm>>,
}

impl NameFinder<'_> {
    /// The name of the form with these options. The patterns are written for Left, and mirrored if `favours` is Right.
    fn name_form(&self, sides: &[Vec<usize>; 2], favours: Player) -> Option<NamedForm> {
        let &[theirs] = &sides[favours.opponent()][..] else {
            return None;
        };
        match sides[favours][..] {
            // ^[n]* = {0, ^[n-1]* | 0}
            [first, second] => {
                let base = self.as_number(theirs)?.clone();
                let other = if first == theirs {
                    second
                } else if second == theirs {
                    first
                } else {
                    return None;
                };
                let n = self.up_sum_order(other, &base, favours, true)? + 1;
                Some(NamedForm::UpSum { base, favours, n, star: true })
            }
            [ours] => self.name_with_one_option_each(ours, theirs, favours),
            _ => None,
        }
    }

    /// The name of a form in which `favours` has only the option `ours`, and the opponent has only `theirs`.
    fn name_with_one_option_each(&self, ours: usize, theirs: usize, favours: Player) -> Option<NamedForm> {
        if let Some(theirs) = self.as_closed_form(theirs) {
            // ^[n] = {^[n-1] | *}
            if let (0, 1, Some(n)) = (theirs.ups, theirs.star, self.up_sum_order(ours, &theirs.number, favours, false))
            {
                return Some(NamedForm::UpSum { base: theirs.number.clone(), favours, n: n + 1, star: false });
            }
            // +-x = {x | -x}
            if favours == Player::Left && self.as_closed_form(ours) == Some(&theirs.negated()) {
                return Some(NamedForm::Switch(theirs.negated()));
            }
        }
        let base = self.as_number(ours)?.clone();
        // ^<n> = {0 | v[n-1]*}
        if let Some(n) = self.up_sum_order(theirs, &base, favours.opponent(), true) {
            return Some(NamedForm::UpPower { base, favours, n: n + 1 });
        }
        // tiny(x) = {0 | {0 | -x}}
        let ValueNode::Form(inner) = &self.nodes[theirs] else {
            return None;
        };
        let (&[back], &[threat]) = (&inner[favours][..], &inner[favours.opponent()][..]) else {
            return None;
        };
        let size = (&base - self.as_number(threat)?).seen_by(favours);
        (back == ours).then_some(NamedForm::Tiny { base, favours, size })
    }

    /// The `n` for which the node is `base + ^[n]`, or `base + ^[n]*` if `star` is set.
    fn up_sum_order(&self, index: usize, base: &Dyadic, favours: Player, star: bool) -> Option<u64> {
        if let Some(closed_form) = self.as_closed_form(index) {
            // `^[1]` is `^`, which is stored as a closed form and has no name.
            let first = ClosedForm {
                number: base.clone(),
                ups: if favours == Player::Left { 1 } else { -1 },
                star: star.into(),
            };
            return (*closed_form == first).then_some(1);
        }
        match self.names[index].as_ref()? {
            NamedForm::UpSum { base: b, favours: f, n, star: s } if (b, *f, *s) == (base, favours, star) => Some(*n),
            _ => None,
        }
    }

    fn as_closed_form(&self, index: usize) -> Option<&ClosedForm> {
        match &self.nodes[index] {
            ValueNode::ClosedForm(closed_form) => Some(closed_form),
            ValueNode::Form(_) | ValueNode::Flower(_) => None,
        }
    }

    fn as_number(&self, index: usize) -> Option<&Dyadic> {
        self.as_closed_form(index).filter(|closed_form| closed_form.is_number()).map(|closed_form| &closed_form.number)
    }
}
