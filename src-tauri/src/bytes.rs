//! Bulk data for the page, sent as it is rather than as JSON.

use specta::{Type, Types, datatype::DataType};
use tauri::ipc::{InvokeResponseBody, IpcResponse};

/// Arrives as an `ArrayBuffer`.
pub struct Bytes(pub Vec<u8>);

impl Bytes {
    /// For the page's `PixelCanvas`. `rgba` holds the rows from the top down.
    pub fn picture(width: u32, height: u32, rgba: &[u8]) -> Self {
        Self([&width.to_le_bytes(), &height.to_le_bytes(), rgba].concat())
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
