//! The key for a server. It is kept in the system's store under that server's address, so that no other server gets it.

use keyring_core::api::CredentialStoreApi;
use keyring_core::{Entry, Error};
use sova_model::Result;

use crate::{DraftError, Server};

const VARIABLE: &str = "SOVA_API_KEY";

#[cfg(target_os = "linux")]
use linux_keyutils_keyring_store::Store;
#[cfg(windows)]
use windows_native_keyring_store::Store;

fn entry(origin: &str) -> keyring_core::Result<Entry> {
    Store::new()?.build("Sova", origin, None)
}

/// The environment's, or else the stored one. Most local servers need none.
pub(crate) fn find(server: &Server) -> Option<String> {
    let given = std::env::var(VARIABLE).ok().filter(|key| !key.trim().is_empty());
    Some(given.or_else(|| entry(&server.origin().ok()?).ok()?.get_password().ok())?.trim().to_owned())
}

/// An empty key removes the stored one.
pub fn keep(server: &Server, key: &str) -> Result<()> {
    let kept = entry(&server.origin()?).and_then(|entry| {
        if key.trim().is_empty() { entry.delete_credential() } else { entry.set_password(key.trim()) }
    });
    match kept {
        Ok(()) | Err(Error::NoEntry) => Ok(()),
        Err(error) => Err(DraftError::NoKeyStore { detail: error.to_string() }.into()),
    }
}
