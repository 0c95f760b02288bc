//! Prints a value in each notation, as text that parses back to the same value.

use super::closed_form::ClosedForm;
use super::dyadic::Dyadic;
use super::names::{NamedForm, find_names};
use super::owned::{Value, ValueNode};
use crate::diagnostics::{Code, Diagnostic};
use crate::game::Player;
use crate::support::limits;
use dashu_int::ops::UnsignedAbs;

/// How values are printed. Each notation reads back as the same value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// The usual names in plain characters: `3/4`, `*2`, `^*`, `+-1`.
    #[default]
    Ascii,
    /// The usual names with `↑`, `↓` and `±`.
    Unicode,
    /// The usual names as LaTeX maths.
    Latex,
    /// Only numbers, nimbers and `{…|…}`, for other programs to read.
    Braces,
}

impl Value {
    /// Prints the value in exactly this notation. Only `braces` can fail: it writes out each repeated subposition
    /// in full, so the text may pass the size or nesting limit.
    pub fn print(&self, notation: Notation) -> Result<String, Diagnostic> {
        if notation != Notation::Braces {
            return Ok(self.show(notation));
        }
        self.in_braces().ok_or_else(|| {
            let (size, depth) = (limits::BRACES_BYTES >> 20, limits::NESTING);
            let message = format!("in braces this value is past the limit of {size} MiB or {depth} nested brackets");
            Diagnostic::new(Code::Limit, message, "use `--notation ascii`, which prints each shared part once")
        })
    }

    /// Prints the value for a person to read. A value that is too large for `braces` is printed in ASCII instead.
    pub fn show(&self, notation: Notation) -> String {
        let symbols = match notation {
            Notation::Ascii => &ASCII,
            Notation::Unicode => &UNICODE,
            Notation::Latex => &LATEX,
            Notation::Braces => return self.in_braces().unwrap_or_else(|| self.show(Notation::Ascii)),
        };
        ValuePrinter::new(self.nodes(), symbols).print()
    }
}

impl std::fmt::Display for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.show(Notation::Ascii))
    }
}

