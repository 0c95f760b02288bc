//! Tables with a row for each answer.

use super::clock::Clock;
use super::header::Role;
use super::scan::Scan;
use super::table::Table;
use crate::diagnostics::{Code, Diagnostic};
use crate::import::formats::{Row, wrong_file};
use crate::import::identity::Identity;
use crate::import::interner::{Interned, Interner};
use crate::import::naming::Naming;
use crate::import::submissions::{Attempt, Submissions};
use crate::import::words;
use rustc_hash::FxHashMap;

struct Entry {
    /// The student's attempt, as an index of the first row seen of it.
    head: u32,
    row: u32,
    question: Interned,
    answer: Interned,
    time: Interned,
}

pub fn read(table: &Table, naming: &Naming, into: &mut Submissions) -> Result<(), Diagnostic> {
    let header = &table.header;
    if header.has(Role::Points) && header.has(Role::Comment) {
        return Err(wrong_file(&table.name, "a file of overrides", "pass it with `--overrides`, beside the answers"));
    }
    let [question, answer] = [Role::Question, Role::Answer].map(|role| header.column(role).unwrap_or_default());
    let mut scan = Scan::new(table, &[question, answer], question.max(answer), into)?;
    let (mut row, mut clock, mut titles) = (Row::default(), Clock::new(header), Interner::default());
    let (mut heads, mut entries) = (Heads::default(), Vec::new());
    let spill = table.body.separator().filter(|_| scan.ends_with_answer()).map(String::from);
    while let Some(attempt) = scan.next(&mut row, &mut into.names) {
        if let Some(separator) = spill.as_ref().filter(|_| row.cells.len() > answer + 1) {
            let end = (answer..row.cells.len()).rfind(|&at| !row.cell(at).is_empty()).unwrap_or(answer);
            row.cells[answer] = row.cells[answer..=end].join(separator).into();
        }
        entries.push(Entry {
            head: heads.index(attempt, &into.names),
            row: row.number,
            question: titles.intern(row.cell(question)),
            answer: into.intern_answer(row.cell(answer)),
            time: clock.note(&row),
        });
    }
    let owners = entries.iter().map(|entry| (heads.attempts[entry.head as usize].who.label(), entry.time));
    let clock = clock.settle(&table.name, owners, naming.options, into)?;
    scan.finish([("question", &*header.titles[question]), ("answer", &*header.titles[answer])].into_iter(), into)?;
    let questions = match_titles(table, &titles, &entries, naming, into)?;

    entries.sort_by_key(|entry| (entry.head, clock[entry.time.index()].0.map(|time| time.instant())));
    // For each question, the last attempt that answered it.
    let mut answered_in = vec![0; naming.verified.asked().len()];
    let (mut current, mut repeated) = (None, Vec::new());
    for entry in &entries {
        let (question, (time, late)) = (questions[entry.question.index()], clock[entry.time.index()]);
        let head = heads.attempts[entry.head as usize];
        let piecemeal = head.number.is_none();
        let repeats = question.is_some_and(|question| answered_in[question] == into.attempts.len());
        if current.replace((entry.head, late && piecemeal)) != Some((entry.head, late && piecemeal))
            || repeats && piecemeal
        {
            into.begin(Attempt { row: entry.row, piecemeal, ..head });
        } else if repeats {
            repeated.push(entry.row);
        }
        if let Some(attempt) = into.attempts.last_mut() {
            (attempt.time, attempt.late) = (time, late);
        }
        if let Some(question) = question {
            answered_in[question] = into.attempts.len();
            into.answer(question, entry.answer);
        }
    }
    if !repeated.is_empty() {
        let message =
            format!("{}, {}: a question is answered again in the same attempt", table.name, words::rows(&repeated));
        into.warn(message, "the later answer counts");
    }
    Ok(())
}

/// An attempt's number, and whether it is unfinished.
type Stage = (Option<u32>, bool);

/// Gathers the rows of one attempt by one student, wherever they stand.
#[derive(Default)]
struct Heads {
    attempts: Vec<Attempt>,
    known: FxHashMap<([Interned; 3], Stage), u32>,
    labels: Interner,
    folded: String,
    latest: Option<((Identity, Stage), u32)>,
}

impl Heads {
    fn index(&mut self, attempt: Attempt, names: &Interner) -> u32 {
        let (who, fresh) = (attempt.who, self.attempts.len() as u32);
        let key = (who, (attempt.number, attempt.unfinished));
        if who.label().is_empty() {
            self.attempts.push(attempt);
            return fresh;
        }
        let index = match self.latest {
            Some((latest, index)) if latest == key => index,
            _ => {
                words::fold_into(&names[who.label()], &mut self.folded);
                // Two names under one id stay apart here, so that the teacher hears of it.
                let name = if attempt.number.is_none() && who.name != who.label() { who.name } else { Interned::EMPTY };
                *self.known.entry(([self.labels.intern(&self.folded), who.tag(), name], key.1)).or_insert(fresh)
            }
        };
        self.latest = Some((key, index));
        match self.attempts.get_mut(index as usize) {
            Some(head) => head.doubt = head.doubt.or(attempt.doubt),
            None => self.attempts.push(attempt),
        }
        index
    }
}

/// The question for each distinct cell of the question column.
fn match_titles(
    table: &Table,
    titles: &Interner,
    entries: &[Entry],
    naming: &Naming,
    into: &mut Submissions,
) -> Result<Vec<Option<usize>>, Diagnostic> {
    let number = |title: &str| match Role::of(title) {
        Role::Response(number) | Role::Numbered(number) => Some(number),
        _ => title.parse().ok(),
    };
    let mut questions: Vec<Option<usize>> = titles.iter().map(|title| naming.question(title)).collect();
    let mut numbers: Vec<u32> = titles.iter().filter_map(number).collect();
    numbers.sort_unstable();
    numbers.dedup();
    if let Some(order) = naming.in_order(numbers.len()).filter(|_| questions.iter().all(Option::is_none)) {
        questions = titles.iter().map(|title| Some(order[numbers.binary_search(&number(title)?).ok()?])).collect();
    }

    let strays: Vec<&Entry> = entries.iter().filter(|entry| questions[entry.question.index()].is_none()).collect();
    let unknown = titles.iter().zip(&questions).filter(|(title, question)| question.is_none() && !title.is_empty());
    let unknown = words::quoted(unknown.map(|(title, _)| title));
    let missing = naming.options.questions.iter().filter(|&&question| !questions.contains(&Some(question)));
    let missing = words::quoted(missing.map(|&question| naming.id(question)));
    let help = "say which question is meant with `--map \"TEXT=QUESTION\"`";
    if !missing.is_empty() {
        let message = format!("{} has no row for {missing}", table.name);
        if !strays.is_empty() {
            let help = format!("it also has rows for {unknown}; {help}, or grade the other questions with `--only`");
            return Err(Diagnostic::new(Code::Columns, message, help));
        }
        into.warn(message, "everyone is marked blank there; `--only` grades a part of the set");
    }
    if !strays.is_empty() {
        let rows = words::rows(&strays.iter().map(|entry| entry.row).collect::<Vec<_>>());
        let unknown = if unknown.is_empty() { "an empty cell" } else { &unknown };
        into.warn(format!("{}, {rows}: not graded, as the set has no such question: {unknown}", table.name), help);
    }
    Ok(questions)
}
