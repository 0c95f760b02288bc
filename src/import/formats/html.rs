//! Reads HTML: answers that were typed into a course site's editor, and tables that were downloaded as web pages.

use super::content::{CELL_END, PICTURE, ROW_END, push_raised};
use super::sheet::{self, Cell, CellBudget, MergedCells, TooLarge, Worksheet};
use crate::import::words::is_listed;
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use rustc_hash::FxHashMap;

/// Tags that start a new line.
const LINE_BREAK_TAGS: &str = "p div br hr li tr td th dt dd pre blockquote h1 h2 h3 h4 h5 h6";
/// Tags whose content is not shown, or is struck out.
const HIDDEN_TAGS: &str = "title style script del s strike annotation";
/// The most columns that one cell of a table may span, as in the HTML standard.
const MAX_COLUMN_SPAN: u32 = 1000;

/// Guesses whether text is HTML: it starts with `<` and has a closing tag or a picture.
pub fn is_html(text: &str) -> bool {
    let is_other_xml = text.trim_start().starts_with("<?xml") && !text.contains("<html");
    text.trim_start().starts_with('<') && !is_other_xml && (text.contains("</") || text.contains("<img "))
}

/// The text that a reader of the page sees. Line breaks in the source are kept.
pub fn to_text(html: &str) -> String {
    read_page(html, PageText::default())
}

/// Like [`to_text`], with a line [`CELL_END`] or [`ROW_END`] after each cell and row of a table.
pub fn to_text_with_tables(html: &str) -> String {
    read_page(html, PageText { marks_tables: true, ..PageText::default() })
}

fn read_page(html: &str, mut text: PageText) -> String {
    tokens(html).for_each(|token| text.push(&token));
    text.text
}

/// The page's tables. A table inside a cell is part of that cell's text.
pub fn tables(html: &str) -> Result<Vec<Worksheet>, TooLarge> {
    let (mut sheets, mut budget) = (Vec::new(), CellBudget::for_one_file());
    let (mut table, mut depth) = (TableBuilder::default(), 0usize);
    for token in tokens(html) {
        match &token {
            Token::StartTag(tag) if tag.name == b"table" => depth += 1,
            Token::EndTag(tag) if tag.name == b"table" && depth == 1 => {
                depth = 0;
                sheets.push(std::mem::take(&mut table).finish(sheets.len() + 1, &mut budget)?);
            }
            Token::EndTag(tag) if tag.name == b"table" => depth = depth.saturating_sub(1),
            Token::StartTag(tag) if depth == 1 && tag.name == b"tr" => table.start_row(),
            Token::StartTag(tag) if depth == 1 && (tag.name == b"td" || tag.name == b"th") => {
                table.start_cell(tag, &mut budget)?
            }
            _ if depth > 0 => table.text.push(&token),
            _ => {}
        }
    }
    // A download that was cut short has no closing tag.
    sheets.push(table.finish(sheets.len() + 1, &mut budget)?);
    sheets.retain(|sheet| !sheet.rows.is_empty());
    Ok(sheets)
}

fn tokens(html: &str) -> impl Iterator<Item = Token> {
    let mut emitter = DefaultEmitter::default();
    // With this, a `<` inside a script or a style sheet does not start a tag.
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).flatten()
}

fn attribute(tag: &StartTag<()>, name: &str) -> Option<String> {
    tag.attributes.get(name.as_bytes()).map(|value| String::from_utf8_lossy(value).into_owned())
}

/// Whether the tag's own style hides its content or strikes it out.
fn is_styled_out(tag: &StartTag<()>) -> bool {
    let style = attribute(tag, "style").unwrap_or_default().replace(' ', "");
    style.contains("line-through") || style.contains("display:none") || attribute(tag, "hidden").is_some()
}

/// Collects the text of a page from its tokens.
#[derive(Default)]
struct PageText {
    text: String,
    /// The name of the open element that hides its content, and how many elements of that name are open from there.
    hidden: Option<(Vec<u8>, usize)>,
    is_raised: bool,
    marks_tables: bool,
}

