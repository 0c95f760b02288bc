//! The binding for the web page. It turns JavaScript objects into requests to [`crate::api`], and the responses back.
//!
//! `web/src/engine/calls.ts` has the TypeScript type of every request and result. No call depends on an earlier one, so
//! the page may stop a worker at any time and start another.

mod editor;
mod grade;
mod sets;
mod wire;

use crate::api::{self, AnswerForm, Diagram, Game, PositionInput, Response, TextOrJson, WrittenAnswer};
use crate::diagnostics::Source;
use serde::Deserialize;
use wasm_bindgen::prelude::*;
use wire::{File, Options, reply};

#[derive(Deserialize)]
struct Position {
    position: String,
}

#[derive(Deserialize)]
struct Answer {
    form: AnswerForm,
    answer: String,
}

#[derive(Deserialize)]
struct Work {
    student: String,
    answers: Vec<WrittenAnswer>,
}

/// Runs the use case with this name. It throws only if the request is malformed.
#[wasm_bindgen]
pub fn call(name: &str, request: JsValue, options: JsValue) -> Result<JsValue, JsValue> {
    let settings = &serde_wasm_bindgen::from_value::<Options>(options)?.settings();
    let source = |request: Position| Source::new("position", request.position);
    let expression = |request: Position| PositionInput::Expression(source(request));
    match name {
        "eval" => reply(request, |it| api::eval(expression(it), &[], TextOrJson::Json, settings)),
        "explain" => reply(request, |it| api::explain(expression(it), &[], api::ExplainFormat::Json, settings)),
        "lay_out" => reply(request, |it| api::lay_out(source(it), settings)),
        "read_diagram" => reply(request, |diagram: Diagram| api::read_diagram(&diagram, settings)),
        "game_state" => reply(request, |game: Game| game.state(settings)),
        "game_advice" => reply(request, |game: Game| game.advice(settings)),
        "game_value" => reply(request, |game: Game| game.value(settings)),
        "game_solution" => reply(request, |game: Game| game.solution(settings)),
        "preview" => {
            reply(request, |it: Answer| Response::from(Ok(api::preview_answer(&it.form, &it.answer, settings))))
        }
        "answer_file" => {
            reply(request, |it: Work| Response::from(Ok(File::from(api::answer_file(&it.student, &it.answers)))))
        }
        "screen_sheet" => reply(request, |it| sets::screen_sheet(it, settings)),
        "mark" => reply(request, |it| sets::mark(it, settings)),
        "question" => reply(request, |it| sets::question(it, settings)),
        "solution" => reply(request, |it| sets::solution(it, settings)),
        "print" => reply(request, |it| sets::print(it, settings)),
        "hand_in_pages" => reply(request, |it| sets::hand_in_pages(it, settings)),
        "quiz" => reply(request, |it| sets::quiz(it, settings)),
        "variants" => reply(request, |it| sets::variants(it, settings)),
        "generate" => reply(request, |it| sets::generate(it, settings)),
        "open" => reply(request, editor::open),
        "diagnose" => reply(request, |it| editor::diagnose(it, settings)),
        "complete" => reply(request, editor::complete),
        "hover" => reply(request, |it| editor::hover(it, settings)),
        "picture" => reply(request, |it| editor::picture(it, settings)),
        "format" => reply(request, editor::format),
        "fill_in" => reply(request, |it| editor::fill_in(it, settings)),
        "grade" => grade::overview(serde_wasm_bindgen::from_value(request)?, settings),
        "marks" => reply(request, |it| grade::marks(it, settings)),
        "reports" => reply(request, |it| grade::reports(it, settings)),
        "overrides" => reply(request, grade::overrides),
        _ => Err(JsError::new("no such call").into()),
    }
}
