//! `lsp`: the language server. The main loop only routes messages. All solving happens on other
//! threads, so a hard position never holds up typing.

mod checker;
mod document;
mod outbox;
mod requests;

use super::context::{Context, Failure};
use crate::api::Settings;
use crate::diagnostics::{Code, Diagnostic, Severity, Status};
use crate::support::{BudgetLimits, limits};
use checker::Checker;
use document::Document;
use lsp_server::{Connection, ErrorCode, Message, Notification, Request, Response};
use lsp_types::notification::{
    DidChangeTextDocument, DidCloseTextDocument, DidOpenTextDocument, Exit, Notification as _,
};
use lsp_types::request::{Request as _, Shutdown};
use lsp_types::{DidChangeTextDocumentParams, DidCloseTextDocumentParams, PublishDiagnosticsParams, Url};
use outbox::Outbox;
use requests::RequestParams;
use serde::Deserialize;
use std::collections::HashMap;
use std::sync::Arc;

#[derive(clap::Args)]
#[command(after_help = "Example, as an editor's server command:\n  hackenbush lsp")]
pub struct Args {
    /// Accepted because some editors pass it; standard streams are the only transport
    #[arg(long)]
    stdio: bool,
}

/// A request gets the budget divided by this, which is a fraction of a second.
const REQUEST_DIVISOR: u64 = 200;

pub fn run(context: &Context) -> Result<Status, Failure> {
    let (connection, threads) = Connection::stdio();
    connection.initialize(serde_json::json!(requests::capabilities())).map_err(|error| {
        let message = format!("the editor's messages cannot be followed: {error}");
        Diagnostic::new(Code::Usage, message, "let an editor start `hackenbush lsp`")
    })?;
    let connection = Arc::new(connection);
    let mut server = Server::new(Outbox::new(&connection), &context.settings)?;
    for message in &connection.receiver {
        match message {
            Message::Request(request) => server.on_request(request),
            Message::Notification(notification) if notification.method == Exit::METHOD => break,
            Message::Notification(notification) if !server.is_shut_down => drop(server.on_notification(notification)),
            Message::Notification(_) | Message::Response(_) => {}
        }
    }
    // This waits until the last reply has been written. An error only means that the editor has gone.
    drop(connection);
    let _ = threads.join();
    // The protocol asks for exit code 1 when the editor leaves without `shutdown`.
    Ok(if server.is_shut_down { Status::OK } else { Status(Severity::Wrong) })
}

/// The state of the main loop.
struct Server {
    outbox: Outbox,
    checker: Checker,
    /// The latest version of each open file.
    documents: HashMap<Url, Arc<Document>>,
    /// The settings for answering a request such as hover, with a small budget.
    request_settings: Settings,
    /// Whether the editor has sent `shutdown`, after which only `exit` is accepted.
    is_shut_down: bool,
}

/// What we need of `didOpen`. The protocol's own type also demands a language id, which some clients leave out.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct DidOpenParams {
    text_document: OpenedFile,
}

/// The file that `didOpen` announces, with its whole text.
#[derive(Deserialize)]
struct OpenedFile {
    uri: Url,
    version: Option<i32>,
    text: String,
}

impl Server {
    fn new(outbox: Outbox, settings: &Settings) -> Result<Self, Diagnostic> {
        let work = settings.budget_limits.work;
        Ok(Self {
            checker: Checker::start(work, &outbox)?,
            outbox,
            documents: HashMap::new(),
            request_settings: Settings { budget_limits: BudgetLimits::of(work / REQUEST_DIVISOR), ..settings.clone() },
            is_shut_down: false,
        })
    }

    /// Answers a request on a new thread, or replies at once to `shutdown` and to an invalid request.
    fn on_request(&mut self, Request { id, method, params }: Request) {
        if self.is_shut_down {
            let message = "the server has been shut down".into();
            return self.outbox.send(Response::new_err(id, ErrorCode::InvalidRequest as i32, message));
        }
        if method == Shutdown::METHOD {
            self.is_shut_down = true;
            return self.outbox.send(Response::new_ok(id, ()));
        }
        let Some(handler) = requests::handler(&method) else {
            return self.outbox.send(Response::new_err(id, ErrorCode::MethodNotFound as i32, method));
        };
        let params: RequestParams = match serde_json::from_value(params) {
            Ok(params) => params,
            Err(error) => {
                return self.outbox.send(Response::new_err(id, ErrorCode::InvalidParams as i32, error.to_string()));
            }
        };
        // A file that is not open is treated as empty.
        let uri = &params.text_document.uri;
        let document =
            self.documents.get(uri).cloned().unwrap_or_else(|| Document::new(uri.clone(), None, String::new()).into());
        let (outbox, settings) = (self.outbox.clone(), self.request_settings.clone());
        std::thread::spawn(move || outbox.send(Response::new_ok(id, handler(&document, &params, &settings))));
    }

    /// Handles the opening, changing or closing of a file. The protocol has no way to answer a notification, so the
    /// caller can only ignore an error.
    fn on_notification(&mut self, Notification { method, params }: Notification) -> serde_json::Result<()> {
        match method.as_str() {
            DidOpenTextDocument::METHOD => {
                let file = serde_json::from_value::<DidOpenParams>(params)?.text_document;
                self.open(Document::new(file.uri, file.version, file.text));
            }
            DidChangeTextDocument::METHOD => {
                let DidChangeTextDocumentParams { text_document: file, mut content_changes } =
                    serde_json::from_value(params)?;
                // The server asks for the whole text with every change, so only the last change matters.
                if let Some(change) = content_changes.pop() {
                    self.open(Document::new(file.uri, Some(file.version), change.text));
                }
            }
            DidCloseTextDocument::METHOD => {
                self.close(serde_json::from_value::<DidCloseTextDocumentParams>(params)?.text_document.uri);
            }
            _ => {}
        }
        Ok(())
    }

    /// Makes this the current version of its file, and has it checked. A file that is too large is treated as closed.
    fn open(&mut self, document: Document) {
        if document.source.text.len() > limits::SOURCE_BYTES {
            return self.close(document.uri);
        }
        let document = Arc::new(document);
        if let Some(old) = self.documents.insert(document.uri.clone(), document.clone()) {
            old.mark_outdated();
        }
        self.checker.queue(document);
    }

    /// Forgets a file, and clears its diagnostics in the editor.
    fn close(&mut self, uri: Url) {
        if let Some(old) = self.documents.remove(&uri) {
            old.mark_outdated();
        }
        self.outbox.publish(PublishDiagnosticsParams::new(uri, Vec::new(), None));
    }
}
