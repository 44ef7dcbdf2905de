//! The server that a user has named, and one exchange with it.

use std::net::IpAddr;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use sova_model::Result;
use sova_project::{Machine, machine};
use specta::Type;
use ureq::http::{HeaderValue, Uri};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Proxy};

use crate::{DraftError, keys};

/// How soon a cancellation is noticed.
pub(crate) const TICK: Duration = Duration::from_millis(100);
const MOST_BYTES: u64 = 4 << 20;

/// It belongs to the machine, so that no project and no teammate can choose where a user's text goes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Server {
    pub url: String,
    pub model: String,
    /// How many seconds to wait for each answer.
    pub patience: u32,
}

impl Server {
    /// A model on a laptop can need this long to load and answer.
    pub const PATIENCE: u32 = 120;

    /// The one that was last used on this machine.
    pub fn remembered(machine: &Machine) -> Option<Self> {
        machine::read(&machine.home().join("drafts.json"))
    }

    pub(crate) fn remember(&self, machine: &Machine) -> Result<()> {
        machine::write(&machine.home().join("drafts.json"), self)
    }

    /// People give the server's bare address, its API's root, or the whole endpoint.
    pub(crate) fn endpoint(&self) -> Result<Uri, DraftError> {
        let given = self.url.trim().trim_end_matches('/');
        if given.is_empty() || self.model.trim().is_empty() {
            return Err(DraftError::NoDraftServer);
        }
        let root: Uri = given.parse().map_err(|_| DraftError::BadServerAddress)?;
        // A password or a key in the address would be remembered and shown with it.
        if !matches!(root.scheme_str(), Some("http" | "https")) || given.contains(['@', '?', '#']) {
            return Err(DraftError::BadServerAddress);
        }
        let rest = match root.path() {
            "" | "/" => "/v1/chat/completions",
            path if path.ends_with("/chat/completions") => "",
            _ => "/chat/completions",
        };
        format!("{given}{rest}").parse().map_err(|_| DraftError::BadServerAddress)
    }

    pub(crate) fn origin(&self) -> Result<String, DraftError> {
        let uri = self.endpoint()?;
        let host = uri.authority().ok_or(DraftError::BadServerAddress)?;
        Ok(format!("{}://{host}", uri.scheme_str().unwrap_or_default()).to_lowercase())
    }

    pub(crate) fn is_local(&self) -> bool {
        let is_loopback = |host: &str| host.trim_matches(['[', ']']).parse().is_ok_and(|it: IpAddr| it.is_loopback());
        self.endpoint().is_ok_and(|uri| uri.host().is_some_and(|host| host == "localhost" || is_loopback(host)))
    }
}

pub(crate) enum Reply {
    Answer(Value),
    /// It may answer later: after this long, if it says.
    Busy(Option<Duration>, DraftError),
    /// It may take a smaller or a plainer request.
    Rejected(DraftError),
}

#[derive(Clone)]
pub(crate) struct Client {
    agent: Agent,
    endpoint: Uri,
    key: Option<String>,
    server: String,
    patience: u32,
}

impl Client {
    pub fn new(server: &Server) -> Result<Self, DraftError> {
        let (endpoint, origin, key) = (server.endpoint()?, server.origin()?, keys::find(server));
        if key.is_some() && endpoint.scheme_str() == Some("http") && !server.is_local() {
            return Err(DraftError::KeyInTheClear { server: origin });
        }
        if key.as_ref().is_some_and(|key| !key.is_ascii() || HeaderValue::from_str(key).is_err()) {
            return Err(DraftError::BadServerKey);
        }
        #[expect(deprecated, reason = "the others need OpenSSL's headers or minutes more to build")]
        let ciphers = rustls::crypto::ring::default_provider().into();
        let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(ciphers);
        let config = Agent::config_builder()
            .tls_config(tls.root_certs(RootCerts::PlatformVerifier).build())
            .timeout_global(Some(Duration::from_secs(server.patience.max(1).into())))
            .http_status_as_error(false)
            // The text goes only where the user has said.
            .max_redirects(0)
            .proxy(Proxy::try_from_env().filter(|_| !server.is_local()));
        Ok(Self { agent: config.build().into(), endpoint, key, server: origin, patience: server.patience })
    }

    /// `tick` is called while the answer is awaited, and its error ends the wait.
    pub fn ask(&self, body: String, tick: impl Fn() -> Result<()>) -> Result<Reply> {
        let ((send, receive), client) = (mpsc::channel(), self.clone());
        thread::spawn(move || send.send(client.post(&body)));
        loop {
            match receive.recv_timeout(TICK) {
                Ok(reply) => return Ok(reply?),
                Err(RecvTimeoutError::Timeout) => tick()?,
                Err(RecvTimeoutError::Disconnected) => return Err(self.not_a_server().into()),
            }
        }
    }

    fn not_a_server(&self) -> DraftError {
        DraftError::NotAChatServer { server: self.endpoint.to_string() }
    }

    fn post(&self, body: &str) -> Result<Reply, DraftError> {
        let (mut request, server) =
            (self.agent.post(&self.endpoint).content_type("application/json"), self.server.clone());
        if let Some(key) = &self.key {
            request = request.header("Authorization", format!("Bearer {key}"));
        }
        let exchange = request.send(body).and_then(|mut response| {
            let text = response.body_mut().with_config().limit(MOST_BYTES).lossy_utf8(true).read_to_string()?;
            Ok((response, text))
        });
        let (response, text) = match exchange {
            Ok(both) => both,
            Err(ureq::Error::Timeout(_)) => {
                return Ok(Reply::Rejected(DraftError::ServerSilent { server, seconds: self.patience }));
            }
            Err(error) => {
                return Ok(Reply::Busy(None, DraftError::ServerUnreachable { server, detail: error.to_string() }));
            }
        };
        // Some servers quote the key, and nothing that they say may carry it into a project or a log.
        let text = self.key.as_ref().filter(|key| key.len() >= 8).map_or(text.clone(), |key| text.replace(key, "…"));
        let (status, json) = (response.status().as_u16(), serde_json::from_str::<Value>(&text).unwrap_or_default());
        let said = json["error"]["message"]
            .as_str()
            .or(json["error"].as_str())
            .unwrap_or_default()
            .chars()
            .take(300)
            .collect();
        let (wait, refusal) = (
            response.headers().get("retry-after").and_then(delay),
            DraftError::ServerRefuses { server: server.clone(), status, said },
        );
        match status {
            200..300 if json["choices"].is_array() => Ok(Reply::Answer(json)),
            401 | 403 => Err(DraftError::ServerWantsKey { server }),
            429 => Ok(Reply::Busy(wait, DraftError::ServerBusy { server })),
            408 | 500.. => Ok(Reply::Busy(wait, refusal)),
            400 | 413 | 422 => Ok(Reply::Rejected(refusal)),
            200..300 => Ok(Reply::Rejected(self.not_a_server())),
            _ if json.is_null() => Err(self.not_a_server()),
            _ => Err(refusal),
        }
    }
}

/// `Retry-After` is a number of seconds or a date.
fn delay(header: &HeaderValue) -> Option<Duration> {
    let text = header.to_str().ok()?.trim();
    let until =
        || Some(jiff::Timestamp::now().duration_until(jiff::fmt::rfc2822::parse(text).ok()?.timestamp()).as_secs_f64());
    Duration::try_from_secs_f64(text.parse().ok().or_else(until)?.max(0.0)).ok()
}
