//! Parses the text of one student's file of answers, which has lines such as `bamboo.nim: 1`.

use super::decoration::{is_page_number, is_rule, table_cells, without_bullet, without_emphasis, without_html};
use crate::import::formats::{CELL_END, ROW_END, html};
use crate::import::question_matcher::QuestionMatcher;
use crate::import::titles::role_of;
use crate::import::versions::QuestionCode;
use crate::import::words::{self, is_listed};
use crate::support::limits;
use rustc_hash::FxHashSet;

/// Words with which a line may take back the answer above it.
const RETRACTING_WORDS: &str =
    "sorry actually mean meant no not wait oops correction instead rather edit pardon non plutot erreur";

/// Words in small letters with which a line carries on the answer above it.
const CONTINUING_WORDS: &str = "or ou so donc xor if si then puis";

/// What starts the line on which a hand-in page lists the codes of its questions.
pub const CODES_LABEL: &str = "codes:";

/// The parsed contents of one student's text file.
#[derive(Default)]
pub struct AnswerFile {
    /// Each answer as (question index, text), in the order written. A question may be answered twice.
    pub answers: Vec<(usize, String)>,
    /// The questions whose answer the file does not show for certain.
    pub uncertain: FxHashSet<usize>,
    /// The student's name or id, from a line such as `name: Ada`. Empty if the file has no such line.
    pub signature: String,
    /// The codes of the questions that the student was asked, if the file is from a hand-in page.
    pub codes: Vec<QuestionCode>,
    /// Lines that belong to no question.
    pub stray_lines: Vec<String>,
}

/// A line that names something and gives it a value, as in `bamboo.nim: 1`.
#[derive(Clone, Copy)]
struct Field<'a> {
    key: &'a str,
    /// Whether the sign between the two is `=`.
    is_equation: bool,
    value: &'a str,
}

/// The state of parsing one file.
struct Parser<'a> {
    matcher: &'a QuestionMatcher<'a>,
    file: AnswerFile,
    /// The questions that some line names by their full id.
    named_in_full: FxHashSet<usize>,
    /// The questions whose ids stand in lines that were not read as answers.
    mentioned: FxHashSet<usize>,
    /// The latest answer, while further lines may still be added to it.
    open: Option<OpenAnswer>,
    /// The lines before the first answer that look like answers themselves.
    preamble: Vec<String>,
}

/// What is known of the lines that the latest answer has had so far.
struct OpenAnswer {
    question: usize,
    /// Whether its id is an item of a list, so that the answer may be an item too.
    is_in_list: bool,
    /// How many cells of a table have ended since its id.
    cells_ended: usize,
    /// Whether the last line was a rule.
    is_after_rule: bool,
}

impl AnswerFile {
    /// Parses plain text or HTML. An answer starts at a line that names a question, and may span several lines.
    pub fn parse(text: &str, matcher: &QuestionMatcher) -> Self {
        // A file that is as a hand-in page saved it has no markup, whatever the student typed.
        let is_as_saved = text.lines().nth(1).is_some_and(|line| !codes_on(line).is_empty() && !line.contains('<'));
        match is_as_saved {
            true => Self::parse_plain(text, matcher),
            false if html::is_html(text) => Self::parse_plain(&html::to_text_with_tables(text), matcher),
            false => Self::parse_plain(&without_html(text), matcher),
        }
    }

    pub fn parse_plain(text: &str, matcher: &QuestionMatcher) -> Self {
        let mut lines = Vec::new();
        for line in text.split(['\n', '\r', '\x0c']).map(words::trim) {
            // A row of a Markdown table is read as a row of a document's table is.
            match table_cells(line).filter(|cells| cells.iter().any(|cell| !matcher.mentioned_in(cell).is_empty())) {
                Some(cells) => lines.extend(cells.into_iter().flat_map(|cell| [cell, CELL_END]).chain([ROW_END])),
                None => lines.push(line),
            }
        }
        lines.retain(|line| !line.is_empty());
        let full_ids = lines.iter().copied().filter_map(split_field).filter(|field| field.key.contains('.'));
        let named_in_full = full_ids.filter_map(|field| question_of_key(matcher, field.key)).collect();
        let mut parser = Parser {
            matcher,
            file: Self::default(),
            named_in_full,
            mentioned: FxHashSet::default(),
            open: None,
            preamble: Vec::new(),
        };
        lines.into_iter().for_each(|line| parser.read_line(line));
        parser.finish()
    }
}

/// The codes on a line such as `codes: 3fa9c1aa 07c1ab55`. There are none on any other line.
pub fn codes_on(line: &str) -> Vec<QuestionCode> {
    let codes = line.strip_prefix(CODES_LABEL).into_iter().flat_map(str::split_whitespace);
    codes.map_while(QuestionCode::parse).collect()
}

