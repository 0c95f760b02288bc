//! Support for the askama templates in `templates/`, which escape everything that they print except [`Markup`].
//!
//! In a template, `-%}` removes the line break after a tag, and the last line break of the file is dropped.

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

/// The escaper for HTML and SVG templates. Unlike askama's own escaper, it also replaces control characters.
#[derive(Clone, Copy)]
pub struct EscapeHtml;

impl Escaper for EscapeHtml {
    fn write_escaped_str<W: fmt::Write>(&self, mut out: W, text: &str) -> fmt::Result {
        out.write_str(&escape::html(text))
    }
}

/// The escaper for LaTeX templates.
#[derive(Clone, Copy)]
pub struct EscapeLatex;

impl Escaper for EscapeLatex {
    fn write_escaped_str<W: fmt::Write>(&self, mut out: W, text: &str) -> fmt::Result {
        out.write_str(&escape::latex(text))
    }
}
