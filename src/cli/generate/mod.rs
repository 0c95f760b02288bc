//! `generate`: new puzzles, or a variant of a set for each student.

mod like;

use super::context::{Context, Failure, Status};
use super::load::{self, Accept};
use super::output::Output;
use crate::diagnostics::Source;
use crate::engine::Engine;
use crate::game::{Colour, Outcome};
use crate::generate::{self, Request};
use crate::puzzle::{AnswerType, BuildRules, Kind, all_kinds, kind_of_key};
use crate::support::text::suggest;
use crate::value::Value;
use std::ops::RangeInclusive;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  hackenbush generate --shape graph --edges 7-10 --needs-fusion --count 5 --seed 1 -o fusion.hb
  hackenbush generate --like week3.hb --roster class.csv --seed 1 --out week3")]
pub struct Args {
    /// The same seed gives the same puzzles
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten, next_help_heading = "New puzzles")]
    description: Description,
    /// Write a variant of this set for each student
    #[arg(long, value_name = "SET", requires_all = ["roster", "out"], conflicts_with_all = ["Description", "output"], help_heading = "Variants")]
    like: Option<PathBuf>,
    /// The class: a plain list, or the gradebook export of Canvas or Moodle
    #[arg(long, value_name = "FILE", requires = "like", help_heading = "Variants")]
    roster: Option<PathBuf>,
    /// The folder for the variants and their manifest
    #[arg(long, value_name = "DIR", requires = "like", help_heading = "Variants")]
    out: Option<PathBuf>,
    #[command(flatten, next_help_heading = "New puzzles")]
    output: Output,
}

#[derive(clap::Args)]
struct Description {
    /// What the drawings look like
    #[arg(long, value_enum, default_value_t = Shape::Tree)]
    shape: Shape,
    /// The colours in each drawing, as in blue,red [default: green; all three for flowers]
    #[arg(long, alias = "colours", value_name = "LIST", value_parser = colours)]
    colors: Option<std::vec::Vec<Colour>>,
    /// The number of edges, or a range
    #[arg(long, value_name = "MIN-MAX", default_value = "6-10", value_parser = edges)]
    edges: RangeInclusive<u64>,
    /// The questions [default: nim,outcome,move if green; else value,outcome]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = kind)]
    ask: Vec<Kind>,
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    count: u16,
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

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Shape {
    Bamboo,
    Stalk,
    Tree,
    Graph,
    Flowers,
}

fn colours(text: &str) -> Result<Vec<Colour>, String> {
    BuildRules::parse_colours(&text.to_lowercase().replace([',', '-'], " "))
        .ok_or_else(|| "write colours, as in blue,red".into())
}

fn edges(text: &str) -> Result<RangeInclusive<u64>, String> {
    let (least, most) = text.split_once("..").or_else(|| text.split_once('-')).unwrap_or((text, text));
    let range = least.parse().ok().zip(most.parse().ok()).map(|(least, most)| least..=most);
    range.filter(|range| !range.is_empty()).ok_or_else(|| "write a number, or a range such as 6-10".into())
}

fn kind(text: &str) -> Result<Kind, String> {
    let can_be_generated = |kind: &Kind| kind.answer != AnswerType::Essay;
    let keys: Vec<&str> = all_kinds().filter(can_be_generated).map(|kind| kind.key).collect();
    kind_of_key(text.trim()).filter(can_be_generated).ok_or_else(|| suggest(text, &keys))
}

fn outcome(text: &str) -> Result<Outcome, String> {
    Outcome::of_letter(text).ok_or_else(|| "write L, R, N or P".into())
}

pub fn run(args: Args, context: &Context) -> Result<Status, Failure> {
    if let (Some(set), Some(roster), Some(out)) = (&args.like, &args.roster, &args.out) {
        return like::run(set, roster, out, args.seed, context);
    }
    let Description { shape, colors, edges, ask, count, outcome, value, one_winning_cut, needs_fusion } =
        args.description;
    let colours =
        colors.unwrap_or_else(|| if shape == Shape::Flowers { Colour::ALL.into() } else { vec![Colour::Green] });
    let usual: &[&str] = if colours == [Colour::Green] { &["nim", "outcome", "move"] } else { &["value", "outcome"] };
    let usual: &Vec<Kind> = &usual.iter().copied().filter_map(kind_of_key).collect();
    let asked = if ask.is_empty() { usual } else { &ask };
    let request = Request {
        shape: match shape {
            Shape::Bamboo => generate::Family::Bamboo,
            Shape::Stalk => generate::Family::Stalk,
            Shape::Tree => generate::Family::Tree,
            Shape::Graph => generate::Family::Graph,
            Shape::Flowers => generate::Family::Flowers,
        },
        questions: asked
            .iter()
            .enumerate()
            .filter(|(place, kind)| !asked[..*place].contains(kind))
            .map(|(_, &kind)| kind)
            .collect(),
        value: value.map(|text| solve(text, context)).transpose()?,
        language: context.language.unwrap_or_default(),
        count: count.into(),
        seed: args.seed,
        colours,
        edges,
        outcome,
        one_winning_cut,
        needs_fusion,
    };
    let text = generate::fresh(&request)?;
    match args.output.file() {
        Some(path) => super::files::write_new(path, text.as_bytes())?,
        None => context.print(text)?,
    }
    Ok(Status::OK)
}

fn solve(text: String, context: &Context) -> Result<Value, Failure> {
    let subject = load::of_text(Source::new("--value", text), Accept::DrawingsAndValues)
        .map_err(|unread| Failure::Reported(context.report(unread.source.as_ref(), &unread.errors)))?;
    let solved = Engine::new(&context.budget_limits).solve(&subject.expression);
    Ok(solved.map_err(|undecided| undecided.diagnostic(subject.span))?.0)
}
