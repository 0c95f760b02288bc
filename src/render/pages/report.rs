//! The class report: charts of the scores, of each question, and of the commonest wrong answers.
//! Each chart is a table, so it reads as well without its bars.

use super::prose::Prose;
use super::wording::decimal;
use crate::grade::{Attendance, Class, Statistics};
use crate::i18n::{Language, message};
use crate::render::template::markup;
use crate::support::text::clip;
use askama::Template;

/// The most bars in the chart of scores.
const BANDS: f64 = 12.0;

#[derive(Template)]
#[template(path = "report.html", config = "src/render/askama.toml")]
struct ReportPage {
    title: String,
    language: Language,
    summary: Vec<String>,
    scores: Vec<Bar>,
    success: Vec<Bar>,
    /// A chart for each question that had wrong answers, under the question's id.
    wrong_answers: Vec<(Prose, Vec<Bar>)>,
}

/// One row of a bar chart.
struct Bar {
    label: Label,
    /// The length of the bar, from 0 to 1.
    share: f64,
    amount: String,
}

enum Label {
    Prose(Prose),
    WrongAnswer { answer: String, feedback: Prose },
}

/// The class report, as a web page.
pub fn report(class: &Class, statistics: &Statistics, language: Language) -> String {
    let title = class.title.as_deref().unwrap_or("Hackenbush");
    let page = ReportPage {
        title: message!(language, "report-title", title),
        language,
        summary: summary(class, statistics, language),
        scores: scores(class, language),
        success: success(class, statistics, language),
        wrong_answers: wrong_answers(class, statistics),
    };
    markup(page).0
}

fn summary(class: &Class, statistics: &Statistics, language: Language) -> Vec<String> {
    let [mean, median] = [statistics.mean, statistics.median].map(|points| decimal(format!("{points:.2}"), language));
    let [lowest, highest, max] =
        [statistics.lowest, statistics.highest, class.max].map(|points| decimal(points, language));
    let (students, absent) = (statistics.students, class.students().len() - statistics.students);
    let pending: usize = class.students().map(|student| student.pending).sum();
    let lines = [
        Some(message!(language, "report-handed-in", students)),
        (students > 0).then(|| message!(language, "report-averages", max, mean, median, lowest, highest)),
        (absent > 0).then(|| message!(language, "report-absent", absent)),
        (pending > 0).then(|| message!(language, "report-pending", pending)),
    ];
    lines.into_iter().flatten().collect()
}

fn scores(class: &Class, language: Language) -> Vec<Bar> {
    let present = class.students().filter(|student| student.attendance != Attendance::Absent);
    let totals: Vec<f64> = present.filter_map(|student| Some(student.points?.to_f64())).collect();
    let top = totals.iter().copied().fold(class.max.to_f64(), f64::max);
    let mut round_widths = (0..).flat_map(|power| [1.0, 2.0, 5.0].map(|width| width * 10f64.powi(power)));
    let width = round_widths.find(|width| top / width <= BANDS).unwrap_or(top);
    let mut counts = vec![0; (top / width) as usize + 1];
    totals.iter().for_each(|total| counts[(total / width) as usize] += 1);
    let tallest = counts.iter().copied().fold(1, usize::max);
    let is_exact = width == 1.0 && totals.iter().all(|total| total.fract() == 0.0);
    let bars = counts.iter().enumerate().rev().map(|(band, &count)| {
        let (from, to) = (band as f64 * width, (band + 1) as f64 * width);
        let label =
            if is_exact || from == top { from.to_string() } else { message!(language, "report-band", from, to) };
        Bar {
            label: Label::Prose(Prose::ours(&label)),
            share: count as f64 / tallest as f64,
            amount: count.to_string(),
        }
    });
    bars.collect()
}

fn success(class: &Class, statistics: &Statistics, language: Language) -> Vec<Bar> {
    let bars = class.questions.iter().zip(&statistics.questions).map(|(question, figures)| Bar {
        label: Label::Prose(Prose::code(&question.id)),
        share: figures.success,
        amount: message!(language, "report-percent", percent = (100.0 * figures.success).round()),
    });
    bars.collect()
}

fn wrong_answers(class: &Class, statistics: &Statistics) -> Vec<(Prose, Vec<Bar>)> {
    let questions =
        class.questions.iter().zip(&statistics.questions).filter(|(_, figures)| !figures.wrong_answers.is_empty());
    let charts = questions.map(|(question, figures)| {
        let bars = figures.wrong_answers.iter().map(|&(mark, count)| Bar {
            label: Label::WrongAnswer { answer: clip(&mark.answer, 120).into(), feedback: Prose::ours(&mark.feedback) },
            share: count as f64 / statistics.students as f64,
            amount: count.to_string(),
        });
        (Prose::code(&question.id), bars.collect())
    });
    charts.collect()
}
