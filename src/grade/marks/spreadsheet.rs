//! Recognises answers that a spreadsheet turned into a date, a time or an error, as when `3/4` becomes `4-Mar`.

use crate::i18n::message;
use crate::import::time::{DateToken, month, tokens};
use crate::import::{DateOrder, words};
use crate::puzzle::{AnswerType, Judgement, Suggestion, Verdict, VerifiedSet};
use crate::support::BudgetLimits;
use crate::support::text::quote;

/// Error cells such as `#NAME?` in English and French, as [`words::alphanumeric_key`] normalises them.
const ERROR_CELLS: &str = "name nom value valeur ref div0 na num nombre null nul error erreur spill calc data";

/// The serial numbers (day counts) that are taken for dates: from 1932, which `1/32` becomes, to 2064.
const DATE_SERIALS: std::ops::Range<i64> = 11_689..60_268;

/// Judges an answer as [`VerifiedSet::judge`] does, but allows for a spreadsheet having changed it.
///
/// A date is judged as the text that was typed, if `order` leaves only one possibility. Otherwise it goes to review if
/// any possibility could earn points. Times and error cells go to review.
pub fn judge(
    verified: &VerifiedSet,
    question: usize,
    answer: &str,
    order: Option<DateOrder>,
    budget_limits: &BudgetLimits,
) -> Judgement {
    let (answer_type, language) = (verified.scored_questions()[question].kind.answer, verified.set.language);
    let as_typed = verified.judge(question, answer, budget_limits);
    if answer.len() > 40
        || !matches!(as_typed.verdict, Verdict::Wrong | Verdict::Unreadable | Verdict::Review)
        || answer_type == AnswerType::Essay
    {
        return as_typed;
    }
    if is_error(answer) || is_time(answer) {
        let shown = quote(answer);
        let feedback = message!(language, "spreadsheet-error", shown);
        return Judgement::unmarked(Verdict::Review, feedback);
    }
    let serial = SpreadsheetDate::of_serial(answer);
    // A serial number may really be a large number, so it never earns points as a date without review.
    let order = order.filter(|_| serial.is_none());
    let is_serial = serial.is_some();
    let Some(date) = serial.or_else(|| SpreadsheetDate::parse(answer)) else { return as_typed };
    // Edges `7-9` become a date just as the fraction `7/9` does.
    let sign = if answer_type.is_cuts() { '-' } else { '/' };
    if sign == '-' && matches!(date, SpreadsheetDate::Numeric { year: ..100, .. }) {
        // `9/12/15` is more likely three edges.
        return as_typed;
    }
    let readings: Vec<String> =
        date.readings(order).iter().map(|(first, second)| format!("{first}{sign}{second}")).collect();
    let mut judgements = readings.iter().map(|reading| verified.judge(question, reading, budget_limits));
    let shown = quote(answer);
    let typed = readings.iter().map(|reading| quote(reading)).collect::<Vec<_>>().join(&language.or());
    let story = message!(language, "spreadsheet-date", shown, typed);
    if order.is_some()
        && readings.len() == 1
        && let Some(judgement) = judgements.next()
    {
        let verdict = if judgement.verdict == Verdict::Unreadable { Verdict::Wrong } else { judgement.verdict };
        return Judgement { verdict, feedback: format!("{story} {}", judgement.feedback), ..judgement };
    }
    let could_earn =
        |(_, judgement): &(&String, Judgement)| !matches!(judgement.verdict, Verdict::Wrong | Verdict::Unreadable);
    if let Some((reading, judgement)) = readings.iter().zip(judgements).find(could_earn) {
        let suggestion = Suggestion { reading: reading.clone(), points: judgement.points, notation_error: None };
        let feedback = message!(language, "spreadsheet-date-review", story);
        Judgement { suggestion: Some(suggestion.into()), ..Judgement::unmarked(Verdict::Review, feedback) }
    } else if is_serial {
        as_typed
    } else {
        Judgement::unmarked(Verdict::Wrong, message!(language, "spreadsheet-date-wrong", story))
    }
}

