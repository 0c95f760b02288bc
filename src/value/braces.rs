//! Prints a value in the `braces` notation, which has only numbers, nimbers and `{left|right}` forms.

use super::closed_form::ClosedForm;
use super::owned::{Value, ValueNode};
use crate::game::Player;
use crate::support::limits;

impl Value {
    /// The value in the `braces` notation, or `None` if the text would pass the size limit or the nesting limit.
    pub(super) fn in_braces(&self) -> Option<String> {
        let mut writer = BracesWriter { nodes: self.nodes(), out: String::new() };
        writer.write_node(self.nodes().len() - 1, 0)?;
        Some(writer.out)
    }
}

/// Builds the text of one value. Each method returns `None` once the text passes the size or nesting limit.
struct BracesWriter<'a> {
    nodes: &'a [ValueNode],
    out: String,
}

impl BracesWriter<'_> {
    /// Writes the node at `index`, which is inside `depth` pairs of braces.
    fn write_node(&mut self, index: usize, depth: usize) -> Option<()> {
        match &self.nodes[index] {
            ValueNode::ClosedForm(closed_form) => self.write_closed_form(closed_form, depth),
            // A long flower is nested past the limit.
            ValueNode::Flower(_) => None,
            ValueNode::Form(sides) => {
                self.write_form(sides.each_ref().map(|side| side.iter()), depth, |writer, &option| {
                    writer.write_node(option, depth + 1)
                })
            }
        }
    }

    /// Writes a number or a nimber by name, and expands any other closed form into its options.
    fn write_closed_form(&mut self, closed_form: &ClosedForm, depth: usize) -> Option<()> {
        match closed_form.star {
            _ if closed_form.is_number() => self.push(&closed_form.number.to_string()),
            1 if closed_form.is_nimber() => self.push("*"),
            star if closed_form.is_nimber() => self.push(&format!("*{star}")),
            _ => self.write_form(Player::BOTH.map(|player| closed_form.options(player)), depth, |writer, option| {
                writer.write_closed_form(&option, depth + 1)
            }),
        }
    }

    /// Writes `{left|right}`, with commas between the options of each side.
    fn write_form<I: Iterator>(
        &mut self,
        sides: [I; 2],
        depth: usize,
        write_option: impl Fn(&mut Self, I::Item) -> Option<()>,
    ) -> Option<()> {
        if depth == limits::NESTING {
            return None;
        }
        for (opening, side) in ["{", "|"].into_iter().zip(sides) {
            self.push(opening)?;
            for (index, option) in side.enumerate() {
                self.push(if index == 0 { "" } else { "," })?;
                write_option(self, option)?;
            }
        }
        self.push("}")
    }

    fn push(&mut self, text: &str) -> Option<()> {
        self.out.push_str(text);
        (self.out.len() <= limits::BRACES_BYTES).then_some(())
    }
}
