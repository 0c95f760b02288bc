//! The measurements of the benchmark. Each one prints a Markdown table.

use crate::cases::{self, Case, Rules};
use crate::families::Family;
use crate::process::{self, Cost};
use anyhow::{Result, anyhow, ensure};
use cgt::short::partizan::canonical_form::CanonicalForm;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

/// The settings that all the measurements share.
pub struct Bench {
    /// The `hackenbush` binary to time.
    pub product: PathBuf,
    /// Seconds after which the baseline gives up.
    pub patience: u64,
    /// Holds the input and output files of the timed processes.
    pub folder: TempDir,
}

impl Bench {
    /// Times both solvers on each case. Where the baseline gives up, the printed ratio is a lower bound.
    pub fn side_by_side(&self, title: &str, cases: &[Case], rules: Rules) -> Result<()> {
        heading(title, &["Position", "Baseline s", "MiB", "hackenbush s", "MiB", "Ratio"]);
        let (mut ratios, mut total) = (Vec::new(), 0.0);
        for case in cases {
            fs::write(self.input(), &case.position)?;
            let mut baseline = Command::new(std::env::current_exe()?);
            baseline.args(["--baseline", "--rules", rules.name(), "--patience", &self.patience.to_string()]);
            let theirs = process::run(&mut baseline, &self.input(), &self.output())?;
            let their_value = theirs.decided.then(|| fs::read_to_string(self.output())).transpose()?;
            let ours = self.solve(case, their_value.as_deref(), rules)?;
            let ratio = if ours.decided { theirs.cpu / ours.cpu } else { 0.0 };
            println!("| {} | {theirs} | {ours} | {}{ratio:.0} |", case.name, if theirs.decided { "" } else { "over " });
            ratios.push(ratio);
            total += theirs.cpu;
        }
        let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
        let least = ratios.into_iter().fold(f64::INFINITY, f64::min);
        println!("\nGeometric mean {mean:.0}, least {least:.0}. The baseline took {total:.1} s in all.");
        Ok(())
    }

    /// Times only the product, on cases that are too large for the baseline.
    pub fn alone(&self, title: &str, cases: &[Case]) -> Result<()> {
        heading(title, &["Position", "hackenbush s", "MiB"]);
        for case in cases {
            fs::write(self.input(), &case.position)?;
            println!("| {} | {} |", case.name, self.solve(case, None, Rules::Normal)?);
        }
        Ok(())
    }

    /// Times the product on the input file, and checks its value against the case's and the baseline's, where known.
    fn solve(&self, case: &Case, baseline: Option<&str>, rules: Rules) -> Result<Cost> {
        let known = Vec::from_iter(case.value.into_iter().chain(baseline));
        let notation = if known.is_empty() { "ascii" } else { "braces" };
        let cost = self.measure(&mut self.product(&["eval", "--rules", rules.name(), "--notation", notation, "-"]))?;
        for expected in known.into_iter().filter(|_| cost.decided) {
            let value = fs::read_to_string(self.output())?;
            let agrees = match rules {
                Rules::Misere => value.starts_with(&format!("Outcome: {}", expected.trim())),
                _ => read(&value)? == read(expected)?,
            };
            ensure!(agrees, "{} is {expected}, not {value}: {}", case.name, case.position);
        }
        Ok(cost)
    }

    /// Measures how time and memory grow when a position has ten times the edges.
    pub fn scaling(&self, seed: u64) -> Result<()> {
        let columns = ["Work", "Edges", "s", "MiB", "Ten times the edges, s", "MiB", "Time ratio", "Memory ratio"];
        heading("Scaling", &columns);
        let green: fn(u32) -> Family = |edges| cases::graph("g", edges / 10 * 9, edges / 10);
        let green_tree: fn(u32) -> Family = |edges| cases::bushy("g", edges, 0);
        let tree: fn(u32) -> Family = |edges| cases::bushy("br", edges, 0);
        let graph: fn(u32) -> Family = |edges| cases::graph("br", edges / 10 * 9, edges / 10);
        let shapes = [
            ("green graph", green, 100_000, Rules::Normal),
            ("green tree", green_tree, 100_000, Rules::Normal),
            ("blue-red tree", tree, 10_000, Rules::Normal),
            ("misère green forest", green_tree, 10_000, Rules::Misere),
            ("misère blue-red graph", graph, 10_000, Rules::Misere),
        ];
        for (name, family, edges, rules) in shapes {
            for command in ["eval", "moves"] {
                let [small, large] =
                    self.in_turn(&[command, "--rules", rules.name(), "-"], [family(edges), family(edges * 10)], seed)?;
                let (time, memory) = (large.cpu / small.cpu, large.mebibytes / small.mebibytes);
                println!("| `{command}`, {name} | {edges} | {small} | {large} | {time:.1} | {memory:.1} |");
            }
        }
        Ok(())
    }

