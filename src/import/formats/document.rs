//! Reads the text of a Word (docx) or OpenDocument (odt) file, as the student saw it on the page.
//!
//! Each paragraph becomes a line. Headers, footers, comments and deleted text are left out.

use super::archive;
use super::content::{CELL_END, PICTURE, ROW_END, push_raised};
use super::xml::{self, XmlEvent, attribute};
use crate::import::words::is_listed;
use rustc_hash::FxHashSet;

/// The most XML that is read from one student's document.
const MAX_XML_BYTES: usize = 16 << 20;

/// Collects the text of a document, leaving out whatever is inside a skipped element.
#[derive(Default)]
struct DocumentText {
    text: String,
    /// How many elements are open, counting from the outermost one that is skipped.
    skipped_depth: usize,
}

impl DocumentText {
    /// Whether the event is inside, or is the tag of, one of the space-separated `skipped` elements.
    fn skips(&mut self, event: &XmlEvent, skipped: &str) -> bool {
        match event {
            XmlEvent::Open(name, _) if self.skipped_depth > 0 || is_listed(name, skipped) => self.skipped_depth += 1,
            XmlEvent::Close(_) if self.skipped_depth > 0 => self.skipped_depth -= 1,
            _ => return self.skipped_depth > 0,
        }
        true
    }
}

/// `None` if the file is damaged or too large.
pub fn word_text(bytes: &[u8]) -> Option<String> {
    let mut document = DocumentText::default();
    // The state of the current run of text, which Word calls `r`.
    let (mut in_text, mut is_raised, mut is_struck) = (false, false, false);
    // For each open pair of brackets in an equation, which Word calls `d`: its opening, closing and separating signs.
    let mut brackets: Vec<[String; 3]> = Vec::new();
    let mut open_elements: Vec<String> = Vec::new();
    xml::walk(&archive::part(bytes, "word/document.xml", MAX_XML_BYTES)?, |event| {
        if document.skips(&event, "del moveFrom Fallback pPr rPrChange") {
            return;
        }
        let parent = open_elements.last().cloned().unwrap_or_default();
        match event {
            XmlEvent::Open(name, _) => open_elements.push(name.into()),
            XmlEvent::Close(_) => _ = open_elements.pop(),
            XmlEvent::Text(_) => {}
        }
        let text = &mut document.text;
        match event {
            XmlEvent::Open("r", _) => (is_raised, is_struck) = (false, false),
            XmlEvent::Open("vertAlign", tag) => {
                is_raised = attribute(tag, "val").is_some_and(|value| value == "superscript")
            }
            XmlEvent::Open("strike" | "dstrike" | "vanish", tag) => {
                is_struck = !attribute(tag, "val").is_some_and(|value| is_listed(&value, "0 false"))
            }
            XmlEvent::Open("t", _) => in_text = !is_struck,
            XmlEvent::Close("t") => in_text = false,
            XmlEvent::Text(piece) if in_text && std::mem::take(&mut is_raised) => push_raised(text, piece),
            XmlEvent::Text(piece) if in_text => text.push_str(piece),
            XmlEvent::Open("br" | "cr", _) | XmlEvent::Close("p") => text.push('\n'),
            XmlEvent::Open("tab", _) => text.push('\t'),
            XmlEvent::Open("noBreakHyphen", _) => text.push('-'),
            // A symbol from a special font has no Unicode value, so it counts as a picture. So do the parts of an
            // equation that plain text cannot show.
            XmlEvent::Open("drawing" | "pict" | "object" | "sym" | "rad" | "nary" | "m" | "acc" | "bar", _) => {
                text.push(PICTURE)
            }
            // An equation's fraction becomes LaTeX, which the marker reads.
            XmlEvent::Open("num", _) => text.push_str("\\frac{"),
            XmlEvent::Open("den", _) => text.push('{'),
            XmlEvent::Close("num" | "den") => text.push('}'),
            XmlEvent::Open("d", _) => brackets.push(["(".into(), ")".into(), "|".into()]),
            XmlEvent::Open(name @ ("begChr" | "endChr" | "sepChr"), tag) => {
                let index = ["begChr", "endChr", "sepChr"].iter().position(|&known| known == name).unwrap_or_default();
                if let Some(signs) = brackets.last_mut() {
                    signs[index] = attribute(tag, "val").unwrap_or_default();
                }
            }
            // These are the lines of an equation that has several.
            XmlEvent::Open("e" | "oMath", _) if is_listed(&parent, "eqArr oMathPara") => text.push('\n'),
            XmlEvent::Close("tc") => text.extend([CELL_END, "\n"]),
            XmlEvent::Close("tr") => text.extend([ROW_END, "\n"]),
            XmlEvent::Open("e", _) if parent == "d" => {
                // The first part follows the opening bracket, and each later part follows the separator.
                if let Some([before, _, separator]) = brackets.last_mut() {
                    text.push_str(&std::mem::replace(before, separator.clone()));
                }
            }
            XmlEvent::Close("d") => text.extend(brackets.pop().map(|[_, closing, _]| closing)),
            XmlEvent::Open("sup", _) => text.push('^'),
            XmlEvent::Open("sub", _) => text.push('_'),
            _ => {}
        }
    })?;
    Some(document.text)
}

