//! A chat server on this machine that answers as a test tells it to.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};
use std::thread;

use serde_json::{Value, json};
use sova_drafts::Server;

pub struct Reply {
    pub status: u16,
    pub header: &'static str,
    pub body: String,
}

impl Reply {
    pub fn status(status: u16, header: &'static str) -> Self {
        Self { status, header, body: json!({ "error": { "message": "no" } }).to_string() }
    }

    pub fn saying(content: &str, finish: &str) -> Self {
        let body = json!({ "choices": [{ "message": { "content": content }, "finish_reason": finish }] });
        Self { status: 200, header: "", body: body.to_string() }
    }

    /// The entries in the order given.
    pub fn of(entries: impl IntoIterator<Item = (usize, String)>) -> Self {
        let entries: Vec<_> =
            entries.into_iter().map(|(number, text)| format!("\"{number}\": {}", json!(text))).collect();
        Self::saying(&format!("{{{}}}", entries.join(", ")), "stop")
    }
}

/// What the user's message holds.
pub fn asked(request: &Value) -> Value {
    serde_json::from_str(request["messages"][1]["content"].as_str().unwrap()).unwrap()
}

/// Each line's number, and its text with a word before it.
pub fn translated(request: &Value) -> Vec<(usize, String)> {
    let entry =
        |line: &Value| (line["number"].as_u64().unwrap() as usize, format!("Так {}", line["text"].as_str().unwrap()));
    asked(request)["lines"].as_array().unwrap().iter().map(entry).collect()
}

pub struct Mock {
    pub server: Server,
    pub requests: Arc<Mutex<Vec<Value>>>,
}

/// `answer` gets each request and how many came before it.
pub fn serve(answer: impl Fn(&Value, usize) -> Reply + Send + Sync + 'static) -> Mock {
    let (listener, answer) = (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::new(answer));
    let server =
        Server { url: format!("http://{}", listener.local_addr().unwrap()), model: "mock".into(), patience: 60 };
    let mock = Mock { server, requests: Arc::default() };
    let requests = mock.requests.clone();
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let (answer, requests) = (answer.clone(), requests.clone());
            thread::spawn(move || {
                let mut reader = BufReader::new(stream.try_clone().unwrap());
                let head: Vec<String> =
                    reader.by_ref().lines().map(Result::unwrap).take_while(|it| !it.is_empty()).collect();
                assert!(head[0].starts_with("POST /v1/chat/completions "));
                let length =
                    head.iter().find_map(|it| it.to_lowercase().strip_prefix("content-length: ")?.parse().ok());
                let request: Value = serde_json::from_reader(reader.take(length.unwrap())).unwrap();
                let earlier = requests.lock().map(|mut all| (all.len(), all.push(request.clone())).0).unwrap();
                let Reply { status, header, body } = answer(&request, earlier);
                let _ = write!(
                    stream,
                    "HTTP/1.1 {status} X\r\nConnection: close\r\n{header}Content-Length: {}\r\n\r\n{body}",
                    body.len()
                );
            });
        }
    });
    mock
}
