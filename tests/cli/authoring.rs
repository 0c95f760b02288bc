//! Tests the tools for authors: `init`, `fmt`, `check --fix`, `check --watch`, the lints and the shell helpers.

use crate::sandbox::{Sandbox, project, run};
use std::io::{BufRead, BufReader};

fn text(folder: &Sandbox, name: &str) -> String {
    std::fs::read_to_string(folder.path(name)).unwrap()
}

#[test]
fn a_starter_folder_checks_and_grades_and_overwrites_nothing() {
    let folder = Sandbox::new().with("new/README.md", "mine");
    assert!(folder.run(&["init", "new"]).clean().contains("Kept `new/README.md`"));
    assert_eq!(text(&folder, "new/README.md"), "mine");
    assert_eq!(folder.run(&["check", "--deny-warnings"]).clean(), "3 puzzles in 1 file: 5 of 5 answers proved.\n");
    assert_eq!(folder.run(&["fmt", "--check"]).clean(), "");
    let class = folder.run(&["grade", "new/week1.hb", "new/answers.csv", "--format", "json"]).json(0).remove(0);
    let totals: Vec<_> =
        class["students"].as_array().unwrap().iter().map(|student| student["points"].as_f64().unwrap()).collect();
    assert_eq!(totals, [6.0, 2.5, 3.5]);
    assert!(folder.path("new/.gitlab-ci.yml").exists() && folder.path("new/.github/workflows/puzzles.yml").exists());
}

const MESSY: &str = "# Heading


title :'Week  3'   # two spaces stay
let $Crown=( G3,green 2 ,g )
# About bamboo
puzzle bamboo{ # opens

position:g4+g5 +g3+ g3
      move( points=2 ,all ) : 9,12,15


  # Why
 value: # hoisted
   {0 | 0}
 steps: 4⊕5⊕3⊕3=4⊕5 # first

 =1

}
puzzle tree { position: g $crown;b-b }
# The end";

#[test]
fn fmt_has_one_layout() {
    let folder = Sandbox::new().with("a.hb", MESSY);
    let before = folder.run(&["fmt", "--check"]);
    assert_eq!((before.code, text(&folder, "a.hb").as_str()), (1, MESSY));
    let formatted = folder.pipe(&["fmt", "-"], MESSY).clean();
    assert_eq!(folder.run(&["fmt"]).stderr, "Formatted `./a.hb`.\n");
    assert_eq!((text(&folder, "a.hb"), folder.run(&["fmt", "--check"]).clean()), (formatted.clone(), String::new()));
    insta::assert_snapshot!(before.transcript() + &formatted);
}

#[test]
fn a_broken_file_is_left_untouched() {
    let broken = "puzzle a {\nposition:g\n value: ?\nnim:1 +\n}";
    let folder = Sandbox::new().with("a.hb", broken);
    for args in [&["fmt"][..], &["check", "--fix=all"]] {
        let run = folder.run(args);
        assert!(run.code == 2 && run.stderr.contains("[syntax]"));
        assert_eq!(text(&folder, "a.hb"), broken);
    }
}

#[test]
fn the_course_is_formatted_and_free_of_warnings() {
    let course = project("puzzles");
    assert_eq!(run(&["fmt", "--check", course.to_str().unwrap()]).clean(), "");
    assert!(run(&["check", "--deny-warnings", course.to_str().unwrap()]).clean().ends_with(" proved.\n"));
}

