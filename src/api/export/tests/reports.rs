//! Writes what a made-up class answered in the shape of each site's report, with the damage that the site does to text.

use super::packages::SiteQuestion;
use crate::import::NamedBytes;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Report {
    Moodle,
    MoodleHtml,
    CanvasClassic,
    CanvasNew,
}

/// For each place in the quiz, which question the student drew and what they answered.
pub type Attempt = Vec<(usize, String)>;

/// The questions come in reverse order, and after one that is not ours.
pub fn download(report: Report, slots: &[Vec<SiteQuestion>], attempts: &[Attempt]) -> NamedBytes {
    let other = SiteQuestion { html: "How long did this take?".into(), ..slots[0][0].clone() };
    let slots: Vec<Vec<SiteQuestion>> = [vec![other]].into_iter().chain(slots.iter().rev().cloned()).collect();
    let mut rows = vec![header(report, &slots)];
    for (number, attempt) in attempts.iter().enumerate() {
        let mut row = cells(&match report {
            Report::Moodle | Report::MoodleHtml => format!(
                "{number},Sample,s{number}@example.edu,Finished,2 March 2026  9:00 AM,2 March 2026  9:10 AM,10 mins,Not yet graded"
            ),
            Report::CanvasClassic => format!("Sample {number},90{number},s{number},A,7,SA,2026-03-02 14:00:00 UTC,1"),
            Report::CanvasNew => {
                format!("Sample {number},90{number},s{number},7,A,SA,2026-03-02 14:00:00 UTC,00:20:00,1")
            }
        });
        for (slot, (drawn, answer)) in
            slots.iter().zip([&(0, "an hour".into())].into_iter().chain(attempt.iter().rev()))
        {
            for (index, question) in slot.iter().enumerate() {
                let paragraphs = answer.lines().map(|line| format!("<p>{}</p>", quick_xml::escape::escape(line)));
                row.extend(match (report, index == *drawn) {
                    (Report::Moodle | Report::MoodleHtml, false) => vec![],
                    (Report::Moodle | Report::MoodleHtml, true) if answer.is_empty() => {
                        vec![moodle_text(question), "-".into()]
                    }
                    (Report::Moodle, true) => vec![moodle_text(question), as_moodle_exports(answer)],
                    (Report::MoodleHtml, true) => vec![moodle_text(question), answer.clone()],
                    (Report::CanvasClassic, false) => cells(","),
                    (Report::CanvasClassic, true) => vec![answer.clone(), "0.0".into()],
                    (Report::CanvasNew, false) => cells(",,,,"),
                    (Report::CanvasNew, true) => {
                        [cells("1,essay"), vec![paragraphs.collect()], cells("0.0,Graded")].concat()
                    }
                });
            }
        }
        rows.push(row);
    }
    if report == Report::MoodleHtml {
        let cell = |text: &String| format!("<td>{}</td>", quick_xml::escape::escape(text));
        let rows: String =
            rows.iter().map(|row| format!("<tr>{}</tr>", row.iter().map(cell).collect::<String>())).collect();
        return NamedBytes {
            name: "report.html".into(),
            bytes: format!("<html><body><table>{rows}</table></body></html>").into(),
        };
    }
    let mut writer = csv::Writer::from_writer(Vec::new());
    rows.iter().for_each(|row| writer.write_record(row).unwrap());
    NamedBytes { name: "report.csv".into(), bytes: writer.into_inner().unwrap() }
}

fn cells(text: &str) -> Vec<String> {
    text.split(',').map(String::from).collect()
}

fn header(report: Report, slots: &[Vec<SiteQuestion>]) -> Vec<String> {
    let questions = (5100..).zip(slots.iter().flatten());
    let (start, rest): (&str, Vec<Vec<String>>) = match report {
        Report::Moodle | Report::MoodleHtml => (
            "Last name,First name,Email address,Status,Started,Completed,Duration,Grade/10.00",
            (1..=slots.len()).map(|number| cells(&format!("Question {number},Response {number}"))).collect(),
        ),
        Report::CanvasClassic => (
            "name,id,sis_id,section,section_id,section_sis_id,submitted,attempt",
            questions
                .map(|(id, it)| vec![format!("{id}: {}", without_tags(&it.html)), format!("{:.1}", it.points)])
                .collect(),
        ),
        Report::CanvasNew => (
            "Name,ID,SISID,SectionIDs,SectionNames,SectionSISIDs,Submitted,ElapsedTime,Attempt",
            questions
                .map(|(_, it)| {
                    [cells("ItemID,ItemType"), vec![without_tags(&it.html)], cells("EarnedPoints,Status")].concat()
                })
                .collect(),
        ),
    };
    [cells(start), rest.concat()].concat()
}

/// Paragraphs run together, which is the worst that a site can do to them.
pub fn without_tags(html: &str) -> String {
    let text: String = html.replace('\n', "").split('<').map(|piece| piece.rsplit('>').next().unwrap()).collect();
    text.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&")
}

/// A picture becomes its alternative text in brackets. Moodle puts only bold text in capitals, and here all of it is.
fn moodle_text(question: &SiteQuestion) -> String {
    let html = question.html.replace("\" alt=\"", ">[").replace("\" width=", "]<");
    as_moodle_exports(&without_tags(&html).to_uppercase())
}

/// Deletes from each `<` that no space follows to the next `>`, and turns each line break into three spaces.
fn as_moodle_exports(text: &str) -> String {
    let (mut kept, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once('<') {
        kept += before;
        rest = match after.starts_with(char::is_whitespace) {
            true => {
                kept.push('<');
                after
            }
            false => after.split_once('>').map_or("", |(_, rest)| rest),
        };
    }
    (kept + rest).replace('\n', "   ")
}
