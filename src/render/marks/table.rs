//! The marks for a terminal: what awaits review, the students, the questions, and a summary.

use super::cells::sanitize;
use crate::grade::{Attendance, Change, Class, Doubtful, Score, Statistics, VERDICTS};
use crate::puzzle::Verdict;
use crate::support::text::{clip, count, quote};
use std::borrow::Cow;
use std::fmt::Write as _;
use std::io::{self, Write};
use unicode_width::UnicodeWidthStr;

/// Answers listed under each of `review` and `unreadable`.
const LISTED: usize = 20;

pub fn write(class: &Class, statistics: &Statistics, out: &mut dyn Write) -> io::Result<()> {
    if let Some(title) = &class.title {
        writeln!(out, "{}\n", shown(title))?;
    }
    for group in statistics.doubtful.chunk_by(|a, b| a.mark.verdict == b.mark.verdict) {
        doubtful(class, group, out)?;
    }
    students(class, out)?;
    questions(class, statistics, out)?;
    summary(class, statistics, out)
}

fn doubtful(class: &Class, groups: &[Doubtful], out: &mut dyn Write) -> io::Result<()> {
    let is_review = groups[0].mark.verdict == Verdict::Review;
    writeln!(out, "{}", if is_review { "To review" } else { "Unreadable, so given no points" })?;
    for group in groups.iter().take(LISTED) {
        let who = match group.students[..] {
            [only] => shown(only).into_owned(),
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
    if groups.len() > LISTED {
        writeln!(out, "  and {} more: `--out DIR` lists them all in review.csv", groups.len() - LISTED)?;
    }
    writeln!(out)
}

fn students(class: &Class, out: &mut dyn Write) -> io::Result<()> {
    fn name<'a>(student: &crate::grade::Student<'a>) -> Cow<'a, str> {
        shown(if student.name == student.label { "" } else { student.name })
    }
    let (mut labels, mut names) = ("student".len(), 0);
    for student in class.students() {
        (labels, names) = (labels.max(width(&shown(student.label))), names.max(width(&name(&student))));
    }
    let names = if names == 0 { 0 } else { names.max("name".len()) + 2 };
    let answers = class.questions.len().max("answers".len());
    let mut text = format!(
        "{:labels$}  {:names$}{:answers$}  points\n",
        "student",
        if names == 0 { "" } else { "name" },
        "answers"
    );
    let symbols: Vec<char> = class.marks.iter().map(|mark| symbol(mark.verdict)).collect();
    for student in class.students() {
        pad(&mut text, &shown(student.label), labels + 2);
        pad(&mut text, &name(&student), names);
        let marks = if student.points.is_some() { student.marks } else { &[] };
        text.extend(marks.iter().map(|&mark| symbols[mark as usize]));
        pad(&mut text, "", answers + 2 - marks.len());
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
    let legend = VERDICTS.map(|verdict| format!("{} {}", symbol(verdict), verdict.name()));
    writeln!(out, "{text}({})\n", legend.join("  "))
}

fn questions(class: &Class, statistics: &Statistics, out: &mut dyn Write) -> io::Result<()> {
    let ids =
        class.questions.iter().map(|question| width(&question.id)).max().unwrap_or_default().max("question".len());
    writeln!(out, "{:ids$}  correct   mean  max  commonest wrong answers", "question")?;
    for (question, figures) in class.questions.iter().zip(&statistics.questions) {
        let wrong = figures
            .wrong_answers
            .iter()
            .take(3)
            .map(|(mark, count)| format!("{} ({count})", quote(&clip(&mark.answer, 20))));
        let (success, wrong) = (figures.success * 100.0, wrong.collect::<Vec<_>>().join(", "));
        let line = format!(
            "{:ids$}  {success:6.0}%  {:5.2}  {:>3}  {wrong}",
            question.id,
            figures.mean,
            question.max.to_string()
        );
        writeln!(out, "{}", sanitize(line.trim_end()))?;
    }
    writeln!(out)
}

fn summary(class: &Class, statistics: &Statistics, out: &mut dyn Write) -> io::Result<()> {
    let Statistics { students, mean, median, lowest, highest, .. } = statistics;
    write!(out, "{}", count(*students, "student"))?;
    if class.students().len() > *students {
        write!(out, " and {} absent", class.students().len() - students)?;
    }
    writeln!(out, ", out of {}: mean {mean:.2}, median {median:.2}, lowest {lowest}, highest {highest}", class.max)
}

pub fn changes(changes: &[Change]) -> String {
    let score = |score: Option<Score>| {
        score.map_or("none".to_owned(), |score| format!("{} ({})", score.points, shown(score.verdict)))
    };
    let line = |change: &Change| {
        format!(
            "\n  {}  {}: {} -> {}",
            shown(change.student),
            change.question,
            score(change.before),
            score(change.after)
        )
    };
    format!("{} changed{}", count(changes.len(), "mark"), changes.iter().map(line).collect::<String>())
}

fn symbol(verdict: Verdict) -> char {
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

/// Short enough for a column, and safe at the start of a line.
fn shown(text: &str) -> Cow<'_, str> {
    const MOST: usize = 60;
    if text.len() <= MOST && !text.starts_with([':', ' ']) {
        return sanitize(text);
    }
    let text = sanitize(&clip(text, MOST)).into_owned();
    if text.trim_start().starts_with("::") { format!("'{text}").into() } else { text.into() }
}

fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.width() }
}

fn pad(line: &mut String, text: &str, columns: usize) {
    line.push_str(text);
    (width(text)..columns).for_each(|_| line.push(' '));
}
