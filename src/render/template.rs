//! What the askama templates in `templates/` share. They escape everything that they print, except [`Markup`].
//!
//! In a template, `-%}` swallows the line break after a tag, and the last line break of the file is dropped.

use super::escape;
use askama::Template;
use askama::filters::{Escaper, Safe};
use std::fmt;

/// HTML or LaTeX whose text is already escaped, so that another template prints it as it is.
pub type Markup = Safe<String>;

/// Fills in a template.
pub fn markup(template: impl Template) -> Markup {
    Safe(template.render().expect("our templates call nothing that can fail"))
}

/// Used in place of askama's own escaper, because it also replaces control characters.
#[derive(Clone, Copy)]
pub struct EscapeHtml;

impl Escaper for EscapeHtml {
    fn write_escaped_str<W: fmt::Write>(&self, mut out: W, text: &str) -> fmt::Result {
        out.write_str(&escape::html(text))
    }
}

#[derive(Clone, Copy)]
pub struct EscapeLatex;

impl Escaper for EscapeLatex {
    fn write_escaped_str<W: fmt::Write>(&self, mut out: W, text: &str) -> fmt::Result {
        out.write_str(&escape::latex(text))
    }
}
