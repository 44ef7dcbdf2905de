//! `typist PROJECT LINES WORD [review]`: rewrites so many lines as a person would, in no order and with two saves for
//! each, and on request sends each to review.

use std::path::Path;

use sova_model::{Result, State};
use sova_workbench::projects;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [project, count, word, rest @ ..] = &arguments[..] else { panic!("usage: typist PROJECT LINES WORD [review]") };
    let review = !rest.is_empty();
    let mut project = projects::open(&projects::this_machine(), Path::new(project))?;
    let mut lines: Vec<_> = project.lines().iter().filter(|line| line.counted).cloned().collect();
    lines.sort_by_cached_key(|line| xxhash_rust::xxh3::xxh3_64(format!("{word}{}", line.id).as_bytes()));
    for line in lines.iter().take(count.parse().expect("a number of lines")) {
        // Cyrillic, which takes twice the bytes, with the source's tags left as they are.
        let letter = |c: char| char::from_u32(u32::from(c) + 0x3CF).filter(|_| c.is_ascii_lowercase()).unwrap_or(c);
        let text: String = if project.game().tags(&line.source).is_empty() {
            line.source.chars().map(letter).collect()
        } else {
            line.source.clone()
        };
        project.set_text(&line.id, Some(word))?;
        project.set_text(&line.id, Some(&format!("{word}: {text}")))?;
        if review {
            project.set_state(&line.id, State::Review)?;
        }
    }
    Ok(())
}
