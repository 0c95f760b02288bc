//! Sends messages to the editor, from any thread.

use lsp_server::{Connection, Message, Notification};
use lsp_types::PublishDiagnosticsParams;
use lsp_types::notification::{Notification as _, PublishDiagnostics};
use std::sync::{Arc, Weak};

/// A handle for sending messages. It does not keep the connection open, so a search that is still running cannot delay
/// the server's exit.
#[derive(Clone)]
pub struct Outbox(Weak<Connection>);

impl Outbox {
    pub fn new(connection: &Arc<Connection>) -> Self {
        Self(Arc::downgrade(connection))
    }

    /// Sends a message, or drops it if the editor has gone.
    pub fn send(&self, message: impl Into<Message>) {
        if let Some(connection) = self.0.upgrade() {
            let _ = connection.sender.send(message.into());
        }
    }

    /// Replaces the diagnostics that the editor shows for one file.
    pub fn publish(&self, diagnostics: PublishDiagnosticsParams) {
        self.send(Notification::new(PublishDiagnostics::METHOD.into(), diagnostics));
    }
}
