//! `generate`: new puzzles, or a variant of a set for each student.

use super::context::{Context, Failure};
use super::files::{self, Output};
use crate::api::{
    self, Colour, DrawingShape, MANIFEST_FILE, ORIGINAL_FILE, Outcome, PuzzleDescription, Recipients, Rules, Settings,
    VariantFolder, WantedQuestion,
};
use crate::diagnostics::Status;
use crate::support::limits;
use crate::support::text::count;
use rayon::prelude::*;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

const DEFAULT_COUNT: usize = 5;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  hackenbush generate --shape graph --edges 7-10 --needs-fusion --count 5 --seed 1 -o fusion.hb
  hackenbush generate --like week3.hb --roster class.csv --seed 1 --out week3
  hackenbush generate --like week3.hb --count 10 --out week3")]
pub struct Args {
    /// The same seed gives the same puzzles
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many puzzles [default: 5]; with --like, how many variants to make without a roster
    #[arg(long, value_name = "N", group = "recipients", value_parser = clap::value_parser!(u16).range(1..=10_000))]
    count: Option<u16>,
    #[command(flatten, next_help_heading = "New puzzles")]
    description: Description,
    /// Write variants of this set: one for each student on --roster, or --count of them
    #[arg(long, value_name = "SET", requires_all = ["recipients", "out"], conflicts_with_all = ["Description", "output"], help_heading = "Variants")]
    like: Option<PathBuf>,
    /// The class: a plain list, or a course site's gradebook export
    #[arg(long, value_name = "FILE", group = "recipients", requires = "like", help_heading = "Variants")]
    roster: Option<PathBuf>,
    /// The roster's encoding, if it is not UTF-8 and is guessed wrongly, such as windows-1251
    #[arg(long, value_name = "NAME", value_parser = api::parse_encoding, requires = "like", help_heading = "Variants")]
    encoding: Option<api::TextEncoding>,
    /// The folder for the variants and their manifest
    #[arg(long, value_name = "DIR", requires = "like", help_heading = "Variants")]
    out: Option<PathBuf>,
    #[command(flatten, next_help_heading = "New puzzles")]
    output: Output,
}

#[derive(clap::Args)]
struct Description {
    /// What the drawings look like
    #[arg(long, value_enum, default_value_t = DrawingShape::Tree)]
    shape: DrawingShape,
    /// The colours in each drawing, as in blue,red [default: green; all three for flowers; blue,red if Childish
    /// or infinite]
    #[arg(long, alias = "colours", value_name = "LIST", value_parser = api::parse_colours)]
    colors: Option<std::vec::Vec<Colour>>,
    /// The number of edges, or a range
    #[arg(long, value_name = "MIN-MAX", default_value = "6-10", value_parser = edges)]
    edges: RangeInclusive<u64>,
    /// The questions, each with at most one option, as in 'value(after),left-move(best)' [default: nim,outcome,move
    /// if green; else value,outcome]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = api::parse_question)]
    ask: Vec<WantedQuestion>,
    /// normal, childish or misere [default: normal]
    #[arg(long, value_name = "RULES", value_parser = Rules::parse)]
    rules: Option<Rules>,
    /// Only drawings with this outcome: L, R, N or P
    #[arg(long, value_parser = outcome)]
    outcome: Option<Outcome>,
    /// Only drawings with this value
    #[arg(long, allow_hyphen_values = true)]
    value: Option<String>,
    /// Only drawings in which exactly one cut wins
    #[arg(long)]
    one_winning_cut: bool,
    /// Only drawings whose reduction uses the fusion principle
    #[arg(long)]
    needs_fusion: bool,
}

fn edges(text: &str) -> Result<RangeInclusive<u64>, String> {
    let (least, most) = text.split_once("..").or_else(|| text.split_once('-')).unwrap_or((text, text));
    let range = least.parse().ok().zip(most.parse().ok()).map(|(least, most)| least..=most);
    range.filter(|range| !range.is_empty()).ok_or_else(|| "write a number, or a range such as 6-10".into())
}

fn outcome(text: &str) -> Result<Outcome, String> {
    Outcome::of_letter(text).ok_or_else(|| "write L, R, N or P".into())
}

pub fn run(args: Args, context: &Context) -> Result<Status, Failure> {
    if let (Some(set), Some(out)) = (&args.like, &args.out) {
        return write_variants(set, out, &args, context);
    }
    let wanted = args.description;
    let description = PuzzleDescription {
        family: wanted.shape,
        colours: wanted.colors,
        edges: wanted.edges,
        questions: wanted.ask,
        count: args.count.map_or(DEFAULT_COUNT, usize::from),
        seed: args.seed,
        outcome: wanted.outcome,
        value: wanted.value,
        one_winning_cut: wanted.one_winning_cut,
        needs_fusion: wanted.needs_fusion,
    };
    let settings = Settings { rules: wanted.rules, ..context.settings.clone() };
    let (text, status) = context.show(api::generate(description, &settings))?;
    match args.output.file() {
        Some(path) => files::write_new(path, text.as_bytes())?,
        None => context.print(text)?,
    }
    Ok(status)
}

/// The file in a folder of variants that a run locks while it writes there.
const LOCK_FILE: &str = ".lock";

fn read_folder(out: &Path) -> Result<VariantFolder, Failure> {
    let existing = |name: &str| {
        let path = out.join(name);
        path.exists().then(|| files::read_named(&path, limits::SOURCE_BYTES)).transpose()
    };
    Ok(VariantFolder {
        name: out.to_string_lossy().into(),
        original: existing(ORIGINAL_FILE)?,
        manifest: existing(MANIFEST_FILE)?,
        files: files::names_in(out).filter(|name| name != LOCK_FILE).collect(),
    })
}

fn write_variants(set: &Path, out: &Path, args: &Args, context: &Context) -> Result<Status, Failure> {
    let set = files::read_named(set, limits::SOURCE_BYTES)?;
    let recipients = match &args.roster {
        Some(roster) => Recipients::Roster(files::read_named(roster, limits::ANSWERS_FILE_BYTES)?, args.encoding),
        None => Recipients::Count(args.count.map_or(DEFAULT_COUNT, usize::from)),
    };
    let make =
        |folder: VariantFolder| api::make_variants(set.clone(), &recipients, folder, args.seed, &context.settings);
    // The folder is created and locked only once it is known that there is something to write.
    let (seen, mut _lock) = (read_folder(out)?, None);
    let mut response = make(seen.clone());
    if response.result.is_some() {
        files::create_folder(out)?;
        _lock = Some(files::lock(&out.join(LOCK_FILE))?);
        // Another run may have written to the folder in the meantime.
        let now = read_folder(out)?;
        response = if now == seen { response } else { make(now) };
    }
    let (new, _) = context.show(response)?;
    let write_new = |file: &api::NamedBytes| files::write_new(&out.join(&file.name), &file.bytes);
    new.original.iter().try_for_each(write_new)?;
    new.variants.par_iter().map(write_new).collect::<Vec<_>>().into_iter().collect::<Result<(), _>>()?;
    files::write_whole(&out.join(&new.manifest.name), &new.manifest.bytes)?;

    let written = count(new.variants.len(), "variant");
    let all = match recipients {
        Recipients::Roster(..) => format!("serves {}", count(new.students, "student")),
        Recipients::Count(_) => format!("has {}", new.students),
    };
    context.print(format!("Wrote {written} in {}, which now {all}.\n{}", files::name(out), new.spread))?;
    new.reminder.inspect(|reminder| context.note(reminder));
    Ok(Status::OK)
}
