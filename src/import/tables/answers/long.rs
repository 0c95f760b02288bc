//! Reads tables in long format, which have a row for each answer and the columns `question` and `answer`.

use super::long_questions::QuestionTexts;
use super::scanner::AttemptScanner;
use super::time_column::TimeColumn;
use crate::diagnostics::{Code, Diagnostic};
use crate::import::formats::{TableRow, wrong_file};
use crate::import::header::ColumnRole;
use crate::import::identity::{Identity, Relation};
use crate::import::interner::{Interned, Interner};
use crate::import::ledger::{Content, Place};
use crate::import::question_matcher::QuestionMatcher;
use crate::import::sites::CellAnswer;
use crate::import::submissions::{Answer, Attempt, ColumnUse, Progress, Submissions};
use crate::import::tables::table::InputTable;
use crate::import::time::Timestamp;
use crate::import::words;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

const MAP_HELP: &str = "say which question is meant with `--map \"TEXT=QUESTION\"`";

/// One row of a long table.
struct AnswerRow {
    /// The group that the row belongs to, as an index into [`AttemptGroups::attempts`].
    group: u32,
    /// The row number.
    row: u32,
    /// The description of the question, as recorded by [`QuestionTexts::record`].
    question: Interned,
    answer: Answer,
    kind: RowKind,
    /// The row's time, as recorded by [`TimeColumn::record`].
    time: Interned,
}

/// How much of an answer a row holds. The kinds are those of [`CellAnswer`].
#[derive(Clone, Copy, PartialEq, Eq)]
enum RowKind {
    Whole,
    Piece,
    NotChosen,
}

/// Reads a long table, groups its rows into attempts, and adds them to `submissions`.
pub fn read(table: &InputTable, matcher: &QuestionMatcher, submissions: &mut Submissions) -> Result<(), Diagnostic> {
    let header = &table.head.header;
    if header.has(ColumnRole::Points) && header.has(ColumnRole::Comment) {
        return Err(wrong_file(&table.name, "a file of overrides", "pass it with `--overrides`, beside the answers"));
    }
    let (mut question_texts, column) =
        (QuestionTexts::new(header), header.column(ColumnRole::Answer).unwrap_or_default());
    let used = [&question_texts.columns[..], &[column]].concat();
    let mut scanner = AttemptScanner::new(table, &used, matcher, submissions)?;
    let (mut row, mut time_column) = (TableRow::default(), TimeColumn::new(header));
    let (mut groups, mut answer_rows) = (AttemptGroups::default(), Vec::new());
    // If the answer is the last column, extra cells are the rest of an unquoted answer and are joined back on.
    let rejoins =
        column + 1 == header.titles.len() && scanner.damage.as_ref().is_some_and(|damage| damage.rejoins_extra_cells);
    let separator = table.head.body.separator().map(String::from).unwrap_or_default();
    while let Some(attempt) = scanner.next(&mut row, &mut submissions.names) {
        if rejoins && row.cells.len() > column + 1 {
            let end = (column..row.cells.len()).rfind(|&at| !row.cell(at).is_empty()).unwrap_or(column);
            row.cells[column] = row.cells[column..=end].join(&separator).into();
        }
        let (answer, kind) = match scanner.answer_in(&row, row.cell(column), false) {
            CellAnswer::Typed(text, problem) => (submissions.intern_answer(&text, problem), RowKind::Whole),
            CellAnswer::Piece(text) => (submissions.intern_answer(&text, None), RowKind::Piece),
            CellAnswer::NotChosen => (Answer::default(), RowKind::NotChosen),
        };
        let (group, question) = (groups.group_of(attempt, &submissions.names), question_texts.record(&row));
        answer_rows.push(AnswerRow { group, row: row.number, question, answer, kind, time: time_column.record(&row) });
    }
    let student_times = answer_rows.iter().map(|row| (groups.attempts[row.group as usize].identity.label(), row.time));
    let times = time_column.parse_all(&table.name, student_times, matcher.options, &mut submissions.log)?;
    let (place, roles) = (scanner.place, std::iter::repeat_n("question", used.len() - 1).chain(["answer"]));
    scanner.finish(roles.zip(used.iter().map(|&column| header.titles[column].as_str())), submissions)?;
    let questions = question_texts.match_all(table, matcher)?;
    report_mismatches(place, &question_texts, &questions, &answer_rows, matcher, submissions)?;

    let first_attempt = submissions.attempts.len();
    answer_rows.sort_by_key(|row| (row.group, times[row.time.index()].0.map(Timestamp::instant)));
    add_attempts(place, &answer_rows, &groups.attempts, &questions, &times, submissions);
    let attempts = first_attempt..submissions.attempts.len();
    if table.head.site.lists_whole_attempts {
        submissions.attempts[attempts.clone()].iter_mut().for_each(|attempt| attempt.per_question = false);
    }
    submissions.columns.extend(matcher.options.questions.iter().map(|&question| ColumnUse {
        attempts: attempts.clone(),
        question,
        description: table.name.clone(),
        is_mapped: matcher.is_mapped(question),
    }));
    Ok(())
}

