//! Tests that a failed write or an interruption loses no file, and that nothing is written in the wrong place.

use crate::sandbox::Sandbox;
use std::process::Command;

const SET: &str = "puzzle a {\n  position: g\n  outcome: N\n}\n";
const GRADE: &str = "hackenbush grade set.hb a.csv --out marks";

fn class(size: usize, answer: &str) -> String {
    ["student,a\n".into()].into_iter().chain((0..size).map(|n| format!("s{n},{answer}\n"))).collect()
}

/// A sandbox with the marks of an earlier run, new answers from `size` students, and a file for `check --fix`.
fn desk(size: usize) -> Sandbox {
    let unfixed = format!("#{}\n{}", "-".repeat(9000), SET.replace('N', "?"));
    let sandbox = Sandbox::new().with("set.hb", SET).with("a.csv", class(2, "P")).with("sets/b.hb", unfixed);
    assert_eq!(sandbox.shell(GRADE).code, 0);
    sandbox.with("a.csv", class(size, "N"))
}

#[track_caller]
fn assert_fails_cleanly(sandbox: &Sandbox, script: &str) {
    let (before, run) = (sandbox.files(), sandbox.shell(script));
    assert!(run.code == 2 && run.stderr.contains("error[file]"), "{script}: {}", run.stderr);
    assert!(sandbox.files() == before, "{script}");
}

#[test]
fn a_write_that_runs_out_of_room_changes_nothing() {
    let sandbox = desk(2);
    for command in [GRADE, "hackenbush check --fix sets", "hackenbush sheet set.hb -o marks/report.html"] {
        assert_fails_cleanly(&sandbox, &format!("trap '' XFSZ; ulimit -f 2; {command}"));
    }
    assert_fails_cleanly(&sandbox, "hackenbush eval g > /dev/full");
}

#[test]
fn what_is_read_only_stays_as_it_is() {
    let sandbox = desk(2);
    sandbox.shell("chmod a-w marks/feedback/s1.html sets/b.hb").clean();
    assert_fails_cleanly(&sandbox, GRADE);
    assert_fails_cleanly(&sandbox, "hackenbush check --fix sets");

    // The superuser may write in any folder, unless it gives that right up.
    let sandbox = desk(2);
    let as_user = "$([ $(id -u) = 0 ] && echo setpriv --bounding-set=-dac_override --inh-caps=-dac_override)";
    sandbox.shell("chmod a-w marks/feedback sets").clean();
    assert_fails_cleanly(&sandbox, &format!("{as_user} {GRADE}"));
    assert_fails_cleanly(&sandbox, &format!("{as_user} hackenbush check --fix sets"));
    sandbox.shell("chmod -R u+w .").clean();
}

/// Starts to grade, and returns once the run has begun to write its feedback pages.
fn start_writing(sandbox: &Sandbox) -> std::process::Child {
    // A background job starts with Ctrl-C ignored, and so might this test.
    let mut command = Command::new("env");
    command.args(["--default-signal", env!("CARGO_BIN_EXE_hackenbush")]).args(GRADE.split(' ').skip(1));
    let mut child = command.current_dir(sandbox.path("")).stderr(std::process::Stdio::null()).spawn().unwrap();
    while sandbox.path("marks/feedback").read_dir().unwrap().count() < 10 && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    child
}

#[test]
fn ctrl_c_while_writing_leaves_the_old_files_and_no_others() {
    let sandbox = desk(20_000);
    let (before, mut child) = (sandbox.files(), start_writing(&sandbox));
    sandbox.shell(&format!("kill -INT {}", child.id())).clean();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(sandbox.files() == before);
}

#[test]
fn temporary_files_are_removed_once_their_run_is_dead_and_not_before() {
    let sandbox = desk(20_000);
    let mut child = start_writing(&sandbox);
    sandbox.shell(&format!("kill -STOP {}", child.id())).clean();
    let left_after_writing = || {
        sandbox.shell("hackenbush draw g -o marks/g.svg && hackenbush draw g -o marks/feedback/g.svg").clean();
        sandbox.files().keys().filter(|name| name.contains("/.")).count()
    };
    let while_alive = left_after_writing();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(while_alive >= 10, "{while_alive}");
    assert_eq!(left_after_writing(), 0);
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let sandbox = desk(5000).with("lines", "g\n".repeat(100_000));
    for command in ["eval - < lines", "grade set.hb a.csv --format json"] {
        let run = sandbox.shell(&format!("set -o pipefail; hackenbush {command} | head -c 1"));
        assert!(run.code == 0 && !run.stderr.contains("error"), "{}", run.stderr);
    }
}

#[test]
fn links_that_loop_are_reported_or_left_alone() {
    let sandbox = desk(2).with("class/ada.txt", "a: N");
    sandbox.shell("ln -s .. class/up; ln -s . marks/here; ln -s self.hb sets/self.hb").clean();
    assert_eq!(sandbox.shell("hackenbush check set.hb marks/.. ").code, 2);
    assert_eq!(sandbox.words("grade set.hb class --format json").json(0)[0]["students"].as_array().unwrap().len(), 1);
    for command in
        ["check sets/self.hb", "sheet set.hb --format html -o sets/self.hb", "grade set.hb a.csv --out sets/self.hb"]
    {
        assert_fails_cleanly(&sandbox, &format!("hackenbush {command}"));
    }
}

#[test]
fn a_students_name_is_never_a_path() {
    let names = ["../x", "CON", "/etc/x", "..", "a\\b", "nul.txt", "manifest", "original"];
    let table: String = names.iter().map(|name| format!("{name},N\n")).collect();
    let sandbox = Sandbox::new()
        .with("in/set.hb", SET.replace('g', "g3 (g, g2)"))
        .with("in/a.csv", format!("student,a\n{table}"));
    let script = "cd in; hackenbush generate --like set.hb --roster a.csv --out v && hackenbush sheet v --out s \
        && hackenbush grade v a.csv --out m";
    assert_eq!(sandbox.shell(script).code, 0);
    let files = sandbox.files();
    let inside = |folder: &str| {
        files.keys().filter(|path| path.strip_prefix(folder).is_some_and(|name| !name.contains('/'))).count()
    };
    assert_eq!(["in/", "in/v/", "in/s/", "in/m/", "in/m/feedback/"].map(inside), [2, 11, 8, 5, 8]);
    assert_eq!(files.len(), 34);
    assert!(!files.keys().any(|path| ["/con.", "/nul."].iter().any(|device| path.to_lowercase().contains(device))));
}