/// Whether text is a date as a spreadsheet would show it, such as `4-Mar`.
pub fn looks_like_date(text: &str) -> bool {
    text.len() <= 40 && SpreadsheetDate::parse(text).is_some()
}

/// Whether text is a spreadsheet error, such as `#NAME?`, `Err:502` or the `###` of a narrow column.
fn is_error(text: &str) -> bool {
    let is_libreoffice = || text.strip_prefix("Err:").is_some_and(|code| code.parse::<u16>().is_ok());
    let is_too_narrow = || text.len() > 2 && text.bytes().all(|byte| byte == b'#');
    text.starts_with('#') && words::is_listed(&words::alphanumeric_key(text), ERROR_CELLS)
        || is_too_narrow()
        || is_libreoffice()
}

/// Whether text is a time such as `01:02:00`, which is what a spreadsheet makes of the ordinal sum `1:2`.
fn is_time(text: &str) -> bool {
    use DateToken::{Number, Punctuation};
    text.contains(':')
        && matches!(tokens(text)[..], [Number(..), Punctuation(':'), Number(_, 2), Punctuation(':'), Number(_, 2), ..])
}

/// A date as a spreadsheet displays it.
enum SpreadsheetDate {
    /// A date whose month is unambiguous, such as `4-Mar` or `2026-03-04`.
    MonthKnown { month: u32, day: u32, year: Option<u32> },
    /// A date such as `03/04/2026`, in which either of the first two numbers may be the month.
    Numeric { first: u32, second: u32, year: u32 },
    /// A date such as `Jan-32` or `Mar-16`, whose number may be a year or a day.
    MonthThenNumber { month: u32, number: u32 },
}

impl SpreadsheetDate {
    /// Parses a date that has lost its format and shows as a count of days: `46085` is 4 March 2026.
    fn of_serial(text: &str) -> Option<Self> {
        let digits = text.strip_suffix(".0").unwrap_or(text);
        let days = digits.parse::<i64>().ok().filter(|days| DATE_SERIALS.contains(days))?;
        let date = jiff::civil::date(1899, 12, 30).checked_add(jiff::Span::new().days(days)).ok()?;
        Some(Self::MonthKnown { month: date.month() as u32, day: date.day() as u32, year: Some(date.year() as u32) })
    }

