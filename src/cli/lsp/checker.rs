//! Checks each version of a file twice: a glance at once, and a longer search if that left
//! something undecided. Each has threads of its own, and skips versions that are out of date.

use super::document::Document;
use crate::diagnostics::Code;
use crate::puzzle;
use crate::support::BudgetLimits;
use lsp_server::{Message, Notification};
use serde_json::json;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

pub const PUBLISH: &str = "textDocument/publishDiagnostics";

/// What the budget is divided by: for milliseconds, and for a few seconds.
const GLANCE_SHARE: u64 = 10_000;
const SEARCH_SHARE: u64 = 20;
const MOST_DIAGNOSTICS: usize = 1000;

type Outbox = Arc<dyn Fn(Message) + Send + Sync>;

pub struct Checker(Sender<Arc<Document>>);

impl Checker {
    pub fn start(budget: u64, send: Outbox) -> Self {
        let ((to_glance, glances), (to_search, searches)) = (channel(), channel());
        spawn(glances, budget / GLANCE_SHARE, Some(to_search), send.clone());
        spawn(searches, budget / SEARCH_SHARE, None, send);
        Self(to_glance)
    }

    pub fn queue(&self, document: &Arc<Document>) {
        drop(self.0.send(document.clone()));
    }
}

fn spawn(queue: Receiver<Arc<Document>>, work: u64, next: Option<Sender<Arc<Document>>>, send: Outbox) {
    let serve = move || {
        for document in queue.into_iter().filter(|document| !document.state().retired) {
            let mut diagnostics = puzzle::check(&document.source.text, &BudgetLimits::of(work)).diagnostics;
            let is_open = diagnostics.iter().any(|found| found.code == Code::Undecided);
            diagnostics.retain(|found| next.is_none() || found.code != Code::Undecided);
            let shown: Vec<_> =
                diagnostics.iter().take(MOST_DIAGNOSTICS).map(|found| document.diagnostic(found)).collect();
            // The lock keeps this from being sent after a newer version's findings.
            let mut state = document.state();
            if !state.retired {
                state.diagnostics = Some(diagnostics);
                let params = json!({"uri": document.source.name, "version": document.version, "diagnostics": shown});
                send(Notification::new(PUBLISH.into(), params).into());
            }
            drop(state);
            if let Some(next) = next.as_ref().filter(|_| is_open) {
                drop(next.send(document));
            }
        }
    };
    std::thread::spawn(move || match rayon::ThreadPoolBuilder::new().num_threads(1).build() {
        Ok(pool) => pool.install(serve),
        Err(_) => serve(),
    });
}
