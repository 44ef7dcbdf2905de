#![no_main]

use sova_fuzz::{plant, unity_objects};

libfuzzer_sys::fuzz_target!(init: plant(unity_objects::seeds), |data: &[u8]| unity_objects::check(data));
