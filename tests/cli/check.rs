//! Tests `check` on files and folders.

use crate::sandbox::{Run, Sandbox};

const CLEAN: &str = r#"# A comment
title: "Week 3: a \"title\" # with a hash"
let $crown = (g3, g2,   # a comment inside
  g)

puzzle tree {
  prompt: 'Two lines,
value: with a key and a } in them'
  position:
    g $crown
  value(points = 0.5, form = any, prompt = "a, b)"): {0
    |0}
  steps: 3⊕2⊕1 = 0
    g (g3, g2, g) = g (g3, g3)
    = g = *
}
puzzle one-line { essay: "Text" }
"#;

#[test]
fn files_as_people_save_them_read_the_same() {
    let saved = [
        CLEAN.into(),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        format!("\u{feff}{}", CLEAN.trim_end()),
        CLEAN.replace("  ", "\t").replace("position:", "Position\u{a0}:"),
        CLEAN.replace('\n', "  \n\n"),
    ];
    for text in saved {
        let output = Sandbox::new().with("sets/a.hb", &text).with(".git/b.hb", "junk").run(&["check"]).clean();
        assert_eq!(output, "2 puzzles in 1 file: 3 of 3 answers proved.\n", "{text:?}");
    }
}

#[test]
fn broken_input_outranks_a_wrong_answer_which_outranks_undecided() {
    let folder = Sandbox::new()
        .with("hard.hb", "puzzle a {\nposition: g b g b1000000000\nvalue: 0\n}")
        .with("wrong.hb", "puzzle a {\nposition: g\nvalue: 0\n}")
        .with("broken.hb", "puzzle a {\nposition: g(\n}");
    for (files, code) in
        [(&["hard.hb"][..], 3), (&["hard.hb", "wrong.hb"], 1), (&["hard.hb", "broken.hb", "wrong.hb"], 2)]
    {
        let run = folder.run(&[&["check", "--format", "json"], files].concat());
        assert_eq!(
            (run.json(code)[0]["diagnostics"].as_array().unwrap().len(), run.stderr.as_str()),
            (files.len(), "")
        );
    }
}

#[test]
fn json_counts_columns_in_characters() {
    let file = "puzzle été {\n  position: g @tête g g @tête\n  value: 0\n  left-move(id = é): 9\n}";
    insta::assert_snapshot!(Sandbox::new().with("a.hb", file).run(&["check", "a.hb", "--format", "json"]).transcript());
}

#[test]
fn the_thread_count_changes_nothing() {
    let file: String =
        (1..200).map(|n| format!("puzzle p{n} {{\nposition: g (b{}, r, g{n})\nweight: 0\n}}\n", n % 3 + 1)).collect();
    let folder = Sandbox::new().with("a.hb", file);
    let [one, four] = ["1", "4"].map(|threads| {
        let mut command = folder.command(&["check"]);
        command.env("RAYON_NUM_THREADS", threads);
        Run::of(command, b"")
    });
    assert_eq!((one.code, one.transcript()), (1, four.transcript()));
}

#[test]
fn two_joints_on_one_point_would_hide_an_edge() {
    let set = "puzzle a {\n position: g @a r @b b\n layout: @a (0, 1), @b (-0, 1.0)\n outcome: N\n}";
    assert_eq!(
        Sandbox::new().with("a.hb", set).words("check --format json").json(2)[0]["diagnostics"][0]["code"],
        "duplicate"
    );
}