#[test]
fn fix_edits_only_the_answers() {
    let file = |[value, nim, outcome, cuts, steps, weight, build]: [&str; 7]| {
        let text = format!(
            "\u{feff}puzzle é {{\n position:g (g2,g3)\n value:{value} # ? stays\n nim:   {nim}\n outcome: {outcome}\n \
             move(points=2): {cuts}\n steps: {steps}\n weight: {weight}\n target: -3/4\n build: {build} }}"
        );
        text.replace('\n', "\r\n")
    };
    let folder = Sandbox::new().with("a.hb", file(["?", "7", "?", "?", "?", "1 - 1", "?"]));
    let first = folder.run(&["check", "--fix", "a.hb"]);
    assert!(first.code == 1 && first.stderr.starts_with("Wrote 5 answers in `a.hb`."), "{}", first.stderr);
    assert_eq!(text(&folder, "a.hb"), file(["*2", "7", "N", "1", "g (g2, g3) = 1 + (2 xor 3) = 2", "1 - 1", "rbr"]));
    assert_eq!(folder.run(&["check", "--fix=all", "a.hb"]).stdout, "1 puzzle in 1 file: 7 of 7 answers proved.\n");
    assert_eq!(text(&folder, "a.hb"), file(["*2", "2", "N", "1", "g (g2, g3) = 1 + (2 xor 3) = 2", "0", "rbr"]));
}

