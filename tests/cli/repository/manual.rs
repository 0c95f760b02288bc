//! The examples in the README and the manual do what they say.

use crate::sandbox::{Run, Sandbox, project, run};

const PAGES: [&str; 6] =
    ["README.md", "docs/commands.md", "docs/generating.md", "docs/notation.md", "docs/pictures.md", "docs/subjects.md"];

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
fn the_tables_of_positions_are_true() {
    let pages = [include_str!("../../../docs/notation.md"), include_str!("../../../docs/subjects.md")];
    let tables =
        pages.map(|page| page.split("| Position | What it is |").nth(1).unwrap().split("\n\n").next().unwrap());
    for row in tables.iter().flat_map(|table| table.lines().skip(2)) {
        let cells: Vec<&str> = row.split('`').collect();
        assert_eq!(run(&["eval", cells[1]]).clean().trim_end(), cells[3]);
    }
}

#[test]
fn the_tables_of_answers_are_true() {
    let rows: Vec<&str> =
        include_str!("../../../docs/answers.md").lines().filter(|line| line.starts_with("| `")).collect();
    assert!(rows.len() > 20);
    for row in rows {
        let cells: Vec<&str> = row.split('|').map(|cell| cell.trim().trim_matches('`')).collect();
        let [_, position, question, answer, verdict, credit, ..] = cells[..] else { panic!("{row}") };
        let set = format!("bare-result: 1/4\npuzzle p {{\nposition: {position}\n{question}: ?\n}}");
        let sandbox = Sandbox::new().with("a.hb", set).with("a.csv", format!("student,p\ns,\"{answer}\"\n"));
        sandbox.run(&["check", "--fix"]);
        let marks = sandbox.run(&["grade", "a.hb", "a.csv", "--format", "json"]).document();
        let mark = &marks["students"][0]["answers"][0];
        assert_eq!(mark["verdict"], verdict, "{row}");
        assert!(credit.is_empty() || mark["points"].as_f64() == credit.parse().ok(), "{row}: {mark}");
    }
}

#[test]
fn the_first_command_of_the_readme_marks_a_class() {
    let line = include_str!("../../../README.md")
        .lines()
        .find_map(|line| line.strip_prefix("cargo run --release -- "))
        .unwrap();
    let mut command = Sandbox::new().command(&line.split(" #").next().unwrap().split_whitespace().collect::<Vec<_>>());
    command.current_dir(project(""));
    let run = Run::of(command, b"");
    assert!(run.code == 0 && run.stdout.contains("12 students, out of 10"), "{}", run.transcript());
}

/// A block of a file is saved under the name that stands last before it.
#[test]
fn the_tutorial_can_be_followed() {
    let (mut sandbox, mut commands) = (Sandbox::new(), 0);
    for pair in include_str!("../../../docs/tutorial.md").split("```").collect::<Vec<_>>().chunks_exact(2) {
        let (language, block) = pair[1].split_once('\n').unwrap();
        if language != "console" {
            sandbox = sandbox.with(pair[0].rsplit('`').nth(1).unwrap(), block);
            continue;
        }
        for (line, shown) in block.split("$ hackenbush ").skip(1).map(|example| example.split_once('\n').unwrap()) {
            assert_eq!(sandbox.shell(&format!("exec 2>&1; hackenbush {line}")).stdout, shown, "{line}");
            commands += 1;
        }
    }
    assert!(commands > 5 && sandbox.read("marks/feedback/sample-2.html").contains("Nim-add them"));
}

#[test]
fn links_between_pages_lead_somewhere() {
    let pages = project("docs").read_dir().unwrap().map(|entry| entry.unwrap().path()).chain([project("README.md")]);
    for page in pages.filter(|page| page.is_file()) {
        let text = std::fs::read_to_string(&page).unwrap();
        for link in
            text.split("](").skip(1).filter_map(|rest| rest.split(')').next()).filter(|link| !link.contains("://"))
        {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let slug =
                |line: &str| line.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-").replace('`', "");
            let has_anchor = || {
                std::fs::read_to_string(&target)
                    .unwrap()
                    .lines()
                    .any(|line| line.starts_with('#') && slug(line) == anchor)
            };
            assert!(target.exists() && (anchor.is_empty() || has_anchor()), "{link} in {}", page.display());
        }
    }
}
