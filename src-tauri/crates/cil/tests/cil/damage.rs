use sova_cil::{Assembly, Editor, Error};

use crate::fixture::{self, TEXT_AT, listing};

fn translate_everything(file: &[u8]) -> sova_cil::Result<Vec<u8>> {
    let assembly = Assembly::parse(file)?;
    let mut editor = Editor::new(&assembly);
    for method in assembly.methods()? {
        for literal in assembly.literals(&method)? {
            editor.set_literal(&method, &literal, "так")?;
        }
    }
    editor.finish()
}

#[test]
fn another_kind_of_file_is_named_as_such() {
    assert!(matches!(listing(b"UnityFS and then some"), Err(Error::NotAnAssembly { .. })));
}

#[test]
fn a_file_cut_short_is_an_error() {
    let file = fixture::assembly();
    for len in 0..file.len() {
        assert!(translate_everything(&file[..len]).is_err(), "{len} bytes");
    }
}

#[test]
fn an_unknown_opcode_names_its_method() {
    let mut file = fixture::assembly();
    file[TEXT_AT + 73] = 0xF0;
    assert_eq!(
        listing(&file).unwrap_err().to_string(),
        "in Game.Menu::Label: the code is damaged or cut short at byte 585"
    );
}

#[test]
fn no_changed_byte_causes_a_panic_or_a_huge_file() {
    let file = fixture::assembly();
    for at in 0..file.len() - 0x200 {
        for byte in [0x00, 0x01, 0x7F, 0xFF] {
            let mut damaged = file.clone();
            damaged[at] = byte;
            assert!(translate_everything(&damaged).map_or(0, |out| out.len()) < 17 << 20, "{byte:#x} at {at:#x}");
        }
    }
}

#[test]
fn heaps_that_share_bytes_are_refused() {
    let mut file = fixture::assembly();
    let header_of = |name: &[u8]| file.windows(name.len()).position(|found| found == name).unwrap() - 8;
    let (literals, guids) = (header_of(b"#US\0"), header_of(b"#GUID\0"));
    // The version id, which an edit renews, now lies on the literals.
    file.copy_within(literals..literals + 4, guids);
    assert!(matches!(translate_everything(&file), Err(Error::Damaged { .. })));
}

#[test]
fn a_last_section_that_another_hides_does_not_grow() {
    let mut file = fixture::assembly();
    let address_of = |name: &[u8]| file.windows(name.len()).position(|found| found == name).unwrap() + 12;
    let (first, last) = (address_of(b".text\0"), address_of(b".reloc\0"));
    file.copy_within(first..first + 4, last);
    assert!(matches!(translate_everything(&file), Err(Error::CannotGrow { .. })));
}