#[cfg(unix)]
#[test]
fn a_rewritten_file_keeps_its_link_and_its_permissions() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Sandbox::new().with("real.txt", "puzzle a {\nposition: g\nvalue: ?\n}");
    std::fs::set_permissions(folder.path("real.txt"), PermissionsExt::from_mode(0o640)).unwrap();
    std::os::unix::fs::symlink("real.txt", folder.path("a.hb")).unwrap();
    assert_eq!(folder.run(&["check", "--fix"]).code, 0);
    assert!(folder.path("a.hb").is_symlink() && text(&folder, "real.txt").contains("value: *\n"));
    assert_eq!(folder.path("real.txt").metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn watch_checks_again_on_save() {
    let folder = Sandbox::new().with("a.hb", "puzzle a {\nposition: g\nvalue: 0\n}");
    let mut child = folder.command(&["check", "--watch"]).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let first = lines.next();
    std::fs::write(folder.path("a.hb"), "puzzle a {\nposition: g\nvalue: star\n}").unwrap();
    let second = lines.next();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(first.unwrap(), "1 puzzle in 1 file: 0 of 1 answer proved, 1 wrong or missing.");
    assert_eq!(second.unwrap(), "1 puzzle in 1 file: 1 of 1 answer proved.");
}

#[test]
fn watch_follows_a_file_that_an_editor_replaces() {
    let folder = Sandbox::new().with("a.hb", "puzzle a {\nposition: g\nvalue: 0\n}");
    let mut child = folder.command(&["check", "--watch", "a.hb"]).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut seen = vec![lines.next().unwrap()];
    for answer in ["star", "17"] {
        std::fs::write(folder.path("saving"), format!("puzzle a {{\nposition: g\nvalue: {answer}\n}}")).unwrap();
        std::fs::rename(folder.path("saving"), folder.path("a.hb")).unwrap();
        seen.extend(lines.next());
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(Vec::from_iter(seen.iter().map(|line| line.contains("1 of 1"))), [false, true, false]);
}

#[test]
fn grade_counts_the_authors_warnings_unless_the_set_fails() {
    let set = "let $spare = g\nlet $unused = b\npuzzle a {\nposition: g\nvalue: *\n}";
    let folder = Sandbox::new().with("set.hb", set).with("class.csv", "student,a.value\ns1,*\n");
    let graded = folder.words("grade set.hb class.csv").transcript();
    assert!(graded.contains("`set.hb` has 2 warnings: `hackenbush check` shows them."), "{graded}");
    assert!(!graded.contains("$spare"), "{graded}");
    let failed = folder.with("set.hb", set.replace('*', "0")).words("grade set.hb class.csv").transcript();
    assert!(failed.contains("$spare") && failed.contains("wrong-answer"), "{failed}");
}

#[test]
fn a_model_working_with_no_method_gets_a_note_that_fails_nothing() {
    let sandbox =
        Sandbox::new().with("set.hb", "puzzle tree {\n  position: g2 (g, g3)\n  steps: g2 (g, g3) = 1+3 = 4\n}\n");
    insta::assert_snapshot!(sandbox.words("check --deny-warnings").transcript());
    let json = sandbox.words("check --deny-warnings --format json").json(0).remove(0);
    assert_eq!((json["warnings"].as_u64(), json["diagnostics"][0]["severity"].as_str()), (Some(0), Some("note")));
    assert!(sandbox.words("check --deny-warnings --format github").clean().starts_with("::notice file=set.hb,line=3"));
    assert!(sandbox.words("check --deny-warnings --format junit").clean().contains("failures=\"0\" errors=\"0\""));
}

#[test]
fn lints() {
    let source = "let $spare = g2
let $top = (r, b)
puzzle silent { position: g $top }
puzzle again {
  position: ground g @1; @1 b @2; @1 r @3
  value: * + 0
}
";
    let folder = Sandbox::new().with("a.hb", source);
    assert_eq!(folder.run(&["check", "--deny-warnings"]).code, 1);
    insta::assert_snapshot!(source.to_owned() + &folder.run(&["check", "a.hb"]).transcript());
}

#[test]
fn a_target_out_of_reach_is_named_and_one_in_reach_is_not() {
    let cases = [
        ("3/8", "max-edges = 3", Some("needs at least 4 edges")),
        ("1*2", "max-edges = 2", Some("needs at least 3 edges")),
        ("N", "colors = blue red", Some("without green")),
        ("1", "colors = green", Some("only green")),
        ("-1", "colors = blue green", Some("an edge written `r`")),
        ("+-1", "", Some("all-small")),
        ("0", "shape = tree, min-cycles = 1", Some("no cycle")),
        ("0", "min-edges = 3, max-edges = 2", Some("too small")),
        ("3/8", "max-edges = 4", None),
        ("^", "colors = blue green", None),
        ("P", "colors = green", None),
    ];
    let mut shown = String::new();
    for (target, options, reason) in cases {
        let run = Sandbox::new()
            .with("a.hb", format!("puzzle a {{\ntarget: {target}\nbuild({options}): ?\n}}"))
            .run(&["check"]);
        assert_eq!((run.code, run.stderr.contains("[unreachable-target]")), (1, reason.is_some()), "{target}");
        assert!(run.stderr.contains(reason.unwrap_or("[unanswered]")), "{}", run.stderr);
        shown = if shown.is_empty() { run.transcript() } else { shown };
    }
    insta::assert_snapshot!(shown);
}

#[test]
fn every_command_has_an_example_and_is_completed() {
    let help = run(&["--help"]).clean();
    let listed = help.split("Commands:\n").nth(1).unwrap().split("\n\n").next().unwrap().lines();
    let commands: Vec<&str> =
        listed.filter(|line| !line.starts_with("   ")).filter_map(|line| line.split_whitespace().next()).collect();
    assert!(commands.len() > 8);
    let scripts = ["bash", "zsh", "fish", "powershell", "elvish"].map(|shell| run(&["completions", shell]).clean());
    for command in commands.into_iter().filter(|&command| command != "help") {
        let help = run(&[command, "--help"]).clean();
        assert!(
            help.split("Example").nth(1).is_some_and(|rest| rest.contains(&format!("hackenbush {command}"))),
            "{command}"
        );
        assert!(scripts.iter().all(|script| script.contains(command)));
    }
}

#[test]
fn drawings_that_differ_only_in_the_middle_are_not_the_same() {
    let set = "puzzle a { position: [br]26 b2 r [br]30\n outcome: L }\n\
        puzzle b { position: [br]30 b2 r [br]26\n outcome: L }\n";
    Sandbox::new().with("set.hb", set).words("check --deny-warnings").clean();
}

#[test]
fn a_lonely_joint_in_a_series_gets_no_suggestion() {
    let warning = Sandbox::new().run(&["eval", "g @d1 g @d2 g g @d2"]).stderr;
    assert!(warning.contains("`@d1` is named only once") && !warning.contains("did you mean"), "{warning}");
}
