//! Collects the words of a step, and writes the values, sums and edge numbers in them.

use crate::game::Player;
use crate::i18n::{Language, message};
use crate::position::{EdgeSet, Graph};
use crate::support::text::clip;
use crate::value::{ClosedForm, Dyadic, ExactValue, Notation, Value};
use std::cell::Cell;

/// The most items that are written out in one sum or list.
pub const MOST_TERMS: usize = 16;
/// A form in braces with more characters than this is *long*, and is written only if the question needs it.
pub const SHORT_FORM_CHARS: usize = 30;
/// A form with more characters than this is never written in full.
pub const MOST_FORM_CHARS: usize = 2000;
/// A longer string of digits loses its middle.
const MOST_DIGITS: usize = 60;
/// The longest notation for a drawing that is quoted in a sentence.
const MOST_DRAWING_BYTES: usize = 80;

/// One piece of the text of a step. Notation stands between backticks.
#[derive(Debug)]
pub enum Passage {
    Sentences(String),
    /// The items of a list, such as one calculation for each stalk.
    List(Vec<String>),
    /// A nim-sum in binary, for a fixed-width font. It only illustrates what the sentences say.
    Columns(Vec<String>),
}

impl Passage {
    /// The passages as one paragraph of plain text.
    pub fn in_one_line(passages: &[Self], language: Language) -> String {
        let separator = format!("{} ", message!(language, "list-semicolon"));
        let texts = passages.iter().filter_map(|passage| match passage {
            Self::Sentences(text) => Some(text.clone()),
            Self::List(items) => Some(items.join(&separator) + "."),
            Self::Columns(_) => None,
        });
        texts.collect::<Vec<_>>().join(" ")
    }
}

pub struct Writer {
    pub language: Language,
    notation: Notation,
    /// Whether an earlier step has applied the same rule, which then need not be stated again.
    pub is_repeat: bool,
    passages: Vec<Passage>,
    /// The length of the longest form in braces that has been written.
    longest_form: Cell<usize>,
    /// Whether the text is thrown away, so that numbers need not be printed.
    only_measures: bool,
}

impl Writer {
    /// Runs `write`, and returns what it wrote.
    pub fn collect(language: Language, notation: Notation, write: impl FnOnce(&mut Self)) -> Vec<Passage> {
        let mut writer = Self::new(language, notation);
        write(&mut writer);
        writer.passages
    }

    /// The length of the longest form in braces that `write` writes, or 0 if it writes none.
    pub fn longest_form(write: impl FnOnce(&mut Self)) -> usize {
        let mut writer = Self { only_measures: true, ..Self::new(Language::ENGLISH, Notation::Ascii) };
        write(&mut writer);
        writer.longest_form.get()
    }

    /// Whether a value is short enough to be written when it is not what was asked for.
    pub fn is_short(value: &Value) -> bool {
        Self::longest_form(|writer| drop(writer.value(value))) <= SHORT_FORM_CHARS
    }

    fn new(language: Language, notation: Notation) -> Self {
        let (passages, longest_form) = (Vec::new(), Cell::new(0));
        Self { language, notation, is_repeat: false, passages, longest_form, only_measures: false }
    }

    /// Adds sentences to the current paragraph.
    pub fn say(&mut self, sentences: String) {
        match self.passages.last_mut() {
            Some(Passage::Sentences(text)) => text.extend([" ", &sentences]),
            _ => self.passages.push(Passage::Sentences(sentences)),
        }
    }

    /// Begins a new paragraph with these sentences.
    pub fn paragraph(&mut self, sentences: String) {
        self.passages.push(Passage::Sentences(sentences));
    }

    /// Adds a list. An ellipsis stands for any items after the first [`MOST_TERMS`].
    pub fn list(&mut self, mut items: Vec<String>) {
        if items.len() > MOST_TERMS {
            items.splice(MOST_TERMS.., ["…".into()]);
        }
        self.passages.extend((!items.is_empty()).then_some(Passage::List(items)));
    }

    /// Adds a nim-sum in binary columns, unless it has too many terms.
    pub fn columns(&mut self, terms: &[u64], sum: u64) {
        // This has as many binary digits as the largest number, and is at least as large.
        let highest = terms.iter().fold(sum, |all, term| all | term);
        if terms.len() <= MOST_TERMS && highest > 1 {
            let (digits, bits) = (highest.to_string().len(), highest.ilog2() as usize + 1);
            let row = |n: &u64| format!("{n:>digits$} = {n:0bits$b}");
            let rows = terms.iter().map(row).chain(["-".repeat(digits + 3 + bits), row(&sum)]);
            self.passages.push(Passage::Columns(rows.collect()));
        }
    }