    /// Parses a written date, ignoring a trailing time such as `0:00` or `12:00 AM`.
    fn parse(text: &str) -> Option<Self> {
        use DateToken::{Number, Punctuation, Word};
        if !text.contains(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let text = words::fold_accents(text.trim_start_matches('\''));
        let mut tokens = tokens(&text);
        if let Some(at) = tokens.windows(2).position(|pair| matches!(pair, [Number(0 | 12, _), Punctuation(':')])) {
            tokens.truncate(at);
        }
        if tokens.iter().any(|token| matches!(token, Word(word) if *word != "t")) {
            tokens.retain(|token| !matches!(token, Punctuation('-' | '/' | '.' | ',')));
        }
        let date = match tokens[..] {
            [Number(day, 1 | 2), Word(name)] => Self::MonthKnown { month: month(name)?, day, year: None },
            [Number(day, 1 | 2), Word(name), Number(year, 2 | 4)]
            | [Word(name), Number(day, 1 | 2), Number(year, 2 | 4)] => {
                Self::MonthKnown { month: month(name)?, day, year: Some(year) }
            }
            [Word(name), Number(number, 1 | 2 | 4)] => {
                Self::MonthThenNumber { month: month(name)?, number: number % 100 }
            }
            [
                Number(year @ 1900.., 4),
                Punctuation('-' | '/'),
                Number(month, 1 | 2),
                Punctuation('-' | '/'),
                Number(day, 1 | 2),
            ]
            | [
                Number(year @ 1900.., 4),
                Punctuation('-'),
                Number(month, 2),
                Punctuation('-'),
                Number(day, 2),
                Word("t"),
            ] => Self::MonthKnown { month, day, year: Some(year) },
            [Number(first, 1 | 2), Punctuation('/'), Number(second, 1 | 2), Punctuation('/'), Number(year, 2 | 4)]
            | [Number(first, 1 | 2), Punctuation('.'), Number(second, 1 | 2), Punctuation('.'), Number(year, 2 | 4)]
            | [
                Number(first, 1 | 2),
                Punctuation('-'),
                Number(second, 1 | 2),
                Punctuation('-'),
                Number(year @ 1900.., 4),
            ] => Self::Numeric { first, second, year },
            _ => return None,
        };
        let is_valid = |month, day| (1..=12).contains(&month) && (1..=31).contains(&day);
        match date {
            Self::MonthKnown { month, day, .. } if !is_valid(month, day) => None,
            Self::Numeric { first, second, .. } if !is_valid(first, second) && !is_valid(second, first) => None,
            date => Some(date),
        }
    }

    /// The pairs of numbers that the student may have typed, such as `(3, 4)` for `3/4`.
    fn readings(&self, order: Option<DateOrder>) -> Vec<(u32, u32)> {
        let either = |month, day| match order {
            Some(DateOrder::MonthFirst) => vec![(month, day)],
            Some(DateOrder::DayFirst) => vec![(day, month)],
            None => vec![(month, day), (day, month)],
        };
        let (mut readings, month, day, year) = match *self {
            Self::MonthKnown { month, day, year } => (either(month, day), month, day, year),
            Self::Numeric { first, second, year } => match order {
                Some(DateOrder::MonthFirst) => (vec![(first, second)], first, second, Some(year)),
                Some(DateOrder::DayFirst) => (vec![(first, second)], second, first, Some(year)),
                None => (either(first, second), first.max(second), first.min(second), Some(year)),
            },
            Self::MonthThenNumber { month, number: day @ 1..=12 } => (either(month, day), month, day, None),
            Self::MonthThenNumber { month, number } => return vec![(month, number)],
        };
        // A spreadsheet reads `3/16` and `1/32` as a month and a year, and shows the first day of that month.
        if let Some(year @ (16 | 32 | 64)) = year.map(|year| year % 100).filter(|_| day == 1) {
            if order.is_some() {
                readings.clear();
            }
            readings.push((month, year));
        }
        readings.dedup();
        readings
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn readings(text: &str, order: Option<DateOrder>) -> Option<Vec<(u32, u32)>> {
        Some(SpreadsheetDate::parse(text)?.readings(order))
    }

    #[test]
    fn a_date_has_every_reading_until_the_order_is_given() {
        for text in ["4-Mar", "04-mars", "Mar 4, 2026", "04. Mrz", "2026-03-04", "2026-03-04T00:00:00", "3/4/26 0:00"] {
            assert_eq!(readings(text, None), Some(vec![(3, 4), (4, 3)]), "{text}");
        }
        assert_eq!(readings("4-Mar", Some(DateOrder::DayFirst)), Some(vec![(4, 3)]));
        assert_eq!(readings("03/04/2026", Some(DateOrder::DayFirst)), Some(vec![(3, 4)]));
        for text in ["Jan-32", "janv.-32", "1932-01-01", "01/01/1932"] {
            assert_eq!(readings(text, Some(DateOrder::MonthFirst)), Some(vec![(1, 32)]), "{text}");
        }
    }

    #[test]
    fn answers_are_not_dates() {
        for text in ["3/4", "1 1/2", "star 5", "1-2-30", "5, 7, 12", "g4", "0:1", "99/99/2026"] {
            assert_eq!(readings(text, None), None, "{text}");
        }
    }
}
