#![no_main]

use sova_fuzz::{catalog, plant};

libfuzzer_sys::fuzz_target!(init: plant(catalog::json_seeds), |data: &[u8]| catalog::check_json(data));
