//! Reads tables in long format, which have a row for each answer and the columns `question` and `answer`.

use super::header::ColumnRole;
use super::scanner::AttemptScanner;
use super::table::InputTable;
use super::time_column::TimeColumn;
use crate::diagnostics::{Code, Diagnostic};
use crate::import::formats::{TableRow, wrong_file};
use crate::import::identity::Identity;
use crate::import::interner::{Interned, Interner};
use crate::import::question_matcher::QuestionMatcher;
use crate::import::submissions::{Attempt, Submissions};
use crate::import::words;
use rustc_hash::FxHashMap;

/// One row of a long table.
struct AnswerRow {
    /// The group that the row belongs to, as an index into [`AttemptGroups::attempts`].
    group: u32,
    /// The row number.
    row: u32,
    /// The text of the question cell, which is later matched to a question.
    question: Interned,
    answer: Interned,
    /// The row's time, as recorded by [`TimeColumn::record`].
    time: Interned,
}

/// Reads a long table, groups its rows into attempts, and adds them to `submissions`.
pub fn read(table: &InputTable, matcher: &QuestionMatcher, submissions: &mut Submissions) -> Result<(), Diagnostic> {
    let header = &table.header;
    if header.has(ColumnRole::Points) && header.has(ColumnRole::Comment) {
        return Err(wrong_file(&table.name, "a file of overrides", "pass it with `--overrides`, beside the answers"));
    }
    let [question, answer] =
        [ColumnRole::Question, ColumnRole::Answer].map(|role| header.column(role).unwrap_or_default());
    let mut scanner = AttemptScanner::new(table, &[question, answer], question.max(answer), submissions)?;
    let (mut row, mut time_column, mut titles) = (TableRow::default(), TimeColumn::new(header), Interner::default());
    let (mut groups, mut answer_rows) = (AttemptGroups::default(), Vec::new());
    // If the answer is the last column, extra cells are the rest of an unquoted answer and are joined back on.
    let rejoin_separator = table.body.separator().filter(|_| scanner.ends_with_answer()).map(String::from);
    while let Some(attempt) = scanner.next(&mut row, &mut submissions.names) {
        if let Some(separator) = rejoin_separator.as_ref().filter(|_| row.cells.len() > answer + 1) {
            let end = (answer..row.cells.len()).rfind(|&at| !row.cell(at).is_empty()).unwrap_or(answer);
            row.cells[answer] = row.cells[answer..=end].join(separator).into();
        }
        answer_rows.push(AnswerRow {
            group: groups.group_of(attempt, &submissions.names),
            row: row.number,
            question: titles.intern(row.cell(question)),
            answer: submissions.intern_answer(row.cell(answer)),
            time: time_column.record(&row),
        });
    }
    let student_times = answer_rows
        .iter()
        .map(|answer_row| (groups.attempts[answer_row.group as usize].identity.label(), answer_row.time));
    let parsed_times = time_column.parse_all(&table.name, student_times, matcher.options, submissions)?;
    scanner.finish(
        [("question", &*header.titles[question]), ("answer", &*header.titles[answer])].into_iter(),
        submissions,
    )?;
    let questions = match_titles(table, &titles, &answer_rows, matcher, submissions)?;

    answer_rows.sort_by_key(|answer_row| {
        (answer_row.group, parsed_times[answer_row.time.index()].0.map(|time| time.instant()))
    });
    // For each question, this holds the position (from 1) of the last attempt that answered it.
    let mut answered_in = vec![0; matcher.verified.scored_questions().len()];
    let (mut current, mut repeated) = (None, Vec::new());
    for answer_row in &answer_rows {
        let (question, (time, late)) = (questions[answer_row.question.index()], parsed_times[answer_row.time.index()]);
        let group_attempt = groups.attempts[answer_row.group as usize];
        let per_question = group_attempt.number.is_none();
        let repeats = question.is_some_and(|question| answered_in[question] == submissions.attempts.len());
        // Each group starts a new attempt. Without attempt numbers, so does a repeated question or the first late row.
        if current.replace((answer_row.group, late && per_question)) != Some((answer_row.group, late && per_question))
            || repeats && per_question
        {
            submissions.push_attempt(Attempt { row: answer_row.row, per_question, ..group_attempt });
        } else if repeats {
            repeated.push(answer_row.row);
        }
        if let Some(attempt) = submissions.attempts.last_mut() {
            (attempt.time, attempt.late) = (time, late);
        }
        if let Some(question) = question {
            answered_in[question] = submissions.attempts.len();
            submissions.set_answer(question, answer_row.answer);
        }
    }
    if !repeated.is_empty() {
        let message =
            format!("{}, {}: a question is answered again in the same attempt", table.name, words::row_list(&repeated));
        submissions.warn(message, "the later answer counts");
    }
    Ok(())
}

