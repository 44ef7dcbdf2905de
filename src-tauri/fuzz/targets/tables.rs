#![no_main]

use sova_fuzz::{imports, plant};

libfuzzer_sys::fuzz_target!(init: plant(imports::table_seeds), |data: &[u8]| imports::check_table(data));
