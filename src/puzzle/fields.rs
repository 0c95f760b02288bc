//! Validation shared by the settings, givens and questions of a puzzle file.

use crate::diagnostics::{Code, Diagnostic, Span};
use crate::game::Rules;
use crate::support::text::quote;
use crate::syntax::file::Field;
use rustc_hash::FxHashMap;

/// Whether the text can be a puzzle's name or a question's id: letters, digits, `-` and `_`.
pub fn is_valid_name(text: &str) -> bool {
    let is_name_char =
        |c: char| c.is_alphanumeric() || unicode_normalization::char::is_combining_mark(c) || c == '-' || c == '_';
    !text.is_empty() && text.chars().all(is_name_char)
}

/// Fails if the field has options in brackets, which only questions may have.
pub fn refuse_options(field: &Field) -> Result<(), Diagnostic> {
    field.options.first().map_or(Ok(()), |option| {
        let help = "delete the brackets; options such as `points = 2` go on a question";
        Err(Diagnostic::new(Code::BadOption, "only questions take options", help).at(option.key, "not allowed here"))
    })
}

/// Reads a `rules` field, which may be a setting or a given.
pub fn read_rules(source: &str, field: &Field) -> Result<Rules, Diagnostic> {
    let text = field.body.of(source).trim_matches(['"', '\'']);
    Rules::parse(text).map_err(|help| {
        Diagnostic::new(Code::BadOption, format!("`rules` cannot be {}", quote(text)), help)
            .at(field.body, "not allowed")
    })
}

/// Returns an error for each repeated name, ignoring letter case. `what` is the noun for the message, such as `option`.
pub fn duplicate_errors<'a>(names: impl Iterator<Item = (&'a str, Span)>, what: &str, help: &str) -> Vec<Diagnostic> {
    let mut first_spans: FxHashMap<String, Span> = FxHashMap::default();
    let repeats = names.filter_map(|(name, span)| {
        let first = *first_spans.entry(name.to_lowercase()).or_insert(span);
        let error = || Diagnostic::new(Code::Duplicate, format!("the {what} {} is given twice", quote(name)), help);
        (first != span).then(|| error().at(span, "again here").at(first, "first here"))
    });
    repeats.collect()
}
