//! Recognises the forms that books have a name for.

use super::dyadic::Dyadic;
use super::owned::Node;
use super::simple::Simple;
use crate::game::Player;

/// A number plus a named infinitesimal, or a switch.
#[derive(Clone, Debug)]
pub enum Name {
    /// `^[n]`, with or without a star; `v[n]` if it favours Right.
    UpSum {
        base: Dyadic,
        favours: Player,
        n: u64,
        star: bool,
    },
    /// `^<n>` or `v<n>`.
    UpPower {
        base: Dyadic,
        favours: Player,
        n: u64,
    },
    /// `tiny(size)` or `miny(size)`.
    Tiny {
        base: Dyadic,
        favours: Player,
        size: Dyadic,
    },
    Switch(Simple),
}

/// The name of each node that has one.
pub fn names(nodes: &[Node]) -> Vec<Option<Name>> {
    let mut known = Known { nodes, names: Vec::with_capacity(nodes.len()) };
    for node in nodes {
        let name = match node {
            Node::Simple(_) => None,
            Node::Form(sides) => Player::BOTH.into_iter().find_map(|player| known.name(sides, player)),
        };
        known.names.push(name);
    }
    known.names
}

struct Known<'a> {
    nodes: &'a [Node],
    names: Vec<Option<Name>>,
}

impl Known<'_> {
    /// The patterns are written for Left, and mirrored when `favours` is Right.
    fn name(&self, sides: &[Vec<usize>; 2], favours: Player) -> Option<Name> {
        let &[theirs] = &sides[favours.opponent()][..] else {
            return None;
        };
        match sides[favours][..] {
            // ^[n]* = {0, ^[n-1]* | 0}
            [first, second] => {
                let base = self.number(theirs)?.clone();
                let other = [(first, second), (second, first)].into_iter().find(|pair| pair.0 == theirs)?.1;
                let n = self.up_sum(other, &base, favours, true)? + 1;
                Some(Name::UpSum { base, favours, n, star: true })
            }
            [ours] => self.with_one_option_each(ours, theirs, favours),
            _ => None,
        }
    }

    fn with_one_option_each(&self, ours: usize, theirs: usize, favours: Player) -> Option<Name> {
        if let Some(theirs) = self.simple(theirs) {
            // ^[n] = {^[n-1] | *}
            if let (0, 1, Some(n)) = (theirs.ups, theirs.star, self.up_sum(ours, &theirs.number, favours, false)) {
                return Some(Name::UpSum { base: theirs.number.clone(), favours, n: n + 1, star: false });
            }
            if favours == Player::Left && self.simple(ours) == Some(&theirs.negated()) {
                return Some(Name::Switch(theirs.negated()));
            }
        }
        let base = self.number(ours)?.clone();
        // ^<n> = {0 | v[n-1]*}
        if let Some(n) = self.up_sum(theirs, &base, favours.opponent(), true) {
            return Some(Name::UpPower { base, favours, n: n + 1 });
        }
        // tiny(x) = {0 | {0 | -x}}
        let Node::Form(inner) = &self.nodes[theirs] else {
            return None;
        };
        let (&[back], &[threat]) = (&inner[favours][..], &inner[favours.opponent()][..]) else {
            return None;
        };
        let size = (&base - self.number(threat)?).seen_by(favours);
        (back == ours).then_some(Name::Tiny { base, favours, size })
    }

    /// The `n` for which the node is `base + ^[n]`, with a star if asked.
    fn up_sum(&self, place: usize, base: &Dyadic, favours: Player, star: bool) -> Option<u64> {
        if let Some(simple) = self.simple(place) {
            let first = Simple { number: base.clone(), ups: [1, -1][favours], star: star.into() };
            return (*simple == first).then_some(1);
        }
        match self.names[place].as_ref()? {
            Name::UpSum { base: b, favours: f, n, star: s } if (b, *f, *s) == (base, favours, star) => Some(*n),
            _ => None,
        }
    }

    fn simple(&self, place: usize) -> Option<&Simple> {
        match &self.nodes[place] {
            Node::Simple(simple) => Some(simple),
            Node::Form(_) => None,
        }
    }

    fn number(&self, place: usize) -> Option<&Dyadic> {
        self.simple(place).filter(|simple| simple.is_number()).map(|simple| &simple.number)
    }
}
