//! The flags of `grade`.

use crate::api::{AttemptPolicy, DateOrder, MarksFormat, TextEncoding, Timestamp, parse_column_pair, parse_encoding};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  hackenbush grade week3.hb responses.csv --out marks")]
pub struct Flags {
    /// The puzzle file that the class answered, or their folder of variants
    pub set: PathBuf,
    /// Tables (CSV, xlsx, xls, ods, HTML), answer files (text, docx, odt), folders or zip archives; `-` is standard input
    #[arg(required = true)]
    pub answers: Vec<PathBuf>,

    /// What to print
    #[arg(long, default_value = "table", value_parser = format(), help_heading = "Output")]
    pub format: MarksFormat,
    /// Write the gradebook, review.csv, the ledger, the class report and a page for each student into this folder
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    pub out: Option<PathBuf>,
    /// Add the answer and its worked solution to the feedback
    #[arg(long, help_heading = "Output")]
    pub reveal: bool,
    /// List the marks that differ from an earlier `--format json`
    #[arg(long, value_name = "OLD.json", help_heading = "Output")]
    pub since: Option<PathBuf>,

    /// Grade only these questions or puzzles
    #[arg(long, value_name = "QUESTION,…", value_delimiter = ',', help_heading = "Reading the answers")]
    pub only: Vec<String>,
    /// Say which question a column holds; may be repeated
    #[arg(long, value_name = "COLUMN=QUESTION", value_parser = parse_column_pair, help_heading = "Reading the answers")]
    pub map: Vec<(String, String)>,
    /// The column that says who answered
    #[arg(long, value_name = "COLUMN", help_heading = "Reading the answers")]
    pub student_column: Option<String>,
    /// How the spreadsheet read `3/4` when it made it a date
    #[arg(long, value_name = "ORDER", value_parser = date_order(), help_heading = "Reading the answers")]
    pub dates: Option<DateOrder>,
    /// The encoding of files that are not UTF-8, if it is guessed wrongly, such as windows-1251
    #[arg(long, value_name = "NAME", value_parser = parse_encoding, help_heading = "Reading the answers")]
    pub encoding: Option<TextEncoding>,

    /// Which of a student's attempts counts
    #[arg(long, default_value = "last", value_parser = policy(), help_heading = "The class")]
    pub attempt: AttemptPolicy,
    /// Later attempts are late, and replace none that was on time: 2026-03-02, or 2026-03-02T18:00+01:00
    #[arg(long, value_name = "TIME", value_parser = deadline, help_heading = "The class")]
    pub deadline: Option<Timestamp>,
    /// Everyone in the class: a plain list, or a course site's gradebook export
    #[arg(long, value_name = "FILE", help_heading = "The class")]
    pub roster: Option<PathBuf>,
    /// Your own decisions, such as a filled-in review.csv; may be repeated
    #[arg(long, value_name = "FILE", help_heading = "The class")]
    pub overrides: Vec<PathBuf>,
}

fn format() -> impl TypedValueParser<Value = MarksFormat> {
    let value = |format: MarksFormat| {
        // The other commands call their default format `text`.
        let aliases = matches!(format, MarksFormat::Table).then_some("text");
        PossibleValue::new(format.name()).help(format.description()).aliases(aliases)
    };
    PossibleValuesParser::new(MarksFormat::all().map(value))
        .map(|name| MarksFormat::all().find(|format| format.name() == name).unwrap_or_default())
}

fn deadline(text: &str) -> Result<Timestamp, &'static str> {
    Timestamp::deadline(text).ok_or("write it as 2026-03-02, \"2026-03-02 18:00\" or 2026-03-02T18:00+01:00")
}

fn date_order() -> impl TypedValueParser<Value = DateOrder> {
    let order = |name: String| if name == "day-first" { DateOrder::DayFirst } else { DateOrder::MonthFirst };
    PossibleValuesParser::new(["month-first", "day-first"]).map(order)
}

fn policy() -> impl TypedValueParser<Value = AttemptPolicy> {
    PossibleValuesParser::new(AttemptPolicy::ALL.map(AttemptPolicy::name))
        .map(|name| AttemptPolicy::ALL.into_iter().find(|policy| policy.name() == name).unwrap_or_default())
}
