//! The table in which `generate --like` reports how much the variants of each puzzle differ.

use crate::generate::Spread;
use crate::support::text::printable;
use std::ops::RangeInclusive;
use unicode_width::UnicodeWidthStr;

const HEADINGS: [&str; 6] = ["Puzzle", "Variants", "Edges", "Steps", "Denominator", "Cuts that win"];

/// A row for each puzzle that varies, or nothing if none does.
pub fn table(spreads: &[Spread]) -> String {
    let cell = |range: &Option<RangeInclusive<u64>>, unit: &str| match range {
        None => "-".into(),
        Some(range) if range.start() == range.end() => format!("{}{unit}", range.start()),
        Some(range) => format!("{}-{}{unit}", range.start(), range.end()),
    };
    let row = |spread: &Spread| {
        let [edges, steps, denominators] =
            [&spread.edges, &spread.steps, &spread.denominators].map(|range| cell(range, ""));
        [
            printable(&spread.puzzle).into(),
            spread.variants.to_string(),
            edges,
            steps,
            denominators,
            cell(&spread.winning_percent, "%"),
        ]
    };
    let headings = (!spreads.is_empty()).then(|| HEADINGS.map(String::from));
    let rows: Vec<[String; 6]> = headings.into_iter().chain(spreads.iter().map(row)).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: [usize; 6] = std::array::from_fn(width);
    let line = |row: &[String; 6]| {
        let cells =
            row.iter().zip(widths).map(|(cell, width)| format!("{cell}{}", " ".repeat(width + 2 - cell.width())));
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
