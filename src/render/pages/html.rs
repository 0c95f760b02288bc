//! The fragments of HTML that several pages share.

use super::figure::{Content, LegendEntry, PageFigure};
use super::strip::Panel;
use crate::render::template::{Markup, markup};
use askama::Template;

/// A panel whose pictures are wider than this, in pixels, takes a whole row.
const HALF_ROW: f64 = 520.0;

/// A row of figures. If it is too wide, its pictures shrink in proportion.
pub fn figures(figures: &[PageFigure]) -> Markup {
    #[derive(Template)]
    #[template(path = "figures.html", config = "src/render/askama.toml")]
    struct Figures<'a> {
        figures: &'a [PageFigure],
    }
    markup(Figures { figures })
}

/// Says which line is which colour, and who may cut it.
pub fn legend(entries: &[LegendEntry]) -> Markup {
    #[derive(Template)]
    #[template(path = "legend.html", config = "src/render/askama.toml")]
    struct Legend<'a> {
        entries: &'a [LegendEntry],
    }
    markup(Legend { entries })
}

/// The steps of a worked solution.
pub fn panels(panels: &[Panel]) -> Markup {
    #[derive(Template)]
    #[template(path = "panels.html", config = "src/render/askama.toml")]
    struct Panels<'a> {
        panels: &'a [Panel],
    }
    markup(Panels { panels })
}
