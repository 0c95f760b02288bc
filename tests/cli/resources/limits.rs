//! Tests that input past each limit is refused with a short message, in a process limited to 1 GiB of memory.

use crate::sandbox::{Run, Sandbox, project};
use std::io::{Cursor, Write};

const SET: &str = "puzzle a {\n  position: g\n  outcome: N\n}\n";

fn capped(command: &str, input: impl AsRef<[u8]>) -> Run {
    let sandbox = Sandbox::new().with("set.hb", SET).with("input", input);
    sandbox.shell(&format!("ulimit -v 1048576; RAYON_NUM_THREADS=2 hackenbush {command} < input"))
}

#[track_caller]
fn assert_refused(command: &str, input: impl AsRef<[u8]>, limit: &str) {
    let Run { code, stderr, .. } = capped(command, input);
    assert!(
        code == 2 && stderr.len() < 1000 && stderr.contains("[limit]") && stderr.contains(limit),
        "{code}: {stderr}"
    );
}

#[test]
fn expressions_past_a_limit_name_it() {
    let nested = |open: &str, middle: &str, close: &str| open.repeat(100_000) + middle + &close.repeat(100_000);
    for text in [nested("(", "g", ")"), nested("{", "0", "|}"), nested("*:", "1", "")] {
        assert_refused("eval -", text, "256");
    }
    assert_refused("eval -", "[[[br]1000]1000]1000", "10000000 items");
    assert_refused("eval -", "br".repeat(5_000_001), "10000000 items");
    assert_refused("eval -", "[[g1000000000000]1000]1000", "2^53 edges");
    assert_refused("eval -", format!("g{}", "9".repeat(40)), "1000000000000");
    assert_refused("eval -", "b r1000000000", "16777216 bits");
    assert_refused("eval --notation braces -", "^1000000000", "16 MiB");
    assert_refused("draw -", "g401", "400");
    assert_refused("check -", vec![b' '; (64 << 20) + 1], "64 MiB");
    let lets: String = (0..80).map(|n| format!("let $a{} = $a{n} $a{n}\n", n + 1)).collect();
    assert_refused("check -", format!("let $a0 = br\n{lets}{}", SET.replace('g', "$a80")), "10000000 items");
}

#[test]
fn long_expressions_within_the_limits_are_solved() {
    assert_eq!(capped("eval -", "-".repeat(100_001) + "1").clean(), "-1\n");
    assert_eq!(capped("eval -", "b1000000000 r999999999 ground").clean(), "1\n");
    // An endless `brbr…` is worth 2/3, and each of these stalks falls short of that by 2/3 of its last edge's value.
    assert_eq!(capped("eval -", "[[br]100]200 + [[br]100]200 + [[br]100]200 - 2 + 1/2^39999").clean(), "0\n");
}

#[test]
fn input_that_needs_more_memory_than_there_is_ends_with_a_message() {
    let Run { code, stderr, .. } =
        Sandbox::new().shell("ulimit -v 400000; RAYON_NUM_THREADS=1 hackenbush eval '[br]4999999'");
    assert!(code == 2 && stderr.starts_with("error[limit]") && stderr.contains("more memory"), "{code}: {stderr}");
    let Run { code, stderr, .. } =
        Sandbox::new().shell("ulimit -v 400000; RAYON_NUM_THREADS=1 hackenbush eval '^9000000 + +-1'");
    assert!(code == 3 && stderr.starts_with("error[undecided]"), "{code}: {stderr}");
}

