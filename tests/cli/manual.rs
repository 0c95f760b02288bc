//! The examples in the README and the manual do what they say.

use crate::sandbox::{Run, Sandbox, project, run};

const PAGES: [&str; 4] = ["README.md", "docs/commands.md", "docs/notation.md", "docs/pictures.md"];

/// The bodies of the fenced blocks of one language.
fn blocks(language: &str) -> Vec<String> {
    let pages = PAGES.map(|page| std::fs::read_to_string(project(page)).unwrap());
    let fence = format!("```{language}\n");
    let bodies: Vec<String> = pages
        .iter()
        .flat_map(|page| page.split(&fence).skip(1))
        .map(|rest| rest.split("```").next().unwrap().into())
        .collect();
    assert!(!bodies.is_empty(), "no {language} example");
    bodies
}

#[test]
fn commands_print_what_is_shown() {
    for example in blocks("console").iter().flat_map(|block| block.split("$ hackenbush ").skip(1)) {
        let (line, shown) = example.split_once('\n').unwrap();
        let pieces = line.split('\'').enumerate();
        let args: Vec<&str> = pieces
            .flat_map(|(place, piece)| if place % 2 == 1 { vec![piece] } else { piece.split_whitespace().collect() })
            .collect();
        let mut command = Sandbox::new().command(&args);
        command.current_dir(project(""));
        assert_eq!(Run::of(command, b"").clean(), shown, "{line}");
    }
}

#[test]
fn puzzles_pass_check() {
    for puzzles in blocks("hb") {
        assert!(Sandbox::new().with("a.hb", puzzles).run(&["check"]).clean().ends_with(" proved.\n"));
    }
}

#[test]
fn the_table_of_positions_is_true() {
    let table =
        include_str!("../../docs/notation.md").split("| Position |").nth(1).unwrap().split("\n\n").next().unwrap();
    for row in table.lines().skip(2) {
        let cells: Vec<&str> = row.split('`').collect();
        assert_eq!(run(&["eval", cells[1]]).clean().trim_end(), cells[3]);
    }
}