/// How one notation spells each symbol. In each pair, the first symbol favours Left and the second favours Right.
struct NotationSymbols {
    notation: Notation,
    arrows: [&'static str; 2],
    double_arrows: [&'static str; 2],
    star: &'static str,
    switch: &'static str,
    tiny: [&'static str; 2],
    /// The text before, between and after the two lists of options.
    form_delimiters: [&'static str; 3],
    /// The text between a value and the definitions of its labels.
    where_keyword: &'static str,
    /// The `$` of a label such as `$a`.
    label_prefix: &'static str,
}

const ASCII: NotationSymbols = NotationSymbols {
    notation: Notation::Ascii,
    arrows: ["^", "v"],
    double_arrows: ["^^", "vv"],
    star: "*",
    switch: "+-",
    tiny: ["tiny", "miny"],
    form_delimiters: ["{", "|", "}"],
    where_keyword: " where ",
    label_prefix: "$",
};

const UNICODE: NotationSymbols = NotationSymbols {
    notation: Notation::Unicode,
    arrows: ["↑", "↓"],
    double_arrows: ["⇑", "⇓"],
    switch: "±",
    ..ASCII
};

const LATEX: NotationSymbols = NotationSymbols {
    notation: Notation::Latex,
    arrows: [r"\uparrow", r"\downarrow"],
    double_arrows: [r"\Uparrow", r"\Downarrow"],
    star: r"\ast",
    switch: r"\pm",
    tiny: [r"\mathrm{tiny}", r"\mathrm{miny}"],
    form_delimiters: [r"\{", r" \mid ", r"\}"],
    where_keyword: r" \text{ where } ",
    label_prefix: r"\$",
};

impl NotationSymbols {
    /// Prints a number, such as `3/4`.
    fn number(&self, number: &Dyadic) -> String {
        if self.notation != Notation::Latex || number.is_integer() {
            return number.to_string();
        }
        let sign = if number.sign().is_lt() { "-" } else { "" };
        format!(r"{sign}\frac{{{}}}{{{}}}", number.numerator().unsigned_abs(), number.denominator())
    }

    /// Prints a closed form, such as `1/2^*`.
    fn closed_form(&self, closed_form: &ClosedForm) -> String {
        let favours = if closed_form.ups > 0 { Player::Left } else { Player::Right };
        let arrow = self.arrows[favours];
        let ups = match (closed_form.ups.unsigned_abs(), self.notation) {
            (0, _) => String::new(),
            (1, _) => arrow.into(),
            (2, _) => self.double_arrows[favours].into(),
            (n, Notation::Latex) => format!(r"{n}\cdot{arrow}"),
            (n, Notation::Unicode) => format!("{n}·{arrow}"),
            (n, _) => format!("{arrow}{n}"),
        };
        let star = match closed_form.star {
            0 => String::new(),
            1 => self.star.into(),
            n => format!("{}{n}", self.star),
        };
        // A count of ups could run into the number before it, so it is set apart, as in `1/2 + 3·↑`.
        let has_count = closed_form.ups.abs() > 2;
        self.after_number(&closed_form.number, has_count, ups + &star)
    }

    /// Prints `number` and then the infinitesimal `rest`, with ` + ` between them if `needs_plus` is set.
    /// A zero is left out unless `rest` is empty.
    fn after_number(&self, number: &Dyadic, needs_plus: bool, rest: String) -> String {
        if number.is_zero() && !rest.is_empty() {
            return rest;
        }
        format!("{}{}{rest}", self.number(number), if needs_plus { " + " } else { "" })
    }

    /// Prints a form by its standard name, such as `1 + tiny(2)`.
    fn name(&self, name: &NamedForm) -> String {
        let latex = self.notation == Notation::Latex;
        match name {
            NamedForm::UpSum { base, favours, n, star } => {
                let index = if latex { format!("^{{[{n}]}}") } else { format!("[{n}]") };
                let star = if *star { self.star } else { "" };
                self.after_number(base, true, format!("{}{index}{star}", self.arrows[*favours]))
            }
            NamedForm::UpPower { base, favours, n } => {
                let index = if latex { format!("^{{{n}}}") } else { format!("<{n}>") };
                self.after_number(base, true, format!("{}{index}", self.arrows[*favours]))
            }
            NamedForm::Tiny { base, favours, size } => {
                self.after_number(base, true, format!("{}({})", self.tiny[*favours], self.number(size)))
            }
            NamedForm::Flower(flower) => {
                let stem = self.closed_form(&ClosedForm::infinitesimal(0, flower.stem));
                let star = if flower.plus_star { format!(" + {}", self.star) } else { String::new() };
                self.after_number(&flower.number, true, format!("{stem}:{}{star}", self.number(&flower.blossom)))
            }
            NamedForm::Switch(size) if size.is_number() => format!("{}{}", self.switch, self.closed_form(size)),
            NamedForm::Switch(size) => format!("{}({})", self.switch, self.closed_form(size)),
        }
    }
}

/// The deepest nesting of printed forms. It leaves room under the nesting limit for the brackets inside a name.
const MAX_FORM_DEPTH: usize = limits::NESTING - 4;

/// Prints one value in any notation but `braces`.
struct ValuePrinter<'a> {
    nodes: &'a [ValueNode],
    symbols: &'a NotationSymbols,
    /// For each node, its standard name if it has one.
    names: Vec<Option<NamedForm>>,
    /// For each node, its label, such as `$a`, if it is defined once after `where` instead of being written in place.
    labels: Vec<Option<String>>,
}

impl<'a> ValuePrinter<'a> {
    fn new(nodes: &'a [ValueNode], symbols: &'a NotationSymbols) -> Self {
        Self { nodes, symbols, names: find_names(nodes), labels: vec![None; nodes.len()] }
    }

    /// Prints the value in full if it is short enough, and otherwise with labels, as in `{$a|{0|$a}} where $a = ...`.
    fn print(mut self) -> String {
        let root = self.nodes.len() - 1;
        let mut out = String::new();
        // A character takes at most three bytes.
        let fits = self.write(root, 0, 3 * limits::PLAIN_VALUE_CHARS, &mut out);
        if self.unnamed_form(root).is_none() || fits && out.chars().count() <= limits::PLAIN_VALUE_CHARS {
            return out;
        }
        out.clear();
        self.label_shared_forms();
        self.write(root, 0, usize::MAX, &mut out);
        let mut separator = self.symbols.where_keyword;
        for (index, label) in self.labels.iter().enumerate().rev() {
            if let Some(label) = label {
                out.extend([separator, label, " = "]);
                self.write(index, 0, usize::MAX, &mut out);
                separator = "; ";
            }
        }
        out
    }

    /// The options of a node that must be printed in braces, or `None` if it is a closed form or has a name.
    fn unnamed_form(&self, index: usize) -> Option<&'a [Vec<usize>; 2]> {
        match &self.nodes[index] {
            ValueNode::Form(sides) if self.names[index].is_none() => Some(sides),
            _ => None,
        }
    }

    /// Labels each form that is used more than once, or that would be nested too deeply.
    fn label_shared_forms(&mut self) {
        let root = self.nodes.len() - 1;
        let (mut uses, mut depths) = (vec![0usize; root + 1], vec![0; root + 1]);
        uses[root] = 1;
        let mut labelled = 0;
        // In this order every form comes before its options, so a node's uses are all counted when it is reached.
        for index in (0..=root).rev() {
            // A node that occurs only inside a named form is never printed.
            if uses[index] == 0 {
                continue;
            }
            let Some(sides) = self.unnamed_form(index) else { continue };
            if uses[index] > 1 || depths[index] == MAX_FORM_DEPTH {
                self.labels[index] = Some(format!("{}{}", self.symbols.label_prefix, label_letters(labelled)));
                labelled += 1;
                depths[index] = 0;
            }
            for &option in sides.iter().flatten() {
                uses[option] += 1;
                depths[option] = depths[index] + 1;
            }
        }
    }

    /// Appends a node to `out`. Returns false, with the text unfinished, if it passes `max_bytes` or nests too deeply.
    fn write(&self, index: usize, depth: usize, max_bytes: usize, out: &mut String) -> bool {
        match (&self.nodes[index], &self.names[index], &self.labels[index]) {
            (ValueNode::ClosedForm(closed_form), ..) => out.push_str(&self.symbols.closed_form(closed_form)),
            (_, Some(name), _) => out.push_str(&self.symbols.name(name)),
            // At depth 0 the label is being defined, so the form is written out.
            (_, _, Some(label)) if depth > 0 => out.push_str(label),
            _ if depth > MAX_FORM_DEPTH => return false,
            // A flower always has a name.
            (ValueNode::Flower(_), ..) => {}
            (ValueNode::Form(sides), ..) => {
                for (opening, side) in self.symbols.form_delimiters.iter().zip(sides) {
                    out.push_str(opening);
                    for (nth, &option) in side.iter().enumerate() {
                        out.push_str(if nth == 0 { "" } else { "," });
                        if !self.write(option, depth + 1, max_bytes, out) {
                            return false;
                        }
                    }
                }
                out.push_str(self.symbols.form_delimiters[2]);
            }
        }
        out.len() <= max_bytes
    }
}

/// The letters of the label with this index: `a`, `b`, …, `z`, `aa`, `ab`, …
fn label_letters(index: usize) -> String {
    let last = char::from(b'a' + (index % 26) as u8);
    if index < 26 { last.into() } else { format!("{}{last}", label_letters(index / 26 - 1)) }
}
