//! Snapshots of `explain` and `moves`.

use crate::sandbox::run;
use std::collections::BTreeSet;

const POSITIONS: [(&str, &str); 10] = [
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
];

#[test]
fn traces() {
    for (name, position) in POSITIONS {
        let both = ["en", "fr"].map(|language| run(&["explain", position, "--lang", language]).clean());
        insta::assert_snapshot!(name, both.join("\n----------\n\n"));
    }
}

#[test]
fn the_snapshots_show_every_rule_in_the_manual() {
    let rules = |position: &str| {
        let trace = run(&["explain", position, "--format", "json"]).json(0).remove(0);
        trace["steps"]
            .as_array()
            .unwrap()
            .iter()
            .map(|step| step["rule"].as_str().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    let shown: BTreeSet<String> = POSITIONS.iter().flat_map(|(_, position)| rules(position)).collect();
    let table = include_str!("../../docs/commands.md").split("| Rule |").nth(1).unwrap().split("\n\n").next().unwrap();
    let listed: BTreeSet<String> = table.lines().filter_map(|row| Some(row.split('`').nth(1)?.to_owned())).collect();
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
