//! Measures the hardest families: against an earlier release, and by the size that is solved in ten seconds.

use crate::bench::{Bench, heading};
use crate::cases::{self, Case, Scalable};
use crate::process::{self, Cost};
use anyhow::{Result, ensure};
use std::fs;
use std::ops::Range;
use std::path::Path;
use std::process::Command;

/// The seconds within which a position counts as solved.
const REACH_SECONDS: u64 = 10;
/// The two builds take turns until the earlier one has had this many seconds, or for [`MOST_ROUNDS`].
const REPEAT_SECONDS: f64 = 3.0;
const MOST_ROUNDS: usize = 3;

impl Bench {
    /// Times both builds on one thread, and fails if their values differ. Where the earlier build gives up, the printed
    /// ratio is a lower bound.
    pub fn against(&self, earlier: &Path, title: &str, cases: &[Case]) -> Result<()> {
        heading(title, &["Position", "Earlier s", "MiB", "hackenbush s", "MiB", "Ratio"]);
        let mut ratios = Vec::new();
        for case in cases {
            fs::write(self.input(), &case.position)?;
            let (mut rounds, mut spent) = (Vec::new(), 0.0);
            while rounds.len() < MOST_ROUNDS && spent < REPEAT_SECONDS {
                let (theirs, their_value) = self.evaluate(earlier, self.patience)?;
                let (ours, our_value) = self.evaluate(&self.product, self.patience)?;
                let agrees = !theirs.decided || ours.decided && their_value == our_value;
                ensure!(agrees, "{} is {their_value}, not {our_value}: {}", case.name, case.position);
                spent += theirs.cpu;
                rounds.push([theirs, ours]);
            }
            let [theirs, ours] = [0, 1].map(|side| Cost {
                cpu: rounds.iter().map(|round| round[side].cpu).fold(f64::INFINITY, f64::min),
                ..rounds[0][side]
            });
            let ratio = theirs.cpu / ours.cpu;
            println!("| {} | {theirs} | {ours} | {}{ratio:.1} |", case.name, if theirs.decided { "" } else { "over " });
            ratios.push(ratio);
        }
        let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
        println!("\nGeometric mean {mean:.1}, least {:.1}.", ratios.into_iter().fold(f64::INFINITY, f64::min));
        Ok(())
    }

    /// Grows each family until most of its positions are not solved in ten seconds.
    pub fn largest(&self, families: &[&Scalable], seeds: Range<u64>) -> Result<()> {
        heading("Largest", &["Family", "Edges", "Solved", "Seconds"]);
        for family in families {
            for scale in (family.scale..).step_by(family.step as usize).skip(1) {
                let (mut times, mut edges) = (Vec::new(), 0);
                for case in cases::fresh(&[(family.name, (family.at)(scale))], seeds.clone()) {
                    edges = case.position.split(';').count();
                    fs::write(self.input(), &case.position)?;
                    let (cost, _) = self.evaluate(&self.product, REACH_SECONDS)?;
                    times.extend(cost.decided.then(|| format!("{:.2}", cost.cpu)));
                }
                let tried = seeds.clone().count();
                println!("| {} | {edges} | {} of {tried} | {} |", family.name, times.len(), times.join(", "));
                if 2 * times.len() <= tried {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Runs `eval` on the input file, on one thread and for at most this long. Returns the cost and the printed value.
    fn evaluate(&self, binary: &Path, seconds: u64) -> Result<(Cost, String)> {
        let mut command = Command::new("timeout");
        command.arg(seconds.to_string()).arg(binary).args(["eval", "-"]).env("RAYON_NUM_THREADS", "1");
        let cost = process::run(&mut command, &self.input(), &self.output())?;
        Ok((cost, fs::read_to_string(self.output())?))
    }
}
