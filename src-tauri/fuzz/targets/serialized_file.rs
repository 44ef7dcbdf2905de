#![no_main]

use sova_fuzz::{plant, unity_files};

libfuzzer_sys::fuzz_target!(init: plant(unity_files::loose_seeds), |data: &[u8]| unity_files::check(data));
