//! The older toolkit's `interface.txt`: each label's text under a `[file:pathId]` header.

use sova_exchange::{Input, Place, Result, Row};
use sova_model::with_lf;

use super::combined::without_blank_end;

pub const NAME: &str = "interface.txt";

/// The id of the label that a header names. `[Photo]` and `[Time: 10]` are text.
fn header(line: &str) -> Option<String> {
    let (file, path_id) = line.trim_end().strip_prefix('[')?.strip_suffix(']')?.rsplit_once(':')?;
    let path_id: i64 = path_id.parse().ok().filter(|_| !file.is_empty() && !file.contains([' ', ']']))?;
    Some(format!("ui:{file}:{path_id}"))
}

/// Gives no rows for a file that starts with anything but comments and a header.
pub fn read(input: &Input) -> Result<Vec<Row>> {
    let mut rows: Vec<Row> = Vec::new();
    for (number, line) in (1..).zip(with_lf(&input.text()?).split('\n')) {
        match (header(line), rows.last_mut()) {
            (id @ Some(_), _) => input.push(&mut rows, Row { place: Place::row(number), id, ..Row::default() })?,
            (None, Some(row)) => row.translation.extend([line, "\n"]),
            (None, None) if line.trim().is_empty() || line.starts_with('#') => {}
            (None, None) => break,
        }
    }
    for row in &mut rows {
        row.translation.truncate(without_blank_end(&row.translation).len());
    }
    Ok(rows)
}
