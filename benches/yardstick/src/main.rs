//! Times the `hackenbush` binary against a baseline or an earlier release, and fails if the two disagree.

mod baseline;
mod bench;
mod cases;
mod families;
mod frontier;
mod process;

use anyhow::{Result, ensure};
use bench::Bench;
use cases::Rules;
use clap::{Parser, ValueEnum};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// Times hackenbush against a memoised search over the cgt crate.
#[derive(Parser)]
struct Args {
    #[arg(default_values = ["ratio", "bed", "childish", "misere", "reach", "scaling", "cores"])]
    suites: Vec<Suite>,
    /// Fresh positions of each family
    #[arg(long, default_value_t = 3)]
    fresh: u64,
    /// The seed of the first fresh position
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Only the positions whose name holds this text
    #[arg(long, default_value = "")]
    only: String,
    /// Print the positions instead of timing them
    #[arg(long)]
    list: bool,
    /// Seconds after which the baseline or the earlier release gives up
    #[arg(long, default_value_t = 60)]
    patience: u64,
    /// The binary to time, in place of a release build of this repository
    #[arg(long)]
    product: Option<PathBuf>,
    /// The binary that `frontier` compares with, in place of a release build of the yardstick commit
    #[arg(long)]
    earlier: Option<PathBuf>,
    /// Be the baseline: solve the edge list on standard input
    #[arg(long)]
    baseline: bool,
    /// The rules by which the baseline plays
    #[arg(long, value_enum, default_value_t = Rules::Normal, requires = "baseline")]
    rules: Rules,
}

// A group of measurements. The first six time the families listed in `cases`; the others are methods of `Bench`.
#[derive(Clone, Copy, ValueEnum)]
enum Suite {
    Ratio,
    Bed,
    Childish,
    Misere,
    Reach,
    Stretch,
    Scaling,
    Cores,
    Frontier,
    Largest,
}

/// The release that `frontier` compares with.
const YARDSTICK_COMMIT: &str = "0bf9412";

fn main() -> Result<()> {
    let args = Args::parse();
    if args.baseline {
        return be_baseline(Duration::from_secs(args.patience), args.rules);
    }
    let product = args.product.clone().map_or_else(|| build(&repository()), Ok)?;
    let bench = Bench { product, patience: args.patience, folder: tempfile::tempdir()? };
    for suite in &args.suites {
        let (title, mut listed, families) = match suite {
            Suite::Ratio => ("Ratio", cases::listed("ratio"), cases::RATIO),
            Suite::Bed => ("Bed", cases::listed("reach"), cases::BEDS),
            Suite::Childish => ("Childish", Vec::new(), cases::OTHER_RULES),
            Suite::Misere => ("Misère", Vec::new(), cases::OTHER_RULES),
            Suite::Reach => ("Reach", cases::listed("reach"), cases::REACH),
            Suite::Stretch => ("Stretch", Vec::new(), cases::STRETCH),
            Suite::Scaling => {
                bench.scaling(args.seed)?;
                continue;
            }
            Suite::Frontier => {
                frontier(&bench, &args)?;
                continue;
            }
            Suite::Largest => {
                let families = Vec::from_iter(cases::FRONTIER.iter().filter(|family| family.name.contains(&args.only)));
                bench.largest(&families, args.seed..args.seed + args.fresh)?;
                continue;
            }
            Suite::Cores => {
                bench.cores(args.seed)?;
                continue;
            }
        };
        listed.retain(|case| case.name.contains("bed") == matches!(suite, Suite::Bed));
        let fresh = cases::fresh(families, args.seed..args.seed + args.fresh);
        for (source, mut cases) in [("bench.tsv", listed), ("fresh", fresh)] {
            cases.retain(|case| case.name.contains(&args.only));
            let title = format!("{title}, {source}");
            match suite {
                _ if args.list => cases.iter().for_each(|case| println!("{}\t{}", case.name, case.position)),
                _ if cases.is_empty() => {}
                Suite::Ratio | Suite::Bed => bench.side_by_side(&title, &cases, Rules::Normal)?,
                Suite::Childish => bench.side_by_side(&title, &cases, Rules::Childish)?,
                Suite::Misere => bench.side_by_side(&title, &cases, Rules::Misere)?,
                _ => bench.alone(&title, &cases)?,
            }
        }
    }
    Ok(())
}

/// Compares the product with the earlier release on the hardest families, and on a graph that is slow to read.
fn frontier(bench: &Bench, args: &Args) -> Result<()> {
    let earlier = args.earlier.clone().map_or_else(build_yardstick, Ok)?;
    let families = Vec::from_iter(cases::FRONTIER.iter().map(|family| (family.name, (family.at)(family.scale))));
    let fresh = cases::fresh(&families, args.seed..args.seed + args.fresh);
    let green = cases::fresh(&[("green graph 1000000", cases::graph("g", 900_000, 100_000))], args.seed..args.seed + 1);
    for (source, mut cases) in [("bench.tsv", cases::listed("frontier")), ("fresh", fresh), ("reading", green)] {
        cases.retain(|case| case.name.contains(&args.only));
        if !cases.is_empty() {
            bench.against(&earlier, &format!("Frontier, {source}"), &cases)?;
        }
    }
    Ok(())
}

/// Solves the edge list on standard input with the baseline, or exits as undecided once `patience` has passed.
fn be_baseline(patience: Duration, rules: Rules) -> Result<()> {
    std::thread::spawn(move || {
        std::thread::sleep(patience);
        std::process::exit(process::UNDECIDED);
    });
    println!("{}", baseline::Baseline::solve(&std::io::read_to_string(std::io::stdin())?, rules)?);
    Ok(())
}

/// The root of this repository.
fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Builds the yardstick commit in a clone under `target/`, and returns the path of the binary.
fn build_yardstick() -> Result<PathBuf> {
    let clone = repository().join("target").join(YARDSTICK_COMMIT);
    if !clone.exists() {
        ensure!(Command::new("git").arg("clone").arg(repository()).arg(&clone).status()?.success(), "cannot clone");
    }
    let checkout = Command::new("git").args(["checkout", "--quiet", YARDSTICK_COMMIT]).current_dir(&clone).status()?;
    ensure!(checkout.success(), "this clone does not have commit {YARDSTICK_COMMIT}");
    build(&clone)
}

/// Builds the `hackenbush` in this folder in release mode, and returns the path of the binary.
fn build(root: &Path) -> Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--target-dir", "target"]).current_dir(root);
    ensure!(cargo.status()?.success(), "the product did not build");
    Ok(root.join("target/release/hackenbush"))
}
