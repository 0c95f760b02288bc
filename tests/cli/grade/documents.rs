//! Tests of encodings, workbooks and word-processor files.

use super::{GradingSandbox, fixture, zip};

#[test]
fn an_encoding_other_than_utf8_is_named_and_can_be_overruled() {
    let russian = encoding_rs::WINDOWS_1251.encode("name,half,star\nАнна Образцова,1/2,N\nБорис Примеров,1,N\n").0;
    let sandbox = GradingSandbox::small().with("a", &russian).with("r", "Анна Образцова\nБорис Примеров\n");
    assert_eq!(sandbox.results("a"), "Анна Образцова 2, Борис Примеров 1");
    sandbox.grade("a").says("Read as windows-1251: a.");
    assert_eq!(sandbox.results("a --encoding cp1251 --roster r"), "Анна Образцова 2, Борис Примеров 1");
    assert!(sandbox.results("a --encoding latin1").starts_with("Àííà"));
    sandbox.grade("a --encoding klingon").fails_with("windows-1252");
    assert!(!sandbox.with("a", "name,half,star\nZoé,½,N\n").grade("a").stderr.contains("Read as"));
}

#[test]
fn short_western_files_are_read_as_windows_1252() {
    let names =
        ["ada", "Zoé", "Søren", "Weiß", "Peña", "João", "Þór", "Åsa Öberg", "Ça", "François Éloïse", "Cœur", "Niccolò"];
    for name in names {
        let answers = ["½", "1/2", "¾", "±1", "1½", "–½", "“½”", "3·2²"];
        let tables = answers.map(|answer| format!("student,half,star\n{name},{answer},N\n"));
        for (table, answer) in tables.iter().zip(answers) {
            let sandbox = GradingSandbox::small().with("a", encoding_rs::WINDOWS_1252.encode(table).0);
            let student = sandbox.grade("a --format json").document()["students"][0].take();
            assert_eq!([&student["student"], &student["answers"][0]["answer"]], [name, answer]);
        }
    }
}

#[test]
fn merged_cells_padded_ids_and_hidden_sheets_are_read_alike_in_every_workbook() {
    for file in ["kept.xlsx", "kept.xls", "kept.ods"] {
        let sandbox = GradingSandbox::small().with("a", fixture(file));
        assert_eq!(sandbox.results("a"), "0429 2, 0007 1", "{file}");
        sandbox.grade("a").says("sheet `Old` was skipped: it is hidden");
    }
}

#[test]
fn a_password_gets_a_plain_message() {
    let manifest = "<manifest:manifest><manifest:encryption-data/></manifest:manifest>";
    let locked = zip(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", manifest),
        ("content.xml", "\x01\x02"),
    ]);
    GradingSandbox::small().with("a", locked).grade("a").fails_with("with a password");
}

#[test]
fn a_table_saved_as_a_web_page_is_read() {
    let page = "<html><style>a<b{}</style><table><tr><th>student<th>question<th>answer\
        <tr><td rowspan=2>ada<td>half<td>1/2<sup>1</sup><tr><td>star<td><b>N</b><s>P</s></table>";
    assert_eq!(GradingSandbox::small().with("a", page).results("a"), "ada 2");
}

#[test]
fn word_and_open_document_files_are_answer_files() {
    for file in ["handed-in.docx", "handed-in.odt"] {
        let document = GradingSandbox::week3().with("ada.doc", fixture(file)).grade("ada.doc --format json").document();
        let answers = document["students"][0]["answers"]
            .as_array()
            .unwrap()
            .iter()
            .map(|answer| answer["answer"].as_str().unwrap());
        assert_eq!(answers.collect::<Vec<_>>(), ["1", "N", "9", "-1/2^2", "↑*", "brrb"], "{file}");
    }
}

#[test]
fn an_equation_is_read_and_a_picture_goes_to_review() {
    let verdicts = |content: &str| {
        let xml = format!(
            "<w:document><w:p><w:r><w:t>half.value: </w:t></w:r>{content}</w:p><w:p><w:r><w:t>star: N</w:t></w:r></w:p></w:document>"
        );
        GradingSandbox::small()
            .with("ada.docx", zip(&[("word/document.xml", &xml)]))
            .grade("ada.docx --format json")
            .verdicts()
    };
    let run = |text: &str| format!("<m:r><m:t>{text}</m:t></m:r>");
    assert_eq!(
        verdicts(&format!("<m:f><m:num>{}</m:num><m:den>{}</m:den></m:f>", run("1"), run("2"))),
        ["correct correct"]
    );
    let braces = "<m:dPr><m:begChr m:val=\"{\"/><m:endChr m:val=\"}\"/></m:dPr>";
    assert_eq!(
        verdicts(&format!("<m:d>{braces}<m:e>{}</m:e><m:e>{}</m:e></m:d>", run("0"), run("1"))),
        ["unsimplified correct"]
    );
    assert_eq!(verdicts(&format!("<w:del>{}</w:del>{}", run("3"), run("1/2"))), ["correct correct"]);
    assert_eq!(verdicts("<w:r><w:drawing/></w:r>"), ["review correct"]);
}

#[test]
fn a_document_is_read_as_it_looks_or_not_at_all() {
    let sandbox = |body: &str| {
        GradingSandbox::of("puzzle a {\nposition: g loop(b)\nvalue: ^*\n}\n")
            .with("ada.docx", zip(&[("word/document.xml", body)]))
    };
    let run = |format: &str, text: &str| format!("<w:r><w:rPr>{format}</w:rPr><w:t>{text}</w:t></w:r>");
    let unstruck = "<w:rPrChange><w:rPr><w:strike/></w:rPr></w:rPrChange>";
    let runs = [
        run("", "a.value: "),
        run("<w:vanish/>", "3"),
        run(unstruck, "↑"),
        run("<w:vertAlign w:val=\"superscript\"/>", "*"),
    ];
    assert_eq!(sandbox(&format!("<w:p>{}</w:p>", runs.concat())).results("ada.docx"), "ada 1");
    sandbox(&format!("<w:p>{}", runs.concat())).grade("ada.docx").fails_with("a document that cannot be read");
}
