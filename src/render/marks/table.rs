//! The marks for a terminal: what awaits review, the students, the questions, and a summary.

use super::cells::sanitize;
use super::ledger;
use crate::grade::{Attendance, Change, Class, ReviewGroup, Score, Statistics, VERDICTS};
use crate::puzzle::Verdict;
use crate::support::text::{clip, count, quote};
use std::borrow::Cow;
use std::fmt::Write as _;
use std::io::{self, Write};
use unicode_width::UnicodeWidthStr;

/// The most answers that are listed for each of the verdicts `review` and `unreadable`.
const MAX_LISTED_ANSWERS: usize = 20;

/// Writes the whole report.
pub fn write(class: &Class, statistics: &Statistics, out: &mut dyn Write) -> io::Result<()> {
    if let Some(title) = &class.title {
        writeln!(out, "{}\n", column_text(title))?;
    }
    for group in statistics.review_groups.chunk_by(|a, b| a.mark.verdict == b.mark.verdict) {
        write_doubtful(class, group, out)?;
    }
    write_students(class, out)?;
    write_questions(class, statistics, out)?;
    for (kind, counts) in class.ledger.counts() {
        writeln!(out, "{}", ledger::summary(kind, counts))?;
    }
    write_summary(class, statistics, out)
}

/// Lists the answers that await review, or those that are unreadable. All of `groups` have the same verdict.
fn write_doubtful(class: &Class, groups: &[ReviewGroup], out: &mut dyn Write) -> io::Result<()> {
    let is_review = groups[0].mark.verdict == Verdict::Review;
    writeln!(out, "{}", if is_review { "To review" } else { "Unreadable, so given no points" })?;
    for group in groups.iter().take(MAX_LISTED_ANSWERS) {
        let who = match group.students[..] {
            [only] => column_text(only).into_owned(),
            _ => count(group.students.len(), "student"),
        };
        let id = &class.questions[group.mark.question].id;
        let answer = if group.answer.is_empty() { String::new() } else { format!(" {}", quote(&group.answer)) };
        writeln!(out, "{}", sanitize(&format!("  {id}{answer} ({who}): {}", clip(&group.mark.feedback, 200))))?;
        if let Some(best) = &group.mark.suggestion {
            let (reading, max) = (clip(&best.reading, 100), class.questions[group.mark.question].max);
            writeln!(
                out,
                "{}",
                sanitize(&format!("    best reading: {reading} (would earn {} of {max})", best.points))
            )?;
        }
    }
    if groups.len() > MAX_LISTED_ANSWERS {
        writeln!(out, "  and {} more: `--out DIR` lists them all in review.csv", groups.len() - MAX_LISTED_ANSWERS)?;
    }
    writeln!(out)
}

/// Writes a row for each student, with a symbol for each answer, and then a legend of the symbols.
fn write_students(class: &Class, out: &mut dyn Write) -> io::Result<()> {
    /// The text for the `name` column, which is empty if it would repeat the student's label.
    fn name<'a>(student: &crate::grade::Student<'a>) -> Cow<'a, str> {
        column_text(if student.name == student.label { "" } else { student.name })
    }
    let (mut label_width, mut name_width) = ("student".len(), 0);
    for student in class.students() {
        (label_width, name_width) =
            (label_width.max(width(&column_text(student.label))), name_width.max(width(&name(&student))));
    }
    let name_width = if name_width == 0 { 0 } else { name_width.max("name".len()) + 2 };
    let answers_width = class.questions.len().max("answers".len());
    let mut text = format!(
        "{:label_width$}  {:name_width$}{:answers_width$}  points\n",
        "student",
        if name_width == 0 { "" } else { "name" },
        "answers"
    );
    let symbols: Vec<char> = class.marks.iter().map(|mark| verdict_symbol(mark.verdict)).collect();
    for student in class.students() {
        pad(&mut text, &column_text(student.label), label_width + 2);
        pad(&mut text, &name(&student), name_width);
        let marks = if student.points.is_some() { student.marks } else { &[] };
        text.extend(marks.iter().map(|&mark| symbols[mark as usize]));
        pad(&mut text, "", answers_width + 2 - marks.len());
        let start = text.len();
        if let Some(points) = student.points {
            let _ = write!(text, "{points}");
        }
        let notes = [
            (student.pending > 0, "awaits review"),
            (student.attendance == Attendance::Absent, "absent"),
            (student.attendance == Attendance::Unknown, "not on the roster"),
            (student.late, "late"),
        ];
        let mut notes: Vec<Cow<str>> = notes.iter().filter(|note| note.0).map(|note| note.1.into()).collect();
        notes.extend((student.attempts > 1).then(|| count(student.attempts, "attempt").into()));
        if !notes.is_empty() {
            let gap = 6usize.saturating_sub(text.len() - start) + 2;
            pad(&mut text, "", gap);
            text.push_str(&notes.join(", "));
        }
        text.push('\n');
        if text.len() > 1 << 16 {
            out.write_all(text.as_bytes())?;
            text.clear();
        }
    }
    let legend = VERDICTS.map(|verdict| format!("{} {}", verdict_symbol(verdict), verdict.name()));
    writeln!(out, "{text}({})\n", legend.join("  "))
}

