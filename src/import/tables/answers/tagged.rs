//! Reads a wide table whose questions carry their own codes: the report of an exported quiz, or a column of texts that
//! students copied from a hand-in page.

use super::answer_box::AnswerBox;
use super::scanner::AttemptScanner;
use crate::diagnostics::{Code, Diagnostic};
use crate::import::files::{CODES_LABEL, codes_on};
use crate::import::formats::TableRow;
use crate::import::problem::Problem;
use crate::import::question_matcher::QuestionMatcher;
use crate::import::sites::CellAnswer;
use crate::import::submissions::Submissions;
use crate::import::tables::table::InputTable;
use crate::import::versions::{Tag, Version};
use crate::import::words;
use rustc_hash::FxHashMap;

/// How many rows are searched for a text from a hand-in page.
const SAMPLE_ROWS: usize = 200;

/// The questions that one text asks, each with its version if the text shows that.
type Asked = Vec<(usize, Option<Version>)>;

pub struct TaggedColumns {
    /// Each column of answers, with the column that has its question's text. Without one, the text is the title.
    columns: Vec<(usize, Option<usize>)>,
    asked_by_text: FxHashMap<String, Asked>,
    /// The rows that lack a graded question, or answer one twice.
    pub uneven_rows: Vec<u32>,
}

impl TaggedColumns {
    /// `None` if the table has no codes. Fails if it lacks a graded question, or has only other versions of one.
    pub fn find(table: &InputTable, matcher: &QuestionMatcher) -> Result<Option<Self>, Diagnostic> {
        let (header, graded) = (&table.head.header, &matcher.options.questions);
        let mut columns: Vec<_> = header.text_pairs().into_iter().map(|(text, answer)| (answer, Some(text))).collect();
        let mut tags_by_text = FxHashMap::<String, Vec<Tag>>::default();
        let mut add = |text: &str| {
            if !tags_by_text.contains_key(text) {
                tags_by_text.insert(text.into(), Tag::all_in(text));
            }
        };
        if columns.is_empty() {
            columns.extend(header.answer_columns().map(|column| (column, None)));
            columns.iter().for_each(|&(column, _)| add(&header.titles[column]));
        } else {
            table.for_each_row(|row| columns.iter().for_each(|&(_, text)| add(row.get(text))));
        }
        let shows_version = |tag: &Tag| tag.code.is_some() || matcher.options.versions.are_unassigned;
        if !tags_by_text.values().flatten().any(shows_version) {
            return Ok(Self::of_copied_texts(table, matcher));
        }
        let asked_by = |(text, tags): (&String, &Vec<Tag>)| {
            let known = tags.iter().filter_map(|tag| Some((matcher.by_name(&tag.id)?, tag)));
            let asked: Asked = match tags.is_empty() {
                true => matcher.by_title(text).map(|question| (question, None)).into_iter().collect(),
                false => {
                    known.map(|(question, tag)| (question, matcher.options.versions.of_tag(question, tag))).collect()
                }
            };
            (text.clone(), asked)
        };
        let asked_by_text: FxHashMap<String, Asked> = tags_by_text.iter().map(asked_by).collect();
        let mut has_own_version = FxHashMap::<usize, bool>::default();
        for &(question, version) in asked_by_text.values().flatten() {
            *has_own_version.entry(question).or_default() |= version != Some(Version::Other);
        }
        let ids_with = |found: Option<&bool>| {
            let chosen = graded.iter().filter(|question| has_own_version.get(question) == found);
            words::quoted_list(chosen.map(|&question| matcher.id(question)))
        };
        let message = match [ids_with(Some(&false)), ids_with(None)] {
            [ids, _] if !ids.is_empty() => format!("{} is from another version of the set, in {ids}", table.name),
            [_, ids] if !ids.is_empty() => format!("{} is from a quiz that does not ask {ids}", table.name),
            _ => return Ok(Some(Self { columns, asked_by_text, uneven_rows: Vec::new() })),
        };
        let help =
            "give the set or the folder of variants that was exported, or grade the other questions with `--only`";
        Err(Diagnostic::new(Code::Columns, message, help))
    }

