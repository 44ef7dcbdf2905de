//! Bulk data for the page, sent as it is rather than as JSON.

use serde::Serialize;
use specta::{Type, Types, datatype::DataType};
use tauri::ipc::{InvokeResponseBody, IpcResponse};

/// Arrives as an `ArrayBuffer`.
pub struct Bytes(pub Vec<u8>);

impl Bytes {
    /// For the page's `PixelCanvas`. `rgba` holds the rows from the top down.
    pub fn picture(width: u32, height: u32, rgba: &[u8]) -> Self {
        Self([&width.to_le_bytes(), &height.to_le_bytes(), rgba].concat())
    }

    /// Puts `head` in front, as JSON after its length as a little-endian u32. The page's `splitHead` parts them.
    pub fn headed(self, head: &impl Serialize) -> Self {
        let head = serde_json::to_vec(head).expect("a head is plain data");
        Self([&(head.len() as u32).to_le_bytes(), &head[..], &self.0].concat())
    }
}

impl IpcResponse for Bytes {
    fn body(self) -> tauri::Result<InvokeResponseBody> {
        Ok(InvokeResponseBody::Raw(self.0))
    }
}

impl Type for Bytes {
    fn definition(_: &mut Types) -> DataType {
        specta_typescript::define("ArrayBuffer").into()
    }
}
