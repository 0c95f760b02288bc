//! The text that an author writes for students: prompts, hints and titles, and the placeholders in them.

use super::build_rules::cycles;
use super::set::{Description, Puzzle};
use crate::diagnostics::{Code, Diagnostic, Span};
use crate::game::Colour;
use crate::i18n::Language;
use crate::position::{Blocks, GROUND};
use crate::support::text::{quote, suggest};
use crate::syntax::file::{self, Field};

/// The keys of a puzzle's fields that hold text.
pub const TEXT_KEYS: [&str; 3] = ["title", "prompt", "hint"];
/// The options that say how a text relates to the drawing.
pub const TEXT_OPTIONS: [&str; 2] = ["fill", "any-drawing"];
/// The facts that a text with the option `fill` can name in braces.
const PLACEHOLDERS: [&str; 9] = ["edges", "blue", "red", "green", "parts", "heights", "cycles", "position", "target"];

#[derive(Clone, Copy, Debug, Default)]
pub struct TextOptions {
    /// Whether placeholders such as `{heights}` are filled in. Otherwise braces are plain text.
    fills: bool,
    /// Whether the author says that the text is true of any variant.
    suits_any_drawing: bool,
}

impl TextOptions {
    /// Reads the options of a field that holds text.
    pub fn of(source: &str, field: &Field) -> Result<Self, Diagnostic> {
        let mut options = Self::default();
        for option in &field.options {
            let key = option.key.of(source).to_lowercase();
            if option.value.is_some() || !options.set(&key) {
                let message = format!("{} cannot take this option", quote(field.key.of(source)));
                let error =
                    Diagnostic::new(Code::BadOption, message, "write just `fill` or `any-drawing` in the brackets");
                return Err(error.at(option.key, "not allowed here"));
            }
        }
        Ok(options)
    }

    /// Turns on the option with this name. Returns whether there is one.
    pub fn set(&mut self, name: &str) -> bool {
        self.fills |= name == "fill";
        self.suits_any_drawing |= name == "any-drawing";
        TEXT_OPTIONS.contains(&name)
    }
}

impl Description {
    /// The word that stands for each placeholder in the text.
    pub const PLACEHOLDER: &str = "placeholder";
}

impl Puzzle {
    /// Reads the string at `span`, fills in its placeholders from the givens, and notes it among the descriptions.
    pub(super) fn read_text(
        &mut self,
        key: &'static str,
        (source, span): (&str, Span),
        options: TextOptions,
        language: Language,
    ) -> Result<String, Diagnostic> {
        let written = file::string(source, span)?;
        let (mut filled, mut text, mut rest) = (String::new(), String::new(), written.as_str());
        while let Some((before, name, after)) = next_placeholder(rest).filter(|_| options.fills) {
            let is_in_maths = written[..written.len() - after.len()].matches('$').count() % 2 == 1;
            let place = span.of(source).find(&format!("{{{name}}}")).map(|at| span.start as usize + at);
            let place = place.map_or(span, |start| Span::new(start, start + name.len() + 2));
            text += before;
            filled += before;
            if PLACEHOLDERS.contains(&name) {
                let fact = self.fact(name, language).map_err(|needed| {
                    let message = format!("`{{{name}}}` needs {needed}");
                    Diagnostic::new(Code::BadOption, message, "use another placeholder, or plain words")
                        .at(place, "cannot be filled in")
                })?;
                filled += &if is_in_maths { format!("{{{fact}}}") } else { fact };
                text += Description::PLACEHOLDER;
            } else if is_in_maths {
                // These are the braces of LaTeX, as in `\text{if}`.
                filled += &format!("{{{name}}}");
                text += name;
            } else {
                let message = format!("there is no placeholder {}", quote(&format!("{{{name}}}")));
                return Err(
                    Diagnostic::new(Code::BadOption, message, suggest(name, &PLACEHOLDERS)).at(place, "unknown")
                );
            }
            rest = after;
        }
        self.descriptions.extend((!options.suits_any_drawing).then(|| Description { key, text: text + rest, span }));
        Ok(filled + rest)
    }

    /// The text that a placeholder stands for. The error says what the puzzle lacks.
    fn fact(&self, name: &str, language: Language) -> Result<String, &'static str> {
        if name == "target" {
            return self.target.as_ref().map(|_| self.target_text.clone()).ok_or("a `target`");
        }
        if name == "position" {
            let drawn = || self.subject.as_ref()?.drawing().notation();
            return self.game_text.clone().or_else(drawn).ok_or("a `position` or a `game`");
        }
        let graph = self.position().ok_or("a finite `position`")?;
        let of_colour =
            |colour: Colour| graph.runs.iter().filter(|run| run.colour == colour).map(|run| run.length).sum();
        let blocks = Blocks::of(graph);
        let count: u64 = match name {
            "edges" => graph.edge_count(),
            "blue" => of_colour(Colour::Blue),
            "red" => of_colour(Colour::Red),
            "green" => of_colour(Colour::Green),
            "parts" => blocks.parts().count() as u64,
            "cycles" => cycles(graph),
            _ => {
                let mut parts: Vec<&[u32]> = blocks.parts().collect();
                parts.sort_by_key(|runs| runs.iter().min().copied());
                let height = |runs: &[u32]| {
                    let part = graph.extract(runs, GROUND).0;
                    Blocks::of(&part).as_stalk(&part).map(|_| part.edge_count().to_string())
                };
                let heights: Option<Vec<String>> = parts.into_iter().map(height).collect();
                return heights.map(|heights| language.list(&heights)).ok_or("a position made of stalks");
            }
        };
        Ok(count.to_string())
    }
}

/// Finds the first word in braces, and returns the text before it, the word, and the text after it.
fn next_placeholder(text: &str) -> Option<(&str, &str, &str)> {
    text.match_indices('{').find_map(|(start, _)| {
        let rest = &text[start + 1..];
        let (name, after) = rest.split_at(rest.find(|c: char| !c.is_alphabetic())?);
        Some((&text[..start], name, after.strip_prefix('}').filter(|_| name.len() > 1)?))
    })
}
