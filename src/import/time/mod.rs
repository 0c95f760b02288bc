//! Parses dates and times in the formats that course sites and spreadsheets export.

mod zones;

use super::words;
use jiff::civil::{DateTime, date};
use smallvec::SmallVec;
use zones::Zone;

/// Whether `03/02/2026` is in March (month first) or in February (day first).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    MonthFirst,
    DayFirst,
}

/// A date and time, with its time zone if that is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timestamp {
    /// The local time, as seconds since midnight on 1 January 1970 in the same zone.
    local: i64,
    zone: Option<Zone>,
}

const SECONDS_PER_DAY: i64 = 86_400;
/// The spreadsheet serial number of 1 January 1970. Spreadsheets count days from the end of 1899.
const SERIAL_OF_1970: f64 = 25_569.0;
/// The names of each month in English, French, German, Spanish, Dutch, Italian and Portuguese.
const MONTHS: [&str; 12] = [
    "january janvier januar enero januari gennaio janeiro",
    "february fevrier februar febrero februari febbraio fevereiro",
    "march mars marz mrz marzo maart mrt marco",
    "april avril abril aprile",
    "may mai mayo mei maggio maio",
    "june juin juni junio giugno junho",
    "july juillet juli julio luglio julho",
    "august aout agosto augustus",
    "september septembre septiembre settembre setembro",
    "october octobre oktober octubre ottobre outubro",
    "november novembre noviembre novembro",
    "december decembre dezember diciembre dicembre dezembro",
];
/// Words that may stand between a date and a time without changing the time, such as `at`.
const WORDS_BEFORE_TIME: &str = "t at a as um om kl la las alle ore klo 日";

impl Timestamp {
    /// Parses a written date with an optional time of day, or a spreadsheet serial number such as `46083.77`.
    pub fn parse(text: &str, order: DateOrder) -> Option<Self> {
        if let Ok(serial @ 20_000.0..80_000.0) = text.replacen(',', ".", 1).parse::<f64>() {
            return Some(Self {
                local: ((serial - SERIAL_OF_1970) * SECONDS_PER_DAY as f64).round() as i64,
                zone: None,
            });
        }
        Self::parse_written(text, order).map(|(moment, _)| moment)
    }

    /// Parses a deadline. A date without a time means the end of that day. `None` if the date is invalid or ambiguous.
    pub fn deadline(text: &str) -> Option<Self> {
        let readings = [DateOrder::MonthFirst, DateOrder::DayFirst].map(|order| Self::parse_written(text, order));
        let (moment, has_time) = match readings {
            [Some(one), Some(other)] if one != other => return None,
            [one, other] => one.or(other)?,
        };
        Some(Self { local: moment.local + if has_time { 0 } else { SECONDS_PER_DAY - 1 }, ..moment })
    }

    /// The Unix time in seconds, for sorting. A time without a zone is taken as UTC.
    pub fn instant(self) -> i64 {
        self.local - self.zone.map_or(0, Zone::usual_offset)
    }

    pub fn has_zone(self) -> bool {
        self.zone.is_some()
    }

    /// Whether this time is later than `other`. Unless both name a zone, they are taken to be in the same zone.
    ///
    /// `None` if the answer depends on which zone an abbreviation such as `CST` stands for.
    pub fn is_after(self, other: Self) -> Option<bool> {
        let Some((own_zone, other_zone)) = self.zone.zip(other.zone) else { return Some(self.local > other.local) };
        let mut answers = own_zone.possible_leads(other_zone).into_iter().map(|lead| self.local - lead > other.local);
        let first = answers.next()?;
        answers.all(|answer| answer == first).then_some(first)
    }

    /// Parses a written date. The `bool` says whether the text also gave a time of day.
    fn parse_written(text: &str, order: DateOrder) -> Option<(Self, bool)> {
        let text = if text.is_ascii() { text.to_ascii_lowercase() } else { words::fold_accents(text) };
        let tokens = tokens(&text);
        let starts_time = |window: &[DateToken]| {
            matches!(
                window,
                [DateToken::Number(..), DateToken::Punctuation(':') | DateToken::Word("h"), DateToken::Number(..)]
            )
        };
        let (day, time) = tokens.split_at(tokens.windows(3).position(starts_time).unwrap_or(tokens.len()));
        // An unknown word just before the time may mean "p.m.", as in Japanese or Korean, so the text is refused.
        if !time.is_empty()
            && matches!(day.last(), Some(DateToken::Word(word))
                if !words::is_listed(word, WORDS_BEFORE_TIME) && month(word).is_none())
        {
            return None;
        }
        let (year, month, day) = parse_date(day, order)?;
        let (seconds, zone) = if time.is_empty() { (0, None) } else { parse_time_of_day(time)? };
        let midnight =
            DateTime::new(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?, 0, 0, 0, 0).ok()?;
        let local = midnight.duration_since(date(1970, 1, 1).into()).as_secs() + seconds;
        Some((Self { local, zone }, !time.is_empty()))
    }
}

