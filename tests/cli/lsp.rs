//! Tests the language server over its standard input and output. `.ci/editor` tests it with a real editor.

use crate::sandbox::Sandbox;
use lsp_server::{Message, Notification, Request};
use serde_json::{Value, json};
use std::io::BufReader;
use std::process::{Child, ChildStdout};

const URI: &str = "file:///set.hb";

struct Editor {
    server: Child,
    replies: BufReader<ChildStdout>,
    version: i32,
}

impl Editor {
    fn open(text: &str) -> Self {
        let mut server = Sandbox::new().command(&["lsp"]).current_dir(std::env::temp_dir()).spawn().unwrap();
        let mut editor = Self { replies: BufReader::new(server.stdout.take().unwrap()), server, version: 1 };
        assert_eq!(editor.ask("initialize", json!({"capabilities": {}}))["capabilities"]["hoverProvider"], true);
        editor.tell("initialized", json!({}));
        editor.tell("textDocument/didOpen", json!({"textDocument": {"uri": URI, "version": 1, "text": text}}));
        editor
    }

    fn tell(&mut self, method: &str, params: Value) {
        Message::from(Notification::new(method.into(), params)).write(self.server.stdin.as_mut().unwrap()).unwrap();
    }

    fn next(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        let messages = std::iter::from_fn(|| Message::read(&mut self.replies).unwrap());
        messages.map(|message| serde_json::to_value(message).unwrap()).find(wanted).unwrap()
    }

    fn ask(&mut self, method: &str, params: Value) -> Value {
        self.response(method, params)["result"].take()
    }

    fn response(&mut self, method: &str, params: Value) -> Value {
        Message::from(Request::new(1.into(), method.into(), params))
            .write(self.server.stdin.as_mut().unwrap())
            .unwrap();
        self.next(|message| message["id"] == 1)
    }

    fn ask_at(&mut self, method: &str, line: u32, character: u32) -> Value {
        let position = json!({"line": line, "character": character});
        let params =
            json!({"textDocument": {"uri": URI}, "position": position, "range": {"start": position, "end": position}});
        self.ask(&format!("textDocument/{method}"), params)
    }

    fn retype(&mut self, text: &str) {
        self.version += 1;
        self.tell(
            "textDocument/didChange",
            json!({"textDocument": {"uri": URI, "version": self.version}, "contentChanges": [{"text": text}]}),
        );
    }

    fn diagnostics(&mut self) -> Value {
        let version = self.version;
        self.next(|message| message["params"]["version"] == version)["params"]["diagnostics"].take()
    }

    fn quit(mut self) {
        self.ask("shutdown", Value::Null);
        self.exit();
    }

    fn exit(mut self) {
        self.tell("exit", Value::Null);
        let output = self.server.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
    }
}

const SET: &str = "let $top = (r, r)\r\npuzzle fork {\r\nposition: b @hip $top\r\nlayout: @hip (0, 1)\r\n\
    value(prompt = \"é🌳\"): 1\r\nsteps: b $top = b r2 + 1 = 1/4\r\n}";

#[test]
fn places_are_counted_in_utf16() {
    let mut editor = Editor::open(SET);
    let range = json!({"start": {"line": 4, "character": 23}, "end": {"line": 4, "character": 24}});
    let found = editor.diagnostics();
    assert_eq!((&found[0]["code"], &found[0]["range"]), (&json!("wrong-answer"), &range));
    assert_eq!(
        editor.ask_at("codeAction", 4, 0)[0]["edit"]["changes"][URI],
        json!([{"range": range, "newText": "1/4"}])
    );
    editor.quit();
}

