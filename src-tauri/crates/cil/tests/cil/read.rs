use sova_cil::Assembly;

use crate::fixture::{self, FIELD_TOKEN};

#[test]
fn lists_every_literal_with_its_type_method_and_offset() {
    assert_eq!(
        fixture::listing(&fixture::assembly()).unwrap(),
        [
            "Game.Menu::Label+0 ON",
            "Game.Menu::Label#2+22 OFF",
            "Game.Menu::Label#2+27 ON",
            "Game.Menu::Key+0 ON",
            "Game.Menu::Guarded+0 OFF",
            "Game.Menu/Page::Title+0 Сова 🦉",
        ]
    );
}

#[test]
fn names_the_field_behind_a_token() {
    let file = fixture::assembly();
    let assembly = Assembly::parse(&file).unwrap();
    assert_eq!(assembly.field_name(FIELD_TOKEN).as_deref(), Some("wrap"));
    assert_eq!(assembly.field_name(FIELD_TOKEN + 1), None);
    assert_eq!(assembly.field_name(0x0600_0001), None);
}
