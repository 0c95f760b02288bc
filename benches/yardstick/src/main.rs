//! Times the `hackenbush` binary against a baseline, and fails if the two disagree.

mod baseline;
mod bench;
mod cases;
mod families;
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
    /// Seconds after which the baseline gives up
    #[arg(long, default_value_t = 60)]
    patience: u64,
    /// The binary to time, in place of a release build of this repository
    #[arg(long)]
    product: Option<PathBuf>,
    /// Be the baseline: solve the edge list on standard input
    #[arg(long)]
    baseline: bool,
    /// The rules by which the baseline plays
    #[arg(long, value_enum, default_value_t = Rules::Normal, requires = "baseline")]
    rules: Rules,
}

// A group of measurements. The first six time the families listed in `cases`; the last two are methods of `Bench`.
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
}

fn main() -> Result<()> {
    let args = Args::parse();
    if args.baseline {
        return be_baseline(Duration::from_secs(args.patience), args.rules);
    }
    let product = args.product.clone().map_or_else(build_product, Ok)?;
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

/// Solves the edge list on standard input with the baseline, or exits as undecided once `patience` has passed.
fn be_baseline(patience: Duration, rules: Rules) -> Result<()> {
    std::thread::spawn(move || {
        std::thread::sleep(patience);
        std::process::exit(process::UNDECIDED);
    });
    println!("{}", baseline::Baseline::solve(&std::io::read_to_string(std::io::stdin())?, rules)?);
    Ok(())
}

/// Builds `hackenbush` in release mode, and returns the path of the binary.
fn build_product() -> Result<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--target-dir", "target"]).current_dir(&root);
    ensure!(cargo.status()?.success(), "the product did not build");
    Ok(root.join("target/release/hackenbush"))
}
