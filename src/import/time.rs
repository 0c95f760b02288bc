//! Dates and times, as exports and spreadsheets write them.

use super::words;
use jiff::civil::{DateTime, date};
use smallvec::SmallVec;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    MonthFirst,
    DayFirst,
}

/// A time on some clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Seconds since 1970 began on that clock.
    local: i64,
    /// The clock's lead on UTC in seconds, if the text gave it.
    offset: Option<i32>,
}

const DAY: i64 = 86_400;
/// Spreadsheets count days from the end of 1899.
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
const BEFORE_CLOCK: &str = "t at a as um om kl las alle klo 日";
const ZONES: [(&str, i32); 9] = [
    ("z utc gmt wet", 0),
    ("cet bst west", 1),
    ("cest eet", 2),
    ("eest", 3),
    ("edt", -4),
    ("est cdt", -5),
    ("cst mdt", -6),
    ("mst pdt", -7),
    ("pst", -8),
];

impl Moment {
    pub fn parse(text: &str, order: DateOrder) -> Option<Self> {
        if let Ok(serial @ 20_000.0..80_000.0) = text.replacen(',', ".", 1).parse::<f64>() {
            return Some(Self { local: ((serial - SERIAL_OF_1970) * DAY as f64).round() as i64, offset: None });
        }
        Self::read(text, order).map(|(moment, _)| moment)
    }

    /// A deadline with no time of day is the end of that day. Its date must have only one reading.
    pub fn deadline(text: &str) -> Option<Self> {
        let readings = [DateOrder::MonthFirst, DateOrder::DayFirst].map(|order| Self::read(text, order));
        let (moment, timed) = match readings {
            [Some(one), Some(other)] if one != other => return None,
            [one, other] => one.or(other)?,
        };
        Some(Self { local: moment.local + if timed { 0 } else { DAY - 1 }, ..moment })
    }

    pub fn instant(self) -> i64 {
        self.local - i64::from(self.offset.unwrap_or(0))
    }

    pub fn has_zone(self) -> bool {
        self.offset.is_some()
    }

    /// Unless both name their zone, they are taken to be on the same clock.
    pub fn is_after(self, other: Self) -> bool {
        if self.has_zone() && other.has_zone() { self.instant() > other.instant() } else { self.local > other.local }
    }

