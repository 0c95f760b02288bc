//! `sheet`: a worksheet, or its key.

use super::context::{Context, Failure, Status};
use super::files;
use super::output::Output;
use super::set::Set;
use crate::diagnostics::{Code, Diagnostic};
use crate::generate::ManifestEntry;
use crate::puzzle::VerifiedSet;
use crate::render::pages::Sheet;
use crate::support::text::count;
use rayon::prelude::*;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  hackenbush sheet puzzles/03-fusion.hb -o fusion.html
  hackenbush sheet puzzles/03-fusion.hb --key -o key.tex
  hackenbush sheet variants --out sheets")]
pub struct Args {
    /// A puzzle file, or a folder of variants
    set: PathBuf,
    /// Add the answers and the illustrated solutions
    #[arg(long)]
    key: bool,
    /// The kind of document [default: from the ending of FILE, or html]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Write each student's variant to a file of its own, in this folder
    #[arg(long, value_name = "DIR", conflicts_with = "output")]
    out: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Html,
    Latex,
}

const ENDINGS: [(&str, Format); 3] = [("html", Format::Html), ("htm", Format::Html), ("tex", Format::Latex)];

pub fn run(args: Args, context: &Context) -> Result<Status, Failure> {
    let format = args.output.format(args.format, &ENDINGS)?;
    let set = Set::read(&args.set, context)?;
    let sheet = |verified: &VerifiedSet| Sheet::new(verified, args.key, context.notation, &context.budget_limits);
    let named = |(verified, owner): (&VerifiedSet, &ManifestEntry)| {
        let mut sheet = sheet(verified)?;
        sheet.student = Some(owner.heading());
        Ok(sheet)
    };
    let sheets: Vec<Result<Sheet, Diagnostic>> = match set.owners.is_empty() {
        true => vec![sheet(&set.sets.original)],
        false => set.sets.variants.par_iter().zip(&set.owners).map(named).collect(),
    };
    let sheets = sheets.into_iter().collect::<Result<Vec<Sheet>, _>>()?;
    let (document, ending): (fn(&[Sheet]) -> String, _) = match format {
        Format::Html => (Sheet::html, "html"),
        Format::Latex => (Sheet::latex, "tex"),
    };
    let Some(out) = &args.out else {
        args.output.write(document(&sheets).as_bytes(), &set.files, context)?;
        return Ok(Status::OK);
    };
    if set.owners.is_empty() {
        let message = "`--out` is for a folder of variants, and this set is one file";
        return Err(Diagnostic::new(Code::Usage, message, "write `-o FILE`").into());
    }
    files::create_folder(out)?;
    // A key must not take the place of a sheet that is about to be handed out.
    let ending = if args.key { format!("key.{ending}") } else { ending.into() };
    for (sheet, owner) in sheets.chunks(1).zip(&set.owners) {
        files::write_whole(&out.join(&owner.file).with_extension(&ending), document(sheet).as_bytes())?;
    }
    context.print(format!("Wrote {} in {}.\n", count(sheets.len(), "sheet"), files::name(out)))?;
    Ok(Status::OK)
}
