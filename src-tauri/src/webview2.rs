//! Windows draws the window with WebView2, which some installations of Windows 10 lack.

use rfd::{MessageButtons, MessageDialog, MessageDialogResult, MessageLevel};

const DOWNLOAD_PAGE: &str = "https://developer.microsoft.com/microsoft-edge/webview2/";

/// Ends the program with an explanation if there is no web view. The choice of language lives in the web view, so
/// the message is in both.
pub fn require() {
    if tauri::webview_version().is_ok() {
        return;
    }
    let message = format!(
        "Sova’s window needs Microsoft Edge WebView2 Runtime, which is free. Install it, then start Sova again. \
         Open the download page now?\n\n\
         Для вікна Sova потрібен безкоштовний Microsoft Edge WebView2 Runtime. Установіть його й запустіть Sova \
         знову. Відкрити сторінку завантаження?\n\n\
         {DOWNLOAD_PAGE}"
    );
    let dialog = MessageDialog::new().set_title("Sova").set_level(MessageLevel::Warning).set_description(message);
    if dialog.set_buttons(MessageButtons::YesNo).show() == MessageDialogResult::Yes {
        // The message has given the address, should no browser open.
        let _ = opener::open(DOWNLOAD_PAGE);
    }
    std::process::exit(1);
}
