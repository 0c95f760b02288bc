//! The fragments of HTML that several pages share.

use super::figure::{FigureContent, LegendEntry, PageFigure};
use super::solution::{Panel, PanelText};
use crate::render::template::{Markup, markup};
use askama::Template;

/// Renders a row of figures. If the row is too wide, its pictures shrink in proportion.
pub fn figures(figures: &[PageFigure]) -> Markup {
    #[derive(Template)]
    #[template(path = "figures.html", config = "src/render/askama.toml")]
    struct FiguresHtml<'a> {
        figures: &'a [PageFigure],
    }
    markup(FiguresHtml { figures })
}

/// Renders the legend, which shows the line style of each colour and says who may cut it.
pub fn legend(entries: &[LegendEntry]) -> Markup {
    #[derive(Template)]
    #[template(path = "legend.html", config = "src/render/askama.toml")]
    struct LegendHtml<'a> {
        entries: &'a [LegendEntry],
    }
    markup(LegendHtml { entries })
}

/// Renders the steps of a worked solution.
pub fn panels(panels: &[Panel]) -> Markup {
    #[derive(Template)]
    #[template(path = "panels.html", config = "src/render/askama.toml")]
    struct PanelsHtml<'a> {
        panels: &'a [Panel],
    }
    markup(PanelsHtml { panels })
}
