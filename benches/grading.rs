//! Times `grade` on a made-up class with a million answers, against only reading the file with the `csv` crate.
//!
//! Run it with `cargo bench --bench grading`. Both sides run in turn as child processes, and the best run counts.
//! It fails if a ratio or the memory is past its target. CPU time and memory are measured on Linux only.
#![allow(clippy::disallowed_methods, clippy::disallowed_macros, clippy::disallowed_types)]

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

const ANSWERS: usize = 1_000_000;
/// How many times each command is timed.
const RUNS: usize = 7;
/// Grading may take at most this many times as long as reading the file.
const MOST_TIMES_READING: f64 = 10.0;
/// Grading ten times the answers may take at most this many times as long.
const MOST_GROWTH: f64 = 13.0;
/// The limit on the peak memory of grading, in MiB.
const MOST_MIB: f64 = 1024.0;
/// One answer in this many is random, so that few other students give it.
const STRAY_EVERY: u64 = 50;

const SET: &str = "
puzzle bamboo {
  position: g4 + g5 + g3 + g3
  nim: 1
  outcome: N
  move: 9, 12, 15
}
puzzle fork {
  position: r (b, b)
  value: -1/4
  outcome: R
}
puzzle flower {
  position: g loop(b)
  value: ^*
}
puzzle stalk {
  position: brrb
  value: 3/8
}
puzzle tree {
  position: g (g3, g2, g)
  nim: 1
  outcome: N
}
puzzle three-eighths {
  target: 3/8
  build(max-edges = 4): brrb
}
";
const OUTCOMES: &[&str] = &["N", "P", "L", "R", "n", "First player wins", "Right wins", ""];
const NIMS: &[&str] = &["1", "*", "*1", "15", "0", "7", "4 xor 5", ""];
/// The id of each question, with the answers that students usually give.
const QUESTIONS: [(&str, &[&str]); 10] = [
    ("bamboo.nim", NIMS),
    ("bamboo.outcome", OUTCOMES),
    ("bamboo.move", &["9", "12", "15", "4", "none", "9, 12"]),
    ("fork.value", &["-1/4", "-0.25", "1/4", "-2/8", "{-1/2|0}", "1"]),
    ("fork.outcome", OUTCOMES),
    ("flower.value", &["^*", "up star", "^", "{0,*|0}", "{0|", "*"]),
    ("stalk.value", &["3/8", "0.375", "6/16", "5/8", "{1/4|1/2}", "0"]),
    ("tree.nim", NIMS),
    ("tree.outcome", OUTCOMES),
    ("three-eighths.build", &["brrb", "BRRB", "brb", "br + brr + rbbb", "b r2 b"]),
];

/// The layout of the answers file.
#[derive(Clone, Copy, Debug, PartialEq)]
enum TableLayout {
    /// One row for each student, with a column for each question.
    Wide,
    /// One row for each answer.
    Long,
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, file] = &arguments[..]
        && flag == "--merely-read"
    {
        merely_read(file);
        return ExitCode::SUCCESS;
    }
    let folder = tempfile::tempdir().expect("a temporary folder");
    let set = folder.path().join("set.hb");
    fs::write(&set, SET).expect("the set is written");
    println!("shape  format  read (ms)  grade (ms)  ratio  CPU ratio  peak (MiB)  against a tenth");
    let mut met = true;
    for shape in [TableLayout::Wide, TableLayout::Long] {
        let [tenth, whole] = [ANSWERS / 10, ANSWERS].map(|answers| {
            let file = folder.path().join(format!("{answers}.csv"));
            write_class(&file, shape, answers / QUESTIONS.len());
            file
        });
        for format in ["table", "csv", "json"] {
            let grade = |file: &Path| {
                let mut command = Command::new(env!("CARGO_BIN_EXE_hackenbush"));
                command.arg("grade").args([&set, file]).args(["--format", format]);
                command
            };
            let mut read = Command::new(std::env::current_exe().expect("this program's path"));
            read.arg("--merely-read").arg(&whole);
            let [read, tenth, all] = fastest([read, grade(&tenth), grade(&whole)], &folder.path().join("out"));
            let (ratio, growth, peak) = (all.wall / read.wall, all.wall / tenth.wall, peak_mib(grade(&whole)));
            met &= ratio <= MOST_TIMES_READING && growth <= MOST_GROWTH && peak <= MOST_MIB;
            println!(
                "{:5}  {format:6}  {:9.0}  {:10.0}  {ratio:5.1}  {:9.1}  {peak:10.0}  {growth:15.1}",
                format!("{shape:?}").to_lowercase(),
                read.wall * 1e3,
                all.wall * 1e3,
                all.cpu / read.cpu,
            );
        }
    }
    if met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// The baseline: reads the file into one reused record, and prints how many bytes each student wrote.