/// Writes a row of statistics for each question.
fn write_questions(class: &Class, statistics: &Statistics, out: &mut dyn Write) -> io::Result<()> {
    let id_width =
        class.questions.iter().map(|question| width(&question.id)).max().unwrap_or_default().max("question".len());
    writeln!(out, "{:id_width$}  correct   mean  max  commonest wrong answers", "question")?;
    for (question, stats) in class.questions.iter().zip(&statistics.questions) {
        let wrong = stats
            .wrong_answers
            .iter()
            .take(3)
            .map(|(mark, count)| format!("{} ({count})", quote(&clip(&mark.answer, 20))));
        let (success, wrong) = (stats.success * 100.0, wrong.collect::<Vec<_>>().join(", "));
        let line = format!(
            "{:id_width$}  {success:6.0}%  {:5.2}  {:>3}  {wrong}",
            question.id,
            stats.mean,
            question.max.to_string()
        );
        writeln!(out, "{}", sanitize(line.trim_end()))?;
    }
    writeln!(out)
}

/// Writes one line of statistics for the whole class.
fn write_summary(class: &Class, statistics: &Statistics, out: &mut dyn Write) -> io::Result<()> {
    let Statistics { students, mean, median, lowest, highest, .. } = statistics;
    write!(out, "{}", count(*students, "student"))?;
    if class.students().len() > *students {
        write!(out, " and {} absent", class.students().len() - students)?;
    }
    writeln!(out, ", out of {}: mean {mean:.2}, median {median:.2}, lowest {lowest}, highest {highest}", class.max)
}

/// Lists the marks that changed since an earlier run.
pub fn format_changes(changes: &[Change]) -> String {
    let score = |score: Option<Score>| {
        score.map_or("none".to_owned(), |score| format!("{} ({})", score.points, column_text(score.verdict)))
    };
    let line = |change: &Change| {
        format!(
            "\n  {}  {}: {} -> {}",
            column_text(change.student),
            change.question,
            score(change.before),
            score(change.after)
        )
    };
    format!("{} changed{}", count(changes.len(), "mark"), changes.iter().map(line).collect::<String>())
}

fn verdict_symbol(verdict: Verdict) -> char {
    match verdict {
        Verdict::Correct => '+',
        Verdict::Unsimplified => '~',
        Verdict::Partial => '/',
        Verdict::Wrong => 'x',
        Verdict::Blank => '.',
        Verdict::Unreadable => '?',
        Verdict::Review => '!',
    }
}

/// Clips text to fit a column, and makes it safe even at the start of a line, where `::` would begin a CI command.
fn column_text(text: &str) -> Cow<'_, str> {
    const MAX_CHARS: usize = 60;
    if text.len() <= MAX_CHARS && !text.starts_with([':', ' ']) {
        return sanitize(text);
    }
    let text = sanitize(&clip(text, MAX_CHARS)).into_owned();
    if text.trim_start().starts_with("::") { format!("'{text}").into() } else { text.into() }
}

/// The number of terminal columns that the text takes.
fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.width() }
}

/// Appends `text` to `line`, padded with spaces to a width of `columns`.
fn pad(line: &mut String, text: &str, columns: usize) {
    line.push_str(text);
    (width(text)..columns).for_each(|_| line.push(' '));
}
