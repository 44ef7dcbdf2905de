//! Lengths as people type them.

/// A number above 0 and up to `max`, with a point or a comma before its fraction.
pub fn parse_length(text: &str, max: f32) -> Option<f32> {
    let plain_digits = text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.' || byte == b',');
    // `1,200` is a fraction to some and over a thousand to others.
    let grouped = text.split_once([',', '.']).is_some_and(|(whole, rest)| whole.len() <= 2 && rest.len() == 3);
    text.replace(',', ".").parse().ok().filter(|&length| plain_digits && !grouped && length > 0.0 && length <= max)
}