/// `None` if the file is damaged or too large.
pub fn open_document_text(bytes: &[u8]) -> Option<String> {
    let mut document = DocumentText::default();
    // The styles are defined before the text that uses them.
    let (mut style, mut raised_styles, mut struck_styles) = (String::new(), FxHashSet::default(), FxHashSet::default());
    let (mut open_paragraphs, mut is_raised) = (0usize, false);
    xml::walk(&archive::part(bytes, "content.xml", MAX_XML_BYTES)?, |event| {
        let has_style =
            |tag, styles: &FxHashSet<String>| attribute(tag, "style-name").is_some_and(|name| styles.contains(&name));
        let is_struck = matches!(event, XmlEvent::Open("span" | "p", tag) if has_style(tag, &struck_styles));
        if document.skips(&event, if is_struck { "span p" } else { "tracked-changes annotation note desc title" }) {
            return;
        }
        let text = &mut document.text;
        match event {
            XmlEvent::Open("style", tag) => style = attribute(tag, "name").unwrap_or_default(),
            XmlEvent::Open("text-properties", tag) => {
                // The position is `super`, `sub`, or a percentage that is negative for lowered text.
                let position = attribute(tag, "text-position").unwrap_or_default();
                if position.starts_with("super") || position.starts_with(|c: char| matches!(c, '1'..='9')) {
                    raised_styles.insert(style.clone());
                }
                if attribute(tag, "text-line-through-style").is_some_and(|line| line != "none")
                    || attribute(tag, "display").is_some_and(|display| display == "none")
                {
                    struck_styles.insert(style.clone());
                }
            }
            XmlEvent::Open("span", tag) if has_style(tag, &raised_styles) => is_raised = true,
            XmlEvent::Open("p" | "h", _) => open_paragraphs += 1,
            XmlEvent::Close("p" | "h") => {
                open_paragraphs -= 1;
                text.push('\n');
            }
            XmlEvent::Close("span") => is_raised = false,
            XmlEvent::Close("table-cell") => text.extend([CELL_END, "\n"]),
            XmlEvent::Close("table-row") => text.extend([ROW_END, "\n"]),
            XmlEvent::Text(piece) if std::mem::take(&mut is_raised) => push_raised(text, piece),
            XmlEvent::Text(piece) if open_paragraphs > 0 => text.push_str(piece),
            XmlEvent::Open("line-break", _) => text.push('\n'),
            XmlEvent::Open("tab", _) => text.push('\t'),
            XmlEvent::Open("s", _) => text.push(' '),
            XmlEvent::Open("image" | "object" | "custom-shape" | "line", _) => text.push(PICTURE),
            _ => {}
        }
    })?;
    Some(document.text)
}