/// Whether the line would be read as a comment, a table, a label or a page number, and not as part of an answer.
pub fn could_be_misread(line: &str) -> bool {
    let is_label = |field: Field| !field.is_equation || role_of(field.key).identifies_student();
    let first_word = line.split(['=', '\t']).next().unwrap_or_default();
    line.starts_with(['#', '`', '|'])
        || is_page_number(line)
        || split_field(line).is_some_and(is_label)
        || looks_like_id(first_word.trim_matches(|c: char| !c.is_alphanumeric()))
}

impl Parser<'_> {
    fn read_line(&mut self, line: &str) {
        if line == CELL_END || line == ROW_END {
            return self.end_cell(line == ROW_END);
        }
        if let codes @ [_, ..] = &codes_on(line)[..] {
            self.open = None;
            return self.file.codes.extend(codes);
        }
        let in_working = self.open.as_ref().is_some_and(|open| is_multiline(self.matcher, open.question));
        let field = split_field(line);
        if let Some((question, answer)) = self.start_of_answer(line, field, in_working) {
            // Ids side by side in a table's row have their answers in the row below, which is not read.
            if let Some(open) =
                self.open.as_ref().filter(|open| open.cells_ended == 1 && self.latest_answer().is_empty())
            {
                self.file.uncertain.extend([open.question, question]);
            }
            self.file.answers.push((question, answer.to_owned()));
            self.open = Some(OpenAnswer {
                question,
                is_in_list: without_bullet(line).is_some(),
                cells_ended: 0,
                is_after_rule: false,
            });
            return;
        }
        let is_comment = line.starts_with('#') && !line.starts_with("##");
        if !is_comment {
            self.mentioned.extend(self.matcher.mentioned_in(line));
        }
        if line.starts_with('#') || line.starts_with("```") || is_page_number(line) {
            return;
        }
        // In a working, a rule may underline the columns of a nim-sum.
        if !in_working && is_rule(line) {
            self.open.iter_mut().for_each(|open| open.is_after_rule = true);
        } else if !in_working && line == "--" {
            // This line begins the signature of an e-mail.
            self.open = None;
        } else if let Some(field) = field.filter(|field| role_of(field.key).identifies_student()) {
            if self.file.signature.is_empty() {
                self.file.signature = without_emphasis(field.key, field.value).to_owned();
            }
            self.open = None;
        } else if field.is_some_and(|field| looks_like_id(field.key)) {
            self.file.stray_lines.push(line.to_owned());
            self.open = None;
        } else if self.open.is_some() {
            self.add_line(line, in_working);
        } else if !self.file.answers.is_empty() {
            self.file.stray_lines.push(line.to_owned());
        } else if field.is_some() {
            self.preamble.push(line.to_owned());
        }
    }

    fn latest_answer(&self) -> &str {
        self.file.answers.last().map_or("", |(_, answer)| answer)
    }

    /// An answer that has begun ends with its row. With a third cell, one of the two may be points or a comment.
    fn end_cell(&mut self, ends_row: bool) {
        let has_begun = !self.latest_answer().is_empty();
        let Some(open) = &mut self.open else { return };
        if ends_row && (has_begun || open.cells_ended > 1) {
            if open.cells_ended > 2 && has_begun {
                self.file.uncertain.insert(open.question);
            }
            self.open = None;
        } else {
            open.cells_ended = if ends_row { 0 } else { open.cells_ended + 1 };
        }
    }

    /// Adds a line to the open answer, unless it is a remark below a short answer that is complete.
    fn add_line(&mut self, line: &str, in_working: bool) {
        let (Some(open), Some((question, answer))) = (&mut self.open, self.file.answers.last_mut()) else { return };
        let is_after_rule = std::mem::take(&mut open.is_after_rule);
        let mut line = without_emphasis("", line);
        if !in_working
            && answer.is_empty()
            && let Some(item) = without_bullet(line)
        {
            // Outside a list, `- 1` and `* 2` may be a bullet and a number, or a value.
            if open.is_in_list { line = item } else { _ = self.file.uncertain.insert(*question) }
        }
        if in_working || carries_on(line) || continues_answer(self.matcher, *question, answer, line) {
            answer.extend([if answer.is_empty() { "" } else { "\n" }, line]);
        } else {
            let folded = words::fold_accents(line);
            if folded.split(|c: char| !c.is_alphabetic()).any(|word| is_listed(word, RETRACTING_WORDS)) {
                self.file.uncertain.insert(*question);
            }
            self.file.stray_lines.push(line.to_owned());
        }
        // A number under a rule may be a denominator, or the total of a column.
        if !in_working && is_after_rule && line.starts_with(|c: char| c.is_ascii_digit()) {
            self.file.uncertain.insert(*question);
        }
    }

    /// If the line names a question, returns the question and what the line says of its answer.
    fn start_of_answer<'l>(
        &self,
        line: &'l str,
        field: Option<Field<'l>>,
        in_working: bool,
    ) -> Option<(usize, &'l str)> {
        if let Some(Field { key, is_equation, value }) = field
            && let Some(question) = question_of_key(self.matcher, key)
        {
            // Inside a working, `tree = g` is a step even if a puzzle is called `tree`. `fork: 1⊕2 = 3` is also a step,
            // if the file answers the puzzle `fork` elsewhere under its full id.
            let is_step = in_working && !key.contains('.') && (is_equation || self.named_in_full.contains(&question));
            return (!is_step).then(|| (question, without_emphasis(key, value)));
        }
        // A full id may also be a heading or a table's cell, with the answer after it.
        let (key, value) = line.split_once('\t').unwrap_or((line, ""));
        let is_id = key.len() < 200 && looks_like_id(key.trim_matches(|c: char| !c.is_alphanumeric()));
        let question = if is_id { self.matcher.by_name(key) } else { None };
        Some((question?, without_emphasis("", value.trim())))
    }

    fn finish(mut self) -> AnswerFile {
        for (_, answer) in &mut self.file.answers {
            while let Some((rest, _)) = answer.rsplit_once('\n').filter(|(_, last)| is_rule(last)) {
                answer.truncate(rest.len());
            }
        }
        let answered: FxHashSet<usize> =
            self.file.answers.iter().filter(|(_, answer)| !answer.is_empty()).map(|&(question, _)| question).collect();
        // The student has labelled an answer in some way that we do not read, as in `a.nim – 1`.
        self.file.uncertain.extend(self.mentioned.difference(&answered));
        // A title or a date is no reason for a warning, unless it may be the answer that is missing.
        if !self.matcher.options.questions.iter().all(|question| answered.contains(question)) {
            self.file.stray_lines.splice(0..0, self.preamble);
        }
        self.file
    }
}