impl PageText {
    fn push(&mut self, token: &Token) {
        let is_one_of = |name: &[u8], tags: &str| is_listed(&String::from_utf8_lossy(name), tags);
        if let Some((name, depth)) = &mut self.hidden {
            match token {
                Token::StartTag(tag) if tag.name[..] == name[..] => *depth += 1,
                Token::EndTag(tag) if tag.name[..] == name[..] && *depth > 1 => *depth -= 1,
                Token::EndTag(tag) if tag.name[..] == name[..] => self.hidden = None,
                _ => {}
            }
            return;
        }
        match token {
            Token::StartTag(tag)
                if is_one_of(&tag.name, HIDDEN_TAGS) || is_one_of(&tag.name, "span p div") && is_styled_out(tag) =>
            {
                self.hidden = Some((tag.name.to_vec(), 1));
            }
            Token::String(text) => {
                let text = String::from_utf8_lossy(text).replace('\u{a0}', " ");
                if std::mem::take(&mut self.is_raised) {
                    push_raised(&mut self.text, &text)
                } else {
                    self.text.push_str(&text)
                }
            }
            Token::EndTag(tag) if self.marks_tables && is_one_of(&tag.name, "td th tr") => {
                self.end_line();
                self.text.extend([if tag.name == b"tr" { ROW_END } else { CELL_END }, "\n"]);
            }
            Token::StartTag(tag) => match &tag.name[..] {
                b"sup" => self.is_raised = true,
                b"sub" => self.text.push('_'),
                // Canvas's equation editor makes a picture, and keeps its LaTeX in this attribute.
                b"img" => self.text += &attribute(tag, "data-equation-content").unwrap_or_else(|| PICTURE.into()),
                // The text of a MathML fraction or power would run together, as in `34` for three quarters.
                b"svg" | b"mfrac" | b"msup" => self.text.push(PICTURE),
                name if is_one_of(name, LINE_BREAK_TAGS) => self.end_line(),
                _ => {}
            },
            Token::EndTag(tag) if is_one_of(&tag.name, LINE_BREAK_TAGS) => self.end_line(),
            _ => {}
        }
    }

    fn end_line(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with('\n') {
            self.text.push('\n');
        }
    }
}

/// Collects the cells of one table.
#[derive(Default)]
struct TableBuilder {
    cells: Vec<Cell>,
    merges: Vec<MergedCells>,
    /// The text since the last cell began.
    text: PageText,
    rows_started: u32,
    next_column: u32,
    /// For each column that has a merged cell, the last row that the cell covers.
    covered_until: FxHashMap<u32, u32>,
}

impl TableBuilder {
    fn start_row(&mut self) {
        (self.rows_started, self.next_column) = (self.rows_started + 1, 0);
    }

    fn start_cell(&mut self, tag: &StartTag<()>, budget: &mut CellBudget) -> Result<(), TooLarge> {
        self.end_cell(budget)?;
        let row = self.rows_started.saturating_sub(1);
        while self.covered_until.get(&self.next_column).is_some_and(|&last| row <= last) {
            budget.charge("")?;
            self.next_column += 1;
        }
        let span = |name| attribute(tag, name).and_then(|value| value.parse::<u32>().ok()).unwrap_or(1).max(1);
        let (column, last_row) = (self.next_column, row.saturating_add(span("rowspan") - 1));
        if last_row > row {
            self.covered_until.insert(column, last_row);
            self.merges.push(MergedCells { rows: row..=last_row, column });
        }
        self.cells.push(Cell { row, column, text: String::new() });
        let width = span("colspan").min(MAX_COLUMN_SPAN);
        self.next_column += width;
        (1..width).try_for_each(|_| budget.charge(""))
    }

    fn end_cell(&mut self, budget: &mut CellBudget) -> Result<(), TooLarge> {
        let text = std::mem::take(&mut self.text).text;
        if let Some(cell) = self.cells.last_mut() {
            cell.text = text.trim().to_owned();
        }
        budget.charge(&text)
    }

    /// `number` counts the page's tables from 1.
    fn finish(mut self, number: usize, budget: &mut CellBudget) -> Result<Worksheet, TooLarge> {
        self.end_cell(budget)?;
        Ok(Worksheet {
            name: format!("table {number}"),
            is_hidden: false,
            rows: sheet::into_rows(self.cells, &self.merges, budget)?,
        })
    }
}