#[test]
fn answers_that_need_much_memory_get_the_same_verdicts_on_any_number_of_threads() {
    // Each costly answer is in a batch of its own, so that the threads take them at the same time.
    let answer = |row| if row % 16 == 0 { format!("^{} + +-1", 200_000 + row) } else { format!("{row}") };
    let table: String = (0..96).map(|row| format!("s{row},{}\n", answer(row))).collect();
    let sandbox = Sandbox::new()
        .with("set.hb", "puzzle a {\n  position: b\n  value: 1\n}\n")
        .with("class.csv", format!("student,a.value\n{table}"));
    let [one, eight] = [1, 8].map(|threads| {
        sandbox.shell(&format!(
            "ulimit -v 1048576; RAYON_NUM_THREADS={threads} hackenbush grade set.hb class.csv --format csv"
        ))
    });
    assert_eq!((eight.code, eight.stdout.lines().count()), (3, 97), "{}", eight.stderr);
    assert_eq!(one.stdout, eight.stdout);
}

#[test]
fn awkward_errors_stay_short_and_inert() {
    let far = capped("check -", SET.replace('g', &("g ".repeat(50_000) + "%")));
    assert!(far.stderr.len() < 1000 && far.stderr.contains(":2:100013"), "{}", far.stderr);
    let many = capped("check -", SET.replace('g', &"g0 ".repeat(10_000)));
    assert!(many.stderr.len() < 50_000 && many.stderr.contains("9900 more are not shown"));
    let controls = capped("check -", SET.replace('g', "g\u{1b}c\u{7}\u{8}\u{9b}"));
    assert!(!controls.stderr.contains(|c: char| c.is_control() && c != '\n'));
    assert_eq!([far.code, many.code, controls.code], [2; 3]);
}

#[test]
fn lists_are_cut_short_with_a_note() {
    let trace = capped("explain --format json -", "[g (g2, g3)]500").json(0).remove(0);
    assert!(trace["truncated"] == true && trace["steps"].as_array().unwrap().len() < 410);
    let cuts = capped("moves --format json -", "loop(g549755813888) + g549755813887").json(0).remove(0);
    assert_eq!((&cuts["truncated"], cuts["left"].as_array().unwrap().len() <= (1 << 20) + 1), (&true.into(), true));
}

#[test]
fn an_answer_past_a_limit_awaits_review() {
    let set = "puzzle a {\n  target: 1\n  build: b\n}\n";
    let table = format!("student,a\nada,{}\nbob,[br]60000\ncy,b\n", "b".repeat(65_537));
    let marks = Sandbox::new().with("set.hb", set).pipe(&["grade", "set.hb", "-", "--format", "json"], table).json(3);
    assert_eq!([0, 1, 2].map(|at| &marks[0]["students"][at]["answers"][0]["verdict"]), ["review", "review", "correct"]);
}

/// Copies a zipped fixture. `change` is given the name and text of each entry, and writes the new contents.
fn rezipped(fixture: &str, change: impl Fn(&str, String, &mut dyn Write)) -> Vec<u8> {
    let file = std::fs::File::open(project("tests/fixtures/exports").join(fixture)).unwrap();
    let (mut old, mut new) = (zip::ZipArchive::new(file).unwrap(), zip::ZipWriter::new(Cursor::new(Vec::new())));
    for index in 0..old.len() {
        let entry = old.by_index(index).unwrap();
        let name = entry.name().unwrap().into_owned();
        new.start_file(&name, zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        change(&name, std::io::read_to_string(entry).unwrap_or_default(), &mut new);
    }
    new.finish().unwrap().into_inner()
}

#[test]
fn archives_that_unpack_past_the_limit_are_refused() {
    for fixture in ["canvas-submissions.zip", "wide.xlsx"] {
        let padded = rezipped(fixture, |_, text, out| {
            out.write_all(text.as_bytes()).unwrap();
            (0..90).for_each(|_| out.write_all(&vec![b' '; 1 << 20]).unwrap());
        });
        assert_refused("grade set.hb -", padded, "512 MiB");
    }
    let row = r#"<table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="90"
        office:value-type="string"><text:p>x</text:p></table:table-cell></table:table-row></table:table>"#;
    let repeated =
        rezipped("typed.ods", |_, text, out| out.write_all(text.replace("</table:table>", row).as_bytes()).unwrap());
    assert_refused("grade set.hb -", repeated, "512 MiB");
}
