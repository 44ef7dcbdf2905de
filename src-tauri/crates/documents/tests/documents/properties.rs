use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use sova_documents::Document;

use crate::{index, read};

const FILES: [&str; 7] = [
    "key,en,fr\r\na,Old,Vieux\r\nb,\"x,y\",z\r\n",
    "key\ten\na\tOld\nb\tKept",
    "{\"a\": [\"Old\", 'Kept'], /* c */ \"b\": {\"id\": 1}}",
    "<a><b c=\"Old\">Kept</b></a>",
    "<a><b>Old</b><b>Kept <i>too</i></b></a>",
    "<a><b><![CDATA[Old]]></b><b>Kept</b></a>",
    "a=\"Old\"\nb=Kept\n",
];

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_translation_reads_back_and_its_neighbours_stay(text in "[a\"<\\]][a-cї,;\t\n\"'<>&\\]=#{}/ ]{0,12}[a\">\\]]") {
        for file in FILES {
            let before = read(file, "asset");
            let at = index(&before, "Old");
            let after = Document::read(&before.write([(at, text.as_str())]).unwrap(), "asset").unwrap().unwrap();
            let mut expected: Vec<_> = before.values.iter().map(|it| &it.text).collect();
            expected[at] = &text;
            prop_assert_eq!(after.values.iter().map(|it| &it.text).collect::<Vec<_>>(), expected);
        }
    }

    #[test]
    fn a_damaged_file_is_refused_or_written_back_whole(at in 0..60usize, junk in "[\",\t\r\n<>&\\[\\]{}:=\\\\'é\u{feff} ]{0,4}") {
        for file in FILES {
            let mut file = file.to_owned();
            file.insert_str(at.min(file.len()), &junk);
            if let Ok(Some(document)) = Document::read(file.as_bytes(), "asset") {
                prop_assert_eq!(document.write([]).unwrap(), file.as_bytes());
                prop_assert!(document.write((0..document.values.len()).map(|index| (index, "x"))).is_ok());
            }
        }
    }
}
