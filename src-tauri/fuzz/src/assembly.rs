//! .NET assemblies: no edit gives the same file, and edited literals read back while the others stay.

use sova_cil::{Assembly, Editor, Result};

use crate::desk::{self, MISSING};
use crate::{Seeds, translation};

pub fn seeds() -> Seeds {
    let stock = desk::live(MISSING).bytes("Managed/Assembly-CSharp.dll").unwrap();
    let (edited, _) = edit(&stock, |index| translation(&stock, index)).unwrap();
    vec![stock, edited]
}

/// The assembly with some of its literals replaced, and the literals that it should then have.
fn edit(file: &[u8], new_text: impl Fn(usize) -> Option<String>) -> Result<(Vec<u8>, Vec<String>)> {
    let assembly = Assembly::parse(file)?;
    let (mut editor, mut texts) = (Editor::new(&assembly), Vec::new());
    for method in assembly.methods()? {
        for token in method.code().windows(4).take(16) {
            assembly.field_name(u32::from_le_bytes(token.try_into().unwrap()));
        }
        for literal in assembly.literals(&method)? {
            let text = new_text(texts.len());
            text.iter().try_for_each(|text| editor.set_literal(&method, &literal, text))?;
            texts.push(text.unwrap_or_else(|| literal.text()));
        }
    }
    Ok((editor.finish()?, texts))
}

pub fn check(data: &[u8]) {
    let Ok((same, _)) = edit(data, |_| None) else { return };
    assert!(same == data, "it does not rebuild exactly");
    let Ok((edited, expected)) = edit(data, |index| translation(data, index)) else { return };
    assert_eq!(edit(&edited, |_| None).unwrap().1, expected);
}
