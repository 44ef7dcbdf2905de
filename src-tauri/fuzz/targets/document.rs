#![no_main]

use sova_fuzz::{document, plant};

libfuzzer_sys::fuzz_target!(init: plant(document::seeds), |data: &[u8]| document::check(data));
