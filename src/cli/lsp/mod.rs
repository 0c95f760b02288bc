//! `lsp`: the language server. This loop only routes messages; all solving happens on other
//! threads, so a hard position never holds up typing.

mod checker;
mod document;
mod requests;

use super::context::{Context, Failure, Status};
use crate::diagnostics::{Code, Diagnostic, Severity};
use crate::support::{BudgetLimits, limits};
use checker::Checker;
use document::Document;
use lsp_server::{Connection, ErrorCode, Message, Notification, Response};
use serde_json::json;
use std::collections::HashMap;
use std::sync::Arc;

#[derive(clap::Args)]
#[command(after_help = "Example, as an editor's server command:\n  hackenbush lsp")]
pub struct Args {
    /// Accepted because some editors pass it; standard streams are the only transport
    #[arg(long)]
    stdio: bool,
}

/// A request gets the budget divided by this: a fraction of a second.
const REQUEST_SHARE: u64 = 200;

pub fn run(context: &Context) -> Result<Status, Failure> {
    let (connection, _threads) = Connection::stdio();
    let broken = |error: lsp_server::ProtocolError| {
        Diagnostic::new(
            Code::Usage,
            format!("the editor's messages cannot be followed: {error}"),
            "let an editor start `hackenbush lsp`",
        )
    };
    connection.initialize(requests::capabilities()).map_err(broken)?;
    let sender = connection.sender.clone();
    // If the editor has gone, the loop below is about to end.
    let send = Arc::new(move |message: Message| drop(sender.send(message)));
    let checker = Checker::start(context.budget_limits.work, send.clone());
    let mut documents: HashMap<String, Arc<Document>> = HashMap::new();
    for message in &connection.receiver {
        match message {
            Message::Request(request) if connection.handle_shutdown(&request).map_err(broken)? => {
                return Ok(Status::OK);
            }
            Message::Request(request) => {
                let document =
                    request.params["textDocument"]["uri"].as_str().and_then(|uri| documents.get(uri)).cloned();
                let (send, notation, budget_limits) =
                    (send.clone(), context.notation, BudgetLimits::of(context.budget_limits.work / REQUEST_SHARE));
                std::thread::spawn(move || {
                    send(Message::Response(
                        match requests::answer(&request, document.as_deref(), &budget_limits, notation) {
                            Some(result) => Response::new_ok(request.id, result),
                            None => Response::new_err(request.id, ErrorCode::MethodNotFound as i32, request.method),
                        },
                    ));
                });
            }
            Message::Notification(Notification { method, .. }) if method == "exit" => break,
            Message::Notification(Notification { method, params }) => {
                let Some(uri) = params["textDocument"]["uri"].as_str() else { continue };
                let changed = params["contentChanges"].as_array().and_then(|changes| changes.last());
                let text = changed.unwrap_or(&params["textDocument"])["text"].as_str();
                if text.is_none() && method != "textDocument/didClose" {
                    continue;
                }
                if let Some(old) = documents.remove(uri) {
                    old.retire();
                }
                match text.filter(|text| text.len() <= limits::SOURCE_BYTES) {
                    Some(text) => {
                        let document = Arc::new(Document::new(uri, params["textDocument"]["version"].as_i64(), text));
                        checker.queue(&document);
                        documents.insert(uri.into(), document);
                    }
                    None => {
                        send(Notification::new(checker::PUBLISH.into(), json!({"uri": uri, "diagnostics": []})).into())
                    }
                }
            }
            Message::Response(_) => {}
        }
    }
    // The protocol asks for exit code 1 when the editor leaves without `shutdown`.
    Ok(Status(Severity::Wrong))
}
