//! Tests `draw`: its file formats, edge numbers and errors.

use crate::sandbox::{Sandbox, project, run};

#[test]
fn the_ending_of_the_file_chooses_the_format() {
    let sandbox = Sandbox::new();
    for (name, start) in [("a.svg", &b"<svg "[..]), ("a.PNG", b"\x89PNG"), ("a.tex", b"% A Hackenbush drawing")] {
        assert_eq!(sandbox.run(&["draw", "-b (r, g)", "-o", name]).clean(), "");
        assert!(std::fs::read(sandbox.path(name)).unwrap().starts_with(start), "{name}");
    }
    let refused = sandbox.run(&["draw", "g", "-o", "a.pdf"]);
    assert!(refused.code == 2 && refused.stderr.contains("`.png`") && !sandbox.path("a.pdf").exists());
}

#[test]
fn a_png_has_each_colour_and_its_alternative_text() {
    let sandbox = Sandbox::new();
    sandbox.run(&["draw", "brg", "--lang", "fr", "-o", "a.png"]).clean();
    let bytes = std::fs::read(sandbox.path("a.png")).unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    assert!(reader.info().utf8_text[0].get_text().unwrap().contains("L’arête 2, rouge, va de A à B."));
    let mut dots = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut dots).unwrap();
    let top = |colour: [u8; 3]| dots.chunks(4).position(|dot| dot[..3] == colour).unwrap();
    assert!(top([0x0b, 0x7d, 0x4b]) < top([0xd8, 0x35, 0x1e]) && top([0xd8, 0x35, 0x1e]) < top([0x14, 0x4f, 0xb8]));
}

#[test]
fn edges_are_numbered_only_on_request() {
    let numbers = |args: &[&str]| run(args).clean().matches("</text>").count();
    assert_eq!([numbers(&["draw", "g3 + b2"]), numbers(&["draw", "g3 + b2", "--numbers"])], [0, 5]);
    assert!(run(&["draw", "0"]).clean().contains("Bare ground"));
}

#[test]
fn what_cannot_be_drawn_gets_a_message() {
    for (position, message) in [("g1000000000", "too large to draw"), ("1/2", "misplaced-value"), ("g (", "unbalanced")]
    {
        let refused = run(&["draw", position]);
        assert_eq!((refused.code, refused.stdout.as_str()), (2, ""));
        assert!(refused.stderr.contains(message), "{}", refused.stderr);
    }
}

#[test]
fn the_input_is_never_written_over() {
    let source = "puzzle a {\n position: g\n nim: 1\n}";
    let sandbox = Sandbox::new().with("a.hb", source);
    for args in [["draw", "a.hb#a", "--format=svg"], ["sheet", "a.hb", "--format=html"]] {
        let refused = sandbox.run(&[&args[..], &["-o", "./a.hb"]].concat());
        assert!(refused.code == 2 && refused.stderr.contains("is the input"), "{}", refused.stderr);
    }
    assert_eq!(std::fs::read_to_string(sandbox.path("a.hb")).unwrap(), source);
}

#[test]
fn the_dog_in_the_manual_is_the_one_that_we_draw() {
    let dog = format!("{}#dog", project("puzzles/03-fusion.hb").display());
    let kept = std::fs::read_to_string(project("docs/images/dog.svg")).unwrap();
    assert_eq!(run(&["draw", &dog, "--numbers"]).clean(), kept.replace("\r\n", "\n"));
}
