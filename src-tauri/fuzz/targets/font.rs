#![no_main]

use sova_fuzz::{font, plant};

libfuzzer_sys::fuzz_target!(init: plant(font::seeds), |data: &[u8]| font::check(data));