/// A number, word or punctuation mark in the text of a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateToken<'a> {
    /// The number's value, and how many digits it was written with.
    Number(u32, usize),
    Word(&'a str),
    Punctuation(char),
}

/// Splits text into runs of digits, runs of letters and single other characters. White space is dropped.
pub fn tokens(text: &str) -> SmallVec<[DateToken<'_>; 24]> {
    let mut tokens = SmallVec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let run_length = |belongs: fn(char) -> bool| rest.find(|c| !belongs(c)).unwrap_or(rest.len());
        let (token, length) = if first.is_ascii_digit() {
            let length = run_length(|c| c.is_ascii_digit());
            (DateToken::Number(rest[..length].parse().unwrap_or(u32::MAX), length), length)
        } else if first.is_alphabetic() {
            let length = run_length(char::is_alphabetic);
            (DateToken::Word(&rest[..length]), length)
        } else {
            (DateToken::Punctuation(first), first.len_utf8())
        };
        tokens.push(token);
        rest = rest[length..].trim_start();
    }
    tokens
}

/// Whether the text is a time of day with no date, such as `21:00` or `9:05 PM`.
pub fn is_time_of_day(text: &str) -> bool {
    let text = text.to_lowercase();
    let tokens = tokens(&text);
    matches!(tokens[..], [DateToken::Number(_, 1 | 2), DateToken::Punctuation(':') | DateToken::Word("h"), ..])
        && parse_time_of_day(&tokens).is_some()
}

/// The number (1 to 12) of the month that `word` names or abbreviates. The word must be lower case, without accents.
pub fn month(word: &str) -> Option<u32> {
    let names = |names: &&str| word.len() >= 3 && names.split(' ').any(|name| name.starts_with(word));
    MONTHS.iter().position(names).map(|index| index as u32 + 1)
}

/// Parses the date part of a timestamp as (year, month, day). A date written with full stops has its day first.
fn parse_date(tokens: &[DateToken], order: DateOrder) -> Option<(u32, u32, u32)> {
    let number =
        |token: &DateToken| if let DateToken::Number(value, digits) = *token { Some((value, digits)) } else { None };
    let numbers: SmallVec<[(u32, usize); 4]> = tokens.iter().filter_map(number).collect();
    // The last month name is used, because a leading `mar.` may be Tuesday in French.
    let named_month =
        tokens.iter().rev().find_map(|token| if let DateToken::Word(word) = token { month(word) } else { None });
    let (year, month, day) = match (named_month, &numbers[..], order) {
        (Some(month), &[(year, 4), (day, _)] | &[(day, _), (year, _)], _) => (year, month, day),
        (None, &[(year, 4), (month, _), (day, _)], _) => (year, month, day),
        (None, &[(day, _), (month, _), (year, _)], _) if tokens.contains(&DateToken::Punctuation('.')) => {
            (year, month, day)
        }
        (None, &[(month, _), (day, _), (year, _)], DateOrder::MonthFirst) => (year, month, day),
        (None, &[(day, _), (month, _), (year, _)], DateOrder::DayFirst) => (year, month, day),
        _ => return None,
    };
    Some((if year < 100 { year + 2000 } else { year }, month, day))
}

