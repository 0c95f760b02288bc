//! Tests how `grade` reads students' answer files: singly, in folders and in archives.

use super::{GradingSandbox, RIGHT, zip};

#[test]
fn the_student_is_the_file_or_its_folder() {
    let desk = GradingSandbox::small()
        .with("flat/ada.txt", RIGHT)
        .with("flat/bob.txt", "Name, date\r\nName: Bob\r\nHALF.VALUE = 1\r\n2. star: N\r\nThanks!\r\n")
        .with("flat/.DS_Store", "\0\0\0\0")
        .with("deep/ada/answers.txt", RIGHT)
        .with("deep/bob/answers.txt", "half.value:\n  1/2\n");
    assert_eq!(desk.marks("flat"), "ada 2, bob 1");
    assert_eq!(desk.marks("flat/bob.txt"), "bob 1");
    assert_eq!(desk.marks("deep"), "ada 2, bob 1");
    assert_eq!(desk.marks("deep/ada/answers.txt deep/bob/answers.txt"), "ada 2, bob 1");
}

#[test]
fn a_working_spans_lines_and_a_mistyped_id_is_reported() {
    let set = "puzzle tree {\nposition: g (g3, g2, g)\nnim: 1\nsteps: g (g3, g2, g) = g (g3, g3) = g = *\n}\n";
    let run = GradingSandbox::of(set)
        .with("ada.txt", "tree.steps: g (g3, g2, g)\n = g (g3, g3)\n = g = *\ntree.nin: 1\n")
        .grade("ada.txt --format json");
    assert_eq!(run.verdicts(), ["blank correct"]);
    run.says("`tree.nin: 1`");
}

#[test]
fn a_file_that_cannot_be_read_costs_nobody_their_row() {
    let archive = zip(&[
        ("samplea_11_901_work.pdf", "%PDF-1.7"),
        (
            "sampleb_LATE_12_text.html",
            "<html><title>x</title><p>half.value:&nbsp;&frac12;</p><p>star.outcome: <b>N</b></p></html>",
        ),
        ("samplec_13_902_scan.pdf", "%PDF-1.7"),
        ("samplec_13_903_answers.txt", RIGHT),
        ("samplec_14_904_answers.txt", "half.value: 1\n"),
        ("sampled_15_905_class.csv", "student,half,star\nsamplea,1/2,N\n"),
    ]);
    let desk = GradingSandbox::small().with("a", archive);
    assert_eq!(desk.marks("a"), "samplea 0, sampleb 2, samplec (13) 2, samplec (14) 0, sampled 0");
    let run = desk.grade("a --format canvas");
    assert_eq!(run.code, 3);
    assert!(
        run.stdout.ends_with("Possible,,,,,2\nsampleb,12,,,,2\nsamplec,13,,,,2\nsamplec,14,,,,0\n"),
        "{}",
        run.stdout
    );
    run.says("it is a PDF");
    assert_eq!(desk.grade("a --format json").document()["students"][1]["late"], true);
}

#[test]
fn an_archive_may_hold_a_table_but_must_hold_answers() {
    assert_eq!(
        GradingSandbox::small().with("a", zip(&[("form.csv", "student,half,star\nada,1/2,N\n")])).marks("a"),
        "ada 2"
    );
    GradingSandbox::small().with("a", zip(&[("scan.pdf", "%PDF-1.7")])).grade("a").fails_with("holds no answers");
}

#[test]
fn a_folder_names_a_student_only_if_it_is_theirs() {
    let marks = |files: &[(&str, &str)]| GradingSandbox::small().with("a", zip(files)).marks("a");
    assert_eq!(marks(&[("ada.txt", RIGHT), ("late/bob.txt", RIGHT)]), "ada 2, bob 2");
    assert_eq!(marks(&[("s1/ada.txt", RIGHT), ("s1/bob.txt", RIGHT), ("s2/cy.txt", RIGHT)]), "ada 2, bob 2, cy 2");
    assert_eq!(marks(&[("x/ada/Week3/answers.txt", RIGHT), ("x/bob/answers.txt", RIGHT)]), "ada 2, bob 2");
    assert_eq!(marks(&[("ada/p1.txt", "half: 1/2"), ("ada/p2.txt", "star: N"), ("bob/w.txt", RIGHT)]), "ada 2, bob 2");
    assert_eq!(marks(&[("jo.li", RIGHT), ("jo.xu", "half: 1")]), "jo.li 2, jo.xu 0");
    assert_eq!(marks(&[("ada.txt", RIGHT), ("ada.txt~", "half: 1")]), "ada 2, ada.txt~ 0");
}

