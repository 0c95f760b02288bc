//! A worksheet as a LaTeX document, for pdfLaTeX.

use super::{Item, Room, Sheet, Task};
use crate::i18n::message;
use crate::render::pages::figure::{Content, PageFigure};
use crate::render::pages::strip::Panel;
use crate::render::pages::{escape, legend};
use crate::render::picture::{NATURAL_SCALE, Picture};

/// In points.
const TEXT_WIDTH: f64 = 490.0;
/// In points: the most that fits on a page below a heading and a prompt.
const PICTURE_HEIGHT: f64 = 600.0;
/// Points to a pixel at which edge numbers are still easy to read.
const LEGIBLE_SCALE: f64 = 0.52;
/// Pictures wider than this, in pixels, stand above their text and not beside it.
const NARROW: f64 = 330.0;
/// The least room for a caption, in pixels.
const CAPTION: f64 = 130.0;
/// A column cannot run on to the next page, so only this much LaTeX goes into one.
const COLUMN_BYTES: usize = 1500;
const COLUMN_QUESTIONS: usize = 4;

impl Sheet {
    /// One document, in which each of the sheets begins a page. There is at least one.
    pub fn latex(sheets: &[Self]) -> String {
        let mut latex = include_str!("preamble.tex").to_owned();
        latex += &match sheets[0].language.text("latex-babel").as_str() {
            "none" => "\\begin{document}\n".into(),
            name => format!("\\usepackage[{name}]{{babel}}\n\\begin{{document}}\n\\shorthandoff{{;:!?}}\n"),
        };
        latex += &sheets.iter().map(Self::pages).collect::<Vec<_>>().join("\\clearpage\\setcounter{page}{1}\n");
        latex + "\\end{document}\n"
    }

    fn pages(&self) -> String {
        let mut latex = format!("\\raggedright\n{{\\LARGE\\bfseries {}\\par}}\\medskip\n", escape::latex(&self.title));
        if let Some(student) = &self.student {
            latex += &format!("{{\\large {}\\par}}\\medskip\n", escape::latex(student));
        } else if !self.is_key {
            latex += &format!(
                "\\bigskip {} \\hrulefill\\null\\par\\medskip\n",
                escape::latex(&message!(self.language, "sheet-name"))
            );
        }
        latex += &format!("{}\\par\n", escape::latex(&self.summary));
        for &colour in &self.colours {
            let sample = Picture::sample(colour, self.language).tikz(TEXT_WIDTH, TEXT_WIDTH);
            latex += &format!(
                "\\mbox{{{sample}\\small {}}}\\quad\n",
                escape::latex(&legend::meaning(colour, self.language))
            );
        }
        latex.extend(self.tasks.iter().map(task));
        if !self.typing.is_empty() {
            let lines: String = self.typing.iter().map(|line| line.latex() + "\\par\n").collect();
            latex += &format!("\n\\puzzle{{{}}}\n{{\\small\n{lines}}}\n", self.typing_heading());
        }
        latex
    }
}

fn task(task: &Task) -> String {
    let mut latex = format!("\n\\puzzle{{{}}}\n", escape::latex(&task.heading));
    latex.extend(task.prompt.iter().map(|prompt| prompt.latex() + "\\par\\nopagebreak\n"));
    let items: String = task.items.iter().map(item).collect();
    let width: f64 = task.figures.iter().map(|figure| figure.width() + 20.0).sum();
    let tallest = task.figures.iter().map(PageFigure::height).fold(0.0, f64::max);
    let height = |usual: f64| (tallest * LEGIBLE_SCALE).clamp(usual, PICTURE_HEIGHT);
    if task.figures.is_empty() {
        latex += &items;
    } else if width <= NARROW && items.len() <= COLUMN_BYTES && task.items.len() <= COLUMN_QUESTIONS {
        let pictures = figures(&task.figures, 0.44 * TEXT_WIDTH, height(260.0));
        latex += &format!(
            "\\begin{{column}}{{.45}}\n{pictures}\\end{{column}}\\hfill\n\\begin{{column}}{{.53}}\n{items}\\end{{column}}\\par\n"
        );
    } else {
        latex += &format!("{}\\nopagebreak\n{items}", figures(&task.figures, TEXT_WIDTH, height(420.0)));
    }
    if !task.solution.is_empty() {
        latex += "\\par\\medskip\\textbf{Solution}\\par\\nopagebreak\n";
        latex.extend(task.solution.iter().map(panel));
    }
    latex
}

fn item(item: &Item) -> String {
    let room = match &item.room {
        Room::Lines(count) => "\\answerline".repeat(*count),
        Room::Canvas => "\\canvas".into(),
        Room::Answered(answer, model) => {
            format!(
                "\\par\\nopagebreak{{\\color{{blue!55!black}}{}\\par}}\n{}",
                answer.latex(),
                figures(model, 240.0, 200.0)
            )
        }
    };
    format!(
        "\\question{{{}}}{{{}}}\n{}\n{room}\n",
        escape::latex(&item.id),
        escape::latex(&item.points),
        item.wording.latex()
    )
}

/// Side by side, within a box whose sides are in points.
fn figures(figures: &[PageFigure], width: f64, height: f64) -> String {
    let wanted =
        |figure: &PageFigure| if figure.caption.is_some() { figure.width().max(CAPTION) } else { figure.width() };
    let room = width - 12.0 * figures.len() as f64;
    let scale = NATURAL_SCALE.min(room / figures.iter().map(wanted).sum::<f64>());
    let cell = |figure: &PageFigure| {
        let width = scale * wanted(figure);
        let body = match &figure.content {
            Content::Picture(picture) => picture.tikz(width, height),
            Content::Words(words) => words.latex(),
            Content::Sign(sign) => return format!("\\raisebox{{16pt}}{{{}}}", escape::latex(&sign.to_string())),
        };
        let caption = figure.caption.as_ref().map(|caption| format!("\\par\\note{{{}}}", escape::latex(caption)));
        format!(
            "\\begin{{minipage}}[b]{{{:.0}pt}}\\centering\n{body}{}\\end{{minipage}}",
            width.ceil(),
            caption.unwrap_or_default()
        )
    };
    match figures {
        [] => String::new(),
        _ => format!("{{\\centering\n{}\\par}}\n", figures.iter().map(cell).collect::<Vec<_>>().join("\\quad\n")),
    }
}

fn panel(panel: &Panel) -> String {
    let mut text = format!("\\textbf{{{}.}} {}\\par\n", escape::latex(&panel.heading), panel.text.latex());
    text.extend(
        panel
            .columns
            .iter()
            .map(|line| format!("\\texttt{{\\mbox{{}}{}}}\\par\n", line.replace(' ', "~").replace('-', "-{}"))),
    );
    let pictures = figures(&panel.figures, 0.44 * TEXT_WIDTH, 130.0);
    if pictures.is_empty() || text.len() > COLUMN_BYTES {
        return format!("{{\\small {pictures}{text}}}\\medskip\n");
    }
    format!(
        "\\begin{{column}}{{.45}}\n{pictures}\\end{{column}}\\hfill\n\\begin{{column}}{{.53}}\\small\n{text}\\end{{column}}\\par\\medskip\n"
    )
}
