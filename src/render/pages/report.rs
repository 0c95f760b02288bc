//! The class report: bar charts of the scores, of the success on each question, and of the commonest wrong answers.
//!
//! Each chart is an HTML table, so it can be read without seeing the bars.

use super::prose::Prose;
use super::wording::decimal;
use crate::grade::{Attendance, Class, Statistics};
use crate::i18n::{Language, message};
use crate::render::template::markup;
use crate::support::text::clip;
use askama::Template;

/// The most bins that the range of scores is divided into. The top score may get one more bin to itself.
const MAX_BINS: f64 = 12.0;

/// The data for `report.html`.
#[derive(Template)]
#[template(path = "report.html", config = "src/render/askama.toml")]
struct ReportPage {
    title: String,
    language: Language,
    summary: Vec<String>,
    scores: Vec<ChartBar>,
    success: Vec<ChartBar>,
    /// A chart for each question that had wrong answers, under the question's id.
    wrong_answers: Vec<(Prose, Vec<ChartBar>)>,
}

/// One row of a bar chart.
struct ChartBar {
    label: BarLabel,
    /// The length of the bar, from 0 to 1.
    share: f64,
    /// The count or percentage that is printed beside the bar.
    amount: String,
}

/// The text at the start of a chart's row.
enum BarLabel {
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
        scores: score_histogram(class, language),
        success: success_chart(class, statistics, language),
        wrong_answers: wrong_answer_charts(class, statistics),
    };
    markup(page).0
}

/// The opening sentences: how many students handed in work, their averages, and what is missing or awaits review.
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

/// A histogram of the students' totals, highest first. The width of a bin is 1, 2 or 5 times a power of ten.
fn score_histogram(class: &Class, language: Language) -> Vec<ChartBar> {
    let present = class.students().filter(|student| student.attendance != Attendance::Absent);
    let totals: Vec<f64> = present.filter_map(|student| Some(student.points?.to_f64())).collect();
    let top = totals.iter().copied().fold(class.max.to_f64(), f64::max);
    let mut round_widths = (0..).flat_map(|power| [1.0, 2.0, 5.0].map(|width| width * 10f64.powi(power)));
    let width = round_widths.find(|width| top / width <= MAX_BINS).unwrap_or(top);
    let mut counts = vec![0; (top / width) as usize + 1];
    totals.iter().for_each(|total| counts[(total / width) as usize] += 1);
    let tallest = counts.iter().copied().fold(1, usize::max);
    let one_score_per_bin = width == 1.0 && totals.iter().all(|total| total.fract() == 0.0);
    let bars = counts.iter().enumerate().rev().map(|(bin, &count)| {
        let (from, to) = (bin as f64 * width, (bin + 1) as f64 * width);
        let label = if one_score_per_bin || from == top {
            from.to_string()
        } else {
            message!(language, "report-band", from, to)
        };
        ChartBar {
            label: BarLabel::Prose(Prose::with_backticks(&label)),
            share: count as f64 / tallest as f64,
            amount: count.to_string(),
        }
    });
    bars.collect()
}

/// A bar for each question, which shows the share of students who answered correctly.
fn success_chart(class: &Class, statistics: &Statistics, language: Language) -> Vec<ChartBar> {
    let bars = class.questions.iter().zip(&statistics.questions).map(|(question, stats)| ChartBar {
        label: BarLabel::Prose(Prose::code(&question.id)),
        share: stats.success,
        amount: message!(language, "report-percent", percent = (100.0 * stats.success).round()),
    });
    bars.collect()
}

/// The id of each question that had wrong answers, with a bar for each of the commonest.
fn wrong_answer_charts(class: &Class, statistics: &Statistics) -> Vec<(Prose, Vec<ChartBar>)> {
    let questions =
        class.questions.iter().zip(&statistics.questions).filter(|(_, stats)| !stats.wrong_answers.is_empty());
    let charts = questions.map(|(question, stats)| {
        let bars = stats.wrong_answers.iter().map(|&(mark, count)| ChartBar {
            label: BarLabel::WrongAnswer {
                answer: clip(&mark.answer, 120).into(),
                feedback: Prose::with_backticks(&mark.feedback),
            },
            share: count as f64 / statistics.students as f64,
            amount: count.to_string(),
        });
        (Prose::code(&question.id), bars.collect())
    });
    charts.collect()
}
