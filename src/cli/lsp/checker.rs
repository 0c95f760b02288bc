//! Checks each version of a file in the background, in up to two passes. The quick pass takes milliseconds.
//! The thorough pass runs only if the quick one left an answer undecided. Each pass has its own thread.

use super::document::Document;
use super::outbox::Outbox;
use crate::api::editor;
use crate::diagnostics::{Code, Diagnostic};
use crate::support::BudgetLimits;
use lsp_types::PublishDiagnosticsParams;
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};

/// The quick pass gets the budget divided by this.
const QUICK_DIVISOR: u64 = 10_000;
/// The thorough pass gets the budget divided by this.
const THOROUGH_DIVISOR: u64 = 20;
/// The most diagnostics that are sent to the editor for one file.
const MAX_DIAGNOSTICS: usize = 1000;

/// The queue of one pass.
pub struct Checker(Sender<Arc<Document>>);

impl Checker {
    /// Starts both passes, and returns the queue of the first.
    pub fn start(budget: u64, outbox: &Outbox) -> Result<Self, Diagnostic> {
        let thorough = Self::start_pass(budget / THOROUGH_DIVISOR, None, outbox.clone())?;
        Self::start_pass(budget / QUICK_DIVISOR, Some(thorough), outbox.clone())
    }

    /// Asks this pass to check a document.
    pub fn queue(&self, document: Arc<Document>) {
        let _ = self.0.send(document);
    }

    /// Starts the thread of one pass, with a budget of `work`. A document that it cannot decide goes on to `next`.
    fn start_pass(work: u64, next: Option<Self>, outbox: Outbox) -> Result<Self, Diagnostic> {
        let (sender, queue) = channel::<Arc<Document>>();
        // With a pool of its own, one pass's parallel work never waits behind the other's.
        crate::cli::threads::pool(Some(1))?.spawn(move || {
            for document in queue.into_iter().filter(|document| !document.state().is_outdated) {
                let mut diagnostics = editor::diagnostics(&document.source.text, &BudgetLimits::of(work));
                let is_undecided = |diagnostic: &Diagnostic| diagnostic.code == Code::Undecided;
                match &next {
                    Some(next) if diagnostics.iter().any(is_undecided) => {
                        // The next pass may still decide these answers, so they are not reported yet.
                        diagnostics.retain(|diagnostic| !is_undecided(diagnostic));
                        publish(&document, diagnostics, &outbox);
                        next.queue(document);
                    }
                    _ => publish(&document, diagnostics, &outbox),
                }
            }
        });
        Ok(Self(sender))
    }
}

/// Sends the diagnostics to the editor and keeps them for quick fixes, unless the document is outdated.
fn publish(document: &Document, diagnostics: Vec<Diagnostic>, outbox: &Outbox) {
    let shown = diagnostics.iter().take(MAX_DIAGNOSTICS).map(|diagnostic| document.diagnostic(diagnostic)).collect();
    // Holding the lock keeps these from being sent after a newer version's diagnostics.
    let mut state = document.state();
    if !state.is_outdated {
        state.diagnostics = Some(diagnostics);
        outbox.publish(PublishDiagnosticsParams::new(document.uri.clone(), shown, document.version));
    }
}
