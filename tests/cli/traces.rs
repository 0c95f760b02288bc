//! Snapshots of `explain` and `moves`.

use crate::sandbox::{Run, Sandbox, run};
use std::collections::BTreeSet;

const POSITIONS: [(&str, &str); 18] = [
    ("bamboo", "g4 + g5 + g3 + g3"),
    ("tree", "g2 (g (g3, g2, g), g2)"),
    ("twigs", "g (g, g, g, g, g)"),
    ("door", "g4 ground"),
    ("figure", "g @hip g (g, g) loop(g); @hip g ground"),
    ("blue_red_tree", "b (r, r) + rbrb"),
    ("blue_red_cycle", "b @a r b r ground; @a loop(r2)"),
    ("flower", "b g [loop(b)]2"),
    ("mountain", "b @a g g ground; @a r"),
    ("jungle", "g @a g ground; @a b"),
    ("best_cut", "br + b"),
    ("cut_up_a_tree", "g (g4, g) + g3"),
    ("two_ahead", "g2 [loop(b)]3 + g loop(b) + g3"),
    ("remote_star", "g2 [loop(r)]2 + g4"),
    ("one_ahead", "g2 loop(b) + g"),
    ("mirror", "gbr + grb + g2 (g, g)"),
    ("long_jungle", "br + g (g2 loop(b), gr) + g3 r"),
    ("large_mountain", "b3 @a g3 r3 ground; @a r2 ground"),
];

#[test]
fn traces() {
    for (name, position) in POSITIONS {
        let both = ["en", "fr"].map(|language| run(&["explain", position, "--lang", language]).clean());
        insta::assert_snapshot!(name, both.join("\n----------\n\n"));
    }
}

/// The fields of puzzles whose solutions have the steps for other rules, infinite stalks, games and further questions.
const FURTHER_PUZZLES: [&str; 23] = [
    "rules: childish; position: bbr + loop(b3 r2); outcome: N",
    "rules: misere; position: br + rb + r; outcome: L",
    "rules: misere; position: g (g, g2) + g; outcome(after = 2): N",
    "rules: misere; position: gb + gr; outcome: N",
    "rules: misere; position: loop(g4); outcome: P",
    "position: [br]...; value: 2/3",
    "position: b... r; value: w - 1",
    "position: b (r b..., r) + b... r...; outcome: L",
    "position: brr; options: {0|1/2}; value(after = 2): 1",
    "game: {0, 1/4|1, 2} + *; temperature: 0",
    "game: {2|{1|0}}; left-stop: 2; temperature: 3/4; birthday: 3",
    "game: -{3|1}; outcome: R",
    "position: b... loop(b2 r); outcome: L",
    "game: 3/4; right-stop: 3/4; mean: 3/4",
    "game: {^|v}; value: *",
    "position: gb + g; versus: brrr; compare: <",
    "position: g [loop(b)]2; versus: g loop(b); compare: >",
    "position: g (gb, r); weight: ?",
    "position: brb + br + rr; left-move(best): 3; left-move(id = wins): none",
    "target: 3/8; build: brrb",
    "target: *2; build(min-cycles = 1): g loop(g3)",
    "position: b (r, rb); target: ^; build(add): ?",
    "target: N; build(colors = green): g2",
];

fn explain_puzzle(fields: &str, options: &str) -> Run {
    let file = format!("puzzle p {{\n{}\n}}", fields.replace("; ", "\n"));
    Sandbox::new().with("set.hb", file).words(&format!("explain set.hb {options}"))
}

#[test]
fn further_subjects() {
    let both = |fields| ["--lang en", "--lang fr"].map(|language| explain_puzzle(fields, language).clean()).join("\n");
    insta::assert_snapshot!(FURTHER_PUZZLES.map(both).join("\n----------\n\n"));
}

#[test]
fn the_snapshots_show_every_rule_in_the_manual() {
    let rules = |run: Run| {
        let trace = run.json(0).remove(0);
        Vec::from_iter(trace["steps"].as_array().unwrap().iter().map(|step| step["rule"].as_str().unwrap().to_owned()))
    };
    let positions = POSITIONS.iter().map(|(_, position)| run(&["explain", position, "--format", "json"]));
    let puzzles = FURTHER_PUZZLES.map(|fields| explain_puzzle(fields, "--format json"));
    let shown: BTreeSet<String> = positions.chain(puzzles).flat_map(rules).collect();
    let table = include_str!("../../docs/commands.md").split("| Rule |").nth(1).unwrap().split("\n\n").next().unwrap();
    let first_cells = table.lines().filter_map(|row| row.split('|').nth(1));
    let listed: BTreeSet<String> =
        first_cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).map(String::from).collect();
    assert_eq!(shown, listed);
}

#[test]
fn json_and_moves() {
    let shown = [
        run(&["explain", "g (g2, g)", "--format", "json"]),
        run(&["moves", "gb + r g", "--notation", "unicode"]),
        run(&["moves", "br + g", "--format", "json"]),
        run(&["moves", "b1000 + r500"]),
        run(&["moves", "b1000 + r500", "--format", "json"]),
    ];
    insta::assert_snapshot!(shown.map(|run| run.clean()).join("\n"));
}

#[test]
fn a_long_trace_is_cut_short_and_still_concludes() {
    let trace = run(&["explain", "[g (g, g2)]999", "--format", "json"]).json(0).remove(0);
    assert_eq!((&trace["truncated"], &trace["steps"][0]["position"]), (&true.into(), &serde_json::Value::Null));
    assert_eq!(format!("{}\n", trace["value"].as_str().unwrap()), run(&["eval", "[g (g, g2)]999"]).clean());
    assert!(trace["left_cut"].is_u64());
}
