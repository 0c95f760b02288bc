//! Checks that the settings, the givens and the questions of a puzzle file share.

use crate::diagnostics::{Code, Diagnostic, Span};
use crate::support::text::quote;
use crate::syntax::file::Field;
use rustc_hash::FxHashMap;

pub fn is_name(text: &str) -> bool {
    let is_part =
        |c: char| c.is_alphanumeric() || unicode_normalization::char::is_combining_mark(c) || c == '-' || c == '_';
    !text.is_empty() && text.chars().all(is_part)
}

pub fn refuse_options(field: &Field) -> Result<(), Diagnostic> {
    field.options.first().map_or(Ok(()), |option| {
        let help = "delete the brackets; options such as `points = 2` go on a question";
        Err(Diagnostic::new(Code::BadOption, "only questions take options", help).at(option.key, "not allowed here"))
    })
}

/// An error for each name that was given before, whatever its letter case.
pub fn duplicates<'a>(names: impl Iterator<Item = (&'a str, Span)>, what: &str, help: &str) -> Vec<Diagnostic> {
    let mut firsts: FxHashMap<String, Span> = FxHashMap::default();
    let repeats = names.filter_map(|(name, span)| {
        let first = *firsts.entry(name.to_lowercase()).or_insert(span);
        let error = || Diagnostic::new(Code::Duplicate, format!("the {what} {} is given twice", quote(name)), help);
        (first != span).then(|| error().at(span, "again here").at(first, "first here"))
    });
    repeats.collect()
}
