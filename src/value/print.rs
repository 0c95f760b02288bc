//! Prints a value so that it reads back as itself.

use super::dyadic::Dyadic;
use super::names::{Name, names};
use super::owned::{Node, Value};
use super::simple::Simple;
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
    /// Fails only for `braces`, which cannot share parts.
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

    /// The value for a person to read: in ASCII where it is too large for `braces`.
    pub fn show(&self, notation: Notation) -> String {
        let symbols = match notation {
            Notation::Ascii => &ASCII,
            Notation::Unicode => &UNICODE,
            Notation::Latex => &LATEX,
            Notation::Braces => return self.in_braces().unwrap_or_else(|| self.show(Notation::Ascii)),
        };
        Printer::new(self.nodes(), symbols).whole()
    }
}

impl std::fmt::Display for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.show(Notation::Ascii))
    }
}

struct Symbols {
    notation: Notation,
    arrows: [&'static str; 2],
    double_arrows: [&'static str; 2],
    star: &'static str,
    switch: &'static str,
    tiny: [&'static str; 2],
    form: [&'static str; 3],
    where_: &'static str,
    dollar: &'static str,
}

const ASCII: Symbols = Symbols {
    notation: Notation::Ascii,
    arrows: ["^", "v"],
    double_arrows: ["^^", "vv"],
    star: "*",
    switch: "+-",
    tiny: ["tiny", "miny"],
    form: ["{", "|", "}"],
    where_: " where ",
    dollar: "$",
};

const UNICODE: Symbols =
    Symbols {
        notation: Notation::Unicode, arrows: ["↑", "↓"], double_arrows: ["⇑", "⇓"], switch: "±", ..ASCII
    };

const LATEX: Symbols = Symbols {
    notation: Notation::Latex,
    arrows: [r"\uparrow", r"\downarrow"],
    double_arrows: [r"\Uparrow", r"\Downarrow"],
    star: r"\ast",
    switch: r"\pm",
    tiny: [r"\mathrm{tiny}", r"\mathrm{miny}"],
    form: [r"\{", r" \mid ", r"\}"],
    where_: r" \text{ where } ",
    dollar: r"\$",
};

impl Symbols {
    fn number(&self, number: &Dyadic) -> String {
        if self.notation != Notation::Latex || number.is_whole() {
            return number.to_string();
        }
        let sign = if number.sign().is_lt() { "-" } else { "" };
        format!(r"{sign}\frac{{{}}}{{{}}}", number.numerator().unsigned_abs(), number.denominator())
    }

    fn simple(&self, simple: &Simple) -> String {
        let favours = if simple.ups > 0 { Player::Left } else { Player::Right };
        let arrow = self.arrows[favours];
        let ups = match (simple.ups.unsigned_abs(), self.notation) {
            (0, _) => String::new(),
            (1, _) => arrow.into(),
            (2, _) => self.double_arrows[favours].into(),
            (n, Notation::Latex) => format!(r"{n}\cdot{arrow}"),
            (n, Notation::Unicode) => format!("{n}·{arrow}"),
            (n, _) => format!("{arrow}{n}"),
        };
        let star = match simple.star {
            0 => String::new(),
            1 => self.star.into(),
            n => format!("{}{n}", self.star),
        };
        self.after_number(&simple.number, simple.ups.abs() > 2, ups + &star)
    }

    fn after_number(&self, number: &Dyadic, needs_plus: bool, rest: String) -> String {
        if number.is_zero() && !rest.is_empty() {
            return rest;
        }
        format!("{}{}{rest}", self.number(number), if needs_plus { " + " } else { "" })
    }

    fn name(&self, name: &Name) -> String {
        let latex = self.notation == Notation::Latex;
        match name {
            Name::UpSum { base, favours, n, star } => {
                let index = if latex { format!("^{{[{n}]}}") } else { format!("[{n}]") };
                let star = if *star { self.star } else { "" };
                self.after_number(base, true, format!("{}{index}{star}", self.arrows[*favours]))
            }
            Name::UpPower { base, favours, n } => {
                let index = if latex { format!("^{{{n}}}") } else { format!("<{n}>") };
                self.after_number(base, true, format!("{}{index}", self.arrows[*favours]))
            }
            Name::Tiny { base, favours, size } => {
                self.after_number(base, true, format!("{}({})", self.tiny[*favours], self.number(size)))
            }
            Name::Switch(size) if size.is_number() => format!("{}{}", self.switch, self.simple(size)),
            Name::Switch(size) => format!("{}({})", self.switch, self.simple(size)),
        }
    }
}

/// Room below the nesting limit for the brackets inside a name.
const DEEPEST_FORM: usize = limits::NESTING - 4;

struct Printer<'a> {
    nodes: &'a [Node],
    symbols: &'a Symbols,
    names: Vec<Option<Name>>,
    /// The `$name` of each form that is printed once, after `where`.
    labels: Vec<Option<String>>,
}

impl<'a> Printer<'a> {
    fn new(nodes: &'a [Node], symbols: &'a Symbols) -> Self {
        Self { nodes, symbols, names: names(nodes), labels: vec![None; nodes.len()] }
    }

    fn whole(mut self) -> String {
        let root = self.nodes.len() - 1;
        let mut out = String::new();
        // A character takes at most three bytes.
        let fits = self.write(root, 0, 3 * limits::PLAIN_VALUE_CHARS, &mut out);
        if self.form(root).is_none() || fits && out.chars().count() <= limits::PLAIN_VALUE_CHARS {
            return out;
        }
        out.clear();
        self.label_shared_forms();
        self.write(root, 0, usize::MAX, &mut out);
        let mut separator = self.symbols.where_;
        for (place, label) in self.labels.iter().enumerate().rev() {
            if let Some(label) = label {
                out.extend([separator, label, " = "]);
                self.write(place, 0, usize::MAX, &mut out);
                separator = "; ";
            }
        }
        out
    }

    /// The options of a node that has to be printed in braces.
    fn form(&self, place: usize) -> Option<&'a [Vec<usize>; 2]> {
        match &self.nodes[place] {
            Node::Form(sides) if self.names[place].is_none() => Some(sides),
            _ => None,
        }
    }

    /// Labels each form that is used twice, or that would stand too deep.
    fn label_shared_forms(&mut self) {
        let root = self.nodes.len() - 1;
        let (mut uses, mut depths) = (vec![0usize; root + 1], vec![0; root + 1]);
        uses[root] = 1;
        let mut labelled = 0;
        for place in (0..=root).rev() {
            let Some(sides) = self.form(place).filter(|_| uses[place] > 0) else {
                continue;
            };
            if uses[place] > 1 || depths[place] == DEEPEST_FORM {
                self.labels[place] = Some(format!("{}{}", self.symbols.dollar, letters(labelled)));
                labelled += 1;
                depths[place] = 0;
            }
            for &option in sides.iter().flatten() {
                uses[option] += 1;
                depths[option] = depths[place] + 1;
            }
        }
    }

    /// Returns false, with the text unfinished, once it is too long or too deep.
    fn write(&self, place: usize, depth: usize, most: usize, out: &mut String) -> bool {
        match (&self.nodes[place], &self.names[place], &self.labels[place]) {
            (Node::Simple(simple), ..) => out.push_str(&self.symbols.simple(simple)),
            (_, Some(name), _) => out.push_str(&self.symbols.name(name)),
            (_, _, Some(label)) if depth > 0 => out.push_str(label),
            _ if depth > DEEPEST_FORM => return false,
            (Node::Form(sides), ..) => {
                for (opening, side) in self.symbols.form.iter().zip(sides) {
                    out.push_str(opening);
                    for (index, &option) in side.iter().enumerate() {
                        out.push_str(if index == 0 { "" } else { "," });
                        if !self.write(option, depth + 1, most, out) {
                            return false;
                        }
                    }
                }
                out.push_str(self.symbols.form[2]);
            }
        }
        out.len() <= most
    }
}

/// a, b, …, z, aa, ab, …
fn letters(index: usize) -> String {
    let last = char::from(b'a' + (index % 26) as u8);
    if index < 26 { last.into() } else { format!("{}{last}", letters(index / 26 - 1)) }
}
