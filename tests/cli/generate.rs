//! Tests `generate`, which makes new puzzles from a description.

use crate::sandbox::{Sandbox, fields, run};

/// Generates a puzzle file, asserts that it passes `check` and `fmt --check` with no warning, and returns its text.
#[track_caller]
fn generated(flags: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.words(&format!("generate {flags} -o a.hb")).clean();
    sandbox.words("check --deny-warnings").clean();
    sandbox.words("fmt --check").clean();
    sandbox.read("a.hb")
}

#[test]
fn the_same_seed_gives_the_same_bytes() {
    let requests = [
        "--shape bamboo",
        "--shape stalk --colors blue,red --ask value,steps",
        "--shape tree --ask steps",
        "--shape graph --colors blue,red --ask value,left-move,compare",
        "--shape flowers --edges 4-6 --ask value,weight",
        "--colors blue,red --ask build --lang fr",
    ];
    insta::assert_snapshot!(requests.map(|flags| generated(&format!("{flags} --count 2 --seed 7"))).join("\n"));
    assert_ne!(fields(&generated("--seed 1"), "position"), fields(&generated("--seed 2"), "position"));
}

#[test]
fn every_condition_holds() {
    assert_eq!(fields(&generated("--shape bamboo --outcome P"), "nim"), ["0"; 5]);
    assert_eq!(fields(&generated("--colors blue,red --edges 4-7 --value -3/4 --count 3"), "value"), ["-3/4"; 3]);
    let one_cut = generated("--shape graph --one-winning-cut");
    assert_eq!(fields(&one_cut, "move").iter().filter(|cut| cut.parse::<u32>().is_ok()).count(), 5);
    for position in fields(&generated("--shape graph --edges 7-8 --needs-fusion"), "position") {
        assert!(run(&["explain", position, "--format", "json"]).clean().contains(r#""rule":"fusion""#), "{position}");
        let picture = run(&["moves", position]).clean();
        let edges = picture.lines().filter(|line| line.contains("green")).count();
        assert!((7..=8).contains(&edges), "{picture}");
    }
}

#[test]
fn what_cannot_be_met_is_named() {
    let requests = [
        "--colors blue,red --outcome N",
        "--shape stalk --edges 3-4 --count 3",
        "--shape bamboo --needs-fusion",
        "--colors blue --ask nim",
        "--edges 2",
    ];
    let said =
        requests.map(|flags| format!("$ {flags}\n{}", Sandbox::new().words(&format!("generate {flags}")).transcript()));
    insta::assert_snapshot!(said.join("\n"));
}

#[test]
fn a_file_that_is_there_stays() {
    let sandbox = Sandbox::new().with("a.hb", "# mine");
    assert_eq!((sandbox.words("generate -o a.hb").code, sandbox.read("a.hb").as_str()), (2, "# mine"));
}
