//! The `braces` notation: numbers, nimbers and forms, and nothing else.

use super::owned::{Node, Value};
use super::simple::Simple;
use crate::game::Player;
use crate::support::limits;

impl Value {
    /// `None` if the text would be past the size limit or the nesting limit.
    pub(super) fn in_braces(&self) -> Option<String> {
        let mut writer = Writer { nodes: self.nodes(), out: String::new() };
        writer.node(self.nodes().len() - 1, 0)?;
        Some(writer.out)
    }
}

struct Writer<'a> {
    nodes: &'a [Node],
    out: String,
}

impl Writer<'_> {
    fn node(&mut self, place: usize, depth: usize) -> Option<()> {
        match &self.nodes[place] {
            Node::Simple(simple) => self.simple(simple, depth),
            Node::Form(sides) => self.form(sides.each_ref().map(|side| side.iter()), depth, |writer, &option| {
                writer.node(option, depth + 1)
            }),
        }
    }

    fn simple(&mut self, simple: &Simple, depth: usize) -> Option<()> {
        match simple.star {
            _ if simple.is_number() => self.push(&simple.number.to_string()),
            1 if simple.is_nimber() => self.push("*"),
            star if simple.is_nimber() => self.push(&format!("*{star}")),
            _ => self.form(Player::BOTH.map(|player| simple.options(player)), depth, |writer, option| {
                writer.simple(&option, depth + 1)
            }),
        }
    }

    fn form<I: Iterator>(
        &mut self,
        sides: [I; 2],
        depth: usize,
        write: impl Fn(&mut Self, I::Item) -> Option<()>,
    ) -> Option<()> {
        if depth == limits::NESTING {
            return None;
        }
        for (opening, side) in ["{", "|"].into_iter().zip(sides) {
            self.push(opening)?;
            for (index, option) in side.enumerate() {
                self.push(if index == 0 { "" } else { "," })?;
                write(self, option)?;
            }
        }
        self.push("}")
    }

    fn push(&mut self, text: &str) -> Option<()> {
        self.out.push_str(text);
        (self.out.len() <= limits::BRACES_BYTES).then_some(())
    }
}
