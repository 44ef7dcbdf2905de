//! Ratio fit, for a game whose boxes the measured model does not explain: scale the stock box by the text's growth.

use super::measure::plain;
use super::table::Size;

/// The characters of the longest line, and the number of lines.
fn extent(text: &str) -> (f64, f64) {
    let lengths = |(longest, lines): (usize, usize), line: &str| (longest.max(line.chars().count()), lines + 1);
    let (longest, lines) = plain(text).split('\n').fold((0, 0), lengths);
    (longest as f64, lines as f64)
}

/// Rounds up, but not for the error of binary fractions: 300 × 1.1 is 330.
fn ceil(length: f64) -> f32 {
    (length - 1e-9).ceil() as f32
}

pub fn fit(stock: Size, source: &str, translation: &str, padding: f64, scale_height: bool) -> Size {
    let ((source_len, source_lines), (len, lines)) = (extent(source), extent(translation));
    let ratio = len / source_len.max(1.0);
    let mut size = stock;
    if ratio > 1.0 {
        size.width = ceil(f64::from(stock.width) * ratio * padding);
    }
    if scale_height && lines > source_lines {
        size.height = ceil(f64::from(stock.height) * lines / source_lines);
    }
    size
}
