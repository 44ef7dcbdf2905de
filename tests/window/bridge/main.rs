//! The app's commands on Tauri's mock runtime, for a page that runs elsewhere. It takes the same argument as
//! `sova-app`, and ends with its input.
//!
//! Each line of input is a call: `[id, command, arguments]`. Each piece of output is a line `KIND ID FORMAT LENGTH` and
//! that many bytes. The kind is `ok` or `error` with a call's id, or `message` with a channel's.

use std::error::Error;
use std::io::{self, Write};

use serde_json::{Value, json};
use tauri::ipc::{CallbackFn, InvokeResponse, InvokeResponseBody};
use tauri::test::{INVOKE_KEY, mock_builder, mock_context, noop_assets};
use tauri::webview::InvokeRequest;
use tauri::{WebviewUrl, WebviewWindowBuilder};

fn send(kind: &str, CallbackFn(id): CallbackFn, body: &InvokeResponseBody) {
    let (format, bytes) = match body {
        InvokeResponseBody::Json(text) => ("json", text.as_bytes()),
        InvokeResponseBody::Raw(bytes) => ("bytes", &bytes[..]),
    };
    let mut output = io::stdout().lock();
    let sent = writeln!(output, "{kind} {id} {format} {}", bytes.len()).and_then(|()| output.write_all(bytes));
    sent.and_then(|()| output.flush()).expect("the output is open for as long as the input");
}

fn main() -> Result<(), Box<dyn Error>> {
    let app = sova_app::with_commands(mock_builder())
        .channel_interceptor(|_, channel, index, body| {
            let message: Value = body.clone().deserialize().expect("channels carry JSON");
            let numbered = json!({ "index": index, "message": message });
            send("message", channel, &InvokeResponseBody::Json(numbered.to_string()));
            true
        })
        .build(mock_context(noop_assets()))?;
    let window = WebviewWindowBuilder::new(&app, "main", WebviewUrl::default()).build()?;

    for line in io::stdin().lines() {
        let (id, cmd, arguments): (u32, String, Value) = serde_json::from_str(&line?)?;
        let request = InvokeRequest {
            cmd,
            callback: CallbackFn(id),
            error: CallbackFn(id),
            url: window.url()?,
            body: arguments.into(),
            headers: Default::default(),
            invoke_key: INVOKE_KEY.to_owned(),
        };
        window.as_ref().clone().on_message(
            request,
            Box::new(|_, _, response, call, _| match response {
                InvokeResponse::Ok(body) => send("ok", call, &body),
                InvokeResponse::Err(error) => send("error", call, &InvokeResponseBody::Json(error.0.to_string())),
            }),
        );
    }
    Ok(())
}