#[test]
fn hover_definition_and_outline() {
    let mut editor = Editor::open(SET);
    for (line, character, value) in
        [(2, 10, "`1/4`"), (2, 19, "`-2`"), (5, 17, "`5/4`"), (1, 8, "`1/4`"), (4, 2, "`1/4`")]
    {
        let hover = editor.ask_at("hover", line, character);
        assert!(hover["contents"]["value"].as_str().unwrap().contains(value), "{line}:{character}: {hover}");
    }
    assert_eq!(editor.ask_at("hover", 99, 99), Value::Null);
    assert_eq!(editor.ask_at("definition", 2, 19)["range"]["start"], json!({"line": 0, "character": 4}));
    assert_eq!(editor.ask_at("definition", 3, 10)["range"]["start"], json!({"line": 2, "character": 12}));
    let outline = editor.ask_at("documentSymbol", 0, 0);
    assert_eq!(
        [&outline[0]["name"], &outline[1]["name"], &outline[1]["children"][3]["name"]],
        ["$top", "fork", "steps"]
    );
    assert!(
        editor.ask_at("formatting", 0, 0)[0]["newText"].as_str().unwrap().contains("\r\n  position: b @hip $top\r\n")
    );
    editor.quit();
}

#[test]
fn completion_depends_on_the_place() {
    let mut editor = Editor::open("");
    let cases = [
        ("  left-", "left-move"),
        ("build(points = 2, m", "max-edges"),
        ("build(shape = ", "stalk"),
        ("versus: g $t", "$top"),
        ("layout: @", "@hip"),
    ];
    for (typed, offered) in cases {
        editor.retype(&format!("let $top = g\npuzzle a {{\nposition: g @hip\n{typed}\n}}"));
        let items = editor.ask_at("completion", 3, 99);
        let labels: Vec<&str> = items.as_array().unwrap().iter().map(|item| item["label"].as_str().unwrap()).collect();
        assert!(labels.contains(&offered) && !labels.contains(&"language"), "{typed}: {labels:?}");
    }
    editor.quit();
}

#[test]
fn hover_follows_the_rules_and_the_question() {
    let cases = [
        ("rules: childish\nposition: br\nvalue: 0", "Rules: childish\n\nValue: `0`"),
        ("rules: misere\nposition: g\noutcome: P", "Rules: misere\n\nOutcome: P"),
        ("\nposition: brrb\nvalue(after = 3): 1/2", "After edge 3 is cut:\n\nValue: `1/2`"),
        ("\ngame: {3|1}\nmean: 2", "mean: `2`"),
        ("\nposition: b... r\noutcome: L", "Value: `w - 1`"),
    ];
    for (fields, shown) in cases {
        let mut editor = Editor::open(&format!("puzzle a {{\n{fields}\n}}"));
        let hover = editor.ask_at("hover", 3, 1);
        assert!(hover["contents"]["value"].as_str().unwrap().contains(shown), "{hover}");
        editor.quit();
    }
}

#[test]
fn a_hard_position_does_not_hold_up_the_next_version() {
    let tangle: String =
        (1..70).map(|n| format!("; @{} {} @{}", n / 2, ["g", "b", "r"][n % 3], (n * 7 + 3) % (n / 2 + 2))).collect();
    let mut editor = Editor::open(&format!("puzzle a {{\nposition: g @0 g @1 g ground{tangle}\nvalue: 0\nnim: (\n}}"));
    assert!(editor.diagnostics().to_string().contains("unbalanced-bracket"));
    editor.retype("puzzle a {\nposition: g\nvalue: *\n}");
    assert_eq!(editor.diagnostics(), json!([]));
    editor.quit();
}

#[test]
fn a_request_after_shutdown_is_invalid_and_the_server_still_exits_cleanly() {
    let mut editor = Editor::open(SET);
    editor.ask("shutdown", Value::Null);
    editor.retype("puzzle");
    for method in ["textDocument/documentSymbol", "shutdown"] {
        assert_eq!(editor.response(method, json!({"textDocument": {"uri": URI}}))["error"]["code"], -32600);
    }
    editor.exit();
}

#[test]
fn a_bad_request_gets_an_error_and_the_server_goes_on() {
    let mut editor = Editor::open(SET);
    assert_eq!(editor.response("textDocument/rename", json!({}))["error"]["code"], -32601);
    assert_eq!(editor.response("textDocument/hover", json!({"position": "here"}))["error"]["code"], -32602);
    editor.tell("textDocument/didChange", json!({"textDocument": 3}));
    assert_eq!(editor.ask_at("documentSymbol", 0, 0)[1]["name"], "fork");
    editor.quit();
}
