//! Answers that a spreadsheet turned into a date, a time or an error.

use crate::i18n::message;
use crate::import::time::{Token, month, tokens};
use crate::import::{DateOrder, words};
use crate::puzzle::{AnswerType, Judgement, Suggestion, Verdict, VerifiedSet};
use crate::support::BudgetLimits;
use crate::support::text::quote;

/// Error cells in English and French, as [`words::squash`] leaves them.
const ERRORS: &str = "name nom value valeur ref div0 na num nombre null nul error erreur spill calc data";

/// The serial numbers of the dates from 1932, which `1/32` becomes, to 2064.
const SERIALS: std::ops::Range<i64> = 11_689..60_268;

/// [`VerifiedSet::judge`], allowing for what a spreadsheet may have done.
pub fn judge(
    verified: &VerifiedSet,
    question: usize,
    answer: &str,
    order: Option<DateOrder>,
    budget_limits: &BudgetLimits,
) -> Judgement {
    let (answer_type, language) = (verified.asked()[question].kind.answer, verified.set.language);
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
    let serial = Date::of_serial(answer);
    // A serial number may also be just a large number, so it is never settled as a date.
    let order = order.filter(|_| serial.is_none());
    let is_serial = serial.is_some();
    let Some(date) = serial.or_else(|| Date::parse(answer)) else { return as_typed };
    // Edges `7-9` become a date just as the fraction `7/9` does.
    let sign = if answer_type.is_cuts() { '-' } else { '/' };
    if sign == '-' && matches!(date, Date::Shown { year: ..100, .. }) {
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

pub fn looks_like_date(text: &str) -> bool {
    text.len() <= 40 && Date::parse(text).is_some()
}

fn is_error(text: &str) -> bool {
    let is_libreoffice = || text.strip_prefix("Err:").is_some_and(|code| code.parse::<u16>().is_ok());
    let is_too_narrow = || text.len() > 2 && text.bytes().all(|byte| byte == b'#');
    text.starts_with('#') && words::among(&words::squash(text), ERRORS) || is_too_narrow() || is_libreoffice()
}

/// The ordinal sum `1:2` becomes two minutes past one.
fn is_time(text: &str) -> bool {
    use Token::{Mark, Number};
    text.contains(':') && matches!(tokens(text)[..], [Number(..), Mark(':'), Number(_, 2), Mark(':'), Number(_, 2), ..])
}

enum Date {
    /// The month is known: `4-Mar`, `2026-03-04`.
    Known { month: u32, day: u32, year: Option<u32> },
    /// `03/04/2026`, which a spreadsheet shows in the order that it read.
    Shown { first: u32, second: u32, year: u32 },
    /// `Jan-32`, or `Mar-16`, whose number may also be a day.
    MonthThenNumber { month: u32, number: u32 },
}

impl Date {
    /// A date that has lost its format shows as a count of days: `46085` is 4 March 2026.
    fn of_serial(text: &str) -> Option<Self> {
        let digits = text.strip_suffix(".0").unwrap_or(text);
        let days = digits.parse::<i64>().ok().filter(|days| SERIALS.contains(days))?;
        let date = jiff::civil::date(1899, 12, 30).checked_add(jiff::Span::new().days(days)).ok()?;
        Some(Self::Known { month: date.month() as u32, day: date.day() as u32, year: Some(date.year() as u32) })
    }

    fn parse(text: &str) -> Option<Self> {
        use Token::{Mark, Number, Word};
        if !text.contains(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let text = words::plain(text.trim_start_matches('\''));
        let mut tokens = tokens(&text);
        if let Some(at) = tokens.windows(2).position(|pair| matches!(pair, [Number(0 | 12, _), Mark(':')])) {
            tokens.truncate(at);
        }
        if tokens.iter().any(|token| matches!(token, Word(word) if *word != "t")) {
            tokens.retain(|token| !matches!(token, Mark('-' | '/' | '.' | ',')));
        }
        let date = match tokens[..] {
            [Number(day, 1 | 2), Word(name)] => Self::Known { month: month(name)?, day, year: None },
            [Number(day, 1 | 2), Word(name), Number(year, 2 | 4)]
            | [Word(name), Number(day, 1 | 2), Number(year, 2 | 4)] => {
                Self::Known { month: month(name)?, day, year: Some(year) }
            }
            [Word(name), Number(number, 1 | 2 | 4)] => {
                Self::MonthThenNumber { month: month(name)?, number: number % 100 }
            }
            [Number(year @ 1900.., 4), Mark('-' | '/'), Number(month, 1 | 2), Mark('-' | '/'), Number(day, 1 | 2)]
            | [Number(year @ 1900.., 4), Mark('-'), Number(month, 2), Mark('-'), Number(day, 2), Word("t")] => {
                Self::Known { month, day, year: Some(year) }
            }
            [Number(first, 1 | 2), Mark('/'), Number(second, 1 | 2), Mark('/'), Number(year, 2 | 4)]
            | [Number(first, 1 | 2), Mark('.'), Number(second, 1 | 2), Mark('.'), Number(year, 2 | 4)]
            | [Number(first, 1 | 2), Mark('-'), Number(second, 1 | 2), Mark('-'), Number(year @ 1900.., 4)] => {
                Self::Shown { first, second, year }
            }
            _ => return None,
        };
        let fits = |month, day| (1..=12).contains(&month) && (1..=31).contains(&day);
        match date {
            Self::Known { month, day, .. } if !fits(month, day) => None,
            Self::Shown { first, second, .. } if !fits(first, second) && !fits(second, first) => None,
            date => Some(date),
        }
    }

    /// The pairs of numbers that may have been typed.
    fn readings(&self, order: Option<DateOrder>) -> Vec<(u32, u32)> {
        let either = |month, day| match order {
            Some(DateOrder::MonthFirst) => vec![(month, day)],
            Some(DateOrder::DayFirst) => vec![(day, month)],
            None => vec![(month, day), (day, month)],
        };
        let (mut readings, month, day, year) = match *self {
            Self::Known { month, day, year } => (either(month, day), month, day, year),
            Self::Shown { first, second, year } => match order {
                Some(DateOrder::MonthFirst) => (vec![(first, second)], first, second, Some(year)),
                Some(DateOrder::DayFirst) => (vec![(first, second)], second, first, Some(year)),
                None => (either(first, second), first.max(second), first.min(second), Some(year)),
            },
            Self::MonthThenNumber { month, number: day @ 1..=12 } => (either(month, day), month, day, None),
            Self::MonthThenNumber { month, number } => return vec![(month, number)],
        };
        // `3/16` and `1/32` become the first of a month, in a year that is not this one.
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
        Some(Date::parse(text)?.readings(order))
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
