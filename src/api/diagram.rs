//! Goes both ways between the notation of a position and a diagram that can be drawn on.

use super::position::{Accept, PositionInput, Subject};
use super::response::{Response, Stop};
use super::settings::Settings;
use crate::diagnostics::{Code, Diagnostic, Source};
use crate::position::Play;
use crate::render::picture::Diagram;
use crate::support::limits;
use serde::Serialize;

/// What a diagram is as a position.
#[derive(Serialize)]
pub struct DiagramReading {
    /// The edges that have a path to the ground, in the notation.
    pub notation: String,
    /// The numbers of the other edges.
    pub floating: Vec<u64>,
    pub edge_names: Vec<String>,
}

/// Lays out a finite position.
pub fn lay_out(position: Source, settings: &Settings) -> Response<Diagram> {
    Response::collect(|log| {
        let subject = Subject::read(PositionInput::Expression(position), Accept::FiniteDrawings, settings)?;
        log.report(Some(&subject.source), subject.diagnostics);
        Diagram::of(&subject.expression.graph, &[], false).map_err(Stop::from)
    })
}

/// Writes a diagram in the notation.
pub fn read_diagram(diagram: &Diagram, settings: &Settings) -> Response<DiagramReading> {
    Response::collect(|_| {
        let play = Play::new(&diagram.graph()?);
        let notation = play.graph().notation().ok_or_else(|| {
            let message =
                format!("this drawing has more than {} paths, which is too many to write", limits::TRACE_RUNS);
            Diagnostic::new(Code::Limit, message, "erase some edges")
        })?;
        let standing = play.standing();
        Ok(DiagramReading {
            notation,
            floating: (1..=diagram.edges.len() as u64).filter(|&edge| !standing.contains(edge)).collect(),
            edge_names: diagram.edge_names(settings.language.unwrap_or_default())?,
        })
    })
}