    /// The costs of a small and a large position, with mean CPU times. The runs alternate because machine speed drifts.
    fn in_turn(&self, arguments: &[&str], families: [Family; 2], seed: u64) -> Result<[Cost; 2]> {
        const ROUNDS: usize = 4;
        const RUNS: [usize; 2] = [8, 1];
        let inputs = ["small", "large"].map(|name| self.folder.path().join(name));
        for (family, input) in families.iter().zip(&inputs) {
            // The position is streamed, because a child's reported peak memory is never less than this process's.
            let mut file = BufWriter::new(File::create(input)?);
            family.write(seed, &mut file)?;
            file.flush()?;
        }
        let mut costs = [Vec::new(), Vec::new()];
        for size in (0..ROUNDS).flat_map(|_| [0, 1]).flat_map(|size| std::iter::repeat_n(size, RUNS[size])) {
            costs[size].push(process::run(&mut self.product(arguments), &inputs[size], &self.output())?);
        }
        Ok(costs
            .map(|costs| Cost { cpu: costs.iter().map(|cost| cost.cpu).sum::<f64>() / costs.len() as f64, ..costs[0] }))
    }

    /// Measures how much faster `check` runs on two threads than on one.
    pub fn cores(&self, seed: u64) -> Result<()> {
        const PUZZLES: usize = 10_000;
        let families = [
            cases::bushy("g", 12, 0),
            cases::graph("g", 9, 4),
            cases::bushy("br", 10, 0),
            cases::graph("br", 7, 3),
            cases::bushy("brg", 8, 0),
            cases::graph("brg", 6, 2),
        ];
        let set = self.folder.path().join("classroom.hb");
        let mut file = BufWriter::new(File::create(&set)?);
        for (family, number) in families.iter().cycle().zip(0..).take(PUZZLES) {
            let position = family.text(seed << 32 | number);
            writeln!(
                file,
                "puzzle p{number} {{\n  position: {position}\n  value: ?\n  outcome: ?\n  left-move: ?\n}}"
            )?;
        }
        file.flush()?;
        fs::write(self.input(), "")?;
        process::run(self.product(&["check", "--fix"]).arg(&set), &self.input(), &self.output())?;
        const ROUNDS: u32 = 15;
        let [mut one, mut two] = [0.0; 2];
        for _ in 0..ROUNDS {
            for (threads, mean) in [("1", &mut one), ("2", &mut two)] {
                let mut check = self.product(&["check"]);
                let cost =
                    process::run(check.arg(&set).env("RAYON_NUM_THREADS", threads), &self.input(), &self.output())?;
                ensure!(cost.decided, "a classroom puzzle is undecided");
                *mean += cost.wall / f64::from(ROUNDS);
            }
        }
        heading("Cores", &["Work", "One thread, wall s", "Two threads, wall s", "Speed-up"]);
        println!("| `check`, {PUZZLES} puzzles | {one:.3} | {two:.3} | {:.2} |", one / two);
        Ok(())
    }

    /// A command that runs the product with these arguments.
    fn product(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(&self.product);
        command.args(arguments);
        command
    }

    fn measure(&self, command: &mut Command) -> Result<Cost> {
        process::measure(command, &self.input(), &self.output())
    }

    pub fn input(&self) -> PathBuf {
        self.folder.path().join("input")
    }

    pub fn output(&self) -> PathBuf {
        self.folder.path().join("output")
    }
}

/// Prints a title and the header of a Markdown table.
pub fn heading(title: &str, columns: &[&str]) {
    println!("\n## {title}\n\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

/// Parses a printed value with `cgt`, so that two values can be compared.
fn read(value: &str) -> Result<CanonicalForm> {
    value.trim().parse().map_err(|_| anyhow!("cgt cannot read {value}"))
}
