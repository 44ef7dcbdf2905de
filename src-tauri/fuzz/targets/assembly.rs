#![no_main]

use sova_fuzz::{assembly, plant};

libfuzzer_sys::fuzz_target!(init: plant(assembly::seeds), |data: &[u8]| assembly::check(data));