/// An attempt's number, and whether the attempt is unfinished.
type AttemptState = (Option<u32>, bool);

/// Groups the rows that have the same student and attempt number, wherever they are in the table.
#[derive(Default)]
struct AttemptGroups {
    /// The attempt of each group, as read from the group's first row.
    attempts: Vec<Attempt>,
    /// The group for each combination of `[case-folded label, tag, name]` and attempt state.
    group_indices: FxHashMap<([Interned; 3], AttemptState), u32>,
    /// The students' case-folded labels.
    labels: Interner,
    /// A reused buffer for case folding.
    folded: String,
    /// The previous row's key and group. This saves a lookup when the rows of an attempt are adjacent.
    latest: Option<((Identity, AttemptState), u32)>,
}

impl AttemptGroups {
    /// Returns the index of a row's group, creating the group if needed. A row without a student gets its own group.
    fn group_of(&mut self, attempt: Attempt, names: &Interner) -> u32 {
        let (identity, new_index) = (attempt.identity, self.attempts.len() as u32);
        let key = (identity, (attempt.number, attempt.unfinished));
        if identity.label().is_empty() {
            self.attempts.push(attempt);
            return new_index;
        }
        let index = match self.latest {
            Some((latest, index)) if latest == key => index,
            _ => {
                words::fold_into(&names[identity.label()], &mut self.folded);
                // Rows with the same id and different names stay apart here, so that grading can warn the teacher about
                // them.
                let name = if attempt.number.is_none() && identity.name != identity.label() {
                    identity.name
                } else {
                    Interned::EMPTY
                };
                *self
                    .group_indices
                    .entry(([self.labels.intern(&self.folded), identity.tag(), name], key.1))
                    .or_insert(new_index)
            }
        };
        self.latest = Some((key, index));
        match self.attempts.get_mut(index as usize) {
            Some(first) => first.problem = first.problem.or(attempt.problem),
            None => self.attempts.push(attempt),
        }
        index
    }
}

/// Finds the question, if any, for each distinct text in the question column, in the order of `titles`.
///
/// Warns about questions without rows and about rows without a question. Fails if there are both.
fn match_titles(
    table: &InputTable,
    titles: &Interner,
    answer_rows: &[AnswerRow],
    matcher: &QuestionMatcher,
    submissions: &mut Submissions,
) -> Result<Vec<Option<usize>>, Diagnostic> {
    let number = |title: &str| match ColumnRole::of(title) {
        ColumnRole::Response(number) | ColumnRole::Numbered(number) => Some(number),
        _ => title.parse().ok(),
    };
    let mut questions: Vec<Option<usize>> = titles.iter().map(|title| matcher.by_title(title)).collect();
    let mut numbers: Vec<u32> = titles.iter().filter_map(number).collect();
    numbers.sort_unstable();
    numbers.dedup();
    if let Some(order) = matcher.by_position(numbers.len()).filter(|_| questions.iter().all(Option::is_none)) {
        questions = titles.iter().map(|title| Some(order[numbers.binary_search(&number(title)?).ok()?])).collect();
    }

    let unmatched_rows: Vec<&AnswerRow> =
        answer_rows.iter().filter(|answer_row| questions[answer_row.question.index()].is_none()).collect();
    let unknown = titles.iter().zip(&questions).filter(|(title, question)| question.is_none() && !title.is_empty());
    let unknown = words::quoted_list(unknown.map(|(title, _)| title));
    let missing = matcher.options.questions.iter().filter(|&&question| !questions.contains(&Some(question)));
    let missing = words::quoted_list(missing.map(|&question| matcher.id(question)));
    let help = "say which question is meant with `--map \"TEXT=QUESTION\"`";
    if !missing.is_empty() {
        let message = format!("{} has no row for {missing}", table.name);
        if !unmatched_rows.is_empty() {
            let help = format!("it also has rows for {unknown}; {help}, or grade the other questions with `--only`");
            return Err(Diagnostic::new(Code::Columns, message, help));
        }
        submissions.warn(message, "everyone is marked blank there; `--only` grades a part of the set");
    }
    if !unmatched_rows.is_empty() {
        let rows = words::row_list(&unmatched_rows.iter().map(|answer_row| answer_row.row).collect::<Vec<_>>());
        let unknown = if unknown.is_empty() { "an empty cell" } else { &unknown };
        submissions
            .warn(format!("{}, {rows}: not graded, as the set has no such question: {unknown}", table.name), help);
    }
    Ok(questions)
}