fn merely_read(file: &str) {
    let mut reader = csv::Reader::from_path(file).expect("the class opens");
    let mut out = BufWriter::new(std::io::stdout().lock());
    let (mut record, mut student, mut bytes) = (csv::StringRecord::new(), String::new(), 0);
    while reader.read_record(&mut record).expect("the class is CSV") {
        if record[0] != student {
            writeln!(out, "{student},{bytes}").expect("a line is written");
            record[0].clone_into(&mut student);
            bytes = 0;
        }
        bytes += record.iter().skip(1).map(str::len).sum::<usize>();
    }
    writeln!(out, "{student},{bytes}").expect("a line is written");
}

/// Writes a CSV file of pseudo-random answers, which is the same on every run.
fn write_class(file: &Path, shape: TableLayout, students: usize) {
    let mut state = 1_u64;
    let mut below = |bound: u64| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) % bound
    };
    let mut writer = csv::Writer::from_path(file).expect("the class is written");
    let mut write = |record: Vec<&str>| writer.write_record(record).expect("a row is written");
    match shape {
        TableLayout::Wide => write(["student"].into_iter().chain(QUESTIONS.map(|(id, _)| id)).collect()),
        TableLayout::Long => write(vec!["student", "question", "answer"]),
    }
    for student in (0..students).map(|number| format!("s{number:07}")) {
        let answers = QUESTIONS.map(|(id, usual)| match below(STRAY_EVERY) {
            0 if id.ends_with("build") => (0..=below(8)).map(|_| ["b", "r"][below(2) as usize]).collect(),
            0 if id.ends_with("value") => format!("{}/{}", below(128) as i64 - 64, 1 << below(7)),
            0 => below(64).to_string(),
            _ => usual[below(usual.len() as u64) as usize].to_owned(),
        });
        let answers = answers.iter().map(String::as_str);
        match shape {
            TableLayout::Wide => write([&*student].into_iter().chain(answers).collect()),
            TableLayout::Long => {
                QUESTIONS.iter().zip(answers).for_each(|((id, _), answer)| write(vec![&student, id, answer]))
            }
        }
    }
}

/// The time that a command takes, in seconds.
#[derive(Clone, Copy)]
struct Cost {
    /// The least elapsed time of any run.
    wall: f64,
    /// The mean CPU time. The kernel counts it too coarsely for the least to be useful.
    cpu: f64,
}

/// Runs the commands in turn [`RUNS`] times, and returns the cost of each.
fn fastest<const N: usize>(mut commands: [Command; N], output: &Path) -> [Cost; N] {
    let mut costs = [Cost { wall: f64::INFINITY, cpu: 0.0 }; N];
    for _ in 0..RUNS {
        for (command, cost) in commands.iter_mut().zip(&mut costs) {
            command.stdout(File::create(output).expect("the output file opens")).stderr(Stdio::null());
            let (start, cpu) = (Instant::now(), children_cpu());
            // A few stray answers have two readings, and `grade` exits with 3 when something awaits review.
            assert!(matches!(command.status().expect("it starts").code(), Some(0 | 3)), "{command:?} failed");
            cost.wall = cost.wall.min(start.elapsed().as_secs_f64());
            cost.cpu += (children_cpu() - cpu) / RUNS as f64;
        }
    }
    costs
}

/// The CPU seconds used by finished child processes. Fields 16 and 17 of `/proc/self/stat` give them in hundredths.
fn children_cpu() -> f64 {
    let stat = fs::read_to_string("/proc/self/stat").unwrap_or_default();
    let fields = stat.rsplit(')').next().unwrap_or_default().split_whitespace();
    fields.skip(13).take(2).filter_map(|ticks| ticks.parse::<f64>().ok()).sum::<f64>() / 100.0
}

/// Runs a command and returns its peak resident memory in MiB, which is polled until the process ends.
fn peak_mib(mut command: Command) -> f64 {
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("it starts");
    let mut peak = 0.0;
    while child.try_wait().expect("it can be waited for").is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let mark = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
        peak = mark.unwrap_or(peak);
        std::thread::sleep(Duration::from_micros(500));
    }
    peak / 1024.0
}
