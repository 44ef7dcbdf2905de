#![no_main]

use sova_fuzz::{imports, plant};

libfuzzer_sys::fuzz_target!(init: plant(imports::older_seeds), |data: &[u8]| imports::check_older(data));