    pub fn value(&self, value: &Value) -> String {
        if value.as_closed_form().is_some() {
            return if self.only_measures { String::new() } else { shorten_digits(&value.show(self.notation)) };
        }
        // Each subposition takes at least one character.
        let is_printed = !self.only_measures || value.nodes().len() <= MOST_FORM_CHARS;
        let text = if is_printed { value.show(self.notation) } else { String::new() };
        self.longest_form.set(self.longest_form.get().max(if is_printed { text.len() } else { usize::MAX }));
        clip(&text, MOST_FORM_CHARS).into_owned()
    }

    pub fn exact(&self, value: &ExactValue) -> String {
        value.as_short().map_or_else(|| shorten_digits(&value.show(self.notation)), |value| self.value(value))
    }

    pub fn number(&self, number: &Dyadic) -> String {
        self.value(&ClosedForm::number(number.clone()).into())
    }

    pub fn nimber(&self, size: u64) -> String {
        self.value(&ClosedForm::infinitesimal(0, size).into())
    }

    /// The values as a sum, such as `1/2 + (-1) + *`.
    pub fn sum(&self, terms: &[Value]) -> String {
        sum_of(terms.iter().map(|term| self.value(term)))
    }

    /// The options of a game in braces, such as `{1/4 | 3/2}`.
    pub fn braces(&self, sides: &[Vec<Value>; 2]) -> String {
        let [left, right] = sides.each_ref().map(|side| join(side.iter().map(|option| self.value(option)), ", "));
        format!("{{{}}}", format!("{left} | {right}").trim())
    }

    /// Edge numbers with their noun, such as `edge 3` or `edges 1-5`.
    pub fn edges(&self, edges: &EdgeSet) -> String {
        message!(self.language, "step-edges", count = edges.count(), list = edges.list(MOST_TERMS))
    }

    /// A player's name. `None` stands for whoever starts.
    pub fn player(&self, player: Option<Player>) -> String {
        player.map_or_else(|| message!(self.language, "first-player"), |player| player.name(self.language))
    }
}

/// The notation for a drawing, if it is short enough to quote and has no named joints, which are hard to read.
pub fn quotable(graph: &Graph) -> Option<String> {
    (graph.runs.len() <= MOST_DRAWING_BYTES)
        .then(|| graph.notation())?
        .filter(|text| text.len() <= MOST_DRAWING_BYTES && !text.contains('@'))
}

/// Joins the items with `separator`, and puts an ellipsis in place of any after the first [`MOST_TERMS`].
pub fn join(items: impl ExactSizeIterator<Item = String>, separator: &str) -> String {
    let ellipsis = (items.len() > MOST_TERMS).then(|| "…".into());
    items.take(MOST_TERMS).chain(ellipsis).collect::<Vec<String>>().join(separator)
}

/// Joins the terms with plus signs.
pub fn sum_of(terms: impl ExactSizeIterator<Item = String>) -> String {
    join(terms.enumerate().map(|(index, term)| if index == 0 { term } else { bracketed(term) }), " + ")
}

/// Puts a term in brackets if it begins with a sign or is itself a sum.
pub fn bracketed(term: String) -> String {
    let outside_braces = term.split('{').next().unwrap_or_default();
    if outside_braces.contains([' ', '-', '+', '±']) { format!("({term})") } else { term }
}

/// The numbers as a nim-sum, such as `1 ⊕ 2`.
pub fn nim_sum(terms: &[u64]) -> String {
    join(terms.iter().map(u64::to_string), " ⊕ ")
}

/// Replaces the middle of each very long string of digits with an ellipsis.
fn shorten_digits(text: &str) -> String {
    let chars: Vec<char> = text.chars().collect();
    let pieces = chars.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()).map(|piece| match piece.len() {
        ..=MOST_DIGITS => piece.to_vec(),
        length => [&piece[..MOST_DIGITS / 4], &['…'], &piece[length - MOST_DIGITS / 4..]].concat(),
    });
    pieces.flatten().collect()
}