/// Parses the time part of a timestamp as (seconds since midnight, its zone).
fn parse_time_of_day(tokens: &[DateToken]) -> Option<(i64, Option<Zone>)> {
    use DateToken::{Number, Punctuation, Word};
    let (mut hour, minute, second, mut rest) = match tokens {
        [
            Number(hour, _),
            _,
            Number(minute, _),
            Punctuation(':'),
            Number(second, _),
            Punctuation('.' | ','),
            Number(..),
            rest @ ..,
        ]
        | [Number(hour, _), _, Number(minute, _), Punctuation(':'), Number(second, _), rest @ ..] => {
            (*hour, *minute, *second, rest)
        }
        [Number(hour, _), _, Number(minute, _), rest @ ..] => (*hour, *minute, 0, rest),
        _ => return None,
    };
    if hour > 24 || minute > 59 || second > 60 {
        return None;
    }
    let mut has_am_pm = false;
    if let [Word(am_pm @ ("am" | "pm")), after @ ..]
    | [Word(am_pm @ ("a" | "p")), Punctuation('.'), Word("m"), Punctuation('.'), after @ ..] = rest
    {
        hour = hour % 12 + if am_pm.starts_with('p') { 12 } else { 0 };
        (rest, has_am_pm) = (after, true);
    }
    // Portuguese says `da tarde`, in the afternoon, and so on.
    if let [Word("da"), Word(part @ ("manha" | "madrugada" | "tarde" | "noite")), after @ ..] = rest {
        hour = hour % 12 + if part.starts_with('m') || *part == "noite" && hour == 12 { 0 } else { 12 };
        (rest, has_am_pm) = (after, true);
    }
    let mut zone = None;
    if let [Word(word), after @ ..] = rest {
        zone = Zone::of_abbreviation(word);
        // A word that is not a zone or a unit may mean "p.m." in another language, which makes the hour ambiguous.
        let is_zone =
            zone.is_some() || word.is_ascii() && word.ends_with('t') || words::is_listed(word, "uhr uur h hrs min");
        if !is_zone && hour <= 12 && !has_am_pm {
            return None;
        }
        rest = after;
    }
    if let [Punctuation(sign @ ('+' | '-' | '−')), amount @ ..] = rest {
        let minutes = match *amount {
            [Number(hhmm, 4), ..] => hhmm / 100 * 60 + hhmm % 100,
            [Number(hours, 1 | 2), Punctuation(':'), Number(minutes, 2), ..] => hours * 60 + minutes,
            [Number(hours, 1 | 2), ..] => hours * 60,
            _ => return None,
        };
        zone = Some(Zone::Offset(minutes as i16 * if *sign == '+' { 1 } else { -1 }));
    }
    Some((i64::from(hour * 3600 + minute * 60 + second), zone))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_export_writes_the_same_instant() {
        let half_past_six = 1_772_476_200;
        for text in [
            "2026-03-02 18:30:00 UTC",
            "2026-03-02T19:30:00.000+01:00",
            "2026/03/02 7:30:00 PM GMT+1",
            "2026/03/02 1:30:00 p.m. EST",
            "2 March 2026  6:30 PM",
            "Monday, March 2, 2026, 6:30\u{202f}pm",
            "lun. 2 mars 2026, 18h30",
            "02/03/2026 18:30",
            "02.03.26 18:30",
            "46083.7708333",
            "2026/03/02 7:30:00 PM MEZ",
            "2. März 2026  18:30",
            "2 de marzo de 2026, 18:30",
            "lunes, 2 de marzo de 2026 a las 18:30",
            "2 marzo 2026  18:30",
            "2026/03/02 3:30:00 da tarde GMT-3",
            "maandag, 2 maart 2026, 18:30 uur",
            "segunda-feira, 2 de março de 2026 às 18:30",
        ] {
            assert_eq!(
                Timestamp::parse(text, DateOrder::DayFirst).map(Timestamp::instant),
                Some(half_past_six),
                "{text}"
            );
        }
    }

    #[test]
    fn an_unknown_half_of_the_day_is_not_taken_for_the_morning() {
        for text in ["2026/03/02 6:30:00 午後 GMT+9", "2026/03/02 下午 6:30:00", "2026/03/02 6:30:00 nachm. MEZ"] {
            assert_eq!(Timestamp::parse(text, DateOrder::DayFirst), None, "{text}");
        }
    }

    #[test]
    fn a_zone_with_two_meanings_is_settled_by_the_other_time_or_not_at_all() {
        let is_late =
            |time, deadline| Timestamp::parse(time, DateOrder::DayFirst)?.is_after(Timestamp::deadline(deadline)?);
        for (time, deadline, expected) in [
            ("2026-03-02 20:00 CST", "2026-03-02T23:59+08:00", Some(false)),
            ("2026-03-02 23:30 CST", "2026-03-02T23:59-05:00", Some(true)),
            ("2026-03-02 20:00 CST", "2026-03-02T23:59Z", None),
            ("2026-03-01 20:00 CST", "2026-03-02T23:59Z", Some(false)),
            ("2026-03-02 20:00 CST", "2026-03-02 19:00 CST", Some(true)),
            ("2026-03-02 20:00 IST", "2026-03-02T19:00+05:30", Some(true)),
            ("2026-03-02 20:00 UTC", "2026-03-02 23:59 CST", None),
        ] {
            assert_eq!(is_late(time, deadline), expected, "{time} against {deadline}");
        }
    }

    #[test]
    fn a_deadline_has_one_reading_and_ends_its_day() {
        assert_eq!(Timestamp::deadline("2026-03-02"), Timestamp::deadline("2 March 2026 11:59:59 pm"));
        assert_eq!(["02/03/2026", "2026-02-30", "Friday"].map(Timestamp::deadline), [None; 3]);
    }
}