#[test]
fn a_student_who_handed_in_only_a_dot_file_awaits_review() {
    let files = [("Sample A_1_assignsubmission_file/a.txt", RIGHT), ("Sample B_2_assignsubmission_file/.txt", RIGHT)];
    let desk =
        files.iter().fold(GradingSandbox::small(), |desk, (name, text)| desk.with(&format!("folder/{name}"), text));
    let desk = desk.with("archive", zip(&files));
    for input in ["folder", "archive"] {
        assert_eq!(desk.grade(&format!("{input} --format json")).verdicts(), ["correct correct", "review review"]);
    }
}

#[test]
fn decoration_never_costs_a_right_answer_its_points() {
    for text in [
        "# Homework\n\n## half.value\n\n1/2\n\n## star.outcome\n\n**N**\n\n---\n",
        "| Question | Answer |\n|---|---|\n| half.value | `1/2` |\n| star.outcome | N |\n",
        "> 1. __half.value:__ 1/2\n> 2. *star.outcome:* N\n",
        "**half.value: 1/2**\n* * *\n* star.outcome: N\n=====\n",
        "star.outcome: N\nPage 1 of 2\n\x0chalf.value: 1/2\n\n– 2 –\n",
        "star.outcome: N\nhalf.value: 1/2\n-- \nAda, room 3\n2\n",
        "star.outcome\tN\nhalf.value\t1/2\n",
        "### half.value: 1/2\n### star.outcome: N\n# star.outcome: P\n",
    ] {
        assert_eq!(GradingSandbox::small().with("ada.md", text).results("ada.md"), "ada 2", "{text}");
    }
    for footer in ["2", "^^", "*", "+1", "v", "- 3", "b", "1/2", "2026", "Bob"] {
        let sandbox =
            GradingSandbox::small().with("ada.txt", format!("star.outcome: N\nhalf.value: 1/2\n\n{footer}\n"));
        assert!(["ada 2", "ada review"].contains(&&*sandbox.results("ada.txt")), "{footer}");
    }
    let wrong = GradingSandbox::small().with("ada.txt", "star.outcome: N\nhalf.value: 1/4\n\n2\n");
    assert_eq!(wrong.results("ada.txt"), "ada 1");
}

#[test]
fn a_blank_awaits_review_if_another_file_of_the_student_was_not_read() {
    let files = [("A_1_assignsubmission_file/one.txt", "half: 1/2"), ("A_1_assignsubmission_file/two.pdf", "%PDF-1.7")];
    assert_eq!(GradingSandbox::small().with("a", zip(&files)).grade("a --format json").verdicts(), ["correct review"]);
}

#[test]
fn a_layout_that_is_not_certain_goes_to_review() {
    let result = |text: &str| GradingSandbox::small().with("ada.md", text).results("ada.md");
    for text in [
        "- half.value:\n  - 1/2\n- star.outcome:\n  * N\n",
        "half.value: <b>1/2</b><br>\nstar.outcome: N\n<!--\nhalf.value: 3\n-->",
        "| # | Question | Answer |\n|---|---|---|\n| 1 | half.value | 1/2 |\n| 2 | star.outcome | N |\n",
        "<dl><dt>half.value<dd><span style='text-decoration: line-through'>3</span>1/2<dt>star.outcome<dd>N</dl>",
    ] {
        assert_eq!(result(text), "ada 2", "{text}");
    }
    for half in [
        "half.value:\n- 1/2",
        "half.value: 3\nSorry, I mean 1/2",
        "half.value: 1/2\nActually no, 3",
        "half.value:\n1\n---\n2",
        "## half.value – 1/2",
        "| half.value | 1/2 | |",
    ] {
        assert_eq!(result(&format!("star.outcome: N\n{half}\n")), "ada review", "{half}");
    }
    let across = "<table><tr><td>half.value</td><td>star.outcome</td></tr><tr><td>1/2</td><td>N</td></tr></table>";
    let folder = zip(&[("A_1_assignsubmission_onlinetext/onlinetext.html", across)]);
    assert_eq!(GradingSandbox::small().with("a", folder).grade("a --format json").verdicts(), ["review review"]);
}
