//! `eval`, `moves`, `generate` and `sheet`, with other rules, games in braces and infinite stalks.

use crate::sandbox::{Sandbox, fields, project, run};
use serde_json::json;

#[test]
fn eval_takes_rules_and_shows_measures() {
    let hot = ["eval", "loop(b6 r4)", "--rules", "childish", "--show", "left-stop,temperature"];
    assert_eq!(run(&hot).clean(), "{4|-2}; left-stop 4; temperature 3\n");
    let expected = json!({"format": 1, "value": "{4|-2}", "outcome": "N", "left_stop": "4", "temperature": "3"});
    assert_eq!(run(&[&hot[..], &["--format", "json"]].concat()).json(0), [expected]);
    assert_eq!(run(&["eval", "0", "--rules", "misère"]).clean(), "Outcome: N (the first player wins)\n");
    let lines = Sandbox::new().pipe(&["eval", "-", "--rules", "misere", "--format", "json"], "g\nb\n").json(0);
    assert_eq!(lines, ["P", "R"].map(|outcome| json!({"format": 1, "value": null, "outcome": outcome})));
    assert_eq!(run(&["eval", "b... r + 1/3", "--notation", "unicode"]).clean(), "ω - 2/3\n");
}

#[test]
fn a_puzzle_brings_its_rules_and_the_flag_overrides_them() {
    let file = "rules: childish\npuzzle a {\n position: br\n}\npuzzle b {\n rules: normal\n position: br\n}\n";
    let sandbox = Sandbox::new().with("set.hb", file);
    let values =
        ["eval set.hb#a", "eval set.hb#b", "eval set.hb#a --rules normal"].map(|words| sandbox.words(words).clean());
    assert_eq!(values, ["0\n", "1/2\n", "1/2\n"]);
}

#[test]
fn moves_under_other_rules() {
    let childish = run(&["moves", "b (b, rb)", "--rules", "childish"]).clean();
    let misere = ["text", "json"].map(|format| run(&["moves", "bb", "--rules", "misere", "--format", format]).clean());
    insta::assert_snapshot!([childish, misere.join("\n")].join("\n"));
}

#[test]
fn generated_puzzles_pass_check() {
    let requests = [
        ("--rules childish --shape graph --ask value,options,left-move(best),temperature", "options"),
        ("--rules misere --colors blue,red,green", "left-move"),
        ("--rules misere --ask build", "build"),
        ("--shape infinite --edges 3-5 --ask value,compare", "compare"),
        ("--shape infinite --edges 3-5 --ask build", "build"),
        ("--shape game --ask value,mean,birthday", "game"),
        ("--colors blue,red --ask outcome,value(after)", "value"),
        ("--colors blue,red --ask build(add)", "build"),
        ("--colors blue,red --ask build(not-shape=stalk)", "build"),
    ];
    for (options, key) in requests {
        let file = Sandbox::new().words(&format!("generate --count 3 {options}")).clean();
        assert_eq!(fields(&file, key).len(), 3, "{file}");
        Sandbox::new().with("set.hb", file).words("check set.hb").clean();
    }
}

#[test]
fn variants_keep_the_rules_and_vary_games_and_infinite_stalks() {
    let puzzles = [
        "rules: childish; position: b (b, rb); value: 2",
        "rules: misere; position: g (g, g2) + g3; outcome: N",
        "game: {2|{1|0}}; mean: 5/4",
        "position: br [rb]...; value: 1/3",
        "position: brr; target: 0; build(add): rbb",
    ];
    for (fields_written, key) in puzzles.into_iter().zip(["position", "position", "game", "position", "build"]) {
        let file = format!("puzzle p {{\n  {}\n}}\n", fields_written.replace("; ", "\n  "));
        let sandbox = Sandbox::new().with("set.hb", file).with("class.txt", "id\ns1\ns2\ns3\ns4\ns5\ns6\n");
        let made = sandbox.words("generate --like set.hb --roster class.txt --out out");
        assert!(made.code == 0 && !made.stderr.contains("not-varied"), "{}", made.stderr);
        assert_eq!(sandbox.words("check out").code, 0);
        let files = sandbox.files().into_iter().filter(|(name, _)| name.starts_with("out/") && name.ends_with(".hb"));
        let variants = files.map(|(name, _)| fields(&sandbox.read(&name), key).concat());
        assert!(variants.collect::<std::collections::BTreeSet<_>>().len() > 2, "{fields_written}");
    }
}

#[test]
fn a_sheet_states_the_rules_of_the_set_or_of_each_puzzle() {
    let sheet = |path: &str| run(&["sheet", project(path).to_str().unwrap()]).clean();
    let misere = sheet("puzzles/11-misere.hb");
    assert_eq!((misere.matches("who cannot cut wins").count(), misere.contains("cannot cut loses")), (1, false));
    let file = "puzzle a {\n position: b\n outcome: L\n}\npuzzle b {\n rules: misere\n position: b\n outcome: R\n}\n";
    let mixed = Sandbox::new().with("set.hb", file).words("sheet set.hb").clean();
    let (first, second) = mixed.split_once("2. b").unwrap();
    assert!(
        first.contains("cannot cut loses, unless")
            && !first.contains("cannot cut wins")
            && second.contains("cannot cut wins")
    );
}
