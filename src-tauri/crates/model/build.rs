//! Joins each language's files in `locales` into one, so that a new file needs no listing.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let out = env::var_os("OUT_DIR").expect("Cargo sets it");
    for language in ["en", "uk"] {
        let folder = Path::new("../../../locales").join(language);
        println!("cargo::rerun-if-changed={}", folder.display());
        let mut files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        files.retain(|file| file.extension().is_some_and(|it| it == "ftl"));
        files.sort();
        let texts = files.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?;
        fs::write(Path::new(&out).join(format!("{language}.ftl")), texts.join("\n"))?;
    }
    Ok(())
}
