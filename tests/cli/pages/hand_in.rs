//! `export page`, with a small stand-in for the built page. `web/tests` drives the real one.

use crate::sandbox::Sandbox;
use serde_json::Value;

const BEFORE: &str = r#"<html><script id="content" type="application/json" data-format="1">"#;
const AFTER: &str = "</script></html>";
const SET: &str = r#"title: "Week </script> 1"
puzzle stalk {
  hint: "Count in halves."
  position: brrbrb
  value: 11/32
  steps: brrbrb = 1 - 1/2 - 1/4 + 1/8 - 1/16 + 1/32 = 11/32
}
puzzle heaps {
  position: g3 + g5
  move: 7
}
"#;

fn sandbox() -> Sandbox {
    Sandbox::new().with("week.hb", SET).with("web/dist/hackenbush.html", format!("{BEFORE}{{}}{AFTER}"))
}

fn content(page: &str) -> Value {
    let json = page.strip_prefix(BEFORE).unwrap().strip_suffix(AFTER).unwrap();
    assert!(!json.contains('<'));
    serde_json::from_str::<Value>(json).unwrap()["hand_in"].take()
}

#[test]
fn a_page_holds_the_questions_and_no_answer() {
    let sandbox = sandbox();
    assert!(sandbox.words("export page week.hb").clean().starts_with("Wrote `week.html`."));
    let page = sandbox.read("week.html");
    let sheet = &content(&page)["sheet"];
    assert_eq!(sheet["title"], "Week </script> 1");
    assert_eq!(sheet["puzzles"][1]["questions"][0]["id"], "heaps.move");
    assert!(page.contains("Count in halves") && !page.contains("11/32"));
    assert!(!sandbox.words("export page week.hb --no-hints -o -").clean().contains("Count in halves"));
    // The page is the same however the answers are written, so it cannot hold them in any form.
    let rewritten = sandbox.with("week.hb", SET.replace("11/32", "0.34375").replace("move: 7", "move: edge 7"));
    assert_eq!(rewritten.words("export page week.hb -o -").clean(), page);
}

#[test]
fn saved_work_outlives_a_mended_hint_but_not_a_new_drawing() {
    let key = |set: String| {
        let page = sandbox().with("week.hb", set).words("export page week.hb -o -").clean();
        content(&page)["storage_key"].take()
    };
    assert_eq!(key(SET.replace("in halves", "carefully")), key(SET.into()));
    assert_ne!(key(SET.replace("g3 + g5", "g3 + g6")), key(SET.into()));
}

#[test]
fn each_variant_gets_a_page_that_names_its_student() {
    let sandbox = sandbox().with("class.csv", "student\ns1\ns2\n");
    assert_eq!(sandbox.words("generate --like week.hb --roster class.csv --out variants").code, 0);
    assert!(sandbox.words("export page variants --out pages").clean().starts_with("Wrote 2 pages"));
    let files = sandbox.files();
    let pages = files.keys().filter(|name| name.starts_with("pages")).map(|name| content(&sandbox.read(name)));
    let [first, second] = &pages.collect::<Vec<_>>()[..] else { panic!("{:?}", files.keys()) };
    assert_eq!([&first["signature"], &second["signature"]], ["s1", "s2"]);
    assert_ne!(first["sheet"], second["sheet"]);
    assert_ne!(first["storage_key"], second["storage_key"]);
    assert!(sandbox.words("export page variants").stderr.contains("write `--out DIR`"));
}

#[test]
fn a_refusal_says_what_to_type_and_writes_nothing() {
    let refuses = |sandbox: Sandbox, words: &str, code: i32, text: &str| {
        let (before, run) = (sandbox.files(), sandbox.words(words));
        assert!(run.code == code && run.stderr.contains(text), "{}", run.transcript());
        assert_eq!(sandbox.files(), before);
    };
    refuses(Sandbox::new().with("week.hb", SET), "export page week.hb", 2, "`--page FILE`");
    refuses(sandbox(), "export page week.hb --page week.hb", 2, "is not the web page of this release");
    refuses(sandbox(), "export page week.hb --out pages", 2, "write `-o FILE`");
    refuses(sandbox(), "export page week.hb --reveal", 2, "another kind of export");
    refuses(sandbox(), "export page week.hb -o web/dist/hackenbush.html", 2, "hackenbush.html");
    refuses(sandbox().with("week.hb", SET.replace("move: 7", "move: 6")), "export page week.hb", 1, "heaps");
}
