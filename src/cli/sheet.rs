//! `sheet`: a worksheet, or its key.

use super::context::{Context, Failure};
use super::files::{self, Output};
use crate::api::{self, SheetContents, SheetFormat, SheetKind, Warnings};
use crate::diagnostics::Status;
use crate::support::text::count;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  hackenbush sheet puzzles/03-fusion.hb -o fusion.html
  hackenbush sheet puzzles/03-fusion.hb --key -o key.tex
  hackenbush sheet variants --out sheets
  hackenbush sheet variants --answers -o answers.html")]
pub struct Args {
    /// A puzzle file, or a folder of variants
    set: PathBuf,
    /// Add the answers and the illustrated solutions
    #[arg(long)]
    key: bool,
    /// Print only the answers, as a table with a row for each variant
    #[arg(long, conflicts_with_all = ["key", "out", "full_rules", "no_hints"])]
    answers: bool,
    /// Print the rules of the game in full, with an example
    #[arg(long)]
    full_rules: bool,
    /// Leave out the hints
    #[arg(long)]
    no_hints: bool,
    /// The kind of document [default: from the ending of FILE, or html]
    #[arg(long, value_enum)]
    format: Option<SheetFormat>,
    /// Write each student's variant to a file of its own, in this folder
    #[arg(long, value_name = "DIR", conflicts_with = "output")]
    out: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

/// The format that each file ending selects. The first is the default.
const ENDINGS: [(&str, SheetFormat); 3] =
    [("html", SheetFormat::Html), ("htm", SheetFormat::Html), ("tex", SheetFormat::Latex)];

pub fn run(args: Args, context: &Context) -> Result<Status, Failure> {
    let format = args.output.format(args.format, &ENDINGS)?;
    let (set_files, paths) = files::read_set(&args.set)?;
    let (set, _) = context.show(api::load_set(set_files, Warnings::Show, &context.settings))?;
    let contents = SheetContents { is_key: args.key, has_full_rules: args.full_rules, omits_hints: args.no_hints };
    let Some(out) = &args.out else {
        let kind = if args.answers { SheetKind::Answers } else { SheetKind::Sheet(contents) };
        let document = api::sheet(&set, kind, format, &context.settings)?;
        return args.output.write(document.as_bytes(), &paths, context).map(|()| Status::OK);
    };
    let sheets = api::sheet_for_each_student(&set, contents, format, &context.settings)?;
    files::create_folder(out)?;
    sheets.iter().try_for_each(|sheet| files::write_whole(&out.join(&sheet.name), &sheet.bytes))?;
    context.print(format!("Wrote {} in {}.\n", count(sheets.len(), "sheet"), files::name(out)))?;
    Ok(Status::OK)
}