/// Splits a line such as `key: value` or `key = value`.
fn split_field(line: &str) -> Option<Field<'_>> {
    let (at, sign) = line.char_indices().take(200).find(|(_, c)| matches!(c, ':' | '=' | '：'))?;
    Some(Field { key: line[..at].trim(), is_equation: sign == '=', value: words::trim(&line[at + sign.len_utf8()..]) })
}

/// The index of the question that the key of a line names, if any.
fn question_of_key(matcher: &QuestionMatcher, key: &str) -> Option<usize> {
    // Editors number the lines of a list, so `1. bamboo.nim` is also tried without its number.
    let unnumbered = || {
        key.trim_start_matches(['>', '#', ' '])
            .split_once(' ')
            .filter(|(number, _)| !number.contains(char::is_alphabetic))
    };
    let question =
        matcher.by_map_flag(key).or_else(|| matcher.by_name(key)).or_else(|| matcher.by_name(unnumbered()?.1));
    // One `#` makes the line a comment, and several make it a Markdown heading.
    question.filter(|_| !key.starts_with('#') || key.starts_with("##"))
}

/// Whether a key has the form `puzzle.question`, and so may be a mistyped question id.
fn looks_like_id(key: &str) -> bool {
    let in_id = |c: char| c.is_alphanumeric() || matches!(c, '.' | '-' | '_');
    key.chars().all(in_id) && key.split_once('.').is_some_and(|(_, question)| question.starts_with(char::is_alphabetic))
}

/// Whether answers to the question usually take several lines, as drawings, workings and essays do.
pub fn is_multiline(matcher: &QuestionMatcher, question: usize) -> bool {
    matcher.verified.scored_questions()[question].kind.answer.is_open_ended()
}

/// Whether the line starts in the middle of a calculation or of a sentence.
fn carries_on(line: &str) -> bool {
    let first_word = line.split(' ').next().unwrap_or_default();
    line.starts_with(['=', '⊕']) && !is_rule(line) || is_listed(first_word, CONTINUING_WORDS)
}

/// Whether `line` continues a short answer, as opposed to being a comment below it.
///
/// The line is left out only if the answer parses without it and does not parse with it.
fn continues_answer(matcher: &QuestionMatcher, question: usize, answer: &str, line: &str) -> bool {
    // Longer answers are not parsed again for each new line.
    const MAX_REPARSED_BYTES: usize = limits::ANSWER_BYTES / 64;
    answer.is_empty()
        || answer.len() > MAX_REPARSED_BYTES
        || !matcher.verified.parses_as_answer(question, answer)
        || matcher.verified.parses_as_answer(question, &format!("{answer}\n{line}"))
}