    /// The moment, and whether it has a time of day.
    fn read(text: &str, order: DateOrder) -> Option<(Self, bool)> {
        let text = if text.is_ascii() { text.to_ascii_lowercase() } else { words::plain(text) };
        let tokens = tokens(&text);
        let is_clock = |three: &[Token]| {
            matches!(three, [Token::Number(..), Token::Mark(':') | Token::Word("h"), Token::Number(..)])
        };
        let (day, time) = tokens.split_at(tokens.windows(3).position(is_clock).unwrap_or(tokens.len()));
        // A word just before the clock may mean the afternoon, as in Japanese or Korean.
        if !time.is_empty()
            && matches!(day.last(), Some(Token::Word(word)) if !words::among(word, BEFORE_CLOCK) && month(word).is_none())
        {
            return None;
        }
        let (year, month, day) = calendar(day, order)?;
        let (seconds, offset) = if time.is_empty() { (0, None) } else { time_of_day(time)? };
        let midnight =
            DateTime::new(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?, 0, 0, 0, 0).ok()?;
        let local = midnight.duration_since(date(1970, 1, 1).into()).as_secs() + seconds;
        Some((Self { local, offset }, !time.is_empty()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// Its value and how many digits it has.
    Number(u32, usize),
    Word(&'a str),
    Mark(char),
}

pub fn tokens(text: &str) -> SmallVec<[Token<'_>; 24]> {
    let mut tokens = SmallVec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let run = |belongs: fn(char) -> bool| rest.find(|c| !belongs(c)).unwrap_or(rest.len());
        let (token, length) = if first.is_ascii_digit() {
            let length = run(|c| c.is_ascii_digit());
            (Token::Number(rest[..length].parse().unwrap_or(u32::MAX), length), length)
        } else if first.is_alphabetic() {
            let length = run(char::is_alphabetic);
            (Token::Word(&rest[..length]), length)
        } else {
            (Token::Mark(first), first.len_utf8())
        };
        tokens.push(token);
        rest = rest[length..].trim_start();
    }
    tokens
}

/// The month that a lower-case word without accents names or abbreviates.
pub fn month(word: &str) -> Option<u32> {
    let names = |names: &&str| word.len() >= 3 && names.split(' ').any(|name| name.starts_with(word));
    MONTHS.iter().position(names).map(|index| index as u32 + 1)
}

fn calendar(tokens: &[Token], order: DateOrder) -> Option<(u32, u32, u32)> {
    let number = |token: &Token| if let Token::Number(value, digits) = *token { Some((value, digits)) } else { None };
    let numbers: SmallVec<[(u32, usize); 4]> = tokens.iter().filter_map(number).collect();
    // The last such word, because `mar.` is also Tuesday in French.
    let named = tokens.iter().rev().find_map(|token| if let Token::Word(word) = token { month(word) } else { None });
    let (year, month, day) = match (named, &numbers[..], order) {
        (Some(month), &[(year, 4), (day, _)] | &[(day, _), (year, _)], _) => (year, month, day),
        (None, &[(year, 4), (month, _), (day, _)], _) => (year, month, day),
        (None, &[(day, _), (month, _), (year, _)], _) if tokens.contains(&Token::Mark('.')) => (year, month, day),
        (None, &[(month, _), (day, _), (year, _)], DateOrder::MonthFirst) => (year, month, day),
        (None, &[(day, _), (month, _), (year, _)], DateOrder::DayFirst) => (year, month, day),
        _ => return None,
    };
    Some((if year < 100 { year + 2000 } else { year }, month, day))
}

/// Seconds since midnight, and the zone's offset.
fn time_of_day(tokens: &[Token]) -> Option<(i64, Option<i32>)> {
    use Token::{Mark, Number, Word};
    let (mut hour, minute, second, mut rest) = match tokens {
        [
            Number(hour, _),
            _,
            Number(minute, _),
            Mark(':'),
            Number(second, _),
            Mark('.' | ','),
            Number(..),
            rest @ ..,
        ]
        | [Number(hour, _), _, Number(minute, _), Mark(':'), Number(second, _), rest @ ..] => {
            (*hour, *minute, *second, rest)
        }
        [Number(hour, _), _, Number(minute, _), rest @ ..] => (*hour, *minute, 0, rest),
        _ => return None,
    };
    if hour > 24 || minute > 59 || second > 60 {
        return None;
    }
    let mut has_half = false;
    if let [Word(half @ ("am" | "pm")), after @ ..]
    | [Word(half @ ("a" | "p")), Mark('.'), Word("m"), Mark('.'), after @ ..] = rest
    {
        hour = hour % 12 + if half.starts_with('p') { 12 } else { 0 };
        (rest, has_half) = (after, true);
    }
    let mut offset = None;
    if let [Word(zone), after @ ..] = rest {
        offset = ZONES.iter().find(|(names, _)| words::among(zone, names)).map(|(_, hours)| hours * 3600);
        // Any other word may mean the afternoon.
        let is_zone =
            offset.is_some() || zone.is_ascii() && zone.ends_with('t') || words::among(zone, "uhr h hrs min msk");
        if !is_zone && hour <= 12 && !has_half {
            return None;
        }
        rest = after;
    }
    if let [Mark(sign @ ('+' | '-' | '−')), amount @ ..] = rest {
        let minutes = match *amount {
            [Number(both, 4), ..] => both / 100 * 60 + both % 100,
            [Number(hours, 1 | 2), Mark(':'), Number(minutes, 2), ..] => hours * 60 + minutes,
            [Number(hours, 1 | 2), ..] => hours * 60,
            _ => return None,
        };
        offset = Some(minutes as i32 * if *sign == '+' { 60 } else { -60 });
    }
    Some((i64::from(hour * 3600 + minute * 60 + second), offset))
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
        ] {
            assert_eq!(Moment::parse(text, DateOrder::DayFirst).map(Moment::instant), Some(half_past_six), "{text}");
        }
    }

    #[test]
    fn an_unknown_half_of_the_day_is_not_taken_for_the_morning() {
        for text in ["2026/03/02 6:30:00 午後 GMT+9", "2026/03/02 下午 6:30:00", "2026/03/02 6:30:00 nachm. MEZ"] {
            assert_eq!(Moment::parse(text, DateOrder::DayFirst), None, "{text}");
        }
    }

    #[test]
    fn a_deadline_has_one_reading_and_ends_its_day() {
        assert_eq!(Moment::deadline("2026-03-02"), Moment::deadline("2 March 2026 11:59:59 pm"));
        assert_eq!(["02/03/2026", "2026-02-30", "Friday"].map(Moment::deadline), [None; 3]);
    }
}