/// Makes attempts from the rows, which are sorted by group and time, and enters each row in the ledger.
fn add_attempts(
    table: Place,
    answer_rows: &[AnswerRow],
    groups: &[Attempt],
    questions: &[Option<usize>],
    times: &[(Option<Timestamp>, bool)],
    submissions: &mut Submissions,
) {
    // For each question: the last attempt that answered it, and the index of that answer's entry in the ledger.
    let mut last_answers: Vec<Option<(u32, usize)>> =
        vec![None; questions.iter().flatten().max().map_or(0, |last| last + 1)];
    let (mut current_group, mut attempt, mut repeated_rows) = (None, 0, Vec::new());
    for row in answer_rows {
        let (place, (time, late)) = (Place { row: row.row, ..table }, times[row.time.index()]);
        let question = questions[row.question.index()].filter(|_| row.kind != RowKind::NotChosen);
        let earlier_entry =
            |attempt: u32| last_answers[question?].filter(|&(last, _)| last == attempt).map(|(_, entry)| entry);
        let per_question = groups[row.group as usize].number.is_none();
        // Each group starts a new attempt. Without attempt numbers, so does a repeated question or the first late row.
        let group = Some((row.group, late && per_question));
        if std::mem::replace(&mut current_group, group) != group
            || per_question && row.kind == RowKind::Whole && earlier_entry(attempt).is_some()
        {
            attempt = submissions.push_attempt(Attempt { place, per_question, ..groups[row.group as usize] });
        }
        let latest = &mut submissions.attempts[attempt as usize];
        (latest.time, latest.late) = (time, late);
        let Some(question) = question else {
            if questions[row.question.index()].is_some() {
                submissions.log.ledger.skip(place, "it is a choice that the student did not tick");
            }
            continue;
        };
        let mut answer = row.answer;
        match (earlier_entry(attempt), row.kind) {
            (None, _) => {}
            (Some(_), RowKind::Piece) => {
                let earlier = submissions.latest_answers()[question];
                let joined = format!("{}, {}", &submissions.answers[earlier.text], &submissions.answers[answer.text]);
                answer = submissions.intern_answer(&joined, earlier.problem.or(answer.problem));
            }
            (Some(entry), _) => {
                submissions.log.ledger.entries[entry].1 = Content::ReplacedAnswer { attempt };
                repeated_rows.push(row.row);
            }
        }
        submissions.latest_answers()[question] = answer;
        last_answers[question] = Some((attempt, submissions.log.ledger.entries.len()));
        submissions.log.ledger.record(place, Content::Answer { attempt, question: question as u32 });
    }
    submissions.log.warn_of_rows(
        table,
        &repeated_rows,
        "a question is answered again in the same attempt",
        "the later answer counts",
    );
}

/// An attempt's number and progress.
type AttemptState = (Option<u32>, Progress);

/// Groups the rows that have the same student and attempt number, wherever they are in the table.
#[derive(Default)]
struct AttemptGroups {
    /// The attempt of each group, with all that the group's rows say about the student.
    attempts: Vec<Attempt>,
    /// The groups for each case-folded label, tag and attempt state. Students who share a label have one each.
    by_label: FxHashMap<(Interned, Interned, AttemptState), SmallVec<[u32; 2]>>,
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
        let key = (attempt.identity, (attempt.number, attempt.progress));
        let index = match self.latest {
            _ if attempt.identity.label().is_empty() => self.attempts.len() as u32,
            Some((latest, index)) if latest == key => index,
            _ => self.find_or_reserve(&attempt.identity, key.1, names),
        };
        self.latest = Some((key, index));
        match self.attempts.get_mut(index as usize) {
            Some(group) => group.problem = group.problem.or(attempt.problem),
            None => self.attempts.push(attempt),
        }
        index
    }

    /// The index of the student's group, or the next free index if they have none yet.
    fn find_or_reserve(&mut self, identity: &Identity, state: AttemptState, names: &Interner) -> u32 {
        // This bounds the work if thousands of students share one label. A student who is missed gets a second group,
        // which is later taken as another attempt.
        const MAX_COMPARED: usize = 64;
        words::fold_into(&names[identity.label()], &mut self.folded);
        let groups = self.by_label.entry((self.labels.intern(&self.folded), identity.tag(), state)).or_default();
        let is_same =
            |other: &Identity| other == identity || Relation::between(other, identity, names) == Relation::SamePerson;
        match groups.iter().rev().take(MAX_COMPARED).find(|&&group| is_same(&self.attempts[group as usize].identity)) {
            Some(&group) => {
                let known = &mut self.attempts[group as usize].identity;
                *known = known.or(*identity);
                group
            }
            None => {
                groups.push(self.attempts.len() as u32);
                self.attempts.len() as u32
            }
        }
    }
}

/// Warns about questions without rows, and skips the rows without a question. Fails if there are both.
fn report_mismatches(
    table: Place,
    question_texts: &QuestionTexts,
    questions: &[Option<usize>],
    answer_rows: &[AnswerRow],
    matcher: &QuestionMatcher,
    submissions: &mut Submissions,
) -> Result<(), Diagnostic> {
    let log = &mut submissions.log;
    let unmatched_rows: Vec<u32> =
        answer_rows.iter().filter(|row| questions[row.question.index()].is_none()).map(|row| row.row).collect();
    let unknown = question_texts.unmatched(questions);
    let missing = matcher.options.questions.iter().filter(|&&question| !questions.contains(&Some(question)));
    let missing = words::quoted_list(missing.map(|&question| matcher.id(question)));
    if !missing.is_empty() {
        let message = format!("{} has no row for {missing}", log.ledger.describe(table));
        if !unmatched_rows.is_empty() {
            let help =
                format!("it also has rows for {unknown}; {MAP_HELP}, or grade the other questions with `--only`");
            return Err(Diagnostic::new(Code::Columns, message, help));
        }
        log.warn(message, "everyone is marked blank there; `--only` grades a part of the set");
    }
    unmatched_rows.iter().for_each(|&row| log.ledger.skip(Place { row, ..table }, "the set has no such question"));
    let unknown = if unknown.is_empty() { "an empty cell" } else { &unknown };
    log.warn_of_rows(
        table,
        &unmatched_rows,
        &format!("not graded, as the set has no such question: {unknown}"),
        MAP_HELP,
    );
    Ok(())
}
