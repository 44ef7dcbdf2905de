#![no_main]

use sova_fuzz::{patch, plant};

libfuzzer_sys::fuzz_target!(init: plant(patch::seeds), |data: &[u8]| patch::check(data));