    /// The columns in which students pasted all their answers from a hand-in page, if there are any.
    pub fn of_copied_texts(table: &InputTable, matcher: &QuestionMatcher) -> Option<Self> {
        let is_copied = |cell: &str| {
            let from_codes = cell.find(CODES_LABEL).map_or("", |at| &cell[at..]);
            !codes_on(from_codes).is_empty() && !matcher.mentioned_in(from_codes).is_empty()
        };
        let (header, mut rows, mut row) = (&table.head.header, table.head.body.clone(), TableRow::default());
        let mut is_used = vec![false; header.titles.len()];
        for _ in 0..SAMPLE_ROWS {
            if rows.read(&mut row) {
                is_used.iter_mut().enumerate().for_each(|(column, is_used)| *is_used |= is_copied(row.cell(column)));
            }
        }
        let columns: Vec<_> =
            (0..is_used.len()).filter(|&column| is_used[column]).map(|column| (column, None)).collect();
        let all = || (0..matcher.verified.scored_questions().len()).map(|question| (question, None)).collect();
        let asked_by_text = columns.iter().map(|&(column, _)| (header.titles[column].clone(), all())).collect();
        (!columns.is_empty()).then_some(Self { columns, asked_by_text, uneven_rows: Vec::new() })
    }

    pub fn answer_columns(&self) -> Vec<usize> {
        self.columns.iter().map(|&(column, _)| column).collect()
    }

    /// Sets the answers of the latest attempt from its row, and the versions that it was asked.
    pub fn read_row(&mut self, scanner: &AttemptScanner, row: &TableRow, submissions: &mut Submissions) {
        let (head, matcher) = (&scanner.table.head, scanner.matcher);
        let mut was_asked = vec![false; submissions.latest_answers().len()];
        let (mut untagged, mut is_uneven) = (Vec::new(), false);
        for &(column, text_column) in &self.columns {
            let text = text_column.map_or(head.header.titles[column].as_str(), |text| row.cell(text));
            let asked = self.asked_by_text.get(text).map_or(&[][..], Vec::as_slice);
            // Where each variant has a column, the student has points only beside the one that they drew.
            let is_not_drawn = head.site.has_question_groups && [column, column + 1].map(|at| row.cell(at)) == [""; 2];
            untagged.extend(Some(row.cell(column)).filter(|cell| asked.is_empty() && !matches!(*cell, "" | "-")));
            if asked.is_empty() || is_not_drawn {
                continue;
            }
            let CellAnswer::Typed(typed, problem) = scanner.answer_in(row, row.cell(column), false) else { continue };
            let questions: Vec<usize> = asked.iter().map(|&(question, _)| question).collect();
            let found = AnswerBox::read(&typed, problem, &questions, matcher);
            for (&(question, version), (text, problem)) in asked.iter().zip(found.answers) {
                let answer = submissions.intern_answer(&text, problem);
                let stored = &mut submissions.latest_answers()[question];
                let is_first = !std::mem::replace(&mut was_asked[question], true);
                if is_first || stored.text.is_empty() && !answer.text.is_empty() {
                    *stored = answer;
                    let listed =
                        (!found.codes.is_empty()).then(|| matcher.options.versions.among(question, &found.codes));
                    listed.or(version).inspect(|&version| submissions.set_version(question, version));
                } else if !answer.text.is_empty() {
                    (stored.problem, is_uneven) = (Some(Problem::UncertainAnswer), true);
                }
            }
        }
        // The site may have dealt other questions in place of these, or one that has lost its tag.
        let shows_what_was_dealt = self.columns[0].1.is_some() && was_asked.contains(&true);
        if shows_what_was_dealt || !untagged.is_empty() {
            for &question in matcher.options.questions.iter().filter(|&&question| !was_asked[question]) {
                let answer = submissions.intern_answer(&untagged.join("\n"), Some(Problem::Unplaced));
                (submissions.latest_answers()[question], is_uneven) = (answer, true);
                submissions.set_version(question, Version::Other);
            }
        }
        self.uneven_rows.extend(is_uneven.then_some(row.number));
    }
}

/// The error for a table that has no codes, when nothing else can show which variant each student had.
pub fn variants_not_shown(table: &InputTable) -> Diagnostic {
    let message = format!("{} lacks the questions' texts, which show which variant each student had", table.name);
    let help = "in Moodle's Responses report, tick Question text (Texte de la question) under Display options, and \
        download it again; in Canvas, download the Student Analysis";
    Diagnostic::new(Code::Columns, message, help)
}
