#![no_main]

use sova_fuzz::{layouts, plant};

libfuzzer_sys::fuzz_target!(init: plant(layouts::assembly_seeds), |data: &[u8]| layouts::check_assembly(data));
